"""The verdicts of gates in Markdown, for a pull request."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cm_sql.cli.cells import shown
from cm_sql.cli.text import for_markdown
from cm_sql.functions.judgement import Judgement

MOST_ROWS = 30
# The headings, and the columns, that say how a gate's row stands.
FIGURES = {
    "check": {"Value": "value", "Limit": "bound"},
    "no_regression": {"Baseline": "baseline", "Challenger": "challenger"},
    "disparity_within": {"Value": "value", "Reference": "reference_value"},
    "no_drop": {"Period": "period", "Value": "value", "Before": "reference_value"},
    "no_drift": {"Period": "period", "PSI": "psi"},
}
# What a code host would turn into a mention, a reference, an emoji or a link.
ACTIVE = re.compile(r"[@#]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def review(judgements: Mapping[str, Judgement]) -> str:
    """Gates that stopped come first."""
    stopped = {title: each for title, each in judgements.items() if each.complaint}
    lines = []
    if len(judgements) > 1:
        verdict = f"Stopped: {len(stopped)} of" if stopped else "Passed: all"
        lines += [f"## {verdict} {len(judgements)} gates", ""]
    for title, judgement in (stopped | dict(judgements)).items():
        lines += _section(title, judgement)
    return "\n".join(lines)


def _section(title: str, judgement: Judgement) -> Iterator[str]:
    yield f"### {'Stopped' if judgement.complaint else 'Passed'}: {_text(title)}\n"
    yield f"{_text(judgement.summary[0].upper() + judgement.summary[1:])}.\n"
    if judgement.messages:
        yield "".join(f"- {_text(message)}\n" for message in judgement.messages)

    figures, by = FIGURES[judgement.call.function], judgement.call.arguments["by"]
    rows = judgement.rows.sort_by([("blocks", "descending")]).slice(0, MOST_ROWS).to_pylist()
    yield _line(["Segment", "Column" if "psi" in figures.values() else "Metric", *figures, "Status"])
    yield _line(["---", "---", *["---:"] * len(figures), "---"])
    for row in rows:
        cells = [_segment(row, by), _subject(row), *(shown(row[name], name == "period") for name in figures.values())]
        yield _line([*map(_text, cells), f"**{row['status']}**" if row["blocks"] else row["status"]])
    if judgement.rows.num_rows > MOST_ROWS:
        yield f"\nThe first {MOST_ROWS} of {judgement.rows.num_rows:,} rows."
    yield ""


def _segment(row: Mapping[str, Any], by: list[str]) -> str:
    named = [name for name in by if "grouped_by" not in row or f",{name}," in f",{row['grouped_by']},"]
    return ", ".join(f"{name} = {shown(row[name], True)}" for name in named) or "All rows"


def _subject(row: Mapping[str, Any]) -> str:
    name = row["metric"] if "metric" in row else row["column"]
    return str(name) if row.get("class") is None or "bound" not in row else f"{name} of {row['class']}"


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _text(text: str) -> str:
    """A word joiner, which shows as nothing, follows each mark that would be active."""
    return ACTIVE.sub(r"\g<0>&#8288;", for_markdown(text))
