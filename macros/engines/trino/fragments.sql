{% macro trino__require_support() %}{% endmacro %}

{# A cast gives every float an exponent. #}
{% macro trino__to_text(value) -%}
    if(typeof({{ value }}) in ('double', 'real') and ({{ value }}) is not null,
        format('%s', {{ value }}), cast({{ value }} as varchar))
{%- endmacro %}

{% macro trino__with_thousands(number) %}if({{ number }} is not null, format('%,d', {{ number }})){% endmacro %}

{% macro trino__has_type(column, kind) -%}
    {%- set types = {
        'text': 'varchar|char',
        'single': 'real',
        'fraction': 'real|double|decimal',
        'nested': 'array|row|map',
        'zoned': 'timestamp.*zone',
        'time': 'date|timestamp[^ ]*$',
    } -%}
    {{ cm_sql.matches('typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') if kind in types else 'false' }}
{%- endmacro %}

{% macro trino__is_nan(number) %}is_nan({{ number }}){% endmacro %}

{% macro trino__matched_group(text, pattern, group) -%}
    regexp_replace({{ text }}, '{{ pattern }}', '${{ group }}')
{%- endmacro %}

{% macro trino__bit_and(first, second) %}bitwise_and({{ first }}, {{ second }}){% endmacro %}

{% macro trino__raise_error(message, type) %}fail({{ message }}){% endmacro %}

{# A sequence stops at 10,000. #}
{% macro trino__repeated(relation, first, last, name) -%}
    select cm_repeated.*, {{ name }}
    from (select * from {{ relation }}) as cm_repeated
    cross join unnest(flatten(transform(sequence({{ first }}, {{ last }}, 10000),
        cm_start -> sequence(cm_start, least(cm_start + 9999, {{ last }}))))) as cm_series ({{ name }})
{%- endmacro %}

{# Trino gives a decimal's nearest double only by way of text. #}
{% macro trino__stored_double(column) -%}
    if({{ cm_sql.matches('typeof(' ~ column ~ ')', '^decimal') }},
        cast(cast({{ column }} as varchar) as double), cast({{ column }} as double))
{%- endmacro %}

{# A join on IS NOT DISTINCT FROM compares every pair of rows. #}
{% macro trino__same_value(first, second) -%}
    {%- for value in [first, second] %}{{ ' = ' if not loop.first -}}
    coalesce('=' || if(typeof({{ value }}) in ('double', 'real'),
        replace(cast({{ value }} as varchar), '-0E0', '0E0'), cast({{ value }} as varchar)), '')
    {%- endfor -%}
{% endmacro %}

{# An array takes at most 254 arguments. #}
{% macro trino__thresholds_passed(at, single) -%}
    width_bucket(cm_score, {% for part in at.listed | batch(250) %}{{ ' || ' if not loop.first }}array[
        {%- for threshold in part %}{{ ',' if not loop.first }}
        {{ cm_sql.nearest_single(threshold.sql) if single else threshold.sql }}{% endfor %}]{% endfor %})
{%- endmacro %}

{# cm_seen.n is the table's column if it has one, and otherwise the field of the empty record of the same name. #}
{% macro trino__with_seen_columns(source, names) -%}
    (select *{% for name in names %},
        {{ cm_sql.to_text('cm_seen.' ~ name) }} as cm_seen_{{ name }}{% endfor %}
    from (select *, cast(null as row({{ names | join(' varchar, ') }} varchar)) as cm_seen
        from {{ source }}) as cm_seen) as cm_source
{%- endmacro %}

{% macro trino__list_element(list, place) %}element_at({{ list }}, {{ place }}){% endmacro %}

{# A cast to text gives the name of a zone, in which an hour can occur twice. This gives its offset. #}
{% macro trino__castable_time(column, kind) -%}
    replace(split_part(if(({{ column }}) is not null, format('%s', {{ column }})), '[', 1), 'T', ' ')
{%- endmacro %}

{# A cast to fewer digits would round the last moment of a day up. #}
{% macro trino__plain_time(value) %}cast({{ value }} as timestamp(9)){% endmacro %}

{% macro trino__time_in_zone(value, zone) -%}
    cast(at_timezone(cast({{ value }} as timestamp(9) with time zone), {{ zone }}) as timestamp(9))
{%- endmacro %}

{% macro trino__period_start(time, every) -%}
    cast(date_trunc('{{ every }}', {{ time }}) as {{ 'timestamp(6)' if every == 'hour' else 'date' }})
{%- endmacro %}
