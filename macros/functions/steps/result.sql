{# The last select: the segments under their own names, then `columns` of `relation`.
   Those in `bounded` bring their _low and _high, and those in `whole` are counts, which become integers. A column
   that is `stored` under another name has its select there. Rows are sorted by `before`, the segments and `after`,
   where an r. marks a column of the relation. #}
{% macro result(call, relation, columns, bounded=[], whole=[], stored={}, before=none, after=none, where=none) %}

-- The result.
select
    {%- for segment in call.by %}
    r.{{ segment.key }} as {{ segment.sql }},
    {%- endfor %}
    {%- if cm_sql.has_subtotals(call) and 'grouped_by' not in columns %}
    {{ cm_sql.result_column(call, 'grouped_by', [], [], {}) }},
    {%- endif %}
    {%- set earlier = [] %}
    {%- for name in columns %}{{ ',' if earlier }}
    {{ cm_sql.result_column(call, name, bounded, whole, stored) }}
    {%- do earlier.append(name) %}
    {%- endfor %}
from {{ relation }} as r
{%- if where %}
where {{ where }}
{%- endif %}
order by {% if before %}{{ before }}, {% endif %}{{ cm_sql.segment_order(call) }}{{ after or 'r.cm_set asc' }}
{%- endmacro %}


{# The result of a function with a column for each of `metrics`, after `columns`. #}
{% macro metrics_result(call, columns, metrics, whole, after=none) -%}
{{ cm_sql.result(call, cm_sql.metrics_relation(call),
    columns + cm_sql.names_of(metrics) + cm_sql.other_ends(call, metrics),
    cm_sql.shares_with_ends(call, metrics), whole, after=after) }}
{%- endmacro %}


{# Cells are counts of rows, unless they are weighted. #}
{% macro unless_weighted(call, cells) %}{% do return([] if call.weight else cells) %}{% endmacro %}


{% macro result_column(call, name, bounded, whole, stored) -%}
    {%- do cm_sql.refuse_name_clash(call, name) %}
    {%- if name in whole -%}
        {{ cm_sql.to_integer('r.' ~ name) }} as {{ name }}
    {%- elif name == 'grouped_by' -%}
        substr(''{% for segment in call.by %}
        || case when {{ cm_sql.has_bit(segment.bit, 'r.cm_set') }} then ',' || {{ segment.text }} else '' end
        {%- endfor %}, 2) as grouped_by
    {%- elif name in stored %}{{ stored[name] }}
    {%- else %}r.{{ name }}{% endif %}
    {%- if name in bounded %}, r.{{ name }}_low, r.{{ name }}_high
        {%- do cm_sql.refuse_name_clash(call, name ~ '_low') %}
        {%- do cm_sql.refuse_name_clash(call, name ~ '_high') %}
    {%- endif -%}
{% endmacro %}


{% macro refuse_name_clash(call, name) %}
    {% if cm_sql.has_column(call.by, name) %}
        {% do cm_sql.refuse("the segment '" ~ name ~ "' is named like a result column. Rename it.") %}
    {% endif %}
{% endmacro %}


{# The terms of an ORDER BY that sort the segments, each ending in a comma. Subtotals follow what they add up. Segments
   read from a text file are all text, so there the numbers among them are sorted by value. #}
{% macro segment_order(call) -%}
    {%- for segment in call.by %}
        {%- set text = cm_sql.to_text('r.' ~ segment.key) %}
        {%- if cm_sql.has_subtotals(call) %}{{ cm_sql.bit_and('r.cm_set', segment.bit) }} desc, {% endif %}
        {%- if segment.edges %}{{ cm_sql.range_order('r.' ~ segment.key) }}{% endif %}
        {%- if call.source.orders and call.source.orders.get(segment.name) %}
            {%- set in_order = cm_sql.literals(call.source.orders[segment.name]) | join(', ') -%}
            try_cast({{ text }} as enum({{ in_order }})) asc nulls last, {% endif %}
        {%- if call.source.text_segments %}{{ cm_sql.try_double(text) }} asc nulls last, {% endif -%}
        r.{{ segment.key }} asc nulls last,
    {% endfor -%}
{% endmacro %}
