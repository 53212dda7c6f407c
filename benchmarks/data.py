"""Seeded synthetic predictions, kept as files in the system's temporary folder."""

import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
from pyarrow import parquet

FOLDER = Path(tempfile.gettempdir()) / "cm_sql_benchmarks"
BATCH = 2_000_000
SLICERS = {"a": 12, "b": 8, "c": 6, "d": 5, "e": 4, "f": 3}


@dataclass(frozen=True)
class Shape:
    """Columns: the segment g, the label y, the predictions p and q, the score s and the weight w."""

    rows: int = 20_000_000
    segments: int = 100
    skewed: bool = False
    long_names: bool = False
    text_labels: bool = False
    classes: int = 2
    prevalence: float = 0.3
    missing: float = 0.0
    scores: str = "distinct"
    weighted: bool = False
    slicers: bool = False
    seed: int = 0
    days: int = 0
    """Adds the time ts, over so many days, and a challenger's score t."""
    chances: bool = False
    """Adds each class's probability, as s0, s1 ..."""

    def parquet(self) -> str:
        path = FOLDER / ("_".join(map(str, astuple(self))) + ".parquet")
        if not path.exists():
            FOLDER.mkdir(exist_ok=True)
            random, draft = np.random.default_rng(self.seed), path.with_suffix(".draft")
            with parquet.ParquetWriter(draft, self._batch(random, 1).schema) as writer:
                for start in range(0, self.rows, BATCH):
                    writer.write(self._batch(random, min(BATCH, self.rows - start)))
            draft.rename(path)
        return str(path)

    def csv(self) -> str:
        path = Path(self.parquet()).with_suffix(".csv")
        if not path.exists():
            duckdb.read_parquet(self.parquet()).write_csv(str(path))
        return str(path)

    def _batch(self, random: np.random.Generator, size: int) -> pa.Table:
        def named(names: list[str], picks: np.ndarray) -> pa.Array:
            return pa.array(names).take(picks)

        shares = 1 / np.arange(1, self.segments + 1) ** (1.5 * self.skewed)
        prefix = "europe/retail/returning-customers/mobile-application/" * self.long_names + "segment_"
        y = (random.random(size) < self.prevalence).astype(np.int64)
        logit = random.normal(1.5 * y - 1)
        s = 1 / (1 + np.exp(-logit))
        p, q = (s >= 0.5).astype(np.int64), (logit + random.normal(0, 0.4, size) >= 0).astype(np.int64)
        if self.classes > 2:
            y = random.integers(0, self.classes, size)
            p, q = (
                np.where(random.random(size) < right, y, random.integers(0, self.classes, size))
                for right in (0.7, 0.71)
            )
        scores = {"distinct": s, "rounded": s.round(3), "single": s.astype(np.float32), "constant": np.full(size, 0.5)}
        labels = {"y": pa.array(y, mask=random.random(size) < self.missing), "p": p, "q": q}
        columns = {
            "g": named(
                [f"{prefix}{n:03}" for n in range(self.segments)],
                random.choice(self.segments, size, p=shares / shares.sum()),
            ),
            **{name: named(["no", "yes"], each) if self.text_labels else each for name, each in labels.items()},
            "s": scores[self.scores],
        }
        if self.weighted:
            columns["w"] = random.gamma(2, size=size)
        if self.days:
            columns["ts"] = np.datetime64("2026-01-05", "us") + random.integers(0, self.days * 86_400_000_000, size)
            columns["t"] = 1 / (1 + np.exp(-logit - random.normal(0, 0.4, size)))
        if self.chances:
            odds = np.exp(random.normal(size=(size, self.classes)) + 1.5 * np.eye(self.classes)[y])
            columns |= {f"s{at}": each for at, each in enumerate((odds / odds.sum(1, keepdims=True)).T)}
        if self.slicers:
            columns |= {
                name: named([f"{name}{n}" for n in range(count)], random.integers(0, count, size))
                for name, count in SLICERS.items()
            }
        return pa.table(columns)
