"""Random small tables against scikit-learn and SciPy."""

from unittest import mock

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cm_sql
from cm_sql.render import macros
from support import assert_rows, oracles

TYPES = {"g": "string", "h": "int64", "y": "int64", "p": "int64", "s": "double", "w": "double"}
SCORES = st.sampled_from([0.0, 0.1, 0.29, 0.3, 0.1 + 0.2, 0.5, 0.57, 1.0]) | st.floats(0.001, 0.999)
TOTALS = st.sampled_from([None, "overall", "rollup", "margins", "cube"])
CONFIDENCE = st.sampled_from([0.5, 0.95, 0.999])


def or_missing(values):
    return st.one_of(values, values, values, values, st.none())


@st.composite
def tables(draw, classes=2):
    """A table, the same as a frame, and the weight argument that goes with them."""
    labels = or_missing(st.integers(0, classes - 1))
    weights = or_missing(st.just(0.0) | st.floats(0.01, 100))
    row = st.tuples(st.sampled_from(["a", None]), st.integers(1, 2), labels, labels, or_missing(SCORES), weights)
    rows = draw(st.lists(row, min_size=1, max_size=40))
    table = pa.table(
        {name: pa.array(column, TYPES[name]) for name, column in zip(TYPES, zip(*rows, strict=True), strict=True)}
    )
    table = table if draw(st.booleans()) else table.drop_columns("w")
    return table, table.to_pandas(), {"weight": "w"} if "w" in table.column_names else {}


def by_plan(plan, function, table, *columns, **arguments):
    """Small tables would otherwise all take the same ranking plan."""
    if plan == "numpy":
        with (
            mock.patch("cm_sql.engines.ranking.has_few_scores", return_value=False),
            mock.patch("cm_sql.engines.ranking.LEAST_ROWS_A_SEGMENT", 0),
        ):
            return getattr(cm_sql, function)(table, *columns, **arguments)
    connection = duckdb.connect()
    connection.register("t", table)
    return connection.sql(getattr(macros(cm_sql_ranking=plan), function)("t", *columns, **arguments)).to_arrow_table()


@given(tables(), TOTALS, CONFIDENCE, st.sampled_from([0.5, 2]))
def test_metrics(drawn, totals, confidence, beta):
    table, frame, weight = drawn
    shared = {"by": ["g", "h"], "totals": totals, "beta": beta, "confidence": confidence}
    assert_rows(cm_sql.metrics(table, "y", "p", include="all", **shared, **weight), oracles.metrics(frame, **shared))


@given(tables(), st.sampled_from([{}, {"score": "s"}, {"score": "s", "positive": 0}, {"positive": 0}]))
def test_a_tally_reads_back_as_its_rows(drawn, prediction):
    table, _, weight = drawn
    predicted = None if "score" in prediction else "p"
    shared = {"by": "g", "totals": "overall", "include": "all", "confidence": 0.9}
    tally = cm_sql.confusion_matrix(table, "y", predicted, by=["g", "h"], **prediction, **weight)
    stored = {"count": "n", "positive": prediction.get("positive"), "weight": "weight_sum" if weight else None}
    expected = cm_sql.metrics(table, "y", predicted, **prediction, **weight, **shared)
    assert_rows(cm_sql.metrics(tally, "actual", "predicted", **stored, **shared), expected.to_pylist())


@given(tables(classes=4))
def test_classes(drawn):
    table, frame, weight = drawn
    frame[["y", "p"]] = frame[["y", "p"]].map(lambda label: str(int(label)), na_action="ignore")
    shared = {"by": ["g"], "totals": "overall"}
    _, usable = oracles.usable(frame, "y", "p")
    if usable.y.nunique() > 1 and not set(usable.y) & set(usable.p):
        with pytest.raises(cm_sql.InputError, match="shares none"):
            cm_sql.class_report(table, "y", "p", **weight)
        return
    assert_rows(
        cm_sql.multiclass_metrics(table, "y", "p", **shared, **weight), oracles.multiclass_metrics(frame, **shared)
    )
    assert_rows(cm_sql.class_report(table, "y", "p", include="all", **weight), oracles.class_report(frame))


@pytest.mark.parametrize("plan", ["group", "sort", "numpy"])
@given(tables(), TOTALS)
def test_ranking(plan, drawn, totals):
    table, frame, weight = drawn
    shared = {"by": ["g", "h"], "totals": totals}
    result = by_plan(plan, "score_metrics", table, "y", "s", include="all", confidence=0.9, **shared, **weight)
    # A variance near 0 loses half its digits under the square root.
    expected = oracles.score_metrics(frame, confidence=0.9, **shared)
    assert_rows(result, expected, tolerance=1e-6)
    assert_rows(result, [{name: row[name] for name in row if not name.endswith(("_low", "_high"))} for row in expected])
    curve = by_plan(plan, "threshold_sweep", table, "y", "s", at="all", **shared, **weight)
    assert_rows(curve, oracles.threshold_sweep(frame, "all", **shared))


@given(tables(), st.lists(SCORES, min_size=1, max_size=9), st.sampled_from([pa.float32(), pa.float64()]))
def test_each_row_of_a_sweep_equals_metrics_at_its_threshold(drawn, at, stored_as):
    table, _, weight = drawn
    table = table.set_column(4, "s", table["s"].cast(stored_as))
    listed = cm_sql.threshold_sweep(table, "y", "s", at=at, **weight).to_pylist()
    by_default = cm_sql.threshold_sweep(table, "y", "s", **weight).to_pylist()
    for row in [listed[0], listed[-1], by_default[29], by_default[57]]:
        alone = cm_sql.metrics(table, "y", score="s", threshold=row["threshold"], include="fpr", **weight)
        assert_rows(alone, [{name: row[name] for name in row if name != "threshold"}], 1e-13)


@given(st.integers(16, 400), st.sampled_from([0, 0.2, 0.3]), st.sampled_from([pa.float32(), pa.float64()]))
def test_a_long_list_of_thresholds_even_or_not(count, jitter, stored_as):
    random = np.random.default_rng(count)
    at = np.linspace(-2, 3, count) + jitter * random.uniform(-1, 1, count) * 5 / count
    near = at.astype(stored_as.to_pandas_dtype())
    scores = np.r_[near, np.nextafter(near, -9), random.uniform(-3, 4, 200), np.inf, -np.inf].astype(near.dtype)
    result = cm_sql.threshold_sweep({"y": np.ones(len(scores)), "s": scores}, "y", "s", at=at.tolist())
    assert result["tp"].to_pylist() == (scores >= near[:, None]).sum(axis=1).tolist()


@given(tables(), st.integers(1, 12))
def test_calibration(drawn, bins):
    table, frame, weight = drawn
    result = cm_sql.calibration(table, "y", "s", bins=bins, by="g", include="ece", **weight)
    assert_rows(result, oracles.calibration(frame, bins, ["g"]))


@given(tables())
def test_best_threshold(drawn):
    table, frame, _ = drawn
    expected = oracles.best_threshold(frame.drop(columns="w", errors="ignore"), lambda row: row["f1"], ["g"])
    assert_rows(cm_sql.best_threshold(table, "y", "s", by="g"), expected)


@given(tables(), st.sampled_from([0.1, 1 / 3, 1e-7, 12345.678]), st.sampled_from(["accuracy", "mcc", "f1"]))
def test_scaling_the_weights_changes_no_decision(drawn, scale, metric):
    table = drawn[0].select(["g", "y", "p", "s"])

    def decisions(weight):
        data = table.append_column("w", pa.repeat(weight, len(table)))
        best = cm_sql.best_threshold(data, "y", "s", maximize=metric, at_least={"recall": 0.5}, by="g", weight="w")
        checks = cm_sql.check(data, "y", "p", at_least={metric: 0.5}, at_most={"mcc": 0}, min_cases=3, weight="w")
        return best["threshold"], checks["status"]

    assert decisions(scale) == decisions(1.0)


SCALES = {
    "logits": lambda logit: 4 * logit,
    "ties": lambda logit: logit.round(1),
    "crowded": lambda logit: np.exp(20 * logit - 100),
    "infinities": lambda logit: np.where(abs(logit) > 2, np.sign(logit) * np.inf, logit),
}
HIGHER = [name for name, metric in macros().binary_metric_table().items() if metric["direction"] == "higher"]
LIMITS = st.dictionaries(st.sampled_from(list(macros().binary_metric_table())), st.floats(0.1, 0.9), max_size=1)
COSTS = st.dictionaries(st.sampled_from(["tp", "fp", "tn", "fn"]), st.sampled_from([-1, 0, 1, 5]), min_size=1)


@pytest.mark.parametrize("scale", SCALES)
@settings(max_examples=25)
@given(st.integers(0, 999), st.sampled_from(HIGHER) | COSTS, LIMITS, LIMITS, st.booleans(), st.booleans())
def test_pruning_finds_what_the_full_curve_holds(scale, seed, goal, at_least, at_most, is_weighted, is_confident):
    random = np.random.default_rng(seed)
    y = random.random(3000) < 0.3
    table = pa.table({"g": random.integers(0, 2, 3000), "y": y, "s": SCALES[scale](random.normal(y - 0.5))})
    table = table.append_column("w", [random.gamma(1, size=3000)])
    shared = {"by": "g", "totals": "overall", "weight": "w" if is_weighted else None}
    shared |= {"confidence": 0.9} if is_confident else {}
    named = [*at_least, *at_most, *([goal] if goal in HIGHER else [])]
    curve = cm_sql.threshold_sweep(table, "y", "s", at="all", include=named, **shared).to_pandas()
    curve["merit"] = curve[goal] if goal in HIGHER else -sum(cost * curve[cell] for cell, cost in goal.items())
    for limits, sign, end in [(at_least, 1, "_low"), (at_most, -1, "_high")]:
        for name, bound in limits.items():
            curve["merit"] = curve.merit.where(sign * (curve[name + end * is_confident] - bound) >= -1e-13)
    expected = [
        part.threshold[part.merit >= part.merit.max() - 1e-11 * abs(part.merit.max())].max()
        for _, part in curve.groupby("g", dropna=False, sort=False)
    ]
    aim = {"maximize": goal} if goal in HIGHER else {"costs": goal}
    limits = {"at_least": at_least or None, "at_most": at_most or None}
    found = by_plan("numpy", "best_threshold", table, "y", "s", **aim, **limits, **shared)
    np.testing.assert_array_equal(found["threshold"].to_numpy(), expected)


def test_ranking_keeps_a_collation():
    connection = duckdb.connect()
    connection.execute("create table t (g text collate nocase, y int, s double)")
    connection.execute("insert into t values ('a', 1, 0.9), ('A', 0, 0.1), ('b', 1, 0.1), ('B', 0, 0.9)")
    result = by_plan("numpy", "score_metrics", "t", "y", "s", by="g", connection=connection)
    assert_rows(result, [{"n": 2, "roc_auc": 1}, {"n": 2, "roc_auc": 0}])
