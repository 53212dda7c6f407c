{# The variance of any metric, from the influence that each row has on it.

   A row's influence is how much the metric changes with the row's weight, times that weight. If rows are independent,
   the variance is the sum of the squared influences. If only clusters are, it is that of the clusters' sums. #}

{# The call for the steps that keep clusters apart, as if they were one more segment column. #}
{% macro by_cluster(call) %}{% do return(dict(call, within_clusters=cm_sql.is_clustered(call))) %}{% endmacro %}

{% macro is_clustered(call) %}{% do return(call.cluster and call.confidence) %}{% endmacro %}


{# cm_variances: a row for each segment and `keys` of `relation`, whose rows each stand for some rows of the source.
   Each of `influences` has a name, and SQL for what one row of the relation holds:

     sum       the sum of those rows' influences
     squares   the sum of their squares, which gives <name>_variance; or none, if the family has no use for it
     leverage  their share of the metric's cases

   With clusters there are also <name>_cluster_variance and <name>_clusters, their effective number. The columns `sums`
   are added up, and the `carried` ones keep their greatest value; both are lists of {name, sql}. The relation
   `is_summed` if it has just one row for each cluster or, without clusters, for each segment and `keys`. #}
{% macro variances(call, relation, influences, sums, carried, keys='', is_summed=false) -%}
{%- set is_clustered, groups = cm_sql.is_clustered(call), cm_sql.segment_keys(cm_sql.by_cluster(call)) ~ keys %}
{%- set sum, max = '' if is_summed else 'sum', '' if is_summed else 'max' %}

{%- call cm_sql.step('cm_cluster_sums' if is_clustered else 'cm_variances', 'The influences, added up.', reused=true) %}
    select {{ groups }}
        {%- for column in sums %},
        {{ sum }}({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
        {%- for column in carried %},
        {{ max }}({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
        {%- for influence in influences %}
        {%- if influence.squares %},
        {{ sum }}({{ influence.squares }}) as {{ influence.name }}_variance
        {%- endif %}
        {%- if is_clustered %},
        {{ sum }}({{ influence.sum }}) as {{ influence.name }}_influence,
        {{ sum }}({{ influence.leverage }}) as {{ influence.name }}_leverage
        {%- endif %}
        {%- endfor %}
    from {{ relation }}
    {%- if not is_summed %}
    group by {{ groups }}
    {%- endif %}
{%- endcall %}

{#- A large cluster pulls the metric toward itself, and so hides part of its own influence. #}
{%- if is_clustered %}
{%- call cm_sql.step('cm_variances', 'The variance over the clusters, each corrected for its leverage.') %}
    select {{ cm_sql.segment_keys(call) }}{{ keys }}
        {%- for column in sums %},
        sum({{ column.name }}) as {{ column.name }}
        {%- endfor %}
        {%- for column in carried %},
        max({{ column.name }}) as {{ column.name }}
        {%- endfor %}
        {%- for influence in influences %}{% set name = influence.name %}
        {%- if influence.squares %},
        sum({{ name }}_variance) as {{ name }}_variance
        {%- endif %},
        sum({{ name }}_influence * {{ name }}_influence / nullif(1 - least({{ name }}_leverage, 1), 0))
            as {{ name }}_cluster_variance,
        1 / nullif(sum({{ name }}_leverage * {{ name }}_leverage), 0) as {{ name }}_clusters
        {%- endfor %}
    from cm_cluster_sums
    group by {{ cm_sql.segment_keys(call) }}{{ keys }}
{%- endcall %}
{%- endif %}
{%- endmacro %}


{% macro as_columns(names) %}
    {% set columns = [] %}
    {% for name in names %}{% do columns.append({'name': name, 'sql': name}) %}{% endfor %}
    {% do return(columns) %}
{% endmacro %}


{# In a relation that has a row for each cluster, the whole segment's sum of `value`. #}
{% macro over_clusters(call, value) -%}
    {{ 'sum(' ~ value ~ ') ' ~ cm_sql.over_segment(call) if cm_sql.is_clustered(call) else '(' ~ value ~ ')' }}
{%- endmacro %}
