import os

import duckdb
import pytest
from hypothesis import HealthCheck, settings

import cm_sql
from support import engines
from support.googlesql import GoogleSQL
from support.trino import trino_server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# The queries here are too short to repay Java's optimising compiler. Without it, the default code cache is too small.
os.environ.setdefault("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=512m")


@pytest.fixture(scope="session")
def native():
    """A connection that has the native macros."""
    with duckdb.connect() as connection:
        cm_sql.install(connection)
        yield connection


@pytest.fixture(scope="session")
def postgres():
    with engines.postgres_server() as server:
        yield server


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    with engines.spark_session(tmp_path_factory.mktemp("spark")) as session:
        yield session


@pytest.fixture(scope="session")
def trino():
    with trino_server() as server:
        yield server


@pytest.fixture(scope="session")
def bigquery():
    return GoogleSQL()
