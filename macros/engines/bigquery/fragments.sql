{% macro bigquery__require_support() %}{% endmacro %}

{% macro bigquery__identifier(name) %}`{{ name | replace('\\', '\\\\') | replace('`', '\\`') }}`{% endmacro %}

{% macro bigquery__literal(value) -%}
    '{{ value | replace('\\', '\\\\') | replace("'", "\\'") | replace('\n', '\\n') | replace('\r', '\\r') }}'
{%- endmacro %}

{% macro bigquery__to_double(value) %}cast({{ value }} as float64){% endmacro %}

{% macro bigquery__to_integer(value) %}cast({{ value }} as int64){% endmacro %}

{# BigQuery has no 32-bit floats. #}
{% macro bigquery__to_single(value) %}{{ value }}{% endmacro %}

{% macro bigquery__to_decimal(text) %}format('%.18f', cast({{ text }} as bignumeric)){% endmacro %}

{% macro bigquery__try_double(text) %}safe_cast({{ text }} as float64){% endmacro %}

{% macro bigquery__to_text(value) %}cast({{ value }} as string){% endmacro %}

{% macro bigquery__with_thousands(number) %}format('%\'d', {{ number }}){% endmacro %}

{% macro bigquery__trimmed(text) %}trim({{ text }}, ' \t\n\r\u00a0'){% endmacro %}

{% macro bigquery__has_type(column, kind) -%}
    {%- set types = {
        'text': 'STRING',
        'single': 'FLOAT32',
        'fraction': 'FLOAT|NUMERIC|BIGNUMERIC',
        'nested': 'ARRAY|STRUCT',
        'zoned': 'TIMESTAMP',
        'time': 'DATE',
    } -%}
    {{ cm_sql.matches('typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') if kind in types else 'false' }}
{%- endmacro %}

{% macro bigquery__is_nan(number) %}is_nan({{ number }}){% endmacro %}

{% macro bigquery__matches(text, pattern) %}regexp_contains({{ text }}, '{{ pattern }}'){% endmacro %}

{# BigQuery cannot partition by a float, so values go as text. A float's two zeros have different texts. #}
{% macro bigquery__partition_key(value) -%}
    regexp_replace(to_json_string({{ value }}), '^-0([.]0)?$', '0')
{%- endmacro %}

{# An outer join needs a plain equality. #}
{% macro bigquery__same_value(first, second) -%}
    {{ cm_sql.partition_key(first) }} = {{ cm_sql.partition_key(second) }}
{%- endmacro %}

{% macro bigquery__repeated(relation, first, last, name) -%}
    select * from {{ relation }} cross join unnest(generate_array({{ first }}, {{ last }})) as {{ name }}
{%- endmacro %}

{% macro bigquery__constant_rows(columns, first_row, rows) -%}
    select{% for name in columns %}{{ ',' if not loop.first }}
        {{ first_row[loop.index0] }} as {{ name }}{% endfor %} from unnest([1])
    {%- if rows %}
    union all select * from unnest([{% for row in rows %}{{ ',' if not loop.first }}
        struct({{ row | join(', ') }}){% endfor %}
    ])
    {%- endif %}
{%- endmacro %}

{# Only a whole row can be asked for a column that it may lack. #}
{% macro bigquery__with_seen_columns(source, names) -%}
    (select *{% for name in names %},
        json_value(lower(to_json_string(cm_row)), '$.{{ name }}') as cm_seen_{{ name }}{% endfor %}
    from (select * from {{ source }}) as cm_row) as cm_source
{%- endmacro %}

{% macro bigquery__thresholds_passed(at, single) -%}
    range_bucket(cm_score, [
        {%- for threshold in at.listed %}{{ ',' if not loop.first }}
        {{ threshold.sql }}{% endfor %}])
{%- endmacro %}

{% macro bigquery__list_length(list) %}array_length({{ list }}){% endmacro %}

{% macro bigquery__list_element(list, place) %}{{ list }}[safe_ordinal({{ place }})]{% endmacro %}

{% macro bigquery__plain_time(value) %}cast({{ value }} as datetime){% endmacro %}

{% macro bigquery__time_in_zone(value, zone) %}datetime(cast({{ value }} as timestamp), {{ zone }}){% endmacro %}

{% macro bigquery__period_start(time, every) -%}
    {%- if every == 'hour' %}datetime_trunc({{ time }}, hour)
    {%- else %}date_trunc(date({{ time }}), {{ every | replace('week', 'isoweek') }})
    {%- endif %}
{%- endmacro %}
