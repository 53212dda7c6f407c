"""Tables, queries, relations and Spark frames: data that already lives in an engine."""

import os
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

import duckdb
import pyarrow as pa

from cm_sql.engines import Engine, QueryError
from cm_sql.engines.duck import DuckDB, OnRelation, as_input_error
from cm_sql.engines.spark import Spark
from cm_sql.errors import InputError
from cm_sql.render import Dialect, literal, quoted
from cm_sql.sources import column_types, frames
from cm_sql.sources.source import Source, Wanted, find_columns, select_list, spelt_once, suggestion

NAME_PART = re.compile(r'"((?:[^"]|"")+)"|`([^`]+)`|([^.]+)')
# No SQL can undo what other values do: to segments, to zoned times, to the types of a result, or to our messages.
USUAL_SETTINGS = {
    "default_collation": "",
    "Calendar": "gregorian",
    "arrow_large_buffer_size": "false",
    "arrow_lossless_conversion": "false",
    "arrow_output_version": "1.0",
    "errors_as_json": "false",
}


def qualified(name: str, dialect: Dialect = "duckdb") -> str:
    """A name such as analytics."my table", with each part quoted."""
    parts = (double.replace('""', '"') or back or bare for double, back, bare in NAME_PART.findall(name))
    return ".".join(quoted(part, dialect) for part in parts)


def subquery(sql: str) -> str:
    """On lines of its own, in case it ends in a comment."""
    return f"(\n{sql.strip().rstrip(';')}\n) as query"


def only_table(engine: DuckDB, file: str) -> str:
    listing = "select table_schema || '.' || table_name from information_schema.tables order by all asc"
    tables = [name.removeprefix("main.") for name in engine.run(listing).column(0).to_pylist()]
    if len(tables) != 1:
        raise InputError(f"{file} is a database: name a table with --table (table=). {suggestion('', tables)}")
    return str(tables[0])


def open_database(
    engine: DuckDB, table: str | None, sql: str | None, wanted: Wanted, own_engine: Callable[[], DuckDB]
) -> Source:
    if table is not None and sql is not None:
        raise InputError("pass either table or sql, not both.")
    name, relation = _query(engine, sql) if table is None else _table(engine, table)
    if not engine.is_ours and _is_unfit_for_our_query(relation):
        return _streamed(relation, wanted, own_engine())
    source = _in_place(engine, name, relation, wanted, "the query" if table is None else f"the table {table!r}")
    # A view or a query may be slow, or give other rows each time.
    return replace(source, is_cheap_to_reread=table is not None and _is_stored_table(engine, table))


def _is_stored_table(engine: DuckDB, table: str) -> bool:
    with suppress(duckdb.Error):
        return bool(engine.connection.sql(f"from pragma_storage_info({literal(qualified(table))}) limit 0").columns)
    return False


def _table(engine: DuckDB, table: str) -> tuple[str, duckdb.DuckDBPyRelation]:
    problems = []
    for name in dict.fromkeys([qualified(table), quoted(table)]):
        try:
            with as_input_error():
                return name, engine.connection.sql(f"select * from {name}")
        except QueryError as problem:
            problems.append(problem)
    raise InputError(f"cannot read the table {table!r}. {problems[0]}")


def _query(engine: DuckDB, sql: str | None) -> tuple[str, duckdb.DuckDBPyRelation]:
    if sql is None:
        raise InputError("there is nothing to read: name a file, or give a query with --sql (sql=).")
    with as_input_error():
        if [statement.type for statement in engine.connection.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
            raise InputError("sql must be a single SELECT statement.")
        return subquery(sql), engine.connection.sql(f"select * from {subquery(sql)}")


def open_relation(
    relation: duckdb.DuckDBPyRelation, wanted: Wanted, own_engine: Callable[[], DuckDB], cleanup: ExitStack
) -> Source:
    if _is_unfit_for_our_query(relation):
        return _streamed(relation, wanted, own_engine())
    view = _unique_name()

    @cleanup.callback
    def drop_view() -> None:
        with suppress(duckdb.Error):
            relation.query(view, f"drop view {view}")

    source = _in_place(OnRelation(relation, view), view, relation, wanted, "the relation")
    # DuckDB 1.4 cannot query a relation in a read-only database, but can hand over its rows.
    return replace(source, is_stream=True, repair=lambda: _streamed(relation, wanted, own_engine()))


def _is_unfit_for_our_query(relation: duckdb.DuckDBPyRelation) -> bool:
    """Whether its connection has an unusual setting, or a transaction, the whole of which an error would undo."""
    is_usual = " and ".join(f"current_setting('{name}') = '{value}'" for name, value in USUAL_SETTINGS.items())
    with as_input_error():
        state = relation.limit(0).aggregate(f"count(*), {is_usual}, txid_current()")
        (first,), (second,) = state.fetchall(), state.fetchall()
    # Outside a transaction, each statement has one of its own.
    return not first[1] or first == second


def _streamed(relation: duckdb.DuckDBPyRelation, wanted: Wanted, engine: DuckDB) -> Source:
    """The rows, to be counted in a database of our own."""
    places = spelt_once(find_columns(wanted, relation.columns, "the table"))
    orders = _enum_orders(relation, places)
    # An open stream locks the caller's connection, and a traceback would keep it open.
    with as_input_error(), ExitStack() as on_failure:
        narrow = relation.project(select_list({name: f"#{place + 1}" for name, place in places.items()}))
        rows = on_failure.enter_context(pa.RecordBatchReader.from_stream(narrow))
        source = frames.open_frame(engine, rows, wanted)
        on_failure.pop_all()  # The engine has it now, and lets go of it when it closes.
    return replace(source, orders=orders)


def _enum_orders(relation: duckdb.DuckDBPyRelation, places: dict[str, int]) -> dict[str, list[str]]:
    types: dict[str, Any] = {name: relation.types[place] for name, place in places.items()}
    return {name: list(map(str, dict(kind.children)["values"])) for name, kind in types.items() if kind.id == "enum"}


def _in_place(engine: Engine, name: str, relation: duckdb.DuckDBPyRelation, wanted: Wanted, where: str) -> Source:
    places = find_columns(wanted, relation.columns, where)
    with as_input_error():
        schema = relation.limit(0).to_arrow_table().schema
    types = {column: schema.types[place] for column, place in places.items()}
    column_types.check(types, wanted, where)
    # Arrow calls these text, though they may hold lists.
    types |= {
        column: pa.null() for column, place in places.items() if str(relation.types[place]) in ("JSON", "VARIANT")
    }
    sql = renamed(name, {column: relation.columns[place] for column, place in places.items()})
    return Source(engine, sql, types=types, orders=_enum_orders(relation, places))


def renamed(relation: str, found: dict[str, str], dialect: Dialect = "duckdb") -> str:
    """What follows FROM, with the columns that were found under the wanted names."""
    if all(name == column for name, column in found.items()):
        return relation
    columns = select_list({name: quoted(column, dialect) for name, column in found.items()}, dialect)
    return f"(select {columns} from {relation}) as predictions"


def open_spark(frame: Any, wanted: Wanted, cleanup: ExitStack) -> Source:
    if not hasattr(type(frame), "toArrow"):
        raise InputError("a Spark DataFrame needs PySpark 4. On an older one, run what cm_sql.to_sql gives.")
    view = _unique_name()
    places = find_columns(wanted, frame.columns, "the DataFrame")
    schema = frame.select(*(frame[place] for place in places.values())).limit(0).toArrow().schema
    types = dict(zip(places, schema.types, strict=True))
    column_types.check(types, wanted, "the DataFrame")
    columns = [frame[place].alias(name) for name, place in spelt_once(places).items()]
    # Dropping a view uncaches any frame with the same plan; the extra column makes this one differ.
    frame.select(*columns).selectExpr("*", f"0 as {view}").createTempView(view)
    cleanup.callback(frame.sparkSession.catalog.dropTempView, view)
    return Source(Spark(frame.sparkSession), view, types=types)


def _unique_name() -> str:
    return f"cm_source_{os.urandom(6).hex()}"
