{# Labels as any number of classes. #}

{# cm_cells: the tally with each of `labels` as its class, once it is known that the columns name their classes alike.
   With `must_match`, each model also has a class in common with the labels. Listed or `graded` classes have a
   <role>_place. #}
{% macro class_cells(call, labels, squares, must_match=true, graded=false) -%}
{%- set is_long = call.within_clusters or (call.by and cm_sql.read_once() != '') %}
{%- set roles, models = labels | map(attribute='role') | list, labels[1:] %}
{{- cm_sql.tally(call, {'labels': labels, 'scores': [], 'flags': []}, squares) }}
{{- cm_sql.clean_labels(call, labels, is_long) }}

{%- call cm_sql.step('cm_sides', 'Each cell once under each of its classes.', reused=true) %}
    select *, w > 0 and {{ roles | join(' is not null and ') }} is not null as is_seen,
        case side{% for role in roles %} when {{ loop.index0 }} then {{ role }}{% endfor %} end as label
    from (
        select *{% for role in roles %}, {{ cm_sql.case_folded(call, role ~ '_label') }} as {{ role }}{% endfor %}
            {%- if call.source.assumes_nulls %},
            {{ cm_sql.shared_null('actual', roles[1]) }} as shared_null,
            max(case when not {{ cm_sql.is_number('actual_label') }} then 1 end) over () as has_names
            {%- endif %}
        from cm_labels
    ) as cm_named cross join {{ cm_sql.each_side(roles) }}
    {%- if call.source.assumes_nulls %}
    where case when shared_null is not null and has_names = 1 then {{ cm_sql.shared_null_error() }} else true end
    {%- endif %}
{%- endcall %}
{{- cm_sql.comparable_classes(call, labels, must_match) }}
{%- set is_ordered, columns = cm_sql.is_listed(call) or graded, [] %}
{%- for role in roles %}{% do columns.extend([role] + ([role ~ '_place'] if is_ordered else [])) %}{% endfor %}
{%- set checked = 'cm_ordered_sides' if is_ordered else 'cm_comparable' %}
{{- cm_sql.class_places(call, roles, graded) if is_ordered }}

{%- call cm_sql.step('cm_cells', 'The tally with its classes.') %}
    {%- if is_long %}
    {{ cm_sql.with_checked_labels(labels, checked, columns, only='side = 0') }}
    {%- else %}
    select {{ cm_sql.plain_keys(dict(call, has_scenarios=false)) }}has_weight, n, w{{ ', w_sq' if squares }}
        {%- for name in columns %}, {{ name }}{% endfor %}
    from {{ checked }}
    where side = 0
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{% macro each_side(roles) -%}
    (select 0 as side{% for role in roles[1:] %} union all select {{ loop.index }}{% endfor %}) as cm_each_side
{%- endmacro %}


{% macro case_folded(call, label) %}{{ 'lower(' ~ label ~ ')' if call.ignore_case == 'yes' else label }}{% endmacro %}


{# cm_comparable: cm_sides, unless the columns name their classes in ways that cannot match. #}
{% macro comparable_classes(call, labels, must_match) -%}
{%- set is_named = labels | rejectattr('type', 'eq', 'whole') | list %}
{%- set minds_case = is_named and not call.ignore_case %}
{%- set pair = "over (partition by case when label like '(not %)' then label else '(not ' || label || ')' end)" %}
{%- call cm_sql.step('cm_kinds', 'What kind of name each class has, and which others it resembles.') %}
    select *
        {%- if is_named %},
        {{ cm_sql.is_number('label') }} as is_number,
        {{ cm_sql.matches('label', '^-?[0-9]*[.,][0-9]+') }} as is_fraction
        {%- endif %}
        {%- if minds_case %},
        min(label) over (partition by lower(label)) as spelling
        {%- endif %}
        {%- if is_named and must_match %},
        {#- '(not x)' beside x is how a stored tally names a negative class that it never saw. #}
        min(label) {{ pair }} <> max(label) {{ pair }} as is_paired
        {%- endif %}
        {%- if must_match %},
        max(case when is_seen and side = 0 then 1 end) over (partition by label) = 1 as is_a_label
        {%- endif %}
    from cm_sides
{%- endcall %}

{%- call cm_sql.step('cm_comparable', 'The same rows, unless the columns name classes in ways that cannot match.') %}
    select * from (
    select *
        {%- if is_named %}
        {%- for label in labels %}{% set side = loop.index0 %}
        {%- for kind, condition in {
            'number': 'is_number', 'name': 'not is_number', 'fraction': 'is_fraction',
        }.items() %},
        min(case when is_seen and side = {{ side }} and {{ condition }} then label end)
            over () as {{ label.role }}_{{ kind }}
        {%- endfor %}{% endfor %}
        {%- endif %}
        {%- if minds_case %},
        max(case when label <> spelling then {{ cm_sql.both_names('label', 'spelling') }} end) over () as twins
        {%- endif %}
        {%- if is_named and must_match %},
        min(case when not is_paired then label end) over () as unpaired,
        min(case when is_paired and label like '(not %)' then label end) over () as stand_in
        {%- endif %}
        {%- if must_match %},
        max(case when is_seen and side = 0 then label end) over () as last_actual
        {%- for label in labels %},
        min(case when is_seen and side = {{ loop.index0 }} then label end) over () as first_{{ label.role }}
        {%- if not loop.first %},
        max(case when is_seen and side = {{ loop.index0 }} and is_a_label then 1 end)
            over () as {{ label.role }}_matches
        {%- endif %}
        {%- endfor %}
        {%- endif %}
    from cm_kinds
    ) as cm_examples
    where case when false then true
        {%- for label in labels[1:] if is_named %}
        {%- set model = label.role %}
        {#- If the classes are listed, a few answers that look like scores are simply wrong answers. #}
        {%- if must_match or not cm_sql.is_listed(call) %}
        when {{ model }}_fraction is not null and actual_fraction is null
            {{- ' and ' ~ model ~ '_matches is null' if cm_sql.is_listed(call) }}
            then {{ cm_sql.score_as_class_error(model, model ~ '_fraction') }}
        {%- endif %}
        {%- for names, numbers in [('actual', model), (model, 'actual')] %}
        when {{ names }}_name is not null and {{ names }}_number is null
            and {{ numbers }}_number is not null and {{ numbers }}_name is null
            then {{ cm_sql.fail('names_and_numbers',
                names ~ " holds class names such as '{0}', but " ~ numbers ~ " holds numbers such as '{1}'.
                Map one to the other or, for yes and no, pass positive=1 to confusion_matrix.",
                [names ~ '_name', numbers ~ '_number']) }}
        {%- endfor %}
        {%- endfor %}
        {%- if minds_case %}
        when twins is not null then {{ cm_sql.case_twins_error('twins') }}
        {%- endif %}
        {%- if is_named and must_match %}
        when stand_in is not null and unpaired is not null
            then {{ cm_sql.fail('tally_needs_positive', "'{0}' in a stored tally may stand for '{1}'.
                Read it with the positive that it was stored with, in a function for two classes.",
                ['stand_in', 'unpaired']) }}
        {%- endif %}
        {%- for label in labels[1:] if must_match %}
        when {{ label.role }}_matches is null and first_actual <> last_actual
            then {{ cm_sql.fail('no_class_in_common', "actual holds classes such as '{0}' and '{1}',
                but " ~ label.role ~ ", which holds '{2}', shares none of them. Map one to the other.",
                ['first_actual', 'last_actual', 'first_' ~ label.role]) }}
        {%- endfor %}
        else true end
{%- endcall %}
{%- endmacro %}


{% macro is_number(text) %}{{ cm_sql.matches(text, '^-?[0-9]+([.][0-9]+)?([eE][-+]?[0-9]{1,2})?$') }}{% endmacro %}
