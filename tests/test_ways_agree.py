"""Python and the native macros give the same rows, or both refuse, whatever the mix of arguments."""

import os
import random

import pyarrow as pa
import pytest

from cm_sql.functions import DECLARED
from conformance import ways
from conformance.case import Case
from support import assert_rows, calls

DRAWS = int(os.environ.get("DRAWS", "6"))


def by_key(table, case):
    """The native macros list metrics in the order of their table, and Python in that of the call."""
    if "metric" not in table.column_names or case.function == "weak_segments":
        return table
    return table.take(table.append_column("row", pa.arange(0, len(table))).sort_by("metric")["row"])


@pytest.mark.parametrize("name", DECLARED)
def test_drawn_calls(name, native):
    seeded, answered = random.Random(name), 0
    for _ in range(DRAWS):
        case = Case(name, name, {}, calls.drawn_call(DECLARED[name], seeded), [])
        expected = ways.through_python(case, calls.ROWS)
        found = ways.through_sql(native, ways.native_call(case), calls.ROWS)
        print(ways.native_call(case))
        if isinstance(expected, str):
            assert isinstance(found, str), expected
            assert "cm_sql: " in found
        else:
            assert not isinstance(found, str), found
            assert set(found.column_names) == set(expected.column_names)
            assert_rows(by_key(found, case), by_key(expected, case).to_pylist(), 1e-8)
            answered += 1
    assert answered >= DRAWS / 3
