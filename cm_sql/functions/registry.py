"""The table of functions. Each is declared once, at its typed signature; its macro does all the work."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import pyarrow as pa

from cm_sql.call import Call
from cm_sql.options import Data, ReadOptions
from cm_sql.session import opened

Family = Literal["binary", "score", "class"]
Signature = TypeVar("Signature", bound=Callable[..., pa.Table])

EVERY_FAMILY: list[Family] = ["binary", "score", "class"]
PREDICTED = "scored.csv --actual label --predicted prediction"
SCORED = "scored.parquet --actual label --score score"
TWO_MODELS = "scored.csv --actual label --baseline old --challenger new"


@dataclass(frozen=True)
class Function:
    python: Callable[..., pa.Table]
    group: str
    """The heading that its command stands under."""
    examples: list[str]
    """Arguments for its command."""
    families: list[Family]
    """The metrics that can be named in it."""
    gate: str | None = None
    """The name of its dbt test, if it is a gate."""
    gate_arguments: dict[str, object] = field(default_factory=dict)
    """What it is called with as a gate."""

    @property
    def name(self) -> str:
        return self.python.__name__

    @property
    def summary(self) -> str:
        """Its one-line description, as plain text."""
        return (self.python.__doc__ or "").splitlines()[0].replace("`", "")

    @property
    def parameters(self) -> list[inspect.Parameter]:
        """Those that follow the source in its macro."""
        _, *own, _ = inspect.signature(self.python).parameters.values()
        null_values = inspect.Parameter("null_values", inspect.Parameter.KEYWORD_ONLY, default=None)
        return [*own, null_values]


DECLARED: dict[str, Function] = {}


def declared(group: str, examples: list[str], families: list[Family], **gate: Any) -> Callable[[Signature], Signature]:
    def register(python: Signature) -> Signature:
        DECLARED[python.__name__] = Function(python, group, examples, families, **gate)
        return python

    return register


def parted(name: str, given: Mapping[str, Any]) -> tuple[Data, Call, ReadOptions]:
    """A function's `locals()` as its source, its call and its options for reading."""
    arguments = dict(given)
    source, options = arguments.pop("source"), arguments.pop("options")
    return source, Call.of(name, arguments, options), options


def bound(python: Callable[..., Any], *args: Any, **kwargs: Any) -> tuple[Data, Call, ReadOptions]:
    """What `python(*args, **kwargs)` would run."""
    arguments = inspect.signature(python).bind(*args, **kwargs)
    arguments.apply_defaults()
    return parted(python.__name__, arguments.arguments)


def run(name: str, given: Mapping[str, Any]) -> pa.Table:
    source, call, options = parted(name, given)
    with opened(source, call.wanted(), options) as session:
        return session.run(call)
