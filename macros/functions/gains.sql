{% macro gains_query(call) -%}
{%- set worth -%}
    case when not actual or cm_value is null then 0
            when cm_value >= 0 and cm_value < 1e200 then w * cm_value
            else {{ cm_sql.fail('bad_value', "value must not be negative or infinite for a positive, but holds '{0}'.",
                [cm_sql.shown('cm_value')], 'double') }} end
{%- endset %}
{%- set sums = ['n', 'pos', 'neg', 'worth'] %}
{%- set before = 'over (partition by id order by level desc rows between unbounded preceding and 1 preceding)' %}
{%- set earlier = 'over (partition by cm_id order by reviewed asc, top asc)' %}
{%- set near = ' * (1 - ' ~ cm_sql.rounding(call) ~ ')' %}

{%- set tops = cm_sql.listed_tops(call.top) if call.top else cm_sql.equal_shares(cm_sql.to_double(10)) %}
{{- cm_sql.runs_at_cuts(call, false, tops, {'worth': worth if call.value else cm_sql.to_double(0)}) }}

{%- call cm_sql.step('cm_above_runs', 'What lies above each run, and above the next.') %}
    select *, lead(pos_above + neg_above) over (partition by id order by level desc) as next_above
    from (
        select *
            {%- for name in sums %},
            coalesce(sum({{ name }}) {{ before }}, 0) as {{ name }}_above,
            sum({{ name }}) over (partition by id) as {{ name }}_seen
            {%- endfor %}
        from cm_score_runs
    ) as cm_summed
{%- endcall %}

{%- set size = cm_sql.cut_size('(pos + neg)') %}
{%- call cm_sql.step('cm_cuts', 'How much each cut takes of each segment: without weights, whole rows.') %}
    select id as cm_id, {{ cm_sql.segment_keys(call) }}, n_missing, top, pos as positives, neg as negatives,
        {{ size if call.weight else 'ceil(' ~ size ~ near ~ ')' }} as reviewed
    from cm_ids cross join cm_tops
{%- endcall %}

{#- Engines round a half in different ways, so it is rounded up by hand. #}
{%- call cm_sql.step('cm_caught', 'What lies above each cut. The rows that are tied at it are shared out evenly.',
    reused=true) %}
    select {{ cm_sql.segment_keys(call) }}, cm_id, n_missing, top, level as threshold, reviewed, positives, negatives,
        coalesce(floor(n_above + taken * n + 0.500000001), 0) as n,
        coalesce(pos_above + taken * pos, 0) as tp,
        coalesce(neg_above + taken * neg, 0) as fp,
        (worth_above + taken * worth) / nullif(worth_seen, 0) as value_recall
    from (
        select *, {{ cm_sql.clipped('(reviewed - pos_above - neg_above) / (pos + neg)', 0, 1) }} as taken
        from cm_cuts left join cm_above_runs on cm_id = id and pos_above + neg_above < reviewed{{ near }}
            and (next_above is null or reviewed{{ near }} <= next_above)
    ) as cm_located
    where {{ cm_sql.same_rows_guard('pos_seen + neg_seen', 'positives + negatives', 'cm_id') }}
{%- endcall %}

{%- set chosen = cm_sql.pick(none, cm_sql.available_metrics(call), ['precision', 'recall', 'lift']) %}
{%- call cm_sql.step('cm_gains', 'The four cells at each cut, and the share of positives since the cut before.') %}
    select *,
        {{ cm_sql.remainder(call, 'positives', 'tp') }} as fn,
        {{ cm_sql.remainder(call, 'negatives', 'fp') }} as tn,
        (tp - last_tp) / nullif(reviewed - last_reviewed, 0) as band_positive_rate
    from (
        select *, coalesce(lag(tp) {{ earlier }}, 0) as last_tp,
            coalesce(lag(reviewed) {{ earlier }}, 0) as last_reviewed
        from cm_caught
    ) as cm_bands
{%- endcall %}
{{- cm_sql.cell_values(call, chosen, 'cm_gains', with_intervals=false) }}

{{- cm_sql.result(call, 'cm_values', ['top', 'n', 'threshold', 'tp'] + cm_sql.names_of(chosen) + ['band_positive_rate']
    + (['value_recall'] if call.value else []) + ['n_missing'],
    whole=['n', 'n_missing'], after='r.reviewed asc, r.top asc') }}
{%- endmacro %}


{# A select for cm_tops. A 1 at the end of a list of shares is all the rows; elsewhere it is one row. #}
{% macro listed_tops(tops) %}
    select top, top < 1 or (greatest_top = 1 and least_top < 1) as is_share
    from (
        select top, min(top) over () as least_top, max(top) over () as greatest_top
        from (
            {{ cm_sql.constant_rows(['place', 'top'], [0, 'null'], tops.listed | map(attribute='row') | list) }}
        ) as cm_listed
        where place > 0
    ) as cm_given
    where case when top > 1 and top <> floor(top)
        then {{ cm_sql.fail('bad_top', 'top must hold shares under 1 or whole numbers of rows, but holds {0}.',
            [cm_sql.to_text('top')]) }}
        else true end
{%- endmacro %}
