"""A score tally, which is a stored format: its bins never move, and it answers nearly as the rows do."""

import math
from decimal import ROUND_FLOOR, Decimal

import numpy as np
import pyarrow as pa
import pytest
from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score

import cm_sql
from support import assert_rows

SCALES = {
    "probabilities": expit,
    "narrow": lambda z: 0.5 + z / 100,
    "rare": lambda z: expit(z - 14),
    "tiny": lambda z: expit(z - 90),
    "any size": lambda z: expit(100 * z - 300),
    "near 1": lambda z: expit(z + 20),
    "logits": lambda z: 3 * z - 2,
    "log-probabilities": lambda z: -np.exp(-z - 9),
    "points": lambda z: np.round(650 + 30 * z),
    "32-bit": lambda z: expit(z).astype(np.float32),
}
STORED = {"actual": "actual", "score": "score", "count": "n"}


def format_1(score):
    """The lower edge of a score's bin, as the manual gives it."""
    digits = 2 if -0.1 < score < 0 else 3
    exact = Decimal(repr(score))
    step = (
        Decimal("0.01") if 0 <= score < 10 or -10 <= score <= -0.1 else Decimal(1).scaleb(exact.adjusted() + 1 - digits)
    )
    edge = float(exact.quantize(step, ROUND_FLOOR))
    if not 1e-300 <= score < 1:
        return edge
    z = logit(score)
    steps = 128 if abs(z) < 4 else 16 if abs(z) < 16 else 8 if z > -128 else 2
    return max(edge, expit(math.floor(z * steps) / steps))


def test_the_bins_are_those_of_format_1():
    random = np.random.default_rng(0)
    scores = np.concatenate([scale(random.normal(size=200)) for name, scale in SCALES.items() if name != "32-bit"])
    scores = [*scores.tolist(), 0.0, 1.0, 0.07, 0.29, 1000.0, -1000.0, -0.1, 9.999, 99.99, 123456.0]
    tally = cm_sql.score_tally({"row": range(len(scores)), "y": [1] * len(scores), "s": scores}, "y", "s", by="row")
    assert tally.schema == pa.schema({"row": "int64", "actual": "string", "score": "double", "n": "int64"})
    assert tally["score"].to_pylist() == pytest.approx([format_1(score) for score in scores], rel=1e-13, abs=0)


@pytest.mark.parametrize("scale", SCALES)
def test_days_merge_and_answer_as_the_rows_do(scale):
    random = np.random.default_rng(1)
    y = random.random(200_000) < 0.3
    rows = pa.table({"y": y, "s": SCALES[scale](random.normal(1.2 * y))})
    tally = pa.concat_tables([cm_sql.score_tally(day, "y", "s") for day in (rows[:70_000], rows[70_000:])])
    assert len(tally["score"].unique()) <= 4000
    assert cm_sql.score_tally(rows, "y", "s")["score"].unique().sort() == tally["score"].unique().sort()
    assert cm_sql.score_metrics(tally, **STORED)["roc_auc"][0].as_py() == pytest.approx(
        roc_auc_score(y, rows["s"]), abs=1e-3
    )
    hundredths = [step / 100 for step in range(-200, 201)]
    assert cm_sql.threshold_sweep(tally, **STORED, at=hundredths) == cm_sql.threshold_sweep(
        rows, "y", "s", at=hundredths
    )


def test_weights_and_unlabelled_rows_are_kept():
    random = np.random.default_rng(2)
    rows = {"y": random.choice(["fraud", "ok", None], 600), "s": random.integers(0, 101, 600) / 100}
    rows |= {"w": random.gamma(2, size=600), "day": np.repeat([1, 2], 300)}
    tally = cm_sql.score_tally(rows, "y", "s", by="day", weight="w", positive="fraud")
    shared = {"positive": "fraud", "confidence": 0.9}
    expected = cm_sql.score_metrics(rows, "y", "s", weight="w", **shared).to_pylist()
    assert_rows(cm_sql.score_metrics(tally, **STORED, weight="weight_sum", **shared), expected)
    expected = cm_sql.drift(rows, "s", period="day").drop_columns("column").to_pylist()
    assert_rows(cm_sql.drift(tally, "score", period="day", count="n"), expected)
    with pytest.raises(cm_sql.InputError, match="looks like a stored tally"):
        cm_sql.score_metrics(tally, "actual", "score", positive="fraud")
