{# Which metrics a call asks for. #}

{# The metric table, with `beta` filled in. `shares_only` and `directions` narrow it. #}
{% macro available_metrics(call, shares_only=false, directions=['higher', 'lower', none]) %}
    {% set table = {} %}
    {% for name, metric in cm_sql.binary_metric_table().items()
        if (metric.hits or not shares_only) and metric.direction in directions %}
        {% do table.update({name: dict(metric, beta=call.beta or '1')}) %}
    {% endfor %}
    {% do return(table) %}
{% endmacro %}


{# The metrics in `defaults` and those that `include` adds. If `metrics` is given, it takes the place of both. #}
{% macro chosen_metrics(call, table, defaults) %}
    {% if call.metrics and call.include %}
        {% do cm_sql.refuse('metrics is the whole list: leave include out.') %}
    {% endif %}
    {% do return(cm_sql.pick(call.metrics or call.include, table, defaults, has_defaults=not call.metrics)) %}
{% endmacro %}


{# at_least and at_most, as metrics with a `bound` and `is_floor`. #}
{% macro chosen_limits(call, table) %}
    {% do return(cm_sql.pick(call.at_least, table, more={'is_floor': true})
        + cm_sql.pick(call.at_most, table, first_place=1000, more={'is_floor': false})) %}
{% endmacro %}


{# The entries of `table` that are among `metrics`, each once. #}
{% macro entries_among(table, metrics) %}
    {% set names, found = cm_sql.names_of(metrics), [] %}
    {% for name, metric in table.items() if name in names %}{% do found.append(dict(metric, name=name)) %}{% endfor %}
    {% do return(found) %}
{% endmacro %}


{% macro names_of(metrics) %}{% do return(metrics | map(attribute='name') | list) %}{% endmacro %}
