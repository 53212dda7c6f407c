{# Rows that are not independent. They are counted by cluster first, as if it were one more segment column. #}

{# The call for those first steps. #}
{% macro by_cluster(call) %}{% do return(dict(call, within_clusters=call.cluster and call.confidence)) %}{% endmacro %}

{% macro is_clustered(call) %}{% do return(cm_sql.by_cluster(call).within_clusters) %}{% endmacro %}


{# What merged_clusters needs of each metric: its `statistic` and the `size` of its cases, with {0} before each cell. #}
{% macro cluster_effects(metrics) %}
    {% set effects = [] %}
    {% for metric in metrics %}
        {% do effects.append({
            'name': metric.name,
            'statistic': cm_sql.hit_rate(metric, '{0}') if metric.hits else cm_sql.formula(metric, '{0}', form='nudged'),
            'size': cm_sql.total(metric.cases, '', '{0}') if metric.hits else cm_sql.rarer_class('{0}'),
        }) %}
    {% endfor %}
    {% do return(effects) %}
{% endmacro %}


{% macro rarer_class(prefix, model='') -%}
    case when all_{{ model }}tp + all_{{ model }}fn < all_{{ model }}tn + all_{{ model }}fp
                then {{ prefix }}{{ model }}tp + {{ prefix }}{{ model }}fn else {{ prefix }}{{ model }}tn + {{ prefix }}{{ model }}fp end
{%- endmacro %}


{# cm_merged: `relation` with the `sums` of its clusters added up by segment and `keys`. For each effect it has <name>_v,
   the jackknife's variance over the clusters, and <name>_h2, one over their effective number. #}
{% macro merged_clusters(call, relation, cells, sums, effects, keys='', carried=[]) -%}
{%- call cm_sql.step('cm_without_each', "Each cluster beside all its segment's cells, and those of the other clusters.", reused=true) %}
    select *
        {%- for cell in cells %},
        greatest(all_{{ cell }} - {{ cell }}, 0) as rest_{{ cell }}
        {%- endfor %}
    from (
        select *
            {%- for cell in cells %},
            sum({{ cell }}) {{ cm_sql.over_segment(call, keys) }} as all_{{ cell }}
            {%- endfor %}
        from {{ relation }}
    ) as cm_totals
{%- endcall %}

{%- call cm_sql.step('cm_merged', 'The clusters added up, with how much each metric moves when one is left out.') %}
    select {{ cm_sql.segment_keys(call) }}{{ keys }}{% for name in carried %}, max({{ name }}) as {{ name }}{% endfor %}
        {%- for name in sums %},
        sum({{ name }}) as {{ name }}
        {%- endfor %}
        {%- for effect in effects %},
        sum({{ effect.name }}_move * {{ effect.name }}_move * (1 - {{ effect.name }}_h)) as {{ effect.name }}_v,
        sum({{ effect.name }}_h * {{ effect.name }}_h) as {{ effect.name }}_h2
        {%- endfor %}
    from (
        select *
            {%- for effect in effects %},
            ({{ effect.statistic.format('rest_') }})
                - ({{ effect.statistic.format('all_') }}) as {{ effect.name }}_move,
            {{ effect.size.format('') }}
                / nullif({{ effect.size.format('all_') }}, 0) as {{ effect.name }}_h
            {%- endfor %}
        from cm_without_each
    ) as cm_moves
    group by {{ cm_sql.segment_keys(call) }}{{ keys }}
{%- endcall %}
{%- endmacro %}


{# As merged_clusters, for metrics of `cells`, if the call has clusters. `merged` then names what to read. #}
{% macro merge_for_metrics(call, relation, metrics, cells, more=[], keys='', carried=[]) -%}
{%- set sums = [] %}
{%- for cell in cells %}{% do sums.extend([cell, cell ~ '_sq']) %}{% endfor %}
{%- if cm_sql.is_clustered(call) %}{{ cm_sql.merged_clusters(call, relation, cells, sums + more, cm_sql.cluster_effects(metrics), keys, carried) }}{% endif %}
{%- endmacro %}

{% macro merged(call, relation) %}{{ 'cm_merged' if cm_sql.is_clustered(call) else relation }}{% endmacro %}
