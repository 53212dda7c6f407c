{# How segment columns are cut. A segment that `is_banded` has either a period, `every`, or `edges` in falling order.
   An edge has its `sql`, its `text`, and the text of the `next` one above it. #}

{% macro plain_segment() %}
    {% do return({'is_fixed': false, 'is_banded': false, 'has_period': false, 'every': none, 'edges': []}) %}
{% endmacro %}


{% macro bands_argument(argument, value) %}
    {% if value is not mapping %}{% do cm_sql.refuse(cm_sql.bands_rule(argument, value)) %}{% endif %}
    {% set bands = {} %}
    {% for column, cut in value.items() %}
        {% set is_period = cut is string and cut in cm_sql.period_names() %}
        {% do bands.update({cm_sql.column_argument('bands', column, {}).name: {
            'is_banded': true, 'has_period': is_period, 'every': cut if is_period else none,
            'edges': [] if is_period else cm_sql.band_edges(argument, cut),
        }}) %}
    {% endfor %}
    {% do return(bands) %}
{% endmacro %}


{% macro band_edges(argument, cut) %}
    {% set numbers, edges = cm_sql.as_list(cut), [] %}
    {% for number in numbers if number is not number or number is boolean or not number | abs < 1e300 %}
        {% do cm_sql.refuse(cm_sql.bands_rule(argument, cut)) %}
    {% endfor %}
    {% if not cm_sql.is_between(numbers | length, 1, argument.most) %}
        {% do cm_sql.refuse(cm_sql.bands_rule(argument, cut)) %}
    {% endif %}
    {% for number in numbers | map('float') | unique | sort(reverse=true) + [none] %}
        {% set text = '-inf' if number is none else (number | string).removesuffix('.0') %}
        {% do edges.append({
            'sql': cm_sql.to_double("'" ~ text.replace('inf', 'Infinity') ~ "'"),
            'text': text,
            'next': edges[-1].text if edges else 'inf',
        }) %}
    {% endfor %}
    {% do return(edges) %}
{% endmacro %}


{% macro bands_rule(argument, given) -%}
    {%- set periods = cm_sql.period_names() | join(', ') -%}
    bands must map a column to a period ({{ periods }}) or to 1 to {{ argument.most }} edges, but got {{ given }}.
{%- endmacro %}

{% macro unbanded_rule(name) %}bands names '{{ name }}', which is not in by.{% endmacro %}


{% macro banded_segments(by, bands) %}
    {% set segments = [] %}
    {% for name in bands if not cm_sql.has_column(by, name) %}
        {% do cm_sql.refuse(cm_sql.unbanded_rule(name)) %}
    {% endfor %}
    {% for segment in by %}{% do segments.append(dict(segment, **bands.get(segment.name, {}))) %}{% endfor %}
    {% do return(segments) %}
{% endmacro %}
