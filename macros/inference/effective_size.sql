{# The effective sample size of an estimate: how many independent, unweighted cases would make a share as precise. #}

{% macro sum_of(cells, ending='', prefix='') -%}
    ({% for cell in cells %}{{ ' + ' if not loop.first }}{{ prefix }}{{ cell }}{{ ending }}{% else %}0{% endfor %})
{%- endmacro %}


{# Kish's, from the weights alone. Without weights it is the number of rows in the cells. #}
{% macro kish_size(cells) -%}
    {%- set weight = cm_sql.sum_of(cells) -%}
    coalesce({{ weight }} * ({{ weight }} / nullif({{ cm_sql.sum_of(cells, '_sq') }}, 0)), 0)
{%- endmacro %}


{# What a row of the cells weighs, in a mean that is itself weighted. #}
{% macro mean_weight(cells) %}{{ cm_sql.sum_of(cells, '_sq') }} / nullif({{ cm_sql.sum_of(cells) }}, 0){% endmacro %}


{# That of a rate with this variance, but no more than `most`: a sample with no error in it has no variance. #}
{% macro measured_size(rate, variance, most) -%}
    least({{ most }}, case when {{ rate }} between 1e-12 and 1 - 1e-12 and {{ variance }} > 1e-200
            then {{ rate }} * (1 - {{ rate }}) / ({{ variance }}) else 1e300 end)
{%- endmacro %}


{# The same, drawn toward the size `prior` while there are few errors among the `cases` to measure it by. #}
{% macro blended_size(rate, variance, prior, cases) -%}
    (1 + {{ cases }} * (0.5 - abs({{ rate }} - 0.5)))
            / ({{ cases }} * {{ variance }} / (0.5 + abs({{ rate }} - 0.5)) + 1 / nullif({{ prior }}, 0))
{%- endmacro %}


{# A metric's, allowing for clusters. A few clusters could agree by luck, so some variance is added; but they are never
   taken to be worth fewer cases than their number unless they really differ that much. #}
{% macro effective_size(call, metric) -%}
    {%- if cm_sql.is_clustered(call) %}
        {%- set rate, clusters = cm_sql.on_rate_scale(metric, metric.name), metric.name ~ '_clusters' %}
        {%- set spread = '(' ~ rate ~ ' * (1 - ' ~ rate ~ '))' %}
        {%- set variance = cm_sql.variance_of_rate(metric, 'coalesce(' ~ metric.name ~ '_cluster_variance, 0)') -%}
    least({{ metric.name }}_effective_n, case when {{ spread }} > 1e-15
            then {{ spread }} / greatest({{ variance }},
                least({{ variance }} + 1 / power(4 * {{ clusters }}, 2), {{ spread }} / {{ clusters }}))
            else {{ clusters }} end)
    {%- else %}{{ metric.name }}_effective_n
    {%- endif -%}
{% endmacro %}
