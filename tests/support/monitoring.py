"""The right answers over time, with each period's rows taken on their own."""

import numpy as np
import pandas as pd
from scipy import stats

from support.oracles import segments


def student(z, freedom):
    return np.sqrt(freedom * np.expm1(z * z * (freedom - 1.5) / (freedom - 1) ** 2))


def change(hits, cases, reference):
    """A normal deviate for each period's rate, against the first `reference` periods."""
    y, v = 2 * np.arcsin(np.sqrt((hits + 3 / 8) / (cases + 3 / 4))), 1 / (cases + 1 / 2)
    past, k = slice(reference), reference
    if k < 8:
        shares = cases[past] / cases[past].sum()
        return abs(y - shares @ y[past]) / np.sqrt(v + shares**2 @ v[past])
    gap = abs(y - y[past].mean())
    t = gap / np.sqrt(y[past].var(ddof=1) * (1 + 1 / k) + np.maximum(v - v[past].mean(), 0))
    return np.minimum((k - 2) * np.sqrt(np.log1p(t * t / (k - 1)) / (k - 2.5)), gap / np.sqrt(v + v[past].mean() / k))


def recall_trend(frame, reference, by=()):
    """From a table of counts k by period t."""
    groups, expected = segments(frame, by), []
    for key, rows in groups:
        cases, hits = (part.groupby("t").k.sum().to_numpy() for part in (rows, rows[rows.p == 1]))
        tests = len(groups) * (len(cases) - reference)
        p_values = np.minimum(2 * tests * stats.norm.sf(change(hits, cases, reference)), 1)
        usual = hits[:reference].sum() / cases[:reference].sum()
        for at, (value, p) in enumerate(zip(hits / cases, p_values, strict=True)):
            is_changed = p < 0.05 and (reference >= 8 or abs(value - usual) >= 0.02)
            status = (
                "reference"
                if at < reference
                else "steady"
                if not is_changed
                else "worse"
                if value < usual
                else "better"
            )
            row = {
                "value": value,
                "reference_value": usual,
                "p_adjusted": None if at < reference else p,
                "status": status,
            }
            expected.append(key | row)
    return expected


def in_bins(values, is_reference):
    """For numbers without ties."""
    if not pd.api.types.is_float_dtype(values):
        return values.astype(object).fillna("missing").astype(str)
    known = np.sort(values[is_reference].dropna())
    middles = 10 * (np.searchsorted(known, values, "left") + np.searchsorted(known, values, "right")) / 2
    return pd.Series(np.where(values.isna(), -1, np.minimum(middles // len(known), 9)), values.index)


def psi(counts, pooled):
    p, q = ((each + 0.5)[counts + pooled > 0] for each in (counts, pooled))
    return stats.entropy(p, q) + stats.entropy(q, p)


def drift(frame, columns, reference, by=(), totals=None):
    groups, periods, expected = segments(frame, by, totals), sorted(set(frame.t)), []
    for key, rows in groups:
        peers = [other for other, _ in groups if (other.get("grouped_by") == "") == (key.get("grouped_by") == "")]
        tail, found = 0.05 / (len(peers) * len(columns) * (len(periods) - reference)), []
        for column in columns:
            counts = pd.crosstab(rows.t, in_bins(rows[column], rows.t < periods[reference])).to_numpy()
            pooled, sizes = counts[:reference].sum(0), counts.sum(1)
            values, m = np.array([psi(each, pooled) for each in counts]), pooled.sum()
            excess = (values - ((pooled > 0).sum() - 1) * (1 / sizes - 1 / m))[:reference].sum() / max(reference - 1, 1)
            varied = (
                student(stats.norm.isf(tail / 2), reference - 1) ** 2 * (1 + 1 / reference) * max(excess, 0)
                if reference >= 4
                else 0
            )
            for at, value in enumerate(values):
                freedom = (counts[at] + pooled > 0).sum() - 1
                chi_squared = freedom * (1 - 2 / (9 * freedom) + stats.norm.isf(tail) * np.sqrt(2 / (9 * freedom))) ** 3
                assert abs(chi_squared / stats.chi2.isf(tail, freedom) - 1) < 0.05
                limit = None if at < reference else chi_squared * (1 / sizes[at] + 1 / m) + varied
                status = "reference" if at < reference else "shifted" if value > limit else "steady"
                found.append((at, {"column": column, "n": sizes[at], "psi": value, "limit": limit, "status": status}))
        expected += [key | row for _, row in sorted(found, key=lambda each: each[0])]
    return expected
