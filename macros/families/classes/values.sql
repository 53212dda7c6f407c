{# Metrics over all classes. families/values.sql says what cm_values has, and metrics.sql what a formula reads. #}

{# cm_cells, as the steps below need it for `metrics` of the `models`. #}
{% macro cells_for_classes(call, metrics, models, squares) -%}
{{ cm_sql.class_cells(cm_sql.by_cluster(call), cm_sql.class_inputs(call, models).labels, squares,
    graded=metrics | selectattr('power') | list) }}
{%- endmacro %}


{# cm_values, from cm_cells. #}
{% macro class_values(call, metrics, with_intervals, squares=true) -%}
{{ cm_sql.class_formulas(call, metrics, ['predicted'], squares) }}
{%- if with_intervals %}
{{- cm_sql.class_variances(call, metrics, ['predicted']) }}
{%- call cm_sql.step('cm_values', 'What the intervals need.', reused=true) %}
    select *
        {%- for metric in metrics %}{% set name = metric.name %},
        {{ cm_sql.measured_size(cm_sql.on_rate_scale(metric, name),
            cm_sql.variance_of_rate(metric, name ~ '_variance'), metric.most_n) }} as {{ name }}_effective_n
        {%- if metric.get('is_biased') %},
        {{ metric.bias }} as {{ name }}_bias
        {%- endif %}
        {%- endfor %}
    from cm_variances
{%- endcall %}
{%- else %}
{%- call cm_sql.step('cm_values', 'One row for each segment.') %}
    select {{ cm_sql.segment_keys(call) }}, max(total) as total{{ ', sum(cell_sq * is_actual) as total_sq' if squares }}
        {%- for name in cm_sql.row_counts(call) %}, sum({{ name }} * is_actual) as {{ name }}{% endfor %}
        {%- for metric in metrics %},
        max({{ metric.name }}) as {{ metric.name }}
        {%- endfor %}
    from cm_formulas
    group by {{ cm_sql.segment_keys(call) }}
{%- endcall %}
{%- endif %}
{%- endmacro %}


{# cm_pairs. Given a `ruin_margin`, it also has the columns of class_ruin. #}
{% macro class_pairs(call, metrics, ruin_margin=none) -%}
{%- set models = ['baseline', 'challenger'] %}
{{- cm_sql.cells_for_classes(call, metrics, models, squares=true) }}
{{- cm_sql.class_formulas(call, metrics, models, squares=true) }}
{{- cm_sql.class_variances(call, metrics, models, ruin_margin) }}

{%- call cm_sql.pairs_from_columns(call, metrics, 'cm_variances') %}
        {% call(metric) cm_sql.per_metric(metrics) %}{{ metric.name }}_variance + {{ metric.padding }}{% endcall %}
            as variance,
        total as cases, total_sq as cases_sq, {{ cm_sql.is_sparse('differing') }} as is_sparse,
        case when has_fixed_rows = 1 then changed else differing end as disagreement,
        case when has_fixed_rows = 1 then changed_sq else differing_sq end as disagreement_sq
        {%- if ruin_margin %}, {{ cm_sql.ruin_columns() | join(', ') }}{% endif %}
{%- endcall %}
{%- endmacro %}


{# cm_formulas: the rows that the formulas read, for each `model` from 0, with the model's value of each metric. #}
{% macro class_formulas(call, metrics, models, squares) -%}
{%- set graded = metrics | selectattr('power') | list %}
{{- cm_sql.class_sides(call, models, squares, is_placed=cm_sql.is_listed(call) or graded, is_graded=graded) }}
{{- cm_sql.grade_costs(call, graded) if graded }}

{%- call cm_sql.step('cm_formulas', 'The formulas, from sums over each segment.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ metric.formula }} as {{ metric.name }}
        {%- endfor %}
    from (
        select *
            {%- for metric in metrics %}
            {%- for name, term in metric.sums.items() %},
            sum({{ term }}) {{ cm_sql.over_segment(call, ', model') }} as {{ name }}
            {%- endfor %}
            {%- endfor %}
        from {{ 'cm_grade_costs' if graded else 'cm_class_sides' }}
    ) as cm_class_sums
{%- endcall %}
{%- endmacro %}


{# cm_class_sides. If the classes are placed in an order, each row has the `place` of its own and that of its cell's
   prediction. If they are graded, it has its `grade`, from 0 in each segment. #}
{% macro class_sides(call, models, squares, is_placed, is_graded) -%}
{%- set class, has_answer = cm_sql.over_segment(call, ', model, label'), cm_sql.has_answer(call, models[-1]) %}
{%- set keys, sides = [], [] %}
{%- for role in ['actual'] + models %}
    {%- do keys.append({'name': role ~ '_class', 'sql': role}) %}
    {%- if is_placed %}{% do keys.append({'name': role ~ '_place', 'sql': role ~ '_place'}) %}{% endif %}
{%- endfor %}
{%- for model in models %}{% do sides.extend([[loop.index0, 1, 0], [loop.index0, 0, 1]]) %}{% endfor %}
{%- set is_complete = (['actual'] + models[:-1]) | join(' is not null and ') ~ ' is not null and ' ~ has_answer %}
{{- cm_sql.scenarios(call, models[-1], is_binary=false) }}
{{- cm_sql.count_cells(cm_sql.by_cluster(call), squares, is_complete, {'cell': 'true'}, keys,
    unpredicted='not ' ~ has_answer) }}

{%- call cm_sql.step('cm_class_sides', "Each cell under both its classes, with that class's totals.", reused=true) %}
    select *, sum(nullif(w * is_actual, 0)) {{ cm_sql.over_segment(call, ', model') }} as total,
        sum(w * is_actual) {{ class }} as support,
        sum(w * is_predicted) {{ class }} as flagged,
        sum(w * is_actual * is_hit) {{ class }} as tp,
        case when {{ 'place' if cm_sql.is_listed(call) else 'label' }} is not null
            then 1e0 / count(*) {{ class }} else 0 end as once,
        {%- if is_graded %}
        place - min(place) {{ cm_sql.over_segment(call) }} as grade,
        {%- endif %}
        {{ cm_sql.to_double(call.classes.count if cm_sql.is_listed(call) else 'null') }} as listed_classes
    from (
        select *, cell as w,{{ ' nullif(cell_sq, 0) / nullif(cell, 0) as cell_row_weight,' if squares }}
            {%- if is_placed %}
            {{ cm_sql.of_model(models, '_place') }} as prediction_place,
            case when is_actual = 1 then actual_place else {{ cm_sql.of_model(models, '_place') }} end as place,
            {%- endif %}
            case when is_actual = 1 then actual_class else {{ cm_sql.of_model(models, '_class') }} end as label,
            case when actual_class = {{ cm_sql.of_model(models, '_class') }} then 1 else 0 end as is_hit
        from cm_counts
        cross join (
            {{ cm_sql.constant_rows(['model', 'is_actual', 'is_predicted'], sides[0], sides[1:]) }}
        ) as cm_each_side
    ) as cm_sided
{%- endcall %}
{%- endmacro %}


{# The column of the row's model that has this ending. #}
{% macro of_model(models, ending) -%}
    {%- if models[1:] %}case when model = 0 then {{ models[0] }}{{ ending }} else {{ models[1] }}{{ ending }} end
    {%- else %}{{ models[0] }}{{ ending }}{% endif -%}
{% endmacro %}
