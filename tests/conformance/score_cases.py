import pyarrow as pa

from conformance.binary_cases import NO_ROWS
from conformance.case import INF, NAN, cases_for, cells, random_rows
from support import oracles

ranking = cases_for("score_metrics", actual="y", score="s")
sweep = cases_for("threshold_sweep", actual="y", score="s")
best = cases_for("best_threshold", actual="y", score="s")
gains = cases_for("gains", actual="y", score="s")
bins = cases_for("calibration", actual="y", score="s")

RANDOM = random_rows(3, 300)
HUNDREDTHS = [step / 100 for step in range(101)]
SINGLES = {"y": [1] * 101, "s": pa.array(HUNDREDTHS, pa.float32())}
LOGITS = {"y": [1, 0], "s": [3.0, -2.0]}
TIED = {"y": [0, 0, 0, 1, 1, 0], "s": [0.6, 0.5, 0.4, 0.3, 0.2, 0.1]}
SEGMENTED = {"by": "g", "totals": "overall"}


def recall_if_precise(row):
    return row["recall"] if row["precision_low"] is not None and row["precision_low"] >= 0.7 else None


EDGES = [step / 2001 for step in range(1, 2001)]

CASES = [
    bins(
        "most_edges",
        {"y": [1, 0], "s": [0.0001, 0.9999]},
        [{"bin_low": 0, "bin_high": EDGES[0]}, {"bin_low": EDGES[-1], "bin_high": 1}],
        bins=EDGES,
    ),
    bins("too_many_edges", {"y": [1], "s": [0.5]}, "1 to 2000 numbers", bins=[*EDGES, 0.99999]),
    gains(
        "half_a_row",
        {"y": [1, 0, 1], "s": [0.9, 0.5, 0.1], "w": [2.0, 2.0, 4.0]},
        [{"top": 0.125, "n": 1, "tp": 1}, {"top": 0.75, "n": 3, "tp": 4}],
        top=[0.125, 0.75],
        weight="w",
    ),
    ranking("nan_score", {"y": [1, 0, 1, 0, 0], "s": [0.9, 0.2, 0.4, 0.6, NAN]}, {"n_missing": 1, "roc_auc": 0.75}),
    ranking(
        "one_class_segment",
        {"g": list("AAAABB"), "y": [1, 0, 1, 0, 1, 1], "s": [0.8, 0.3, 0.4, 0.6, 0.9, 0.2]},
        [{"g": "A", "roc_auc": 0.75}, {"g": "B", "roc_auc": None}, {"g": None, "roc_auc": 0.625}],
        **SEGMENTED,
    ),
    ranking("ties", {"y": [1, 0, 1, 0, 1, 0], "s": [0.9, 0.5, 0.5, 0.5, 0.5, 0.1]}, {"roc_auc": 7 / 9}),
    ranking("ties_reordered", {"y": [0, 1, 1, 0, 0, 1], "s": [0.1, 0.5, 0.5, 0.5, 0.5, 0.9]}, {"roc_auc": 7 / 9}),
    ranking("infinite", {"y": [1, 0, 1, 0, 0], "s": [INF, INF, 0.5, 0.5, -INF]}, {"roc_auc": 2 / 3}),
    ranking("signed_zero", {"y": [1, 0], "s": [0.0, -0.0]}, {"roc_auc": 0.5}),
    ranking("constant", {"y": [1, 0, 0, 0, 0], "s": [0.3] * 5}, {"average_precision": 0.2, "roc_auc": 0.5}),
    ranking("counted", {"y": [1, 0, 0], "s": [0.5, 0.9, 0.1], "k": [2, 1, 3]}, {"n": 6, "roc_auc": 0.75}, count="k"),
    ranking("tiny", {"y": [1, 0], "s": [1.0, 1e-200]}, {"brier": 0, "log_loss": 0}, include=["brier", "log_loss"]),
    ranking("logits", LOGITS, {"ks": 1, "gini": 1}, include=["ks", "gini"]),
    ranking("logits_have_no_loss", LOGITS, "probabilities from 0 to 1", include="brier"),
    ranking("bad_label", {"y": [2, 0], "s": [0.1, 0.2]}, "'0' and '2'"),
    ranking("no_rows", NO_ROWS, {"n": 0, "roc_auc": None, "average_precision": None}),
    *(
        ranking(
            f"random_{weight}".lower(),
            RANDOM,
            lambda frame: oracles.score_metrics(frame, ["g"], "overall", 0.95),
            include="all",
            confidence=0.95,
            weight=weight,
            **SEGMENTED,
        )
        for weight in (None, "w")
    ),
    sweep("default", RANDOM, lambda frame: oracles.threshold_sweep(frame, HUNDREDTHS, ["h"]), by="h"),
    sweep("singles", SINGLES, [{"threshold": each, "fn": place} for place, each in enumerate(HUNDREDTHS)]),
    sweep(
        "singles_listed", SINGLES, [{"threshold": 0.29, "fn": 29}, {"threshold": 0.7, "fn": 70}], at=[0.7, 0.29, 0.7]
    ),
    sweep(
        "listed",
        RANDOM,
        lambda frame: oracles.threshold_sweep(frame, [-1, 0.29, 0.5, 0.57, 1, 1e300], ["g"], "overall", 0.9),
        at=[-1, 0.29, 0.5, 0.57, 1, 1e300],
        weight="w",
        confidence=0.9,
        **SEGMENTED,
    ),
    sweep("all", RANDOM, lambda frame: oracles.threshold_sweep(frame, "all", ["g"], "overall"), at="all", **SEGMENTED),
    sweep("all_weighted", RANDOM, lambda frame: oracles.threshold_sweep(frame, "all"), at="all", weight="w"),
    sweep(
        "long_list",
        SINGLES,
        [{"threshold": step / 400, "fn": (step + 3) // 4} for step in range(401)],
        at=[step / 400 for step in range(401)],
    ),
    sweep("logits", LOGITS, "probabilities from 0 to 1.*Pass at"),
    sweep("no_rows", NO_ROWS, cells() | {"threshold": 0.5, "precision": None}, at=[0.5]),
    best(
        "f1", RANDOM, lambda frame: oracles.best_threshold(frame, lambda row: row["f1"], ["g"], "overall"), **SEGMENTED
    ),
    best(
        "costs",
        RANDOM,
        lambda frame: oracles.best_threshold(frame, lambda row: -row["fp"] - 5 * row["fn"], ["g"]),
        costs={"fp": 1, "fn": 5},
        by="g",
    ),
    best(
        "confident",
        RANDOM,
        lambda frame: oracles.best_threshold(frame, recall_if_precise, ["h"], confidence=0.9),
        maximize="recall",
        at_least={"precision": 0.7},
        confidence=0.9,
        by="h",
    ),
    best(
        "ties_and_none",
        {"g": list("aaabb"), "y": [1, 0, 0, 1, 0], "s": [9.0, 5.0, 1.0, 1.0, 2.0]},
        [{"g": "a", "threshold": 9, "tp": 1}, {"g": "b", "threshold": None, "recall": None}],
        maximize="recall",
        at_most={"fpr": 0.5},
        by="g",
    ),
    *(
        best(f"scaled_tie_{place}", TIED | {"w": [weight] * 6}, {"threshold": 0.6}, weight="w", **objective)
        for place, (weight, objective) in enumerate(
            [(0.1, {"maximize": "accuracy"}), (7e-9, {"costs": {"fp": 0.1, "fn": 0.1}})]
        )
    ),
    best(
        "on_limit",
        {"y": [1] * 100 + [0], "s": [0.9] * 90 + [0.1] * 10 + [0.5], "w": [0.1] * 101},
        {"threshold": 0.9},
        at_least={"recall": 0.9, "precision": 1},
        weight="w",
    ),
    bins(
        "random",
        RANDOM,
        lambda frame: oracles.calibration(frame, 10, ["g"], "overall"),
        include="ece",
        weight="w",
        **SEGMENTED,
    ),
    bins("edges", SINGLES, [{"n": 1}] * 99 + [{"bin_low": 0.99, "bin_high": 1, "n": 2}], bins=100),
    bins("logits", LOGITS, "probabilities from 0 to 1 are needed for calibration"),
]
