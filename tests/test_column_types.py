"""Each type of column is taken the same way from a frame and from its files, or refused by name."""

import subprocess
import sys
from datetime import date, timedelta

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import cm_sql
from support import assert_rows

LABELS = {"y": [1, 1, 0], "p": [1, 0, 0]}
TIMES = pd.to_datetime(["2024-03-01 00:30", "2024-01-01 00:00", "2024-02-01 00:00"]).tz_localize("Asia/Tokyo")
LEVELS = ["low", "mid", "high"]
# The second row comes first, and the first row last.
SEGMENTS = {
    "cut": (pd.cut([200, 20, 50], [0, 30, 100, 900]), ["(0, 30]", "(30, 100]", "(100, 900]"]),
    "intervals": (pd.arrays.IntervalArray.from_tuples([(10, 20), (2, 5), (5, 10)]), ["(2, 5]", "(5, 10]", "(10, 20]"]),
    "months": (pd.PeriodIndex(["2024-10", "2024-01", "2024-02"], freq="M"), ["2024-01", "2024-02", "2024-10"]),
    "quarters": (pd.PeriodIndex([None, "2024Q1", "2024Q2"], freq="Q"), ["2024Q1", "2024Q2", None]),
    "ordered": (pd.Categorical(["high", "low", "mid"], LEVELS, ordered=True), LEVELS),
    "unordered": (pd.Categorical(["mid", "high", "low"], LEVELS), sorted(LEVELS)),
    "dates": ([date(2024, 1, day) for day in (10, 2, 3)], [date(2024, 1, day) for day in (2, 3, 10)]),
    "zoned": (TIMES, sorted(TIMES.to_pydatetime())),
    "durations": (pd.to_timedelta([50, 0, 2], unit="h"), [timedelta(hours=hours) for hours in (0, 2, 50)]),
    "halves": (np.float16([0.9, 0.1, 0.7]), [0.1, 0.7, 0.9]),
}


def as_form(frame, form, folder):
    if form in ("parquet", "feather"):
        getattr(frame, f"to_{form}")(folder / f"a.{form}")
        return folder / f"a.{form}"
    return {"pandas": frame, "arrow": pa.table(frame), "stream": pa.table(frame).to_reader(1)}[form]


each_form = pytest.mark.parametrize("form", ["pandas", "arrow", "stream", "parquet", "feather"])


@each_form
@pytest.mark.parametrize("kind", SEGMENTS)
def test_a_segment_is_recognisable_and_in_its_own_order(kind, form, tmp_path):
    if kind == "cut" and form in ("parquet", "feather"):
        pytest.skip("pandas cannot store these and read them back")
    values, expected = SEGMENTS[kind]
    result = cm_sql.metrics(as_form(pd.DataFrame(LABELS | {"g": values}), form, tmp_path), "y", "p", by="g")
    assert list(map(str, result["g"].to_pylist())) == list(map(str, expected))
    assert result["tp"].to_pylist() == [0, 0, 1]


def test_polars_enums_keep_their_order_with_totals(tmp_path):
    frame = pl.DataFrame(LABELS | {"g": pl.Series(["high", "low", None], dtype=pl.Enum(LEVELS))})
    frame.write_parquet(tmp_path / "a.parquet")
    for source in (frame, frame.lazy(), tmp_path / "a.parquet"):
        assert cm_sql.metrics(source, "y", "p", by="g", totals="overall")["g"].to_pylist() == [
            "low",
            "high",
            None,
            None,
        ]


def test_periods_in_a_file_need_no_earlier_import_and_can_be_a_reference(tmp_path):
    path = as_form(pd.DataFrame(LABELS | {"g": SEGMENTS["months"][0]}), "parquet", tmp_path)
    arguments = ["disparity", path, "--actual=y", "--predicted=p", "--by=g", "--reference=2024-10", "--metrics=recall"]
    printed = subprocess.check_output([sys.executable, "-m", "cm_sql", *arguments, "--format=csv"], text=True)
    assert printed.splitlines()[1].startswith("2024-01,recall,0.0,1.0,-1.0")


def test_intervals_can_be_classes():
    frame = pd.DataFrame({"y": pd.cut([1, 5], [0, 3, 9]), "p": pd.cut([1, 2], [0, 3, 9])})
    assert cm_sql.class_report(frame, "y", "p")["class"].to_pylist() == ["(0, 3]", "(3, 9]"]


@each_form
def test_a_16_bit_score_passes_its_own_threshold(form, tmp_path):
    source = as_form(pd.DataFrame({"y": [1, 1], "s": np.float16([0.9, np.nan])}), form, tmp_path)
    assert_rows(cm_sql.metrics(source, "y", score="s", threshold=0.9), [{"tp": 1, "n_missing": 1}])


def test_128_bit_labels():
    assert_rows(cm_sql.metrics(pl.DataFrame(LABELS).cast(pl.Int128), "y", "p"), [{"tp": 1, "fn": 1, "tn": 1}])


@pytest.mark.parametrize("form", ["pandas", "stream", "parquet", "feather", "polars", "relation"])
@pytest.mark.parametrize(
    ("values", "role"),
    [
        ([[1], [0], [0]], "predicted"),
        ([{"a": 1}] * 3, "predicted"),
        ([[0.1, 0.9]] * 3, "score"),
        (TIMES, "score"),
        ([["a", "b"]] * 3, "by"),
    ],
)
def test_any_other_type_is_refused_by_name(values, role, form, tmp_path):
    frame = pd.DataFrame(LABELS | {"odd": values})
    convert = {"polars": pl.from_pandas, "relation": lambda frame: duckdb.from_arrow(pa.table(frame))}.get(form)
    source = convert(frame) if convert else as_form(frame, form, tmp_path)
    with pytest.raises(cm_sql.InputError, match=r"the column 'odd'.*must hold one"):
        cm_sql.metrics(source, "y", **({"predicted": "p"} if role == "by" else {}) | {role: "odd"})


def test_what_pandas_users_pass_by_mistake():
    frame = pd.DataFrame({"y": [0, 1, 2, 0], "p": [1, 1, 0, 2], "age": [61, 35, 20, 44]})
    for source, arguments, cause in [
        (frame.to_dict(), {}, r"'y' must be a list.*to_dict\('list'\)"),
        (frame.assign(p=["1", ["1"], 0, 2]), {}, "'p' holds a list"),
        (frame, {"by": frame.age // 10}, "names of columns, not their values"),
        (frame, {"by": (frame.age // 10).to_numpy()}, "names of columns, not their values"),
        (pd.concat([frame, frame.y + 1], axis=1), {}, "2 columns named 'y'. Rename"),
    ]:
        with pytest.raises(cm_sql.InputError, match=cause):
            cm_sql.multiclass_metrics(source, "y", "p", **arguments)
    assert_rows(cm_sql.multiclass_metrics(pd.concat([frame, frame.y], axis=1), "y", "p"), [{"accuracy": 0.25}])


SPARK_VECTOR = {"type": 1, "size": 2, "indices": [0, 1], "values": [0.1, 0.9]}
LABELLED = [{"label": 1, "prob": 0.9}, {"label": 0, "prob": 0.1}]


@each_form
@pytest.mark.parametrize(
    ("value", "advice"),
    [
        (SPARK_VECTOR, r"Spark ML's vectors.*vector_to_array\('odd'\)\[1\]"),
        (LABELLED, r"records.*\(select prob from unnest\(odd\) where label = 1\)"),
        (LABELLED[0], r"records.*odd\.prob"),
        ([0.1, 0.9], r"lists.*odd\[2\] in most SQL"),
    ],
)
def test_a_score_inside_a_list_or_a_record_says_how_to_take_it_out(value, advice, form, tmp_path):
    source = as_form(pd.DataFrame(LABELS | {"odd": [value] * 3}), form, tmp_path)
    with pytest.raises(cm_sql.InputError, match=f"^the column 'odd' of .* holds {advice}"):
        cm_sql.score_metrics(source, "y", "odd")


@pytest.mark.parametrize(
    ("value", "advice"), [(SPARK_VECTOR, "Make lists of them"), (LABELLED, "unnest.*map each class to its column")]
)
def test_the_scores_of_many_classes_must_be_lists_of_numbers(value, advice):
    with pytest.raises(cm_sql.InputError, match=f"'odd'.*must hold a list of numbers.*{advice}"):
        cm_sql.multiclass_metrics(LABELS | {"odd": [value] * 3}, "y", scores="odd", classes=[0, 1])


@pytest.mark.parametrize(
    ("values", "advice"),
    [(np.full((3, 2), 0.5), r"is a matrix.*\[:, 1\]"), ([[("no", 0.1), ("yes", 0.9)]] * 3, "holds a list.*Take out")],
)
def test_a_score_inside_python_objects_says_how_to_take_it_out(values, advice):
    with pytest.raises(cm_sql.InputError, match=f"^the column 'odd' {advice}"):
        cm_sql.score_metrics(LABELS | {"odd": values}, "y", "odd")
