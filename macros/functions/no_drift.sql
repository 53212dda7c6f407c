{% macro no_drift_query(given) -%}
{%- set call = dict(given, with_overall=given.by) %}
{{- cm_sql.drift_steps(call) }}
{{- cm_sql.over_the_limit(call) if call.limit }}
{%- set relation = 'cm_limited' if call.limit else 'cm_drift' %}
{{- cm_sql.line_standings(call, relation, 'is_over_limit' if call.limit else 'has_changed', [
    'cm_period', 'changed_at', 'cm_column', 'n', 'psi', 'cm_limit', 'p_adjusted',
    'kind', 'bin_top', 'bin_category', 'value_before', 'value_after',
]) }}

{{- cm_sql.gate_over_time(call, "'{column}'", {
    'pass': "'{column}' has no lasting shift up to {period}, the latest period that could be judged",
    'fail': "'{column}' {shift}",
}, {
    'column': 'cm_column',
    'shift': cm_sql.filled('has a PSI of {0} in {1}, against a limit of {2}', [
        cm_sql.number_text('psi'), cm_sql.period_name('cm_period'), cm_sql.number_text('cm_limit'),
    ]) if call.limit else cm_sql.filled('has been shifted since {0}: the share of its rows {1} went from {2} to {3}', [
        cm_sql.period_name('changed_at'), cm_sql.bin_in_words(call),
        cm_sql.number_text('value_before'), cm_sql.number_text('value_after'),
    ]),
}, 'Look at what changed upstream.') }}
{{- cm_sql.result_over_time(call, 'cm_gate',
    cm_sql.drift_columns() + ['status', 'blocks', 'advice', 'changed_at', 'p_adjusted', 'message']
    + cm_sql.unasked_totals(call), after='r.place asc') }}
{%- endmacro %}


{# cm_limited: cm_drift, with whether the line's latest `runs` periods are over the limit. They are measured by their
   rows, so that the first few of a new day, whose index is mostly chance, decide nothing. #}
{% macro over_the_limit(call) -%}
{%- set line = 'over (partition by line)' %}
{%- set judged_rows = "case when status in ('steady', 'shifted') then rows_in_all end" %}
{%- set is_latest = 'judged_onward - rows_in_all < (' ~ call.runs ~ ' - 0.5) * mean_judged' %}
{%- call cm_sql.step('cm_limited', 'Whether the latest periods are over the limit.', reused=true) %}
    select *, count(case when status = 'shifted' and {{ is_latest }} then 1 end) {{ line }} > 0
        and sum(case when status = 'steady' and {{ is_latest }} then rows_in_all else 0 end) {{ line }}
            < mean_judged / 2
        as is_over_limit
    from (
        select *,
            sum({{ judged_rows }}) {{ cm_sql.over_time_onward('line') }} as judged_onward,
            avg({{ judged_rows }}) {{ line }} as mean_judged
        from cm_drift
    ) as cm_sized
{%- endcall %}
{%- endmacro %}


{% macro bin_in_words(call) -%}
    case kind when 'missing' then 'that are missing'
            when 'range' then {{ "'up to bin ' || " ~ cm_sql.count_text('bin_top + 1') if call.bins.edges
                else "'up to about ' || " ~ cm_sql.number_text('bin_top') }}
            when 'mass' then 'at ' || {{ cm_sql.number_text('bin_top') }}
            else coalesce({{ cm_sql.filled("that are '{0}'", ['substr(bin_category, 1, 80)']) }}, 'in rare categories')
        end
{%- endmacro %}
