"""Results as tables with a row for each segment, in which no figure rests on too few rows.

A figure is a column with its _low and _high, and its _cases: the rows behind it. Tables that are grouped alike have the
same segments in the same order, so they are joined by position. They stay in Arrow, as there may be millions of rows.
"""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.functions.gates import check
from cm_sql.reporting.readers import Reader

FEWEST_ROWS = 5
"""What describes fewer rows comes close to describing one person, and is not shown."""
SMALL_ROWS = 30


def widened(results: pa.Table, metrics: list[str], endings: dict[str, str]) -> pa.Table:
    """From a row for each metric, to a column <metric><ending> for each metric and each column in `endings`."""
    parts = [results.take(pa.arange(start, len(results), len(metrics))) for start in range(len(metrics))]
    figures = {
        metric + ending: part[name]
        for metric, part in zip(metrics, parts, strict=True)
        for name, ending in endings.items()
    }
    return with_columns(parts[0], figures)


def with_columns(table: pa.Table, columns: dict[str, Any]) -> pa.Table:
    return pa.table(dict(zip(table.column_names, table.columns, strict=True)) | columns)


def count_cases(reader: Reader, metrics: list[str], **arguments: Any) -> pa.Table:
    """n, n_missing and each metric's cases: with weights, their effective number, which is never more."""
    checks = reader.run(check, at_least=dict.fromkeys(metrics, 0), confidence=None, **arguments)
    return widened(checks, metrics, {"cases": "_cases"})


def rarer_class(cases: pa.Table) -> pa.ChunkedArray:
    """The cases of a ranking, from those of recall and FPR."""
    return pc.min_element_wise(cases["recall_cases"], cases["fpr_cases"])


def floored(table: pa.Table, cases: dict[str, Any]) -> pa.Table:
    """With each metric's cases, and without a segment's figure where they are too few."""
    is_whole = pc.equal(table["grouped_by"], "") if "grouped_by" in table.column_names else False
    columns = {}
    for metric, sizes in cases.items():
        columns[f"{metric}_cases"] = pc.round(sizes, 6)
        can_show = pc.or_(pc.greater_equal(columns[f"{metric}_cases"], FEWEST_ROWS), is_whole)
        for name in (metric + ending for ending in ("", "_low", "_high", "_status", "_gap", "_ratio")):
            if name in table.column_names:
                columns[name] = pc.if_else(can_show, table[name], None)
    return with_columns(table, columns)


def own_cases(cases: pa.Table, metrics: list[str]) -> dict[str, Any]:
    return {metric: cases[f"{metric}_cases"] for metric in metrics}
