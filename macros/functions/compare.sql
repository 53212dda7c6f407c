{% macro compare_query(call) -%}
{%- set chosen = cm_sql.family_metrics(call, cm_sql.available_metrics(call), cm_sql.usual_metrics()) %}

{{- cm_sql.family_pairs(call, chosen) }}
{{- cm_sql.paired_test(call, of_scores=cm_sql.of_family(chosen, 'score')) }}
{{- cm_sql.verdicts(call) }}
{{- cm_sql.result(call, 'cm_verdicts', cm_sql.compare_columns(), whole=['n', 'n_missing'], after='r.place asc') }}
{%- endmacro %}


{% macro compare_columns() %}
    {% do return([
        'metric', 'n', 'baseline', 'challenger', 'difference', 'low', 'high', 'p_value', 'p_adjusted', 'verdict',
        'n_missing',
    ]) %}
{% endmacro %}
