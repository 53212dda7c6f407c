{% macro postgres__require_support() %}{% endmacro %}

{% macro postgres__to_double(value) %}cast({{ value }} as double precision){% endmacro %}

{% macro postgres__try_double(text) -%}
    case when {{ text }} ~* '^ *[-+]?(([0-9]+[.]?[0-9]*|[.][0-9]+)(e[-+]?[0-9]+)?|inf|infinity|nan) *$'
        then cast(concat({{ text }}) as double precision) end
{%- endmacro %}

{# coalesce() gives a domain's base type. #}
{% macro postgres__has_type(column, kind) -%}
    {%- set types = {
        'text': 'text,varchar,bpchar',
        'single': 'real',
        'fraction': 'real,float8,numeric',
        'zoned': 'timestamptz',
        'time': 'date,timestamp',
    } -%}
    pg_typeof(coalesce({{ column }}, null)) = any(cast('{ {{- types.get(kind, '') -}} }' as regtype[]))
{%- endmacro %}

{% macro postgres__is_nested(value) %}jsonb_typeof(to_jsonb({{ value }})) in ('array', 'object'){% endmacro %}

{% macro postgres__bytewise(text) %}({{ text }} collate "C"){% endmacro %}

{% macro postgres__matches(text, pattern) %}({{ text }} ~ ('{{ pattern }}')){% endmacro %}

{# convert_from gives the collation "C", in which lower() knows only ASCII. #}
{% macro postgres__decoded_text(value) -%}
    case when pg_typeof({{ value }}) = cast('bytea' as regtype)
        then convert_from(cast(cast({{ value }} as text) as bytea), 'UTF8') collate "default"
        else cast({{ value }} as text) end
{%- endmacro %}

{# Only in JSON does a time's text not depend on the session's datestyle. #}
{% macro postgres__castable_time(column, kind) %}(to_jsonb({{ column }}) #>> '{}'){% endmacro %}

{# Plain SQL cannot raise, but a failed cast shows the text that it was given. #}
{% macro postgres__raise_error(message, type) -%}
    {{ cm_sql.to_double(message) if type == 'double' else 'cast(cast(' ~ message ~ ' as boolean) as ' ~ type ~ ')' }}
{%- endmacro %}

{% macro postgres__repeated(relation, first, last, name) -%}
    select *, generate_series({{ first }}, {{ last }}) as {{ name }} from {{ relation }}
{%- endmacro %}

{# PostgreSQL otherwise pastes a step's expressions into each use of them, which multiplies from step to step. #}
{% macro postgres__computed_once() %}materialized {% endmacro %}

{# A tree of several hundred CASEs takes PostgreSQL minutes, even on a few rows. #}
{% macro postgres__thresholds_passed(at, single) -%}
    width_bucket(cm_score, array[
        {%- for threshold in at.listed %}{{ ',' if not loop.first }}
        {{ cm_sql.nearest_single(threshold.sql) if single else threshold.sql }}{% endfor %}])
{%- endmacro %}

{% macro postgres__read_once() %}materialized {% endmacro %}

{% macro postgres__read_again() %}not materialized {% endmacro %}

{# IS NOT DISTINCT FROM runs as a nested loop, but arrays take NULLs for equal. #}
{% macro postgres__same_value(first, second) %}array[{{ first }}] = array[{{ second }}]{% endmacro %}

{% macro postgres__curve(call, squares, sums, positives_only) -%}
{{ cm_sql.numbered_rows(call, cm_sql.score_inputs(call), squares, sums) }}
{{- cm_sql.sorted_curve(call, squares, positives_only) }}
{%- endmacro %}
