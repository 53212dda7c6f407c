{# An exact quantile of a column within each partition, which not every engine has as a window. It takes two selects. #}

{# For the inner select: <column>_rank and <column>_count. #}
{% macro quantile_ranks(column, partition) -%}
    row_number() over (partition by {{ partition }} order by {{ column }} asc nulls last) as {{ column }}_rank,
        count({{ column }}) over (partition by {{ partition }}) as {{ column }}_count
{%- endmacro %}


{# For the outer one: the least value that has this share of the values at or below it. #}
{% macro quantile(column, share, partition) -%}
    min(case when {{ column }}_rank >= {{ share }} * {{ column }}_count - 1e-9 then {{ column }} end)
        over (partition by {{ partition }})
{%- endmacro %}


{# The standard deviation of a series, from the ranked `moves` between its neighbours. A lasting change is only one
   move, so it hardly counts. Four in five normal differences lie within 1.81 standard deviations. #}
{% macro noise_level(moves, partition) %}{{ cm_sql.quantile(moves, 0.8, partition) }} / 1.81{% endmacro %}
