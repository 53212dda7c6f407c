{# Which family of metrics a call is about: binary, score or class. #}

{% macro family_table(family) %}
    {% do return(cm_sql.binary_metric_table() if family == 'binary'
        else cm_sql.score_metric_table() if family == 'score'
        else cm_sql.class_metric_table()) %}
{% endmacro %}


{# Every metric. Where two families share a name, it means the binary metric. #}
{% macro every_metric(call) %}
    {% set table = cm_sql.available_metrics(call) %}
    {% for family in ['score', 'class'] %}
        {% for name, metric in cm_sql.family_table(family).items() %}{% do table.setdefault(name, metric) %}{% endfor %}
    {% endfor %}
    {% do return(table) %}
{% endmacro %}


{# Whether any of `arguments` gives one of `names`. #}
{% macro names_any(arguments, names) %}
    {% for argument in arguments if argument %}
        {% if argument.names | select('in', names) | list %}{% do return(true) %}{% endif %}
    {% endfor %}
    {% do return(false) %}
{% endmacro %}


{% macro names_outside(table, other) %}{% do return(table | reject('in', other | list) | list) %}{% endmacro %}


{% macro is_many_classes(call, arguments) %}
    {% set only_for_many = cm_sql.names_outside(cm_sql.class_metric_table(), cm_sql.binary_metric_table()) %}
    {% do return(call.classes or cm_sql.names_any(arguments, only_for_many)) %}
{% endmacro %}


{# The metrics of a function that takes one family at a time. `binary` is its table of binary metrics, and `defaults`
   has a list for that family and one for many classes. #}
{% macro family_metrics(call, binary, defaults) %}
    {% set named, all = [call.metrics, call.include], cm_sql.every_metric(call) %}
    {% set scores, classes = cm_sql.score_metric_table(), cm_sql.class_metric_table() %}
    {% set is_score, is_class = cm_sql.names_any(named, scores | list), cm_sql.is_many_classes(call, named) %}
    {% for argument in named %}{% do cm_sql.check_names(argument, all) %}{% endfor %}
    {% if is_score
        and (not call.metrics or call.classes or cm_sql.names_any(named, cm_sql.names_outside(all, scores))) %}
        {% do cm_sql.refuse('metrics of a score, such as roc_auc, cannot be mixed with others here. '
            ~ 'Give them alone, as metrics.') %}
    {% elif is_class and cm_sql.names_any(named, cm_sql.names_outside(binary, classes)) %}
        {% do cm_sql.refuse('metrics for two classes cannot be mixed with many classes here. '
            ~ 'Name an average, such as recall_macro.') %}
    {% endif %}
    {% do return(cm_sql.chosen_metrics(call, scores, []) if is_score
        else cm_sql.chosen_metrics(call, classes, defaults.classes) if is_class
        else cm_sql.chosen_metrics(call, binary, defaults.binary)) %}
{% endmacro %}


{% macro check_names(argument, table) %}{% do cm_sql.pick(argument, table) %}{% endmacro %}


{% macro of_family(metrics, family) %}{% do return(metrics | selectattr('family', 'eq', family) | list) %}{% endmacro %}


{% macro usual_metrics() %}
    {% do return({
        'binary': ['accuracy', 'precision', 'recall', 'f1'],
        'classes': ['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'],
    }) %}
{% endmacro %}


{% macro sign_of_better(metric) %}{% do return({'higher': 1, 'lower': -1}.get(metric.direction, 0)) %}{% endmacro %}
