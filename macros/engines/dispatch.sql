{# All that differs between engines. `default__` is the commonest form; an engine's folder gives the rest.
   Each fragment has a contract in contracts.sql. #}

{# Refuses an engine that the fragments are not known to suit. #}
{% macro require_support() %}{{ adapter.dispatch('require_support', 'cm_sql')() }}{% endmacro %}
{% macro default__require_support() %}
    {%- do cm_sql.refuse('this adapter is not supported. '
        ~ 'Use DuckDB, PostgreSQL, Spark, Databricks, Trino or BigQuery.') -%}
{% endmacro %}

{# dbt-redshift inherits PostgreSQL's fragments, which it cannot run. #}
{% macro redshift__require_support() %}{{ cm_sql.default__require_support() }}{% endmacro %}

{# A name, quoted. #}
{% macro identifier(name) %}{{ adapter.dispatch('identifier', 'cm_sql')(name) }}{% endmacro %}
{% macro default__identifier(name) %}"{{ name | replace('"', '""') }}"{% endmacro %}

{# A text constant. #}
{% macro literal(value) %}{{ adapter.dispatch('literal', 'cm_sql')(value | string) }}{% endmacro %}
{% macro default__literal(value) %}'{{ value | replace("'", "''") }}'{% endmacro %}

{% macro to_double(value) %}{{ adapter.dispatch('to_double', 'cm_sql')(value) }}{% endmacro %}
{% macro default__to_double(value) %}cast({{ value }} as double){% endmacro %}

{# A whole number as a 64-bit integer. #}
{% macro to_integer(value) %}{{ adapter.dispatch('to_integer', 'cm_sql')(value) }}{% endmacro %}
{% macro default__to_integer(value) %}cast({{ value }} as bigint){% endmacro %}

{# A double as the nearest 32-bit float, on engines that have them. #}
{% macro to_single(value) %}{{ adapter.dispatch('to_single', 'cm_sql')(value) }}{% endmacro %}
{% macro default__to_single(value) %}cast({{ value }} as real){% endmacro %}

{# The text of a number under 1e20 as a decimal whose own text has a point and 18 places. #}
{% macro to_decimal(text) %}{{ adapter.dispatch('to_decimal', 'cm_sql')(text) }}{% endmacro %}
{% macro default__to_decimal(text) %}cast({{ text }} as decimal(38, 18)){% endmacro %}

{# Text as a double, or NULL if it is no number. #}
{% macro try_double(text) %}{{ adapter.dispatch('try_double', 'cm_sql')(text) }}{% endmacro %}
{% macro default__try_double(text) %}try_cast({{ text }} as double){% endmacro %}

{# A column of any number type as the nearest double. #}
{% macro stored_double(column) %}{{ adapter.dispatch('stored_double', 'cm_sql')(column) }}{% endmacro %}
{% macro default__stored_double(column) %}{{ cm_sql.to_double(column) }}{% endmacro %}

{# Any plain value as text. A float has its shortest digits, with or without an exponent. #}
{% macro to_text(value) %}{{ adapter.dispatch('to_text', 'cm_sql')(value) }}{% endmacro %}
{% macro default__to_text(value) %}cast({{ value }} as text){% endmacro %}

{# A whole number, 0 or more, with a comma between its thousands. #}
{% macro with_thousands(number) %}{{ adapter.dispatch('with_thousands', 'cm_sql')(number) }}{% endmacro %}
{% macro default__with_thousands(number) %}trim(to_char({{ number }}, '999,999,999,999,999,990')){% endmacro %}

{# As to_text, for a user's label, in which bytes are text in UTF-8. #}
{% macro decoded_text(value) %}{{ adapter.dispatch('decoded_text', 'cm_sql')(value) }}{% endmacro %}
{% macro default__decoded_text(value) %}{{ cm_sql.to_text(value) }}{% endmacro %}

{# True, unless the session has a setting that would change a result and that no SQL can undo.
   Such a setting stops the query. #}
{% macro sound_settings() %}{{ adapter.dispatch('sound_settings', 'cm_sql')() }}{% endmacro %}
{% macro default__sound_settings() %}true{% endmacro %}

{# Text without the spaces, no-break spaces, tabs and line ends around it. #}
{% macro trimmed(text) %}{{ adapter.dispatch('trimmed', 'cm_sql')(text) }}{% endmacro %}
{% macro default__trimmed(text) -%}
    trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from {{ text }})
{%- endmacro %}

{# Text that compares byte by byte, whatever the database's collation. #}
{% macro bytewise(text) %}{{ adapter.dispatch('bytewise', 'cm_sql')(text) }}{% endmacro %}
{% macro default__bytewise(text) %}{{ text }}{% endmacro %}

{# Whether a column's type is 'text', 'single' (a 32-bit float), 'fraction' (any float or decimal), 'zoned' (an
   instant), 'time' (a date, or a date and time with no zone) or 'ordered' (text whose values have an order of their
   own). #}
{% macro has_type(column, kind) %}{{ adapter.dispatch('has_type', 'cm_sql')(column, kind) }}{% endmacro %}
{% macro default__has_type(column, kind) %}{{ cm_sql.default__require_support() }}{% endmacro %}

{# Whether a value is a list, a record or a map. #}
{% macro is_nested(value) %}{{ adapter.dispatch('is_nested', 'cm_sql')(value) }}{% endmacro %}
{% macro default__is_nested(value) %}{{ cm_sql.has_type(value, 'nested') }}{% endmacro %}

{% macro is_nan(number) %}{{ adapter.dispatch('is_nan', 'cm_sql')(number) }}{% endmacro %}
{% macro default__is_nan(number) %}{{ number }} = {{ cm_sql.to_double("'NaN'") }}{% endmacro %}

{# Whether text matches a regular expression, which must hold no backslash and no quote.
   A long pattern is cut into several constants, so that a shown query can be wrapped between them. #}
{% macro matches(text, pattern) -%}
    {%- set pieces = [] %}
    {%- for start in range(0, pattern | length, 100) %}{% do pieces.append(pattern[start:start + 100]) %}{% endfor -%}
    {{ adapter.dispatch('matches', 'cm_sql')(text, pieces | join("' || '")) }}
{%- endmacro %}
{% macro default__matches(text, pattern) %}regexp_like({{ text }}, '{{ pattern }}'){% endmacro %}

{# The part of a text that a numbered group matches, or '' if the group takes no part.
   The pattern must match the whole text. #}
{% macro matched_group(text, pattern, group) -%}
    {{ adapter.dispatch('matched_group', 'cm_sql')(text, pattern, group) }}
{%- endmacro %}
{% macro default__matched_group(text, pattern, group) -%}
    regexp_replace({{ text }}, '{{ pattern }}', chr(92) || '{{ group }}')
{%- endmacro %}

{% macro bit_and(first, second) %}{{ adapter.dispatch('bit_and', 'cm_sql')(first, second) }}{% endmacro %}
{% macro default__bit_and(first, second) %}({{ first }} & ({{ second }})){% endmacro %}

{# A value of any type as something that a window can be partitioned by. #}
{% macro partition_key(value) %}{{ adapter.dispatch('partition_key', 'cm_sql')(value) }}{% endmacro %}
{% macro default__partition_key(value) %}{{ value }}{% endmacro %}

{# A sum of doubles whose error does not grow with their number, where the engine has one. #}
{% macro careful_sum(value) %}{{ adapter.dispatch('careful_sum', 'cm_sql')(value) }}{% endmacro %}
{% macro default__careful_sum(value) %}sum({{ value }}){% endmacro %}

{# Stops the query. `message` must use a column, or PostgreSQL raises while it plans. `type` is that of the
   CASE around it: 'boolean', 'double' or 'text'. #}
{% macro raise_error(message, type) %}{{ adapter.dispatch('raise_error', 'cm_sql')(message, type) }}{% endmacro %}
{% macro default__raise_error(message, type) %}error({{ message }}){% endmacro %}

{# A select: each row of `relation`, once with each whole number from `first` to `last` as `name`. #}
{% macro repeated(relation, first, last, name) -%}
    {{ adapter.dispatch('repeated', 'cm_sql')(relation, first, last, name) }}
{%- endmacro %}
{% macro default__repeated(relation, first, last, name) -%}
    select *, unnest(generate_series({{ first }}, {{ last }})) as {{ name }} from {{ relation }}
{%- endmacro %}

{# A select of constants. `rows` are lists of SQL, one for each of `columns`; the first row is always there. #}
{% macro constant_rows(columns, first_row, rows) -%}
    {{ adapter.dispatch('constant_rows', 'cm_sql')(columns, first_row, rows) }}
{%- endmacro %}
{% macro default__constant_rows(columns, first_row, rows) -%}
    select * from (values
        ({{ first_row | join(', ') }}){% for row in rows %},
        ({{ row | join(', ') }}){% endfor %}
    ) as cm_list ({{ columns | join(', ') }})
{%- endmacro %}

{# Follows a step's `as`, where the steps after it use its columns many times over. #}
{% macro computed_once() %}{{ adapter.dispatch('computed_once', 'cm_sql')() }}{% endmacro %}
{% macro default__computed_once() %}{% endmacro %}

{# What follows FROM: `source` with each of `names` also as the text cm_seen_<name>, NULL if it has no such column. #}
{% macro with_seen_columns(source, names) -%}
    {{ adapter.dispatch('with_seen_columns', 'cm_sql')(source, names) }}
{%- endmacro %}
{% macro default__with_seen_columns(source, names) -%}
    (select cm_seen.* from (select null as {{ names | join(', null as ') }}) as cm_absent, lateral (
        select *{% for name in names %},
            {{ cm_sql.to_text(name) }} as cm_seen_{{ name }}{% endfor %}
        from {{ source }}
    ) as cm_seen) as cm_source
{%- endmacro %}

{# How many of the thresholds in `at` cm_score passes. With `single`, they are first rounded to 32-bit floats. #}
{% macro thresholds_passed(at, single) %}{{ adapter.dispatch('thresholds_passed', 'cm_sql')(at, single) }}{% endmacro %}
{% macro default__thresholds_passed(at, single) %}{{ cm_sql.binary_search(at.listed, single) }}{% endmacro %}

{# Whether two values of one type are equal or both NULL, in a form that a hash join can use. #}
{% macro same_value(first, second) %}{{ adapter.dispatch('same_value', 'cm_sql')(first, second) }}{% endmacro %}
{% macro default__same_value(first, second) %}{{ first }} is not distinct from {{ second }}{% endmacro %}

{# The number of a segment, in the type that sorts fastest. #}
{% macro to_id(value) %}{{ adapter.dispatch('to_id', 'cm_sql')(value) }}{% endmacro %}
{% macro default__to_id(value) %}{{ value }}{% endmacro %}

{# Each follows the `as` of a step that several others read: to keep its rows, or to work them out afresh each time.
   Both are empty on engines that cannot be told. #}
{% macro read_once() %}{{ adapter.dispatch('read_once', 'cm_sql')() }}{% endmacro %}
{% macro default__read_once() %}{% endmacro %}

{% macro read_again() %}{{ adapter.dispatch('read_again', 'cm_sql')() }}{% endmacro %}
{% macro default__read_again() %}{% endmacro %}

{# A select that several steps read, in a form that the engine does not copy into each while it plans. #}
{% macro planned_once(query) %}{{ adapter.dispatch('planned_once', 'cm_sql')(query) }}{% endmacro %}
{% macro default__planned_once(query) %}{{ query }}{% endmacro %}

{# What follows FROM: a step that is far shorter than the source, for an engine that would plan as if it were not. #}
{% macro short_step(name) %}{{ adapter.dispatch('short_step', 'cm_sql')(name) }}{% endmacro %}
{% macro default__short_step(name) %}{{ name }}{% endmacro %}

{# Follows the `select` of a short table that rows are joined to, so that they are not gathered by its key. #}
{% macro short_side() %}{{ adapter.dispatch('short_side', 'cm_sql')() }}{% endmacro %}
{% macro default__short_side() %}{% endmacro %}

{# A date, a time with no zone, or ISO text for one, as a date and time with no zone. #}
{% macro plain_time(value) %}{{ adapter.dispatch('plain_time', 'cm_sql')(value) }}{% endmacro %}
{% macro default__plain_time(value) %}cast({{ value }} as timestamp){% endmacro %}

{# A column of any type, in a form that plain_time and time_in_zone can be given.
   It keeps its value if its type is of this `kind`, as has_type names them. #}
{% macro castable_time(column, kind) %}{{ adapter.dispatch('castable_time', 'cm_sql')(column, kind) }}{% endmacro %}
{% macro default__castable_time(column, kind) %}{{ cm_sql.to_text(column) }}{% endmacro %}

{# An instant, or ISO text with an offset, as the time that clocks then show in `zone`. #}
{% macro time_in_zone(value, zone) %}{{ adapter.dispatch('time_in_zone', 'cm_sql')(value, zone) }}{% endmacro %}
{% macro default__time_in_zone(value, zone) %}timezone({{ zone }}, cast({{ value }} as timestamptz)){% endmacro %}

{# The start of a plain time's period: a date, unless that is an hour. A week starts on Monday. #}
{% macro period_start(time, every) %}{{ adapter.dispatch('period_start', 'cm_sql')(time, every) }}{% endmacro %}
{% macro default__period_start(time, every) -%}
    {%- set start -%}
        date_trunc('{% for name in cm_sql.period_names() if every == name %}{{ name }}{% endfor %}', {{ time }})
    {%- endset -%}
    {{ start if every == 'hour' else 'cast(' ~ start ~ ' as date)' }}
{%- endmacro %}

{# Text such as 31 Jan 2024 as ISO text. Only DuckDB, which reads people's files, does this; the others give NULL. #}
{% macro named_month_time(text) %}{{ adapter.dispatch('named_month_time', 'cm_sql')(text) }}{% endmacro %}
{% macro default__named_month_time(text) %}{{ cm_sql.to_text('null') }}{% endmacro %}

{# A column of any type but text as a double, or NULL if it holds no numbers. #}
{% macro any_number(column) %}{{ adapter.dispatch('any_number', 'cm_sql')(column) }}{% endmacro %}
{% macro default__any_number(column) %}{{ cm_sql.try_double(cm_sql.to_text(column)) }}{% endmacro %}

{# A column of lists of numbers, in the form that the next two take. #}
{% macro number_list(column) %}{{ adapter.dispatch('number_list', 'cm_sql')(column) }}{% endmacro %}
{% macro default__number_list(column) %}{{ column }}{% endmacro %}

{% macro list_length(list) %}{{ adapter.dispatch('list_length', 'cm_sql')(list) }}{% endmacro %}
{% macro default__list_length(list) %}cardinality({{ list }}){% endmacro %}

{# Places count from 1. Past the end there is NULL. #}
{% macro list_element(list, place) %}{{ adapter.dispatch('list_element', 'cm_sql')(list, place) }}{% endmacro %}
{% macro default__list_element(list, place) %}{{ list }}[{{ place }}]{% endmacro %}

{# A list of constants, for the contracts of those three. #}
{% macro list_of(items) %}{{ adapter.dispatch('list_of', 'cm_sql')(items) }}{% endmacro %}
{% macro default__list_of(items) %}array[{{ items }}]{% endmacro %}

{# The macros below have no entry in contracts.sql. The conformance cases test them instead. #}

{# What follows FROM: `relation`, which has an id, with its segment's keys and each of `totals` as <name>_total. #}
{% macro with_segments(call, relation, totals) -%}
    {{ adapter.dispatch('with_segments', 'cm_sql')(call, relation, totals) }}
{%- endmacro %}
{% macro default__with_segments(call, relation, totals) -%}
    {{ relation }} join (
        select {{ cm_sql.short_side() }}id, {{ cm_sql.segment_keys(call) }}
            {%- for name in totals %}, {{ name }} as {{ name }}_total{% endfor %}
        from cm_ids
    ) as cm_totals using (id)
{%- endmacro %}

{# ranking/places.sql says what this gives. #}
{% macro score_places(call, inputs, metrics) -%}
    {{ adapter.dispatch('score_places', 'cm_sql')(call, inputs, metrics) }}
{%- endmacro %}

{# ranking/curve.sql says what this gives. #}
{% macro curve(call, squares, sums=[], positives_only=false) -%}
    {{ adapter.dispatch('curve', 'cm_sql')(call, squares, sums, positives_only) }}
{%- endmacro %}

{# In dbt, before a query is sent: lifts any limit of the session that our longest would meet. #}
{% macro allow_long_queries() %}{{ adapter.dispatch('allow_long_queries', 'cm_sql')() }}{% endmacro %}
{% macro default__allow_long_queries() %}{% endmacro %}
