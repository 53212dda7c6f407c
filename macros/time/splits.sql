{# cm_splits: each period of cm_incidents as the possible start of a change. The level from it on is held against three
   pasts: the 14 periods before (recent), which forgets old changes; all before (earlier); and all before in blocks of
   seven (weekly), in which a weekly cycle cancels out. split_z is the greater deviate of the first two, and
   split_fit the sum of squares that the split explains. #}
{% macro splits(call) -%}
{%- set block = 'over (partition by series, block)' %}
{%- set all_before = cm_sql.over_time(' rows between unbounded preceding and 1 preceding') %}
{%- set pasts = {
    'recent': {'window': cm_sql.over_time(' rows between 14 preceding and 1 preceding'), 'cases': 'kept_cases', 'y': 'y'},
    'earlier': {'window': all_before, 'cases': 'kept_cases', 'y': 'y'},
    'weekly': {'window': all_before, 'cases': 'block_cases', 'y': 'block_y'},
} %}

{%- call cm_sql.step('cm_blocks', 'Blocks of seven, counted back from the latest. The first period of each stands for it.', reused=true) %}
    select *,
        case when period_place = min(case when kept_cases > 0 then period_place end) {{ block }}
            then sum(kept_cases) {{ block }} else 0 end as block_cases,
        {{ cm_sql.arcsine('sum(kept_cases * share) ' ~ block, 'sum(kept_cases) ' ~ block) }} as block_y
    from (select *, {{ cm_sql.to_integer('floor((last_usable - period_place) / 7e0)') }} as block from cm_incidents) as cm_numbered
{%- endcall %}

{%- call cm_sql.step('cm_split_sums', 'What lies before each period, and from it on.', reused=true) %}
    select *, sum(kept_cases) {{ cm_sql.onward() }} as later_cases,
        sum(kept_cases * share) {{ cm_sql.onward() }} as later_hits,
        {{ cm_sql.pooled_value(cm_sql.onward()) }} as split_after
        {%- for name in ['recent', 'earlier'] %},
        sum(kept_cases) {{ pasts[name].window }} as {{ name }}_cases,
        sum(kept_cases * share) {{ pasts[name].window }} as {{ name }}_hits,
        {{ cm_sql.pooled_value(pasts[name].window) }} as {{ name }}_value
        {%- endfor %}
        {%- for name, past in pasts.items() %},
        sum(sign({{ past.cases }})) {{ past.window }} as {{ name }}_periods,
        sum({{ past.cases }} * {{ past.cases }}) {{ past.window }} as {{ name }}_cases_sq,
        sum({{ past.cases }} * {{ past.y }}) {{ past.window }} as {{ name }}_moment_1,
        sum({{ past.cases }} * {{ past.y }} * {{ past.y }}) {{ past.window }} as {{ name }}_moment_2
        {%- endfor %}
    from cm_blocks
{%- endcall %}

{%- call cm_sql.step('cm_split_tests', 'How far the later level is below each past, in standard errors.', reused=true) %}
    select *
        {%- for name, past in pasts.items() %}
        {%- set side = 'recent' if name == 'recent' else 'earlier' %},
        case when {{ past.cases }} > 0 and {{ name }}_periods > 0 and {{ cm_sql.is_lasting_drop(call, side) }}
            then ({{ side }}_y - later_y) / sqrt({{ cm_sql.split_variance(name, side ~ '_cases') }})
            else 0 end as {{ name }}_t
        {%- endfor %}
    from (
        select *
            {%- for side in ['recent', 'earlier', 'later'] %},
            {{ cm_sql.arcsine(side ~ '_hits', side ~ '_cases') }} as {{ side }}_y
            {%- endfor %}
        from cm_split_sums
    ) as cm_levels
{%- endcall %}

{#- After an old improvement, all the earlier periods pooled would understate the level that was lost. #}
{%- call cm_sql.step('cm_splits', 'The same as normal deviates.', reused=true) %}
    select *, greatest({{ cm_sql.split_z('recent') }}, {{ cm_sql.split_z('earlier') }}) as split_z,
        {{ cm_sql.split_z('weekly') }} as weekly_z,
        case when is_recent then recent_value else earlier_value end as split_before,
        case when is_recent then {{ cm_sql.split_fit('recent') }} else {{ cm_sql.split_fit('earlier') }} end as split_fit
    from (
        select *, recent_t > 0 and recent_y - later_y > 2 * (earlier_y - later_y) as is_recent from cm_split_tests
    ) as cm_with_past
{%- endcall %}
{%- endmacro %}


{% macro pooled_value(window) -%}
    sum(kept_size * value) {{ window }} / sum(nullif(kept_size, 0)) {{ window }}
{%- endmacro %}


{# A drop is over once a latest period is surely above the level after it, unless it is still surely below the one before. #}
{% macro is_lasting_drop(call, side) -%}
    {{ side }}_y > later_y and period_place >= since_place and usable_onward >= {{ call.runs or 1 }}
            and (latest_low < later_y or latest_high < {{ side }}_y)
    {%- if call.min_change %}
            and abs({{ side }}_value - split_after) + {{ cm_sql.rounding(call) }} >= {{ call.min_change }}
    {%- endif -%}
{% endmacro %}


{# Sampling, and the wander from period to period. A later side that has fewer rows than a usual period, as a holiday has,
   may be further out than a whole one; but at most five times, or no collapse of a thin period could ever be seen. #}
{% macro split_variance(past, cases) -%}
    1 / {{ cases }} + 1 / later_cases + {{ cm_sql.wander(past, cases) }}
            * (1 / {{ past }}_periods + power(least(greatest(1, {{ cases }} / {{ past }}_periods / later_cases), 5), 2))
{%- endmacro %}


{# DerSimonian and Laird's variance between the periods of a past, shrunk toward the usual, which is worth eight periods. #}
{% macro wander(past, cases) -%}
    {%- set freedom = '(' ~ past ~ '_periods - 1)' %}
    {%- set heterogeneity = past ~ '_moment_2 - power(' ~ past ~ '_moment_1, 2) / ' ~ cases %}
    {%- set scale = 'greatest(' ~ cases ~ ' - ' ~ past ~ '_cases_sq / ' ~ cases ~ ', 1e-9)' -%}
    (8 * {{ cm_sql.usual_wander() }} + {{ freedom }} * greatest({{ heterogeneity }} - {{ freedom }}, 0) / {{ scale }})
            / (8 + {{ freedom }})
{%- endmacro %}


{% macro split_z(past) -%}
    coalesce({{ cm_sql.normal_deviate(past ~ '_t', '(' ~ past ~ '_periods + 7)') }}, 0)
{%- endmacro %}


{% macro split_fit(past) -%}
    power({{ past }}_y - later_y, 2) / (1 / nullif({{ past }}_cases, 0) + 1 / nullif(later_cases, 0))
{%- endmacro %}
