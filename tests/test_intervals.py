"""Each method for an interval, against the same written out in NumPy."""

from itertools import permutations

import duckdb
import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk
from statsmodels.stats.proportion import confint_proportions_2indep

import cm_sql
from cm_sql.render import macros
from conformance import cluster_cases
from conformance.case import random_rows
from conformance.gate_cases import found, table
from support import assert_rows, clusters, oracles

ROWS = pd.DataFrame({name: values.to_pandas() for name, values in random_rows(8, 300).items()}).dropna()
CLUSTERED = pd.DataFrame(cluster_cases.ROWS)
BY_CLUSTER = {"cluster": "c", "confidence": 0.95}


def jackknife(metric, cases):
    """The variance from leaving out each cluster, and their effective number."""
    shares = np.bincount(CLUSTERED.c, cases) / cases.sum()
    rests = [CLUSTERED[CLUSTERED.c != cluster] for cluster in range(len(shares))]
    moves = np.array([metric(rest.y, rest.p) for rest in rests]) - metric(CLUSTERED.y, CLUSTERED.p)
    return moves**2 @ (1 - shares), 1 / (shares @ shares)


def test_clusters_set_a_floor_under_a_nudged_interval():
    variance, freedom = jackknife(sk.matthews_corrcoef, CLUSTERED.y)
    (row,) = cm_sql.metrics(CLUSTERED, "y", "p", include="mcc", **BY_CLUSTER).to_pylist()
    assert row["mcc"] - row["mcc_low"] == pytest.approx(clusters.student(freedom) * variance**0.5)


def test_a_clustered_f1_is_on_the_scale_of_jaccards_index():
    cases = CLUSTERED.y | CLUSTERED.p
    variance, freedom = jackknife(sk.f1_score, cases)
    index = sk.jaccard_score(CLUSTERED.y, CLUSTERED.p)
    low, _ = clusters.interval(index, variance * (1 + index) ** 4 / 4, freedom, 1 / cases.sum())
    assert_rows(cm_sql.metrics(CLUSTERED, "y", "p", **BY_CLUSTER), [{"f1_low": 2 * low / (1 + low)}])


def test_a_few_clusters_that_agree_are_not_taken_at_their_word():
    c, p = np.repeat(np.arange(5), 1000), np.arange(5000) % 5 > 0
    result = cm_sql.metrics({"c": c, "y": np.ones(5000), "p": p}, "y", "p", **BY_CLUSTER)
    assert_rows(result, [clusters.share("recall", p, np.ones(5000), c)])


@pytest.mark.parametrize("cluster", [None, "c"])
def test_ginis_interval_is_that_of_the_auc(cluster):
    (row,) = cm_sql.score_metrics(CLUSTERED, "y", "s", include="gini", cluster=cluster, confidence=0.95).to_pylist()
    assert row["gini_low"] == pytest.approx(2 * row["roc_auc_low"] - 1)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_interval_of_ks_whichever_class_is_ahead(sign):
    y, s = CLUSTERED.y.to_numpy(), sign * (CLUSTERED.s.to_numpy() + np.arange(600) * 1e-6)
    low, high = oracles.ks_interval(y, s, np.ones(600), 0.95)
    for cluster in (None, "c"):  # Clusters of one row each change only the plan.
        rows = {"y": y, "s": s, "c": range(600)}
        result = cm_sql.score_metrics(rows, "y", "s", include="ks", cluster=cluster, confidence=0.95)
        assert_rows(result, [{"ks_low": low} | ({} if cluster else {"ks_high": high})])


def test_a_perfect_macro_average_is_no_surer_than_its_rare_classes():
    rows = table("ypk", ("a", "a", 500), ("b", "b", 20), ("c", "c", 5))
    low, _ = oracles.wilson(1, (1 / 500 + 1 / 20 + 1 / 5) / 9, 0.95)
    assert_rows(cm_sql.multiclass_metrics(rows, "y", "p", count="k", confidence=0.95), [{"f1_macro_low": low}])


def test_a_review_that_holds_no_miss_is_worth_its_unflagged_rows():
    rows = table("ypwk", (1, 1, 1, 80), (0, 1, 1, 30), (0, 0, 20, 100))
    low, _ = oracles.wilson(1, 20 / 80, 0.95)
    assert_rows(cm_sql.metrics(rows, "y", "p", weight="w", count="k", confidence=0.95), [{"recall_low": low}])


def test_the_gap_in_recall_shares_its_chance_with_the_gap_in_fpr():
    low, _ = confint_proportions_2indep(700, 1000, 500, 1000, "newcomb", alpha=0.025)
    result = cm_sql.fairness(found(a=(500, 1000), b=(700, 1000)), "y", "p", by="g", count="k")
    assert_rows(result, [{"equal_opportunity_difference_low": low}])


@pytest.mark.parametrize("confidence", [0.9, 0.99])
def test_the_widest_gap_has_the_greatest_ends_of_any_pair(confidence):
    groups = {"a": (500, 1000), "b": (9, 40), "c": (700, 1000), "d": (150, 400)}
    pairs = [(*first, *second) for first, second in permutations(groups.values(), 2)]
    low = max(confint_proportions_2indep(*pair, "newcomb", alpha=(1 - confidence) / 6)[0] for pair in pairs)
    high = max(confint_proportions_2indep(*pair, "newcomb", alpha=1 - confidence)[1] for pair in pairs)
    result = cm_sql.fairness(found(**groups), "y", "p", by="g", count="k", confidence=confidence)
    assert_rows(result, [{"demographic_parity_difference_low": low, "demographic_parity_difference_high": high}])
    alone = cm_sql.disparity(found(**groups), "y", "p", by="g", count="k", reference="c", confidence=confidence)
    assert result["demographic_parity_ratio_low"][0].as_py() == pytest.approx(alone["ratio_low"][5].as_py())


@pytest.mark.parametrize("classes", [None, range(30)])
@pytest.mark.parametrize("kind", ["precision", "recall", "f1"])
def test_a_macro_average_is_stretched_by_its_jackknife_bias(kind, classes):
    random = np.random.default_rng(3)
    y = random.zipf(1.5, 80) % 30
    p = np.where(random.random(80) < 0.6, y, random.zipf(1.3, 80) % 30)
    labels, score = sorted(classes or {*y, *p}), getattr(sk, f"{kind}_score")

    def summed(rows):
        return score(y[rows], p[rows], labels=labels, average=None, zero_division=0).sum()

    whole = summed(np.arange(80))
    jackknife = sum(summed(np.arange(80) != row) - whole for row in range(80))
    singletons = 0 if classes else sum(((y == label) | (p == label)).sum() == 1 for label in labels)
    bias = whole / len(labels) - (whole - jackknife) / (len(labels) + singletons)
    rows = pd.DataFrame({"y": y, "p": p})
    steps = (
        macros().multiclass_metrics("rows", "y", "p", classes=classes, confidence=0.95).partition("-- The result.")[0]
    )
    columns = ", ".join(f"{kind}_macro_{ending}" for ending in ("effective_n", "low", "high"))
    size, low, high = duckdb.from_df(rows).query("rows", f"{steps} select {columns} from cm_intervals").fetchall()[0]
    plain = oracles.wilson(whole / len(labels), 1 / size, 0.95)
    assert abs(bias) > 0.005
    assert (low, high) == pytest.approx((plain[0] - max(bias, 0), plain[1] - min(bias, 0)))


def test_the_macro_auc_adds_the_classes_half_widths_in_squares():
    random = np.random.default_rng(6)
    y = random.integers(0, 4, 400)
    rows = pd.DataFrame(random.normal(np.eye(4)[y]), columns=list("abcd")).assign(y=np.array(list("abcd"))[y])
    given = {"scores": {name: name for name in "abcd"}, "confidence": 0.95}
    each = cm_sql.class_report(rows, "y", **given).to_pandas()
    fall, rise = (2**0.5 * np.linalg.norm(each[f"roc_auc_{end}"] - each.roc_auc) / 4 for end in ("low", "high"))
    expected = {"roc_auc_macro_low": each.roc_auc.mean() - fall, "roc_auc_macro_high": each.roc_auc.mean() + rise}
    assert_rows(cm_sql.multiclass_metrics(rows, "y", include="roc_auc_macro", **given), [expected])


def test_the_interval_of_a_log_loss_allows_for_one_more_confident_mistake():
    y, s, w = ROWS.y.to_numpy(bool)[:50], ROWS.s.to_numpy().clip(0.01, 0.99)[:50], ROWS.w.to_numpy()[:50]
    low, high = oracles.gamma_interval(-np.log(np.where(y, s, 1 - s)), w, np.log(2 + oracles.kish(w)), 0.95)
    result = cm_sql.score_metrics({"y": y, "s": s, "w": w}, "y", "s", weight="w", include="log_loss", confidence=0.95)
    assert_rows(result, [{"log_loss_low": low, "log_loss_high": high}])


def test_the_published_variance_of_macro_f1_and_kappa():
    """Takahashi and others (2022), table 1; and SAS's output, as quoted in statsmodels' tests."""
    for metric, cells, value, error in [
        ("f1_macro", [[2, 5, 0], [2, 70, 2], [2, 2, 15]], 0.689, 0.0650),
        ("kappa", [[0, 4, 1], [0, 8, 0], [0, 1, 5]], 0.4842, 0.1380),
    ]:
        rows = pd.DataFrame([(y, p, k) for (y, p), k in np.ndenumerate(np.array(cells))], columns=list("ypk"))
        steps = macros().multiclass_metrics("rows", "y", "p", count="k", confidence=0.95).partition("-- The result.")[0]
        result = duckdb.from_df(rows).query(
            "rows", f"{steps} select {metric}, sqrt({metric}_variance) from cm_variances"
        )
        assert result.fetchall()[0] == pytest.approx((value, error), abs=5e-4)


@pytest.mark.parametrize("weight", [None, "w"])
def test_the_interval_of_top_k_accuracy_is_wilsons(weight):
    random = np.random.default_rng(5)
    scores, places = random.dirichlet([1, 1, 1], 200), random.integers(0, 3, 200)
    w = random.gamma(2, size=200) if weight else np.ones(200)
    rows = pd.DataFrame(scores, columns=list("abc")).assign(y=np.array(list("abc"))[places], w=w)
    share = np.average(scores.argmin(axis=1) != places, weights=w)
    low, high = oracles.wilson(share, 1 / oracles.kish(w), 0.9)
    arguments = {
        "scores": {name: name for name in "abc"},
        "include": "top_k_accuracy",
        "weight": weight,
        "confidence": 0.9,
    }
    expected = {"top_k_accuracy": share, "top_k_accuracy_low": low, "top_k_accuracy_high": high}
    assert_rows(cm_sql.multiclass_metrics(rows, "y", **arguments), [expected])
