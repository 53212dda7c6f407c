{# A call's arguments, checked and as SQL. They are checked while the query is written, so a mistake costs no query.
   One that is not given is none, or an empty list. This is what each kind becomes:

   column           {role, id (in the query's own names), sql, name (unquoted, in lower case), text (as a constant),
                    type (if known)}
   columns          a list of the same, each with its `key` in the query and its `bit` in cm_set
   number           a double constant
   pair             {first, last}
   thresholds       {is_all, listed: [{sql, place}], count, is_short}
   bands            by column name, what arguments/bands.sql adds to its segment
   bins             {count} or {edges}, as thresholds; from 0 up, if it is `from_zero`
   margins          {all: a number} or {each: bounds}
   classes          {is_all, listed: [{text, place, row}], count}
   class_scores     {list: a column} or {columns, classes: as listed above}
   value(s)         one text constant; several values are joined by commas
   texts            a list of text constants
   flag             'yes' or 'no'
   choice           as given
   name(s), bounds  the argument that `pick` takes

   `facts` are what Python knows of the source. dbt and the native macros know none. #}
{% macro checked_call(function, source, given, facts={}) %}
    {% set table = cm_sql.argument_table() %}
    {% set call = {} %}
    {% for name in table %}{% do call.update({name: none}) %}{% endfor %}
    {% do call.update(dict(cm_sql.plain_counting(), by=[], columns=[], null_values=[], categorical=[])) %}
    {% do call.update({'source': dict(cm_sql.unknown_source(), relation=source, **facts)}) %}
    {% for name, value in given.items() %}
        {% set argument = cm_sql.declaration(table, function, name) %}
        {% if value is not none or argument.get('required') %}
            {% do call.update({name: cm_sql.checked_argument(argument, value, call.source.types)}) %}
        {% endif %}
    {% endfor %}
    {% do return(cm_sql.with_bands(dict(call, by=cm_sql.banded_segments(call.by, call.bands or {})))) %}
{% endmacro %}


{# What a function can change in how the rows are counted, for all the steps that follow:

   with_overall          the whole table has a row, even if the call asks for no totals
   within_clusters       each cluster is kept apart, under the key cm_cluster
   has_scenarios         each way to treat the unanswered rows is kept apart, under the key cm_scenario
   is_watched            n_unpredicted counts the rows that lack a prediction
   counts_short_classes  n_short counts those of them whose class lacks too many #}
{% macro plain_counting() %}
    {% do return({
        'with_overall': false, 'within_clusters': false, 'has_scenarios': false,
        'is_watched': false, 'counts_short_classes': false,
    }) %}
{% endmacro %}


{# What is known of a source beside its `relation`, which is what follows FROM.

   columns         the names of the columns that it has, among those that we look for
   types           by column: whole, boolean, single, fraction, text, time or zoned
   orders          by column: its values, in an order of their own
   categories      the columns that are stored as categories
   text_segments   whether segments that are numbers arrive as text
   assumes_nulls   whether NA and its like mean missing
   is_rereadable   whether it is better read twice than kept
   has_few_scores  whether its score has few distinct values
   each_row_once   if it has each row once for each class, the call for the rows as they were
   defer           from Python on DuckDB, a function that gives a placeholder for the steps of a ranking #}
{% macro unknown_source() %}
    {% do return({
        'columns': none, 'types': {}, 'orders': {}, 'categories': [], 'text_segments': false, 'assumes_nulls': false,
        'is_rereadable': var('cm_sql_ranking', none) != 'keep',
        'has_few_scores': var('cm_sql_ranking', none) == 'group',
        'each_row_once': none, 'defer': none,
    }) %}
{% endmacro %}


{% macro dbt_call(function, source, given) %}
    {% do cm_sql.require_support() %}
    {% do cm_sql.allow_long_queries() %}
    {% do return(cm_sql.checked_call(function, source, given)) %}
{% endmacro %}


{% macro checked_argument(argument, value, types={}) %}
    {% set kind = argument.kind %}
    {% if kind == 'column' %}{% do return(cm_sql.column_argument(argument.name, value, types)) %}
    {% elif kind == 'columns' %}{% do return(cm_sql.columns_argument(argument.name, value, types)) %}
    {% elif kind == 'number' %}{% do return(cm_sql.number_argument(argument, value)) %}
    {% elif kind == 'pair' %}{% do return(cm_sql.pair_argument(argument, value)) %}
    {% elif kind == 'thresholds' %}{% do return(cm_sql.thresholds_argument(argument, value)) %}
    {% elif kind == 'bands' %}{% do return(cm_sql.bands_argument(argument, value)) %}
    {% elif kind == 'bins' %}{% do return(cm_sql.bins_argument(argument, value)) %}
    {% elif kind == 'classes' %}{% do return(cm_sql.classes_argument(argument, value)) %}
    {% elif kind == 'class_scores' %}{% do return(cm_sql.class_scores_argument(argument, value, types)) %}
    {% elif kind == 'margins' %}{% do return(cm_sql.margins_argument(argument, value)) %}
    {% elif kind == 'bounds' %}{% do return(cm_sql.bounds_argument(argument, value)) %}
    {% elif kind in ['value', 'values'] %}{% do return(cm_sql.value_argument(argument, value)) %}
    {% elif kind == 'texts' %}{% do return(cm_sql.literals(cm_sql.as_list(value))) %}
    {% elif kind == 'choice' %}{% do return(cm_sql.choice_argument(argument.name, value, argument.choices)) %}
    {% elif kind in ['name', 'names'] %}{% do return(cm_sql.names_argument(argument, value)) %}
    {% elif kind == 'flag' %}{% do return(cm_sql.flag_argument(argument.name, value)) %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}


{% macro refuse(message) %}
    {%- do exceptions.raise_compiler_error('cm_sql: ' ~ message) -%}
{% endmacro %}


{# The relative error that sums and formulas may carry, and that must not decide anything. #}
{% macro rounding(call) %}{{ '1e-10' if call.weight else '1e-14' }}{% endmacro %}
