{# A curve that is exact only where it matters. It takes two GROUP BYs, and a sort of the few buckets that can hold the
   answer. #}

{# cm_ids, and cm_buckets: each id's buckets of scores, with their least score (`level`), their greatest (`top_level`)
   and what lies above them. #}
{% macro bucket_totals(call, squares) -%}
{{ cm_sql.numbered_scores(call, squares) }}

{%- call cm_sql.step('cm_buckets', 'The weight in each bucket of scores, and above it.') %}
    select *{{ cm_sql.running_totals('over (partition by id{})', squares, below=true, level='bucket') }}
    from (
        select id, bucket, min(score_score) as level, max(score_score) as top_level{{ cm_sql.class_sums(squares) }}
        from {{ cm_sql.rows_in_buckets() }}
        group by id, bucket
    ) as cm_bucket_sums
{%- endcall %}
{%- endmacro %}


{# cm_thresholds, as sweep_cells takes it. It reads cm_kept_buckets, in which each bucket has the columns `carried` and
   its segment's `least_kept` and `most_kept` score. Each score in that span is a threshold; a bucket outside it gives
   just one, its least score.

   Engines that copy a step into each that reads it scan the source for each copy, so each step is read as seldom as
   can be. #}
{% macro refined_curve(call, squares, carried) -%}
{%- set cells = cm_sql.curve_cells(squares) %}
{%- call cm_sql.step('cm_levels', 'Each score within the buckets that are kept, and each other bucket as one.') %}
    select id, {{ carried }}, score_score as level{{ cm_sql.class_sums(squares) }}
    from cm_scored join (
        select {{ cm_sql.short_side() }}id, {{ carried }}, least_kept, most_kept
        from cm_kept_buckets
        where level = least_kept
    ) as cm_spans using (id)
    where score_score >= least_kept and score_score <= most_kept
    group by id, {{ carried }}, score_score
    union all
    select id, {{ carried }}, level{% for name in cells %}, {{ name }}{% endfor %}
    from cm_kept_buckets
    where least_kept is null or level < least_kept or level > most_kept
{%- endcall %}

{%- call cm_sql.step('cm_thresholds', 'What lies above each of those. A segment without any still has a row.') %}
    select {{ cm_sql.segment_keys(call) }}, {{ carried }}, level as threshold
        {%- for name in cells %}{% for ending in ['', '_above', '_below' if call.weight else '_total'] %},
        coalesce({{ name }}{{ ending }}, 0) as {{ name }}{{ ending }}
        {%- endfor %}{% endfor %}
    from (
        select *{{ cm_sql.running_totals('over (partition by id{})', squares, below=call.weight) }},
            sum(pos + neg) over (partition by id) as all_seen
        from cm_levels
    ) as cm_summed right join (
        select id as cm_id, {{ cm_sql.segment_keys(call) }}
            {%- for name in cells %}, {{ name }} as {{ name }}_total{% endfor %}
        from cm_ids
    ) as cm_counted on id = cm_id
    where {{ cm_sql.same_rows_guard('all_seen', 'pos_total + neg_total', 'cm_id') }}
{%- endcall %}
{%- endmacro %}


{# cm_sweep, at enough scores to hold the one of most `merit` within `limits`.

   Within a bucket, tp and fp each lie between their values at its two edges. Every metric and cost moves one way along
   each of them, so it is at its best, and at its worst, in a corner. A bucket is dropped if none of its corners has the
   merit of the best edge of any bucket, or if some limit fails in every corner. #}
{% macro best_scores(call, metrics, limits, merit, tie) -%}
{%- do cm_sql.refuse_clusters_at_all(call) %}
{%- set squares = call.confidence %}
{{- cm_sql.bucket_totals(call, squares) }}

{%- call cm_sql.step('cm_corners', "The cells with all or none of a bucket's positives, and likewise its negatives.",
    reused=true) %}
    select id, bucket, level, top_level, takes_pos + takes_neg as taken
        {%- for name in cm_sql.curve_cells(squares) %}, {{ name }}{% endfor %}
        {%- for ending in cm_sql.weight_sums(squares) %}
        {%- for side, flagged, cleared in [('pos', 'tp', 'fn'), ('neg', 'fp', 'tn')] %},
        {{ side }}{{ ending }}_above + takes_{{ side }} * {{ side }}{{ ending }} as {{ flagged }}{{ ending }},
        {{ side }}{{ ending }}_below + (1 - takes_{{ side }}) * {{ side }}{{ ending }} as {{ cleared }}{{ ending }}
        {%- endfor %}
        {%- endfor %}
    from cm_buckets
    cross join ({{ cm_sql.constant_rows(['takes_pos', 'takes_neg'], [0, 0], [[0, 1], [1, 0], [1, 1]]) }}) as cm_takes
{%- endcall %}

{%- call cm_sql.step('cm_promises', "The merit at each bucket's edge, and the most that is possible inside it.") %}
    {#- The steps inside have the same names as those that judge the thresholds that are left. #}
    with cm_first as (select 1 as cm_one)
    {{- cm_sql.cell_metrics(call, metrics, 'cm_corners') }}
    select id, min(level) as level, min(top_level) as top_level,
        {%- for name in cm_sql.curve_cells(squares) %}
        min({{ name }}) as {{ name }},
        {%- endfor %}
        max(case when taken = 2 then {{ cm_sql.merit_within(call, limits, merit) }} end) as edge_merit,
        max(coalesce({{ merit }} + 100 * {{ tie }}, 1e300)) as most_merit,
        0{% for limit in limits %}
        + min(case when not ({{ cm_sql.is_within(call, limit.name, limit.bound, limit.is_floor) }}) then 1 else 0 end)
        {%- endfor %} as limits_failed
    from {{ cm_sql.metrics_relation(call) }}
    group by id, bucket
{%- endcall %}

{#- Spark fails to store a query in which a step with steps of its own is planned once. #}
{%- call cm_sql.step('cm_kept_buckets', 'The span of the buckets that could hold the best threshold.',
    hint=cm_sql.read_once()) %}
    select *,
        min(case when is_promising then level end) over (partition by id) as least_kept,
        max(case when is_promising then top_level end) over (partition by id) as most_kept
    from (
        select *, limits_failed = 0 and (best_edge is null or most_merit >= best_edge) as is_promising
        from (select *, max(edge_merit) over (partition by id) as best_edge from cm_promises) as cm_compared
    ) as cm_judged
{%- endcall %}

{{- cm_sql.refined_curve(call, squares, 'best_edge') }}
{{- cm_sql.sweep_cells(call, squares, 'cm_thresholds', none, ['best_edge']) }}
{%- endmacro %}
