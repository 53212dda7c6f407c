{# cm_cells: the tally with each label as true (positive), false or NULL, once it is known that
   the labels hold two classes and no more. #}
{% macro binary_cells(call, inputs, squares, keys=[], aggregates=[], hint='', is_long=false) -%}
{{ cm_sql.tally(call, inputs, squares, keys, aggregates, hint) }}
{{- cm_sql.positive_or_not(call, inputs.labels, is_long) }}
{%- endmacro %}


{# The same, from cm_tally. #}
{% macro positive_or_not(call, labels, is_long=false) -%}
{%- if call.source.each_row_once %}{{ cm_sql.own_class_labels(call) }}
{%- else %}{{ cm_sql.binary_labels(call, labels, is_long or call.within_clusters) }}
{%- endif %}
{%- endmacro %}


{% macro binary_labels(call, labels, is_long=false) -%}
{%- set positive = 'positive_class' if call.positive else "'1'" %}
{%- set could_hide_class = call.positive and call.predicted and call.source.assumes_nulls %}
{{- cm_sql.clean_labels(call, labels, is_long) }}

{%- call cm_sql.step('cm_classes', 'Each label as a class: letter case aside, and with yes and no as 1 and 0.') %}
    select *
        {%- for label in labels %},
        {% if cm_sql.is_coded(label) %}{{ label.role }}_label
        {%- else %}{{ cm_sql.binary_class(label.role ~ '_label', call.positive) }}
        {%- endif %} as {{ label.role }}_class
        {%- endfor %}
        {%- if call.positive %},
        {{ cm_sql.binary_class('positive_label', true) }} as positive_class
        {%- endif %}
    from cm_labels
    {#- Scores in place of labels make a tally as long as the source, so the query stops at the first of them. #}
    {%- if not call.positive and labels | rejectattr('type', 'in', ['whole', 'boolean']) | list %}
    where case
        {%- for label in labels %}
        when {{ label.role }}_label like '0.%'
            then {{ cm_sql.score_as_class_error(label.role, label.role ~ '_label') }}
        {%- endfor %}
        else true end
    {%- endif %}
{%- endcall %}

{%- call cm_sql.step('cm_others', 'The first and last of the classes that are not the positive one.') %}
    select *
        {%- for name, aggregate, form in [
            ('negative_label', 'min', '_label'),
            ('negative_class', 'min', '_class'),
            ('last_class', 'max', '_class'),
        ] %}
        {%- set other -%}
            case{% for label in labels %}
            when {{ cm_sql.is_other_class(label.role ~ '_class', positive, call.positive) }}
                then {{ cm_sql.bytewise(label.role ~ form) }}
            {%- endfor %} end
        {%- endset %},
        {{ aggregate }}({{ other }}) over () as {{ name }}
        {%- endfor %}
        {%- if could_hide_class %},
        {{ cm_sql.shared_null('actual', 'predicted') }} as shared_null
        {%- endif %}
    from cm_classes
{%- endcall %}

{%- set cells = 'cm_label_cells' if is_long else 'cm_cells' %}
{%- call cm_sql.step(cells, 'Each label as true or false, unless there is a class too many.') %}
    select *
        {%- for label in labels %},
        {{ label.role }}_class = {{ positive }} as {{ label.role }}
        {%- endfor %}
    from (
        select *, case{% for label in labels %}
            when {{ cm_sql.is_other_class(label.role ~ '_class', positive, call.positive) }}
                and {{ label.role }}_class <> negative_class then {{ label.role }}_label
            {%- endfor %} end as third_label
        from cm_others
    ) as cm_checked
    where case
        when third_label is not null
            {%- if not call.positive %} or (negative_class = last_class and negative_class not in ('0', '-1'))
            {%- endif %}
            then {{ cm_sql.two_classes_error(call.positive,
                'coalesce(nullif(negative_label, third_label), negative_class)', 'third_label') }}
        {%- if could_hide_class %}
        when negative_label is null and shared_null is not null and positive_class <> '1'
            then {{ cm_sql.shared_null_error() }}
        {%- endif %}
        else true end
{%- endcall %}

{%- if is_long %}
{%- call cm_sql.step('cm_cells', 'The whole tally with those labels.') %}
    {{ cm_sql.with_checked_labels(labels, 'cm_label_cells', labels | map(attribute='role') | list
        + (['positive_label', 'negative_label'] if call.positive else [])) }}
{%- endcall %}
{%- endif %}
{%- endmacro %}


{# A single letter counts as yes or no only if the positive class is a plain yes. Beside the class 'N', for example,
   an 'F' is another class. #}
{% macro binary_class(label, has_positive, positive_label='positive_label') -%}
    {%- set letters = ' and lower(' ~ positive_label ~ ") in ('1', 'yes')" if has_positive else '' -%}
    case
        when lower({{ label }}) = 'yes' or (lower({{ label }}) in ('y', 't'){{ letters }}) then '1'
        when lower({{ label }}) = 'no' or (lower({{ label }}) in ('n', 'f'){{ letters }}) then '0'
        else lower({{ label }})
    end
{%- endmacro %}


{# '(not x)' is how confusion_matrix names a negative class that it never saw, so beside x it stands for any. #}
{% macro is_other_class(class, positive, has_positive) -%}
    {{ class }} <> {{ positive }}
    {%- if has_positive %} and {{ class }} <> '(not ' || {{ positive }} || ')'
        and ({{ positive }} || {{ class }}) not in ('1(not yes)', '0(not no)')
    {%- endif -%}
{% endmacro %}


{# `second` may be NULL. #}
{% macro two_classes_error(positive, first, second) -%}
    {%- set quote = cm_sql.literal("'") %}
    {%- set and_second -%}
        coalesce(' and ' || {{ quote }} || substr({{ second }}, 1, 80) || {{ quote }}, '')
    {%- endset %}
    {%- set found = ['substr(' ~ first ~ ', 1, 80)', and_second] %}
    {%- set more = 'For more than two classes use class_report or multiclass_metrics,
        or in an audit pass classes; pass probabilities as score.' %}
    {%- if positive -%}
        {{ cm_sql.fail('not_two_classes', "expected the positive class '{2}' and one other,
            but the labels include '{0}'{1}. Check how positive is spelt. " ~ more, found + [positive]) }}
    {%- else -%}
        {{ cm_sql.fail('not_two_classes', "expected labels such as 0/1, -1/1, true/false or yes/no,
            but they include '{0}'{1}. Name the positive class with positive. " ~ more, found) }}
    {%- endif -%}
{% endmacro %}


{% macro score_as_class_error(role, label) -%}
    {%- set advice = {
        'predicted': 'Pass probabilities as score instead.',
        'actual': 'Are actual and score the wrong way round?',
    }.get(role, 'To compare scores, pass metrics=["roc_auc"] (--metrics roc_auc)
        for their ranking, or pass threshold.') -%}
    {{ cm_sql.fail('score_as_class', role ~ " holds '{0}', which is not a class. " ~ advice, [label]) }}
{%- endmacro %}
