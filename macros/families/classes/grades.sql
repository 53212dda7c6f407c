{# cm_grade_costs: cm_class_sides with the costs that a weighted kappa needs. A class outside the list, or no answer, is
   as far from the label as any can be. #}
{% macro grade_costs(call, metrics) -%}
{%- set model = cm_sql.over_segment(call, ', model') %}
{%- call cm_sql.step('cm_grade_costs', "The cost of each cell, and each class's mean cost by chance.", reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- set worst -%}
            power(coalesce(listed_classes - 1, max(grade) {{ cm_sql.over_segment(call) }}, 0), {{ metric.power }})
        {%- endset %},
        coalesce(power(abs(actual_place - prediction_place), {{ metric.power }}),
            {{ worst }}) as {{ metric.name }}_cost,
        coalesce({{ cm_sql.mean_cost(call, 'w * is_actual', metric.power) }},
            {{ worst }}) as {{ metric.name }}_as_prediction,
        coalesce({{ cm_sql.mean_cost(call, 'w * is_predicted', metric.power) }}, 0)
            + {{ worst }} * sum(case when grade is null then w * is_predicted else 0 end) {{ model }} / total
            as {{ metric.name }}_as_label
        {%- endfor %}
    from cm_class_sides
{%- endcall %}
{%- endmacro %}


{# The mean, by `weight`, of the distance from this row's grade to each, to the power 1 or 2. Sums spare a join. #}
{% macro mean_cost(call, weight, power) -%}
    {%- set all = cm_sql.over_segment(call, ', model') %}
    {%- set lower = cm_sql.over_segment(call, ', model order by grade asc nulls last') %}
    {%- set graded = 'sum(case when grade is not null then ' ~ weight ~ ' end)' %}
    {%- set grades = 'sum(' ~ weight ~ ' * grade)' %}
    {%- if power == 2 -%}
    (grade * grade * {{ graded }} {{ all }} - 2 * grade * {{ grades }} {{ all }}
            + sum({{ weight }} * grade * grade) {{ all }}) / total
    {%- else -%}
    (grade * (2 * {{ graded }} {{ lower }} - {{ graded }} {{ all }})
            - 2 * {{ grades }} {{ lower }} + {{ grades }} {{ all }}) / total
    {%- endif -%}
{% endmacro %}
