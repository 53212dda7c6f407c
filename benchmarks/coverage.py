"""Seeded simulations of how often intervals hold the truth. The tests run the same with fewer runs."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import stats

import cm_sql
from benchmarks.timing import heading

Random = np.random.Generator


class Coverage(NamedTuple):
    share: float
    """Of the intervals, those that hold the truth."""
    width: float


def covered(result: pa.Table, metric: str, truth: float | np.ndarray) -> Coverage:
    low, high = (result[f"{metric}_{end}"].drop_null().to_numpy() for end in ("low", "high"))
    return Coverage(float(((low <= truth) & (truth <= high)).mean()), float(np.median(high - low)))


def auc_near_one(random: Random, runs: int, positives: int, spread: float = 1) -> Coverage:
    y = np.tile(np.arange(positives + 500) < positives, runs)
    shift = stats.norm.ppf(0.99) * np.hypot(1, spread)
    data = {"run": np.repeat(np.arange(runs), positives + 500), "y": y}
    data["s"] = random.normal(shift * y, np.where(y, spread, 1))
    return covered(cm_sql.score_metrics(data, "y", "s", by="run", confidence=0.95), "roc_auc", 0.99)


def average_precision(random: Random, runs: int) -> Coverage:
    def drawn(runs: int, rows: int) -> pa.Table:
        y = random.random(runs * rows) < 0.05
        data = {"run": np.repeat(np.arange(runs), rows), "y": y, "s": random.normal(2.0 * y)}
        return cm_sql.score_metrics(data, "y", "s", by="run", confidence=0.95)

    return covered(drawn(runs, 600), "average_precision", drawn(1, 2_000_000)["average_precision"][0].as_py())


def review_sample(random: Random, runs: int, positives: int, recall: float = 0.8) -> Coverage:
    """Every flagged row is labelled, and one in twenty of the others. It is cheap, so it runs ten times as often."""
    runs *= 10
    found = random.binomial(positives, recall, runs)
    missed, cleared = random.binomial(positives - found, 1 / 20), random.binomial(20 * positives, 1 / 20, runs)
    data = {"run": np.tile(np.arange(runs), 3), "y": np.repeat([1, 1, 0], runs), "p": np.repeat([1, 0, 0], runs)}
    data |= {"w": np.repeat([1, 20, 20], runs), "k": np.r_[found, missed, cleared]}
    return covered(cm_sql.metrics(data, "y", "p", by="run", weight="w", count="k", confidence=0.95), "recall", recall)


def amounts(random: Random, runs: int) -> Coverage:
    """Weights with a heavy tail, the largest of which are missed more often."""

    def drawn(size: int) -> tuple[np.ndarray, np.ndarray]:
        w = random.lognormal(0, 1.5, size)
        return w, random.random(size) > np.where(w > 10, 0.4, 0.1)

    w, p = drawn(runs * 500)
    data = {"run": np.repeat(np.arange(runs), 500), "y": np.ones(len(w)), "p": p, "w": w}
    truth = 0.9 - 0.3 * stats.norm.sf(np.log(10) / 1.5 - 1.5)
    return covered(cm_sql.metrics(data, "y", "p", by="run", weight="w", confidence=0.95), "recall", truth)


def customers(random: Random, runs: int, metric: str) -> Coverage:
    """Fifty customers of uneven size, whose rows share most of their luck."""
    customer = np.repeat(np.arange(runs * 50), random.geometric(0.1, runs * 50))
    y = (random.random(runs * 50) < 0.5)[customer]
    luck = 0.8 * random.normal(size=runs * 50)[customer] + 0.6 * random.normal(size=len(customer))
    data = {"run": customer // 50, "c": customer, "y": y, "s": luck + 2 * y - 1}
    shared = {"by": "run", "cluster": "c", "confidence": 0.95}
    if metric == "roc_auc":
        return covered(cm_sql.score_metrics(data, "y", "s", **shared), metric, stats.norm.cdf(2**0.5))
    result = cm_sql.metrics(data, "y", score="s", threshold=0, include=metric, **shared)
    right = stats.norm.cdf(1)
    return covered(
        result, metric, {"accuracy": right, "mcc": 2 * right - 1, "lr_positive": right / (1 - right)}[metric]
    )


def few_positives(random: Random, runs: int, metric: str) -> Coverage:
    cells = random.multinomial(200, [0.04, 0.095, 0.855, 0.01], runs)
    data = {
        "run": np.repeat(np.arange(runs), 4),
        "y": [1, 0, 0, 1] * runs,
        "p": [1, 1, 0, 0] * runs,
        "k": cells.ravel(),
    }
    truth = {"mcc": (0.04 * 0.855 - 0.095 * 0.01) / (0.05 * 0.95 * 0.135 * 0.865) ** 0.5, "lr_positive": 8}[metric]
    return covered(cm_sql.metrics(data, "y", "p", by="run", count="k", include=metric, confidence=0.95), metric, truth)


def rare_class(random: Random, runs: int) -> Coverage:
    """The MCC of 300 rows, of which 2% are positive, taken as one of many classes."""
    tp, fp, tn, fn = shares = [0.014, 0.01, 0.97, 0.006]
    data = {"run": np.repeat(np.arange(runs), 4), "y": [1, 0, 0, 1] * runs, "p": [1, 1, 0, 0] * runs}
    data["k"] = random.multinomial(300, shares, runs).ravel()
    truth = (tp * tn - fp * fn) / ((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)) ** 0.5
    return covered(cm_sql.multiclass_metrics(data, "y", "p", by="run", count="k", confidence=0.95), "mcc", truth)


def long_tail(
    random: Random, runs: int, metric: str, classes: int, rows: int, is_listed: bool, steepness: float = 1
) -> Coverage:
    """The classes follow Zipf's law. Four rows in five are known, and the others are guessed by the same law."""
    shares = 1 / np.arange(1, classes + 1) ** steepness
    shares /= shares.sum()
    y, guess = random.choice(classes, (2, runs * rows), p=shares)
    data = {"run": np.repeat(np.arange(runs), rows), "y": y, "p": np.where(random.random(len(y)) < 0.8, y, guess)}
    listed = range(classes) if is_listed else None
    result = cm_sql.multiclass_metrics(data, "y", "p", by="run", classes=listed, confidence=0.95)
    return covered(result, metric, 0.8 + 0.2 / classes)


def overconfident(random: Random, runs: int, metric: str) -> Coverage:
    """A good ranking whose log-odds are three times what they should be."""

    def drawn(runs: int, rows: int) -> pa.Table:
        y = random.random(runs * rows) < 0.5
        odds = 4.5 * random.normal(4.5 * (y - 0.5))
        data = {"run": np.repeat(np.arange(runs), rows), "y": y, "s": stats.logistic.cdf(3 * odds)}
        return cm_sql.score_metrics(data, "y", "s", by="run", include=metric, confidence=0.95)

    return covered(drawn(runs, 200), metric, drawn(1, 2_000_000)[metric][0].as_py())


def separated(random: Random, runs: int, positives: int, negatives: int, shift: float) -> dict:
    y = np.tile(np.arange(positives + negatives) < positives, runs)
    return {"run": np.repeat(np.arange(runs), positives + negatives), "y": y, "s": random.normal(shift * y)}


def picked_threshold(random: Random, runs: int) -> Coverage:
    result = cm_sql.best_threshold(separated(random, runs, 20, 380, 2), "y", "s", by="run", confidence=0.95)
    threshold = result["threshold"].to_numpy()
    tp, fp = 20 * stats.norm.sf(threshold - 2), 380 * stats.norm.sf(threshold)
    return covered(result, "f1", 2 * tp / (tp + fp + 20))


def high_ks(random: Random, runs: int) -> Coverage:
    data = separated(random, runs, 100, 1900, 2 * stats.norm.ppf(0.96))
    return covered(cm_sql.score_metrics(data, "y", "s", by="run", include="ks", confidence=0.95), "ks", 0.92)


def partial_auc(random: Random, runs: int) -> Coverage:
    rates = np.linspace(0, 0.1, 100_001)
    truth = 1 - 0.1 * stats.norm.cdf(stats.norm.isf(rates) - 2).mean() / 0.19
    data = separated(random, runs, 50, 200, 2)
    result = cm_sql.score_metrics(data, "y", "s", by="run", include="partial_auc", confidence=0.95)
    return covered(result, "partial_auc", truth)


def macro_auc(random: Random, runs: int) -> Coverage:
    y = random.integers(0, 10, runs * 650)
    scores = {str(place): random.normal(2.0 * (y == place)) for place in range(10)}
    data, columns = scores | {"run": np.repeat(np.arange(runs), 650), "y": y}, {name: name for name in scores}
    result = cm_sql.multiclass_metrics(data, "y", scores=columns, by="run", include="roc_auc_macro", confidence=0.95)
    return covered(result, "roc_auc_macro", stats.norm.cdf(2**0.5))


def parity_gap(random: Random, runs: int, rates: list[float]) -> Coverage:
    """Groups of 500. Each run is a call of its own, so there are a quarter as many."""

    def drawn() -> pa.Table:
        flagged = random.binomial(500, rates)
        data = {"g": np.tile(np.arange(len(rates)), 2), "p": np.repeat([1, 0], len(rates))}
        return cm_sql.fairness(data | {"k": np.r_[flagged, 500 - flagged]}, predicted="p", by="g", count="k")

    results = pa.concat_tables(drawn() for _ in range(runs // 4))
    return covered(results, "demographic_parity_difference", max(rates) - min(rates))


def paired_scores(random: Random, runs: int, metric: str, positives: int) -> Coverage:
    """Two equally good models, so the true gap is 0."""
    y = np.tile(np.arange(10 * positives) < positives, runs)
    shared = random.normal(2.0 * y - 2)
    data = {name: stats.logistic.cdf(shared + random.normal(0, 0.7, len(y))) for name in ("old", "new")}
    data |= {"run": np.repeat(np.arange(runs), 10 * positives), "y": y}
    return holds_zero(cm_sql.compare(data, "y", "old", "new", by="run", metrics=metric))


def paired_classes(random: Random, runs: int, metric: str) -> Coverage:
    """Two equally good models on 200 rows of five classes, the rarest of which has about eight."""
    y = random.choice(5, runs * 200, p=[0.5, 0.25, 0.13, 0.08, 0.04])
    data = {name: np.where(random.random(len(y)) < 0.7, y, random.integers(0, 5, len(y))) for name in ("old", "new")}
    data |= {"run": np.repeat(np.arange(runs), 200), "y": y}
    return holds_zero(cm_sql.compare(data, "y", "old", "new", by="run", metrics=metric, classes=range(5)))


def holds_zero(comparison: pa.Table) -> Coverage:
    return covered(comparison.rename_columns({"low": "gap_low", "high": "gap_high"}), "gap", 0)


INTERVALS = {
    "An AUC of 0.99, 10 positives": partial(auc_near_one, positives=10),
    "The same, 100 positives": partial(auc_near_one, positives=100),
    "The same, positives twice as spread": partial(auc_near_one, positives=100, spread=2),
    "Average precision, 30 positives": average_precision,
    "MCC, 10 positives": partial(few_positives, metric="mcc"),
    "`lr_positive`, 10 positives": partial(few_positives, metric="lr_positive"),
    "MCC among many classes, 300 rows, 2% in one of two": rare_class,
    "Macro F1, 100 listed classes with a long tail, 1,000 rows": partial(
        long_tail, metric="f1_macro", classes=100, rows=1000, is_listed=True
    ),
    "The same, not listed": partial(long_tail, metric="f1_macro", classes=100, rows=1000, is_listed=False),
    "Log loss of an overconfident model, 200 rows": partial(overconfident, metric="log_loss"),
    "Its Brier score": partial(overconfident, metric="brier"),
    "F1 at the threshold that `best_threshold` picked, 20 positives": picked_threshold,
    "KS of 0.92, 100 positives": high_ks,
    "Partial AUC up to 0.1, 50 positives and 200 negatives": partial_auc,
    "Macro AUC, 10 classes, 650 rows": macro_auc,
    "A fairness gap of 0.1, two groups of 500": partial(parity_gap, rates=[0.3, 0.2]),
    "Recall of 2,000 positives, 1 in 20 unflagged rows labelled": partial(review_sample, positives=2000),
    "The same, 100 positives, at a recall of 0.8": partial(review_sample, positives=100),
    "The same, at 0.9": partial(review_sample, positives=100, recall=0.9),
    "Accuracy, 50 customers": partial(customers, metric="accuracy"),
    "MCC, 50 customers": partial(customers, metric="mcc"),
    "AUC, 50 customers": partial(customers, metric="roc_auc"),
    **{
        f"Two models' gap in `{metric}`, 30 positives": partial(paired_scores, metric=metric, positives=30)
        for metric in ("roc_auc", "average_precision", "log_loss", "partial_auc")
    },
    **{
        f"Two models' gap in `{metric}`, 200 rows": partial(paired_classes, metric=metric)
        for metric in ("f1_macro", "mcc", "kappa_quadratic")
    },
}
HARD_INTERVALS = {
    "`lr_positive`, 50 customers": partial(customers, metric="lr_positive"),
    "A fairness gap of 0.1, ten groups of 500": partial(parity_gap, rates=list(np.linspace(0.2, 0.3, 10))),
    "Macro precision, 20 classes with a long tail, 300 rows": partial(
        long_tail, metric="precision_macro", classes=20, rows=300, is_listed=True, steepness=1.65
    ),
    "Macro F1, 100 classes that are not listed, 1,000 rows, a steeper tail": partial(
        long_tail, metric="f1_macro", classes=100, rows=1000, is_listed=False, steepness=1.3
    ),
    "Recall by amount, 500 positives, large amounts missed more often": amounts,
    "An AUC of 0.99, 10 positives, four times as spread": partial(auc_near_one, positives=10, spread=4),
}


def show() -> None:
    heading("Intervals", "Setting", "Covered, %", "Median width")
    for name, simulate in (INTERVALS | HARD_INTERVALS).items():
        share, width = simulate(np.random.default_rng(0), 2000)
        print(f"| {name} | {100 * share:.1f} | {width:.3f} |", flush=True)
