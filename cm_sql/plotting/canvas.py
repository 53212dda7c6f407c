"""What all plots share: a style, and the ways from a drawing to a figure and to inline SVG."""

import io
import re
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Row = dict[str, Any]
Series = dict[str, list[Row]]
"""Rows to draw as one line, by the line's name."""
Size = tuple[float, float]
Drawing = Callable[[Axes], Size | None]
"""It may ask for a width and height, in inches."""

# From Okabe and Ito's palette for colour-blind readers. Shapes repeat whatever colours say.
BLUE, VERMILION, GREEN = "#0072b2", "#c24e00", "#009e73"
INK, GREY = "#1c2530", "#6b7580"
COLOURS = (BLUE, VERMILION, GREEN, "#cc79a7", "#e69f00", "#56b4e9", INK, GREY)
DASHES = ("-", "--", "-.", ":")
GUIDE: Any = {"linewidth": 0.9, "linestyle": (0, (4, 3))}
WIDTH, HEIGHT = 4.6, 3.3
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "cm_sql",
    "text.parse_math": False,
    "text.color": INK,
    "font.size": 9,
    "axes.edgecolor": "#b8c0c8",
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#e8ecef",
    "xtick.major.size": 0,
    "xtick.minor.size": 0,
    "ytick.major.size": 0,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
    "lines.linewidth": 1.7,
}
# Matplotlib's settings belong to the process, so only one plot at a time may borrow them.
_SETTINGS = threading.Lock()


@dataclass(frozen=True)
class Panel:
    title: str
    draw: Drawing


class Plot(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook shows a figure that pyplot did not make only if it can draw itself."""
        file = io.BytesIO()
        self.savefig(file, format="png")
        return file.getvalue()


@contextmanager
def styled() -> Iterator[None]:
    with _SETTINGS, matplotlib.style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def figure(panels: list[Panel]) -> Figure:
    """Two panels to a row."""
    columns, rows = min(len(panels), 2), (len(panels) + 1) // 2
    with styled():
        drawn, sizes = Plot(layout="constrained", dpi=130), []
        for place, panel in enumerate(panels, 1):
            axes = drawn.add_subplot(rows, columns, place)
            sizes.append(panel.draw(axes) or (WIDTH, HEIGHT))
            axes.set_title(panel.title, loc="left", fontsize=10, fontweight="bold", pad=_legend_height(axes) + 6)
        width, height = (max(each) for each in zip(*sizes, strict=True))
        drawn.set_size_inches(width * columns, (height + 0.3) * rows)
    return drawn


def svg(draw: Callable[..., Size | None], *args: Any, **kwargs: Any) -> Markup:
    """One drawing, with its text kept as text."""
    file = io.StringIO()
    with styled():
        drawn = Figure(layout="constrained")
        drawn.set_size_inches(draw(drawn.add_subplot(), *args, **kwargs) or (WIDTH, HEIGHT))
        drawn.savefig(file, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    text = "<svg" + file.getvalue().partition("<svg")[2]
    # Every figure numbers its groups from 1, and its style sheet would apply to the whole page.
    return Markup(re.sub(r'(?<=<g) id="[^"]*"|<style.*?</style>', "", text))


def percent(share: float, _: object) -> str:
    """A tick's label."""
    return f"{round(share * 100, 8):g}%"


def column(rows: list[Row], name: str) -> list[float]:
    return [float("nan") if row.get(name) is None else row[name] for row in rows]


def styles(series: Series) -> Iterator[tuple[list[Row], dict[str, Any]]]:
    """Each line's rows, with its colour, dashes and label. Matplotlib would hide a label that starts with _."""
    for place, (name, rows) in enumerate(series.items()):
        label = f" {name}" if name.startswith("_") else name
        yield rows, {"color": COLOURS[place % len(COLOURS)], "linestyle": DASHES[place % len(DASHES)], "label": label}


def legend(axes: Axes) -> None:
    if labels := axes.get_legend_handles_labels()[1]:
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=_across(labels), borderaxespad=0, columnspacing=1.2)


def _across(labels: list[str]) -> int:
    """How many fit in a row."""
    return len(labels) if sum(len(label) + 8 for label in labels) <= 56 else max(1, 56 // (max(map(len, labels)) + 8))


def _legend_height(axes: Axes) -> float:
    """In points."""
    labels = axes.get_legend_handles_labels()[1]
    return 4 + 14 * -(-len(labels) // _across(labels)) if axes.get_legend() else 0
