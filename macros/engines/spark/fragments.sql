{% macro spark__require_support() %}{% endmacro %}

{% macro spark__identifier(name) -%}
    {%- if '${' in name %}
        {%- do cm_sql.refuse('Spark would expand the ${ in the name ' ~ name ~ '. Rename it.') %}
    {%- endif -%}
    `{{ name | replace('`', '``') }}`
{%- endmacro %}

{# Spark reads backslash escapes and expands ${name} inside a literal. #}
{% macro spark__literal(value) -%}
    '{{ value | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') }}'
{%- endmacro %}

{% macro spark__to_text(value) %}cast({{ value }} as string){% endmacro %}

{% macro spark__with_thousands(number) %}format_number({{ number }}, 0){% endmacro %}

{% macro spark__has_type(column, kind) -%}
    {%- set types = {
        'text': 'string|varchar|char',
        'single': 'float',
        'fraction': 'float|double|decimal',
        'nested': 'array|struct|map',
        'zoned': 'timestamp(_ltz)?$',
        'time': 'date|timestamp_ntz',
    } -%}
    {{ cm_sql.matches('typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') if kind in types else 'false' }}
{%- endmacro %}

{% macro spark__matched_group(text, pattern, group) -%}
    regexp_replace({{ text }}, '{{ pattern }}', '${{ group }}')
{%- endmacro %}

{% macro spark__raise_error(message, type) %}raise_error({{ message }}){% endmacro %}

{% macro spark__repeated(relation, first, last, name) -%}
    select *, explode(sequence({{ first }}, {{ last }})) as {{ name }} from {{ relation }}
{%- endmacro %}

{# A natural join adds the columns that are not there. Spark drops the join, as one side is empty. #}
{% macro spark__with_seen_columns(source, names) -%}
    (select *{% for name in names %},
        {{ cm_sql.to_text(name) }} as cm_seen_{{ name }}{% endfor %}
    from {{ source }}
    natural left join (select null as {{ names | join(', null as ') }} where false) as cm_absent) as cm_source
{%- endmacro %}

{# Spark copies a step into each that reads it, unless the step could give other rows each time. #}
{% macro spark__planned_once(query) %}
    select * from ({{ query }}
    ) as cm_shared where rand() < 2
{%- endmacro %}

{% macro spark__short_side() %}/*+ broadcast */ {% endmacro %}

{% macro spark__list_element(list, place) %}try_element_at({{ list }}, {{ place }}){% endmacro %}

{% macro spark__list_of(items) %}array({{ items }}){% endmacro %}

{# The text of an instant is in the session's zone, in which an hour can occur twice. #}
{% macro spark__castable_time(column, kind) %}{{ column if kind == 'zoned' else cm_sql.to_text(column) }}{% endmacro %}

{% macro spark__plain_time(value) %}cast({{ value }} as timestamp_ntz){% endmacro %}

{# Seconds since 1970 do not pass through the session's zone. #}
{% macro spark__time_in_zone(value, zone) -%}
    convert_timezone('UTC', {{ zone }},
        timestampadd(second, unix_seconds(cast({{ value }} as timestamp)), timestamp_ntz '1970-01-01 00:00:00'))
{%- endmacro %}

{# date_trunc would give an instant in the session's zone. #}
{% macro spark__period_start(time, every) -%}
    {%- set day = 'cast(' ~ time ~ ' as date)' -%}
    {%- if every == 'hour' %}timestampadd(hour, hour({{ time }}), cast({{ day }} as timestamp_ntz))
    {%- elif every == 'day' %}{{ day }}
    {%- else %}trunc({{ day }}, '{{ every }}')
    {%- endif %}
{%- endmacro %}

{# Spark resolves a query a little in each round, and by default gives up after 100. #}
{% macro spark_rounds() %}{% do return(('spark.sql.analyzer.maxIterations', 300)) %}{% endmacro %}

{% macro spark__allow_long_queries() %}
    {% set setting, needed = cm_sql.spark_rounds() %}
    {% if execute and run_query('set ' ~ setting).rows[0][1] | int < needed %}
        {% do run_query('set ' ~ setting ~ ' = ' ~ needed) %}
    {% endif %}
{% endmacro %}

{# Databricks' SQL warehouses refuse most of Spark's settings. #}
{% macro databricks__allow_long_queries() %}{% endmacro %}
