"""Gathers every number in the report from the public functions."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import date

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.errors import InputError
from cm_sql.functions.audits import weak_segments
from cm_sql.functions.classes import confusion_matrix, metrics, multiclass_metrics
from cm_sql.plotting.canvas import Row
from cm_sql.plotting.matrix import Matrix
from cm_sql.reporting import segments
from cm_sql.reporting.challenger import BINARY_METRICS, CLASS_METRICS, Comparison, measure_challenger
from cm_sql.reporting.classes import Classes, binary_matrix, measure_classes
from cm_sql.reporting.figures import count_cases, floored, own_cases
from cm_sql.reporting.groups import Disparity, measure_groups
from cm_sql.reporting.lacks import Lack, count_lacking, find_lack
from cm_sql.reporting.periods import Monitor, measure_periods
from cm_sql.reporting.readers import Reader, Step, open_rows, open_tally
from cm_sql.reporting.request import Request
from cm_sql.reporting.scores import Scores, measure_scores
from cm_sql.reporting.segments import Listing

MORE_METRICS = ["specificity", "fpr", "fnr", "prevalence", "selection_rate", "youden_j", "mcc", "kappa"]
EVERY_WEAK_SLICE = 1_000_000


@dataclass
class Audit:
    request: Request
    steps: list[Step]
    overall: Row
    matrix: Matrix
    classes: Classes | None
    segments: list[Listing] = field(default_factory=list)
    weak: dict[str, Listing] = field(default_factory=dict)
    lacks: list[Lack] = field(default_factory=list)
    disparities: list[Disparity] = field(default_factory=list)
    scores: Scores | None = None
    comparison: Comparison | None = None
    monitor: Monitor | None = None


def measure(request: Request) -> Audit:
    with ExitStack() as cleanup:
        rows = open_rows(request, cleanup)
        counts = _counts(rows, request, cleanup)
        if is_binary := _is_binary(counts, request):
            summary, judged = counts.run(metrics, include=MORE_METRICS, **request.margins), BINARY_METRICS
            overall = segments.overall(summary)
            audit = Audit(request, rows.steps, overall, binary_matrix(overall, request.positive), None)
        else:
            many = {"classes": request.classes or "all", "ignore_case": request.ignore_case}
            rows, counts = rows.given(**many), counts.given(**many)
            summary, judged = counts.run(multiclass_metrics, **request.margins), CLASS_METRICS
            audit = Audit(request, rows.steps, segments.overall(summary), *measure_classes(counts, request))

        unlabelled = _find_lacks(audit, counts, summary)
        cases = count_cases(counts, judged, **request.margins)
        _measure_segments(audit, counts, floored(summary, own_cases(cases, judged)))
        if request.score is not None:
            audit.scores = measure_scores(rows, request)
        if audit.scores and request.predicted is not None:
            scored = audit.scores.margins
            labelled = pc.subtract(pc.add(scored["n"], scored["n_missing"]), unlabelled)
            audit.lacks += find_lack(
                "a score", "labelled rows", scored, request.by, pc.subtract(labelled, scored["n"]), labelled
            )
        if request.challenger is not None:
            audit.comparison = measure_challenger(rows, request, judged, cases)
            audit.lacks += audit.comparison.lacks
        if request.period is not None:
            audit.monitor = measure_periods(
                rows, request, ["recall", "precision", "fpr"] if is_binary else ["accuracy", "f1_macro"]
            )
        return audit


def _counts(rows: Reader, request: Request, cleanup: ExitStack) -> Reader:
    """The tally, or the rows if their two classes are spelt in ways that only binary functions take."""
    many = {"classes": request.classes, "ignore_case": request.ignore_case}
    try:
        tally = rows.run(confusion_matrix, **request.prediction, by=request.by, **many)
    except InputError:
        with suppress(InputError):
            if request.classes is None:
                rows.run(metrics, **request.prediction, by=request.by)
                rows.forget_last_step()
                return rows.given(**request.prediction)
        raise
    return open_tally(tally, rows, request, cleanup)


def _is_binary(counts: Reader, request: Request) -> bool:
    """Whether `metrics` takes these labels."""
    if request.positive is not None or request.predicted is None:
        return True  # Making the tally has checked them.
    try:
        if request.classes is not None:
            raise InputError("leave classes out.")
        counts.run(metrics)
    except InputError as error:
        if request.score is not None:
            raise InputError(f"score needs two classes: {error}") from None
        return False
    counts.forget_last_step()
    return True


def _find_lacks(audit: Audit, counts: Reader, summary: pa.Table) -> pa.ChunkedArray:
    """Adds the rows that lack a label or a prediction, and gives the former for each segment."""
    request = audit.request
    if not audit.overall["n_missing"]:
        return summary["n_missing"]
    usual_positive = {"positive": 1} if audit.classes is None and request.positive is None else {}
    cells = counts.run(confusion_matrix, **request.margins, **usual_positive)
    found = {role: count_lacking(cells, request.by, role) for role in ("actual", "predicted")}
    all_rows = pc.add(summary["n"], summary["n_missing"])
    names = {"actual": "a label", "predicted": "a score" if request.predicted is None else "a prediction"}
    for role, what in names.items():
        what += " or a weight" * (request.weight is not None)
        audit.lacks += find_lack(what, "rows", summary, request.by, found[role], all_rows)
    return found["actual"]


def _measure_segments(audit: Audit, counts: Reader, summary: pa.Table) -> None:
    request = audit.request
    if not request.by:
        return
    found = counts.run(weak_segments, by=request.by, top=EVERY_WEAK_SLICE)
    for metric in ["accuracy"] if audit.classes else ["recall", "fpr"]:
        own = found.filter(pc.field("metric") == metric)
        audit.weak[metric] = segments.ranked(own, request.by, pa.arange(0, len(own)), _cases_of_weak(own, audit))
    ceilings = ["accuracy_high"] if audit.classes else ["recall_high", "precision_high"]
    audit.segments = [segments.by_doubt(summary, column, ceilings, audit.weak.values()) for column in request.by]
    for listing in [] if audit.classes else audit.segments:
        are_dates = any(isinstance(segment.values[listing.column], date) for segment in listing.segments)
        if len(listing.segments) > 1 and not are_dates and listing.column != request.period:
            audit.disparities.append(measure_groups(counts, listing.column, request))


def _cases_of_weak(weak: pa.Table, audit: Audit) -> pa.ChunkedArray:
    """The rows behind each value. With weights, their weight in rows of the mean weight."""
    mean_weight = (
        sum(size for size, _ in audit.matrix.cells.values()) / max(audit.overall["n"], 1) if audit.request.weight else 1
    )
    cases = pc.divide(weak["excess_errors"], pc.multiply(pc.abs(pc.subtract(weak["value"], weak["rest"])), mean_weight))
    return pc.min_element_wise(pc.round(cases, 6), weak["n"].cast(pa.float64()))
