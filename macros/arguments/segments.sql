{# A row of a result is one segment or subtotal. Its keys cm_1, cm_2 ... hold the segment columns, and cm_set has
   the bit of each column that it is grouped by. #}

{# What tells one segment or subtotal from another. Never empty. #}
{% macro segment_keys(call) -%}
    {{ cm_sql.plain_keys(call) }}cm_set
{%- endmacro %}


{# The window of one segment or subtotal. `more` is what follows in its brackets. #}
{% macro over_segment(call, more='') -%}
    over (partition by {{ cm_sql.segment_partition(call) }}{{ more }})
{%- endmacro %}


{% macro segment_partition(call) -%}
    {% for segment in call.by %}{{ cm_sql.partition_key(segment.key) }}, {% endfor %}
    {{- cm_sql.partition_key('cm_cluster') ~ ', ' if call.within_clusters }}
    {{- 'cm_scenario, ' if call.has_scenarios }}cm_set
{%- endmacro %}


{# The keys of a row of the tally, each before a comma. #}
{% macro plain_keys(call) -%}
    {% for segment in call.by %}{{ segment.key }}, {% endfor %}{{ cm_sql.hidden_keys(call) }}
{%- endmacro %}


{% macro hidden_keys(call) -%}
    {{ 'cm_cluster, ' if call.within_clusters }}{{ 'cm_scenario, ' if call.has_scenarios }}
{%- endmacro %}


{% macro same_segment(call, first, second) -%}
    {{ first ~ '.cm_set = ' ~ second ~ '.cm_set' if cm_sql.has_subtotals(call) else 'true' }}
    {{- ' and ' ~ first ~ '.cm_scenario = ' ~ second ~ '.cm_scenario' if call.has_scenarios }}
    {%- for segment in call.by %}
        and {{ cm_sql.same_value(first ~ '.' ~ segment.key, second ~ '.' ~ segment.key) }}
    {%- endfor %}
{%- endmacro %}


{# The call with one more segment column, which no subtotal leaves out and no result shows.
   `sql` gives its value from the source. #}
{% macro with_fixed_segment(call, key, sql) %}
    {% set segment = dict(cm_sql.plain_segment(), key=key, sql=sql, name=key, type=none, bit=0, is_fixed=true) %}
    {% do return(dict(call, by=call.by + [segment])) %}
{% endmacro %}


{% macro require_segments(call) %}
    {%- if not call.by %}{% do cm_sql.refuse('by is required: name the columns that hold the groups.') %}{% endif -%}
{% endmacro %}


{% macro has_subtotals(call) %}{% do return(call.totals or call.with_overall) %}{% endmacro %}


{% macro has_bit(bit, bits='cm_set') %}{{ cm_sql.bit_and(bits, bit) }} > 0{% endmacro %}


{# The condition on cm_set that gives the call's subtotals. cm_every has every bit. #}
{% macro subtotal_condition(call) -%}
    {%- if call.totals == 'cube' %}{% do cm_sql.limit_columns('by', call.by, 12) %}{% endif %}
    {%- if not call.totals or call.totals == 'overall' %}cm_set in (0, cm_every)
    {%- elif call.totals == 'rollup' %}{{ cm_sql.bit_and('cm_set', 'cm_set + 1') }} = 0
    {%- elif call.totals == 'margins' %}{{ cm_sql.bit_and('cm_set', 'cm_set - 1') }} = 0
    {%- elif call.totals == 'slices' %}0{% for segment in call.by %}
        + sign({{ cm_sql.bit_and('cm_set', segment.bit) }}){% endfor %} <= {{ call.depth }}
    {%- else %}true
    {%- endif -%}
{% endmacro %}
