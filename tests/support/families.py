"""The right answers for scores and for many classes: from scikit-learn, and from every pair or row written out."""

import math
from functools import partial

import numpy as np
from scipy import stats
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

from support import clusters
from support.oracles import defined, kish, segments, usable, wilson

MAX_FPR = 0.237
CLASS_METRICS = {
    "accuracy": lambda y, p, w, labels: sk.accuracy_score(y, p, sample_weight=w),
    "f1_macro": lambda y, p, w, labels: sk.f1_score(
        y, p, labels=labels, average="macro", sample_weight=w, zero_division=0
    ),
    "balanced_accuracy": lambda y, p, w, labels: sk.balanced_accuracy_score(y, p, sample_weight=w),
    "mcc": lambda y, p, w, labels: sk.matthews_corrcoef(y, p, sample_weight=w),
    "kappa": lambda y, p, w, labels: sk.cohen_kappa_score(y, p, sample_weight=w),
    "kappa_linear": lambda y, p, w, labels: sk.cohen_kappa_score(
        y, p, labels=labels, weights="linear", sample_weight=w
    ),
    "kappa_quadratic": lambda y, p, w, labels: sk.cohen_kappa_score(
        y, p, labels=labels, weights="quadratic", sample_weight=w
    ),
}


def slopes(metric, w, kinds):
    """How `metric(w)` changes with each row's weight. Rows of one kind share their answer."""
    _, firsts, places = np.unique(kinds, return_index=True, return_inverse=True)
    steps = 1e-4 * (np.arange(len(w)) == firsts[:, None]) * w
    return np.array([(metric(w + step) - metric(w - step)) / (2 * step.sum()) for step in steps])[places]


def score_influence(name, y, s, w):
    """The metric, and each row's influence on it. For the AUC these are DeLong's placements."""
    if name == "roc_auc":
        wins = (s[y][:, None] > s[~y]) + 0.5 * (s[y][:, None] == s[~y])
        value, influence = sk.roc_auc_score(y, s, sample_weight=w), np.zeros(len(y))
        for rows, placements in [(y, np.average(wins, 1, w[~y])), (~y, np.average(wins, 0, w[y]))]:
            influence[rows] = w[rows] * (placements - value) / math.sqrt(w[rows].sum() ** 2 - (w[rows] ** 2).sum())
        return value, influence
    if name == "average_precision":
        value = sk.average_precision_score(y, s, sample_weight=w)
        slope = slopes(lambda by: sk.average_precision_score(y, s, sample_weight=by), w, s + 10 * y)
        return value, w * slope * math.sqrt(kish(w[y]) / (kish(w[y]) - 1))
    if name == "partial_auc":
        area = partial(sk.roc_auc_score, y, s, max_fpr=MAX_FPR)
        sizes = np.where(y, kish(w[y]), kish(w[~y]))
        slope = slopes(lambda by: area(sample_weight=by), w, s + 10 * y)
        return area(sample_weight=w), w * slope * np.sqrt(sizes / (sizes - 1))
    loss = (s - y) ** 2 if name == "brier" else -np.log(np.where(y, s, 1 - s))
    value = np.average(loss, weights=w)
    return value, w * (loss - value) / math.sqrt(w.sum() ** 2 - (w**2).sum())


def partial_auc(frame, by=(), totals=None):
    """With its interval, which allows for the clusters if the frame has a column c."""
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "s")
        y, w = rows.y.to_numpy(bool), rows.w.to_numpy(float)
        value, influence = score_influence("partial_auc", y, rows.s.to_numpy(float), w)
        cases = min(kish(w[y]), kish(w[~y]))
        errors = cases * min(value, 1 - value)
        unit = (errors * (influence**2).sum() / (value * (1 - value)) + 1 / cases) / (errors + 1)
        if "c" in rows:
            low, high = clusters.interval(value, *clusters.robust(influence, w * y, rows.c), unit)
        else:
            low, high = wilson(value, unit, 0.95)
        expected.append(key | {"partial_auc": value, "partial_auc_low": low, "partial_auc_high": high})
    return expected


def paired_scores(frame, names, by=()):
    """The models are the columns s and t."""
    expected = []
    for key, rows in segments(frame, by):
        counts, rows = usable(rows, "y", "s", "t")
        y, w = rows.y.to_numpy(bool), rows.w.to_numpy(float)
        freedom = min(kish(w[y]), kish(w[~y])) - 1
        for name in names:
            (old, before), (new, after) = (score_influence(name, y, rows[model].to_numpy(float), w) for model in "st")
            error = np.linalg.norm(after - before)
            margin = clusters.student(freedom) * error
            z = (freedom - 1) * math.sqrt(math.log1p(((new - old) / error) ** 2 / freedom) / (freedom - 1.5))
            assert math.isclose(stats.norm.sf(z), stats.t.sf(abs(new - old) / error, freedom), rel_tol=0.02)
            row = {"metric": name, "baseline": old, "challenger": new, "p_value": 2 * stats.norm.sf(z)}
            expected.append(key | counts | row | {"low": new - old - margin, "high": new - old + margin})
    return expected


def paired_classes(frame, names, labels):
    """For models that differ on 50 rows or more."""
    _, rows = usable(frame, "y", "p", "q")
    y, p, q, w = (*(rows[name].to_numpy(str) for name in "ypq"), rows.w.to_numpy(float))
    support, expected = rows.groupby("y").w.sum().to_numpy(), []
    for name in names:

        def gap(by, metric=CLASS_METRICS[name]):
            return metric(y, q, by, labels) - metric(y, p, by, labels)

        is_mean = name in ("f1_macro", "balanced_accuracy")
        padding = (1 / support**2).sum() / (4 * len(support) ** 2) if is_mean else 1 / w.sum() ** 2
        variance = ((w * slopes(gap, w, np.char.add(np.char.add(y, p), q))) ** 2).sum()
        low, high = stats.norm.interval(0.95, gap(w), math.sqrt(variance + padding * ((w**2).sum() / w.sum()) ** 2))
        expected.append({"metric": name, "baseline": CLASS_METRICS[name](y, p, w, labels), "low": low, "high": high})
    return expected


def listed_averages(frame, labels, by=(), totals=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "p")
        y, p = list(rows.y), list(rows.p)
        row = {name: metric(y, p, rows.w, labels) for name, metric in CLASS_METRICS.items()}
        for average in ("macro", "micro", "weighted"):
            found = sk.precision_recall_fscore_support(
                y, p, labels=labels, average=average, zero_division=0, sample_weight=rows.w
            )
            row |= {f"{name}_{average}": found[at] for at, name in enumerate(["precision", "recall", "f1"])}
        expected.append(key | row)
    return expected


def class_scores(frame, labels, by=(), totals=None):
    """For each segment: its key, the labels, the matrix of the columns named like them, and the weights."""
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", *labels)
        yield key, rows.y.to_numpy(str), rows[list(labels)].to_numpy(float), rows.w.to_numpy(float)


def class_rankings(frame, labels, by=(), totals=None):
    return [
        key
        | {"class": name, "roc_auc": sk.roc_auc_score(y == name, s[:, at], sample_weight=w)}
        | {"average_precision": sk.average_precision_score(y == name, s[:, at], sample_weight=w)}
        | {"recall": sk.recall_score(y == name, s.argmax(1) == at, sample_weight=w)}
        for key, y, s, w in class_scores(frame, labels, by, totals)
        for at, name in enumerate(labels)
    ]


def class_score_metrics(frame, labels, by=(), totals=None):
    return [
        key
        | {
            f"roc_auc_{how}": sk.roc_auc_score(y, s, multi_class="ovr", average=how, sample_weight=w)
            for how in ("macro", "weighted")
        }
        | {
            "log_loss": sk.log_loss(y, s, sample_weight=w),
            "top_k_accuracy": sk.top_k_accuracy_score(y, s, k=2, sample_weight=w),
        }
        | {"accuracy": sk.accuracy_score(y, np.array(list(labels))[s.argmax(1)], sample_weight=w)}
        for key, y, s, w in class_scores(frame, labels, by, totals)
    ]


def gains(frame, tops, by=(), totals=None):
    """Each row's part in a cut is worked out on its own. The amounts are the column v."""
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "s")
        y, s, w = (rows[name].to_numpy(float) for name in "ysw")
        above, tied, worth = (s[:, None] < s) @ w, (s[:, None] == s) @ w, rows.v.fillna(0).to_numpy() * y * w
        is_share = [top < 1 or (max(tops) == 1 and len(tops) > 1) for top in tops]
        sizes = [top * w.sum() if share else min(top, w.sum()) for top, share in zip(tops, is_share, strict=True)]
        sizes = [math.ceil(round(size, 9)) for size in sizes] if (w == 1).all() else sizes
        last_size = last_tp = 0
        for size, top in sorted(zip(sizes, tops, strict=True)):
            part = np.clip((size - above) / tied, 0, 1)
            tp = part @ (y * w)
            row = {
                "top": top,
                "n": round(part.sum()),
                "threshold": s[part > 1e-9].min(),
                "tp": tp,
                "precision": tp / size,
            }
            row |= {
                "recall": tp / (y @ w),
                "lift": tp / size / np.average(y, weights=w),
                "value_recall": part @ worth / worth.sum(),
            }
            row["band_positive_rate"] = defined((tp - last_tp) / (size - last_size)) if size > last_size else None
            expected.append(key | row)
            last_size, last_tp = size, tp
    return expected


def quantile_bins(frame, bins, by=(), totals=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "s")
        rates, means = calibration_curve(rows.y.astype(int), rows.s, n_bins=bins, strategy="quantile")
        expected += [key | {"positive_rate": rate, "mean_score": mean} for rate, mean in zip(rates, means, strict=True)]
    return expected
