"""What is missing, and where."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.reporting import segments
from cm_sql.reporting.figures import with_columns
from cm_sql.reporting.segments import Listing


@dataclass(frozen=True)
class Lack:
    what: str
    rows: int
    among: int
    kind_of_rows: str
    worst: Listing
    """The segments that lack it far more often than the others, each with its `lacking` and `among`."""


def count_lacking(cells: pa.Table, by: list[str], column: str) -> pa.ChunkedArray:
    """For each segment and subtotal of a confusion matrix, in its order, the rows that have no class in `column`."""
    lacking: Counter[str] = Counter()
    for cell in cells.to_pylist():
        segment = repr([cell[name] for name in [*by, "grouped_by"]])  # NaN is not equal to itself.
        lacking[segment] += cell["n"] if cell[column] is None else 0
    return pa.chunked_array([list(lacking.values())], pa.int64())


def find_lack(what: str, kind_of_rows: str, margins: pa.Table, by: list[str], lacking: Any, among: Any) -> list[Lack]:
    """`lacking` and `among` count rows for each row of `margins`."""
    table = with_columns(margins.select([*by, "grouped_by"]), {"lacking": lacking, "among": among})
    whole = segments.overall(table)
    if not whole["lacking"]:
        return []
    share = whole["lacking"] / whole["among"]
    least = max(0.1, min(2 * share, (1 + share) / 2))
    worst = table.filter((pc.field("grouped_by") != "") & (pc.field("lacking") > pc.field("among") * least))
    return [
        Lack(
            what,
            whole["lacking"],
            whole["among"],
            kind_of_rows,
            segments.ranked(worst, by, pc.negate(worst["lacking"]), worst["among"]),
        )
    ]
