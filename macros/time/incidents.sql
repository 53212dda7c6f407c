{# cm_incidents: `relation` without the weight of the incidents that have ended, and with their incident_z.
   Left in, an old outage would pass for ordinary variation and hide a new one. #}
{% macro ended_incidents(call, relation) -%}
{%- set series = 'over (partition by series)' %}

{%- call cm_sql.step('cm_moves', 'How far each period is from the one before.', reused=true) %}
    select *, abs(y - lag(y) {{ cm_sql.over_time() }}) as move,
        count(y) {{ cm_sql.over_time_onward() }} as usable_onward,
        max(case when y is not null then period_place end) {{ series }} as last_usable
    from {{ relation }}
{%- endcall %}

{%- call cm_sql.step('cm_noise', "The series' median, and each period's standard deviation.", reused=true) %}
    select *, {{ cm_sql.quantile('y', 0.5, 'series') }} as median_y,
        case when y is not null then greatest(
            1 / sqrt(share_cases + 0.5),
            case when move_count >= 5 then {{ cm_sql.noise_level('move', 'series') }} else 0 end
        ) end as sd
    from (
        select *, {{ cm_sql.quantile_ranks('y', 'series') }}, {{ cm_sql.quantile_ranks('move', 'series') }}
        from cm_moves
    ) as cm_ranked
{%- endcall %}

{#- An incident has ended once a later period is back near the median and surely above it. A period with one lucky row
   is near the median too, but is not surely above anything. #}
{%- set has_ended -%}
    coalesce(y < median_y - 4 * sd
            and y < max(case when y > median_y - sd then y - 3 * sd end) {{ cm_sql.over_time_onward() }}, false)
{%- endset %}
{%- set is_latest = 'usable_onward <= ' ~ (call.runs or 1) %}
{%- call cm_sql.step('cm_incidents', 'Periods far below the median, after which one is back.', ends_stage=true) %}
    select *,
        case when {{ has_ended }}
            {%- if call.min_change %}
            and abs(value - max(case when y = median_y then value end) {{ series }}) >= {{ call.min_change }}
            {%- endif %}
            then (median_y - y) / sqrt(
                greatest(sd * sd, 1 / (share_cases + 0.5) + {{ cm_sql.usual_wander() }}) * (1 + 1.5e0 / y_count)
            ) end as incident_z,
        is_counted and y_count > 1 and last_usable >= since_place as is_tested,
        case when y is null or {{ has_ended }} then 0 else share_cases end as kept_cases,
        max(case when {{ is_latest }} then y - 3 * sd end) {{ series }} as latest_low,
        max(case when {{ is_latest }} then y + 3 * sd end) {{ series }} as latest_high
    from cm_noise
{%- endcall %}
{%- endmacro %}
