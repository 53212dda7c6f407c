"""The DuckDB macros. The conformance suite checks the table macros' numbers."""

import re
import subprocess
import sys
from pathlib import Path

import duckdb
import pyarrow as pa
import pytest
from pyarrow import parquet

import cm_sql
from cm_sql.generate import dbt
from cm_sql.generate import native as generator
from cm_sql.native import SCRIPT
from cm_sql.render import MACRO_FOLDER, macros
from conformance import binary_cases, ways
from support import VISITS, assert_rows

NAMES = ["n", "n_missing", "tp", "fp", "tn", "fn", *macros().binary_metric_table()]
AGGREGATE_CASES = [
    case
    for case in binary_cases.CASES
    if case.function == "metrics"
    and (case.arguments["actual"], case.arguments.get("predicted")) == ("y", "p")
    and case.arguments.keys() <= {"actual", "predicted", "positive", "include"}
]


@pytest.mark.parametrize(
    ("path", "generate"),
    [
        (SCRIPT, generator.script),
        (MACRO_FOLDER / "public.sql", dbt.public_macros),
        (MACRO_FOLDER / "public.yml", dbt.documentation),
    ],
)
def test_generated_files_are_current(path, generate):
    is_current = path.read_text(encoding="utf-8") == generate()
    assert is_current, "Run `make macros`."


@pytest.mark.parametrize("case", AGGREGATE_CASES, ids=lambda case: case.name)
def test_aggregates_obey_the_rules(case, native):
    positive = f", positive := {ways.sql_value(case.arguments['positive'])}" if "positive" in case.arguments else ""
    names = ["f1"] if isinstance(case.expected, str) else case.expected[0]
    columns = ", ".join(f"cm_{name}(y, p{positive}) as {name}" for name in names)
    result = ways.through_sql(native, f"select {columns} from predictions", case.table)
    if isinstance(case.expected, str):
        assert re.search(case.expected, result)
    else:
        assert_rows(result, case.expected)


def test_aggregates_in_a_rollup(native):
    columns = ", ".join(f"cm_{name}(label, score >= 0.7) as {name}" for name in NAMES)
    result = native.sql(
        f"select plan, {columns} from '{VISITS}' group by rollup (plan) "
        "having cm_n(label, prediction) > 0 order by plan"
    ).to_arrow_table()
    expected = cm_sql.metrics(VISITS, "label", score="score", threshold=0.7, by="plan", totals="rollup", include="all")
    assert_rows(result, expected.drop_columns("grouped_by").to_pylist())
    assert result.schema.field("tp").type == pa.int64()


def test_every_macro_has_a_comment(native):
    comments = dict(
        native.sql("select function_name, comment from duckdb_functions() where function_name ^@ 'cm_'").fetchall()
    )
    assert {"cm_metrics", "cm_weak_segments", *(f"cm_{name}" for name in NAMES)} <= comments.keys()
    assert all(comments.values())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("by := ['TP']", "'tp' is named like a result column"),
        ("by := ['mcc'], include := 'mcc'", "'mcc' is named like a result column"),
        ("include := ['auc']", "cannot be 'auc'.*specificity"),
        ("confidence := '0.9); --'", "between 0 and 1"),
        ("totals := 'every'", "overall, rollup"),
        ("score := 'y'", "either predicted"),
        ("weight := '1 + 1'", '"1 \\+ 1" not found'),
        ("by := list_transform(range(13), lambda n: 'c' || n), totals := 'cube'", "limit here is 12"),
    ],
)
def test_bad_arguments(arguments, cause, native):
    with pytest.raises(duckdb.Error, match=cause):
        native.sql(
            f"with t as (select 1 as y, 1 as p, 1 as tp, 1 as mcc) from cm_metrics('t', 'y', 'p', {arguments})"
        ).fetchall()


def test_a_name_made_of_template_marks_stays_a_name(native):
    name = "‹*by›«index» «name» «text» «value»"
    call = f"cm_metrics('t', 'y', 'p', by := '{name}', totals := 'overall')"
    query = f'with t as (select 1 as y, 1 as p, 2 as "{name}") from {call}'
    assert_rows(native.sql(query).to_arrow_table(), [{name: 2, "grouped_by": name}, {"grouped_by": ""}])


def test_files_are_not_misread(native, tmp_path):
    (tmp_path / "a.csv").write_text("g,y,s\n" + "1.10,1,1\n" * 30_000 + "1.1,1,0.4\n1.1,NA,1\n")
    result = native.sql(f"from cm_metrics('{tmp_path}/a.csv', 'y', score := 's', by := 'g')").to_arrow_table()
    assert_rows(result, [{"g": "1.1", "fn": 1, "n_missing": 1}, {"g": "1.10", "tp": 30_000}])
    parquet.write_table(pa.table({"y": [1, 0], "s": [0.2, float("nan")]}), tmp_path / "a.parquet")
    query = f"with t as (from '{tmp_path}/a.parquet') from cm_metrics('t', 'y', score := 's')"
    assert_rows(native.sql(query).to_arrow_table(), [{"fn": 1, "n_missing": 1}])


def test_a_glob_gives_what_one_file_gives_or_an_error(native, tmp_path):
    def save(name, **columns):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        parquet.write_table(pa.table(columns), tmp_path / name)

    def run(pattern, more=""):
        return native.sql(f"from cm_metrics('{tmp_path}/{pattern}', 'y', 'p', weight := 'w'{more})").to_arrow_table()

    save("w/g=007/a.parquet", y=[1, 0], p=[1, 0], w=[1, 1])
    save("w/g=8/b.parquet", w=[0.4, 0.4], y=[1, 0], p=[0, 1])
    assert_rows(run("w/*/*.parquet"), [{"accuracy": 5 / 7}])
    assert run("w/*/*.parquet", ", by := 'g'")["g"].to_pylist() == ["007", "8"]
    whole = {"y": [1], "p": [1], "w": [1.0]}
    for folder, odd, columns, cause in [
        ("spark", "_temporary/0/b.parquet", whole, "hidden or temporary"),
        ("delta", "_delta_log/0.json", whole, "Delta table"),
        ("lacking", "b.parquet", {"y": [1], "p": [1]}, "b.parquet has no column w"),
        ("single", "b.parquet", whole | {"w": pa.array([1], pa.float32())}, "b.parquet and .*a.parquet"),
        ("y=0/above", "b.parquet", whole, "stand in for"),
    ]:
        save(f"{folder}/a.parquet", **whole)
        save(f"{folder}/{odd}", **columns)
        with pytest.raises(duckdb.Error, match=cause):
            run(f"{folder}/**/*.parquet")
    assert_rows(run("y=0/above/a.parquet"), [{"tp": 1}])


@pytest.mark.parametrize(
    ("columns", "arguments", "cause"),
    [
        ("{'a': 1} as p", "'p'", "predicted holds.*one plain value"),
        ("'[1]'::json as p", "'p'", "predicted holds.*one plain value"),
        ("[0.1, 0.9] as s", "score := 's'", "score holds.*one number"),
    ],
)
def test_nested_values_are_refused(columns, arguments, cause, native):
    with pytest.raises(duckdb.Error, match=cause):
        native.sql(f"with t as (select 1 as y, {columns}) from cm_metrics('t', 'y', {arguments})").fetchall()


def test_a_missing_token_in_both_columns_of_a_file_is_refused(native, tmp_path):
    (tmp_path / "a.csv").write_text("y,p\nNA,NA\nNA,EU\nEU,EU\nAS,NA\nAS,AS\n")
    call = f"select accuracy from cm_multiclass_metrics('{tmp_path}/a.csv', 'y', 'p'"
    with pytest.raises(duckdb.Error, match="null_values"):
        native.sql(f"{call})").fetchall()
    assert native.sql(f"{call}, null_values := '')").fetchall() == [(0.6,)]


def test_installed_macros_last_and_temporary_ones_need_no_writing(tmp_path):
    query = "with t as (select 1 as y, 1 as p) select cm_f1(y, p), (select f1 from cm_metrics('t', 'y', 'p')) from t"
    with duckdb.connect(tmp_path / "a.duckdb") as connection:
        cm_sql.install(connection)
        cm_sql.install(connection)
    duckdb.connect(tmp_path / "b.duckdb").close()
    with duckdb.connect(tmp_path / "a.duckdb", read_only=True) as connection:
        assert connection.sql(query).fetchall() == [(1, 1)]
    with duckdb.connect(tmp_path / "b.duckdb", read_only=True) as connection:
        with pytest.raises(cm_sql.InputError, match="read-only"):
            cm_sql.install(connection)
        cm_sql.install(connection, temporary=True)
        assert connection.sql(query).fetchall() == [(1, 1)]


@pytest.mark.slow
def test_the_shell_needs_only_the_script():
    commands = f".read '{SCRIPT}'\nselect n from cm_metrics('{VISITS}', 'label', 'prediction');"
    shell = [Path(sys.executable).with_name("duckdb"), "-csv", "-noheader", "-bail"]
    assert subprocess.check_output(shell, input=commands, text=True).strip() == "20190"
