{# cm_points: each metric in each segment and period. A `line` is one segment and metric. Whatever its family, the
   metric is also a `rate` from 0 to 1, which is as sure as a share of `rate_cases`. Rows that have no period are all
   missing. #}
{% macro period_values(given, metrics) -%}
{%- set call, entries = dict(cm_sql.by_period(given), is_watched=true), [] %}
{%- for metric in metrics %}{% do entries.append(dict(metric, better=cm_sql.sign_of_better(metric))) %}{% endfor %}
{{- cm_sql.family_values(call, metrics, with_intervals=true) }}
{{- cm_sql.placed_periods(given, 'cm_values') }}
{{- cm_sql.label_gaps(given, cm_sql.from_start(given), cm_sql.label_sides(metrics)) }}
{{- cm_sql.metric_rows(call, entries, ['better'], relation='cm_label_gaps') }}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.row_intervals(call, metrics, 'cm_metric_rows cross join cm_critical') }}

{%- set used = 'case when period_place is not null then rows_used else 0 end' %}
{%- call cm_sql.step('cm_points', 'Each value, also as a rate.', reused=true) %}
    select {{ cm_sql.segment_keys(given) }}, {{ cm_sql.line_number(given) }} as line, place, metric, better,
        case when period_place is not null then cm_period end as cm_period, period_place,
        {#- Several spellings can mean no period. #}
        case when period_place is null then other_share_rank end as period_row,
        coalesce(since_place, 0) as since_place, coalesce(last_place, 0) as last_place,
        {{ used }} as n, rows_in_all - {{ used }} as n_missing, rows_in_all,
        coalesce(n_unpredicted, 0) as n_unpredicted, cases,
        {{ cm_sql.short_rows(call) }} as n_short,
        case when period_place is null then rows_in_all > 0
            else {{ cm_sql.is_too_many(call, 'n_unpredicted', 'rows_in_all') }} end as is_incomplete,
        {%- for name, column in {'value': 'value', 'low': 'value_low', 'high': 'value_high'}.items() %}
        case when {{ used }} > 0 then {{ column }} end as {{ name }},
        {%- endfor %}
        {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.pooling_weight(metric) }}{% endcall %} as size,
        {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.within_0_and_1(metric, 'value') }}{% endcall %} as rate,
        case when value_low is not null
            then {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.cases_of_rate(metric) }}{% endcall %}
            end as rate_cases
        {{- cm_sql.excess_gaps(call, cm_sql.label_sides(metrics)) }}
    from cm_intervals
{%- endcall %}
{%- endmacro %}


{# With this weight, periods of a share or of F1 pool to exactly what their rows would give together. #}
{% macro pooling_weight(metric) -%}
    {%- if metric.hit_weight -%}
        {{ cm_sql.sum_of(metric.cases) }} + {{ metric.hit_weight - 1 }} * {{ cm_sql.sum_of(metric.hits) }}
    {%- else %}cases{% endif -%}
{% endmacro %}


{# A metric that rests on no rate is worth the cases that would give an interval as wide as its own. That is capped,
   as a few rows that happen to be alike must not pass for many. #}
{% macro cases_of_rate(metric) -%}
    {%- if metric.interval == 'wilson' %}z * z / nullif({{ metric.name }}_spread, 0)
    {%- else %}
        {%- set low, high = cm_sql.within_0_and_1(metric, 'value_low'), cm_sql.within_0_and_1(metric, 'value_high') -%}
        least(power(z / greatest(asin(sqrt({{ high }})) - asin(sqrt({{ low }})), 1e-9), 2), cases * (1 + cases / 30))
    {%- endif -%}
{% endmacro %}


{% macro within_0_and_1(metric, value) -%}
    {{ cm_sql.on_rate_scale(metric, cm_sql.within_range(metric, value)) }}
{%- endmacro %}
