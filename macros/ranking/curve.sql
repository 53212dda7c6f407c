{# The curve: for each distinct score, the weight of each class at it and above it. #}

{# A number that never falls as the score rises. It is the log-odds of the score's place between its segment's least
   and greatest, so it tells scores apart however they crowd at either end. #}
{% macro bucket() -%}
    case when score_score > least_score and score_score < most_score
            then floor(buckets_per_logit
                * ln((score_score - least_score + 1e-150) / (most_score - score_score + 1e-150)))
            when score_score <= coalesce(least_score, 0) then -1e9 else 1e9 end
{%- endmacro %}


{# What follows FROM: cm_scored with each row's bucket. #}
{% macro rows_in_buckets() -%}
    (select *, {{ cm_sql.to_integer(cm_sql.bucket()) }} as bucket from cm_scored) as cm_placed
{%- endmacro %}


{# For a select list over cm_scored: the weight of each class. #}
{% macro class_sums(squares) -%}
    {%- for name in cm_sql.curve_cells(squares) %},
        sum(case when {{ 'not ' if 'neg' in name }}actual then {{ 'w_sq' if '_sq' in name else 'w' }} else 0 end)
            as {{ name }}
    {%- endfor %}
{%- endmacro %}


{% macro curve_cells(squares) %}
    {% do return(['pos', 'neg'] + (['pos_sq', 'neg_sq'] if squares else [])) %}
{% endmacro %}


{# For a select list: what pos and neg add up to at higher levels (_above) of a `window`, which has {} where its order
   goes. Weights need their own sum for _below: a difference of two long sums would leave a rounding error where there
   should be nothing. #}
{% macro running_totals(window, squares, below, level='level') -%}
    {%- set before = ' rows between unbounded preceding and 1 preceding' %}
    {%- set higher = window.format(' order by ' ~ level ~ ' desc nulls last' ~ before) %}
    {%- set lower = window.format(' order by ' ~ level ~ ' asc nulls first' ~ before) %}
    {%- for name in cm_sql.curve_cells(squares) %},
        coalesce(sum({{ name }}) {{ higher }}, 0) as {{ name }}_above
        {%- if below %},
        coalesce(sum({{ name }}) {{ lower }}, 0) as {{ name }}_below
        {%- endif %}
    {%- endfor %}
{%- endmacro %}


{# cm_ids, and cm_curve: for each id and distinct score (`level`), pos, neg and running_totals. With `positives_only`,
   an engine may leave out the scores that no positive has, and their levels. #}
{% macro default__curve(call, squares, sums, positives_only) -%}
{{ cm_sql.numbered_rows(call, cm_sql.score_inputs(call), squares, sums) }}
{{- cm_sql.bucketed_curve(squares, below=call.weight and not positives_only) }}
{%- endmacro %}


{% macro bucketed_curve(squares, below) -%}
{%- call cm_sql.step('cm_offsets', 'What lies above each bucket of scores.') %}
    select id, bucket{{ cm_sql.running_totals('over (partition by id{})', squares, below, 'bucket') }}
    from (
        select id, bucket{{ cm_sql.class_sums(squares) }}
        from {{ cm_sql.rows_in_buckets() }}
        group by id, bucket
    ) as cm_buckets
{%- endcall %}

{%- call cm_sql.step('cm_curve', 'What lies above each score: only the scores within a bucket are sorted.') %}
    select id, level
        {%- for name in cm_sql.curve_cells(squares) %}, {{ name }}
        {%- for side in ['_above'] + (['_below'] if below else []) %},
        cm_inside.{{ name }}{{ side }} + cm_offsets.{{ name }}{{ side }} as {{ name }}{{ side }}
        {%- endfor %}{% endfor %}
    from (
        select *{{ cm_sql.running_totals('over (partition by id, bucket{})', squares, below) }}
        from (
            select id, bucket, score_score as level{{ cm_sql.class_sums(squares) }}
            from {{ cm_sql.rows_in_buckets() }}
            group by id, bucket, score_score
        ) as cm_levels
    ) as cm_inside join cm_offsets using (id, bucket)
{%- endcall %}
{%- endmacro %}


{# The same from one sort of each segment, for engines that run on one machine. #}
{% macro sorted_curve(call, squares, positives_only) -%}
{%- set below = call.weight and not positives_only %}
{%- call cm_sql.step('cm_curve', 'The weight at each score, and above it.') %}
    select * from (
        select *{{ cm_sql.running_totals('over (partition by id{})', squares, below) }}
        from (
            select id, score_score as level{{ cm_sql.class_sums(squares) }}
            from cm_scored
            group by id, score_score
        ) as cm_levels
    ) as cm_summed{{ ' where pos > 0' if positives_only }}
{%- endcall %}
{%- endmacro %}
