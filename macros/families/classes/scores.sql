{# A score for each class. Each row is taken once for each class, as a positive if that is its label, so that the steps
   for two classes can do the work. #}

{% macro scored_classes(call) %}
    {% if call.scores.list and not cm_sql.is_listed(call) %}
        {% do cm_sql.refuse('scores names one column of lists, so classes must list the classes in their order.') %}
    {% endif %}
    {% do return(call.classes.listed if call.scores.list else call.scores.classes) %}
{% endmacro %}


{# What follows FROM: the source with each class's score as cm_class_<place>, and with cm_score_sum, which is NULL if
   any is missing. #}
{% macro with_class_scores(call) -%}
    {%- set elements = [] %}
    {%- for class in cm_sql.scored_classes(call) if call.scores.list %}
        {%- do elements.append({
            'role': 'scores', 'id': 'class_' ~ class.place, 'type': 'fraction', 'text': call.scores.list.text,
            'sql': cm_sql.list_element('cm_list', class.place),
        }) %}
    {%- endfor %}
    {%- set lists -%}
        {#- BigQuery stores a missing list as an empty one, and Spark can give it the length -1. #}
        {%- if call.scores.list %}{% do cm_sql.limit_columns('classes', call.classes.listed, 100) -%}
        {%- set numbers = cm_sql.number_list(call.scores.list.sql) -%}
    (select * from (select *, {{ numbers }} as cm_list from {{ call.source.relation }}) as cm_lists
    where case when {{ cm_sql.list_length('cm_list') }} not in (0, {{ call.classes.count }}, -1)
        then {{ cm_sql.fail('list_length', 'scores holds a list of {0} numbers, but classes lists {1}.',
            [cm_sql.to_text(cm_sql.list_length('cm_list')), cm_sql.to_text(call.classes.count)]) }} else true end
    ) as cm_whole_lists
        {%- else %}{{ call.source.relation }}{% endif %}
    {%- endset -%}
    (select *, 0{% for class in cm_sql.scored_classes(call) %}
        + cm_class_{{ class.place }}{% endfor %} as cm_score_sum
    from {{ cm_sql.with_numbers(call, elements if call.scores.list else call.scores.columns, lists) }}
    ) as cm_class_scores
{%- endmacro %}


{# The call for the metrics of predicted classes. A row that lacks a score has no prediction. Without `predicted`, the
   likeliest class is the prediction, and of equals the first. #}
{% macro with_likeliest(call) %}
    {% if not call.scores and not call.predicted %}
        {% do cm_sql.refuse("pass predicted, a column of classes, or scores, each class's column.") %}
    {% endif %}
    {% set given = call.predicted %}
    {% set likeliest = {
        'role': 'predicted',
        'id': 'predicted',
        'sql': 'cm_likeliest' if call.scores else given.sql if given else '',
        'name': given.name if given else none,
        'text': given.text if given else "'scores'",
        'type': given.type if given else none,
    } %}
    {% set relation = cm_sql.with_prediction(call) if call.scores else call.source.relation %}
    {% do return(dict(call, predicted=likeliest, source=dict(call.source, relation=relation))) %}
{% endmacro %}


{% macro with_prediction(call) -%}
    (select *, case when cm_score_sum is null then null
        {%- if call.predicted %} else {{ call.predicted.sql }} end as cm_likeliest
    from {{ cm_sql.with_class_scores(call) }}
        {%- else %} else case cm_best_place{% for class in cm_sql.scored_classes(call) %}
            when {{ class.place }} then {{ class.text }}{% endfor %} end end as cm_likeliest
    from (select *, case{% for class in cm_sql.scored_classes(call) %}
            when cm_class_{{ class.place }} = cm_best then {{ class.place }}{% endfor %} end as cm_best_place
    from (select *, greatest({{ cm_sql.to_double("'-Infinity'") }}{% for class in cm_sql.scored_classes(call) %},
            cm_class_{{ class.place }}{% endfor %}) as cm_best
    from {{ cm_sql.with_class_scores(call) }}
    ) as cm_best_scores) as cm_best_places
        {%- endif %}) as cm_predictions
{%- endmacro %}


{# The call for each class against the rest. The segment cm_class is the class's place, and `more` adds to each row. #}
{% macro one_against_rest(call, more='') %}
    {% set any_score -%}
        {% if call.predicted %}case when {{ call.predicted.sql }} is not null then cm_score_sum end
        {%- else %}cm_score_sum{% endif %}
    {%- endset %}
    {% set whole_rows -%}
    (select *, {{ any_score }} as cm_any_score
    from {{ cm_sql.with_class_scores(call) }}
    ) as cm_whole_rows
    {%- endset %}
    {% set places = cm_sql.constant_rows(['cm_class_place', 'cm_given'], [0, "''"],
        cm_sql.scored_classes(call) | map(attribute='row') | list) %}
    {% set relation -%}
    (select *{{ more }} from (
    select *, case when cm_any_score is not null then case cm_class_place{% for class in cm_sql.scored_classes(call) %}
            when {{ class.place }} then cm_class_{{ class.place }}{% endfor %} end end as cm_own_score
    from {{ whole_rows }}
    cross join (select cm_class_place from ({{ places }}) as cm_listed where cm_class_place > 0) as cm_each_class
    ) as cm_own_scores) as cm_each_score
    {%- endset %}
    {% set score = {
        'role': 'score', 'id': 'score', 'sql': 'cm_own_score', 'name': 'cm_own_score', 'text': "'scores'",
        'type': 'fraction',
    } %}
    {% set each_row_once = dict(call,
        score=dict(score, sql='cm_any_score'), source=dict(call.source, relation=whole_rows)) %}
    {% do return(dict(cm_sql.with_fixed_segment(call, 'cm_class', 'cm_class_place'),
        score=score, source=dict(call.source, relation=relation, each_row_once=each_row_once))) %}
{% endmacro %}


{# cm_cells: the tally with `actual` true where the label is the row's class. #}
{% macro own_class_labels(call) -%}
{{ cm_sql.clean_labels(call, [call.actual], is_long=true) }}
{{- cm_sql.class_list(call, cm_sql.scored_classes(call), 'cm_scored_classes') }}

{%- call cm_sql.step('cm_label_places', "The place of each label's score.") %}
    select cm_actual, listed_place as actual_place
    from cm_labels left join cm_scored_classes on {{ cm_sql.case_folded(call, 'actual_label') }} = listed_class
    where case when actual_label is not null and listed_place is null
        then {{ cm_sql.fail('unscored_class', "actual holds the class '{0}', which has no score in scores.",
            ['actual_label']) }} else true end
{%- endcall %}

{%- call cm_sql.step('cm_cells', 'Each class against the rest.') %}
    {{ cm_sql.with_checked_labels([call.actual], 'cm_label_places', ['actual_place = cm_class as actual']) }}
{%- endcall %}
{%- endmacro %}
