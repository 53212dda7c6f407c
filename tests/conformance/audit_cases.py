from itertools import product

from conformance.binary_cases import NO_ROWS
from conformance.case import cases_for, random_rows, rows_of
from support import oracles

compare = cases_for("compare", actual="y", baseline="p", challenger="q")
disparity = cases_for("disparity", actual="y", predicted="p", by="g")
fairness = cases_for("fairness", actual="y", predicted="p", by="g")
weak = cases_for("weak_segments", actual="y", predicted="p", by=["a", "b", "c"], count="k")
check = cases_for("check", actual="y", predicted="p")

RANDOM = random_rows(4, 3000)
NO_POSITIVES = {"g": list("aaabbbcc"), "y": [1, 1, 0, 1, 1, 0, 0, 0], "p": [1, 1, 0, 1, 0, 0, 0, 0]}
MCNEMAR = {"y": [1] * 4, "p": [1, 1, 0, 0], "q": [1, 0, 1, 0], "k": [59, 6, 16, 80]}
RECALLS = {"g": list("aabbcdd"), "y": [1, 1, 1, 1, 0, 1, 1], "p": [1, 0, 1, 0, 0, 1, 0], "k": [80, 20, 50, 50, 9, 3, 2]}


def slices(errors):
    """1,000 positives in each of 27 cells, of which `errors(a, b, c)` are missed."""
    rows = [
        (*cell, 1, right, 1000 - errors(*cell) if right else errors(*cell))
        for cell in product("xyz", repeat=3)
        for right in (0, 1)
    ]
    return dict(zip("abcypk", map(list, zip(*rows, strict=True)), strict=True))


CASES = [
    compare(
        "identical",
        rows_of(3, 2, 4, 1) | {"q": rows_of(3, 2, 4, 1)["p"]},
        [{"difference": 0, "p_value": 1, "p_adjusted": 1, "verdict": "unclear"}] * 4,
    ),
    compare("mcnemar", MCNEMAR, {"n": 161, "p_value": 0.055009}, tolerance=1e-6, count="k", metrics="accuracy"),
    compare(
        "equal_weights",
        MCNEMAR | {"w": [250.0] * 4},
        {"p_value": 0.055009},
        tolerance=1e-6,
        count="k",
        weight="w",
        metrics="accuracy",
    ),
    compare(
        "direction",
        MCNEMAR | {"k": [59, 6, 6000, 80]},
        [{"metric": "error_rate", "verdict": "better", "p_value": 0}, {"metric": "fpr", "p_adjusted": None}],
        count="k",
        metrics=["error_rate", "fpr"],
    ),
    compare(
        "scores",
        {"y": [1, 1, 1], "p": [0.6, 0.4, 0.9], "q": [2.0, 3.0, None]},
        {"n": 2, "baseline": 0.5, "challenger": 1},
        threshold=[0.5, 2],
        metrics="recall",
    ),
    compare(
        "no_direction",
        MCNEMAR,
        [{"difference": 0, "p_value": 1}, {"difference": 10 / 161, "verdict": "unclear"}],
        count="k",
        metrics=["prevalence", "selection_rate"],
    ),
    compare("scores_need_threshold", {"y": [1], "p": [0.6], "q": [1]}, "pass threshold"),
    compare("random", RANDOM, lambda frame: oracles.compare(frame, ["h"]), by="h"),
    disparity("random", RANDOM, lambda frame: oracles.disparity(frame, "g")),
    disparity("weighted", RANDOM, lambda frame: oracles.disparity(frame, "g", "b"), reference="b", weight="w"),
    disparity(
        "undefined",
        NO_POSITIVES,
        [{"g": "a", "ratio": 1}, {"g": "b", "difference": -0.5}, {"g": "c", "difference": None, "low": None}],
        metrics="recall",
    ),
    disparity("unknown_reference", NO_POSITIVES, "reference 'z' must name one group", reference="z"),
    fairness("no_positives", NO_POSITIVES, {"equal_opportunity_difference": 0.5, "n_undefined": 1}),
    fairness("one_group", rows_of(1, 1) | {"g": ["a", "a"]}, {"demographic_parity_difference": None}),
    fairness("random", RANDOM, lambda frame: oracles.fairness(frame, "g"), weight="w"),
    weak("none", slices(lambda a, b, c: 100), []),
    weak(
        "specific_over_parents",
        slices(lambda a, b, c: 400 if (a, b) == ("x", "y") else 100),
        {
            "metric": "recall",
            "a": "x",
            "b": "y",
            "c": None,
            "grouped_by": "a,b",
            "n": 3000,
            "value": 0.6,
            "rest": 0.9,
            "excess_errors": 900,
        },
    ),
    weak(
        "parents_over_children",
        slices(lambda a, b, c: 100 + 200 * (c == "z") + 300 * ((a, b) == ("x", "x") and c != "z")),
        [{"grouped_by": "c", "c": "z", "value": 0.3}],
        metric="fnr",
        top=1,
    ),
    weak("whole_parent", slices(lambda a, b, c: 300 if a == "y" else 100), {"grouped_by": "a", "a": "y"}, depth=3),
    check(
        "statuses",
        RECALLS,
        [
            {"g": "a", "metric": "recall", "value": 0.8, "bound": 0.8, "cases": 100, "status": "pass"},
            {"g": "b", "status": "fail"},
            {"g": "c", "cases": 0, "status": "undefined"},
            {"g": "d", "status": "fail"},
        ],
        at_least={"recall": 0.8},
        by="g",
        count="k",
    ),
    check(
        "confident",
        RECALLS,
        [
            {"g": g, "status": status}
            for g, status in zip([*"abcd", None], ["unclear", "fail", "skipped", "unclear", "fail"], strict=True)
        ],
        at_most={"fnr": 0.15},
        by="g",
        count="k",
        min_cases=5,
        confidence=0.99,
    ),
    check(
        "on_limit",
        rows_of(tp=90, fn=10) | {"w": [0.1] * 100},
        [{"status": "pass"}] * 2,
        at_least={"recall": 0.9},
        at_most={"fnr": 0.1},
        min_cases=100,
        weight="w",
    ),
    check("no_rows", NO_ROWS, {"g": None, "cases": 0, "status": "undefined"}, at_least={"mcc": 0.1}, by="g"),
]
