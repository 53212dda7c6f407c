"""Where each verdict turns, against the methods written out in NumPy."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy import special, stats

import cm_sql
from conformance.case import random_rows
from conformance.gate_cases import found, paired, table
from support import assert_rows, oracles

Z = stats.norm.isf(0.025)
ROWS = pd.DataFrame({name: values.to_pandas() for name, values in random_rows(8, 3000).items()}).dropna()


def test_a_weighted_comparison():
    y, w = ROWS.y.to_numpy(), ROWS.w.to_numpy()
    influences = [w * p * (y - np.average(y, weights=w * p)) / (w * p).sum() for p in (ROWS.p, ROWS.q)]
    (row,) = cm_sql.compare(ROWS, "y", "p", "q", weight="w", metrics="precision").to_pylist()
    assert row["high"] - row["difference"] == pytest.approx(Z * np.linalg.norm(influences[1] - influences[0]))


def test_the_gap_in_mcc_has_the_error_of_a_gap_between_correlations():
    def influence(predicted):
        y, p = stats.zscore(ROWS.y.to_numpy()), stats.zscore(predicted.to_numpy())
        return (y * p - np.mean(y * p) * (y * y + p * p) / 2) / len(y)

    (row,) = cm_sql.compare(ROWS, "y", "p", "q", metrics="mcc").to_pylist()
    assert row["high"] - row["difference"] == pytest.approx(Z * np.linalg.norm(influence(ROWS.q) - influence(ROWS.p)))


@pytest.mark.parametrize(("lost", "gained", "padding"), [(30, 19, 0.5), (30, 20, 0)])
def test_few_disagreements_are_padded(lost, gained, padding):
    data = paired(a=(400, lost, gained, 100))
    size = sum(data["k"])
    variance = (lost + gained + 2 * padding - (lost - gained) ** 2 / (size + 4 * padding)) / size**2
    (row,) = cm_sql.compare(data, "y", "p", "q", count="k", metrics="recall").to_pylist()
    assert row["high"] - row["difference"] == pytest.approx(Z * variance**0.5)


def test_segments_do_not_dilute_the_overall_test():
    data = paired(a=(50, 30, 0, 9), b=(50, 3, 25, 9), c=(50, 20, 9, 9))
    overall = cm_sql.compare(data, "y", "p", "q", count="k", metrics="recall", by="g", totals="overall").to_pylist()[-1]
    assert overall["p_adjusted"] == overall["p_value"]


@pytest.mark.parametrize(("drop", "status"), [(4.5, "pass"), (5.5, "unclear")])
def test_the_usual_margin(drop, status):
    """No loss and no gain in n cases rule out a drop of z² / (n + z²)."""
    cases = round(stats.norm.isf(0.05) ** 2 * (100 / drop - 1))
    result = cm_sql.no_regression(paired(a=(cases, 0, 0, 0)), "y", "p", "q", count="k", metrics="recall")
    assert_rows(result, [{"status": status}])


@pytest.mark.parametrize(("metric", "positives"), [("specificity", 0), ("accuracy", 50)])
@pytest.mark.parametrize(("share", "status"), [(1.01, "pass"), (0.99, "unclear")])
def test_weighted_negatives_rule_out_a_drop_by_their_effective_number(metric, positives, share, status):
    w = np.linspace(1, 9, 80)
    y = np.arange(80) < positives
    z = stats.norm.isf(0.05)
    margin = share * z * z / (oracles.kish(w) + z * z)
    rows = {"y": y, "p": y, "q": y, "w": w}
    result = cm_sql.no_regression(rows, "y", "p", "q", weight="w", metrics=metric, margin=margin)
    assert_rows(result, [{"metric": metric, "status": status}])


def test_a_ceiling_holds_at_the_top_of_its_interval():
    def merit(row):
        return row["recall"] if row["fpr_high"] <= 0.2 else None

    result = cm_sql.best_threshold(ROWS, "y", "s", maximize="recall", at_most={"fpr": 0.2}, confidence=0.99)
    assert_rows(result, oracles.best_threshold(ROWS.drop(columns="w"), merit, confidence=0.99))


@pytest.mark.parametrize("prove", [False, True])
@pytest.mark.parametrize(("metric", "limit", "share"), [("recall", 0.9, 0.9), ("f1", 0.9, 0.9 / 1.1)])
def test_where_a_limit_is_surely_met_or_broken(metric, limit, share, prove):
    hits = np.arange(120, 200)
    z = stats.norm.isf(0.025 / (1 if prove else len(hits)))
    corrected = hits - 0.5 * np.sign(hits - 200 * share)
    deviance = 2 * (special.rel_entr(corrected, 200 * share) + special.rel_entr(200 - corrected, 200 * (1 - share)))
    is_sure = (deviance > z * z) & (abs(hits - 200 * share) > z * (200 * share * (1 - share)) ** 0.5)
    is_within = hits >= 200 * share
    expected = np.select([is_within & (is_sure | (not prove)), ~is_within & is_sure], ["pass", "fail"], "unclear")
    data = found(**{str(each): (each, 200) for each in hits})
    result = cm_sql.check(data, "y", "p", by="g", count="k", at_least={metric: limit}, confidence=0.95, prove=prove)
    assert result["status"].to_pylist() == [*expected, "fail"]


def test_against_the_highest_every_pair_counts_as_a_test():
    data = found(a=(500, 1000), b=(350, 1000), c=(450, 1000), d=(460, 1000))
    gate = cm_sql.disparity_within(data, predicted="p", by="g", count="k", min_ratio=0.8, confidence=0.95)
    alone = cm_sql.disparity(data, predicted="p", by="g", count="k", reference="a", confidence=1 - 0.05 / 6)
    assert_rows(gate, alone.select(["ratio_low", "ratio_high"]).to_pylist())


@pytest.mark.parametrize(("siblings", "finding"), [(40, "a"), (120, "a,b")])
def test_a_slice_replaces_its_parent_once_it_is_two_deviates_worse_than_its_siblings(siblings, finding):
    sizes = {("x", "u"): (1000, 200), ("x", "v"): (siblings, siblings // 10)}
    sizes |= {("y", b): (50_000, 5000) for b in "uv"}
    rows = [(*cell, 1, p, size - missed if p else missed) for cell, (size, missed) in sizes.items() for p in (0, 1)]
    result = cm_sql.weak_segments(table("abypk", *rows), "y", "p", by=["a", "b"], count="k", confidence=0.9999)
    assert_rows(result, [{"grouped_by": finding}])


def test_copies_of_a_row_are_no_evidence_of_weakness():
    once = pd.DataFrame({"g": np.repeat(["a", "b"], 100), "y": 1, "p": np.r_[[0] * 26, [1] * 154, [0] * 20]})
    copies = once.assign(c=range(200), k=30)
    assert cm_sql.weak_segments(copies, "y", "p", by="g", count="k").num_rows == 1
    assert cm_sql.weak_segments(copies, "y", "p", by="g", count="k", cluster="c").num_rows == 0


CLASS_SCORES = {"a": "a", "b": "b", "c": "c"}


@pytest.mark.parametrize(("allowed", "refused"), [(0.99, 0.989), (1.01, 1.011)])
def test_probabilities_must_add_up_to_one_within_a_hundredth(allowed, refused):
    def log_loss(total):
        row = {"y": ["a"], "a": [0.5], "b": [0.3], "c": [total - 0.8]}
        return cm_sql.multiclass_metrics(row, "y", scores=CLASS_SCORES, include="log_loss")

    assert_rows(log_loss(allowed), [{"log_loss": np.log(2)}])
    with pytest.raises(cm_sql.InputError, match="probabilities that add up to 1"):
        log_loss(refused)


def daily_rows(days_of, misses=lambda segment, day: 20):
    """A tally of 100 positives a day."""
    rows = [
        {"g": segment, "day": day, "y": 1, "p": found, "size": size}
        for segment, days in days_of.items()
        for day in days
        for found, size in [(0, misses(segment, day)), (1, 100 - misses(segment, day))]
    ]
    return pa.Table.from_pylist(rows)


def test_a_segment_with_no_judged_period_stops_the_gates_as_absent():
    rows = daily_rows({"gone": range(13), "kept": range(20)})
    daily = {"period": "day", "count": "size", "by": "g"}
    for result in (cm_sql.no_drop(rows, "y", "p", metrics="recall", **daily), cm_sql.no_drift(rows, "p", **daily)):
        assert result.select(["g", "period", "status"]).to_pylist() == [
            {"g": "gone", "period": 12, "status": "absent"},
            {"g": "kept", "period": 19, "status": "pass"},
            {"g": None, "period": 19, "status": "pass"},
        ]
