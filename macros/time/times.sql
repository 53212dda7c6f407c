{# Dates and times, of any type or as text, as the time on a clock in the call's zone. #}

{# What follows FROM: `relation` with each of `columns` as such a time, cm_<id>, and, unless it is stored as a time,
   as the text cm_text_<id>. Text that is no time is an error if `is_strict`. Otherwise it gives NULL, and a time that
   has a zone is also there as cm_utc_<id>. #}
{% macro with_times(call, columns, relation, is_strict=true) -%}
    {%- if columns %}(

-- Each time without its zone.
    select *{% for column in columns %},
        {{ cm_sql.clock_time(call, column, is_strict) }} as cm_{{ column.id }}
        {%- if not is_strict %},
        {{ cm_sql.utc_time(column) }} as cm_utc_{{ column.id }}
        {%- endif %}{% endfor %}
    from (select *{% for column in columns %},
        {{ cm_sql.to_text('null') if cm_sql.is_stored_time(column) else cm_sql.iso_time('cm_text_' ~ column.id) }}
            as cm_iso_{{ column.id }}{% endfor %}
    from (select *{% for column in columns %},
        {{ column.sql }} as cm_stored_{{ column.id }},
        {{ cm_sql.to_text('null') if cm_sql.is_stored_time(column) else cm_sql.time_text(column.sql) }}
            as cm_text_{{ column.id }}{% endfor %}
    from {% endif %}{{ relation }}
    {%- if columns %}
    ) as cm_as_text) as cm_as_iso) as cm_as_times{% endif -%}
{% endmacro %}


{% macro time_column(id, sql, text, type=none) %}
    {% do return({'id': id, 'sql': sql, 'text': text, 'type': type}) %}
{% endmacro %}


{% macro is_stored_time(column) %}{% do return(column.type in ['time', 'zoned']) %}{% endmacro %}


{% macro time_text(value) -%}
    case when not ({{ cm_sql.has_type(value, 'zoned') }} or {{ cm_sql.has_type(value, 'time') }})
        then {{ cm_sql.trimmed(cm_sql.to_text(value)) }} end
{%- endmacro %}


{# No date is called NA, so those words mean missing in any source. #}
{% macro is_no_time(call, text) -%}
    coalesce({{ text }}, '') in ('', 'NaT', '-nan'{{ cm_sql.null_texts(dict(call, source={'assumes_nulls': true})) }})
{%- endmacro %}


{% macro clock_time(call, column, is_strict) -%}
    {%- set stored, iso, zone = 'cm_stored_' ~ column.id, 'cm_iso_' ~ column.id, cm_sql.time_zone(call) %}
    {%- if column.type == 'zoned' %}{{ cm_sql.time_in_zone(stored, zone) }}
    {%- elif column.type == 'time' %}{{ cm_sql.plain_time(stored) }}
    {%- else -%}
    case
        {%- if not column.type %}
            when {{ cm_sql.has_type(stored, 'zoned') }}
                then {{ cm_sql.time_in_zone(cm_sql.castable_time(stored, 'zoned'), zone) }}
            when {{ cm_sql.has_type(stored, 'time') }}
                then {{ cm_sql.plain_time(cm_sql.castable_time(stored, 'time')) }}
        {%- endif %}
            when {{ cm_sql.is_real_time(iso, '') }}
                then {{ cm_sql.plain_time(iso) }}
            when {{ cm_sql.is_real_time(iso, cm_sql.offset_pattern()) }}
                then {{ cm_sql.time_in_zone(iso, zone) }}
        {%- if is_strict %}
            else {{ cm_sql.plain_time(cm_sql.time_error(call, 'cm_text_' ~ column.id, column.text)) }}
        {%- endif %}
        end
    {%- endif -%}
{% endmacro %}


{% macro utc_time(column) -%}
    {%- set stored, iso = 'cm_stored_' ~ column.id, 'cm_iso_' ~ column.id -%}
    case when {{ cm_sql.has_type(stored, 'zoned') }}
            then {{ cm_sql.time_in_zone(cm_sql.castable_time(stored, 'zoned'), "'UTC'") }}
        when {{ cm_sql.is_real_time(iso, cm_sql.offset_pattern()) }}
            then {{ cm_sql.time_in_zone(iso, "'UTC'") }} end
{%- endmacro %}


{# Stops the query, unless the text means missing. #}
{% macro time_error(call, text, name) -%}
    case when {{ cm_sql.is_no_time(call, text) }} then {{ cm_sql.to_text('null') }}
        when {{ cm_sql.matches(text, '^[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2}') }}
            then {{ cm_sql.fail('ambiguous_date', "'{1}' holds '{0}',
                in a spelling that could be day-first or month-first.
                Write dates like 2024-01-31.", [cm_sql.shown(text), name], 'text') }}
        else {{ cm_sql.fail('not_a_date', "'{1}' holds '{0}',
            which is not a date or a time such as 2024-01-31 14:30.", [cm_sql.shown(text), name], 'text') }} end
{%- endmacro %}


{# Engines agree only on names of the form Area/City. PostgreSQL takes any other with a digit in it for an offset, with
   the sign turned round, and CET for a zone that has no summer time. #}
{% macro time_zone(call) -%}
    {%- if call.time_zone -%}
    case when {{ cm_sql.matches(call.time_zone, '^(UTC|GMT|[A-Za-z]+(/[-A-Za-z_]+)+|Etc/GMT[-+]([0-9]|1[0-2]))$') }}
        then {{ call.time_zone }}
        else {{ cm_sql.fail('bad_time_zone', "time_zone is '{0}', which engines read in different ways.
            Give UTC, or a name such as Europe/Paris.", [call.time_zone], 'text') }} end
    {%- else %}'UTC'{% endif -%}
{% endmacro %}
