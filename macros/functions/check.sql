{% macro check_query(given) -%}
{#- Segments that are too small to fail, or are skipped, must not hide a fault that they share. #}
{%- set call = dict(given, with_overall=given.by and (given.confidence or given.min_cases)) %}
{%- set limits = cm_sql.limits_by_family(call) %}
{%- set has_classes = limits.classes or limits.each_class %}
{%- if not call.at_least and not call.at_most %}
    {%- do cm_sql.refuse("check needs a limit, such as at_least={'recall': 0.8}.") %}
{%- endif %}
{%- do cm_sql.check_proof(call) %}

{{- cm_sql.cells_for_classes(call, limits.classes, ['predicted'], squares=true) if has_classes }}
{%- call(family, some) cm_sql.each_family(limits, is_first=not has_classes) %}
    {{- cm_sql.checked_limits(cm_sql.gate_call(call, some), family, some, limits) }}
{%- endcall %}

{%- set measured = '{subject} is {value}, {side} {bound} by {gap} ({cases} cases{interval})' %}
{%- if call.gate == 'yes' %}
{%- set subject -%}
    metric || coalesce({{ cm_sql.literal(" of the class '") }} || substr(class, 1, 80) || {{ cm_sql.literal("'") }}, '')
{%- endset %}
{{- cm_sql.gate_on_rows(call, 'cm_families', cm_sql.limit_stops(call), {
    'pass': measured, 'fail': measured, 'unclear': measured,
}, {
    'fail': 'Improve the model, or change the limit.',
    'unclear': 'More rows would tell; so would a looser limit.',
}, {
    'subject': subject,
    'value': cm_sql.number_text('value', 6),
    'side': "case when value < bound then 'below' else 'above' end",
    'bound': cm_sql.number_text('bound', 6),
    'gap': cm_sql.number_text('abs(value - bound)', 3),
    'cases': cm_sql.count_text('cases'),
    'interval': cm_sql.interval_words('value_low', 'value_high') if call.confidence else "''",
}, judged="cause in ('pass', 'fail', 'unclear')") }}
{%- else %}
{%- call cm_sql.step('cm_gate', "Each row's status.") %}
    select *, {{ cm_sql.status_from_cause() }} as status from cm_families
{%- endcall %}
{%- endif %}
{{- cm_sql.result(call, 'cm_gate',
    (['class'] if limits.each_class else []) + ['metric', 'value', 'bound', 'cases', 'status']
    + (['value_low', 'value_high'] if call.confidence else []) + (['blocks'] if call.gate == 'yes' else [])
    + ['n', 'n_missing'] + (['advice', 'message'] if call.gate == 'yes' else []) + cm_sql.unasked_totals(call),
    whole=['n', 'n_missing'] + cm_sql.unless_weighted(call, ['cases']),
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


{# cm_causes: each of `limits`, which are of one `family` of `by_family`, in each segment. #}
{% macro checked_limits(call, family, limits, by_family) -%}
{%- set is_each = family == 'each_class' %}
{%- set table = cm_sql.score_metric_table() if family == 'score'
    else cm_sql.class_metric_table() if family == 'classes'
    else cm_sql.available_metrics(call) %}
{%- set metrics = cm_sql.entries_among(table, limits) %}
{%- set entries, short = [], 'segment_short' if is_each and call.counts_short_classes else cm_sql.short_rows(call) %}
{%- for limit in limits %}
    {#- hit_weight turns a limit on F1 into one on the share behind it, which is rate_bound below. #}
    {%- do entries.append(dict(limit, hit_weight=limit.hit_weight or 1)) %}
{%- endfor %}

{%- if family in ['classes', 'each_class'] %}
{%- call cm_sql.step('cm_nothing', 'The query around this one has made cm_cells.', is_first=true) %}
    select 1 as cm_one
{%- endcall %}
{%- endif %}
{%- if is_each %}
{{- cm_sql.class_counts(call, squares=true, metrics=metrics) }}
{{- cm_sql.cell_values(call, metrics, 'cm_class_counts', with_intervals=call.confidence) }}
{%- elif family == 'classes' %}{{ cm_sql.class_values(call, metrics, with_intervals=call.confidence) }}
{%- elif family == 'score' %}{{ cm_sql.score_values(call, metrics, with_intervals=call.confidence) }}
{%- else %}
{#- Beside predictions, a score is only for the limits that are on it. #}
{%- set needs_score = not (call.predicted and by_family.score) %}
{{- cm_sql.binary_values(dict(call, score=call.score if needs_score else none), metrics, call.confidence) }}
{%- endif %}
{{- cm_sql.metric_rows(call, entries, ['bound', 'is_floor', 'hit_weight'],
    ['segment_n', 'segment_missing'] if is_each else ['n', 'n_missing']) }}

{%- call cm_sql.step('cm_sized', 'Which rows have cases enough, and the number of checks, overall or of segments.') %}
    select *, {{ cm_sql.has_cases(call) }} as is_enough,
        case when is_floor then {{ cm_sql.is_within(call, 'value', 'bound', true) }}
            else {{ cm_sql.is_within(call, 'value', 'bound', false) }} end as is_within,
        bound / (hit_weight - (hit_weight - 1) * bound) as rate_bound,
        greatest(count(case when {{ cm_sql.has_cases(call) }} and {{ cm_sql.is_as_given(call) }} then value end)
            over ({{ 'partition by cm_set = 0' if cm_sql.has_subtotals(call) }}), 1) as checks
    from cm_metric_rows
{%- endcall %}

{%- if call.confidence %}
{{- cm_sql.critical_value(cm_sql.gate_tail(call, 'checks / ' ~ cm_sql.number_of_families(by_family)), 'cm_sized') }}
{{- cm_sql.row_intervals(call, metrics, 'cm_critical') }}
{%- endif %}

{%- call cm_sql.step('cm_own_causes', 'Each value against its limit.') %}
    select {{ cm_sql.segment_keys(call) }}, place, metric, value, bound, cases,
        rows_used as n, rows_in_all - rows_used as n_missing,
        {{- ' value_low, value_high,' if call.confidence }}
        {{ short }} as n_short,
        {{ 'class' if is_each else cm_sql.to_text('null') }} as class,
        {{ 'class_place' if is_each and cm_sql.is_listed(call) else cm_sql.to_integer('null') }} as class_place,
        case
            {{ cm_sql.incomplete_causes(call, short=short) }}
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
        end as own_cause
    from {% if call.confidence %}(
        select *, (value_low >= bound or value_high <= bound)
            and (rate is null or critical < {{ cm_sql.limit_z('far_rate', 'effective_n', 'far_bound') }}) as is_sure
        from (
            select *,
                case when value > bound then rate else 1 - rate end as far_rate,
                case when value > bound then rate_bound else 1 - rate_bound end as far_bound
            from cm_intervals
        ) as cm_turned
    ) as cm_tested{% else %}cm_sized{% endif %}
{%- endcall %}
{{- cm_sql.worst_case(call, 'cm_own_causes',
    ['metric', 'value', 'bound', 'cases', 'n', 'n_missing', 'n_short', 'class', 'class_place']
    + (['value_low', 'value_high'] if call.confidence else []),
    cm_sql.limit_stops(call), keys=', place, class') }}
{%- endmacro %}
