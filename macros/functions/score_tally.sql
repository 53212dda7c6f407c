{# The bins are a stored format: docs/dbt.md gives them, and tests/test_stored.py pins them. #}
{% macro score_tally_query(call) -%}
{%- set sums = cm_sql.stored_sums(call) %}
{%- set log_odds -%}
    case when cm_score >= 1e-300 and cm_score < 1
            then {{ cm_sql.to_integer('floor(128 * ln(cm_score / (1 - cm_score)))') }} end
{%- endset %}

{{- cm_sql.binary_cells(call, cm_sql.score_inputs(call), call.weight,
    [{'name': 'cm_edge', 'sql': cm_sql.decimal_edge(call.score)}, {'name': 'cm_odds', 'sql': log_odds}],
    is_long=true) }}

{#- The steps in log-odds widen outward. #}
{%- set step -%}
    case when cm_odds < -16384 then 64 when abs(cm_odds) > 2048 then 16 when abs(cm_odds) > 512 then 8 else 1 end
{%- endset %}
{%- call cm_sql.step('cm_parts', "Each bin's lower edge: the greater of the decimal one and that in log-odds.") %}
    select {{ cm_sql.plain_keys(call) }}{{ -1 if call.by else 0 }} as cm_set,
        case when has_weight then {{ cm_sql.binary_name(call, 'actual') }} end as actual,
        case when cm_odds is null then cm_edge + 0
            else greatest(cm_edge, 1 / (1 + exp(-floor(cm_odds / step) * step / 128))) end as score
        {%- for sum in sums %},
        {{ sum.sql }} as {{ sum.name }}{% endfor %}
    from (
        select *, {{ cm_sql.to_double(step) }} as step
        from cm_cells
    ) as cm_stepped
{%- endcall %}
{{- cm_sql.add_up(call, ['actual', 'score'], cm_sql.names_of(sums)) }}

{{- cm_sql.result(call, 'cm_counts', ['actual', 'score'] + cm_sql.names_of(sums), whole=['n'],
    after=cm_sql.bytewise('r.actual') ~ ' asc nulls last, r.score asc nulls last') }}
{%- endmacro %}


{# The score rounded down: to hundredths, from 10 on to three digits, and just below 0 to two. #}
{% macro decimal_edge(score) -%}
    {%- set digits = 'floor(ln(abs(cm_score)) / 2.302585092994046e0)' -%}
    case
            when cm_score >= 0 and cm_score < 10 or cm_score <= -0.1e0 and cm_score >= -10
                then {{ cm_sql.rounded_down(score, '/', '100') }}
            when abs(cm_score) > 1e300 then cm_score
            when abs(cm_score) >= 100 then {{ cm_sql.rounded_down(score, '*', 'power(1e1, ' ~ digits ~ ' - 2)') }}
            when abs(cm_score) >= 10 then {{ cm_sql.rounded_down(score, '/', '10') }}
            when cm_score <= -1e-20 then {{ cm_sql.rounded_down(score, '/', 'power(1e1, 1 - ' ~ digits ~ ')') }}
            when cm_score < 0 then -1e-20
        end
{%- endmacro %}


{# The greatest whole number, divided or multiplied by `scale`, that the score passes as a threshold. #}
{% macro rounded_down(score, operator, scale) -%}
    {%- set inverse = '*' if operator == '/' else '/' %}
    {%- set nearest = cm_sql.to_double('floor(cm_score ' ~ inverse ~ ' ' ~ scale ~ ' + 0.5)') %}
    {%- set edge %}({{ nearest }} {{ operator }} {{ scale }}){% endset -%}
    ({{ nearest }} - case when {{ cm_sql.passes_threshold(score, edge) }} then 0 else 1 end) {{ operator }} {{ scale }}
{%- endmacro %}
