{# The sums of a metric of one score, from the curve, which may have only the scores that some positive has.

   Losses need no order, so the pass that counts the rows adds them up. The negatives between two such scores all have
   the same term, so a sum over the negatives needs no row for them: it is the lowest term times all their weight, less
   each step that the term takes times the weight of the negatives above that step. #}

{# cm_curve_sums: cm_ids with each metric's sum. For those that are `measured`, each class has its sums of terms. #}
{% macro curve_sums(call, metrics, measured, squares) -%}
{%- set ranked, with_terms = metrics | rejectattr('is_loss') | list, measured | rejectattr('is_loss') | list %}
{%- set own = cm_sql.curve_place('pos_above', 'pos', 'neg_above', 'neg') %}
{%- set places = {
    'above': cm_sql.curve_place('pos_above', '0e0', 'neg_above', '0e0'),
    'tied': own,
    'below': cm_sql.curve_place('(pos_above + pos)', '0e0', '(neg_above + neg)', '0e0'),
} %}
{%- set losses = [] %}
{%- for metric in metrics | selectattr('is_loss') | list %}
    {%- set checked = cm_sql.probability(cm_sql.required_column(call, 'score'), 'log_loss and brier') %}
    {%- do losses.extend(cm_sql.loss_sums(call, metric.name, measured,
        cm_sql.row_loss(metric, 'if_positive', 'cm_score', checked),
        cm_sql.row_loss(metric, 'if_negative', 'cm_score', checked))) %}
{%- endfor %}
{%- set curve = cm_sql.with_segments(call, 'cm_curve', ['pos', 'neg'])
    if ranked | selectattr('needs_totals') | list else 'cm_curve' %}
{{- cm_sql.curve(call, squares, losses, positives_only=true) }}

{%- if with_terms %}
{%- call cm_sql.step('cm_terms', 'The terms of the positives at each score, and of the negatives around it.') %}
    select *
        {%- for metric in with_terms %}{% set influence = metric.influence %},
        {{ cm_sql.at_place(call, metric, influence.if_positive, own) }} as {{ metric.name }}_positive
        {%- for name, place in places.items() %},
        {{ cm_sql.at_place(call, metric, influence.if_negative, place) }} as {{ metric.name }}_{{ name }}
        {%- endfor %}
        {%- endfor %}
    from {% if cm_sql.has_windows(with_terms) %}(
        select *{{ cm_sql.influence_windows(call, with_terms, own) }}
        from {{ curve }}
    ) as cm_windows{% else %}{{ curve }}{% endif %}
{%- endcall %}
{%- endif %}

{%- call cm_sql.step('cm_curve_sums', 'Sums over the scores, beside the totals of their segment.', reused=true) %}
    select * from cm_ids
    {%- if ranked %} left join (
        select id, sum(pos) as pos_seen
            {%- for metric in ranked %},
            {{ cm_sql.sum_of_credits(metric, 'pos', cm_sql.at_place(call, metric, metric.credit, own)) }}
                as {{ metric.name }}_score_sum
            {%- if 'cut' in metric %},
            max({{ cm_sql.at_place(call, metric, metric.cut, own) }}) as {{ metric.name }}_cut
            {%- endif %}
            {%- endfor %}
            {%- for metric in with_terms %}{{ cm_sql.sums_of_curve_terms(metric.name) }}{% endfor %}
        from {{ 'cm_terms' if with_terms else curve }}
        group by id
    ) as cm_sums using (id)
    where {{ cm_sql.same_rows_guard('pos_seen', 'pos') }}
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{% macro curve_place(pos_above, pos_tied, neg_above, neg_tied) %}
    {% do return({
        'pos_above': pos_above, 'pos_tied': pos_tied, 'neg_above': neg_above, 'neg_tied': neg_tied, 'positives': 'pos',
    }) %}
{% endmacro %}


{# Each sum of terms: its name, the ending of the weight that it is by, and how it takes the term {0}. #}
{% macro term_sums() %}
    {% do return([('term', '', '{0}'), ('moment_1', '_sq', '{0}'), ('moment_2', '_sq', '{0} * {0}')]) %}
{% endmacro %}


{# For the first pass: a loss's sum and, `with_moments`, those that its variance needs. #}
{% macro loss_sums(call, name, with_moments, if_positive, if_negative=none) %}
    {% set weight, squares = cm_sql.row_weight(call), cm_sql.row_weight_squares(call) %}
    {% set negative_sq = none if if_negative is none else 'power(' ~ if_negative ~ ', 2)' %}
    {% do return([cm_sql.row_sum(name ~ '_score_sum', weight, if_positive, if_negative)] + ([
        cm_sql.row_sum(name ~ '_all_moment_1', squares, if_positive, if_negative),
        cm_sql.row_sum(name ~ '_all_moment_2', squares, 'power(' ~ if_positive ~ ', 2)', negative_sq),
    ] if with_moments else [])) %}
{% endmacro %}


{% macro sums_of_curve_terms(name) -%}
    {%- for sum, ending, form in cm_sql.term_sums() %}
    {%- set below = form.format(name ~ '_below') %},
            sum(pos{{ ending }} * {{ form.format(name ~ '_positive') }}) as {{ name }}_pos_{{ sum }},
            sum(neg{{ ending }}_above * ({{ below }} - {{ form.format(name ~ '_above') }})
                + neg{{ ending }} * ({{ below }} - {{ form.format(name ~ '_tied') }})) as {{ name }}_steps_{{ sum }}
    {%- endfor %}
{%- endmacro %}


{# cm_term_sums, from cm_curve_sums. What is not kept by class stands in the row of the positives. #}
{% macro terms_of_curve(call, metrics, measured) -%}
{%- call cm_sql.step('cm_term_sums', 'The sums of each class.') %}
    select {{ cm_sql.segment_keys(call) }}, actual
        {%- for name in cm_sql.row_counts(call) + cm_sql.curve_cells(true) %}, {{ name }}{% endfor %},
        case when actual then pos else neg end as w,
        case when actual then pos_sq else neg_sq end as w_sq
        {%- for metric in metrics %},
        case when actual then {{ metric.name }}_score_sum end as {{ metric.name }}_score_sum
        {{- ', ' ~ metric.name ~ '_cut' if 'cut' in metric }}
        {%- endfor %}
        {%- for metric in measured %}{% for sum, ending, form in cm_sql.term_sums() %}{% set name = metric.name %},
        {% if metric.is_loss -%}
        case when actual then {{ name }}_{{ 'score_sum' if sum == 'term' else 'all_' ~ sum }} else 0 end
        {%- else -%}
        case when actual then {{ name }}_pos_{{ sum }}
            else neg{{ ending }} * {{ form.format(metric.influence.get('if_lowest', '0')) }}
                - {{ name }}_steps_{{ sum }} end
        {%- endif %} as {{ name }}_{{ sum }}
        {%- endfor %}{% endfor %}
    from cm_curve_sums cross join (select true as actual union all select false) as cm_each_class
{%- endcall %}
{%- endmacro %}
