{# Scores in order, without any step that holds all rows or all scores in one partition.

   The labels are checked on a small tally, which also gives each segment and subtotal a number. The rows are then
   read again under those numbers. #}

{# cm_ids: each segment's `id` and totals. cm_scored: each usable row, once for each id that it belongs to, with `actual`,
   w, w_sq, each of the scores as <role>_score, and what `bucket` needs. `sums` come from row_sum.
   With `is_grouped` the first pass counts each score, and there is no second. #}
{% macro numbered_rows(call, inputs, squares, sums=[], is_grouped=false) -%}
{%- set hint = '' if is_grouped else cm_sql.read_again() if call.source.is_rereadable else '' %}
{%- set keys = cm_sql.ranking_keys(inputs) + ([{'name': 'cm_level', 'sql': 'cm_score'}] if is_grouped else []) %}
{%- set usable = 'actual is not null and has_scores' %}

{{- cm_sql.binary_cells(call, inputs, squares, keys, cm_sql.ranking_aggregates(inputs, sums), hint) }}
{{- cm_sql.count_cells(call, squares, usable, {'pos': 'actual', 'neg': 'not actual'}, sums=sums, unpredicted='not has_scores') }}

{%- call cm_sql.step('cm_ids', 'A number for each segment and subtotal.', is_shared=true) %}
    select *, {{ cm_sql.to_id('dense_rank() over (order by ' ~ cm_sql.segment_keys(call) ~ ')') }} as id from cm_counts
{%- endcall %}

{#- The same order gives the same numbers. #}
{%- call cm_sql.step('cm_members', 'The numbers that each kind of row belongs to, and the scale of their scores.', is_shared=true) %}
    select *{{ cm_sql.score_scale() }}
    from (
        select *, {{ cm_sql.to_id('dense_rank() over (order by ' ~ cm_sql.keys_in_set(call, named=false) ~ ')') }} as id
        from cm_cells cross join {{ 'cm_sets' if cm_sql.has_subtotals(call) else '(select -1 as cm_bits) as cm_sets' }}
    ) as cm_numbered
{%- endcall %}

{%- call cm_sql.step('cm_scored', 'The usable rows, under their numbers.', hint=cm_sql.read_again()) %}
    {%- if is_grouped %}
    select id, actual, cm_level as score_score, w{{ ', w_sq' if squares }}, least_score, most_score, fineness
    from cm_members
    where {{ usable }} and has_weight and w > 0
    {%- else %}
    select id, actual{% for score in inputs.scores %}, cm_{{ score.role }} as {{ score.role }}_score{% endfor %},
        {{ cm_sql.to_double(cm_sql.row_weight(call)) }} as w,
        {%- if squares %}
        {{ cm_sql.to_double(cm_sql.row_weight_squares(call)) }} as w_sq,
        {%- endif %}
        {{ 'cm_cluster, ' if call.cluster }}{{ 'cm_value, ' if call.value }}{{ 'cm_count, ' if call.count }}least_score, most_score, fineness
    from cm_numbers join (
        select {{ cm_sql.short_side() }}{{ cm_sql.plain_keys(call) }}cm_actual, actual, id, least_score, most_score, fineness
        from cm_members
        where {{ usable }} and has_weight
    ) as cm_lookup on cm_numbers.cm_actual = cm_lookup.cm_actual
        {%- for segment in call.by %}
        and {{ cm_sql.same('cm_numbers.' ~ segment.key, 'cm_lookup.' ~ segment.key) }}
        {%- endfor %}
    where {{ keys[0].sql }}{{ ' and ' ~ cm_sql.row_weight(call) ~ ' > 0' if call.weight or call.count }}
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{% macro ranking_keys(inputs) %}
    {% set has_scores %}true{% for score in inputs.scores %} and cm_{{ score.role }} is not null{% endfor %}{% endset %}
    {% do return([{'name': 'has_scores', 'sql': has_scores}]) %}
{% endmacro %}


{% macro ranking_aggregates(inputs, sums) %}
    {% set score = 'cm_' ~ inputs.scores[0].role %}
    {% set finite = 'case when abs(' ~ score ~ ') < 1e150 then ' ~ score ~ ' end' %}
    {% do return([{'name': 'lowest', 'sql': 'min(' ~ finite ~ ')'}, {'name': 'highest', 'sql': 'max(' ~ finite ~ ')'},
        {'name': 'n_rows', 'sql': 'count(*)'}] + cm_sql.row_aggregates(sums)) %}
{% endmacro %}


{# After a comma, from those aggregates: what `bucket` needs to know of each id. #}
{% macro score_scale() -%}
    ,
        min(lowest) over (partition by id) as least_score,
        max(highest) over (partition by id) as most_score,
        ceil(sqrt(sum(n_rows) over (partition by id)) / 3) as fineness
{%- endmacro %}


{# A number that never falls as the score rises. It is the log-odds of the score's place between its segment's least and
   greatest, so it tells scores apart however they crowd at either end. #}
{% macro bucket() -%}
    case when score_score > least_score and score_score < most_score
            then floor(fineness * ln((score_score - least_score + 1e-150) / (most_score - score_score + 1e-150)))
            when score_score <= coalesce(least_score, 0) then -1e9 else 1e9 end
{%- endmacro %}


{# What follows FROM: cm_scored with each row's bucket. #}
{% macro rows_in_buckets() -%}
    (select *, {{ cm_sql.to_integer(cm_sql.bucket()) }} as bucket from cm_scored) as cm_placed
{%- endmacro %}


{# For a select list over cm_scored: the weight of each class. #}
{% macro class_sums(squares) -%}
    {%- for name in cm_sql.curve_cells(squares) %},
        sum(case when {{ 'not ' if 'neg' in name }}actual then {{ 'w_sq' if '_sq' in name else 'w' }} else 0 end) as {{ name }}
    {%- endfor %}
{%- endmacro %}


{% macro curve_cells(squares) %}
    {% do return(['pos', 'neg'] + (['pos_sq', 'neg_sq'] if squares else [])) %}
{% endmacro %}


{# For a select list: what pos and neg add up to at higher levels (_above) of a window, which has {} where its order goes.
   Weights need their own sum for _below: a difference of two long sums would leave dust where there should be nothing. #}
{% macro running_totals(window, squares, below, level='level') -%}
    {%- set before = ' rows between unbounded preceding and 1 preceding' %}
    {%- for name in cm_sql.curve_cells(squares) %},
        coalesce(sum({{ name }}) {{ window.format('\n            order by ' ~ level ~ ' desc nulls last' ~ before) }}, 0) as {{ name }}_above
        {%- if below %},
        coalesce(sum({{ name }}) {{ window.format('\n            order by ' ~ level ~ ' asc nulls first' ~ before) }}, 0) as {{ name }}_below
        {%- endif %}
    {%- endfor %}
{%- endmacro %}


{# cm_ids, and cm_curve: for each id and distinct score (`level`), pos, neg and running_totals. With `positives_only`, an
   engine may leave out the scores that no positive has, and their levels. #}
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
{%- call cm_sql.step('cm_curve', 'The weight at each score, and above it.') %}
    select * from (
        select *{{ cm_sql.running_totals('over (partition by id{})', squares, below=call.weight and not positives_only) }}
        from (
            select id, score_score as level{{ cm_sql.class_sums(squares) }}
            from cm_scored
            group by id, score_score
        ) as cm_levels
    ) as cm_summed{{ ' where pos > 0' if positives_only }}
{%- endcall %}
{%- endmacro %}


{# Stops the query if the rows, read again, weigh otherwise than they did. #}
{% macro same_rows_guard(seen, counted, id='id') -%}
    case when abs(coalesce({{ seen }}, 0) - ({{ counted }})) <= 1e-8 * ({{ counted }}) then true
        else {{ cm_sql.fail('changing_source', 'ranking reads the source more than once, and it gave other rows for segment {0}.
            Store a sample or a stream as a table first.', [cm_sql.to_text(id)]) }} end
{%- endmacro %}


{# Python looks at the first rows; in dbt the variable cm_sql_ranking can say so. #}
{% macro has_few_scores(call) %}
    {% do return(call.source.has_few_scores(call.source.relation, call.score.sql) if call.source.has_few_scores
        else var('cm_sql_ranking', none) == 'group') %}
{% endmacro %}
