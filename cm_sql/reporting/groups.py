"""Gaps between the groups of one column."""

from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.functions.audits import fairness
from cm_sql.functions.gates import disparity_within
from cm_sql.plotting.canvas import Row
from cm_sql.reporting import segments
from cm_sql.reporting.figures import FEWEST_ROWS, SMALL_ROWS, floored, own_cases, widened, with_columns
from cm_sql.reporting.readers import Reader
from cm_sql.reporting.request import Request
from cm_sql.reporting.segments import Listing

GAP_METRICS = ["selection_rate", "recall", "fpr", "precision"]
ENDINGS = {
    "value": "",
    "difference": "_gap",
    "low": "_low",
    "high": "_high",
    "ratio": "_ratio",
    "status": "_status",
    "cases": "_cases",
}


@dataclass(frozen=True)
class Disparity:
    fairness: Row
    groups: Listing
    surest: dict[str, Row]
    """For each metric that has a gap beyond chance, the row of the group whose gap is most surely wide, with that
    least width (`evidence`), the `reference` group, and how many groups have such a gap (`n_groups`)."""


def measure_groups(counts: Reader, column: str, request: Request) -> Disparity:
    # With no difference allowed, the gate fails the gaps that are beyond chance.
    limits = {"max_difference": 0, "min_cases": FEWEST_ROWS, "max_missing": 1}
    reference = {"reference": [request.reference[column]] if column in request.reference else None}
    gaps = counts.run(disparity_within, by=column, metrics=GAP_METRICS, **limits, **reference)
    (widest,) = counts.run(fairness, by=column, min_cases=SMALL_ROWS).to_pylist()

    # A gap would give away the rate of a reference that has too few cases.
    is_judged = pc.is_in(gaps["status"], pa.array(["pass", "fail", "unclear"]))
    judged = {name: pc.if_else(is_judged, gaps[name], None) for name in ("difference", "low", "high", "ratio")}
    evidence = pc.max_element_wise(judged["low"], pc.negate(judged["high"]))
    # The lower, the sooner it is shown.
    standing = pc.if_else(pc.equal(gaps["status"], "reference"), -2.0, pc.negate(evidence))
    gaps = with_columns(gaps, judged | {"evidence": evidence, "standing": standing})

    table = widened(gaps, GAP_METRICS, ENDINGS | {"standing": "_standing"})
    table = floored(table, own_cases(table, GAP_METRICS))
    groups = segments.by_doubt(table, column, [f"{metric}_standing" for metric in GAP_METRICS])
    return Disparity(widest, groups, {metric: row for metric in GAP_METRICS if (row := _surest(gaps, metric, column))})


def _surest(gaps: pa.Table, metric: str, column: str) -> Row | None:
    own = gaps.filter(pc.field("metric") == metric)
    sure = own.filter(pc.field("status") == "fail").sort_by("standing")
    if not len(sure):
        return None
    reference = own.filter(pc.field("status") == "reference")[column][0].as_py()
    return dict(sure[:1].to_pylist()[0], group=sure[column][0].as_py(), reference=reference, n_groups=len(sure))
