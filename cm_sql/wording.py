"""Names and numbers as the report and the plots write them."""

import math
import re
import unicodedata
from collections import Counter
from typing import Any

from cm_sql.render import macros

UNDEFINED, TOO_FEW = "undefined", "too few"
NAMES = {
    "f1": "F1",
    "f1_macro": "Macro F1",
    "f1_weighted": "Weighted F1",
    "fpr": "False positive rate",
    "mcc": "MCC",
    "partial_auc": "Partial AUC",
    "roc_auc": "ROC AUC",
    "ece": "Calibration error",
    "fnr": "False negative rate",
    "npv": "NPV",
    "ks": "KS",
    "psi": "PSI",
}
MEANINGS = {
    "f1_macro": "Mean F1 of the classes, each counting equally",
    "f1_weighted": "Mean F1 of the classes, each counting by its size",
    "balanced_accuracy": "Mean recall of the classes, each counting equally",
    "mcc": "Correlation with the label: 0 is chance, 1 is perfect",
    "kappa": "Agreement with the label beyond chance: 0 is guessing, 1 is perfect",
    "roc_auc": "Chance that a positive scores above a negative: 0.5 is a coin toss",
    "ece": "Mean gap between the score and the share of positives",
}
NOT_PERCENTAGES = re.compile(
    "mcc|kappa|roc_auc|partial_auc|average_precision|gini|ks|.*ratio$|lift|lr_|log_loss|brier|youden|psi|threshold"
)


def metric_name(metric: str) -> str:
    return NAMES.get(metric, metric.replace("_", " ").capitalize())


def in_sentence(metric: str) -> str:
    name = metric_name(metric)
    return name if name.isupper() or name == "Gini" else name[0].lower() + name[1:]


def meaning(metric: str) -> str:
    return MEANINGS.get(metric) or str(macros().every_metric({"beta": None})[metric]["about"])


def is_percentage(metric: str) -> bool:
    return not NOT_PERCENTAGES.match(metric)


def number(value: float | None, metric: str = "") -> str:
    if value is None:
        return UNDEFINED
    return f"{_rounded(value, 100, 1)}%" if is_percentage(metric) else _rounded(value, 1, 3)


def gap(difference: float | None, metric: str = "") -> str:
    """A difference with its sign: in percentage points, if the metric is a percentage."""
    if difference is None:
        return UNDEFINED
    return "+" * (difference > 0) + (
        _rounded(difference, 100, 1) if is_percentage(metric) else _rounded(difference, 1, 3)
    )


def compact(value: float) -> str:
    """An amount in at most four characters, where it is under 1e15."""
    for ending in ("", "k", "M", "G", "T"):
        if value < 999.5:
            return f"{value:.0f}{ending}" if value >= 9.95 else f"{round(value, 1):g}{ending}"
        value /= 1000
    return f"{value * 1e15:.0e}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def amount(value: float) -> str:
    """A number of rows, or their weight."""
    return f"{value:,.0f}" if value >= 10 or value == int(value) else f"{value:.3g}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def p_value(value: float) -> str:
    return "< 0.001" if value < 0.001 else f"{value:.3f}"


def as_typed(value: Any) -> str:
    """A segment or a class. Control codes, which have no look of their own, are spelt out."""
    if value is None or value == "":
        return "(no value)" if value is None else "(empty)"
    return "".join(ascii(mark)[1:-1] if unicodedata.category(mark) == "Cc" else mark for mark in str(value))


def exactly(value: Any) -> str:
    """With text in quotes, so that it cannot pass for anything else."""
    return repr(value) if isinstance(value, str) else as_typed(value)


def names_of(values: list[Any]) -> list[str]:
    """A different name for each of these values."""
    return apart([as_typed(value) for value in values], [exactly(value) for value in values])


def apart(names: list[str], clearer: list[str]) -> list[str]:
    """The names, with the clearer one in place of each that looks like another. Any still alike are numbered."""
    counts = Counter(map(_look, names))
    found, taken = [], set()
    for name, other in zip(names, clearer, strict=True):
        shown = chosen = name if counts[_look(name)] == 1 else other
        copy = 1
        while _look(shown) in taken:
            copy += 1
            shown = f"{chosen} ({copy})"
        taken.add(_look(shown))
        found.append(shown)
    return found


def _look(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def alphabetical(value: Any) -> tuple[bool, list[Any]]:
    """A key that sorts names whatever their case and accents, with the numbers in them by value."""
    letters = "".join(mark for mark in unicodedata.normalize("NFKD", str(value)) if not unicodedata.combining(mark))
    parts = re.split("([0-9]{1,18})", letters.casefold())
    return value is None, [int(part) if place % 2 else part for place, part in enumerate(parts)]


def shortened(text: str, most: int) -> str:
    """Without its middle if it is wider than `most` letters, since names often differ only at the end."""
    width = sum(2 if unicodedata.east_asian_width(mark) in "WF" else 1 for mark in text)
    if width <= most:
        return text
    kept = max(1, len(text) * most // width // 2)
    return f"{text[:kept]}…{text[-kept:]}"


def shortened_apart(names: list[str], most: int) -> list[str]:
    """Shortened so that names that differ still do."""
    short = {name: shortened(name, most) for name in names}
    clearer = [_at_difference(name, [twin for twin in short if short[twin] == short[name]], most) for name in short]
    shown = dict(zip(short, apart(list(short.values()), clearer), strict=True))
    return [shown[name] for name in names]


def _at_difference(name: str, twins: list[str], most: int) -> str:
    """Shortened to its start and the part where its twins first differ."""
    if shortened(name, most) == name:
        return name
    kept = len(shortened(name, most)) - 2
    head = kept // 3
    differing = (place for place in range(len(name)) if any(twin[place : place + 1] != name[place] for twin in twins))
    start = max(head, next(differing, len(name)) - head // 2)
    end = start + kept - head
    return name[:head] + "…" * (start > head) + name[start:end] + "…" * (end < len(name))


def _rounded(value: float, scale: int, fewest_decimals: int) -> str:
    """With more decimals where fewer would pass for none or all."""
    if abs(value) == math.inf:
        return "−∞" if value < 0 else "∞"
    for decimals in range(fewest_decimals, fewest_decimals + 6):
        text = f"{value * scale:.{decimals}f}"
        if abs(float(text)) not in (0, scale) or round(abs(value), 12) in (0, 1):
            break
    return text.replace("-", "−")
