{# Scores counted at a few levels, such as bins or thresholds. #}

{# cm_counts: the weight of the positives (pos) and negatives (neg) of each segment at each `level`,
   which is SQL that never falls as cm_score rises. Unusable rows stand at the level NULL. `sums` come from row_sum. #}
{% macro level_counts(call, squares, level, sums=[], keeps_weightless=false) -%}
{{ cm_sql.binary_cells(call, cm_sql.score_inputs(call), squares, [{'name': 'cm_level', 'sql': level}],
    cm_sql.row_aggregates(sums), is_long=cm_sql.read_once() != '') }}
{{- cm_sql.count_cells(call, squares, 'actual is not null and cm_level is not null',
    {'pos': 'actual', 'neg': 'not actual'}, [{'name': 'level', 'sql': 'cm_level'}], sums,
    keeps_weightless=keeps_weightless) }}
{%- endmacro %}


{# A sum, by `weight`, of a value of each row: `value` or, for a negative, `if_negative` if that is given. #}
{% macro row_sum(name, weight, value, if_negative=none) %}
    {% set aggregates = [{'name': name ~ '_1', 'sql': 'sum(' ~ weight ~ ' * ' ~ value ~ ')'}] %}
    {% if if_negative is not none %}
        {% do aggregates.append({'name': name ~ '_2', 'sql': 'sum(' ~ weight ~ ' * ' ~ if_negative ~ ')'}) %}
    {% endif %}
    {% do return({
        'name': name, 'aggregates': aggregates,
        'sql': name ~ '_1' if if_negative is none else 'case when actual then ' ~ name ~ '_1 else ' ~ name ~ '_2 end',
    }) %}
{% endmacro %}


{% macro row_aggregates(sums) %}
    {% set aggregates = [] %}
    {% for sum in sums %}{% do aggregates.extend(sum.aggregates) %}{% endfor %}
    {% do return(aggregates) %}
{% endmacro %}


{# How many of 0, 1/steps, 2/steps ... 1 a probability passes. Multiplying alone would be wrong,
   as floor(0.29 * 100) is 28, so it only picks the one threshold that has to be compared. #}
{% macro grid_level(call, steps, needed_by) -%}
    {%- set nearest %}(floor(cm_score * {{ steps }} + 0.5) / {{ steps }}){% endset -%}
    {{ cm_sql.to_integer('floor(' ~ cm_sql.probability(call.score, needed_by) ~ ' * ' ~ steps ~ ' + 0.5)') }}
        + case when {{ cm_sql.passes_threshold(call.score, nearest) }} then 1 else 0 end
{%- endmacro %}


{# How many of the thresholds `at` the score passes. #}
{% macro list_level(call) -%}
    case when cm_score is not null then {{ cm_sql.if_single(call.score,
        cm_sql.thresholds_passed(call.at, true), cm_sql.thresholds_passed(call.at, false)) }} end
{%- endmacro %}


{% macro binary_search(thresholds, single, passed=0) -%}
    {%- if thresholds -%}
        {%- set half = thresholds | length // 2 %}
        {%- set middle = thresholds[half] %}
        {%- set if_below = cm_sql.binary_search(thresholds[:half], single, passed) %}
        {%- set otherwise = cm_sql.binary_search(thresholds[half + 1:], single, middle.place) %}
        case when cm_score < {{ cm_sql.nearest_single(middle.sql) if single else middle.sql }}
            then {{ if_below }} else {{ otherwise }} end
    {%- else -%}
        {{ passed }}
    {%- endif -%}
{% endmacro %}
