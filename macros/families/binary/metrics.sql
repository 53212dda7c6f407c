{# Every binary metric. An entry here is all that a new one needs.

   hits, cases  the metric is the share that the `hits` cells have of the `cases` cells...
   formula      ...unless it has a formula. One division keeps equal values exactly equal.
   hit_weight   how many times a hit counts, above and below the line, in a metric that is such a share
   direction    which way is better: 'higher', 'lower' or none
   range        its least and greatest value; none where it has no end
   interval     how a Wilson bound on hits / cases maps to the metric; none if the cells are nudged instead #}
{% macro metric_table() %}
    {% set all = ['tp', 'fp', 'tn', 'fn'] %}
    {% set positives, negatives = '({tp} + {fn})', '({tn} + {fp})' %}
    {% set flagged, cleared = '({tp} + {fp})', '({tn} + {fn})' %}
    {% set determinant, next_line = '({tp} * {tn} - {fp} * {fn})', '\n                ' %}
    {% do return({
        'accuracy': cm_sql.share(['tp', 'tn'], all, 'higher', 'Share of rows predicted correctly'),
        'error_rate': cm_sql.share(['fp', 'fn'], all, 'lower', 'Share of rows predicted wrongly'),
        'precision': cm_sql.share(['tp'], ['tp', 'fp'], 'higher', 'Share of predicted positives that are positive'),
        'recall': cm_sql.share(['tp'], ['tp', 'fn'], 'higher', 'Share of actual positives that were found'),
        'f1': dict(
            cm_sql.share(['tp'], ['tp', 'fp', 'fn'], 'higher', 'Harmonic mean of precision and recall'),
            formula='2 * {tp} / nullif(2 * {tp} + {fp} + {fn}, 0)', hit_weight=2, interval='2 - 2 / (1 + {})'),
        'specificity': cm_sql.share(['tn'], ['tn', 'fp'], 'higher', 'Share of actual negatives that were cleared'),
        'npv': cm_sql.share(['tn'], ['tn', 'fn'], 'higher', 'Share of predicted negatives that are negative'),
        'fpr': cm_sql.share(['fp'], ['tn', 'fp'], 'lower', 'Share of actual negatives that were flagged'),
        'fnr': cm_sql.share(['fn'], ['tp', 'fn'], 'lower', 'Share of actual positives that were missed'),
        'fdr': cm_sql.share(['fp'], ['tp', 'fp'], 'lower', 'Share of predicted positives that are negative'),
        'false_omission_rate': cm_sql.share(['fn'], ['tn', 'fn'], 'lower', 'Share of predicted negatives that are positive'),
        'prevalence': cm_sql.share(['tp', 'fn'], all, none, 'Share of rows that are positive'),
        'selection_rate': cm_sql.share(['tp', 'fp'], all, none, 'Share of rows predicted positive'),
        'balanced_accuracy': cm_sql.ratio(
            '({tp} * ' ~ negatives ~ ' + {tn} * ' ~ positives ~ ')', '2 * ' ~ positives ~ ' * ' ~ negatives,
            [0, 1], 'higher', 'Mean of recall and specificity'),
        'mcc': cm_sql.ratio(
            determinant, 'sqrt((' ~ flagged ~ ' * ' ~ cleared ~ ')' ~ next_line ~ '* (' ~ positives ~ ' * ' ~ negatives ~ '))',
            [-1, 1], 'higher', 'Matthews correlation between label and prediction'),
        'kappa': cm_sql.ratio(
            '2 * ' ~ determinant, flagged ~ ' * ' ~ negatives ~ next_line ~ '+ ' ~ positives ~ ' * ' ~ cleared,
            [-1, 1], 'higher', 'Agreement beyond chance (Cohen)'),
        'jaccard': cm_sql.share(['tp'], ['tp', 'fp', 'fn'], 'higher', 'Overlap of predicted and actual positives'),
        'youden_j': cm_sql.ratio(determinant, positives ~ ' * ' ~ negatives, [-1, 1], 'higher', 'Recall plus specificity, less 1'),
        'lift': cm_sql.ratio(
            '{tp} * (' ~ positives ~ ' + ' ~ negatives ~ ')', flagged ~ ' * ' ~ positives, [0, none], 'higher', 'Precision over prevalence'),
        'lr_positive': cm_sql.ratio('{tp} * ' ~ negatives, '{fp} * ' ~ positives, [0, none], 'higher', 'Recall over false positive rate'),
        'lr_negative': cm_sql.ratio('{fn} * ' ~ negatives, '{tn} * ' ~ positives, [0, none], 'lower', 'False negative rate over specificity'),
        'fbeta': cm_sql.ratio(
            '(1 + {beta} * {beta}) * {tp}', '(1 + {beta} * {beta}) * {tp}' ~ next_line ~ '+ {beta} * {beta} * {fn} + {fp}',
            [0, 1], 'higher', 'F-score in which recall counts beta times as much as precision'),
    }) %}
{% endmacro %}


{% macro share(hits, cases, direction, about) %}
    {% do return({
        'formula': '({' ~ hits | join('} + {') ~ '}) / nullif({' ~ cases | join('} + {') ~ '}, 0)',
        'hits': hits, 'cases': cases, 'hit_weight': 1, 'interval': '{}', 'method': 'wilson',
        'range': [0, 1], 'direction': direction, 'about': about, 'family': 'binary',
    }) %}
{% endmacro %}


{# One that has no upper end is nudged as top / (top + bottom), which runs from 0 to 1. #}
{% macro ratio(top, bottom, range, direction, about) %}
    {% set over = '\n                / nullif(' %}
    {% do return({
        'formula': top ~ over ~ bottom ~ ', 0)',
        'nudged': top ~ over ~ (top ~ '\n                + ' if range[1] is none else '') ~ bottom ~ ', 0)',
        'hits': [], 'cases': cm_sql.cells(), 'hit_weight': none, 'interval': none, 'method': 'nudge',
        'range': range, 'direction': direction, 'about': about, 'family': 'binary',
    }) %}
{% endmacro %}


{# A metric's SQL, from the cells named `prefix`tp and so on, or from what `instead` gives for some of them. #}
{% macro formula(metric, prefix='', instead={}, form='formula') -%}
    {%- set cells = {} %}
    {%- for cell in cm_sql.cells() + metric.cases %}{% do cells.update({cell: instead[cell] if cell in instead else prefix ~ cell}) %}{% endfor -%}
    {{ metric[form].format(beta=metric.get('beta'), **cells) }}
{%- endmacro %}
