{% macro weak_segments_query(given) -%}
{%- do cm_sql.require_segments(given) %}
{%- set call = dict(given, totals='slices') %}
{%- set table = cm_sql.available_metrics(call, shares_only=true, directions=['higher', 'lower']) %}
{%- set right_or_wrong = {'accuracy': table.accuracy, 'error_rate': table.error_rate} %}
{%- set chosen = cm_sql.pick(call.metric, right_or_wrong, ['accuracy'], has_defaults=not call.metric) if call.classes
    else cm_sql.pick(call.metric, table, ['recall', 'fpr'], has_defaults=not call.metric) %}
{%- set entries = [] %}
{%- for metric in chosen %}{% do entries.append(dict(metric, counts_errors=metric.direction == 'lower')) %}{% endfor %}
{%- set excess = 'own_errors - own_cases * rest_rate' %}
{%- set overall = 'max(case when cm_set = 0 then {} end) over (partition by place)' %}

{%- set inner = cm_sql.by_cluster(call) %}
{{- cm_sql.right_or_wrong_counts(inner) if call.classes else cm_sql.binary_counts(inner, squares=true) }}
{{- cm_sql.merge_clusters(call, 'cm_counts', chosen, cm_sql.cell_names(),
    cm_sql.with_squares(cm_sql.cell_names()) + ['n', 'n_missing']) }}
{{- cm_sql.cell_values(call, chosen, cm_sql.merged(call, 'cm_counts'), with_intervals=true) }}
{{- cm_sql.chosen_rows(entries, ['counts_errors', 'hit_weight']) }}

{%- call cm_sql.step('cm_slices', "Each slice's errors and cases for each metric.", reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, n, n_missing, cm_chosen.*,
        {{ cm_sql.of_metric(chosen, '') }} as value,
        {% call(metric) cm_sql.per_metric(chosen) -%}
            {{ cm_sql.sum_of(metric.hits if metric.direction == 'lower' else metric.misses) }}
        {%- endcall %} as own_errors,
        {% call(metric) cm_sql.per_metric(chosen) -%}
            {{ cm_sql.sum_of(metric.cases) }}
        {%- endcall %} as own_cases,
        {% call(metric) cm_sql.per_metric(chosen) -%}
            {{ cm_sql.sum_of(metric.cases, '_sq') }}
        {%- endcall %} as own_squares,
        {% call(metric) cm_sql.per_metric(chosen) -%}
            {{ cm_sql.effective_size(call, metric) }}
        {%- endcall %} as effective_n
        {%- if call.cluster %},
        {{ cm_sql.of_metric(chosen, '_clusters') }} as clusters
        {%- endif %}
    from cm_values cross join cm_chosen
{%- endcall %}

{#- `inflation` is Kish's size over the effective sample size. Clusters raise it, and so do weights that go with the
   errors. #}
{%- set inflation = 'own_cases * own_cases / nullif(own_squares * effective_n, 0)' %}
{%- set rest = cm_sql.sample_without(call, 'all', 'own') %}
{%- call cm_sql.step('cm_searched', 'Each slice beside the rest of the rows.', reused=true) %}
    select *, count(*) over () as searched
        {{- cm_sql.test_columns('own', cm_sql.sample_columns('own')) }}
        {{- cm_sql.test_columns('rest', rest) }},
        greatest({{ inflation }}, all_inflation) as inflation
    from (
        select *
            {%- for part in ['errors', 'cases', 'squares'] %},
            {{ overall.format('own_' ~ part) }} as all_{{ part }}
            {%- endfor %},
            {{ overall.format(inflation) }} as all_inflation
        from cm_slices
    ) as cm_beside_all
    where own_cases > 0 and {{ rest[1] }} > 0
{%- endcall %}

{%- call cm_sql.step('cm_tested', 'How surely each slice has more errors than the rest.', reused=true) %}
    select *, {{ cm_sql.normal_deviate('own_t', 'clusters') if call.cluster else 'own_t' }} as own_z
    from (select *, {{ cm_sql.excess_z('own', 'rest') }} as own_t from cm_searched) as cm_deviates
{%- endcall %}

{{- cm_sql.critical_value('least(2 * ' ~ cm_sql.interval_tail(call) ~ ' / searched, 0.5)', 'cm_tested') }}
{{- cm_sql.distinct_findings(call, 'cm_critical') }}

{#- The rank rounds the excess, so that the order in which weights were summed breaks no tie. #}
{%- call cm_sql.step('cm_findings', 'The findings, those with most excess errors first.') %}
    select *,
        hit_weight * rest_share / (1 + (hit_weight - 1) * rest_share) as rest,
        least(1, searched * {{ cm_sql.normal_tail('own_z') }}) as p_adjusted,
        row_number() over (order by {{ cm_sql.rounded_for_ties('excess_errors / most_cases') }} desc,
            {{ cm_sql.segment_order(call) }}cm_set asc, place asc) as finding_rank
    from (
        select *, {{ excess }} as excess_errors, max(all_cases) over () as most_cases,
            case when counts_errors then rest_rate else 1 - rest_rate end as rest_share
        from cm_judged
        where is_finding
    ) as r
{%- endcall %}

{{- cm_sql.result(call, 'cm_findings', ['n', 'value', 'rest', 'excess_errors', 'p_adjusted', 'metric', 'n_missing'],
    whole=['n', 'n_missing'], before='r.finding_rank asc', where='r.finding_rank <= ' ~ call.top) }}
{%- endmacro %}
