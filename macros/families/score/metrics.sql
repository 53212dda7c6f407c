{# Every metric of a score.

   sums       aggregates over cm_curve, in which each row is a run of equal scores
   loss       in place of those, what one row loses if it is positive and if it is negative; {0} is its score
   constant   the loss of the best constant score, where {0} of the rows are positive and {1} negative
   formula    its value, from those and the totals pos and neg
   rate, unit the rate behind its interval and one over the cases that it is worth, or for the method 'normal' its variance
   influence  for paired tests and clusters; steps/influence.sql says how #}
{% macro score_metric_table() %}
    {% set pairs = 'nullif(pos * neg, 0)' %}
    {# Pairs in the wrong order, of which a tie is half. Rounding must not take them past all pairs. #}
    {% set wrong = 'least(coalesce(wrong_pairs, 0), pos * neg)' %}
    {% set placement = '(pos * neg - ' ~ wrong ~ ') / ' ~ pairs %}
    {% set beaten = 'case when actual then 1 - {0}_others_above / nullif(neg_total, 0)\n                else {0}_others_above / nullif(pos_total, 0) end' %}
    {% set ranking = {'family': 'score', 'direction': 'higher', 'range': [0, 1], 'hits': [], 'hit_weight': none, 'loss': none,
        'method': 'wilson', 'interval': '{}', 'size': 'least(positives, negatives)', 'needs': 'pairs'} %}
    {% set loss = dict(ranking, direction='lower', method='normal', size=cm_sql.sample_size(['pos', 'neg']), needs='losses') %}
    {% set auc = dict(ranking, rate=placement, unit=cm_sql.auc_unit()) %}
    {% do return({
        'roc_auc': dict(auc, about='Chance that a positive scores above a negative', formula=placement,
            influence={'term': beaten, 'part': 'case when actual then {1} else 0 end'}),
        'average_precision': dict(ranking, about='Mean precision at the score of each positive', needs='precisions', size='positives',
            formula='precision_sum / nullif(pos_seen, 0)', rate='precision_sum / nullif(pos_seen, 0)', unit='1 / nullif(positives, 0)',
            influence={'term': 'case when actual then {0}_precision + {0}_pull_up else -{0}_pull_down end',
                'part': 'case when actual then {0}_precision else 0 end'}),
        'log_loss': dict(loss, about='Mean negative log of the probability given to the true class', range=[0, none],
            loss=[cm_sql.surprise('{1}'), cm_sql.surprise('1 - {1}')], constant='-{0} * ln({0}) - {1} * ln({1})'),
        'brier': dict(loss, about='Mean squared error of the probability',
            loss=['power(1 - {1}, 2)', 'case when {1} > 1e-50 then {0} * {0} else 0 end'], constant='{0} * {1}'),
        'ks': dict(ranking, about='Largest gap between recall and false positive rate', needs='gaps', method='normal',
            formula='widest_gap / ' ~ pairs, rate='widest_gap / ' ~ pairs, unit='0.49 / nullif(positives, 0) + 0.49 / nullif(negatives, 0)',
            influence={'term': 'case when {0}_score < {0}_cut then 0 when actual then {0}_side else -{0}_side end', 'part': '{1}'}),
        'gini': dict(auc, about='Twice the ROC AUC, less 1', range=[-1, 1], interval='2 * {} - 1',
            formula='(pos * neg - 2 * ' ~ wrong ~ ') / ' ~ pairs,
            influence={'term': '2 * ' ~ beaten ~ ' - 1', 'part': 'case when actual then {1} else 0 end'}),
    }) %}
{% endmacro %}


{# Clipped at the machine epsilon, as in scikit-learn, so that one confident miss is not infinite. #}
{% macro surprise(probability) -%}
    -ln(greatest({{ probability }}, 2.220446049250313e-16))
{%- endmacro %}


{# For a select list over cm_curve: the sums that the metrics `needs`. Those of the negatives' placements telescope,
   so they need only runs with a positive. #}
{% macro curve_sums(needs, with_variance) -%}
    sum(pos) as pos_seen
    {%- if 'pairs' in needs %},
        sum(pos * (neg_above + neg / 2)) as wrong_pairs
    {%- endif %}
    {%- if 'pairs' in needs and with_variance %},
        sum(pos_sq * (neg_above + neg / 2)) as pos_moment_1,
        sum(pos_sq * (neg_above + neg / 2) * (neg_above + neg / 2)) as pos_moment_2,
        sum(pos * (neg_sq_above + neg_sq / 2)) as neg_moment_1,
        sum(pos * ((2 * pos_above + pos) * neg_sq_above + (pos_above + 0.75 * pos) * neg_sq)) as neg_moment_2
    {%- endif %}
    {%- if 'precisions' in needs %},
        sum(pos * ((pos_above + pos) / nullif(pos_above + pos + neg_above + neg, 0))) as precision_sum
    {%- endif %}
    {%- if 'gaps' in needs %},
        max(greatest((pos_above + pos) * neg_total - (neg_above + neg) * pos_total,
            neg_above * pos_total - pos_above * neg_total, 0)) as widest_gap
    {%- endif %}
{%- endmacro %}


{# DeLong's variance, with each row's influence times its weight. `miss` is 1 less the AUC. #}
{% macro delong_variance(miss) -%}
    case when positives > 1.000001 and negatives > 1.000001 then
            abs(pos_moment_2 / (neg * neg) - 2 * {{ miss }} * pos_moment_1 / neg + {{ miss }} * {{ miss }} * pos_sq)
                / (pos * pos) * positives / (positives - 1)
            + abs({{ miss }} * {{ miss }} * neg_sq + 2 * (1 - {{ miss }}) * neg_moment_1 / pos - neg_moment_2 / (pos * pos))
                / (neg * neg) * negatives / (negatives - 1) end
{%- endmacro %}


{# DeLong's unit, shrunk towards Newcombe's where there are few pairs in the wrong order. #}
{% macro auc_unit(auc='auc', variance='auc_variance') -%}
    {%- set newcombe = '(1 + ((positives + negatives) / 2 - 1)\n                * ((1 - A) / (2 - A) + A / (1 + A)))'.replace('A', auc) -%}
    {{ cm_sql.blend(auc, variance, newcombe ~ '\n                / nullif(positives * negatives, 0)', 'least(positives, negatives)') }}
{%- endmacro %}


{# The mean of a value of each row, and that mean's variance, from its sums by weight and by squared weight. #}
{% macro mean_of(name) %}{{ name }}_sum / nullif(pos + neg, 0){% endmacro %}

{% macro mean_variance(name) -%}
    case when {{ cm_sql.sample_size(['pos', 'neg']) }} > 1.000001
            then abs({{ name }}_moment_2 - 2 * {{ name }}_moment_1 * {{ cm_sql.mean_of(name) }}
            + (pos_sq + neg_sq) * power({{ cm_sql.mean_of(name) }}, 2))
            / (power(pos + neg, 2) - pos_sq - neg_sq) end
{%- endmacro %}


{# Every metric of a score for each class. `weight` is a class's in an average of the AUC. #}
{% macro class_score_metric_table() %}
    {% set base = {'family': 'class_score', 'hits': [], 'range': [0, 1], 'method': 'wilson', 'interval': '{}', 'weight': none} %}
    {% do return({
        'roc_auc_macro': dict(base, about="Mean of each class's ROC AUC against the rest", weight='1'),
        'roc_auc_weighted': dict(base, about='The same, weighted by support', weight='positive_weight'),
        'log_loss': dict(base, about=cm_sql.score_metric_table().log_loss.about, range=[0, none], method='normal'),
        'top_k_accuracy': dict(base, about='Share of rows whose class is among the k likeliest'),
    }) %}
{% endmacro %}
