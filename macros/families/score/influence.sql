{# How much each row moves a metric of scores, for paired tests and for clusters.

   A metric's `influence` has a `term` and a `part` for each row; {0} is the model, and {1} in the part is the term.
   Its value is the mean part of the positives plus that of the negatives. A row's influence is its term less a centre,
   over the weight of its class. A loss is its own term and part, and takes both classes as one. #}

{# cm_influences: cm_ids with, for each metric, <role>_<name> for each of `models`, and for their sum by `sign`: its variance
   if rows are independent (<name>_rows_v) and, with clusters, their variance (_v) and one over their number (_h2). #}
{% macro influences(call, inputs, metrics, models) -%}
{%- set needs = metrics | map(attribute='needs') | list %}
{%- set sums = ['w', 'w_sq'] %}
{{- cm_sql.placed_rows(call, inputs, models, needs) }}

{%- call cm_sql.step('cm_terms', "Each row's term and part in each metric.", reused=true) %}
    select id, actual, w, w_sq{{ ', cm_cluster' if call.cluster }}
        {%- for metric in metrics %},
        0{% for model in models %}
            {{ model.sign }} ({{ cm_sql.influence_term(metric, model.role) }}){% endfor %} as {{ metric.name }}_term
        {%- for model in models %},
        {{ cm_sql.influence_term(metric, model.role) if metric.loss
            else metric.influence.part.format(model.role, cm_sql.influence_term(metric, model.role)) }} as {{ model.role }}_{{ metric.name }}_part
        {%- endfor %}
        {%- endfor %}
    from cm_placed
{%- endcall %}

{%- call cm_sql.step('cm_term_sums', 'Their sums in each class of each cluster.') %}
    select id, actual{{ ', cm_cluster' if call.cluster }}, sum(w) as w, sum(w_sq) as w_sq
        {%- for metric in metrics %}{% set term = metric.name ~ '_term' %},
        sum(w * {{ term }}) as {{ term }},
        sum(w_sq * {{ term }}) as {{ metric.name }}_moment_1,
        sum(w_sq * {{ term }} * {{ term }}) as {{ metric.name }}_moment_2
        {%- for model in models %},
        sum(w * {{ model.role }}_{{ metric.name }}_part) as {{ model.role }}_{{ metric.name }}_part
        {%- endfor %}
        {%- endfor %}
    from cm_terms
    group by id, actual{{ ', cm_cluster' if call.cluster }}
{%- endcall %}

{%- call cm_sql.step('cm_centred', "Each metric's centre and scale for each class.", reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- set pool = 'over (partition by id)' if metric.loss else 'over (partition by id, actual)' %}
        {%- set of_parts %}0{% for model in models %} {{ model.sign }} {{ model.role }}_{{ metric.name }}_part{% endfor %}{% endset %},
        sum({{ of_parts if metric.needs == 'precisions' else metric.name ~ '_term' }}) {{ pool }}
            / sum(w) {{ pool }} as {{ metric.name }}_centre,
        {{ 'all_scale' if metric.loss else 'pos_scale' if metric.needs == 'precisions'
            else 'case when actual then pos_scale else neg_scale end' }} as {{ metric.name }}_scale,
        {{ 'w / (pos + neg)' if metric.loss else 'case when actual = (pos <= neg) then w / least(pos, neg) else 0 end' }} as {{ metric.name }}_h
        {%- endfor %}
    from cm_term_sums join (
        select id, pos, neg
            {%- for name, cells in {'pos': ['pos'], 'neg': ['neg'], 'all': ['pos', 'neg']}.items() %},
            case when {{ cm_sql.sample_size(cells) }} > 1.000001
                then 1 / sqrt(power({{ cm_sql.total(cells) }}, 2) - {{ cm_sql.total(cells, '_sq') }}) end as {{ name }}_scale
            {%- endfor %}
        from cm_ids
    ) as cm_scales using (id)
{%- endcall %}

{%- call cm_sql.step('cm_influence_sums', 'Values and variances.') %}
    select id, sum(seen) as all_seen
        {%- for metric in metrics %}{% set name = metric.name %},
        abs(sum({{ name }}_rows_v)) as {{ name }}_rows_v
        {%- if call.cluster %},
        sum({{ name }}_u * {{ name }}_u / nullif(1 - least({{ name }}_h, 1), 0)) as {{ name }}_v,
        sum({{ name }}_h * {{ name }}_h) as {{ name }}_h2
        {%- endif %}
        {%- for model in models %},
        sum({{ model.role }}_{{ name }}) as {{ model.role }}_{{ name }}_sum
        {%- endfor %}
        {%- endfor %}
    from (
        select id, sum(w) as seen
            {%- for metric in metrics %}{% set name, centre = metric.name, metric.name ~ '_centre' %},
            sum(power({{ name }}_scale, 2) * ({{ name }}_moment_2 - 2 * {{ centre }} * {{ name }}_moment_1
                + {{ centre }} * {{ centre }} * w_sq)) as {{ name }}_rows_v,
            sum({{ name }}_scale * ({{ name }}_term - {{ centre }} * w)) as {{ name }}_u,
            sum({{ name }}_h) as {{ name }}_h
            {%- for model in models %},
            sum({{ model.role }}_{{ name }}_part / {{ '(pos + neg)' if metric.loss else 'case when actual then pos else neg end' }}) as {{ model.role }}_{{ name }}
            {%- endfor %}
            {%- endfor %}
        from cm_centred
        group by id{{ ', cm_cluster' if call.cluster }}
    ) as cm_cluster_sums
    group by id
{%- endcall %}

{%- call cm_sql.step('cm_influences', 'The same beside their segment. A ranking needs a positive, and most need a negative.', reused=true) %}
    select *, {{ cm_sql.sample_size(['pos']) }} as positives, {{ cm_sql.sample_size(['neg']) }} as negatives
        {%- for metric in metrics %}{% for model in models %},
        case when {{ 'true' if metric.loss else 'pos > 0' if metric.needs == 'precisions' else 'pos * neg > 0' }}
            then {{ cm_sql.clipped(model.role ~ '_' ~ metric.name ~ '_sum', metric.range[0], metric.range[1]) }} end as {{ model.role }}_{{ metric.name }}
        {%- endfor %}{% endfor %}
    from cm_ids left join cm_influence_sums using (id)
    where {{ cm_sql.same_rows_guard('all_seen', 'pos + neg') }}
{%- endcall %}
{%- endmacro %}


{% macro influence_term(metric, role) -%}
    {%- if metric.loss %}
        {%- set score = role ~ '_score' %}
        {%- set checked = cm_sql.probability({'role': role}, 'log_loss and brier', score, score) -%}
        case when actual then {{ metric.loss[0].format(score, checked) }}
            else {{ metric.loss[1].format(score, checked) }} end
    {%- else %}{{ metric.influence.term.format(role) }}
    {%- endif -%}
{% endmacro %}


{# cm_ids, and cm_placed: cm_scored with pos_total, neg_total and, for each model, what the metrics' `needs` ask for:

   pairs       _others_above: the weight of the other class above the row's score, a tie counting half
   precisions  _precision at its score, and its pull on that of the positives at or below it: _pull_up and _pull_down
   gaps        the score at which the classes are furthest apart (_cut), and which is ahead there (_side) #}
{% macro default__placed_rows(call, inputs, models, needs) -%}
{{ cm_sql.numbered_rows(call, inputs, true) }}
{{- cm_sql.placed_by_windows(call, models, needs) }}
{%- endmacro %}


{% macro placed_by_windows(call, models, needs) -%}
{%- set pos, neg = 'case when actual then w else 0 end', 'case when actual then 0 else w end' %}
{%- call cm_sql.step('cm_flagged', "The weight at or above each row's score, and at or below it.", reused=true) %}
    select *
        {%- for model in models %}{% for way, order in [('down', 'desc'), ('up', 'asc')] %}{% for name, weight in [('pos', pos), ('neg', neg)] %}
        {%- if 'pairs' in needs or (way == 'down' and ('precisions' in needs or 'gaps' in needs)) %},
        sum({{ weight }}) over (partition by id order by {{ model.role }}_score {{ order }}) as {{ model.role }}_{{ name }}_{{ way }}
        {%- endif %}
        {%- endfor %}{% endfor %}{% endfor %}
    from cm_scored join (select {{ cm_sql.short_side() }}id, pos as pos_total, neg as neg_total from cm_ids) as cm_totals using (id)
{%- endcall %}

{%- call cm_sql.step('cm_placed', "Each row's place among the others.", reused=true) %}
    select *
        {%- for model in models %}
        {%- set m = model.role %}
        {%- set flagged, gap = '(' ~ m ~ '_pos_down + ' ~ m ~ '_neg_down)', m ~ '_pos_down * neg_total - ' ~ m ~ '_neg_down * pos_total' %}
        {%- set widest = 'over (partition by id order by abs(' ~ gap ~ ') desc,\n            ' ~ m ~ '_score desc)' %}
        {%- if 'pairs' in needs %},
        case when actual then {{ m }}_neg_down + neg_total - {{ m }}_neg_up
            else {{ m }}_pos_down + pos_total - {{ m }}_pos_up end / 2 as {{ m }}_others_above
        {%- endif %}
        {%- if 'precisions' in needs %},
        {{ m }}_pos_down / {{ flagged }} as {{ m }}_precision
        {%- for name, side in [('up', 'neg'), ('down', 'pos')] %},
        sum({{ pos }} * {{ m }}_{{ side }}_down / power({{ flagged }}, 2))
            over (partition by id order by {{ m }}_score asc) as {{ m }}_pull_{{ name }}
        {%- endfor %}
        {%- endif %}
        {%- if 'gaps' in needs %},
        first_value({{ m }}_score) {{ widest }} as {{ m }}_cut,
        first_value(sign({{ gap }}))
            {{ widest }} as {{ m }}_side
        {%- endif %}
        {%- endfor %}
    from cm_flagged
{%- endcall %}
{%- endmacro %}
