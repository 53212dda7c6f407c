"""Fills the templates with an audit."""

import platform
from datetime import UTC, datetime

import duckdb
import jinja2
import matplotlib
import pyarrow as pa

from cm_sql import wording
from cm_sql.plotting import canvas, curves, matrix, periods
from cm_sql.reporting import calls, drawings, figures, markup, segments
from cm_sql.reporting.audit import Audit
from cm_sql.reporting.findings import findings
from cm_sql.reporting.groups import GAP_METRICS
from cm_sql.version import __version__

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("cm_sql.reporting"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(
    amount=wording.amount,
    as_typed=wording.as_typed,
    counted=wording.counted,
    in_sentence=wording.in_sentence,
    meaning=wording.meaning,
    metric_name=wording.metric_name,
    number=wording.number,
    p_value=wording.p_value,
    gap=wording.gap,
    listed=wording.listed,
)
TEMPLATES.tests.update(among=segments.is_among)
TEMPLATES.globals.update(
    curves=curves,
    calls=calls,
    drawings=drawings,
    heat_map=matrix.heat_map,
    over_time=periods,
    svg=canvas.svg,
    name=markup.name,
    slice_name=markup.slice_name,
    TOO_FEW=wording.TOO_FEW,
    GAP_METRICS=GAP_METRICS,
    FEWEST_ROWS=figures.FEWEST_ROWS,
    SMALL_ROWS=figures.SMALL_ROWS,
)


def render(audit: Audit) -> str:
    return TEMPLATES.get_template("page.html").render(
        vars(audit),
        findings=findings(audit),
        level=f"{audit.request.confidence * 100:g}%",
        made=datetime.now(UTC),
        versions={
            "cm_sql": __version__,
            "DuckDB": duckdb.__version__,
            "PyArrow": pa.__version__,
            "Matplotlib": matplotlib.__version__,
            "Python": platform.python_version(),
        },
    )
