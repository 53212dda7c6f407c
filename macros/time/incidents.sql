{# cm_incidents: `relation` with each share's arcsine y, and whether the period is part of an incident that has ended.
   Left in, an old outage would pass for ordinary variation and hide a new one. #}
{% macro ended_incidents(call, relation) -%}
{%- set series = 'over (partition by series)' %}

{%- call cm_sql.step('cm_arcsines', 'Each share as its arcsine, and its distance from the one before.', reused=true) %}
    select *, abs(y - lag(y) {{ cm_sql.over_time() }}) as move,
        count(y) {{ cm_sql.onward() }} as usable_onward,
        count(y) {{ series }} as n_usable,
        max(case when y is not null then period_place end) {{ series }} as last_usable
    from (
        select *, {{ cm_sql.arcsine('share * share_cases', 'share_cases') }} as y from {{ relation }}
    ) as cm_transformed
{%- endcall %}

{#- Four in five normal differences lie within 1.81 standard deviations. A lasting change is only one difference. #}
{%- call cm_sql.step('cm_noise', "The series' median, and each period's standard deviation.", reused=true) %}
    select *, case when y is null then null
        when move_count >= 5 and large_move / 1.81 > 1 / sqrt(share_cases + 0.5) then large_move / 1.81
        else 1 / sqrt(share_cases + 0.5) end as sd
    from (
        select *,
            {{ cm_sql.quantile('y', 0.5, 'series') }} as median_y,
            {{ cm_sql.quantile('move', 0.8, 'series') }} as large_move
        from (
            select *, {{ cm_sql.ranks('y', 'series') }}, {{ cm_sql.ranks('move', 'series') }} from cm_arcsines
        ) as cm_ranked
    ) as cm_with_quantiles
{%- endcall %}

{#- One lucky row is near the median too, but is not surely above anything. #}
{%- set is_latest = 'usable_onward <= ' ~ (call.runs or 1) %}
{%- set spread = 'greatest(sd * sd, 1 / (share_cases + 0.5) + ' ~ cm_sql.usual_wander() ~ ') * (1 + 1.5e0 / n_usable)' %}
{%- call cm_sql.step('cm_incidents', 'Periods far below the median, after which one is back near it.', ends_stage=true) %}
    select *, case when has_ended{{ ' and abs(value - median_value) >= ' ~ call.min_change if call.min_change }}
            then (median_y - y) / sqrt({{ spread }}) end as incident_z,
        is_counted and n_usable > 1 and last_usable >= since_place as is_tested,
        case when y is not null and not has_ended then share_cases else 0 end as kept_cases,
        case when y is not null and not has_ended then size else 0 end as kept_size
    from (
        select *, coalesce(y < median_y - 4 * sd
                and y < max(case when y > median_y - sd then y - 3 * sd end) {{ cm_sql.onward() }}, false) as has_ended,
            {%- if call.min_change %}
            max(case when y = median_y then value end) {{ series }} as median_value,
            {%- endif %}
            max(case when {{ is_latest }} then y - 3 * sd end) {{ series }} as latest_low,
            max(case when {{ is_latest }} then y + 3 * sd end) {{ series }} as latest_high
        from cm_noise
    ) as cm_compared
{%- endcall %}
{%- endmacro %}
