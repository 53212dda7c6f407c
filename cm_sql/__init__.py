"""Evaluate classifiers where the predictions live."""

from cm_sql.errors import InputError
from cm_sql.functions.audits import compare, disparity, fairness, weak_segments
from cm_sql.functions.classes import class_report, confusion_matrix, metrics, multiclass_metrics
from cm_sql.functions.gates import (
    assert_disparity_within,
    assert_metrics,
    assert_no_regression,
    check,
    disparity_within,
    no_regression,
)
from cm_sql.functions.monitoring import assert_no_drift, assert_no_drop, drift, no_drift, no_drop, score_tally, trend
from cm_sql.functions.scores import best_threshold, calibration, gains, score_metrics, threshold_sweep
from cm_sql.gate_file import assert_gates
from cm_sql.native import install
from cm_sql.options import ReadOptions
from cm_sql.plotting import plot
from cm_sql.query_text import to_sql
from cm_sql.reporting import Report, report
from cm_sql.version import __version__

__all__ = [
    "InputError",
    "ReadOptions",
    "Report",
    "__version__",
    "assert_disparity_within",
    "assert_gates",
    "assert_metrics",
    "assert_no_drift",
    "assert_no_drop",
    "assert_no_regression",
    "best_threshold",
    "calibration",
    "check",
    "class_report",
    "compare",
    "confusion_matrix",
    "disparity",
    "disparity_within",
    "drift",
    "fairness",
    "gains",
    "install",
    "metrics",
    "multiclass_metrics",
    "no_drift",
    "no_drop",
    "no_regression",
    "plot",
    "report",
    "score_metrics",
    "score_tally",
    "threshold_sweep",
    "to_sql",
    "trend",
    "weak_segments",
]
