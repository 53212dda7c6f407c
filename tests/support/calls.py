"""Calls drawn at random from the tables of functions and arguments, and rows that suit any of them."""

import numpy as np
import pyarrow as pa

from cm_sql.arguments import declaration
from cm_sql.render import macros
from conformance.case import random_rows

SIZE = 600
_random = np.random.default_rng(5)
_rows = random_rows(5, SIZE)
_scores = _rows["s"].to_numpy(zero_copy_only=False)
ROWS = pa.table(
    _rows
    | {
        "s2": np.clip(_scores + _random.normal(0, 0.1, SIZE), 0, 1),
        "s0": 1 - _scores,
        "k": _random.integers(1, 40, SIZE),
        "customer": _random.integers(0, 40, SIZE),
        "age": _random.choice([17, 25, 31, 48, 70], SIZE),
        "amount": _random.gamma(2, 50, SIZE),
        "day": np.datetime64("2024-01-25") + _random.integers(0, 20, SIZE),
        "seen": pa.array(1_706_700_000 + 21_600 * _random.integers(0, 8, SIZE), pa.timestamp("s", "UTC")),
    }
)
COLUMNS = {"actual": "y", "predicted": "p", "score": "s", "weight": "w", "count": "k", "cluster": "customer"}
COLUMNS |= {"value": "amount", "period": "day"}
CUTS = {"age": [[30], [45, 20.5]], "day": ["week", "month"], "seen": ["day", "hour"], "g": [], "h": []}
VALUES = {
    "threshold": [0.3, 0.55],
    "positive": [0, 1],
    "null_values": [["0.5"]],
    "time_zone": ["Asia/Tokyo", "UTC"],
    "since": ["2024-02-07"],
    "start": ["2024-01-29"],
    "categorical": [["p"]],
    "drift.bins": [4, [0.5, 100]],
    "no_drift.bins": [4, [0.5, 100]],
    "columns": [["s", "p"], ["amount", "h", "p"]],
    "classes": ["all", [1, 0]],
    "scores": [{"0": "s0", "1": "s"}],
    "at": ["all", [0.6, 0.2]],
    "gains.top": [[0.3, 0.1, 25]],
    "bins": [3, [0.7, 0.2]],
    "costs": [{"fp": 1, "fn": 4}],
    "maximize": ["mcc", "accuracy"],
    "metric": ["accuracy", ["fpr", "precision"]],
    "reference": ["highest"],
    "confidence": [0.8, 0.99],
    "margin": [0.02, {"recall": 0.3}],
    "beta": [0.5, 2],
}
NEEDED = ("at_least", "max_difference", "confidence", "by")
"""Often, or the call would be refused or say little."""


def drawn_call(function, random):
    """Every argument may be given. Those that cannot go together are refused by both ways in, which is checked too."""
    family = random.choice(function.families or ["binary"])
    given = {}
    for parameter in function.parameters:
        chance = 0.8 if parameter.name in NEEDED else 0.5 if parameter.name in ("totals", "metrics") else 0.25
        if parameter.default is parameter.empty or random.random() < chance:
            given[parameter.name] = _value(function.name, parameter.name, family, random)
    names = {parameter.name for parameter in function.parameters}
    if "bands" in names:
        cuts = {name: random.choice(CUTS[name]) for name in given.get("by") or [] if CUTS[name]}
        given["bands"] = {name: cut for name, cut in cuts.items() if random.random() < 0.7}
    if random.random() < 0.9:
        given = _fitted(given, names, family, random)
    return {name: value for name, value in given.items() if name in names and value not in (None, {})}


def _fitted(given, names, family, random):
    """Without the usual clashes, so that most calls have a result."""
    given = given | {"actual": "y", "include": None if "metrics" in given else given.get("include")}
    given |= {"maximize": None} if "costs" in given else {}
    if family == "class":
        return given | {"predicted": "p", "classes": "all", "score": None, "threshold": None, "positive": None}
    given["classes"] = None
    if family == "score":
        scored = {"score": "s", "baseline": "s", "challenger": "s2", "predicted": None, "threshold": None}
        return given | scored | ({"metrics": ["roc_auc", "brier"], "include": None} if "metrics" in names else {})
    if "predicted" in names and ("score" not in names or random.random() < 0.6):
        return given | {"predicted": "p", "score": None, "threshold": None}
    return given | {"predicted": None, "score": "s", "baseline": "s", "challenger": "s2", "threshold": 0.5}


def _value(function, name, family, random):
    argument = declaration(function, name)
    metrics = list(macros().family_table(family))
    if listed := VALUES.get(f"{function}.{name}", VALUES.get(name)):
        return random.choice(listed)
    match argument["kind"]:
        case "column":
            return (COLUMNS | {"baseline": "p", "challenger": "q"})[name]
        case "columns":
            return random.sample(list(CUTS), random.randint(1, 3))
        case "choice":
            return random.choice(argument["choices"])
        case "flag":
            return random.random() < 0.5
        case "names":
            return random.sample(metrics, 2)
        case "bounds":
            return {random.choice(metrics): random.choice([0.1, 0.6])}
        case "number":
            return random.choice([1, 2] if argument.get("whole") else [0.05, 0.3])
        case "bands":
            return None  # They follow `by`.
    raise AssertionError(f"{name} needs values to draw from.")
