{# What every family gives, so that no later step has to ask which it is.

   cm_values has a row for each segment, with its row counts and a column for each metric. With intervals, a metric also
   has what its method needs, which inference/intervals.sql lists. cm_pairs is the same for two models, and
   inference/paired_test.sql says what it has. #}

{# cm_values for `metrics`, which are of any one family. #}
{% macro family_values(call, metrics, with_intervals) -%}
{%- set scores, classes = cm_sql.of_family(metrics, 'score'), cm_sql.of_family(metrics, 'class') %}
{%- if scores %}{{ cm_sql.score_values(call, scores, with_intervals) }}
{%- elif classes %}
{{- cm_sql.cells_for_classes(call, classes, ['predicted'], squares=true) }}
{{- cm_sql.class_values(call, classes, with_intervals) }}
{%- else %}{{ cm_sql.binary_values(call, cm_sql.of_family(metrics, 'binary'), with_intervals) }}
{%- endif %}
{%- endmacro %}


{# cm_pairs for `metrics`, which are of any one family. A gate that looks for a ruined class gives its `ruin_margin`. #}
{% macro family_pairs(call, metrics, ruin_margin=none) -%}
{%- set scores, classes = cm_sql.of_family(metrics, 'score'), cm_sql.of_family(metrics, 'class') %}
{%- if scores %}{{ cm_sql.score_pairs(call, scores) }}
{%- elif classes %}{{ cm_sql.class_pairs(call, classes, ruin_margin) }}
{%- else %}
{{- cm_sql.binary_pairs(call, cm_sql.of_family(metrics, 'binary'), cm_sql.changes_by_label() if ruin_margin else []) }}
{%- endif %}
{%- endmacro %}


{# SQL for the cases that a metric of cm_values rests on. With weights it is their effective number. #}
{% macro cases_of(metric) -%}
    {{ cm_sql.kish_size(metric.cases) if metric.family == 'binary' else metric.cases }}
{%- endmacro %}


{# In a result that has a column for each metric, a share's interval follows the share, and the intervals of the other
   metrics come last. These two macros name the shares, and the ends of those other intervals. #}
{% macro shares_with_ends(call, metrics) %}
    {% do return(cm_sql.names_of(metrics | selectattr('hits') | list) if call.confidence else []) %}
{% endmacro %}


{% macro other_ends(call, metrics) %}
    {% set columns = [] %}
    {% for metric in metrics if call.confidence and not metric.hits %}
        {% do columns.extend([metric.name ~ '_low', metric.name ~ '_high']) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}


{# Each metric's name and, given confidence, those of its interval's ends. #}
{% macro with_ends(call, metrics) %}
    {% set columns = [] %}
    {% for metric in metrics %}
        {% do columns.append(metric.name) %}
        {% do columns.extend([metric.name ~ '_low', metric.name ~ '_high'] if call.confidence else []) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}
