{# How each row moves a metric of a score.

   Such a metric changes as a mean of one term for each row would. A row's influence is its weight, times its term less
   that mean, over the weight of all in the mean. A loss is its own term. A ranking metric's `influence` has:

     if_positive, if_negative  the term, from the row's place
     mean_of                   'each_class' has a mean of its own; or there is one, of the 'positives' or of all 'rows'
     factor                    what the terms are multiplied by, if anything; it may use actual, pos and neg
     windows                   more columns over the places, by name. {positives} is the weight of a row's positives
     if_lowest                 the term of a negative that is below every positive, unless that is 0

   cm_term_sums has a row for each segment, cluster and class (`actual`). Beside the segment's totals it has the rows'
   w and w_sq and, for each metric, the sums of w times the term (_term), and of w_sq times the term (_moment_1) and
   times its square (_moment_2). It has each model's part of the metric's sum too. #}

{# cm_variances, from cm_term_sums, with the variance of those of `metrics` that are `measured`. #}
{% macro score_variances(call, metrics, measured, roles) -%}
{%- set carried = cm_sql.as_columns(cm_sql.row_counts(call) + cm_sql.curve_cells(true)) %}
{%- set sums, influences = [], [] %}
{%- for metric in metrics %}{% for role in roles %}
    {%- set name = metric.name ~ '_' ~ role ~ '_sum' %}
    {%- if metric.aggregate == 'max' %}{% do carried.append({'name': name, 'sql': name}) %}
    {%- else %}{% do sums.append({'name': name, 'sql': name}) %}
    {%- endif %}
{%- endfor %}{% endfor %}
{%- for metric in metrics if 'cut' in metric and roles == ['score'] and not cm_sql.is_clustered(call) %}
    {%- do carried.append({'name': metric.name ~ '_cut', 'sql': metric.name ~ '_cut'}) %}
{%- endfor %}
{%- for metric in measured %}
    {%- do influences.append(cm_sql.influence_of_terms(metric)) %}
    {%- if metric.interval == 'newcombe' %}{% do carried.extend([
        {'name': metric.name ~ '_pos_mean', 'sql': 'case when actual then ' ~ metric.name ~ '_mean end'},
        {'name': metric.name ~ '_neg_mean', 'sql': 'case when not actual then ' ~ metric.name ~ '_mean end'},
    ]) %}{% endif %}
{%- endfor %}

{%- call cm_sql.step('cm_centred', "The mean of each metric's terms, and what a term is multiplied by.", reused=true) %}
    select *
        {%- for metric in measured %}
        {%- set name, mean_of = metric.name, metric.influence.mean_of %},
        {% if mean_of == 'each_class' -%}
        sum({{ name }}_term) {{ cm_sql.over_segment(call, ', actual') }}
            / nullif(case when actual then pos else neg end, 0) as {{ name }}_mean,
        case when {{ cm_sql.has_several(['pos']) }} and {{ cm_sql.has_several(['neg']) }}
            then case when actual then {{ cm_sql.mean_scale(['pos']) }} else {{ cm_sql.mean_scale(['neg']) }} end end
        {%- else %}{% set cells = ['pos'] if mean_of == 'positives' else ['pos', 'neg'] -%}
        sum({{ name }}_term) {{ cm_sql.over_segment(call) }} / nullif({{ cm_sql.sum_of(cells) }}, 0)
            {{- ' * case when actual then 1 else 0 end' if mean_of == 'positives' }} as {{ name }}_mean,
        case when {{ cm_sql.has_several(cells) }} then {{ cm_sql.mean_scale(cells) }} end
        {%- endif %}
            * {{ metric.influence.get('factor', '1').format(max_fpr=call.max_fpr) }} as {{ name }}_scale
        {%- endfor %}
    from cm_term_sums
{%- endcall %}
{{- cm_sql.variances(call, 'cm_centred', influences, sums, carried) }}
{%- endmacro %}


{% macro has_several(cells) -%}
    power({{ cm_sql.sum_of(cells) }}, 2) > 1.000001 * {{ cm_sql.sum_of(cells, '_sq') }}
{%- endmacro %}


{# One over the weight of the cells, with Bessel's correction. #}
{% macro mean_scale(cells) -%}
    1 / sqrt(power({{ cm_sql.sum_of(cells) }}, 2) - {{ cm_sql.sum_of(cells, '_sq') }})
{%- endmacro %}


{# A ranking rests on the rarer class. #}
{% macro influence_of_terms(metric) %}
    {% set name = metric.name %}
    {% set squares -%}
        power({{ name }}_scale, 2)
            * ({{ name }}_moment_2 - 2 * {{ name }}_mean * {{ name }}_moment_1 + power({{ name }}_mean, 2) * w_sq)
    {%- endset %}
    {% do return({
        'name': name,
        'sum': name ~ '_scale * (' ~ name ~ '_term - ' ~ name ~ '_mean * w)',
        'squares': squares,
        'leverage': 'w / nullif(pos + neg, 0)' if metric.is_loss
            else 'case when actual = (pos <= neg) then w / nullif(least(pos, neg), 0) else 0 end',
    }) %}
{% endmacro %}


{# A part of a ranking metric's entry as SQL, at `place`. Its windows are the columns <name>_<role>_<window>. #}
{% macro at_place(call, metric, sql, place, role='score') -%}
    {%- set windows = {} %}
    {%- for name in metric.influence.windows %}
        {%- do windows.update({name: metric.name ~ '_' ~ role ~ '_' ~ name}) %}
    {%- endfor -%}
    ({{ sql.format(max_fpr=call.max_fpr, **dict(place, **windows)) }})
{%- endmacro %}


{# After a comma: the windows of `metrics`. #}
{% macro influence_windows(call, metrics, place, role='score') -%}
    {%- for metric in metrics %}{% for name, sql in metric.influence.windows.items() %},
        {{ cm_sql.at_place(call, metric, sql, place, role) }} as {{ metric.name }}_{{ role }}_{{ name }}
    {%- endfor %}{% endfor %}
{%- endmacro %}


{% macro has_windows(metrics) %}
    {% do return(metrics | map(attribute='influence') | selectattr('windows') | list) %}
{% endmacro %}


{# What a row with this `score` loses. `checked` is the same score, if it is a probability. #}
{% macro row_loss(metric, side, score, checked) -%}
    {{ metric[side].format(score=score, probability=checked) }}
{%- endmacro %}
