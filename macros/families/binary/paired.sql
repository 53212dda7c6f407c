{# Two models' predictions on the same rows. inference/paired_test.sql says what cm_pairs has. #}

{# A joint cell such as tp_fn holds the rows that are tp for the baseline and fn for the challenger. #}
{% macro joint_cells() %}
    {% do return([
        ('tp', 'tp'), ('tp', 'fn'), ('fn', 'tp'), ('fn', 'fn'), ('fp', 'fp'), ('fp', 'tn'), ('tn', 'fp'), ('tn', 'tn'),
    ]) %}
{% endmacro %}


{# cm_pairs, with any `more` sums of the joint cells. #}
{% macro binary_pairs(call, metrics, more=[]) -%}
{%- set cells, models = cm_sql.cell_names(), ['baseline', 'challenger'] %}
{%- set entries = [] %}
{%- for metric in metrics %}
    {%- do entries.append(dict(cm_sql.paired_entry(metric), **cm_sql.labels_seen(metric))) %}
{%- endfor %}
{{- cm_sql.joint_counts(call) }}
{{- cm_sql.chosen_rows(entries, cm_sql.paired_fields() + ['sees_pos', 'sees_neg', 'case_cells'], blank=0) }}

{%- set cases -%}
    {% call(metric) cm_sql.per_metric(metrics) -%}
        least({{ cm_sql.sum_of(metric.cases, '', 'baseline_') }}, {{ cm_sql.sum_of(metric.cases, '', 'challenger_') }})
    {%- endcall %}
{%- endset %}
{%- set disagreement = 'sees_pos * pos_changed + sees_neg * neg_changed' %}
{#- With little to go on, a variance could be 0 by luck. #}
{%- call cm_sql.step('cm_padded', 'Where there are few cases or disagreements, half a row is added to each joint cell.',
    reused=true) %}
    select *
        {%- for model in models %}{% for cell in cells %},
        {{ model }}_{{ cell }} + 2 * padding as padded_{{ model }}_{{ cell }}
        {%- endfor %}{% endfor %}
    from (
        select *, {{ cases }} as cases, {{ disagreement }} as disagreement,
            case when {{ cm_sql.is_sparse('least(' ~ disagreement ~ ', ' ~ cases ~ ')') }}
                then row_weight / 2 else 0 end as padding
        from cm_each_model cross join cm_chosen{{ cm_sql.own_scenarios(call) }}
    ) as cm_evidence
{%- endcall %}

{#- Padding also adds cases, which flattens the slopes; `stretch` undoes that. #}
{%- call cm_sql.step('cm_slopes', "How much each model's value changes with each of its cells.", reused=true) %}
    select *, 1 + 2 * padding * case_cells / nullif(cases, 0) as stretch,
        {{ cm_sql.joint_leverage(metrics) if call.cluster else 1 }} as leverage
        {%- for model in models %}{% for cell in cells %},
        {%- if call.cluster %}
        greatest({{ model }}_{{ cell }} - {{ cm_sql.own_cell(model, cell) }}, 0) as rest_{{ model }}_{{ cell }},
        {%- endif %}
        coalesce({% call(metric) cm_sql.per_metric(metrics) -%}
            {{ cm_sql.cell_slope(metric, 'padded_' ~ model ~ '_', cell) }}
        {%- endcall %}, 0) as {{ model }}_by_{{ cell }}
        {%- endfor %}{% endfor %}
    from cm_padded
{%- endcall %}

{%- set carried = cm_sql.as_columns(['metric', 'cases', 'disagreement', 'sees_pos', 'sees_neg', 'padding']) %}
{%- for model in models %}
    {%- set value -%}
        {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.cell_formula(metric, model ~ '_') }}{% endcall %}
    {%- endset %}
    {%- do carried.append({'name': model, 'sql': value}) %}
{%- endfor %}
{%- set squares = [
    {'name': 'disagreement_sq', 'sql': 'sees_pos * (tp_fn_sq + fn_tp_sq) + sees_neg * (tn_fp_sq + fp_tn_sq)'},
    {'name': 'cases_sq', 'sql': cm_sql.squares_of_labels_seen()},
] %}
{{- cm_sql.variances(call, 'cm_slopes', [cm_sql.joint_influence(call, metrics)],
    cm_sql.as_columns(cm_sql.row_counts(call)) + squares + more,
    carried + cm_sql.as_columns(cm_sql.paired_fields()), keys=', place', is_summed=true) }}

{%- call cm_sql.step('cm_pairs', "Each model's value, and the variance of their difference.") %}
    select *, gap_variance as variance, padding > 0 as is_sparse
        {{- ', gap_cluster_variance as cluster_variance, gap_clusters as clusters' if call.cluster }}
    from cm_variances
{%- endcall %}
{%- endmacro %}


{# cm_each_model: the joint cells of each cluster, beside each model's own cells in the whole segment. #}
{% macro joint_counts(call) -%}
{%- set inner, answer, conditions = cm_sql.by_cluster(call), cm_sql.answer(call, 'challenger'), {} %}
{%- for before, after in cm_sql.joint_cells() %}
    {%- set challenger = answer if after in ['tp', 'fp'] else 'not ' ~ answer %}
    {%- set baseline = cm_sql.cell_conditions('baseline')[before] %}
    {%- do conditions.update({before ~ '_' ~ after: baseline ~ ' and ' ~ challenger}) %}
{%- endfor %}
{%- set is_complete = 'actual is not null and baseline is not null and ' ~ answer ~ ' is not null' %}
{{- cm_sql.binary_cells(inner, cm_sql.two_model_inputs(call), squares=true) }}
{{- cm_sql.scenarios(call, 'challenger', is_binary=true) }}
{{- cm_sql.count_cells(inner, true, is_complete, conditions, unpredicted=answer ~ ' is null') }}

{%- call cm_sql.step('cm_each_model', "Each model's own cells, and the rows on which they disagree.", reused=true) %}
    select *
        {%- for model in ['baseline', 'challenger'] %}{% for cell in cm_sql.cell_names() %},
        {{ cm_sql.over_clusters(call, cm_sql.own_cell(model, cell)) }} as {{ model }}_{{ cell }}
        {%- endfor %}{% endfor %},
        {{ cm_sql.over_clusters(call, 'tp_fn + fn_tp') }} as pos_changed,
        {{ cm_sql.over_clusters(call, 'tn_fp + fp_tn') }} as neg_changed,
        {{ cm_sql.over_clusters(call, cm_sql.sum_of(conditions, '_sq')) }}
            / {{ cm_sql.over_clusters(call, 'nullif(' ~ cm_sql.sum_of(conditions) ~ ', 0)') }} as row_weight
    from cm_counts
{%- endcall %}
{%- endmacro %}


{# A model's cell, as the sum of two joint cells. #}
{% macro own_cell(model, cell) -%}
    {%- set other = {'tp': 'fn', 'fn': 'tp', 'fp': 'tn', 'tn': 'fp'}[cell] -%}
    ({{ cell }}_{{ cell }} + {{ cell ~ '_' ~ other if model == 'baseline' else other ~ '_' ~ cell }})
{%- endmacro %}


{# Whether the models' disagreeing on a positive, and on a negative, can change a metric. #}
{% macro labels_seen(metric) %}
    {% set hits, cases = metric.hits, metric.cases %}
    {% set has_fixed_rows = metric.hit_weight == 1
        and ('tp' in cases) == ('fn' in cases) and ('fp' in cases) == ('tn' in cases) %}
    {% set seen = {'has_fixed_rows': has_fixed_rows | int, 'case_cells': cases | length} %}
    {% for label, right, wrong in [('pos', 'tp', 'fn'), ('neg', 'tn', 'fp')] %}
        {% set sees = (right in hits) != (wrong in hits) if has_fixed_rows else right in cases or wrong in cases %}
        {% do seen.update({'sees_' ~ label: sees | int}) %}
    {% endfor %}
    {% do return(seen) %}
{% endmacro %}


{% macro squares_of_labels_seen() -%}
    sees_pos * (tp_tp_sq + tp_fn_sq + fn_tp_sq + fn_fn_sq) + sees_neg * (fp_fp_sq + fp_tn_sq + tn_fp_sq + tn_tn_sq)
{%- endmacro %}


{# A row's influence on the difference is the challenger's slope less the baseline's. Only the variance of independent
   rows is padded. #}
{% macro joint_influence(call, metrics) %}
    {% set sum -%}
        {% call(metric) cm_sql.per_metric(metrics if call.cluster else []) -%}
            {{ cm_sql.cluster_influence(metric, 'challenger_', 'leverage') }}
            - {{ cm_sql.cluster_influence(metric, 'baseline_', 'leverage') }}
        {%- endcall %}
    {%- endset %}
    {% set squares -%}
        stretch * stretch * (0{% for before, after in cm_sql.joint_cells() %}
            + ({{ before }}_{{ after }}_sq + leverage * padding * row_weight)
                * power(challenger_by_{{ after }} - baseline_by_{{ before }}, 2)
        {%- endfor %})
    {%- endset %}
    {% do return({'name': 'gap', 'sum': sum, 'squares': squares, 'leverage': 'leverage'}) %}
{% endmacro %}


{# A cluster's share of the cases of both models. #}
{% macro joint_leverage(metrics) -%}
    {% call(metric) cm_sql.per_metric(metrics) -%}
        {%- if metric.hits -%}
        (0{% for cell in metric.cases %}
                + {{ cm_sql.own_cell('baseline', cell) }} + {{ cm_sql.own_cell('challenger', cell) }}{% endfor %})
                / nullif(0{% for cell in metric.cases %} + baseline_{{ cell }} + challenger_{{ cell }}{% endfor %}, 0)
        {%- else -%}
        case when baseline_tp + baseline_fn < baseline_tn + baseline_fp
                then tp_tp + tp_fn + fn_tp + fn_fn else fp_fp + fp_tn + tn_fp + tn_tn end
                / nullif(least(baseline_tp + baseline_fn, baseline_tn + baseline_fp), 0)
        {%- endif %}
    {%- endcall %}
{%- endmacro %}
