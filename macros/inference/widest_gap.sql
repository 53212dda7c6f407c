{# The widest gap between any two groups, and its interval, which runs between the greatest of the pairs' own ends.

   Some pair is far apart by luck, so the lower end allows for the number of pairs. The upper one need not. To spare a
   row for every pair, each group is held against two `anchors` only: those whose intervals reach highest and lowest.
   A group therefore has four rows: for each `side` of the gap's interval (-1 and 1), one for each `way` (the highest
   anchor is 1, and the lowest -1). #}

{# cm_widest_gaps, from cm_groups: a row for each metric. `rates_a_gap` is SQL for how many metrics share one gap. #}
{% macro widest_gaps(call, metrics, rates_a_gap) -%}
{%- set pairs = 'greatest(judged_groups * (judged_groups - 1e0) / 2, 1) * ' ~ rates_a_gap %}
{%- set tail = cm_sql.interval_tail(call) ~ ' / case when side = -1 then ' ~ pairs ~ ' else 1 end' %}
{%- set copies = cm_sql.constant_rows(['side', 'way'], [-1, -1], [[-1, 1], [1, -1], [1, 1]]) %}
{{- cm_sql.critical_value(tail, 'cm_groups cross join (' ~ copies ~ ') as cm_copies') }}
{{- cm_sql.row_intervals(call, metrics, 'cm_critical') }}

{%- set alike = 'partition by place, side, way' %}
{%- set anchor_end = 'case when side = way then value_high else value_low end' %}
{%- call cm_sql.step('cm_extremes', 'Which group has the extreme value, and which is the anchor.', reused=true) %}
    select *, is_judged and judged_groups > 1 as is_paired
        {%- for name, key in {'extreme': 'value', 'anchor': anchor_end}.items() %},
        row_number() over ({{ alike }} order by
            is_judged desc, {{ cm_sql.rounded_for_ties('way * ' ~ key) }} desc nulls last,
            {{ cm_sql.segment_order(call) }}cm_set asc) = 1 as is_{{ name }}
        {%- endfor %},
        max(case when value is null and cm_set is not null then 1 else 0 end)
            {{ cm_sql.over_segment(call) }} as lacks_a_rate,
        max(case when value is not null and not is_judged then 1 else 0 end)
            {{ cm_sql.over_segment(call) }} as is_skipped
    from cm_intervals as r
{%- endcall %}

{#- At an end of a pair's gap, one of the two is raised to its upper end and the other is lowered to its lower one. #}
{%- call cm_sql.step('cm_anchor_pairs', 'Each group beside the anchor.', reused=true) %}
    select *
        {%- for role, test, end in [('raised', '=', 'value_high'), ('lowered', '<>', 'value_low')] %}
        {%- for name, column in {'value': 'value', 'end': end}.items() %},
        case when side {{ test }} way then max(case when is_anchor then {{ column }} end) over ({{ alike }})
            else {{ column }} end as {{ role }}_{{ name }}
        {%- endfor %}
        {%- endfor %}
    from cm_extremes
{%- endcall %}

{#- A gap takes two groups that have the rate: one alone would pass for parity. #}
{%- call cm_sql.step('cm_pair_ends', 'The extremes of each rate, and of the ends of its gaps and ratios.') %}
    select place, metric,
        min(case when is_paired then value end) as least_value,
        max(case when is_paired then value end) as most_value,
        max(case when is_paired and is_extreme and way = -1 then group_name end) as lowest,
        max(case when is_paired and is_extreme and way = 1 then group_name end) as highest,
        max(case when is_pair and side = -1 then -reach end) as gap_low,
        max(case when is_pair and side = 1 then reach end) as gap_high,
        min(case when is_pair and side = 1 then least_ratio end) as least_low_over_high,
        max(case when is_pair and side = -1 then least_ratio end) as least_high_over_low,
        count(case when is_paired and value_low is null then 1 end) = 0 and max(judged_groups) > 1 as is_bounded,
        sum(lacks_a_rate) / 4 as n_undefined,
        sum(is_skipped) / 4 as n_skipped,
        sum(rows_in_all - rows_used) / 4 as n_missing
    from (
        select *, is_paired and not is_anchor as is_pair,
            raised_value - lowered_value
                + {{ cm_sql.gap_move('raised_value', 'raised_end', 'lowered_value', 'lowered_end') }} as reach,
            {{ cm_sql.least_ratio('lowered_value', 'lowered_end', 'raised_value', 'raised_end') }} as least_ratio
        from cm_anchor_pairs
    ) as cm_each_pair
    group by place, metric
{%- endcall %}

{#- A group with too few clusters has no interval, and then neither has the gap. #}
{%- set difference, ratio = 'most_value - least_value', 'least_value / nullif(most_value, 0)' %}
{%- call cm_sql.step('cm_widest_gaps', 'Each gap and ratio, and the least and most that it can be.') %}
    select *, {{ difference }} as difference, {{ ratio }} as ratio,
        case when is_bounded then greatest(gap_low, 0) end as low,
        case when is_bounded then least(greatest(gap_high, {{ difference }}), 1) end as high,
        case when is_bounded then least(coalesce(least_low_over_high, 1), coalesce({{ ratio }}, 1)) end as ratio_low,
        case when is_bounded then 1 / greatest(coalesce(least_high_over_low, 1), 1) end as ratio_high
    from cm_pair_ends
{%- endcall %}
{%- endmacro %}
