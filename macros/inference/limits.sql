{# A value against a limit. #}

{# Whether a value is on the right side of a limit. Rounding must not put one that is on it outside. #}
{% macro is_within(call, value, bound, is_floor) -%}
    {%- set slack = cm_sql.rounding(call) ~ ' * (abs(' ~ bound ~ ') + 1e-3)' -%}
    {{ value }} {{ '>=' if is_floor else '<=' }} {{ bound }} {{ '-' if is_floor else '+' }} {{ slack }}
{%- endmacro %}


{# A normal deviate for a share of `size` cases lying above `limit`; 0 if it does not. This is the likelihood ratio with
   a continuity correction. It holds its level far into the tail and for rates near 0, where Wilson's does not. #}
{% macro limit_z(rate, size, limit) -%}
    {%- set seen = '(' ~ rate ~ ' - 0.5 / ' ~ size ~ ')' -%}
    case when {{ rate }} is null or {{ size }} is null then null
                when {{ limit }} <= 0 and {{ rate }} > 0 then 1e9
                when {{ seen }} > {{ limit }} then sqrt(2 * {{ size }} * abs({{ seen }} * ln({{ seen }} / ({{ limit }}))
                    + (1 - {{ seen }}) * ln((1 - {{ seen }}) / (1 - ({{ limit }})))))
                else 0 end
{%- endmacro %}
