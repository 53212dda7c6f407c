{% macro disparity_within_query(given) -%}
{%- set chosen = cm_sql.group_metrics(given) %}
{%- set call = cm_sql.gate_call(given, chosen) %}
{%- set is_proving = call.prove == 'yes' %}
{%- if not call.max_difference and not call.min_ratio %}
    {%- do cm_sql.refuse('disparity_within needs max_difference or min_ratio.') %}
{%- endif %}
{%- for metric in chosen if metric.range[0] < 0 and call.min_ratio %}
    {%- do cm_sql.refuse('min_ratio cannot be applied to ' ~ metric.name
        ~ ', which can be negative. Use max_difference.') %}
{%- endfor %}
{%- do cm_sql.check_proof(call) %}

{{- cm_sql.group_values(call, chosen) }}
{%- if call.confidence %}
{#- Any group could have come out highest, so then every pair counts as a test. #}
{%- set picked = "case when " ~ call.reference ~ " = 'highest' then judged_groups / 2e0 else 1 end" if call.reference
    else 'judged_groups / 2e0' if call.min_ratio else '1' %}
{%- set tests -%}
    greatest(1, judged_rows * (1 - 1e0 / greatest(judged_groups, 2)) * greatest({{ picked }}, 1))
{%- endset %}
{{- cm_sql.critical_value(cm_sql.gate_tail(call, tests), 'cm_groups') }}
{{- cm_sql.row_intervals(call, chosen, 'cm_critical') }}
{%- endif %}
{#- A small group that is high by luck would hide a sure gap between large ones. #}
{{- cm_sql.group_gaps(call, 'cm_intervals' if call.confidence else 'cm_groups',
    highest_by='value_high' if is_proving else 'value_low' if call.confidence else 'value',
    wants_highest='true' if call.min_ratio else 'false', bounded=call.confidence) }}

{%- call cm_sql.step('cm_own_causes', 'Each gap against the limits. Against the highest, only a lower value counts.') %}
    select *,
        case
            {{ cm_sql.incomplete_causes(call) }}
            when not {{ cm_sql.has_cases(call) }} then 'skipped'
            when difference is null{{ ' or low is null' if call.confidence }} then 'undefined'
            when is_reference then 'reference'
            when reference_judged is null then 'skipped'
            {%- if call.confidence %}
            when {{ cm_sql.is_too_far(call, 'high', 'low', 'ratio_high', 'ratio_low') }}
                then 'fail'
            {%- endif %}
            when {{ cm_sql.is_too_far(call, 'difference', 'difference', 'ratio',
                'coalesce(ratio, case when value > 0 then 1e300 end)') }}
                then '{{ 'unclear' if call.confidence else 'fail' }}'
            {%- if is_proving %}
            when {{ cm_sql.is_too_far(call, 'low', 'high', 'ratio_low', 'coalesce(ratio_high, 1e300)') }} then 'unclear'
            {%- endif %}
            else 'pass'
        end as own_cause
    from cm_gaps
{%- endcall %}

{#- In the other scenario each group's unanswered rows are mistakes, the reference group's too. The value that they are
   all held against is still the reference's as it was given. #}
{{- cm_sql.worst_case(call, 'cm_own_causes', cm_sql.gap_columns() + ['cases', 'n_short'], cm_sql.limit_stops(call)) }}

{%- set measured = '{subject} is {value} against {reference}, a difference of {difference}{ratio}
    ({cases} cases{interval})' %}
{{- cm_sql.gate_on_rows(given, 'cm_causes', cm_sql.limit_stops(call), {
    'pass': measured, 'fail': measured, 'unclear': measured,
    'reference': '{subject} is {value} in this group, which is the reference',
}, {
    'fail': 'Narrow the gap, or change the limit.',
    'unclear': 'More rows would tell; so would a looser limit.',
    'reference': 'There is nothing to compare it with.',
}, {
    'subject': 'metric',
    'value': cm_sql.number_text('value'),
    'reference': cm_sql.number_text('reference_value'),
    'difference': cm_sql.signed_text('difference'),
    'cases': cm_sql.count_text('cases'),
    'interval': cm_sql.interval_words('low', 'high'),
    'ratio': "case when ratio is null then '' else ' and a ratio of ' || " ~ cm_sql.number_text('ratio', 3) ~ ' end',
}, judged="cause in ('pass', 'fail', 'unclear')") }}
{{- cm_sql.result(given, 'cm_gate', cm_sql.gap_columns() + ['cases', 'status', 'blocks', 'advice', 'message'],
    whole=['n', 'n_missing'] + cm_sql.unless_weighted(call, ['cases']), after='r.place asc') }}
{%- endmacro %}


{# Whether a group is too far below the reference, going by `below` and `ratio_below`, or too far above it. #}
{% macro is_too_far(call, below, above, ratio_below, ratio_above) -%}
    {%- set slack = cm_sql.rounding(call) ~ ' * 10' -%}
    false
    {%- if call.max_difference %}
                or -{{ below }} > {{ call.max_difference }} + {{ slack }}
                or (not is_against_highest and {{ above }} > {{ call.max_difference }} + {{ slack }})
    {%- endif %}
    {%- if call.min_ratio %}
                or {{ ratio_below }} < {{ call.min_ratio }} - {{ slack }}
                or (not is_against_highest
                    and {{ ratio_above }} * {{ call.min_ratio }} > 1 + {{ slack }})
    {%- endif -%}
{% endmacro %}
