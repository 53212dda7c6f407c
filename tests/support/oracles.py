"""The right answers, from scikit-learn, SciPy, statsmodels and fairlearn.

Each takes a pandas frame with the columns y, p or s, and perhaps w, and returns the expected rows.
"""

import math
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats
from sklearn import metrics as sk
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

SHARES = {
    "accuracy": ("tp tn", "tp fp tn fn"),
    "error_rate": ("fp fn", "tp fp tn fn"),
    "precision": ("tp", "tp fp"),
    "recall": ("tp", "tp fn"),
    "specificity": ("tn", "tn fp"),
    "npv": ("tn", "tn fn"),
    "fpr": ("fp", "tn fp"),
    "fnr": ("fn", "tp fn"),
    "fdr": ("fp", "tp fp"),
    "false_omission_rate": ("fn", "tn fn"),
    "prevalence": ("tp fn", "tp fp tn fn"),
    "selection_rate": ("tp fp", "tp fp tn fn"),
    "jaccard": ("tp", "tp fp fn"),
}


def segments(frame, by=(), totals=None):
    """Each segment's key and rows, in the order of a result."""
    by = list(by)
    sets = {
        None: [by],
        "overall": [by, []],
        "rollup": [by[:size] for size in range(len(by) + 1)],
        "margins": [*([name] for name in by), []],
        "cube": [list(some) for size in range(len(by) + 1) for some in combinations(by, size)],
    }[totals]
    found = []
    for names in map(list, dict.fromkeys(map(tuple, sets))):
        for values, rows in frame.groupby(names, dropna=False) if names else [((), frame)]:
            key = dict.fromkeys(by) | {n: None if pd.isna(v) else v for n, v in zip(names, values, strict=True)}
            order = [(name not in names, key[name] is None, key[name] or "") for name in by]
            found.append((order, key | ({"grouped_by": ",".join(names)} if totals else {}), rows))
    return [(key, rows) for _, key, rows in sorted(found, key=lambda item: item[0])]


def usable(rows, *columns):
    """The counts of rows, and those that carry weight, with a column w."""
    complete = rows.dropna(subset=[*columns, *(["w"] if "w" in rows else [])])
    weighed = complete if "w" in rows else complete.assign(w=1.0)
    return {"n": len(complete), "n_missing": len(rows) - len(complete)}, weighed[weighed.w > 0]


def defined(value):
    return None if value is None or math.isnan(value) else float(value)


def cells_of(y, p):
    y, p = np.asarray(y, bool), np.asarray(p, bool)
    return np.where(y, np.where(p, "tp", "fn"), np.where(p, "fp", "tn"))


def row_weight(cells, w, names):
    """Of the rows in some cells or, if more, of those with the same prediction as an empty one of them."""
    unseen = [[{"tp": "fp", "fp": "tp", "tn": "fn", "fn": "tn"}[name]] for name in names if name not in cells]
    groups = [w[np.isin(cells, some)] for some in [list(names), *unseen]]
    return max(((group**2).sum() / group.sum() for group in groups if len(group)), default=0)


def share(name, y, p, w, confidence=None):
    """A share, its number of cases, and Wilson's interval."""
    cells, w = cells_of(y, p), np.asarray(w, float)
    of_hits, of_cases = (set(part.split()) for part in SHARES[name])
    hits, cases = np.isin(cells, list(of_hits)), np.isin(cells, list(of_cases))
    if not cases.any():
        return None, 0, (None, None)
    value, size = w[hits].sum() / w[cases].sum(), w[cases].sum() ** 2 / (w[cases] ** 2).sum()
    if confidence is None:
        return value, size, (None, None)
    if (w == 1).all():
        return value, size, tuple(stats.binomtest(hits.sum(), cases.sum()).proportion_ci(confidence, "wilson"))
    squares = w[hits].sum() * row_weight(cells, w, of_cases - of_hits)
    squares += w[cases & ~hits].sum() * row_weight(cells, w, of_hits)
    worth = min(size, w[cases].sum() ** 2 / squares) if squares else size
    return value, size, proportion_confint(value * worth, worth, 1 - confidence, "wilson")


# Each formula from 0 or -1 to 1, and its least value. A ratio a / b stands as a / (a + b).
CURVED = {
    "balanced_accuracy": (lambda tp, fp, tn, fn, beta: (tp / (tp + fn) + tn / (tn + fp)) / 2, 0),
    "youden_j": (lambda tp, fp, tn, fn, beta: tp / (tp + fn) + tn / (tn + fp) - 1, -1),
    "mcc": (
        lambda tp, fp, tn, fn, beta: (tp * tn - fp * fn) / np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
        -1,
    ),
    "kappa": (
        lambda tp, fp, tn, fn, beta: 2 * (tp * tn - fp * fn) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
        -1,
    ),
    "fbeta": (lambda tp, fp, tn, fn, beta: tp / (tp + (beta**2 * fn + fp) / (1 + beta**2)), 0),
    "lift": (lambda tp, fp, tn, fn, beta: 1 / (1 + (tp + fp) * (tp + fn) / (tp * (tp + fp + tn + fn))), None),
    "lr_positive": (lambda tp, fp, tn, fn, beta: 1 / (1 + fp * (tp + fn) / (tp * (tn + fp))), None),
    "lr_negative": (lambda tp, fp, tn, fn, beta: 1 / (1 + tn * (tp + fn) / (fn * (tn + fp))), None),
}


@np.errstate(all="ignore")
def nudged(name, y, p, w, beta, confidence):
    """Each cell at the roots of Poisson's score equation."""
    (formula, least), z = CURVED[name], stats.norm.isf((1 - confidence) / 2)
    inside = [cells_of(y, p) == cell for cell in ("tp", "fp", "tn", "fn")]
    cells = np.array([w[rows].sum() for rows in inside])
    centre, moves = formula(*cells, beta), []
    for place, rows in enumerate(inside):
        label = rows | inside[3 - place] if (rows | inside[3 - place]).any() else w > 0
        own = row_weight(cells_of(y, p), w, [("tp", "fp", "tn", "fn")[place]])
        unit = max(own, (w[label] ** 2).sum() / w[label].sum())
        roots = np.roots([1, -2 * cells[place] - z * z * unit, cells[place] ** 2])
        moves.append(
            [0, *(np.nan_to_num(formula(*np.where(np.arange(4) == place, x, cells), beta) - centre) for x in roots)]
        )
    low = max(centre - np.linalg.norm(np.min(moves, axis=1)), least or 0)
    high = min(centre + np.linalg.norm(np.max(moves, axis=1)), 1)
    return (low, high) if least is not None else (low / (1 - low), high / (1 - high) if high < 1 else math.inf)


def wilson(rate, unit, confidence):
    return proportion_confint(rate / unit, 1 / unit, 1 - confidence, "wilson")


def kish(w):
    return w.sum() ** 2 / (w**2).sum()


def binary(y, p, w, beta=1, confidence=None):
    y, p, w = np.asarray(y, int), np.asarray(p, int), np.asarray(w, float)
    row = {cell: w[cells_of(y, p) == cell].sum() for cell in ("tp", "fp", "tn", "fn")}
    for name in SHARES:
        row[name], _, (row[f"{name}_low"], row[f"{name}_high"]) = share(name, y, p, w, confidence)
    for end in ("low", "high"):
        jaccard = row[f"jaccard_{end}"]
        row[f"f1_{end}"] = None if jaccard is None else 2 * jaccard / (1 + jaccard)
    weighted = {"sample_weight": w}
    nan = weighted | {"zero_division": np.nan}
    both, varied = len(set(y)) == 2, len(set(p)) == 2
    by_library = {
        "accuracy": len(y) and (lambda: sk.accuracy_score(y, p, **weighted)),
        "precision": len(y) and (lambda: sk.precision_score(y, p, **nan)),
        "recall": len(y) and (lambda: sk.recall_score(y, p, **nan)),
        "f1": len(y) and (lambda: sk.f1_score(y, p, **nan)),
        "fbeta": len(y) and (lambda: sk.fbeta_score(y, p, beta=beta, **nan)),
        "balanced_accuracy": both and (lambda: sk.balanced_accuracy_score(y, p, **weighted)),
        "youden_j": both and (lambda: sk.balanced_accuracy_score(y, p, adjusted=True, **weighted)),
        "mcc": both and varied and (lambda: sk.matthews_corrcoef(y, p, **weighted)),
        "kappa": len({*y, *p}) == 2 and (lambda: sk.cohen_kappa_score(y, p, **weighted)),
        "lift": y.any() and p.any() and (lambda: row["precision"] / row["prevalence"]),
        "lr_positive": both and row["fp"] and (lambda: row["recall"] / row["fpr"]),
        "lr_negative": both and row["tn"] and (lambda: row["fnr"] / row["specificity"]),
    }
    row |= {name: defined(compute()) if compute else None for name, compute in by_library.items()}
    for name in CURVED if confidence else []:
        row[f"{name}_low"], row[f"{name}_high"] = (
            (None, None) if row[name] is None else nudged(name, y, p, w, beta, confidence)
        )
    return {name: value for name, value in row.items() if confidence or not name.endswith(("_low", "_high"))}


def metrics(frame, by=(), totals=None, beta=1, confidence=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        counts, rows = usable(rows, "y", "p")
        expected.append(key | counts | binary(rows.y, rows.p, rows.w, beta, confidence))
    return expected


def class_report(frame, by=(), totals=None, confidence=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "p")
        for name in sorted({*rows.y, *rows.p}) or [None]:
            row = binary(rows.y == name, rows.p == name, rows.w, confidence=confidence)
            expected.append(key | {"class": name, "support": row["tp"] + row["fn"]} | row)
    return expected


def multiclass_metrics(frame, by=(), totals=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        counts, rows = usable(rows, "y", "p")
        row = key | counts | {"accuracy": None, "f1_macro": None}
        if len(rows):
            y, p, weighted = list(rows.y), list(rows.p), {"sample_weight": rows.w}
            row["accuracy"] = sk.accuracy_score(y, p, **weighted)
            row["balanced_accuracy"] = sk.balanced_accuracy_score(y, p, **weighted)
            row["mcc"] = sk.matthews_corrcoef(y, p, **weighted) if min(len(set(y)), len(set(p))) > 1 else None
            row["kappa"] = sk.cohen_kappa_score(y, p, **weighted) if len({*y, *p}) > 1 else None
            for average in ("macro", "micro", "weighted"):
                values = sk.precision_recall_fscore_support(y, p, average=average, zero_division=0, **weighted)
                row |= {f"{name}_{average}": values[at] for at, name in enumerate(["precision", "recall", "f1"])}
        expected.append(row)
    return expected


def delong(y, s, w, confidence):
    """From every pair of a positive and a negative."""
    wins = (s[y][:, None] > s[~y]) + 0.5 * (s[y][:, None] == s[~y])
    placements = [(np.average(wins, 1, w[~y]), w[y]), (np.average(wins, 0, w[y]), w[~y])]
    if min(wins.shape) < 2:
        return None, None
    auc, m, n = np.average(placements[0][0], weights=w[y]), kish(w[y]), kish(w[~y])
    variance = sum(((by * (each - auc)) ** 2).sum() / (by.sum() ** 2 - (by**2).sum()) for each, by in placements)
    newcombe = (1 + ((m + n) / 2 - 1) * ((1 - auc) / (2 - auc) + auc / (1 + auc))) / (m * n)
    errors = min(m, n) * min(auc, 1 - auc)
    measured = variance / (auc * (1 - auc)) if errors > 1e-12 else 0
    return wilson(auc, (errors * measured + newcombe) / (errors + 1), confidence)


def gamma_interval(losses, w, worst, confidence):
    """Fay and Feuer's. A test compares Wilson and Hilferty's cube with SciPy's quantiles."""

    def end(mean, variance, z):
        return mean and mean * max(1 - variance / (9 * mean**2) + z * math.sqrt(variance) / (3 * mean), 0) ** 3

    z, mean, unseen = stats.norm.isf((1 - confidence) / 2), np.average(losses, weights=w), worst / kish(w)
    variance = ((w * (losses - mean)) ** 2).sum() / (w.sum() ** 2 - (w**2).sum())
    return end(mean, variance, -z), end(mean + unseen, variance + unseen**2, z)


def picked_z(confidence):
    """Twice Kolmogorov's critical value, by the first term of its series."""
    return math.sqrt(-2 * math.log((1 - confidence) / 2))


def ks_interval(y, s, w, confidence):
    """Newcombe's, at the highest of the cuts that have the widest gap."""
    fpr, tpr, _ = sk.roc_curve(y, s, sample_weight=w, drop_intermediate=False)
    best = abs(tpr - fpr).round(10).argmax()
    (lower, m), (upper, n) = sorted([(fpr[best], kish(w[~y])), (tpr[best], kish(w[y]))])
    picked = 1 - 2 * stats.norm.sf(picked_z(confidence))
    fall = math.hypot(upper - wilson(upper, 1 / n, picked)[0], wilson(lower, 1 / m, picked)[1] - lower)
    rise = math.hypot(wilson(upper, 1 / n, confidence)[1] - upper, lower - wilson(lower, 1 / m, confidence)[0])
    return max(upper - lower - fall, 0), min(upper - lower + rise, 1)


def score_metrics(frame, by=(), totals=None, confidence=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        counts, rows = usable(rows, "y", "s")
        y, s, w = rows.y.to_numpy(bool), rows.s.to_numpy(float), rows.w.to_numpy(float)
        row = dict.fromkeys(["roc_auc", "average_precision", "ks", "gini", "log_loss", "brier", "partial_auc"])
        if y.any():
            row["average_precision"] = sk.average_precision_score(y, s, sample_weight=w)
            if confidence:
                bounds = wilson(row["average_precision"], 1 / kish(w[y]), confidence)
                row["average_precision_low"], row["average_precision_high"] = bounds
        if len(y):
            row["log_loss"] = sk.log_loss(y, s, sample_weight=w, labels=[False, True])
            row["brier"] = sk.brier_score_loss(y, s, sample_weight=w, pos_label=True)
        if len(y) > 1 and confidence:
            row["brier_low"], high = gamma_interval((s - y) ** 2, w, 1, confidence)
            row["brier_high"] = min(high, 1)
        if len(set(y)) == 2:
            fpr, tpr, _ = sk.roc_curve(y, s, sample_weight=w)
            row["roc_auc"] = sk.roc_auc_score(y, s, sample_weight=w)
            row["partial_auc"] = sk.roc_auc_score(y, s, sample_weight=w, max_fpr=0.1)
            row |= {"ks": abs(tpr - fpr).max(), "gini": 2 * row["roc_auc"] - 1}
            if confidence:
                row["roc_auc_low"], row["roc_auc_high"] = delong(y, s, w, confidence)
                row["ks_low"], row["ks_high"] = ks_interval(y, s, w, confidence)
        expected.append(key | counts | row)
    return expected


def at_threshold(rows, threshold, confidence=None):
    y, p, w = rows.y.to_numpy(bool), rows.s.to_numpy(float) >= threshold, rows.w.to_numpy(float)
    row = {"threshold": threshold} | {cell: w[cells_of(y, p) == cell].sum() for cell in ("tp", "fp", "tn", "fn")}
    for name in ("precision", "recall", "fpr"):
        row[name], _, (low, high) = share(name, y, p, w, confidence)
        row |= {f"{name}_low": low, f"{name}_high": high} if confidence else {}
    errors = row["fp"] + row["fn"]
    return row | {"f1": 2 * row["tp"] / (2 * row["tp"] + errors) if row["tp"] + errors else None}


def threshold_sweep(frame, at, by=(), totals=None, confidence=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "s")
        thresholds = sorted(set(rows.s if at == "all" else at))
        expected += [key | at_threshold(rows, each, confidence) for each in thresholds] or [key | {"threshold": None}]
    return expected


def as_picked(row, goal, confidence):
    """The lower end of the metric that a threshold was picked for."""
    stretch = picked_z(confidence) / stats.norm.isf((1 - confidence) / 2)
    return row | {f"{goal}_low": max(row[goal] - stretch * (row[goal] - row[f"{goal}_low"]), 0)}


def best_threshold(frame, merit, by=(), totals=None, confidence=None):
    """`merit` gives None for a row of the sweep that does not qualify. With `confidence`, it is the recall."""
    expected = []
    for key, rows in segments(frame, by, totals):
        _, rows = usable(rows, "y", "s")
        sweep = [at_threshold(rows, each, confidence) for each in set(rows.s)]
        qualified = [row for row in sweep if merit(row) is not None]
        best = max(qualified, key=lambda r: (merit(r), r["threshold"]), default={"threshold": None})
        expected.append(key | (as_picked(best, "recall", confidence) if confidence and qualified else best))
    return expected


def calibration(frame, bins, by=(), totals=None):
    expected = []
    for key, rows in segments(frame, by, totals):
        rows = rows.assign(w=rows.get("w", 1.0)).dropna(subset=["y", "s", "w"])
        found, gaps = [], 0
        for place, part in rows.groupby(np.digitize(rows.s.to_numpy(float), np.arange(1, bins) / bins)):
            score = rate = None
            if part.w.any():
                score, rate = (np.average(part[name].to_numpy(float), weights=part.w) for name in "sy")
                gaps += abs(score - rate) * part.w.sum() / rows.w.sum()
            edges = {"bin_low": place / bins, "bin_high": (place + 1) / bins}
            found.append(edges | {"n": len(part), "mean_score": score, "positive_rate": rate})
        expected += [key | row | {"ece": gaps if rows.w.any() else None} for row in found] or [
            key | {"bin_low": None, "ece": None}
        ]
    return expected


def compare(frame, by=()):
    """For samples large enough to need no small-sample correction. The challenger is the column q."""
    expected = []
    for key, rows in segments(frame, by):
        counts, rows = usable(rows, "y", "p", "q")
        y, p, q = (rows[name].to_numpy(int) for name in "ypq")
        # Each metric is a ratio of sums, so each row's influence on it has a closed form.
        for name, top, bottom in [
            ("accuracy", lambda y, p: y == p, lambda y, p: y * 0 + 1),
            ("precision", lambda y, p: y * p, lambda y, p: p),
            ("recall", lambda y, p: y * p, lambda y, p: y),
            ("f1", lambda y, p: 2 * y * p, lambda y, p: y + p),
        ]:
            old, new = (top(y, model).sum() / bottom(y, model).sum() for model in (p, q))
            influence = [(top(y, m) - v * bottom(y, m)) / bottom(y, m).sum() for m, v in ((p, old), (q, new))]
            error = math.sqrt(((influence[1] - influence[0]) ** 2).sum())
            p_value = 2 * stats.norm.sf(abs(new - old) / error)
            if name in ("accuracy", "recall"):
                fixed = bottom(y, p) > 0
                p_value = mcnemar(pd.crosstab((y == p)[fixed], (y == q)[fixed]), exact=False).pvalue
            low, high = stats.norm.interval(0.95, new - old, error)
            row = {"metric": name, "n": counts["n"], "baseline": old, "challenger": new, "difference": new - old}
            expected.append(key | row | {"low": low, "high": high, "p_value": p_value})
    rejected, adjusted, *_ = multipletests([row["p_value"] for row in expected], method="holm")
    for row, is_real, p_adjusted in zip(expected, rejected, adjusted, strict=True):
        verdict = ("better" if row["difference"] > 0 else "worse") if is_real else "unclear"
        row |= {"p_adjusted": p_adjusted, "verdict": verdict}
    return expected


def group_rate(name, rows, confidence):
    """A selection rate counts the rows that have no label too."""
    _, rows = usable(rows, *(["p"] if name == "selection_rate" else ["y", "p"]))
    value, _, bounds = share(name, rows.y.fillna(0), rows.p, rows.w, confidence)
    return value, *bounds


def disparity(frame, by, reference=None):
    groups = segments(frame, [by])
    chosen = [group for group in groups if reference in (None, group[0][by])]
    base_key, base = max(chosen, key=lambda group: group[1].p.count())
    expected = []
    for key, rows in groups:
        for name in ("selection_rate", "recall", "fpr", "fnr", "precision"):
            (p, low, high), (q, q_low, q_high) = (group_rate(name, each, 0.95) for each in (rows, base))
            row = {"metric": name, "value": p, "reference_value": q, "difference": p - q, "ratio": p / q}
            if key == base_key:
                row |= {"low": 0, "high": 0, "ratio_low": 1, "ratio_high": 1}
            else:
                # The ratio's bounds are those r at which Newcombe's interval for p - r q touches 0.
                row |= {"low": p - q - math.hypot(p - low, q_high - q), "high": p - q + math.hypot(high - p, q - q_low)}
                row["ratio_low"] = np.roots([q**2 - (q_high - q) ** 2, -2 * p * q, p**2 - (p - low) ** 2]).min()
                row["ratio_high"] = np.roots([q**2 - (q - q_low) ** 2, -2 * p * q, p**2 - (high - p) ** 2]).max()
            expected.append(key | row)
    return expected


def fairness(frame, by):
    from fairlearn import metrics as fair

    row = {}
    for name in (
        "demographic_parity_difference",
        "demographic_parity_ratio",
        "equal_opportunity_difference",
        "equalized_odds_difference",
    ):
        _, rows = usable(frame, *(["p"] if "parity" in name else ["y", "p"]))
        arguments = {"sensitive_features": rows[by].fillna("none"), "sample_weight": rows.w}
        row[name] = getattr(fair, name)(rows.y.fillna(0).astype(int), rows.p.astype(int), **arguments)
    return [row]
