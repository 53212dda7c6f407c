"""The numbers behind the curves. Thresholds are round numbers, never a row's own score."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import pyarrow as pa

from cm_sql.errors import InputError
from cm_sql.functions.scores import calibration, gains, score_metrics, threshold_sweep
from cm_sql.plotting.canvas import Row
from cm_sql.plotting.curves import TAIL, flagged, steps_of, threshold_passed_by
from cm_sql.reporting import segments
from cm_sql.reporting.figures import FEWEST_ROWS, SMALL_ROWS, count_cases, floored, rarer_class
from cm_sql.reporting.readers import Reader
from cm_sql.reporting.request import Request
from cm_sql.reporting.segments import Listing

RANKING_METRICS = ["roc_auc", "gini", "ks", "average_precision"]
JUST_OVER_ONE = 1 + 2**-23  # Also in 32 bits.
LONGEST_STEP = 0.04
MOST_SWEEPS = 3
BIN_COUNTS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
MOST_BINS = 15
TOPS = [0.001, 0.01, 0.05, *(step / 10 for step in range(1, 11))]
PRINTED_RECALLS = [1, 0.99, 0.95, *(step / 10 for step in range(9, 0, -1)), 0.05, 0.01]


@dataclass
class Scores:
    margins: pa.Table
    overall: Row
    segments: list[Listing]
    sweep: list[Row] = field(default_factory=list)
    bins: list[Row] = field(default_factory=list)
    """The calibration bins to show; none unless the scores are probabilities."""
    bin_count: int = 0
    gains: list[Row] = field(default_factory=list)

    @property
    def has_curves(self) -> bool:
        return self.overall["roc_auc"] is not None and self.overall["n"] >= FEWEST_ROWS

    def choices(self, in_use: float | None) -> list[Row]:
        """The thresholds whose figures are given: the one in use, and others with enough rows between them."""
        chosen = [row for row in self.sweep if row["threshold"] == in_use]
        least = (FEWEST_ROWS - 0.5) / self.overall["n"]
        # Of those that flag nearly the same rows, the roundest and then the highest.
        for row in sorted(self.sweep, key=lambda row: (_digits(row), -row["threshold"])):
            if flagged(row) >= least and all(abs(flagged(row) - flagged(other)) >= least for other in chosen):
                chosen.append(row)
        return sorted(chosen, key=lambda row: row["threshold"])

    def printed(self, choices: list[Row], in_use: float | None) -> list[Row]:
        """A round threshold near each of some round values of recall."""
        if len(choices) <= 2 * len(PRINTED_RECALLS):
            return choices
        nearest = [
            min(reversed(choices), key=lambda row: abs(row["recall"] - recall) + 0.01 * _digits(row))
            for recall in PRINTED_RECALLS
        ]
        return [row for row in choices if row in nearest or row["threshold"] == in_use]


def _digits(row: Row) -> int:
    return len(f"{abs(row['threshold']):.12e}".partition("e")[0].replace(".", "").rstrip("0"))


def measure_scores(rows: Reader, request: Request) -> Scores:
    rows = rows.given(score=request.score)
    margins = rows.run(score_metrics, include=["gini", "ks"], **request.margins)
    if request.by:
        cases = rarer_class(count_cases(rows, ["recall", "fpr"], threshold=0, **request.margins))
        margins = floored(margins, dict.fromkeys(RANKING_METRICS, cases))
    listings = [segments.by_doubt(margins, column, ["roc_auc_high"]) for column in request.by]
    scores = Scores(margins, segments.overall(margins), listings)
    if not (n := scores.overall["n"]):
        return scores
    cuts = rows.run(gains, top=[top for top in TOPS if top * n >= FEWEST_ROWS or top == 1]).to_pylist()
    scores.gains = cuts if n >= 10 * FEWEST_ROWS else []
    edges = {row["threshold"] for row in cuts}
    is_whole = all(edge is not None and edge % 1 == 0 for edge in edges) and not edges <= {0, 1}
    scores.sweep = _sweep(rows, request, n, min(edges) if is_whole else None)
    if not is_whole and _are_probabilities(scores.sweep):
        _calibrate(rows, scores)
    return scores


def _calibrate(rows: Reader, scores: Scores) -> None:
    # Scores crowded near 0 would all fall in the first of ten bins.
    top = threshold_passed_by(scores.sweep, TAIL)
    scores.bin_count = max((count for count in BIN_COUNTS if count * top <= 10), default=10)
    try:
        bins = rows.run(calibration, bins=scores.bin_count, include="ece").to_pylist()
    except InputError as error:
        if error.code != "not_a_probability":  # The sweep does not see the score of a row without a label.
            raise
        return
    fullest = sorted((row for row in bins if row["n"] >= FEWEST_ROWS), key=lambda row: -row["n"])[:MOST_BINS]
    scores.bins = sorted(fullest, key=lambda row: row["bin_low"])


def _are_probabilities(sweep: list[Row]) -> bool:
    at = {row["threshold"]: row["selection_rate"] for row in sweep}
    return bool(at[0] == 1 and at[JUST_OVER_ONE] == 0)


def _sweep(rows: Reader, request: Request, n: int, least_whole: float | None) -> list[Row]:
    """Sweeps a wide grid, and again with more thresholds wherever the ROC curve takes a long step.

    Scores that are whole numbers, from `least_whole` up, get whole thresholds.
    """
    always = {request.thresholds[0]} if request.predicted is None and math.isfinite(request.thresholds[0]) else set()
    thresholds = _wide_grid()
    if least_whole is None:
        always |= {0, JUST_OVER_ONE}
    else:
        thresholds |= {least_whole + step for step in range(102)}
    for sweeps_left in reversed(range(MOST_SWEEPS)):
        at = (
            thresholds | always
            if least_whole is None
            else {math.ceil(each) for each in thresholds | always if each < 1e18}
        )
        sweep: list[Row] = rows.run(
            threshold_sweep, at=sorted(at), include="selection_rate", confidence=None
        ).to_pylist()
        steps = steps_of(sweep)
        finer = {threshold for low, high in steps for threshold in _between(low, high, n)}
        if not finer or not sweeps_left:
            break
        thresholds = finer | {row["threshold"] for pair in steps for row in pair}
        rows.forget_last_step()
    return sweep


def _wide_grid() -> set[float]:
    small = [float(f"{digit}e{power}") for power in range(-12, -1) for digit in (1, 1.5, 2, 3, 5, 7)]
    large = [float(f"{digit}e{power}") for power in range(10) for digit in (1, 2, 5)] + [1e30]
    near_one = [round(1 - 10**-power, 12) for power in range(3, 8)]
    negative = [-size for size in (*large, 0.5, 0.1, 0.01, 0.001, 1e-6)]
    return {*(step / 200 for step in range(201)), *small, *near_one, JUST_OVER_ONE, *large, *negative}


def _between(low: Row, high: Row, n: int) -> Iterator[float]:
    """Round thresholds that split a long step, unless it holds so few rows that they would be singled out."""
    step = max((low[rate] or 0) - (high[rate] or 0) for rate in ("recall", "fpr"))
    if step > LONGEST_STEP and (low["selection_rate"] - high["selection_rate"]) * n >= SMALL_ROWS:
        start, width, pieces = low["threshold"], high["threshold"] - low["threshold"], math.ceil(step * 200)
        digits = 1 - math.floor(math.log10(width / pieces))
        yield from (round(start + width * piece / pieces, digits) for piece in range(1, pieces))
