{# Tests between slices. A sample is three pieces of SQL: its errors, its cases and their squared weights. #}

{% macro sample_columns(name) %}
    {% do return([name ~ '_errors', name ~ '_cases', name ~ '_squares']) %}
{% endmacro %}


{% macro sample_without(call, whole, part) %}
    {% set left = [] %}
    {% for column in cm_sql.sample_columns(whole) %}
        {% do left.append(cm_sql.remainder(call, column, cm_sql.sample_columns(part)[loop.index0])) %}
    {% endfor %}
    {% do return(left) %}
{% endmacro %}


{# After a comma, what excess_z needs of a sample: its effective size and its error rate. #}
{% macro test_columns(name, sample) -%}
    {%- set errors, cases, squares = sample -%}
    ,
        power({{ cases }}, 2) / nullif({{ squares }}, 0) as {{ name }}_size,
        {{ errors }} / nullif({{ cases }}, 0) as {{ name }}_rate
{%- endmacro %}


{# A normal deviate for the first sample having more errors than the second; 0 if it has not. This is
   the likelihood-ratio test with a continuity correction, which stays close to Fisher's exact test for
   tiny samples and far into the tail, where the z-test does not. #}
{% macro excess_z(first, second) -%}
    {%- set m, k, p, q = first ~ '_size', second ~ '_size', first ~ '_rate', second ~ '_rate' %}
    {%- set a, b = '(' ~ m ~ ' * ' ~ p ~ ' - 0.5)', '(' ~ k ~ ' * ' ~ q ~ ' + 0.5)' %}
    {%- set errors = '(' ~ m ~ ' * ' ~ p ~ ' + ' ~ k ~ ' * ' ~ q ~ ')' %}
    {%- set others = '(' ~ m ~ ' + ' ~ k ~ ' - ' ~ errors ~ ')' -%}
    case when {{ a }} * {{ k }} > {{ b }} * {{ m }}
            then sqrt(2 / inflation * greatest(0, 0
        {%- for seen, size, margin in [
            (a, m, errors), ('(' ~ m ~ ' - ' ~ a ~ ')', m, others),
            (b, k, errors), ('(' ~ k ~ ' - ' ~ b ~ ')', k, others),
        ] %}
            + {{ seen }} * ln({{ seen }} * ({{ m }} + {{ k }}) / ({{ size }} * {{ margin }}))
        {%- endfor %}
            )) else 0 end
{%- endmacro %}


{# cm_judged: the slices of `relation` that are weak, with `is_finding` once for each that no other explains.

   Each slice is taken once for each column. Its relatives are the slices that agree with it on all other columns:
   the children, which fix that column, and their parent, which does not. Only the first of its copies is a finding. #}
{% macro distinct_findings(call, relation) -%}
{%- set slice = cm_sql.over_segment(call, ', place') %}
{%- set relatives -%}
    over (partition by
        {%- for segment in call.by %}
            {{ cm_sql.partition_key('case when cm_bit <> ' ~ segment.bit ~ ' then ' ~ segment.key ~ ' end') }},
        {%- endfor %} cm_parent_set, cm_bit, place)
{%- endset %}
{%- set bits = [] %}
{%- for segment in call.by %}{% do bits.append([segment.bit]) %}{% endfor %}

{%- call cm_sql.step('cm_beside_parents', 'Each weak slice once for each column, beside its parent if that is weak.') %}
    select *
        {%- for column in ['errors', 'cases', 'squares', 'z'] %},
        max(case when not is_child then own_{{ column }} end) {{ relatives }} as parent_{{ column }}
        {%- endfor %}
    from (
        select {{ cm_sql.segment_keys(call) }}, n, n_missing, place, metric, counts_errors, hit_weight, value,
            inflation, searched, z, own_z, own_errors, own_cases, own_squares, own_size, own_rate,
            all_cases, rest_size, rest_rate, cm_bit, {{ cm_sql.has_bit('cm_bit') }} as is_child,
            cm_set - {{ cm_sql.bit_and('cm_set', 'cm_bit') }} as cm_parent_set
        from {{ relation }} cross join ({{ cm_sql.constant_rows(['cm_bit'], [0], bits) }}) as cm_columns
        where own_z > z and cm_bit > 0
    ) as cm_weak
{%- endcall %}

{%- call cm_sql.step('cm_siblings', 'The remainder of each parent.', reused=true) %}
    select *{{ cm_sql.test_columns('siblings', cm_sql.sample_without(call, 'parent', 'own')) }}
    from cm_beside_parents
{%- endcall %}

{#- A child that accounts for the errors better than its parent does need only be somewhat worse than its siblings. #}
{%- call cm_sql.step('cm_beside_siblings', 'A child of a weak parent stands if clearly worse than its siblings.') %}
    select *, count(case when is_child and parent_z is not null
        and {{ cm_sql.excess_z('own', 'siblings') }}
            <= case when own_z > parent_z + 1e-6 then least(2, z) else z end then 1 end)
        {{ slice }} = 0 as stands
    from cm_siblings
{%- endcall %}

{%- call cm_sql.step('cm_leftovers', 'What is left of each parent without the children that stand.', reused=true) %}
    select *{{ cm_sql.test_columns('leftover', cm_sql.sample_without(call, 'own', 'children')) }}
    from (
        select *
        {%- for column in ['errors', 'cases', 'squares'] %},
            sum(case when is_child and stands then own_{{ column }} end) {{ relatives }} as children_{{ column }}
        {%- endfor %}
        from cm_beside_siblings
    ) as cm_children
{%- endcall %}

{%- call cm_sql.step('cm_judged', 'A parent goes if what is left of it is not weak.') %}
    select *, stands and cm_bit = 1 and count(case when not is_child and children_cases > 0
        and {{ cm_sql.excess_z('leftover', 'rest') }} <= z then 1 end) {{ slice }} = 0 as is_finding
    from cm_leftovers
{%- endcall %}
{%- endmacro %}
