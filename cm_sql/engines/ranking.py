"""Ranks in NumPy the scores that DuckDB has gathered. It counts what lies above each; the formulas are in macros/."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cm_sql.engines.duck import DuckDB
from cm_sql.render import macros

if TYPE_CHECKING:
    import numpy as np

Columns = dict[str, "np.ndarray[Any, Any]"]
Sides = tuple[list[Columns], list[Columns]]

CLUSTERS = "cm_cluster_list"
MOST_BYTES = 3_000_000_000
BYTES_A_VALUE = 32
"""For its copies in DuckDB and in Arrow, and its share of the result."""
UNITS = {"bytes": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40, "PiB": 2**50}
ROWS_A_TASK = 200_000
LEAST_ROWS_A_SEGMENT = 1000


def has_few_scores(engine: DuckDB, relation: str, score: str) -> bool:
    return bool(engine.run(macros().duckdb_has_few_scores(relation, score)).column(0)[0].as_py())


@dataclass
class Ranker:
    """The queries that it is given come from duckdb_ranked. It returns None if they have no usable row."""

    engine: DuckDB
    cleanup: ExitStack
    _lines: list[Columns] = field(default_factory=list)

    @cached_property
    def _settings(self) -> tuple[int, float]:
        query = "select current_setting('threads') as threads, current_setting('memory_limit') as memory"
        (row,) = self.engine.run(query).to_pylist()
        size = re.fullmatch(r"([\d.]+) (\w+)", row["memory"])
        return int(row["threads"]), float(size[1]) * UNITS.get(size[2], 1) if size else MOST_BYTES

    def suits(self, size_sql: str, values_a_row: int) -> bool:
        """Whether the rows fit in memory, and the segments are large enough to repay a call of NumPy each."""
        (size,) = self.engine.run(size_sql).to_pylist()
        fits = size["n_rows"] * values_a_row * BYTES_A_VALUE <= min(self._settings[1] / 2, MOST_BYTES)
        return bool(fits and size["n_rows"] >= size["n_segments"] * LEAST_ROWS_A_SEGMENT)

    def gather(self, sql: str) -> str:
        """Keeps the lists of a tally, and names a table of the rest of it in which each `line` has a number."""
        return self._kept(self.engine.run(sql))

    def gather_classes(self, sql: str, classes: int) -> str:
        """The same for a tally that has a list for each class: each of its lines becomes one for each class."""
        tally, lists = self.engine.run(sql), [f"cm_class_{place + 1}_list" for place in range(classes)]
        parts = [
            tally.drop_columns(lists)
            .append_column("score_score_list", tally[name])
            .append_column("cm_class", pa.repeat(pa.scalar(place, pa.int32()), tally.num_rows))
            for place, name in enumerate(lists, 1)
        ]
        return self._kept(pa.concat_tables(parts))

    def _kept(self, tally: pa.Table) -> str:
        lists = [name for name in tally.column_names if name.endswith("_list")]
        self._lines = [line for batch in tally.select(lists).to_batches() for line in _lines(batch)]
        return self._registered(tally.drop_columns(lists).append_column("line", pa.arange(0, tally.num_rows)))

    def runs(self, sql: str) -> dict[str, str] | None:
        """For each run of equal scores that has a positive: pos, neg, pos_above and neg_above, also squared."""
        return self._ranked(sql, _runs)

    def places(self, sql: str) -> dict[str, str] | None:
        """Each row, with <model>_others_above: the weight of the other class above it, a tie counting half."""
        return self._ranked(sql, _places)

    def _ranked(self, sql: str, rank: Callable[[Columns, Columns], Columns]) -> dict[str, str] | None:
        found = self.engine.run(sql)
        ids = found.drop_columns(["actual", "line"]).filter(found["line"].is_null())
        segments: dict[int, Sides] = {}
        sizes: Counter[int] = Counter()
        for row in found.select(["id", "actual", "line"]).drop_null().to_pylist():
            line = self._lines[row["line"]]
            segments.setdefault(row["id"], ([], []))[not row["actual"]].append(line)
            sizes[row["id"]] += len(next(iter(line.values())))
        if not segments:
            return None
        with ThreadPoolExecutor(self._settings[0]) as pool:
            tables = list(pool.map(lambda keys: _table({key: segments[key] for key in keys}, rank), _batches(sizes)))
        # DuckDB gives each batch to one thread.
        rows = pa.Table.from_batches(pa.concat_tables(tables).to_batches(ROWS_A_TASK), tables[0].schema)
        return {"ids": self._registered(ids), "rows": self._registered(rows)}

    def _registered(self, table: pa.Table) -> str:
        name = f"cm_ranked_{os.urandom(6).hex()}"
        self.engine.connection.register(name, table)
        self.cleanup.callback(self.engine.connection.unregister, name)
        return name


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


def _sorted(side: Columns, score: str, needs_order: bool = False) -> tuple[Any, Any, Columns]:
    """The scores in rising order, that order, and for each kind of weight its sum from each place to the top."""
    import numpy as np

    weights = [name for name in ("w", "w_sq") if name in side]
    if not weights and not needs_order:
        return np.sort(side[score]), None, {}
    order = side[score].argsort()
    sums = {name: np.append(side[name][order[::-1]].cumsum()[::-1], 0) for name in weights}
    return side[score][order], order, sums


def _from_top(sums: Columns, name: str, size: int, places: Any) -> Any:
    return sums[name][places] if name in sums else size - places.astype(float)


def _ties(scores: Any, levels: Any) -> tuple[Any, Any]:
    """Where each of the sorted levels starts and ends among the sorted scores. Without a tie, one search does."""
    ends = scores.searchsorted(levels, "right")
    starts = ends.copy()
    if len(scores):
        tied = (scores[ends - 1] == levels).nonzero()[0]
        starts[tied] = scores.searchsorted(levels[tied], "left")
    return starts, ends


def _runs(positives: Columns, negatives: Columns) -> Columns:
    import numpy as np

    pos, _, pos_sums = _sorted(positives, "score_score")
    neg, _, neg_sums = _sorted(negatives, "score_score")
    edges = np.concatenate(([len(pos) > 0], pos[1:] != pos[:-1], [True] * bool(len(pos)))).nonzero()[0]
    sides = [("pos", pos, pos_sums, edges[:-1], edges[1:]), ("neg", neg, neg_sums, *_ties(neg, pos[edges[:-1]]))]
    found = {}
    for side, scores, sums, starts, ends in sides:
        for name in ["w", "w_sq"] if "w_sq" in positives else ["w"]:
            above = _from_top(sums, name, len(scores), ends)
            found[f"{side}{name[1:]}"] = _from_top(sums, name, len(scores), starts) - above
            found[f"{side}{name[1:]}_above"] = above
    return found


def _places(positives: Columns, negatives: Columns) -> Columns:
    import numpy as np

    found = {name: np.concatenate([positives[name], negatives[name]]) for name in positives}
    count = len(next(iter(positives.values())))
    found["actual"] = np.arange(len(next(iter(found.values())))) < count
    for score in [name for name in positives if name.endswith("_score")]:
        sides = [_sorted(side, score, needs_order=True) for side in (positives, negatives)]
        above = found[score.replace("_score", "_others_above")] = np.empty(len(found["actual"]))
        for (own, order, _), (others, _, sums), part in zip(
            sides, sides[::-1], (above[:count], above[count:]), strict=True
        ):
            starts, ends = _ties(others, own)
            part[order] = (_from_top(sums, "w", len(others), starts) + _from_top(sums, "w", len(others), ends)) / 2
    return found
