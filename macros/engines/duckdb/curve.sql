{# DuckDB has three plans for ranking, which give the same result.

   Python ranks in NumPy what DuckDB has gathered, if it fits in memory. Otherwise DuckDB sorts, which can spill.
   Scores with few distinct values are counted in the first pass, and take the plan of other engines. #}
{% macro duckdb__curve(call, squares, sums, positives_only) -%}
{%- set is_grouped, is_summed = cm_sql.has_few_scores(call), call.weight or call.count %}
{%- set rows = cm_sql.numbered_rows(call, cm_sql.score_inputs(call), squares, sums, is_grouped) %}
{%- set ranked = positives_only and not is_grouped and cm_sql.duckdb_ranked(call, cm_sql.score_inputs(call), squares, sums, 'runs') %}
{%- if ranked %}{{ cm_sql.duckdb_ranked_ids(call, ranked) }}
{%- call cm_sql.step('cm_curve', 'The runs of equal scores that have a positive.') %}
    select *{{ cm_sql.duckdb_unit_squares() if squares and not is_summed }} from {{ ranked.rows }}
{%- endcall %}
{%- elif is_grouped %}{{ rows }}{{ cm_sql.bucketed_curve(squares, below=call.weight and not positives_only) }}
{%- else %}{{ rows }}{{ cm_sql.sorted_curve(call, squares, positives_only) if is_summed else cm_sql.duckdb_runs_by_rank(call, squares, positives_only) }}
{%- endif %}
{%- endmacro %}


{% macro duckdb__placed_rows(call, inputs, models, needs) -%}
{%- set rows = cm_sql.numbered_rows(call, inputs, true) %}
{%- set is_summed = call.weight or call.count %}
{%- set ranked = 'pairs' in needs and 'precisions' not in needs and 'gaps' not in needs and cm_sql.duckdb_ranked(call, inputs, true, [], 'places') %}
{%- if ranked %}{{ cm_sql.duckdb_ranked_ids(call, ranked) }}
{%- call cm_sql.step('cm_placed', "Each row's place among those of the other class.") %}
    select *{{ ', 1e0 as w, 1e0 as w_sq' if not is_summed }},
        {{ cm_sql.duckdb_of_id('pos') }} as pos_total, {{ cm_sql.duckdb_of_id('neg') }} as neg_total
    from {{ ranked.rows }}
{%- endcall %}
{%- else %}{{ rows }}{{ cm_sql.placed_by_windows(call, models, needs) }}
{%- endif %}
{%- endmacro %}


{# The tables that the ranker's method `how` makes, or nothing if there is no ranker or it does not suit the source.

   The one pass gathers the rows of each line of the tally into lists. DuckDB would copy those from step to step, so the
   ranker keeps them, and a second query goes on without: it gives cm_ids, and the id and class of each line.
   Arrow has no collations, so what comes back from it is put in a union with no rows of the original. #}
{% macro duckdb_ranked(call, inputs, squares, sums, how) %}
    {% if not call.source.ranker %}{% do return(none) %}{% endif %}
    {% set is_summed, columns = call.weight or call.count, {} %}
    {% for score in inputs.scores %}{% do columns.update({score.role ~ '_score': 'cm_' ~ score.role}) %}{% endfor %}
    {% if is_summed %}{% do columns.update(w=cm_sql.row_weight(call)) %}{% endif %}
    {% if is_summed and squares %}{% do columns.update(w_sq=cm_sql.row_weight_squares(call)) %}{% endif %}
    {% if call.cluster and how == 'places' %}{% do columns.update(cm_cluster='cm_cluster') %}{% endif %}
    {% set copies = 2 ** (call.by | length) if cm_sql.has_subtotals(call) else 1 %}
    {% if not call.source.ranker.suits(cm_sql.duckdb_size(call), columns | length * copies) %}{% do return(none) %}{% endif %}

    {% set keys, lists = [{'name': 'weighs', 'sql': cm_sql.row_weight(call) ~ ' > 0'}] if is_summed else [], [] %}
    {% for name, sql in columns.items() %}{% do lists.append({'name': name ~ '_list', 'sql': 'list(' ~ sql ~ ')'}) %}{% endfor %}
    {% set tally = cm_sql.duckdb_gathered_classes(call, squares, keys, lists) if call.is_one_against_rest
        else call.source.ranker.gather(cm_sql.tally(call, inputs, squares, cm_sql.ranking_keys(inputs) + keys,
            cm_sql.ranking_aggregates(inputs, sums) + lists) ~ ' select * from cm_tally') %}
    {% set query -%}
{{ cm_sql.numbered_rows(dict(call, after_tally=' having false union all by name select * from ' ~ tally), inputs, squares, sums) }}
select * from cm_ids
union all by name
select id, actual, line from cm_members where actual is not null and has_scores and w > 0
    {%- endset %}
    {% do return(call.source.ranker[how](query)) %}
{% endmacro %}


{# The scores of all classes are gathered side by side, which spares a copy of each row for each class. #}
{% macro duckdb_gathered_classes(call, squares, keys, lists) %}
    {% set carried, lists = [], lists[1:] %}
    {% for class in cm_sql.scored_classes(call) %}
        {% set name = 'cm_class_' ~ class.place %}
        {% do carried.append({'name': name, 'sql': name}) %}
        {% do lists.append({'name': name ~ '_list', 'sql': 'list(' ~ name ~ ')'}) %}
    {% endfor %}
    {% set inputs = dict(cm_sql.score_inputs(call.each_row_once), carried=carried) %}
    {% set query = cm_sql.tally(call.each_row_once, inputs, squares, cm_sql.ranking_keys(inputs) + keys, lists) ~ ' select * from cm_tally' %}
    {% do return(call.source.ranker.gather_classes(query, carried | length)) %}
{% endmacro %}


{% macro duckdb_ranked_ids(call, ranked) -%}
{%- call cm_sql.step('cm_ids', 'The segments and their totals.', is_first=true) %}
    {%- if call.by %}
    select {% for segment in call.by %}{{ cm_sql.segment_value(segment) }} as {{ segment.key }}, {% endfor %}from {{ call.source.relation }} where false
    union all by name
    {%- endif %}
    select * from {{ ranked.ids }}
{%- endcall %}
{%- endmacro %}


{% macro duckdb_unit_squares() %}, pos as pos_sq, neg as neg_sq, pos_above as pos_sq_above, neg_above as neg_sq_above{% endmacro %}


{# A join would do, but DuckDB misjudges which side is the long one. #}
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
   the others. A run with both classes speaks through a positive. #}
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
        all_above - pos_above as neg_above{{ '\n        ' ~ cm_sql.duckdb_unit_squares() if squares }}
    from (
        select *,
            round(all_share * {{ cm_sql.duckdb_of_id('n') }}) - all_above as all_tied,
            round(own_share * if(actual, {{ cm_sql.duckdb_of_id('pos') }},
                {{ cm_sql.duckdb_of_id('neg') }})) - own_above as own_tied
        from cm_among_own
    )
    where actual or own_tied = all_tied
{%- endcall %}
{%- endmacro %}


{# Whether the first rows have so few distinct scores that counting them will be the fastest. #}
{% macro duckdb_has_few_scores(source, score) -%}
select approx_count_distinct(score) < 15000 from (select {{ score }} as score from {{ source }} limit 30000)
{%- endmacro %}


{# The number of rows, and about how many segments the first of them have. #}
{% macro duckdb_size(call) -%}
select count(*) as n_rows, (
    select approx_count_distinct(hash(0{% for segment in call.by %}, {{ cm_sql.segment_value(segment) }}{% endfor %}))
    from (from {{ call.source.relation }} limit 50000)
) as n_segments
from {{ call.source.relation }}
{%- endmacro %}
