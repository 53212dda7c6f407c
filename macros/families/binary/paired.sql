{# Two models on the same rows. A joint cell such as tp_fn holds the rows that are tp for the
   baseline and fn for the challenger. #}
{% macro joint_cells() %}
    {% do return([
        ('tp', 'tp'), ('tp', 'fn'), ('fn', 'tp'), ('fn', 'fn'), ('fp', 'fp'), ('fp', 'tn'), ('tn', 'fp'), ('tn', 'tn'),
    ]) %}
{% endmacro %}


{# A metric's entry with the constants that a paired test needs.

   top_<cell>, base_<cell>  a share is the sum of top times cell over the sum of base times cell
   gain_<label>             how a share of fixed rows changes when a row of that label turns from wrong to right
   sees_<label>             whether the models' disagreeing on a row of that label can change the metric #}
{% macro paired_entry(metric) %}
    {% set hits, cases = metric.hits, metric.cases %}
    {% set has_fixed_rows = metric.hit_weight == 1 and ('tp' in cases) == ('fn' in cases) and ('fp' in cases) == ('tn' in cases) %}
    {% set entry = dict(metric, better=cm_sql.sign_of_better(metric), widest_gap=1 if metric.hits else 'null') %}
    {% for cell in cm_sql.cells() %}
        {% set top = 'null' if not metric.hit_weight else metric.hit_weight if cell in hits else 0 %}
        {% do entry.update({'top_' ~ cell: top, 'base_' ~ cell: top if cell in hits else 1 if cell in cases else 0}) %}
    {% endfor %}
    {% for label, right, wrong in [('pos', 'tp', 'fn'), ('neg', 'tn', 'fp')] %}
        {% set gain = (right in hits) | int - (wrong in hits) | int %}
        {% do entry.update({
            'gain_' ~ label: gain if has_fixed_rows else 'null',
            'sees_' ~ label: gain | abs if has_fixed_rows else (right in cases or wrong in cases) | int,
        }) %}
    {% endfor %}
    {% do return(entry) %}
{% endmacro %}


{# cm_differences: for each segment and metric, both values, their `difference`, its `standard_error`
   and the test statistic `t`. For a margin there are also the `least_error` that models can have, however alike, and for
   a share of fixed rows their number and the share of them that changed. docs/metrics.md gives the method. #}
{% macro paired_differences(call, metrics) -%}
{%- set cells, models, answer = cm_sql.cells(), ['baseline', 'challenger'], cm_sql.answer(call, 'challenger') %}
{%- set conditions, margins, entries = {}, {'baseline': {}, 'challenger': {}}, [] %}
{%- for pair in cm_sql.joint_cells() %}
    {%- do conditions.update({pair | join('_'):
        cm_sql.cell_conditions('baseline')[pair[0]] ~ ' and ' ~ ('' if pair[1] in ['tp', 'fp'] else 'not ') ~ answer}) %}
    {%- for model in models %}
        {%- set cell = pair[loop.index0] %}
        {%- do margins[model].update({cell: margins[model].get(cell, []) + [pair | join('_')]}) %}
    {%- endfor %}
{%- endfor %}
{%- for metric in metrics %}{% do entries.append(cm_sql.paired_entry(metric)) %}{% endfor %}
{%- set curved = metrics | rejectattr('hit_weight') | list %}

{%- set inner, margin_names, effects = cm_sql.by_cluster(call), [], [] %}
{%- for model in models %}{% for cell in cells %}{% do margin_names.append(model ~ '_' ~ cell) %}{% endfor %}{% endfor %}
{%- for metric in metrics %}
    {%- do effects.append({
        'name': metric.name,
        'statistic': '(' ~ cm_sql.formula(metric, '{0}challenger_') ~ ')\n                - (' ~ cm_sql.formula(metric, '{0}baseline_') ~ ')',
        'size': '(' ~ cm_sql.total(metric.cases, '', '{0}baseline_') ~ '\n                + ' ~ cm_sql.total(metric.cases, '', '{0}challenger_') ~ ')'
            if metric.hits else cm_sql.rarer_class('{0}', 'baseline_'),
    }) %}
{%- endfor %}

{{- cm_sql.binary_cells(inner, cm_sql.two_model_inputs(call), squares=true) }}
{{- cm_sql.scenarios(call, 'challenger', is_binary=true) }}
{{- cm_sql.count_cells(inner, true, 'actual is not null and baseline is not null and ' ~ answer ~ ' is not null', conditions,
    unpredicted=answer ~ ' is null') }}

{%- call cm_sql.step('cm_each_model', "Each model's own cells.") %}
    select *
        {%- for model, sums in margins.items() %}{% for cell in cells %},
        {{ sums[cell] | join(' + ') }} as {{ model }}_{{ cell }}
        {%- endfor %}{% endfor %},
        power(tp_fn - fn_tp, 2) as pos_net_sq, power(tn_fp - fp_tn, 2) as neg_net_sq
    from cm_counts
{%- endcall %}

{%- set sums = ['pos_net_sq', 'neg_net_sq'] %}
{%- do sums.extend(cm_sql.row_counts(call)) %}
{%- do sums.extend(margin_names) %}
{%- for name in conditions %}{% do sums.extend([name, name ~ '_sq']) %}{% endfor %}
{{- cm_sql.merged_clusters(call, 'cm_each_model', margin_names, sums, effects) if inner.within_clusters }}
{{- cm_sql.chosen_rows(entries, ['better', 'widest_gap', 'gain_pos', 'gain_neg', 'sees_pos', 'sees_neg',
    'top_tp', 'top_fp', 'top_tn', 'top_fn', 'base_tp', 'base_fp', 'base_tn', 'base_fn'], blank=0) }}

{%- call cm_sql.step('cm_both', "Each model's value, and the rows on which they disagree.", reused=true) %}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, {{ name }}{% endfor %}, cm_chosen.*,
        {{ cm_sql.binary_ruin(call) ~ ',' if call.finds_ruin }}
        {{ cm_sql.total(conditions, '_sq') }}
            / nullif({{ cm_sql.total(conditions) }}, 0) as unit,
        {%- if call.cluster %}
        sqrt({{ cm_sql.of_metric(metrics, '_v') }}) as cluster_error,
        1 / nullif({{ cm_sql.of_metric(metrics, '_h2') }}, 0) as freedom,
        {%- else %}
        {{ cm_sql.to_double('null') }} as cluster_error, {{ cm_sql.to_double('null') }} as freedom,
        {%- endif %}
        base_tp * (tp_tp_sq + tp_fn_sq + fn_tp_sq + fn_fn_sq) + base_tn * (fp_fp_sq + fp_tn_sq + tn_fp_sq + tn_tn_sq) as fixed_squares,
        {% for name in conditions %}{{ ', ' if not loop.first }}{{ name }}_sq{% endfor %}
        {%- for model in models %},
        {% for cell in cells %}{{ model }}_{{ cell }}, {% endfor %}
        {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.formula(metric, model ~ '_') }}{% endcall %} as {{ model }}
        {%- endfor %},
        {%- for ending in ['', '_sq'] %}
        sees_pos * (tp_fn{{ ending }} + fn_tp{{ ending }}) + sees_neg * (tn_fp{{ ending }} + fp_tn{{ ending }}) as disagreement{{ ending }},
        {%- endfor %}
        gain_pos * (fn_tp - tp_fn) + gain_neg * (fp_tn - tn_fp) as net_hits,
        least({% for model in models %}{{ ',' if not loop.first }}
            {% for cell in cells %}{{ ' + ' if not loop.first }}sign(base_{{ cell }}) * {{ model }}_{{ cell }}{% endfor %}
        {%- endfor %}) as fewest_cases
    from {{ cm_sql.merged(call, 'cm_each_model') }} cross join cm_chosen{{ cm_sql.own_scenarios(call) }}
{%- endcall %}

{%- call cm_sql.step('cm_padded', 'With little to go on, half a row is added to each joint cell, or a variance could be 0 by luck.', reused=true) %}
    select *
        {%- for model in models %}{% for line in ['top', 'base'] %},
        {% for cell in cells %}{{ ' + ' if not loop.first }}{{ line }}_{{ cell }} * {{ model[0] }}_{{ cell }}{% endfor %} as {{ model[0] }}_{{ line }}
        {%- endfor %}{% endfor %}
    from (
        select *, challenger - baseline as difference
            {%- for model in models %}{% for cell in cells %},
            {{ model }}_{{ cell }} + 2 * padding as {{ model[0] }}_{{ cell }}
            {%- endfor %}{% endfor %}
        from (
            select *, case when least(disagreement, fewest_cases) < 49.999999 * unit then unit / 2 else 0 end as padding from cm_both
        ) as cm_evidence
    ) as cm_cells_padded
{%- endcall %}

{%- call cm_sql.step('cm_slopes', 'How much each value changes with each cell.', reused=true) %}
    select *
        {%- for model in ['b', 'c'] %}{% for cell in cells %},
        coalesce((top_{{ cell }} * {{ model }}_base - base_{{ cell }} * {{ model }}_top) / nullif({{ model }}_base * {{ model }}_base, 0),
            {%- if curved %}
            {% call(metric) cm_sql.per_metric(curved) %}{{ cm_sql.slope(metric, model ~ '_', cell) }}{% endcall %},
            {%- endif %} 0) as {{ model }}_by_{{ cell }}
        {%- endfor %}{% endfor %}
    from cm_padded
{%- endcall %}

{%- call cm_sql.step('cm_differences', "The delta method's variance, and the test: McNemar's for a share of fixed rows.", reused=true) %}
    select {{ cm_sql.segment_keys(call) }}{% for name in cm_sql.row_counts(call) %}, {{ name }}{% endfor %},
        {{- ' ruin_z, sign_tests, is_of_one_class,' if call.finds_ruin }} place, metric, better, widest_gap, baseline, challenger, difference,
        cluster_error, freedom, 0 as least_error, disagreement / nullif(fewest_cases, 0) as changed_share,
        {#- For a share of fixed rows, how many they are worth. #}
        case when net_hits is not null then fewest_cases / nullif(greatest(fixed_squares / nullif(fewest_cases, 0),
            coalesce(disagreement_sq / nullif(disagreement, 0), 0)), 0) end as fixed_rows,
        {{ cm_sql.error_and_t(call) }}
    from (
    select *,
        case
            when difference is null then null
            when abs(difference) <= {{ cm_sql.rounding(call) }} * abs(baseline) or disagreement = 0 then 0
            when net_hits is not null then {{ cm_sql.mcnemar('net_hits', 'disagreement') }}
            else {{ cm_sql.delta_t('padding > 0', 'disagreement') }}
        end as row_t
    from (
        {#- Padding also adds cases, which flattens the slopes; the first factor undoes that. #}
        select *, power(1 + 2 * padding * (sign(base_{{ cells | join(') + sign(base_') }})) / nullif(fewest_cases, 0), 2) * (0
            {%- for before, after in cm_sql.joint_cells() %}
            + ({{ before }}_{{ after }}_sq + padding * unit) * power(c_by_{{ after }} - b_by_{{ before }}, 2)
            {%- endfor %}) as variance
        from cm_slopes
    ) as cm_variances
    ) as cm_row_tests
{%- endcall %}
{%- endmacro %}


{# With a continuity correction of one row. #}
{% macro mcnemar(net_hits, changed) -%}
    coalesce(greatest(abs({{ net_hits }}) - {{ changed }}_sq / nullif({{ changed }}, 0), 0)
                / nullif(sqrt({{ changed }}_sq), 0), 0)
{%- endmacro %}


{# With little to go on, an added term keeps t squared under the number of rows on which the models disagree. #}
{% macro delta_t(has_little, disagreement) -%}
    abs(difference) / nullif(sqrt(variance + case when {{ has_little }}
                then power(difference / {{ disagreement }}, 2) * {{ disagreement }}_sq else 0 end), 0)
{%- endmacro %}


{# For a select list: the standard error and t, from those of independent rows or, if it is greater, the clusters' error. #}
{% macro error_and_t(call) -%}
    {{ 'case when cluster_error > sqrt(variance) then cluster_error else sqrt(variance) end' if call.cluster else 'sqrt(variance)' }} as standard_error,
        {{ 'case when row_t * cluster_error > abs(difference) then abs(difference) / cluster_error else row_t end' if call.cluster else 'row_t' }} as t
{%- endmacro %}


{# A formula's derivative by one cell: a central difference, good to about ten digits. #}
{% macro slope(metric, prefix, cell) -%}
    {%- if '{' ~ cell ~ '}' in metric.formula -%}
        (({{ cm_sql.formula(metric, prefix, {cell: '(' ~ prefix ~ cell ~ ' * 1.00001e0)'}) }})
                - ({{ cm_sql.formula(metric, prefix, {cell: '(' ~ prefix ~ cell ~ ' * 0.99999e0)'}) }}))
                / nullif(2e-5 * {{ prefix }}{{ cell }}, 0)
    {%- else %}0{% endif -%}
{% endmacro %}
