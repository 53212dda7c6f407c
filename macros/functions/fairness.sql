{% macro fairness_query(call) -%}
{%- set chosen = cm_sql.pick(none, cm_sql.group_metric_table(call), ['selection_rate', 'recall', 'fpr']) %}
{%- set gaps = {
    'demographic_parity': "metric = 'selection_rate'",
    'equal_opportunity': "metric = 'recall'",
    'equalized_odds': "metric <> 'selection_rate'",
} %}

{{- cm_sql.group_values(call, chosen) }}
{{- cm_sql.widest_gaps(call, chosen, rates_a_gap="case when metric = 'selection_rate' then 1 else 2 end") }}

{%- call cm_sql.step('cm_wider_gaps', 'Whether each gap is the wider of those in equalised odds.') %}
    select *, row_number() over (
        partition by metric = 'selection_rate' order by difference desc nulls last, place asc
    ) = 1 as is_wider
    from cm_widest_gaps
{%- endcall %}

-- The result.
select
    max(case when {{ gaps.demographic_parity }} then difference end) as demographic_parity_difference,
    max(case when {{ gaps.demographic_parity }} then ratio end) as demographic_parity_ratio,
    max(case when {{ gaps.equal_opportunity }} then difference end) as equal_opportunity_difference,
    max(case when {{ gaps.equalized_odds }} then difference end) as equalized_odds_difference,
    {{ cm_sql.to_integer('max(n_undefined)') }} as n_undefined,
    {%- for name, is_its in gaps.items() %}
    {%- for end in ['low', 'high'] %}
    max(case when {{ is_its }} then {{ end }} end) as {{ name }}_difference_{{ end }},
    {%- endfor %}
    {%- for end in ['lowest', 'highest'] %}
    max(case when {{ is_its }}{{ ' and is_wider' if name == 'equalized_odds' }} then {{ end }} end)
        as {{ name }}_{{ end }},
    {%- endfor %}
    {%- endfor %}
    max(case when {{ gaps.demographic_parity }} then ratio_low end) as demographic_parity_ratio_low,
    max(case when {{ gaps.demographic_parity }} then ratio_high end) as demographic_parity_ratio_high,
    {{ cm_sql.to_integer('max(n_skipped)') }} as n_skipped,
    {{ cm_sql.to_integer('max(n_missing)') }} as n_missing
from cm_wider_gaps
{%- endmacro %}
