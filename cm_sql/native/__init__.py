"""The native DuckDB macros. `make macros` writes `duckdb_macros.sql` afresh."""

from contextlib import suppress
from pathlib import Path

import duckdb

from cm_sql.engines.duck import as_input_error
from cm_sql.errors import InputError
from cm_sql.render import literal

SCRIPT = Path(__file__).with_name("duckdb_macros.sql")


def script(temporary: bool = False) -> str:
    text = SCRIPT.read_text(encoding="utf-8")
    return text.replace("\ncreate or replace macro ", "\ncreate or replace temp macro ") if temporary else text


def install(connection: duckdb.DuckDBPyConnection, *, temporary: bool = False) -> None:
    """Creates the `cm_` macros in the connection's database, in place of any earlier ones.

    With `temporary` they last only as long as the connection, which also works on a read-only database.
    """
    if not isinstance(connection, duckdb.DuckDBPyConnection):
        given = f"{type(connection).__module__}.{type(connection).__name__}".removeprefix("builtins.")
        raise InputError(
            f"install needs a DuckDB connection, not a {given}. For a file, pass duckdb.connect(path). "
            "A warehouse needs nothing installed: pass it to any function as connection."
        )
    with as_input_error():
        connection.execute(script(temporary))
        if not temporary:
            _renew_views(connection, "cm_")


def _renew_views(connection: duckdb.DuckDBPyConnection, name: str) -> None:
    """DuckDB 1.4 refuses a view whose macro, or whose own source, has gained a column, until it is made again."""
    listing = """select format('"{}"."{}"', replace(schema_name, '"', '""'), replace(view_name, '"', '""')),
        view_name, sql, comment from duckdb_views()
        where database_name = current_database() and not internal and contains(lower(sql), lower(?))
        order by view_oid"""
    for qualified, view, sql, comment in connection.execute(listing, [name]).fetchall():
        if _is_stale(connection, qualified):
            # One that rests on another stale view has its turn again after that.
            with suppress(duckdb.BinderException):
                connection.execute(sql.replace("CREATE VIEW", "CREATE OR REPLACE VIEW", 1))
                if comment:
                    connection.execute(f"comment on view {qualified} is {literal(comment)}")
                _renew_views(connection, view)


def _is_stale(connection: duckdb.DuckDBPyConnection, view: str) -> bool:
    """The view is only bound. A statement would leave a result open, or abort the caller's transaction if it failed."""
    try:
        connection.sql(f"select * from {view}")
    except duckdb.Error as error:
        return "Contents of view were altered" in str(error)
    return False
