{# From a column for each metric to a row for each. #}

{# cm_chosen: each metric's `place` in the list and its name, then the `fields` of its entry, which are SQL.
   Where they could all be NULL, `blank` gives them their type. #}
{% macro chosen_rows(metrics, fields=[], blank='null') -%}
{%- set rows = [] %}
{%- for metric in metrics %}
    {%- set row = [metric.place, "'" ~ metric.name ~ "'"] %}
    {%- for field in fields %}{% do row.append(metric[field]) %}{% endfor %}
    {%- do rows.append(row) %}
{%- endfor %}
{%- set listed = cm_sql.constant_rows(['place', 'metric'] + fields, [0, 'null'] + [blank] * fields | length, rows) %}
{%- call cm_sql.step('cm_chosen', 'The metrics to judge.') %}
    select * from ({{ listed }}) as cm_listed
    where place > 0
{%- endcall %}
{%- endmacro %}


{# A column that takes each metric's own SQL, which the call block writes. #}
{% macro per_metric(metrics) -%}
    case metric when '' then {{ cm_sql.to_double('null') }}
            {%- for metric in metrics %}
            when '{{ metric.name }}' then {{ caller(metric) }}
            {%- endfor %}
        end
{%- endmacro %}


{# Each metric's column with this `ending`, as one. #}
{% macro of_metric(metrics, ending) -%}
    {% call(metric) cm_sql.per_metric(metrics) %}{{ metric.name }}{{ ending }}{% endcall %}
{%- endmacro %}


{# cm_metric_rows: a row for each segment and metric of `relation`, with its `value`, its number of `cases`, and the
   rows that it rests on and leaves out, which `rows` names. With no segment at all, each metric has a row of NULLs. #}
{% macro metric_rows(call, metrics, fields=[], rows=['n', 'n_missing'], relation='cm_values') -%}
{{ cm_sql.chosen_rows(metrics, fields) }}

{%- call cm_sql.step('cm_metric_rows', 'A row for each segment and metric.', reused=true) %}
    select *,
        {{ cm_sql.of_metric(metrics, '') }} as value,
        coalesce({% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.cases_of(metric) }}{% endcall %}, 0) as cases,
        {%- if metrics | selectattr('needs_no_label', 'defined') | list %}
        coalesce(case when metric = 'selection_rate' then n_predicted else n end, 0) as rows_used,
        {%- else %}
        coalesce({{ rows[0] }}, 0) as rows_used,
        {%- endif %}
        coalesce({{ rows[0] }} + {{ rows[1] }}, 0) as rows_in_all
    from cm_chosen left join {{ relation }} on true{{ cm_sql.own_scenarios(call) }}
{%- endcall %}
{%- endmacro %}
