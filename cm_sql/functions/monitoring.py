"""Functions that watch a model over time."""

from collections.abc import Iterable, Sequence
from typing import Any, Unpack

import pyarrow as pa

from cm_sql.functions.judgement import judge
from cm_sql.functions.registry import EVERY_FAMILY, PREDICTED, SCORED, declared, run
from cm_sql.options import Bands, Classes, Data, Every, Label, Names, Period, ReadOptions, Totals

DAILY = "--period scored_at --every day --by region"
WATCHED = f"scored.parquet --column score --column amount {DAILY}"


@declared("Monitoring", [f"{PREDICTED} {DAILY}", f"{SCORED} --period month --metrics roc_auc"], EVERY_FAMILY)
def trend(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    period: str,
    every: Every = None,
    since: Period = None,
    start: Period = None,
    metrics: Names = None,
    min_change: float | None = None,
    label_delay: int = 0,
    by: Names = None,
    totals: Totals = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    beta: float = 1,
    confidence: float = 0.95,
    max_missing: float = 0.1,
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether a metric has changed over time, and since when.

    `every` cuts `period` into days, weeks and so on. Each segment's history, from `start` on, is scanned for a change
    that is beyond sampling and beyond its ordinary variation. No change begins before `since`. The latest periods are
    not judged while their labels are still arriving. Other arguments are as in `metrics` and `compare`.
    """
    return run("trend", locals())


@declared("Monitoring", [WATCHED], [])
def drift(
    source: Data,
    columns: str | Sequence[str],
    *,
    period: str,
    every: Every = None,
    since: Period = None,
    start: Period = None,
    by: Names = None,
    totals: Totals = None,
    limit: float | None = None,
    bins: int | Iterable[float] = 10,
    categorical: Names = None,
    weight: str | None = None,
    count: str | None = None,
    confidence: float = 0.95,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether scores or features have shifted, without labels.

    It gives each period's population stability index, and scans the share of each bin for a change as `trend` does.
    With `limit`, a period has shifted if its index is over that instead.
    """
    return run("drift", locals())


@declared("Monitoring", [f"{SCORED} --by scored_at --band scored_at=day -o scores.parquet"], [])
def score_tally(
    source: Data,
    actual: str,
    score: str,
    *,
    by: Names = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Scores in fixed bins, to store and add up.

    Any function of scores reads it back, given `count="n"`. Arguments are as in `metrics`.
    """
    return run("score_tally", locals())


@declared("Gates", [f"{PREDICTED} {DAILY} --metrics recall"], EVERY_FAMILY, gate="no_drop")
def no_drop(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    period: str,
    every: Every = None,
    since: Period = None,
    start: Period = None,
    metrics: Names = None,
    min_change: float | None = None,
    label_delay: int = 0,
    runs: int = 1,
    wait: int = 30,
    min_cases: int = 0,
    by: Names = None,
    totals: Totals = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    beta: float = 1,
    confidence: float = 0.95,
    max_missing: float | None = None,
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether a metric has dropped and is still down.

    It judges each segment and the whole table, and stops until the model is repaired or `start` is moved past the
    change. It also stops on missing predictions, on labels that are over `wait` periods late, and on a segment that
    has vanished. See `trend`.
    """
    return run("no_drop", locals())


@declared("Gates", [WATCHED], [], gate="no_drift")
def no_drift(
    source: Data,
    columns: str | Sequence[str],
    *,
    period: str,
    every: Every = None,
    since: Period = None,
    start: Period = None,
    runs: int = 1,
    min_cases: int = 0,
    max_missing: float = 0.1,
    by: Names = None,
    totals: Totals = None,
    limit: float | None = None,
    bins: int | Iterable[float] = 10,
    categorical: Names = None,
    weight: str | None = None,
    count: str | None = None,
    confidence: float = 0.95,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether a column has shifted and has not come back.

    It judges each segment and the whole table, and also stops on a segment that has vanished. See `drift`.
    """
    return run("no_drift", locals())


def assert_no_drop(source: Data, actual: str, predicted: str | None = None, **arguments: Any) -> None:
    """Raises a readable AssertionError unless `no_drop`, given the same arguments, lets the model through."""
    __tracebackhide__ = True
    judge("no_drop", source, actual, predicted, **arguments).enforce()


def assert_no_drift(source: Data, columns: str | Sequence[str], **arguments: Any) -> None:
    """Raises a readable AssertionError unless `no_drift`, given the same arguments, lets the data through."""
    __tracebackhide__ = True
    judge("no_drift", source, columns, **arguments).enforce()
