"""A line for each segment: its value, with an interval."""

import math
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from cm_sql import wording
from cm_sql.plotting.canvas import BLUE, GREY, GUIDE, INK, VERMILION, WIDTH, Size, percent

LONGEST_NAME = 24
PLAIN, BAD, GOOD, UNCLEAR = ("o", BLUE), ("v", VERMILION), ("^", BLUE), ("o", GREY)
MARKS = {"worse": BAD, "fail": BAD, "shifted": BAD, "absent": BAD, "better": GOOD}
MARKS |= dict.fromkeys(["unclear", "skipped", "incomplete", "undefined", "waiting"], UNCLEAR)


@dataclass(frozen=True)
class Dot:
    name: str
    value: float | None
    low: float | None = None
    high: float | None = None
    status: str | None = None
    is_small: bool = False
    against: float | None = None
    """A limit or a reference of its own."""
    instead: str = wording.UNDEFINED
    """What stands in the place of a missing value."""


def dots(
    axes: Axes, groups: dict[str, list[Dot]], metric: str, reference: float | None = None, are_gaps: bool = False
) -> Size:
    """Each group stands under its name, if it has one."""
    names: list[str] = []
    headings = []
    for heading, group in groups.items():
        if heading and group:
            headings.append(len(names))
            names.append(heading)
        for dot in group:
            _dot(axes, len(names), dot)
            names.append(dot.name)
    if reference is not None:
        axes.axvline(reference, color=INK, zorder=1, **GUIDE)
    axes.set_yticks(range(len(names)), wording.shortened_apart(names, LONGEST_NAME))
    for place in headings:
        axes.get_yticklabels()[place].set_fontweight("bold")
        axes.axhspan(place - 0.4, place + 0.4, color="#f1f4f6", linewidth=0, zorder=0)
    axes.set_ylim(max(len(names), 1) - 0.4, -0.6)
    axes.grid(False, axis="y")
    axes.spines["left"].set_visible(False)
    _value_axis(axes, metric, are_gaps)
    return WIDTH, 0.6 + 0.19 * max(len(names), 2)


def _value_axis(axes: Axes, metric: str, are_gaps: bool) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if are_gaps:
        scale = 100 if wording.is_percentage(metric) else 1
        axes.xaxis.set_major_formatter(
            FuncFormatter(lambda value, _: f"{round(value * scale, 8):+g}" if round(value, 10) else "0")
        )
        axes.set_xlabel("Percentage points" if scale == 100 else "Difference")
    elif wording.is_percentage(metric):
        left, right = axes.get_xlim()
        axes.set_xlim(max(left, -(right - left) / 40), min(right, 1 + (right - left) / 40))
        axes.xaxis.set_major_formatter(percent)


def _dot(axes: Axes, line: int, dot: Dot) -> None:
    if dot.value is None:
        axes.text(
            0.01, line, dot.instead, transform=axes.get_yaxis_transform(), va="center", color=GREY, style="italic"
        )
        return
    marker, colour = MARKS.get(dot.status or "", UNCLEAR if dot.is_small else PLAIN)
    if dot.low is not None and dot.high is not None:
        high = dot.high if math.isfinite(dot.high) else dot.value
        axes.plot([dot.low, high], [line, line], color=colour, linewidth=0.8 if dot.is_small else 1.5)
    if dot.against is not None:
        axes.plot(dot.against, line, marker="|", color=INK, markersize=9)
    fill = "white" if dot.is_small else colour
    axes.plot(
        dot.value, line, marker=marker, color=colour, markerfacecolor=fill, markersize=5 if marker == "o" else 6.5
    )
