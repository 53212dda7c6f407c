"""What several test files share."""

import math
from pathlib import Path

import pyarrow as pa

ROOT = Path(__file__).parents[2]
VISITS = ROOT / "sample_data" / "visits.csv"
DIGITS = ROOT / "sample_data" / "digits.csv"


def differences(row, expected, tolerance=1e-9):
    """The expected values that a row does not have."""

    def agree(name, got, wanted):
        if name in ("p_value", "p_adjusted") and got and wanted:  # Tiny ones differ too.
            return math.isclose(got, wanted, rel_tol=max(tolerance * 10, 1e-7))
        if isinstance(got, float) and wanted is not None:
            return math.isclose(got, wanted, rel_tol=tolerance, abs_tol=tolerance)
        return got == wanted

    return {name: (row[name], wanted) for name, wanted in expected.items() if not agree(name, row[name], wanted)}


def assert_rows(table, expected, tolerance=1e-9):
    rows = table.to_pylist()
    assert len(rows) == len(expected), rows
    for row, wanted in zip(rows, expected, strict=True):
        assert wanted, "An empty row would match anything."
        assert not differences(row, wanted, tolerance), wanted


def in_order_of(reference, table, keys):
    """A stored table has no order, so each of its rows is found by its keys."""
    assert table.num_rows == reference.num_rows, table.to_pylist()
    left = dict(enumerate(table.select(keys).to_pylist() if keys else [{}] * table.num_rows))
    places = []
    for wanted in reference.select(keys).to_pylist() if keys else [{}] * reference.num_rows:
        matching = [place for place, row in left.items() if not differences(row, wanted, 1e-12)]
        assert len(matching) == 1, (wanted, matching)
        places += matching
        del left[matching[0]]
    return table.take(pa.array(places, pa.int64()))
