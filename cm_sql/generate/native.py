"""The CREATE MACRO statements for DuckDB.

A table macro fills in a template from its arguments and hands the text to `query()`. The template is the function's
macro, run once with every argument unknown.
"""

import re
from inspect import Parameter
from itertools import groupby

from cm_sql.arguments import declaration
from cm_sql.functions import DECLARED
from cm_sql.functions.registry import Function
from cm_sql.generate import stand_ins, template
from cm_sql.generate.entries import Entries
from cm_sql.generate.template import field, header, section
from cm_sql.generate.traced_macros import TracedMacros
from cm_sql.generate.unknown_arguments import bands_macro
from cm_sql.generate.unknowns import GATES, holds
from cm_sql.render import literal, macros
from cm_sql.version import __version__

IS_CSV = "regexp_matches(source, '(?i)[.][ct]sv([.]gz)?$')"
FORMAT = f"case when {IS_CSV} then 'csv' when source ilike '%.parquet' then 'parquet' end"
READER = f"coalesce({FORMAT} || if(regexp_matches(source, '[*?[]'), '_glob', '_file'), 'table')"
TEXTS = "if(typeof(x) like '%]', try_cast(x as text[]), if(x is null, null, [cast(x as text)]))"
AGGREGATE_ARGUMENTS = "actual, predicted, positive := null"
COUNTS = {
    "n": "Rows that were counted",
    "n_missing": "Rows left out for a missing value",
    "tp": "True positives",
    "fp": "False positives",
    "tn": "True negatives",
    "fn": "False negatives",
}


def script() -> str:
    stand_ins.check()
    GATES.clear()
    steps: dict[str, int] = {}
    tables = [table_macro(function, steps) for function in DECLARED.values()]
    heading = f"-- The DuckDB macros of cm_sql {__version__}. Generated from macros/ by `make macros`: do not edit.\n"
    return "\n".join([heading, *_aggregate_macros(), *helper_macros(steps), *tables])


def helper_macros(steps: dict[str, int]) -> list[str]:
    return [
        _statement("_cm_sql_reader(source)", READER, "Private: how a source is read."),
        _statement("_cm_sql_holds(known, wanted, unwanted)", template.HOLDS, "Private: whether a part applies."),
        _statement("_cm_sql_texts(x)", TEXTS, "Private: a value or a list as a list of texts."),
        _statement("_cm_sql_bands(cuts, segments)", bands_macro(), "Private: how segments are cut."),
        _statement("_cm_sql_steps()", literal("§".join(steps)), "Private: the steps of every query."),
        _statement("_cm_sql_query(cm_given, cm_gates, cm_plan)", template.fill_macro(), "Private: a query's text."),
    ]


def _statement(signature: str, body: str, comment: str, is_table: bool = False) -> str:
    name, table = signature.partition("(")[0], "table " * is_table
    return (
        f"create or replace macro {signature} as {table}\n{body};\n"
        f"comment on macro {table}{name} is {literal(comment)};\n"
    )


def _aggregate_macros() -> list[str]:
    counts = "cm_counts(actual, predicted, positive := positive)"
    about = "Aggregate: a struct of n, n_missing, tp, fp, tn and fn."
    statements = [_statement(f"cm_counts({AGGREGATE_ARGUMENTS})", macros().duckdb_aggregate_counts(), about)]
    for name, about in COUNTS.items():
        statements.append(
            _statement(f"cm_{name}({AGGREGATE_ARGUMENTS})", f"{counts}['{name}']", f"Aggregate: {about}.")
        )
    cells = {cell: macros().to_double(f"cm_cell['{cell}']") for cell in macros().cell_names()}
    for name, metric in macros().binary_metric_table().items():
        beta = ", beta := 1" * ("{beta}" in metric["formula"])
        formula = macros().cell_formula(metric | {"beta": macros().to_double("beta")}, instead=cells)
        body = f"list_transform([{counts}], lambda cm_cell: {formula})[1]"
        statements.append(_statement(f"cm_{name}({AGGREGATE_ARGUMENTS}{beta})", body, f"Aggregate: {metric['about']}."))
    return statements


def table_macro(function: Function, steps: dict[str, int]) -> str:
    """`steps` gives each distinct step its number, and gains those that are new."""
    traced = TracedMacros()
    arguments = [declaration(function.name, parameter.name) for parameter in function.parameters]
    facts = {"assumes_nulls": holds("assumes_nulls"), "is_rereadable": holds("-is_csv")}
    given = {argument["name"]: "unknown" for argument in arguments}
    call = traced.checked_call(function.name, _source(traced.given, arguments), given, facts)
    query = getattr(traced, f"{function.name}_query")(call)
    checks = [step for check in traced.given.checks for step in template.steps(template.atoms(check))]
    parts = checks + list(template.steps(template.atoms(query)))
    plan = "‹".join(
        header(needs) + "".join(f"›{steps.setdefault(text, len(steps) + 1)}" for _, text in run)
        for needs, run in groupby(parts, lambda part: part[0])
    )
    entries = "[" + ",\n".join(dict.fromkeys(traced.given.entries)) + "]"
    entries = f"flatten([{', '.join([entries, *traced.given.entry_lists])}])"
    gates = _gates(plan + "".join(text for _, text in parts))
    body = f"from query(_cm_sql_query({entries},\n{literal(gates)},\n{literal(plan)}))"
    signature = f"cm_{function.name}({', '.join(['source', *map(_declared, function.parameters)])})"
    return _statement(signature, body, function.summary, is_table=True)


def _source(given: Entries, arguments: list[dict[str, str]]) -> str:
    """What follows FROM, for each kind of source."""
    columns = [frozenset([f"*{argument['name']}"]) for argument in arguments if "role" in argument]
    given.add_entry("source", "[source]")
    given.add_entry("reader", "[_cm_sql_reader(source)]")
    given.add_entry("is_csv", "[if(_cm_sql_reader(source) ^@ 'csv', '', null)]")
    given.add_entry("assumes_nulls", "[if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]")
    path, used = (
        field("text", "source"),
        "[" + "".join(section(each, f"lower({field('text')}), ") for each in columns) + "]",
    )
    readers = {
        "csv_file": _with_trimmed_segments(macros().duckdb_csv_file(path), arguments),
        "csv_glob": _with_trimmed_segments(macros().duckdb_csv_glob(path, used), arguments),
        "parquet_file": macros().duckdb_parquet_file(path),
        "parquet_glob": macros().duckdb_parquet_glob(path, used),
        "table": f"query_table({path})",
    }
    # The empty comments start steps, so that the readers are stored once.
    return (
        "".join(section(frozenset([f"reader={kind}"]), f"\n\n-- \n{reader}") for kind, reader in readers.items())
        + "\n\n-- \n"
    )


def _with_trimmed_segments(reader: str, arguments: list[dict[str, str]]) -> str:
    """Of two columns with one name, DuckDB renames the second."""
    trimmed = f"{macros().duckdb_trimmed_cell(field('name'))} as {field('name')}, "
    names = [argument["name"] for argument in arguments if argument.get("role") in ("segment", "key")]
    return f"(select {''.join(section(frozenset([f'*{name}']), trimmed) for name in names)}* from {reader})"


def _gates(text: str) -> str:
    """The gates that the text uses, with those that they use."""
    used = set(re.findall(r"#\d+", text))
    for needs, key in reversed(GATES.items()):
        used |= {need.lstrip("-") for need in needs} if key in used else set()
    return "‹".join(["››", *(f"{header(needs)}›{key}" for needs, key in GATES.items() if key in used)])


def _declared(parameter: Parameter) -> str:
    default = parameter.default
    if default is parameter.empty and parameter.kind is not parameter.KEYWORD_ONLY:
        return f'"{parameter.name}"'
    return f'"{parameter.name}" := {"null" if default is None or default is parameter.empty else repr(default)}'
