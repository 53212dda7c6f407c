"""Arguments, queries as text, and gates."""

import re

import duckdb
import numpy as np
import pytest

import cm_sql
from cm_sql.functions import FUNCTIONS
from cm_sql.render import macros
from support import VISITS, assert_rows

DATA = {"g": ["a", "a", "b"], "y": [1, 1, 1], "p": [1, 1, 0], "s": [0.9, 0.8, 0.1], "tp": [1, 1, 1]}


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        ("metrics", {"predicted": "p", "by": "tp"}, "'tp' is named like a result column"),
        ("metrics", {"predicted": "p", "by": ["g", "g"]}, "'g' twice"),
        ("metrics", {"predicted": "p", "by": [1]}, "by must be the name of a column"),
        ("metrics", {"predicted": "1 - p"}, "no column '1 - p'"),
        ("metrics", {"predicted": np.zeros(1000)}, r"^.{0,99} Pass arrays in the source"),
        ("metrics", {}, "either predicted"),
        ("metrics", {"predicted": "p", "threshold": 0.5}, "threshold needs score"),
        ("metrics", {"score": "s", "threshold": float("nan")}, "threshold must be a number"),
        ("metrics", {"score": "s", "threshold": "0.5); --"}, "threshold must be a number"),
        ("metrics", {"predicted": "p", "totals": "all"}, "overall, rollup, margins, cube"),
        ("metrics", {"predicted": "p", "include": "auc"}, "cannot be 'auc'.*specificity"),
        ("metrics", {"predicted": "p", "confidence": 95}, "between 0 and 1"),
        ("metrics", {"predicted": "p", "positive": ["a", "b"]}, "one class"),
        ("class_report", {"predicted": "p", "ignore_case": "no"}, "true or false"),
        ("threshold_sweep", {"score": "s", "at": np.linspace(0, 1, 2001)}, "1 to 2000 numbers"),
        ("best_threshold", {"score": "s", "maximize": "fpr"}, "cannot be 'fpr'"),
        ("best_threshold", {"score": "s", "maximize": "f1", "costs": {"fp": 1}}, "either maximize or costs"),
        ("calibration", {"score": "s", "bins": 2.5}, "whole number"),
        ("fairness", {"predicted": "p", "by": []}, "by is required"),
        ("check", {"predicted": "p"}, "needs a limit"),
        ("check", {"predicted": "p", "at_most": {"fpr": 5}}, "fpr"),
        ("check", {"predicted": "p", "at_least": {"mcc": 0.5}, "prove": True}, "prove needs confidence"),
    ],
)
def test_bad_arguments(function, arguments, cause):
    with pytest.raises(cm_sql.InputError, match=cause):
        FUNCTIONS[function](DATA, "y", **arguments)


def test_a_cube_has_a_limit():
    wide = DATA | {f"c{place}": DATA["g"] for place in range(13)}
    by = [f"c{place}" for place in range(13)]
    assert cm_sql.metrics(wide, "y", "p", by=by, totals="margins").num_rows == 27
    with pytest.raises(cm_sql.InputError, match="limit here is 12"):
        cm_sql.metrics(wide, "y", "p", by=by, totals="cube")


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="wieght"):
        cm_sql.metrics(DATA, "y", "p", wieght="s")


def test_default_columns():
    names = cm_sql.metrics(DATA, "y", "p", by="g", totals="overall").column_names
    assert " ".join(names) == "g grouped_by n n_missing tp fp tn fn accuracy error_rate precision recall f1"
    assert set(macros().binary_metric_table()) < set(cm_sql.metrics(DATA, "y", "p", include="all").column_names)


def test_to_sql_is_runnable():
    connection = duckdb.connect()
    connection.read_csv(str(VISITS)).create("visits")
    expected = cm_sql.metrics(VISITS, "label", "prediction", by="plan")
    for source in (VISITS, "main.visits", connection.sql("from visits where true")):
        sql = cm_sql.to_sql("metrics", source, "label", "prediction", by="plan")
        assert_rows(connection.sql(sql).to_arrow_table(), expected.to_pylist())


def test_a_stored_tally_of_format_1_is_written_and_read():
    """Users keep these for years. A change here needs a migration."""
    stored = {
        "g": ["a", "a", "b"],
        "actual": ["fraud", "fraud", None],
        "predicted": ["(not fraud)", "fraud", None],
        "n": [1, 2, 1],
        "weight_sum": [1.0, 5.0, 0.0],
        "weight_square_sum": [1.0, 13.0, 0.0],
    }
    rows = {"g": list("aaab"), "y": ["Fraud"] * 4, "s": [0.1, 0.9, 0.9, 0.9], "w": [1, 2, 3, None]}
    assert cm_sql.confusion_matrix(rows, "y", score="s", positive="fraud", weight="w", by="g").to_pydict() == stored
    result = cm_sql.metrics(stored, "actual", "predicted", positive="fraud", count="n", weight="weight_sum")
    assert_rows(result, [{"n": 3, "n_missing": 1, "recall": 5 / 6}])


def test_ten_thousand_classes():
    y = np.arange(30_000) % 10_000
    data = {"y": y, "p": np.where(np.arange(30_000) < 10_000, (y + 1) % 10_000, y)}
    assert cm_sql.confusion_matrix(data, "y", "p").num_rows == 20_000
    assert_rows(cm_sql.multiclass_metrics(data, "y", "p"), [{"f1_macro": 2 / 3}])


def test_assert_metrics_names_what_failed():
    cm_sql.assert_metrics(DATA, "y", "p", at_least={"recall": 0.6})
    with pytest.raises(AssertionError, match=re.escape("1 of 2 checks did not pass:\n  g='b': recall is 0, below 0.6")):
        cm_sql.assert_metrics(DATA, "y", "p", at_least={"recall": 0.6}, by="g")


@pytest.mark.parametrize("by", [None, "g"])
@pytest.mark.parametrize(
    ("data", "min_cases", "cause"),
    [
        (DATA | {"y": [0, 0, 0]}, 0, "undefined"),
        (DATA | {"y": [None] * 3}, 0, "incomplete"),
        (DATA | {"y": [None] * 3}, 1, "incomplete"),
        ({name: [] for name in DATA}, 0, "undefined"),
        ({name: [] for name in DATA}, 5, "skipped"),
        (DATA, 4, "skipped"),
    ],
)
def test_a_gate_never_passes_by_accident(data, min_cases, cause, by):
    with pytest.raises(AssertionError, match=cause):
        cm_sql.assert_metrics(data, "y", "p", at_least={"recall": 0}, min_cases=min_cases, by=by)


def test_some_segments_may_be_skipped():
    arguments = {"at_least": {"recall": 0.6}, "by": "g", "min_cases": 2}
    assert cm_sql.check(DATA, "y", "p", **arguments)["status"].to_pylist() == ["pass", "skipped", "pass"]
    cm_sql.assert_metrics(DATA, "y", "p", **arguments)
