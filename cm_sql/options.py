"""The argument types that the functions share."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, Literal, TypeAlias, TypedDict

# A path, glob or list of them; a table name; a DuckDB relation; Arrow data; a pandas, Polars or
# PySpark frame; or a dict of columns. Naming these types would mean importing their libraries.
Data: TypeAlias = Any
Names: TypeAlias = str | Sequence[str] | None
Totals: TypeAlias = Literal["overall", "rollup", "margins", "cube"] | None
Label: TypeAlias = str | int | float | bool | None
Every: TypeAlias = Literal["hour", "day", "week", "month", "quarter", "year"] | None
Bands: TypeAlias = Mapping[str, Every | Iterable[float]] | None
Period: TypeAlias = date | str | float | None
Classes: TypeAlias = Literal["all"] | Iterable[Label] | None
ClassScores: TypeAlias = Mapping[Any, str] | str | None
Bounds: TypeAlias = Mapping[str, float] | None
Thresholds: TypeAlias = Literal["all"] | Iterable[float] | None


class ReadOptions(TypedDict, total=False):
    """How to read the source. Every function takes these as keywords."""

    connection: Any
    """Where the table or query lives: a DB-API connection, or SQLAlchemy's engine, connection or URL."""
    table: str | None
    """The table or view to read from a .duckdb file or a connection."""
    sql: str | None
    """A query to read from, run in the .duckdb file, on the connection, or else in an empty database."""
    sheet: str | None
    """The sheet to read from a workbook."""
    encoding: str | None
    """The encoding of a CSV file, if not UTF-8."""
    null_values: Names
    """Texts that mean "missing" in a label, score or weight."""
    threads: int | None
    """How many threads DuckDB may use."""
    memory_limit: str | None
    """How much memory DuckDB may use, such as "2GB"."""
