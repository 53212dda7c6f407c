"""Functions that compare models or groups."""

from collections.abc import Sequence
from typing import Unpack

import pyarrow as pa

from cm_sql.functions.registry import EVERY_FAMILY, PREDICTED, TWO_MODELS, declared, run
from cm_sql.options import Bands, Classes, Data, Label, Names, ReadOptions, Totals


@declared("Audits", [f"{TWO_MODELS} --by region", f"{TWO_MODELS} --metrics roc_auc"], EVERY_FAMILY)
def compare(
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
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Challenger minus baseline, with a paired test.

    The two columns hold predictions; or scores, given one `threshold`, a pair, or `metrics` of a score such as roc_auc.
    `metrics` takes the place of accuracy, precision, recall and F1. `classes`, "all" or a list, is for many classes.
    Other arguments are as in `metrics`.
    """
    return run("compare", locals())


@declared("Audits", [f"{PREDICTED} --by region --reference north"], EVERY_FAMILY)
def disparity(
    source: Data,
    actual: str | None = None,
    predicted: str | None = None,
    *,
    by: str | Sequence[str],
    reference: Label | Sequence[Label] = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    metrics: Names = None,
    include: Names = None,
    confidence: float = 0.95,
    cluster: str | None = None,
    beta: float = 1,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    max_fpr: float = 0.1,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Each group's rates against a reference group's.

    `reference` has one value for each `by` column; by default it is the largest group. `metrics` takes
    the place of selection rate, recall, FPR, FNR and precision. Other arguments are as in `metrics`.
    """
    return run("disparity", locals())


@declared("Audits", [f"{PREDICTED} --by region"], [])
def fairness(
    source: Data,
    actual: str | None = None,
    predicted: str | None = None,
    *,
    by: str | Sequence[str],
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    confidence: float = 0.95,
    min_cases: int = 0,
    cluster: str | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Demographic parity, equal opportunity, equalised odds.

    A group's undefined rate is left out, and the group counted in `n_undefined`. Arguments are as in `metrics`.
    """
    return run("fairness", locals())


@declared("Audits", [f"{PREDICTED} --by region --by device --by plan"], ["binary"])
def weak_segments(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    by: str | Sequence[str],
    metric: Names = None,
    depth: int = 2,
    top: int = 10,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    confidence: float = 0.95,
    cluster: str | None = None,
    classes: Classes = None,
    ignore_case: bool | None = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """The slices that do worse than the rest beyond chance.

    Every slice of up to `depth` of the `by` columns is searched, and the `top` with most excess errors
    are returned. Other arguments are as in `metrics`.
    """
    return run("weak_segments", locals())
