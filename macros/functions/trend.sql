{% macro trend_query(call) -%}
{{ cm_sql.trend_steps(call, cm_sql.trend_metrics(call)) }}
{{- cm_sql.result(call, 'cm_trend', cm_sql.trend_columns() + ['status'], after='r.period_place asc nulls last, r.place asc') }}
{%- endmacro %}


{% macro trend_metrics(call) %}{% do return(cm_sql.family_metrics(call, cm_sql.available_metrics(call), cm_sql.usual_metrics())) %}{% endmacro %}

{% macro trend_columns() %}
    {% do return(['period', 'metric', 'n', 'n_missing', 'value', 'low', 'high', 'reference_value', 'p_adjusted']) %}
{% endmacro %}


{# cm_trend: the rows of trend. A series is one segment and metric. docs/monitoring.md gives the method. #}
{% macro trend_steps(call, metrics) -%}
{%- set series = cm_sql.over_segment(call, ', place') %}
{%- set reference = 'case when is_usable and period_place < first_judged then {} end' %}

{{- cm_sql.period_values(call, metrics) }}

{#- The judged periods reach back past those that wait for labels, unless the series has ended. #}
{%- call cm_sql.step('cm_windows', 'The first period that is judged in each series.', reused=true) %}
    select *, {% if call.since %}first_new{% else %}case when last_seen >= first_new and last_complete < last_seen
        then least(first_new, greatest(last_complete + 1 - {{ cm_sql.runs(call) }}, 2)) else first_new end{% endif %} as first_judged,
        not is_incomplete and period_place is not null and y is not null and v is not null as is_usable
    from (
        select *, max(period_place) {{ series }} as last_seen,
            max(case when not is_incomplete then period_place end) {{ series }} as last_complete
        from cm_points
    ) as cm_series
{%- endcall %}

{%- call cm_sql.step('cm_references', 'What the reference periods show, each alike and pooled by their cases.', reused=true) %}
    select *, abs(y - case when k >= 8 then mean_y else pooled_y end) as gap,
        case when k >= 8 then abs(y - mean_y) / nullif(sqrt(spread * (1 + 1e0 / k) + greatest(v - mean_v, 0)), 0) end as t
    from (
        select *, count({{ reference.format(1) }}) {{ series }} as k
            {%- for name, aggregate, column in [('mean_y', 'avg', 'y'), ('mean_v', 'avg', 'v'), ('spread', 'var_samp', 'y')] %},
            {{ aggregate }}({{ reference.format(column) }}) {{ series }} as {{ name }}
            {%- endfor %}
            {%- for name, term, power in [('reference_value', 'value', 1), ('pooled_y', 'y', 1), ('pooled_v', 'size * v', 2)] %},
            sum({{ reference.format('size * ' ~ term) }}) {{ series }}
                / power(sum({{ reference.format('nullif(size, 0)') }})
                    {{ series }}, {{ power }}) as {{ name }}
            {%- endfor %}
        from cm_windows
    ) as cm_pooled
{%- endcall %}

{%- call cm_sql.step('cm_changes', 'A change must be beyond sampling and, with eight reference periods, beyond their own variation.', reused=true) %}
    select *, {{ cm_sql.number_of_tests(call, 'is_tested') }} as tests,
        case when k >= 8 and by_variation < by_sampling then by_variation else by_sampling end as change_z
    from (
        select *, is_usable and period_place >= first_judged and gap is not null as is_tested,
            coalesce(gap / nullif(sqrt(v + case when k >= 8 then mean_v / k else pooled_v end), 0), sign(gap) * 37) as by_sampling,
            {{ cm_sql.normal_deviate('t', '(k - 1e0)') }} as by_variation
        from cm_references
    ) as cm_deviates
{%- endcall %}

{%- call cm_sql.step('cm_trend', "Each period's status, by the metric's own direction.", reused=true) %}
    select *,
        case
            when is_incomplete then 'incomplete'
            when period_place < first_judged then 'reference'
            when p_adjusted is null then 'undefined'
            when p_adjusted >= 1 - {{ call.confidence }}
                or abs(value - reference_value) + {{ cm_sql.rounding(call) }}
                    < {{ call.min_change or 'case when k < 8 then 0.02 else 0 end' }}
                or (value - reference_value) * (y - case when k >= 8 then mean_y else pooled_y end) <= 0 then 'steady'
            when better = 0 then 'shifted'
            when (value - reference_value) * better > 0 then 'better'
            else 'worse'
        end as status
    from (
        select *, case when is_tested then least(1, 2 * tests * {{ cm_sql.normal_tail('change_z') }}) end as p_adjusted
        from cm_changes
    ) as cm_adjusted
{%- endcall %}
{%- endmacro %}


{# cm_points: each metric in each segment and period, also as y, on a scale where its sampling variance v hardly depends
   on it. `size` is its weight in a pooled value. Rows that have no period are all missing. #}
{% macro period_values(given, metrics) -%}
{%- set call, entries = dict(cm_sql.by_period(given), is_watched=true), [] %}
{%- for metric in metrics %}
    {%- do entries.append(dict(metric, better=cm_sql.sign_of_better(metric), is_rate=1 if metric.method == 'wilson' else 0)) %}
{%- endfor %}
{{- cm_sql.estimates(call, metrics, with_rates=true) }}
{{- cm_sql.periods(given, 'cm_values') }}
{{- cm_sql.metric_rows(call, entries, ['better', 'is_rate'], relation='cm_periods') }}
{{- cm_sql.critical_value(cm_sql.interval_tail(call)) }}
{{- cm_sql.metric_row_bounds(call, metrics, metrics, 'cm_rated cross join cm_critical') }}

{%- call cm_sql.step('cm_points', 'Each value, with a rate as its arcsine.', reused=true) %}
    select {{ cm_sql.segment_keys(given) }}, case when period_place is not null then cm_period end as cm_period, place, metric, better, size, rows_in_all, n_unpredicted,
        period_place, coalesce(first_new, 0) as first_new, coalesce(last_place, 0) as last_place,
        n_used as n, rows_in_all - n_used as n_missing, rows_in_all - n_used > {{ call.max_missing }} * 1.000000000001 * rows_in_all as is_incomplete,
        case when n_used > 0 then value end as value, case when n_used > 0 then value_low end as low, case when n_used > 0 then value_high end as high,
        case when is_rate = 1 then 2 * asin(sqrt((centre + 0.375 * unit) / (1 + 0.75 * unit))) else centre end as y,
        case when value_low is null then null when is_rate = 1 then unit / (1 + unit / 2) else unit end as v
    from (
        select *, case when period_place is not null then rows_used else 0 end as n_used,
            {% call(metric) cm_sql.per_metric(metrics) %}{{ metric.name }}{{ '_centre' if metric.method == 'nudge' else '_r' }}{% endcall %} as centre,
            {% call(metric) cm_sql.per_metric(metrics) %}{% set name = metric.name %}{{ 'power(greatest(' ~ name ~ '_fall, ' ~ name ~ '_rise) / z, 2)' if metric.method == 'nudge'
                else name ~ '_s / power(z, 2)' }}{% endcall %} as unit,
            {% call(metric) cm_sql.per_metric(metrics) %}{{ cm_sql.total(metric.cases) ~ ' + ' ~ (metric.hit_weight - 1) ~ ' * ' ~ cm_sql.total(metric.hits)
                if metric.hit_weight else 'cases' }}{% endcall %} as size
        from cm_intervals
    ) as cm_scaled
{%- endcall %}
{%- endmacro %}
