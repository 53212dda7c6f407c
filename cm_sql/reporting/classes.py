"""The confusion matrix and, for many classes, the classes and confusions to show."""

from dataclasses import dataclass

import pyarrow.compute as pc

from cm_sql.functions.classes import class_report, confusion_matrix
from cm_sql.options import Label
from cm_sql.plotting.canvas import Row
from cm_sql.plotting.matrix import Matrix
from cm_sql.reporting.figures import FEWEST_ROWS
from cm_sql.reporting.readers import Reader
from cm_sql.reporting.request import Request
from cm_sql.wording import alphabetical

MOST_CLASSES = 100
MOST_CONFUSIONS = 10


@dataclass(frozen=True)
class Classes:
    total: int
    rows: list[Row]
    confusions: list[Row]
    worst: Row | None
    """The class whose recall is most surely low, with the class that it is most often `taken_for`."""
    commonest: Row | None


def binary_matrix(overall: Row, positive: Label) -> Matrix:
    yes, no = ("positive", "negative") if positive is None else (str(positive), f"not {positive}")
    columns = {
        (yes, yes): ("tp", "recall"),
        (yes, no): ("fn", "fnr"),
        (no, yes): ("fp", "fpr"),
        (no, no): ("tn", "specificity"),
    }
    return Matrix([yes, no], {cell: (overall[size], overall[share]) for cell, (size, share) in columns.items()})


def measure_classes(tally: Reader, request: Request) -> tuple[Matrix, Classes]:
    """Of too many classes, the matrix has those in the commonest confusions, and the table those most missed."""
    report = tally.run(class_report).filter(pc.field("class").is_valid())
    cells = tally.run(confusion_matrix, normalize="actual").filter(pc.field("share").is_valid())
    cells = cells.append_column("size", cells["n" if request.weight is None else "weight_sum"])
    wrong = cells.filter(pc.field("actual") != pc.field("predicted")).sort_by([("size", "descending")])
    sizes = {(row["actual"], row["predicted"]): row["size"] for row in cells.to_pylist()}
    order = list(dict.fromkeys(report["class"].to_pylist() + [name for cell in sizes for name in cell]))
    if not isinstance(request.classes, list | tuple | range) and not all(name[:1] in "-0123456789" for name in order):
        order.sort(key=alphabetical)

    most_missed = pc.sort_indices(report, [("fn", "descending"), ("support", "descending")])[:MOST_CLASSES]
    rows_of = cells.group_by("actual").aggregate([("n", "sum")]).filter(pc.field("n_sum") >= FEWEST_ROWS)
    missed = report.filter((pc.field("fn") > 0) & pc.field("class").isin(rows_of["actual"].combine_chunks()))
    worst = next(iter(missed.sort_by("recall_high")[:1].to_pylist()), None)
    if worst:
        worst["taken_for"] = wrong.filter(pc.field("actual") == worst["class"])["predicted"][0].as_py()
    commonest = next(iter(report.sort_by([("support", "descending")])[:1].to_pylist()), None)
    places = {name: place for place, name in enumerate(order)}
    rows = sorted(report.take(most_missed).to_pylist(), key=lambda row: places[row["class"]])
    return Matrix.of(sizes, order), Classes(len(report), rows, wrong[:MOST_CONFUSIONS].to_pylist(), worst, commonest)
