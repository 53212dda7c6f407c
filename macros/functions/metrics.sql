{% macro metrics_query(call) -%}
{%- set usual = ['accuracy', 'error_rate', 'precision', 'recall', 'f1'] %}
{%- set chosen = cm_sql.chosen_metrics(call, cm_sql.available_metrics(call), usual) %}

{{- cm_sql.binary_values(call, chosen, with_intervals=call.confidence, squares=call.confidence) }}
{{- cm_sql.column_intervals(call, chosen) }}
{{- cm_sql.metrics_result(call, ['n', 'n_missing'] + cm_sql.cell_names(), chosen,
    whole=['n', 'n_missing'] + cm_sql.unless_weighted(call, cm_sql.cell_names())) }}
{%- endmacro %}
