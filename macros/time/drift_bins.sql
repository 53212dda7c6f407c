{# cm_bins: for each `line` (a segment and column), each of its periods and each bin that it ever has, the weight w in
   the bin, and the period's rows_in_all and weight period_w. A bin has a `kind`, and a number among those of its kind.
   The kinds are a range of numbers, a point mass, a category, and the missing values. #}
{% macro drift_bins(call) -%}
{%- set line, period = 'over (partition by line)', 'over (partition by line, period_place)' %}
{%- set same_value = 'over (partition by line, ' ~ cm_sql.partition_key('level') ~ ', category)' %}
{%- set carried = cm_sql.segment_keys(call) ~ ', place, line, since_place, last_place' %}
{{- cm_sql.drift_tally(call) }}
{{- cm_sql.placed_periods(call, 'cm_counts') }}

{#- The ranges are cut in the reference or, without `since`, in all but the latest period. A line that has no rows
   there is cut by its own. The 100 rows keep a tiny period from making each of its values a common one. More bins
   than a usual period has rows would be nearly all empty, and cost more than the rows do. #}
{%- call cm_sql.step('cm_peaks', "Each value's weight in the reference, and its top share of a period.", reused=true) %}
    select *, max(period_share) {{ same_value }} as peak, sum(reference_w) {{ same_value }} as value_w,
        greatest(2, floor(sum(n) {{ line }} / sum(n / period_rows) {{ line }} + 1e-6)) as most_bins
    from (
        select *, sum(n) {{ period }} as period_rows,
            case when period_place is not null
                then w / sum(nullif(w, 0)) {{ period }} * sum(n) {{ period }} / (sum(n) {{ period }} + 100)
                end as period_share,
            case when period_place < {{ 'since_place' if call.since else 'last_place' }} then w
                when period_place is not null then w * 1e-12 else 0 end as reference_w
        from (
            select {{ cm_sql.segment_keys(call) }}, cm_column_place as place,
                {{ cm_sql.line_number(call, 'cm_column_place') }} as line, since_place, last_place, period_place,
                case when period_place is not null then cm_period end as cm_period,
                case when period_place is not null then level end as level,
                case when period_place is not null then category end as category, n, w, w_sq
            from {{ cm_sql.from_start(call) }}
        ) as cm_lines
    ) as cm_shares
{%- endcall %}

{#- A number goes in the range of its middle row. Categories are numbered from the commonest. #}
{%- set in_order -%}
    over (partition by line, kind order by
        case when kind = 'category' then {{ cm_sql.rounded_for_ties('peak', 9) }} end desc nulls last,
        level asc nulls last, {{ cm_sql.bytewise('category') }} asc nulls last)
{%- endset %}
{%- call cm_sql.step('cm_placed', 'Where each value stands among those of its kind.', reused=true) %}
    select *, dense_rank() {{ in_order }} as rank_in_kind,
        sum(reference_w) {{ in_order }} - value_w / 2 as middle,
        sum(reference_w) over (partition by line, kind) as range_w
    from (
        select *, case when category is not null then 'category' when level is null then 'missing'
            {{- " when peak >= 0.05 then 'mass'" if not call.bins.edges }} else 'range' end as kind
        from cm_peaks
    ) as cm_kinds
{%- endcall %}

{%- set ranges = 'least(' ~ (call.bins.count if not call.bins.edges else 0) ~ ', most_bins)' %}
{%- set quantile -%}
    least(floor({{ ranges }} * coalesce(middle / nullif(range_w, 0), 0) + 1e-9), {{ ranges }} - 1)
{%- endset %}
{%- call cm_sql.step('cm_bin_counts', 'The rows in each bin. Beyond the 100 commonest, categories are pooled.') %}
    select {{ carried }}, period_place, cm_period, kind, bin, sum(n) as n, sum(w) as w, sum(w_sq) as w_sq,
        max(level) as top_level, max(case when bin > 0 then category end) as category
    from (
        select *, case when kind = 'range' then {{ cm_sql.to_integer('level' if call.bins.edges else quantile) }}
            when kind = 'category' and rank_in_kind > least(100, most_bins) then 0 else rank_in_kind end as bin
        from cm_placed
        where case when kind = 'category' and rank_in_kind > 10000
            then {{ cm_sql.fail('too_many_values', "a column holds over 10,000 values that are not numbers,
                such as '{0}'. Leave out ids and free text.", [cm_sql.shown('category')]) }} else true end
    ) as cm_binned
    group by {{ carried }}, period_place, cm_period, kind, bin
{%- endcall %}

{#- A bin has no row in a period in which it is empty. So each row also stands for the empty periods that follow it,
   up to the bin's next row. #}
{%- set of_bin = 'over (partition by line, kind, bin order by period_number asc)' %}
{%- call cm_sql.step('cm_spans', "The line's periods that each row is to fill.", reused=true) %}
    select *, case when period_place is null or lag(period_place) {{ of_bin }} is not null then period_number
            else 1 end as first_filled,
        coalesce(lead(case when period_place is not null then period_number end) {{ of_bin }} - 1,
            case when period_place is null then period_number
                else max(case when period_place is not null then period_number end) {{ line }} end) as last_filled
    from (
        select *, dense_rank() over (partition by line order by period_place asc nulls last) as period_number
        from cm_bin_counts
    ) as cm_numbered
{%- endcall %}

{%- set filled = 'over (partition by line, filled order by abs(filled - period_number) asc)' %}
{%- call cm_sql.step('cm_bins', 'Every bin in every period.', reused=true) %}
    select {{ carried }}, kind, bin,
        max(top_level) over (partition by line, kind, bin) as bin_top, category as bin_category,
        first_value(period_place) {{ filled }} as period_place, first_value(cm_period) {{ filled }} as cm_period,
        own * w as w, own * w_sq as w_sq
        {%- for column, name in {'n': 'rows_in_all', 'w': 'period_w', 'w_sq': 'period_w_sq'}.items() %},
        sum(own * {{ column }}) over (partition by line, filled) as {{ name }}
        {%- endfor %}
    from (
        select *, case when filled = period_number then 1 else 0 end as own
        from ({{ cm_sql.repeated('cm_spans', 'first_filled', 'last_filled', 'filled') }}) as cm_repeats
    ) as cm_filled
{%- endcall %}
{%- endmacro %}
