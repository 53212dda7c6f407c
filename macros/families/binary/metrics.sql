{# Every binary metric. An entry here is all that a new one needs.

   formula      its SQL, with each cell or margin in braces. One division keeps equal values exactly equal
   cells        the cells that the formula reads
   hits, cases  for a share, the `hits` cells are a share of the `cases` cells. Any other metric has no hits
   hit_weight   how many times a hit counts, above and below the line, in a share
   direction    which way is better: 'higher', 'lower' or none
   range        its least and greatest value; none where it has no end
   interval     the method of its interval, and the `scale` that this works on; inference/intervals.sql has both #}
{% macro binary_metric_table() %}
    {% set all = cm_sql.cell_names() %}
    {% set positives, negatives, flagged, cleared = ['tp', 'fn'], ['tn', 'fp'], ['tp', 'fp'], ['tn', 'fn'] %}
    {% set found_or_flagged = ['tp', 'fp', 'fn'] %}
    {% do return({
        'accuracy': cm_sql.share_metric(['tp', 'tn'], all, 'higher', 'Share of rows predicted correctly'),
        'error_rate': cm_sql.share_metric(['fp', 'fn'], all, 'lower', 'Share of rows predicted wrongly'),
        'precision': cm_sql.share_metric(['tp'], flagged, 'higher', 'Share of predicted positives that are positive'),
        'recall': cm_sql.share_metric(['tp'], positives, 'higher', 'Share of actual positives that were found'),
        'f1': dict(
            cm_sql.share_metric(['tp'], found_or_flagged, 'higher', 'Harmonic mean of precision and recall'),
            formula='2 * {tp} / nullif(2 * {tp} + {fp} + {fn}, 0)', hit_weight=2, scale='jaccard'),
        'specificity': cm_sql.share_metric(['tn'], negatives, 'higher', 'Share of actual negatives that were cleared'),
        'npv': cm_sql.share_metric(['tn'], cleared, 'higher', 'Share of predicted negatives that are negative'),
        'fpr': cm_sql.share_metric(['fp'], negatives, 'lower', 'Share of actual negatives that were flagged'),
        'fnr': cm_sql.share_metric(['fn'], positives, 'lower', 'Share of actual positives that were missed'),
        'fdr': cm_sql.share_metric(['fp'], flagged, 'lower', 'Share of predicted positives that are negative'),
        'false_omission_rate': cm_sql.share_metric(
            ['fn'], cleared, 'lower', 'Share of predicted negatives that are positive'),
        'prevalence': cm_sql.share_metric(positives, all, none, 'Share of rows that are positive'),
        'selection_rate': cm_sql.share_metric(flagged, all, none, 'Share of rows predicted positive'),
        'balanced_accuracy': cm_sql.ratio_metric(
            '{tp} * {negatives} + {tn} * {positives}', '2 * {positives} * {negatives}',
            'share', 'higher', 'Mean of recall and specificity'),
        'mcc': cm_sql.ratio_metric(
            '{tp} * {tn} - {fp} * {fn}', 'sqrt(({flagged} * {cleared}) * ({positives} * {negatives}))',
            'signed', 'higher', 'Matthews correlation between label and prediction'),
        'kappa': cm_sql.ratio_metric(
            '2 * ({tp} * {tn} - {fp} * {fn})', '{flagged} * {negatives} + {positives} * {cleared}',
            'signed', 'higher', 'Agreement beyond chance (Cohen)'),
        'jaccard': cm_sql.share_metric(['tp'], found_or_flagged, 'higher', 'Overlap of predicted and actual positives'),
        'youden_j': cm_sql.ratio_metric(
            '{tp} * {tn} - {fp} * {fn}', '{positives} * {negatives}',
            'signed', 'higher', 'Recall plus specificity, less 1'),
        'lift': cm_sql.ratio_metric(
            '{tp} * ({positives} + {negatives})', '{flagged} * {positives}',
            'odds', 'higher', 'Precision over prevalence'),
        'lr_positive': cm_sql.ratio_metric(
            '{tp} * {negatives}', '{fp} * {positives}', 'odds', 'higher', 'Recall over false positive rate'),
        'lr_negative': cm_sql.ratio_metric(
            '{fn} * {negatives}', '{tn} * {positives}', 'odds', 'lower', 'False negative rate over specificity'),
        'fbeta': dict(cm_sql.ratio_metric(
            '(1 + {beta} * {beta}) * {tp}', '(1 + {beta} * {beta}) * {tp} + {beta} * {beta} * {fn} + {fp}',
            'share', 'higher', 'F-score in which recall counts beta times as much as precision',
        ), cells=found_or_flagged),
    }) %}
{% endmacro %}


{% macro share_metric(hits, cases, direction, about) %}
    {% do return({
        'formula': '({' ~ hits | join('} + {') ~ '}) / nullif({' ~ cases | join('} + {') ~ '}, 0)',
        'cells': cases, 'hits': hits, 'misses': cases | reject('in', hits) | list, 'cases': cases, 'hit_weight': 1,
        'interval': 'wilson', 'scale': 'share', 'range': [0, 1],
        'direction': direction, 'about': about, 'family': 'binary',
    }) %}
{% endmacro %}


{# A ratio that has no upper end is `nudged` on its scale from 0 to 1, where an empty cell cannot make it infinite. #}
{% macro ratio_metric(top, bottom, scale, direction, about) %}
    {% set formula = '(' ~ top ~ ') / nullif(' ~ bottom ~ ', 0)' %}
    {% do return({
        'formula': formula,
        'nudged': '(' ~ top ~ ') / nullif(' ~ top ~ ' + ' ~ bottom ~ ', 0)' if scale == 'odds' else formula,
        'cells': cm_sql.cell_names(), 'hits': [], 'cases': cm_sql.cell_names(), 'hit_weight': none,
        'interval': 'nudged', 'scale': scale, 'range': cm_sql.scale_table()[scale].range,
        'direction': direction, 'about': about, 'family': 'binary',
    }) %}
{% endmacro %}


{# A metric's SQL, from the cells named `prefix`tp and so on, or from what `instead` gives for some of them. #}
{% macro cell_formula(metric, prefix='', instead={}, form='formula') -%}
    {%- set sql = {} %}
    {%- for cell in cm_sql.cell_names() + metric.cases %}
        {%- do sql.update({cell: instead[cell] if cell in instead else prefix ~ cell}) %}
    {%- endfor %}
    {%- set margins = {
        'positives': '(' ~ sql.tp ~ ' + ' ~ sql.fn ~ ')',
        'negatives': '(' ~ sql.tn ~ ' + ' ~ sql.fp ~ ')',
        'flagged': '(' ~ sql.tp ~ ' + ' ~ sql.fp ~ ')',
        'cleared': '(' ~ sql.tn ~ ' + ' ~ sql.fn ~ ')',
    } -%}
    {{ metric[form].format(beta=metric.get('beta'), **dict(margins, **sql)) }}
{%- endmacro %}
