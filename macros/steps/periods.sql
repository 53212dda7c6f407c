{# Periods in order: those that are the reference, and those that are judged. #}

{# The call with the period as the segment cm_period. #}
{% macro by_period(call) %}
    {% set relation -%}
        {%- if call.every %}(select *, {{ cm_sql.period_start('cm_period_time', call.every) }} as cm_period_start
    from {% endif %}{{ cm_sql.with_times(call, [cm_sql.time_column('period_time', call.period.sql, call.period.text)] if call.every else [], call.source.relation) }}
        {%- if call.every %}) as cm_in_periods{% endif %}
    {%- endset %}
    {% do return(dict(cm_sql.with_fixed_segment(call, 'cm_period', 'cm_period_start' if call.every else call.period.sql),
        source=dict(call.source, relation=relation))) %}
{% endmacro %}


{% macro time_column(id, sql, text) %}{% do return({'id': id, 'sql': sql, 'text': text}) %}{% endmacro %}


{# cm_periods: `relation` with each cm_period's period_place from 1 (NULL if it has none), the last_place, and the place
   of the first that is judged (first_new). #}
{% macro periods(call, relation) -%}
{%- set order = call.source.orders.get(call.period.name) if call.source.orders and not call.every else none %}
{%- set is_text = not call.every and not order %}
{%- set text, since = cm_sql.to_text('cm_period'), cm_sql.trimmed(call.since) if call.since else cm_sql.to_text('null') %}

{%- call cm_sql.step('cm_period_names', 'Each period as text, and as a number if it is one.', reused=true) %}
    select *, {{ cm_sql.digits_as_zeros('period_text') }} as period_shape, {{ cm_sql.digits_as_zeros('since_text') }} as since_shape,
        {%- if order %}
        enum_code(try_cast(period_text as enum({{ cm_sql.literals(order) | join(',\n            ') }})))
        {%- else %}
        {{ cm_sql.try_double('period_text') }}
        {%- endif %} as period_number
    from (
        select *, {{ since }} as since_text,
            case when {{ cm_sql.has_type('cm_period', 'zoned') }}
                then {{ cm_sql.to_text(cm_sql.time_in_zone(text, cm_sql.time_zone(call))) }}
                else nullif({{ cm_sql.trimmed(text) }}, '') end as period_text
        from {{ relation }}
    ) as cm_period_texts
{%- endcall %}

{#- Text sorts rightly only if all of it has one shape, and no day or month comes before its year. Of two names, `since` tells. #}
{%- call cm_sql.step('cm_period_places', 'The periods in order.') %}
    select *, case when period_text is not null then dense_rank() over (order by period_text is null, {{ 'not has_order and period_text = since_text,' if is_text and call.since }}
        period_number asc nulls last, {{ cm_sql.bytewise('period_text') }}) end as period_place
    from (
        select *, {% if is_text %}not {{ cm_sql.has_type('cm_period', 'text') }}
            or count(period_number) over () = count(period_text) over ()
            or (min(period_shape) over () = max(period_shape) over ()
                and not {{ cm_sql.matches('period_shape', '^[^0]*00?[^0].*00') }}){% else %}true{% endif %} as has_order,
            min(period_text) over () as first_text, max(period_text) over () as last_text
        from cm_period_names
    ) as cm_period_kinds
    {%- if is_text %}
    where case when has_order or period_text is null or (period_text in (first_text, last_text) and since_text in (first_text, last_text)) then true
        else {{ cm_sql.fail('unordered_periods', "period holds text such as '{0}',
            whose order cannot be told. Write dates like 2024-01-31 or use numbers;
            of two names, give the later as since.", [cm_sql.shown('period_text')]) }} end
    {%- endif %}
{%- endcall %}

{%- call cm_sql.step('cm_periods', 'Which periods are judged: by default the last seven or, of under sixteen, the last.', reused=true) %}
    select *,
        {%- if call.since %}
        coalesce(min(case when {{ cm_sql.is_since(call, order) }}
            then period_place end) over (), last_place + 1)
        {%- else %}
        greatest(last_place + 1 - greatest(case when last_place < 16 then 1 else 7 end, {{ cm_sql.runs(call) }}),
            least(last_place, 2))
        {%- endif %} as first_new
    from (select *, coalesce(max(period_place) over (), 0) as last_place from cm_period_places) as cm_counted_periods
    {%- if call.since and call.every %}
    cross join (
        select {{ cm_sql.period_start('cm_since', call.every) }} as since_start
        from {{ cm_sql.with_times(call, [cm_sql.time_column('since', 'since_given', "'since'")], '(select ' ~ since ~ ' as since_given) as cm_given') }}
    ) as cm_since_period
    {%- endif %}
{%- endcall %}
{%- endmacro %}


{% macro digits_as_zeros(text) %}translate({{ text }}, '123456789', '000000000'){% endmacro %}

{% macro runs(call) %}{{ cm_sql.to_integer(call.runs or 1) }}{% endmacro %}


{# Whether a period is `since`, holds it or follows it. A date and a time are compared as far as both go. #}
{% macro is_since(call, order) -%}
    {%- set shared = 'least(length(period_text), length(since_text))' %}
    {%- if call.every %}cm_period >= since_start
    {%- elif order %}period_text = since_text
    {%- else -%}
    case when period_text is null or not has_order then period_text = since_text
            when period_number is not null and {{ cm_sql.try_double('since_text') }} is not null
                then period_number >= {{ cm_sql.try_double('since_text') }}
            when period_number is null and substr(period_shape, 1, {{ shared }})
                = substr(since_shape, 1, {{ shared }})
                then {{ cm_sql.bytewise('period_text') }} >= substr(since_text, 1, length(period_text))
            else {{ cm_sql.fail('unlike_since', "since is '{1}',\nbut periods are written like '{0}'.", [cm_sql.shown('period_text'), 'since_text']) }} end
    {%- endif -%}
{% endmacro %}


{# The tests of the judged periods are adjusted by their number: those over all rows apart from those of segments. #}
{% macro number_of_tests(call, is_tested) -%}
    greatest(count(case when {{ is_tested }} then 1 end) over ({{ 'partition by cm_set = 0' if cm_sql.has_subtotals(call) }}), 1)
{%- endmacro %}
