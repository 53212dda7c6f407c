{# Metrics over all classes. formulas/classes.sql says what a row has. #}

{# cm_class_values: for each segment n, n_missing, total, total_sq and each metric as <role>_<name> for each of `models`.
   With `with_variance`, for their sum by `sign`: <name>_rows_v, and with clusters _v and _h2, as steps/influence.sql has
   them; <name>_unit and _padding; and the weight of the rows that just one of two models gets right (changed), and
   of those on which they differ (differing), also as _sq. #}
{% macro class_values(call, labels, metrics, models, with_variance) -%}
{%- set inner, roles = cm_sql.by_cluster(call), labels | map(attribute='role') | list %}
{%- set segment, class = cm_sql.over_segment(call), cm_sql.over_segment(call, ', label') %}
{%- set is_listed, graded, keys = cm_sql.is_listed(call), metrics | selectattr('power') | list, [] %}
{%- for role in roles %}
    {%- do keys.append({'name': role ~ '_class', 'sql': role}) %}
    {%- if is_listed or graded %}{% do keys.append({'name': role ~ '_place', 'sql': role ~ '_place'}) %}{% endif %}
{%- endfor %}
{{- cm_sql.class_cells(inner, labels, with_variance, graded=graded) }}
{%- set has_answer = cm_sql.has_answer(call, roles[-1]) %}
{{- cm_sql.scenarios(call, roles[-1], is_binary=false) }}
{{- cm_sql.count_cells(inner, with_variance, roles[:-1] | join(' is not null and ') ~ ' is not null and ' ~ has_answer,
    {'cell': 'true'}, keys, unpredicted='not ' ~ has_answer) }}

{%- call cm_sql.step('cm_by_class', 'Each cell once under each of its classes, with the totals of that class.', reused=true) %}
    select *, sum(nullif(w * is_actual, 0)) {{ segment }} as total,
        sum(w * is_actual) {{ class }} as support,
        case when {{ 'place' if is_listed else 'label' }} is not null then 1e0 / count(*) {{ class }} else 0 end as once,
        {%- if graded %}
        place - min(place) {{ segment }} as grade,
        {%- endif %}
        {{ cm_sql.to_double(call.classes.count if is_listed else 'null') }} as listed_classes
        {%- for model in models %}{% set m = model.role %},
        sum(w * {{ m }}_is_predicted) {{ class }} as {{ m }}_size,
        sum(w * is_actual * {{ m }}_hit) {{ class }} as {{ m }}_tp
        {%- endfor %}
    from (
        select *, cell as w, case when side = 0 then 1 else 0 end as is_actual,
            case side{% for role in roles %} when {{ loop.index0 }} then {{ role }}_class{% endfor %} end as label
            {%- if is_listed or graded %},
            case side{% for role in roles %} when {{ loop.index0 }} then {{ role }}_place{% endfor %} end as place
            {%- endif %}
            {%- for model in models %},
            case when side = {{ loop.index }} then 1 else 0 end as {{ model.role }}_is_predicted,
            case when actual_class = {{ model.role }}_class then 1 else 0 end as {{ model.role }}_hit
            {%- endfor %}
        from cm_counts cross join {{ cm_sql.sides(roles) }}
    ) as cm_sided
{%- endcall %}

{{- cm_sql.grade_costs(call, graded, models) if graded }}

{%- call cm_sql.step('cm_class_formulas', 'The formulas, from sums over each segment.', reused=true) %}
    select *
        {%- for metric in metrics %}{% for model in models %},
        {{ metric.formula.replace('@', model.role) }} as {{ model.role }}_{{ metric.name }}
        {%- endfor %}{% endfor %}
    from (
        select *
            {%- for metric in metrics %}{% for model in models %}{% for name, term in metric.sums.items() %},
            sum({{ term.replace('@', model.role) }})
                {{ segment }} as {{ model.role }}_{{ name }}
            {%- endfor %}{% endfor %}{% endfor %}
        from {{ 'cm_grade_costs' if graded else 'cm_by_class' }}
    ) as cm_class_sums
{%- endcall %}

{%- set carried = [{'name': 'total', 'sql': 'total'}] %}
{%- for metric in metrics %}
    {%- for model in models %}{% do carried.append({'name': model.role ~ '_' ~ metric.name, 'sql': model.role ~ '_' ~ metric.name}) %}{% endfor %}
    {%- for part in ['unit', 'padding'] if with_variance %}
        {%- do carried.append({'name': metric.name ~ '_' ~ part, 'sql': metric[part].replace('@', models[0].role)}) %}
    {%- endfor %}
{%- endfor %}
{%- if with_variance %}{{ cm_sql.class_variances(call, roles, metrics, models, carried) }}
{%- else %}
{%- call cm_sql.step('cm_class_values', 'One row for each segment.') %}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, sum({{ name }} * is_actual) as {{ name }}{% endfor %}
        {%- for column in carried %},
        max({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
    from cm_class_formulas
    group by {{ cm_sql.segment_keys(call) }}
{%- endcall %}
{%- endif %}
{%- endmacro %}


{# cm_grade_costs: cm_by_class with the costs that a weighted kappa needs. A class outside the list, or no answer, is as far as any can be. #}
{% macro grade_costs(call, metrics, models) -%}
{%- call cm_sql.step('cm_grade_costs', "The cost of each cell, and each class's mean cost by chance.", reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- set worst = 'power(coalesce(listed_classes - 1, max(grade) ' ~ cm_sql.over_segment(call) ~ ', 0), ' ~ metric.power ~ ')' %},
        coalesce({{ cm_sql.mean_cost(call, 'w * is_actual', metric.power) }},
            {{ worst }}) as {{ metric.name }}_as_prediction
        {%- for model in models %}{% set m = model.role %},
        coalesce(power(abs(actual_place - {{ m }}_place), {{ metric.power }}), {{ worst }}) as {{ m }}_{{ metric.name }}_cost,
        coalesce({{ cm_sql.mean_cost(call, 'w * ' ~ m ~ '_is_predicted', metric.power) }}, 0)
            + {{ worst }} * sum(case when grade is null then w * {{ m }}_is_predicted else 0 end)
                {{ cm_sql.over_segment(call) }} / total as {{ m }}_{{ metric.name }}_as_label
        {%- endfor %}
        {%- endfor %}
    from cm_by_class
{%- endcall %}
{%- endmacro %}


{# The mean, by `weight`, of the distance from this row's grade to each, to the power 1 or 2. Running sums spare a join. #}
{% macro mean_cost(call, weight, power) -%}
    {%- set all, lower = cm_sql.over_segment(call), cm_sql.over_segment(call, ' order by grade asc nulls last') %}
    {%- set moments = [] %}
    {%- for term in ['(1 + 0 * grade)', 'grade', 'grade * grade'] %}{% do moments.append('sum(' ~ weight ~ ' * ' ~ term ~ ')\n                ') %}{% endfor %}
    {%- if power == 2 -%}
    (grade * grade * {{ moments[0] }}{{ all }} - 2 * grade * {{ moments[1] }}{{ all }} + {{ moments[2] }}{{ all }}) / total
    {%- else -%}
    (grade * (2 * {{ moments[0] }}{{ lower }} - {{ moments[0] }}{{ all }})
            - 2 * {{ moments[1] }}{{ lower }} + {{ moments[1] }}{{ all }}) / total
    {%- endif -%}
{% endmacro %}


{% macro class_variances(call, roles, metrics, models, carried) -%}
{%- set inner = cm_sql.by_cluster(call) %}
{%- set changed = 'abs(' ~ models[0].role ~ '_hit - ' ~ models[-1].role ~ '_hit)' %}
{%- call cm_sql.step('cm_cell_slopes', 'How each value changes with the weight of each cell.') %}
    select {{ cm_sql.segment_keys(inner) }}, {% for name in cm_sql.row_counts(call) %}max({{ name }}) as {{ name }}, {% endfor %}max(w) as w, max(cell_sq) as w_sq,
        max({{ changed }}) as is_changed,{{ ' actual_class, max(baseline_hit) as baseline_hit,' if call.finds_ruin }}
        max(case when {{ models[0].role }}_class = {{ models[-1].role }}_class then 0 else 1 end) as is_differing
        {%- for column in carried %},
        max({{ column.sql }}) as {{ column.name }}
        {%- endfor %}
        {%- for metric in metrics %},
        sum(0{% for model in models %}
            {{ model.sign }} ({{ metric.slope.replace('@', model.role) }}){% endfor %}) as {{ metric.name }}_slope
        {%- endfor %}
    from cm_class_formulas
    group by {{ cm_sql.segment_keys(inner) }}, {{ roles | join('_class, ') }}_class
{%- endcall %}

{%- set kept = cm_sql.names(carried) + (cm_sql.ruin_columns() if call.finds_ruin else []) %}
{{- cm_sql.class_ruin(call, call.class_margin) if call.finds_ruin }}
{%- call cm_sql.step('cm_class_values', 'One row for each segment, with the variances.') %}
    select {{ cm_sql.segment_keys(call) }}
        {%- for name in cm_sql.row_counts(call) + ['total_sq', 'changed', 'changed_sq', 'differing', 'differing_sq'] %},
        sum({{ name }}) as {{ name }}{% endfor %}
        {%- for name in kept %},
        max({{ name }}) as {{ name }}
        {%- endfor %}
        {%- for metric in metrics %},
        sum({{ metric.name }}_rows_v) as {{ metric.name }}_rows_v
        {%- if call.cluster %},
        sum(power({{ metric.name }}_u, 2) / nullif(1 - least(h, 1), 0)) as {{ metric.name }}_v, sum(h * h) as {{ metric.name }}_h2
        {%- endif %}
        {%- endfor %}
    from (
        select {{ cm_sql.segment_keys(inner) }}, {% for name in cm_sql.row_counts(call) %}sum({{ name }}) as {{ name }}, {% endfor %}sum(w_sq) as total_sq,
            coalesce(sum(w) / max(total), 0) as h, sum(w * is_changed) as changed, sum(w_sq * is_changed) as changed_sq,
            sum(w * is_differing) as differing, sum(w_sq * is_differing) as differing_sq
            {%- for name in kept %},
            max({{ name }}) as {{ name }}
            {%- endfor %}
            {%- for metric in metrics %},
            sum(w_sq * power({{ metric.name }}_slope, 2)) as {{ metric.name }}_rows_v, sum(w * {{ metric.name }}_slope) as {{ metric.name }}_u
            {%- endfor %}
        from {{ 'cm_ruins' if call.finds_ruin else 'cm_cell_slopes' }}
        group by {{ cm_sql.segment_keys(inner) }}
    ) as cm_cluster_sums
    group by {{ cm_sql.segment_keys(call) }}
{%- endcall %}
{%- endmacro %}


{# cm_values for metrics of many classes. steps/estimates.sql says what that has. #}
{% macro class_estimates(call, metrics, with_rates) -%}
{{ cm_sql.class_values(call, cm_sql.class_inputs(call).labels, metrics, [{'role': 'predicted', 'sign': '+'}], with_rates) }}

{%- call cm_sql.step('cm_values', 'The rate behind each interval, and its unit if the rows were independent.', reused=true) %}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, {{ name }}{% endfor %}, total{{ ', total_sq' if with_rates }}
        {%- for metric in metrics %}
        {%- set name, value = metric.name, 'predicted_' ~ metric.name %}
        {%- set rate, scale = ('((1 + ' ~ value ~ ') / 2)', 4) if metric.range[0] < 0 else (value, 1) %}
        {%- set variance, least = name ~ '_rows_v / ' ~ scale, name ~ '_unit * total_sq / total' %},
        {{ value }} as {{ name }}
        {%- if with_rates %},
        {{ rate }} as {{ name }}_r,
        greatest(case when {{ rate }} between 1e-12 and 1 - 1e-12
            then {{ variance }} / ({{ rate }} * (1 - {{ rate }})) else 0 end,
            {{ least if metric.range[0] == 0 else cm_sql.blend(rate, variance, least, 'total * total / total_sq') }}) as {{ name }}_d
        {%- endif %}
        {%- if with_rates and call.cluster %},
        {{ name }}_v / {{ scale }} as {{ name }}_v, {{ name }}_h2
        {%- endif %}
        {%- endfor %}
    from cm_class_values
{%- endcall %}
{%- endmacro %}
