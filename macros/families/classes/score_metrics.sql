{# Metrics of a score for each class. scores.sql gives the rows that they read. #}

{# In an average of the AUC, `weight` is what each class counts for. The metrics without one are means of what each
   row's own class is given. #}
{% macro class_score_metric_table() %}
    {% set base = dict(cm_sql.score_metric_table().log_loss, family='class_score', weight=none) %}
    {% set share = dict(base,
        direction='higher', range=[0, 1], scale='share', interval='wilson', needs_variance=false) %}
    {% do return({
        'roc_auc_macro': dict(share, about="Mean of each class's ROC AUC against the rest", weight='1'),
        'roc_auc_weighted': dict(share, about='The same, weighted by support', weight='positive_weight'),
        'log_loss': base,
        'top_k_accuracy': dict(share, about='Share of rows whose class is among the k likeliest'),
    }) %}
{% endmacro %}


{# cm_class_rankings: the ranking `metrics` of each segment and scored_class, with its `positive_weight`. #}
{% macro class_rankings(given, metrics) -%}
{%- set call = cm_sql.one_against_rest(given) %}
{%- call cm_sql.step('cm_class_rankings', 'How well the score of each class ranks it against the rest.') %}
    {{ cm_sql.score_values(call, metrics, with_intervals=call.confidence, squares=call.confidence) }}
    {{- cm_sql.column_intervals(call, metrics) }}
    {{- cm_sql.class_list(call, cm_sql.scored_classes(call), 'cm_names') }}
    select {{ cm_sql.segment_keys(given) }}, listed_class as scored_class, pos as positive_weight
        {%- for name in cm_sql.with_ends(call, metrics) %},
        {{ name }}{% endfor %}
    from {{ cm_sql.metrics_relation(call) }} join cm_names on cm_class = listed_place
{%- endcall %}
{%- endmacro %}


{# cm_ranking_averages: the `averages` of the AUC over the classes that have one. #}
{% macro ranking_averages(call, averages) -%}
{{ cm_sql.class_rankings(call, cm_sql.pick(none, cm_sql.score_metric_table(), ['roc_auc'])) }}
{%- call cm_sql.step('cm_ranking_averages', 'The averages over the classes.') %}
    select {{ cm_sql.segment_keys(call) }}
        {%- for average in averages %}
        {%- set all = 'sum(case when roc_auc is not null then ' ~ average.weight ~ ' end)' %}
        {%- set mean = 'sum(' ~ average.weight ~ ' * roc_auc) / ' ~ all %},
        {{ mean }} as {{ average.name }}
        {%- for end, side in ([('low', '-'), ('high', '+')] if call.confidence else []) %},
        case when count(roc_auc_{{ end }}) = count(roc_auc) then {{ mean }} {{ side }}
            {{ cm_sql.sum_of_moves(call, average.weight ~ ' * abs(roc_auc_' ~ end ~ ' - roc_auc)') }} / {{ all }}
            end as {{ average.name }}_{{ end }}
        {%- endfor %}
        {%- endfor %}
    from cm_class_rankings
    group by {{ cm_sql.segment_keys(call) }}
{%- endcall %}
{%- endmacro %}


{# How far a sum over the classes can move, from each one's `move`. They add in squares, doubled as the classes share
   their rows. A cluster can move all classes together, and then they simply add up. #}
{% macro sum_of_moves(call, move) -%}
    {%- if call.cluster %}sum({{ move }})
    {%- else %}least(sum({{ move }}), sqrt(2 * sum(power({{ move }}, 2))))
    {%- endif -%}
{% endmacro %}


{# cm_true_class: `metrics`, which are means of what each row's own class is given. To the steps for one score they are
   losses of rows that are all positive. #}
{% macro true_class_means(call, metrics) -%}
{%- set columns %}{% for metric in metrics %},
        {{ cm_sql.log_loss_term() if metric.name == 'log_loss' else cm_sql.top_k_term(call) }} as cm_{{ metric.name }}
{%- endfor %}{% endset %}
{%- set long, squares = cm_sql.by_cluster(cm_sql.one_against_rest(call, columns)), call.confidence %}
{%- set sums, terms = [], [] %}
{%- for metric in metrics %}
    {%- do terms.append('cm_' ~ metric.name) %}
    {%- do sums.extend(cm_sql.loss_sums(call, metric.name, squares, 'cm_' ~ metric.name)) %}
{%- endfor %}
{%- set inputs = dict(cm_sql.score_inputs(long), carried=cm_sql.as_columns(terms)) %}

{%- call cm_sql.step('cm_true_class', 'What the scores give to the true class.') %}
    {{ cm_sql.binary_cells(long, inputs, squares, cm_sql.ranking_keys(inputs), cm_sql.row_aggregates(sums)) }}
    {{- cm_sql.count_cells(cm_sql.by_cluster(call), squares, 'coalesce(actual, false) and has_scores',
        {'pos': 'true', 'neg': 'false'}, sums=sums) }}
    {%- if call.confidence %}
    {{- cm_sql.terms_of_true_class(call, metrics) }}
    {{- cm_sql.score_variances(call, metrics, metrics, ['score']) }}
    {%- endif %}
    {{- cm_sql.score_formulas(call, metrics, 'cm_variances' if call.confidence else 'cm_counts', call.confidence) }}
    {{- cm_sql.column_intervals(call, metrics) }}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.with_ends(call, metrics) %}, {{ name }}{% endfor %}
    from {{ cm_sql.metrics_relation(call) }}
{%- endcall %}
{%- endmacro %}


{% macro terms_of_true_class(call, metrics) -%}
{%- call cm_sql.step('cm_term_sums', "Each cluster's sums, beside the totals of its segment.") %}
    select {{ cm_sql.segment_keys(cm_sql.by_cluster(call)) }}, true as actual, pos as w, pos_sq as w_sq
        {%- for name in cm_sql.row_counts(call) + cm_sql.curve_cells(true) %},
        {{ cm_sql.over_clusters(call, name) }} as {{ name }}
        {%- endfor %}
        {%- for metric in metrics %}{% set name = metric.name %},
        {{ name }}_score_sum, {{ name }}_score_sum as {{ name }}_term,
        {{ name }}_all_moment_1 as {{ name }}_moment_1, {{ name }}_all_moment_2 as {{ name }}_moment_2
        {%- endfor %}
    from cm_counts
{%- endcall %}
{%- endmacro %}


{% macro log_loss_term() -%}
    {%- set checked = cm_sql.probability({'role': 'scores'}, 'log_loss', 'cm_own_score', 'cm_own_score') -%}
    case when abs(cm_score_sum - 1) > 0.0100001
            then {{ cm_sql.fail('not_a_distribution',
                "a row's scores add up to {0}, but log_loss needs probabilities that add up to 1.",
                [cm_sql.shown('cm_score_sum')], 'double') }}
            when cm_own_score is not null
            then {{ cm_sql.surprisal(checked) }} end
{%- endmacro %}


{# Classes that are tied for the last of the k places share it. #}
{% macro top_k_term(call) -%}
    {%- set above, tied = cm_sql.classes_scoring(call, '>'), cm_sql.classes_scoring(call, '=') -%}
    least(greatest({{ call.k }} - {{ above }}, 0) / greatest({{ tied }}, 1), 1)
{%- endmacro %}

{% macro classes_scoring(call, operator) -%}
    (0{% for class in cm_sql.scored_classes(call) %}
            + case when cm_class_{{ class.place }} {{ operator }} cm_own_score then 1 else 0 end{% endfor %})
{%- endmacro %}
