{% macro score_metrics_query(call) -%}
{%- set chosen = cm_sql.chosen_metrics(call, cm_sql.score_metric_table(), ['roc_auc', 'average_precision']) %}

{#- A view on all the metrics may have been stored before there was partial_auc, and its columns must not move. #}
{%- set last = chosen | selectattr('name', 'eq', 'partial_auc') | list %}
{%- set first = chosen | rejectattr('name', 'eq', 'partial_auc') | list %}
{%- set ends = cm_sql.other_ends(call, first | rejectattr('name', 'eq', 'roc_auc') | list) %}

{{- cm_sql.score_values(call, chosen, with_intervals=call.confidence, squares=call.confidence) }}
{{- cm_sql.column_intervals(call, chosen) }}
{{- cm_sql.result(call, cm_sql.metrics_relation(call),
    ['n', 'n_missing'] + cm_sql.names_of(first) + ends + cm_sql.with_ends(call, last),
    bounded=['roc_auc'] if call.confidence else [], whole=['n', 'n_missing']) }}
{%- endmacro %}
