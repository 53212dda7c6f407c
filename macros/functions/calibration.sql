{% macro calibration_query(call) -%}
{%- set rate = [dict(cm_sql.share_metric(['pos'], ['pos', 'neg'], none, ''), name='positive_rate')] %}
{%- set segment, edges, is_quantile = cm_sql.over_segment(call), call.bins.edges, call.strategy == 'quantile' %}
{%- if edges and is_quantile %}
    {%- do cm_sql.refuse('with the strategy quantile, bins is a number of bins.') %}
{%- endif %}

{{- cm_sql.quantile_counts(call) if is_quantile else cm_sql.bin_counts(call) }}
{{- cm_sql.merge_clusters(call, 'cm_quantiles' if is_quantile else 'cm_counts', rate, ['pos', 'neg'],
    cm_sql.curve_cells(true) + ['n', 'score_sum'], ', level', ['bin_low', 'bin_high'] if is_quantile else []) }}

{%- call cm_sql.step('cm_calibration', "Each bin's edges and mean score, and its segment's calibration error.") %}
    select *,
        {%- if not edges and not is_quantile %}
        (level - 1) / {{ call.bins.count }} as bin_low,
        level / {{ call.bins.count }} as bin_high,
        {%- endif %}
        score_sum / nullif(pos + neg, 0) as mean_score,
        sum(n) {{ segment }} as all_rows,
        sum(abs(pos - score_sum)) {{ segment }}
            / sum(nullif(pos + neg, 0)) {{ segment }} as ece
    from {{ cm_sql.merged(call, 'cm_quantiles' if is_quantile else 'cm_counts') }}
    {%- if edges %} left join (
        select place, edge as bin_low, coalesce(lead(edge) over (order by place asc), 1) as bin_high
        from (
            {{ cm_sql.constant_rows(['place', 'edge'], [0, 'null'], edges.listed | map(attribute='row') | list) }}
        ) as cm_listed
    ) as cm_edges on level = place
    {%- endif %}
{%- endcall %}

{{- cm_sql.cell_metrics(call, rate, 'cm_calibration') }}
{{- cm_sql.result(call, cm_sql.metrics_relation(call),
    ['bin_low', 'bin_high', 'n', 'mean_score', 'positive_rate']
    + cm_sql.names_of(cm_sql.pick(call.include, {'ece': {}})),
    bounded=cm_sql.shares_with_ends(call, rate), whole=['n'],
    after='r.level asc', where='r.level is not null or r.all_rows = 0') }}
{%- endmacro %}


{# cm_counts for bins whose edges are known. A score of 1 belongs to the last. #}
{% macro bin_counts(call) -%}
{%- set level -%}
    {%- if call.bins.edges -%}
    case when {{ cm_sql.probability(call.score, 'calibration') }} is not null
            then {{ cm_sql.list_level(dict(call, at=call.bins.edges)) }} end
    {%- else %}{{ cm_sql.grid_level(call, call.bins.count, 'calibration') }}
            - case when cm_score = 1 then 1 else 0 end
    {%- endif %}
{%- endset %}
{{- cm_sql.level_counts(cm_sql.by_cluster(call), call.confidence, level,
    [cm_sql.row_sum('score_sum', cm_sql.row_weight(call), 'cm_score')], keeps_weightless=true) }}
{%- endmacro %}


{# cm_quantiles: the same for bins of equal weight, from their least score to their greatest. Equal scores stay
   together, in the bin of the first of them. #}
{% macro quantile_counts(call) -%}
{%- set inner, bins = cm_sql.by_cluster(call), call.bins.count %}
{%- set sums = ['n', 'score_sum'] + cm_sql.curve_cells(call.confidence) %}
{{- cm_sql.runs_at_cuts(call, call.confidence, cm_sql.equal_shares(bins),
    {'score_sum': 'w * ' ~ cm_sql.probability(call.score, 'calibration', 'score_score', 'score_score')}) }}

{%- set bin -%}
    least(greatest(ceil(coalesce(below * {{ bins }} / nullif(all_seen * (1 - 1 / all_rows), 0), 0) - 1e-9), 1),
            {{ bins }})
{%- endset %}
{%- call cm_sql.step('cm_binned', "Each run's bin. The edges lie evenly between the first row and the last.") %}
    select *,
        min(level) over (partition by id, bin) as bin_low,
        max(top_level) over (partition by id, bin) as bin_high
    from (
        select *, {{ cm_sql.to_integer(bin) }} as bin
        from (
            select *, sum(pos + neg) over (partition by id) as all_seen, sum(n) over (partition by id) as all_rows,
                sum(pos + neg) over (partition by id order by level asc)
                    - sum(pos + neg) over (partition by id, {{ cm_sql.partition_key('level') }}) as below
            from cm_score_runs
        ) as cm_summed
    ) as cm_placed_runs
{%- endcall %}

{%- call cm_sql.step('cm_quantiles', 'The counts of each bin. A segment without any still has a row.') %}
    select {{ cm_sql.segment_keys(inner) }}, bin as level, min(bin_low) as bin_low, min(bin_high) as bin_high
        {%- for name in sums %},
        coalesce(sum({{ name }}), 0) as {{ name }}
        {%- endfor %}
    from (select id as cm_id, {{ cm_sql.segment_keys(call) }}, pos + neg as counted from cm_ids) as cm_counted
    left join cm_binned on cm_id = id
    where {{ cm_sql.same_rows_guard('all_seen', 'counted', 'cm_id') }}
    group by {{ cm_sql.segment_keys(inner) }}, bin
{%- endcall %}
{%- endmacro %}
