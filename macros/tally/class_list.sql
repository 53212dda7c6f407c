{# Classes that the call lists, and the order of classes. #}

{% macro is_listed(call) %}{% do return(call.classes and not call.classes.is_all) %}{% endmacro %}


{# A step of that `name`: each of `classes` as listed_class, spelt as a label would be, with its listed_place. #}
{% macro class_list(call, classes, name='cm_class_list') -%}
{%- set rows = cm_sql.constant_rows(['listed_place', 'given'], [0, "''"], classes | map(attribute='row') | list) %}
{%- call cm_sql.step(name, 'The classes that are listed.') %}
    select listed_place, listed_class
    from (
        select *, count(*) over (partition by {{ cm_sql.class_key(call, 'listed_class') }}) as times_listed
        from (
            select listed_place, lower(listed_text) as spelling,
                {{ cm_sql.case_folded(call, cm_sql.canonical_label('listed_text')) }} as listed_class
            from (
                select listed_place, {{ cm_sql.trimmed('given') }} as listed_text
                from ({{ rows }}) as cm_given
                where listed_place > 0
            ) as cm_trimmed
        ) as cm_spelt
    ) as cm_counted
    where case when times_listed > 1 or listed_class is null
        then {{ cm_sql.fail('bad_class_list', "each class must be listed once, and have a name:
            look at '{0}'.", ['spelling']) }}
        else true end
{%- endcall %}
{%- endmacro %}


{# Until ignore_case is given, a class that is listed in another letter case is found, so that it can be refused. #}
{% macro class_key(call, class) %}{{ class if call.ignore_case else 'lower(' ~ class ~ ')' }}{% endmacro %}


{% macro is_class(call, class) -%}
    {{ cm_sql.class_key(call, class) }} = {{ cm_sql.class_key(call, 'listed_class') }}
{%- endmacro %}


{% macro case_twins_error(twins) -%}
    {{ cm_sql.fail('case_twins', "the classes '{0}' differ only by letter case.
        Set ignore_case to true to merge them, or to false to keep them apart.", [twins]) }}
{%- endmacro %}


{% macro both_names(first, second) %}{{ first }} || {{ cm_sql.literal("' and '") }} || {{ second }}{% endmacro %}


{# cm_ordered_sides: cm_comparable with the place of each of `roles` in the list, or else among the numbers that occur.
   If the classes are `graded`, each label must have one. #}
{% macro class_places(call, roles, graded) -%}
{{ cm_sql.class_list(call, call.classes.listed) if cm_sql.is_listed(call) }}
{%- call cm_sql.step('cm_ordered_sides', "Each class's place in their order.") %}
    select * from (
        select *, max(case when is_seen and side = 0 then listed_place end) over () as last_label_place,
            min(case when is_seen and listed_place is null{{ ' and side = 0' if cm_sql.is_listed(call) }}
                then label end) over () as unplaced
            {%- if cm_sql.is_listed(call) %},
            min(case when label <> listed_class then {{ cm_sql.both_names('label', 'listed_class') }} end)
                over () as listed_twins
            {%- endif %}
            {%- for role in roles %},
            max(case when side = {{ loop.index0 }} then listed_place end)
                over (partition by {{ roles | join(', ') }}) as {{ role }}_place
            {%- endfor %}
        {%- if cm_sql.is_listed(call) %}
        from cm_comparable left join cm_class_list on {{ cm_sql.is_class(call, 'label') }}
        {%- else %}
        from (
            select *,
                case when grade is not null then dense_rank() over (order by grade asc nulls last) end as listed_place
            from (select *, case when is_seen and {{ cm_sql.is_number('label') }}
                then {{ cm_sql.to_double('label') }} end as grade from cm_comparable) as cm_numbered
        ) as cm_graded
        {%- endif %}
    ) as cm_places
    where case
        {%- if cm_sql.is_listed(call) %}
        when listed_twins is not null then {{ cm_sql.case_twins_error('listed_twins') }}
        when unplaced is not null and last_label_place is null
            then {{ cm_sql.fail('no_listed_class', "actual holds classes such as '{0}',
                and none of those in classes.", ['unplaced']) }}
        {%- endif %}
        when unplaced is not null{{ ' and false' if not graded }}
            then {{ cm_sql.fail('no_grade', "a weighted kappa needs the place of the class '{0}'.
                List all the grades, in order, as classes.", ['unplaced']) }}
        else true end
{%- endcall %}
{%- endmacro %}


{# Terms that sort classes: numbers by value, then names, then NULL. #}
{% macro class_order(class) -%}
    case when {{ cm_sql.is_number(class) }} then {{ cm_sql.to_double(class) }} end asc nulls last,
    {{ cm_sql.bytewise(class) }} asc nulls last
{%- endmacro %}


{# The same for a column of a result, whose <name>_place comes first if the classes are listed. #}
{% macro listed_order(call, name) -%}
    {{ 'r.' ~ name ~ '_place asc nulls last, ' if cm_sql.is_listed(call) }}{{ cm_sql.class_order('r.' ~ name) }}
{%- endmacro %}
