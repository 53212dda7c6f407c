{% macro no_drop_query(given) -%}
{%- set metrics = cm_sql.trend_metrics(given) %}
{%- set call = cm_sql.gate_call(dict(given, with_overall=given.by), metrics) %}
{%- for metric in metrics if not metric.direction %}
    {%- do cm_sql.refuse(metric.name ~ ' has no better or worse. Watch the predictions or the labels with no_drift.') %}
{%- endfor %}

{{- cm_sql.trend_steps(call, metrics, both_ways=false) }}
{{- cm_sql.line_standings(call, 'cm_period_statuses', 'has_changed',
    ['cm_period', 'changed_at', 'value_after'] + cm_sql.trend_columns()[1:]) }}

{{- cm_sql.gate_over_time(call, '{metric}', {
    'pass': '{metric} has no lasting drop up to {period}, the latest period that could be judged',
    'fail': '{metric} has been worse since {accepted}: it went from {before} to {after}',
    'silent': '{metric} is incomplete: it stays at {before} on the rows that have a prediction,
        but falls to {worst} if those that have none are mistakes',
}, {
    'metric': 'metric', 'worst': cm_sql.number_text('worst_value'),
    'before': cm_sql.number_text('reference_value'), 'after': cm_sql.number_text('value_after'),
}, 'Look at what changed, with drift.') }}
{{- cm_sql.result_over_time(call, 'cm_gate',
    cm_sql.trend_columns() + ['status', 'blocks', 'advice', 'changed_at', 'message']
    + cm_sql.unasked_totals(call), after='r.place asc') }}
{%- endmacro %}
