{# The rows of the watched columns, counted by segment, period and value. Each row is taken once for each column.

   Up to 200,000 numbers are counted as they are. More are first counted in fixed bins, which gives each bin's range
   and its rows; those are then cut into about 250 steps of equally many rows. So neither an offset nor an outlier can
   crowd a column into a few steps. #}

{# cm_counts: for each segment, subtotal, cm_period and cm_column_place, the n rows, of weight w and w_sq, at each
   `level` of a number or in each `category`. Both are NULL for missing values. #}
{% macro drift_tally(given) -%}
{%- if not given.columns %}{% do cm_sql.refuse('columns is required: name the columns to watch.') %}{% endif %}
{%- set edges, numeric = given.bins.edges, [] %}
{%- for column in given.columns if not cm_sql.is_stored_category(given, column) %}
    {%- do numeric.append(column) %}
{%- endfor %}
{%- set is_stepped = numeric and not edges %}
{%- set values = cm_sql.watched_values(given) %}
{%- set source = dict(given.source, relation=cm_sql.with_step_sizes(values) if is_stepped else values) %}
{%- set by_column = cm_sql.with_fixed_segment(given, 'cm_column_place', 'cm_watched_place') %}
{%- set call = cm_sql.by_period(dict(by_column, source=source, is_watched=true)) %}
{%- set label = {'role': 'actual', 'id': 'actual', 'sql': 'cm_category', 'text': "'columns'", 'type': 'text'} %}
{%- set number = dict(label, role='score', id='score', sql='cm_number', type='fraction') %}
{%- set steps = [{'name': 'cm_low', 'sql': 'cm_low'}, {'name': 'cm_step', 'sql': 'cm_step'}] if is_stepped else [] %}
{%- set level -%}
    {%- if edges %}case when cm_score is not null then {{ cm_sql.thresholds_passed(edges, false) }} end
    {%- elif is_stepped %}coalesce(cm_low + floor((cm_score - cm_low) / cm_step) * cm_step, cm_score) + 0
    {%- else %}cm_score{% endif %}
{%- endset %}
{%- set inputs = {'labels': [label], 'scores': [number], 'flags': [], 'carried': steps} %}

{{- cm_sql.tally(call, inputs, true, [{'name': 'cm_level', 'sql': level}]) }}
{{- cm_sql.clean_labels(call, [label], is_long=false) }}

{%- call cm_sql.step('cm_parts', 'Each value, unless it is an amount that was not read as a number.') %}
    select {{ cm_sql.plain_keys(call) }}-1 as cm_set, cm_level as level, actual_label as category, n, w, w_sq
    from cm_labels
    where n > 0 and case when actual_label is null then true
        when {{ cm_sql.is_written_amount('actual_label') }} and not {{ cm_sql.of_column(given, 'is_categorical') }}
        then {{ cm_sql.fail('written_amount', "the column '{1}' holds '{0}', an amount with a currency or a separator.
            Store it as a plain number, or list the column as categorical.",
            [cm_sql.shown('actual_label'), cm_sql.of_column(given, 'name')]) }}
        else true end
{%- endcall %}
{{- cm_sql.add_up(call, ['level', 'category'], ['n', 'w', 'w_sq']) }}
{%- endmacro %}


{% macro is_stored_category(call, column) %}
    {% do return(column.type == 'boolean' or (call.source.categories and column.name in call.source.categories)) %}
{% endmacro %}


{# SQL for whether `categorical` lists a column. #}
{% macro is_categorical(call, column) -%}
    lower({{ column.text }}) in (''{% for name in call.categorical %}, lower({{ name }}){% endfor %})
{%- endmacro %}


{# The `name` of the row's column, or whether it `is_categorical`. #}
{% macro of_column(call, fact) -%}
    case cm_column_place
        {%- for column in call.columns %}
        when {{ column.place }} then {{ column.text if fact == 'name' else cm_sql.is_categorical(call, column) }}
        {%- endfor %}
    end
{%- endmacro %}


{# What follows FROM: the source once for each column, with its cm_watched_place and its cm_number or else its
   cm_category. #}
{% macro watched_values(call) -%}
    {%- set places, with_text = [], [] %}
    {%- for column in call.columns %}{% do places.append([column.place]) %}{% endfor %}
    {%- for column in call.columns
        if column.type not in ['whole', 'single', 'fraction']
        or call.categorical or cm_sql.is_stored_category(call, column) %}
        {%- do with_text.append(column) %}
    {%- endfor -%}
    (select *, {% if with_text %}case when cm_number is null then case cm_watched_place{% for column in with_text %}
            when {{ column.place }} then {{ cm_sql.to_text(column.sql) }}{% endfor %} end end
            {%- else %}{{ cm_sql.to_text('null') }}{% endif %} as cm_category
    from (select *, case cm_watched_place{% for column in call.columns %}
            when {{ column.place }} then {{ cm_sql.number_or_null(call, column) }}{% endfor %} end as cm_number
    from {{ call.source.relation }}
    cross join (
        select * from ({{ cm_sql.constant_rows(['cm_watched_place'], [0], places) }}) as cm_listed
        where cm_watched_place > 0
    ) as cm_each_column
    ) as cm_with_numbers) as cm_each_value
{%- endmacro %}


{# Text that spells a number is that number, unless it has a leading zero, as a code has. Against edges, a 32-bit 0.7
   goes through its text, so that it is not under 0.7. #}
{% macro number_or_null(call, column) -%}
    {%- set text = cm_sql.to_text(column.sql) %}
    {%- if cm_sql.is_stored_category(call, column) %}{{ cm_sql.to_double('null') }}
    {%- else -%}
    case when {{ cm_sql.is_categorical(call, column) }} or {{ cm_sql.has_type(column.sql, 'ordered') }} then null
        when not ({{ cm_sql.has_type(column.sql, 'text') }}
            {{- ' or ' ~ cm_sql.has_type(column.sql, 'single') if call.bins.edges }})
            then {{ cm_sql.any_number(column.sql) }}
        when {{ text }} not like '0%' or not {{ cm_sql.matches(text, '^0[0-9]') }}
            then coalesce({{ cm_sql.try_double(text) }},
                {{ cm_sql.try_double(cm_sql.percent_as_exponent(cm_sql.trimmed(text))) }}) end
    {%- endif -%}
{% endmacro %}


{# Whether text is an amount with a currency or a separator, such as $6095.69, 6,095.69 or 6095,69. #}
{% macro is_written_amount(text) -%}
    {%- set currency, digits = '([$]|€|£|¥|₹)', '[0-9][0-9., ]*' %}
    {%- set with_currency = '^[-(]?(' ~ currency ~ ' ?-?' ~ digits ~ '|' ~ digits ~ currency ~ ')[)]?$' %}
    {%- set with_separator = '^-?([0-9]+,[0-9]+|[0-9]{1,3}([, ][0-9]{3})+([.,][0-9]+)?|[0-9.]+[.][0-9]{3},[0-9]+)$' -%}
    ({{ cm_sql.matches(text, with_currency) }} or {{ cm_sql.matches(text, with_separator) }})
{%- endmacro %}


{# What follows FROM: `values` with the lowest number in each row's fixed bin (cm_low), and the cm_step by which to
   cut that bin, which is NULL if its numbers are kept as they are. #}
{% macro with_step_sizes(values) -%}
    {%- set column_rows = 'sum(count(*)) over (partition by cm_watched_place)' %}
    {%- set in_bins -%}
        (select *, {{ cm_sql.fixed_bin('cm_number', 8) }} as cm_bin from {{ values }}) as cm_binned
    {%- endset -%}
    (select * from {{ in_bins }}
    left join (
        select {{ cm_sql.short_side() }}cm_watched_place as cm_range_place, cm_bin as cm_range_bin,
            min(cm_number) as cm_low,
            case when {{ column_rows }} > 200000 and max(cm_number) - min(cm_number) > 1e-300
                then (max(cm_number) - min(cm_number)) * 1.000001 / ceil(250e0 * count(*) / {{ column_rows }})
                end as cm_step
        from {{ in_bins }}
        where cm_bin is not null
        group by cm_watched_place, cm_bin
    ) as cm_ranges on cm_watched_place = cm_range_place and cm_bin = cm_range_bin) as cm_stepped
{%- endmacro %}


{# A whole number that never falls as `number` rises, with so many `bins` to each unit of its log-odds between 0 and
   1, and of its logarithm elsewhere. NULL for NaN and beyond 1e300. #}
{% macro fixed_bin(number, bins) -%}
    {%- set scale -%}
        case when {{ number }} > 0 and {{ number }} < 1 then ln({{ number }} / (1 - {{ number }}))
            when {{ number }} >= 1 and {{ number }} < 1e300 then 40 + ln({{ number }})
            when {{ number }} = 0 then -800
            when {{ number }} < 0 and {{ number }} > -1e300 then -1600 - ln(-{{ number }}) end
    {%- endset -%}
    {{ cm_sql.to_integer('floor(' ~ bins ~ ' * ' ~ scale ~ ')') }}
{%- endmacro %}
