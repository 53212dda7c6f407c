{# cm_labels: the tally or, if it `is_long`, its label_tally, with each label as clean text, or NULL if missing. #}
{% macro clean_labels(call, labels, is_long) -%}
{{ cm_sql.label_tally(call, labels) if is_long }}
{%- call cm_sql.step('cm_texts', 'Each label as text.', reused=true) %}
    select *
        {%- if call.count %},
        sum(n) over () as all_rows,
        min(cm_subtotal) over () as first_subtotal
        {%- endif %}
        {%- if call.weight %},
        max(w) over () as most_weight
        {%- endif %}
        {%- if call.positive %},
        {{ cm_sql.trimmed(call.positive) }} as positive_text
        {%- endif %}
        {%- for label in labels %},
        {{ cm_sql.label_text(label, 'cm_' ~ label.role) }} as {{ label.role }}_text
        {%- endfor %}
    from {{ 'cm_label_tally' if is_long else cm_sql.short_step('cm_tally') if call.is_watched else 'cm_tally' }}
    where {{ cm_sql.sound_settings() }}
{%- endcall %}

{%- call cm_sql.step('cm_labels', 'One spelling for each label, and NULL where it is missing.', reused=true) %}
    select *
        {%- if call.positive %},
        {{ cm_sql.canonical_label('positive_text') }} as positive_label
        {%- endif %}
        {%- for label in labels %},
        {{ cm_sql.column_label(call, label) }} as {{ label.role }}_label
        {%- endfor %}
    from cm_texts
    {%- if call.count or call.weight %}
    where case
        {%- if call.count %}
        {#- Counts travel as doubles, which hold every whole number below 2^53. #}
        when all_rows >= 9007199254740992
            then {{ cm_sql.fail('too_many_rows', 'count adds up to {0}, but the limit is 9e15.',
                [cm_sql.to_text('all_rows')]) }}
        when {{ 'last_subtotal' if is_long else 'cm_subtotal' }} <> first_subtotal
            then {{ cm_sql.fail('tally_with_totals', "this tally holds subtotals, which would count its rows twice.
                Keep only those whose grouped_by is '{0}', or store it without totals.", ['cm_subtotal']) }}
        {%- endif %}
        {%- if call.weight %}
        {#- Formulas multiply four sums, which must neither overflow nor vanish. #}
        when most_weight > 1e60 or (most_weight > 0 and most_weight < 1e-60)
            then {{ cm_sql.fail('weight_scale', 'weights add up to {0}, outside 1e-60 to 1e60. Rescale them.',
                [cm_sql.to_text('most_weight')]) }}
        {%- endif %}
        else true end
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{# Whether a column is known to hold integers or booleans, whose text needs no cleaning. #}
{% macro is_coded(column) %}{% do return(column.type in ['whole', 'boolean']) %}{% endmacro %}


{# A stored label as trimmed text. A list or a record would print as something that passes for a class. #}
{% macro label_text(column, stored) -%}
    {%- if column.type == 'boolean' %}case when {{ stored }} then '1' when not {{ stored }} then '0' end
    {%- elif column.type == 'whole' %}{{ cm_sql.to_text(stored) }}
    {%- elif column.type %}{{ cm_sql.trimmed(cm_sql.to_text(stored)) }}
    {%- else -%}
    case when {{ cm_sql.is_nested(stored) }}
        then {{ cm_sql.nested_error(column, stored, 'plain value', 'text') }}
        else {{ cm_sql.trimmed(cm_sql.decoded_text(stored)) }} end
    {%- endif -%}
{% endmacro %}


{% macro column_label(call, column) -%}
    {%- set text = column.role ~ '_text' %}
    {%- set missing -%}
        {%- for value in call.null_values %}
            when {{ text }} in ({{ value }}, {{ value }} || '.0') then null
        {%- endfor %}
        {%- if call.source.assumes_nulls %}
            when {{ text }} in ({{ cm_sql.literals(cm_sql.text_null_values()) | join(', ') }})
                {{- ' and ' ~ text ~ ' <> positive_text' if call.positive }} then null
        {%- endif %}
    {%- endset %}
    {%- if cm_sql.is_coded(column) and not call.null_values %}{{ text }}
    {%- else %}
        {%- set is_fraction = none if column.type == 'text' else cm_sql.has_type('cm_' ~ column.role, 'fraction') -%}
        {{ cm_sql.canonical_label(text, is_fraction, missing) }}
    {%- endif -%}
{% endmacro %}


{# Trimmed text in one spelling for each value: booleans as 1 and 0, numbers in plain digits.
   Stored text keeps its leading zeros and its decimals, so '01' and '1', '1.10' and '1.1' differ.
   `missing` are the first branches of the CASE. #}
{% macro canonical_label(text, is_fraction=none, missing='') -%}
    {%- set whole = '(0|[1-9][0-9]{0,14})' -%}
    case{{ missing }}
            when {{ text }} in ('', '0', '1') then nullif({{ text }}, '')
            when lower({{ text }}) = 'true' then '1'
            when lower({{ text }}) = 'false' or {{ cm_sql.matches(text, '^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$') }}
                then '0'
            when {{ cm_sql.matches(text, '^-?[0-9]+([.]0+|,0|,00)$') }} then regexp_replace({{ text }}, '[.,].*', '')
            when {{ cm_sql.matches(text, '^[-+]?' ~ whole ~ '([.][0-9]*)?[eE][-+]?[0-9][0-9]?$') }}
                or {{ cm_sql.matches(text, '^([+]' ~ whole ~ '([.][0-9]*)?|-?' ~ whole ~ '[.]|[-+]?[.][0-9]+)$') }}
                then {{ cm_sql.plain_digits(cm_sql.to_double(text)) }}
            {%- if is_fraction is not none %}
            when not ({{ is_fraction }}) then {{ text }}
            when lower({{ text }}) in ('nan', '-nan') then null
            when {{ cm_sql.matches(text, '[.][0-9]*$') }} then regexp_replace({{ text }}, '0+$', '')
            {%- endif %}
            else {{ text }}
        end
{%- endmacro %}


{# A double as the shortest text that gives it, without an exponent where a decimal can hold it. #}
{% macro plain_digits(number) -%}
    case when abs({{ number }}) between 1e-6 and 1e19
        then {{ cm_sql.decimal_digits(number) }}
        else {{ cm_sql.to_text(number) }} end
{%- endmacro %}


{% macro decimal_digits(number) -%}
    regexp_replace({{ cm_sql.to_text(cm_sql.to_decimal(cm_sql.to_text(number))) }}, '[.]?0+$', '')
{%- endmacro %}


{# For a step's select list: a text such as NA, taken for missing, that stands in both of two columns. #}
{% macro shared_null(first, second) -%}
    case
        {%- for value in cm_sql.literals(cm_sql.class_like_nulls()) %}
            when max(case when {{ first }}_text = {{ value }} and {{ first }}_label is null then 1 end) over ()
                = max(case when {{ second }}_text = {{ value }} then 1 end) over () then {{ value }}
        {%- endfor %}
        end
{%- endmacro %}


{% macro shared_null_error() -%}
    {{ cm_sql.fail('doubtful_null', "'{0}' stands in both columns, and could be a class or mean missing.
        Say which texts mean missing with null_values (--null-values); an empty one makes it a class.",
        ['shared_null']) }}
{%- endmacro %}


{# A long tally has its labels checked on a short one. #}
{% macro label_tally(call, labels) -%}
{%- set groups -%}
    cm_actual{% for label in labels if label.role != 'actual' %}, cm_{{ label.role }}{% endfor %}
{%- endset %}
{%- call cm_sql.step('cm_label_tally', 'The tally by labels alone.') %}
    select {{ groups }}, sum(n) as n, sum(w) as w
        {{- ', min(cm_subtotal) as cm_subtotal, max(cm_subtotal) as last_subtotal' if call.count }}
    from cm_tally
    group by {{ groups }}
{%- endcall %}
{%- endmacro %}


{# A select: the long tally, with `columns` of `relation`, in which its labels were checked.
   The rows of the relation that count are those that meet `only`. #}
{% macro with_checked_labels(labels, relation, columns, only='true') -%}
    select cm_tally.*{% for name in columns %}, {{ name }}{% endfor %}
    from cm_tally left join {{ relation }} as cm_known on {{ only }}
        {%- for label in labels %}
        and {{ cm_sql.same_value('cm_tally.cm_' ~ label.role, 'cm_known.cm_' ~ label.role) }}
        {%- endfor %}
{%- endmacro %}
