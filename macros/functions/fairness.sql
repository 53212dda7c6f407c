{% macro fairness_query(call) -%}
{%- set chosen = cm_sql.pick(none, cm_sql.group_metric_table(call), ['selection_rate', 'recall', 'fpr']) %}
{%- set gaps = {'demographic_parity': "metric = 'selection_rate'", 'equal_opportunity': "metric = 'recall'", 'equalized_odds': "metric <> 'selection_rate'"} %}

{{- cm_sql.groups(call, chosen) }}
{#- Intervals that hold for all groups at once also hold for whichever two are picked. #}
{{- cm_sql.critical_value(cm_sql.interval_tail(call) ~ ' / greatest(judged_groups, 1)', 'cm_groups') }}
{{- cm_sql.metric_row_bounds(call, chosen, chosen, 'cm_critical') }}

{%- call cm_sql.step('cm_ends', 'The groups in order of each rate.') %}
    select *
        {%- for end, way in [('lowest', 'asc'), ('highest', 'desc')] %},
        row_number() over (partition by place order by is_judged desc, floor(value * 1e10 + 0.318) {{ way }} nulls last,
    {{ cm_sql.segment_order(call) }}cm_set asc) = 1 as is_{{ end }}
        {%- endfor %},
        max(case when value is null and cm_set is not null then 1 else 0 end) {{ cm_sql.over_segment(call) }} as lacks_a_rate,
        max(case when value is not null and not is_judged then 1 else 0 end) {{ cm_sql.over_segment(call) }} as is_skipped
    from cm_intervals as r
{%- endcall %}

{%- set judged = 'case when is_judged and judged_groups > 1 then {} end' %}
{%- call cm_sql.step('cm_widest', 'A gap takes two groups that have the rate: one alone would pass for parity.') %}
    select place, metric
        {%- for column in ['value', 'value_low', 'value_high'] %}{% for aggregate in ['min', 'max'] %},
        {{ aggregate }}({{ judged.format(column) }}) as {{ aggregate }}_{{ column }}
        {%- endfor %}{% endfor %}
        {%- for end in ['lowest', 'highest'] %},
        max(case when is_{{ end }} then {{ judged.format('group_name') }} end) as {{ end }}
        {%- endfor %},
        {#- A group with too few clusters has no interval, and then neither has the gap. #}
        case when count({{ judged.format('value') }})
            = count({{ judged.format('value_low') }}) then 1 end as is_bounded,
        sum(lacks_a_rate) as n_undefined, sum(is_skipped) as n_skipped, sum(rows_in_all - rows_used) as n_missing
    from cm_ends
    group by place, metric
{%- endcall %}

{%- call cm_sql.step('cm_ranges', 'Each gap, and the least and most that it can be.') %}
    select *, max_value - min_value as difference,
        is_bounded * {{ cm_sql.clipped('max_value_low - min_value_high', 0, none) }} as low,
        is_bounded * (max_value_high - min_value_low) as high,
        row_number() over (partition by metric = 'selection_rate' order by max_value - min_value desc nulls last, place asc) = 1 as is_wider
    from cm_widest
{%- endcall %}

-- The result.
select
    max(case when {{ gaps.demographic_parity }} then difference end) as demographic_parity_difference,
    max(case when {{ gaps.demographic_parity }} then min_value / nullif(max_value, 0) end) as demographic_parity_ratio,
    max(case when {{ gaps.equal_opportunity }} then difference end) as equal_opportunity_difference,
    max(case when {{ gaps.equalized_odds }} then difference end) as equalized_odds_difference,
    {{ cm_sql.to_integer('max(n_undefined)') }} as n_undefined
    {%- for name, is_its in gaps.items() %}
    {%- for end in ['low', 'high'] %},
    max(case when {{ is_its }} then {{ end }} end) as {{ name }}_difference_{{ end }}
    {%- endfor %}
    {%- for end in ['lowest', 'highest'] %},
    max(case when {{ is_its }}{{ ' and is_wider' if name == 'equalized_odds' }} then {{ end }} end) as {{ name }}_{{ end }}
    {%- endfor %}
    {%- endfor %},
    max(case when {{ gaps.demographic_parity }} then is_bounded * min_value_low / nullif(max_value_high, 0) end) as demographic_parity_ratio_low,
    max(case when {{ gaps.demographic_parity }} then is_bounded * min_value_high
        / greatest(max_value_low, min_value_high) end) as demographic_parity_ratio_high,
    {{ cm_sql.to_integer('max(n_skipped)') }} as n_skipped,
    {{ cm_sql.to_integer('max(n_missing)') }} as n_missing
from cm_ranges
{%- endmacro %}
