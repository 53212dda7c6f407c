{# `dbt run-operation cm_sql.check_engine`. A dbt macro cannot go on after a query has failed, so the check
   that must fail is run on its own, with --args '{stop: true}'. #}
{% macro check_engine(stop=false) %}
    {% set checks, failed = cm_sql.engine_checks(), [] %}
    {% for name, sql in checks.items() if (name == 'raise_error') == stop %}
        {% do log('Checking ' ~ name, info=true) %}
        {% if run_query(sql).rows[0][0] != true or stop %}{% do failed.append(name) %}{% endif %}
    {% endfor %}
    {% if failed %}{% do cm_sql.refuse('these checks gave a wrong answer: ' ~ failed | join(', ') ~ '.') %}{% endif %}
    {% do log('All ' ~ (checks | length - 1) ~ ' checks passed. '
        ~ "Now add --args '{stop: true}': that must fail with \"stopped at 1\".", info=true) %}
{% endmacro %}


{# The fragments' contracts, and known answers on a few rows in the same form. #}
{% macro engine_checks() %}
    {% set checks = cm_sql.contracts() %}
    {% set values = cm_sql.constant_rows(['g', 'y', 'p', 'q', 's'], ["'a'", 1, 1, 1, cm_sql.to_double("'0.9'")], [
        ["'a'", 1, 0, 1, 0.35],
        ["'a'", 0, 1, 0, 0.6],
        ["'a'", 0, 0, 0, 0.1],
        ["'b'", 1, 1, 1, 0.6],
        ["'b'", 0, 0, 0, 0.2],
        ["'b'", 'null', 1, 1, 0.5],
    ]) %}
    {% set rows = '(' ~ values ~ ') as cm_inline' %}
    {% set labels, whole = {'actual': 'y', 'predicted': 'p'}, {'by': 'g', 'totals': 'overall'} %}
    {% set scores = {'actual': 'y', 'score': 's'} %}
    {% set models = {'actual': 'y', 'baseline': 'p', 'challenger': 'q'} %}
    {% set queries = {
        'metrics': cm_sql.metrics_query(
            cm_sql.checked_call('metrics', rows, dict(labels, confidence=0.95, **whole))),
        'multiclass_metrics': cm_sql.multiclass_metrics_query(
            cm_sql.checked_call('multiclass_metrics', rows, dict(labels, **whole))),
        'score_metrics': cm_sql.score_metrics_query(
            cm_sql.checked_call('score_metrics', rows, dict(scores, **whole))),
        'threshold_sweep': cm_sql.threshold_sweep_query(
            cm_sql.checked_call('threshold_sweep', rows, dict(scores, at=[0.6], **whole))),
        'compare': cm_sql.compare_query(
            cm_sql.checked_call('compare', rows, dict(models, metrics='accuracy', confidence=0.95, **whole))),
    } %}
    {% for name, answers in {
        'metrics': {'n_missing': 1, 'f1': 0.666667, 'recall_low': 0.207660},
        'multiclass_metrics': {'mcc': 0.333333},
        'score_metrics': {'roc_auc': 0.833333, 'average_precision': 0.805556},
        'threshold_sweep': {'tp': 2, 'fp': 1},
        'compare': {'difference': 0.333333, 'p_value': 0.479500},
    }.items() %}
        {% set holds -%}
            count(*) = 1
            {%- for column, value in answers.items() %} and max(abs({{ column }} - {{ value }})) < 1e-6{% endfor %}
        {%- endset %}
        {% set overall = '(' ~ queries[name] ~ ") as cm_answer where grouped_by = ''" %}
        {% do checks.update({name: cm_sql.holds(holds, overall)}) %}
    {% endfor %}
    {% do return(checks) %}
{% endmacro %}
