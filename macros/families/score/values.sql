{# Metrics of a score. families/values.sql says what cm_values has. #}

{# cm_values, from the rows. Independent rows need only the curve, which has a row for each distinct score; clusters
   need each row's place. The metrics that are `measured` are those whose interval needs a variance. #}
{% macro score_values(call, metrics, with_intervals, squares=true) -%}
{%- set measured = metrics | selectattr('needs_variance') | list if with_intervals else [] %}
{%- if cm_sql.is_clustered(call) %}
{{- cm_sql.terms_of_rows(call, metrics, [{'role': 'score', 'sign': '+'}]) }}
{{- cm_sql.score_variances(call, metrics, metrics, ['score']) }}
{%- else %}
{{- cm_sql.curve_sums(call, metrics, measured, squares) }}
{%- if measured %}
{{- cm_sql.terms_of_curve(call, metrics, measured) }}
{{- cm_sql.score_variances(call, metrics, measured, ['score']) }}
{%- endif %}
{%- endif %}
{{- cm_sql.score_formulas(call, metrics,
    'cm_variances' if measured or cm_sql.is_clustered(call) else 'cm_curve_sums', with_intervals) }}
{%- endmacro %}


{# cm_values, from a `relation` that has each metric's sum and, with intervals, its variance. #}
{% macro score_formulas(call, metrics, relation, with_intervals) -%}
{%- call cm_sql.step('cm_formulas' if with_intervals else 'cm_values', 'The formulas.', reused=true) %}
    select *
        {%- for metric in metrics %},
        {{ cm_sql.score_formula(call, metric, 'score') }} as {{ metric.name }}
        {%- endfor %}
    from {{ relation }}
{%- endcall %}

{%- if with_intervals %}
{%- call cm_sql.step('cm_values', 'What their intervals need.', reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- if metric.interval == 'wilson' %},
        {{ cm_sql.ranking_effective_size(call, metric) }} as {{ metric.name }}_effective_n
        {%- elif metric.interval == 'newcombe' %}{{ cm_sql.rates_at_cut(call, metric.name) }}
        {%- endif %}
        {%- endfor %}
    from cm_formulas
{%- endcall %}
{%- endif %}
{%- endmacro %}


{% macro score_formula(call, metric, role) -%}
    {{ metric.formula.format(sum=metric.name ~ '_' ~ role ~ '_sum', max_fpr=call.max_fpr) }}
{%- endmacro %}


{% macro ranking_effective_size(call, metric) -%}
    {%- if metric.needs_variance %}
        {%- set rate = cm_sql.on_rate_scale(metric, metric.name) %}
        {%- set variance = cm_sql.variance_of_rate(metric, 'abs(' ~ metric.name ~ '_variance)') %}
        {%- set prior = metric.prior_size.format(rate=rate) if 'prior_size' in metric else metric.cases -%}
        {{ cm_sql.blended_size(rate, variance, prior, metric.cases) }}
    {%- else %}{{ metric.cases }}
    {%- endif -%}
{% endmacro %}


{# After a comma: the share of each class that is above the cut of a gap. With clusters it is the mean of the class's
   terms, and otherwise it is read from the digits of the entry's `cut`. #}
{% macro rates_at_cut(call, name) -%}
    {%- set digits = cm_sql.to_double('mod(' ~ name ~ '_cut, 40000000000)') %}
    {%- set found, side = '1 - floor(' ~ digits ~ ' / 2) / 1e10', '(2 * mod(' ~ name ~ '_cut, 2) - 1)' %}
    {%- set recall = 'abs(' ~ (name ~ '_pos_mean' if call.cluster else found) ~ ')' %}
    {%- set fpr = 'abs(' ~ (name ~ '_neg_mean' if call.cluster else found ~ ' - ' ~ side ~ ' * ' ~ name) ~ ')' %}
    {%- for end, test in [('upper', '>='), ('lower', '<')] %},
        case when {{ recall }} {{ test }} {{ fpr }} then {{ recall }} else {{ fpr }} end as {{ name }}_{{ end }}_rate,
        case when {{ recall }} {{ test }} {{ fpr }}
            then {{ cm_sql.kish_size(['pos']) }} else {{ cm_sql.kish_size(['neg']) }} end as {{ name }}_{{ end }}_n
    {%- endfor %}
{%- endmacro %}


{# cm_pairs. For the AUC this gives DeLong's test, and for a loss the paired t-test. #}
{% macro score_pairs(call, metrics) -%}
{%- set models = cm_sql.two_models() %}
{{- cm_sql.terms_of_rows(call, metrics, models) }}
{{- cm_sql.score_variances(call, metrics, metrics, ['baseline', 'challenger']) }}

{%- call cm_sql.step('cm_values', "Each model's values.", reused=true) %}
    select *, nullif(least({{ cm_sql.kish_size(['pos']) }}, {{ cm_sql.kish_size(['neg']) }}), 0) as cases
        {%- for metric in metrics %}{% for model in models %},
        {{ cm_sql.score_formula(call, metric, model.role) }} as {{ metric.name }}_{{ model.role }}
        {%- endfor %}{% endfor %}
    from cm_variances
{%- endcall %}

{#- A perfect ranking beside a constant one would have no variance at all. #}
{%- call cm_sql.pairs_from_columns(call, metrics, 'cm_values') %}
        {% call(metric) cm_sql.per_metric(metrics) -%}
            {%- set least = 'power((' ~ metric.name ~ '_challenger - ' ~ metric.name ~ '_baseline) / cases, 2)' -%}
            {{ cm_sql.clipped('abs(' ~ metric.name ~ '_variance)', least, none) }}
        {%- endcall %} as variance,
        cases,
        case when pos > 0 and neg > 0 then {% call(metric) cm_sql.per_metric(metrics | selectattr('is_loss') | list) -%}
            {{ metric.constant.format('(pos / (pos + neg))', '(neg / (pos + neg))') }}
        {%- endcall %} end as constant_loss
{%- endcall %}
{%- endmacro %}


{% macro two_models() %}
    {% do return([{'role': 'baseline', 'sign': '-'}, {'role': 'challenger', 'sign': '+'}]) %}
{% endmacro %}
