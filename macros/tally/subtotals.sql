{# cm_counts, or a step of another `name`: cm_parts added up by segment and `keys`, with subtotals.
   `keys` and `sums` are column names.

   For subtotals each row is repeated once for each grouping set and added up again, as GROUPING SETS
   would do; unlike that clause, this lets SQL choose the sets. #}
{% macro add_up(call, keys, sums, name='cm_counts') -%}
{%- set groups %}{{ cm_sql.segment_keys(call) }}{% for key in keys %}, {{ key }}{% endfor %}{% endset %}
{%- set totals %}
    {%- for column in sums %},
        sum({{ column }}) as {{ column }}
    {%- endfor %}
{%- endset %}

{%- call cm_sql.step('cm_segments' if cm_sql.has_subtotals(call) else name, 'The counts of each segment.') %}
    select {{ groups }}{{ totals }}
    from cm_parts
    group by {{ groups }}
{%- endcall %}

{%- if cm_sql.has_subtotals(call) %}
{{- cm_sql.grouping_sets(call) }}

{%- call cm_sql.step(name, 'The counts of each segment and subtotal.') %}
    select {{ groups }}{{ totals }}
    from (
    select {{ cm_sql.keys_in_set(call) }}
        {%- for column in keys + sums %},
        {{ column }}
        {%- endfor %}
    from cm_segments cross join cm_sets
    {{ cm_sql.row_of_zeros(call, keys, sums) if not call.by | selectattr('is_fixed') | list }}
    ) as cm_spread
    group by {{ groups }}
{%- endcall %}
{%- endif %}
{%- endmacro %}


{% macro grouping_sets(call) -%}
{%- do cm_sql.limit_columns('by', call.by, 16) %}
{%- set every_column %}(select 0{{ cm_sql.every_bit(call) }} as cm_every) as cm_all{% endset %}
{%- call cm_sql.step('cm_sets', 'Each set of segment columns to group by, as a bit for each column.') %}
    select cm_set as cm_bits
    from ({{ cm_sql.repeated(every_column, 0, 'cm_every', 'cm_set') }}) as cm_any
    where {{ cm_sql.subtotal_condition(call) }}
{%- endcall %}
{%- endmacro %}


{% macro every_bit(call) %}{% for segment in call.by %} + {{ segment.bit }}{% endfor %}{% endmacro %}


{# For a select from a join with cm_sets: the segment's keys as they are in that set. #}
{% macro keys_in_set(call, named=true) -%}
    {%- for segment in call.by -%}
        {% if segment.is_fixed %}{{ segment.key }}
        {%- else -%}
        case when {{ cm_sql.has_bit(segment.bit, 'cm_bits') }} then {{ segment.key }} end
            {{- ' as ' ~ segment.key if named }}
        {%- endif %},
        {% endfor %}{{ cm_sql.hidden_keys(call) }}cm_bits{{ ' as cm_set' if named }}
{%- endmacro %}


{# Makes sure of a grand total even when there are no rows. #}
{% macro row_of_zeros(call, keys, sums) -%}
    union all
    select {% for segment in call.by %}null, {% endfor %}
        {{- 'null, ' if call.within_clusters }}{{ '0, ' if call.has_scenarios }}0
        {%- for name in keys %}, null{% endfor %}{% for name in sums %}, 0{% endfor %}
{%- endmacro %}
