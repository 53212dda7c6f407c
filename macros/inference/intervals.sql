{# Confidence intervals. A metric's entry names one of four methods, each of which holds up in small samples, and
   cm_values has what that method needs. docs/metrics.md gives the methods.

   wilson    <name>_effective_n; and <name>_bias if the entry `is_biased`, toward which the interval is stretched
   nudged    the four cells and their squared weights
   gamma     <name>_variance, for the mean of a loss
   newcombe  for a gap between two rates, <name>_upper_rate and _lower_rate, and the _upper_n and _lower_n of their
             cases

   The last three say how far the metric can _fall and _rise. With clusters, a metric has the two columns that
   variance.sql gives. They lessen Wilson's effective sample size, and set a floor under any fall or rise. #}

{# The tail that a two-sided interval leaves on each side. #}
{% macro interval_tail(call) -%}
    {%- if not call.confidence %}
        {%- do cm_sql.refuse('confidence must be a number between 0 and 1, such as 0.95.') %}
    {%- endif -%}
    (1 - {{ call.confidence }}) / 2
{%- endmacro %}


{# Given confidence, the intervals of cm_values. `metrics_relation` then names what to read. #}
{% macro column_intervals(call, metrics) -%}
{%- if call.confidence %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.intervals(call, metrics, 'cm_values cross join cm_critical') }}
{%- endif %}
{%- endmacro %}

{% macro metrics_relation(call) %}{{ 'cm_intervals' if call.confidence else 'cm_values' }}{% endmacro %}


{# cm_intervals: `relation`, which has the columns of cm_values and of cm_critical, with each metric's _low and
   _high. #}
{% macro intervals(call, metrics, relation) -%}
{{ cm_sql.spreads(call, metrics, relation) }}
{%- call cm_sql.step('cm_intervals', 'The intervals.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.interval_end(call, metric, '-') }} as {{ metric.name }}_low,
        {{ cm_sql.interval_end(call, metric, '+') }} as {{ metric.name }}_high
        {%- endfor %}
    from {{ cm_sql.spreads_relation(metrics) }}
{%- endcall %}
{%- endmacro %}


{# cm_intervals: the same for a relation that has a row for each of `metrics`, with value_low and value_high. Wilson's
   also gives the `rate`, its `effective_n` and the `critical` value that goes with them. #}
{% macro row_intervals(call, metrics, relation) -%}
{%- set wilson = metrics | selectattr('interval', 'eq', 'wilson') | list %}
{{- cm_sql.spreads(call, metrics, relation) }}
{%- call cm_sql.step('cm_intervals', "Each row's own interval.", reused=true) %}
    select *
        {%- for end, side in [('low', '-'), ('high', '+')] %},
        {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.interval_end(call, metric, side) }}{% endcall %}
            as value_{{ end }}
        {%- endfor %},
        {{ cm_sql.of_metric(wilson, '_rate') }} as rate,
        {{ cm_sql.of_metric(wilson, '_z') }} as critical,
        {% call(metric) cm_sql.per_metric(wilson) -%}
            power({{ metric.name }}_z, 2) / nullif({{ metric.name }}_spread, 0)
        {%- endcall %} as effective_n
    from {{ cm_sql.spreads_relation(metrics) }}
{%- endcall %}
{%- endmacro %}


{# With clusters, the critical value <name>_z is Student's. Wilson's _spread is its square over the effective size. #}
{% macro spreads(call, metrics, relation) -%}
{%- set nudged = metrics | selectattr('interval', 'eq', 'nudged') | list %}
{%- call cm_sql.step('cm_spreads', 'How far each metric could be from its value.', reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- set name = metric.name %}
        {%- set z = cm_sql.student_t('z', name ~ '_clusters') if call.cluster else 'z' %},
        {{ z }} as {{ name }}_z
        {%- if metric.interval == 'wilson' %},
        {{ cm_sql.on_rate_scale(metric, name) }} as {{ name }}_rate,
        power({{ z }}, 2) / nullif({{ cm_sql.effective_size(call, metric) }}, 0) as {{ name }}_spread
        {%- elif metric.interval == 'gamma' %}{{ cm_sql.gamma_moves(metric) }}
        {%- elif metric.interval == 'newcombe' %}{{ cm_sql.newcombe_moves(name) }}
        {%- endif %}
        {%- endfor %}
        {{- cm_sql.nudged_cells(call) if nudged }}
    from {{ relation }}
{%- endcall %}
{{- cm_sql.nudged_moves(nudged) if nudged }}
{%- endmacro %}

{% macro spreads_relation(metrics) -%}
    {{ 'cm_nudged' if metrics | selectattr('interval', 'eq', 'nudged') | list else 'cm_spreads' }}
{%- endmacro %}


{# `side` is '-' or '+'. #}
{% macro interval_end(call, metric, side) -%}
    {%- set name = metric.name %}
    {%- if metric.interval == 'wilson' %}
        {%- set end = cm_sql.on_own_scale(metric, cm_sql.wilson(name ~ '_rate', name ~ '_spread', side)) %}
        {%- if not metric.get('is_biased') %}{{ end }}
        {%- elif side == '-' -%}
        case when {{ name }}_rate + {{ name }}_spread is not null
            then greatest({{ end }} - greatest({{ name }}_bias, 0), 0) end
        {%- else -%}
        case when {{ name }}_rate + {{ name }}_spread is not null
            then least({{ end }} - least({{ name }}_bias, 0), 1) end
        {%- endif %}
    {%- elif metric.interval == 'nudged' and metric.scale == 'odds' %}
        {%- set rate = '(' ~ name ~ '_centre ' ~ side ~ ' ' ~ cm_sql.move_of(call, metric, side) ~ ')' -%}
        case when {{ name }} is null then null when {{ rate }} <= 0 then 0
            when {{ rate }} >= 1 then {{ cm_sql.to_double("'Infinity'") }}
            else {{ cm_sql.on_own_scale(metric, rate) }} end
    {%- else %}{{ cm_sql.within_range(metric, name ~ ' ' ~ side ~ ' ' ~ cm_sql.move_of(call, metric, side)) }}
    {%- endif -%}
{% endmacro %}


{# A metric's fall or rise. It is NULL if there are too few clusters to tell. #}
{% macro move_of(call, metric, side) -%}
    {%- set move, z = metric.name ~ ('_fall' if side == '-' else '_rise'), metric.name ~ '_z' %}
    {%- if call.cluster -%}
    sign({{ z }} + {{ move }}) * greatest({{ move }}, {{ z }} * sqrt(coalesce({{ metric.name }}_cluster_variance, 0)))
    {%- else %}{{ move }}
    {%- endif -%}
{% endmacro %}


{# Wilson's bound on a rate, where `spread` is z squared over the number of cases. In this form it is exactly 0 at a
   rate of 0 and exactly 1 at a rate of 1. #}
{% macro wilson(rate, spread, side) -%}
    ({{ rate }} + ({{ spread }} / 2
            {{ side }} sqrt({{ spread }} * (abs({{ rate }} * (1 - {{ rate }})) + {{ spread }} / 4))))
            / (1 + {{ spread }})
{%- endmacro %}


{# After a comma: Fay and Feuer's interval. Most of a loss can come from a few confident mistakes, so the upper end
   allows for one more than the sample holds, which loses what the entry gives as the `worst`. #}
{% macro gamma_moves(metric) -%}
    {%- set mean, variance = metric.name, metric.name ~ '_variance' %}
    {%- set unseen = metric.worst.format(metric.cases) ~ ' / nullif(' ~ metric.cases ~ ', 0)' -%}
    ,
        {{ mean }} - {{ cm_sql.gamma_quantile(mean, variance, '-z') }} as {{ mean }}_fall,
        {{ cm_sql.gamma_quantile(mean ~ ' + ' ~ unseen, variance ~ ' + power(' ~ unseen ~ ', 2)', 'z') }}
            - {{ mean }} as {{ mean }}_rise
{%- endmacro %}


{# After a comma: Newcombe's interval for the widest gap. The cut was picked to make it wide, so the lower end takes the
   critical value that holds for every cut at once. #}
{% macro newcombe_moves(name) -%}
    {%- for move, z, upper_side, lower_side in [('fall', cm_sql.picked_z(), '-', '+'), ('rise', 'z', '+', '-')] %},
        sqrt(0
        {%- for end, side in [('upper', upper_side), ('lower', lower_side)] %}
            {%- set rate = name ~ '_' ~ end ~ '_rate' %}
            {%- set spread = 'power(' ~ z ~ ', 2) / nullif(' ~ name ~ '_' ~ end ~ '_n, 0)' %}
            + power({{ rate }} - {{ cm_sql.wilson(rate, spread, side) }}, 2)
        {%- endfor %}) as {{ name }}_{{ move }}
    {%- endfor %}
{%- endmacro %}
