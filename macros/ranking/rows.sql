{# Scores in order, without any step that holds all rows or all scores in one partition.

   The labels are checked on a small tally, which also gives each segment and subtotal a number. The rows are then
   read again under those numbers. #}

{# cm_ids: each segment's `id` and totals. cm_scored: each usable row, once for each id that it belongs to, with
   `actual`, w, w_sq, each of the scores as <role>_score, and what `bucket` needs. `sums` come from row_sum.
   With `is_grouped` the first pass counts each score, and there is no second. #}
{% macro numbered_rows(call, inputs, squares, sums=[], is_grouped=false) -%}
{%- set usable, has_scores = 'actual is not null and has_scores', cm_sql.ranking_keys(inputs)[0].sql %}
{{- cm_sql.ranking_tally(call, inputs, squares, sums, is_grouped) }}
{{- cm_sql.numbered_segments(call, inputs, squares, sums) }}

{%- call cm_sql.step('cm_scored', 'The usable rows, under their numbers.', hint=cm_sql.read_again()) %}
    {%- if is_grouped %}
    select id, actual, cm_level as score_score, w{{ ', w_sq' if squares }}, least_score, most_score, buckets_per_logit
    from cm_members
    where {{ usable }} and has_weight and w > 0
    {%- else %}
    select id, actual{% for score in inputs.scores %}, cm_{{ score.role }} as {{ score.role }}_score{% endfor %},
        {{ cm_sql.to_double(cm_sql.row_weight(call)) }} as w,
        {%- if squares %}
        {{ cm_sql.to_double(cm_sql.row_weight_squares(call)) }} as w_sq,
        {%- endif %}
        {{ 'cm_cluster, ' if call.cluster }}{{ 'cm_value, ' if call.value }}{{ 'cm_count, ' if call.count }}
        least_score, most_score, buckets_per_logit
    from cm_numbers join (
        select {{ cm_sql.short_side() }}{{ cm_sql.plain_keys(call) }}cm_actual, actual, id,
            least_score, most_score, buckets_per_logit
        from cm_members
        where {{ usable }} and has_weight
    ) as cm_lookup on cm_numbers.cm_actual = cm_lookup.cm_actual
        {%- for segment in call.by %}
        and {{ cm_sql.same_value('cm_numbers.' ~ segment.key, 'cm_lookup.' ~ segment.key) }}
        {%- endfor %}
    where {{ has_scores }}{{ ' and ' ~ cm_sql.row_weight(call) ~ ' > 0' if call.weight or call.count }}
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{# numbered_rows for one score, counted in the first pass if it has few distinct values. #}
{% macro numbered_scores(call, squares) -%}
{%- if call.source.defer %}{{ call.source.defer('numbered_scores', call, {'squares': squares}) }}
{%- else %}
{{- cm_sql.numbered_rows(call, cm_sql.score_inputs(call), squares, is_grouped=call.source.has_few_scores) }}
{%- endif %}
{%- endmacro %}


{% macro ranking_tally(call, inputs, squares, sums, is_grouped=false) -%}
{%- set keys = cm_sql.ranking_keys(inputs) + ([{'name': 'cm_level', 'sql': 'cm_score'}] if is_grouped else []) %}
{%- set hint = '' if is_grouped else cm_sql.read_again() if call.source.is_rereadable else '' %}
{{- cm_sql.tally(call, inputs, squares, keys, cm_sql.ranking_aggregates(inputs, sums), hint) }}
{%- endmacro %}


{# From cm_tally: cm_ids, and cm_members, which has each row of the tally once for each id that it belongs to. #}
{% macro numbered_segments(call, inputs, squares, sums) -%}
{{ cm_sql.positive_or_not(call, inputs.labels) }}
{{- cm_sql.count_cells(call, squares, 'actual is not null and has_scores', {'pos': 'actual', 'neg': 'not actual'},
    sums=sums, unpredicted='not has_scores') }}

{%- call cm_sql.step('cm_ids', 'A number for each segment and subtotal.', is_shared=true) %}
    select *, {{ cm_sql.to_id('dense_rank() over (order by ' ~ cm_sql.segment_keys(call) ~ ')') }} as id from cm_counts
{%- endcall %}

{#- The same order gives the same numbers. #}
{%- set keys = cm_sql.keys_in_set(call, named=false) %}
{%- call cm_sql.step('cm_members', 'The ids that each kind of row belongs to, and their scale.', is_shared=true) %}
    select *{{ cm_sql.score_scale() }}
    from (
        select *, {{ cm_sql.to_id('dense_rank() over (order by ' ~ keys ~ ')') }} as id
        from cm_cells cross join {{ 'cm_sets' if cm_sql.has_subtotals(call) else '(select -1 as cm_bits) as cm_sets' }}
    ) as cm_numbered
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
        ceil(sqrt(sum(n_rows) over (partition by id)) / 3) as buckets_per_logit
{%- endmacro %}


{# Stops the query if the rows, read again, weigh otherwise than they did. #}
{% macro same_rows_guard(seen, counted, id='id') -%}
    case when abs(coalesce({{ seen }}, 0) - ({{ counted }})) <= 1e-8 * ({{ counted }}) then true
        else {{ cm_sql.fail('changing_source', 'ranking reads the source more than once, and it gave other rows for
            segment {0}. Store a sample or a stream as a table first.', [cm_sql.to_text(id)]) }} end
{%- endmacro %}
