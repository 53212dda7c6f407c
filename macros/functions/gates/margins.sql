{# Whether a challenger is within a margin of the baseline. docs/gates.md gives the rules. #}

{# cm_causes for `metrics`, which are of one `family` among so many `families`. #}
{% macro regression_causes(call, family, metrics, families) -%}
{%- set usual = call.margin.all if call.margin and call.margin.all else cm_sql.to_double("'0.05'") %}
{%- set student = cm_sql.student_t('one_sided_z', 'coalesce(degrees_of_freedom, 1e9)') %}
{{- cm_sql.family_pairs(call, metrics, ruin_margin=usual) }}
{{- cm_sql.paired_test(call, of_scores=family == 'score') }}
{{- cm_sql.verdicts(call) }}
{{- cm_sql.critical_value('least(2 * ' ~ cm_sql.interval_tail(call) ~ ', 0.5)', name='cm_one_sided') }}

{#- If the user gives no margin, a sure drop stops the gate once it is over a tenth of the usual margin. #}
{%- set default = cm_sql.usual_margin() if family == 'score' else usual %}
{%- call cm_sql.step('cm_margins', "Each metric's gain, its margin, and the least drop that can fail.", reused=true) %}
    select cm_verdicts.*, difference * better as gain, cm_one_sided.z as one_sided_z,
        coalesce({{ cm_sql.given_margin(call) }}, {{ default }}) as margin,
        coalesce({{ cm_sql.given_margin(call) }}, {{ default }} / 10) as least_drop,
        {{ cm_sql.binary_ruin(call) ~ ',' if family == 'binary' }}
        place = min(place) over () as is_first_metric
    from cm_verdicts cross join cm_one_sided
{%- endcall %}

{%- call cm_sql.step('cm_margin_tests', 'How surely the drop is less than the margin, as a deviate.', reused=true) %}
    select *, (gain + margin) / nullif(cluster_error, 0) as cluster_z,
        {%- if family == 'score' %}
        (gain + margin) / nullif({{ cm_sql.clipped('standard_error', cm_sql.least_error(), none) }}, 0) as row_z,
        false as is_ruined
    from cm_margins
        {%- else %}
        case when has_fixed_rows = 1 then {{ cm_sql.tango_z() }} else (gain + margin) / nullif(standard_error, 0) end
            as row_z,
        sum(case when is_first_metric and {{ cm_sql.is_as_given(call) }} then sign_tests else 0 end) over ()
            * {{ families }} * {{ cm_sql.normal_tail('ruin_z') }} < tail_area and ruin_z > 0 as is_ruined
    from (
        select *, (disagreement / nullif(cases, 0) - gain) / 2 as lost_share,
            disagreement / nullif(cases, 0) + (2 - gain) * margin as tango_b
        from cm_margins
    ) as cm_changes
        {%- endif %}
{%- endcall %}

{#- The families share the chance of a false alarm equally. In segments the sign tests have most of it, and the metrics'
   own tests a fifth. After a sign test, a metric that mixes two classes must itself be down too, at a p-value of 0.01,
   since moving a threshold loses in one class what it gains in the other. #}
{%- set is_down = '-gain > least_drop + ' ~ cm_sql.rounding(call) %}
{%- set parts_of_chance = '1' if family == 'score' else 'case when cm_set = 0 then 1 else 5 end' %}
{%- call cm_sql.step('cm_own_causes', 'A challenger must be no worse anywhere, and surely near enough overall.') %}
    select *,
        case
            {{ cm_sql.incomplete_causes(call, 'n', '(n + n_missing)') }}
            when better = 0 or n < {{ call.min_cases }} then 'skipped'
            {%- if family == 'classes' %}
            when is_ruined and is_first_metric then 'ruined'
            {%- elif family == 'binary' %}
            when is_ruined and {{ is_down }} and (is_of_one_class or p_value < 0.01) then 'fail'
            {%- endif %}
            when {{ is_down }} and p_adjusted * {{ families }} * {{ parts_of_chance }} < 2 * tail_area then 'fail'
            when p_value is null then case when cm_set = 0 then 'undefined' else 'skipped' end
            when cm_set <> 0 or margin_z > {{ student }} then 'pass'
            else 'unclear'
        end as own_cause,
        {#- The deviate grows as the root of the rows. One that is expected to be 0.84 over its critical value passes
           four times in five. #}
        case when margin_z > 0.1 then n * power((one_sided_z + 0.84) / margin_z, 2) end as rows_needed
    from (
        select *, case when cluster_z < row_z then cluster_z else row_z end as margin_z from cm_margin_tests
    ) as cm_deviates
{%- endcall %}

{%- set ruin = ['ruined_class', 'recall_before', 'recall_after'] if family == 'classes' else [
    cm_sql.to_text('null') ~ ' as ruined_class',
    cm_sql.to_double('null') ~ ' as recall_before',
    cm_sql.to_double('null') ~ ' as recall_after',
] %}
{{- cm_sql.worst_case(call, 'cm_own_causes', cm_sql.compare_columns() + ruin
    + ['margin', 'rows_needed', cm_sql.short_rows(call) ~ ' as n_short'], cm_sql.regression_stops(), 'challenger') }}
{%- endmacro %}


{# Tango's test, for a share of fixed rows of which some are gained and some lost. #}
{% macro tango_z() -%}
    {%- set row_weight -%}
        greatest(cases_sq / nullif(cases, 0), coalesce(disagreement_sq / nullif(disagreement, 0), 0))
    {%- endset -%}
    (gain + margin) * sqrt(cases / nullif({{ row_weight }}, 0)) / nullif(sqrt(abs(
            (tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2
            - margin * (1 + margin)
        )), 0)
{%- endmacro %}


{# Scores that are alike on these rows need as many cases to meet a margin as identical predictions do. #}
{% macro least_error() -%}
    1.645 / cases * case when constant_loss is null then 1 else 20 * {{ cm_sql.usual_margin() }} end
{%- endmacro %}


{# The margin that the user gave for the row's metric, or NULL. #}
{% macro given_margin(call) -%}
    case metric when '' then {{ cm_sql.to_double('null') }}
        {%- for metric in cm_sql.pick(call.margin.each if call.margin else none, cm_sql.every_metric(call)) %}
            when '{{ metric.name }}' then {{ metric.bound }}
        {%- endfor %}
        {{- ' else ' ~ call.margin.all if call.margin and call.margin.all }} end
{%- endmacro %}


{# A loss has no fixed scale, so its margin is a twentieth of the baseline's. Where positives are rare, that is more
   than any model gains over a constant; so it is at most half of that gain. #}
{% macro usual_margin() -%}
    case when constant_loss is null then {{ cm_sql.to_double("'0.05'") }}
            else least(baseline / 20, greatest(abs(constant_loss - baseline) / 2, baseline / 200)) end
{%- endmacro %}
