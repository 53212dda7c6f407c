{# Intervals and the monitors work on a rate from 0 to 1. A metric's `scale` says how its value becomes one (`to`) and
   comes back (`from`), and for Wilson's interval the `slope` of the rate by the value. F1 is on the scale of Jaccard's
   index. #}
{% macro scale_table() %}
    {% do return({
        'share': {'range': [0, 1], 'to': '{0}', 'from': '{0}', 'slope': none},
        'signed': {'range': [-1, 1], 'to': '((1 + {0}) / 2)', 'from': '2 * {0} - 1', 'slope': '0.5e0'},
        'jaccard': {
            'range': [0, 1], 'to': '({0} / (2 - {0}))', 'from': '2 - 2 / (1 + {0})', 'slope': '2 / power(2 - {0}, 2)',
        },
        'odds': {'range': [0, none], 'to': '(1 - 1 / (1 + {0}))', 'from': '{0} / (1 - {0})'},
    }) %}
{% endmacro %}


{% macro on_rate_scale(metric, value) %}{{ cm_sql.scale_table()[metric.scale]['to'].format(value) }}{% endmacro %}

{% macro on_own_scale(metric, rate) %}{{ cm_sql.scale_table()[metric.scale]['from'].format(rate) }}{% endmacro %}


{# From the variance of the metric, whose value is the column of its name. #}
{% macro variance_of_rate(metric, variance) -%}
    {%- set slope = cm_sql.scale_table()[metric.scale].slope -%}
    {{ variance }}{{ ' * power(' ~ slope.format(metric.name) ~ ', 2)' if slope }}
{%- endmacro %}


{% macro clipped(value, least, most) -%}
    case when {{ value }} < {{ least }} then {{ least }}
        {%- if most is not none %}
            when {{ value }} > {{ most }} then {{ most }}{% endif %}
            else {{ value }} end
{%- endmacro %}


{% macro within_range(metric, value) %}{{ cm_sql.clipped(value, metric.range[0], metric.range[1]) }}{% endmacro %}


{# What to sort by, so that values which differ only by rounding errors are tied. Those errors depend on the order in
   which an engine adds up. The odd offset keeps round values, such as 0.5, away from the edge between two steps. #}
{% macro rounded_for_ties(value, digits=10) %}floor({{ value }} * 1e{{ digits }} + 0.318){% endmacro %}
