{% macro trend_query(call) -%}
{{ cm_sql.trend_steps(call, cm_sql.trend_metrics(call), both_ways=true) }}

{#- A lasting drop is shown even where the metric is also better than it once was. #}
{%- call cm_sql.step('cm_trend', 'Of the scans for a fall and for a rise, the one that says more of each period.') %}
    select * from (
        select *, row_number() over (partition by line, period_place, period_row order by
            status in ('worse', 'shifted') desc, status = 'better' desc, has_changed desc,
            p_adjusted asc nulls last, way asc
        ) as preference
        from cm_period_statuses
    ) as cm_both_ways
    where preference = 1
{%- endcall %}

{{- cm_sql.result_over_time(call, 'cm_trend', cm_sql.trend_columns() + ['status', 'changed_at'],
    after='r.period_place asc nulls last, r.place asc') }}
{%- endmacro %}


{% macro trend_metrics(call) %}
    {% do return(cm_sql.family_metrics(call, cm_sql.available_metrics(call), cm_sql.usual_metrics())) %}
{% endmacro %}


{% macro trend_columns() %}
    {% do return(['period', 'metric', 'n', 'n_missing', 'value', 'low', 'high', 'reference_value', 'p_adjusted']) %}
{% endmacro %}


{# cm_period_statuses: a row for each `line` (a segment and metric), period and `way`, which is -1 in the scan for a
   fall and 1 in that for a rise. Unless `both_ways`, only the way that is worse is scanned. #}
{% macro trend_steps(call, metrics, both_ways) -%}
{{ cm_sql.period_values(call, metrics) }}
{{- cm_sql.waiting_periods(call, 'cm_points', cm_sql.label_sides(metrics)) }}

{%- call cm_sql.step('cm_series', 'The shares to scan.') %}
    select {{ cm_sql.segment_keys(call) }}, line, cm_period, period_place, period_row, since_place, last_place,
        place, metric, better, way, n, n_missing, rows_in_all, n_unpredicted, n_short, cases, value, low, high,
        size, is_incomplete, is_waiting,
        way * line as series, {{ cm_sql.has_rows_enough(call, 'line') }} as is_counted,
        {{ cm_sql.scanned_share(
            'case when way = 1 then 1 - rate else rate end',
            'case when not (is_incomplete or is_waiting) and value is not null then rate_cases end'
        ) }}
    from cm_waiting cross join {{ cm_sql.both_ways() }}
    {%- if not both_ways %}
    where way = -better
    {%- endif %}
{%- endcall %}
{{- cm_sql.scan_for_change(call, 'cm_series') }}

{%- set has_changed = cm_sql.has_changed(call) %}
{%- set p_adjusted -%}
    case when y is not null and is_tested and period_place >= since_place
            then least(case when period_place >= change_place then change_p else 1 end, coalesce(incident_p, 1)) end
{%- endset %}
{%- call cm_sql.step('cm_period_statuses', "Each period's status, by the metric's own direction.", reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, line, cm_period, period_place, period_row, since_place, last_place,
        place, metric, way, n, n_missing, rows_in_all, n_unpredicted, n_short, cases, value, low, high,
        is_tested, value_after,
        {{ has_changed }} as has_changed, {{ p_adjusted }} as p_adjusted, y is not null as is_usable,
        case when {{ has_changed }} and period_place >= change_place then changed_at end as changed_at,
        case when {{ has_changed }} then value_before else usual_value end as reference_value,
        case
            when is_incomplete then 'incomplete'
            when is_waiting then 'waiting'
            when period_place < since_place then 'reference'
            when {{ p_adjusted }} is null then 'undefined'
            when {{ p_adjusted }} >= 1 - {{ call.confidence }} then 'steady'
            when better = 0 then 'shifted'
            when way = better then 'better'
            else 'worse'
        end as status
    from cm_scanned
{%- endcall %}
{%- endmacro %}
