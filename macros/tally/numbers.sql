{# Scores, weights and counts: from any stored type to a checked double, or NULL if missing. #}

{# '70%' is read as 70e-2, which is the same double as 0.7; dividing by 100 need not be. #}
{% macro percent_as_exponent(text) -%}
    regexp_replace({{ text }}, ' ?%$', 'e-2')
{%- endmacro %}


{% macro parsed_number(call, column) -%}
    {%- set stored = 'cm_stored_' ~ column.id %}
    {%- set text = cm_sql.trimmed(cm_sql.to_text(stored)) %}
    {%- if column.type and column.type != 'text' %}{{ cm_sql.stored_double(stored) }}
    {%- else -%}
    case
        {%- if not column.type %}
            when {{ cm_sql.has_type(stored, 'nested') }}
                then {{ cm_sql.nested_error(column, stored, 'number', 'double') }}
            when not {{ cm_sql.has_type(stored, 'text') }}
                then {{ cm_sql.stored_double(stored) }}
        {%- endif %}
            when {{ stored }} is null then null
            else coalesce({{ cm_sql.try_double(cm_sql.to_text(stored)) }}, case
                when {{ text }} in (''{{ cm_sql.null_texts(call) }}) then null
                else coalesce({{ cm_sql.try_double(cm_sql.percent_as_exponent(text)) }},
                    {{ cm_sql.fail('not_a_number', column.role ~ " must hold numbers, but holds '{0}'.",
                        [cm_sql.shown(stored)], 'double') }})
            end)
        end
    {%- endif -%}
{% endmacro %}


{# Each text that means missing, after a comma. #}
{% macro null_texts(call) -%}
    {%- for value in call.null_values %}, {{ value }}{% endfor %}
    {%- if call.source.assumes_nulls %}, {{ cm_sql.literals(cm_sql.text_null_values()) | join(', ') }}{% endif -%}
{% endmacro %}


{% macro nested_error(column, stored, expected, type) -%}
    {{ cm_sql.fail('nested_value', column.role ~ " holds '{0}', but the column '{1}' must hold one " ~ expected
        ~ ' in each row. Take out the element or the field to use.', [cm_sql.shown(stored), column.text], type) }}
{%- endmacro %}


{% macro checked_number(call, column) -%}
    {%- set value, shown = 'cm_parsed_' ~ column.id, [cm_sql.shown('cm_stored_' ~ column.id)] %}
    {%- set usable = value ~ ' >= 0 and ' ~ value ~ ' < ' ~ cm_sql.to_double("'Infinity'") -%}
    case
        {%- if column.role == 'count' %}
            when {{ usable }} and {{ value }} = floor({{ value }}) then {{ value }}
            else {{ cm_sql.fail('bad_count', "count must hold whole numbers, 0 or more,
                but holds '{0}'.", shown, 'double') }}
        {%- else %}
            when {{ cm_sql.is_nan(value) }} then null
            {%- if call.null_values %}
            when {{ value }} in (null{% for text in call.null_values %},
                {{ cm_sql.try_double(text) }}{% endfor %}) then null
            {%- endif %}
            {%- if column.role == 'weight' %}
            when not ({{ usable }})
                then {{ cm_sql.fail('bad_weight', "weight must not be negative or infinite,
                    but holds '{0}'.", shown, 'double') }}
            {%- endif %}
            else {{ value }}
        {%- endif %}
        end
{%- endmacro %}


{# What follows FROM: `relation` with each of `columns` as the checked double cm_<id>. #}
{% macro with_numbers(call, columns, relation) -%}
    {%- if columns %}(

-- More columns as doubles.
    select *{% for column in columns %},
        {{ cm_sql.checked_number(call, column) }} as cm_{{ column.id }}{% endfor %}
    from (select *{% for column in columns %},
        {{ cm_sql.parsed_number(call, column) }} as cm_parsed_{{ column.id }}{% endfor %}
    from (select *{% for column in columns %},
        {{ column.sql }} as cm_stored_{{ column.id }}{% endfor %}
    from {% endif %}{{ relation }}
    {%- if columns %}
    ) as cm_as_stored) as cm_as_parsed) as cm_as_numbers{% endif -%}
{% endmacro %}


{% macro probability(column, needed_by, score=none, stored=none) -%}
    {%- set score = score or 'cm_' ~ column.id -%}
    case when {{ score }} < 0 or {{ score }} > 1
        then {{ cm_sql.fail('not_a_probability',
            column.role ~ " holds '{0}', but probabilities from 0 to 1 are needed for " ~ needed_by ~ '.',
            [cm_sql.shown(stored or 'cm_stored_' ~ column.id)], 'double') }}
        else {{ score }} end
{%- endmacro %}


{# A double rounded to the nearest 32-bit float, or left as it is where there is none near it. #}
{% macro nearest_single(value) -%}
    case when abs({{ value }}) between 1e-44 and 3.4e38
        then {{ cm_sql.to_double(cm_sql.to_single(value)) }} else {{ value }} end
{%- endmacro %}


{# `single` if a column holds 32-bit floats, else `other`. #}
{% macro if_single(column, single, other) -%}
    {%- if column.type %}{{ single if column.type == 'single' else other }}
    {%- else -%}
    case when {{ cm_sql.has_type('cm_stored_' ~ column.id, 'single') }}
        then {{ single }}
        else {{ other }} end
    {%- endif -%}
{% endmacro %}


{# A 32-bit 0.7 is a little under the double 0.7, so a threshold is rounded as the score was. #}
{% macro passes_threshold(column, threshold) -%}
    cm_{{ column.id }} >= {{ cm_sql.if_single(column, cm_sql.nearest_single(threshold), threshold) }}
{%- endmacro %}
