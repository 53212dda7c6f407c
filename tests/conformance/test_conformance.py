"""Every case, through every way in and on every engine. A new function joins by adding a case."""

import os
import re
from contextlib import closing
from functools import cache

import pyarrow as pa
import pytest

import cm_sql
from cm_sql.functions import FUNCTIONS
from conformance import (
    audit_cases,
    binary_cases,
    class_cases,
    cluster_cases,
    drift_cases,
    family_cases,
    gate_cases,
    period_cases,
    regression_cases,
    score_cases,
    silence_cases,
    time_cases,
    trend_cases,
    ways,
)
from support import assert_rows, engines, in_order_of

CASES = binary_cases.CASES + class_cases.CASES + score_cases.CASES + audit_cases.CASES
CASES += gate_cases.CASES + cluster_cases.CASES + family_cases.CASES + time_cases.CASES + period_cases.CASES
CASES += trend_cases.CASES + drift_cases.CASES + silence_cases.CASES + regression_cases.CASES
PERIODS = ["period", "changed_at"]
ROW_KEYS = ["grouped_by", "period", "metric", "column", "class", "bound", "actual", "predicted", "score"]
ROW_KEYS += ["threshold", "top", "bin_low"]


def share_for(engine, way):
    """The cases to run. With EVERY=3, a slow engine takes every third, and each way in to it another third.

    ONLY is a pattern for their names, as pytest's -k cannot narrow what dbt builds.
    """
    every = int(os.environ.get("EVERY", "1")) if engine in ("trino", "spark", "bigquery") else 1
    named = [case for case in CASES if re.search(os.environ.get("ONLY", ""), case.name)]
    return named[("dbt", "python").index(way) % every :: every]


def is_compiled(case):
    """An argument that is refused as the project is compiled would stop the other models too."""
    try:
        cm_sql.to_sql(case.function, "predictions", **case.arguments, dialect="postgres")
    except cm_sql.InputError:
        return False
    return True


def require(case, cases):
    if not any(case is each for each in cases):
        pytest.skip("not in this share of the cases")


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def each_on_one_worker(cases):
    """The ways in to DuckDB are all held against one result, which then need not be worked out twice."""
    return each_of([pytest.param(case, marks=pytest.mark.xdist_group(case.name)) for case in cases])


@cache
def reference_result(name):
    (case,) = (each for each in CASES if each.name == name)
    return ways.through_python(case, case.table)


def verify(case, result, ordered=True):
    if isinstance(case.expected, str) or (case.or_refused and isinstance(result, str)):
        assert isinstance(result, str), result
        assert re.search(case.or_refused or case.expected, result), result
        return
    assert not isinstance(result, str), result
    by, reference = case.arguments.get("by", []), reference_result(case.name)
    segments = [by] if by == str(by) else by
    if not ordered:
        keys = [name for name in reference.column_names if name in [*segments, *ROW_KEYS]]
        result = in_order_of(reference, result, keys)
    assert_rows(result, case.expected, case.tolerance)
    types = {field.name: str(field.type) for field in result.schema if field.name not in [*segments, *PERIODS]}
    assert set(result.column_names) == set(reference.column_names)
    assert types == {name: str(reference.field(name).type) for name in types}
    assert set(types.values()) <= {"int64", "double", "string", "bool"}


def test_every_function_has_cases():
    assert {case.function for case in CASES} == set(FUNCTIONS)
    assert len({case.name for case in CASES}) == len(CASES)


@each_on_one_worker(CASES)
def test_arrow(case):
    verify(case, reference_result(case.name))


@each_of(
    [case for case in CASES if case.function == "score_metrics" or re.search("scores|auc|delong|mixed", case.name)]
)
def test_numpy_ranking(case, monkeypatch):
    monkeypatch.setattr("cm_sql.engines.ranking.has_few_scores", lambda *_: False)
    monkeypatch.setattr("cm_sql.engines.ranking.LEAST_ROWS_A_SEGMENT", 0)
    verify(case, ways.through_python(case, case.table))


@each_on_one_worker(CASES)
def test_parquet(case, tmp_path):
    verify(case, ways.through_python(case, ways.as_parquet(case, tmp_path)))


@each_on_one_worker(CASES)
def test_native(case, native):
    verify(case, ways.through_sql(native, ways.native_call(case), case.table))


@pytest.fixture(scope="module", params=engines.each_engine("conformance"))
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    cases = [case for case in share_for(request.param, "dbt") if is_compiled(case)]
    return cases, ways.through_dbt(cases, engines.named(request.param, folder, request), folder)


@each_of(CASES)
def test_dbt(case, built):
    cases, result = built
    require(case, cases)
    verify(case, result(case), ordered=False)


@pytest.mark.warehouse
@pytest.mark.xdist_group("pyspark")
@each_of(
    [case for case in CASES if re.search("odd|is_data|not_named|no_rows|infinite|text_in|singles|_zone", case.name)]
)
def test_pyspark(case, spark, tmp_path):
    """Unlike dbt, this runs Spark in its ANSI mode."""
    verify(case, ways.through_python(case, spark.read.parquet(str(ways.as_parquet(case, tmp_path)))))


@pytest.fixture(scope="module", params=engines.each_server())
def connected(request):
    server = request.getfixturevalue(request.param)
    with closing(server.connect()) as connection:
        yield share_for(request.param, "python"), ways.loaded(CASES, server), connection


@each_of(CASES)
def test_connection(case, connected):
    cases, tables, connection = connected
    require(case, cases)
    verify(case, ways.through_python(case, tables[case.name], connection=connection))


@pytest.mark.warehouse
@pytest.mark.xdist_group("bigquery")
@each_of([case for case in share_for("bigquery", "python") if pa.float32() not in case.table.schema.types])
def test_googlesql(case, bigquery):
    """BigQuery has no 32-bit floats."""
    if "period" in case.arguments and case.table.num_rows > 150:
        pytest.skip("the evaluator works out each window afresh for each row, which takes minutes on a long history")
    verify(case, ways.through_googlesql(case, bigquery))
