"""Functions of scores."""

from collections.abc import Iterable
from typing import Literal, Unpack

import pyarrow as pa

from cm_sql.functions.registry import SCORED, declared, run
from cm_sql.options import Bands, Bounds, Data, Label, Names, ReadOptions, Thresholds, Totals


@declared("Scores", [f"{SCORED} --by region --include log_loss,brier"], ["score"])
def score_metrics(
    source: Data,
    actual: str,
    score: str,
    *,
    by: Names = None,
    totals: Totals = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    confidence: float | None = None,
    cluster: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Exact ROC AUC and average precision by segment.

    `include` takes log_loss, brier, ks, gini and partial_auc, which stops at `max_fpr`. `confidence` adds intervals.
    Other arguments are as in `metrics`.
    """
    return run("score_metrics", locals())


@declared("Scores", [f"{SCORED} --at 0.3,0.5,0.7", f"{SCORED} --at all -o curve.parquet"], ["binary"])
def threshold_sweep(
    source: Data,
    actual: str,
    score: str,
    *,
    at: Thresholds = None,
    by: Names = None,
    totals: Totals = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    beta: float = 1,
    confidence: float | None = None,
    cluster: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Counts and metrics at each of many thresholds.

    `at` is a list of thresholds, or "all" for every distinct score; by default, 0 to 1 in steps of
    0.01. Other arguments are as in `metrics`.
    """
    return run("threshold_sweep", locals())


@declared("Scores", [f"{SCORED} --maximize recall --at-least precision=0.9", f"{SCORED} --costs fp=1,fn=5"], ["binary"])
def best_threshold(
    source: Data,
    actual: str,
    score: str,
    *,
    maximize: str | None = None,
    at_least: Bounds = None,
    at_most: Bounds = None,
    costs: Bounds = None,
    at: Thresholds = "all",
    by: Names = None,
    totals: Totals = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    beta: float = 1,
    confidence: float | None = None,
    cluster: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """The threshold that does best in each segment.

    It is NULL where none meets the limits.
    It maximises a metric (F1 by default) or minimises `costs` such as `{"fp": 1, "fn": 5}`, under
    limits such as `at_least={"precision": 0.9}`. With `confidence`, a limit must hold at the
    interval's unfavourable end. Ties go to the higher threshold. See also `threshold_sweep`.
    """
    return run("best_threshold", locals())


@declared("Scores", [f"{SCORED} --bins 20 --include ece", f"{SCORED} --strategy quantile"], [])
def calibration(
    source: Data,
    actual: str,
    score: str,
    *,
    bins: int | Iterable[float] = 10,
    by: Names = None,
    totals: Totals = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    confidence: float | None = None,
    cluster: str | None = None,
    strategy: Literal["uniform", "quantile"] = "uniform",
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """The share of positives in each bin of the score.

    `bins` is their number or a list of edges. With `strategy="quantile"` they hold equally many rows.
    `include="ece"` adds the segment's expected calibration error. Other arguments are as in `metrics`.
    """
    return run("calibration", locals())


@declared("Scores", [SCORED, f"{SCORED} --top 500,0.01 --value amount --by day"], [])
def gains(
    source: Data,
    actual: str,
    score: str,
    *,
    top: float | Iterable[float] | None = None,
    value: str | None = None,
    by: Names = None,
    totals: Totals = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """What a review of the highest scores catches.

    `top` lists shares of each segment (under 1) or numbers of rows: by default the deciles. Tied rows are shared out.
    `value`, a column such as an amount, adds the share of it that is caught. Other arguments are as in `metrics`.
    """
    return run("gains", locals())
