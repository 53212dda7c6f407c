{% macro duckdb__require_support() %}{% endmacro %}

{% macro duckdb__has_type(column, kind) -%}
    {%- set types = {
        'text': 'VARCHAR|ENUM|JSON',
        'single': 'FLOAT',
        'fraction': 'FLOAT|DOUBLE|DECIMAL',
        'nested': 'STRUCT|MAP|UNION|TUPLE|.*]$',
        'zoned': 'TIMESTAMP.*(ZONE|TZ)',
        'time': 'DATE|TIMESTAMP(_.*)?$',
        'ordered': 'ENUM',
        'number': '.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL',
    } -%}
    {{ cm_sql.matches('typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') }}
{%- endmacro %}

{% macro duckdb__is_nested(value) -%}
    ({{ cm_sql.has_type(value, 'nested') }}
        or (typeof({{ value }}) in ('JSON', 'VARIANT') and left(cast({{ value }} as text), 1) in ('[', '{')))
{%- endmacro %}

{% macro duckdb__matches(text, pattern) %}regexp_matches({{ text }}, '{{ pattern }}'){% endmacro %}

{% macro duckdb__with_thousands(number) %}format('{:,}', {{ number }}){% endmacro %}

{% macro duckdb__decoded_text(value) -%}
    case when typeof({{ value }}) = 'BLOB' then decode(cast(cast({{ value }} as text) as blob))
        else cast({{ value }} as text) end
{%- endmacro %}

{# A collation would merge segments and classes, and can be undone only for a column that is known to be text. #}
{% macro duckdb__sound_settings() -%}
    case when lower(current_setting('default_collation')) in ('', 'binary', 'c', 'posix') then true
        else {{ cm_sql.fail('default_collation', "the setting default_collation is '{0}',
            which would merge segments and classes. Reset it, or call from Python.",
            ["current_setting('default_collation')"]) }} end
{%- endmacro %}

{# A wide decimal can miss the nearest double unless it goes through text. try() hides Parquet
   statistics, which leave NaN out and would let the optimiser drop our test for it. #}
{% macro duckdb__stored_double(column) -%}
    case when {{ cm_sql.matches('typeof(' ~ column ~ ')', '^DECIMAL.(1[6-9]|[23][0-9]),') }}
        then cast(cast({{ column }} as text) as double)
        else cast(try({{ column }}) as double) end
{%- endmacro %}

{% macro duckdb__careful_sum(value) %}fsum({{ value }}){% endmacro %}

{% macro duckdb__with_seen_columns(source, names) -%}
    (select *{% for name in names %},
        cast(coalesce(*columns('(?i)^({{ name }}|cm_none)$')) as text) as cm_seen_{{ name }}{% endfor %}
    from (select *, null as cm_none from {{ source }})) as cm_source
{%- endmacro %}

{# A deep tree of CASEs leaves DuckDB only a few rows to a branch, which is slow. Of evenly spaced thresholds, only the
   nearest has to be compared. #}
{% macro duckdb__thresholds_passed(at, single) -%}
    {%- set thresholds -%}
        [{% for threshold in at.listed %}
            {{ cm_sql.nearest_single(threshold.sql) if single else threshold.sql }},
        {%- endfor %}]
    {%- endset %}
    {%- if at.spacing %}
        {%- set nearest -%}
            cast(least(greatest((cm_score - {{ at.listed[0].sql }}) / {{ at.spacing }}, 0), {{ at.count - 1 }})
                as bigint)
        {%- endset -%}
        {{ nearest }} + cast(cm_score >= {{ thresholds }}[1 + {{ nearest }}] as bigint)
    {%- elif at.is_short %}{{ cm_sql.binary_search(at.listed, single) }}
    {%- else -%}
        list_reduce(
            list_filter([1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1], lambda step: step <= {{ at.count }}),
            lambda passed, step: passed + if(cm_score >= {{ thresholds }}[passed + step], step, 0), 0)
    {%- endif -%}
{%- endmacro %}

{% macro duckdb__read_once() %}materialized {% endmacro %}

{% macro duckdb__read_again() %}not materialized {% endmacro %}

{# DuckDB takes a tally to be as long as its source, and then spreads each window over hundreds of nearly empty
   parts. #}
{% macro duckdb__short_step(name) -%}
    (select unnest(cm_row) from (select unnest(list({{ name }})) as cm_row from {{ name }}))
{%- endmacro %}

{% macro duckdb__to_id(value) %}cast({{ value }} as int){% endmacro %}

{# DuckDB refuses a cast only when a row needs it, so any column can stay as it is. #}
{% macro duckdb__castable_time(column, kind) %}{{ column }}{% endmacro %}

{# UTC has a branch of its own, as looking up a zone's rules takes far longer than the scan. #}
{% macro duckdb__time_in_zone(value, zone) -%}
    case when {{ zone }} = 'UTC' then make_timestamp(epoch_us(cast({{ value }} as timestamptz)))
        when current_setting('Calendar') = 'gregorian' then {{ cm_sql.default__time_in_zone(value, zone) }}
        else cast({{ cm_sql.fail('calendar', "the setting Calendar is '{0}'. Set it to gregorian.",
            ["current_setting('Calendar')"], 'text') }} as timestamp) end
{%- endmacro %}

{% macro duckdb__named_month_time(text) -%}
    cast(try_strptime({{ text }}, ['%d-%b-%y', '%d-%b-%Y', '%d %b %Y', '%d %B %Y', '%b %d, %Y', '%B %d, %Y']) as text)
{%- endmacro %}

{% macro duckdb__any_number(column) -%}
    case when {{ cm_sql.has_type(column, 'number') }} then try_cast(try({{ column }}) as double) end
{%- endmacro %}

{# The cast also reads a list that is written as text. #}
{% macro duckdb__number_list(column) %}cast({{ column }} as double[]){% endmacro %}

{% macro duckdb__list_length(list) %}len({{ list }}){% endmacro %}

{# A stream can be read only once. DuckDB keeps the rows of a step that several others read. #}
{% macro duckdb_on_stream(stream, name, query) -%}
with {{ name }} as (select * from {{ stream }})
select * from ({{ query }})
{%- endmacro %}
