{# An interval for any formula of the four cells: each cell is nudged to the ends of its own Poisson score interval, and
   the changes in the metric are added in squares. It needs no derivative, and empty cells need no guard. #}

{# After a comma: each cell at those ends. The lower one is a quotient, so that it is exactly 0 for an empty cell. #}
{% macro nudged_cells(call) -%}
    {%- for cell in cm_sql.cell_names() %}
    {%- set row = cm_sql.nudged_weight(cell) if call.weight else '1' %}
    {%- set up %}{{ cell }} + {{ row }} * z * z / 2 + z * sqrt({{ row }} * (abs({{ cell }}) + {{ row }} * z * z / 4))
    {%- endset %},
        {{ up }} as {{ cell }}_up,
        coalesce({{ cell }} * {{ cell }} / nullif({{ up }}, 0), 0) as {{ cell }}_down
    {%- endfor %}
{%- endmacro %}


{# What one row of the cell weighs, or one with its label if that is more. #}
{% macro nudged_weight(cell) -%}
    {%- set label = ['tp', 'fn'] if cell in ['tp', 'fn'] else ['tn', 'fp'] -%}
    greatest({{ cm_sql.weight_of_a_row([cell]) }},
                coalesce({{ cm_sql.mean_weight(label) }}, {{ cm_sql.mean_weight(cm_sql.cell_names()) }}, 1))
{%- endmacro %}


{# cm_nudged: cm_spreads with each metric's _fall and _rise from its _centre. #}
{% macro nudged_moves(metrics) -%}
{%- call cm_sql.step('cm_nudges', 'Each formula with one cell at one of its ends.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.cell_formula(metric, form='nudged') }} as {{ metric.name }}_centre
        {%- for cell in metric.cells %}{% for way in ['down', 'up'] %},
        {{ cm_sql.cell_formula(metric, instead={cell: cell ~ '_' ~ way}, form='nudged') }}
            as {{ metric.name }}_{{ cell }}_{{ way }}
        {%- endfor %}{% endfor %}
        {%- endfor %}
    from cm_spreads
{%- endcall %}

{%- call cm_sql.step('cm_nudged', 'The greatest fall and rise from each cell, added in squares.', reused=true) %}
    select *
        {%- for metric in metrics %}{% for move, extreme in [('fall', 'least'), ('rise', 'greatest')] %}
        {%- set name = metric.name %},
        sqrt(0
            {%- for cell in metric.cells %}
            + power({{ extreme }}(0,
                coalesce({{ name }}_{{ cell }}_down - {{ name }}_centre, 0),
                coalesce({{ name }}_{{ cell }}_up - {{ name }}_centre, 0)), 2)
            {%- endfor %}) as {{ name }}_{{ move }}
        {%- endfor %}{% endfor %}
    from cm_nudges
{%- endcall %}
{%- endmacro %}
