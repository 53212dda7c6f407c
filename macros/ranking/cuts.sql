{# Scores that are cut at given shares or numbers of rows. Only the buckets that hold a cut are sorted. #}

{# cm_ids, and cm_score_runs: runs of scores from `level` to `top_level`, with n, pos, neg and a sum for each entry of
   `more`, which maps a name to a value of each row of cm_scored. A run that could hold one of the cuts that `tops`
   selects is a single score. With clusters, each score of each cluster is a run. #}
{% macro runs_at_cuts(call, squares, tops, more) -%}
{%- set sums = dict(more, n=cm_sql.to_double('cm_count' if call.count else '1')) %}
{%- set totals -%}
    {{ cm_sql.class_sums(squares) }}
    {%- for name, value in sums.items() %},
        sum({{ value }}) as {{ name }}
    {%- endfor %}
{%- endset %}
{%- set columns %}{% for name in cm_sql.curve_cells(squares) + sums | list %}, {{ name }}{% endfor %}{% endset %}
{{- cm_sql.numbered_rows(call, cm_sql.score_inputs(call), squares) }}
{%- call cm_sql.step('cm_tops', 'Where to cut, counting from the highest score.') %}{{ tops }}{% endcall %}

{%- if cm_sql.is_clustered(call) %}
{%- call cm_sql.step('cm_score_runs', 'Each score of each cluster.') %}
    select id, cm_cluster, score_score as level, score_score as top_level{{ totals }}
    from cm_scored
    group by id, cm_cluster, score_score
{%- endcall %}
{%- else %}
{%- call cm_sql.step('cm_bucket_reaches', 'The weight in each bucket of scores, above it, and in all.') %}
    select *,
        sum(pos + neg) over (partition by id order by bucket desc) as reach,
        sum(pos + neg) over (partition by id) as total,
        2 * sum(pos + neg) over (partition by id) / sum(n) over (partition by id) as slack
    from (
        select id, bucket, min(score_score) as level, max(score_score) as top_level{{ totals }}
        from {{ cm_sql.rows_in_buckets() }}
        group by id, bucket
    ) as cm_bucket_sums
{%- endcall %}

{%- call cm_sql.step('cm_near_cuts', 'Which buckets have several scores and are near a cut.', is_shared=true) %}
    select distinct id, bucket, level, top_level{{ columns }}, level < top_level and top is not null as is_near_cut
    from cm_bucket_reaches
    left join cm_tops on {{ cm_sql.cut_size() }} between reach - pos - neg - slack and reach + slack
{%- endcall %}

{%- call cm_sql.step('cm_score_runs', 'Each score within those, and each other bucket as one.') %}
    select id, score_score as level, score_score as top_level{{ totals }}
    from {{ cm_sql.rows_in_buckets() }}
    join (select {{ cm_sql.short_side() }}id, bucket from cm_near_cuts where is_near_cut) as cm_near using (id, bucket)
    group by id, score_score
    union all
    select id, level, top_level{{ columns }} from cm_near_cuts where not is_near_cut
{%- endcall %}
{%- endif %}
{%- endmacro %}


{% macro cut_size(total='total') -%}
    case when is_share then top * {{ total }} else least(top, {{ total }}) end
{%- endmacro %}


{# A select for cm_tops: so many equal shares. #}
{% macro equal_shares(number) %}
    {%- set steps %}(select {{ cm_sql.to_integer(number) }} as steps) as cm_steps{% endset %}
    select step / {{ number }} as top, true as is_share
    from ({{ cm_sql.repeated(steps, 1, 'steps', 'step') }}) as cm_shares
{%- endmacro %}
