{# Precision, recall and F1, averaged over the classes. metrics.sql says what an entry and a row have. #}

{# In a class, each of the three is tp over a `size`, to which the row adds `part` of its weight. An undefined one
   counts as 0: never predicting a class must not raise a score. #}
{% macro class_term(kind) %}
    {% set size = {'precision': 'flagged', 'recall': 'support', 'f1': '((support + flagged) / 2)'}[kind] %}
    {% set part = {'precision': 'is_predicted', 'recall': 'is_actual', 'f1': '0.5e0'}[kind] %}
    {% set value = 'coalesce(tp / nullif(' ~ size ~ ', 0), 0)' %}
    {% set slope -%}
        coalesce((is_actual * is_hit - {{ value }} * {{ part }}) / nullif({{ size }}, 0), 0)
    {%- endset %}
    {% do return({'size': size, 'part': part, 'value': value, 'slope': slope}) %}
{% endmacro %}


{# The sum over the classes of `top`, over that of `bottom` or, if it is given, over `divisor`. #}
{% macro class_average(name, about, top, bottom, slope, divisor=none) %}
    {% set over = 'nullif(' ~ (divisor or name ~ '_bottom') ~ ', 0)' %}
    {% do return(cm_sql.class_metric(about, {
        'sums': {name ~ '_top': 'once * ' ~ top, name ~ '_bottom': 'once * ' ~ bottom},
        'formula': 'case when total > 0 then ' ~ name ~ '_top / ' ~ over ~ ' end',
        'slope': 'sign(once) * (' ~ slope ~ ') / ' ~ over,
    })) %}
{% endmacro %}


{% macro micro_average(kind) %}
    {% set name, term = kind ~ '_micro', cm_sql.class_term(kind) %}
    {% do return(cm_sql.class_average(name, 'The micro average of ' ~ kind ~ ' over the classes',
        top='tp', bottom=term.size, slope='is_actual * is_hit - ' ~ name ~ ' * ' ~ term.part)) %}
{% endmacro %}


{% macro weighted_average(kind) %}
    {% set name, term = kind ~ '_weighted', cm_sql.class_term(kind) %}
    {% do return(cm_sql.class_average(name, 'The weighted average of ' ~ kind ~ ' over the classes',
        top='support * ' ~ term.value, bottom='support',
        slope='support * ' ~ term.slope ~ ' + is_actual * (' ~ term.value ~ ' - ' ~ name ~ ')')) %}
{% endmacro %}


{# A plain mean over the classes, each of which `counts` as 1. It is no surer than its rarest classes allow. `classes`
   is SQL for their number, where {0} is the number of those that count. #}
{% macro mean_of_classes(name, about, term, counts, classes) %}
    {% set divisor = classes.format(name ~ '_bottom') %}
    {% set entry = cm_sql.class_average(name, about, term.value, counts, term.slope, divisor) %}
    {% set number, counted = classes.format(name ~ '_counted'), {name ~ '_counted': 'once * ' ~ counts} %}
    {% do return(dict(entry,
        interval_sums=dict(counted, **{name ~ '_rarity': 'once / nullif(' ~ term.size ~ ', 0)'}),
        most_n='coalesce(power(' ~ number ~ ', 2) / nullif(' ~ name ~ '_rarity, 0) / row_weight, 1)',
        padding_sums=dict(counted, **{name ~ '_rarity_sq': 'once / nullif(support * support, 0)'}),
        padding='coalesce(' ~ name ~ '_rarity_sq, 0) * power(row_weight / nullif(2 * ' ~ number ~ ', 0), 2)',
    )) %}
{% endmacro %}


{% macro balanced_accuracy_metric() %}
    {% do return(cm_sql.mean_of_classes('balanced_accuracy', 'Mean recall of the classes that occur as labels',
        cm_sql.class_term('recall'), counts='sign(support)', classes='{0}')) %}
{% endmacro %}


{# The mean over the classes that are listed or, with no list, that occur.

   Classes with few rows bias it. The jackknife measures that, by leaving out each row in turn. Without a list, each
   class that has just one row also hints at another that the sample missed. #}
{% macro macro_average(kind) %}
    {% set name, term = kind ~ '_macro', cm_sql.class_term(kind) %}
    {% set classes = 'coalesce(listed_classes, ' ~ name ~ '_counted)' %}
    {% set entry = cm_sql.mean_of_classes(name, 'The macro average of ' ~ kind ~ ' over the classes', term,
        counts='sign(support + flagged)', classes='coalesce(listed_classes, {0})') %}
    {% set size_left -%}
        ({{ term.size }} - cell_row_weight * case when is_hit = 1 then 1 else {{ term.part }} end)
    {%- endset %}
    {% set jackknife -%}
        sign(once) * (1 - is_predicted * is_hit) * w / cell_row_weight * (
                case when {{ size_left }} > 1e-9 * {{ term.size }}
                    then (tp - is_hit * cell_row_weight) / {{ size_left }} else 0 end - {{ term.value }})
    {%- endset %}
    {% set singletons -%}
        case when listed_classes is null and support + flagged - tp < 1.000001 * cell_row_weight then once else 0 end
    {%- endset %}
    {% set bias -%}
        coalesce({{ name }} - ({{ name }} * {{ classes }} - {{ name }}_jackknife)
            / nullif({{ classes }} + {{ name }}_singletons, 0), 0)
    {%- endset %}
    {% set sums = {name ~ '_jackknife': jackknife, name ~ '_singletons': singletons} %}
    {% do return(dict(entry, is_biased=true, bias=bias, interval_sums=dict(entry.interval_sums, **sums))) %}
{% endmacro %}
