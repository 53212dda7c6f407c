"""Data in memory, as Arrow. Only the columns in use are converted."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set, Sized
from contextlib import suppress
from typing import Any

import pyarrow as pa

from cm_sql.engines.duck import DuckDB
from cm_sql.errors import InputError
from cm_sql.sources import column_types
from cm_sql.sources.source import Source, Wanted, find_columns, spelt_once

VIEW = "predictions"
COUNT = "cm_sql row count"
OTHER_STRINGS = (pa.large_string(), pa.string_view())
FEWEST_TO_COLLAPSE = 500_000


def library(data: object) -> str:
    """The library whose object this is, found without importing any."""
    modules = [base.__module__.partition(".")[0] for base in type(data).__mro__]
    return next((name for name in ("pandas", "polars", "pyarrow", "pyspark") if name in modules), "")


def open_frame(engine: DuckDB, data: Any, wanted: Wanted) -> Source:
    arrow = _as_arrow(data, wanted)
    types = dict(zip(arrow.schema.names, arrow.schema.types, strict=True))
    if isinstance(arrow, pa.RecordBatchReader):
        engine.connection.register(VIEW, arrow)
        return Source(engine, VIEW, types=types, is_stream=True)
    orders = column_types.orders(arrow)
    if COUNT not in types and arrow.num_rows >= FEWEST_TO_COLLAPSE and _can_collapse(types, wanted):
        arrow = _collapsed(arrow)
    engine.connection.register(VIEW, arrow)
    count = COUNT if COUNT in arrow.column_names and COUNT not in wanted.names else None
    types |= {count: pa.int64()} if count else {}
    return Source(engine, VIEW, count=count, orders=orders, types=types, is_cheap_to_reread=True)


def _as_arrow(data: Any, wanted: Wanted) -> pa.Table | pa.RecordBatchReader:
    match library(data), type(data).__name__:
        case "pandas", _ if hasattr(data, "columns"):
            levels = [level for level in data.index.names if level is not None and level not in data.columns]
            width = len(data.columns)
            return narrowed(
                [*data.columns, *levels],
                lambda at: data.iloc[:, at] if at < width else data.index.get_level_values(levels[at - width]),
                wanted,
            )
        case "polars", _ if hasattr(data, "collect_schema"):
            return _from_polars(data, wanted)
        case "pyarrow", "Table" | "RecordBatch":
            return narrowed(data.schema.names, data.column, wanted)
        case "pyarrow", _ if hasattr(data, "scanner"):
            places = find_columns(wanted, data.schema.names, "the data").values()
            return _from_stream(data.scanner([data.schema.names[at] for at in set(places)]).to_reader(), wanted)
        case _ if isinstance(data, Mapping):
            return narrowed(list(data), list(data.values()).__getitem__, wanted)
        case _ if hasattr(data, "to_reader"):
            return _from_stream(data.to_reader(), wanted)
        case _ if hasattr(data, "__arrow_c_stream__"):
            return _from_stream(pa.RecordBatchReader.from_stream(data), wanted)
    raise InputError(
        f"cannot read a {type(data).__name__}. Pass a path, a table name with its connection, a DuckDB relation, "
        "Arrow data, a data frame, or a dict of columns such as {'label': y_true, 'prediction': y_pred}."
    )


def narrowed(names: Sequence[Any], column: Callable[[int], Any], wanted: Wanted, where: str = "the data") -> pa.Table:
    """The wanted columns, checked and converted. `column` gives the values at a position."""

    def are_same(first: int, second: int) -> bool:
        return bool(_array(names[first], column(first)).equals(_array(names[second], column(second))))

    places = find_columns(wanted, [str(name) for name in names], where, are_same)
    arrays = {name: (_lists if name in wanted.lists else _array)(name, column(place)) for name, place in places.items()}
    column_types.check({name: array.type for name, array in arrays.items()}, wanted, where)
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = ", ".join(f"{name!r} has {len(array)}" for name, array in arrays.items())
        raise InputError(f"the columns differ in length: {lengths}.")
    return pa.table({name: column_types.taken(array) for name, array in spelt_once(arrays).items()})


def _from_stream(reader: pa.RecordBatchReader, wanted: Wanted) -> pa.Table | pa.RecordBatchReader:
    """It stays a stream, unless a column's order has to be known first."""
    names = reader.schema.names
    schema = narrowed(names, reader.schema.empty_table().column, wanted).schema
    batches = (part for batch in reader for part in narrowed(names, batch.column, wanted).to_batches())
    if any(map(column_types.is_ordered, schema.types)):
        return narrowed(names, reader.read_all().column, wanted)
    return pa.RecordBatchReader.from_batches(schema, batches)


def _from_polars(frame: Any, wanted: Wanted) -> pa.Table:
    import polars as pl

    places = spelt_once(find_columns(wanted, frame.collect_schema().names(), "the data"))
    narrow = frame.lazy().select(pl.nth(place).alias(name) for name, place in places.items())
    narrowed(list(places), narrow.clear().collect().to_series, wanted)  # Checks the types.
    if _can_collapse(places, wanted):
        narrow = narrow.group_by(*map(pl.nth, range(len(places)))).len(COUNT).collect(engine="streaming")
    columns = narrow.lazy().collect()
    return pa.table({each.name: column_types.taken(_array(each.name, each)) for each in columns})


def _can_collapse(names: Collection[str], wanted: Wanted) -> bool:
    """Equal rows may become one with a COUNT. A frame's own library does that twice as fast as DuckDB can."""
    return not (wanted.numbers or wanted.lists or wanted.has_times) and set(names) <= set(wanted.names)


def _collapsed(table: pa.Table) -> pa.Table:
    # Only Arrow's plain string type is grouped quickly, and some types not at all.
    plain = pa.schema([each.with_type(pa.string()) if each.type in OTHER_STRINGS else each for each in table.schema])
    with suppress(pa.ArrowException):
        counted = table.cast(plain).unify_dictionaries().group_by(table.column_names).aggregate([([], "count_all")])
        return counted.rename_columns([*table.column_names, COUNT])
    return table


def _lists(name: str, values: Any) -> pa.Array | pa.ChunkedArray:
    """A matrix, such as predict_proba gives, has a list in each row."""
    if getattr(values, "ndim", 1) == 2:
        return pa.FixedSizeListArray.from_arrays(pa.array(values.__array__().ravel()), values.shape[1])
    return _array(name, values)


def _array(name: str, values: Any) -> pa.Array | pa.ChunkedArray:
    if getattr(values, "ndim", 1) == 2:
        raise InputError(
            f"the column {name!r} is a matrix, but must be one-dimensional. Take one column, as in [:, 1]."
        )
    is_sequence = hasattr(values, "__len__") and not isinstance(values, str | bytes | Mapping | Set)
    if not is_sequence or getattr(values, "ndim", 1) != 1:
        raise InputError(f"the column {name!r} must be a list or a one-dimensional array, as to_dict('list') gives.")
    if library(values) == "pyarrow":
        return values
    if library(values) == "polars":
        import polars as pl

        if values.dtype == pl.Object:
            raise InputError(f"the column {name!r} holds Python objects. Cast it to text or numbers.")
        # Arrow has no 128-bit integer. The newest level hands strings over without copying them.
        values = values.cast(pl.Decimal(38, 0)) if str(values.dtype).endswith("Int128") else values
        return values.to_arrow(compat_level=pl.CompatLevel.newest())
    try:
        return pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):
        # Mixed types, such as 1 and "0", are read as a text file's would be.
        return pa.array([_text(name, value) for value in values], pa.string())


def _text(name: str, value: object) -> str | None:
    if isinstance(value, Sized) and not isinstance(value, str):
        raise InputError(
            f"the column {name!r} holds a {type(value).__name__}, but must hold one plain value in each row. "
            "Take out the part to use."
        )
    is_missing = value is None or type(value).__name__ in ("NAType", "NaTType") or str(value) == "nan" != value
    return None if is_missing else str(value)
