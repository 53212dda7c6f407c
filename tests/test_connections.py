"""`connection=` and `--connection` on a warehouse. The conformance suite checks the numbers."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
import traceback
from contextlib import chdir, closing
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import partial
from unittest import mock

import duckdb
import pyarrow as pa
import pytest
import sqlalchemy
from click.testing import CliRunner

import cm_sql
from cm_sql import render
from cm_sql.cli import cli
from conformance.case import random_rows
from support import VISITS, assert_rows, engines

ROWS = pa.table(random_rows(3, 300))
EXPECTED = cm_sql.metrics(ROWS, "y", "p", by="g")
COLUMNS = ["--actual=y", "--predicted=p"]
SECRET = "s3cr3t-w0rd"
on_postgres = [pytest.mark.warehouse, pytest.mark.xdist_group("postgres")]


def postgres_only(test):
    return on_postgres[0](on_postgres[1](test))


@pytest.fixture(params=engines.each_server())
def server(request):
    engine = request.getfixturevalue(request.param)
    engine.load({"audited": ROWS})
    return engine


def command(*words, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "cm_sql", *map(str, words)],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_each_kind_of_connection_gives_what_duckdb_gives(server):
    engine = sqlalchemy.create_engine(server.url)
    with engine.connect() as pooled, closing(server.connect()) as raw:
        for connection in (server.url, engine.url, engine, pooled, raw):
            result = cm_sql.metrics("Audited", "Y", "p", by="g", connection=connection)
            assert result.schema == EXPECTED.schema
            assert_rows(result, EXPECTED.to_pylist())
    engine.dispose()


def test_a_query_and_its_text(server):
    arguments = {"sql": "select y, p from audited where g like '%a' -- :a %s", "connection": server.url}
    assert_rows(cm_sql.metrics(None, "y", "p", **arguments), EXPECTED.drop_columns("g").to_pylist()[:1])
    assert_rows(server.query(cm_sql.to_sql("metrics", None, "y", "p", **arguments)), [{"n": EXPECTED["n"][0].as_py()}])


def test_errors_name_their_cause_and_nothing_else(server):
    with pytest.raises(
        cm_sql.InputError, match=r"^predicted holds '0\.\d+', which is not a class.*instead\.$"
    ) as raised:
        cm_sql.metrics("audited", "y", "s", connection=server.url)
    assert raised.value.code == "score_as_class"
    with pytest.raises(cm_sql.InputError, match=r"no column 'yy'\. Did you mean 'y'"):
        cm_sql.metrics("audited", "yy", "p", connection=server.url)
    with pytest.raises(cm_sql.InputError, match="cannot read the table 'absent'"):
        cm_sql.metrics("absent", "y", "p", connection=server.url)


def test_gates_and_the_report_from_the_command_line(server, tmp_path):
    gate = command("check", "audited", *COLUMNS, "--at-least=recall=0.99", CM_SQL_CONNECTION=server.url)
    assert "below 0.99" in gate.communicate()[0]
    assert gate.returncode == 1
    url = server.url.replace("@", f":{SECRET}@") if "postgres" in server.url else server.url
    more = ["--score=s", "--challenger=q", "--by=g", "--connection", url, "-o", tmp_path / "a.html"]
    assert "Wrote" in command("report", "--table=audited", *COLUMNS, *more).communicate()[0]
    page = (tmp_path / "a.html").read_text()
    assert f"{cm_sql.score_metrics(ROWS, 'y', 's')['roc_auc'][0].as_py():.3f}" in page
    assert SECRET not in page


def test_ctrl_c_stops_the_query_on_the_server(server):
    def is_running():
        return server.query(server.RUNNING).num_rows > 0

    endless = "select a.y, b.p from audited a, audited b, audited c, audited d, audited e where a.s + c.s < d.w + e.w"
    process = command("metrics", "--sql", endless, *COLUMNS, "--connection", server.url)
    try:
        while not is_running():
            assert process.poll() is None, process.communicate()
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    finally:
        process.kill()
    assert not is_running()


def test_the_engine_check_passes_and_catches_a_broken_fragment(server):
    def checked():
        render.macros.cache_clear()
        render._compiled.cache_clear()
        return CliRunner().invoke(cli, ["check-engine", "--connection", server.url], standalone_mode=False)

    broken = "{% macro default__careful_sum(value) %}max({{ value }}){% endmacro %}"
    with mock.patch.dict(render.macro_sources(), default__careful_sum=broken):
        result = checked()
    assert (result.return_value, result.stderr) == (1, "careful_sum: a wrong answer\n")
    assert checked().return_value == 0


@postgres_only
@pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])
@pytest.mark.parametrize("autocommit", [False, True])
def test_the_callers_transaction_is_left_as_it_was(postgres, driver, autocommit):
    with closing(__import__(driver).connect(**postgres.login)) as connection:
        connection.autocommit = autocommit
        cursor = connection.cursor()
        cursor.execute("create temporary table mine as select 1 as y, 0.5 as p")
        status = connection.info.transaction_status
        with pytest.raises(cm_sql.InputError, match="not a class"):
            cm_sql.metrics("mine", "y", "p", connection=connection)
        assert connection.info.transaction_status == status
        cursor.execute("insert into mine values (1, 0.1)")
        connection.commit()
        assert_rows(cm_sql.metrics("mine", "y", score="p", connection=connection), [{"tp": 1, "fn": 1}])
        assert connection.info.transaction_status == 0
        cursor.execute("insert into mine values (1, 0.1)")
        connection.rollback()
        assert_rows(cm_sql.metrics("mine", "y", score="p", connection=connection), [{"n": 2 + autocommit}])


def connect_with(postgres, habit):
    import psycopg
    import psycopg2
    from psycopg.rows import dict_row
    from psycopg2.extras import RealDictCursor

    driver, options = {
        "psycopg": (psycopg, {}),
        "psycopg2": (psycopg2, {}),
        "dict_row": (psycopg, {"row_factory": dict_row}),
        "always_prepared": (psycopg, {"prepare_threshold": 0}),
        "RealDictCursor": (psycopg2, {"cursor_factory": RealDictCursor}),
    }[habit]
    return closing(driver.connect(**postgres.login, **options))


def fetched(connection, sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall()


@postgres_only
@pytest.mark.parametrize("habit", ["dict_row", "always_prepared", "RealDictCursor"])
def test_the_habits_of_a_connection_change_nothing_and_are_kept(postgres, habit):
    postgres.load({"audited": ROWS})
    with connect_with(postgres, habit) as connection:
        assert_rows(cm_sql.metrics("audited", "y", "p", by="g", connection=connection), EXPECTED.to_pylist())
        prepared = fetched(connection, "select count(*) from pg_prepared_statements where statement !~ 'pg_prepared'")
        assert prepared == ([(0,)] if habit == "always_prepared" else [{"count": 0}])


STORED = {
    "date": ("date '2024-01-02'", pa.scalar(date(2024, 1, 2))),
    "timestamp": ("timestamp '2024-01-02 03:04:05'", pa.scalar(datetime(2024, 1, 2, 3, 4, 5))),
    "timestamptz": ("timestamptz '2024-01-02 03:04+00'", pa.scalar(datetime(2024, 1, 2, 3, 4, tzinfo=UTC))),
    "time": ("time '03:04:05'", pa.scalar(datetime(2024, 1, 2, 3, 4, 5).time())),
    "interval": ("interval '1 day 2 hours'", pa.scalar(timedelta(days=1, hours=2))),
    "numeric": ("1.0000000000005", pa.scalar(Decimal("1.0000000000005"))),
    "bytea": ("decode('00ff', 'hex')", pa.scalar(b"\x00\xff")),
    "double": ("0.1::float8 + 0.2", pa.scalar(0.1 + 0.2)),
}
ALTERED = """
    set datestyle = 'SQL, DMY'; set intervalstyle = iso_8601; set extra_float_digits = -12; set bytea_output = escape;
    set standard_conforming_strings = off; set backslash_quote = off; set transform_null_equals = on;
    set array_nulls = off; set quote_all_identifiers = on; set timezone = 'America/St_Johns'
"""
SESSION = "select name, setting from pg_settings order by name"
each_driver = pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])


@postgres_only
@each_driver
@pytest.mark.parametrize("kind", STORED)
def test_a_segment_comes_back_as_stored_whatever_the_settings(postgres, driver, kind):
    literal, expected = STORED[kind]
    query = f"select 1 as y, 0 as p, {literal} as g"
    with connect_with(postgres, driver) as connection:
        connection.cursor().execute(ALTERED)
        (found,) = cm_sql.metrics(None, "y", "p", by="g", sql=query, connection=connection)["g"]
        empty = cm_sql.metrics(None, "y", "p", by="g", sql=f"{query} where false", connection=connection)["g"]
    assert (found.type, found.as_py()) == (expected.type, expected.as_py())
    assert (len(empty), empty.type.id) == (0, expected.type.id)


@postgres_only
@each_driver
@pytest.mark.parametrize("in_transaction", [False, True])
def test_settings_change_no_result_and_are_left_as_they_were(postgres, driver, in_transaction):
    times = [datetime(2024, 1, 29, tzinfo=UTC) + timedelta(hours=row // 2) for row in range(ROWS.num_rows)]
    rows = ROWS.append_column("at", [times]).append_column("day", [[each.date() for each in times]])
    rows = rows.append_column("path", [["a\\n" if y else "b" for y in ROWS["y"].to_pylist()]])
    rows = rows.append_column("guess", [["a\\n" if p else "b" for p in ROWS["p"].to_pylist()]])
    postgres.load({"timed": rows})
    calls = [
        partial(cm_sql.metrics, actual="path", predicted="guess", positive="a\\n", by="g", confidence=0.9),
        partial(cm_sql.score_metrics, actual="y", score="s", by="g", totals="overall", weight="w"),
        partial(cm_sql.compare, actual="y", baseline="p", challenger="q", include="mcc"),
        partial(cm_sql.trend, actual="y", predicted="p", period="day", since="2024-02-02", metrics="recall"),
        partial(cm_sql.drift, columns="s", period="at", every="day"),
    ]
    with connect_with(postgres, driver) as connection:
        connection.autocommit = not in_transaction
        connection.cursor().execute(ALTERED)
        session = fetched(connection, SESSION)
        for call in calls:
            assert_rows(call("timed", connection=connection), call(rows).to_pylist())
        with pytest.raises(cm_sql.InputError, match="not a class"):
            cm_sql.metrics("timed", "y", "s", connection=connection)
        assert fetched(connection, SESSION) == session


@postgres_only
def test_the_callers_query_keeps_its_meaning(postgres):
    query = "select 1 as y, 0 as p, cast(timestamptz '02/01/2024 01:00+00' as date) as g"
    with connect_with(postgres, "psycopg") as connection:
        connection.execute(ALTERED)
        result = cm_sql.metrics(None, "y", "p", by="g", sql=query, connection=connection)
    assert_rows(result, [{"g": date(2024, 1, 1)}])


def test_a_score_inside_a_list_says_how_to_take_it_out(server):
    query = "select y, array[1 - s, s] as odd from audited"
    with pytest.raises(cm_sql.InputError, match=r"^the column 'odd' of the query holds lists.*odd\[2\]"):
        cm_sql.score_metrics(None, "y", "odd", sql=query, connection=server.url)


def assert_is_closed(source, connection=None, **options):
    with pytest.raises(cm_sql.InputError, match=r"^the connection is closed\. Pass an open one\.$"):
        cm_sql.metrics(source, "y", "p", connection=connection, **options)


@postgres_only
@each_driver
def test_a_closed_connection_is_named(postgres, driver):
    with connect_with(postgres, driver) as raw:
        pass
    engine = sqlalchemy.create_engine(postgres.url.replace("postgresql", f"postgresql+{driver}"))
    for connection in (raw, engine.connect(), engine.raw_connection()):
        connection.close()
        assert_is_closed("audited", connection)
    engine.dispose()


def test_a_closed_duckdb_connection_is_named():
    with duckdb.connect() as connection:
        relation = connection.sql("select 1 as y, 0 as p")
    assert_is_closed("t", connection)
    assert_is_closed(None, connection, sql="from t")
    assert_is_closed(relation)


@postgres_only
def test_a_role_that_can_only_read(postgres):
    postgres.load({"guarded": ROWS})
    with postgres.cursor() as cursor:
        cursor.execute(
            "create role reader login; grant select on guarded to reader;"
            "alter role reader set default_transaction_read_only = on"
        )
    result = cm_sql.best_threshold("guarded", "y", "s", connection=postgres.url.replace("postgres@", "reader@"))
    assert_rows(result, cm_sql.best_threshold(ROWS, "y", "s").to_pylist())


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://me:{secret}@127.0.0.1:{port}/db", "cannot connect to 127.0.0.1"),
        ("postgres://me@127.0.0.1:{port}/db?password={secret}", "cannot connect to 127.0.0.1"),
        ("trino://me@127.0.0.1:{port}/memory", "refused"),
        ("postgresql://me:x@{secret}@127.0.0.1:{port}/db", "any @ as %40"),
        ("postgresql://me:{secret}", "must be a URL"),
        ("postgresql+pg8000://me:{secret}@127.0.0.1:{port}/db", "driver for postgresql.pg8000 is not installed"),
        ("redshift://me:{secret}@127.0.0.1:{port}/db", "redshift is not supported"),
    ],
)
def test_a_connection_that_fails_says_why_but_not_the_password(url, cause, closed_port):
    with pytest.raises(cm_sql.InputError, match=cause) as raised:
        cm_sql.metrics("t", "y", "p", connection=url.format(secret=SECRET, port=closed_port))
    assert SECRET not in "".join(traceback.format_exception(raised.value))


def test_a_url_in_place_of_the_source_is_not_repeated():
    with pytest.raises(cm_sql.InputError, match=r"^the source is a URL with a password\. Pass it as connection"):
        cm_sql.metrics(f"postgresql://me:{SECRET}@127.0.0.1/db", "y", "p")


def test_other_drivers_are_refused():
    with closing(sqlite3.connect(":memory:")) as connection, pytest.raises(cm_sql.InputError, match="sqlite3"):
        cm_sql.metrics("t", "y", "p", connection=connection)


def test_a_folder_is_read_whatever_the_environment_names(closed_port, tmp_path):
    shutil.copy(VISITS, tmp_path)
    url = f"postgresql://me@127.0.0.1:{closed_port}/db"
    with chdir(tmp_path.parent):
        process = command("metrics", tmp_path.name, "--actual=label", "--score=score", CM_SQL_CONNECTION=url)
    assert "20,190" in process.communicate()[0]


@pytest.mark.parametrize(("adapter", "advice"), [("redshift", "not supported"), ("snowflake", "check_engine")])
def test_engines_that_are_refused(adapter, advice):
    with pytest.raises(cm_sql.InputError, match=advice):
        render.macros(adapter).metrics("t", "y", "p")


def test_snowflake_can_be_turned_on():
    assert "system$typeof" in render.macros("snowflake", cm_sql_snowflake=True).metrics("t", "y", "p")
