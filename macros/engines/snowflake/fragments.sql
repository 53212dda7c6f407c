{# Written from Snowflake's documentation, and never run on it. #}
{% macro snowflake__require_support() %}
    {%- if not var('cm_sql_snowflake', false) %}
        {%- do cm_sql.refuse('Snowflake is untested, and so turned off. '
            ~ 'Run `dbt run-operation cm_sql.check_engine` or `cm-sql check-engine`. '
            ~ 'If that passes, set the dbt variable cm_sql_snowflake to true, '
            ~ 'or the environment variable CM_SQL_SNOWFLAKE to 1.') %}
    {%- endif -%}
{% endmacro %}

{% macro snowflake__literal(value) %}'{{ value | replace('\\', '\\\\') | replace("'", "''") }}'{% endmacro %}

{# Snowflake has no 32-bit floats. #}
{% macro snowflake__to_single(value) %}{{ value }}{% endmacro %}

{% macro snowflake__try_double(text) %}try_to_double(cast({{ text }} as text)){% endmacro %}

{% macro snowflake__trimmed(text) %}trim({{ text }}, ' ' || chr(9) || chr(10) || chr(13) || chr(160)){% endmacro %}

{% macro snowflake__bytewise(text) %}collate({{ text }}, ''){% endmacro %}

{% macro snowflake__has_type(column, kind) -%}
    {%- set types = {
        'text': 'VARCHAR',
        'single': 'FLOAT32',
        'fraction': 'FLOAT|DOUBLE|REAL|NUMBER.[0-9]+, ?[1-9]',
        'nested': 'ARRAY|OBJECT|MAP|VECTOR|VARIANT',
        'zoned': 'TIMESTAMP_L?TZ',
        'time': 'DATE|TIMESTAMP_NTZ',
    } -%}
    {{ cm_sql.matches('system$typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') if kind in types else 'false' }}
{%- endmacro %}

{# regexp_like must match the whole text. #}
{% macro snowflake__matches(text, pattern) %}(regexp_instr({{ text }}, '{{ pattern }}') > 0){% endmacro %}

{% macro snowflake__bit_and(first, second) %}bitand({{ first }}, {{ second }}){% endmacro %}

{# A failed cast shows the text that it was given. #}
{% macro snowflake__raise_error(message, type) -%}
    {{ cm_sql.to_double(message) if type == 'double' else 'cast(to_boolean(' ~ message ~ ') as ' ~ type ~ ')' }}
{%- endmacro %}

{% macro snowflake__repeated(relation, first, last, name) -%}
    select cm_repeated.*, cast(cm_series.value as bigint) as {{ name }}
    from (select * from {{ relation }}) as cm_repeated,
        lateral flatten(input => array_generate_range({{ first }}, {{ last }} + 1)) as cm_series
{%- endmacro %}

{% macro snowflake__with_seen_columns(source, names) -%}
    (select *{% for name in names %},
        cast(get_ignore_case(cm_row, '{{ name }}') as text) as cm_seen_{{ name }}{% endfor %}
    from (select *, object_construct(*) as cm_row from {{ source }}) as cm_objects) as cm_source
{%- endmacro %}

{% macro snowflake__list_length(list) %}array_size({{ list }}){% endmacro %}

{% macro snowflake__list_element(list, place) %}cast(get({{ list }}, {{ place }} - 1) as double){% endmacro %}

{% macro snowflake__list_of(items) %}array_construct({{ items }}){% endmacro %}

{% macro snowflake__castable_time(column, kind) %}to_variant({{ column }}){% endmacro %}

{% macro snowflake__plain_time(value) %}cast({{ value }} as timestamp_ntz){% endmacro %}

{% macro snowflake__time_in_zone(value, zone) -%}
    cast(convert_timezone({{ zone }}, cast({{ value }} as timestamp_tz)) as timestamp_ntz)
{%- endmacro %}

{# Snowflake's own weeks start where a session parameter says. #}
{% macro snowflake__period_start(time, every) -%}
    {%- if every == 'week' %}dateadd(day, 1 - dayofweekiso({{ time }}), cast({{ time }} as date))
    {%- else %}{{ cm_sql.default__period_start(time, every) }}
    {%- endif %}
{%- endmacro %}
