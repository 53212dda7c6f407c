{% macro spark__require_support() %}{% endmacro %}

{% macro spark__identifier(name) -%}
    {%- if '${' in name %}{% do cm_sql.refuse('Spark would expand the ${ in the name ' ~ name ~ '. Rename it.') %}{% endif -%}
    `{{ name | replace('`', '``') }}`
{%- endmacro %}

{# Spark reads backslash escapes and expands ${name} inside a literal. #}
{% macro spark__literal(value) -%}
    '{{ value | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') }}'
{%- endmacro %}

{% macro spark__to_text(value) %}cast({{ value }} as string){% endmacro %}

{% macro spark__has_type(column, kind) -%}
    {%- set types = {'text': 'string|varchar|char', 'single': 'float', 'fraction': 'float|double|decimal', 'nested': 'array|struct|map'} -%}
    {{ cm_sql.matches('typeof(' ~ column ~ ')', '^(' ~ types[kind] ~ ')') }}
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
