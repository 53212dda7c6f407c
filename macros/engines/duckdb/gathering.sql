{# The queries around ranking in NumPy, in the order in which cm_sql/engines/ranking.py runs them. `wanted` is what
   curve.sql has asked for: what it `gives` ('runs' or 'places'), and the `inputs`, `squares` and `sums` of
   numbered_rows. #}

{# Whether the first rows have so few distinct scores that counting them will be the fastest. #}
{% macro duckdb_has_few_scores(call) -%}
select approx_count_distinct(score) < 15000
from (select {{ call.score.sql }} as score from {{ call.source.relation }} limit 30000)
{%- endmacro %}


{# The number of rows, about how many segments the first of them have, and how many values would be held in memory. #}
{% macro duckdb_size(call, wanted) -%}
{%- set copies = 2 ** (call.by | length) if cm_sql.has_subtotals(call) else 1 %}
select count(*) as n_rows, n_rows * {{ cm_sql.duckdb_lists(call, wanted) | length * copies }}e0 as n_values, (
    select approx_count_distinct(hash(0{% for segment in call.by %}, {{ cm_sql.segment_value(segment) }}{% endfor %}))
    from (from {{ call.source.relation }} limit 50000)
) as n_segments
from {{ call.source.relation }}
{%- endmacro %}


{# The aggregates that gather the rows: first the scores, and then whatever goes with them. #}
{% macro duckdb_lists(call, wanted) %}
    {% set columns, lists = {}, [] %}
    {% for score in wanted.inputs.scores %}
        {% do columns.update({score.role ~ '_score': 'cm_' ~ score.role}) %}
    {% endfor %}
    {% if call.weight or call.count %}
        {% do columns.update(w=cm_sql.row_weight(call)) %}
        {% do columns.update({'w_sq': cm_sql.row_weight_squares(call)} if wanted.squares else {}) %}
    {% endif %}
    {% if call.cluster and wanted.gives == 'places' %}{% do columns.update(cm_cluster='cm_cluster') %}{% endif %}
    {% for name, sql in columns.items() %}
        {% do lists.append({'name': name ~ '_list', 'sql': 'list(' ~ sql ~ ')'}) %}
    {% endfor %}
    {% do return(lists) %}
{% endmacro %}


{# The one pass: the tally, with the rows of each of its lines as lists. With a score for each class, those are gathered
   side by side, which spares a copy of each row for each class. #}
{% macro duckdb_gathering(call, wanted) -%}
{%- set lists, once = cm_sql.duckdb_lists(call, wanted), call.source.each_row_once %}
{%- set keys = [{'name': 'weighs', 'sql': cm_sql.row_weight(call) ~ ' > 0'}] if call.weight or call.count else [] %}
{%- if once %}
    {%- set columns, aggregates = [], lists[1:] %}
    {%- for class in cm_sql.scored_classes(call) %}
        {%- set name = 'cm_class_' ~ class.place %}
        {%- do columns.append(name) %}
        {%- do aggregates.append({'name': name ~ '_list', 'sql': 'list(' ~ name ~ ')'}) %}
    {%- endfor %}
    {%- set inputs = dict(cm_sql.score_inputs(once), carried=cm_sql.as_columns(columns)) %}
{{- cm_sql.tally(once, inputs, wanted.squares, cm_sql.ranking_keys(inputs) + keys, aggregates) }}
{%- else %}
{{- cm_sql.tally(call, wanted.inputs, wanted.squares, cm_sql.ranking_keys(wanted.inputs) + keys,
    cm_sql.ranking_aggregates(wanted.inputs, wanted.sums) + lists) }}
{%- endif %}
select * from cm_tally
{%- endmacro %}


{# cm_ids, and the id and class of each line of the `tally`. That table has no lists, as DuckDB would copy them from
   step to step. Arrow has no collations, so what comes back from it gets them again from a union with an empty
   select of the original. #}
{% macro duckdb_numbered_lines(call, wanted, tally) -%}
{%- call cm_sql.step('cm_tally', 'The tally that was gathered.', is_first=true) %}
    select * from (
        {{ cm_sql.ranking_tally(call, wanted.inputs, wanted.squares, wanted.sums) }}
        select * from cm_tally
    ) where false
    union all by name
    select * from {{ tally }}
{%- endcall %}
{{- cm_sql.numbered_segments(call, wanted.inputs, wanted.squares, wanted.sums) }}
select * from cm_ids
union all by name
select id, actual, line from cm_members where actual is not null and has_scores and w > 0
{%- endmacro %}


{# The steps that were deferred, from the tables of `ids` and of ranked `rows`. #}
{% macro duckdb_ranked_steps(call, wanted, ids, rows) -%}
{%- set is_summed = call.weight or call.count %}
{%- call cm_sql.step('cm_ids', 'The segments and their totals.', is_first=true) %}
    {%- if call.by %}
    select {% for segment in call.by %}{{ cm_sql.segment_value(segment) }} as {{ segment.key }}, {% endfor %}
    from {{ call.source.relation }} where false
    union all by name
    {%- endif %}
    select * from {{ ids }}
{%- endcall %}

{%- if wanted.gives == 'runs' %}
{%- call cm_sql.step('cm_curve', 'The scores that some positive has.') %}
    select *{{ cm_sql.duckdb_unit_squares() if wanted.squares and not is_summed }} from {{ rows }}
{%- endcall %}
{%- else %}
{%- call cm_sql.step('cm_places', "The other class's weight above each row. Half of any tie is counted in it.") %}
    select *{{ ', 1e0 as w, 1e0 as w_sq' if not is_summed }}
        {%- for score in wanted.inputs.scores %}{% for class in ['pos', 'neg'] %},
        {{ score.role }}_others_above as {{ score.role }}_{{ class }}_above, 0 as {{ score.role }}_{{ class }}_tied
        {%- endfor %}{% endfor %}
    from {{ rows }}
{%- endcall %}
{%- endif %}
{%- endmacro %}
