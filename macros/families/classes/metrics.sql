{# Every metric of many classes.

   The formulas read a row for each cell of the confusion matrix under its actual class (is_actual is 1), and another
   under its predicted one (is_predicted is 1). Such a row has the cell's weight w, is_hit, and the segment's `total`.
   Of its class it has the weight of the labels (support), of the predictions (flagged) and of the hits (tp). `once`
   adds up to 1 over the rows of a class that counts.

     sums           what is added up over a segment's rows, by name
     formula        the value, from those
     slope          the row's part in how the value changes with the weight of its cell
     most_n         the greatest effective sample size that its interval may take
     bias           if it `is_biased`, how much too high it is likely to be
     interval_sums  more sums, for those two
     padding        what is added to the variance of a difference, in case the rarest classes agree by luck
     padding_sums   more sums, for that
     power          for a weighted kappa, the power of the distance between two grades that a mistake costs #}
{% macro class_metric_table() %}
    {% set table = {
        'accuracy': cm_sql.class_share('accuracy', 'is_hit', 'higher', 'Share of rows predicted correctly'),
        'error_rate': cm_sql.class_share('error_rate', '(1 - is_hit)', 'lower', 'Share of rows predicted wrongly'),
        'balanced_accuracy': cm_sql.balanced_accuracy_metric(),
        'mcc': cm_sql.mcc_metric(),
        'kappa': cm_sql.kappa_metric('kappa', 'Agreement beyond chance (Cohen)',
            cost='(1 - is_hit)', as_label='(1 - flagged / total)', as_prediction='(1 - support / total)'),
    } %}
    {% for kind in ['precision', 'recall', 'f1'] %}{% do table.update({
        kind ~ '_macro': cm_sql.macro_average(kind),
        kind ~ '_micro': cm_sql.micro_average(kind),
        kind ~ '_weighted': cm_sql.weighted_average(kind),
    }) %}{% endfor %}
    {% for costs, power in {'linear': 1, 'quadratic': 2}.items() %}
        {% set name = 'kappa_' ~ costs %}
        {% set kappa = cm_sql.kappa_metric(name, 'Kappa for grades, with ' ~ costs ~ ' costs',
            cost=name ~ '_cost', as_label=name ~ '_as_label', as_prediction=name ~ '_as_prediction') %}
        {% do table.update({name: dict(kappa, power=power)}) %}
    {% endfor %}
    {% do return(table) %}
{% endmacro %}


{% macro class_metric(about, own) %}
    {% do return(dict({
        'about': about, 'family': 'class', 'direction': 'higher', 'hits': [], 'hit_weight': none, 'power': none,
        'range': [0, 1], 'scale': 'share', 'interval': 'wilson', 'interval_sums': {}, 'padding_sums': {},
        'cases': cm_sql.kish_size(['total']), 'most_n': 'total / row_weight', 'padding': 'power(row_weight / total, 2)',
    }, **own)) %}
{% endmacro %}


{% macro class_share(name, counts, direction, about) %}
    {% do return(cm_sql.class_metric(about, {
        'direction': direction,
        'hits': [counts],
        'sums': {name ~ '_rows': 'w * is_actual * ' ~ counts},
        'formula': name ~ '_rows / total',
        'slope': 'is_actual * (' ~ counts ~ ' - ' ~ name ~ ') / total',
    })) %}
{% endmacro %}


{# A measure of agreement, from -1 to 1. Where one class holds nearly all the labels, it rests on the few other rows. #}
{% macro agreement_metric(name, about, own) %}
    {% set cases = 'greatest(' ~ name ~ '_other_labels / row_weight, 1)' %}
    {% do return(cm_sql.class_metric(about, dict(own, range=[-1, 1], scale='signed',
        interval_sums={name ~ '_other_labels': 'w * is_actual * (1 - support / total)'},
        most_n=cm_sql.blended_size('((1 + ' ~ name ~ ') / 2)', name ~ '_variance / 4', cases, cases)))) %}
{% endmacro %}


{% macro mcc_metric() %}
    {% set formula -%}
        case when least(mcc_label_spread, mcc_prediction_spread) > total * 1e-13
            then mcc_covariance / sqrt(mcc_label_spread * mcc_prediction_spread) end
    {%- endset %}
    {% set slope -%}
        (is_actual * (is_hit + (mcc_hits - flagged) / total) - is_predicted * support / total)
                / nullif(sqrt(abs(mcc_label_spread * mcc_prediction_spread)), 0)
            - mcc * is_actual * (1 - support / total) / nullif(mcc_label_spread, 0)
            - mcc * is_predicted * (1 - flagged / total) / nullif(mcc_prediction_spread, 0)
    {%- endset %}
    {% do return(cm_sql.agreement_metric('mcc', 'Matthews correlation between label and prediction', {
        'sums': {
            'mcc_covariance': 'w * is_actual * (is_hit - flagged / total)',
            'mcc_label_spread': 'w * is_actual * (1 - support / total)',
            'mcc_prediction_spread': 'w * is_predicted * (1 - flagged / total)',
            'mcc_hits': 'w * is_actual * is_hit',
        },
        'formula': formula,
        'slope': slope,
    })) %}
{% endmacro %}


{# Kappa is 1 less the cost of the mistakes over what chance would cost. `cost` is that of a cell. The other two are
   what the row's class would cost by chance, as a label and as a prediction. #}
{% macro kappa_metric(name, about, cost, as_label, as_prediction) %}
    {% set formula -%}
        case when {{ name }}_by_chance > total * 1e-13 then 1 - {{ name }}_observed / {{ name }}_by_chance end
    {%- endset %}
    {% set slope -%}
        ((1 - {{ name }})
            * (is_actual * ({{ as_label }} - {{ name }}_by_chance / total) + is_predicted * {{ as_prediction }})
            - is_actual * {{ cost }}) / nullif({{ name }}_by_chance, 0)
    {%- endset %}
    {% do return(cm_sql.agreement_metric(name, about, {
        'sums': {name ~ '_observed': 'w * is_actual * ' ~ cost, name ~ '_by_chance': 'w * is_actual * ' ~ as_label},
        'formula': formula,
        'slope': slope,
    })) %}
{% endmacro %}
