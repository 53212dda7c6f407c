{# The ways in which people write a date or a time that can be read in only one way. #}

{% macro offset_pattern() %}(Z|[-+](0[0-9]|1[0-4])(:?[0-5][0-9])?){% endmacro %}


{# Text in the one spelling that every engine reads, such as 2024-01-31 14:30:00+01:00; NULL if it has no known form. #}
{% macro iso_time(text) -%}
    {%- set year = '((19|20)[0-9]{2})' %}
    {%- set day, clock = '^[0-9]{4}-[0-9]{2}-[0-9]{2}', '[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?(Z|[-+][0-9:]+)?' -%}
    case
            when {{ cm_sql.matches(text, day ~ '( ' ~ clock ~ ')?$') }} then {{ text }}
            when {{ cm_sql.matches(text, day ~ 'T' ~ clock ~ '$') }}
                then replace({{ text }}, 'T', ' ')
            when {{ cm_sql.matches(text, cm_sql.year_first_pattern()) }}
                then {{ cm_sql.year_first_time(text) }}
            when {{ cm_sql.matches(text, '^' ~ year ~ '[01][0-9][0-3][0-9]$') }}
                then substr({{ text }}, 1, 4) || '-' || substr({{ text }}, 5, 2) || '-' || substr({{ text }}, 7)
            when {{ cm_sql.matches(text, '^' ~ year ~ '([-/][0-9]{1,2}|[.][0-9]{2})$') }}
                then substr({{ text }}, 1, 4) || '-' || lpad(substr({{ text }}, 6), 2, '0') || '-01'
            when {{ cm_sql.matches(text, '^' ~ year ~ '[- ]?Q[1-4]$') }}
                then substr({{ text }}, 1, 4) || case substr({{ text }}, length({{ text }}))
                    when '1' then '-01-01' when '2' then '-04-01' when '3' then '-07-01' else '-10-01' end
            when {{ cm_sql.matches(text, '^' ~ year ~ '$') }} then {{ text }} || '-01-01'
            else {{ cm_sql.named_month_time(text) }}
        end
{%- endmacro %}


{# Its groups are the year (1), month, day, hour (5), minute, seconds, AM or PM (8) and zone (9). #}
{% macro year_first_pattern() -%}
    {%- set date = '([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})' %}
    {%- set clock = '([0-9]{1,2}):([0-9]{2})(:[0-9.]+)? ?([AaPp][Mm])?' %}
    {%- set zone = '(Z|UTC|[-+][0-9:]+)' -%}
    ^{{ date }}([T ]{{ clock }} ?{{ zone }}?)?$
{%- endmacro %}


{% macro year_first_time(text) -%}
    {%- set part = {} %}
    {%- for name, group in {
        'year': 1, 'month': 2, 'day': 3, 'hour': 5, 'minute': 6, 'seconds': 7, 'half': 8, 'zone': 9,
    }.items() %}
        {%- do part.update({name: cm_sql.matched_group(text, cm_sql.year_first_pattern(), group)}) %}
    {%- endfor %}
    {%- set hour = cm_sql.to_integer("'0' || " ~ part.hour) %}
    {%- set hour_of_day -%}
        case when {{ part.half }} = '' then {{ hour }}
            when {{ hour }} between 1 and 12
                then mod({{ hour }}, 12) + case when lower({{ part.half }}) = 'pm' then 12 else 0 end end
    {%- endset -%}
    {{ part.year }}
        || '-' || lpad({{ part.month }}, 2, '0')
        || '-' || lpad({{ part.day }}, 2, '0')
        || ' ' || lpad({{ cm_sql.to_text(cm_sql.to_integer(hour_of_day)) }}, 2, '0')
        || ':' || coalesce(nullif({{ part.minute }}, ''), '00')
        || coalesce(nullif({{ part.seconds }}, ''), ':00')
        || replace({{ part.zone }}, 'UTC', 'Z')
{%- endmacro %}


{# Whether ISO text names a day and a time that exist, followed by `offset`. Not every engine can try a cast. #}
{% macro is_real_time(iso, offset) -%}
    {%- set day = '((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)' %}
    {%- set leap_year = '([0-9]{2}(0[48]|[2468][048]|[13579][26])|([2468][048]|[13579][26])00)' %}
    {%- set clock = '( ([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?)?' -%}
    {{ cm_sql.matches(iso, '^([0-9]{4}-' ~ day ~ '|' ~ leap_year ~ '-02-29)' ~ clock ~ offset ~ '$') }}
{%- endmacro %}
