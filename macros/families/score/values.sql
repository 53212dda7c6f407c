{# cm_values for metrics of a score. steps/estimates.sql says what that has. #}
{% macro score_estimates(call, metrics, with_rates) -%}
{%- if cm_sql.is_clustered(call) %}{{ cm_sql.clustered_score_estimates(call, metrics) }}
{%- else %}{{ cm_sql.ranked_estimates(call, metrics, with_rates) }}
{%- endif %}
{%- endmacro %}


{% macro ranked_estimates(call, metrics, with_rates) -%}
{%- set needs, losses = metrics | map(attribute='needs') | list, metrics | selectattr('loss') | list %}
{%- set is_ranked = metrics | rejectattr('loss') | list %}
{%- set sums = [] %}
{%- for metric in losses %}
    {%- set positive, negative = cm_sql.loss_of(metric, call.score, 0), cm_sql.loss_of(metric, call.score, 1) %}
    {%- set squares = cm_sql.row_weight_squares(call) %}
    {%- do sums.append(cm_sql.row_sum(metric.name ~ '_sum', cm_sql.row_weight(call), positive, negative)) %}
    {%- if with_rates %}{% do sums.extend([
        cm_sql.row_sum(metric.name ~ '_moment_1', squares, positive, negative),
        cm_sql.row_sum(metric.name ~ '_moment_2', squares, 'power(' ~ positive ~ ', 2)', 'power(' ~ negative ~ ', 2)'),
    ]) %}{% endif %}
{%- endfor %}

{{- cm_sql.curve(call, with_rates, sums, positives_only=true) }}

{%- call cm_sql.step('cm_ranked', 'Sums over the scores, beside the totals of their segment.', reused=true) %}
    select *
        {%- if with_rates %},
        {{ cm_sql.sample_size(['pos']) }} as positives,
        {{ cm_sql.sample_size(['neg']) }} as negatives
        {%- endif %}
        {%- if with_rates and 'pairs' in needs %},
        least(coalesce(wrong_pairs, 0), pos * neg) / nullif(pos * neg, 0) as miss
        {%- endif %}
    from cm_ids
    {%- if is_ranked %} left join (
        select id, {{ cm_sql.curve_sums(needs, with_rates) }}
        from {{ cm_sql.with_segments(call, 'cm_curve', ['pos', 'neg']) if 'gaps' in needs else 'cm_curve' }}
        group by id
    ) as cm_sums using (id)
    where {{ cm_sql.same_rows_guard('pos_seen', 'pos') }}
    {%- endif %}
{%- endcall %}

{%- call cm_sql.step('cm_values', 'The formulas.', reused=true) %}
    select *
        {%- for metric in metrics %}
        {%- set name, mean = metric.name, cm_sql.mean_of(metric.name) %},
        {{ mean if metric.loss else metric.formula }} as {{ name }}
        {%- if with_rates and metric.loss %},
        {{ mean }} as {{ name }}_r,
        {{ cm_sql.mean_variance(name) }} as {{ name }}_d
        {%- elif with_rates %},
        {{ metric.rate }} as {{ name }}_r,
        {{ metric.unit }} as {{ name }}_d
        {%- endif %}
        {%- endfor %}
    from {% if with_rates and 'pairs' in needs %}(
        select *, 1 - miss as auc, {{ cm_sql.delong_variance('miss') }} as auc_variance
        from cm_ranked
    ) as cm_delong{% else %}cm_ranked{% endif %}
{%- endcall %}
{%- endmacro %}


{# What a positive (0) or a negative (1) loses. #}
{% macro loss_of(metric, column, side) -%}
    {{ metric.loss[side].format('cm_' ~ column.role, cm_sql.probability(column, 'log_loss and brier')) }}
{%- endmacro %}


{% macro clustered_score_estimates(call, metrics) -%}
{{ cm_sql.influences(call, cm_sql.score_inputs(call), metrics, [{'role': 'score', 'sign': '+'}]) }}

{%- call cm_sql.step('cm_values', 'The rate behind each interval, and its unit if the rows were independent.', reused=true) %}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, {{ name }}{% endfor %}, pos, neg, pos_sq, neg_sq, positives, negatives
        {%- for metric in metrics %}
        {%- set name, is_auc = metric.name, metric.needs == 'pairs' %}
        {%- set rate, scale = ('(1 + score_gini) / 2', 4) if name == 'gini' else ('score_' ~ name, 1) %},
        score_{{ name }} as {{ name }}, {{ rate }} as {{ name }}_r,
        {{ name }}_v / {{ scale }} as {{ name }}_v, {{ name }}_h2,
        {{ name ~ '_rows_v' if metric.loss else cm_sql.auc_unit('(' ~ rate ~ ')', name ~ '_rows_v / ' ~ scale) if is_auc else metric.unit }} as {{ name }}_d
        {%- endfor %}
    from cm_influences
{%- endcall %}
{%- endmacro %}
