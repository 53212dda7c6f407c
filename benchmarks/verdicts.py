"""Seeded simulations of how often gates stop. The tests run the same with fewer runs."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import stats

import cm_sql
from benchmarks import coverage, replays
from benchmarks.timing import heading

Random = np.random.Generator


def stops(gate: Callable[..., None], draw: Callable[[], dict], runs: int, *columns: str, **arguments: object) -> float:
    stopped = 0
    for _ in range(runs):
        try:
            gate(draw(), *columns, count="k", **arguments)
        except AssertionError:
            stopped += 1
    return stopped / runs


def groups(random: Random, sizes: np.ndarray, rates: np.ndarray | float) -> dict:
    hits = random.binomial(sizes, rates)
    data = {"g": np.tile(np.arange(len(sizes)), 2), "y": np.ones(2 * len(sizes))}
    return data | {"p": np.repeat([1, 0], len(sizes)), "k": np.r_[hits, sizes - hits]}


def at_its_limit(random: Random, runs: int) -> float:
    draw = partial(groups, random, np.array([10, 30, 100, 300, 3000] * 4), 0.99)
    return stops(cm_sql.assert_metrics, draw, runs, "y", "p", by="g", at_least={"recall": 0.99}, confidence=0.95)


def impact_ratio(random: Random, runs: int, ratio: float, size: int = 200) -> float:
    """One group is selected at a rate of 0.4, and nineteen at `ratio` times that."""
    draw = partial(groups, random, np.full(20, size), np.r_[0.4, np.full(19, 0.4 * ratio)])
    limits = {"metrics": "selection_rate", "min_ratio": 0.8, "confidence": 0.95}
    return stops(cm_sql.assert_disparity_within, draw, runs, "y", "p", by="g", **limits)


def challenger(random: Random, runs: int, cases: int, drop: float) -> float:
    """Recall is 0.8. The challenger gains 5% of the positives, and loses 5% and `drop`."""

    def draw() -> dict:
        counts = random.multinomial(cases, [0.75 - drop, 0.05 + drop, 0.05, 0.15])
        return {"y": [1] * 4, "old": [1, 1, 0, 0], "new": [1, 0, 1, 0], "k": counts}

    return stops(cm_sql.assert_no_regression, draw, runs, "y", "old", "new", metrics="recall")


def identical_groups(random: Random, runs: int) -> float:
    def draw() -> dict:
        cells = random.multinomial(1000, [0.08, 0.045, 0.855, 0.02], 5)
        return {"g": np.repeat(np.arange(5), 4), "y": [1, 0, 0, 1] * 5, "p": [1, 1, 0, 0] * 5, "k": cells.ravel()}

    return stops(cm_sql.assert_disparity_within, draw, runs, "y", "p", by="g", min_ratio=0.8)


def small_segments(random: Random, runs: int, recall: float) -> float:
    draw = partial(groups, random, np.full(20, 50), recall)
    return stops(cm_sql.assert_metrics, draw, runs, "y", "p", by="g", at_least={"recall": 0.8}, confidence=0.95)


def silent(random: Random, runs: int, share: float, floor: float) -> float:
    """A recall of 0.95 on 1,000 positives among 20,000 rows. The model gives no answer on a share of the positives."""

    def draw() -> dict:
        counts = random.multinomial(1000, [0.95 * (1 - share), 0.05 * (1 - share), share])
        return {"y": [1, 1, 1, 0], "p": [1, 0, None, 0], "k": [*counts, 19_000]}

    return stops(cm_sql.assert_metrics, draw, runs, "y", "p", at_least={"recall": floor})


def in_segments(random: Random, runs: int, is_ruined: bool) -> float:
    """Twenty segments, of which one has 15 positives. The models disagree on a tenth of the positives."""

    def draw() -> dict:
        positives = random.multinomial([15] + [500] * 19, [0.75, 0.05, 0.05, 0.15])
        negatives = random.multinomial([300] + [5000] * 19, [0.04, 0.01, 0.01, 0.94])
        rows = {"g": np.repeat(np.arange(20), 8), "y": np.tile(np.repeat([1, 0], 4), 20), "old": [1, 1, 0, 0] * 40}
        new = np.tile([1, 0, 1, 0], 40) * ~(is_ruined & (rows["g"] == 0))
        return rows | {"new": new, "k": np.hstack([positives, negatives]).ravel()}

    return stops(cm_sql.assert_no_regression, draw, runs, "y", "old", "new", by="g", margin=0.05)


def fifty_classes(random: Random, runs: int, is_ruined: bool) -> float:
    def draw() -> dict:
        y, is_easy = np.repeat(np.arange(50), 100), random.random(5000) < 0.7
        old, new = (np.where(is_easy | (random.random(5000) < 0.4), y, random.integers(1, 50, 5000)) for _ in "on")
        return {"y": y, "old": old, "new": np.where(is_ruined & (new == 0), 1, new), "k": np.ones(5000)}

    return stops(cm_sql.assert_no_regression, draw, runs, "y", "old", "new", classes="all", margin=0.05)


def new_scores(random: Random, runs: int, metric: str, rows: int, change: Callable[..., np.ndarray]) -> float:
    """A calibrated score with an AUC of 0.76, where 0.8% of the rows are positive."""

    def draw() -> dict:
        y = random.random(rows) < 0.008
        odds = random.normal(1.0 * y) - 0.5 + stats.logistic.ppf(0.008)
        old, new = stats.logistic.cdf(odds), stats.logistic.cdf(change(random, odds))
        return {"y": y, "old": old, "new": new, "k": np.ones(rows)}

    return stops(cm_sql.assert_no_regression, draw, runs, "y", "old", "new", metrics=metric)


def constant(random: Random, odds: np.ndarray) -> np.ndarray:
    return np.full(len(odds), stats.logistic.ppf(0.008))


def a_little_noise(random: Random, odds: np.ndarray) -> np.ndarray:
    """It costs 0.002 of AUC."""
    return odds + random.normal(0, 0.135, len(odds))


SOUND = {
    "`metric_bounds`, 20 segments exactly at a limit of 0.99": at_its_limit,
    "`disparity_within`, 20 equal groups": partial(impact_ratio, ratio=1),
    "`disparity_within`, 19 groups exactly at a ratio of 0.8": partial(impact_ratio, ratio=0.8),
    "`no_regression`, an equal model, 2,000 cases": partial(challenger, cases=2000, drop=0),
    "`no_regression`, an equal model, 20 segments": partial(in_segments, is_ruined=False),
    "`no_regression`, an equal model, 50 classes": partial(fifty_classes, is_ruined=False),
    "`disparity_within`, five identical groups of 1,000": identical_groups,
    "`metric_bounds`, 20 segments of 50 exactly at a limit of 0.8": partial(small_segments, recall=0.8),
    "`metric_bounds`, recall 0.95 against 0.9, 1% of the positives unanswered": partial(silent, share=0.01, floor=0.9),
}
LARGE = {
    "`no_regression`, 0.002 less AUC on 400,000 rows": partial(
        new_scores, metric="roc_auc", rows=400_000, change=a_little_noise
    ),
}
FEW_ROWS = {
    f"`no_regression`, an equal model, {cases} cases": partial(challenger, cases=cases, drop=0) for cases in (100, 500)
}
BROKEN = {
    "`metric_bounds`, 20 segments of 50 at 0.76 against 0.8": partial(small_segments, recall=0.76),
    "`metric_bounds`, 90% of the positives unanswered": partial(silent, share=0.9, floor=0.8),
    "`no_regression`, one of 50 classes is never predicted": partial(fifty_classes, is_ruined=True),
    "`no_regression`, a segment of 15 positives falls to recall 0": partial(in_segments, is_ruined=True),
    "`no_regression` on `brier`, a constant against an AUC of 0.76": partial(
        new_scores, metric="brier", rows=20_000, change=constant
    ),
    "`disparity_within`, a ratio of 0.7 in groups of 2,000": partial(impact_ratio, ratio=0.7, size=2000),
    **{
        f"`no_regression`, a drop of 10 points, {cases:,} cases": partial(challenger, cases=cases, drop=0.1)
        for cases in (10, 50, 200, 2000)
    },
}


def show() -> None:
    heading("Gates", "Setting", "Stopped, %")
    for name, simulate in (SOUND | LARGE | FEW_ROWS | BROKEN).items():
        print(f"| {name} | {100 * simulate(np.random.default_rng(0), 200):.1f} |", flush=True)


PARTS = {"intervals": coverage.show, "gates": show, "monitors": replays.show}
