"""The gates over time, run on each day of a quarter. The scan is NumPy's, which tests/test_scan.py holds the SQL to."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyarrow as pa
from scipy import stats

import cm_sql
from benchmarks.timing import heading
from support import scan

Random = np.random.Generator
Gate = Callable[[int], np.ndarray]
"""From the number of days so far, the gate's least p-value in each run."""

HISTORY, QUARTER, FAULTY = 35, 90, 83
DAYS = np.arange(HISTORY + QUARTER)
ONSET = len(DAYS) - FAULTY
FAULT, WEEKEND, HOLIDAY = DAYS >= ONSET, DAYS % 7 >= 5, np.isin(DAYS, [50, 81, 82, 110])
Z = stats.norm.isf(0.025)


def wandering(random: Random, shape: tuple[int, ...], memory: float = 0) -> np.ndarray:
    """Noise of variance 1, whose autocorrelation from day to day is `memory`."""
    noise = random.normal(size=(*shape, len(DAYS)))
    for day in DAYS[1:]:
        noise[..., day] = memory * noise[..., day - 1] + np.sqrt(1 - memory**2) * noise[..., day]
    return noise


def on_shares(hits: np.ndarray, cases: np.ndarray) -> Gate:
    """As one of the four metrics among which `no_drop` by default shares its chance of a false stop."""
    return lambda days: 4 * scan.no_drop(hits[..., :days], cases[..., :days])[0].min(-1)


def recall(
    random: Random, runs: int, change=0.0, positives=1000, segments: int = 1, wander: float = 0.01, memory: float = 0
) -> Gate:
    cases = random.poisson(positives * np.ones(len(DAYS)), (runs, segments, len(DAYS)))
    rates = np.clip(0.8 + change + wander * wandering(random, (runs, segments), memory), 0, 1)
    return on_shares(random.binomial(cases, rates), cases)


def late_labels(random: Random, runs: int) -> Gate:
    """Precision, while each positive's label takes up to 21 days and a negative's none."""
    shape = (runs, 1, len(DAYS))
    found = random.binomial(1000, 0.8 + 0.01 * wandering(random, shape[:2]))
    false_alarms, arrival = random.poisson(200, shape), np.full(22, 1 / 22)
    tp, fn = (random.multinomial(each, arrival).cumsum(-1) for each in (found, 1000 - found))

    def gate(days: int) -> np.ndarray:
        today = (..., DAYS[:days], np.minimum(days - 1 - DAYS[:days], 21))
        hits, flagged = tp[today], (found + false_alarms)[..., :days]
        cases = hits + false_alarms[..., :days]
        unseen_misses = (1000 - found)[..., :days] - fn[today]
        waits = scan.waiting(flagged - cases, flagged, cases) | scan.waiting(unseen_misses, 10_000 - flagged, cases)
        return on_shares(hits * ~waits, cases * ~waits)(days)

    return gate


def scores(random: Random, runs: int, shift=0.0, rows=1000) -> Gate:
    """A normal score in deciles. Its mean wanders by 0.02 of its standard deviation."""
    means = shift + 0.02 * wandering(random, (runs,))
    shares = np.diff(stats.norm.cdf(stats.norm.ppf(np.linspace(0, 1, 11)) - means[..., None]))
    counts = random.multinomial((rows * np.ones(len(DAYS))).astype(int), shares).swapaxes(-1, -2)
    return lambda days: scan.no_drift(counts[..., :days])


def rows_of(random: Random, runs: int, metric: str, loss: np.ndarray) -> tuple[dict, dict]:
    """Rows for each run and day, and the arguments for the metric. `loss` is how far it is down each day."""
    size = 600
    run, day = (each.ravel().repeat(size) for each in np.indices((runs, len(DAYS))))
    quality = (0.01 * wandering(random, (runs,)) - loss).ravel().repeat(size)
    rows, is_right = {"run": run, "day": day}, random.random(len(run)) < 0.8 + quality
    if metric == "f1_macro":
        y = random.choice(5, len(run), p=[0.5, 0.25, 0.13, 0.08, 0.04])
        return rows | {"y": y, "p": np.where(is_right, y, random.integers(0, 5, len(y)))}, {"predicted": "p"}
    y = random.random(len(run)) < 0.3
    if metric == "roc_auc":
        return rows | {"y": y, "s": random.normal(np.sqrt(2) * stats.norm.ppf(0.8 + quality) * y)}, {"score": "s"}
    weight = {"weight": "w"} if metric == "recall" else {}
    return rows | {"y": y, "p": y == is_right, "w": random.lognormal(0, 1, len(y))}, {"predicted": "p"} | weight


def as_shares(rows: dict, metric: str, arguments: dict) -> tuple[np.ndarray, np.ndarray]:
    """The hits and cases of the share that has each day's value and Wilson interval."""
    function = {"roc_auc": cm_sql.score_metrics, "f1_macro": cm_sql.multiclass_metrics}.get(metric, cm_sql.metrics)
    result = function(pa.table(rows), "y", by=["run", "day"], confidence=0.95, **arguments)
    rate, low = (result[name].to_numpy().reshape(-1, 1, len(DAYS)) for name in (metric, f"{metric}_low"))
    if metric == "f1":  # Its interval is that of Jaccard's index.
        rate, low = rate / (2 - rate), low / (2 - low)
    cases = Z**2 * low * (1 - low) / (rate - low) ** 2
    return rate * cases, cases


def other_metric(random: Random, runs: int, metric: str, loss=0.0) -> Gate:
    rows, arguments = rows_of(random, runs // 2, metric, loss * FAULT)
    return on_shares(*as_shares(rows, metric, arguments))


OTHER_METRICS = {"roc_auc": "The AUC", "f1": "F1", "f1_macro": "Macro F1", "recall": "A weighted recall"}
FAULTS = {
    "10 points down": partial(recall, change=-0.1 * FAULT),
    "5 points down, 10,000 positives": partial(recall, change=-0.05 * FAULT, positives=10_000),
    "20 points down, after an earlier outage": partial(recall, change=-0.2 * FAULT - (DAYS == 20)),
    "20 segments of 50 positives, all 10 points down": partial(recall, change=-0.1 * FAULT, positives=50, segments=20),
    "5 positives a day, 40 points down": partial(recall, change=-0.4 * FAULT, positives=5),
    "50 positives a day, 10 points down": partial(recall, change=-0.1 * FAULT, positives=50),
    "A point a week": partial(recall, change=-0.01 / 7 * np.maximum(DAYS + 1 - ONSET, 0)),
    "Scores move by 1 standard deviation": partial(scores, shift=1.0 * FAULT),
    "Scores move by 0.25, 100 rows a day": partial(scores, shift=0.25 * FAULT, rows=100),
    **{
        f"{name}, 600 rows a day, 10 points down": partial(other_metric, metric=metric, loss=0.1)
        for metric, name in OTHER_METRICS.items()
    },
}
SOUND = {
    "Plain": recall,
    "A weekly cycle: weekends 5 points lower": partial(recall, change=-0.05 * WEEKEND),
    "5 positives a day": partial(recall, positives=5),
    "Traffic grows a hundredfold": partial(recall, positives=np.geomspace(100, 10_000, len(DAYS))),
    "Holidays: a tenth of the volume, 8 points lower": partial(
        recall, change=-0.08 * HOLIDAY, positives=1000 - 900 * HOLIDAY
    ),
    "From launch, weekends 5 points lower": partial(recall, change=-0.05 * WEEKEND),
    "Wander with an autocorrelation of 0.8": partial(recall, memory=0.8),
    "The same, 0.95": partial(recall, memory=0.95),
    "The same, 0.9 and twice as wide": partial(recall, memory=0.9, wander=0.02),
    "Positives labelled up to 21 days late": late_labels,
    "Drift: holidays, on which scores move by 0.3": partial(scores, shift=0.3 * HOLIDAY, rows=1000 - 900 * HOLIDAY),
    "From launch, drift: weekends on which scores move by 0.15": partial(scores, shift=0.15 * WEEKEND),
    **{f"{name}, 600 rows a day": partial(other_metric, metric=metric) for metric, name in OTHER_METRICS.items()},
}


def replayed(gate: Gate, first_day: int, days: int) -> np.ndarray:
    """Whether it stops, by run and day."""
    return np.stack([gate(day) for day in range(first_day + 1, first_day + days + 1)], -1) < 0.05


def found(setting: str, runs: int) -> tuple[float, float, float]:
    """The share of runs that find a fault, the median day of it on which they do, and the mean days stopped."""
    stops = replayed(FAULTS[setting](np.random.default_rng(0), runs), ONSET, FAULTY)
    is_found = stops.any(-1)
    return is_found.mean(), np.median(stops.argmax(-1)[is_found] + 1), stops.sum(-1).mean()


def false_stops(setting: str, runs: int) -> float:
    """The share of runs with a stop on any day of the quarter."""
    history = 1 if "From launch" in setting else HISTORY
    return replayed(SOUND[setting](np.random.default_rng(0), runs), history, QUARTER).any(-1).mean()


def show() -> None:
    heading("Faults that last 83 days", "Fault", "Found, %", "Median day", "Days stopped")
    for setting in FAULTS:
        share, day, days = found(setting, 40 if "segments" in setting else 200)
        print(f"| {setting} | {100 * share:.0f} | {day:.0f} | {days:.0f} |", flush=True)
    heading("Sound models", "History", "Stopped in the quarter, %")
    for setting in SOUND:
        print(f"| {setting} | {100 * false_stops(setting, 200):.1f} |", flush=True)
