"""Runs functions on a source that is opened once, and keeps a record of what ran."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

import pyarrow as pa

from cm_sql.functions.registry import DECLARED, bound
from cm_sql.render import macros
from cm_sql.reporting.request import Request
from cm_sql.session import Session, opened_for_many

ROWS, TALLY = "predictions", "tally"


@dataclass(frozen=True)
class Step:
    function: str
    table: str
    arguments: dict[str, Any]
    sql: str
    dialect: str
    is_tally: bool = False
    """Whether later steps read its result."""


@dataclass(frozen=True)
class Reader:
    """A source, and the arguments that each call on it gets if it takes them. `steps` lists the calls made."""

    name: str
    session: Session
    shared: dict[str, Any]
    steps: list[Step]

    def run(self, function: Callable[..., pa.Table], **own: Any) -> pa.Table:
        taken = {parameter.name for parameter in DECLARED[function.__name__].parameters}
        arguments = {name: value for name, value in self.shared.items() if name in taken} | own
        # A band goes with its column.
        by = [name.lower() for name in macros().as_list(arguments.get("by"))]
        arguments["bands"] = {name: cut for name, cut in (arguments.get("bands") or {}).items() if name.lower() in by}
        arguments = {name: value for name, value in arguments.items() if value not in (None, {})}
        _, call, _ = bound(function, None, **arguments)
        result = self.session.run(call)
        sql = self.session.sql(call, self.name)
        self.steps.append(Step(call.function, self.name, arguments, sql, self.session.source.engine.dialect))
        return result

    def forget_last_step(self) -> None:
        """For a call that only decided what to do next."""
        self.steps.pop()

    def given(self, **arguments: Any) -> "Reader":
        """The same source, with more arguments in every call."""
        return replace(self, shared=self.shared | arguments)


def open_rows(request: Request, cleanup: ExitStack) -> Reader:
    session = opened_for_many(request.source, request.wanted, request.options, cleanup)
    names = ("actual", "positive", "weight", "count", "confidence", "bands", "time_zone")
    shared = {name: getattr(request, name) for name in names}
    return Reader(ROWS, session, shared | {"null_values": request.options.get("null_values")}, [])


def open_tally(tally: pa.Table, rows: Reader, request: Request, cleanup: ExitStack) -> Reader:
    """The result of `confusion_matrix`, the last step, which answers as the rows would."""
    rows.steps[-1] = replace(rows.steps[-1], is_tally=True)
    shared = {"actual": "actual", "predicted": "predicted", "count": "n", "positive": request.positive}
    shared |= {"weight": request.weight and "weight_sum", "confidence": request.confidence}
    session = rows.session.holding(tally, request.options, cleanup)
    ranged = [name.lower() for name, cut in (request.bands or {}).items() if not isinstance(cut, str)]
    orders = {name: _ranges(tally[name]) for name in request.by if name.lower() in ranged}
    return Reader(TALLY, Session(replace(session.source, orders=session.source.orders | orders)), shared, rows.steps)


def _ranges(bands: pa.ChunkedArray) -> list[str]:
    """Texts such as [25, 45), by their lower edge."""
    return sorted(bands.drop_null().unique().to_pylist(), key=lambda band: float(band[1:].partition(",")[0]))
