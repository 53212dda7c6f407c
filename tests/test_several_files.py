"""Several files give what one file of the same rows gives, or an error that names two of them."""

import gzip
import json
from datetime import UTC, date, datetime
from decimal import Decimal

import duckdb
import openpyxl
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow import csv, dataset, feather, parquet

import cm_sql
from support import assert_rows, oracles

TABLE = pa.table({"g": ["007", "a/b", "10", None], "y": [1, 0, 1, None], "p": [1, 0, None, 1]})
ONE_ROW = "y,p\n1,1\n"


@pytest.fixture
def save(tmp_path):
    def write(name, content=ONE_ROW):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content) if isinstance(content, str) else parquet.write_table(pa.table(content), path)
        return path

    return write


def rows_in(source):
    return cm_sql.metrics(source, "y", "p")["n"][0].as_py()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([1, 2], [1.0, 2.0]),
        ([16777217, 2], [16777217.0, 2.0]),
        (pa.array([0.7, 2], pa.float32()), [0.7, 2.0]),
        ([date(2024, 1, 1), date(2024, 1, 2)], [datetime(2024, 1, 1), datetime(2024, 1, 2)]),
        ([Decimal("1.5"), Decimal("2.0")], [Decimal("1.500"), Decimal("2.000")]),
        ([Decimal("1.50"), Decimal("2.00")], [1.5, 2.0]),
        ([True, False], [1, 0]),
        ([1, 2], ["1", "2"]),
        (pa.array(["a", "b"]).dictionary_encode(), pa.array(["a", "b"], pa.large_string())),
    ],
)
def test_one_value_in_two_types_is_one_segment_and_one_class(first, second, save):
    files = [
        save(f"{at}.parquet", {"g": values, "p": values, "y": [1, 1]}) for at, values in enumerate([first, second])
    ]
    assert cm_sql.disparity(files, predicted="y", by="g")["n"].to_pylist() == [2, 2]
    assert cm_sql.class_report(files, "g", "p")["support"].to_pylist() == [2, 2]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([1], [date(2024, 1, 1)]),
        ([datetime(2024, 1, 1)], [datetime(2024, 1, 1, tzinfo=UTC)]),
        ([1.0], ["1"]),
        ([2**60], [0.5]),
    ],
)
def test_types_that_cannot_be_matched_name_both_files(first, second, save):
    files = [save(f"{name}.parquet", {"g": values, "y": [1]}) for name, values in [("a", first), ("b", second)]]
    with pytest.raises(cm_sql.InputError, match=r"'g' is .*[ab]\.parquet but .*[ab]\.parquet"):
        cm_sql.disparity(files, predicted="y", by="g")


@pytest.mark.parametrize("first", [{"y": [0, 1, 2], "p": [0, 1, 2]}, "y,p\n0,0\n1,1\n2,2\n"])
def test_nan_stays_missing_beside_another_type(first, save):
    files = [save("a", first), save("b", {"y": [0.0, float("nan"), float("nan")], "p": [0, 1, 2]})]
    assert_rows(cm_sql.multiclass_metrics(files, "y", "p"), [{"n": 4, "n_missing": 2}])


def test_a_file_that_lacks_a_column_is_named(save):
    with pytest.raises(cm_sql.InputError, match=r"b\.parquet has no column 'y'"):
        rows_in([save("a.parquet", TABLE), save("b.parquet", TABLE.drop_columns("y"))])


def test_only_data_files_are_read(save, tmp_path):
    for name in [
        "a.csv",
        "a.csv~",
        "a.csv.bak",
        "_SUCCESS",
        "README.txt",
        "~$a.xlsx",
        "_temporary/0/a.csv",
        ".old/a.csv",
    ]:
        save(f"out/{name}")
    for source in ["out", "out/*", "out/**", "out/**/*.csv", "*/", "out/_temporary", "out/*.bak", "*/_temporary/*/*"]:
        assert rows_in(f"{tmp_path}/{source}") == 1, source
    assert rows_in([tmp_path / "out", tmp_path / "out/a.csv", save("hive/000000_0", TABLE).parent]) == 3


@pytest.mark.parametrize("source", ["", "table", "table/day=1", "table/*/*.parquet", "**/*.parquet"])
def test_a_delta_table_is_refused_however_it_is_reached(source, save, tmp_path):
    save("table/day=1/a.parquet", TABLE)
    save("table/_delta_log/0.json", "{}")
    with pytest.raises(cm_sql.InputError, match="table is a Delta"):
        rows_in(f"{tmp_path}/{source}")


@pytest.mark.parametrize("form", ["parquet", "csv", "arrow"])
def test_hive_folders(form, tmp_path):
    dataset.write_dataset(TABLE, tmp_path, format=form, partitioning=["g"], partitioning_flavor="hive")
    expected = [{"g": "007", "tp": 1}, {"g": "10", "n": 0}, {"g": "a/b", "tn": 1}, {"g": None}]
    for source in (tmp_path, list(tmp_path.glob("*/*"))):
        assert_rows(cm_sql.metrics(source, "y", "p", by="g"), expected)


def test_a_folder_gives_a_column_only_from_the_path_given(save, tmp_path, monkeypatch):
    path = save("y=1/runs/a.csv", "p\n1\n")
    assert rows_in(tmp_path) == rows_in(tmp_path / "y=1") == rows_in(f"{tmp_path}/*/runs/*") == 1
    monkeypatch.chdir(path.parent.parent)
    for source in (path, path.parent, "runs", "."):
        with pytest.raises(cm_sql.InputError, match="no column 'y'"):
            rows_in(source)


def test_a_folder_does_not_override_a_column_nor_a_column_the_folders(save, tmp_path):
    for value in "ab":
        save(f"y=0/g={value}/a.parquet", {"y": [1], "p": [1], "file_index": [0]})
    assert_rows(cm_sql.metrics(tmp_path, "y", "p", by="g"), [{"g": "a", "tp": 1}, {"g": "b", "tp": 1}])


@pytest.mark.parametrize("content", [ONE_ROW, '{"y": 1, "p": 1}', {"y": [1], "p": [1]}], ids=["csv", "json", "parquet"])
def test_a_thousand_folders(content, save):
    ending = "parquet" if isinstance(content, dict) else "csv" if content == ONE_ROW else "json"
    files = [save(f"g={place}/a.{ending}", content) for place in range(100 if ending == "json" else 1100)]
    assert_rows(cm_sql.metrics(files, "y", "p", by="g"), [{"g": str(place), "tp": 1} for place in range(len(files))])


def write_workbook(table, path):
    book = openpyxl.Workbook()
    for row in [table.column_names, *(list(row.values()) for row in table.to_pylist())]:
        book.active.append(row)
    book.save(path)


def write_packed(table, path):
    with gzip.open(path, "wb") as stream:
        csv.write_csv(table, stream)


WRITERS = {
    "parquet": parquet.write_table,
    "feather": feather.write_feather,
    "csv": csv.write_csv,
    "csv.gz": write_packed,
    "tsv": lambda table, path: table.to_pandas().to_csv(path, sep="\t"),
    "jsonl": lambda table, path: path.write_text("\n".join(map(json.dumps, table.to_pylist()))),
    "json": lambda table, path: table.to_pandas().to_json(path, orient="records"),
    "xlsx": write_workbook,
}
FRAMES = [pa.table, pa.Table.to_pandas, pa.Table.to_pydict, pa.Table.to_reader, pl.from_arrow, duckdb.from_arrow]
LABEL_TYPES = st.sampled_from(["int8", "int64", "bool", "float32", "double", "string"])
SCHEMAS = st.fixed_dictionaries(
    {
        "g": st.sampled_from(["string", "large_string"]),
        "y": LABEL_TYPES,
        "p": LABEL_TYPES,
        "w": st.sampled_from(["float32", "double", "string"]),
    }
)
LABEL = st.sampled_from([0, 1, None])
ROWS = st.lists(
    st.tuples(st.sampled_from(["a", "b"]), LABEL, LABEL, st.sampled_from([1.0, 0.1, 2.7])), min_size=1, max_size=8
)


@settings(max_examples=20)
@given(
    st.lists(st.tuples(ROWS, SCHEMAS, st.sampled_from(list(WRITERS)), st.permutations("gypw")), min_size=2, max_size=4)
)
def test_one_table_in_every_form_has_one_answer(tmp_path_factory, pieces):
    folder, tables = tmp_path_factory.mktemp("forms"), []
    for place, (rows, types, ending, order) in enumerate(pieces):
        tables.append(
            pa.table(list(zip(*rows, strict=True)), pa.schema({"g": "string", "y": "int8", "p": "int8", "w": "double"}))
        )
        # Only a typed file can say that its 0.100000001 is a 32-bit 0.1.
        types = types if ending in ("parquet", "feather") else types | {"w": "double"}
        WRITERS[ending](
            tables[-1].select(order).cast(pa.schema({name: types[name] for name in order})),
            folder / f"part-{place}.{ending}",
        )
    whole = pa.concat_tables(tables)
    sources = [folder, *(convert(whole) for convert in FRAMES)]
    for ending, write in WRITERS.items():
        sources.append(tmp_path_factory.mktemp("whole") / f"a.{ending}")
        write(whole, sources[-1])
    expected = oracles.metrics(whole.to_pandas(), ["g"])
    for source in sources:
        assert_rows(cm_sql.metrics(source, "y", "p", by="g", weight="w", include="all"), expected, 1e-7)
