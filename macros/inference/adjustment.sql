{# cm_verdicts: cm_tests with each p-value adjusted for the number of tests, and the verdict. The tests over all rows
   are adjusted among themselves, so that many segments do not dilute them. #}
{% macro verdicts(call) -%}
{%- set together = 'partition by cm_set = 0' ~ (', cm_scenario = 0' if call.has_scenarios else '') %}
{%- call cm_sql.step('cm_adjusted', "Holm's adjustment.") %}
    select *, case when p_value is not null then least(1,
        max(p_value * tests_left) over ({{ together }} order by tests_left desc rows unbounded preceding)
    ) end as p_adjusted
    from (
        select *, count(p_value) over ({{ together }})
            - row_number() over ({{ together }} order by p_value asc nulls last) + 1 as tests_left
        from cm_tests
    ) as cm_in_order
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
