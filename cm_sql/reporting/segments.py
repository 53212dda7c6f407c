"""Chooses the segments to show."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, combinations, zip_longest
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.plotting.canvas import Row
from cm_sql.reporting.figures import FEWEST_ROWS, SMALL_ROWS
from cm_sql.wording import alphabetical

MOST_SEGMENTS = 50
MOST_FINDINGS = 15


@dataclass(frozen=True)
class Segment:
    values: dict[str, Any]
    """Its value in each column that defines it."""
    row: Row
    place: int
    """Where it stands among all of its kind in the function's result."""

    def is_small(self, metric: str) -> bool:
        return bool(self.row[f"{metric}_cases"] < SMALL_ROWS)


@dataclass(frozen=True)
class Listing:
    column: str
    segments: list[Segment]
    """Those that matter most come first."""
    total: int
    withheld: int
    """How many have too few rows to be named."""

    def first(self, limit: int = MOST_SEGMENTS) -> list[Segment]:
        """Those that matter most, in their own order or else by name."""
        if self.is_ordered:
            return sorted(self.segments[:limit], key=lambda segment: segment.place)
        return sorted(self.segments[:limit], key=lambda segment: alphabetical(segment.values[self.column]))

    @property
    def is_ordered(self) -> bool:
        """Whether the result's order means something, as it does for dates, numbers, bands and ordered categories."""
        values = [segment.values[self.column] for segment in sorted(self.segments, key=lambda segment: segment.place)]
        names = [value for value in values if isinstance(value, str)]
        return names != sorted(names) or all(re.match(r"[-\[(0-9]", name) for name in names)


def overall(results: pa.Table) -> Row:
    return dict(_grouped_by(results, "").to_pylist()[0])


def is_among(segment: Segment, listing: Listing | None) -> bool:
    return listing is not None and any(other.values == segment.values for other in listing.segments)


def by_doubt(results: pa.Table, column: str, ceilings: list[str], weak: Iterable[Listing] = ()) -> Listing:
    """By turns the largest segments, the weak ones, and those that are lowest in each of the columns `ceilings`."""
    own = _grouped_by(results, column) if "grouped_by" in results.column_names else results
    sizes = pc.add(own["n"], own["n_missing"])
    rankings = [pc.negate(sizes), *(own[name] for name in ceilings)]
    found = [segment.values[column] for one in weak for segment in one.segments if list(segment.values) == [column]]
    if found:
        values = own[column].to_pylist()
        rankings.insert(1, pa.array([found.index(value) if value in found else None for value in values], pa.int64()))
    return _listing(own, [column], rankings, MOST_SEGMENTS, sizes)


def ranked(results: pa.Table, by: list[str], ranking: Any, sizes: Any) -> Listing:
    """Rows of any segments and their overlaps, lowest `ranking` first. `sizes` are the rows behind each."""
    return _listing(results, by, [ranking], MOST_FINDINGS, sizes)


def _grouped_by(results: pa.Table, column: str) -> pa.Table:
    return results.filter(pc.field("grouped_by") == column)


def _listing(results: pa.Table, by: list[str], rankings: list[Any], limit: int, sizes: Any) -> Listing:
    """Takes from each ranking in turn, lowest first. A ranking passes over its NULLs."""
    can_show = pc.greater_equal(sizes, FEWEST_ROWS)
    orders = [pc.sort_indices(ranking)[: len(ranking) - ranking.null_count] for ranking in rankings]
    tops = [order.filter(can_show.take(order))[:limit].to_pylist() for order in orders]
    places = [place for place in dict.fromkeys(chain(*zip_longest(*tops))) if place is not None][:limit]
    # A column's name may hold a comma, so grouped_by cannot simply be split.
    columns = {",".join(names): names for size in (2, 1, 0) for names in combinations(by, size)}
    segments = [
        Segment({name: row[name] for name in columns[row.get("grouped_by", ",".join(by))]}, row, place)
        for place, row in zip(places, results.take(pa.array(places, pa.int64())).to_pylist(), strict=True)
    ]
    return Listing(",".join(by), segments, len(results), len(results) - len(results.filter(can_show)))
