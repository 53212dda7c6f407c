"""The audit report. What it needs is imported only when one is made."""

import html
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from cm_sql.functions.registry import parted
from cm_sql.options import Bands, Classes, Data, Every, Label, Names, Period, ReadOptions
from cm_sql.output_files import refuse_to_overwrite, replacing
from cm_sql.plotting import require_matplotlib


@dataclass(frozen=True)
class Report:
    """A finished report. A notebook shows it inline."""

    html: str = field(repr=False)
    """The whole page."""

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles out of the notebook.
        return (
            f'<iframe title="Audit report" sandbox="allow-scripts" srcdoc="{html.escape(self.html)}" '
            'style="width: 100%; height: 800px; border: 0"></iframe>'
        )


def report(
    source: Data,
    actual: str,
    predicted: str | None = None,
    *,
    score: str | None = None,
    threshold: float | Sequence[float] | None = None,
    challenger: str | None = None,
    by: Names = None,
    positive: Label = None,
    weight: str | None = None,
    count: str | None = None,
    ignore_case: bool | None = None,
    confidence: float = 0.95,
    title: str | None = None,
    output: str | os.PathLike[str] | None = None,
    challenger_score: str | None = None,
    reference: Mapping[str, Label] | Label | Sequence[Label] = None,
    classes: Classes = None,
    period: str | None = None,
    every: Every = None,
    since: Period = None,
    bands: Bands = None,
    time_zone: str | None = None,
    **options: Unpack[ReadOptions],
) -> Report:
    """An audit of a classifier as one self-contained HTML page, for readers who do not write SQL.

    Args:
        predicted: The column of predicted labels, of two classes or many.
        score: A column of scores, which adds curves and calibration. Without `predicted`, the
            predictions come from it.
        threshold: Without `predicted`, a score at or above it is positive. Of a pair, the second is
            the challenger's. The default, 0.5, needs probabilities.
        challenger: A second model's predictions or, without `predicted`, its scores.
        confidence: The level of every interval and test.
        title: The page's heading.
        output: A file to write the page to.
        challenger_score: With `predicted` and `score`, the second model's scores.
        reference: The group to hold the others against, as `{column: value}`. By default the largest.
        period: A column of dates, times or numbers, which adds trend and drift.

    Other arguments are as in `metrics`, `confusion_matrix` and `trend`.

    Raises:
        InputError: The data or an argument cannot give a right answer, or matplotlib is missing.
    """
    given = parted("report", locals())
    require_matplotlib("the report")
    from cm_sql.reporting import audit, page
    from cm_sql.reporting.request import Request

    request = Request.of(*given)
    if output is not None:
        refuse_to_overwrite(output, source, options.get("sql"))
    finished = Report(page.render(audit.measure(request)))
    if output is not None:
        with replacing(output) as draft:
            draft.write_bytes(finished.html.encode())
    return finished
