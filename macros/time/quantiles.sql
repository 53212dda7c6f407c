{# An exact quantile of a column within each partition, which not every engine has as a window. It takes two selects. #}

{# For the inner select: <column>_rank and <column>_count. #}
{% macro ranks(column, partition) -%}
    row_number() over (partition by {{ partition }} order by {{ column }} asc nulls last) as {{ column }}_rank,
        count({{ column }}) over (partition by {{ partition }}) as {{ column }}_count
{%- endmacro %}


{# For the outer one: the least value that has this share of the values at or below it. #}
{% macro quantile(column, share, partition) -%}
    min(case when {{ column }}_rank >= {{ share }} * {{ column }}_count - 1e-9 then {{ column }} end)
        over (partition by {{ partition }})
{%- endmacro %}
