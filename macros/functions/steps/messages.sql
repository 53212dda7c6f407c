{# Values in words, for the messages of gates and errors. They read the same on every engine. #}

{# SQL for a sentence, with the texts `values` where it has {0}, {1} ... and each of `words` where it has its {name}.
   Any run of white space is one space. It is cut into short constants, between which a shown query can be wrapped. #}
{% macro filled(sentence, values=[], words={}) -%}
    {%- set parts, slots, named = [], [], {} %}
    {%- for value in values %}{% do slots.append("' || " ~ value ~ " || '") %}{% endfor %}
    {%- for name, text in words.items() %}{% do named.update({name: "' || " ~ text ~ " || '"}) %}{% endfor %}
    {%- for some in sentence.split() | batch(14) %}
        {%- do parts.append(cm_sql.literal(('' if loop.first else ' ') ~ some | join(' ')).format(*slots, **named)) %}
    {%- endfor -%}
    {{ parts | join(' || ') }}
{%- endmacro %}


{# A value of any type, as a message shows it. #}
{% macro shown(value) %}coalesce(substr({{ cm_sql.to_text(value) }}, 1, 80), 'NULL'){% endmacro %}


{# A number to so many significant digits, or to the nearest whole number if that has more. #}
{% macro number_text(number, digits=4) -%}
    {%- set magnitude = 'floor(ln(abs(' ~ number ~ ')) / 2.302585092994046e0)' %}
    {%- set scale = 'power(' ~ cm_sql.to_double(10) ~ ', greatest(' ~ (digits - 1) ~ ' - ' ~ magnitude ~ ', 0))' %}
    {%- set rounded = 'floor(' ~ number ~ ' * ' ~ scale ~ ' + 0.5000001) / ' ~ scale -%}
    case when {{ number }} is null then 'NULL' when abs({{ number }}) < 1e-14 then '0'
            when {{ number }} >= 1e18 then 'over 1e18' when {{ number }} <= -1e18 then 'under -1e18'
            else {{ cm_sql.decimal_digits(rounded) }} end
{%- endmacro %}


{% macro count_text(count) -%}
    coalesce({{ cm_sql.with_thousands(cm_sql.to_integer('floor(' ~ count ~ ' + 0.5)')) }}, '0')
{%- endmacro %}


{# A period, written so that `start` takes it. #}
{% macro period_name(period) -%}
    {%- set utc = cm_sql.time_in_zone(cm_sql.castable_time(period, 'zoned'), "'UTC'") -%}
    coalesce(case when {{ cm_sql.has_type(period, 'zoned') }} then {{ cm_sql.time_name(utc) }} || 'Z'
            when {{ cm_sql.has_type(period, 'time') }}
                then regexp_replace({{ cm_sql.time_name(period) }}, ' 00:00$', '')
            else {{ cm_sql.to_text(period) }} end, 'NULL')
{%- endmacro %}


{# A time as text, without its seconds if they are 0. #}
{% macro time_name(time) -%}
    {%- set text = 'replace(' ~ cm_sql.to_text(cm_sql.castable_time(time, 'time')) ~ ", 'T', ' ')" -%}
    case when {{ cm_sql.matches(text, ':[0-9]{2}:00([.]0+)?$') }} then substr({{ text }}, 1, 16) else {{ text }} end
{%- endmacro %}


{# The row's segment, such as region='north', age=40. #}
{% macro segment_name(call) -%}
    coalesce(nullif(substr(''
    {%- for segment in call.by %}
        {%- set is_text = cm_sql.has_type(segment.key, 'text') %}
        {%- set quote -%}
            case when {{ is_text }} and {{ segment.key }} is not null then {{ cm_sql.literal("'") }} else '' end
        {%- endset %}
            || case when {{ cm_sql.has_bit(segment.bit) }} then ', ' || {{ segment.text }} || '='
                || {{ quote }} || {{ cm_sql.shown(segment.key) }} || {{ quote }} else '' end
    {%- endfor %}, 3), ''), 'overall')
{%- endmacro %}
