{% macro multiclass_metrics_query(call) -%}
{%- set table, usual = cm_sql.class_metric_table(), ['accuracy', 'balanced_accuracy', 'mcc', 'kappa'] %}
{%- for name in ['precision', 'recall', 'f1'] %}
    {%- do usual.extend([name ~ '_macro', name ~ '_micro', name ~ '_weighted']) %}
{%- endfor %}
{%- set of_scores, is_all = cm_sql.class_score_metric_table(), cm_sql.names_any([call.include], ['all']) %}

{#- 'all' leaves out the metrics that need scores, or a list of classes, if the call has none. #}
{%- set chosen, scored = [], [] %}
{%- for metric in cm_sql.chosen_metrics(call, dict(table, **of_scores), usual) %}
    {%- if metric.family == 'class' %}
        {%- if not (metric.power and is_all and not cm_sql.is_listed(call)) %}{% do chosen.append(metric) %}{% endif %}
    {%- elif call.scores %}{% do scored.append(metric) %}
    {%- elif not is_all %}{% do cm_sql.refuse(metric.name ~ " needs scores: each class's column of probabilities.") %}
    {%- endif %}
{%- endfor %}
{%- set parts = {
    'cm_ranking_averages': scored | selectattr('weight') | list,
    'cm_true_class': scored | rejectattr('weight') | list,
} %}

{%- set predicting = cm_sql.with_likeliest(call) %}
{{- cm_sql.cells_for_classes(predicting, chosen, ['predicted'], squares=call.confidence) }}
{{- cm_sql.class_values(predicting, chosen, with_intervals=call.confidence, squares=call.confidence) }}
{{- cm_sql.column_intervals(call, chosen) }}
{{- cm_sql.ranking_averages(call, parts.cm_ranking_averages) if parts.cm_ranking_averages }}
{{- cm_sql.true_class_means(call, parts.cm_true_class) if parts.cm_true_class }}

{%- if scored %}
{%- call cm_sql.step('cm_with_scores', 'Both kinds of metric.') %}
    select r.*{% for name in cm_sql.with_ends(call, scored) %},
        {{ name }}{% endfor %}
    from {{ cm_sql.metrics_relation(call) }} as r
    {%- for name, metrics in parts.items() if metrics %}
    left join {{ name }} on {{ cm_sql.same_segment(call, 'r', name) }}
    {%- endfor %}
{%- endcall %}
{%- endif %}

{{- cm_sql.result(call, 'cm_with_scores' if scored else cm_sql.metrics_relation(call),
    ['n', 'n_missing'] + cm_sql.names_of(chosen) + cm_sql.other_ends(call, chosen) + cm_sql.with_ends(call, scored),
    bounded=cm_sql.shares_with_ends(call, chosen), whole=['n', 'n_missing']) }}
{%- endmacro %}
