"""Functions of predicted classes."""

from typing import Literal, Unpack

import pyarrow as pa

from cm_sql.functions.registry import PREDICTED, SCORED, declared, run
from cm_sql.options import Bands, Classes, ClassScores, Data, Label, Names, ReadOptions, Totals


@declared(
    "Predicted classes",
    [f"{PREDICTED} --by region --totals overall", f"{SCORED} --threshold 0.7 --confidence 0.95 -o out.csv"],
    ["binary"],
)
def metrics(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    by: Names = None,
    totals: Totals = None,
    score: str | None = None,
    threshold: float | None = None,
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
    """Counts, accuracy, precision, recall and F1 by segment.

    Args:
        source: A path, glob or list of them; a table name, with `connection`; a DuckDB relation;
            Arrow data; a pandas, Polars or PySpark frame; or a dict of columns.
        actual: The column of true labels.
        predicted: The column of predicted labels.
        by: One segment column or several.
        totals: Adds subtotals, and `grouped_by` to tell them from segments.
        score: A column of scores, in place of `predicted`.
        threshold: A score at or above it is positive. The default, 0.5, needs probabilities.
        positive: The positive class, unless the labels are 0/1, -1/1, true/false or yes/no.
        weight: A column of sample weights.
        count: A column that says how many rows each row stands for.
        include: More metrics by name, or "all".
        beta: How many times as much recall counts as precision in `fbeta`.
        confidence: Such as 0.95. Adds `<metric>_low` and `<metric>_high`.
        cluster: A column, such as a customer's id, whose rows are not independent.
        bands: How to cut `by` columns, such as `{"ts": "week", "age": [25, 45]}`.
        time_zone: Where zoned times are cut into periods. By default UTC.
        options: How to read the source; see `ReadOptions`.

    Raises:
        InputError: The data or an argument cannot give a right answer.
    """
    return run("metrics", locals())


@declared("Predicted classes", [PREDICTED, f"{PREDICTED} --by day -o tally.parquet"], [])
def confusion_matrix(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    by: Names = None,
    totals: Totals = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    normalize: Literal["actual", "predicted", "all"] | None = None,
    ignore_case: bool | None = None,
    classes: Classes = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """The rows with each actual and predicted class.

    Read back with `count="n"`, the result gives what the rows themselves give. `normalize` adds each
    cell's `share` of its actual class, its predicted class or the segment. `ignore_case` says whether
    classes that differ only by letter case are one. Other arguments are as in `metrics`.
    """
    return run("confusion_matrix", locals())


@declared("Predicted classes", [f"{PREDICTED} --confidence 0.95"], ["binary"])
def class_report(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    by: Names = None,
    totals: Totals = None,
    weight: str | None = None,
    count: str | None = None,
    include: Names = None,
    beta: float = 1,
    confidence: float | None = None,
    ignore_case: bool | None = None,
    cluster: str | None = None,
    classes: Classes = None,
    scores: ClassScores = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Precision, recall and F1 of each class against the rest.

    `classes` lists the classes to report, in order. `scores` gives each class's probability, as `{class: column}` or
    as one column of lists in the order of `classes`, and adds `roc_auc` and `average_precision`. Without `predicted`
    the likeliest class is the prediction. Other arguments are as in `metrics` and `confusion_matrix`.
    """
    return run("class_report", locals())


@declared("Predicted classes", [f"{PREDICTED} --by region"], ["class"])
def multiclass_metrics(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    by: Names = None,
    totals: Totals = None,
    weight: str | None = None,
    count: str | None = None,
    confidence: float | None = None,
    ignore_case: bool | None = None,
    cluster: str | None = None,
    classes: Classes = None,
    scores: ClassScores = None,
    include: Names = None,
    k: int = 2,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> pa.Table:
    """Accuracy, MCC, kappa and averages over the classes.

    Averages run over `classes`, if that is a list. `include` takes kappa_linear and kappa_quadratic and, with `scores`,
    roc_auc_macro, roc_auc_weighted, log_loss and top_k_accuracy (with `k`). See also `class_report`.
    """
    return run("multiclass_metrics", locals())
