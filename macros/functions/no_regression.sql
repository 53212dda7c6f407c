{% macro no_regression_query(given) -%}
{#- The test over all rows is always made. #}
{%- set call = dict(given, with_overall=given.by) %}
{%- set by_family = cm_sql.regression_metrics(call) %}

{%- call(family, metrics) cm_sql.each_family(by_family) %}
    {%- set families = cm_sql.number_of_families(by_family) %}
    {{- cm_sql.regression_causes(cm_sql.gate_call(call, metrics), family, metrics, families) }}
{%- endcall %}

{%- set measured = '{subject} goes from {before} to {value}, by {difference} ({n} rows{interval}; margin {margin})' %}
{%- set keep = 'Keep the baseline, or give a margin that allows this drop.' %}
{{- cm_sql.gate_on_rows(call, 'cm_families', cm_sql.regression_stops(), {
    'pass': measured, 'fail': measured, 'unclear': measured,
    'ruined': "recall of the class '{class}' goes from {class_before} to {class_after}",
}, {
    'fail': keep, 'ruined': keep,
    'unclear': 'A drop of more than the margin cannot be ruled out: {remedy}.',
}, {
    'subject': 'metric', 'before': cm_sql.number_text('baseline'), 'value': cm_sql.number_text('challenger'),
    'difference': cm_sql.signed_text('difference'), 'interval': cm_sql.interval_words('low', 'high'),
    'margin': cm_sql.number_text('margin'), 'class': cm_sql.shown('ruined_class'),
    'class_before': cm_sql.number_text('recall_before'), 'class_after': cm_sql.number_text('recall_after'),
    'remedy': cm_sql.remedy('rows_needed'),
}, judged="cm_set = 0 and cause in ('pass', 'fail', 'ruined', 'unclear')", among='') }}
{{- cm_sql.result(call, 'cm_gate', cm_sql.compare_columns() + ['margin', 'status', 'blocks', 'advice', 'message'],
    whole=['n', 'n_missing'], after='r.place asc') }}
{%- endmacro %}


{% macro regression_stops() %}'fail', 'ruined', 'unclear'{% endmacro %}


{% macro regression_metrics(call) %}
    {% set is_many = cm_sql.is_many_classes(call, [call.metrics, call.include]) %}
    {% set many = cm_sql.class_metric_table() %}
    {% set defaults = cm_sql.usual_metrics() %}
    {% set table = cm_sql.every_metric(call) %}
    {% set chosen = cm_sql.chosen_metrics(call, table, defaults.classes if is_many else defaults.binary) %}
    {% set found = {'binary': [], 'score': [], 'classes': []} %}
    {% set wants_all = cm_sql.names_any([call.metrics, call.include], ['all']) %}
    {% for metric in chosen %}
        {% if is_many and metric.name in many %}{% do found.classes.append(dict(metric, **many[metric.name])) %}
        {% elif metric.family == 'binary' and not call.classes %}{% do found.binary.append(metric) %}
        {% elif not wants_all %}
            {% if call.classes %}
                {% do cm_sql.refuse(metric.name ~ ' is for two classes, and cannot go with classes. '
                    ~ 'Name an average, such as recall_macro.') %}
            {% endif %}
            {% if metric.family == 'score' %}{% do found.score.append(metric) %}{% endif %}
        {% endif %}
    {% endfor %}
    {% set with_margins = cm_sql.pick(call.margin.each if call.margin else none, table) %}
    {% for metric in with_margins if metric.name not in cm_sql.names_of(chosen) %}
        {% do cm_sql.refuse('margin names ' ~ metric.name ~ ', which is not among the metrics.') %}
    {% endfor %}
    {% do return(found) %}
{% endmacro %}


{# What would settle an unclear result. The number of `rows` is rounded up to two digits. #}
{% macro remedy(rows) -%}
    {%- set step -%}
        power({{ cm_sql.to_double(10) }}, greatest(floor(ln({{ rows }}) / 2.302585092994046e0) - 1, 0))
    {%- endset -%}
    case when {{ rows }} between 1 and 1e15
            then {{ cm_sql.filled('about {0} rows like these would settle it, or a wider margin',
                [cm_sql.count_text('ceil(' ~ rows ~ ' / ' ~ step ~ ') * ' ~ step)]) }}
            else 'it needs more rows and a smaller drop, or a wider margin' end
{%- endmacro %}
