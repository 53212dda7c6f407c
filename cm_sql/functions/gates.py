"""Limits that a model must meet."""

from collections.abc import Sequence
from typing import Any, Unpack

import pyarrow as pa

from cm_sql.functions.judgement import judge
from cm_sql.functions.registry import EVERY_FAMILY, PREDICTED, TWO_MODELS, declared, run
from cm_sql.options import Bands, Bounds, Classes, Data, Label, Names, ReadOptions, Totals


@declared(
    "Gates",
    [f"{PREDICTED} --by region --at-least recall=0.8 --at-most fpr=0.1"],
    EVERY_FAMILY,
    gate="metric_bounds",
    gate_arguments={"gate": True},
)
def check(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    at_least: Bounds = None,
    at_most: Bounds = None,
    min_cases: int | None = None,
    by: Names = None,
    totals: Totals = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    beta: float = 1,
    confidence: float | None = None,
    gate: bool = False,
    max_missing: float | None = None,
    prove: bool = False,
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether each segment meets each limit.

    Limits are written like `at_least={"recall": 0.8}`. A segment with fewer than `min_cases` cases is
    skipped. One that would fail if its unanswered rows were mistakes is incomplete. With `confidence`, a value that is
    beyond its limit but within chance is unclear; with `prove`, so is one that is not shown to be within it.
    With `confidence` or `min_cases` the whole table is judged too. `gate` adds whether each row stops a deploy, and
    a message. Limits may be on metrics of any family; with `classes`, one on
    a binary metric such as recall holds for each class. Other arguments are as in `metrics`.
    """
    return run("check", locals())


@declared("Gates", [f"{TWO_MODELS} --by region"], EVERY_FAMILY, gate="no_regression")
def no_regression(
    source: Data,
    actual: str,
    baseline: str,
    challenger: str,
    *,
    by: Names = None,
    totals: Totals = None,
    threshold: float | Sequence[float] | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    metrics: Names = None,
    include: Names = None,
    beta: float = 1,
    confidence: float = 0.95,
    margin: float | Bounds = None,
    min_cases: int = 0,
    max_missing: float | None = None,
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether a challenger may replace the baseline.

    A row blocks if the challenger is worse beyond chance in a segment or a class, if a drop of more than `margin`
    (0.05) over all rows cannot be ruled out, or if missing rows could hide one. `margin` may map each metric to its
    own, and a smaller drop then never fails. Metrics may be of any family. See `compare`.
    """
    return run("no_regression", locals())


@declared("Gates", [f"{PREDICTED} --by region --min-ratio 0.8"], EVERY_FAMILY, gate="disparity_within")
def disparity_within(
    source: Data,
    actual: str | None = None,
    predicted: str | None = None,
    *,
    by: str | Sequence[str],
    max_difference: float | None = None,
    min_ratio: float | None = None,
    reference: Label | Sequence[Label] = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    metrics: Names = None,
    include: Names = None,
    confidence: float | None = 0.95,
    min_cases: int = 0,
    max_missing: float | None = None,
    prove: bool = False,
    cluster: str | None = None,
    beta: float = 1,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Whether each group is near enough to the reference.

    It allows for chance, unless `confidence` is None. `min_ratio` without `reference` holds each group against the
    highest. See `disparity` and `check`.
    """
    return run("disparity_within", locals())


def assert_metrics(source: Data, actual: str, predicted: str | None = None, **arguments: Any) -> None:
    """Raises a readable AssertionError unless `check`, given the same arguments, lets the model through."""
    __tracebackhide__ = True
    judge("check", source, actual, predicted, **arguments).enforce()


def assert_no_regression(source: Data, actual: str, baseline: str, challenger: str, **arguments: Any) -> None:
    """Raises a readable AssertionError unless `no_regression`, given the same arguments, passes the challenger."""
    __tracebackhide__ = True
    judge("no_regression", source, actual, baseline, challenger, **arguments).enforce()


def assert_disparity_within(
    source: Data, actual: str | None = None, predicted: str | None = None, **arguments: Any
) -> None:
    """Raises a readable AssertionError unless `disparity_within`, given the same arguments, lets the model through."""
    __tracebackhide__ = True
    judge("disparity_within", source, actual, predicted, **arguments).enforce()
