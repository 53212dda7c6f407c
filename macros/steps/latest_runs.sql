{# What the gates over time share. #}

{# cm_gate: a row for each series (segment and `place`) of `relation`, which has the rows of trend or drift. It is the latest
   that was judged, or the one at fault, with the gate's status. `alarm` is the status that fails when it lasts. #}
{% macro latest_runs(call, relation, alarm, columns, advice) -%}
{%- set series, runs = cm_sql.over_segment(call, ', place'), cm_sql.runs(call) %}
{%- set limit = call.max_missing ~ ' * 1.000000000001' %}
{%- set of_all = {
    'n_periods': 'period_place is not null',
    'n_before': 'period_place < first_new',
    'n_without_predictions': 'period_place >= first_latest and n_unpredicted > ' ~ limit ~ ' * rows_in_all',
    'n_unusual': "status = 'reference' and value is null",
    'n_reference': "status = 'reference'",
} %}
{%- set of_latest = {
    'n_tested': 'is_tested and standing <= ' ~ runs,
    'n_alarms': "status = '" ~ alarm ~ "' and standing <= " ~ runs,
    'n_waiting': "status = 'incomplete' and period_place > last_labelled",
    'n_overdue': "status = 'incomplete' and period_place <= last_labelled_anywhere",
    'n_lost': "status = 'undefined' and value is null and period_place > last_tested",
} %}

{%- call cm_sql.step('cm_histories', 'What all the periods of each series add up to.') %}
    select *, max(period_place) {{ series }} as last_with_rows,
        coalesce(max(case when is_tested then period_place end) {{ series }}, 0) as last_tested,
        coalesce(max(case when status <> 'incomplete' then period_place end) {{ series }}, 0) as last_labelled,
        max(case when status <> 'incomplete' then period_place end) over () as last_labelled_anywhere,
        sum(rows_in_all) {{ series }} as series_rows,
        sum(case when period_place is null then rows_in_all else 0 end) {{ series }} as undated_rows
        {{- cm_sql.counts_over(of_all, series) }}
    from (select *, greatest(last_place + 1 - {{ runs }}, first_new) as first_latest from {{ relation }}) as cm_dated
{%- endcall %}

{%- call cm_sql.step('cm_outcomes', 'What the judged periods, from the latest back, say of the series.') %}
    select *,
        case
            when series_rows < {{ call.min_cases }} * greatest(n_periods, 1) then 'skipped'
            when n_before > 0 and n_before = first_new - 1 and last_with_rows < first_latest and first_latest <= last_place then 'absent'
            when n_tested > 0 and n_alarms = n_tested and last_with_rows >= first_latest then 'fail'
            when undated_rows > {{ limit }} * series_rows or n_without_predictions > 0 then 'incomplete'
            when last_with_rows >= first_new and (n_waiting > {{ call.wait or 0 }}
                or (n_tested = 0 and n_overdue >= {{ runs }})) then 'incomplete'
            when n_lost >= greatest(last_place + 1 - first_latest, 1) and n_reference > 0 and n_unusual = 0 then 'undefined'
            when n_tested = 0 then 'skipped'
            else 'pass'
        end as outcome
    from (
        select *{{ cm_sql.counts_over(of_latest, series) }}
        from (
            select *, row_number() {{ cm_sql.over_segment(call, ', place, is_tested order by period_place desc') }} as standing
            from cm_histories
            where status <> 'reference' or period_place = last_with_rows
        ) as cm_standings
    ) as cm_tallied
{%- endcall %}

{%- call cm_sql.step('cm_statuses', 'One row for each series.') %}
    select {{ cm_sql.segment_keys(call) }}, place, outcome as status{% for name in columns %},
        {{ name }}{% endfor %}
    from (
        select *, row_number() {{ cm_sql.over_segment(call, ", place order by
            (outcome in ('pass', 'fail') and is_tested) or (outcome = 'incomplete' and status = 'incomplete') desc,
            period_place desc nulls last") }} as showing
        from cm_outcomes
    ) as cm_shown
    where showing = 1
{%- endcall %}

{{- cm_sql.gate('cm_statuses', "status in ('fail', 'absent')", dict({
    'absent': 'Find out where its rows went or, if it has ended, filter it out.',
    'skipped': 'Nothing was judged: it needs a reference period and a later one.',
}, **advice)) }}
{%- endmacro %}


{% macro counts_over(conditions, window) -%}
    {%- for name, condition in conditions.items() %},
        count(case when {{ condition }} then 1 end)
            {{ window }} as {{ name }}
    {%- endfor %}
{%- endmacro %}
