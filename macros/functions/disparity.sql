{% macro disparity_query(call) -%}
{%- set chosen = cm_sql.group_metrics(call) %}

{{- cm_sql.group_values(call, chosen) }}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.row_intervals(call, chosen, 'cm_groups cross join cm_critical') }}
{{- cm_sql.group_gaps(call, 'cm_intervals', highest_by='value', wants_highest='false', bounded=true) }}
{{- cm_sql.result(call, 'cm_gaps', cm_sql.gap_columns(), whole=['n', 'n_missing'],
    after='r.place asc', where='r.cm_set is not null') }}
{%- endmacro %}


{% macro gap_columns() %}
    {% do return([
        'metric', 'value', 'reference_value', 'difference', 'low', 'high', 'ratio', 'ratio_low', 'ratio_high',
        'n', 'n_missing',
    ]) %}
{% endmacro %}
