{# An interval for any formula of the four cells: move each cell to its Poisson score bounds, and add the effects in
   quadrature. It needs no derivative, and empty cells need no guard. #}

{# For a select list: what one row of each cell weighs, or one of its label if that is more. #}
{% macro cell_units() -%}
    {%- for cell, other in [('tp', 'fn'), ('fp', 'tn'), ('tn', 'fp'), ('fn', 'tp')] %},
            greatest(coalesce({{ cell }}_sq / nullif({{ cell }}, 0), 0), coalesce(({{ cell }}_sq + {{ other }}_sq) / nullif({{ cell }} + {{ other }}, 0),
                {{ cm_sql.total(cm_sql.cells(), '_sq') }} / nullif({{ cm_sql.total(cm_sql.cells()) }}, 0), 1)) as {{ cell }}_unit
    {%- endfor %}
{%- endmacro %}


{# The lower bound is written as a quotient, so that it is exactly 0 for an empty cell. #}
{% macro nudged_cells() -%}
    {%- for cell in cm_sql.cells() %}
    {%- set up = cell ~ ' + ' ~ cell ~ '_unit * (z * z / 2 + z * sqrt(abs(' ~ cell ~ ') / ' ~ cell ~ '_unit + z * z / 4))' %},
        {{ up }} as {{ cell }}_up,
        coalesce({{ cell }} * {{ cell }} / nullif({{ up }}, 0), 0) as {{ cell }}_down
    {%- endfor %}
{%- endmacro %}


{# cm_nudged: cm_spreads with each metric's _fall and _rise from its _centre. #}
{% macro nudged_ends(call, metrics) -%}
{%- call cm_sql.step('cm_moved', 'Each formula with one cell at one of its bounds.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.formula(metric, form='nudged') }} as {{ metric.name }}_centre
        {%- for cell in cm_sql.cells() %}{% for way in ['down', 'up'] %},
        {{ cm_sql.formula(metric, instead={cell: cell ~ '_' ~ way}, form='nudged') }} as {{ metric.name }}_{{ cell }}_{{ way }}
        {%- endfor %}{% endfor %}
        {%- endfor %}
    from cm_spreads
{%- endcall %}

{%- call cm_sql.step('cm_nudged', 'The greatest fall and rise from each cell, added in quadrature.', reused=true) %}
    select *
        {%- for metric in metrics %}{% for move, extreme in [('fall', 'least'), ('rise', 'greatest')] %}
        {%- set centre = metric.name ~ '_centre' %},
        {{ 'sign(' ~ metric.name ~ '_z) * greatest(' ~ metric.name ~ '_z * sqrt(coalesce(' ~ metric.name ~ '_v, 0)), ' if call.cluster }}sqrt(0
            {%- for cell in cm_sql.cells() %}
            + power({{ extreme }}(0, coalesce({{ metric.name }}_{{ cell }}_down - {{ centre }}, 0),
                coalesce({{ metric.name }}_{{ cell }}_up - {{ centre }}, 0)), 2)
            {%- endfor %}){{ ')' if call.cluster }} as {{ metric.name }}_{{ move }}
        {%- endfor %}{% endfor %}
    from cm_moved
{%- endcall %}
{%- endmacro %}


{% macro nudged_bound(metric, end) -%}
    {%- set moved = metric.name ~ '_centre ' ~ ('- ' ~ metric.name ~ '_fall' if end == 'low' else '+ ' ~ metric.name ~ '_rise') %}
    {%- if metric.range[1] is none -%}
        case when {{ metric.name }} is null then null when {{ moved }} <= 0 then 0
            when {{ moved }} >= 1 then {{ cm_sql.to_double("'Infinity'") }}
            else ({{ moved }}) / (1 - ({{ moved }})) end
    {%- else %}{{ cm_sql.clipped(moved, metric.range[0], metric.range[1]) }}
    {%- endif -%}
{% endmacro %}
