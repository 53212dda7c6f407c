{% macro no_regression_query(given) -%}
{#- The test over all rows is always made. #}
{%- set call = dict(given, with_overall=given.by) %}
{%- set margin = call.margin or cm_sql.to_double("'0.05'") %}

{{- cm_sql.compared(call) }}
{{- cm_sql.critical_value('least(2 * ' ~ cm_sql.interval_tail(call) ~ ', 0.5)', name='cm_one_sided') }}

{#- Tango's test, for a share of n fixed rows of which some are gained and some lost. #}
{%- call cm_sql.step('cm_margins', 'How surely the drop is less than the margin, as a deviate.', reused=true) %}
    select *,
        case when fixed_rows is null then (gain + margin)
            / nullif(case when standard_error < least_error then least_error else standard_error end, 0)
        else (gain + margin) * sqrt(fixed_rows) / nullif(sqrt(abs(
            (tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2 - margin * (1 + margin))), 0)
        end as margin_z
    from (
        select *, 2 * lost_share + gain + (2 - gain) * margin as tango_b
        from (
            select cm_verdicts.*, difference * better as gain, {{ margin }} as margin, cm_one_sided.z as one_sided_z,
                (changed_share - difference * better) / 2 as lost_share
            from cm_verdicts cross join cm_one_sided
        ) as cm_gains
    ) as cm_terms
{%- endcall %}

{%- call cm_sql.step('cm_statuses', 'A challenger must be no worse anywhere, and shown to be near enough over all rows.') %}
    select *,
        case
            when {{ cm_sql.is_incomplete(call, 'n', '(n + n_missing)') }} then 'incomplete'
            when better = 0 or n < {{ call.min_cases }} then 'skipped'
            when verdict = 'worse'{{ ' and -gain > margin + ' ~ cm_sql.rounding(call) if call.margin }} then 'fail'
            when p_value is null then case when cm_set = 0 then 'undefined' else 'skipped' end
            when cm_set <> 0 or (margin_z > {{ cm_sql.student('one_sided_z', 'coalesce(freedom, 1e9)') }}
                and gain + margin > coalesce(cluster_error, 0) * {{ cm_sql.student('one_sided_z', 'coalesce(freedom, 1e9)') }}) then 'pass'
            else 'unclear'
        end as status
    from cm_margins
{%- endcall %}

{{- cm_sql.plain_gate('cm_statuses', "status in ('fail', 'unclear')", {
    'fail': 'Keep the baseline, or give a margin that allows this drop.',
    'unclear': 'A drop of more than the margin cannot be ruled out: it needs more rows, or a wider margin.',
}, judged="cm_set = 0 and status in ('pass', 'fail', 'unclear')", among='') }}
{{- cm_sql.result(call, 'cm_gate', cm_sql.compare_columns() + ['margin', 'status', 'blocks', 'advice'], after='r.place asc') }}
{%- endmacro %}
