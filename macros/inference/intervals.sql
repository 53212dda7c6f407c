{# The tail that a two-sided interval leaves on each side. #}
{% macro interval_tail(call) -%}
    {%- if not call.confidence %}{% do cm_sql.refuse('confidence must be a number between 0 and 1, such as 0.95.') %}{% endif -%}
    (1 - {{ call.confidence }}) / 2
{%- endmacro %}


{# Wilson's bound on a rate, where `spread` is z squared over the number of cases and `side` is
   '-' or '+'. In this form it is exactly 0 at a rate of 0 and exactly 1 at a rate of 1. #}
{% macro wilson(rate, spread, side) -%}
    ({{ rate }} + ({{ spread }} / 2
            {{ side }} sqrt({{ spread }} * (abs({{ rate }} * (1 - {{ rate }}))
            + {{ spread }} / 4)))) / (1 + {{ spread }})
{%- endmacro %}


{% macro total(cells, ending='', prefix='') -%}
    ({% for cell in cells %}{{ ' + ' if not loop.first }}{{ prefix }}{{ cell }}{{ ending }}{% else %}0{% endfor %})
{%- endmacro %}


{# How many rows the cells are worth: Kish's effective sample size, which without weights is their count. #}
{% macro sample_size(cells) -%}
    coalesce({{ cm_sql.total(cells) }} * ({{ cm_sql.total(cells) }} / nullif({{ cm_sql.total(cells, '_sq') }}, 0)), 0)
{%- endmacro %}


{# The share on which a metric's interval rests. #}
{% macro hit_rate(metric, prefix='') -%}
    {{ cm_sql.total(metric.hits, '', prefix) }} / nullif({{ cm_sql.total(metric.cases, '', prefix) }}, 0)
{%- endmacro %}


{# One over the cases that a share is worth. Kish's size is too kind where the heavy rows are the misses, or the hits. #}
{% macro share_unit(call, metric) -%}
    {%- set misses = metric.cases | reject('in', metric.hits) | list %}
    {%- set hit, miss, all = cm_sql.total(metric.hits), cm_sql.total(misses), cm_sql.total(metric.cases) %}
    {%- if call.weight -%}
    greatest({{ cm_sql.total(metric.cases, '_sq') }}, coalesce({{ miss }} * {{ cm_sql.total(metric.hits, '_sq') }} / nullif({{ hit }}, 0)
            + {{ hit }} * {{ cm_sql.total(misses, '_sq') }} / nullif({{ miss }}, 0), 0)) / nullif(power({{ all }}, 2), 0)
    {%- else %}1 / nullif({{ all }}, 0){% endif -%}
{% endmacro %}


{# The measured unit of a rate with this variance, shrunk towards `prior` while there are few errors to measure it by. #}
{% macro blend(rate, variance, prior, cases) -%}
    {%- set errors = cases ~ ' * (0.5 - abs(' ~ rate ~ ' - 0.5))' -%}
    ({{ cases }} * {{ variance }} / (0.5 + abs({{ rate }} - 0.5))
            + {{ prior }})
            / ({{ errors }} + 1)
{%- endmacro %}


{# The unit of a metric's rate (<name>_r) given its clusters: their variance (_v), and one over their effective number (_h2). #}
{% macro clustered_unit(name) -%}
    {%- set spread = name ~ '_r * (1 - ' ~ name ~ '_r)' -%}
    greatest({{ name }}_d,
            case when {{ spread }} > 1e-15 then greatest(
                coalesce({{ name }}_v, 0) / ({{ spread }}),
                least((coalesce({{ name }}_v, 0) + power({{ name }}_h2, 2) / 16)
                    / ({{ spread }}), {{ name }}_h2))
            else {{ name }}_h2 end)
{%- endmacro %}


{# Student's t with the same tail as the normal deviate z, to about 4% at three degrees of freedom; NULL under three. #}
{% macro student(z, freedom) -%}
    case when {{ freedom }} >= 2.999999 then sqrt({{ freedom }}
            * (exp(least({{ z }} * {{ z }} * ({{ freedom }} - 1.5)
                / power({{ freedom }} - 1, 2), 600)) - 1)) end
{%- endmacro %}


{# The normal deviate with the same tail as Student's t. #}
{% macro normal_deviate(t, freedom) -%}
    case when {{ freedom }} >= 2.999999 then ({{ freedom }} - 1)
            * sqrt(ln(1 + power({{ t }}, 2) / {{ freedom }}) / ({{ freedom }} - 1.5)) end
{%- endmacro %}


{# A normal deviate for a share of `size` cases lying above `limit`; 0 if it does not. This is the likelihood ratio with a
   continuity correction, which holds its level far into the tail and for rates near 0, where Wilson's interval does not. #}
{% macro limit_z(rate, size, limit) -%}
    {%- set seen = '(' ~ rate ~ ' - 0.5 / ' ~ size ~ ')' -%}
    case when {{ rate }} is null or {{ size }} is null then null
                when {{ limit }} <= 0 and {{ rate }} > 0 then 1e9
                when {{ seen }} > {{ limit }} then sqrt(2 * {{ size }} * abs({{ seen }} * ln({{ seen }} / ({{ limit }}))
                    + (1 - {{ seen }}) * ln((1 - {{ seen }}) / (1 - ({{ limit }})))))
                else 0 end
{%- endmacro %}


{# Donner and Zou's lower bound on p / q, from p's lower bound and q's upper one. #}
{% macro least_ratio(p, p_low, q, q_high) -%}
    {%- set a = p_low ~ ' * (2 * ' ~ p ~ ' - ' ~ p_low ~ ')' -%}
    case when {{ p_low }} <= 0 and {{ q_high }} is not null then 0
            else {{ a }} / nullif({{ p }} * {{ q }}
            + sqrt(abs(power({{ p }} * {{ q }}, 2)
                - {{ a }} * {{ q_high }} * (2 * {{ q }} - {{ q_high }}))), 0) end
{%- endmacro %}


{% macro from_rate(metric, rate) %}{{ metric.interval.format(rate) }}{% endmacro %}


{% macro clipped(value, least, most) -%}
    case when {{ value }} < {{ least }} then {{ least }}
        {%- if most is not none %}
            when {{ value }} > {{ most }} then {{ most }}{% endif %}
            else {{ value }} end
{%- endmacro %}


{# Whether a value is on the right side of a limit. Rounding must not put one that is on it outside. #}
{% macro is_within(call, value, bound, is_floor) -%}
    {{ value }}
                {{ '>=' if is_floor else '<=' }} {{ bound }} {{ '-' if is_floor else '+' }} {{ cm_sql.rounding(call) }} * (abs({{ bound }}) + 1e-3)
{%- endmacro %}
