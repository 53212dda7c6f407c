{% macro check_query(call) -%}
{%- set limits = cm_sql.limits_by_family(call) %}
{%- set shares_cells = limits.classes and limits.each_class %}
{%- set is_mixed = (limits.score and (limits.binary or limits.classes or limits.each_class)) or shares_cells %}
{%- set families %}(0{% for some in limits.values() if some %} + 1{% endfor %}){% endset %}
{%- if not call.at_least and not call.at_most %}{% do cm_sql.refuse("check needs a limit, such as at_least={'recall': 0.8}.") %}{% endif %}
{%- do cm_sql.check_proof(call) %}

{#- Each family has a query of its own, and an equal part of the chance of a false alarm. #}
{%- set earlier = [] %}
{{- cm_sql.class_cells(cm_sql.by_cluster(call), cm_sql.class_inputs(call).labels, squares=true,
    graded=limits.classes | selectattr('power') | list) if shares_cells }}
{%- if is_mixed %}{{ ',' if shares_cells else 'with' }}

-- The rows of each family of metrics.
cm_families as (
{%- endif %}
{%- for family, some in limits.items() if some %}
    {%- if is_mixed %}{{ '\nunion all' if earlier }}
select * from ({% endif %}
    {{- cm_sql.checked_limits(dict(call, ranks_score=limits.score, has_class_cells=shares_cells), family, some, families) }}
    {%- if is_mixed %}
select * from cm_statuses
) as cm_{{ family }}_limits{% endif %}
    {%- do earlier.append(family) %}
{%- endfor %}
{{- ')' if is_mixed }}

{{- cm_sql.plain_gate('cm_families' if is_mixed else 'cm_statuses', "status = 'fail'" ~ (" or status = 'unclear'" if call.prove == 'yes' else ''), {
    'fail': 'Improve the model, or change the limit.',
    'unclear': 'More rows would tell; so would a looser limit.',
}) }}
{{- cm_sql.result(call, 'cm_gate', (['class'] if limits.each_class else []) + ['metric', 'value', 'bound', 'cases', 'status']
    + (['value_low', 'value_high'] if call.confidence else []) + (['blocks'] if call.gate == 'yes' else [])
    + ['n', 'n_missing'] + (['advice'] if call.gate == 'yes' else []),
    after='r.place asc' ~ (', ' ~ cm_sql.listed_order(call, 'class') if limits.each_class else '')) }}
{%- endmacro %}


{# With many classes, a binary metric that has no form for many is held to its limit in each class. #}
{% macro limits_by_family(call) %}
    {% set is_many, many = cm_sql.is_many_classes(call, [call.at_least, call.at_most]), cm_sql.class_metric_table() %}
    {% set found = {'binary': [], 'score': [], 'classes': [], 'each_class': []} %}
    {% for limit in cm_sql.chosen_limits(call, cm_sql.every_metric(call)) %}
        {% if limit.family == 'score' %}{% do found.score.append(limit) %}
        {% elif limit.family == 'binary' and not is_many %}{% do found.binary.append(limit) %}
        {% elif limit.name in many %}{% do found.classes.append(dict(limit, **many[limit.name])) %}
        {% else %}{% do found.each_class.append(limit) %}
        {% endif %}
    {% endfor %}
    {% do return(found) %}
{% endmacro %}


{# cm_statuses: each of `limits`, which are of one `family` among so many `families`, in each segment. #}
{% macro checked_limits(call, family, limits, families) -%}
{%- set is_each = family == 'each_class' %}
{%- set table = cm_sql.score_metric_table() if family == 'score' else cm_sql.class_metric_table() if family == 'classes' else cm_sql.available_metrics(call) %}
{%- set metrics = cm_sql.among(table, limits) %}
{%- set entries = [] %}
{%- for limit in limits %}
    {#- F1's limit as one on the share behind it. #}
    {%- do entries.append(dict(limit, hit_weight=limit.hit_weight or 1)) %}
{%- endfor %}

{%- if is_each %}{{ cm_sql.class_counts(call, squares=true, metrics=metrics) }}
{{- cm_sql.cell_estimates(call, metrics, 'cm_class_counts', with_rates=call.confidence) }}
{%- else %}{{ cm_sql.estimates(call, metrics, with_rates=call.confidence) }}
{%- endif %}
{{- cm_sql.metric_rows(call, entries, ['bound', 'is_floor', 'hit_weight'], ['segment_n', 'segment_missing'] if is_each else ['n', 'n_missing']) }}

{%- call cm_sql.step('cm_sized', 'Which rows have cases enough, and how many checks that makes.') %}
    select *, {{ cm_sql.has_cases(call) }} as is_enough,
        {{ cm_sql.is_incomplete(call) }} as is_incomplete,
        case when is_floor then {{ cm_sql.is_within(call, 'value', 'bound', true) }}
            else {{ cm_sql.is_within(call, 'value', 'bound', false) }} end as is_within,
        bound / (hit_weight - (hit_weight - 1) * bound) as rate_bound,
        greatest(count(case when {{ cm_sql.has_cases(call) }} then value end) over (), 1) as checks
    from cm_rated
{%- endcall %}

{%- if call.confidence %}
{{- cm_sql.critical_value(cm_sql.gate_tail(call, 'checks / ' ~ families), 'cm_sized') }}
{{- cm_sql.metric_row_bounds(call, metrics, metrics, 'cm_critical') }}
{%- endif %}

{%- call cm_sql.step('cm_statuses', 'Each value against its limit.') %}
    select {{ cm_sql.segment_keys(call) }}, place, metric, value, bound, cases, rows_used as n, rows_in_all - rows_used as n_missing,
        {{- ' value_low, value_high,' if call.confidence }}
        {{ 'class' if is_each else cm_sql.to_text('null') }} as class,
        {{ 'class_place' if is_each and cm_sql.is_listed(call) else cm_sql.to_integer('null') }} as class_place,
        case
            when is_incomplete then 'incomplete'
            when not is_enough then 'skipped'
            when value is null{{ ' or value_low is null' if call.confidence }} then 'undefined'
            {%- if call.confidence %}
            when is_within{{ ' and is_sure' if call.prove == 'yes' }} then 'pass'
            when not is_within and is_sure then 'fail'
            else 'unclear'
            {%- else %}
            when is_within then 'pass'
            else 'fail'
            {%- endif %}
        end as status
    from {% if call.confidence %}(
        select *, (value_low >= bound or value_high <= bound)
            and (rate is null or critical < {{ cm_sql.limit_z('far_rate', 'worth', 'far_bound') }}) as is_sure
        from (
            select *,
                case when value > bound then rate else 1 - rate end as far_rate,
                case when value > bound then rate_bound else 1 - rate_bound end as far_bound
            from cm_intervals
        ) as cm_turned
    ) as cm_tested{% else %}cm_sized{% endif %}
{%- endcall %}
{%- endmacro %}
