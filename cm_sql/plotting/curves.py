"""The plots of a score."""

import math
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullFormatter

from cm_sql import wording
from cm_sql.plotting.canvas import GREY, GUIDE, INK, Row, Series, column, legend, percent, styles

SHARES = (-0.02, 1.02)
TAIL = 0.005
"""The share of the rows at each end whose scores do not stretch an axis."""


def roc(axes: Axes, sweeps: Series, in_use: Row | None = None) -> None:
    _guide(axes, [0, 1], [0, 1], "Chance")
    _curves(axes, sweeps, in_use, "fpr", "recall")


def precision_recall(axes: Axes, sweeps: Series, in_use: Row | None = None) -> None:
    if in_use and in_use["prevalence"] is not None:
        _guide(axes, [0, 1], [in_use["prevalence"]] * 2, "Chance")
    # A precision holds back to the recall of the next threshold up; a straight line would flatter.
    _curves(axes, sweeps, in_use, "recall", "precision", "steps-post")


def by_threshold(axes: Axes, sweep: list[Row], metrics: list[str], in_use: float | None = None) -> None:
    sweep = [row for row in sweep if math.isfinite(row["threshold"])]
    if not sweep:
        return
    thresholds = column(sweep, "threshold")
    start, middle, end = (threshold_passed_by(sweep, share) for share in (1 - TAIL, 0.5, TAIL))
    start = max((value for value in thresholds if value < start), default=start)
    is_whole = all(value % 1 == 0 for value in thresholds)
    if steps := steps_of(sweep):  # Infinite scores must not stretch the axis.
        start, end = max(start, steps[0][0]["threshold"]), min(end, steps[-1][0 if is_whole else 1]["threshold"])
    marker = "o" if is_whole and end - start <= 25 else ""
    for metric, (_, style) in zip(metrics, styles({wording.metric_name(name): sweep for name in metrics}), strict=True):
        axes.plot(thresholds, column(sweep, metric), marker=marker, markersize=3.5, **style)
    is_crowded = start >= 0 and 0 < middle < end / 10 and not is_whole
    if is_crowded:
        start = start or min(value for value in thresholds if value > 0)
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_formatter(NullFormatter())
    elif is_whole:
        axes.xaxis.set_major_locator(MaxNLocator(10 if marker else 6, integer=True, steps=[1, 2, 5, 10]))
    if in_use is not None and math.isfinite(in_use) and (in_use > 0 or not is_crowded):
        axes.axvline(in_use, color=INK, linewidth=0.9, linestyle=":", label="In use", clip_on=False)
        start, end = min(start, in_use), max(end, in_use)
    axes.set(xlim=(start, end if end > start else start + 1))
    axes.set_xlabel("Threshold" + " (logarithmic scale)" * is_crowded)
    if all(map(wording.is_percentage, metrics)):
        axes.set(ylim=SHARES)
        axes.yaxis.set_major_formatter(percent)
    legend(axes)


def flagged(row: Row) -> float:
    """The share of the rows that pass a threshold."""
    return float((row["tp"] + row["fp"]) / (row["tp"] + row["fp"] + row["tn"] + row["fn"] or 1))


def threshold_passed_by(sweep: list[Row], share: float) -> float:
    """The lowest threshold that at most this share of the rows pass."""
    return float(next((row for row in sweep if flagged(row) <= share), sweep[-1])["threshold"])


def steps_of(sweep: list[Row]) -> list[tuple[Row, Row]]:
    """The neighbouring thresholds that have scores between them."""
    return [(low, high) for low, high in pairwise(sweep) if flagged(low) != flagged(high)]


def calibration(axes: Axes, bins: Series, small_rows: int = 0) -> None:
    """Bins of fewer than `small_rows` are hollow."""
    ends = [max(row["mean_score"] or 0, row["positive_rate"] or 0) for rows in bins.values() for row in rows]
    top = min(1, max(ends, default=0) * 1.15) or 1
    _guide(axes, [0, top], [0, top], "Perfect calibration")
    for rows, style in styles(bins):
        scores, rates, colour = column(rows, "mean_score"), column(rows, "positive_rate"), style["color"]
        axes.plot(scores, rates, **style | {"linewidth": 0.8})
        axes.vlines(
            scores, column(rows, "positive_rate_low"), column(rows, "positive_rate_high"), colour, linewidth=1.2
        )
        axes.scatter(
            scores,
            rates,
            22,
            ["white" if row["n"] < small_rows else colour for row in rows],
            edgecolors=colour,
            zorder=3,
        )
    _share_axes(axes, "Mean score", "Share of rows that are positive", top)


def gains(axes: Axes, cuts: Series, metric: str = "recall") -> None:
    """Against the share of the rows that is reviewed, or their number if every cut is one."""
    is_counted = all(row["top"] >= 1 for rows in cuts.values() for row in rows)
    if not is_counted:
        _guide(axes, [0, 1], [0, 1], "At random")
    for rows, style in styles(cuts):
        shares = [
            row["recall"] / row["lift"] if row["lift"] else row["top"] if row["top"] <= 1 else math.nan for row in rows
        ]
        axes.plot(
            [0, *(column(rows, "n") if is_counted else shares)],
            [0, *column(rows, metric)],
            marker="o",
            markersize=3.5,
            **style,
        )
    _share_axes(
        axes, "Rows reviewed, from the highest score down", "Positives caught" if metric == "recall" else "Value caught"
    )
    if is_counted:
        axes.autoscale(axis="x")
        axes.xaxis.set_major_formatter("{x:,.0f}")


def distribution(axes: Axes, tallies: Series) -> None:
    """The share of each label's rows, in the same bins."""
    scores = [row["score"] for rows in tallies.values() for row in rows]
    ends = (min(scores, default=0), max(scores, default=1))
    for rows, style in styles(tallies):
        total = sum(column(rows, "n")) or 1
        axes.hist(
            column(rows, "score"),
            bins=40,
            range=ends,
            weights=[row["n"] / total for row in rows],
            histtype="step",
            linewidth=1.7,
            **style,
        )
    axes.set(xlabel="Score", ylabel="Share of the label's rows")
    axes.yaxis.set_major_formatter(percent)
    legend(axes)


def _curves(axes: Axes, sweeps: Series, in_use: Row | None, x: str, y: str, steps: str = "default") -> None:
    for rows, style in styles(sweeps):
        axes.plot(
            column(rows, x), column(rows, y), drawstyle=steps, marker="o" * (len(rows) < 15), markersize=3.5, **style
        )
    if in_use and in_use[x] is not None and in_use[y] is not None:
        axes.plot(in_use[x], in_use[y], "D", color=INK, markersize=5, label="The predictions")
    _share_axes(axes, wording.metric_name(x), wording.metric_name(y))


def _guide(axes: Axes, x: list[float], y: list[float], name: str) -> None:
    axes.plot(x, y, color=GREY, label=name, **GUIDE)


def _share_axes(axes: Axes, x: str, y: str, top: float = 1) -> None:
    limits = [top * limit for limit in SHARES]
    axes.set(xlabel=x, ylabel=y, xlim=limits, ylim=limits)
    axes.xaxis.set_major_formatter(percent)
    axes.yaxis.set_major_formatter(percent)
    legend(axes)
