"""Anything that `connection` may be, other than DuckDB's own, as a Warehouse."""

import os
from contextlib import ExitStack
from importlib.util import find_spec
from typing import Any

from cm_sql.engines.warehouse import Warehouse
from cm_sql.errors import InputError
from cm_sql.render import macros

# By the driver's package.
DIALECTS = {
    "psycopg2": "postgres",
    "psycopg": "postgres",
    "trino": "trino",
    "google.cloud.bigquery": "bigquery",
    "databricks": "spark",
    "snowflake": "snowflake",
}
BACKENDS = ("postgresql", "trino", "bigquery", "databricks", "snowflake")
SUPPORTED = "Use DuckDB's own connection, PostgreSQL through psycopg, Trino, BigQuery or Databricks."
CLOSED = "the connection is closed. Pass an open one."
PATIENCE: dict[str, dict[str, Any]] = {"postgresql": {"connect_timeout": 10}, "trino": {"request_timeout": (3, 60)}}


def warehouse(connection: Any, cleanup: ExitStack, is_trial: bool = False) -> Warehouse:
    """`is_trial` lets through an engine that is turned off, so that it can be checked."""
    raw = _driver_connection(connection, cleanup)
    if raw is None or getattr(raw, "closed", False):
        raise InputError(CLOSED)
    packages = [f"{kind.__module__}." for kind in type(raw).__mro__]
    dialect = next((DIALECTS[name] for name in DIALECTS for own in packages if own.startswith(f"{name}.")), None)
    if dialect is None:
        raise InputError(f"a connection of the type {packages[0]}{type(raw).__name__} is not supported. {SUPPORTED}")
    if dialect == "trino" and raw.isolation_level.name != "AUTOCOMMIT":
        raise InputError("on Trino an error would undo your transaction. Pass a connection that has none.")
    engine = Warehouse(raw, dialect)
    # Redshift speaks PostgreSQL's protocol, but not its SQL.
    if dialect == "postgres" and raw.info.server_version < 120000:
        raise InputError("this server is Redshift, or a PostgreSQL older than 12. Neither is supported.")
    if not is_trial:
        macros(dialect, cm_sql_snowflake=os.environ.get("CM_SQL_SNOWFLAKE") == "1").require_support()
    return engine


def _driver_connection(connection: Any, cleanup: ExitStack) -> Any:
    """None if SQLAlchemy has given it back to its pool."""
    if not isinstance(connection, str) and not type(connection).__module__.startswith("sqlalchemy."):
        return connection
    if find_spec("sqlalchemy") is None:
        raise InputError('a URL needs SQLAlchemy. Install the postgres or trino extra: pip install ".[postgres]"')
    import sqlalchemy

    if isinstance(connection, str | sqlalchemy.URL):
        connection = _engine(connection)
        cleanup.callback(connection.dispose)
    if isinstance(connection, sqlalchemy.Engine):
        try:
            connection = cleanup.enter_context(connection.connect())
        except sqlalchemy.exc.SQLAlchemyError as error:
            raise _refusal(connection.url, getattr(error, "orig", error)) from None
    if isinstance(connection, sqlalchemy.Connection):
        return None if connection.closed else connection.connection.driver_connection
    return getattr(connection, "driver_connection", connection)


def _engine(given: Any) -> Any:
    import sqlalchemy

    try:
        url = sqlalchemy.make_url(given)
    except (sqlalchemy.exc.ArgumentError, ValueError):
        url = None
    # The rest of a password with an @ in it would be taken for the host, and shown.
    if url is None or "@" in f"{url.host}{url.database}{url.query.keys()}":
        raise InputError(
            "connection must be a URL such as postgresql://user:password@host/database, with any @ as %40."
        )
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername=f"postgresql+{'psycopg' if find_spec('psycopg') else 'psycopg2'}")
    if url.get_backend_name() not in BACKENDS:
        raise InputError(f"{url.get_backend_name()} is not supported. {SUPPORTED}")
    patience = {
        name: value for name, value in PATIENCE.get(url.get_backend_name(), {}).items() if name not in url.query
    }
    try:
        return sqlalchemy.create_engine(url, connect_args=patience)
    except (ImportError, sqlalchemy.exc.NoSuchModuleError) as error:
        raise InputError(f"the driver for {url.drivername} is not installed ({error}).") from None
    except (ValueError, sqlalchemy.exc.ArgumentError) as error:
        raise _refusal(url, error) from None


def _refusal(url: Any, cause: object) -> InputError:
    message = f"cannot connect to {url.host or url.get_backend_name()}: {cause}".strip()
    for secret in [url.password, *url.normalized_query.get("password", ())]:
        message = message.replace(secret, "***") if secret else message
    return InputError(message)
