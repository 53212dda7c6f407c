"""A call's query as text."""

from pathlib import Path
from typing import Any

import duckdb

from cm_sql.errors import InputError
from cm_sql.functions import FUNCTIONS
from cm_sql.functions.registry import bound
from cm_sql.options import Data, ReadOptions
from cm_sql.render import DIALECTS, Dialect, quoted
from cm_sql.session import opened
from cm_sql.sources import databases, frames, is_on_connection, is_path, is_warehouse, paths


def to_sql(name: str, /, *args: Any, dialect: Dialect = "duckdb", **kwargs: Any) -> str:
    """The query that the function called `name` would run, given the remaining arguments.

    Data in memory is read from a table called `predictions`. For other engines than DuckDB, a file is read
    from a table named like it. A warehouse's `connection` gives the dialect.
    """
    if name not in FUNCTIONS:
        raise InputError(f"there is no function {name!r}. Choose from: {', '.join(FUNCTIONS)}.")
    if dialect not in DIALECTS:
        raise InputError(f"dialect cannot be {dialect!r}. Choose from: {', '.join(DIALECTS)}.")
    source, call, options = bound(FUNCTIONS[name], *args, **kwargs)
    names_file = is_path(source) and (not isinstance(source, str) or paths.looks_like_file(source))
    is_remote = is_warehouse(options.get("connection")) and is_on_connection(source, options)
    if dialect == "duckdb" and (names_file or is_remote):
        with opened(source, call.wanted(), options) as session:
            return session.sql(call)
    return call.readable_sql(_relation(source, options, names_file, dialect), dialect, {})


def _relation(source: Data, options: ReadOptions, names_file: bool, dialect: Dialect) -> str:
    if query := options.get("sql"):
        return databases.subquery(query)
    if isinstance(source, duckdb.DuckDBPyRelation):
        return databases.subquery(source.sql_query())
    if table := options.get("table") or (isinstance(source, str) and not names_file and source):
        return databases.qualified(table, dialect)
    return quoted(Path(source).name.split(".")[0], dialect) if isinstance(source, str | Path) else frames.VIEW
