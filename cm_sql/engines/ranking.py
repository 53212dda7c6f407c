"""Chooses DuckDB's plan for each ranking in a query and, where that is NumPy, runs the queries that lead up to it.

The macros give a placeholder for the steps of a ranking. macros/engines/duckdb/gathering.sql has the queries.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pyarrow as pa

from cm_sql.engines import numpy_ranks
from cm_sql.engines.duck import DuckDB
from cm_sql.engines.numpy_ranks import Columns
from cm_sql.render import macros

Sides = tuple[list[Columns], list[Columns]]
Fields = dict[str, Any]

CLUSTERS = "cm_cluster_list"
MOST_BYTES = 3_000_000_000
BYTES_A_VALUE = 32
"""For its copies in DuckDB and in Arrow, and its share of the result."""
UNITS = {"bytes": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40, "PiB": 2**50}
ROWS_A_TASK = 200_000
LEAST_ROWS_A_SEGMENT = 1000
RANKS = {"runs": numpy_ranks.runs, "places": numpy_ranks.places}


def has_few_scores(engine: DuckDB, call: Fields) -> bool:
    return bool(engine.run(macros().duckdb_has_few_scores(call)).column(0)[0].as_py())


@dataclass
class Ranker:
    engine: DuckDB
    cleanup: ExitStack
    _deferred: dict[str, tuple[str, Fields, Fields, Fields | None]] = field(default_factory=dict)

    def defer(self, macro: str, call: Fields, arguments: Fields, wanted: Fields | None = None) -> str:
        """A placeholder for what `macro` gives. `wanted` is what NumPy could give in its place."""
        placeholder = f"cm_deferred_{os.urandom(8).hex()}"
        self._deferred[placeholder] = macro, call, arguments, wanted
        return placeholder

    def completed(self, sql: str) -> str:
        for placeholder, deferred in self._deferred.items():
            sql = sql.replace(placeholder, self._steps(*deferred))
        return sql

    def _steps(self, macro: str, call: Fields, arguments: Fields, wanted: Fields | None) -> str:
        is_grouped = macro != "score_places" and has_few_scores(self.engine, call)
        call = call | {"source": call["source"] | {"defer": None, "has_few_scores": is_grouped}}
        if wanted and not is_grouped and self._suits_numpy(call, wanted) and (steps := self._in_numpy(call, wanted)):
            return steps
        return str(getattr(macros(), macro)(call, **arguments))

    @cached_property
    def _settings(self) -> tuple[int, float]:
        query = "select current_setting('threads') as threads, current_setting('memory_limit') as memory"
        (row,) = self.engine.run(query).to_pylist()
        size = re.fullmatch(r"([\d.]+) (\w+)", row["memory"])
        return int(row["threads"]), float(size[1]) * UNITS.get(size[2], 1) if size else MOST_BYTES

    def _suits_numpy(self, call: Fields, wanted: Fields) -> bool:
        """Whether the rows fit in memory, and the segments are large enough to repay a call of NumPy each."""
        (size,) = self.engine.run(macros().duckdb_size(call, wanted)).to_pylist()
        fits = size["n_values"] * BYTES_A_VALUE <= min(self._settings[1] / 2, MOST_BYTES)
        return bool(fits and size["n_rows"] >= size["n_segments"] * LEAST_ROWS_A_SEGMENT)

    def _in_numpy(self, call: Fields, wanted: Fields) -> str | None:
        """Steps that read what NumPy has ranked, or None if no row is usable."""
        tally = self.engine.run(macros().duckdb_gathering(call, wanted))
        if call["source"]["each_row_once"]:
            tally = _once_for_each_class(tally, len(macros().scored_classes(call)))
        lists = [name for name in tally.column_names if name.endswith("_list")]
        lines = [line for batch in tally.select(lists).to_batches() for line in _lines(batch)]
        counts = self._registered(tally.drop_columns(lists).append_column("line", pa.arange(0, tally.num_rows)))

        found = self.engine.run(macros().duckdb_numbered_lines(call, wanted, counts))
        members = found.select(["id", "actual", "line"]).drop_null()
        if not members.num_rows:
            return None
        ids = found.drop_columns(["actual", "line"]).filter(found["line"].is_null())
        rows = self._ranked(members, lines, RANKS[wanted["gives"]])
        return str(macros().duckdb_ranked_steps(call, wanted, self._registered(ids), self._registered(rows)))

    def _ranked(self, members: pa.Table, lines: list[Columns], rank: Callable[[Columns, Columns], Columns]) -> pa.Table:
        segments: dict[int, Sides] = {}
        sizes: Counter[int] = Counter()
        for row in members.to_pylist():
            line = lines[row["line"]]
            segments.setdefault(row["id"], ([], []))[not row["actual"]].append(line)
            sizes[row["id"]] += len(next(iter(line.values())))
        with ThreadPoolExecutor(self._settings[0]) as pool:
            tables = list(pool.map(lambda keys: _table({key: segments[key] for key in keys}, rank), _batches(sizes)))
        # DuckDB gives each batch to one thread.
        return pa.Table.from_batches(pa.concat_tables(tables).to_batches(ROWS_A_TASK), tables[0].schema)

    def _registered(self, table: pa.Table) -> str:
        name = f"cm_ranked_{os.urandom(6).hex()}"
        self.engine.connection.register(name, table)
        self.cleanup.callback(self.engine.connection.unregister, name)
        return name


def _once_for_each_class(tally: pa.Table, classes: int) -> pa.Table:
    """Each line of a tally that has a list for each class, as a line for each class."""
    lists = [f"cm_class_{place + 1}_list" for place in range(classes)]
    parts = [
        tally.drop_columns(lists)
        .append_column("score_score_list", tally[name])
        .append_column("cm_class", pa.repeat(pa.scalar(place, pa.int32()), tally.num_rows))
        for place, name in enumerate(lists, 1)
    ]
    return pa.concat_tables(parts)


def _lines(batch: pa.RecordBatch) -> Iterator[Columns]:
    """The lists of each row, as views of Arrow's memory."""
    values = {name: batch[name].values for name in batch.column_names}
    values |= {name: each.to_numpy(zero_copy_only=False) for name, each in values.items() if name != CLUSTERS}
    offsets = {name: batch[name].offsets.to_pylist() for name in values}
    for at in range(batch.num_rows):
        yield {name: values[name][offsets[name][at] : offsets[name][at + 1]] for name in values}


def _table(segments: dict[int, Sides], rank: Callable[[Columns, Columns], Columns]) -> pa.Table:
    import numpy as np

    lines = [line for sides in segments.values() for side in sides for line in side]
    numbers = [name for name in lines[0] if name != CLUSTERS]

    def columns(side: list[Columns]) -> Columns:
        return {name.removesuffix("_list"): _joined([line[name] for line in side] or [np.empty(0)]) for name in numbers}

    found = [rank(columns(positives), columns(negatives)) for positives, negatives in segments.values()]
    table = pa.table({name: _joined([each[name] for each in found]) for name in found[0]})
    if CLUSTERS in lines[0]:
        table = table.append_column("cm_cluster", pa.concat_arrays([line[CLUSTERS] for line in lines]))
    sizes = [len(next(iter(each.values()))) for each in found]
    return table.append_column("id", [np.repeat(np.array(list(segments), np.int32), sizes)])


def _batches(sizes: dict[int, int]) -> Iterator[list[int]]:
    """The ids in tasks of a fair size, the largest first so that no thread is left with one at the end."""
    batch, rows = [], 0
    for key in sorted(sizes, key=sizes.__getitem__, reverse=True):
        batch.append(key)
        rows += sizes[key]
        if rows >= ROWS_A_TASK:
            yield batch
            batch, rows = [], 0
    if batch:
        yield batch


def _joined(arrays: list[Any]) -> Any:
    import numpy as np

    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)
