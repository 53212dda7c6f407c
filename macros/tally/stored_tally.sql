{# A stored tally is recognised by its columns, so that reading one wrongly is an error. #}

{# The columns that are looked for in a source, whether or not a call names them. #}
{% macro tally_columns() %}{% do return(['n', 'grouped_by', 'weight_square_sum']) %}{% endmacro %}


{# Beside `count`, a weight is that of each row counted, except in a stored tally's weight_sum. #}
{% macro has_summed_weights(call) %}
    {% do return(call.count and call.weight and call.weight.name == 'weight_sum') %}
{% endmacro %}


{% macro has_tally_labels(call) %}
    {% set has_model = (call.predicted and call.predicted.name == 'predicted')
        or (call.score and call.score.name == 'score') %}
    {% set is_watched = call.columns
        and (cm_sql.has_column(call.columns, 'predicted') or cm_sql.has_column(call.columns, 'score')) %}
    {% do return((call.actual and call.actual.name == 'actual' and has_model) or is_watched) %}
{% endmacro %}


{% macro may_have(call, name) %}
    {% do return(call.source.columns is none or name in call.source.columns) %}
{% endmacro %}


{# One of tally_columns as text, or NULL if the source lacks it. #}
{% macro seen_column(call, name) -%}
    {%- if call.source.columns is none %}cm_seen_{{ name }}
    {%- else %}{{ cm_sql.to_text(name if name in call.source.columns else 'null') }}
    {%- endif %}
{%- endmacro %}


{# The source, with a filter that stops the query if a row shows it to be a tally that is being read wrongly. #}
{% macro checked_source(call, squares) -%}
    {%- set n, square_sum = cm_sql.seen_column(call, 'n'), cm_sql.seen_column(call, 'weight_square_sum') %}
    {%- if call.source.columns is none and (call.count or cm_sql.has_tally_labels(call)) -%}
        {{ cm_sql.with_seen_columns(call.source.relation, cm_sql.tally_columns()) }}
    {%- else %}{{ call.source.relation }}{% endif %}
    {%- if not call.count and cm_sql.has_tally_labels(call) and cm_sql.may_have(call, 'n') %}
    where case when {{ n }} not in ('1', '1.0') and {{ cm_sql.matches(n, '^[0-9]+([.]0)?$') }}
        then {{ cm_sql.fail('uncounted_tally', 'this looks like a stored tally: beside the columns of one, n holds {0}.
            Pass n as count or, if it counts no rows, rename it.', [n]) }} else true end
    {%- elif call.count and call.weight and (squares or not cm_sql.has_summed_weights(call)) %}
    where case when {{ square_sum }} is {{ 'null' if cm_sql.has_summed_weights(call) else 'not null' }}
        then {{ cm_sql.fail('weighted_tally', 'a weighted tally is read with weight_sum as weight,
            and keeps weight_square_sum. Here a row has the weight {0}.', [cm_sql.shown(call.weight.sql)]) }}
        else true end
    {%- endif -%}
{% endmacro %}


{# What a stored tally adds up. #}
{% macro stored_sums(call) %}
    {% set weights = [{'name': 'weight_sum', 'sql': 'w'}, {'name': 'weight_square_sum', 'sql': 'w_sq'}] %}
    {% do return([{'name': 'n', 'sql': 'n'}] + (weights if call.weight else [])) %}
{% endmacro %}


{# A binary label's name: 1 or 0, unless the positive class was named. #}
{% macro binary_name(call, label) -%}
    {%- if call.positive -%}
        case when {{ label }} then positive_label
            when not {{ label }} then coalesce(negative_label, '(not ' || positive_label || ')') end
    {%- else -%}
        case when {{ label }} then '1' when not {{ label }} then '0' end
    {%- endif -%}
{% endmacro %}
