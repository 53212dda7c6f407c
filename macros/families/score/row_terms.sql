{# cm_term_sums from each row's own place, for clusters and for two models. influence.sql says what it has.
   The term is the sum, by `sign`, of those of `models`. #}
{% macro terms_of_rows(call, metrics, models) -%}
{%- set roles, ranked = models | map(attribute='role') | list, metrics | rejectattr('is_loss') | list %}
{%- set groups = 'id, actual' ~ (', cm_cluster' if call.cluster else '') %}
{{- cm_sql.score_places(call, cm_sql.score_inputs(call, roles), ranked) }}

{%- if cm_sql.has_windows(ranked) %}
{%- call cm_sql.step('cm_windows', 'What the terms need to know of the other rows.', reused=true) %}
    select *
        {%- for role in roles %}{{ cm_sql.influence_windows(call, ranked, cm_sql.row_place(role), role) }}{% endfor %}
    from cm_places
{%- endcall %}
{%- endif %}

{%- call cm_sql.step('cm_terms', "Each row's term in each metric, and its credit.", reused=true) %}
    select {{ groups }}, w, w_sq
        {%- for metric in metrics %},
        0{% for model in models %}
            {{ model.sign }} {{ cm_sql.row_term(call, metric, model.role) }}{% endfor %} as {{ metric.name }}_term
        {%- for role in roles %},
        {% if metric.is_loss %}{{ cm_sql.row_term(call, metric, role) }}
        {%- else %}case when actual then {{ cm_sql.at_place(call, metric, metric.credit, cm_sql.row_place(role)) }} end
        {%- endif %} as {{ metric.name }}_{{ role }}_credit
        {%- endfor %}
        {%- endfor %}
    from {{ 'cm_windows' if cm_sql.has_windows(ranked) else 'cm_places' }}
{%- endcall %}

{%- call cm_sql.step('cm_term_sums', 'Their sums in each class of each cluster, beside the totals of the segment.') %}
    select *
    from cm_ids left join (
        select {{ groups }}, sum(w) as w, sum(w_sq) as w_sq, sum(sum(w)) over (partition by id) as all_seen
            {%- for metric in metrics %}{% set name = metric.name %},
            sum(w * {{ name }}_term) as {{ name }}_term,
            sum(w_sq * {{ name }}_term) as {{ name }}_moment_1,
            sum(w_sq * {{ name }}_term * {{ name }}_term) as {{ name }}_moment_2
            {%- for role in roles %},
            {{ cm_sql.sum_of_credits(metric, 'w', name ~ '_' ~ role ~ '_credit') }} as {{ name }}_{{ role }}_sum
            {%- endfor %}
            {%- endfor %}
        from cm_terms
        group by {{ groups }}
    ) as cm_sums using (id)
    where {{ cm_sql.same_rows_guard('all_seen', 'pos + neg') }}
{%- endcall %}
{%- endmacro %}


{% macro row_place(role) %}
    {% set place = {'positives': 'case when actual then w else 0 end'} %}
    {% for name in ['score', 'pos_above', 'pos_tied', 'neg_above', 'neg_tied'] %}
        {% do place.update({name: role ~ '_' ~ name}) %}
    {% endfor %}
    {% do return(place) %}
{% endmacro %}


{% macro row_term(call, metric, role) -%}
    {%- if metric.is_loss %}
        {%- set score = role ~ '_score' %}
        {%- set checked = cm_sql.probability({'role': role}, 'log_loss and brier', score, score) -%}
        case when actual then {{ cm_sql.row_loss(metric, 'if_positive', score, checked) }}
            else {{ cm_sql.row_loss(metric, 'if_negative', score, checked) }} end
    {%- else %}
        {%- set place = cm_sql.row_place(role) -%}
        case when actual then {{ cm_sql.at_place(call, metric, metric.influence.if_positive, place, role) }}
            else {{ cm_sql.at_place(call, metric, metric.influence.if_negative, place, role) }} end
    {%- endif -%}
{% endmacro %}


{% macro sum_of_credits(metric, weight, credit) -%}
    {{ 'max(' ~ credit ~ ')' if metric.aggregate == 'max' else 'sum(' ~ weight ~ ' * ' ~ credit ~ ')' }}
{%- endmacro %}
