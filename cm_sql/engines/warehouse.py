"""Queries in a warehouse, through its DB-API driver. Only the result comes back."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import pyarrow as pa

from cm_sql.engines import explained
from cm_sql.engines.interrupts import running
from cm_sql.render import Dialect

ANY_DECIMAL = pa.decimal128(38, 9)
"""Stands for a numeric column that has no value to tell its scale by."""
# By PostgreSQL's number for a type, or the name that other drivers give it. The rest are told by their values.
TYPES = {
    "16|boolean|BOOL(EAN)?": pa.bool_(),
    "tinyint": pa.int8(),
    "21|smallint": pa.int16(),
    "23|integer|int": pa.int32(),
    "20|bigint|INTEGER|INT64": pa.int64(),
    "700|real|float": pa.float32(),
    "701|double|FLOAT(64)?": pa.float64(),
    r"25|1042|1043|(var)?char(\(\d+\))?|string|STRING": pa.string(),
    "1082|date|DATE": pa.date32(),
    "1083": pa.time64("us"),
    "1114": pa.timestamp("us"),
    "1184": pa.timestamp("us", "UTC"),
    "1186": pa.duration("us"),
    "17": pa.binary(),
    "1700": ANY_DECIMAL,
    r"(array\()?(row|struct|map)\b.*|RECORD": pa.struct([]),
    r"1005|1007|1016|1021|1022|1231|array\b.*": pa.list_(pa.null()),
}
# What holds in PostgreSQL while our query runs. The caller's search path, time zone and order of day and month stay,
# as they say what the caller's own query or view means.
SETTINGS = {
    "transaction_read_only": "on",
    # Compiling our long formulas for a few rows would take longer than the scan.
    "jit": "off",
    # How our SQL is read.
    "standard_conforming_strings": "on",
    # How values are written as text, for our SQL and for the driver.
    "datestyle": "iso",
    "intervalstyle": "postgres",
    "extra_float_digits": "1",
    "bytea_output": "hex",
}
IDLE = 0
"""libpq's status of a connection that has no transaction."""


@dataclass
class Warehouse:
    connection: Any
    dialect: Dialect

    def run(self, sql: str) -> pa.Table:
        try:
            with closing(self._cursor()) as cursor, self._undone(cursor):
                cancel = getattr(cursor, "cancel", getattr(self.connection, "cancel", lambda: None))
                with running(lambda: self._fetch(cursor, sql), cancel) as query:
                    return query.result()
        except Exception as error:
            # PEP 249 gives the drivers' errors a name in common, but no class.
            if not {"Error", "TrinoQueryError", "HttpError"} & {kind.__name__ for kind in type(error).__mro__}:
                raise
            raise explained(getattr(error, "message", None) or error, r"\n+(LINE \d+|CONTEXT):") from None

    def _cursor(self) -> Any:
        return _plain_cursor(self.connection) if self.dialect == "postgres" else self.connection.cursor()

    def _fetch(self, cursor: Any, sql: str) -> pa.Table:
        cursor.execute(sql)
        rows = cursor.fetchall()
        columns = [
            _array([row[place] for row in rows], self._type(column[1]))
            for place, column in enumerate(cursor.description)
        ]
        return pa.table(columns, names=[column[0] for column in cursor.description])

    def _type(self, code: object) -> pa.DataType | None:
        if self.dialect == "snowflake":  # Its numbers for types are its own.
            return None
        return next((kind for pattern, kind in TYPES.items() if re.fullmatch(pattern, str(code))), None)

    def _undone(self, cursor: Any) -> Any:
        return _rolled_back(self.connection, cursor) if self.dialect == "postgres" else nullcontext()


def _plain_cursor(connection: Any) -> Any:
    """One that gives tuples and prepares no statement, whatever the connection's own cursors do."""
    if hasattr(connection, "row_factory"):
        from psycopg import ClientCursor, rows

        return ClientCursor(connection, row_factory=rows.tuple_row)
    return connection.cursor(cursor_factory=import_module("psycopg2.extensions").cursor)


@contextmanager
def _rolled_back(connection: Any, cursor: Any) -> Iterator[None]:
    """In PostgreSQL an error spoils the caller's whole transaction, unless it comes after a savepoint."""
    is_idle = connection.info.transaction_status == IDLE
    if not is_idle or connection.autocommit:
        cursor.execute("begin" if is_idle else "savepoint cm_sql")
    try:
        cursor.execute("; ".join(f"set local {name} = {value}" for name, value in SETTINGS.items()))
        yield
    finally:
        if not connection.closed:
            cursor.execute("rollback" if is_idle else "rollback to savepoint cm_sql; release savepoint cm_sql")
            if is_idle:
                connection.rollback()  # The driver keeps its own record.


def _array(values: list[Any], kind: pa.DataType | None) -> pa.Array:
    if kind == ANY_DECIMAL and any(value is not None for value in values):
        kind = None
    try:
        return pa.array(values, kind)
    except (pa.ArrowException, TypeError):
        return pa.array([None if value is None else str(value) for value in values], pa.string())
