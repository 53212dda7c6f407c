{# cm_differences for scores and for many classes. steps/paired.sql says what that has. #}

{% macro two_models() %}{% do return([{'role': 'baseline', 'sign': '-'}, {'role': 'challenger', 'sign': '+'}]) %}{% endmacro %}


{# cm_both: a row for each segment of `relation` and each metric. The call block adds to its select list. #}
{% macro both_models(call, metrics, relation) -%}
{%- set entries, more = [], caller() %}
{%- for metric in metrics %}
    {%- do entries.append(dict(metric, better=cm_sql.sign_of_better(metric), is_share=1 if metric.hits else 0,
        widest_gap='null' if metric.range[1] is none else metric.range[1] - metric.range[0])) %}
{%- endfor %}
{{- cm_sql.chosen_rows(entries, ['better', 'widest_gap', 'is_share'], blank=0) }}

{%- call cm_sql.step('cm_both', "Each model's value, and the variance of their difference.", reused=true) %}
    select *, challenger - baseline as difference
    from (
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, {{ name }}{% endfor %}, cm_chosen.*,
        {%- for model in cm_sql.two_models() %}
        {% call(metric) cm_sql.per_metric(metrics) %}{{ model.role }}_{{ metric.name }}{% endcall %} as {{ model.role }},
        {%- endfor %}
        {{ cm_sql.of_metric(metrics, '_rows_v') }} as rows_v,
        {{ 'sqrt(' ~ cm_sql.of_metric(metrics, '_v') ~ ')' if call.cluster else cm_sql.to_double('null') }} as cluster_error,
        {{ '1 / nullif(' ~ cm_sql.of_metric(metrics, '_h2') ~ ', 0)' if call.cluster else cm_sql.to_double('null') }} as clusters,
        {{ more }}
    from {{ relation }} cross join cm_chosen{{ cm_sql.own_scenarios(call) }}
    ) as cm_each_metric
{%- endcall %}
{%- endmacro %}


{# For the AUC this is DeLong's test. #}
{% macro score_differences(call, metrics) -%}
{{ cm_sql.influences(call, cm_sql.score_inputs(call, ['baseline', 'challenger']), metrics, cm_sql.two_models()) }}
{%- call cm_sql.both_models(call, metrics, 'cm_influences') -%}
        nullif(least(positives, negatives), 0) as cases,
        case when pos > 0 and neg > 0 then {% call(metric) cm_sql.per_metric(metrics | selectattr('loss') | list) -%}
            {{ metric.constant.format('(pos / (pos + neg))', '(neg / (pos + neg))') }}
        {%- endcall %} end as constant_loss
{%- endcall %}

{%- call cm_sql.step('cm_differences', "Student's test, by the rows of the rarer class.", reused=true) %}
    select *, {{ cm_sql.error_and_t(call) }},
        {{ 'case when clusters < cases - 1 then clusters else cases - 1 end' if call.cluster else 'cases - 1' }} as freedom,
        {#- As many cases as identical predictions need to meet a margin. #}
        1.645 / cases * case when constant_loss is null then 1 else 20 * {{ cm_sql.usual_margin() }} end as least_error,
        {{ cm_sql.to_double('null') }} as fixed_rows, {{ cm_sql.to_double('null') }} as changed_share
    from (
        select *, case when abs(difference) <= 1e-12 * abs(baseline) then 0 else abs(difference) / nullif(sqrt(variance), 0) end as row_t
        {#- A perfect ranking beside a constant one would have no variance at all. #}
        from (select *, case when rows_v < power(difference / cases, 2) then power(difference / cases, 2) else rows_v end as variance
            from cm_both) as cm_variances
    ) as cm_row_tests
{%- endcall %}
{%- endmacro %}


{% macro class_differences(call, metrics) -%}
{{ cm_sql.class_values(call, cm_sql.class_inputs(call, ['baseline', 'challenger']).labels, metrics, cm_sql.two_models(), with_variance=true) }}
{%- call cm_sql.both_models(call, metrics, 'cm_class_values') -%}
        total, total_sq / total as unit, changed, changed_sq, differing, differing_sq,
        {{ cm_sql.ruin_columns() | join(', ') ~ ',' if call.finds_ruin }}
        {{ cm_sql.of_metric(metrics, '_padding') }} as padding
{%- endcall %}

{%- call cm_sql.step('cm_differences', "The delta method's variance, and the test: McNemar's for accuracy.", reused=true) %}
    select *, {{ cm_sql.error_and_t(call) }},
        clusters as freedom, 0 as least_error, changed / total as changed_share,
        case when is_share = 1 then total / greatest(unit, coalesce(changed_sq / nullif(changed, 0), 0)) end as fixed_rows
    from (
        select *,
            case
                when difference is null then null
                when abs(difference) <= {{ cm_sql.rounding(call) }} * 10 or differing = 0 then 0
                when is_share = 1 then {{ cm_sql.mcnemar('difference * total', 'changed') }}
                else {{ cm_sql.delta_t('differing < 49.999999 * unit', 'differing') }}
            end as row_t
        from (select *, rows_v + padding * unit * unit as variance from cm_both) as cm_variances
    ) as cm_row_tests
{%- endcall %}
{%- endmacro %}
