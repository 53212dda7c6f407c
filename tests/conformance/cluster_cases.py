import numpy as np

from conformance.case import cases_for
from support import clusters, oracles

CLUSTERED = {"actual": "y", "cluster": "c", "confidence": 0.95}

random = np.random.default_rng(7)
c = random.integers(0, 40, 600)
g = np.where(c % 2, "a", "b")
y = random.random(600) < 0.4
skill = random.normal(1.2, 1.2, 40)[c]
s = (1 / (1 + np.exp(-random.normal(skill * (2 * y - 1))))).round(2)
p = s >= 0.5
q = np.where((c % 4 == 0) & y, False, p)
named, guessed = np.array(list("abc"))[c % 3], np.array(list("abc"))[(c + (y != p)) % 3]
ROWS = {"c": c, "g": g, "y": y, "s": s, "p": p, "q": q}
CLASSES = {"c": c, "y": named, "p": guessed}
SEGMENTS = [g == "a", g == "b", g == g]


def case(function, name, data, answer, **arguments):
    return cases_for(function, **CLUSTERED)(f"cluster_{name}", data, answer, **arguments)


def recall(rows, flagged=p):
    return clusters.share("recall", (y & flagged)[rows], y[rows], c[rows])


def paired_recall():
    gap = ((q & y).sum() - (p & y).sum()) / y.sum()
    variance, freedom = clusters.robust((1.0 * (q & y) - (p & y) - gap * y) / y.sum(), 1.0 * y, c)
    margin = clusters.student(freedom) * np.sqrt(variance)
    return {"difference": gap, "low": gap - margin, "high": gap + margin}


CASES = [
    case(
        "metrics",
        "shares",
        ROWS,
        [recall(rows) for rows in SEGMENTS],
        predicted="p",
        by="g",
        totals="overall",
        include="mcc",
    ),
    case(
        "metrics",
        "too_few",
        ROWS,
        {"recall": recall(g == g)["recall"], "recall_low": None, "mcc_low": None},
        predicted="p",
        cluster="g",
        include="mcc",
    ),
    case("threshold_sweep", "shares", ROWS, [recall(g == g, s >= at) for at in (0.3, 0.6)], score="s", at=[0.3, 0.6]),
    case(
        "best_threshold",
        "shares",
        ROWS,
        {"threshold": 0.3} | oracles.as_picked(recall(g == g, s >= 0.3), "recall", 0.95),
        score="s",
        at=[0.3, 0.6],
        maximize="recall",
    ),
    case(
        "calibration",
        "shares",
        ROWS,
        [clusters.share("positive_rate", y & rows, rows, c) for rows in (~p, p)],
        score="s",
        bins=2,
    ),
    case(
        "score_metrics",
        "auc",
        ROWS,
        [clusters.auc(y[rows], s[rows], c[rows]) for rows in SEGMENTS],
        score="s",
        by="g",
        totals="overall",
        include="all",
    ),
    case(
        "multiclass_metrics",
        "accuracy",
        CLASSES,
        clusters.share("accuracy", named == guessed, c >= 0, c),
        predicted="p",
    ),
    case(
        "class_report",
        "shares",
        CLASSES,
        [
            clusters.share("precision", (named == each) & (guessed == each), guessed == each, c)
            | clusters.share("fpr", (named != each) & (guessed == each), named != each, c)
            for each in "abc"
        ],
        predicted="p",
        include="fpr",
    ),
    case("compare", "recall", ROWS, paired_recall(), baseline="p", challenger="q", metrics="recall"),
    case(
        "no_regression",
        "recall",
        ROWS,
        {"status": "unclear"},
        baseline="p",
        challenger="q",
        metrics="recall",
        margin=0.25,
    ),
    case("check", "recall", ROWS, {"value_low": recall(g == g)["recall_low"]}, predicted="p", at_least={"recall": 0.5}),
    case(
        "disparity",
        "recall",
        ROWS,
        [{"value": recall(rows)["recall"]} for rows in SEGMENTS[:2]],
        predicted="p",
        by="g",
        metrics="recall",
    ),
    case("weak_segments", "one_bad_customer", ROWS | {"h": c == 0}, [], predicted="q", by="h"),
]
