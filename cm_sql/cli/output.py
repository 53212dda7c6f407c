"""A result in each format."""

import csv
import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import pyarrow as pa

from cm_sql.cli.cells import is_number, rows, shown_rows
from cm_sql.cli.text import for_markdown, for_spreadsheet, printable
from cm_sql.errors import InputError
from cm_sql.output_files import replacing
from cm_sql.plotting import plot, require_matplotlib

SUFFIXES = {".csv": "csv", ".json": "json", ".md": "markdown", ".parquet": "parquet", ".txt": "table"}
PICTURES = (".png", ".svg", ".pdf")


def choose_format(form: str | None, path: str | None) -> str:
    if form == "parquet" and not path:
        raise InputError("--format parquet needs --output.")
    if path and not form and Path(path).suffix.lower() not in SUFFIXES:
        raise InputError(f"cannot tell the format of {path}. Pass --format, or end it in {', '.join(SUFFIXES)}.")
    return form or (SUFFIXES[Path(path).suffix.lower()] if path else "table")


def write(result: pa.Table, form: str, path: str | None, segments: int, is_matrix: bool) -> None:
    """`segments` is the number of segment columns with which the result starts."""
    if form == "parquet" and path:
        from pyarrow import parquet

        with replacing(path) as draft:
            parquet.write_table(result, draft)
        return
    with text_stream(path) as stream:
        if form == "table":
            from cm_sql.cli.terminal import show

            show(result, stream, segments, is_matrix)
        else:
            {"csv": _csv, "json": _json, "markdown": _markdown}[form](result, stream, segments)


@contextmanager
def text_stream(path: str | None) -> Iterator[TextIO]:
    """The file, which is replaced once it is whole, or else standard output."""
    if not path:
        yield sys.stdout
        return
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        yield stream


def check_picture(path: str) -> None:
    require_matplotlib("--plot")
    if Path(path).suffix.lower() not in PICTURES:
        raise InputError(f"cannot tell the format of {path}. End it in {', '.join(PICTURES)}.")


def draw(result: pa.Table, path: str) -> None:
    figure = plot(result)
    with replacing(path) as draft:
        figure.savefig(draft, format=Path(path).suffix[1:].lower())


def _safe_for(stream: TextIO) -> Callable[[str], str]:
    return printable if stream.isatty() else str


def _csv(result: pa.Table, stream: TextIO, segments: int) -> None:
    writer, safe = csv.writer(stream, lineterminator="\n"), _safe_for(stream)
    quoting = csv.writer(stream, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in _with_header(result):
        cells = [safe(for_spreadsheet(cell)) if isinstance(cell, str) else cell for cell in row]
        # Where a spreadsheet splits at semicolons or tabs, an unquoted one would start a new cell.
        could_split = any(isinstance(cell, str) and any(mark in cell for mark in ";\t\r") for cell in cells)
        (quoting if could_split else writer).writerow(cells)


def _with_header(result: pa.Table) -> Iterator[tuple[object, ...]]:
    yield tuple(result.column_names)
    yield from rows(result)


def _json(result: pa.Table, stream: TextIO, segments: int) -> None:
    stream.write("[")
    for place, row in enumerate(rows(result)):
        # JSON has no NaN or infinity, so they are written as text.
        values = [json.dumps(cell) if isinstance(cell, float) and not math.isfinite(cell) else cell for cell in row]
        record = json.dumps(dict(zip(result.column_names, values, strict=True)), ensure_ascii=False, default=str)
        stream.write(f"{',' * bool(place)}\n  {printable(record)}")
    stream.write("\n]\n")


def _markdown(result: pa.Table, stream: TextIO, segments: int) -> None:
    def line(cells: list[str]) -> None:
        stream.write(f"| {' | '.join(cells)} |\n")

    line([for_markdown(name) for name in result.column_names])
    line(["---:" if is_number(kind) else "---" for kind in result.schema.types])
    for row in shown_rows(result, segments):
        line([for_markdown(cell) for cell in row])
