{# Dates and times, of any type or as text, as the time on a clock in the call's zone. #}

{# What follows FROM: `relation` with each of `columns` as such a time, cm_<id>. #}
{% macro with_times(call, columns, relation) -%}
    {%- if columns %}(

-- Each time without its zone.
    select *{% for column in columns %}{% set stored, iso = 'cm_stored_' ~ column.id, 'cm_iso_' ~ column.id %},
        case when {{ cm_sql.has_type(stored, 'zoned') }}
                then {{ cm_sql.time_in_zone(stored, cm_sql.time_zone(call)) }}
            when {{ cm_sql.has_type(stored, 'time') }}
                then {{ cm_sql.plain_time(stored) }}
            when {{ cm_sql.matches(iso, ':[0-9.]+' ~ cm_sql.zone_pattern() ~ '$') }}
                then {{ cm_sql.time_in_zone(iso, cm_sql.time_zone(call)) }}
            else {{ cm_sql.plain_time(iso) }} end as cm_{{ column.id }}{% endfor %}
    from (select *{% for column in columns %},
        {{ cm_sql.iso_time(call, 'cm_text_' ~ column.id, column.text) }} as cm_iso_{{ column.id }}{% endfor %}
    from (select *{% for column in columns %},
        {{ column.sql }} as cm_stored_{{ column.id }},
        case when not {{ cm_sql.has_type(column.sql, 'zoned') }}
            and not {{ cm_sql.has_type(column.sql, 'time') }}
            then {{ cm_sql.trimmed(cm_sql.to_text(column.sql)) }} end as cm_text_{{ column.id }}{% endfor %}
    from {% endif %}{{ relation }}
    {%- if columns %}
    ) as cm_as_text) as cm_as_iso) as cm_as_times{% endif -%}
{% endmacro %}


{% macro time_zone(call) %}{{ call.time_zone or "'UTC'" }}{% endmacro %}

{% macro zone_pattern() %} ?(Z|UTC|[-+][0-9]{2}(:?[0-9]{2})?){% endmacro %}


{# Text in the one spelling that every engine reads. `name` is its column's. #}
{% macro iso_time(call, text, name) -%}
    {%- set day, minute, zone = '^[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}', '[T ][0-9]{2}:[0-9]{2}', '(' ~ cm_sql.zone_pattern() ~ ')?$' %}
    {%- set date = 'replace(substr(' ~ text ~ ", 1, 10), '/', '-') || ' '" -%}
    case
            when {{ text }} is null then null
            when {{ cm_sql.matches(text, '^[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$') }}
                then {{ text }}
            when {{ cm_sql.matches(text, day ~ '[T ][0-9:]{5}:[0-9.]+' ~ zone) }}
                then {{ date }} || substr({{ text }}, 12)
            when {{ cm_sql.matches(text, day ~ minute ~ zone) }}
                then {{ date }}
                    || substr({{ text }}, 12, 5) || ':00' || substr({{ text }}, 17)
            when {{ cm_sql.matches(text, '^[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}$') }}
                then replace(replace({{ text }}, '/', '-'), '.', '-')
            when {{ cm_sql.matches(text, '^[0-9]{4}-[0-9]{2}$') }} then {{ text }} || '-01'
            when {{ cm_sql.matches(text, '^(19|20)[0-9]{2}[01][0-9][0-3][0-9]$') }}
                then substr({{ text }}, 1, 4) || '-' || substr({{ text }}, 5, 2) || '-' || substr({{ text }}, 7)
            when {{ text }} in (''{{ cm_sql.null_texts(call) }}) then null
            when {{ cm_sql.matches(text, '^[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2}') }}
                then {{ cm_sql.fail('ambiguous_date', "'{1}' holds '{0}',\nin a spelling that could be day-first or month-first.
                    Write dates like 2024-01-31.", [cm_sql.shown(text), name], 'text') }}
            else coalesce({{ cm_sql.named_month_time(text) }},
                {{ cm_sql.fail('not_a_date', "'{1}' holds '{0}',\nwhich is not a date or a time such as 2024-01-31 14:30.", [cm_sql.shown(text), name], 'text') }})
        end
{%- endmacro %}
