{# Influence on a binary metric, by finite differences on its formula. A row's is the slope by the row's cell. A whole
   cluster's is the change when it is left out, which holds up better where a few clusters have all of a rare cell. #}

{# The derivative by `cell`, at the cells named `prefix`tp and so on. A share's is exact, however small the cell is
   beside the others. Any other is a central difference, good to about ten digits. #}
{% macro cell_slope(metric, prefix, cell) -%}
    {%- if cell not in metric.cells %}0
    {%- elif metric.hits %}
        {%- set hits, misses = cm_sql.sum_of(metric.hits, '', prefix), cm_sql.sum_of(metric.misses, '', prefix) %}
        {%- set times = metric.hit_weight ~ ' * ' if metric.hit_weight > 1 else '' -%}
        {{ times }}{{ misses if cell in metric.hits else '-' ~ hits }}
                / nullif(power({{ times }}{{ hits }} + {{ misses }}, 2), 0)
    {%- else -%}
        ({{ cm_sql.cell_formula(metric, prefix, {cell: '(' ~ prefix ~ cell ~ ' * 1.00001e0)'}) }}
                - {{ cm_sql.cell_formula(metric, prefix, {cell: '(' ~ prefix ~ cell ~ ' * 0.99999e0)'}) }})
                / nullif(2e-5 * {{ prefix }}{{ cell }}, 0)
    {%- endif -%}
{% endmacro %}


{# A cluster's influence, from the cells of its segment, named `whole`tp and so on, and those of the other clusters,
   which have rest_ before that. The change is already corrected for `leverage`, which variance.sql would do again. #}
{% macro cluster_influence(metric, whole, leverage, form='formula') -%}
    ({{ cm_sql.cell_formula(metric, whole, form=form) }}
            - {{ cm_sql.cell_formula(metric, 'rest_' ~ whole, form=form) }}) * (1 - {{ leverage }})
{%- endmacro %}


{# The weight of a metric's cases among the cells named `prefix`tp and so on. A metric that is no share rests on the
   rarer class, going by the cells named `whole`tp and so on. #}
{% macro weight_of_cases(metric, prefix, whole) -%}
    {%- if metric.hits %}{{ cm_sql.sum_of(metric.cases, '', prefix) }}
    {%- else -%}
    case when {{ whole }}tp + {{ whole }}fn < {{ whole }}tn + {{ whole }}fp
                then {{ prefix }}tp + {{ prefix }}fn else {{ prefix }}tn + {{ prefix }}fp end
    {%- endif -%}
{% endmacro %}


{# If the call has clusters, `relation` has `cells` for each. This adds up its `sums` by segment and `keys`, and
   gives each metric's variance over the clusters. `merged` then names what to read. #}
{% macro merge_clusters(call, relation, metrics, cells, sums, keys='', carried=[]) -%}
{%- if cm_sql.is_clustered(call) %}
{%- set influences = [] %}
{%- for metric in metrics %}
    {%- set own, all = cm_sql.weight_of_cases(metric, '', 'all_'), cm_sql.weight_of_cases(metric, 'all_', 'all_') %}
    {%- set leverage = own ~ ' / nullif(' ~ all ~ ', 0)' %}
    {%- set influence = cm_sql.cluster_influence(metric, 'all_', leverage, 'formula' if metric.hits else 'nudged') %}
    {%- do influences.append({'name': metric.name, 'sum': influence, 'squares': none, 'leverage': leverage}) %}
{%- endfor %}

{%- call cm_sql.step('cm_cluster_cells', "Each cluster's cells beside those of its whole segment.", reused=true) %}
    select *
        {%- for cell in cells %},
        sum({{ cell }}) {{ cm_sql.over_segment(call, keys) }} as all_{{ cell }},
        greatest(sum({{ cell }}) {{ cm_sql.over_segment(call, keys) }} - {{ cell }}, 0) as rest_all_{{ cell }}
        {%- endfor %}
    from {{ relation }}
{%- endcall %}
{{- cm_sql.variances(call, 'cm_cluster_cells', influences,
    cm_sql.as_columns(sums), cm_sql.as_columns(carried), keys, is_summed=true) }}
{%- endif %}
{%- endmacro %}


{% macro merged(call, relation) %}{{ 'cm_variances' if cm_sql.is_clustered(call) else relation }}{% endmacro %}
