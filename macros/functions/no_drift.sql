{% macro no_drift_query(call) -%}
{{ cm_sql.drift_steps(call) }}
{{- cm_sql.latest_runs(call, 'cm_drift', 'shifted', ['cm_period', 'cm_column', 'n', 'psi', 'cm_limit'], {
    'fail': 'Look at what changed upstream; or move since past it, if the change is meant.',
    'incomplete': 'Fill in the missing periods, or raise max_missing.',
}) }}
{{- cm_sql.result(call, 'cm_gate', cm_sql.drift_columns() + ['status', 'blocks', 'advice'], after='r.place asc') }}
{%- endmacro %}
