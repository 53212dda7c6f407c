{# cm_sweep: tp, fp, tn and fn for each segment and `threshold`. #}

{# cm_sweep at each threshold of `at`, or at each hundredth. With clusters, cm_variances has their effect on
   `metrics`. #}
{% macro every_threshold(given, metrics) -%}
{%- set call, squares, hundred = cm_sql.by_cluster(given), given.confidence, cm_sql.to_double(100) %}
{%- set level = cm_sql.list_level(call) if call.at
    else cm_sql.grid_level(call, hundred, 'the default thresholds. Pass at') %}
{{- cm_sql.level_counts(call, squares, level) }}

{%- set whole = cm_sql.over_segment(call,
    ' order by level desc nulls last rows between unbounded preceding and unbounded following') %}
{%- call cm_sql.step('cm_above_levels', 'What lies above each level, which is how many thresholds a score passes.') %}
    select *{{ cm_sql.running_totals(cm_sql.over_segment(call, '{}'), squares, below=call.weight) }}
        {%- for name in cm_sql.curve_cells(squares) if not call.weight %},
        sum({{ name }}) {{ whole }} as {{ name }}_total
        {%- endfor %},
        coalesce(lead(level) {{ cm_sql.over_segment(call, ' order by level desc nulls last') }}, 0) + 1 as first_place
    from cm_counts
{%- endcall %}

{#- The top level also answers for all the thresholds above it. #}
{%- call cm_sql.step('cm_level_spans', 'A level answers for the thresholds down to the next level.') %}
    select *,
        case when pos_above + neg_above > 0 then level else {{ call.at.count if call.at else 101 }} end as last_place
    from cm_above_levels
{%- endcall %}

{%- call cm_sql.step('cm_thresholds', 'A row for each threshold.') %}
    select *, place <= level as reached{{ ', (place - 1) / ' ~ hundred ~ ' as threshold' if not call.at }}
    from (
        {{ cm_sql.repeated('(select * from cm_level_spans where first_place <= last_place) as cm_filled',
            'first_place', 'last_place', 'place') }}
    ) as cm_places
    {%- if call.at %}
    join (
        {{ cm_sql.constant_rows(['place', 'threshold'], [0, 'null'], call.at.listed | map(attribute='row') | list) }}
    ) as cm_at using (place)
    {%- endif %}
{%- endcall %}

{{- cm_sql.sweep_cells(call, squares, 'cm_thresholds', 'reached') }}
{{- cm_sql.merge_clusters(given, 'cm_sweep', metrics, cm_sql.cell_names(), cm_sql.with_squares(cm_sql.cell_names()),
    keys=', place', carried=['threshold']) }}
{%- endmacro %}


{# cm_sweep at each distinct score. #}
{% macro every_score(call) -%}
{%- do cm_sql.refuse_clusters_at_all(call) %}
{%- set squares = call.confidence %}
{{- cm_sql.curve(call, squares) }}

{%- call cm_sql.step('cm_thresholds', 'Each score is a threshold. A segment without any still has a row.') %}
    select {{ cm_sql.segment_keys(call) }}, level as threshold
        {%- for name in cm_sql.curve_cells(squares) %},
        {{ name }}, {{ name }}_above, {{ name }}{{ '_below' if call.weight else '_total' }}
        {%- endfor %}
    from {{ cm_sql.with_segments(call, 'cm_curve', cm_sql.curve_cells(squares)) }}
    union all
    select {{ cm_sql.segment_keys(call) }}, null{% for name in cm_sql.curve_cells(squares) %}, 0, 0, 0{% endfor %}
    from cm_ids
    where pos + neg = 0
{%- endcall %}
{{- cm_sql.sweep_cells(call, squares, 'cm_thresholds', none) }}
{%- endmacro %}


{% macro refuse_clusters_at_all(call) %}
    {%- if cm_sql.is_clustered(call) %}
        {%- do cm_sql.refuse('cluster would keep every cluster at every score. Pass a list of thresholds as at.') %}
    {%- endif -%}
{% endmacro %}


{# `reached` says whether a level's own rows pass the threshold, and is none if they always do. `carried` are more
   columns to keep. #}
{% macro sweep_cells(call, squares, relation, reached, carried=[]) -%}
{%- call cm_sql.step('cm_sweep', 'The four cells at each threshold.', reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, threshold{{ ', place' if call.within_clusters }}
        {%- for name in carried %}, {{ name }}{% endfor %}
        {%- for ending in cm_sql.weight_sums(squares) %}
        {%- for side, flagged, cleared in [('pos' ~ ending, 'tp', 'fn'), ('neg' ~ ending, 'fp', 'tn')] %},
        {{ side }}_above + {{ 'case when reached then ' ~ side ~ ' else 0 end' if reached else side }}
            as {{ flagged }}{{ ending }},
        {{ side ~ '_below' if call.weight else side ~ '_total - ' ~ side ~ '_above - ' ~ side }}
            {{- ' + case when reached then 0 else ' ~ side ~ ' end' if reached }} as {{ cleared }}{{ ending }}
        {%- endfor %}
        {%- endfor %}
    from {{ relation }}
{%- endcall %}
{%- endmacro %}
