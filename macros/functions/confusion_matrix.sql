{% macro confusion_matrix_query(call) -%}
{%- set inputs = cm_sql.prediction_inputs(call) %}
{%- set sums = cm_sql.stored_sums(call) %}
{%- set is_binary = call.score or call.positive %}
{%- set size -%}
    case when actual is not null and predicted is not null then {{ 'weight_sum' if call.weight else 'n' }} end
{%- endset %}

{%- if is_binary and call.classes %}
    {%- do cm_sql.refuse('classes cannot go with score or positive, which are for two classes.') %}
{%- endif %}
{%- if is_binary %}{{ cm_sql.binary_cells(call, inputs, squares=call.weight) }}
{%- else %}{{ cm_sql.class_cells(call, [call.actual, call.predicted], squares=call.weight, must_match=false) }}
{%- endif %}

{%- call cm_sql.step('cm_parts', 'A row with no weight loses its labels, so that it is read back as missing.') %}
    select {{ cm_sql.plain_keys(call) }}{{ -1 if call.by else 0 }} as cm_set
        {%- for side in ['actual', 'predicted'] %},
        case when has_weight then {{ cm_sql.binary_name(call, side) if is_binary else side }} end as {{ side }}
        {%- endfor %}
        {%- for sum in sums %}, {{ sum.sql }} as {{ sum.name }}{% endfor %}
    from cm_cells
{%- endcall %}
{{- cm_sql.add_up(call, ['actual', 'predicted'], cm_sql.names_of(sums)) }}

{%- if call.normalize %}
{%- set within = ', actual' if call.normalize == 'actual' else ', predicted' if call.normalize == 'predicted' else '' %}
{%- call cm_sql.step('cm_shares', "Each cell's share.") %}
    select *, {{ size }} / sum(nullif({{ size }}, 0)) {{ cm_sql.over_segment(call, within) }} as share
    from cm_counts
{%- endcall %}
{%- endif %}

{%- if cm_sql.is_listed(call) %}
{%- call cm_sql.step('cm_in_order', "Each class's place in the list.") %}
    select cm_matrix.*, cm_labelled.listed_place as actual_place, cm_guessed.listed_place as predicted_place
    from {{ 'cm_shares' if call.normalize else 'cm_counts' }} as cm_matrix
    left join cm_class_list as cm_labelled on actual = cm_labelled.listed_class
    left join cm_class_list as cm_guessed on predicted = cm_guessed.listed_class
{%- endcall %}
{%- endif %}

{{- cm_sql.result(call, 'cm_in_order' if cm_sql.is_listed(call) else 'cm_shares' if call.normalize else 'cm_counts',
    ['actual', 'predicted'] + cm_sql.names_of(sums) + (['share'] if call.normalize else []), whole=['n'],
    after=cm_sql.listed_order(call, 'actual') ~ ', ' ~ cm_sql.listed_order(call, 'predicted'),
    where='r.n > 0 or r.cm_set <> 0') }}
{%- endmacro %}
