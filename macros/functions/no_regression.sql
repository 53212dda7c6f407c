{% macro no_regression_query(given) -%}
{#- The test over all rows is always made. #}
{%- set call = dict(given, with_overall=given.by, finds_ruin=true) %}
{%- set by_family = cm_sql.regression_metrics(call) %}

{%- call(family, metrics) cm_sql.each_family(by_family) %}
    {{- cm_sql.regression_causes(cm_sql.gate_call(call, metrics), family, metrics, cm_sql.number_of_families(by_family)) }}
{%- endcall %}

{%- set measured = '{subject} goes from {before} to {value}, by {difference} ({n} rows{interval}; margin {margin})' %}
{%- set keep = 'Keep the baseline, or give a margin that allows this drop.' %}
{{- cm_sql.gate_on_rows(call, 'cm_families', cm_sql.regression_stops(), {
    'pass': measured, 'fail': measured, 'unclear': measured,
    'ruined': "recall of the class '{class}' goes from {class_before} to {class_after}",
}, {
    'fail': keep, 'ruined': keep,
    'unclear': 'A drop of more than the margin cannot be ruled out: {remedy}.',
}, {
    'subject': 'metric', 'before': cm_sql.number_text('baseline'), 'value': cm_sql.number_text('challenger'),
    'difference': cm_sql.signed_text('difference'), 'interval': cm_sql.interval_words('low', 'high'),
    'margin': cm_sql.number_text('margin'), 'class': cm_sql.shown('ruined_class'),
    'class_before': cm_sql.number_text('recall_before'), 'class_after': cm_sql.number_text('recall_after'),
    'remedy': cm_sql.remedy('rows_needed'),
}, judged="cm_set = 0 and cause in ('pass', 'fail', 'ruined', 'unclear')", among='') }}
{{- cm_sql.result(call, 'cm_gate', cm_sql.compare_columns() + ['margin', 'status', 'blocks', 'advice', 'message'],
    after='r.place asc') }}
{%- endmacro %}


{% macro regression_stops() %}'fail', 'ruined', 'unclear'{% endmacro %}


{% macro regression_metrics(call) %}
    {% set is_many, many = cm_sql.is_many_classes(call, [call.metrics, call.include]), cm_sql.class_metric_table() %}
    {% set defaults = cm_sql.usual_metrics() %}
    {% set table = cm_sql.every_metric(call) %}
    {% set chosen = cm_sql.chosen_metrics(call, table, defaults.classes if is_many else defaults.binary) %}
    {% set found, wants_all = {'binary': [], 'score': [], 'classes': []}, cm_sql.names_any([call.metrics, call.include], ['all']) %}
    {% for metric in chosen %}
        {% if is_many and metric.name in many %}{% do found.classes.append(dict(metric, **many[metric.name])) %}
        {% elif metric.family == 'binary' and not call.classes %}{% do found.binary.append(metric) %}
        {% elif not wants_all %}
            {% if call.classes %}
                {% do cm_sql.refuse(metric.name ~ ' is for two classes, and cannot go with classes. Name an average, such as recall_macro.') %}
            {% endif %}
            {% if metric.family == 'score' %}{% do found.score.append(metric) %}{% endif %}
        {% endif %}
    {% endfor %}
    {% for metric in cm_sql.pick(call.margin.each if call.margin else none, table) if metric.name not in cm_sql.names(chosen) %}
        {% do cm_sql.refuse('margin names ' ~ metric.name ~ ', which is not among the metrics.') %}
    {% endfor %}
    {% do return(found) %}
{% endmacro %}


{# cm_causes for `metrics`, which are of one `family` among so many `families`. #}
{% macro regression_causes(call, family, metrics, families) -%}
{%- set usual = call.margin.all if call.margin and call.margin.all else cm_sql.to_double("'0.05'") %}
{%- set student = cm_sql.student('one_sided_z', 'coalesce(freedom, 1e9)') %}
{%- if family == 'score' %}{{ cm_sql.score_differences(call, metrics) }}
{%- elif family == 'classes' %}{{ cm_sql.class_differences(dict(call, class_margin=usual), metrics) }}
{%- else %}{{ cm_sql.paired_differences(call, metrics) }}
{%- endif %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.verdicts(call, has_freedom=call.cluster or family == 'score') }}
{{- cm_sql.critical_value('least(2 * ' ~ cm_sql.interval_tail(call) ~ ', 0.5)', name='cm_one_sided') }}

{#- Without a margin of the user's, a sure drop stops the gate from a tenth of the usual one. #}
{%- call cm_sql.step('cm_gains', "Each metric's gain, its margin, and the least drop that can fail.", reused=true) %}
    select *, coalesce(given_margin, {{ cm_sql.usual_margin() if family == 'score' else usual }}) as margin,
        coalesce(given_margin, {{ cm_sql.usual_margin() if family == 'score' else usual }} / 10) as least_drop
    from (
        select cm_verdicts.*, difference * better as gain, {{ cm_sql.given_margin(call) }} as given_margin,
            cm_one_sided.z as one_sided_z, (changed_share - difference * better) / 2 as lost_share,
            place = min(place) over () as is_first_metric
        from cm_verdicts cross join cm_one_sided
    ) as cm_with_given
{%- endcall %}

{#- Tango's test, for a share of n fixed rows of which some are gained and some lost. #}
{%- call cm_sql.step('cm_margins', 'How surely the drop is less than the margin, as a deviate.', reused=true) %}
    select *,
        case when fixed_rows is null then (gain + margin)
            / nullif(case when standard_error < least_error then least_error else standard_error end, 0)
        else (gain + margin) * sqrt(fixed_rows) / nullif(sqrt(abs(
            (tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2 - margin * (1 + margin))), 0)
        end as row_z,
        (gain + margin) / nullif(cluster_error, 0) as cluster_z,
        {%- if family == 'score' %} false{% else %}
        sum(case when is_first_metric and {{ cm_sql.is_as_given(call) }} then sign_tests else 0 end) over ()
            * {{ families }} * {{ cm_sql.normal_tail('ruin_z') }} < tail_area and ruin_z > 0
        {%- endif %} as is_ruined
    from (select *, 2 * lost_share + gain + (2 - gain) * margin as tango_b from cm_gains) as cm_terms
{%- endcall %}

{#- The sign tests have most of the segments' chance of a false alarm. A metric that mixes two classes must itself be down
   too, since moving a threshold loses in one class what it gains in the other. #}
{%- set is_down = '-gain > least_drop + ' ~ cm_sql.rounding(call) %}
{%- call cm_sql.step('cm_own_causes', 'A challenger must be no worse anywhere, and shown to be near enough over all rows.') %}
    select *,
        case
            {{ cm_sql.incomplete_causes(call, 'n', '(n + n_missing)') }}
            when better = 0 or n < {{ call.min_cases }} then 'skipped'
            {%- if family == 'classes' %}
            when is_ruined and is_first_metric then 'ruined'
            {%- elif family == 'binary' %}
            when is_ruined and {{ is_down }} and (is_of_one_class or p_value < 0.01) then 'fail'
            {%- endif %}
            when {{ is_down }} and p_adjusted * {{ families }}
                * {{ '1' if family == 'score' else 'case when cm_set = 0 then 1 else 5 end' }} < 2 * tail_area then 'fail'
            when p_value is null then case when cm_set = 0 then 'undefined' else 'skipped' end
            when cm_set <> 0 or margin_z > {{ student }} then 'pass'
            else 'unclear'
        end as own_cause,
        {#- The deviate grows as the root of the rows. 0.84 more than it needs passes four times in five. #}
        case when margin_z > 0.1 then n * power((one_sided_z + 0.84) / margin_z, 2) end as rows_needed
    from (select *, case when cluster_z < row_z then cluster_z else row_z end as margin_z from cm_margins) as cm_deviates
{%- endcall %}

{%- set ruin = ['ruined_class', 'recall_before', 'recall_after'] if family == 'classes' else [
    cm_sql.to_text('null') ~ ' as ruined_class', cm_sql.to_double('null') ~ ' as recall_before', cm_sql.to_double('null') ~ ' as recall_after',
] %}
{{- cm_sql.worst_case(call, 'cm_own_causes', cm_sql.compare_columns() + ruin
    + ['margin', 'rows_needed', cm_sql.short_rows(call) ~ ' as n_short'], cm_sql.regression_stops(), 'challenger') }}
{%- endmacro %}


{# The margin that the user gave for the row's metric, or NULL. #}
{% macro given_margin(call) -%}
    case metric when '' then {{ cm_sql.to_double('null') }}
        {%- for metric in cm_sql.pick(call.margin.each if call.margin else none, cm_sql.every_metric(call)) %}
            when '{{ metric.name }}' then {{ metric.bound }}
        {%- endfor %}
        {{- ' else ' ~ call.margin.all if call.margin and call.margin.all }} end
{%- endmacro %}


{# A loss has no fixed scale, so its margin is a twentieth of the baseline's. Where positives are rare, that is more than
   any model gains over a constant; so it is at most half of that gain. #}
{% macro usual_margin() -%}
    case when constant_loss is null then {{ cm_sql.to_double("'0.05'") }}
            else least(baseline / 20, greatest(abs(constant_loss - baseline) / 2, baseline / 200)) end
{%- endmacro %}


{% macro remedy(rows) -%}
    {%- set step = 'power(' ~ cm_sql.to_double(10) ~ ', greatest(floor(ln(' ~ rows ~ ') / 2.302585092994046e0) - 1, 0))' -%}
    case when {{ rows }} between 1 and 1e15
            then {{ cm_sql.filled('about {0} rows like these would settle it, or a wider margin',
                [cm_sql.count_text('ceil(' ~ rows ~ ' / ' ~ step ~ ') * ' ~ step)]) }}
            else 'it needs more rows and a smaller drop, or a wider margin' end
{%- endmacro %}
