"""The package as a dbt user meets it. The conformance suite checks the numbers."""

import json
import re
from types import SimpleNamespace

import pyarrow as pa
import pytest

import cm_sql
from cm_sql.functions import DECLARED
from conformance import ways
from conformance.test_conformance import CASES
from support import assert_rows, engines

pytestmark = pytest.mark.slow

# Group a is served well by both models; in group b recall is 0.5, and the challenger q is far worse.
SCORED = pa.table(
    {
        "g": ["a", "a", "a", "b", "b", "b", "b"],
        "y": [1, 1, 0, 1, 1, 1, 0],
        "p": [1, 0, 0, 1, 1, 0, 0],
        "q": [1, 0, 0, 1, 0, 0, 0],
        "k": [90, 10, 100, 10, 40, 50, 100],
    }
)
MODELS = {
    "scored": "select * from {raw}",
    "fleeting": "{{{{ config(materialized='ephemeral') }}}} select * from {{{{ ref('scored') }}}}",
    "no_rows": "select * from {raw} where false",
    "unlabelled": "select g, nullif(y, y) as y, p, q, k from {raw}",
}
READERS = {
    "from_ref": "{{ cm_sql.metrics(ref('scored'), 'y', 'p', count='k') }}",
    "from_source": "-- {{ ref('scored') }}\n{{ cm_sql.metrics(source('raw', 'scored'), 'y', 'p', count='k') }}",
    "from_ephemeral": "{{ cm_sql.metrics(ref('fleeting'), 'y', 'p', count='k') }}",
    "inside_cte": "with mine as (select * from {{ ref('fleeting') }}), "
    "result as ({{ cm_sql.metrics('mine', 'y', 'p', count='k') }}) select * from result",
}
BOUNDS = {"actual": "y", "predicted": "p", "count": "k", "by": "g"}
PAIR = {"actual": "y", "count": "k", "by": "g", "metrics": ["recall"]}
GAP = BOUNDS | {"metrics": ["recall"]}
# name: model, test, arguments, failing rows
GATES = {
    "bounds_pass": ("scored", "metric_bounds", BOUNDS | {"at_least": {"recall": 0.5}}, 0),
    "bounds_fail": ("scored", "metric_bounds", BOUNDS | {"at_least": {"recall": 0.8}}, 1),
    "bounds_all_skipped": ("scored", "metric_bounds", BOUNDS | {"at_least": {"recall": 0}, "min_cases": 999}, 3),
    "bounds_no_rows": ("no_rows", "metric_bounds", BOUNDS | {"at_least": {"recall": 0}}, 1),
    "regression_pass": ("scored", "no_regression", PAIR | {"baseline": "q", "challenger": "p"}, 0),
    "regression_fail": ("scored", "no_regression", PAIR | {"baseline": "p", "challenger": "q"}, 2),
    "regression_no_rows": ("no_rows", "no_regression", PAIR | {"baseline": "p", "challenger": "q"}, 1),
    "regression_no_labels": ("unlabelled", "no_regression", PAIR | {"baseline": "p", "challenger": "q"}, 3),
    "disparity_pass": ("scored", "disparity_within", GAP | {"max_difference": 0.4}, 0),
    "disparity_fail": ("scored", "disparity_within", GAP | {"max_difference": 0.35, "confidence": None}, 1),
    "disparity_unsure": ("scored", "disparity_within", GAP | {"max_difference": 0.35}, 0),
    "disparity_ratio": ("scored", "disparity_within", GAP | {"min_ratio": 0.8}, 1),
    "disparity_no_rows": ("no_rows", "disparity_within", GAP | {"min_ratio": 0.8}, 1),
}


@pytest.fixture(scope="module", params=engines.each_engine("package"))
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    engine = engines.named(request.param, folder, request)
    project = engines.Project(folder, engine)
    raw = engine.load({"raw_scored": SCORED})["raw_scored"]
    for name, sql in ({name: sql.format(raw=raw) for name, sql in MODELS.items()} | READERS).items():
        project.write(f"models/{name}.sql", sql)
    tests = {model: [] for model, *_ in GATES.values()}
    for name, (model, test, arguments, _) in GATES.items():
        config = {"severity": "warn", "store_failures": name == "bounds_fail"}
        tests[model].append({f"cm_sql.{test}": {"name": name, "arguments": arguments, "config": config}})
    sources = [{"name": "raw", "schema": "{{ target.schema }}", "tables": [{"name": "scored"}]}]
    models = [{"name": model, "data_tests": each} for model, each in tests.items()]
    project.write("models/schema.yml", {"sources": sources, "models": models})
    return engine, project, project.dbt("build", "--show-all-deprecations").stdout, project.results()


@pytest.mark.parametrize("name", READERS)
def test_any_kind_of_source(name, built):
    assert_rows(built[0].read(name), [{"n": 400, "recall": 0.7}])


@pytest.mark.parametrize("name", GATES)
def test_gates(name, built):
    failures = GATES[name][-1]
    assert (built[3][name]["status"], built[3][name]["failures"]) == ("warn" if failures else "pass", failures)


def test_the_package_adds_only_documented_macros(built):
    _, project, log, _ = built
    assert not re.search("deprecat", log, re.IGNORECASE)
    manifest = json.loads((project.folder / "target" / "manifest.json").read_text())
    assert {node["package_name"] for kind in ("nodes", "sources") for node in manifest[kind].values()} == {"consumer"}
    assert [path.name for path in (project.folder / "dbt_packages").iterdir()] == ["cm_sql"]
    for name in [*DECLARED, *(f"test_{each.gate}" for each in DECLARED.values() if each.gate)]:
        macro = manifest["macros"][f"macro.cm_sql.{name}"]
        signature = re.search(r"\((.*?)\) -?%}", macro["macro_sql"], re.DOTALL)[1]
        assert [each["name"] for each in macro["arguments"]] == re.findall(r"(?:^|,\s*)(\w+)", signature)
        assert all(each["description"] for each in [macro, *macro["arguments"]])


def test_failures_are_stored_as_rows(built):
    stored = built[0].read("bounds_fail", schema_suffix="_dbt_test__audit")
    assert_rows(stored, [{"g": "b", "value": 0.5, "status": "fail"}])
    with pytest.raises(AssertionError, match=re.escape(stored["message"][0].as_py())):
        cm_sql.assert_metrics(SCORED, **GATES["bounds_fail"][2])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("by='tp'", "'tp' is named like a result column"),
        ("totals='all'", "Choose from: overall, rollup, margins, cube"),
    ],
)
def test_bad_arguments_fail_to_compile(arguments, cause, tmp_path):
    project = engines.Project(tmp_path, engines.DuckDB(tmp_path))
    project.write("models/bad.sql", "{{ cm_sql.metrics('t', 'y', 'p', " + arguments + ") }}")
    log = project.dbt("parse", check=False).stdout
    assert "Compilation Error" in log
    assert cause in log


def test_the_package_parses_without_a_warning(tmp_path):
    project = engines.Project(tmp_path, engines.DuckDB(tmp_path))
    settings = {"name": "consumer", "profile": "consumer", "flags": {"validate_macro_args": True}}
    project.write("dbt_project.yml", settings)
    assert "warn" not in project.dbt("parse", "--warn-error").stdout.lower()


def test_an_empty_build_stops_no_gate(tmp_path):
    project = engines.Project(tmp_path, engines.DuckDB(tmp_path))
    project.write("models/raw.sql", "select 1 as y, 0 as p")
    project.write("models/scored.sql", "select * from {{ ref('raw') }}")
    project.write("models/result.sql", "{{ cm_sql.metrics(ref('scored'), 'y', 'p') }}")
    gate = {"cm_sql.metric_bounds": {"arguments": {"actual": "y", "predicted": "p", "at_least": {"recall": 0.5}}}}
    project.write("models/schema.yml", {"models": [{"name": "scored", "data_tests": [gate]}]})
    assert "PASS=4 WARN=0 ERROR=0 SKIP=0" in project.dbt("build", "--empty").stdout
    assert "PASS=2 WARN=0 ERROR=1 SKIP=1" in project.dbt("build", check=False).stdout


def test_the_engine_check(built):
    assert "checks passed" in built[1].dbt("run-operation", "cm_sql.check_engine").stdout


def test_the_engine_check_stops_and_catches_a_broken_fragment(tmp_path):
    project = engines.Project(tmp_path, engines.DuckDB(tmp_path))
    dispatch = [{"macro_namespace": "cm_sql", "search_order": ["consumer", "cm_sql"]}]
    project.write("dbt_project.yml", {"name": "consumer", "profile": "consumer", "dispatch": dispatch})
    project.write("macros/broken.sql", "{% macro duckdb__careful_sum(value) %}max({{ value }}){% endmacro %}")
    check = ("run-operation", "cm_sql.check_engine")
    assert "a wrong answer: careful_sum." in project.dbt(*check, check=False).stdout
    assert "cm_sql: stopped at 1." in project.dbt(*check, "--args", "{stop: true}", check=False).stdout


@pytest.mark.warehouse
def test_bigquery_compiles_offline(tmp_path):
    profile = {"type": "bigquery", "method": "oauth-secrets", "token": "none", "project": "none", "dataset": "none"}
    project = engines.Project(tmp_path, SimpleNamespace(profile=profile | {"api_endpoint": "http://127.0.0.1:9"}))
    cases = {case.function: case for case in CASES if not isinstance(case.answer, str)}
    for name, case in cases.items():
        project.write(f"models/{name}_model.sql", ways.dbt_model(case, "predictions"))
    project.dbt("compile", "--no-populate-cache", "--no-introspect")
    for name, case in cases.items():
        compiled = (tmp_path / "target" / "compiled" / "consumer" / "models" / f"{name}_model.sql").read_text()
        expected = cm_sql.to_sql(name, "predictions", dialect="bigquery", **case.arguments)
        assert compiled.replace("`", "").split() == expected.replace("`", "").split()
