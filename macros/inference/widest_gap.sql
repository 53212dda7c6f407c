{# The widest gap between any two groups, and its interval, which runs between the greatest of the pairs' own ends.

   Some pair is far apart by luck, so the lower end allows for the number of pairs. The upper one need not. Each group
   therefore has two rows, one for each `side` of the gap: -1 and 1. To spare a row for every pair, each group is held
   against two only: the `top` one, whose interval reaches highest on that side, and the `bottom` one. #}

{# cm_widest_gaps, from cm_groups: a row for each metric. `rates_a_gap` is SQL for how many metrics share one gap. #}
{% macro widest_gaps(call, metrics, rates_a_gap) -%}
{%- set pairs = 'greatest(judged_groups * (judged_groups - 1e0) / 2, 1) * ' ~ rates_a_gap %}
{%- set tail = cm_sql.interval_tail(call) ~ ' / case when side = -1 then ' ~ pairs ~ ' else 1 end' %}
{{- cm_sql.critical_value(tail, 'cm_groups cross join (select -1 as side union all select 1) as cm_each_side') }}
{{- cm_sql.row_intervals(call, metrics, 'cm_critical') }}

{%- set ends = {
    'top': 'case when side = 1 then value_high else value_low end',
    'bottom': 'case when side = 1 then value_low else value_high end',
} %}
{%- call cm_sql.step('cm_extremes', 'Which groups are at the extremes of each rate.', reused=true) %}
    select *, {{ ends.top }} as own_top_end, {{ ends.bottom }} as own_bottom_end,
        is_judged and judged_groups > 1 as is_paired
        {%- for name, key, way in [
            ('highest', 'value', 'desc'), ('lowest', 'value', 'asc'),
            ('top', ends.top, 'desc'), ('bottom', ends.bottom, 'asc'),
        ] %},
        row_number() over (partition by place, side order by
            is_judged desc, {{ cm_sql.rounded_for_ties(key) }} {{ way }} nulls last,
            {{ cm_sql.segment_order(call) }}cm_set asc) = 1 as is_{{ name }}
        {%- endfor %},
        max(case when value is null and cm_set is not null then 1 else 0 end)
            {{ cm_sql.over_segment(call) }} as lacks_a_rate,
        max(case when value is not null and not is_judged then 1 else 0 end)
            {{ cm_sql.over_segment(call) }} as is_skipped
    from cm_intervals as r
{%- endcall %}

{%- call cm_sql.step('cm_beside_extremes', 'Each group beside the top and the bottom one.', reused=true) %}
    select *
        {%- for name in ends %},
        max(case when is_{{ name }} then value end) over (partition by place, side) as {{ name }}_value,
        max(case when is_{{ name }} then own_{{ name }}_end end) over (partition by place, side) as {{ name }}_end
        {%- endfor %}
    from cm_extremes
{%- endcall %}

{#- A gap takes two groups that have the rate: one alone would pass for parity. #}
{%- call cm_sql.step('cm_pair_ends', 'The extremes of each rate, and of the ends of its gaps.') %}
    select place, metric,
        min(case when is_paired then value end) as least_value,
        max(case when is_paired then value end) as most_value
        {%- for name in ['lowest', 'highest'] %},
        max(case when is_paired and is_{{ name }} then group_name end) as {{ name }}
        {%- endfor %}
        {%- for name, side in [('narrow', -1), ('wide', 1)] %},
        {{ cm_sql.pair_ends(name ~ '_above', side, 'not is_bottom',
            ['value', 'own_top_end'], ['bottom_value', 'bottom_end']) }},
        {{ cm_sql.pair_ends(name ~ '_below', side, 'not is_top',
            ['top_value', 'top_end'], ['value', 'own_bottom_end']) }}
        {%- endfor %},
        count(case when is_paired and value_low is null then 1 end) = 0 as is_bounded,
        sum(lacks_a_rate) / 2 as n_undefined, sum(is_skipped) / 2 as n_skipped,
        sum(rows_in_all - rows_used) / 2 as n_missing
    from cm_beside_extremes
    group by place, metric
{%- endcall %}

{#- A group with too few clusters has no interval, and then neither has the gap. #}
{%- set is_bounded, ratio = 'is_bounded and most_value is not null', 'least_value / nullif(most_value, 0)' %}
{%- call cm_sql.step('cm_widest_gaps', 'Each gap and ratio, and the least and most that it can be.') %}
    select *, most_value - least_value as difference, {{ ratio }} as ratio,
        case when {{ is_bounded }} then greatest(narrow_above_gap, narrow_below_gap, 0) end as low,
        case when {{ is_bounded }}
            then least(greatest(wide_above_gap, wide_below_gap, most_value - least_value), 1) end as high,
        case when {{ is_bounded }}
            then least(wide_above_ratio, wide_below_ratio, coalesce({{ ratio }}, 1)) end as ratio_low,
        case when {{ is_bounded }} then least(narrow_above_ratio, narrow_below_ratio, 1) end as ratio_high
    from cm_pair_ends
{%- endcall %}
{%- endmacro %}


{# Over the pairs of an `upper` and a `lower` group, each a value and an end: the greatest end of their gap on this
   `side`, and the least end of their ratio. #}
{% macro pair_ends(name, side, is_pair, upper, lower) -%}
    {%- set applies = 'is_paired and side = ' ~ side ~ ' and ' ~ is_pair %}
    {%- set ratio = cm_sql.least_ratio(lower[0], lower[1], upper[0], upper[1]) if side == 1
        else '1 / nullif(' ~ cm_sql.least_ratio(upper[0], upper[1], lower[0], lower[1]) ~ ', 0)' -%}
    max(case when {{ applies }} then {{ upper[0] }} - {{ lower[0] }}
            + side * {{ cm_sql.gap_move(upper[0], upper[1], lower[0], lower[1]) }} end) as {{ name }}_gap,
        coalesce(min(case when {{ applies }} then {{ ratio }} end), 1) as {{ name }}_ratio
{%- endmacro %}
