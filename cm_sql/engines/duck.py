"""Queries in DuckDB, which can be interrupted and show their progress."""

import atexit
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

import duckdb
import pyarrow as pa

from cm_sql.engines import explained
from cm_sql.engines.connections import CLOSED
from cm_sql.engines.interrupts import POLL_SECONDS, running
from cm_sql.errors import InputError
from cm_sql.render import Dialect, macros

QUIET_SECONDS = 1.5


@dataclass
class DuckDB:
    connection: duckdb.DuckDBPyConnection
    is_ours: bool = False
    dialect: Dialect = "duckdb"

    def run(self, sql: str) -> pa.Table:
        with as_input_error(), running(lambda: self._fetch(sql), self.connection.interrupt) as query:
            if not wait([query], QUIET_SECONDS).done and sys.stderr and sys.stderr.isatty():
                _show_progress(query, self.connection.query_progress)
            return query.result()

    def _fetch(self, sql: str) -> pa.Table:
        # A relation is planned when it is made and again when it runs; CALL is planned once. Its rows
        # come back in order only under a setting that we can count on in our own database.
        statement = f"call query({macros().literal(sql)})" if self.is_ours else sql
        return self.connection.sql(statement).to_arrow_table()


@dataclass
class OnRelation:
    """Runs queries in which `view` is a relation, on a connection that we cannot reach otherwise."""

    relation: duckdb.DuckDBPyRelation
    view: str
    dialect: Dialect = "duckdb"

    def run(self, sql: str) -> pa.Table:
        with as_input_error():
            result: Any = self.relation.query(self.view, sql)
            return result.to_arrow_table()


@contextmanager
def as_input_error() -> Iterator[None]:
    try:
        yield
    except (duckdb.InternalException, duckdb.FatalException):
        _shared_database.cache_clear()  # DuckDB refuses all work in a database after one of these.
        raise
    except duckdb.InterruptException:
        raise
    except duckdb.Error as error:
        if isinstance(error, duckdb.ConnectionException) and "closed" in str(error):
            raise InputError(CLOSED) from None
        raise explained(error, r"\n+LINE \d+:") from None
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # What DuckDB makes of Ctrl-C in the main thread.
            raise KeyboardInterrupt from None
        raise


def connect(threads: int | None, memory_limit: str | None, database: str | None = None) -> duckdb.DuckDBPyConnection:
    """A connection of our own: to an empty database, or to a file that it cannot change."""
    with as_input_error():
        if database is None:
            connection = _shared_database(threads, memory_limit, os.getpid()).cursor()
        else:
            # Attached, not opened, so that it does not clash with the caller's connection to the file.
            connection = duckdb.connect(config=_settings(threads, memory_limit))
            connection.execute(f"attach {macros().literal(database)} (read_only, type duckdb)")
            attached = connection.sql("select database_name from duckdb_databases() where path is not null").fetchall()
            connection.execute(f"use {macros().identifier(attached[0][0])}")
        connection.execute("set enable_progress_bar = true; set enable_progress_bar_print = false")
    return connection


@cache
def _shared_database(threads: int | None, memory_limit: str | None, process: int) -> duckdb.DuckDBPyConnection:
    """Starting a database costs more than a small query, so each process keeps one."""
    return duckdb.connect(config=_settings(threads, memory_limit))


def _settings(threads: int | None, memory_limit: str | None) -> dict[str, Any]:
    settings = {
        "threads": threads,
        "memory_limit": memory_limit,
        "temp_directory": os.path.join(_spill_folder().name, os.urandom(8).hex()),
        "autoinstall_known_extensions": False,
        # The cache would keep whole files in memory between calls.
        "enable_external_file_cache": False,
    }
    return {name: value for name, value in settings.items() if value is not None}


@cache
def _spill_folder() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="cm_sql_", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return folder


def _show_progress(query: Future[pa.Table], percent_done: Callable[[], float]) -> None:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Counting", total=None)
        while not wait([query], POLL_SECONDS).done:
            if (percent := percent_done()) > 0:
                progress.update(task, total=100, completed=percent)
