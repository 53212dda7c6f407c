{# The body of cm_counts(actual, predicted, positive), on which the aggregate macros rest.
   histogram() is its tally, and the shared label rules then run on that short list.
   In HAVING, DuckDB takes x.field for a column, hence x['field']. #}
{% macro duckdb_aggregate_counts() -%}
{%- set tally = 'map_entries(histogram(struct_pack(a := actual, p := predicted)))' %}
{%- set others = "flatten(list_transform(cm_cells, lambda cm_cell: cm_cell['others']))" %}
{%- set positive = "cm_pair['labels'][3]['class']" %}
{%- set positive_text = 'cast(positive as text)' %}
{%- set first, last = "cm_other['first']", "cm_other['last']" %}
{%- set second = 'if(' ~ first ~ "['class'] <> " ~ last ~ "['class'], " ~ last ~ "['label'], null)" %}
{%- set conditions = {'n': "cm_cell['usable']", 'n_missing': "not cm_cell['usable']"} %}
{%- do conditions.update(cm_sql.cell_conditions("cm_cell['p']", "cm_cell['a']")) -%}
list_transform([list_transform(list_transform(list_transform({{ tally }}, lambda cm_entry: struct_pack(
    n := cast(cm_entry['value'] as bigint),
    labels := list_transform([
        {%- for role, value in {'actual': "cm_entry['key']['a']", 'predicted': "cm_entry['key']['p']"}.items() %}
        struct_pack(t := {{ cm_sql.label_text({'role': role, 'type': none, 'text': cm_sql.literal(role)}, value) }},
            is_fraction := {{ cm_sql.has_type(value, 'fraction') }}),
        {%- endfor %}
        struct_pack(t := {{ cm_sql.trimmed("coalesce(cast(positive as text), '1')") }}, is_fraction := false)
    ], lambda cm_text: {{ cm_sql.canonical_label("cm_text['t']", "cm_text['is_fraction']") }}
    )
)), lambda cm_typed: struct_pack(
    n := cm_typed['n'],
    labels := list_transform(cm_typed['labels'], lambda cm_label: struct_pack(
        class := {{ cm_sql.binary_class('cm_label', true, "cm_typed['labels'][3]") }}, label := cm_label))
)), lambda cm_pair: struct_pack(
    n := cm_pair['n'],
    a := cm_pair['labels'][1]['class'] = {{ positive }},
    p := cm_pair['labels'][2]['class'] = {{ positive }},
    usable := cm_pair['labels'][1]['class'] is not null and cm_pair['labels'][2]['class'] is not null,
    others := list_filter(cm_pair['labels'][1:2],
        lambda cm_side: {{ cm_sql.is_other_class("cm_side['class']", positive, true) }})
))], lambda cm_cells: if(
    list_transform([struct_pack(first := list_min({{ others }}), last := list_max({{ others }}))], lambda cm_other: case
        when trim(cast(positive as text)) = '' or {{ cm_sql.is_nested('positive') }}
            then {{ cm_sql.fail('bad_positive', "positive must be one class, but got '{0}'.", [positive_text]) }}
        when positive is not null and {{ second }} is not null
            then {{ cm_sql.two_classes_error(positive_text, first ~ "['label']", second) }}
        when positive is null and ({{ second }} is not null or {{ first }}['class'] not in ('0', '-1'))
            then {{ cm_sql.two_classes_error(none, first ~ "['label']", second) }}
        else true end)[1],
    struct_pack(
    {%- for name, condition in conditions.items() %}
        {{ name }} := cast(coalesce(
            list_sum(list_transform(cm_cells, lambda cm_cell: if({{ condition }}, cm_cell['n'], 0))), 0
        ) as bigint){{ ',' if not loop.last }}
    {%- endfor %}
    ), null))[1]
{%- endmacro %}
