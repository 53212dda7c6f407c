"""The confusion matrix as a heat map."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from matplotlib.axes import Axes

from cm_sql import wording
from cm_sql.plotting.canvas import HEIGHT, INK, WIDTH, Size

MOST_CLASSES = 20


@dataclass(frozen=True)
class Matrix:
    classes: list[str]
    cells: dict[tuple[str, str], tuple[float, float | None]]
    """For each actual and predicted class, the rows or their weight, and their share of the actual class."""

    @classmethod
    def of(cls, sizes: dict[tuple[str, str], float], order: list[str]) -> Self:
        """Of too many classes, those in the commonest confusions are kept."""
        totals: dict[str, float] = defaultdict(float)
        for (actual, _), size in sizes.items():
            totals[actual] += size
        commonest = sorted(sizes, key=lambda cell: (cell[0] == cell[1], -sizes[cell]))
        kept = set(list(dict.fromkeys([name for cell in commonest for name in cell] + order))[:MOST_CLASSES])
        cells = {
            cell: (size, size / totals[cell[0]] if size else None) for cell, size in sizes.items() if set(cell) <= kept
        }
        return cls([name for name in order if name in kept], cells)


def heat_map(axes: Axes, matrix: Matrix) -> Size:
    size = len(matrix.classes)
    cells = [[matrix.cells.get((actual, guess), (0, 0)) for guess in matrix.classes] for actual in matrix.classes]
    shares = [[share or 0 for _, share in line] for line in cells]
    axes.pcolormesh(shares or [[0]], cmap="Blues", vmin=0, vmax=1.1, edgecolors="white", linewidth=1.5)
    for y, line in enumerate(cells):
        for x, (rows, share) in enumerate(line):
            if size <= 4 or rows:
                in_full = wording.amount(rows) + ("" if share is None else f"\n{wording.number(share)}")
                text, font = (in_full, 11 if size < 4 else 9) if size <= 4 else (wording.compact(rows), 7.5)
                colour = "white" if (share or 0) > 0.62 else INK
                axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", color=colour, size=font, linespacing=1.5)
    names = wording.shortened_apart(wording.names_of(matrix.classes), 16)
    centres = [place + 0.5 for place in range(size)]
    is_crowded = max(map(len, names), default=0) * size > 40
    axes.set_xticks(centres, names, rotation=90 if size > 10 and is_crowded else 45 * is_crowded)
    for label in axes.get_xticklabels() if is_crowded and size <= 10 else []:
        label.set(ha="left", rotation_mode="anchor")
    axes.set_yticks(centres, names)
    axes.set(xlabel="Predicted", ylabel="Actual")
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.xaxis.set_label_position("top")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.grid(False)
    # A cell has room for four characters, whatever the names take.
    margin = 0.45 + 0.075 * max(map(len, names), default=0)
    return (WIDTH, HEIGHT) if size <= 4 else (max(WIDTH, margin + 0.36 * size), max(4.3, margin + 0.26 * size))
