{# The standard normal distribution. No engine has erf, so each direction is a ratio of two polynomials, fitted by
   weighted least squares to 60-digit values. Both are right to twelve digits, which a test checks against SciPy. #}

{# P(Z > z) for z >= 0. It is 0 beyond 37, where PostgreSQL would report an underflow. #}
{% macro normal_tail(z) -%}
    case when {{ z }} >= 37 then 0 else exp(-{{ z }} * {{ z }} / 2) * {{ cm_sql.rational(z,
        '4.4655401230010247e-05 8.5416097410456976e-04 7.9263789869281134e-03 4.5329268071847346e-02
         1.7123708383786626e-01 4.2755714260859240e-01 6.5976062019611115e-01 5e-01',
        '1.1193449140308518e-04 2.1410640386926951e-03 1.9980420859688958e-02 1.1576466199349612e-01
         4.4887303741213153e-01 1.1810553886810418e+00 2.0445596833433162e+00 2.1174058011772043e+00 1') }} end
{%- endmacro %}


{# cm_critical: `relation` (or one row) with tail_area, and the z for which P(Z > z) = tail_area, from 0.5 to 1e-300. #}
{% macro critical_value(tail, relation=none, name='cm_critical') -%}
{%- call cm_sql.step(name, 'The normal deviate z that leaves tail_area above it.', reused=true) %}
    select *, root * {{ cm_sql.rational('root',
        '2.8891968612196392e-06 3.2931878241023349e-04 1.0743402843799561e-02 1.4494770900539775e-01 9.7331294814403146e-01
         3.6502962602328966e+00 8.0947443175471427e+00 1.0532499640528217e+01 7.3423163500844426e+00 2.0869049285022561e+00',
        '2.0429629443185611e-06 2.3116722548624009e-04 7.4113056587865808e-03 9.6927685002517888e-02 6.2287475155164018e-01
         2.2208725307631454e+00 4.6682943961630095e+00 5.7290261207536481e+00 3.7502736359168742e+00 1') }} as z
    from (
        select {{ '*, ' if relation }}{{ tail }} as tail_area,
            sqrt(-ln({{ tail }})) - 0.8325546111576977e0 as root
        {%- if relation %}
        from {{ relation }}
        {%- endif %}
    ) as cm_tail
{%- endcall %}
{%- endmacro %}


{# A ratio of two polynomials in x, each given by its coefficients from the highest power down. #}
{% macro rational(x, numerator, denominator) -%}
    {%- for coefficients in [numerator.split(), denominator.split()] %}
        {{- '\n            ' ~ ('/ ' if not loop.first else '') }}{{ '(' * (coefficients | length - 1) }}{{ coefficients[0] }}
        {%- for coefficient in coefficients[1:] %}{{ '\n                ' if loop.index % 3 == 0 else ' ' }}* {{ x }} + {{ coefficient }}){% endfor %}
    {%- endfor -%}
{% endmacro %}
