{# The only steps that see every row.

   Whatever the call, cm_tally has the segments, each label as stored, each of `keys` and `aggregates` (lists of
   {name, sql}), and: n (rows), w (their weight), has_weight and, with `squares`, w_sq (their squared weights).
   Without weights each row weighs 1, so no later step has to ask. #}
{% macro tally(call, inputs, squares, keys=[], aggregates=[], hint='') -%}
{%- set numbers = inputs.scores
    + ([call.value] if call.value else [])
    + ([call.weight] if call.weight else [])
    + ([call.count] if call.count else []) %}
{%- set keys = keys + inputs.flags
    + ([{'name': 'has_weight', 'sql': 'cm_weight is not null'}] if call.weight else []) %}
{%- set groups -%}
    cm_actual
    {%- for label in inputs.labels if label.role != 'actual' %}, cm_{{ label.role }}{% endfor %}
    {%- for segment in call.by %}, {{ segment.key }}{% endfor %}
    {%- for key in keys %}, {{ key.name }}{% endfor %}
    {{- ', cm_subtotal' if call.count }}{{ ', cm_cluster' if call.within_clusters }}
{%- endset %}

{%- call cm_sql.step('cm_rows', 'The columns in use.', is_first=true, hint=hint) %}
    select {{ inputs.labels[0].sql }} as cm_actual
        {%- for label in inputs.labels if label.role != 'actual' %},
        {{ label.sql }} as cm_{{ label.role }}
        {%- endfor %}
        {%- for segment in call.by %},
        {{ cm_sql.segment_value(segment) }} as {{ segment.key }}
        {%- endfor %}
        {%- for column in inputs.get('carried', []) %},
        {{ column.sql }} as {{ column.name }}
        {%- endfor %}
        {%- if call.cluster %},
        {{ call.cluster.sql }} as cm_cluster
        {%- endif %}
        {%- for number in numbers %},
        {{ number.sql }} as cm_stored_{{ number.role }}
        {%- endfor %}
        {%- if call.count %},
        coalesce({{ cm_sql.seen_column(call, 'grouped_by') }}, '') as cm_subtotal
        {%- endif %}
        {%- if squares and cm_sql.has_summed_weights(call) %},
        {{ cm_sql.try_double(cm_sql.seen_column(call, 'weight_square_sum')) }} as cm_weight_sq
        {%- endif %}
    from {{ cm_sql.checked_source(call, squares) }}
{%- endcall %}

{%- if numbers %}
{%- call cm_sql.step('cm_parsed', 'Scores, weights and counts as doubles.', hint=hint) %}
    select *
        {%- for number in numbers %},
        {{ cm_sql.parsed_number(call, number) }} as cm_parsed_{{ number.role }}
        {%- endfor %}
    from cm_rows
{%- endcall %}

{%- call cm_sql.step('cm_numbers', 'The same, checked, and NULL where missing.', hint=hint) %}
    select *
        {%- for number in numbers %},
        {{ cm_sql.checked_number(call, number) }} as cm_{{ number.role }}
        {%- endfor %}
    from cm_parsed
{%- endcall %}
{%- endif %}

{%- call cm_sql.step('cm_tally', 'The one pass over the rows: how many there are of each kind, and what they weigh.') %}
    select {{ groups }},
        {%- for aggregate in aggregates %}
        {{ aggregate.sql }} as {{ aggregate.name }},
        {%- endfor %}
        {%- set n = 'sum(cm_count)' if call.count else cm_sql.to_double('count(*)') %}
        {%- if call.weight %}
        coalesce({{ cm_sql.careful_sum(cm_sql.row_weight(call)) }}, 0) as w,
        {%- if squares %}
        coalesce({{ cm_sql.careful_sum(cm_sql.row_weight_squares(call)) }}, 0) as w_sq,
        {%- endif %}
        {%- else %}
        true as has_weight, {{ n }} as w,{{ ' ' ~ n ~ ' as w_sq,' if squares }}
        {%- endif %}
        {{ n }} as n
    from {% if keys %}(
        select *
            {%- for key in keys %},
            {{ key.sql }} as {{ key.name }}
            {%- endfor %}
        from {{ 'cm_numbers' if numbers else 'cm_rows' }}
    ) as cm_keys{% else %}{{ 'cm_numbers' if numbers else 'cm_rows' }}{% endif %}
    group by {{ groups }}
{%- endcall %}
{%- endmacro %}


{# What one source row weighs in all. #}
{% macro row_weight(call) -%}
    {%- if call.weight %}cm_weight{{ ' * cm_count' if call.count and not cm_sql.has_summed_weights(call) }}
    {%- else %}{{ 'cm_count' if call.count else '1' }}{% endif -%}
{% endmacro %}


{% macro row_weight_squares(call) -%}
    {%- if cm_sql.has_summed_weights(call) %}cm_weight_sq
    {%- else %}{{ 'cm_weight * ' if call.weight }}{{ cm_sql.row_weight(call) }}
    {%- endif %}
{%- endmacro %}


{# The endings of a cell's columns: its weight and, with `squares`, its squared weights. #}
{% macro weight_sums(squares) %}{% do return([''] + (['_sq'] if squares else [])) %}{% endmacro %}
