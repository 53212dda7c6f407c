"""Periods and bands, from files as people save them and from any machine."""

import json
import os
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest

import cm_sql

DAYS = [date(2024, 1, 7), date(2024, 1, 8), date(2024, 1, 14)]
WEEKS = [{"t": date(2024, 1, 1), "n": 1}, {"t": date(2024, 1, 8), "n": 2}]


def weeks(source, **arguments):
    return (
        cm_sql.disparity(source, predicted="y", by="t", bands={"T": "week"}, **arguments).select(["t", "n"]).to_pylist()
    )


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y-%m-%dT23:59:59Z", "%d-%b-%y", "%B %d, %Y"])
def test_spellings_in_a_text_file(form, tmp_path):
    (tmp_path / "a.csv").write_text("y;t\n" + "".join(f"1;{day.strftime(form)}\n" for day in DAYS))
    assert weeks(tmp_path / "a.csv") == WEEKS


def test_a_workbook_and_whole_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in [("y", "t"), *((1, day) for day in DAYS)]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert weeks(tmp_path / "a.xlsx") == weeks({"y": [1] * 3, "t": [20240107, 20240108, 20240114]}) == WEEKS


def test_an_ambiguous_date_is_refused_with_its_file(tmp_path):
    (tmp_path / "a.csv").write_text("y,t\n1,2024-01-07\n1,08.01.2024\n")
    with pytest.raises(cm_sql.InputError, match=r"a\.csv.*08\.01\.2024.*day-first or month-first"):
        weeks(tmp_path / "a.csv")


def test_edges_on_numbers_with_a_decimal_comma(tmp_path):
    (tmp_path / "a.csv").write_text("y;x\n1;0,5\n1;12,25\n1;NA\n")
    found = cm_sql.disparity(tmp_path / "a.csv", predicted="y", by="x", bands={"x": np.array([2, 10])})
    assert found["x"].to_pylist() == ["[-inf, 2)", "[10, inf)", None]


def test_the_machines_zone_changes_nothing(tmp_path):
    pd.DataFrame({"y": [1], "t": [datetime(2024, 1, 7, 23, 30, tzinfo=UTC)]}).to_parquet(tmp_path / "a.parquet")
    command = [sys.executable, "-m", "cm_sql", "disparity", tmp_path / "a.parquet", "--predicted=y"]
    command += ["--by=t", "--band", "t=day", "--format=json"]
    for more, day in [([], "2024-01-07"), (["--time-zone=Europe/Paris"], "2024-01-08")]:
        printed = subprocess.check_output(command + more, env=os.environ | {"TZ": "Asia/Tokyo"})
        assert json.loads(printed)[0]["t"] == day


@pytest.mark.parametrize(
    ("periods", "since"),
    [
        (pd.Categorical(["Jan", "Feb", "Mar"], ["Jan", "Feb", "Mar"], ordered=True), "Feb"),
        (pd.Categorical(["3", "2", "1"], ["3", "2", "1"], ordered=True), "2"),
        ([timedelta(hours=9), timedelta(hours=10), timedelta(days=2)], None),
        ([time(9), time(10), time(23)], time(10)),
        (pd.period_range("2023-12", periods=3, freq="M"), "2024-01"),
    ],
    ids=["names", "falling numbers", "durations", "times of day", "months"],
)
def test_a_stored_type_has_its_own_order(periods, since, native):
    frame = pd.DataFrame({"t": periods, "y": 1, "p": 1, "k": [1, 2, 3]}).take([2, 1, 0]).copy()
    found = cm_sql.trend(frame, "y", "p", period="t", count="k", since=since, metrics="recall")
    assert found["n"].to_pylist() == [1, 2, 3]
    assert not since or found["status"].to_pylist() == ["reference", "steady", "steady"]
    if not isinstance(periods, pd.PeriodIndex):
        durations = dict.fromkeys(frame.select_dtypes("timedelta"), "timedelta64[ns]")  # The one unit that 1.4 reads.
        native.register("stored", frame.astype(durations))
        query = "select n from cm_trend('stored', 'y', 'p', period := 't', count := 'k', metrics := 'recall')"
        assert native.sql(query).fetchall() == [(1,), (2,), (3,)]


def test_instants_in_the_hour_that_repeats():
    instants = pd.date_range("2024-10-27 00:10", periods=4, freq="30min", tz="UTC").tz_convert("Europe/Paris")
    frame = pd.DataFrame({"t": instants, "y": 1, "p": 1, "k": [1, 2, 3, 4]})
    arguments = {"period": "t", "count": "k", "metrics": "recall", "time_zone": "Europe/Paris"}
    found = cm_sql.trend(frame, "y", "p", since=instants[2], **arguments)
    assert found["n"].to_pylist() == [1, 2, 3, 4]
    assert found["status"].to_pylist() == ["reference", "reference", "steady", "steady"]


def test_a_category_that_has_no_rows_is_no_since():
    months = pd.Categorical(["Jan", "Mar"], ["Jan", "Feb", "Mar"], ordered=True)
    with pytest.raises(cm_sql.InputError, match="since is 'Feb', which cannot be placed among periods such as 'Jan'"):
        cm_sql.trend(pd.DataFrame({"y": 1, "p": 1, "t": months}), "y", "p", period="t", since="Feb")


def test_ids_are_refused_as_columns_to_watch():
    with pytest.raises(cm_sql.InputError, match="over 10,000 values"):
        cm_sql.drift({"t": [1] * 10_002, "id": [f"p{row}" for row in range(10_002)]}, "id", period="t")


def test_the_limit_on_columns_to_watch():
    columns = {f"x{place}": [1, 2] for place in range(101)}
    assert cm_sql.drift(columns | {"t": [1, 2]}, list(columns)[:100], period="t").num_rows == 200
    with pytest.raises(cm_sql.InputError, match="columns has 101 names, but the limit here is 100"):
        cm_sql.drift(columns | {"t": [1, 2]}, list(columns), period="t")
