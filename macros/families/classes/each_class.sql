{# Each class against the rest. #}

{# cm_class_counts, from cm_cells: tp, fp, tn, fn and support for each segment and class that occurs in it, and with
   clusters their effect on `metrics`. Listed classes take the place of those that occur. A segment without any has
   the class NULL. #}
{% macro class_counts(call, squares, metrics=[]) -%}
{%- set inner, is_listed = cm_sql.by_cluster(call), cm_sql.is_listed(call) %}
{{- cm_sql.scenarios(call, 'predicted', is_binary=false) }}

{%- call cm_sql.step('cm_both_sides', 'Each cell under its actual class, and under its predicted one.') %}
    select {{ cm_sql.plain_keys(inner) }}side = 0 as is_actual, case when side = 0 then n else 0 end as n,
    {%- if is_listed %}
        {#- The first cell of a segment also stands, with no weight, under each listed class. #}
        has_weight or side > 1 as has_weight,
        {%- for name in ['w'] + (['w_sq'] if squares else []) %}
        case when side < 2 then {{ name }} else 0 end as {{ name }},
        {%- endfor %}
        coalesce(listed_class, actual) as actual, coalesce(listed_class, predicted) as predicted,
        case side when 0 then actual when 1 then predicted else listed_class end as label
        {%- set numbered -%}
        (
            select *, row_number() {{ cm_sql.over_segment(call, ' order by n asc') }} as cell_number
            from (select *, 0 as cm_set from {{ cm_sql.cells_relation(call) }}) as cm_any
        ) as cm_numbered
        {%- endset %}
        {%- set last_side %}case when cell_number = 1 then 1 + {{ call.classes.count }} else 1 end{% endset %}
    from (
        {{ cm_sql.repeated(numbered, 0, last_side, 'side') }}
    ) as cm_sided left join cm_class_list on listed_place = side - 1
    {%- else %}
        has_weight, w, {{ 'w_sq, ' if squares }}actual, predicted,
        case when side = 0 then actual else predicted end as label
    from {{ cm_sql.cells_relation(call) }} cross join {{ cm_sql.each_side(['actual', 'predicted']) }}
    {%- endif %}
{%- endcall %}

{{- cm_sql.count_cells(inner, squares, 'actual is not null and ' ~ cm_sql.has_answer(call, 'predicted'), {
    'tp': 'is_actual and actual = predicted',
    'fp': 'not is_actual and actual <> predicted',
    'fn': 'is_actual and coalesce(actual <> predicted, true)',
}, keys=[{'name': 'class', 'sql': 'label'}], relation='cm_both_sides', keeps_weightless=is_listed) }}
{{- cm_sql.classes_of_clusters(call, metrics) if inner.within_clusters }}

{%- call cm_sql.step('cm_class_counts', 'Each class against the rest of its segment.') %}
    select *, tp + fn as support{{ cm_sql.true_negatives(call, squares) }}
    from (
        select *{{ cm_sql.weight_of_all_classes(call, squares) }},
            sum(n) {{ cm_sql.over_segment(call) }} as segment_n,
            sum(n_missing) {{ cm_sql.over_segment(call) }} as segment_missing,
            {%- if call.counts_short_classes %}
            sum(n_short) {{ cm_sql.over_segment(call) }} as segment_short,
            {%- endif %}
            count(class) {{ cm_sql.over_segment(call) }} as n_classes{{ ', listed_place as class_place' if is_listed }}
        from {{ cm_sql.merged(call, 'cm_counts') }}{{ ' left join cm_class_list on class = listed_class' if is_listed }}
    ) as cm_class_totals
    where {{ 'class_place' if is_listed else 'class' }} is not null or n_classes = 0
{%- endcall %}
{%- endmacro %}


{% macro weight_of_all_classes(call, squares) -%}
    {%- for ending in cm_sql.weight_sums(squares) %},
            sum(tp{{ ending }} + fn{{ ending }}) {{ cm_sql.over_segment(call) }} as everything{{ ending }}
    {%- endfor %}
{%- endmacro %}


{% macro true_negatives(call, squares) -%}
    {%- for ending in cm_sql.weight_sums(squares) %},
        {{ cm_sql.remainder(call, 'everything' ~ ending, cm_sql.sum_of(['tp', 'fp', 'fn'], ending)) }}
            as tn{{ ending }}
    {%- endfor %}
{%- endmacro %}


{# cm_variances, by class. A cluster in which a class does not occur still has its true negatives, so a metric that
   counts those needs a row for every cluster and class. #}
{% macro classes_of_clusters(call, metrics) -%}
{%- set inner = cm_sql.by_cluster(call) %}
{%- set sums = cm_sql.row_counts(call) + ['tp', 'fp', 'fn', 'tp_sq', 'fp_sq', 'fn_sq'] %}
{%- set counts_negatives = [] %}
{%- for metric in metrics if 'tn' in metric.cases %}{% do counts_negatives.append(metric) %}{% endfor %}
{%- if counts_negatives %}
{%- call cm_sql.step('cm_occurring', 'The classes that occur in each cluster.', is_shared=true) %}
    select * from cm_counts
{%- endcall %}
{%- endif %}
{%- call cm_sql.step('cm_cluster_classes', 'Each class against the rest of its cluster.') %}
    select *{{ cm_sql.true_negatives(call, false) }}
    from (select *{{ cm_sql.weight_of_all_classes(inner, false) }} from {% if counts_negatives %}(
        select {{ cm_sql.segment_keys(inner) }}, class{% for name in sums %},
            sum({{ name }}) as {{ name }}{% endfor %}
        from (
            select {{ cm_sql.segment_keys(inner) }}, class{% for name in sums %}, {{ name }}{% endfor %}
            from cm_occurring
            union all
            select {% for segment in call.by %}c.{{ segment.key }}, {% endfor %}cm_cluster,
                {{ 'c.cm_scenario, ' if call.has_scenarios }}c.cm_set, class
                {%- for name in sums %}, 0{% endfor %}
            from (select distinct {{ cm_sql.segment_keys(inner) }} from cm_occurring) as c
            join (select distinct {{ cm_sql.segment_keys(call) }}, class from cm_occurring) as k
                on {{ cm_sql.same_segment(call, 'c', 'k') }}
        ) as cm_every_pair
        group by {{ cm_sql.segment_keys(inner) }}, class
    ) as cm_filled{% else %}cm_counts{% endif %}) as cm_cluster_totals
{%- endcall %}
{{- cm_sql.merge_clusters(call, 'cm_cluster_classes', metrics, cm_sql.cell_names(), sums, ', class') }}
{%- endmacro %}
