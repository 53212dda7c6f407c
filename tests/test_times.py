"""Periods and bands, from files as people save them and from any machine."""

import json
import os
import subprocess
import sys
from datetime import UTC, date, datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest

import cm_sql

DAYS = [date(2024, 1, 7), date(2024, 1, 8), date(2024, 1, 14)]
WEEKS = [{"t": date(2024, 1, 1), "n": 1}, {"t": date(2024, 1, 8), "n": 2}]


def weeks(source, **arguments):
    return cm_sql.metrics(source, "y", "y", by="t", bands={"T": "week"}, **arguments).select(["t", "n"]).to_pylist()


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
    found = cm_sql.metrics(tmp_path / "a.csv", "y", "y", by="x", bands={"x": np.array([2, 10])})
    assert found["x"].to_pylist() == ["[-inf, 2)", "[10, inf)", None]


def test_the_machines_zone_changes_nothing(tmp_path):
    pd.DataFrame({"y": [1], "t": [datetime(2024, 1, 7, 23, 30, tzinfo=UTC)]}).to_parquet(tmp_path / "a.parquet")
    command = [sys.executable, "-m", "cm_sql", "metrics", tmp_path / "a.parquet", "--actual=y", "--predicted=y"]
    command += ["--by=t", "--band", "t=day", "--format=json"]
    for more, day in [([], "2024-01-07"), (["--time-zone=Europe/Paris"], "2024-01-08")]:
        printed = subprocess.check_output(command + more, env=os.environ | {"TZ": "Asia/Tokyo"})
        assert json.loads(printed)[0]["t"] == day


def test_ordered_categories_are_periods_in_their_own_order():
    months = pd.Categorical(["Jan", "Feb", "Mar"], ["Jan", "Feb", "Mar"], ordered=True)
    found = cm_sql.trend(pd.DataFrame({"y": 1, "t": months}), "y", "y", period="t", since="Feb", metrics="recall")
    assert found.select(["period", "status"]).to_pydict() == {
        "period": ["Jan", "Feb", "Mar"],
        "status": ["reference", "steady", "steady"],
    }


def test_a_gate_says_which_segment_and_when():
    rows = {
        "g": list("aaaab"),
        "t": [*DAYS[:1] * 2, *DAYS[1:2] * 2, DAYS[0]],
        "p": [1, 0, 1, 0, 1],
        "k": [90, 10, 50, 50, 9],
    }
    with pytest.raises(AssertionError, match=r"(?s)g='a': recall in 2024-01-08 is 0.5 against 0.9.*g='b': .*last rows"):
        cm_sql.assert_no_drop(rows | {"y": [1] * 5}, "y", "p", period="t", by="g", count="k", metrics="recall")
    with pytest.raises(AssertionError, match=r"g='a': 'p' in 2024-01-08 has a PSI of 0.8"):
        cm_sql.assert_no_drift(rows, "p", period="t", by="g", count="k")


def test_ids_are_refused_as_columns_to_watch():
    with pytest.raises(cm_sql.InputError, match="over 10,000 values"):
        cm_sql.drift({"t": [1] * 10_002, "id": [f"p{row}" for row in range(10_002)]}, "id", period="t")
