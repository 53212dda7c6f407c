"""The normal distribution against SciPy, and seeded simulations of false alarms, power and coverage."""

from itertools import product

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

import cm_sql
from benchmarks import coverage, verdicts
from cm_sql.render import macros

RUNS = 120
MOST_ALARMS = stats.binom.isf(0.02, RUNS, 0.05)  # What a true rate of 5% exceeds once in fifty times.


def evaluate(sql, values):
    connection = duckdb.connect()
    connection.register("given", pa.table({"x": values}))
    return connection.sql(sql).to_arrow_table().column(0).to_numpy()


def test_normal_tail():
    z = np.concatenate([np.linspace(0, 36.9, 2000), [3.4999999, 3.5]])
    np.testing.assert_allclose(
        evaluate(f"select {macros().normal_tail('x')} from given", z), stats.norm.sf(z), rtol=1e-12
    )


def test_critical_value():
    tails = np.concatenate([np.linspace(0.001, 0.5, 500), np.logspace(-300, -1, 1000)])
    found = evaluate(f"with t as (select 1){macros().critical_value('x', 'given')} select z from cm_critical", tails)
    np.testing.assert_allclose(found, stats.norm.isf(tails), rtol=1e-12, atol=1e-15)


@pytest.mark.parametrize(("freedom", "error"), [(3, 0.041), (10, 0.0042), (1000, 1e-4)])
def test_students_t_and_back(freedom, error):
    tails = np.logspace(-4, np.log10(0.025), 30)
    z, t = stats.norm.isf(tails), stats.t.isf(tails, freedom)
    np.testing.assert_allclose(evaluate(f"select {macros().student_t('x', freedom)} from given", z), t, rtol=error)
    np.testing.assert_allclose(evaluate(f"select {macros().normal_deviate('x', freedom)} from given", t), z, rtol=error)


@pytest.mark.parametrize("z", [-1.96, 1.96])
def test_gamma_quantile(z):
    shapes = np.logspace(0.6, 5, 30)
    found = evaluate(f"select {macros().gamma_quantile('x', 'x', z)} from given", shapes)
    np.testing.assert_allclose(found, stats.gamma.ppf(stats.norm.cdf(z), shapes), rtol=0.02)


def test_a_picked_threshold_takes_twice_kolmogorovs_critical_value():
    found = evaluate(f"select {macros().picked_z()} from (select x as tail_area from given)", [0.025, 0.005])
    np.testing.assert_allclose(found, 2 * stats.kstwobign.isf([0.05, 0.01]), rtol=1e-4)


@pytest.mark.parametrize("setting", coverage.INTERVALS)
def test_hard_intervals_cover(setting):
    assert 0.9 <= coverage.INTERVALS[setting](np.random.default_rng(1), 400).share < 1


def test_macro_precision_covers_a_long_tail():
    simulate = coverage.HARD_INTERVALS["Macro precision, 20 classes with a long tail, 300 rows"]
    assert simulate(np.random.default_rng(1), 400).share >= 0.85


@pytest.mark.parametrize("setting", verdicts.SOUND)
def test_a_sound_model_is_seldom_stopped(setting):
    assert verdicts.SOUND[setting](np.random.default_rng(1), 40) <= 0.075


# Few cases, or allowing for twenty groups, cost power. These are the measured figures; every other is above 0.99.
LOWER_POWER = {
    "`disparity_within`, a ratio of 0.7 in groups of 2,000": 0.83,
    "`metric_bounds`, 20 segments of 50 at 0.76 against 0.8": 0.835,
    "`no_regression`, a segment of 15 positives falls to recall 0": 0.825,
}


@pytest.mark.parametrize("setting", [name for name in verdicts.BROKEN if name not in LOWER_POWER])
def test_a_broken_model_is_stopped(setting):
    assert verdicts.BROKEN[setting](np.random.default_rng(1), 20) >= 0.95


@pytest.mark.parametrize("setting", LOWER_POWER)
def test_a_gate_with_less_power_keeps_what_it_has(setting):
    fewest_stops = stats.binom.ppf(0.02, RUNS, LOWER_POWER[setting])
    assert verdicts.BROKEN[setting](np.random.default_rng(1), RUNS) >= fewest_stops / RUNS


def two_models(random, groups, errors, challenger_errors=None):
    y = random.random(len(groups)) < 0.4
    old, new = (
        y ^ (random.random(len(y)) < rate)
        for rate in (errors, errors if challenger_errors is None else challenger_errors)
    )
    return {"g": groups, "y": y, "old": old, "new": new}


@pytest.mark.parametrize(
    ("sizes", "errors", "weighted"),
    [
        ([500] * 8, 0.2, False),
        ([3, 8, 16, 30, 60] * 10, 0.35, False),
        ([2000, 300, 40], 0.004, False),
        ([40, 400] * 4, 0.2, True),
    ],
    ids=["plain", "tiny segments", "rare errors", "weights"],
)
def test_equal_models_seldom_differ(sizes, errors, weighted):
    """All runs go in one call, so each run's p-values are adjusted here as the call would adjust them."""
    random, runs = np.random.default_rng(0), 600
    data = two_models(random, np.repeat(np.arange(runs * len(sizes)), sizes * runs), errors)
    data["w"] = random.lognormal(3, 1, len(data["y"]))
    result = cm_sql.compare(data, "y", "old", "new", by="g", weight="w" if weighted else None)
    p_values = result["p_value"].to_numpy().reshape(runs, -1)
    holm_rejects_any = np.nanmin(p_values, axis=1) * np.isfinite(p_values).sum(axis=1) < 0.05
    assert holm_rejects_any.mean() <= 0.06


def test_a_planted_regression_is_found():
    random, groups = np.random.default_rng(1), np.repeat(np.arange(10), 1000)
    data = two_models(random, groups, 0.2, np.where(groups == 7, 0.35, 0.17))
    worse = [row for row in cm_sql.compare(data, "y", "old", "new", by="g").to_pylist() if row["verdict"] == "worse"]
    assert {row["g"] for row in worse} == {7}


@pytest.mark.parametrize("size", [60, 1000])
def test_intervals_cover(size):
    random, runs = np.random.default_rng(2), 2000
    data = two_models(random, np.repeat(np.arange(runs), size), 0.25, 0.15)
    data["s"] = random.normal(data["y"].astype(float))

    def true_values(errors):
        tp, fp, fn = 0.4 * (1 - errors), 0.6 * errors, 0.4 * errors
        return {
            "accuracy": 1 - errors,
            "precision": tp / (tp + fp),
            "recall": 1 - errors,
            "f1": 2 * tp / (2 * tp + fp + fn),
        }

    def covered(result, truth, prefix=""):
        return ((result[f"{prefix}low"] <= truth) & (truth <= result[f"{prefix}high"])).mean()

    old, new = true_values(0.25), true_values(0.15)
    alone = cm_sql.metrics(data, "y", "old", by="g", confidence=0.95).to_pandas()
    paired = cm_sql.compare(data, "y", "old", "new", by="g").to_pandas()
    ranked = cm_sql.score_metrics(data, "y", "s", by="g", confidence=0.95).to_pandas()
    found = [covered(alone, old[name], f"{name}_") for name in old]
    found += [covered(paired[paired.metric == name], new[name] - old[name]) for name in old]
    found.append(covered(ranked, stats.norm.cdf(0.5**0.5), "roc_auc_"))
    assert min(found) > 0.93, found
    assert max(found) < 0.975, found


def test_disparity_intervals_cover():
    random, runs = np.random.default_rng(3), 2000
    groups = np.concatenate([np.repeat(np.arange(1, runs + 1), 50), np.zeros(200_000, int)])
    data = two_models(random, groups, np.where(groups == 0, 0.1, 0.3))
    result = cm_sql.disparity(data, "y", "old", by="g", metrics="recall").to_pandas()[1:]
    assert 0.93 < ((result.low <= -0.2) & (result.high >= -0.2)).mean() < 0.975


def sliced(random, rows, errors):
    """A tally over three columns of very uneven sizes."""
    cells = np.array(list(product(range(8), range(5), range(3))))
    shares = 0.5 ** cells.sum(axis=1)
    sizes = random.multinomial(rows, shares / shares.sum())
    wrong = random.binomial(sizes, errors(*cells.T))
    columns = {name: np.tile(cells[:, place], 2) for place, name in enumerate("abc")}
    return columns | {
        "y": np.ones(2 * len(cells)),
        "p": np.repeat([0, 1], len(cells)),
        "k": np.r_[wrong, sizes - wrong],
    }


@pytest.mark.parametrize(("rows", "errors"), [(300, 0.2), (5000, 0.004), (200_000, 0.2)])
def test_equal_segments_are_seldom_called_weak(rows, errors):
    random = np.random.default_rng(4)
    tallies = (sliced(random, rows, lambda *_: errors) for _ in range(RUNS))
    alarms = sum(cm_sql.weak_segments(tally, "y", "p", by=list("abc"), count="k").num_rows > 0 for tally in tallies)
    assert alarms <= MOST_ALARMS


@pytest.mark.parametrize("seed", range(10))
def test_a_planted_slice_is_ranked_first(seed):
    tally = sliced(np.random.default_rng(seed), 20_000, lambda a, b, c: np.where((a == 2) & (c == 1), 0.3, 0.1))
    first, *others = cm_sql.weak_segments(tally, "y", "p", by=list("abc"), count="k").to_pylist()
    assert (first["a"], first["b"], first["c"]) == (2, None, 1)
    assert not others


@pytest.mark.parametrize(
    ("wrong", "size", "other_wrong", "other_size"), [(5, 6, 30, 300), (4, 20, 9, 5000), (160, 1000, 900, 9000)]
)
def test_weak_segment_p_value_is_near_fishers_or_safer(wrong, size, other_wrong, other_size):
    table = [[wrong, size - wrong], [other_wrong, other_size - other_wrong]]
    tally = {"g": list("aabb"), "y": [1] * 4, "p": [0, 1, 0, 1], "k": np.ravel(table)}
    (found,) = cm_sql.weak_segments(tally, "y", "p", by="g", count="k").to_pylist()
    assert 0.9 < found["p_adjusted"] / (2 * stats.fisher_exact(table, "greater").pvalue) < 4
