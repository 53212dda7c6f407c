{% macro drift_query(call) -%}
{{ cm_sql.drift_steps(call) }}
{{- cm_sql.result_over_time(call, 'cm_drift', cm_sql.drift_columns() + ['status', 'changed_at', 'p_adjusted'],
    after='r.period_place asc nulls last, r.place asc') }}
{%- endmacro %}


{% macro drift_columns() %}{% do return(['period', 'column', 'n', 'psi', 'limit']) %}{% endmacro %}


{# cm_drift: the rows of drift. docs/monitoring.md gives the method. #}
{% macro drift_steps(call) -%}
{{ cm_sql.drift_bins(call) }}
{{- cm_sql.bin_series(call) }}
{{- cm_sql.scan_for_change(call, 'cm_series') }}
{{- cm_sql.stability_index(call) }}

{%- set names = [] %}
{%- for column in call.columns %}{% do names.append([column.place, column.text]) %}{% endfor %}
{%- set is_judged = 'is_usable and is_tested and period_place >= since_place' %}
{%- set is_shifted = 'psi > ' ~ call.limit ~ ' + 1e-12' if call.limit else 'p_adjusted < 1 - ' ~ call.confidence %}
{%- call cm_sql.step('cm_drift', "Each period's status. With no rows at all, each column still has one.",
    reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, cm_column_place as place, cm_column, coalesce(line, 0) as line,
        cm_period, period_place, coalesce(since_place, 0) as since_place, coalesce(last_place, 0) as last_place,
        psi, value_before, value_after, kind, bin_top, bin_category,
        coalesce(rows_in_all, 0) as n, coalesce(rows_in_all, 0) as rows_in_all, coalesce(rows_in_all, 0) as cases,
        0 as n_unpredicted, 0 as n_short,
        coalesce(is_tested, false) as is_tested, coalesce(is_usable, false) as is_usable,
        coalesce({{ cm_sql.has_changed(call) }}, false) as has_changed,
        case when {{ cm_sql.has_changed(call) }} and period_place >= change_place then changed_at end as changed_at,
        case when {{ is_judged }} then {{ call.limit or cm_sql.to_double('null') }} end as cm_limit,
        case when {{ is_judged }} then {{ cm_sql.to_double('null') if call.limit else 'p_adjusted' }} end as p_adjusted,
        case
            when period_place is null and rows_in_all > 0 then 'incomplete'
            when period_place < since_place then 'reference'
            when not coalesce({{ is_judged }}, false) then 'undefined'
            when {{ is_shifted }} then 'shifted'
            else 'steady'
        end as status
    from ({{ cm_sql.constant_rows(['cm_column_place', 'cm_column'], [0, "''"], names) }}) as cm_watched
    left join cm_psi on cm_column_place = place
    where cm_column_place > 0 and {{ cm_sql.categorical_guard(call) }}
{%- endcall %}
{%- endmacro %}


{# cm_series: the series that are scanned, for a fall and for a rise. A bin's series is its share of the period's rows
   or, if the bin is a range, the share of all the ranges up to it. #}
{% macro bin_series(call) -%}
{%- set up_to = 'over (partition by line, period_place, kind order by bin asc)' %}
{%- call cm_sql.step('cm_bin_shares', 'The weight inside each watched part, and outside it.', reused=true) %}
    select *, greatest(period_w - inside, 0) as outside, greatest(period_w_sq - inside_sq, 0) as outside_sq
    from (
        select *, dense_rank() over (order by line asc, kind asc, bin asc) as bin_number,
            case when kind = 'range' then sum(w) {{ up_to }} else w end as inside,
            case when kind = 'range' then sum(w_sq) {{ up_to }} else w_sq end as inside_sq,
            max(case when kind <> 'missing' then 1 else 0 end) over (partition by line) = 1 as has_values
        from cm_bins
    ) as cm_summed
{%- endcall %}

{%- set part = cm_sql.share_metric(['inside'], ['inside', 'outside'], none, '') %}
{%- call cm_sql.step('cm_series', 'The shares to scan.') %}
    select {{ cm_sql.segment_keys(call) }}, place, line, cm_period, period_place, since_place, last_place, way, w,
        kind, bin_top, bin_category,
        rows_in_all, period_w, period_w as size, way * bin_number as series, {{ cm_sql.cell_formula(part) }} as value,
        has_values and {{ cm_sql.has_rows_enough(call, 'bin_number') }} as is_counted,
        {{ cm_sql.scanned_share(
            'case when way = 1 then outside else inside end / nullif(inside + outside, 0)',
            'case when period_place is not null then ' ~ cm_sql.share_effective_size(call, part) ~ ' end'
        ) }}
    from cm_bin_shares cross join {{ cm_sql.both_ways() }}
{%- endcall %}
{%- endmacro %}


{# cm_psi: a row for each line and period, with its population stability index and what the scan found. #}
{% macro stability_index(call) -%}
{#- Two bins tie if one holds just the rows that the other does not. Then a point mass or a category is named before a
   range. #}
{%- set surest -%}
    over (partition by line order by is_tested desc, {{ cm_sql.rounded_for_ties('change_z', 6) }} desc,
            abs(series) asc, series asc, period_place asc nulls last)
{%- endset %}
{%- set found = ['change_p', 'change_place', 'changed_at', 'value_before', 'value_after',
    'kind', 'bin_top', 'bin_category', 'is_tested'] %}
{%- set keys -%}
    {{ cm_sql.segment_keys(call) }}, place, line, cm_period, period_place, since_place, last_place, rows_in_all
{%- endset %}
{%- call cm_sql.step('cm_surest', "The change of each line is that of its surest bin.", reused=true) %}
    select {{ keys }}, series, w, period_w, incident_p, y is not null as is_usable
        {%- for name in found %},
        first_value({{ name }}) {{ surest }} as {{ name }}
        {%- endfor %}
    from cm_scanned
{%- endcall %}

{#- Without `since`, a period is held against those before it, but never against any since a change. #}
{%- set window = 'over (partition by series)' if call.since
    else cm_sql.over_time(' rows between unbounded preceding and 1 preceding') %}
{%- set is_reference = 'period_place < since_place' if call.since
    else 'period_place is not null and not (' ~ cm_sql.has_changed(call) ~ ' and period_place >= change_place)' %}
{%- set reference_sums = {'w': 'reference_w', 'period_w': 'reference_all', 'rows_in_all': 'reference_rows'} %}
{%- call cm_sql.step('cm_beside_reference', "Each bin's share beside the reference's. An empty bin gets half a row.",
    reused=true) %}
    select *, case when w > 0 then w / period_w else 0.5 / rows_in_all end as period_share,
        case when reference_w > 0 then reference_w / reference_all
            else 0.5 / nullif(reference_rows, 0) end as reference_share
    from (
        select *
            {%- for column, name in reference_sums.items() %},
            sum(case when {{ is_reference }} then {{ column }} end) {{ window }} as {{ name }}
            {%- endfor %}
        from cm_surest
    ) as cm_with_reference
{%- endcall %}

{%- call cm_sql.step('cm_psi', 'The population stability index. Each bin is there once for each way.') %}
    select {{ keys }}, is_usable, {{ found | join(', ') }},
        sum(case when not is_usable or reference_share is null then null when w + reference_w = 0 then 0
            else (period_share - reference_share) * ln(period_share / reference_share) end) / 2 as psi,
        least(case when period_place >= change_place then change_p else 1 end, coalesce(min(incident_p), 1))
            as p_adjusted
    from cm_beside_reference
    group by {{ keys }}, is_usable, {{ found | join(', ') }}
{%- endcall %}
{%- endmacro %}


{% macro categorical_guard(call) -%}
    case when 0{% for name in call.categorical %} + 1{% endfor %}
            <= 0{% for column in call.columns %}
                + case when {{ cm_sql.is_categorical(call, column) }} then 1 else 0 end
            {%- endfor %}
        then true else {{ cm_sql.fail('unknown_categorical', "each name in categorical must be one of columns,
            such as '{0}', and be listed once.", ['cm_column']) }} end
{%- endmacro %}
