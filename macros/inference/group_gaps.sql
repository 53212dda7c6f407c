{# Groups against each other. #}

{# cm_gaps: `relation` with each group's difference from the reference and its ratio to it. The reference is the
   group that is named, or else the one that is highest in `highest_by` or, by default, the largest.
   `wants_highest` makes the highest the default. #}
{% macro group_gaps(call, relation, highest_by, wants_highest, bounded) -%}
{%- set low, high = 'value_low' if bounded else 'value', 'value_high' if bounded else 'value' %}
{%- call cm_sql.step('cm_reference', 'Which group is the reference.') %}
    select *, row_number() over (partition by place order by{{ ' cm_scenario asc nulls last,' if call.has_scenarios }}
        {%- if call.reference %} group_name = {{ call.reference }} desc nulls last,{% endif %}
        {#- Rounded, so that the order in which weights were summed breaks no tie. #}
        case when is_against_highest and is_judged then {{ cm_sql.rounded_for_ties(highest_by) }} end
            desc nulls last,
        group_size desc, {{ cm_sql.segment_order(call) }}cm_set asc) = 1 as is_reference
    from (
        select *
            {%- if call.reference %}
            {%- set is_named = 'group_name = ' ~ call.reference ~ ' and ' ~ cm_sql.is_as_given(call) %},
            count(case when {{ is_named }} then 1 end) over (partition by place) as matching,
            count(case when {{ is_named }} then 1 end) over (partition by place) = 0
                and {{ call.reference }} = 'highest' as is_against_highest
            {%- else %}, {{ wants_highest }} as is_against_highest
            {%- endif %}
        from {{ relation }}
    ) as r
{%- endcall %}

{%- call cm_sql.step('cm_references', "The reference's values beside each group's.", reused=true) %}
    select *
        {%- for name, column in {
            'value': 'value', 'low': low, 'high': high, 'name': 'group_name',
            'judged': 'case when is_judged then 1 end',
        }.items() %},
        max(case when is_reference then {{ column }} end) over (partition by place) as reference_{{ name }}
        {%- endfor %}
    from cm_reference
{%- endcall %}

{#- Each interval is made from the two groups' own. #}
{%- call cm_sql.step('cm_gaps', "Newcombe's interval for the difference, and Donner and Zou's for the ratio.",
    reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, place, metric, value, reference_value, cases,
        is_reference, is_judged, reference_judged, is_against_highest,
        rows_used as n, rows_in_all - rows_used as n_missing, rows_used, rows_in_all,
        {{ cm_sql.short_rows(call) }} as n_short,
        value - reference_value as difference,
        value / nullif(reference_value, 0) as ratio,
        {%- if bounded %}
        value - reference_value - case when is_reference then 0
            else {{ cm_sql.gap_move('value', 'value_low', 'reference_value', 'reference_high') }} end as low,
        value - reference_value + case when is_reference then 0
            else {{ cm_sql.gap_move('value', 'value_high', 'reference_value', 'reference_low') }} end as high,
        case when value_low < 0 or reference_low < 0 then null when is_reference then value / nullif(value, 0)
            else {{ cm_sql.least_ratio('value', 'value_low', 'reference_value', 'reference_high') }} end as ratio_low,
        case when value_low < 0 or reference_low < 0 then null when is_reference then value / nullif(value, 0)
            else 1 / nullif({{ cm_sql.least_ratio('reference_value', 'reference_low', 'value', 'value_high') }}, 0)
            end as ratio_high
        {%- else %}
        {%- for name in ['low', 'high', 'ratio_low', 'ratio_high'] %}
        {{ cm_sql.to_double('null') }} as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
        {%- endif %}
    from cm_references
    {%- if call.reference %}
    where case when matching = 1 or is_against_highest or cm_set is null then true
        else {{ cm_sql.fail('unknown_reference', "reference '{1}' must name one group, but matches {2}.
            Groups are written like '{0}'.", ['reference_name', call.reference, cm_sql.to_text('matching')]) }} end
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{# Newcombe's: how far p - q can move, from an end of the interval of each. #}
{% macro gap_move(p, p_end, q, q_end) -%}
    sqrt(power({{ p }} - {{ p_end }}, 2) + power({{ q }} - {{ q_end }}, 2))
{%- endmacro %}


{# Donner and Zou's lower bound on p / q, from p's lower bound and q's upper one. #}
{% macro least_ratio(p, p_low, q, q_high) -%}
    {%- set a = p_low ~ ' * (2 * ' ~ p ~ ' - ' ~ p_low ~ ')' -%}
    case when {{ p_low }} <= 0 and {{ q_high }} is not null then 0
            else {{ a }} / nullif({{ p }} * {{ q }}
                + sqrt(abs(power({{ p }} * {{ q }}, 2) - {{ a }} * {{ q_high }} * (2 * {{ q }} - {{ q_high }}))), 0)
            end
{%- endmacro %}
