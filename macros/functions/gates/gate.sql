{# What every gate shares. Each row has a `cause`, and from it a `status`, whether it `blocks`, `advice` on what would
   change that, and a `message` that says it all. #}

{# A cause that is not listed here is itself a status. #}
{% macro status_from_cause() -%}
    case when cause = 'ruined' then 'fail'
            when cause in ('silent', 'short', 'undated', 'unanswered', 'overdue') then 'incomplete'
            when cause in ('small', 'new', 'unjudged') then 'skipped'
            else cause end
{%- endmacro %}


{# cm_gate: `relation` with its status, blocks, advice and message. `stops` are the causes that stop this gate, besides
   what is incomplete or undefined; a metric that was `judged` nowhere stops it too. `findings` and `advice` have a
   sentence for each cause, which may name any of `words`, a map of texts in SQL. #}
{% macro gate_rows(call, relation, stops, findings, advice, words, judged, among='partition by place') -%}
{%- set columns = {} %}
{%- for name in words %}{% do columns.update({name: name ~ '_words'}) %}{% endfor %}
{%- call cm_sql.step('cm_worded', 'Which rows stop the gate, and their values in words.', reused=true) %}
    {%- set status = cm_sql.status_from_cause() %}
    select *, {{ status }} as status,
        {{ status }} in ('incomplete', 'undefined') or cause in ({{ stops }})
        or count(case when {{ judged }} or {{ status }} = 'incomplete' then 1 end) over ({{ among }}) = 0 as blocks,
        {{ cm_sql.segment_name(call) }} as segment_words
        {%- for name, text in words.items() %},
        {{ text }} as {{ name }}_words
        {%- endfor %}
    from {{ relation }}
{%- endcall %}

{%- call cm_sql.step('cm_gate', 'What each row found and, if it stops the gate, what would change that.') %}
    {%- set what_to_do = 'case when blocks then ' ~ cm_sql.by_cause(advice, columns) ~ ' end' %}
    select *, {{ what_to_do }} as advice,
        segment_words || ': ' || {{ cm_sql.by_cause(findings, columns) }} || '.'
            || coalesce(' ' || {{ what_to_do }}, '') as message
    from cm_worded
{%- endcall %}
{%- endmacro %}


{% macro by_cause(sentences, words) -%}
    case cause
        {%- for cause, sentence in sentences.items() %}
            when '{{ cause }}' then {{ cm_sql.filled(sentence, words=words) }}
        {%- endfor %}
        end
{%- endmacro %}


{# cm_gate for a gate on one set of rows, which has n, n_missing and n_short. `words` must have the row's `subject` and
   `value`. The `worst` figure is the value if the unanswered rows are mistakes. #}
{% macro gate_on_rows(call, relation, stops, findings, advice, words, judged, among='partition by place') -%}
{{ cm_sql.gate_rows(call, relation, stops, dict({
    'incomplete': '{subject} is incomplete: {n_missing} of {all_rows} rows ({missing_share}%) are missing',
    'short': '{subject} is incomplete: {n_short} rows have no prediction or score, which is too much of their class',
    'silent': '{subject} is incomplete: it is {value} on the rows that have a prediction,
        but {worst} if the {n_silent} that have none are mistakes',
    'undefined': '{subject} is undefined ({n} rows)',
    'skipped': '{subject} was skipped',
}, **findings), dict({
    'incomplete': 'Fill in the missing rows, or raise max_missing.',
    'short': 'Fill in the missing rows, or raise max_missing.',
    'silent': 'Fill in the missing predictions, or give max_missing to leave out a share of each class.',
    'undefined': 'It needs rows of each kind that the metric counts.',
    'skipped': 'Nothing was judged: it needs more rows, or a lower min_cases.',
}, **advice), dict(words,
    n=cm_sql.count_text('n'),
    n_missing=cm_sql.count_text('n_missing'),
    all_rows=cm_sql.count_text('n + n_missing'),
    n_short=cm_sql.count_text('n_short'),
    n_silent=cm_sql.count_text('worst_n - n'),
    worst=cm_sql.number_text('worst_value'),
    missing_share=cm_sql.number_text('(100 * n_missing / nullif(n + n_missing, 0))', 3),
), judged, among) }}
{%- endmacro %}


{# The words for an interval, which follow the count inside a message's brackets. They are empty if there is none. #}
{% macro interval_words(low, high) -%}
    case when {{ low }} is not null and {{ high }} is not null
            then {{ cm_sql.filled('; interval {0} to {1}', [cm_sql.number_text(low, 3), cm_sql.number_text(high, 3)]) }}
            else '' end
{%- endmacro %}


{% macro signed_text(number) -%}
    case when {{ number }} > -1e-14 then '+' else '' end || {{ cm_sql.number_text(number, 3) }}
{%- endmacro %}


{# The last column of a gate that judges the whole table unasked. It is last so that no other column has to move. #}
{% macro unasked_totals(call) %}
    {% do return(['grouped_by'] if call.with_overall and not call.totals else []) %}
{% endmacro %}


{# Equal weights must not fall short of min_cases by rounding. #}
{% macro has_cases(call, cases='cases') -%}
    {{ cases }} * (1 + {{ cm_sql.rounding(call) }}) >= {{ call.min_cases or 0 }}
{%- endmacro %}


{# The tail of each of so many `tests`, which share the chance of a false alarm. With `prove` they need not share it, as
   any one limit that is not shown to hold stops the gate. #}
{% macro gate_tail(call, tests) -%}
    {{ cm_sql.interval_tail(call) }}{{ ' / ' ~ tests if call.prove != 'yes' }}
{%- endmacro %}


{% macro limit_stops(call) %}'fail'{{ ", 'unclear'" if call.prove == 'yes' }}{% endmacro %}


{% macro check_proof(call) %}
    {%- if call.prove == 'yes' and not call.confidence %}
        {%- do cm_sql.refuse('prove needs confidence, such as 0.95.') %}
    {%- endif -%}
{% endmacro %}
