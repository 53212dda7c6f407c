"""The model over time."""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.functions.monitoring import drift, trend
from cm_sql.plotting.canvas import Row
from cm_sql.reporting import segments
from cm_sql.reporting.figures import FEWEST_ROWS, with_columns
from cm_sql.reporting.readers import Reader
from cm_sql.reporting.request import Request
from cm_sql.reporting.segments import Listing

MOST_PERIODS = 400


@dataclass(frozen=True)
class Monitor:
    periods: list[Any]
    n_periods: int
    trends: dict[str, list[Row]]
    """Each metric's rows for the whole table, in the latest `periods`."""
    drift: list[Row]
    worse: Listing
    shifted: Listing
    """The segments and periods with that status, the latest first."""


def measure_periods(rows: Reader, request: Request, metrics: list[str]) -> Monitor:
    by = [name for name in request.by if name.lower() != str(request.period).lower()]
    rows = rows.given(period=request.period, every=request.every, since=request.since)
    calls = [request.prediction | {"metrics": metrics}]
    calls += [{"score": request.score, "metrics": "roc_auc"}] * (request.score is not None)
    trends = _floored(pa.concat_tables(rows.run(trend, **call, by=by, totals="margins") for call in calls), request)
    shifts = rows.run(drift, columns=request.score or request.predicted, by=by, totals="margins")

    whole: dict[str, list[Row]] = {}
    for row in _overall(trends):
        whole.setdefault(row["metric"], []).append(row)
    periods = [row["period"] for row in next(iter(whole.values()), [])]
    shown = set(periods[-MOST_PERIODS:])
    place = pa.array(periods, trends["period"].type)
    return Monitor(
        periods[-MOST_PERIODS:],
        len(periods),
        {metric: own[-MOST_PERIODS:] for metric, own in whole.items()},
        [row for row in _overall(shifts) if row["period"] in shown],
        _alarms(trends, "worse", by, place),
        _alarms(shifts, "shifted", by, place),
    )


def _overall(results: pa.Table) -> list[Row]:
    return list(results.filter((pc.field("grouped_by") == "") & pc.field("period").is_valid()).to_pylist())


def _floored(trends: pa.Table, request: Request) -> pa.Table:
    """Without the values whose interval is as wide as that of too few cases can be."""
    z = NormalDist().inv_cdf((1 + request.confidence) / 2)
    is_wide = pc.greater(pc.subtract(trends["high"], trends["low"]), z * z / (FEWEST_ROWS - 0.5 + z * z))
    is_few = pc.fill_null(pc.or_(is_wide, pc.less(trends["n"], FEWEST_ROWS)), True)
    hidden = {name: pc.if_else(is_few, None, trends[name]) for name in ("value", "low", "high")}
    is_withheld = pc.and_(is_few, pc.is_valid(trends["value"]))
    is_alarm = pc.is_in(trends["status"], pa.array(["better", "worse"]))
    status = pc.if_else(pc.and_(is_few, is_alarm), "undefined", trends["status"])
    return with_columns(trends, hidden | {"status": status, "is_withheld": is_withheld})


def _alarms(results: pa.Table, status: str, by: list[str], periods: pa.Array) -> Listing:
    found = results.filter((pc.field("status") == status) & (pc.field("grouped_by") != ""))
    return segments.ranked(found, by, pc.negate(pc.index_in(found["period"], periods)), found["n"])
