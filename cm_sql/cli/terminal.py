"""Results as tables for people to read."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import Any, TextIO

import pyarrow as pa
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cm_sql.cli.cells import is_number, shown, shown_rows
from cm_sql.cli.text import printable

MOST_ROWS = 1000
MOST_GRID_CLASSES = 20
TOP_CONFUSIONS = 20
WIDEST_TEXT = 40
GAP = 3
ROW_NAMES = ("grouped_by", "class", "threshold", "bin_low", "top", "period", "metric", "column")
STYLES = {
    "fail": "red",
    "worse": "red",
    "shifted": "red",
    "absent": "red",
    "undefined": "yellow",
    "incomplete": "yellow",
    "pass": "green",
    "better": "green",
    "NULL": "dim",
}


def show(result: pa.Table, stream: TextIO, segments: int, is_matrix: bool) -> None:
    console = Console(file=stream, width=None if stream.isatty() else 100_000, highlight=False)
    if is_matrix and result.num_rows:
        _show_matrices(console, result, segments)
        return
    names = [name for name in result.column_names if name != "grouped_by"]
    if "grouped_by" in result.column_names:
        result = result.select([*names[:segments], "grouped_by", *names[segments:]])
    cells = list(shown_rows(result.slice(0, MOST_ROWS), segments))
    if "grouped_by" in result.column_names:
        cells = [_with_totals_named(row, names, segments) for row in cells]
    numeric = [place >= segments and is_number(result.schema.field(name).type) for place, name in enumerate(names)]
    keys = segments + len(list(takewhile(ROW_NAMES.__contains__, names[segments:])))
    _show_table(console, names, cells, numeric, keys)
    if result.num_rows > MOST_ROWS:
        console.print(f"The first {MOST_ROWS:,} of {result.num_rows:,} rows. For all, pass --format csv or --output.")
    elif not result.num_rows:
        console.print("No rows.")


def _with_totals_named(row: list[str], names: list[str], segments: int) -> list[str]:
    """Shows a subtotal as (all), in place of a NULL and the column grouped_by."""
    grouped = f",{row[segments]},"
    keys = [cell if f",{name}," in grouped else "(all)" for name, cell in zip(names[:segments], row, strict=False)]
    return keys + row[segments + 1 :]


def _show_table(console: Console, names: list[str], cells: list[list[str]], numeric: list[bool], keys: int) -> None:
    """A table too wide for the terminal goes on below, with its first `keys` columns again."""
    names, cells = [printable(name) for name in names], [[printable(cell) for cell in row] for row in cells]
    widths = [min(max(map(cell_len, column)), WIDEST_TEXT) + GAP for column in zip(names, *cells, strict=True)]
    for block in _blocks(widths, keys, console.width):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for place in block:
            justify: Any = "right" if numeric[place] else "left"
            table.add_column(Text(names[place]), justify=justify, overflow="fold", no_wrap=numeric[place])
        for row in cells:
            table.add_row(*(Text(row[place], STYLES.get(row[place], "") if place >= keys else "") for place in block))
        console.print(table)
        console.print()


def _blocks(widths: list[int], keys: int, room: int) -> Iterator[list[int]]:
    block = list(range(keys))
    for place in range(keys, len(widths)):
        if len(block) > keys and sum(widths[column] for column in [*block, place]) - GAP > room:
            yield block
            block = list(range(keys))
        block.append(place)
    yield block


def _show_matrices(console: Console, result: pa.Table, segments: int) -> None:
    names = result.column_names
    keys = names[: names.index("actual")]
    measure = next(name for name in ("share", "weight_sum", "n") if name in names[len(keys) :])
    rows = (row for batch in result.to_batches(10_000) for row in batch.to_pylist())
    for place, (key, cells) in enumerate(groupby(rows, lambda row: [shown(row[name], True) for name in keys])):
        if place == MOST_ROWS // 10:
            console.print(f"The first {place} segments. For all, pass --format csv or --output.")
            return
        values = _with_totals_named(key, keys, segments) if len(keys) > segments else key
        if values:
            title = ", ".join(f"{name} = {value}" for name, value in zip(keys, values, strict=False))
            console.print(Text(printable(title), "bold"))
        _show_matrix(console, list(cells), measure)


def _show_matrix(console: Console, cells: list[dict[str, Any]], measure: str) -> None:
    classes = sorted({cell[side] for cell in cells for side in ("actual", "predicted")}, key=_position)
    if len(classes) > MOST_GRID_CLASSES:
        wrong = [cell for cell in cells if None not in (cell["actual"], cell["predicted"])]
        wrong = sorted((cell for cell in wrong if cell["actual"] != cell["predicted"]), key=lambda cell: -cell["n"])
        console.print(f"{len(classes):,} classes are too many for a grid. The most frequent confusions:")
        top = [[cell["actual"], cell["predicted"], shown(cell[measure])] for cell in wrong[:TOP_CONFUSIONS]]
        _show_table(console, ["actual", "predicted", measure], top, [False, False, True], 2)
        return
    found = {(cell["actual"], cell["predicted"]): cell[measure] for cell in cells}
    labels = ["(missing)" if name is None else name for name in classes]
    grid = [
        [label, *(shown(found.get((actual, predicted), 0)) for predicted in classes)]
        for label, actual in zip(labels, classes, strict=True)
    ]
    _show_table(console, ["actual \\ predicted", *labels], grid, [False] + [True] * len(classes), 1)


def _position(name: str | None) -> tuple[int, int, str]:
    """Whole numbers by value, then names, then the missing."""
    if name is None:
        return 2, 0, ""
    return (0, int(name), name) if name.removeprefix("-").isdecimal() else (1, 0, name)
