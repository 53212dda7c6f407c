{# Rows that lack a label or a prediction. A model must not get through a gate by giving no answer where it would be
   wrong.

   Predictions are judged in two scenarios, which cm_scenario tells apart like one more segment column. Scenario 0
   leaves the unanswered rows out. In the other they count against the model: that is scenario 1, in which each is a
   mistake, or, for a metric that counts no true negatives, scenario 2, in which none is flagged.

   A missing score cannot be called a mistake. It is held to max_missing within its class instead, and so is a missing
   prediction if the user gives max_missing. #}

{# The call for a gate on `metrics`, which are of one family. #}
{% macro gate_call(call, metrics) %}
    {% set by_class = cm_sql.of_family(metrics, 'score') or call.max_missing %}
    {% do return(dict(call, has_scenarios=not by_class, counts_short_classes=true if by_class else call.period)) %}
{% endmacro %}


{% macro max_missing(call) %}{{ call.max_missing or '0.1' }}{% endmacro %}

{% macro is_too_many(call, missing, all) -%}
    {{ missing }} > {{ cm_sql.max_missing(call) }} * 1.000000000001 * {{ all }}
{%- endmacro %}


{# The first branches of a CASE for a row's cause. A segment that lacks too many rows is incomplete if it has min_cases
   rows in all, or if the whole table lacks too many as well. #}
{% macro incomplete_causes(call, used='rows_used', all='rows_in_all', short='n_short') -%}
    {%- set missing, least = all ~ ' - ' ~ used, call.min_cases or 0 %}
    {%- set table = ' over (partition by place, cm_set' ~ (', cm_scenario' if call.has_scenarios else '') ~ ')' -%}
    when {{ cm_sql.is_too_many(call, missing, all) }} and ({{ all }} >= {{ least }}
                or {{ cm_sql.is_too_many(call, 'sum(' ~ missing ~ ')' ~ table, 'sum(' ~ all ~ ')' ~ table) }})
                then 'incomplete'
    {%- if call.counts_short_classes %}
            when {{ short }} > 0 and {{ all }} >= {{ least }} then 'short'
    {%- endif %}
{%- endmacro %}


{% macro short_rows(call) %}{{ 'n_short' if call.counts_short_classes else cm_sql.to_double(0) }}{% endmacro %}


{# The step that a gate's cells are counted from: cm_cells in each scenario. With two classes, `answer` is what `model`
   predicts there. Where every row has an answer there is only the scenario 0. #}
{% macro scenarios(call, model, is_binary) -%}
{%- if call.has_scenarios %}
{%- call cm_sql.step('cm_scenarios', 'The tally as it is, and with the unanswered rows counted against the model.') %}
    select *{% if is_binary %},
        coalesce({{ model }}, case cm_scenario when 1 then not actual when 2 then false end) as answer{% endif %}
    from (
        select *, max(case when {{ model }} is null then 1 else 0 end) over () as has_unanswered from cm_cells
    ) as cm_counted
    cross join (select 0 as cm_scenario union all select 1 union all select 2) as cm_each_scenario
    where cm_scenario = 0 or has_unanswered = 1
{%- endcall %}
{%- endif %}
{%- endmacro %}

{% macro cells_relation(call) %}{{ 'cm_scenarios' if call.has_scenarios else 'cm_cells' }}{% endmacro %}

{% macro answer(call, model) %}{{ 'answer' if call.has_scenarios else model }}{% endmacro %}


{# With many classes, an unanswered row that counts is one whose predicted class is NULL. #}
{% macro has_answer(call, model) -%}
    ({{ model }} is not null{{ ' or cm_scenario > 0' if call.has_scenarios }})
{%- endmacro %}


{% macro is_as_given(call) %}{{ 'coalesce(cm_scenario, 0) = 0' if call.has_scenarios else 'true' }}{% endmacro %}


{# After a relation with a row for each `metric` and scenario: keeps the two scenarios of each metric. #}
{% macro own_scenarios(call) -%}
    {%- if call.has_scenarios %}
    where coalesce(cm_scenario, 0) in (0, case when metric in (''
        {%- for name, metric in cm_sql.binary_metric_table().items()
            if 'tn' not in metric.cells or not metric.direction %}, '{{ name }}'
        {%- endfor %}) then 2 else 1 end)
    {%- endif %}
{%- endmacro %}


{# cm_causes: the rows of `relation` in scenario 0, with their `columns` and their `cause`. The cause
   is the row's own_cause, or 'silent' if only the other scenario has one of the causes that `stops` the gate.
   worst_value and worst_n are the `value` and the n of that scenario. The segment and `keys` tell rows apart. #}
{% macro worst_case(call, relation, columns, stops, value='value', keys=', place') -%}
{%- set given = dict(call, has_scenarios=false) %}
{%- set same_row = cm_sql.over_segment(given, keys) %}
{%- call cm_sql.step('cm_causes', 'Each verdict, unless unanswered rows could have made it.') %}
    select {{ cm_sql.segment_keys(given) }}, place{% for name in columns %}, {{ name }}{% endfor %},
    {%- if call.has_scenarios %}
        case when worst_stops and own_cause in ('pass', 'unclear', 'skipped', 'reference', 'unjudged')
            and own_cause not in ({{ stops }}) then 'silent' else own_cause end as cause,
        worst_value, worst_n
    from (
        select *,
            count(case when cm_scenario > 0 and own_cause in ({{ stops }}) then 1 end) {{ same_row }} > 0
                as worst_stops,
            max(case when cm_scenario > 0 then {{ value }} end) {{ same_row }} as worst_value,
            max(case when cm_scenario > 0 then n end) {{ same_row }} as worst_n
        from {{ relation }}
    ) as cm_both_scenarios
    where {{ cm_sql.is_as_given(call) }}
    {%- else %}
        own_cause as cause, {{ cm_sql.to_double('null') }} as worst_value, {{ cm_sql.to_double('null') }} as worst_n
    from {{ relation }}
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{# cm_counts, from cm_counts_by_class, which also has each row's true_class. It adds n_short: the unanswered rows of the
   classes that lack more than max_missing of their weight. #}
{% macro short_classes(call, keys, sums) -%}
{%- set class = cm_sql.over_segment(dict(call, within_clusters=false), ', true_class') %}
{%- set groups %}{{ cm_sql.segment_keys(call) }}{% for name in keys %}, {{ name }}{% endfor %}{% endset %}
{%- call cm_sql.step('cm_counts', 'The counts, and the rows of the classes that are short of answers.') %}
    select {{ groups }}{% for name in sums %}, sum({{ name }}) as {{ name }}{% endfor %},
        sum(case when is_short then unanswered_n else 0 end) as n_short
    from (
        select *, {{ cm_sql.is_too_many(call, 'sum(unanswered_w) ' ~ class, 'sum(class_w) ' ~ class) }} as is_short
        from cm_counts_by_class
    ) as cm_with_shares
    group by {{ groups }}
{%- endcall %}
{%- endmacro %}
