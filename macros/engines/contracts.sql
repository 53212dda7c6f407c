{# What each fragment must do on any engine: for each, a query whose one row has `holds` true.
   The one for raise_error must fail with its message instead. #}
{% macro contracts() %}
    {% set odd = 'it\'s "odd" \\n ${x} %s :y Ünï' %}
    {% set nan, half = cm_sql.to_double("'NaN'"), cm_sql.to_double("'0.5'") %}
    {% set seven_tenths, many_digits = cm_sql.to_double("'0.7'"), cm_sql.to_double("'0.1234567890123456'") %}
    {% set one = '(select 1 as k) as cm_one' %}
    {% set pair %}(select {{ half }} as x union all select {{ half }} union all select null) as cm_three{% endset %}
    {% set zeros -%}
        (select {{ cm_sql.to_double("'0'") }} as x
        union all select {{ cm_sql.to_double("'-0.0'") }}
        union all select null) as cm_zeros
    {%- endset %}
    {% set at = cm_sql.thresholds_argument(cm_sql.declaration(cm_sql.argument_table(), '', 'at'), [0.25, 0.5, 0.75]) %}
    {% set given %}(select 7 as n, count(x) as k from {{ pair }}) as cm_given{% endset %}
    {% set seen = cm_sql.with_seen_columns(given, ['n', 'grouped_by']) %}
    {% set numbers %}(select {{ cm_sql.number_list(cm_sql.list_of('0.25, 0.5')) }} as x) as cm_numbers{% endset %}
    {% set sunday = cm_sql.plain_time("'2024-03-31 23:59:59.9999'") %}
    {% set on_sunday %}(select {{ sunday }} as t) as cm_typed{% endset %}

    {% set starts = [] %}
    {% for every, start in {
        'hour': '03-31 23:00:00', 'day': '03-31', 'week': '03-25',
        'month': '03-01', 'quarter': '01-01', 'year': '01-01',
    }.items() %}
        {% set found = cm_sql.plain_time(cm_sql.period_start(sunday, every)) %}
        {% do starts.append(found ~ ' = ' ~ cm_sql.plain_time("'2024-" ~ start ~ "'")) %}
    {% endfor %}

    {% set instants = [] %}
    {% for text in [
        '2024-07-01 02:30:00Z', '2024-07-01 04:30:00+02', '2024-07-01 01:00:00-01:30', '2024-07-01 08:00:00+0530',
    ] %}
        {% set found = cm_sql.time_in_zone("'" ~ text ~ "'", "'America/New_York'") %}
        {% do instants.append(found ~ ' = ' ~ cm_sql.plain_time("'2024-06-30 22:30:00'")) %}
    {% endfor %}

    {% set types_are_told -%}
        {{ cm_sql.has_type('t', 'text') }} and {{ cm_sql.has_type('x', 'fraction') }}
        and not ({{ cm_sql.has_type('x', 'text') }} or {{ cm_sql.has_type('x', 'single') }}
            or {{ cm_sql.has_type('k', 'fraction') }} or {{ cm_sql.has_type('t', 'fraction') }})
    {%- endset %}
    {% set partitioned_zeros -%}
        (select count(*) over (partition by {{ cm_sql.partition_key('x') }}) as size from {{ zeros }}) as cm_sizes
    {%- endset %}
    {% set joined_zeros -%}
        (select x from {{ zeros }}) as cm_left
        join (select x as y from {{ zeros }}) as cm_right on {{ cm_sql.same_value('x', 'y') }}
    {%- endset %}
    {% set stop = cm_sql.fail('contract', 'stopped at {0}.', [cm_sql.to_text('k')]) %}

    {% do return({
        'identifier': cm_sql.holds(
            cm_sql.identifier('order') ~ ' = 1',
            '(select 1 as ' ~ cm_sql.identifier('order') ~ ') as cm_named'),
        'literal': cm_sql.holds('length(' ~ cm_sql.literal(odd) ~ ') = ' ~ odd | length),
        'to_double': cm_sql.holds(cm_sql.to_double(1) ~ ' / 3 = ' ~ cm_sql.to_double("'0.3333333333333333'")),
        'to_integer': cm_sql.holds(
            cm_sql.to_text(cm_sql.to_integer(cm_sql.to_double("'5e15'"))) ~ " = '5000000000000000'"),
        'to_single': cm_sql.holds('abs(' ~ cm_sql.to_double(cm_sql.to_single(seven_tenths)) ~ ' - 0.7) < 2e-8'),
        'to_decimal': cm_sql.holds(
            cm_sql.plain_digits(cm_sql.to_double("'1.5e17'")) ~ " = '150000000000000000'"
            ~ ' and ' ~ cm_sql.plain_digits(cm_sql.to_double("'2.5e-5'")) ~ " = '0.000025'"),
        'try_double': cm_sql.holds(
            cm_sql.try_double("'5e-1'") ~ ' = ' ~ half ~ ' and ' ~ cm_sql.try_double("'half'") ~ ' is null'),
        'stored_double': cm_sql.holds(
            cm_sql.stored_double('x') ~ ' = ' ~ seven_tenths,
            '(select ' ~ cm_sql.to_decimal("'0.7'") ~ ' as x) as cm_decimal'),
        'to_text': cm_sql.holds(
            cm_sql.to_text(12) ~ " = '12'"
            ~ ' and lower(' ~ cm_sql.to_text('true') ~ ") = 'true'"
            ~ ' and ' ~ cm_sql.to_double(cm_sql.to_text(many_digits)) ~ ' = ' ~ many_digits),
        'trimmed': cm_sql.holds(cm_sql.trimmed("chr(9) || ' a b' || chr(160) || chr(10)") ~ " = 'a b'"),
        'bytewise': cm_sql.holds(cm_sql.bytewise("'B'") ~ ' < ' ~ cm_sql.bytewise("'a'")),
        'has_type': cm_sql.holds(
            types_are_told,
            '(select ' ~ cm_sql.to_text("'1.5'") ~ ' as t, ' ~ half ~ ' as x, 1 as k) as cm_typed'),
        'is_nested': cm_sql.holds(
            'not (' ~ cm_sql.is_nested('t') ~ ')',
            '(select ' ~ cm_sql.to_text("'[1]'") ~ ' as t) as cm_typed'),
        'is_nan': cm_sql.holds(cm_sql.is_nan(nan) ~ ' and not (' ~ cm_sql.is_nan(cm_sql.to_double("'Infinity'")) ~ ')'),
        'matches': cm_sql.holds(
            cm_sql.matches("'a1.5b'", '[0-9][.]5') ~ ' and not ' ~ cm_sql.matches("'a1'", '^[0-9]{1,2}$')),
        'matched_group': cm_sql.holds(
            cm_sql.matched_group("'ab'", '^(a)(x)?(b)$', 3) ~ " = 'b'"
            ~ ' and ' ~ cm_sql.matched_group("'ab'", '^(a)(x)?(b)$', 2) ~ " = ''"),
        'with_thousands': cm_sql.holds(
            cm_sql.with_thousands('k * 1234567') ~ " = '1,234,567' and " ~ cm_sql.with_thousands('k - 1') ~ " = '0'"),
        'decoded_text': cm_sql.holds(cm_sql.decoded_text('k') ~ " = '1'"),
        'sound_settings': cm_sql.holds(cm_sql.sound_settings()),
        'bit_and': cm_sql.holds(cm_sql.bit_and(6, '2 + 1') ~ ' = 2 and ' ~ cm_sql.bit_and(-1, 4) ~ ' = 4'),
        'partition_key': cm_sql.holds('sum(size) = 5', partitioned_zeros),
        'careful_sum': cm_sql.holds(cm_sql.careful_sum('x') ~ ' = 1', pair),
        'raise_error': cm_sql.holds('case when k = 1 then ' ~ stop ~ ' else true end', one),
        'repeated': cm_sql.holds(
            'count(*) = 15000 and min(step) = 1 and max(step) = 15000',
            '(' ~ cm_sql.repeated(one, 'k', 'k * 15000', 'step') ~ ') as cm_steps'),
        'constant_rows': cm_sql.holds(
            "sum(a) = 3 and max(b) = 'x'",
            '(' ~ cm_sql.constant_rows(['a', 'b'], [0, 'null'], [[1, "'x'"], [2, "'w'"]]) ~ ') as cm_constants'),
        'computed_once': 'with cm_once as ' ~ cm_sql.computed_once() ~ '(select 1 as k) '
            ~ cm_sql.holds('k = 1', 'cm_once'),
        'read_once': 'with cm_once as ' ~ cm_sql.read_once() ~ '(select 1 as k) ' ~ cm_sql.holds('k = 1', 'cm_once'),
        'read_again': 'with cm_once as ' ~ cm_sql.read_again() ~ '(select 1 as k) ' ~ cm_sql.holds('k = 1', 'cm_once'),
        'planned_once': cm_sql.holds(
            'count(*) = 3',
            '(' ~ cm_sql.planned_once('select * from ' ~ pair) ~ ') as cm_planned'),
        'short_side': cm_sql.holds(
            'j = 1',
            one ~ ' join (select ' ~ cm_sql.short_side() ~ '1 as j) as cm_short on j = k'),
        'short_step': 'with cm_few as (select 1 as k) ' ~ cm_sql.holds('k = 1', cm_sql.short_step('cm_few')),
        'to_id': cm_sql.holds(cm_sql.to_id('k * 2000000') ~ ' = 2000000'),
        'same_value': cm_sql.holds('count(*) = 5', joined_zeros),
        'with_seen_columns': cm_sql.holds("cm_seen_n = '7' and cm_seen_grouped_by is null and n = 7", seen),
        'plain_time': cm_sql.holds(
            cm_sql.has_type('t', 'time') ~ ' and not ' ~ cm_sql.has_type('t', 'zoned')
            ~ ' and t > ' ~ cm_sql.plain_time("'2024-3-31'"),
            on_sunday),
        'castable_time': cm_sql.holds(cm_sql.plain_time(cm_sql.castable_time('t', 'time')) ~ ' = t', on_sunday),
        'time_in_zone': cm_sql.holds(instants | join(' and ')),
        'period_start': cm_sql.holds(starts | join(' and ')),
        'named_month_time': cm_sql.holds(
            'coalesce(' ~ cm_sql.named_month_time("'31 Jan 2024'") ~ ", '2024-01-31') like '2024-01-31%'"),
        'any_number': cm_sql.holds(
            cm_sql.any_number('x') ~ ' = ' ~ half ~ ' and ' ~ cm_sql.any_number('b') ~ ' is null',
            '(select ' ~ half ~ ' as x, true as b) as cm_typed'),
        'list_of': cm_sql.holds('x is not null', '(select ' ~ cm_sql.list_of('1, 2') ~ ' as x) as cm_numbers'),
        'number_list': cm_sql.holds(cm_sql.list_element('x', 2) ~ ' = 0.5', numbers),
        'list_length': cm_sql.holds(cm_sql.list_length('x') ~ ' = 2', numbers),
        'list_element': cm_sql.holds(
            cm_sql.list_element('x', 1) ~ ' = 0.25 and ' ~ cm_sql.list_element('x', 3) ~ ' is null',
            numbers),
        'thresholds_passed': cm_sql.holds(
            cm_sql.thresholds_passed(at, false) ~ ' = 2',
            '(select ' ~ half ~ ' as cm_score) as cm_scored'),
    }) %}
{% endmacro %}


{% macro holds(condition, relation='(select 1 as k) as cm_one') -%}
    select {{ condition }} as holds from {{ relation }}
{%- endmacro %}
