from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

OFF = object()
"""For an argument that is to be given as None."""
NAN, INF = float("nan"), float("inf")
# Trino and BigQuery refuse a list themselves, before our check can.
NESTED = "one plain value|formatting: array|type ARRAY"


@dataclass
class Case:
    """A call, and either the rows that it must return or a pattern for the error that it must raise."""

    name: str
    function: str
    data: dict
    arguments: dict
    answer: list[dict] | Callable | str
    tolerance: float = 1e-9
    or_refused: str | None = None
    """A pattern for an engine's own error, where one cannot read the data at all."""

    @cached_property
    def table(self):
        return pa.table(self.data)

    @cached_property
    def expected(self):
        """An oracle is given the columns in use."""
        if not callable(self.answer):
            return self.answer
        frame = self.table.to_pandas()
        return self.answer(frame if "weight" in self.arguments else frame.drop(columns="w", errors="ignore"))


def cases_for(function, **usual):
    """Makes cases for one function. An argument given as None is left out."""

    def case(name, data, answer, tolerance=1e-9, or_refused=None, **arguments):
        given = {
            key: None if value is OFF else value for key, value in (usual | arguments).items() if value is not None
        }
        rows = [answer] if isinstance(answer, dict) else answer
        return Case(f"{function}_{name}", function, data, given, rows, tolerance, or_refused)

    return case


def cells(tp=0, fp=0, tn=0, fn=0):
    return {"tp": tp, "fp": fp, "tn": tn, "fn": fn}


def rows_of(tp=0, fp=0, tn=0, fn=0):
    return {"y": [1] * tp + [0] * (fp + tn) + [1] * fn, "p": [1] * (tp + fp) + [0] * (tn + fn)}


def random_rows(seed, size, classes=None):
    """Two segments, a label, two predictions, a score with ties and a weight, each with some missing."""
    random = np.random.default_rng(seed)

    def holed(values, share=0.04):
        return pa.array(values, mask=random.random(size) < share)

    y = random.choice(classes, size) if classes else (random.random(size) < 0.4).astype(int)
    score = None if classes else np.clip(random.normal(0.35 + 0.3 * y, 0.25), 0, 1).round(2)

    def guess(right):
        return np.where(random.random(size) < right, y, random.choice(classes or [0, 1], size))

    return {
        "g": holed(random.choice(["a", "b"], size), 0.25),
        "h": pa.array(random.choice(["u", "v"], size)),
        "y": holed(y),
        "p": holed(guess(0.6)),
        "q": holed(guess(0.67)),
        "w": holed(random.gamma(2, size=size) * (random.random(size) > 0.05)),
    } | ({} if classes else {"s": holed(score)})
