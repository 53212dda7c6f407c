{# A query is a chain of named steps, each under a line that says what it does. The call block is the step's select.
   `reused` marks one whose columns later steps use many times over, and `is_shared` one that several steps read.
   `ends_stage` cuts a long chain, as DuckDB 1.4 takes twice as long to plan for each window in it. #}
{% macro step(name, about, reused=false, is_first=false, hint='', is_shared=false, ends_stage=false) -%}
{{ 'with' if is_first else ',' }}

-- {{ about }}
{{ name }} as {{ cm_sql.computed_once() if reused }}{{ cm_sql.read_once() if is_shared or ends_stage }}{{ hint }}(
{{- cm_sql.planned_once(caller()) if is_shared else caller() }}
)
{%- endmacro %}


{# Stops the query. `message` has {0}, {1} ... where the texts `values` go; the first is the value at fault, and
   must use a column. A line break is a space. The code and that value follow in brackets, for programs. #}
{% macro fail(code, message, values, type='boolean') -%}
    {{ cm_sql.raise_error(cm_sql.filled('cm_sql: ' ~ message ~ ' [' ~ code ~ ': {0}]', values), type) }}
{%- endmacro %}
