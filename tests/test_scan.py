"""The real gates over time against the scan in NumPy, on random histories; and that scan, replayed day by day."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import cm_sql
from benchmarks import replays
from conformance.drift_cases import psi
from support import scan

DAILY = {"period": "t", "count": "k"}


def random_history(seed, segments):
    """Wander, weekends, outages, thin and empty days, and in most segments a drop."""
    random = np.random.default_rng(seed)
    shape = (segments, random.integers(12, 70))
    day = np.arange(shape[1])
    cases = random.poisson(10 ** random.uniform(1, 4, (segments, 1)) * random.choice([1, 1, 1, 1, 0.02], shape))
    cases[:, [0, -1]] += 1
    rates = random.normal(0.8, random.choice([0.003, 0.02], (segments, 1)), shape) - 0.04 * (day % 7 > 4)
    rates -= random.uniform(-0.05, 0.25, (segments, 1)) * (day >= random.integers(3, shape[1], (segments, 1)))
    rates *= random.choice([1, 0.3], shape, p=[0.97, 0.03])
    return random.binomial(cases, rates.clip(0, 1)), cases


def as_rows(**cells):
    """From each cell's counts by segment and period. A cell is named for its label and prediction, such as y1_p0."""
    rows = []
    for name, counts in cells.items():
        y, p = (None if part[1] == "x" else int(part[1]) for part in name.split("_"))
        rows += [(g, t, y, p, k) for (g, t), k in np.ndenumerate(counts)]
    return pd.DataFrame(rows, columns=list("gtypk"))


@pytest.mark.parametrize(("seed", "settings"), [(0, {}), (1, {}), (2, {}), (3, {"since": 9}), (4, {"runs": 3})])
def test_no_drop_agrees(seed, settings):
    hits, cases = random_history(seed, 40)
    rows = as_rows(y1_p1=hits, y1_p0=cases - hits)
    found = cm_sql.no_drop(rows, "y", "p", by="g", metrics="recall", **DAILY, **settings).to_pandas()
    p_values, began = scan.no_drop(hits, cases, **settings)
    np.testing.assert_allclose(found.p_adjusted, p_values, rtol=1e-6, atol=1e-250)
    failed = p_values < 0.05
    assert 3 < failed.sum() < 38
    assert list(found.status == "fail") == list(failed)
    assert list(found.changed_at[failed]) == list(began[failed])


@pytest.mark.parametrize("seed", range(3))
def test_trend_marks_both_ways_as_the_scan_does(seed):
    hits, cases = random_history(seed, 30)
    rows = as_rows(y1_p1=hits, y1_p0=cases - hits)
    found = cm_sql.trend(rows, "y", "p", by="g", metrics=["recall", "fnr"], **DAILY).to_pandas()
    latest = found[found.period == found.period.max()]
    falls, rises = (scan.adjusted(scan.fall(each, cases)[0], 4 * 30) < 0.05 for each in (hits, cases - hits))
    expected = np.where(falls, "worse", np.where(rises, "better", "steady"))
    assert list(latest.status) == list(expected.repeat(2))


@pytest.mark.parametrize("seed", range(3))
def test_waiting_periods_agree(seed):
    random, shape = np.random.default_rng(seed), (40, 50)
    size, delay = random.choice([30, 3000], (40, 1)), random.integers(1, 20, (40, 1))
    late = random.uniform(0, 0.9, (40, 1)) * np.clip(1 - np.arange(50)[::-1] / delay, 0, 1)
    never = random.choice([0, 0.02, 0.3], (40, 1)) * random.uniform(0.5, 1, shape)
    flagged, other = random.poisson(size, shape), random.poisson(5 * size, shape)
    open_flagged = random.binomial(flagged, np.maximum(never, late * (np.arange(40)[:, None] % 2)))
    open_other = random.binomial(other, np.maximum(never, late / 5 * (np.arange(40)[:, None] % 3 == 0)))
    cases = flagged - open_flagged
    rows = as_rows(y1_p1=cases, yx_p1=open_flagged, y0_p0=other - open_other, yx_p0=open_other)
    found = cm_sql.trend(rows, "y", "p", by="g", metrics="recall", **DAILY)["status"].to_numpy().reshape(shape)
    expected = scan.waiting(open_flagged, flagged, cases) | scan.waiting(open_other, other, cases)
    assert 5 < expected.any(-1).sum() < 38
    np.testing.assert_array_equal(found == "waiting", expected)


@pytest.mark.parametrize("metric", replays.OTHER_METRICS)
def test_other_metrics_are_scanned_as_shares(metric):
    rows, arguments = replays.rows_of(np.random.default_rng(0), 3, metric, 0.04 * replays.FAULT)
    found = cm_sql.no_drop(rows, "y", period="day", by="run", metrics=metric, **arguments).to_pandas()
    z, _ = scan.fall(*replays.as_shares(rows, metric, arguments))
    np.testing.assert_allclose(found.p_adjusted[:3], scan.adjusted(z[:, 0], 6), rtol=1e-5)
    assert found.changed_at.iloc[-1] == pytest.approx(replays.ONSET, abs=7)


@pytest.mark.parametrize(("size", "spread"), [(400, 1), (12, 0.1)])
def test_a_loss_is_as_sure_as_its_interval_says_unless_its_rows_are_few(size, spread):
    random = np.random.default_rng(0)
    rows = {"t": np.repeat([1, 2], size), "y": random.random(2 * size) < 0.5}
    rows["s"] = stats.logistic.cdf(random.normal(np.where(rows["t"] == 1, 3, 2) * (rows["y"] - 0.5), spread))
    found = cm_sql.trend(rows, "y", score="s", period="t", since=2, metrics="brier").to_pandas()
    low, high = (2 * np.arcsin(np.sqrt(found[end])) for end in ("low", "high"))
    cases = np.minimum((2 * stats.norm.isf(0.025) / (high - low)) ** 2, size * (1 + size / 30)).to_numpy()
    z, _ = scan.fall((1 - found.value.to_numpy()) * cases, cases, since=1)
    assert found.p_adjusted[1] == pytest.approx(scan.adjusted(z, 2, looks=1))
    assert 1e-6 < found.p_adjusted[1] < 1


def test_an_incident_is_held_against_the_median():
    hits = np.array([[900] * 8 + [800] + [900] * 8])
    found = cm_sql.trend(as_rows(y1_p1=hits, y1_p0=1000 - hits), "y", "p", metrics="recall", **DAILY)
    error = np.sqrt((1 / 1000.5 + scan.WANDER) * (1 + 1.5 / 17))
    z = (scan.arcsine(900, 1000) - scan.arcsine(800, 1000)) / error
    assert found["p_adjusted"][8].as_py() == pytest.approx(scan.adjusted(z, 2))


@pytest.mark.parametrize("kind", ["categories", "ranges"])
def test_no_drift_agrees(kind):
    random, failures = np.random.default_rng(1), 0
    for shift in (0, 0.1, 0.2, 0.5):
        means = shift * (np.arange(40) >= 25) + random.normal(0, 0.02, 40)
        counts = random.multinomial(
            2000, np.diff(stats.norm.cdf(stats.norm.ppf(np.linspace(0, 1, 7)) - means[:, None]))
        ).T
        rows = as_rows(y1_p1=counts).assign(x=lambda rows: rows.g)
        bins = {"bins": np.arange(1, 6)} if kind == "ranges" else {"categorical": "x"}
        (found,) = cm_sql.no_drift(rows, "x", **DAILY, **bins).to_pylist()
        assert found["p_adjusted"] == pytest.approx(scan.no_drift(counts, cumulative=kind == "ranges"), rel=1e-6)
        failures += found["blocks"]
    assert 0 < failures < 4


@pytest.mark.parametrize(
    "scale",
    [
        stats.logistic.cdf,
        lambda z: 1.7e9 + z,
        lambda z: np.where(abs(z) > 3, np.sign(z) * 1e6, 48.85 + z / 100),
        lambda z: stats.logistic.cdf(z + 15),
        lambda z: -np.exp(3 * z),
    ],
    ids=["probabilities", "offset", "outliers", "near 1", "skewed"],
)
def test_many_numbers_give_nearly_the_index_of_exact_deciles(scale):
    random = np.random.default_rng(2)
    first, second = scale(random.normal(0, 1, 150_000)), scale(random.normal(0.2, 1, 150_000))
    edges = np.r_[-np.inf, np.quantile(first, np.arange(1, 10) / 10), np.inf]
    expected = psi(np.histogram(second, edges)[0], np.histogram(first, edges)[0])
    found = cm_sql.drift({"t": np.repeat([1, 2], 150_000), "x": np.r_[first, second]}, "x", period="t")
    assert found["psi"][1].as_py() == pytest.approx(expected, rel=0.02)


def test_a_category_of_codes_goes_by_value():
    codes = pd.Categorical([*range(100, 120)] * 50 + [*range(100, 120, 2)] * 100)
    found = cm_sql.drift(pd.DataFrame({"t": np.repeat([1, 2], 1000), "x": codes}), "x", period="t", since=2)
    assert found["psi"][1].as_py() == pytest.approx(psi([100, 0] * 10, [50] * 20))
    assert found["status"][1].as_py() == "shifted"


@pytest.mark.parametrize("setting", ["10 points down", "20 points down, after an earlier outage"])
def test_a_fault_stops_the_gate_at_once_and_for_good(setting):
    share, day, days = replays.found(setting, 20)
    assert (share, day) == (1, 1)
    assert days > 81


@pytest.mark.parametrize("setting", [name for name in replays.SOUND if name.startswith(("Plain", "Holi", "Posi"))])
def test_a_sound_model_is_seldom_stopped_in_a_quarter(setting):
    assert replays.false_stops(setting, 60) <= 0.05
