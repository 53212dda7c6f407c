{# What a tally is made from: the `labels`, which hold classes, the `scores`, and the `flags` made of those. #}

{% macro required_column(call, role) %}
    {% if not call[role] %}
        {% do cm_sql.refuse(role ~ ' must be the name of a column, but none was given.') %}
    {% endif %}
    {% do return(call[role]) %}
{% endmacro %}


{# A model's column. It must not be the column of the labels, as the model could then never be wrong. #}
{% macro model_column(call, role) %}
    {% if cm_sql.is_same_column(call.actual, call[role]) %}
        {% do cm_sql.refuse('actual and ' ~ role ~ ' name the same column, which would make every row right. '
            ~ 'If it says whether each row is right, add a column that is always true and pass that as actual.') %}
    {% endif %}
    {% do return(cm_sql.required_column(call, role)) %}
{% endmacro %}


{% macro is_same_column(first, second) %}{% do return(first and second and first.name == second.name) %}{% endmacro %}


{% macro class_inputs(call, models=['predicted']) %}
    {% if call.positive or call.threshold %}
        {% do cm_sql.refuse('positive and threshold are for two classes. Leave them out with many.') %}
    {% endif %}
    {% set labels = [cm_sql.required_column(call, 'actual')] %}
    {% for role in models %}{% do labels.append(cm_sql.model_column(call, role)) %}{% endfor %}
    {% do return({'labels': labels, 'scores': [], 'flags': []}) %}
{% endmacro %}


{% macro score_inputs(call, models=['score']) %}
    {% set scores = [] %}
    {% for role in models %}{% do scores.append(cm_sql.model_column(call, role)) %}{% endfor %}
    {% do return({'labels': [cm_sql.required_column(call, 'actual')], 'scores': scores, 'flags': []}) %}
{% endmacro %}


{# Labels with one prediction, which is given or comes from a score. #}
{% macro prediction_inputs(call) %}
    {% set is_scored = call.score and not call.predicted %}
    {% if (call.predicted and call.score) or (not call.predicted and not call.score) %}
        {% do cm_sql.refuse('pass either predicted, a column of classes, or score, a column of numbers.') %}
    {% elif call.threshold and not is_scored %}
        {% do cm_sql.refuse('threshold needs score. Pass the column as score instead of predicted.') %}
    {% endif %}
    {% do return({
        'labels': [cm_sql.required_column(call, 'actual')]
            + ([cm_sql.model_column(call, 'predicted')] if call.predicted else []),
        'scores': [cm_sql.model_column(call, 'score')] if is_scored else [],
        'flags': [{
            'name': 'predicted',
            'sql': cm_sql.passes_threshold(call.score, call.threshold.first) if call.threshold
                else cm_sql.probability(call.score, 'the default threshold of 0.5. Pass threshold') ~ ' >= 0.5',
        }] if is_scored else [],
    }) %}
{% endmacro %}


{# Labels with two predictions. Given one threshold or a pair, they come from scores. #}
{% macro two_model_inputs(call) %}
    {% set models = [cm_sql.model_column(call, 'baseline'), cm_sql.model_column(call, 'challenger')] %}
    {% do return({
        'labels': [cm_sql.required_column(call, 'actual')] + ([] if call.threshold else models),
        'scores': models if call.threshold else [],
        'flags': [
            {'name': 'baseline', 'sql': cm_sql.passes_threshold(call.baseline, call.threshold.first)},
            {'name': 'challenger', 'sql': cm_sql.passes_threshold(call.challenger, call.threshold.last)},
        ] if call.threshold else [],
    }) %}
{% endmacro %}


{# What a text file means by "missing", unless null_values says otherwise. #}
{% macro text_null_values() %}
    {% do return(cm_sql.class_like_nulls() + ['NaN', 'nan', '#N/A', '<NA>']) %}
{% endmacro %}

{% macro class_like_nulls() %}{% do return(['NA', 'N/A', 'n/a', 'NULL', 'null']) %}{% endmacro %}
