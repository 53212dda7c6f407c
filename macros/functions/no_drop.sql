{% macro no_drop_query(call) -%}
{%- set metrics = cm_sql.trend_metrics(call) %}
{%- for metric in metrics if not metric.direction %}
    {%- do cm_sql.refuse(metric.name ~ ' has no better or worse. Watch the predictions or the labels with no_drift.') %}
{%- endfor %}

{{- cm_sql.trend_steps(call, metrics) }}
{{- cm_sql.latest_runs(call, 'cm_trend', 'worse', ['cm_period'] + cm_sql.trend_columns()[1:], {
    'fail': 'Look at what changed, with drift; or raise min_change, if such a drop can be put up with.',
    'incomplete': 'Fill in the missing rows, or raise max_missing or wait.',
}) }}
{{- cm_sql.result(call, 'cm_gate', cm_sql.trend_columns() + ['status', 'blocks', 'advice'], after='r.place asc') }}
{%- endmacro %}
