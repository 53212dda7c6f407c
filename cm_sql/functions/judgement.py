"""What follows from a gate's rows, in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from cm_sql.functions.registry import DECLARED
from cm_sql.render import macros

MOST_COMPLAINTS = 20
Row = Mapping[str, Any]


@dataclass
class Judgement:
    rows: pa.Table
    complaint: str | None
    """Why the model may not pass, if it may not."""

    @property
    def checks(self) -> pa.Table:
        """Without what the complaint says."""
        return self.rows.drop_columns(
            [name for name in ("blocks", "advice", "message") if name in self.rows.column_names]
        )

    def enforce(self) -> None:
        __tracebackhide__ = True
        if self.complaint:
            raise AssertionError(self.complaint)


def judge(name: str, *args: Any, **kwargs: Any) -> Judgement:
    result = DECLARED[name].python(*args, **kwargs | DECLARED[name].gate_arguments)
    by = macros().as_list(kwargs.get("by"))
    blocking = result.filter(result.column("blocks"))
    rows = blocking.slice(0, MOST_COMPLAINTS).to_pylist()
    lines = [row.get("message") or f"{_segment(row, by)}: {_finding(row)}. {row['advice']}" for row in rows]
    if blocking.num_rows > MOST_COMPLAINTS:
        lines.append(f"and {blocking.num_rows - MOST_COMPLAINTS:,} more")
    complaint = "\n  ".join([f"{blocking.num_rows:,} of {result.num_rows:,} checks did not pass:", *lines])
    return Judgement(result, complaint if lines else None)


def _segment(row: Row, by: list[str]) -> str:
    named = [name for name in by if "grouped_by" not in row or f",{name}," in f",{row['grouped_by']},"]
    return ", ".join(f"{name}={row[name]!r}" for name in named) or "overall"


def _finding(row: Row) -> str:
    name = row["metric"] + ("" if row.get("class") is None else f" of the class {row['class']!r}")
    match row["status"]:
        case "incomplete":
            missing, rows = row["n_missing"], row["n"] + row["n_missing"]
            return f"{name} is incomplete: {missing:,} of {rows:,} rows ({missing / rows:.1%}) are missing"
        case "undefined":
            return f"{name} is undefined ({row['n']:,} rows)"
        case "fail" | "unclear":
            return f"{name} {_measured(row)}"
    return f"{name} was skipped, like every other segment"


def _measured(row: Row) -> str:
    if "bound" in row:
        gap = row["value"] - row["bound"]
        text = f"is {row['value']:.6g}, {'below' if gap < 0 else 'above'} {row['bound']:g} by {abs(gap):.3g}"
        return f"{text} ({row['cases']:,.0f} cases{_interval(row.get('value_low'), row.get('value_high'))})"
    if "challenger" in row:
        text = f"goes from {row['baseline']:.4g} to {row['challenger']:.4g}, by {row['difference']:+.3g}"
        return f"{text} ({row['n']:,} rows{_interval(row['low'], row['high'])}; margin {row['margin']:g})"
    ratio = "" if row["ratio"] is None else f" and a ratio of {row['ratio']:.3g}"
    text = (
        f"is {row['value']:.4g} against {row['reference_value']:.4g}, a difference of {row['difference']:+.3g}{ratio}"
    )
    return f"{text} ({row['cases']:,.0f} cases{_interval(row['low'], row['high'])})"


def _interval(low: float | None, high: float | None) -> str:
    return "" if low is None or high is None else f"; interval {low:.3g} to {high:.3g}"
