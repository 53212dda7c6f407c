{# The metrics of groups that are to be held against each other. #}

{# A selection rate needs no label: in hiring and lending only the selected have one. #}
{% macro group_metric_table(call) %}
    {% set table = cm_sql.available_metrics(call) %}
    {% set rate = cm_sql.share_metric(['flagged'], ['flagged', 'cleared'], none, table.selection_rate.about) %}
    {% do return(dict(table, selection_rate=dict(rate, needs_no_label=true))) %}
{% endmacro %}


{% macro group_metrics(call) %}
    {% set chosen = cm_sql.family_metrics(call, cm_sql.group_metric_table(call), {
        'binary': ['selection_rate'] + (['recall', 'fpr', 'fnr', 'precision'] if call.actual else []),
        'classes': ['accuracy', 'balanced_accuracy', 'f1_macro'],
    }) %}
    {% if not call.actual and chosen | rejectattr('needs_no_label', 'defined') | list %}
        {% do cm_sql.refuse('without actual, the only metric is selection_rate.') %}
    {% endif %}
    {% do return(chosen) %}
{% endmacro %}


{# Without labels, each row's is missing. #}
{% macro labels_if_any(call) %}
    {% set given = call.actual %}
    {% do return({
        'role': 'actual', 'name': given.name if given else none, 'type': given.type if given else none,
        'sql': given.sql if given else cm_sql.to_integer('null'), 'text': given.text if given else "''",
    }) %}
{% endmacro %}


{# cm_groups: cm_metric_rows with each group's name, and whether it has cases enough to be judged. #}
{% macro group_values(call, metrics, fields=[]) -%}
{%- do cm_sql.require_segments(call) %}
{{- cm_sql.family_values(dict(call, actual=cm_sql.labels_if_any(call)), metrics, with_intervals=call.confidence) }}
{{- cm_sql.metric_rows(call, metrics, fields) }}

{%- set is_judged = 'value is not null' ~ (' and ' ~ cm_sql.has_cases(call) if call.min_cases else '') %}
{%- set is_counted = is_judged ~ ' and ' ~ cm_sql.is_as_given(call) %}
{%- call cm_sql.step('cm_groups', "Each group's name, and how many groups can be judged.") %}
    select *, substr(''{% for segment in call.by %}
            || ',' || coalesce({{ cm_sql.to_text(segment.key) }}, ''){% endfor %}, 2) as group_name,
        max(rows_used) {{ cm_sql.over_segment(call) }} as group_size,
        {{ is_judged }} as is_judged,
        count(case when {{ is_counted }} then 1 end) over (partition by place) as judged_groups,
        count(case when {{ is_counted }} then 1 end) over () as judged_rows
    from cm_metric_rows
{%- endcall %}
{%- endmacro %}
