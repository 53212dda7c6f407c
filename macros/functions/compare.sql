{% macro compare_query(call) -%}
{%- set chosen = cm_sql.family_metrics(call, cm_sql.available_metrics(call), cm_sql.usual_metrics()) %}
{%- set scores, classes = cm_sql.of_family(chosen, 'score'), cm_sql.of_family(chosen, 'class') %}

{%- if scores %}{{ cm_sql.score_differences(call, scores) }}
{%- elif classes %}{{ cm_sql.class_differences(call, classes) }}
{%- else %}{{ cm_sql.paired_differences(call, cm_sql.of_family(chosen, 'binary')) }}
{%- endif %}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.verdicts(call, has_freedom=call.cluster or scores) }}
{{- cm_sql.result(call, 'cm_verdicts', cm_sql.compare_columns(), after='r.place asc') }}
{%- endmacro %}


{% macro compare_columns() %}
    {% do return(['metric', 'n', 'baseline', 'challenger', 'difference', 'low', 'high', 'p_value', 'p_adjusted', 'verdict', 'n_missing']) %}
{% endmacro %}


{# cm_verdicts, from cm_differences. With `has_freedom` its t is Student's, on `freedom` degrees. #}
{% macro verdicts(call, has_freedom) -%}
{%- call cm_sql.step('cm_tests', 'The interval and the p-value.', reused=true) %}
    select *,
        case when difference - half_width < -widest_gap then -widest_gap else difference - half_width end as low,
        case when difference + half_width > widest_gap then widest_gap else difference + half_width end as high,
        2 * {{ cm_sql.normal_tail('u') }} as p_value
    from (
        select *, standard_error * {{ cm_sql.student('z', 'freedom') if has_freedom else 'z' }} as half_width,
            {{ cm_sql.normal_deviate('t', 'freedom') if has_freedom else 't' }} as u
        from cm_differences cross join cm_critical
    ) as cm_deviates
{%- endcall %}

{%- set family = 'partition by cm_set = 0' ~ (', cm_scenario = 0' if call.has_scenarios else '') %}
{%- call cm_sql.step('cm_adjusted', "Holm's adjustment: among the tests over all rows, and among those of segments.") %}
    select *, case when p_value is not null then
        least(1, max(p_value * tests_left) over ({{ family }} order by tests_left desc rows unbounded preceding)) end as p_adjusted
    from (
        select *, count(p_value) over ({{ family }})
            - row_number() over ({{ family }} order by p_value asc nulls last) + 1 as tests_left
        from cm_tests
    ) as cm_ranks
{%- endcall %}

{%- call cm_sql.step('cm_verdicts', "The verdict, by the metric's own direction.") %}
    select *,
        case
            when p_adjusted < 2 * tail_area and difference * better > 0 then 'better'
            when p_adjusted < 2 * tail_area and difference * better < 0 then 'worse'
            else 'unclear'
        end as verdict
    from cm_adjusted
{%- endcall %}
{%- endmacro %}
