{# cm_families: the rows of a gate on a mix of metrics. Each family that has metrics in `by_family` gets a query of its
   own. The call block writes that query's steps from the family's name and metrics, and they end in cm_causes. #}
{% macro each_family(by_family, is_first=true) -%}
{%- set earlier = [] %}
{{- 'with' if is_first else ',' }}

-- The rows of each family of metrics.
cm_families as (
{%- for family, metrics in by_family.items() if metrics %}
    {%- if earlier %}
union all
    {%- endif %}
select * from ({{ caller(family, metrics) }}
select * from cm_causes
) as cm_{{ family }}_rows
    {%- do earlier.append(family) %}
{%- endfor %})
{%- endmacro %}


{# SQL for how many families there are. Each has an equal part of the chance of a false alarm. #}
{% macro number_of_families(by_family) -%}
    (0{% for metrics in by_family.values() if metrics %} + 1{% endfor %})
{%- endmacro %}
