{# The normal, Student's and the gamma distribution, in closed forms.

   No engine has erf, so each direction of the normal is a ratio of two polynomials, fitted by weighted least squares to
   60-digit values. Both are right to twelve digits, which a test checks against SciPy. #}

{# P(Z > z) for z >= 0. It is 0 beyond 37, where PostgreSQL would report an underflow. #}
{% macro normal_tail(z) -%}
    case when {{ z }} >= 37 then 0 else exp(-{{ z }} * {{ z }} / 2) * {% call cm_sql.polynomial(z) %}
        4.4655401230010247e-05 8.5416097410456976e-04 7.9263789869281134e-03 4.5329268071847346e-02
        1.7123708383786626e-01 4.2755714260859240e-01 6.5976062019611115e-01 5e-01
    {% endcall %} / {% call cm_sql.polynomial(z) %}
        1.1193449140308518e-04 2.1410640386926951e-03 1.9980420859688958e-02 1.1576466199349612e-01
        4.4887303741213153e-01 1.1810553886810418e+00 2.0445596833433162e+00 2.1174058011772043e+00 1
    {% endcall %} end
{%- endmacro %}


{# cm_critical: `relation` (or one row) with tail_area, from 0.5 to 1e-300, and the z that has it above. #}
{% macro critical_value(tail, relation=none, name='cm_critical') -%}
{%- call cm_sql.step(name, 'The normal deviate z that leaves tail_area above it.', reused=true) %}
    select *, root * {% call cm_sql.polynomial('root') %}
        2.8891968612196392e-06 3.2931878241023349e-04 1.0743402843799561e-02 1.4494770900539775e-01
        9.7331294814403146e-01 3.6502962602328966e+00 8.0947443175471427e+00 1.0532499640528217e+01
        7.3423163500844426e+00 2.0869049285022561e+00
    {% endcall %} / {% call cm_sql.polynomial('root') %}
        2.0429629443185611e-06 2.3116722548624009e-04 7.4113056587865808e-03 9.6927685002517888e-02
        6.2287475155164018e-01 2.2208725307631454e+00 4.6682943961630095e+00 5.7290261207536481e+00
        3.7502736359168742e+00 1
    {% endcall %} as z
    from (
        select {{ '*, ' if relation }}{{ tail }} as tail_area,
            sqrt(-ln({{ tail }})) - 0.8325546111576977e0 as root
        {%- if relation %}
        from {{ relation }}
        {%- endif %}
    ) as cm_tail
{%- endcall %}
{%- endmacro %}


{# The call block lists the coefficients, from the highest power of x down. #}
{% macro polynomial(x) -%}
    {%- set coefficients = caller().split() -%}
    {{ '(' * (coefficients | length - 1) }}{{ coefficients[0] }}
    {%- for coefficient in coefficients[1:] %} * {{ x }} + {{ coefficient }}){% endfor -%}
{% endmacro %}


{# In place of z, where the threshold was picked on the same rows. It is twice Kolmogorov's critical value. #}
{% macro picked_z() %}sqrt(-2 * ln(tail_area)){% endmacro %}


{# Student's t with the same tail as the deviate z, to about 4% at three degrees of freedom; NULL under three. #}
{% macro student_t(z, degrees_of_freedom) -%}
    {%- set df = degrees_of_freedom -%}
    case when {{ df }} >= 2.999999 then sqrt({{ df }}
            * (exp(least({{ z }} * {{ z }} * ({{ df }} - 1.5) / power({{ df }} - 1, 2), 600)) - 1)) end
{%- endmacro %}


{# The normal deviate with the same tail as Student's t. #}
{% macro normal_deviate(t, degrees_of_freedom) -%}
    {%- set df = degrees_of_freedom -%}
    case when {{ df }} >= 2.999999
            then ({{ df }} - 1) * sqrt(ln(1 + power({{ t }}, 2) / {{ df }}) / ({{ df }} - 1.5)) end
{%- endmacro %}


{# The quantile at the deviate z of a gamma distribution with this mean and variance, by Wilson and Hilferty's cube. #}
{% macro gamma_quantile(mean, variance, z) -%}
    {%- set skew = 'sqrt(abs(' ~ variance ~ ')) / (3 * (' ~ mean ~ ') + 1e-150)' %}
    {%- set root = '1 - power(' ~ skew ~ ', 2) + ' ~ z ~ ' * ' ~ skew -%}
    ({{ mean }}) * power({{ cm_sql.clipped(root, 0, none) }}, 3)
{%- endmacro %}
