{# The order of periods. A stored date, time, duration, number or ordered category has its own. Text has the order of
   what it spells. #}

{# cm_period_places: `relation` with each cm_period's period_place from 1, which is NULL if it is missing. #}
{% macro period_order(call, relation) -%}
{%- if call.every %}
{%- call cm_sql.step('cm_period_places', 'The periods in order.') %}
    select *, {{ cm_sql.to_text('null') }} as period_text,
        case when cm_period is not null then dense_rank() over (order by cm_period asc nulls last) end as period_place
    from {{ relation }}
{%- endcall %}
{%- else %}{{ cm_sql.uncut_period_order(call, relation) }}
{%- endif %}
{%- endmacro %}


{% macro uncut_period_order(call, relation) -%}
{%- set categories = call.source.orders.get(call.period.name) if call.source.orders else none %}
{%- set may_be_text = cm_sql.period_may_be_text(call) %}
{%- set period = cm_sql.time_column('period_time', 'cm_period', call.period.text, call.period.type) %}
{%- set text = 'period_text' %}
{%- set has_text = 'not ' ~ cm_sql.is_no_time(call, 'cm_text_period_time') %}
{%- set since = cm_sql.trimmed(call.since) if call.since else cm_sql.to_text('null') %}

{%- call cm_sql.step('cm_period_values', 'What each period spells, if it is not stored as a time.', reused=true) %}
    select *, cm_period_time is not null or {{ has_text }} as has_period,
        case when {{ has_text }} then cm_text_period_time end as period_text,
        case when {{ has_text }} then {{ cm_sql.period_unit('cm_text_period_time') }} end as period_unit,
        {{ cm_sql.period_number('cm_text_period_time') }} as period_number
    from {{ cm_sql.with_times(call, [period], relation, is_strict=false) }}
{%- endcall %}

{%- set unread_text -%}
    substr(coalesce(
                min(case when cm_period_time is null and not {{ cm_sql.is_plain_count(text) }} then {{ text }} end)
                    over (),
                min(case when cm_period_time is null then {{ text }} end) over ()), 1, 80)
{%- endset %}
{#- If there are only two periods and they are names, the one given as `since` is the later. #}
{%- call cm_sql.step('cm_period_scales', 'What gives the periods their order.') %}
    select *,
        {%- if may_be_text %}
        case
            when {{ cm_sql.has_type('cm_period', 'ordered') }} then 'named'
            when not {{ cm_sql.has_type('cm_period', 'text') }} then 'stored'
            when count(cm_utc_period_time) over () = count({{ text }}) over () then 'instants'
            when count(cm_period_time) over () = count({{ text }}) over () then 'times'
            when count(case when {{ cm_sql.is_plain_count(text) }} then 1 end) over () = count({{ text }}) over ()
                and min(period_unit) over () = max(period_unit) over ()
                and count(case when not {{ cm_sql.could_be_date(text) }} then 1 end) over () > 0 then 'numbers'
            when {{ text }} is null or (not {{ cm_sql.matches(text, '^[0-9]') }}
                and {{ text }} in (min({{ text }}) over (), max({{ text }}) over ())
                and {{ since }} in (min({{ text }}) over (), max({{ text }}) over ())) then 'named'
            else {{ cm_sql.fail('unordered_periods', "the period '{1}' holds text such as '{0}',
                whose order cannot be told. Write dates like 2024-01-31 14:30, or store numbers
                as numbers; of two names, give the later as since.", [unread_text, call.period.text], 'text') }}
        end as period_scale,
        {{ text }} = {{ since }} and not {{ cm_sql.has_type('cm_period', 'ordered') }} as is_since
        {%- else %} '{{ 'named' if categories else 'stored' }}' as period_scale
        {%- endif %}
    from cm_period_values
{%- endcall %}

{%- call cm_sql.step('cm_period_places', 'The periods in order.') %}
    select *, case when has_period then dense_rank() over (order by has_period desc,
        {%- if may_be_text %}
        case period_scale when 'instants' then cm_utc_period_time when 'times' then cm_period_time end asc,
        case when period_scale = 'numbers' then period_number end asc,
        case when period_scale = 'named' then is_since end asc,
        case when period_scale in ('stored', 'named') then cm_period end asc
        {%- elif categories %}
        try_cast({{ cm_sql.to_text('cm_period') }} as enum({{ cm_sql.literals(categories) | join(', ') }})) asc
        {%- else %} cm_period asc
        {%- endif %}) end as period_place
    from cm_period_scales
{%- endcall %}
{%- endmacro %}


{% macro period_may_be_text(call) %}
    {% set is_category = call.source.orders and call.source.orders.get(call.period.name) %}
    {% do return(not call.every and not is_category and call.period.type in [none, 'text']) %}
{% endmacro %}


{# For a filter on cm_periods: stops the query if one period is written in two ways. #}
{% macro one_spelling_guard(call) -%}
    {%- if cm_sql.period_may_be_text(call) -%}
    case when period_scale in ('stored', 'named') or not has_period
            or {{ cm_sql.to_text('cm_period') }} = other_spelling then true
        else {{ cm_sql.fail('twin_periods', "the period '{2}' holds both '{0}' and '{1}', which are the same.
            Write it in one way or, for dates, give every.",
            [cm_sql.shown('cm_period'), cm_sql.shown('other_spelling'), call.period.text]) }} end
    {%- else %}true{% endif -%}
{% endmacro %}


{# What text that is no date can count: ISO weeks such as 2024-W05, the time of day, or anything in numbers. #}
{% macro period_unit(text) -%}
    case when {{ cm_sql.matches(text, '^[0-9]{4}-?W[0-5][0-9]$') }} then 'week'
        when {{ cm_sql.matches(text, '^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9])?$') }} then 'clock'
        when {{ cm_sql.try_double(text) }} is not null then 'number' end
{%- endmacro %}


{% macro period_number(text) -%}
    {%- set digits -%}
        case when {{ text }} like '%:%' then substr(replace({{ text }}, ':', '') || '00', 1, 6)
            else replace(replace({{ text }}, '-W', ''), 'W', '') end
    {%- endset -%}
    {{ cm_sql.try_double(digits) }}
{%- endmacro %}


{# A number with several decimals could be a version, as 1.10 is, or a month, as 01.2024 is. #}
{% macro is_plain_count(text) -%}
    (coalesce(period_unit, 'number') <> 'number' or {{ cm_sql.matches(text, '^-?[0-9]+([.][0-9])?$') }})
{%- endmacro %}


{# Digits that could end in their year, as 31122023 and 122023 do. A year and a month, such as 201201, are in order. #}
{% macro could_be_date(text) -%}
    {%- set day = '(0[1-9]|[12][0-9]|3[01])' %}
    {%- set year_last = '^(([1-9]|' ~ day ~ ')' ~ day ~ '(19|20)?|(0?[1-9]|1[0-2])(19|20))[0-9]{2}$' -%}
    ({{ cm_sql.matches(text, year_last) }} and not {{ cm_sql.matches(text, '^(19|20)[0-9]{4}$') }})
{%- endmacro %}
