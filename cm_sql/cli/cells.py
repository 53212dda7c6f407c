"""A result's values, as people read them."""

from collections.abc import Iterator

import pyarrow as pa


def rows(result: pa.Table) -> Iterator[tuple[object, ...]]:
    for batch in result.to_batches(10_000):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def shown(value: object, is_segment: bool = False) -> str:
    """A value for people to read. Segments are never rounded."""
    if value is None:
        return "NULL"
    if is_segment or not isinstance(value, int | float):
        return str(value)
    if isinstance(value, int):
        return f"{value:,}"
    return f"{value:,.4f}" if value == 0 or 0.001 <= abs(value) < 1e15 else f"{value:.2e}"


def shown_rows(result: pa.Table, segments: int) -> Iterator[list[str]]:
    # A rounded threshold would be a different threshold.
    exact = [
        place < segments or name in ("threshold", "top", "period", "score")
        for place, name in enumerate(result.column_names)
    ]
    return ([shown(*cell) for cell in zip(row, exact, strict=True)] for row in rows(result))


def is_number(kind: pa.DataType) -> bool:
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind))
