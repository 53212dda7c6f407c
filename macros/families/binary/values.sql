{# Metrics as columns. Every family gives, for each metric: its value, the rate behind its interval (<name>_r) and
   one over the cases that the rate is worth (<name>_d). For the method 'normal', _d is the value's variance. #}

{# cm_values: `relation`, which has the cells, with those columns. #}
{% macro cell_estimates(call, metrics, relation, with_rates) -%}
{%- call cm_sql.step('cm_values', 'The formulas.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.formula(metric) }} as {{ metric.name }}
        {%- if with_rates and metric.hits %},
        {{ cm_sql.hit_rate(metric) }} as {{ metric.name }}_r,
        {{ cm_sql.share_unit(call, metric) }} as {{ metric.name }}_d
        {%- endif %}
        {%- endfor %}
    from {{ relation }}
{%- endcall %}
{%- endmacro %}


{# cm_metrics: `relation`, which has the cells, with each metric and, given confidence, its _low and _high. #}
{% macro metric_columns(call, metrics, relation='cm_counts') -%}
{{ cm_sql.cell_estimates(call, metrics, relation, with_rates=call.confidence) }}
{{- cm_sql.column_bounds(call, metrics) }}
{%- endmacro %}


{# `metrics_relation` then names what to read. #}
{% macro column_bounds(call, metrics) -%}
{%- if call.confidence %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.bounds(call, metrics | rejectattr('method', 'eq', 'nudge') | list, metrics | selectattr('method', 'eq', 'nudge') | list,
    'cm_values cross join cm_critical') }}
{%- endif %}
{%- endmacro %}

{% macro metrics_relation(call) %}{{ 'cm_bounds' if call.confidence else 'cm_values' }}{% endmacro %}


{# cm_bounds: `relation`, which has the estimates and z, with the _low and _high of the metrics `direct` and `nudged`. #}
{% macro bounds(call, direct, nudged, relation) -%}
{%- call cm_sql.step('cm_spreads', "Each interval's critical value (_z) and its square times the unit (_s).", reused=true) %}
    select *
        {%- for metric in direct %},
        {{ metric.name }}_z * {{ metric.name }}_z * {{ cm_sql.unit_of(call, metric) }} as {{ metric.name }}_s
        {%- endfor %}
        {%- if nudged %}{{ cm_sql.nudged_cells() }}{% endif %}
    from (
        select *
            {%- for metric in direct + nudged %},
            {{ cm_sql.student('z', '1 / nullif(' ~ metric.name ~ '_h2, 0)') if call.cluster else 'z' }} as {{ metric.name }}_z
            {%- endfor %}
            {%- if nudged %}{{ cm_sql.cell_units() }}{% endif %}
        from {{ relation }}
    ) as cm_criticals
{%- endcall %}
{{- cm_sql.nudged_ends(call, nudged) if nudged }}

{%- call cm_sql.step('cm_bounds', 'The intervals.', reused=true) %}
    select *
        {%- for metric in direct %}{% for end, side in [('low', '-'), ('high', '+')] %},
        {{ cm_sql.direct_bound(metric, side) }} as {{ metric.name }}_{{ end }}
        {%- endfor %}{% endfor %}
        {%- for metric in nudged %}{% for end in ['low', 'high'] %},
        {{ cm_sql.nudged_bound(metric, end) }} as {{ metric.name }}_{{ end }}
        {%- endfor %}{% endfor %}
    from {{ 'cm_nudged' if nudged else 'cm_spreads' }}
{%- endcall %}
{%- endmacro %}


{% macro unit_of(call, metric) -%}
    {%- if not call.cluster %}{{ metric.name }}_d
    {%- elif metric.method == 'normal' %}greatest({{ metric.name }}_d, coalesce({{ metric.name }}_v, 0))
    {%- else %}{{ cm_sql.clustered_unit(metric.name) }}
    {%- endif -%}
{% endmacro %}


{% macro direct_bound(metric, side) -%}
    {%- set rate, spread = metric.name ~ '_r', metric.name ~ '_s' %}
    {%- if metric.method == 'normal' %}{{ cm_sql.clipped(rate ~ ' ' ~ side ~ ' sqrt(' ~ spread ~ ')', metric.range[0], metric.range[1]) }}
    {%- else %}{{ cm_sql.from_rate(metric, cm_sql.wilson(rate, spread, side)) }}
    {%- endif -%}
{% endmacro %}


{# The columns of a result that has a column for each metric. A share's interval follows it; other intervals come last. #}
{% macro bounded(call, metrics) %}
    {% do return(cm_sql.names(metrics | selectattr('hits') | list) if call.confidence else []) %}
{% endmacro %}

{% macro last_bounds(call, metrics) %}
    {% set columns = [] %}
    {% for metric in metrics if call.confidence and not metric.hits %}
        {% do columns.extend([metric.name ~ '_low', metric.name ~ '_high']) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}


{# Each metric's name and, given confidence, those of its interval's ends. #}
{% macro with_ends(call, metrics) %}
    {% set columns = [] %}
    {% for metric in metrics %}
        {% do columns.extend([metric.name] + ([metric.name ~ '_low', metric.name ~ '_high'] if call.confidence else [])) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}
