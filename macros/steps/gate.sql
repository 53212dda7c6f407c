{# What every gate shares: rows with a `status`, and from it whether each `blocks`, `advice` on what would change that, and a
   `message` that says it all. #}

{% macro is_too_many(call, missing, all) %}{{ missing }} > {{ call.max_missing }} * 1.000000000001 * {{ all }}{% endmacro %}


{# Whether too many rows are missing: in a segment with min_cases rows in all, or in any if the whole table lacks too many. #}
{% macro is_incomplete(call, used='rows_used', all='rows_in_all') -%}
    {%- set missing, table = all ~ ' - ' ~ used, ' over (partition by place, cm_set)' -%}
    ({{ cm_sql.is_too_many(call, missing, all) }} and ({{ all }} >= {{ call.min_cases }}
            or {{ cm_sql.is_too_many(call, 'sum(' ~ missing ~ ')' ~ table, 'sum(' ~ all ~ ')' ~ table) }}))
{%- endmacro %}


{# Equal weights must not fall short of min_cases by rounding. #}
{% macro has_cases(call, cases='cases') %}{{ cases }} * (1 + {{ cm_sql.rounding(call) }}) >= {{ call.min_cases }}{% endmacro %}


{# cm_gate: `relation` with blocks and advice. `stops` is the condition on a row. A metric that was judged nowhere stops
   the gate too. `advice` gives a text for each status that is the gate's own. #}
{% macro plain_gate(relation, stops, advice, judged="status in ('pass', 'fail', 'unclear')", among='partition by place') -%}
{%- set advice = dict({
    'incomplete': 'Fill in the missing rows, or raise max_missing.',
    'undefined': 'It needs rows of each kind that the metric counts.',
    'skipped': 'Nothing was judged: it needs more rows, or a lower min_cases.',
}, **advice) %}
{%- call cm_sql.step('cm_gate', 'Which rows stop the gate, and what would change that.') %}
    select *,
        case when blocks then case status
            {%- for status, text in advice.items() %}
            when '{{ status }}' then '{{ text }}'
            {%- endfor %}
            else 'There is nothing to compare it with.' end
        end as advice
    from (
        select *, status in ('incomplete', 'undefined') or {{ stops }}
            or count(case when {{ judged }} then 1 end) over ({{ among }}) = 0 as blocks
        from {{ relation }}
    ) as cm_stops
{%- endcall %}
{%- endmacro %}


{# Limits that must be shown to hold need no allowance for their number: one that is not shown stops the gate. #}
{% macro gate_tail(call, tests) -%}
    {{ cm_sql.interval_tail(call) }}{{ ' / ' ~ tests if call.prove != 'yes' }}
{%- endmacro %}


{% macro check_proof(call) %}
    {%- if call.prove == 'yes' and not call.confidence %}{% do cm_sql.refuse('prove needs confidence, such as 0.95.') %}{% endif -%}
{% endmacro %}


{# cm_gate: `relation`, whose rows have a status and its `cause`, with blocks, advice and message. `stops` is the condition on
   a row; a metric that was `judged` nowhere stops the gate too. `findings` and `advice` have a sentence for each cause, which
   may name any of `words`, a map of texts in SQL. #}
{% macro gate(call, relation, stops, findings, advice, words, judged, among='partition by place') -%}
{%- set columns = {} %}
{%- for name in words %}{% do columns.update({name: name ~ '_words'}) %}{% endfor %}
{%- call cm_sql.step('cm_worded', 'Which rows stop the gate, and their values in words.', reused=true) %}
    select *, status in ('incomplete', 'undefined') or {{ stops }}
        or count(case when {{ judged }} then 1 end) over ({{ among }}) = 0 as blocks,
        {{ cm_sql.segment_name(call) }} as segment_words
        {%- for name, text in words.items() %},
        {{ text }} as {{ name }}_words
        {%- endfor %}
    from {{ relation }}
{%- endcall %}

{%- call cm_sql.step('cm_gate', 'What each row found and, if it stops the gate, what would change that.') %}
    select *, segment_words || ': ' || finding || '.' || coalesce(' ' || advice, '') as message
    from (
        select *, {{ cm_sql.by_cause(findings, columns) }} as finding,
            case when blocks then {{ cm_sql.by_cause(advice, columns) }} end as advice
        from cm_worded
    ) as cm_in_sentences
{%- endcall %}
{%- endmacro %}


{% macro by_cause(sentences, words) -%}
    case cause
        {%- for cause, sentence in sentences.items() %}
            when '{{ cause }}' then {{ cm_sql.filled(sentence, words=words) }}
        {%- endfor %}
        end
{%- endmacro %}


{# The last column of a gate that judges the whole table unasked. It is last so that no other column has to move. #}
{% macro unasked_totals(call) %}{% do return(['grouped_by'] if call.with_overall and not call.totals else []) %}{% endmacro %}
