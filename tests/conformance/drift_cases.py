"""Inputs and scores over time: `drift` and `no_drift`."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import stats

from conformance.binary_cases import NO_ROWS
from conformance.case import cases_for
from conformance.gate_cases import statuses, table
from conformance.trend_cases import days, fails, marked, passes
from support.oracles import segments

drift = cases_for("drift", columns="x", period="t", count="k")
no_drift = cases_for("no_drift", columns="x", period="t", count="k")

random = np.random.default_rng(23)


def history(*periods):
    """Each period is a map from a value to its rows."""
    return table("txk", *((t, value, k) for t, counts in enumerate(periods, 1) for value, k in counts.items()))


def psi(counts, reference):
    """The textbook's, with half a row in an empty bin."""
    counts, reference = (np.array(each, float) for each in (counts, reference))
    p, q = ((np.where(each > 0, each, 0.5) / each.sum())[counts + reference > 0] for each in (counts, reference))
    return float(((p - q) * np.log(p / q)).sum())


def in_bins(values, is_reference):
    """For numbers without ties."""
    if not pd.api.types.is_float_dtype(values):
        return values.astype(object).fillna("missing").astype(str)
    known = np.sort(values[is_reference].dropna())
    middles = 10 * (np.searchsorted(known, values, "left") + np.searchsorted(known, values, "right")) / 2
    return pd.Series(np.where(values.isna(), -1, np.minimum(middles // len(known), 9)), values.index)


def against_first_four(frame):
    expected = []
    for key, rows in segments(frame, ["g"], "overall"):
        counts = {name: pd.crosstab(rows.t, in_bins(rows[name], rows.t < 4)).to_numpy() for name in "xcf"}
        expected += [
            key
            | {"period": t, "column": name, "n": own[t].sum(), "psi": psi(own[t], own[:4].sum(0))}
            | ({"status": "reference"} if t < 4 else {"status": "shifted"} if t == 5 and name != "f" else {})
            for t in range(6)
            for name, own in counts.items()
        ]
    return expected


def spread(mean):
    return dict.fromkeys((mean + stats.norm.ppf(np.arange(1, 40) / 40)).round(6).tolist(), 25)


ROWS = {"t": np.repeat(np.arange(6), 150), "g": random.choice(["a", "b"], 900)}
ROWS["x"] = pa.array(random.normal(np.array([0, 0.1, -0.1, 0, 0, 2.5])[ROWS["t"]]), mask=random.random(900) < 0.01)
ROWS["c"] = pa.array(
    np.where(ROWS["t"] == 5, "new", random.choice(["u", "v", "07"], 900)), mask=random.random(900) < 0.1
)
ROWS["f"] = (random.random(900) < 0.96).astype(int)
MANY = {f"c{place}": 10 for place in range(1000)}
MOSTLY_ZERO = {0.0: 950} | {float(value): 1 for value in range(1, 51)}
CODES = dict.fromkeys(range(100, 140), 25)
EVEN, UNEVEN = {"a": 500, "b": 500}, {"a": 700, "b": 300}

CASES = [
    drift("random", ROWS, against_first_four, columns=list("xcf"), since=4, by="g", totals="overall", count=None),
    drift(
        "textbook",
        history({"a": 6, "b": 3, "c": 1}, {"a": 2, "b": 5, "c": 3}),
        [{"psi": None, "limit": None}, {"psi": 0.4 * np.log(3) + 0.2 * np.log(5 / 3) + 0.2 * np.log(3), "limit": None}],
    ),
    drift(
        "held_against_the_time_before_a_change",
        history(EVEN, EVEN, EVEN, {"a": 950, "c": 50}, {"a": 950, "c": 50}),
        [*marked(steady=3), *[{"status": "shifted", "changed_at": 4, "psi": psi([950, 0, 50], [1500, 1500, 0])}] * 2],
    ),
    drift("ended_incident", history(*[EVEN] * 8, {None: 1000}, *[EVEN] * 8), marked(steady=8, shifted=1, steady_=8)),
    drift("constant", history({0.5: 1}, {0.5: 1}), [{"psi": None}, {"psi": 0, "status": "steady"}]),
    drift(
        "limit",
        history(EVEN, {"a": 600, "b": 400}, UNEVEN),
        [{"status": "reference"}, {"status": "steady", "limit": 0.1}, {"status": "shifted", "p_adjusted": None}],
        since=2,
        limit=0.1,
    ),
    drift(
        "edges",
        history({0.1: 10, 0.5: 30, 0.7: 60}, {0.1: 40, 0.69: 40, 0.7: 20})
        | {"x": pa.array([0.1, 0.5, 0.7, 0.1, 0.69, 0.7], pa.float32())},
        [{"psi": None}, {"psi": psi([80, 20], [40, 60])}],
        bins=[0.7, -5],
    ),
    drift(
        "halves",
        history(dict.fromkeys(range(100), 1), dict.fromkeys(range(20, 120), 1)),
        [{"psi": None}, {"psi": psi([30, 70], [50, 50])}],
        bins=2,
    ),
    drift(
        "point_mass",
        history(*({-1: mass} | dict.fromkeys(range(100), 10) for mass in (100, 300))),
        [{"psi": None}, {"psi": psi([300, *[100] * 10], [100, *[100] * 10])}],
    ),
    drift(
        "weighted",
        history(EVEN, EVEN) | {"w": [1.0, 1.0, 3.0, 1.0]},
        [{"status": "reference"}, {"psi": psi([3, 1], [1, 1]), "status": "shifted", "n": 1000}],
        weight="w",
        since=2,
    ),
    drift(
        "codes",
        history(CODES, dict.fromkeys(range(100, 140, 2), 50)),
        [{"psi": None}, {"psi": psi([50, 0] * 20, [25] * 40)}],
        categorical="X",
    ),
    drift("unknown_categorical", history(EVEN), "categorical must be one of columns", categorical=["y"]),
    *(
        drift(f"amounts_{place}", history({"12": 1, text: 1}), "'x' holds .*6.*plain number")
        for place, text in enumerate(["6,095.69", "$6095.69", "6095,69 €"])
    ),
    drift("amounts_as_categories", history({"$5": 1}), {"n": 1}, categorical=["x"]),
    drift(
        "stored_tally",
        {"t": [1, 2], "score": [0.5, 0.5], "n": [7, 9]},
        "looks like a stored tally",
        columns="score",
        count=None,
    ),
    no_drift(
        "new_category",
        history(MANY, {"unknown": 200}),
        fails(2),
    ),
    no_drift(
        "all_zero_after_wide_months",
        history(*(spread(mean) for mean in [5, 7, 4, 8, 3, 6, 7, 4]), {0.0: 975}),
        fails(
            9,
            message="overall: 'x' has been shifted since 9: the share of its rows at 0 went from 0 to 1. "
            "Look at what changed upstream. To accept the change, set start to '9'.",
        ),
    ),
    no_drift(
        "few_values_grow",
        history(*[MOSTLY_ZERO] * 10, {1000 * value: k for value, k in MOSTLY_ZERO.items()}),
        fails(11),
    ),
    no_drift(
        "zeros_recoded", history(*[MOSTLY_ZERO] * 5, {value or -999.0: k for value, k in MOSTLY_ZERO.items()}), fails(6)
    ),
    no_drift("tiny_but_sure", history({0: 500_000, 1: 500_000}, {0: 497_000, 1: 503_000}), passes(2), since=2),
    no_drift("for_good", history(*[spread(0)] * 10, *[spread(1)] * 15), fails(11)),
    no_drift("accepted", history(*[spread(0)] * 3, *[spread(1)] * 3), passes(6), start=4),
    no_drift(
        "over_the_limit",
        history(EVEN, UNEVEN, {"a": 3, "b": 3}),
        {"status": "fail", "period": 2, "limit": 0.1, "psi": psi([7, 3], [1, 1])},
        since=2,
        limit=0.1,
    ),
    no_drift("not_yet_lasting", history(EVEN, EVEN, UNEVEN), statuses("pass"), since=2, limit=0.1, runs=2),
    no_drift("first_rows_over_the_limit", history(EVEN, EVEN, {"a": 5}), statuses("pass"), since=2, limit=0.1),
    no_drift(
        "segments",
        days(a=[0.9] * 20, b=[0.9] * 18 + [0.6] * 2, c=[0.9] * 19 + [0.6], d=[0.9] * 18, e=[0.9] * 18 + ["down"] * 2),
        statuses("pass", "fail!", "pass", "absent!", "fail!", "fail!"),
        columns="p",
        by="g",
        runs=2,
    ),
    no_drift(
        "no_values", history({None: 5}, {None: 5}) | {"x": pa.array([None, None], "double")}, statuses("skipped!")
    ),
    no_drift("no_rows", NO_ROWS, statuses("skipped!"), columns="p", period="s", count=None, by="g"),
]
