"""Which plots suit a function's result. It is told by its columns."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any

import pyarrow as pa

from cm_sql import wording
from cm_sql.errors import InputError
from cm_sql.plotting import curves, periods
from cm_sql.plotting.canvas import COLOURS, Panel, Row, Series
from cm_sql.plotting.dots import Dot, dots
from cm_sql.plotting.matrix import Matrix, heat_map
from cm_sql.render import macros

MOST_ROWS, MOST_DOTS, MOST_PANELS = 500_000, 60, 6
ALL_ROWS = "All rows"
MAIN_METRICS = [
    "accuracy",
    "precision",
    "recall",
    "f1",
    "balanced_accuracy",
    "f1_macro",
    "roc_auc",
    "average_precision",
]


@dataclass(frozen=True)
class Result:
    rows: list[Row]
    columns: list[str]
    """Those after the segments."""
    segments: list[str]
    asked: list[str]

    def name(self, row: Row) -> str:
        """That of the row's segment, which no other segment has."""
        return self._names[repr(self._values(row))]

    def _values(self, row: Row) -> Row:
        grouped = [name for name in self.segments if "grouped_by" not in row or f",{name}," in f",{row['grouped_by']},"]
        return {name: row[name] for name in grouped}

    @cached_property
    def _names(self) -> dict[str, str]:
        """By the repr of a segment's values, since NaN is not equal to itself."""
        found = {repr(values): values for values in map(self._values, self.rows)}
        plain = [", ".join(map(wording.as_typed, values.values())) or ALL_ROWS for values in found.values()]
        return dict(zip(found, wording.apart(plain, list(map(self._exact_name, found.values()))), strict=True))

    def _exact_name(self, values: Row) -> str:
        form = "{column} = {value}" if len(self.segments) > 1 else "{value}"
        parts = [form.format(column=wording.as_typed(name), value=wording.exactly(values[name])) for name in values]
        return ", ".join(parts) or ALL_ROWS

    def by_segment(self, rows: list[Row], most: int = len(COLOURS), needs: tuple[str, ...] = ()) -> Series:
        """A row that lacks what it `needs` is left out, but its segment is not."""
        found: Series = {}
        for row in rows:
            own = found.setdefault(self.name(row) if self.segments else "", [])
            if all(row[column] is not None for column in needs):
                own.append(row)
        _refuse_over(most, len(found), "segments")
        return dict(zip(wording.shortened_apart(list(found), 40), found.values(), strict=True))

    def chosen(self, available: list[str], usual: list[str] | None = None) -> list[str]:
        if unknown := [name for name in self.asked if name not in available]:
            raise InputError(f"the result has no metric {unknown[0]!r} to plot. It has: {', '.join(available)}.")
        return self.asked or (usual or available)[:MOST_PANELS]

    def metric_columns(self, usual: list[str]) -> list[str]:
        known = macros().every_metric({"beta": None}) | macros().class_score_metric_table()
        available = [name for name in self.columns if name in known or name == "threshold"]
        return self.chosen(available, [name for name in available if name in usual])

    def split(self, column: str) -> Series:
        """The rows of each metric that is chosen, where each row names its own."""
        names = self.chosen(list(dict.fromkeys(row[column] for row in self.rows)))
        return {name: [row for row in self.rows if row[column] == name] for name in names}


def panels(table: pa.Table, asked: list[str]) -> list[Panel]:
    names = table.column_names
    _refuse_over(MOST_ROWS, table.num_rows, "rows")
    for first, needed, make in KINDS:
        if first in names and set(needed) <= set(names[names.index(first) :]):
            start = names.index(first)
            segments = [name for name in names[:start] if name != "grouped_by"]
            has_class = segments[-1:] == ["class"] and ("support" in names or "bound" in names)
            found = make(Result(table.to_pylist(), names[start:], segments[: -1 if has_class else None], asked))
            return found or [Panel("Nothing to show", partial(dots, groups={}, metric=""))]
    raise InputError(f"cannot plot a table with the columns {', '.join(names[:10])}. Pass a function's whole result.")


def _refuse_over(most: int, count: int, things: str) -> None:
    if count > most:
        raise InputError(f"this plot has room for {most:,} {things}, but the result has {count:,}. Filter it first.")


def _dots(result: Result, metric: str, rows: list[Row], dot: Callable[[Row], dict[str, Any]], **settings: Any) -> Panel:
    _refuse_over(MOST_DOTS, len(rows), "segments")
    classes = list(dict.fromkeys(row.get("class") for row in rows))
    class_names = dict(zip(classes, wording.names_of(classes), strict=True))
    groups: dict[str, list[Dot]] = {}
    for row in rows:
        has_class = row.get("class") is not None and "class" not in result.segments
        heading = result.name(row) if has_class and result.segments else ", ".join(result.segments) * (not has_class)
        name = class_names[row["class"]] if has_class else result.name(row)
        groups.setdefault(heading, []).append(Dot(name, **dot(row)))
    return Panel(wording.metric_name(metric), partial(dots, groups=groups, metric=metric, **settings))


def _metric_columns(result: Result, usual: list[str] = MAIN_METRICS) -> list[Panel]:
    def dot(row: Row, metric: str) -> dict[str, Any]:
        return {"value": row[metric], "low": row.get(f"{metric}_low"), "high": row.get(f"{metric}_high")}

    return [_dots(result, metric, result.rows, partial(dot, metric=metric)) for metric in result.metric_columns(usual)]


def _metric_rows(result: Result, value: str, against: str = "", **settings: Any) -> list[Panel]:
    def dot(row: Row) -> dict[str, Any]:
        low, high = (row.get(end, row.get(f"value_{end}")) for end in ("low", "high"))
        status = row.get("verdict") or row.get("status") or ("worse" if "rest" in row else None)
        return {"value": row[value], "low": low, "high": high, "status": status, "against": row.get(against)}

    return [_dots(result, metric, rows, dot, **settings) for metric, rows in result.split("metric").items()]


def _drift_gate(result: Result) -> list[Panel]:
    def dot(row: Row) -> dict[str, Any]:
        return {"value": row["psi"], "status": row["status"], "against": row["limit"]}

    columns = result.split("column").items()
    return [Panel(f"PSI of {wording.as_typed(name)}", _dots(result, "psi", rows, dot).draw) for name, rows in columns]


def _fairness(result: Result) -> list[Panel]:
    gaps = [
        Dot(wording.metric_name(name), *(row[f"{name}_difference{end}"] for end in ("", "_low", "_high")))
        for row in result.rows
        for name in ("demographic_parity", "equal_opportunity", "equalized_odds")
    ]
    return [
        Panel("The widest gaps between groups", partial(dots, groups={"": gaps}, metric="", reference=0, are_gaps=True))
    ]


def _matrices(result: Result) -> list[Panel]:
    size, found = "weight_sum" if "weight_sum" in result.columns else "n", []
    for name, rows in result.by_segment(result.rows, MOST_PANELS, needs=("actual", "predicted")).items():
        order = list(dict.fromkeys(row[side] for side in ("actual", "predicted") for row in rows))
        matrix = Matrix.of({(row["actual"], row["predicted"]): row[size] for row in rows}, order)
        part = f" ({len(matrix.classes)} of {len(order):,} classes)" if len(matrix.classes) < len(order) else ""
        found.append(Panel((name or "Confusion matrix") + part, partial(heat_map, matrix=matrix)))
    return found


def _thresholds(result: Result) -> list[Panel]:
    if len({result.name(row) for row in result.rows}) == len(result.rows):
        return _metric_columns(result, ["threshold", *MAIN_METRICS])
    sweeps = result.by_segment(result.rows, needs=("threshold",))
    metrics = result.metric_columns(["precision", "recall", "f1"])
    found = [Panel("ROC curve", partial(curves.roc, sweeps=sweeps))]
    found.append(Panel("Precision and recall", partial(curves.precision_recall, sweeps=sweeps)))
    if len(sweeps) <= MOST_PANELS - 2:
        found += [
            Panel(name or "By threshold", partial(curves.by_threshold, sweep=rows, metrics=metrics))
            for name, rows in sweeps.items()
        ]
    return found


def _calibration(result: Result) -> list[Panel]:
    return [Panel("Calibration", partial(curves.calibration, bins=result.by_segment(result.rows)))]


def _gains(result: Result) -> list[Panel]:
    metrics = result.chosen([name for name in ("recall", "value_recall") if name in result.columns])
    return [Panel("Gains", partial(curves.gains, cuts=result.by_segment(result.rows), metric=name)) for name in metrics]


def _score_tally(result: Result) -> list[Panel]:
    found = []
    for name, rows in result.by_segment(result.rows, MOST_PANELS, needs=("score",)).items():
        labels: dict[Any, list[Row]] = {}
        for row in rows:
            if math.isfinite(row["score"]):
                labels.setdefault(row["actual"], []).append(row)
        tallies = dict(zip(wording.names_of(list(labels)), labels.values(), strict=True))
        found.append(Panel(name or "Scores by label", partial(curves.distribution, tallies=tallies)))
    return found


def _over_time(result: Result, by: str) -> list[Panel]:
    found = []
    for name, rows in result.split(by).items():
        series = result.by_segment(rows, MOST_DOTS, needs=("period",))
        shared: dict[str, Any] = {"series": series, "periods": _in_order(series)}
        draw = partial(periods.trend, metric=name, **shared) if by == "metric" else partial(periods.drift, **shared)
        found.append(Panel(wording.metric_name(name) if by == "metric" else f"PSI of {wording.as_typed(name)}", draw))
    return found


def _in_order(series: Series) -> list[Any]:
    """All periods. Text has the order in which the lines give it."""
    before: dict[Any, set[Any]] = {row["period"]: set() for rows in series.values() for row in rows}
    if not any(isinstance(period, str) for period in before):
        return sorted(before)
    for rows in series.values():
        for earlier, later in pairwise(rows):
            before[later["period"]].add(earlier["period"])
    return list(TopologicalSorter(before).static_order())


# The column that follows the segments, others that must follow it, and the plots.
KINDS: list[tuple[str, list[str], Callable[[Result], list[Panel]]]] = [
    ("period", ["psi", "blocks"], _drift_gate),
    ("period", ["reference_value", "blocks"], partial(_metric_rows, value="value", against="reference_value")),
    ("period", ["psi"], partial(_over_time, by="column")),
    ("period", ["metric", "p_adjusted", "status", "reference_value"], partial(_over_time, by="metric")),
    ("metric", ["difference", "low"], partial(_metric_rows, value="difference", reference=0, are_gaps=True)),
    ("metric", ["bound"], partial(_metric_rows, value="value", against="bound")),
    ("n", ["rest", "metric"], partial(_metric_rows, value="value", against="rest")),
    ("demographic_parity_difference", [], _fairness),
    ("top", ["band_positive_rate"], _gains),
    ("bin_low", ["mean_score"], _calibration),
    ("threshold", ["tp", "fp", "tn", "fn", "recall", "fpr"], _thresholds),
    ("actual", ["predicted", "n"], _matrices),
    ("actual", ["score", "n"], _score_tally),
    ("support", ["tp"], _metric_columns),
    ("n", ["n_missing"], _metric_columns),
]
