"""Audits of scores and of many classes."""

import numpy as np
import pyarrow as pa

from conformance import cluster_cases
from conformance.binary_cases import NO_ROWS
from conformance.case import cases_for, cells, random_rows
from conformance.gate_cases import statuses, table
from support import clusters, families, oracles

compare = cases_for("compare", actual="y", baseline="s", challenger="t")
regression = cases_for("no_regression", actual="y", baseline="s", challenger="t", metrics="roc_auc")
check = cases_for("check", actual="y", gate=True)
disparity = cases_for("disparity", actual="y", by="h")
within = cases_for("disparity_within", actual="y", by="g")
weak = cases_for("weak_segments", actual="y", predicted="p", by="g", count="k", classes="all")
averages = cases_for("multiclass_metrics", actual="y", predicted="p")
report = cases_for("class_report", actual="y", predicted="p")
matrix = cases_for("confusion_matrix", actual="y", predicted="p")
gains = cases_for("gains", actual="y", score="s")
partial_auc = cases_for(
    "score_metrics", actual="y", score="s", include="partial_auc", max_fpr=families.MAX_FPR, confidence=0.95
)
bins = cases_for("calibration", actual="y", score="s")

random = np.random.default_rng(11)
SCORED = random_rows(5, 300)
noisy = SCORED["s"].fill_null(0.5).to_numpy()
SCORED |= {"s": pa.array(noisy.clip(0.01, 0.99), mask=SCORED["s"].is_null().to_numpy(zero_copy_only=False))}
SCORED |= {"t": (noisy + random.normal(0, 0.15, 300)).clip(0.02, 0.98).round(2)}
SCORED |= {"v": pa.array(random.gamma(1, 100, 300), mask=random.random(300) < 0.1)}
DISTINCT = SCORED | {"s": random.beta(0.3, 5, 300)}
SCORE_METRICS = ["roc_auc", "average_precision", "log_loss", "brier", "partial_auc"]
PERFECT = {"y": [1, 0], "s": [0.9, 0.1], "t": [0.5, 0.5], "k": [500, 500]}

GRADES = ["low", "mid", "high", "top"]
GRADED = random_rows(6, 300, GRADES)
CLASS_METRICS = ["accuracy", "balanced_accuracy", "f1_macro", "kappa", "mcc", "kappa_linear", "kappa_quadratic"]
JUNK = table("ypk", ("a", "a", 8), ("a", "b", 1), ("b", "b", 9), ("b", "sorry", 1), ("a", "0.5", 1))
# SAS's output, in statsmodels' tests: kappa 0.4842; linear, 0.4701 with a standard error of 0.1457.
SAS = table("ypk", (1, 2, 4), (1, 10, 1), (2, 2, 8), (10, 2, 1), (10, 10, 5))

label = random.integers(0, 3, 240)
odds = np.exp(random.normal(size=(240, 3)) + np.eye(3)[label])
chances = odds / odds.sum(1, keepdims=True)
LIKELY = {"y": np.array(list("abc"))[label], "g": random.choice(["u", "v"], 240), "w": random.gamma(2, size=240)}
LIKELY |= {name: pa.array(chances[:, at], mask=np.arange(240) == at) for at, name in enumerate("abc")}
LISTS = {"y": LIKELY["y"], "l": [None] * 3 + chances[3:].tolist()} | {name: LIKELY[name] for name in "abc"}
COLUMNS = {"a": "a", "b": "b", "c": "c"}
OF_SCORES = ["roc_auc_macro", "roc_auc_weighted", "log_loss", "top_k_accuracy"]
SEGMENTED = {"by": "g", "totals": "overall"}


def signed_interval(value, error, supports):
    """Wilson's interval on the scale from 0 to 1, for labels whose classes have these `supports`."""
    rate, cases = (1 + value) / 2, supports @ (1 - supports / supports.sum())
    measured, errors = error**2 / 4 / (rate * (1 - rate)), cases * (1 - rate)
    return [
        2 * end - 1 for end in oracles.wilson(rate, max(measured, (errors * measured + 1 / cases) / (errors + 1)), 0.95)
    ]


def clustered_auc_gap():
    y, s, c = cluster_cases.y, cluster_cases.s, cluster_cases.c
    (old, before), (new, after) = (
        families.score_influence("roc_auc", y, each, np.ones(len(y))) for each in (s, CLUSTERED["t"])
    )
    variance, freedom = clusters.robust(after - before, 1.0 * y, c)
    return {"difference": new - old, "low": new - old - clusters.student(freedom) * np.sqrt(variance)}


CLUSTERED = cluster_cases.ROWS | {"t": np.where(cluster_cases.c % 4, cluster_cases.s, 1 - cluster_cases.s).round(2)}

CASES = [
    partial_auc(
        "partial_auc",
        SCORED,
        lambda frame: families.partial_auc(frame, ["h"], "overall"),
        1e-6,
        by="h",
        totals="overall",
    ),
    partial_auc("partial_auc_weighted", DISTINCT, families.partial_auc, 1e-6, weight="w"),
    partial_auc("partial_auc_clustered", CLUSTERED, families.partial_auc, 1e-6, cluster="c"),
    partial_auc("partial_auc_of_all", PERFECT | {"s": [0.1, 0.9]}, {"partial_auc": 0, "roc_auc": 0}, max_fpr=1),
    check("partial_auc", PERFECT, statuses("fail!"), score="t", count="k", at_least={"partial_auc": 0.51}),
    regression("partial_auc", PERFECT, statuses("fail!"), metrics="partial_auc", count="k"),
    compare(
        "delong", SCORED, lambda frame: families.paired_scores(frame, ["roc_auc"], ["h"]), metrics="roc_auc", by="h"
    ),
    compare(
        "weighted_scores",
        SCORED,
        lambda frame: families.paired_scores(frame, SCORE_METRICS),
        1e-6,
        metrics=SCORE_METRICS,
        max_fpr=families.MAX_FPR,
        weight="w",
    ),
    compare("clustered_auc", CLUSTERED, clustered_auc_gap(), metrics="roc_auc", cluster="c"),
    compare("against_constant", PERFECT, {"difference": -1, "verdict": "worse"}, metrics="gini", count="k"),
    compare("three_positives", PERFECT | {"k": [3, 500]}, {"low": None, "p_value": None}, metrics="roc_auc", count="k"),
    compare("families_mixed", PERFECT, "cannot be mixed", metrics=["roc_auc", "recall"]),
    compare("class_by_class", PERFECT, "Name an average", metrics="recall", classes="all"),
    compare(
        "classes",
        GRADED,
        lambda frame: families.paired_classes(frame, CLASS_METRICS, GRADES),
        1e-6,
        baseline="p",
        challenger="q",
        metrics=CLASS_METRICS,
        classes=GRADES,
        weight="w",
    ),
    compare(
        "classes_mcnemar",
        table("ystk", ("a", "a", "a", 59), ("b", "b", "c", 6), ("c", "a", "c", 16), ("a", "b", "c", 80)),
        {"p_value": 0.055009},
        1e-6,
        metrics="accuracy",
        classes="all",
        count="k",
    ),
    regression("same_scores", PERFECT, statuses("pass"), challenger="s", count="k"),
    regression("same_few_scores", PERFECT | {"k": [50, 500]}, statuses("unclear!"), challenger="s", count="k"),
    regression(
        "classes",
        table("ystk", ("a", "a", "a", 900), ("b", "b", "b", 60), ("b", "b", "a", 40)),
        statuses("fail!"),
        metrics="f1_macro",
        count="k",
    ),
    check(
        "mixed",
        SCORED,
        lambda frame: [
            {"metric": "recall", "status": "fail", "value": oracles.metrics(frame)[0]["recall"]},
            {
                "metric": "roc_auc",
                "status": "pass",
                "value_low": oracles.score_metrics(frame, confidence=0.975)[0]["roc_auc_low"],
            },
        ],
        predicted="p",
        score="s",
        at_least={"recall": 0.99, "roc_auc": 0.7},
        confidence=0.95,
    ),
    check(
        "loss", PERFECT, {"value": 0.25, "cases": 1000, "status": "fail"}, score="t", count="k", at_most={"brier": 0.2}
    ),
    check(
        "each_class",
        JUNK,
        [
            {"class": None, "metric": "accuracy", "value": 0.85, "status": "pass"},
            {"class": "b", "value": 0.9, "status": "pass", "n": 20, "cases": 10},
            {"class": "a", "value": 0.8, "status": "fail"},
            {"class": "c", "status": "undefined"},
        ],
        predicted="p",
        count="k",
        classes=["b", "a", "c"],
        at_least={"accuracy": 0.8, "recall": 0.85},
    ),
    check("named_for_classes", SAS, {"status": "fail"}, predicted="p", count="k", at_least={"kappa_linear": 0.48}),
    check("classes_no_rows", NO_ROWS, statuses("undefined!"), predicted="p", classes="all", at_least={"recall": 0.5}),
    disparity(
        "auc",
        SCORED,
        lambda frame: [{"value": row["roc_auc"]} for row in oracles.score_metrics(frame, ["h"])],
        score="s",
        metrics="roc_auc",
    ),
    disparity(
        "classes",
        GRADED,
        lambda frame: [
            {"metric": name, "value": row[name]}
            for row in oracles.multiclass_metrics(frame, ["h"])
            for name in ("accuracy", "balanced_accuracy", "f1_macro")
        ],
        predicted="p",
        classes="all",
    ),
    within(
        "auc",
        table("gysk", ("a", 1, 0.9, 200), ("a", 0, 0.1, 200), ("b", 1, 0.5, 100), ("b", 0, 0.5, 100)),
        statuses("reference", "fail!"),
        score="s",
        count="k",
        metrics="roc_auc",
        max_difference=0.2,
        confidence=0.95,
    ),
    weak(
        "classes",
        table("gypk", ("u", "a", "a", 900), ("u", "b", "c", 100), ("v", "c", "c", 60), ("v", "a", "b", 40)),
        {"g": "v", "metric": "accuracy", "value": 0.6, "rest": 0.9, "excess_errors": 30},
    ),
    averages(
        "listed",
        GRADED,
        lambda frame: families.listed_averages(frame, [*GRADES[:2], "unseen", *GRADES[2:]], ["g"], "overall"),
        classes=[*GRADES[:2], "unseen", *GRADES[2:]],
        include="all",
        weight="w",
        **SEGMENTED,
    ),
    # A junk answer costs as much as the worst grade: 3 of 20 are wrong, against 11 by chance.
    averages(
        "junk",
        JUNK,
        {"f1_macro": (16 / 18 + 0.9) / 2, "kappa_linear": 1 - 3 / 11},
        count="k",
        classes=["a", "b"],
        include="kappa_linear",
    ),
    averages(
        "published_grades",
        SAS,
        {"kappa": 0.4842, "kappa_linear": 0.4701}
        | dict(
            zip(
                ["kappa_linear_low", "kappa_linear_high"],
                signed_interval(0.4701, 0.1457, np.array([5, 8, 6])),
                strict=True,
            )
        ),
        2e-4,
        count="k",
        include="kappa_linear",
        confidence=0.95,
    ),
    averages("grades_need_order", GRADED, "List all the grades", include="kappa_quadratic"),
    averages("listed_twice", SAS, "listed once.*'1", classes=[1, "1.0"]),
    averages("listed_in_other_case", JUNK, "'a' and 'A' differ only by letter case", classes=["A", "b"]),
    averages("none_listed", JUNK, "none of those in classes", classes=["x", "y"]),
    report(
        "listed",
        JUNK,
        [
            {"class": "b"} | cells(9, 1, 9, 1),
            {"class": "z", "support": 0} | cells(tn=20),
            {"class": "a"} | cells(8, 0, 10, 2),
        ],
        count="k",
        classes=["b", "z", "a"],
    ),
    matrix(
        "listed",
        JUNK,
        [{"actual": y, "predicted": p} for y, p in ["bb", ("b", "sorry"), "ab", "aa", ("a", "0.5")]],
        classes=["b", "a"],
    ),
    report(
        "scores",
        LIKELY,
        lambda frame: families.class_rankings(frame, "abc", ["g"], "overall"),
        predicted=None,
        scores=COLUMNS,
        weight="w",
        confidence=0.95,
        **SEGMENTED,
    ),
    averages(
        "scores",
        LIKELY,
        lambda frame: families.class_score_metrics(frame, "abc", ["g"], "overall"),
        predicted=None,
        scores=COLUMNS,
        include=OF_SCORES,
        weight="w",
        confidence=0.95,
        **SEGMENTED,
    ),
    averages(
        "score_lists",
        LISTS,
        lambda frame: families.class_score_metrics(frame, "abc"),
        predicted=None,
        scores="l",
        classes=list("abc"),
        include=OF_SCORES,
    ),
    averages(
        "short_lists", LISTS, "list of 3 numbers, but classes lists 4", predicted=None, scores="l", classes=list("abcd")
    ),
    averages(
        "tied_scores",
        {"y": ["a", "c"], "p": ["b", "c"], "a": [1, 1], "b": [1, 1], "c": [1, 2]},
        {"accuracy": 0.5, "top_k_accuracy": (2 / 3 + 1) / 2},
        scores=COLUMNS,
        include="top_k_accuracy",
    ),
    averages(
        "no_distribution",
        {"y": ["a"], "a": [0.7], "b": [0.7], "c": [0.1]},
        "add up to 1.5",
        predicted=None,
        scores=COLUMNS,
        include="log_loss",
    ),
    report("unscored_class", LIKELY, "class 'c', which has no score", predicted=None, scores={"a": "a", "b": "b"}),
    gains(
        "deciles",
        SCORED,
        lambda frame: families.gains(frame, [step / 10 for step in range(1, 11)], ["g"], "overall"),
        value="v",
        **SEGMENTED,
    ),
    gains(
        "capacity",
        DISTINCT,
        lambda frame: families.gains(frame, [1, 0.07, 25, 5000], ["h"]),
        top=[1, 0.07, 25, 5000],
        value="v",
        by="h",
    ),
    gains("weighted", DISTINCT, lambda frame: families.gains(frame, [0.25, 1]), top=[0.25, 1], value="v", weight="w"),
    gains(
        "tied",
        PERFECT | {"k": [30, 70]},
        {"n": 7, "tp": 2.1, "lift": 1, "threshold": 0.5},
        score="t",
        count="k",
        top=0.07,
    ),
    gains("refund", {"y": [1, 0], "s": [0.9, 0.1], "v": [-5.0, -1.0]}, "negative.*'-5", value="v"),
    gains("no_rows", NO_ROWS, {"n": 0, "tp": 0, "threshold": None, "recall": None}, top=100),
    bins(
        "quantiles",
        DISTINCT,
        lambda frame: families.quantile_bins(frame, 7, ["g"], "overall"),
        bins=7,
        strategy="quantile",
        **SEGMENTED,
    ),
    bins(
        "tied_quantiles",
        table("ysk", (0, 0.01, 90), (1, 0.3, 1), (0, 0.4, 9)),
        [
            {"bin_low": 0.01, "bin_high": 0.01, "n": 90},
            {
                "bin_low": 0.3,
                "bin_high": 0.4,
                "positive_rate": 0.1,
                "positive_rate_low": oracles.wilson(0.1, 0.1, 0.9)[0],
            },
        ],
        strategy="quantile",
        count="k",
        confidence=0.9,
    ),
    bins(
        "clustered_quantiles",
        CLUSTERED,
        [
            clusters.share("positive_rate", cluster_cases.y & rows, rows, cluster_cases.c)
            for rows in (cluster_cases.s <= np.median(cluster_cases.s), cluster_cases.s > np.median(cluster_cases.s))
        ],
        strategy="quantile",
        bins=2,
        cluster="c",
        confidence=0.95,
    ),
    bins(
        "listed_edges",
        {"y": [0, 0, 1, 1], "s": [0.0, 0.01, 0.02, 1.0]},
        [
            {"bin_low": 0, "bin_high": 0.01, "n": 1},
            {"bin_low": 0.01, "bin_high": 0.1, "n": 2},
            {"bin_low": 0.5, "bin_high": 1, "n": 1},
        ],
        bins=[0.1, 0.01, 0.5, 1],
    ),
]
