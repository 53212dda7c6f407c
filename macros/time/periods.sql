{# Periods, and the lines that run through them. #}

{# The call with the period as the segment cm_period. #}
{% macro by_period(call) %}
    {% set time = cm_sql.time_column('period_time', call.period.sql, call.period.text, call.period.type) %}
    {% set relation -%}
        {%- if call.every %}(select *, {{ cm_sql.period_start('cm_period_time', call.every) }} as cm_period_start
    from {% endif %}{{ cm_sql.with_times(call, [time] if call.every else [], call.source.relation) }}
        {%- if call.every %}) as cm_in_periods{% endif %}
    {%- endset %}
    {% set period = 'cm_period_start' if call.every else call.period.sql %}
    {% do return(dict(cm_sql.with_fixed_segment(call, 'cm_period', period),
        source=dict(call.source, relation=relation))) %}
{% endmacro %}


{# cm_periods: `relation` with each cm_period's period_place (NULL if it has none), the last_place, and the
   since_place of the first that is judged. #}
{% macro placed_periods(call, relation) -%}
{%- set marks = [] %}
{%- for name in ['since', 'start'] if call[name] %}
    {%- do marks.append(cm_sql.time_column(name, call[name], "'" ~ name ~ "'", 'text')) %}
{%- endfor %}
{{- cm_sql.period_order(call, relation) }}
{{- cm_sql.period_marks(call, marks) }}
{%- endmacro %}


{# What follows FROM: cm_periods from `start` on. #}
{% macro from_start(call) -%}
    cm_periods
    where {{ cm_sql.one_spelling_guard(call) }}
        {{- ' and (period_place is null or period_place >= start_place)' if call.start }}
{%- endmacro %}


{# A number for each segment and `place`, which is quicker to sort by than they are. #}
{% macro line_number(call, place='place') -%}
    dense_rank() over (order by {{ cm_sql.segment_keys(call) }}, {{ place }})
{%- endmacro %}


{% macro both_ways() %}(select -1 as way union all select 1) as cm_ways{% endmacro %}


{# Whether the periods that share a `key` have min_cases rows on average. #}
{% macro has_rows_enough(call, key) -%}
    {%- if call.min_cases %}avg(rows_in_all) over (partition by {{ key }}) >= {{ call.min_cases }}
    {%- else %}true{% endif -%}
{% endmacro %}


{# cm_periods: cm_period_places with the last_place and, for each of `marks`, the <id>_place of the first period
   that is it, holds it or follows it. #}
{% macro period_marks(call, marks) -%}
{%- set first_period %}min(case when period_place = 1 then {{ cm_sql.to_text('cm_period') }} end) over (){% endset %}
{%- call cm_sql.step('cm_periods', 'Where the periods that the call names stand among them.', ends_stage=true) %}
    select *, coalesce(max(period_place) over (), 0) as last_place{{ ', 0 as since_place' if not call.since }}
        {%- if cm_sql.period_may_be_text(call) %},
        max({{ cm_sql.to_text('cm_period') }}) over (partition by period_place) as other_spelling
        {%- endif %}
        {%- for mark in marks %}{% set reaches = 'reaches_' ~ mark.id %},
        case when count(case when period_place is not null and {{ reaches }} is null then 1 end) over () = 0
            or count(case when period_text = cm_text_{{ mark.id }} then 1 end) over () > 0
            then coalesce(min(case when {{ reaches }} then period_place end) over (), max(period_place) over () + 1, 1)
            else {{ cm_sql.to_integer(cm_sql.fail('unlike_' ~ mark.id, mark.id ~ " is '{1}',
                which cannot be placed among periods such as '{0}'.
                Give one of them, or a date such as 2024-01-31 if they are dates.",
                [cm_sql.shown(first_period), mark.sql], 'double')) }}
            end as {{ mark.id }}_place
        {%- endfor %}
    from (
        select *{% for mark in marks %},
            {{ cm_sql.reaches_mark(call, mark) }} as reaches_{{ mark.id }}{% endfor %}
        from cm_period_places
        {%- if marks %}
        cross join {{ cm_sql.with_times(call, marks, '(select 1 as cm_one) as cm_marks', is_strict=false) }}
        {%- endif %}
    ) as cm_compared
{%- endcall %}
{%- endmacro %}


{# Whether the row's period is the mark, holds it or follows it. NULL if the two cannot be compared. #}
{% macro reaches_mark(call, mark) -%}
    {%- set text, time = 'cm_text_' ~ mark.id, 'cm_' ~ mark.id -%}
    case
            when period_place is null then null
        {%- if call.every %}
            else cm_period >= {{ cm_sql.period_start(time, call.every) }}
        {%- else %}
            when period_text = {{ text }} then true
            when period_scale = 'named' then null
            when cm_utc_period_time is not null and cm_utc_{{ mark.id }} is not null
                then cm_utc_period_time >= cm_utc_{{ mark.id }}
            when cm_period_time is not null and {{ time }} is not null then cm_period_time >= case
            {%- for every, pattern in {
                'year': '^.{4}$', 'quarter': 'Q[1-4]$', 'month': '^.{6,7}$', 'day': '^[^:]*$',
            }.items() %}
                when {{ cm_sql.matches(cm_sql.trimmed(cm_sql.to_text('cm_period')), pattern) }}
                    then {{ cm_sql.plain_time(cm_sql.period_start(time, every)) }}
            {%- endfor %}
                else {{ time }} end
            when period_unit = {{ cm_sql.period_unit(text) }}
                then period_number >= {{ cm_sql.period_number(text) }}
        {%- endif %}
        end
{%- endmacro %}


{# The result of a function over time. Three of its columns have names that some engine reserves. #}
{% macro result_over_time(call, relation, columns, after) -%}
{{ cm_sql.result(call, relation, columns, whole=['n', 'n_missing'], after=after, stored={
    'period': 'r.cm_period as period',
    'column': 'r.cm_column as ' ~ cm_sql.identifier('column'),
    'limit': 'r.cm_limit as ' ~ cm_sql.identifier('limit'),
}) }}
{%- endmacro %}
