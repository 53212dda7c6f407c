"""Small pieces of HTML. Whatever is not yet Markup is escaped."""

from datetime import date
from typing import Any

from markupsafe import Markup

from cm_sql import wording
from cm_sql.reporting.segments import Segment


def sentence(text: str, *values: object) -> Markup:
    """`text` is ours, and has {} where the values go."""
    return Markup(text).format(*values)


def name(value: Any) -> Markup:
    kind = "name undefined" if value is None or value == "" else "name date" if isinstance(value, date) else "name"
    return sentence('<bdi class="{}">{}</bdi>', kind, wording.shortened(wording.as_typed(value), 200))


def slice_name(segment: Segment) -> Markup:
    parts = [sentence("{} = <b>{}</b>", name(column), name(value)) for column, value in segment.values.items()]
    return Markup(" and ").join(parts)


def joined(parts: list[Markup]) -> Markup:
    return Markup("; ").join(parts)
