{# What the gates over time share: from a row for each period, where each line stands now. #}

{# cm_causes: a row for each `line` of `relation`, which has the rows of trend or drift. That row is the latest that
   was judged, or the one at fault. It has `columns` and a `cause`. `has_failed` is the condition for a lasting
   change. #}
{% macro line_standings(call, relation, has_failed, columns) -%}
{{ cm_sql.line_histories(call, relation) }}
{%- set line = 'over (partition by line)' %}
{%- set is_recent = 'period_place is not null and rows_onward - rows_in_all < mean_rows / 2' %}
{%- set expected = 'settled_onward * cases_a_row' %}

{#- The recent periods reach back until they hold half a usual period's rows, so that the first few rows of a new day
   cannot clear a fault. #}
{%- call cm_sql.step('cm_symptoms', 'What the latest periods of each line show.', reused=true) %}
    select *,
        sum(case when {{ is_recent }} then rows_in_all else 0 end) {{ line }} as recent_rows,
        sum(case when {{ is_recent }} then n_unpredicted else 0 end) {{ line }} as recent_unpredicted,
        sum(case when {{ is_recent }} then n_short else 0 end) {{ line }} as recent_short,
        count(case when {{ expected }} >= 20 and cases_onward < {{ expected }} / 20 then 1 end) {{ line }} > 0
            and sum(starts_gap) {{ line }} <= 1 + n_periods / 14e0 as has_lost_value,
        count(case when status = 'waiting' and period_place <= last_judged_anywhere then 1 end) {{ line }}
            as n_overtaken,
        sum(table_rows) {{ line }} as table_rows_beside,
        max(table_rows_so_far) {{ line }} as table_rows_until
    from cm_histories
{%- endcall %}

{%- call cm_sql.step('cm_line_causes', 'Why each line passes, or does not.', reused=true) %}
    select *, {{ cm_sql.line_cause(call, has_failed) }} as own_cause
    from cm_symptoms
{%- endcall %}

{#- Spark's optimiser runs out of memory if this filter is moved into the next step. #}
{%- call cm_sql.step('cm_own_causes', 'For each line, the period that shows its cause.') %}
    select * from (
        select *, row_number() over (partition by line order by
            case own_cause
                when 'pass' then is_usable
                when 'fail' then status in ('worse', 'shifted')
                when 'undated' then period_place is null
                when 'undefined' then not is_usable and status <> 'waiting'
                else true end desc,
            period_place desc nulls last) as showing
        from cm_line_causes
    ) as cm_shown
    where showing = 1
{%- endcall %}
{{- cm_sql.worst_case(call, 'cm_own_causes',
    columns + ['undated_rows', 'recent_rows', 'recent_unpredicted', 'n_waiting'],
    "'fail'", 'value_after') }}
{%- endmacro %}


{# A model that has always been silent on much of a class shows no drop in either scenario, so ten such rows stop it. #}
{% macro line_cause(call, has_failed) -%}
    case
            when line_rows < {{ call.min_cases }} * greatest(n_periods, 1) then 'small'
            when {{ cm_sql.has_vanished(call) }} then 'absent'
            when {{ has_failed }} then 'fail'
            when {{ cm_sql.is_too_many(call, 'undated_rows', 'line_rows') }} then 'undated'
            when {{ cm_sql.is_too_many(call, 'recent_unpredicted', 'recent_rows') }}
                or recent_short >= {{ 10 if call.has_scenarios else 1 }} then 'unanswered'
            when n_waiting > {{ call.wait or 0 }} + {{ call.label_delay or 0 }}
                or (last_judged is null and n_overtaken > 1) then 'overdue'
            when has_lost_value then 'undefined'
            when is_tested then 'pass'
            {%- if call.start %}
            when n_periods > 0 and n_periods - n_waiting < 2 then 'new'
            {%- endif %}
            else 'unjudged'
        end
{%- endmacro %}


{% macro line_histories(call, relation) -%}
{%- set line, onward = 'over (partition by line)', cm_sql.over_time_onward('line') %}
{%- set dated_rows = 'case when period_place is not null then rows_in_all else 0 end' %}
{%- set of_table = 'sum(case when ' ~ ('cm_set = 0' if call.by else 'true') ~ ' then ' ~ dated_rows ~ ' end)' %}
{%- call cm_sql.step('cm_histories', 'What the periods of each line, and of the table, add up to.', ends_stage=true) %}
    select *, count(period_place) {{ line }} as n_periods,
        max(period_place) {{ line }} as last_with_rows,
        max(case when is_usable then period_place end) {{ line }} as last_judged,
        count(case when status = 'waiting' then 1 end) {{ line }} as n_waiting,
        sum(rows_in_all) {{ line }} as line_rows,
        sum(case when period_place is null then rows_in_all else 0 end) {{ line }} as undated_rows,
        avg(case when period_place is not null then rows_in_all end) {{ line }} as mean_rows,
        sum(case when is_usable then cases end) {{ line }}
            / sum(case when is_usable then n end) {{ line }} as cases_a_row,
        sum(rows_in_all) {{ onward }} as rows_onward,
        sum(case when status <> 'waiting' then n else 0 end) {{ onward }} as settled_onward,
        sum(case when is_usable then cases else 0 end) {{ onward }} as cases_onward,
        case when status = 'undefined' and lag(is_usable) {{ cm_sql.over_time(series='line') }}
            then 1 else 0 end as starts_gap,
        {{ of_table }} over (partition by place, period_place) as table_rows,
        {{ of_table }} over (partition by place order by period_place asc nulls first) as table_rows_so_far,
        {{ of_table }} over (partition by place) as all_table_rows,
        max(case when is_usable then period_place end) over (partition by place) as last_judged_anywhere
    from {{ relation }}
{%- endcall %}
{%- endmacro %}


{# A line has vanished if it had rows in nearly every period from the first, and then none for two periods in which it
   should have had twenty. One period alone may still be loading, unless it is the only one that is judged. #}
{% macro has_vanished(call) -%}
    last_place - last_with_rows >= case when since_place = last_place then 1 else greatest(2, {{ call.runs }}) end
        and table_rows_beside >= 0.95 * table_rows_until
        and (n_periods >= 7 or 2 * table_rows_until >= all_table_rows)
        and line_rows * (all_table_rows - table_rows_until) >= 20 * table_rows_until
{%- endmacro %}


{# cm_gate, from cm_causes. `findings` are the sentences for 'pass' and 'fail', and `words` what they need. #}
{% macro gate_over_time(call, subject, findings, words, repair) -%}
{{ cm_sql.gate_rows(call, 'cm_causes', "'fail', 'absent'", dict(findings,
    absent=subject ~ ' had its last rows in {period}, after rows in nearly every period',
    undated=subject ~ ' is incomplete: {undated_rows} rows have no period',
    unanswered=subject ~ ' is incomplete: {recent_unpredicted} of the latest {recent_rows} rows have no prediction',
    overdue=subject ~ ' is incomplete: the latest {n_waiting} periods still wait for labels',
    undefined=subject ~ ' cannot be judged in {period}, as it could before',
    small=subject ~ ' was skipped, as its periods have too few rows',
    new=subject ~ ' is not judged yet, as it has under two periods since start',
    unjudged=subject ~ ' was skipped, as it has no two periods to compare',
), {
    'fail': repair ~ " To accept the change, set start to '{accepted}'.",
    'absent': 'Find out where its rows went or, if it has ended, filter it out or move start past it.',
    'undated': 'Fill in the missing periods, or raise max_missing.',
    'unanswered': 'Fill in the missing predictions, or raise max_missing.',
    'silent': 'Fill in the missing predictions, or give max_missing to leave out a share of each class.',
    'overdue': 'Find out where the labels went, or raise wait.',
    'undefined': 'It needs rows of each kind that the metric counts and, with cluster, several clusters.',
    'small': 'Nothing was judged: it needs more rows, or a lower min_cases.',
    'unjudged': 'Nothing was judged: it needs a period to judge, and one before it.',
}, dict(words,
    period=cm_sql.period_name('cm_period'), accepted=cm_sql.period_name('coalesce(changed_at, cm_period)'),
    undated_rows=cm_sql.count_text('undated_rows'), recent_rows=cm_sql.count_text('recent_rows'),
    recent_unpredicted=cm_sql.count_text('recent_unpredicted'), n_waiting=cm_sql.count_text('n_waiting'),
), judged="cause in ('pass', 'fail', 'new')") }}
{%- endmacro %}
