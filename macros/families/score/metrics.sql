{# Every metric of a score. An entry here is all that a new one needs.

   A loss says what one row loses, `if_positive` and `if_negative`, where {probability} is its score. It also has the
   loss of the best `constant` score, where {0} of the rows are positive and {1} negative.

   A ranking metric is written in terms of a row's place: the weight of the positives and of the negatives that score
   above it ({pos_above}, {neg_above}) and the same as it does ({pos_tied}, {neg_tied}). If it `needs_totals`, it may
   also use pos_total and neg_total.

     credit     what each positive adds to {sum}. With the `aggregate` max, {sum} is the greatest credit instead
     formula    its value, from {sum} and the segment's weight of positives and negatives, pos and neg
     cases      SQL for how many cases it rests on
     influence  how each row moves it; influence.sql says how that is written #}
{% macro score_metric_table() %}
    {% do return({
        'roc_auc': cm_sql.roc_auc_metric(),
        'average_precision': cm_sql.average_precision_metric(),
        'log_loss': cm_sql.loss_metric('Mean negative log of the probability given to the true class', {
            'if_positive': cm_sql.surprisal('{probability}'),
            'if_negative': cm_sql.surprisal('1 - {probability}'),
            'constant': '-{0} * ln({0}) - {1} * ln({1})',
            'worst': 'ln(2 + {0})', 'scale': 'odds', 'range': [0, none],
        }),
        'brier': cm_sql.loss_metric('Mean squared error of the probability', {
            'if_positive': 'power(1 - {probability}, 2)',
            'if_negative': 'case when {probability} > 1e-50 then {score} * {score} else 0 end',
            'constant': '{0} * {1}',
            'worst': '1',
        }),
        'ks': cm_sql.ks_metric(),
        'gini': cm_sql.gini_metric(),
        'partial_auc': cm_sql.partial_auc_metric(),
    }) %}
{% endmacro %}


{% macro ranking_metric(about, own) %}
    {% do return(dict({
        'about': about, 'family': 'score', 'direction': 'higher', 'hits': [], 'hit_weight': none,
        'range': [0, 1], 'scale': 'share', 'interval': 'wilson', 'is_loss': false,
        'aggregate': 'sum', 'needs_totals': false, 'counts_pairs': false, 'needs_variance': true,
        'cases': 'least(' ~ cm_sql.kish_size(['pos']) ~ ', ' ~ cm_sql.kish_size(['neg']) ~ ')',
    }, **own)) %}
{% endmacro %}


{% macro loss_metric(about, own) %}
    {% do return(dict(cm_sql.ranking_metric(about, {
        'direction': 'lower', 'interval': 'gamma', 'is_loss': true,
        'formula': '{sum} / nullif(pos + neg, 0)',
        'cases': cm_sql.kish_size(['pos', 'neg']),
        'influence': {'mean_of': 'rows', 'windows': {}},
    }), **own)) %}
{% endmacro %}


{# Clipped at the machine epsilon, as in scikit-learn, so that one confident miss is not infinite. #}
{% macro surprisal(probability) %}-ln(greatest({{ probability }}, 2.220446049250313e-16)){% endmacro %}


{# The AUC `counts_pairs` that are in the wrong order, a tie as half. Rounding must not take them past all pairs. Its
   influence is DeLong's, and Newcombe's formula gives its effective size until there are wrong pairs to measure that
   by. #}
{% macro roc_auc_metric() %}
    {% set positives, negatives = cm_sql.kish_size(['pos']), cm_sql.kish_size(['neg']) %}
    {% set newcombe -%}
        {{ positives }} * {{ negatives }} / nullif(1 + (({{ positives }} + {{ negatives }}) / 2 - 1)
                * ((1 - {rate}) / (2 - {rate}) + {rate} / (1 + {rate})), 0)
    {%- endset %}
    {% set formula -%}
        case when {sum} < pos * neg * (1 - 1e-13) then pos * neg - {sum} else 0 end / nullif(pos * neg, 0)
    {%- endset %}
    {% do return(cm_sql.ranking_metric('Chance that a positive scores above a negative', {
        'credit': '{neg_above} + {neg_tied} / 2',
        'formula': formula,
        'counts_pairs': true,
        'prior_size': newcombe,
        'influence': {
            'if_positive': '-({neg_above} + {neg_tied} / 2)',
            'if_negative': '{pos_above} + {pos_tied} / 2',
            'if_lowest': 'pos',
            'mean_of': 'each_class',
            'factor': '1 / nullif(case when actual then neg else pos end, 0)',
            'windows': {},
        },
    })) %}
{% endmacro %}


{% macro gini_metric() %}
    {% set auc = cm_sql.roc_auc_metric() %}
    {% do return(dict(auc, about='Twice the ROC AUC, less 1', range=[-1, 1], scale='signed',
        formula='2 * ' ~ auc.formula ~ ' - 1', influence=dict(auc.influence, factor='2 * ' ~ auc.influence.factor))) %}
{% endmacro %}


{# The credit is what a positive's precision lacks, so that a perfect ranking has exactly 1. A row also moves the
   precision of each positive at or below its score. The interval is Wilson's on the positives. #}
{% macro average_precision_metric() %}
    {% set flagged = '({pos_above} + {pos_tied} + {neg_above} + {neg_tied})' %}
    {% set precision = '({pos_above} + {pos_tied}) / nullif(' ~ flagged ~ ', 0)' %}
    {% set upward = 'over (partition by id order by {score} asc)' %}
    {% do return(cm_sql.ranking_metric('Mean precision at the score of each positive', {
        'credit': '({neg_above} + {neg_tied}) / nullif(' ~ flagged ~ ', 0)',
        'formula': '1 - {sum} / nullif(pos, 0)',
        'cases': cm_sql.kish_size(['pos']),
        'needs_variance': false,
        'influence': {
            'windows': {
                'lift': 'sum({positives} * ({neg_above} + {neg_tied}) / power(' ~ flagged ~ ', 2)) ' ~ upward,
                'drag': 'sum({positives} * ({pos_above} + {pos_tied}) / power(' ~ flagged ~ ', 2)) ' ~ upward,
            },
            'if_positive': precision ~ ' + {lift}',
            'if_negative': '-{drag}',
            'mean_of': 'positives',
        },
    })) %}
{% endmacro %}


{# The gap is widest just below some positive, with the positives ahead, or just above one, with the negatives ahead.
   `side` is 1 or -1 for those, and `found` is the weight of the positives above that cut. #}
{% macro ks_metric() %}
    {% set ahead = '({pos_above} + {pos_tied}) * neg_total - ({neg_above} + {neg_tied}) * pos_total' %}
    {% set behind = '{neg_above} * pos_total - {pos_above} * neg_total' %}
    {% set gap = 'greatest(' ~ ahead ~ ', ' ~ behind ~ ', 0)' %}
    {% set widest -%}
        over (partition by id order by
                case when {positives} > 0
                    then {{ cm_sql.rounded_for_ties(gap ~ ' / nullif(pos_total * neg_total, 0)') }} end
                desc nulls last, {pos_above} asc)
    {%- endset %}
    {% set is_ahead = ahead ~ ' > ' ~ behind ~ ' + 1e-10 * pos_total * neg_total' %}
    {% set is_above = '{pos_above} + {pos_tied} / 2 < {found} - {side} * 1e-13 * pos_total' %}
    {# The gap, the share of positives below its cut, and its side, as digits of one number. Its greatest value names
       the best cut without a window, which on Spark would hold a whole segment's scores in one task. #}
    {% set share = 'case when ' ~ is_ahead ~ ' then {pos_above} + {pos_tied} else {pos_above} end / pos_total' %}
    {% set cut -%}
        case when {pos_tied} > 0 and neg_total > 0 then
            {{ cm_sql.to_integer(cm_sql.rounded_for_ties(gap ~ ' / (pos_total * neg_total)', 8)) }} * 40000000000
            + 2 * {{ cm_sql.to_integer('floor(abs(1 - ' ~ share ~ ') * 1e10 + 0.5)') }}
            + case when {{ is_ahead }} then 1 else 0 end end
    {%- endset %}
    {% do return(cm_sql.ranking_metric('Largest gap between recall and false positive rate', {
        'credit': gap,
        'aggregate': 'max',
        'formula': '{sum} / nullif(pos * neg, 0)',
        'needs_totals': true,
        'interval': 'newcombe',
        'needs_variance': false,
        'cut': cut,
        'influence': {
            'windows': {
                'side': 'first_value(case when ' ~ is_ahead ~ ' then 1 else -1 end) ' ~ widest,
                'found': 'first_value({pos_above} + case when ' ~ is_ahead ~ ' then {pos_tied} else 0 end) ' ~ widest,
            },
            'if_positive': 'case when ' ~ is_above ~ ' then {side} else 0 end',
            'if_negative': 'case when ' ~ is_above ~ ' then -{side} else 0 end',
            'mean_of': 'each_class',
        },
    })) %}
{% endmacro %}


{# The area under the ROC curve up to the rate {max_fpr}, standardised as McClish's so that chance gives a half.
   `inside` is the share of the negatives at a row's score that come before that rate, and `found` the positives that
   do. #}
{% macro partial_auc_metric() %}
    {% set room = '({max_fpr} * neg_total - {neg_above})' %}
    {% set inside -%}
        case when {{ room }} <= 0 then 0 when {{ room }} >= {neg_tied} then 1 else {{ room }} / {neg_tied} end
    {%- endset %}
    {% set area = inside ~ ' * (' ~ room ~ ' - ' ~ inside ~ ' * {neg_tied} / 2)' %}
    {% set span = '({max_fpr} * (2 - {max_fpr}))' %}
    {% do return(cm_sql.ranking_metric('ROC AUC up to the false positive rate max_fpr, standardised', {
        'credit': area,
        'formula': '1 - greatest({max_fpr} * pos * neg - coalesce({sum}, 0), 0) / nullif(pos * neg, 0) / ' ~ span,
        'needs_totals': true,
        'influence': {
            'windows': {'found': 'sum({positives} * ' ~ inside ~ ') over (partition by id)'},
            'if_positive': area,
            'if_negative': inside ~ ' * ({pos_above} + ' ~ inside ~ ' * {pos_tied} / 2 - {found})',
            'mean_of': 'each_class',
            'factor': '1 / nullif(case when actual then neg else pos end, 0) / ' ~ span,
        },
    })) %}
{% endmacro %}
