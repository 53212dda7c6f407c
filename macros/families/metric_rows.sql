{# For functions with one row a metric. #}

{# cm_chosen: each metric's `place` in the list and its name, then the `fields` of its entry, which are SQL.
   Where they could all be NULL, `blank` gives them their type. #}
{% macro chosen_rows(metrics, fields=[], blank='null') -%}
{%- set rows = [] %}
{%- for metric in metrics %}
    {%- set row = [metric.place, "'" ~ metric.name ~ "'"] %}
    {%- for field in fields %}{% do row.append(metric[field]) %}{% endfor %}
    {%- do rows.append(row) %}
{%- endfor %}
{%- call cm_sql.step('cm_chosen', 'The metrics to judge.') %}
    select * from ({{ cm_sql.constant_rows(['place', 'metric'] + fields, [0, 'null'] + [blank] * fields | length, rows) }}) as cm_listed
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


{# cm_rated: one row for each segment and metric of `relation`, with its `value`, its number of `cases`, and the rows
   that it rests on and leaves out. With no segment at all, each metric still has a row, of NULLs.
   `rows` names the counts of those rows. #}
{% macro metric_rows(call, metrics, fields=[], rows=['n', 'n_missing'], relation='cm_values') -%}
{{ cm_sql.chosen_rows(metrics, fields) }}

{%- call cm_sql.step('cm_rated', 'A row for each segment and metric.', reused=true) %}
    select *,
        {% call(metric) cm_sql.per_metric(metrics) %}{{ metric.name }}{% endcall %} as value,
        coalesce({% call(metric) cm_sql.per_metric(metrics) %}{{ metric.get('size') or cm_sql.sample_size(metric.cases) }}{% endcall %}, 0) as cases,
        {%- set unlabelled = metrics | selectattr('needs_no_label', 'defined') | list %}
        {%- if unlabelled %}
        coalesce(case when metric = 'selection_rate' then n_predicted else n end, 0) as rows_used,
        {%- else %}
        coalesce({{ rows[0] }}, 0) as rows_used,
        {%- endif %}
        coalesce({{ rows[0] }} + {{ rows[1] }}, 0) as rows_in_all
    from cm_chosen left join {{ relation }} on true{{ cm_sql.own_scenarios(call) }}
{%- endcall %}
{%- endmacro %}


{# A column of each metric that has it, as one. #}
{% macro of_metric(metrics, ending) -%}
    {% call(metric) cm_sql.per_metric(metrics) %}{{ metric.name }}{{ ending }}{% endcall %}
{%- endmacro %}


{# cm_intervals: `relation`, which has the columns of cm_rated and z, with value_low and value_high. For a share it also
   has its `rate`, the cases that it is `worth` and the `critical` value that goes with them. #}
{% macro metric_row_bounds(call, metrics, distinct, relation) -%}
{%- set shares = metrics | selectattr('hits') | list %}
{{- cm_sql.bounds(call, distinct | rejectattr('method', 'eq', 'nudge') | list, distinct | selectattr('method', 'eq', 'nudge') | list, relation) }}

{%- call cm_sql.step('cm_intervals', "Each row's own interval.", reused=true) %}
    select *,
        {{ cm_sql.of_metric(metrics, '_low') }} as value_low,
        {{ cm_sql.of_metric(metrics, '_high') }} as value_high,
        {{ cm_sql.of_metric(shares, '_r') }} as rate,
        {{ cm_sql.of_metric(shares, '_z') }} as critical,
        {% call(metric) cm_sql.per_metric(shares) %}power({{ metric.name }}_z, 2) / nullif({{ metric.name }}_s, 0){% endcall %} as worth
    from cm_bounds
{%- endcall %}
{%- endmacro %}


{# cm_values for `metrics`, which are of any one family. #}
{% macro estimates(call, metrics, with_rates) -%}
{%- set scores, classes = cm_sql.of_family(metrics, 'score'), cm_sql.of_family(metrics, 'class') %}
{%- if scores %}{{ cm_sql.score_estimates(call, scores, with_rates=true) }}
{%- elif classes %}{{ cm_sql.class_estimates(call, classes, with_rates=true) }}
{%- else %}{{ cm_sql.binary_estimates(call, cm_sql.of_family(metrics, 'binary'), with_rates) }}
{%- endif %}
{%- endmacro %}


{% macro binary_estimates(call, metrics, with_rates) -%}
{%- set unlabelled = metrics | selectattr('needs_no_label', 'defined') | list %}
{%- set inner, answer = cm_sql.by_cluster(call), cm_sql.answer(call, 'predicted') %}
{%- set more = [{'name': 'n_predicted', 'when': answer ~ ' is not null and has_weight', 'sql': 'n'}] %}
{%- for name, side in [('flagged', answer), ('cleared', 'not ' ~ answer)] %}{% for ending in ['', '_sq'] %}
    {%- do more.append({'name': name ~ ending, 'when': 'has_weight and ' ~ side, 'sql': 'w' ~ ending}) %}
{%- endfor %}{% endfor %}

{%- set flags = [
    {'name': 'n_flagged', 'when': answer, 'sql': 'n'},
    {'name': 'n_flagged_unlabelled', 'when': answer ~ ' and not usable', 'sql': 'n'},
] if call.is_watched else [] %}

{{- cm_sql.binary_counts(inner, squares=true, sums=flags + (more if unlabelled else [])) }}
{{- cm_sql.merge_for_metrics(call, 'cm_counts', metrics, cm_sql.cells() + (['flagged', 'cleared'] if unlabelled else []),
    cm_sql.row_counts(call) + cm_sql.names(flags) + (['n_predicted'] if unlabelled else [])) }}
{{- cm_sql.cell_estimates(call, metrics, cm_sql.merged(call, 'cm_counts'), with_rates) }}
{%- endmacro %}
