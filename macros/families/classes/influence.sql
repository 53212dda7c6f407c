{# A row's influence on a metric of many classes is the slope by its cell: the sum of the parts under the cell's actual
   and predicted class. For two models it is the challenger's less the baseline's. #}

{# cm_variances, from cm_formulas. It has each model's values, the metrics' interval_sums or, for two models, their
   padding_sums, and the segment's total, total_sq and row_weight. For two models it also has the weight of the rows
   that just one gets right (changed) and of those on which they differ (differing), each with its _sq. #}
{% macro class_variances(call, metrics, models, ruin_margin=none) -%}
{%- set is_paired, inner = models | length > 1, cm_sql.by_cluster(call) %}
{%- set carried, own_sums, influences = cm_sql.as_columns(['total', 'listed_classes']), [], [] %}
{%- for metric in metrics %}
    {%- for model in models %}
        {%- do carried.append({
            'name': metric.name ~ '_' ~ model if is_paired else metric.name,
            'sql': 'case when model = ' ~ loop.index0 ~ ' then ' ~ metric.name ~ ' end' if is_paired else metric.name,
        }) %}
    {%- endfor %}
    {%- for name, term in (metric.padding_sums if is_paired else metric.interval_sums).items() %}
        {%- do own_sums.append({'name': name, 'sql': '(1 - model) * ' ~ term if is_paired else term}) %}
    {%- endfor %}
    {%- do influences.append({
        'name': metric.name,
        'sum': 'w * ' ~ metric.name ~ '_slope',
        'squares': 'w_sq * power(' ~ metric.name ~ '_slope, 2)',
        'leverage': 'coalesce(w / total, 0)',
    }) %}
{%- endfor %}

{#- A cell has a row for each model and side, and `model` is 0 for the baseline. metrics.sql lists the other columns. #}
{%- call cm_sql.step('cm_cell_slopes', 'How each value changes with the weight of each cell.') %}
    select {{ cm_sql.segment_keys(inner) }}, actual_class, max(w) as w, max(cell_sq) as w_sq,
        sum(max(cell_sq)) {{ cm_sql.over_segment(call) }} / max(total) as row_weight
        {%- for name in cm_sql.row_counts(call) %}, max({{ name }}) as {{ name }}{% endfor %}
        {%- if is_paired %},
        max(is_hit) - min(is_hit) as is_changed,
        max(case when model = 0 then is_hit end) as baseline_hit,
        case when baseline_class = challenger_class then 0 else 1 end as is_differing
        {%- endif %}
        {%- for column in own_sums %},
        sum({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
        {%- for column in carried %},
        max({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
        {%- for metric in metrics %},
        sum({{ '(2 * model - 1) * ' if is_paired }}({{ metric.slope }})) as {{ metric.name }}_slope
        {%- endfor %}
    from cm_formulas
    group by {{ cm_sql.segment_keys(inner) }}, actual_class, {{ models | join('_class, ') }}_class
{%- endcall %}
{{- cm_sql.class_ruin(call, ruin_margin) if ruin_margin }}

{%- set sums = cm_sql.as_columns(cm_sql.row_counts(call) + cm_sql.names_of(own_sums)) %}
{%- do sums.append({'name': 'total_sq', 'sql': 'w_sq'}) %}
{%- for name in ['changed', 'differing'] if is_paired %}{% for ending in ['', '_sq'] %}
    {%- do sums.append({'name': name ~ ending, 'sql': 'w' ~ ending ~ ' * is_' ~ name}) %}
{%- endfor %}{% endfor %}
{%- set kept = cm_sql.names_of(carried) + ['row_weight'] + (cm_sql.ruin_columns() if ruin_margin else []) %}
{%- set relation = 'cm_ruins' if ruin_margin else 'cm_cell_slopes' %}
{{- cm_sql.variances(call, relation, influences, sums, cm_sql.as_columns(kept)) }}
{%- endmacro %}
