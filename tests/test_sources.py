"""Every kind of source gives the same result, and reading leaves nothing behind."""

import os
import subprocess
import sys

import duckdb
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from pyarrow import dataset, feather, parquet

import cm_sql
from cm_sql.engines import duck
from support import assert_rows

COLUMNS = {"g": ["a", "a", "b", "b"], "y": [1, 0, 1, None], "s": [0.7, 0.2, float("nan"), 0.9]}
TABLE = pa.table(COLUMNS)
RIGHT = [{"g": "a", "tp": 1, "tn": 1, "n_missing": 0}, {"g": "b", "n": 0, "n_missing": 2}]


def evaluate(source, **options):
    return cm_sql.metrics(source, "y", score="s", threshold=0.7, by="g", **options)


def pandas_frame(**types):
    return pd.DataFrame(COLUMNS | {"other": [object()] * 4, 7: 0}).astype(types)


IN_MEMORY = {
    "arrow": lambda: TABLE,
    "arrow batch": lambda: TABLE.to_batches()[0],
    "arrow reader": lambda: TABLE.to_reader(max_chunksize=1),
    "arrow dataset": lambda: dataset.dataset(TABLE),
    "arrow scanner": lambda: dataset.dataset(TABLE).scanner(),
    "other case": lambda: TABLE.rename_columns(["G", " y", "S"]),
    "pandas": pandas_frame,
    "pandas nullable": lambda: pandas_frame(g="string", y="boolean", s="Float32"),
    "pandas categorical": lambda: pandas_frame(g="category", y="category", s="float16"),
    "pandas objects": lambda: pandas_frame(g=object).assign(y=[True, "0", 1.0, pd.NA]),
    "pandas arrow": lambda: TABLE.to_pandas(types_mapper=pd.ArrowDtype),
    "pandas index": lambda: pandas_frame().set_index("g"),
    "polars": lambda: pl.DataFrame(COLUMNS).with_columns(other=pl.Series([object()] * 4)),
    "polars categorical": lambda: pl.DataFrame(COLUMNS).cast({"g": pl.Categorical, "s": pl.Float32}),
    "polars lazy": lambda: pl.LazyFrame(COLUMNS).with_columns(fails=pl.col("g").cast(pl.Int8)),
    "lists": lambda: COLUMNS,
    "arrays": lambda: {"g": np.array(COLUMNS["g"]), "y": pl.Series(COLUMNS["y"]), "s": pd.Series(COLUMNS["s"])},
    "relation": lambda: duckdb.from_arrow(TABLE),
}


@pytest.mark.parametrize("kind", IN_MEMORY)
def test_data_in_memory(kind):
    assert_rows(evaluate(IN_MEMORY[kind]()), RIGHT)
    assert_rows(cm_sql.score_metrics(IN_MEMORY[kind](), "y", "s"), [{"n": 2, "roc_auc": 1}])


@pytest.mark.parametrize("convert", [pa.table, pa.Table.to_pandas, pl.from_arrow])
@pytest.mark.parametrize("kind", [pa.string(), pa.string_view(), pa.dictionary(pa.int8(), pa.string())])
def test_large_frames_are_counted_right(convert, kind):
    piece = pa.table({"g.x": pa.array(["a", "a", None], kind), "y": [1.0, float("nan"), -0.0], "p": [True] * 3})
    large = pa.concat_tables([pa.concat_tables([piece] * 1000).combine_chunks()] * 200)
    expected = [{"g.x": "a", "tp": 200_000, "n_missing": 200_000}, {"g.x": None, "fp": 200_000}]
    assert_rows(cm_sql.metrics(convert(large), "y", "p", by="g.x"), expected)


def write_stream(table, path):
    with pa.ipc.new_stream(str(path), table.schema) as writer:
        writer.write(table)


@pytest.mark.parametrize(
    "write",
    [
        parquet.write_table,
        lambda table, path: pl.from_arrow(table).write_parquet(path),
        feather.write_feather,
        write_stream,
    ],
)
def test_columnar_files_are_known_by_content(write, tmp_path):
    write(TABLE.append_column("unused", TABLE["y"]).select(["s", "unused", "y", "g"]), tmp_path / "data")
    assert_rows(evaluate(tmp_path / "data"), RIGHT)


def test_a_changed_file_is_read_afresh(tmp_path):
    for label in (0, 1):
        parquet.write_table(pa.table({"y": [label], "p": [1]}), tmp_path / "a.parquet")
        assert_rows(cm_sql.metrics(tmp_path / "a.parquet", "y", "p"), [{"tp": label}])


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    rows = [["March scores"], [], ["G", "y", "s"], [7, True, 0.7], [7, 0, 0.2], [], ["007", 1, "NA"]]
    sheet = book.create_sheet("March")
    for row in rows:
        sheet.append(row)
    sheet.merge_cells("A4:A5")
    book.save(tmp_path / "a.xlsx")
    expected = [{"g": "007", "n_missing": 1}, {"g": "7", "tp": 1, "tn": 1}]
    assert_rows(evaluate(tmp_path / "a.xlsx"), expected)
    book.copy_worksheet(book["March"])
    book.save(tmp_path / "a.xlsx")
    assert_rows(evaluate(tmp_path / "a.xlsx", sheet="march"), expected)
    with pytest.raises(cm_sql.InputError, match="--sheet"):
        evaluate(tmp_path / "a.xlsx")


def test_a_record_merged_over_two_rows_counts_once(tmp_path):
    book = openpyxl.Workbook()
    for row in [["y", "p"], [1, 1], [], [0, 1], []]:
        book.active.append(row)
    for cells in ("A2:A3", "B2:B3", "A4:A5", "B4:B5"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    assert_rows(cm_sql.metrics(tmp_path / "a.xlsx", "y", "p"), [{"tp": 1, "fp": 1, "n_missing": 0}])


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "ware house.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute('create schema "my schema"; create table "my schema".scored as from "TABLE"')
        connection.execute('create view "a.b" as from "my schema".scored')
    return path


@pytest.mark.parametrize("name", ["my schema.scored", '"my schema"."scored"', "a.b"])
def test_tables_and_views(name, database):
    assert_rows(evaluate(database, table=name), RIGHT)
    with duckdb.connect(database, read_only=True) as connection:
        assert_rows(evaluate(name, connection=connection), RIGHT)


def test_reading_changes_nothing(database):
    before = database.read_bytes()
    assert_rows(evaluate(database, sql='from "a.b";'), RIGHT)
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute("set integer_division = true; set default_order = 'desc'")

        def state():
            return [
                connection.sql(f"from duckdb_{what}() order by all").fetchall()
                for what in ("settings", "views", "tables")
            ]

        found = state()
        for source in ("a.b", connection.sql('from "a.b"'), TABLE):
            assert_rows(evaluate(source, connection=connection), RIGHT)
            with pytest.raises(cm_sql.InputError):
                cm_sql.metrics(source, "g", "y", connection=connection)
        assert state() == found
    assert database.read_bytes() == before


@pytest.mark.parametrize("way", ["table", "sql", "relation"])
def test_an_open_transaction_is_seen_and_survives_an_error(way):
    connection = duckdb.connect()
    connection.begin()
    connection.execute("create table t as select g::enum('b', 'a') as g, y, s from \"TABLE\"")
    source, options = {"table": ("t", {}), "sql": (None, {"sql": "from t"}), "relation": (connection.table("t"), {})}[
        way
    ]
    assert_rows(evaluate(source, connection=connection, **options), RIGHT[::-1])
    with pytest.raises(cm_sql.InputError, match="positive"):
        cm_sql.metrics(source, "g", "y", connection=connection, **options)
    connection.commit()
    assert connection.sql("select count(*) from t").fetchall() == [(4,)]
    assert_rows(evaluate(source, connection=connection, **options), RIGHT[::-1])


def test_a_broken_database_is_not_used_again():
    shared = duck._shared_database(None, None, os.getpid())
    with pytest.raises(duckdb.InternalException), duck.as_input_error():
        raise duckdb.InternalException("as if a query had broken the database")
    shared.close()
    assert_rows(evaluate(TABLE), RIGHT)


def test_a_locked_database_is_named(database):
    holder = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", holder, database], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        with pytest.raises(cm_sql.InputError, match=r"house\.duckdb. It is locked"):
            evaluate(database, table="a.b")


def test_refusals(tmp_path, database):
    parquet.write_table(TABLE, tmp_path / "cut.parquet")
    (tmp_path / "cut.parquet").write_bytes((tmp_path / "cut.parquet").read_bytes()[:-20])
    for source, options, cause in [
        (tmp_path / "absent.csv", {}, "no such file.*absent.csv"),
        (f"{tmp_path}/*.csv", {}, "no file matches"),
        (tmp_path / "cut.parquet", {}, "cut.parquet is truncated"),
        ("scored", {}, "pass its connection"),
        ("scored; drop table x", {"connection": duckdb.connect()}, "cannot read the table"),
        (database, {}, "--table.*a.b.*my schema.scored"),
        (database, {"sql": "select 1; select 2"}, "single SELECT"),
        (TABLE, {"sheet": "x"}, "sheet does not apply"),
        (TABLE, {"memory_limit": "lots"}, "(?i)memory"),
        ([1, 2], {}, "cannot read a list"),
        (COLUMNS | {"y": [1]}, {}, "differ in length"),
        (COLUMNS | {"s": np.zeros((4, 2))}, {}, "one-dimensional"),
    ]:
        with pytest.raises(cm_sql.InputError, match=cause):
            evaluate(source, **options)
