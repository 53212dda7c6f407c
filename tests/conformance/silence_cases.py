"""A model cannot get through a gate by giving no answer."""

from conformance.case import cases_for
from conformance.gate_cases import statuses, table
from conformance.trend_cases import days

check = cases_for("check", actual="y", predicted="p", count="k", gate=True)
regression = cases_for("no_regression", actual="y", baseline="p", challenger="q", count="k", metrics="recall")
within = cases_for("disparity_within", actual="y", predicted="p", by="g", count="k", metrics="recall", min_ratio=0.8)
no_drop = cases_for("no_drop", actual="y", predicted="p", period="t", count="k", metrics="recall")

SILENT = [(1, 1, 10), (1, None, 90), (0, 0, 1900)]
ANSWERED = [(1, 1, 100), (0, 0, 1900)]
ON_NEGATIVES = table("ypk", (1, 1, 100), (0, 0, 1810), (0, None, 90))
CLASSES = table("ypk", (1, 1, 1900), (2, 2, 10), (2, None, 90), (3, 3, 100))
SCORES = table("yskw", (1, 0.9, 95, 1.0), (1, None, 5, 3.0), (0, 0.1, 1900, 1.0))
FLOOR = {"at_least": {"recall": 0.99}}


def stopped(message):
    return {"status": "incomplete", "blocks": True, "message": message}


CASES = [
    check("loss_without_score", table("ypk", (1, 1, 9)), "score must be the name of a column", at_most={"brier": 0.1}),
    check(
        "silent_on_positives",
        table("ypk", *SILENT),
        {"value": 1}
        | stopped(
            "overall: recall is incomplete: it is 1 on the rows that have a prediction, but 0.1 if the 90 that have "
            "none are mistakes. "
            "Fill in the missing predictions, or give max_missing to leave out a share of each class."
        ),
        **FLOOR,
    ),
    check(
        "silent_on_heavy_rows",
        table("ypkw", (1, 1, 100, 1.0), (1, None, 10, 50.0), (0, 0, 1890, 1.0)),
        statuses("incomplete!"),
        weight="w",
        at_least={"recall": 0.5},
    ),
    check("silent_but_harmless", table("ypk", (1, 1, 99), (1, None, 1)), statuses("pass"), **FLOOR),
    check(
        "silent_on_negatives",
        ON_NEGATIVES,
        statuses("pass", "pass", "incomplete!", "incomplete!"),
        at_least={"precision": 1, "f1": 1, "mcc": 0.9},
        at_most={"fpr": 0.01},
    ),
    check(
        "silent_below_min_cases",
        table("gypk", *(("a", *row) for row in SILENT), ("b", 1, 1, 50_000)),
        statuses("incomplete!", "pass", "pass"),
        by="g",
        min_cases=50,
        **FLOOR,
    ),
    check("silence_allowed", table("ypk", (1, 1, 90), (1, None, 10)), statuses("pass"), max_missing=0.1, **FLOOR),
    check(
        "silence_allowed_within_each_class",
        table("ypk", *SILENT),
        stopped(
            "overall: recall is incomplete: 90 rows have no prediction or score, which is too much of their class. "
            "Fill in the missing rows, or raise max_missing."
        ),
        max_missing=0.5,
        **FLOOR,
    ),
    check(
        "silent_on_a_class",
        CLASSES,
        statuses("pass", "incomplete!", "incomplete!"),
        at_least={"accuracy": 0.95, "f1_macro": 0.73, "kappa_linear": 0.9},
    ),
    check("silence_is_no_class", CLASSES, statuses("pass"), at_least={"f1_macro": 0.72}),
    check("silent_in_each_class", CLASSES, statuses("pass", "incomplete!", "pass"), classes="all", **FLOOR),
    check("silent_class_allowed", CLASSES, statuses("incomplete!"), at_least={"f1_macro": 0.5}, max_missing=0.8),
    check("few_scores_missing", SCORES, statuses("pass"), predicted=None, score="s", at_least={"roc_auc": 0.9}),
    check(
        "heavy_scores_missing",
        SCORES,
        statuses("incomplete!"),
        predicted=None,
        score="s",
        weight="w",
        at_least={"roc_auc": 0.9},
    ),
    regression(
        "silent_on_positives",
        table("ypqk", (1, 1, 1, 100), (1, 1, None, 900), (0, 0, 0, 19_000)),
        statuses("incomplete!"),
    ),
    regression(
        "silent_but_harmless", table("ypqk", (1, 1, 1, 2000), (1, 1, None, 3), (1, None, 0, 50)), statuses("pass")
    ),
    regression(
        "silent_on_a_class",
        table("ypqk", ("a", "a", "a", 19_000), ("b", "b", "b", 100), ("b", "b", None, 50)),
        statuses("incomplete!"),
        metrics="accuracy",
        classes="all",
    ),
    regression(
        "scores_missing",
        table("ypqk", (1, 0.9, 0.9, 200), (1, 0.2, None, 50), (0, 0.3, 0.3, 2000)),
        statuses("incomplete!"),
        metrics="roc_auc",
    ),
    within(
        "silent_in_one_group",
        table("gypk", *(("a", *row) for row in ANSWERED), *(("b", *row) for row in SILENT)),
        statuses("reference", "incomplete!"),
    ),
    within(
        "silent_in_every_group",
        table("gypk", *((g, y, p, 10 * k) for g in "ab" for y, p, k in SILENT)),
        statuses("incomplete!", "incomplete!"),
    ),
    no_drop("falls_silent", days(a=[ANSWERED] * 9 + [SILENT]), statuses("incomplete!")),
    no_drop("always_silent", days(a=[SILENT] * 10), statuses("incomplete!")),
    no_drop(
        "silent_on_its_misses",
        days(a=[[(1, 1, 9900), (1, 0, 100)]] * 9 + [[(1, 1, 9100), (1, 0, 100), (1, None, 800)]]),
        stopped(
            "overall: recall is incomplete: it stays at 0.9899 on the rows that have a prediction, but falls to 0.91 "
            "if those that have none are mistakes. "
            "Fill in the missing predictions, or give max_missing to leave out a share of each class."
        ),
    ),
    no_drop("silent_but_harmless", days(a=[0.9] * 9 + [[(1, 1, 900), (1, 0, 97), (1, None, 3)]]), statuses("pass")),
    no_drop("positives_dry_up", days(a=[0.9] * 9 + [[(1, 1, 5), (0, 0, 995)]]), statuses("undefined!")),
]
