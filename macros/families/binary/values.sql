{# Metrics of the four cells. families/values.sql says what cm_values has. #}

{# cm_values, from the rows. #}
{% macro binary_values(call, metrics, with_intervals, squares=true) -%}
{%- set unlabelled = metrics | selectattr('needs_no_label', 'defined') | list %}
{%- set answer = cm_sql.answer(call, 'predicted') %}
{%- set by_answer = [{'name': 'n_predicted', 'when': answer ~ ' is not null and has_weight', 'sql': 'n'}] %}
{%- for name, side in [('flagged', answer), ('cleared', 'not ' ~ answer)] %}{% for ending in ['', '_sq'] %}
    {%- do by_answer.append({'name': name ~ ending, 'when': 'has_weight and ' ~ side, 'sql': 'w' ~ ending}) %}
{%- endfor %}{% endfor %}
{%- set flags = [
    {'name': 'n_flagged', 'when': answer, 'sql': 'n'},
    {'name': 'n_flagged_unlabelled', 'when': answer ~ ' and not usable', 'sql': 'n'},
] if call.is_watched else [] %}

{{- cm_sql.binary_counts(cm_sql.by_cluster(call), squares, flags + (by_answer if unlabelled else [])) }}
{%- set cells = cm_sql.cell_names() + (['flagged', 'cleared'] if unlabelled else []) %}
{%- set rows = cm_sql.row_counts(call) + cm_sql.names_of(flags) + (['n_predicted'] if unlabelled else []) %}
{{- cm_sql.merge_clusters(call, 'cm_counts', metrics, cells, cm_sql.with_squares(cells) + rows) }}
{{- cm_sql.cell_values(call, metrics, cm_sql.merged(call, 'cm_counts'), with_intervals) }}
{%- endmacro %}


{# cm_values, from a `relation` that has the cells. #}
{% macro cell_values(call, metrics, relation, with_intervals) -%}
{%- call cm_sql.step('cm_values', 'The formulas.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.cell_formula(metric) }} as {{ metric.name }}
        {%- if with_intervals and metric.hits %},
        {{ cm_sql.share_effective_size(call, metric) }} as {{ metric.name }}_effective_n
        {%- endif %}
        {%- endfor %}
    from {{ relation }}
{%- endcall %}
{%- endmacro %}


{# The same and, given confidence, their intervals. `metrics_relation` then names what to read. #}
{% macro cell_metrics(call, metrics, relation) -%}
{{ cm_sql.cell_values(call, metrics, relation, with_intervals=call.confidence) }}
{{- cm_sql.column_intervals(call, metrics) }}
{%- endmacro %}


{# How many cases a share is worth. Kish's size is too kind where the heavy rows are the misses, or the hits. #}
{% macro share_effective_size(call, metric) -%}
    {%- set cases = cm_sql.sum_of(metric.cases) %}
    {%- if call.weight -%}
    power({{ cases }}, 2) / nullif(greatest(
            {{ cm_sql.sum_of(metric.cases, '_sq') }},
            {{ cm_sql.sum_of(metric.misses) }} * {{ cm_sql.weight_of_a_row(metric.hits) }}
                + {{ cm_sql.sum_of(metric.hits) }} * {{ cm_sql.weight_of_a_row(metric.misses) }}
        ), 0)
    {%- else %}nullif({{ cases }}, 0){% endif -%}
{% endmacro %}


{# What one row of `cells` weighs. A review may label few of the rows that were not flagged, and so see no miss at all;
   so a row of an empty cell would weigh what the others with its prediction do. #}
{% macro weight_of_a_row(cells) -%}
    {%- set same_prediction = {'tp': 'fp', 'fp': 'tp', 'tn': 'fn', 'fn': 'tn'} -%}
    greatest(0, coalesce({{ cm_sql.mean_weight(cells) }}, 0)
    {%- for cell in cells if cell in same_prediction %},
                coalesce(case when {{ cell }} = 0 then {{ cm_sql.mean_weight([same_prediction[cell]]) }} end, 0)
    {%- endfor %})
{%- endmacro %}
