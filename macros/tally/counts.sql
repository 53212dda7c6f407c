{# cm_counts: one row for each segment, subtotal and value of `keys`, with n, n_missing and the weight of each of
   `cells` (name: condition); with `squares`, also as <name>_sq.

   A row counts if it is `complete`. `keys` and `sums` are lists of {name, sql}; `sums` are added up over such rows.
   A key that only unusable rows have does not occur, nor, unless `keeps_weightless`, one that has no weight. #}
{% macro count_cells(call, squares, complete, cells, keys=[], sums=[], relation=none, keeps_weightless=false,
    unpredicted='predicted is null') -%}
{%- set parts = [
    {'name': 'n', 'when': 'usable', 'sql': 'n'},
    {'name': 'n_missing', 'when': 'not usable', 'sql': 'n'},
] %}
{%- if call.is_watched %}{% do parts.append({'name': 'n_unpredicted', 'when': unpredicted, 'sql': 'n'}) %}{% endif %}
{%- set weights, squared = [], [] %}
{%- for name, condition in cells.items() %}
    {%- do weights.append({'name': name, 'when': 'usable and ' ~ condition, 'sql': 'w'}) %}
    {%- do squared.append({'name': name ~ '_sq', 'when': 'usable and ' ~ condition, 'sql': 'w_sq'}) %}
{%- endfor %}
{%- set parts = parts + weights + (squared if squares else []) + sums %}
{%- set is_labelled = 'actual is not null and has_weight' %}
{%- set by_class = [
    {'name': 'class_w', 'when': is_labelled, 'sql': 'w'},
    {'name': 'unanswered_w', 'when': is_labelled ~ ' and ' ~ unpredicted, 'sql': 'w'},
    {'name': 'unanswered_n', 'when': is_labelled ~ ' and ' ~ unpredicted, 'sql': 'n'},
] if call.counts_short_classes else [] %}
{%- set all_keys = cm_sql.names_of(keys) + (['true_class'] if call.counts_short_classes else []) %}

{%- call cm_sql.step('cm_parts', 'What each row of the tally adds to each count.') %}
    select {{ cm_sql.plain_keys(call) }}{{ -1 if call.by else 0 }} as cm_set
        {%- for key in keys %},
        case when usable{{ ' and w > 0' if not keeps_weightless }} then {{ key.sql }} end as {{ key.name }}
        {%- endfor %}
        {{- ', actual as true_class' if call.counts_short_classes }}
        {%- for part in parts + by_class %},
        case when {{ part.get('when', 'usable') }} then {{ part.sql }} else 0 end as {{ part.name }}
        {%- endfor %}
    from (
        select *, {{ complete }} and has_weight as usable from {{ relation or cm_sql.cells_relation(call) }}
    ) as cm_usable
    {%- if not call.by %}
    {{ cm_sql.row_of_zeros(call, all_keys, cm_sql.names_of(parts + by_class)) }}
    {%- endif %}
{%- endcall %}
{{- cm_sql.add_up(call, all_keys, cm_sql.names_of(parts + by_class),
    'cm_counts_by_class' if call.counts_short_classes else 'cm_counts') }}
{{- cm_sql.short_classes(call, cm_sql.names_of(keys), cm_sql.names_of(parts)) if call.counts_short_classes }}
{%- endmacro %}


{# The counts of rows. Over time, those that lack a prediction are told from those that only wait for a label. #}
{% macro row_counts(call) %}
    {% do return(['n', 'n_missing'] + (['n_unpredicted'] if call.is_watched else [])
        + (['n_short'] if call.counts_short_classes else [])) %}
{% endmacro %}


{# cm_counts with tp, fp, tn and fn. #}
{% macro binary_counts(call, squares, sums=[]) -%}
{%- set answer = cm_sql.answer(call, 'predicted') %}
{{- cm_sql.binary_cells(call, cm_sql.prediction_inputs(call), squares) }}
{{- cm_sql.scenarios(call, 'predicted', is_binary=true) }}
{{- cm_sql.count_cells(call, squares, 'actual is not null and ' ~ answer ~ ' is not null',
    cm_sql.cell_conditions(answer), sums=sums, unpredicted=answer ~ ' is null') }}
{%- endmacro %}


{# The same for many classes, as far as accuracy goes: a right row stands as tp, and a wrong one as fn. #}
{% macro right_or_wrong_counts(call) -%}
{{ cm_sql.class_cells(call, cm_sql.class_inputs(call).labels, squares=true) }}
{{- cm_sql.count_cells(call, true, 'actual is not null and predicted is not null',
    {'tp': 'actual = predicted', 'fp': 'false', 'tn': 'false', 'fn': 'actual <> predicted'}) }}
{%- endmacro %}


{% macro cell_names() %}{% do return(['tp', 'fp', 'tn', 'fn']) %}{% endmacro %}


{% macro cell_conditions(predicted='predicted', actual='actual') %}
    {% do return({
        'tp': actual ~ ' and ' ~ predicted,
        'fp': 'not ' ~ actual ~ ' and ' ~ predicted,
        'tn': 'not ' ~ actual ~ ' and not ' ~ predicted,
        'fn': actual ~ ' and not ' ~ predicted,
    }) %}
{% endmacro %}


{# What is left of a total. Weights leave a rounding error, which must not pass for a case. #}
{% macro remainder(call, total, part) -%}
    case when {{ total }} - ({{ part }}) > {{ total }} * {{ cm_sql.rounding(call) }} / 100
        then {{ total }} - ({{ part }}) else 0 end
{%- endmacro %}


{# The names of `cells`, and of their squared weights. #}
{% macro with_squares(cells) %}
    {% set names = [] %}
    {% for ending in ['', '_sq'] %}{% for cell in cells %}{% do names.append(cell ~ ending) %}{% endfor %}{% endfor %}
    {% do return(names) %}
{% endmacro %}
