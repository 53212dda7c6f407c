"""A second model against the first."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cm_sql.functions.audits import compare
from cm_sql.plotting.canvas import Row
from cm_sql.reporting import segments
from cm_sql.reporting.figures import count_cases, floored, rarer_class, widened, with_columns
from cm_sql.reporting.lacks import Lack, find_lack
from cm_sql.reporting.readers import Reader
from cm_sql.reporting.request import Request
from cm_sql.reporting.segments import Listing

BINARY_METRICS = ["recall", "precision", "fpr", "f1", "accuracy", "kappa"]
CLASS_METRICS = ["accuracy", "balanced_accuracy", "f1_macro", "kappa"]
DECISIVE = ("roc_auc", "kappa", "f1_macro")
"""Unlike accuracy or recall, these cannot be won by guessing."""
ENDINGS = {"difference": "", "low": "_low", "high": "_high", "verdict": "_status"}


@dataclass(frozen=True)
class Comparison:
    overall: dict[str, Row]
    """The row of `compare` for each metric."""
    segments: list[Listing]
    worse: Listing
    """Each segment and metric in which the challenger is worse, though it is not so overall."""
    lacks: list[Lack]

    def metrics(self, verdict: str, among: Any = None) -> list[str]:
        return [name for name, row in self.overall.items() if row["verdict"] == verdict and name in (among or [name])]

    @property
    def verdict(self) -> str:
        """It rests on the whole table alone."""
        is_better, is_worse = (bool(self.metrics(each, DECISIVE)) for each in ("better", "worse"))
        return "mixed" if is_better and is_worse else "better" if is_better else "worse" if is_worse else "unclear"


def measure_challenger(rows: Reader, request: Request, metrics: list[str], cases: pa.Table) -> Comparison:
    """`cases` are the first model's, for the same metrics."""
    are_scores = request.predicted is None
    # This also refuses the default threshold, unless the challenger's scores are probabilities.
    theirs = count_cases(rows, metrics, **request.challengers_prediction, **request.margins)
    sizes = {name: pc.min_element_wise(cases[f"{name}_cases"], theirs[f"{name}_cases"]) for name in metrics}
    models = {"baseline": request.score if are_scores else request.predicted, "challenger": request.challenger}
    results = rows.run(
        compare, **models, threshold=request.thresholds if are_scores else None, metrics=metrics, **request.margins
    )
    table = widened(results, metrics, ENDINGS)
    lacks = find_lack(
        "the challenger's " + ("score" if are_scores else "prediction"),
        "evaluated rows",
        table,
        request.by,
        pc.subtract(cases["n"], table["n"]),
        cases["n"],
    )
    parts = [_with_cases(results, sizes)]

    if request.challengers_scores is not None:
        scored = (
            theirs
            if are_scores
            else count_cases(rows, metrics, score=request.challenger_score, threshold=0, **request.margins)
        )
        ranking = rows.run(
            compare, baseline=request.score, challenger=request.challengers_scores, metrics="roc_auc", **request.margins
        )
        sizes["roc_auc"] = pc.min_element_wise(rarer_class(cases), rarer_class(scored))
        table = with_columns(table, {"roc_auc" + ending: ranking[name] for name, ending in ENDINGS.items()})
        parts.insert(0, _with_cases(ranking, {"roc_auc": sizes["roc_auc"]}))

    results, table = pa.concat_tables(parts), floored(table, sizes)
    surest = {
        "surely_worse": pc.min_element_wise(*(table[f"{name}_high"] for name in sizes if name in DECISIVE)),
        "surely_better": pc.negate(pc.max_element_wise(*(table[f"{name}_low"] for name in sizes if name in DECISIVE))),
    }
    return Comparison(
        {row["metric"]: row for row in results.filter(pc.field("grouped_by") == "").to_pylist()},
        [segments.by_doubt(with_columns(table, surest), column, list(surest)) for column in request.by],
        _worse_in_segments(results, request.by),
        lacks,
    )


def _with_cases(results: pa.Table, sizes: dict[str, Any]) -> pa.Table:
    """Each metric's rows together, with their cases."""
    parts = [results.filter(pc.field("metric") == name).append_column("cases", each) for name, each in sizes.items()]
    return pa.concat_tables(parts)


def _worse_in_segments(results: pa.Table, by: list[str]) -> Listing:
    worse = results.filter(pc.field("verdict") == "worse")
    everywhere = worse.filter(pc.field("grouped_by") == "")["metric"].combine_chunks()
    found = worse.filter(~pc.field("metric").isin(everywhere))
    return segments.ranked(found, by, found["p_adjusted"], found["cases"])
