{# DuckDB has three plans for ranking, which give the same result.

   Python ranks in NumPy what DuckDB has gathered, if it fits in memory; gathering.sql has those queries. Otherwise
   DuckDB sorts, which can spill. Scores with few distinct values are counted in the first pass, and take the plan of
   other engines. To choose, Python has to look at the rows, so it has these steps deferred. #}
{% macro duckdb__curve(call, squares, sums, positives_only) -%}
{%- set inputs, is_grouped = cm_sql.score_inputs(call), call.source.has_few_scores %}
{%- if call.source.defer %}
{{- call.source.defer('curve', call, {'squares': squares, 'sums': sums, 'positives_only': positives_only},
    {'gives': 'runs', 'inputs': inputs, 'squares': squares, 'sums': sums} if positives_only else none) }}
{%- else %}
{{- cm_sql.numbered_rows(call, inputs, squares, sums, is_grouped) }}
{%- if is_grouped %}{{ cm_sql.bucketed_curve(squares, below=call.weight and not positives_only) }}
{%- elif call.weight or call.count %}{{ cm_sql.sorted_curve(call, squares, positives_only) }}
{%- else %}{{ cm_sql.duckdb_runs_by_rank(call, squares, positives_only) }}
{%- endif %}
{%- endif %}
{%- endmacro %}


{# NumPy gives the places only as far as a count of pairs needs them. #}
{% macro duckdb__score_places(call, inputs, metrics) -%}
{%- if call.source.defer and metrics and not metrics | rejectattr('counts_pairs') | list %}
{{- call.source.defer('score_places', call, {'inputs': inputs, 'metrics': metrics},
    {'gives': 'places', 'inputs': inputs, 'squares': true, 'sums': []}) }}
{%- else %}{{ cm_sql.default__score_places(call, inputs, metrics) }}
{%- endif %}
{%- endmacro %}


{% macro duckdb_unit_squares() -%}
    , pos as pos_sq, neg as neg_sq, pos_above as pos_sq_above, neg_above as neg_sq_above
{%- endmacro %}


{# A column of cm_ids for the row's id. A join would do, but DuckDB misjudges which side is the long one. #}
{% macro duckdb_of_id(column) %}(select list({{ column }} order by id asc) from cm_ids)[id]{% endmacro %}

{% macro duckdb__with_segments(call, relation, totals) -%}
    (select *
        {%- for segment in call.by %},
        {{ cm_sql.duckdb_of_id(segment.key) }} as {{ segment.key }}
        {%- endfor %},
        {{ cm_sql.duckdb_of_id('cm_set') }} as cm_set
        {%- for name in totals %},
        {{ cm_sql.duckdb_of_id(name) }} as {{ name }}_total
        {%- endfor %}
    from {{ relation }})
{%- endmacro %}


{# DuckDB ranks faster than it sums. A row's rank among all rows, less its rank among those of its own class, counts
   the others. One row is kept for each score: a positive, if the score has one. #}
{% macro duckdb_runs_by_rank(call, squares, positives_only) -%}
{%- call cm_sql.step('cm_among_all', 'The rank of each row among all in its segment.') %}
    select id, actual, score_score as level, rank() over cm_down - 1 as all_above, cume_dist() over cm_down as all_share
    from cm_scored
    window cm_down as ({{ 'partition by id ' if call.by }}order by score_score desc)
{%- endcall %}

{%- call cm_sql.step('cm_among_own', 'Its rank among those of its own class; one row is kept of each run.') %}
    select *, rank() over cm_down - 1 as own_above, cume_dist() over cm_down as own_share
    from cm_among_all
    {%- if positives_only %}
    where actual
    {%- endif %}
    window cm_down as (partition by id{{ ', actual' if not positives_only }} order by all_above asc)
    qualify row_number() over cm_down = own_above + 1
{%- endcall %}

{%- call cm_sql.step('cm_curve', 'The positives and negatives at and above each score.') %}
    select id, level,
        if(actual, own_tied, 0) as pos,
        all_tied - pos as neg,
        cast(if(actual, own_above, all_above - own_above) as double) as pos_above,
        all_above - pos_above as neg_above{{ cm_sql.duckdb_unit_squares() if squares }}
    from (
        select *,
            round(all_share * {{ cm_sql.duckdb_of_id('n') }}) - all_above as all_tied,
            round(own_share * if(actual, {{ cm_sql.duckdb_of_id('pos') }}, {{ cm_sql.duckdb_of_id('neg') }}))
                - own_above as own_tied
        from cm_among_own
    )
    where actual or own_tied = all_tied
{%- endcall %}
{%- endmacro %}
