{# cm_splits: each period of cm_incidents as the possible start of a change. The level from it on is held against three
   pasts: the 14 periods before (recent), which forgets old changes; all before (earlier); and all before in blocks of
   seven (weekly), in which a weekly cycle cancels out. split_z is the greater deviate of the first two, and
   split_fit the sum of squares that the split explains. #}
{% macro split_tests(call) -%}
{%- set block = 'over (partition by series, ' ~ cm_sql.to_integer('floor((last_usable - period_place) / 7e0)') ~ ')' %}
{%- set last_14 = cm_sql.over_time(' rows between 14 preceding and 1 preceding') %}
{%- set all_before = cm_sql.over_time(' rows between unbounded preceding and 1 preceding') %}
{%- set pasts = {
    'recent': {'window': last_14, 'cases': 'kept_cases', 'y': 'y'},
    'earlier': {'window': all_before, 'cases': 'kept_cases', 'y': 'y'},
    'weekly': {'window': all_before, 'cases': 'block_cases', 'y': 'block_y'},
} %}

{#- The blocks are counted back from the latest period. #}
{%- call cm_sql.step('cm_blocks', 'Blocks of seven. The first period of each stands for it.', reused=true) %}
    select *, case when kept_cases > 0 then size else 0 end as kept_size,
        case when period_place = min(case when kept_cases > 0 then period_place end) {{ block }}
            then sum(kept_cases) {{ block }} else 0 end as block_cases,
        {{ cm_sql.pooled_y(block) }} as block_y
    from cm_incidents
{%- endcall %}

{%- call cm_sql.step('cm_split_sums', 'What lies before each period, and from it on.', reused=true) %}
    select *
        {%- for side, window in {
            'recent': last_14, 'earlier': all_before, 'later': cm_sql.over_time_onward(),
        }.items() %},
        sum(kept_cases) {{ window }} as {{ side }}_cases,
        {{ cm_sql.pooled_y(window) }} as {{ side }}_y,
        sum(kept_size * value) {{ window }} / sum(nullif(kept_size, 0)) {{ window }} as {{ side }}_value
        {%- endfor %}
        {%- for name, past in pasts.items() %},
        sum({{ cm_sql.to_double('sign(' ~ past.cases ~ ')') }}) {{ past.window }} as {{ name }}_periods,
        sum({{ past.cases }} * {{ past.cases }}) {{ past.window }} as {{ name }}_cases_sq,
        sum({{ past.cases }} * {{ past.y }}) {{ past.window }} as {{ name }}_moment_1,
        sum({{ past.cases }} * {{ past.y }} * {{ past.y }}) {{ past.window }} as {{ name }}_moment_2
        {%- endfor %}
    from cm_blocks
{%- endcall %}

{%- call cm_sql.step('cm_split_tests', 'How far the later level is below each past, as a t.', reused=true) %}
    select *
        {%- for name, past in pasts.items() %}
        {%- set side = 'recent' if name == 'recent' else 'earlier' %},
        case when {{ past.cases }} > 0 and {{ name }}_periods > 0 and {{ cm_sql.is_lasting_drop(call, side) }}
            then ({{ side }}_y - later_y) / sqrt({{ cm_sql.split_variance(name, side ~ '_cases') }})
            else 0 end as {{ name }}_t
        {%- endfor %}
    from cm_split_sums
{%- endcall %}

{#- After an old improvement, all the earlier periods pooled would understate the level that was lost. #}
{%- set is_recent = 'recent_t > 0 and recent_y - later_y > 2 * (earlier_y - later_y)' %}
{%- set split_z = 'greatest(' ~ cm_sql.split_z('recent') ~ ', ' ~ cm_sql.split_z('earlier') ~ ')' %}
{%- call cm_sql.step('cm_splits', 'The same as normal deviates.', reused=true) %}
    select *, {{ split_z }} as split_z,
        max({{ split_z }}) over (partition by series) as best_split_z,
        {{ cm_sql.split_z('weekly') }} as weekly_z,
        case when {{ is_recent }} then recent_value else earlier_value end as split_before,
        case when {{ is_recent }} then {{ cm_sql.split_fit('recent') }}
            else {{ cm_sql.split_fit('earlier') }} end as split_fit
    from cm_split_tests
{%- endcall %}
{%- endmacro %}


{% macro pooled_y(window) -%}
    {{ cm_sql.arcsine('sum(kept_cases * share) ' ~ window, 'sum(kept_cases) ' ~ window) }}
{%- endmacro %}


{# A drop is over once one of the latest periods is surely above the level after the drop, unless that period is still
   surely below the level before it. #}
{% macro is_lasting_drop(call, side) -%}
    {{ side }}_y > later_y and period_place >= since_place and usable_onward >= {{ call.runs or 1 }}
        and (latest_low < later_y or latest_high < {{ side }}_y)
    {%- if call.min_change %}
        and abs({{ side }}_value - later_value) + {{ cm_sql.rounding(call) }} >= {{ call.min_change }}
    {%- endif -%}
{% endmacro %}


{# The variance from sampling and from the wander between periods. A later side that has fewer rows than a usual
   period, as a holiday has, may wander further than a whole one. That is limited to five times as far, or no collapse
   of a thin period could ever be seen. #}
{% macro split_variance(past, cases) -%}
    1 / {{ cases }} + 1 / later_cases + {{ cm_sql.wander_variance(past, cases) }}
        * (1 / {{ past }}_periods + power(least(greatest(1, {{ cases }} / {{ past }}_periods / later_cases), 5), 2))
{%- endmacro %}


{# DerSimonian and Laird's variance between the periods of a past. It is shrunk toward usual_wander, which counts for
   eight periods. #}
{% macro wander_variance(past, cases) -%}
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
