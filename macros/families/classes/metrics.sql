{# Every metric of many classes. Each cell of the tally stands once under its actual class and once under its predicted
   one; @ is the model. Such a row has `w`, `is_actual`, @_is_predicted and @_hit as 1 or 0, and of its class the weight
   of its labels (support), of its predictions (@_size) and of its hits (@_tp). `once` adds up to 1 over a listed class.

   sums     what is added up over a segment's rows, by name; the segment's weight is `total`
   formula  the value, from those
   slope    the row's part in how the value changes with the weight of its cell
   power    for a weighted kappa, the power of the distance between two grades that a mistake costs
   unit     the least that one over its effective cases can be, for rows that each weigh 1 #}
{% macro class_metric_table() %}
    {% set base = {'family': 'class', 'direction': 'higher', 'range': [0, 1], 'method': 'wilson', 'interval': '{}', 'hits': [],
        'hit_weight': none, 'size': 'coalesce(total * total / nullif(total_sq, 0), 0)', 'unit': '1 / total', 'padding': '1 / (total * total)', 'power': none} %}
    {% set right = {'right': 'w * is_actual * @_hit'} %}
    {% set signed = dict(base, range=[-1, 1], interval='2 * {} - 1') %}
    {% set table = {
        'accuracy': dict(base, about='Share of rows predicted correctly', hits=['right'], sums=right,
            formula='@_right / total', slope='is_actual * (@_hit - @_accuracy) / total'),
        'error_rate': dict(base, about='Share of rows predicted wrongly', direction='lower', hits=['wrong'],
            sums={'wrong': 'w * is_actual * (1 - @_hit)'}, formula='@_wrong / total', slope='is_actual * (1 - @_hit - @_error_rate) / total'),
        'balanced_accuracy': dict(cm_sql.class_average(base, 'recall', 'macro', 'balanced_accuracy', 'sign(support)'),
            about='Mean recall of the classes that occur as labels'),
        'mcc': dict(signed, about='Matthews correlation between label and prediction', sums={
                'gain': 'w * is_actual * (@_hit - @_size / total)',
                'label_spread': 'w * is_actual * (1 - support / total)', 'spread': 'w * @_is_predicted * (1 - @_size / total)', 'agreed': right.right},
            formula='case when least(@_label_spread, @_spread) > total * 1e-13
            then @_gain / sqrt(@_label_spread * @_spread) end',
            slope='(is_actual * (@_hit + (@_agreed - @_size) / total) - @_is_predicted * support / total)
            / nullif(sqrt(abs(@_label_spread * @_spread)), 0)
            - @_mcc * (is_actual * (1 - support / total) / nullif(@_label_spread, 0)
                + @_is_predicted * (1 - @_size / total) / nullif(@_spread, 0))'),
        'kappa': cm_sql.kappa(signed, 'kappa', 'Agreement beyond chance (Cohen)', '(1 - @_hit)', '(1 - @_size / total)', '(1 - support / total)'),
    } %}
    {% for name in ['precision', 'recall', 'f1'] %}{% for average in ['macro', 'micro', 'weighted'] %}
        {% do table.update({name ~ '_' ~ average: cm_sql.class_average(base, name, average, name ~ '_' ~ average)}) %}
    {% endfor %}{% endfor %}
    {% for name, power in {'kappa_linear': 1, 'kappa_quadratic': 2}.items() %}
        {% do table.update({name: dict(cm_sql.kappa(signed, name, 'Kappa for grades, with ' ~ name[6:] ~ ' costs',
            '@_' ~ name ~ '_cost', '@_' ~ name ~ '_as_label', name ~ '_as_prediction'), power=power)}) %}
    {% endfor %}
    {% do return(table) %}
{% endmacro %}


{# `cost` is that of a cell; the other two are a class's mean cost by chance, as a label and as a prediction. #}
{% macro kappa(base, name, about, cost, as_label, as_prediction) %}
    {% set seen, chance = '@_' ~ name ~ '_seen', '@_' ~ name ~ '_chance' %}
    {% do return(dict(base, about=about,
        sums={name ~ '_seen': 'w * is_actual * ' ~ cost, name ~ '_chance': 'w * is_actual * ' ~ as_label},
        formula='case when ' ~ chance ~ ' > total * 1e-13\n            then 1 - ' ~ seen ~ ' / ' ~ chance ~ ' end',
        slope='((1 - @_' ~ name ~ ') * (is_actual * (' ~ as_label ~ ' - ' ~ chance ~ ' / total)\n            + @_is_predicted * '
            ~ as_prediction ~ ')\n            - is_actual * ' ~ cost ~ ') / nullif(' ~ chance ~ ', 0)')) %}
{% endmacro %}


{# An undefined term counts as 0: never predicting a class must not raise a score. `counts` is 1 for a class that a macro
   average runs over; by default those that are listed or, with no list, that occur. #}
{% macro class_average(base, kind, average, name, counts=none) %}
    {% set size = {'precision': '@_size', 'recall': 'support', 'f1': '(support + @_size) / 2'}[kind] %}
    {% set part = {'precision': '@_is_predicted', 'recall': 'is_actual', 'f1': '(is_actual + @_is_predicted) / 2e0'}[kind] %}
    {% set inverse = 'coalesce(1 / nullif(' ~ size ~ ', 0), 0)' %}
    {% set term = 'coalesce(@_tp / nullif(' ~ size ~ ', 0), 0)' %}
    {% set own = '(is_actual * @_hit - ' ~ term ~ '\n                * ' ~ part ~ ') * ' ~ inverse %}
    {% set top, bottom = '@_' ~ name ~ '_top', '@_' ~ name ~ '_bottom' %}
    {% set forms = {
        'macro': [term, counts or 'sign(support + @_size)', own],
        'micro': ['@_tp', size, 'is_actual * @_hit - @_' ~ name ~ ' * ' ~ part],
        'weighted': ['support * ' ~ term, 'support', 'support * ' ~ own ~ '\n                + is_actual * (' ~ term ~ ' - @_' ~ name ~ ')'],
    }[average] %}
    {% set over = 'nullif(' ~ ('coalesce(listed_classes, ' ~ bottom ~ ')' if average == 'macro' and not counts else bottom) ~ ', 0)' %}
    {% set entry = dict(base, about='The ' ~ average ~ ' average of ' ~ kind ~ ' over the classes',
        sums={name ~ '_top': 'once * ' ~ forms[0], name ~ '_bottom': 'once * ' ~ forms[1]},
        formula='case when total > 0 then ' ~ top ~ '\n            / ' ~ over ~ ' end',
        slope='sign(once) * (' ~ forms[2] ~ ')\n                / ' ~ over) %}
    {% if average == 'macro' %}
        {% do entry.update({
            'sums': dict(entry.sums, **{name ~ '_inverse': 'once * ' ~ inverse, name ~ '_inverse_sq': 'once * coalesce(1 / nullif(support * support, 0), 0)'}),
            'unit': '@_' ~ name ~ '_inverse\n            / power(' ~ over ~ ', 2)',
            'padding': '@_' ~ name ~ '_inverse_sq\n            / (4 * power(' ~ over ~ ', 2))',
        }) %}
    {% endif %}
    {% do return(entry) %}
{% endmacro %}
