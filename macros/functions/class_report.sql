{% macro class_report_query(call) -%}
{%- set chosen = cm_sql.chosen_metrics(call, cm_sql.available_metrics(call), ['precision', 'recall', 'f1']) %}
{%- set rankings = cm_sql.pick(none, cm_sql.score_metric_table(), ['roc_auc', 'average_precision']) %}

{%- set predicting = cm_sql.with_likeliest(call) %}
{{- cm_sql.cells_for_classes(predicting, [], ['predicted'], squares=call.confidence) }}
{{- cm_sql.class_counts(predicting, squares=call.confidence, metrics=chosen) }}
{{- cm_sql.cell_metrics(call, chosen, 'cm_class_counts') }}

{%- if call.scores %}
{{- cm_sql.class_rankings(call, rankings) }}
{%- call cm_sql.step('cm_with_scores', 'Both kinds of metric.') %}
    select r.*{% for name in cm_sql.with_ends(call, rankings) %}, {{ name }}{% endfor %}
    from {{ cm_sql.metrics_relation(call) }} as r
    left join cm_class_rankings as s on class = scored_class and {{ cm_sql.same_segment(call, 'r', 's') }}
{%- endcall %}
{%- endif %}

{{- cm_sql.result(call, 'cm_with_scores' if call.scores else cm_sql.metrics_relation(call),
    ['class', 'support'] + cm_sql.cell_names() + cm_sql.names_of(chosen) + cm_sql.other_ends(call, chosen)
    + (cm_sql.with_ends(call, rankings) if call.scores else []),
    bounded=cm_sql.shares_with_ends(call, chosen),
    whole=cm_sql.unless_weighted(call, ['support'] + cm_sql.cell_names()),
    after=cm_sql.listed_order(call, 'class')) }}
{%- endmacro %}
