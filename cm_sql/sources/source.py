"""What every reader is asked for, and what it gives."""

import difflib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

import pyarrow as pa

from cm_sql.engines import Engine
from cm_sql.errors import InputError
from cm_sql.render import Dialect, literal, quoted

Value = TypeVar("Value")


@dataclass(frozen=True)
class Wanted:
    """The columns in use, named as the user named them."""

    labels: tuple[str, ...]
    numbers: tuple[str, ...]
    segments: tuple[str, ...]
    lists: tuple[str, ...] = ()
    """Columns of lists of numbers."""
    has_times: bool = False
    """Whether a segment is still to be cut into periods, so that few rows are alike."""
    count: str | None = None
    optional: tuple[str, ...] = ()
    """Read only if they are there."""

    @classmethod
    def of_all(cls, several: Sequence["Wanted"]) -> "Wanted":
        def joined(field: str) -> tuple[str, ...]:
            return tuple(dict.fromkeys(name for each in several for name in getattr(each, field)))

        has_times, counts = any(each.has_times for each in several), [each.count for each in several if each.count]
        labels, numbers, segments, lists = map(joined, ("labels", "numbers", "segments", "lists"))
        return cls(labels, numbers, segments, lists, has_times, next(iter(counts), None), joined("optional"))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys((*self.segments, *self.labels, *self.numbers, *self.lists)))


@dataclass(frozen=True)
class Source:
    engine: Engine
    sql: str
    """What follows FROM. It has the wanted columns under the wanted names."""
    name: str | None = None
    """What error messages call it."""
    count: str | None = None
    """The column that counts collapsed rows."""
    is_text: bool = False
    """Whether NA and its like mean "missing"."""
    text_segments: bool = False
    """Whether segments that are numbers arrive as text."""
    orders: dict[str, list[str]] = field(default_factory=dict)
    """The values of each column that has an order of its own."""
    types: dict[str, pa.DataType] = field(default_factory=dict)
    """The type of each column that was found; null if it has several."""
    original_sql: Callable[[], str] | None = None
    """As `sql`, but naming the user's own files where that reads copies."""
    is_stream: bool = False
    """Whether it may be possible to read it only once."""
    is_cheap_to_reread: bool = False
    """Whether it is stored by column, and gives the same rows each time."""
    repair: Callable[[], "Source"] | None = None
    """For when the engine cannot read it: gives a source that it can read, or raises with the cause."""
    locate: Callable[[str], str | None] | None = None
    """Says where a label or a number stands."""


@lru_cache(4096)
def folded(name: str) -> str:
    return " ".join(name.split()).casefold()


def find_columns(
    wanted: Wanted, available: Sequence[str], where: str, are_same: Callable[[int, int], bool] | None = None
) -> dict[str, int]:
    """The position of each name. Letter case and stray spaces matter only where they must."""
    found: dict[str, int] = {}
    loosely = [folded(column) for column in available]
    for name in wanted.names + [name for name in wanted.optional if loosely.count(name) == 1]:
        exact = [place for place, column in enumerate(available) if column == name]
        places = exact or [place for place, column in enumerate(loosely) if column == folded(name)]
        if not places:
            raise InputError(f"{where} has no column {name!r}. {suggestion(name, available)}")
        if not all(are_same and are_same(places[0], twin) for twin in places[1:]):
            raise InputError(f"{where} has {len(places)} columns named {name!r}. Rename all but the one to use.")
        for other, place in found.items():
            if other.lower() == name.lower() and place != places[0]:
                raise InputError(f"the columns {other!r} and {name!r} differ only by letter case. Rename one.")
        found[name] = places[0]
    return found


def suggestion(name: str, available: Sequence[str]) -> str:
    by_folded = {folded(column): column for column in available}
    if "," in name and all(folded(part) in by_folded for part in name.split(",")):
        return "To name several columns, pass a list or repeat the option."
    if near := difflib.get_close_matches(folded(name), by_folded):
        return f"Did you mean {' or '.join(repr(by_folded[match]) for match in near)}?"
    shown = ", ".join(repr(column[:40]) for column in available[:20])
    return f"It has: {shown or 'none'}{', ...' if len(available) > 20 else '.'}"


def spelt_once(columns: dict[str, Value]) -> dict[str, Value]:
    """SQL takes two spellings of one name for the same column, so only the last is kept."""
    return dict({name.lower(): (name, value) for name, value in columns.items()}.values())


def select_list(expressions: dict[str, str], dialect: Dialect = "duckdb") -> str:
    return ",\n    ".join(f"{sql} as {quoted(name, dialect)}" for name, sql in spelt_once(expressions).items())


def error_message(code: str, message: str, value: str = "''") -> str:
    """The argument of DuckDB's error(), as the macro `fail` writes it. {0} in the message is the text `value`."""
    parts = [literal(part) for part in re.split(r"(?<=[,.] )", f"cm_sql: {message} [{code}: {{0}}]")]
    return "\n        || ".join(part.replace("{0}", f"' || {value} || '") for part in parts)
