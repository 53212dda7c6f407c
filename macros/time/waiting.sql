{# Labels that are still arriving. Those that come first are seldom a fair sample, so their periods are not yet judged.

   The flagged rows and the others are looked at apart, since misses can be confirmed late although they are few. #}

{# Only predictions of two classes flag any rows. #}
{% macro label_sides(metrics) %}
    {% do return((['flagged'] if cm_sql.of_family(metrics, 'binary') else []) + ['other']) %}
{% endmacro %}


{# cm_label_gaps: `relation`, which has a row for each segment and period, with for each side its <side>_rows, those of
   them that are _unlabelled, and the share that is so in a _usual period, with its _noise. #}
{% macro label_gaps(call, relation, sides) -%}
{%- set segment, has_flags = cm_sql.segment_partition(call), 'flagged' in sides %}
{%- set flagged = 'n_flagged' if has_flags else '0e0' %}
{%- set unlabelled = 'n_flagged_unlabelled' if has_flags else '0e0' %}
{%- set counts = {
    'flagged': {'rows': flagged, 'unlabelled': unlabelled},
    'other': {
        'rows': '(n + n_missing - n_unpredicted - ' ~ flagged ~ ')',
        'unlabelled': '(n_missing - n_unpredicted - ' ~ unlabelled ~ ')',
    },
} %}

{%- call cm_sql.step('cm_label_shares', 'The share of the rows that lack a label, and how it moves.', reused=true) %}
    select *
        {%- for side in sides %}{% set of = counts[side] %}
        {%- set share -%}
        case when period_place is not null then {{ of.unlabelled }} / nullif({{ of.rows }}, 0) end
        {%- endset %},
        {{ of.rows }} as {{ side }}_rows,
        {{ of.unlabelled }} as {{ side }}_unlabelled,
        {{ share }} as {{ side }}_share,
        abs({{ share }} - lag({{ share }}) {{ cm_sql.over_time(series=segment) }}) as {{ side }}_move
        {%- endfor %}
    from {{ relation }}
{%- endcall %}

{%- call cm_sql.step('cm_label_gaps', 'What each segment usually lacks, once its labels are in.', reused=true) %}
    select *
        {%- for side in sides %},
        coalesce({{ cm_sql.quantile(side ~ '_share', 0.25, segment) }}, 0) as {{ side }}_usual,
        coalesce({{ cm_sql.noise_level(side ~ '_move', segment) }}, 0) as {{ side }}_noise
        {%- endfor %}
    from (
        select *
            {%- for side in sides %},
            {{ cm_sql.quantile_ranks(side ~ '_share', segment) }},
            {{ cm_sql.quantile_ranks(side ~ '_move', segment) }}
            {%- endfor %}
        from cm_label_shares
    ) as cm_ranked
{%- endcall %}
{%- endmacro %}


{# For a select list over those rows, with a metric's `cases`: how many more labels each side lacks than can be put up
   with (_excess), and than a quarter of that (_shortfall). #}
{% macro excess_gaps(call, sides) -%}
    {%- for side in sides %}{% for name, part in {'excess': 1, 'shortfall': 0.25}.items() %},
        {{ side }}_unlabelled - {{ side }}_usual * {{ side }}_rows - greatest(
            {{ part }} * {{ cm_sql.max_missing(call) }} * cases,
            1.5 * {{ side }}_noise * {{ side }}_rows, 0.5) as {{ side }}_{{ name }}
    {%- endfor %}{% endfor %}
{%- endmacro %}


{# cm_waiting: `relation`, which has those columns for each `line` and period, with is_waiting. If the latest periods
   have an excess, they wait as far back as their shortfall adds up to most, since the last labels to come in can tilt
   a metric too. #}
{% macro waiting_periods(call, relation, sides) -%}
{%- set line = 'over (partition by line)' %}
{%- call cm_sql.step('cm_waiting', 'Which periods still wait for labels.', reused=true) %}
    select *, period_place is not null and (labelled_onward = 0 or period_place > last_place - {{ call.label_delay }}
        {%- for side in sides %}
        or (max({{ side }}_excess_onward) {{ line }} > 1e-6
            and max({{ side }}_shortfall_onward) {{ cm_sql.over_time(series='line') }}
                = max({{ side }}_shortfall_onward) {{ line }})
        {%- endfor %}) as is_waiting
    from (
        select *, sum(n) {{ cm_sql.over_time_onward('line') }} as labelled_onward
            {%- for side in sides %}{% for column in [side ~ '_excess', side ~ '_shortfall'] %},
            case when period_place is not null then sum({{ column }}) {{ cm_sql.over_time_onward('line') }}
                end as {{ column }}_onward
            {%- endfor %}{% endfor %}
        from {{ relation }}
    ) as cm_backlogs
{%- endcall %}
{%- endmacro %}
