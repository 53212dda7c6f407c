"""Which Arrow types a column may have, and how each is taken. Frames, files and tables all come through here."""

import re
from datetime import timedelta
from typing import Any

import pyarrow as pa

from cm_sql.errors import InputError
from cm_sql.sources.source import Wanted

# By the start of a type's name. A label or a segment may be of any kind, and a number only of NUMBER_KINDS.
KINDS = {
    "nothing": "null",
    "numbers": r"bool|u?int\d|halffloat|float|double|decimal|extension<arrow.bool8",
    "text": "(large_)?string|extension<arrow.(json|uuid)",
    "bytes": "(large_|fixed_size_)?binary",
    "zoned times": "timestamp.*tz=",
    "dates": "date|timestamp",
    "times of day": r"time\d",
    "durations": "duration|month_day_nano",
    "ranges": "extension<pandas.(period|interval)",
}
NUMBER_KINDS = ("nothing", "numbers", "text")
SPARK_VECTOR = {"type", "size", "indices", "values"}
"""The fields of the record that Spark ML stores a vector as."""


def values_of(stored: pa.DataType) -> pa.DataType:
    is_encoded = pa.types.is_dictionary(stored) or pa.types.is_run_end_encoded(stored)
    return stored.value_type if is_encoded else stored


def kind_of(stored: pa.DataType) -> str | None:
    return next((kind for kind, start in KINDS.items() if re.match(start, str(values_of(stored)))), None)


def check(types: dict[str, pa.DataType], wanted: Wanted, where: str) -> None:
    for name, stored in types.items():
        if name in wanted.numbers and kind_of(stored) not in NUMBER_KINDS:
            needed = "one number"
        elif name in wanted.lists and not _can_be_number_lists(stored):
            needed = "a list of numbers"
        elif name in wanted.names and name not in wanted.lists and kind_of(stored) is None:
            needed = "one plain value"
        else:
            continue
        found, advice = _described(name, stored, name in wanted.lists)
        raise InputError(f"the column {name!r} of {where} {found}, but must hold {needed} in each row.{advice}")


def _is_list(stored: pa.DataType) -> bool:
    return bool(re.match("(large_|fixed_size_)?list", str(stored)))


def _can_be_number_lists(stored: pa.DataType) -> bool:
    if _is_list(stored):
        return kind_of(stored.value_type) in NUMBER_KINDS
    return bool(re.match("(large_)?string|null", str(stored)))


def _described(name: str, stored: pa.DataType, wants_list: bool) -> tuple[str, str]:
    """What a column holds, and how to get from there to what is wanted."""
    element = stored.value_type if _is_list(stored) else stored
    if pa.types.is_struct(stored) and {field.name for field in stored} == SPARK_VECTOR:
        array = f"pyspark.ml.functions.vector_to_array({name!r})"
        if wants_list:
            return "holds Spark ML's vectors", f" Make lists of them with {array}."
        return "holds Spark ML's vectors", f" Take the number out first: {array}[1] is that of class 1."
    if pa.types.is_struct(element) or pa.types.is_map(element):
        return "holds records", (
            f" Take the value out in a query, as in {name}.prob or, from BigQuery ML's list of them, "
            f"(select prob from unnest({name}) where label = 1)."
            + (" Then map each class to its column." if wants_list else "")
        )
    if wants_list:
        return f"has the type {stored}", " Or map each class to its column."
    if _is_list(stored):
        return "holds lists", (
            f" Take out the one to use: the second is {name}[2] in most SQL, and {name}[1] in Spark and BigQuery."
        )
    return f"has the type {stored}", ""


def storage(stored: pa.DataType) -> str | None:
    """The type as macros/arguments/call.sql names it, if it is one that lets the macros write less."""
    starts = {
        "whole": "u?int",
        "boolean": "bool",
        "single": "float",
        "fraction": "double|decimal",
        "text": "(large_)?string",
        "zoned": KINDS["zoned times"],
        "time": KINDS["dates"],
    }
    return next((name for name, start in starts.items() if re.match(start, str(values_of(stored)))), None)


def is_plain(stored: pa.DataType) -> bool:
    """Whether DuckDB reads it rightly from a Parquet file."""
    return kind_of(stored) not in ("ranges", "durations") and values_of(stored) != pa.float16()


def taken(values: Any) -> Any:
    """An array as DuckDB is to have it."""
    if kind_of(values.type) == "ranges":
        whole = values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values
        is_encoded = pa.types.is_dictionary(whole.type)
        ranges = (whole.dictionary if is_encoded else whole).to_pandas().astype("category").cat
        codes = pa.array(ranges.codes, mask=ranges.codes < 0)
        names = pa.array([str(each) for each in ranges.categories], pa.string())
        return pa.DictionaryArray.from_arrays(codes.take(whole.indices) if is_encoded else codes, names, ordered=True)
    if values_of(values.type) == pa.float16():
        import numpy as np

        # DuckDB has no 16-bit float. The shortest text that gives the same one keeps 0.7 at 0.7.
        halves, places = np.unique(values.cast(pa.float16()).to_numpy(zero_copy_only=False), return_inverse=True)
        return pa.array(halves.astype(str).astype(float)[places], from_pandas=True)
    return values


def is_ordered(stored: pa.DataType) -> bool:
    return bool(pa.types.is_dictionary(stored) and stored.ordered)


def orders(table: pa.Table) -> dict[str, list[str]]:
    """The categories of each column that has an order of its own."""
    ordered = {name: table[name].chunks for name in table.column_names if is_ordered(table[name].type)}
    return {
        name: list(dict.fromkeys(str(value) for chunk in chunks for value in chunk.dictionary.to_pylist()))
        for name, chunks in ordered.items()
    }


def restored(result: pa.Table, types: dict[str, pa.DataType]) -> pa.Table:
    """DuckDB gives a zoned time in the machine's zone, and a duration in months and days."""
    for place, (name, values) in enumerate(zip(result.column_names, result.columns, strict=True)):
        stored = values_of(types.get(name, pa.null()))
        if kind_of(stored) == kind_of(values.type) == "zoned times":
            result = result.set_column(place, name, values.cast(pa.timestamp(values.type.unit, stored.tz)))
        elif pa.types.is_duration(stored) and pa.types.is_interval(values.type):
            spans = [span and timedelta(span.days, 0, span.nanoseconds // 1000) for span in values.to_pylist()]
            result = result.set_column(place, name, pa.array(spans, stored))
    return result
