"""Each fragment does on each engine what the shared SQL counts on."""

import re

import duckdb
import pytest

from cm_sql.render import macro_sources, macros
from support import engines

FRAGMENTS = sorted(name.removeprefix("default__") for name in macro_sources() if name.startswith("default__"))
ENGINES = [
    "duckdb",
    *engines.each_server(),
    pytest.param("spark", marks=[pytest.mark.warehouse, pytest.mark.xdist_group("pyspark")]),
    pytest.param("bigquery", marks=[pytest.mark.warehouse, pytest.mark.xdist_group("bigquery")]),
]
CHECKS = list(macros().engine_checks())


def test_each_fragment_has_a_contract():
    assert set(FRAGMENTS) - set(CHECKS) == {
        "allow_long_queries",
        "curve",
        "score_places",
        "with_segments",
        "require_support",
    }


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("name", CHECKS)
def test_contract(name, engine, request):
    def run(sql):
        if engine == "duckdb":
            return duckdb.sql(sql).to_arrow_table()
        served = request.getfixturevalue(engine)
        return served.sql(sql).toArrow() if engine == "spark" else served.query(sql)

    if name == "raise_error":
        with pytest.raises(Exception, match=re.escape("stopped at 1.")):
            run(macros(engine).engine_checks()[name])
    else:
        assert run(macros(engine).engine_checks()[name]).column(0).to_pylist() == [True]
