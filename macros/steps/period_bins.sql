{# Any column in bins, by period. Numbers are cut at the reference's deciles, which takes three passes: for their range, for
   the buckets that hold a decile, and for the counts. Other values, and a column of digits such as 0 and 1, are counted in the first. #}

{# The call for a source that has each row once for each column, whose place is the segment cm_column_place. Its value stands
   as the score if it is a number, and otherwise as the label. #}
{% macro by_column(call) %}
    {% if not call.columns %}{% do cm_sql.refuse('columns is required: name the columns to watch.') %}{% endif %}
    {% set places = [] %}
    {% for column in call.columns %}{% do places.append([column.place]) %}{% endfor %}
    {% set relation -%}
    (select *, case when cm_number is null then case cm_watched_place{% for column in call.columns %}
            when {{ column.place }} then {{ cm_sql.to_text(column.sql) }}{% endfor %} end end as cm_category
    from (select *, case cm_watched_place{% for column in call.columns %}
            when {{ column.place }} then {{ cm_sql.number_or_null(column) }}{% endfor %} end as cm_number
    from {{ call.source.relation }}
    cross join (select * from ({{ cm_sql.constant_rows(['cm_watched_place'], [0], places) }}) as cm_listed where cm_watched_place > 0) as cm_each_column
    ) as cm_with_numbers) as cm_each_value
    {%- endset %}
    {% do return(dict(cm_sql.with_fixed_segment(call, 'cm_column_place', 'cm_watched_place'), source=dict(call.source, relation=relation))) %}
{% endmacro %}


{# Text that spells a number is that number, unless it has a leading zero, as a code has. #}
{% macro number_or_null(column) -%}
    {%- set text = cm_sql.to_text(column.sql) -%}
    case when not {{ cm_sql.has_type(column.sql, 'text') }}
                then {{ cm_sql.any_number(column.sql) }}
                when {{ text }} not like '0%' or not {{ cm_sql.matches(text, '^0[0-9]') }}
                then coalesce({{ cm_sql.try_double(text) }},
                    {{ cm_sql.try_double(cm_sql.percent_as_exponent(cm_sql.trimmed(text))) }}) end
{%- endmacro %}


{# cm_members: the tally under the `id` of each segment, subtotal and column. cm_bins: for each id and period_place, the n rows
   in each `bin` of numbers or `category`, which are n_reference if the period is in the reference. Both are NULL for missing values. #}
{% macro period_bins(given) -%}
{%- set series = cm_sql.by_column(given) %}
{%- set call = cm_sql.by_period(series) %}
{%- set label = {'role': 'actual', 'id': 'actual', 'sql': 'cm_category', 'text': "'columns'", 'type': 'text'} %}
{%- set inputs = {'labels': [label], 'scores': [dict(label, role='score', id='score', sql='cm_number', type='fraction')], 'flags': []} %}
{%- set size = cm_sql.to_double(cm_sql.row_weight(call)) %}
{%- set digit = {'name': 'cm_digit', 'sql': 'case when cm_score = floor(cm_score) and cm_score between 0 and 9 then ' ~ cm_sql.to_integer('cm_score') ~ ' end'} %}

{{- cm_sql.tally(call, inputs, false, cm_sql.ranking_keys(inputs) + [digit], cm_sql.ranking_aggregates(inputs, []),
    cm_sql.read_again() if call.source.is_rereadable else '') }}
{{- cm_sql.clean_labels(call, [label], is_long=true) }}
{{- cm_sql.periods(given, cm_sql.with_checked_labels([label], 'cm_labels', ['actual_label'])) }}
{{- cm_sql.grouping_sets(given) if cm_sql.has_subtotals(given) }}

{%- call cm_sql.step('cm_members', 'A number for each segment, subtotal and column, and the scale of its values.', is_shared=true) %}
    select *, coalesce(period_place < first_new, false) as is_reference,
        count(case when has_scores and cm_digit is null then 1 end) over (partition by id) > 0 as needs_deciles{{ cm_sql.score_scale() }}
    from (
        select *, {{ cm_sql.to_id('dense_rank() over (order by ' ~ cm_sql.keys_in_set(series, named=false) ~ ')') }} as id
        from cm_periods cross join {{ 'cm_sets' if cm_sql.has_subtotals(call) else '(select -1 as cm_bits) as cm_sets' }}
    ) as cm_numbered
{%- endcall %}

{%- call cm_sql.step('cm_scored', 'The numbers, under their id.', hint=cm_sql.read_again()) %}
    select id, period_place, cm_score as score_score, {{ size }} as n,
        case when is_reference then {{ size }} else 0 end as n_reference,
        least_score, most_score, fineness
    from cm_numbers join (
        select {{ cm_sql.short_side() }}distinct {{ cm_sql.plain_keys(call) }}id, period_place, is_reference, least_score, most_score, fineness
        from cm_members
        where needs_deciles and period_place is not null
    ) as cm_lookup on cm_numbers.cm_period = cm_lookup.cm_period and cm_numbers.cm_column_place = cm_lookup.cm_column_place
        {%- for segment in given.by %}
        and {{ cm_sql.same('cm_numbers.' ~ segment.key, 'cm_lookup.' ~ segment.key) }}
        {%- endfor %}
    where cm_score is not null{{ ' and cm_count > 0' if call.count }}
{%- endcall %}

{%- call cm_sql.step('cm_stretches', 'The buckets that hold a decile are kept whole. Those between two of them stand as one.') %}
    select id, bucket, is_kept, is_few,
        min(level) over (partition by id, is_kept, kept_so_far) as stretch_level
    from (
        select *, count(case when is_kept then 1 end) over (partition by id order by bucket asc) as kept_so_far
        from (
            select *, is_few or (r > 0 and floor(10 * (reach - r) / m - 1e-9) <> floor(10 * reach / m + 1e-9)) as is_kept
            from (
                select *, sum(r) over (partition by id order by bucket asc) as reach, sum(nullif(r, 0)) over (partition by id) as m,
                    count(*) over (partition by id) <= 10 as is_few
                from (
                    select id, bucket, min(score_score) as level, sum(n_reference) as r
                    from {{ cm_sql.rows_in_buckets() }}
                    group by id, bucket
                ) as cm_buckets
            ) as cm_summed
        ) as cm_marked
    ) as cm_counted
{%- endcall %}

{%- call cm_sql.step('cm_levels', "Each period's rows at each of those values.") %}
    select id, period_place, is_few, level, sum(n) as n, sum(n_reference) as n_reference
    from (
        select id, period_place, is_few, case when is_kept then score_score else stretch_level end as level, n, n_reference
        from {{ cm_sql.rows_in_buckets() }}
        join (select {{ cm_sql.short_side() }}* from cm_stretches) as cm_lookup using (id, bucket)
    ) as cm_levelled
    group by id, period_place, is_few, level
{%- endcall %}

{%- call cm_sql.step('cm_bins', 'A value goes in the decile of its middle row. Up to ten values are each a bin.') %}
    select id, period_place, bin, category, sum(n) as n, sum(n_reference) as n_reference
    from (
        select id, period_place, {{ cm_sql.to_text('null') }} as category, n, n_reference,
            {{ cm_sql.to_integer('case when is_few and max(standing) over (partition by id) <= 10 then standing
                else least(floor(10 * coalesce(middle / m, 0)), 9) end') }} as bin
        from (
            select *, dense_rank() over (partition by id order by level asc) as standing, sum(nullif(n_reference, 0)) over (partition by id) as m,
                sum(n_reference) over (partition by id order by level asc)
                    - sum(n_reference) over (partition by id, {{ cm_sql.partition_key('level') }}) / 2 as middle
            from cm_levels
        ) as cm_ranked
        union all
        select id, period_place, actual_label, n, case when is_reference then n else 0 end, cm_digit
        from cm_members
        where not (has_scores and needs_deciles) and period_place is not null and n > 0
    ) as cm_both_kinds
    group by id, period_place, bin, category
{%- endcall %}
{%- endmacro %}
