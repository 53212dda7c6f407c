"""Each gate against the function that it judges, on the same rows of the result."""

from functools import partial

import cm_sql
from benchmarks.data import Shape
from benchmarks.monitors import DAILY
from benchmarks.timing import against, heading

SURE = {"by": "g", "confidence": 0.95}
FLOOR = {"at_least": {"recall": 0.5}}


def overheads() -> None:
    heading("Gates")
    plain, gaps, timed = (Shape(segments=20, **shape).parquet() for shape in ({}, {"missing": 0.01}, {"days": 35}))
    classes = Shape(segments=20, classes=10).parquet()
    for gate, judged, detail, columns, shared, own in [
        ("check", "metrics", "", (plain, "y", "p"), SURE, FLOOR | {"gate": True}),
        ("check", "metrics", ", 1% unanswered", (gaps, "y", "p"), SURE, FLOOR | {"gate": True}),
        ("check", "score_metrics", " on the AUC", (plain, "y"), SURE | {"score": "s"}, {"at_least": {"roc_auc": 0.5}}),
        ("no_regression", "compare", "", (plain, "y", "p", "q"), SURE, {}),
        ("no_regression", "compare", ", ten classes", (classes, "y", "p", "q"), SURE | {"classes": "all"}, {}),
        ("no_regression", "compare", " on the AUC", (timed, "y", "s", "t"), SURE | {"metrics": "roc_auc"}, {}),
        ("disparity_within", "disparity", "", (plain, "y", "p"), SURE, {"min_ratio": 0.8}),
        ("no_drop", "trend", "", (timed, "y", "p"), DAILY, {}),
        ("no_drift", "drift", "", (timed, "s"), DAILY, {}),
    ]:
        ours = partial(getattr(cm_sql, gate), *columns, **shared, **own)
        totals = {} if gate == "disparity_within" else {"totals": "overall"}
        theirs = partial(getattr(cm_sql, judged), *columns, **shared, **totals)
        against(f"`{gate}`{detail}", ours, {f"`{judged}`": theirs}, budget=8 if "AUC" in detail else 2)


PARTS = {"overheads": overheads}
