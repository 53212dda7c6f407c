{# The scan for a change, which serves both monitors. It looks for a share that has fallen and is still down; to look
   for a rise, give it one less the share. docs/monitoring.md gives the method.

   Each row of `relation` is one period of a `series`, with the columns of cm_periods and:
     share, share_cases, y  from scanned_share
     value, size            the metric, and its weight when periods are pooled
     is_counted             whether the series has rows enough to be tested

   cm_scanned adds, for the series:
     is_tested                  whether it has two periods to compare
     change_p                   the adjusted p-value of its likeliest change, which is real if `has_changed`
     change_place, changed_at   where that change began
     value_before, value_after  the pooled values on either side of it
     usual_value                the pooled value of the reference or, without `since`, of all periods
   and for the period its incident_p, if it is a low one that has ended. #}
{% macro scan_for_change(call, relation) -%}
{{ cm_sql.ended_incidents(call, relation) }}
{{- cm_sql.split_tests(call) }}

{%- set series = 'over (partition by series)' %}
{#- The deviates rest on an estimate of the wander, whose own noise would blur the date. Least squares is sharper. #}
{%- set best -%}
    over (partition by series order by
        case when split_z > 0 and split_z >= 0.7 * best_split_z then split_fit else 0 end desc,
        period_place asc nulls last)
{%- endset %}
{%- set is_usual = 'y is not null' ~ (' and period_place < since_place' if call.since else '') %}
{%- call cm_sql.step('cm_best_splits', "Each series' likeliest change, and how many series are tested.", reused=true) %}
    select *, max(greatest(split_z, weekly_z)) {{ series }} as change_z,
        first_value(period_place) {{ best }} as change_place,
        first_value(cm_period) {{ best }} as changed_at,
        first_value(split_before) {{ best }} as value_before,
        first_value(later_value) {{ best }} as value_after,
        sum(case when {{ is_usual }} then size * value end) {{ series }}
            / sum(case when {{ is_usual }} then nullif(size, 0) end) {{ series }} as usual_value,
        {{ cm_sql.number_of_tests(call, 'is_tested and y_rank = 1 and ' ~ cm_sql.is_as_given(call)) }} as tests
    from cm_splits
{%- endcall %}

{%- call cm_sql.step('cm_scanned', 'The p-values, adjusted for the series and the daily looks.', ends_stage=true) %}
    select *,
        case when is_tested and change_z > 0
            then least(1, tests * {{ cm_sql.number_of_looks(call) }} * {{ cm_sql.normal_tail('change_z') }})
            else 1 end as change_p,
        case when is_tested and incident_z > 0
            then least(1, tests * greatest(500, y_count) * {{ cm_sql.normal_tail('incident_z') }})
            end as incident_p
    from cm_best_splits
{%- endcall %}
{%- endmacro %}


{# For a select list: a share, the cases that it is worth, and its arcsine y. Give no cases if it cannot be judged. #}
{% macro scanned_share(share, cases) -%}
    {{ share }} as share, {{ cases }} as share_cases, {{ cm_sql.arcsine(share ~ ' * ' ~ cases, cases) }} as y
{%- endmacro %}


{% macro has_changed(call) %}(change_p < 1 - {{ call.confidence }}){% endmacro %}


{# A gate tries every split, and is run again each day. One period from `since` on is a single, planned comparison. #}
{% macro number_of_looks(call) -%}
    {{ 'case when since_place = last_place then 1 else 500 end' if call.since else '500' }}
{%- endmacro %}


{# Half the chance of a false alarm goes to the whole table, and half to the segments. #}
{% macro number_of_tests(call, is_test) -%}
    {%- if call.by and cm_sql.has_subtotals(call) -%}
        2 * count(case when {{ is_test }} then 1 end) over (partition by cm_set = 0)
    {%- else -%}
        count(case when {{ is_test }} then 1 end) over ()
    {%- endif -%}
{% endmacro %}


{# A share on the scale where its variance is one over its cases, whatever the share. #}
{% macro arcsine(hits, cases) %}2 * asin(sqrt(({{ hits }} + 0.375) / ({{ cases }} + 0.75))){% endmacro %}


{# How far a sound share is taken to wander from period to period, as a variance of its arcsine. For a share of 0.8,
   this is a standard deviation of one percentage point. #}
{% macro usual_wander() %}0.000625{% endmacro %}


{# The window of a series in the order of time, which `frame` may limit. #}
{% macro over_time(frame='', series='series') -%}
    over (partition by {{ series }} order by period_place asc nulls first{{ frame }})
{%- endmacro %}

{# The window of a series from the row's period to the latest. #}
{% macro over_time_onward(series='series') -%}
    over (partition by {{ series }} order by period_place desc nulls last rows unbounded preceding)
{%- endmacro %}
