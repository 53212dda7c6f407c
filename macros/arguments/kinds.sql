{# How each kind of argument is checked. #}

{# None, one value or several, as a list. #}
{% macro as_list(value) %}
    {% if value is none %}{% do return([]) %}{% endif %}
    {% do return([value] if value is string or value is not iterable else value | list) %}
{% endmacro %}


{# This is two comparisons, as dbt 2 would read `least <= number <= most` from left to right. #}
{% macro is_between(number, least, most) %}{% do return(least <= number and number <= most) %}{% endmacro %}


{% macro literals(values) %}
    {% set texts = [] %}
    {% for value in values %}{% do texts.append(cm_sql.literal(value)) %}{% endfor %}
    {% do return(texts) %}
{% endmacro %}


{% macro column_name(role, name) %}
    {% if name is not string or not name %}
        {% set is_array = name is iterable and name is not string %}
        {% set arrays = " Pass arrays in the source, as in metrics({'y': y_true, 'p': y_pred}, 'y', 'p')." %}
        {% set advice = ' Pass the names of columns, not their values.' if role == 'by'
            else arrays if is_array else '' %}
        {% do cm_sql.refuse(role ~ ' must be the name of a column, but got ' ~ (name | string)[:40] ~ '.' ~ advice) %}
    {% endif %}
    {% do return(name) %}
{% endmacro %}


{% macro column_argument(role, sql, types) %}
    {% set quote = cm_sql.column_name(role, sql)[0] %}
    {% set name = sql[1:-1] | replace(quote * 2, quote) if quote in '"`' else sql %}
    {% do return({
        'role': role, 'id': role, 'sql': sql, 'name': name | lower,
        'text': cm_sql.literal(name), 'type': types.get(name | lower),
    }) %}
{% endmacro %}


{# Segments go by the keys cm_1, cm_2 ... inside a query, so no name of the user's meets one of ours. #}
{% macro columns_argument(role, value, types) %}
    {% set columns = [] %}
    {% do cm_sql.limit_columns(role, cm_sql.as_list(value), 100) %}
    {% for sql in cm_sql.as_list(value) %}
        {% set column = cm_sql.column_argument(role, sql, types) %}
        {% if cm_sql.has_column(columns, column.name) %}
            {% do cm_sql.refuse(role ~ " names '" ~ column.name ~ "' twice.") %}
        {% endif %}
        {% do columns.append(dict(column, key='cm_' ~ loop.index, bit=2 ** loop.index0,
            id=role ~ '_' ~ loop.index, place=loop.index, **cm_sql.plain_segment())) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}


{% macro has_column(columns, name) %}{% do return(name in columns | map(attribute='name')) %}{% endmacro %}


{% macro limit_columns(role, columns, most) %}
    {% if columns | length > most %}
        {% set noun = ' names' if role == 'columns' else ' columns' if role == 'by' else '' %}
        {% do cm_sql.refuse(role ~ ' has ' ~ columns | length ~ noun ~ ', but the limit here is ' ~ most ~ '.') %}
    {% endif %}
{% endmacro %}


{# The number goes through text, so that every engine reads the same double. #}
{% macro number_argument(argument, value) %}
    {% if value is not number or value is boolean or value != value
        or (argument.range and not cm_sql.is_between(value, argument.range[0], argument.range[1]))
        or (argument.get('whole') and value % 1 != 0) %}
        {% do cm_sql.refuse(argument.name ~ ' must be ' ~ argument.says ~ ', but got ' ~ value ~ '.') %}
    {% endif %}
    {% do return(cm_sql.to_double("'" ~ (value | string).replace('inf', 'Infinity') ~ "'")) %}
{% endmacro %}


{% macro pair_argument(argument, value) %}
    {% set values = cm_sql.as_list(value) %}
    {% if not cm_sql.is_between(values | length, 1, argument.most) %}
        {% do cm_sql.refuse(cm_sql.size_rule(argument)) %}
    {% endif %}
    {% do return({
        'first': cm_sql.number_argument(argument, values[0]),
        'last': cm_sql.number_argument(argument, values[-1]),
    }) %}
{% endmacro %}


{# Distinct thresholds in rising order, each with its place from 1. #}
{% macro thresholds_argument(argument, value) %}
    {% set is_all = argument.get('takes_all') and value is string and value == 'all' %}
    {% set values = [] if is_all else cm_sql.as_list(value) %}
    {% set has_right_size = cm_sql.is_between(values | length, 1, argument.most) %}
    {% if not is_all and (not has_right_size or values | select('string') | list) %}
        {% do cm_sql.refuse(cm_sql.size_rule(argument)) %}
    {% endif %}
    {% set numbers, listed = {}, [] %}
    {% for value in values %}{% do numbers.update({value: cm_sql.number_argument(argument, value)}) %}{% endfor %}
    {% for value in numbers | sort %}
        {% do listed.append({'sql': numbers[value], 'place': loop.index, 'row': [loop.index, numbers[value]]}) %}
    {% endfor %}
    {% do return({'is_all': is_all, 'listed': listed, 'count': listed | length, 'is_short': listed | length <= 300,
        'spacing': cm_sql.even_spacing(numbers | sort)}) %}
{% endmacro %}


{# The step of a long list of numbers that are all near an even grid, even as 32-bit floats; otherwise none. #}
{% macro even_spacing(values) %}
    {% if values | length < 16 %}{% do return(none) %}{% endif %}
    {% set step = (values[-1] - values[0]) / (values | length - 1) %}
    {% for value in values %}
        {% set off_grid = (value - values[0] - loop.index0 * step) | abs + value | abs * 1e-6 + 1e-30 %}
        {% if not cm_sql.is_between(step / 4, off_grid, 1e30) %}{% do return(none) %}{% endif %}
    {% endfor %}
    {% do return(step) %}
{% endmacro %}


{% macro size_rule(argument) -%}
    {%- set expected = 'a list of 1 to ' ~ argument.most ~ ' numbers' if argument.kind == 'thresholds'
        else 'one number or a pair' if argument.most == 2
        else 'a number' -%}
    {{ argument.name }} must be {{ "'all' or " if argument.get('takes_all') }}{{ expected }}.
{%- endmacro %}


{% macro bins_argument(argument, value) %}
    {% if value is string or value is not iterable %}
        {% do return({'count': cm_sql.number_argument(argument, value), 'edges': none}) %}
    {% endif %}
    {% set edges = cm_sql.thresholds_argument(argument.edges, value) %}
    {% if not argument.from_zero %}{% do return({'count': none, 'edges': edges}) %}{% endif %}
    {% set with_zero = dict(argument.edges, most=argument.edges.most + 1) %}
    {% set lower_edges = [0] + value | reject('in', [0, 1]) | list %}
    {% do return({'count': none, 'edges': cm_sql.thresholds_argument(with_zero, lower_edges)}) %}
{% endmacro %}


{% macro as_texts(value) %}
    {% set texts = [] %}
    {% for part in cm_sql.as_list(value) %}
        {% do texts.append(part | lower if part is boolean else '' if part is none else part | string) %}
    {% endfor %}
    {% do return(texts) %}
{% endmacro %}


{% macro classes_argument(argument, value) %}
    {% if value is string and value == 'all' %}{% do return({'is_all': true, 'listed': [], 'count': 0}) %}{% endif %}
    {% set listed = [] %}
    {% for text in cm_sql.literals(cm_sql.as_texts(value)) %}
        {% do listed.append({'text': text, 'place': loop.index, 'row': [loop.index, text]}) %}
    {% endfor %}
    {% if value is string or value is not iterable or not cm_sql.is_between(listed | length, 1, argument.most) %}
        {% do cm_sql.refuse(cm_sql.classes_rule(argument)) %}
    {% endif %}
    {% do return({'is_all': false, 'listed': listed, 'count': listed | length}) %}
{% endmacro %}


{% macro classes_rule(argument) -%}
    {%- set expected = "'all' or a list of" if argument.kind == 'classes'
        else 'a column of lists, or map to a column each of' -%}
    {{ argument.name }} must be {{ expected }} 1 to {{ argument.most }} classes.
{%- endmacro %}


{% macro class_scores_argument(argument, value, types) %}
    {% if value is not mapping %}
        {% do return({'list': cm_sql.column_argument(argument.name, value, {}), 'columns': [], 'classes': []}) %}
    {% endif %}
    {% set columns = [] %}
    {% for sql in value.values() %}
        {% set column = cm_sql.column_argument(argument.name, sql, types) %}
        {% do columns.append(dict(column, id='class_' ~ loop.index, place=loop.index)) %}
    {% endfor %}
    {% set classes = cm_sql.classes_argument(argument, value | list) %}
    {% do return({'list': none, 'columns': columns, 'classes': classes.listed}) %}
{% endmacro %}


{% macro value_argument(argument, value) %}
    {% set texts = cm_sql.as_texts(value) %}
    {% if argument.kind == 'value' and (texts | length != 1 or not texts[0] | trim) %}
        {% set expected = argument.get('says', 'one class') %}
        {% do cm_sql.refuse(argument.name ~ ' must be ' ~ expected ~ ", but got '" ~ value ~ "'.") %}
    {% endif %}
    {% do return(cm_sql.literal(texts | join(','))) %}
{% endmacro %}


{% macro choice_argument(name, value, allowed) %}
    {% if value is not string or value not in allowed %}
        {% do cm_sql.refuse(name ~ " cannot be '" ~ value ~ "'. Choose from: " ~ allowed | join(', ') ~ '.') %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}


{% macro flag_argument(name, value) %}
    {% if value is not boolean %}
        {% do cm_sql.refuse(name ~ " must be true or false, but got '" ~ value ~ "'.") %}
    {% endif %}
    {% do return('yes' if value else 'no') %}
{% endmacro %}


{% macro names_argument(argument, value) %}
    {% set names = cm_sql.as_list(value) if argument.kind == 'names' else [value] %}
    {% if argument.get('if_empty') and not names %}{% do cm_sql.refuse(argument.if_empty) %}{% endif %}
    {% do return({
        'name': argument.name, 'described': argument.name,
        'names': names, 'takes_all': argument.kind == 'names', 'bounds': {},
    }) %}
{% endmacro %}


{% macro bounds_argument(argument, value) %}
    {% if value is not mapping %}
        {% do cm_sql.refuse(argument.name ~ ' must map names to numbers. ' ~ argument.help) %}
    {% endif %}
    {% for name, number in value.items() %}
        {% do cm_sql.number_argument(dict(argument, name=argument.name ~ ' ' ~ name), number) %}
    {% endfor %}
    {% do return({
        'name': argument.name, 'described': 'a name in ' ~ argument.name,
        'names': value | list, 'takes_all': false, 'bounds': value,
    } if value else none) %}
{% endmacro %}


{% macro margins_argument(argument, value) %}
    {% if value is mapping %}
        {% do return({'all': none, 'each': cm_sql.bounds_argument(argument, value)}) %}
    {% endif %}
    {% do return({'all': cm_sql.number_argument(argument, value), 'each': none}) %}
{% endmacro %}


{# The entries of `table` for `defaults`, if it `has_defaults`, and then for those that an argument names. Each gets
   its `name`, its `place` after `first_place`, any `bound` given with it, and all that is in `more`. #}
{% macro pick(argument, table, defaults=[], has_defaults=true, first_place=0, more={}) %}
    {% set names = argument.names if argument else [] %}
    {% set names = table | list if argument and argument.takes_all and 'all' in names else names %}
    {% set picked = {} %}
    {% for name in (defaults if has_defaults else []) + names %}
        {% do cm_sql.choice_argument(argument.described if argument else 'metrics', name, table) %}
        {% set bound = cm_sql.number_argument(
            cm_sql.bound_rule(argument.name, name, table[name]), argument.bounds[name]
        ) if argument and name in argument.bounds else none %}
        {% set entry = dict(table[name], name=name, place=first_place + loop.index, bound=bound, **more) %}
        {% do picked.setdefault(name, entry) %}
    {% endfor %}
    {% do return(picked.values() | list) %}
{% endmacro %}


{# A limit outside a metric's range, such as an FPR of 5 meant as 5%, would never or always be met. #}
{% macro bound_rule(argument, name, metric) %}
    {% set least, most = metric.get('range', [-1e300, none]) %}
    {% do return({
        'name': argument ~ ' ' ~ name, 'range': [least, 1e300 if most is none else most],
        'says': "within the metric's range, " ~ least ~ (' or more' if most is none else ' to ' ~ most),
    }) %}
{% endmacro %}
