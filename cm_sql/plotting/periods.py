"""The plots over time."""

import math
from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes

from cm_sql import wording
from cm_sql.plotting.canvas import COLOURS, GREY, GUIDE, INK, VERMILION, Row, Series, column, legend, percent, styles
from cm_sql.plotting.dots import MARKS

MOST_TICKS, LONGEST_NAME = 5, 16
ALARMS = ("worse", "shifted")


def trend(axes: Axes, series: Series, periods: list[Any], metric: str) -> None:
    """`periods` are those of all the lines, in order."""

    def alone(places: list[int], rows: list[Row], colour: str) -> None:
        axes.fill_between(places, column(rows, "low"), column(rows, "high"), color=colour, alpha=0.15, linewidth=0)
        if rows[0]["reference_value"] is not None:
            axes.axhline(rows[0]["reference_value"], color=INK, label="Reference", **GUIDE)

    _lines(axes, series, periods, "value", alone)
    if wording.is_percentage(metric):
        axes.yaxis.set_major_formatter(percent)


def drift(axes: Axes, series: Series, periods: list[Any]) -> None:
    def alone(places: list[int], rows: list[Row], colour: str) -> None:
        if any(row["limit"] is not None for row in rows):
            axes.plot(places, column(rows, "limit"), color=VERMILION, marker="_", markersize=7, label="Limit", **GUIDE)

    _lines(axes, series, periods, "psi", alone)
    axes.set_ylim(bottom=0)


def _styles(series: Series) -> list[tuple[list[Row], dict[str, Any]]]:
    """With too few colours to go round, they go to the lines with most alarms."""
    if len(series) <= len(COLOURS):
        return list(styles(series))
    alarms = {name: sum(row["status"] in ALARMS for row in rows) for name, rows in series.items()}
    loudest = sorted(series, key=lambda name: -alarms[name])[: len(COLOURS) - 1]
    named = {name: series[name] for name in loudest if alarms[name]}
    quiet = {"color": GREY, "alpha": 0.3, "linewidth": 0.7}
    return [(rows, quiet) for name, rows in series.items() if name not in named] + list(styles(named))


def _lines(
    axes: Axes, series: Series, periods: list[Any], name: str, alone: Callable[[list[int], list[Row], str], None]
) -> None:
    """`alone` adds what there is room for beside a single line."""
    place_of = {period: place for place, period in enumerate(periods)}
    for rows, style in _styles(series):
        places = [place_of[row["period"]] for row in rows]
        values = [
            math.nan if row["status"] in ("incomplete", "waiting") else value
            for row, value in zip(rows, column(rows, name), strict=True)
        ]
        axes.plot(places, values, marker="o", markersize=2.5, **{"linewidth": 1.3} | style)
        for place, value, row in zip(places, values, rows, strict=True):
            if row["status"] in ("worse", "better", "shifted"):
                axes.plot(place, value, marker=MARKS[row["status"]][0], color=MARKS[row["status"]][1], markersize=7)
        if len(series) == 1 and rows:
            alone(places, rows, style["color"])
    references = [place_of[row["period"]] for rows in series.values() for row in rows if row["status"] == "reference"]
    if references:
        axes.axvspan(max(references) + 0.5, len(periods) - 0.5, color="#f1f4f6", linewidth=0, zorder=0, label="Judged")
    names = [wording.as_typed(period).removesuffix(":00") for period in periods]
    longest = min(LONGEST_NAME + 1, max(map(len, names), default=0))
    ticks = min(MOST_TICKS * 2, 48 // (longest + 2))
    places = list(range(len(periods) - 1, -1, -max(1, math.ceil(len(periods) / ticks))))
    axes.set_xticks(places, wording.shortened_apart([names[place] for place in places], LONGEST_NAME))
    axes.set_xlim(-0.5, max(len(periods), 1) - 0.5)
    legend(axes)
