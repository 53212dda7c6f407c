{% macro threshold_sweep_query(call) -%}
{%- set chosen = cm_sql.sweep_metrics(call) %}

{%- if call.at and call.at.is_all %}{{ cm_sql.every_score(call) }}
{%- else %}{{ cm_sql.every_threshold(call, chosen) }}
{%- endif %}
{{- cm_sql.cell_metrics(call, chosen, cm_sql.merged(call, 'cm_sweep')) }}
{{- cm_sql.metrics_result(call, ['threshold'] + cm_sql.cell_names(), chosen,
    whole=cm_sql.unless_weighted(call, cm_sql.cell_names()), after='r.threshold asc') }}
{%- endmacro %}


{% macro sweep_metrics(call) %}
    {% do return(cm_sql.chosen_metrics(call, cm_sql.available_metrics(call), ['precision', 'recall', 'fpr', 'f1'])) %}
{% endmacro %}
