{% macro drift_query(call) -%}
{{ cm_sql.drift_steps(call) }}
{{- cm_sql.result(call, 'cm_drift', cm_sql.drift_columns() + ['status'], after='r.period_place asc nulls last, r.place asc') }}
{%- endmacro %}


{% macro drift_columns() %}{% do return(['period', 'column', 'n', 'psi', 'limit']) %}{% endmacro %}


{# cm_drift: the rows of drift. docs/monitoring.md gives the method. #}
{% macro drift_steps(call) -%}
{%- set names, series, in_reference = [], 'over (partition by id)', 'case when is_reference then {} end' %}
{%- for column in call.columns %}{% do names.append([column.place, column.text]) %}{% endfor %}
{{- cm_sql.period_bins(call) }}

{%- call cm_sql.step('cm_bin_totals', "Each bin beside the reference's. A period has the bins of the reference, and its own.", reused=true) %}
    select *, n_period + (reference_bins + new_bins) / 2e0 as period_size, m + (reference_bins + new_bins) / 2e0 as reference_size
    from (
        select *, count(case when r = 0 then 1 end) over (partition by id, period_place) as new_bins,
            max(case when bin is not null or category is not null then 1 else 0 end) {{ series }} as has_value,
            round(sum(once) {{ series }}) as reference_bins,
            sum(once * ln(r + 0.5)) {{ series }} as log_sum,
            sum(once * (r + 0.5) * ln(r + 0.5)) {{ series }} as weighted_log_sum
        from (
            select *, sum(n_reference) over (partition by id, bin, category) as r, sum(n_reference) {{ series }} as m,
                sum(n) over (partition by id, period_place) as n_period,
                1e0 * sign(n_reference) / greatest(sum(sign(n_reference)) over (partition by id, bin, category), 1) as once
            from cm_bins
        ) as cm_beside_reference
    ) as cm_counted_bins
{%- endcall %}

{#- A bin that a period lacks has no row, so those are summed as all the reference's bins less the others. #}
{%- call cm_sql.step('cm_psi', 'The population stability index, with half a row added to each bin.', reused=true) %}
    select id, period_place as bins_place, n_binned, m, all_bins, reference_bins, has_values,
        case when m > 0 then abs(present + case when absent = 0 then 0 else
            (0.5 * absent / period_size - absent_sum / reference_size) * ln(0.5 * reference_size / period_size)
            - 0.5 * absent_log_sum / period_size + absent_weighted_log_sum / reference_size end) end as psi
    from (
        select id, period_place, m, period_size, reference_size, reference_bins, sum(n) as n_binned,
            reference_bins + max(new_bins) as all_bins, max(has_value) = 1 as has_values,
            sum(((n + 0.5) / period_size - (r + 0.5) / reference_size) * ln((n + 0.5) / period_size * reference_size / (r + 0.5))) as present,
            reference_bins - sum(sign(r)) as absent,
            m + reference_bins / 2e0 - sum(sign(r) * (r + 0.5)) as absent_sum,
            max(log_sum) - sum(sign(r) * ln(r + 0.5)) as absent_log_sum,
            max(weighted_log_sum) - sum(sign(r) * (r + 0.5) * ln(r + 0.5)) as absent_weighted_log_sum
        from cm_bin_totals
        group by id, period_place, m, period_size, reference_size, reference_bins
    ) as cm_terms
{%- endcall %}

{%- call cm_sql.step('cm_variation', 'How much more the reference periods differ than sampling explains.', reused=true) %}
    select *, {{ cm_sql.number_of_tests(call, 'is_tested') }} as tests,
        count({{ in_reference.format(1) }}) {{ series }} as k,
        sum({{ in_reference.format('psi - (reference_bins - 1) * (1 / n_binned - 1 / m)') }}) {{ series }} as excess
    from (
        select *, coalesce(period_place >= first_new and psi is not null and has_values, false) as is_tested
        from (
            select {{ cm_sql.segment_keys(call) }}, cm_column_place, id as cm_id, cm_period, period_place, first_new, last_place, is_reference, sum(n) as n
            from (select {{ cm_sql.keys_in_set(call) if cm_sql.has_subtotals(call) else cm_sql.plain_keys(call) ~ 'cm_bits as cm_set' }},
                cm_column_place, id, cm_period, period_place, first_new, last_place, is_reference, n from cm_members) as cm_in_sets
            group by {{ cm_sql.segment_keys(call) }}, cm_column_place, id, cm_period, period_place, first_new, last_place, is_reference
        ) as cm_series left join cm_psi on cm_id = id and period_place = bins_place
        where period_place is null or {{ cm_sql.same_rows_guard('n_binned', 'n', 'cm_id') }}
    ) as cm_each_period
{%- endcall %}

{{- cm_sql.critical_value('least(2 * ' ~ cm_sql.interval_tail(call) ~ ' / tests, 0.5)', 'cm_variation', 'cm_one_sided') }}
{%- call cm_sql.step('cm_by_sampling', "The limit for sampling alone: chi-squared, by Wilson and Hilferty's cube.") %}
    select {{ cm_sql.segment_keys(call) }}, cm_column_place, cm_period, period_place, first_new, last_place, is_reference, is_tested, n, psi, k, excess, tests,
        case when is_tested and all_bins = 1 then 0 when is_tested
            then (all_bins - 1) * power(1 - 2e0 / (9 * (all_bins - 1)) + z * sqrt(2e0 / (9 * (all_bins - 1))), 3) * (1 / n + 1 / m) end as by_sampling
    from cm_one_sided
{%- endcall %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call) ~ ' / tests', 'cm_by_sampling') }}

{%- call cm_sql.step('cm_drift', 'Each period against its limit. With no rows at all, each column still has one.', reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, place, cm_column, case when period_place is not null then cm_period end as cm_period,
        period_place, psi, psi as value, cm_limit,
        coalesce(n, 0) as n, coalesce(n, 0) as rows_in_all, 0 as n_unpredicted, coalesce(is_tested, false) as is_tested,
        coalesce(first_new, 0) as first_new, coalesce(last_place, 0) as last_place,
        case
            when period_place is null and n > 0 then 'incomplete'
            when is_reference then 'reference'
            when cm_limit is null then 'undefined'
            when psi > cm_limit + 1e-12 then 'shifted'
            else 'steady'
        end as status
    from ({{ cm_sql.constant_rows(['place', 'cm_column'], [0, "''"], names) }}) as cm_watched
    left join (
        select *, by_sampling + case when k >= 4 and excess > 0
            then power({{ cm_sql.student('z', '(k - 1e0)') }}, 2) * (1 + 1e0 / k) * excess / (k - 1) else 0 end as cm_limit
        from cm_critical
    ) as cm_limits on place = cm_column_place
    where place > 0
{%- endcall %}
{%- endmacro %}
