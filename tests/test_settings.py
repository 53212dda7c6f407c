"""No setting of the caller's DuckDB connection changes a result, and no call changes the connection."""

import duckdb
import pyarrow as pa
import pytest

import cm_sql
from cm_sql.functions import DECLARED
from conformance import ways
from conformance.test_conformance import CASES, verify

ALTERED = {
    "integer_division": "true",
    "default_order": "desc",
    "default_null_order": "nulls_first",
    "TimeZone": "Pacific/Chatham",
    "ieee_floating_point_ops": "false",
    "preserve_insertion_order": "false",
    "scalar_subquery_error_on_multiple_rows": "false",
}
# No SQL can undo these, so Python counts the rows in a database of its own.
BEYOND_SQL = {
    "default_collation": "nocase",
    "Calendar": "buddhist",
    "arrow_large_buffer_size": "true",
    "arrow_lossless_conversion": "true",
    "errors_as_json": "true",
}
STATE = """select name, value from duckdb_settings()
    union all select view_name, sql from duckdb_views() where not internal
    union all select table_name, sql from duckdb_tables() order by all asc"""
MIXED_CASE = """select * from (values ('a', 1, 1, timestamptz '2024-01-01 03:00:00Z'), ('A', 1, 0, null))
    as t (g, y, p, t)"""


def connected(settings):
    connection = duckdb.connect()
    cm_sql.install(connection)
    for name, value in settings.items():
        connection.execute(f"set {name} = '{value}'")
    return connection


@pytest.fixture(scope="module")
def altered():
    with connected(ALTERED) as connection:
        yield connection


def cases_of(name):
    return [case for case in CASES if case.function == name and not isinstance(case.answer, str)]


def on_connection(case, connection):
    connection.register("predictions", case.table)
    before = connection.sql(STATE).fetchall()
    result = ways.through_python(case, "predictions", connection=connection)
    assert connection.sql(STATE).fetchall() == before
    return result


@pytest.mark.parametrize("name", DECLARED)
def test_every_function_under_altered_settings(name, altered):
    for case in cases_of(name):
        verify(case, on_connection(case, altered))
    for case in sorted(cases_of(name), key=lambda case: -len(case.arguments))[:3]:
        verify(case, ways.through_sql(altered, ways.native_call(case), case.table))
    assert altered.sql("select 7 / 2").fetchall() == [(3,)]


def test_lists_in_a_native_call_are_sorted_in_one_way(altered):
    for case in CASES:
        if any(isinstance(case.arguments.get(name), list | dict) for name in ("bands", "bins")):
            verify(case, ways.through_sql(altered, ways.native_call(case), case.table))


@pytest.mark.parametrize("setting", BEYOND_SQL)
def test_settings_that_no_sql_can_undo(setting):
    arguments = {"by": ["g", "t"], "bands": {"t": "day"}, "time_zone": "America/Lima", "at_least": {"recall": 0.5}}
    expected = cm_sql.check(None, "y", "p", sql=MIXED_CASE, gate=True, **arguments)
    with connected({setting: BEYOND_SQL[setting]}) as connection:
        assert cm_sql.check(None, "y", "p", sql=MIXED_CASE, connection=connection, gate=True, **arguments) == expected
        assert cm_sql.check(connection.sql(MIXED_CASE), "y", "p", gate=True, **arguments) == expected
        with pytest.raises(cm_sql.InputError, match=r"^the query: expected labels|^expected labels"):
            cm_sql.metrics(None, "g", "p", sql=MIXED_CASE, connection=connection)
    assert expected.schema.field("g").type == pa.string()
    assert expected["g"].to_pylist() == ["A", "a"]


@pytest.mark.parametrize("setting", ["default_collation", "Calendar"])
def test_a_native_macro_refuses_them_by_name(setting):
    call = "cm_metrics('rows', 'y', 'p', by := ['g', 't'], bands := {'t': 'day'}, time_zone := 'America/Lima')"
    with connected({setting: BEYOND_SQL[setting]}) as connection, pytest.raises(duckdb.Error, match=setting):
        connection.sql(f"with rows as ({MIXED_CASE}) from {call}").fetchall()
