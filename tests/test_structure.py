"""What keeps the product small as it grows: one declaration for each thing, layers, and SQL that can be read."""

import ast
import gzip
import inspect
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from graphlib import TopologicalSorter

import duckdb
import pytest
from jinja2 import nodes

import cm_sql
from cm_sql.arguments import declaration
from cm_sql.cli import cli
from cm_sql.engines.duck import DuckDB
from cm_sql.engines.ranking import Ranker
from cm_sql.functions import DECLARED, FUNCTIONS
from cm_sql.functions.registry import bound
from cm_sql.render import DIALECTS, macro_sources, macros, parse
from conformance.test_conformance import CASES
from support import ROOT, VISITS

LAYERS = [
    "version errors options",
    "render",
    "arguments engines layout wording",
    "sources plotting",
    "call output_files",
    "session",
    "functions native",
    "query_text reporting generate gate_file",
    "__init__",
    "cli",
    "__main__",
]
each_function = pytest.mark.parametrize("function", DECLARED.values(), ids=DECLARED)


def imports():
    """For each module of the package, the modules of the package that it imports, wherever it does so."""
    paths = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in (ROOT / "cm_sql").rglob("*.py")}
    found = {}
    for module, path in paths.items():
        found[module] = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else []:
                owner = getattr(node, "module", None) or alias.name
                assert not (owner.startswith("cm_sql") and re.match("_[a-z]", alias.name)), (module, alias.name)
                candidates = [f"{owner}.{alias.name}", f"{owner}.{alias.name}.__init__", owner, f"{owner}.__init__"]
                found[module] |= {next((name for name in candidates if name in paths), module)} - {module}
    return found


def test_no_import_runs_upward_or_in_a_circle():
    height = {name: place for place, layer in enumerate(LAYERS) for name in layer.split()}
    graph = imports()
    for module, imported in graph.items():
        own = module.split(".")[1]
        assert all(
            other == own or height[other] < height[own] for other in (name.split(".")[1] for name in imported)
        ), module
    TopologicalSorter(graph).prepare()


@each_function
def test_a_function_has_every_way_in(function):
    command = cli.commands[function.name.replace("_", "-")]
    names = {parameter.name for parameter in function.parameters} - function.gate_arguments.keys()
    assert names <= {option.name for option in command.params}
    assert function.examples
    assert getattr(cm_sql, function.name) is function.python
    assert f"{function.name}_query" in macro_sources()


@each_function
def test_every_column_is_quoted_and_every_number_checked(function):
    example = next(case for case in CASES if case.function == function.name and not isinstance(case.answer, str))
    for parameter in function.parameters:
        argument = declaration(function.name, parameter.name)
        if "role" in argument:
            try:
                sql = cm_sql.to_sql(function.name, "t", **example.arguments | {parameter.name: 'x"); --'})
            except cm_sql.InputError:
                continue  # It does not go with the example's other arguments.
            assert '"x""); --"' in sql
        elif "range" in argument:
            for number in [
                float("nan"),
                "1",
                *(
                    [argument["range"][0] - 1 - abs(argument["range"][0]), argument["range"][1] * 2]
                    if argument["range"]
                    else []
                ),
            ]:
                value = {"recall": number, "fp": number} if argument["kind"] == "bounds" else number
                with pytest.raises(cm_sql.InputError, match=f"{parameter.name}.* must be"):
                    cm_sql.to_sql(function.name, "t", **example.arguments | {parameter.name: value})


def test_no_macro_has_a_form_that_dbt_2_reads_otherwise():
    for name in macro_sources():
        tree = parse(name)
        assert all(len(comparison.ops) == 1 for comparison in tree.find_all(nodes.Compare)), name
        assert all(attribute.attr != "fromkeys" for attribute in tree.find_all(nodes.Getattr)), name


def test_rendering_runs_no_query(monkeypatch):
    """The macros get only plain facts of a source, and a function that notes what is left for later."""
    monkeypatch.setattr(DuckDB, "run", lambda *_: pytest.fail("a query was run"))
    ranker = Ranker(DuckDB(duckdb.connect()), ExitStack())
    for case in CASES:
        if case.function in ("score_metrics", "best_threshold", "compare") and not isinstance(case.answer, str):
            _, call, _ = bound(FUNCTIONS[case.function], "t", **case.arguments)
            assert "-- The result." in call.sql("t", "duckdb", {"defer": ranker.defer})


def test_every_declared_argument_is_used():
    used = {
        name
        for function in [*(each.python for each in DECLARED.values()), cm_sql.report]
        for name in inspect.signature(function).parameters
    }
    assert {
        name.rpartition(".")[2] for name in macros().argument_table()
    } <= used | cm_sql.ReadOptions.__annotations__.keys()


@pytest.mark.parametrize("dialect", DIALECTS)
def test_an_auditor_can_read_the_sql(dialect):
    too_long = set()
    for case in CASES:
        arguments = case.arguments | (
            {"include": "all"} if case.function == "compare" and "metrics" not in case.arguments else {}
        )
        try:
            sql = cm_sql.to_sql(case.function, "t", dialect=dialect, **arguments)
        except cm_sql.InputError:
            continue
        too_long |= {line for line in sql.splitlines() if len(line) > 160}
        assert not re.findall(r"\n(?!-- ).*\n(cm_\w+) as", sql), case.name
    assert not too_long, "\n".join(sorted(too_long))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_breaking_lines_leaves_the_users_text_alone(dialect):
    name, label = 'a \\ `b` "c" -- ' * 12 + "\\", "it's \\' -- " * 20 + "\\"
    query = "select $$ it's $$ as " + " + ".join(["long_name"] * 30)
    sql = cm_sql.to_sql("metrics", None, name, "p", positive=label, sql=query, dialect=dialect)
    assert query in sql
    assert macros(dialect).identifier(name) in sql
    assert sql.count(macros(dialect).literal(label)) == 2


@pytest.mark.parametrize("name", ["a.csv", "a.csv.gz"])
def test_the_sql_names_the_users_own_file(name, tmp_path):
    (tmp_path / name).write_bytes(gzip.compress(VISITS.read_bytes()) if name.endswith("gz") else VISITS.read_bytes())
    sql = cm_sql.to_sql("metrics", tmp_path / name, "label", score="score", weight="new_score", by="plan")
    assert f"'{tmp_path / name}'" in sql
    assert max(map(len, sql.splitlines())) <= 160
    assert sum(duckdb.sql(sql).to_arrow_table()["n"].to_pylist()) == 20190
    assert f"'{tmp_path / name}'" in cm_sql.to_sql("metrics", tmp_path / name, "label", "prediction", encoding="cp1252")


def test_nothing_is_written_into_the_package(tmp_path):
    for name in ("cm_sql", "macros"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    before = sorted(tmp_path.rglob("*"))
    command = [sys.executable, "-B", "-m", "cm_sql", "metrics", VISITS, "--actual=label", "--predicted=prediction"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert sorted(tmp_path.rglob("*")) == before


def test_an_error_carries_its_code_and_the_value_at_fault():
    with pytest.raises(cm_sql.InputError) as raised:
        cm_sql.metrics({"y": [1], "s": ["it's [high]"]}, "y", score="s")
    assert (raised.value.code, raised.value.value) == ("not_a_number", "it's [high]")
    assert str(raised.value) == "score must hold numbers, but holds 'it's [high]'."
