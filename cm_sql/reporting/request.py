"""What a report was asked for, and what that means for the functions it calls."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cm_sql.arguments import declaration
from cm_sql.call import Call
from cm_sql.errors import InputError
from cm_sql.options import Data, Label, ReadOptions
from cm_sql.render import macros
from cm_sql.sources import is_path
from cm_sql.sources.source import Wanted


@dataclass(frozen=True)
class Request:
    source: Data
    options: ReadOptions
    wanted: Wanted
    title: str | None
    actual: str
    predicted: str | None
    score: str | None
    threshold: Any
    challenger: str | None
    by: list[str]
    positive: Label
    weight: str | None
    count: str | None
    ignore_case: bool | None
    confidence: float
    output: Any
    challenger_score: str | None
    reference: dict[str, Any]
    """The value of each segment column's reference group, if one is given."""
    classes: Any
    period: str | None
    every: str | None
    since: Any
    bands: dict[str, Any] | None
    time_zone: str | None

    @classmethod
    def of(cls, source: Data, call: Call, options: ReadOptions) -> "Request":
        given = {name: value for name, value in call.arguments.items() if name != "null_values"}
        if given["predicted"] is None and given["score"] is None:
            raise InputError("pass predicted, a column of classes, or score, a column of numbers, or both.")
        if given["predicted"] is not None and given["threshold"] is not None:
            raise InputError("threshold makes predictions from score. Pass either it or predicted, not both.")
        if given["challenger_score"] is not None and None in (given["predicted"], given["score"], given["challenger"]):
            raise InputError(
                "challenger_score goes with predicted, score and challenger. Or pass the scores as challenger."
            )
        if given["period"] is None and (given["every"] is not None or given["since"] is not None):
            raise InputError("every and since go with period.")
        for name in ("confidence", "bands"):
            if given[name] is not None:
                macros().checked_argument(declaration("report", name), given[name])
        given["reference"] = _references(given["reference"], given["by"])
        return cls(source, options, call.wanted(models_are_scores=given["predicted"] is None), **given)

    @property
    def thresholds(self) -> list[Any]:
        """The model's and then, if it has its own, the challenger's."""
        return [0.5] if self.threshold is None else list(macros().as_list(self.threshold))

    @property
    def prediction(self) -> dict[str, Any]:
        """The arguments that say what the model predicts."""
        if self.predicted is not None:
            return {"predicted": self.predicted}
        is_pair = self.challenger is not None and len(self.thresholds) == 2
        return {"score": self.score, "threshold": self.thresholds[0] if is_pair else self.threshold}

    @property
    def challengers_prediction(self) -> dict[str, Any]:
        if self.predicted is not None:
            return {"predicted": self.challenger}
        return {"score": self.challenger, "threshold": None if self.threshold is None else self.thresholds[-1]}

    @property
    def challengers_scores(self) -> str | None:
        return self.challenger if self.predicted is None else self.challenger_score

    @property
    def margins(self) -> dict[str, Any]:
        """The arguments that give each segment column alone, and the whole."""
        return {"by": self.by, "totals": "margins"}

    @property
    def arguments(self) -> dict[str, Any]:
        """All that was given for the page, but the source and the way to it."""
        unshown = ("source", "options", "wanted", "output", "connection")
        given = (vars(self) | dict(self.options)).items()
        return {name: value for name, value in given if name not in unshown and value not in (None, [], {})}

    @property
    def source_name(self) -> str:
        if self.source is None:
            return self.options.get("table") or "an SQL query"
        if not is_path(self.source):
            return f"a {type(self.source).__name__} in Python"
        paths = self.source if isinstance(self.source, list | tuple) else [self.source]
        names = ["standard input" if path == "-" else os.fspath(path) for path in paths]
        return ", ".join(names[:10]) + (f" and {len(names) - 10:,} more" if len(names) > 10 else "")


def _references(given: Any, by: list[str]) -> dict[str, Any]:
    """From a mapping, from texts such as race=White, or from a value for each column."""
    values = [] if isinstance(given, Mapping) else macros().as_list(given)
    if isinstance(given, Mapping):
        found = dict(given)
    elif all(isinstance(each, str) and "=" in each and each.partition("=")[0] in by for each in values):
        found = dict(each.split("=", 1) for each in values)
    else:
        found = dict(zip(by, values, strict=True)) if len(values) == len(by) else {"": None}
    if not found.keys() <= set(by):
        raise InputError("reference must name columns of by, as in {'race': 'White'} or race=White.")
    return found
