{# Every argument, once. Checks, quoting, the columns to read, command options and dbt's docs follow from it.
   An entry named function.argument takes the place of the shared one in that function.

   kind      column, columns, number, pair (up to `most` numbers), thresholds, bounds (names and numbers),
             margins (a number, or bounds), bands, bins, classes, class_scores, value, values, texts, choice, names,
             flag or text; call.sql says what each becomes
   role      what a column is read as: label, number, segment, key (never shown), or model (a label, or a number if it
             is a score)
   range     the least and greatest number, both allowed; `whole` and `says` go with it
   required  whether none is an error
   if_empty  the error for an empty list, if it is one
   scope     'python' for those that never reach a macro

   Python also needs to know how to read the source:
   counts_rows    the column says how many rows each row stands for
   in_tally       the names that this column has in a stored tally, by which such a tally is recognised
   cuts_times     the argument cuts times into periods, so few rows are alike until it has been applied
   needs_scores   if the argument is given, the models' columns are scores
   names_metrics  if the argument names a metric of a score, the models' columns are scores
   returned_as    the columns of a result that have this column's type #}
   returned_as   the columns of a result that have this column's type #}
{% macro argument_table() %}
    {% set any_number = {'range': none, 'says': 'a number'} %}
    {% set share = {'kind': 'number', 'range': [0, 1], 'says': 'a number from 0 to 1'} %}
    {% set level = {
        'kind': 'number', 'range': [1e-12, 0.999999999999], 'says': 'a number between 0 and 1, such as 0.95',
    } %}
    {% do return({
        'actual': {'kind': 'column', 'role': 'label', 'in_tally': ['actual'], 'help': 'The true labels.'},
        'predicted': {'kind': 'column', 'role': 'label', 'help': 'The predicted labels.'},
        'score': {'kind': 'column', 'role': 'number', 'help': 'The scores.'},
        'baseline': {'kind': 'column', 'role': 'model', 'help': "The current model's predictions or scores."},
        'challenger': {'kind': 'column', 'role': 'model', 'help': "The new model's predictions or scores."},
        'scores': {
            'kind': 'class_scores', 'role': 'number', 'most': 100,
            'help': "Each class's column of scores, such as cat=p_cat; "
                ~ 'or one column of lists, in the order of classes.',
        },
        'value': {'kind': 'column', 'role': 'number', 'help': 'What a positive is worth, such as an amount.'},
        'weight': {'kind': 'column', 'role': 'number', 'help': 'Sample weights.'},
        'count': {
            'kind': 'column', 'role': 'number', 'counts_rows': true,
            'help': 'How many rows each row stands for.',
        },
        'cluster': {
            'kind': 'column', 'role': 'key',
            'help': 'Rows that share this value, such as a customer, are not independent.',
        },
        'by': {'kind': 'columns', 'role': 'segment', 'help': 'The segment columns.'},
        'bands': {
            'kind': 'bands', 'cuts_times': true, 'option': 'band', 'most': 100,
            'help': 'How to cut segment columns: into periods, such as ts=week, or at edges, such as age=25,45.',
        },
        'time_zone': {
            'kind': 'value', 'says': 'one zone',
            'help': 'Where zoned times are cut into periods, such as Europe/Paris. By default UTC.',
        },
        'period': {
            'kind': 'column', 'role': 'segment', 'required': true, 'returned_as': ['period', 'changed_at'],
            'help': 'The date, time or number of each row.',
        },
        'every': {
            'kind': 'choice', 'cuts_times': true, 'choices': cm_sql.period_names(),
            'help': 'Cuts period into these. Without it, period is used as stored.',
        },
        'since': {
            'kind': 'value', 'says': 'one period',
            'help': 'The first period in which a change may begin. Those before it are the reference.',
        },
        'start': {
            'kind': 'value', 'says': 'one period',
            'help': 'The first period of the history. Move it to accept a change or a new model.',
        },
        'label_delay': cm_sql.whole_number(0, 1000000,
            'How many of the latest periods not to judge, for labels that read 0 until they arrive.'),
        'categorical': {
            'kind': 'texts',
            'help': 'Those of columns that hold categories, although they look like numbers.',
        },
        'limit': {
            'kind': 'number', 'range': [0, 1e9], 'says': 'a number, 0 or more',
            'help': "A policy's own limit on the PSI, such as 0.1, in place of the test.",
        },
        'columns': {
            'kind': 'columns', 'role': 'number', 'in_tally': ['score', 'predicted'], 'option': 'column',
            'help': 'The scores, predictions or features to watch.',
        },
        'totals': {'kind': 'choice', 'choices': ['overall', 'rollup', 'margins', 'cube'], 'help': 'Adds subtotals.'},
        'threshold': dict(any_number, kind='pair', needs_scores=true, most=1,
            help='A score at or above this is positive.'),
        'positive': {'kind': 'value', 'help': 'The positive class, unless labels are 0/1, -1/1, true/false or yes/no.'},
        'classes': {'kind': 'classes', 'most': 2000, 'help': 'Many classes: all that occur, or a list in order.'},
        'null_values': {
            'kind': 'texts',
            'help': "Texts that mean missing, in place of a text file's NA, NaN and NULL.",
        },
        'include': {'kind': 'names', 'names_metrics': true, 'help': 'More metrics, or all.'},
        'metrics': {
            'kind': 'names', 'names_metrics': true, 'if_empty': 'metrics is the whole list: name at least one.',
            'help': 'Metrics in place of the usual ones.',
        },
        'beta': {
            'kind': 'number', 'range': [0.000001, 999999], 'required': true,
            'says': 'a number above 0 and under a million',
            'help': 'How many times as much recall counts as precision in fbeta.',
        },
        'max_fpr': {
            'kind': 'number', 'range': [1e-9, 1], 'required': true, 'says': 'a number above 0, up to 1',
            'help': 'The false positive rate at which partial_auc stops.',
        },
        'confidence': dict(level, help='The level of intervals and tests, such as 0.95.'),
        'normalize': {'kind': 'choice', 'choices': ['actual', 'predicted', 'all'], 'help': "Adds each cell's share."},
        'ignore_case': {'kind': 'flag', 'help': 'Whether classes that differ only by letter case are one.'},
        'at': dict(any_number, kind='thresholds', most=2000, takes_all=true,
            help='Thresholds, or all for every distinct score.'),
        'maximize': {'kind': 'name', 'help': 'The metric to maximise, by default f1.'},
        'at_least': dict(any_number, kind='bounds', help='Floors for metrics, such as recall=0.8.'),
        'at_most': dict(any_number, kind='bounds', help='Ceilings for metrics, such as fpr=0.1.'),
        'costs': {
            'kind': 'bounds', 'range': [-1e100, 1e100], 'says': 'a finite number',
            'help': 'Costs to minimise, such as fp=1 and fn=5.',
        },
        'bins': dict(cm_sql.whole_number(1, 10000, 'The number of bins, or their edges.'), kind='bins',
            edges=dict(share, name='bins', kind='thresholds', most=2000), from_zero=true),
        'strategy': {
            'kind': 'choice', 'choices': ['uniform', 'quantile'],
            'help': 'Bins of equal width, or with equally many rows.',
        },
        'k': cm_sql.whole_number(1, 100, 'How many of the likeliest classes count in top_k_accuracy.'),
        'reference': {
            'kind': 'values',
            'help': 'The group to compare with: a value for each segment column, or highest.',
        },
        'metric': {
            'kind': 'names',
            'help': 'The metrics by which to judge slices, by default recall and fpr, or with classes accuracy.',
        },
        'depth': cm_sql.whole_number(1, 4, 'The most columns in one slice.'),
        'top': cm_sql.whole_number(1, 1000000000, 'The most slices to list.'),
        'min_cases': cm_sql.whole_number(0, 10 ** 15, 'Segments with fewer cases are skipped.'),
        'gate': {'kind': 'flag', 'help': 'Adds the columns blocks and advice, as a gate has them.'},
        'max_missing': dict(share,
            help='The largest share of rows that may lack a label or a prediction, by default 0.1. '
                ~ 'If it is given, so much of each class may go unanswered without counting against the model.'),
        'prove': {'kind': 'flag', 'help': 'Whether every limit must be shown to hold, at the level of confidence.'},
        'margin': {
            'kind': 'margins', 'range': [1e-9, 1e9], 'says': 'a number above 0',
            'help': 'The drop that can be put up with: one number, or one for each metric, such as recall=0.02. '
                ~ 'Without it, 0.05 must be ruled out, and a sure drop of a tenth of that stops the gate.',
        },
        'max_difference': dict(share, range=[0, 1e9], says='a number, 0 or more',
            help="How far a group's rate may lie from the reference group's."),
        'min_change': dict(share, range=[0, 1e9], says='a number, 0 or more',
            help='The least change that counts.'),
        'runs': cm_sql.whole_number(1, 1000, 'How many periods a change must have lasted.'),
        'wait': cm_sql.whole_number(0, 1000000, 'How many of the latest periods may still be waiting for labels.'),
        'min_ratio': dict(share, help='How small the lower of two rates may be, as a share of the higher.'),

        'compare.threshold': dict(any_number, kind='pair', needs_scores=true, most=2,
            help='Makes predictions of scores: one, or one for each model.'),
        'gains.top': {
            'kind': 'thresholds', 'most': 1000, 'range': [1e-12, 1e15], 'says': 'a share or a number of rows, above 0',
            'help': 'Where to cut: shares such as 0.01, or numbers of rows. By default, the deciles.',
        },
        'drift.bins': dict(cm_sql.whole_number(2, 100, 'How many ranges to cut numbers into, or their edges.'),
            kind='bins', edges=dict(any_number, name='bins', kind='thresholds', most=100), from_zero=false),
        'no_drift.bins': 'drift.bins',
        'trend.max_missing': dict(share, required=true,
            help="The largest share of a period's rows that may lack a prediction, "
                ~ 'and of its cases that may still lack a label.'),
        'check.min_cases': dict(cm_sql.whole_number(0, 10 ** 15, 'Segments with fewer cases are skipped.'),
            required=false),
        'disparity_within.confidence': dict(level, may_be_off=true,
            help='The level of the tests. With none, the bare values are judged.'),
        'no_drop.min_cases': cm_sql.whole_number(0, 10 ** 15,
            'Segments with fewer rows in an average period are skipped.'),
        'no_drift.min_cases': 'no_drop.min_cases',
        'no_drift.max_missing': dict(share, required=true, help='The largest share of rows that may lack a period.'),
        'no_regression.threshold': 'compare.threshold',
        'report.threshold': 'compare.threshold',
        'report.period': {
            'kind': 'column', 'role': 'segment',
            'help': 'The date, time or number of each row. Adds trend and drift.',
        },
        'report.reference': {
            'kind': 'values',
            'help': 'The group to compare with, such as race=White. By default the largest.',
        },
        'report.challenger_score': {
            'kind': 'column', 'role': 'number',
            'help': "The new model's scores, beside its predictions.",
        },

        'title': {'kind': 'text', 'scope': 'python', 'help': "The report's heading."},
        'output': {'kind': 'text', 'scope': 'python', 'help': 'The file to write.'},
        'table': {'kind': 'text', 'scope': 'python', 'help': 'The table or view to read from a database.'},
        'sql': {'kind': 'text', 'scope': 'python', 'help': 'A query to read from, in the database if one is given.'},
        'sheet': {'kind': 'text', 'scope': 'python', 'help': 'The sheet to read from a workbook.'},
        'encoding': {'kind': 'text', 'scope': 'python', 'help': 'The encoding of a CSV file, if not UTF-8.'},
        'threads': dict(cm_sql.whole_number(1, 4096, 'How many threads DuckDB may use.'),
            scope='python', required=false),
        'memory_limit': {'kind': 'text', 'scope': 'python', 'help': 'How much memory DuckDB may use, such as 2GB.'},
    }) %}
{% endmacro %}


{% macro period_names() %}{% do return(['hour', 'day', 'week', 'month', 'quarter', 'year']) %}{% endmacro %}


{% macro whole_number(least, most, help) %}
    {% do return({
        'kind': 'number', 'range': [least, most], 'whole': true, 'required': true, 'help': help,
        'says': 'a whole number from {:,} to {:,}'.format(least, most),
    }) %}
{% endmacro %}


{# An argument's entry, as it holds in one function. #}
{% macro declaration(table, function, name) %}
    {% set entry = table.get(function ~ '.' ~ name) or table[name] %}
    {% do return(dict(table[entry] if entry is string else entry, name=name)) %}
{% endmacro %}
