"""What is missing, and where."""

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
