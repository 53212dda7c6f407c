{% macro score_metrics_query(call) -%}
{%- set chosen = cm_sql.chosen_metrics(call, cm_sql.score_metric_table(), ['roc_auc', 'average_precision']) %}

{{- cm_sql.score_values(call, chosen, with_intervals=call.confidence, squares=call.confidence) }}
{{- cm_sql.column_intervals(call, chosen) }}
{{- cm_sql.result(call, cm_sql.metrics_relation(call),
    ['n', 'n_missing'] + cm_sql.names_of(chosen) + cm_sql.other_ends(call, chosen | rejectattr('name', 'eq', 'roc_auc') | list),
    bounded=['roc_auc'] if call.confidence else [], whole=['n', 'n_missing']) }}
{%- endmacro %}
