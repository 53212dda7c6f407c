"""Ctrl-C and errors on the caller's DuckDB connection. A notebook keeps the last exception, and so do these tests."""

import signal
import threading
from contextlib import contextmanager
from unittest import mock

import duckdb
import pytest

import cm_sql

ENDLESS = "select range % 2 as y, hash(range) % 2 as p, [0.5] as listed from range(1_000_000_000_000)"
MANY = f"{ENDLESS} limit 5_000_000"


@pytest.fixture
def connection():
    cm_sql.metrics({"y": [1], "p": [0]}, "y", "p")  # So that Ctrl-C does not land in compiling the macros.
    with duckdb.connect(config={"threads": 1}) as connection:
        yield connection


@contextmanager
def ctrl_c_soon():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts with it ignored.
    timer = threading.Timer(1, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


def begin(connection):
    connection.begin()
    connection.execute("create table mine as select 7")


def assert_can_commit(connection):
    assert connection.sql("from mine").fetchall() == [(7,)]
    connection.commit()


def metrics(connection, way, query, predicted="p"):
    if way == "relation":
        return cm_sql.metrics(connection.sql(query), "y", predicted)
    return cm_sql.metrics(None, "y", predicted, sql=query, connection=connection)


each_way = pytest.mark.parametrize("way", ["query", "relation"])


@each_way
def test_ctrl_c_is_a_keyboard_interrupt_and_leaves_nothing(way, connection):
    with pytest.raises(KeyboardInterrupt) as _kept, ctrl_c_soon():
        metrics(connection, way, ENDLESS)
    assert connection.sql("from duckdb_views() where not internal").fetchall() == []


@each_way
@pytest.mark.parametrize("query", [ENDLESS, f"select distinct y, p from ({ENDLESS})"], ids=["flowing", "no row yet"])
def test_a_transaction_survives_ctrl_c(query, way, connection):
    begin(connection)
    with pytest.raises(KeyboardInterrupt) as _kept, ctrl_c_soon():
        metrics(connection, way, query)
    assert_can_commit(connection)


@each_way
@pytest.mark.parametrize("moment", ["cm_sql.sources.frames.find_columns", "cm_sql.call.Call.sql"])
def test_a_transaction_survives_ctrl_c_before_its_rows_are_read(moment, way, connection):
    begin(connection)
    with pytest.raises(KeyboardInterrupt) as _kept, mock.patch(moment, side_effect=KeyboardInterrupt):
        metrics(connection, way, MANY)
    assert_can_commit(connection)


@each_way
def test_a_transaction_survives_a_column_that_is_refused(way, connection):
    begin(connection)
    with pytest.raises(cm_sql.InputError, match="'listed'") as _kept:
        metrics(connection, way, MANY, "listed")
    assert_can_commit(connection)
