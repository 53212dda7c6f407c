{# The test of a difference between two models on the same rows, for every family. docs/metrics.md gives the method.

   It reads cm_pairs, which has a row for each segment and metric, with the row counts, the paired_fields, and:
     baseline, challenger          each model's value
     variance                      of their difference, if rows are independent
     cluster_variance, clusters    with clusters, as variance.sql gives them
     cases                         how many there are; for predictions, their weight

   Predictions can differ on very few rows, so their pairs also have:
     disagreement                  the weight of the rows on which the models differ in a way that the metric sees
     disagreement_sq, cases_sq     the sums of squared weights
     is_sparse                     whether there is too little to go on for the plain delta method #}

{% macro paired_fields() %}{% do return(['better', 'widest_gap', 'has_fixed_rows']) %}{% endmacro %}


{# A metric `has_fixed_rows` if it is a share of rows that are the same for both models, as recall is. #}
{% macro paired_entry(metric) %}
    {% set least, most = metric.range %}
    {% do return(dict(metric, better=cm_sql.sign_of_better(metric), widest_gap='null' if most is none else most - least,
        has_fixed_rows=1 if metric.hits else 0)) %}
{% endmacro %}


{% macro is_sparse(weight) %}{{ weight }} < 49.999999 * row_weight{% endmacro %}


{# cm_pairs, from a `relation` that has each metric's columns side by side. The call block gives the rest of them. #}
{% macro pairs_from_columns(call, metrics, relation) -%}
{%- set entries, own_columns = [], caller() %}
{%- for metric in metrics %}{% do entries.append(cm_sql.paired_entry(metric)) %}{% endfor %}
{{- cm_sql.chosen_rows(entries, cm_sql.paired_fields(), blank=0) }}

{%- call cm_sql.step('cm_pairs', "Each model's value, and the variance of their difference.", reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, cm_chosen.*,
        {% for name in cm_sql.row_counts(call) %}{{ name }}, {% endfor %}
        {%- for model in ['baseline', 'challenger'] %}
        {{ cm_sql.of_metric(metrics, '_' ~ model) }} as {{ model }},
        {%- endfor %}
        {%- if call.cluster %}
        {{ cm_sql.of_metric(metrics, '_cluster_variance') }} as cluster_variance,
        {{ cm_sql.of_metric(metrics, '_clusters') }} as clusters,
        {%- endif %}
        {{- own_columns }}
    from {{ relation }} cross join cm_chosen{{ cm_sql.own_scenarios(call) }}
{%- endcall %}
{%- endmacro %}


{# cm_tests: cm_pairs with the `difference`, its standard_error, its interval and its p_value. The test is Student's
   where there are degrees_of_freedom: those of the clusters and, for scores, of the rarer class. #}
{% macro paired_test(call, of_scores) -%}
{%- set difference, is_student = '(challenger - baseline)', call.cluster or of_scores %}
{%- call cm_sql.step('cm_differences', 'Each difference, and its t if the rows were independent.', reused=true) %}
    select *, {{ difference }} as difference,
        {{ 'sqrt(cluster_variance)' if call.cluster else cm_sql.to_double('null') }} as cluster_error,
        {% if call.cluster -%}
        sqrt(case when cluster_variance > variance then cluster_variance else variance end)
        {%- else %}sqrt(variance){% endif %} as standard_error,
        {% if call.cluster and of_scores %}case when clusters < cases - 1 then clusters else cases - 1 end
        {%- else %}{{ 'clusters' if call.cluster else 'cases - 1' if of_scores else cm_sql.to_double('null') }}
        {%- endif %} as degrees_of_freedom,
        case
            when {{ difference }} is null then null
            when abs({{ difference }}) <= (1e-12 + {{ cm_sql.rounding(call) }}) * abs(baseline) then 0
            {%- if of_scores %}
            else abs({{ difference }}) / nullif(sqrt(variance), 0)
            {%- else %}
            when disagreement = 0 then 0
            when has_fixed_rows = 1 then {{ cm_sql.mcnemar(difference ~ ' * cases') }}
            else {{ cm_sql.delta_t(difference) }}
            {%- endif %}
        end as row_t
    from cm_pairs
{%- endcall %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}

{%- set t -%}
    {%- if call.cluster -%}
    case when row_t * cluster_error > abs(difference) then abs(difference) / cluster_error else row_t end
    {%- else %}row_t{% endif %}
{%- endset %}
{%- call cm_sql.step('cm_tests', 'The interval and the p-value.', reused=true) %}
    select *,
        case when difference - half_width < -widest_gap then -widest_gap else difference - half_width end as low,
        case when difference + half_width > widest_gap then widest_gap else difference + half_width end as high,
        2 * {{ cm_sql.normal_tail('deviate') }} as p_value
    from (
        select *,
            standard_error * {{ cm_sql.student_t('z', 'degrees_of_freedom') if is_student else 'z' }} as half_width,
            {{ cm_sql.normal_deviate(t, 'degrees_of_freedom') if is_student else t }} as deviate
        from cm_differences cross join cm_critical
    ) as cm_deviates
{%- endcall %}
{%- endmacro %}


{# With a continuity correction of one row. #}
{% macro mcnemar(net_gain) -%}
    greatest(abs({{ net_gain }}) - disagreement_sq / disagreement, 0) / sqrt(disagreement_sq)
{%- endmacro %}


{# With little to go on, an added term keeps t squared under the number of rows on which the models disagree. #}
{% macro delta_t(difference) -%}
    abs({{ difference }}) / nullif(sqrt(variance
                + case when is_sparse then power({{ difference }} / disagreement, 2) * disagreement_sq else 0 end), 0)
{%- endmacro %}
