{% macro best_threshold_query(call) -%}
{%- set table = cm_sql.available_metrics(call) %}
{%- set chosen, limits = cm_sql.sweep_metrics(call), cm_sql.chosen_limits(call, table) %}
{%- set costs = cm_sql.pick(call.costs, {'fp': {}, 'fn': {}, 'tp': {}, 'tn': {}}) %}
{%- set goals = cm_sql.pick(call.maximize, cm_sql.available_metrics(call, directions=['higher']), ['f1'],
    has_defaults=not call.maximize and not call.costs) %}
{%- set needed = cm_sql.entries_among(table, chosen + limits + goals) %}
{%- if call.costs and call.maximize %}
    {%- do cm_sql.refuse("pass either maximize or costs, such as {'fp': 1, 'fn': 5}.") %}
{%- endif %}
{%- set merit -%}
    0
    {%- for goal in goals %} + {{ goal.name }}{% endfor %}
    {%- for cost in costs %} - {{ cost.bound }} * {{ cost.name }}{% endfor %}
{%- endset %}
{#- Merits that differ by less than this are tied. #}
{%- set tie -%}
    {{ cm_sql.rounding(call) }} * (0
    {%- for goal in goals %} + abs({{ goal.name }}) + 1e-3{% endfor %}
    {%- for cost in costs %} + abs({{ cost.bound }}) * {{ cost.name }}{% endfor %})
{%- endset %}

{%- if call.at and call.at.is_all %}{{ cm_sql.best_scores(call, needed, limits, merit, tie) }}
{%- else %}{{ cm_sql.every_threshold(call, needed) }}
{%- endif %}
{{- cm_sql.cell_metrics(call, needed, cm_sql.merged(call, 'cm_sweep')) }}

{%- call cm_sql.step('cm_candidates', 'The thresholds that meet the limits, and which of them have most merit.') %}
    select *, coalesce(merit + {{ tie }} >= max(merit) {{ cm_sql.over_segment(call) }}, false) as is_best
    from (
        select *, {{ cm_sql.merit_within(call, limits, merit) }} as merit from {{ cm_sql.metrics_relation(call) }}
    ) as cm_merits
    {%- if call.at and call.at.is_all %}
    {#- One row stays whatever happens, so that no segment can vanish. #}
    where best_edge is null or merit + 100 * {{ tie }} >= best_edge or tn + fn = 0
    {%- endif %}
{%- endcall %}

{%- call cm_sql.step('cm_best', 'The highest of the best thresholds.') %}
    select {{ cm_sql.segment_keys(call) }},
        case when is_best then 0 - merit end as cost,
        case when is_best then threshold end as threshold
        {%- for cell in cm_sql.cell_names() %},
        case when is_best then {{ cell }} else 0 end as {{ cell }}
        {%- endfor %}
        {%- for metric in chosen %},
        case when is_best then {{ metric.name }} end as {{ metric.name }}
        {%- if call.confidence %},
        case when is_best
            then {{ cm_sql.picked_low(metric) if metric.name in cm_sql.names_of(goals) else metric.name ~ '_low' }}
            end as {{ metric.name }}_low,
        case when is_best then {{ metric.name }}_high end as {{ metric.name }}_high
        {%- endif %}
        {%- endfor %}
    from (
        select *,
            row_number() {{ cm_sql.over_segment(call, ' order by is_best desc, threshold desc nulls last') }}
                as preference
        from cm_candidates
    ) as cm_ordered
    where preference = 1
{%- endcall %}

{{- cm_sql.result(call, 'cm_best',
    ['threshold'] + cm_sql.cell_names() + cm_sql.names_of(chosen) + (['cost'] if call.costs else [])
    + cm_sql.other_ends(call, chosen),
    bounded=cm_sql.shares_with_ends(call, chosen), whole=cm_sql.unless_weighted(call, cm_sql.cell_names())) }}
{%- endmacro %}


{# The threshold was picked to make this metric high on these very rows, so its lower end must reach further. #}
{% macro picked_low(metric) -%}
    {%- set name = metric.name %}
    {%- set fall = '(' ~ name ~ ' - ' ~ name ~ '_low) * ' ~ cm_sql.picked_z() ~ ' / greatest(z, 1)' -%}
    {{ cm_sql.within_range(metric, name ~ ' - ' ~ fall) }}
{%- endmacro %}


{# The merit, or NULL if a limit is not met. With confidence, a limit must hold at the interval's unfavourable end. #}
{% macro merit_within(call, limits, merit) -%}
    case when tp + fp + tn + fn > 0
        {%- for limit in limits %}
            {%- set ending = ('_low' if limit.is_floor else '_high') if call.confidence else '' %}
            and {{ cm_sql.is_within(call, limit.name ~ ending, limit.bound, limit.is_floor) }}
        {%- endfor %}
        then {{ merit }} end
{%- endmacro %}
