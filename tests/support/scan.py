"""The scan for a change in NumPy, to check the SQL against and to replay long histories. Periods are the last axis."""

import numpy as np
from scipy import stats

WANDER, WANDER_PERIODS, LOOKS = 0.025**2, 8, 500
quietly = np.errstate(all="ignore")


def arcsine(hits, cases):
    return 2 * np.arcsin(np.sqrt((hits + 0.375) / (cases + 0.75)))


def before(x, reach=None):
    total = np.cumsum(x, -1) - x
    if reach and reach < x.shape[-1]:
        total[..., reach:] -= total[..., :-reach].copy()
    return total


def onward(x, ufunc=np.add):
    return ufunc.accumulate(x[..., ::-1], -1)[..., ::-1]


def quantile(x, share):
    """The least value with this share of those that are not NaN at or below it."""
    place = np.ceil(share * np.isfinite(x).sum(-1, keepdims=True) - 1e-9).astype(int) - 1
    return np.take_along_axis(np.sort(x, -1), np.maximum(place, 0), -1)


def moves(x):
    return np.concatenate([np.full_like(x[..., :1], np.nan), abs(np.diff(x))], -1)


def split_deviates(hits, cases, reach=None):
    """For each period: the normal deviate of a fall from it on, the arcsines on either side, and its sum of squares."""
    y = arcsine(hits, cases)
    k, n, m = before(np.sign(cases), reach), before(cases, reach), onward(cases)
    heterogeneity = before(cases * y * y, reach) - before(cases * y, reach) ** 2 / n
    excess = np.where(k > 1, np.maximum(heterogeneity - (k - 1), 0) / (n - before(cases**2, reach) / n), 0)
    freedom = k - 1 + WANDER_PERIODS
    wander = (WANDER_PERIODS * WANDER + (k - 1) * excess) / freedom
    earlier, later = arcsine(before(hits, reach), n), arcsine(onward(hits), m)
    t = (earlier - later) / np.sqrt(1 / n + 1 / m + wander * (1 / k + np.clip(n / k / m, 1, 5) ** 2))
    z = (freedom - 1) * np.sqrt(np.log1p(t * t / freedom) / (freedom - 1.5))
    return np.where((k > 0) & (cases > 0) & (t > 0), z, 0), earlier, later, (earlier - later) ** 2 / (1 / n + 1 / m)


@quietly
def fall(hits, cases, since=0, runs=1):
    """The deviate of the surest fall that still lasts, and the period in which it began. The last period has cases."""
    y = np.where(cases > 0, arcsine(hits, cases), np.nan)
    steps = moves(y)
    wobble = np.where(np.isfinite(steps).sum(-1, keepdims=True) >= 5, quantile(steps, 0.8) / 1.81, 0)
    sd, median = np.maximum(wobble, 1 / np.sqrt(cases + 0.5)), quantile(y, 0.5)
    has_ended = (y < median - 4 * sd) & (y < onward(np.where(y > median - sd, y - 3 * sd, -np.inf), np.maximum))
    usable_onward = onward((cases > 0) * 1)
    is_latest = (usable_onward <= runs) & (cases > 0)
    low, high = (np.where(is_latest, y + side * sd, -np.inf).max(-1, keepdims=True) for side in (-3, 3))
    hits, cases, periods = hits * ~has_ended, cases * ~has_ended * 1.0, np.arange(hits.shape[-1])
    may_begin = (periods >= since) & (usable_onward >= runs)

    def lasting(hits, cases, reach=None):
        z, earlier, later, fit = split_deviates(hits, cases, reach)
        return np.where(may_begin & ((low < later) | (high < earlier)), z, 0), earlier - later, fit

    # Each block of seven stands at its first period that has cases.
    last = np.where(usable_onward > 0, periods, 0).max(-1, keepdims=True)
    block, weekly = (last - periods) // 7, [np.zeros_like(cases), np.zeros_like(cases)]
    for number in range(block.max() + 1):
        inside = (block == number) & (cases > 0)
        is_first = inside & (np.cumsum(inside, -1) == 1)
        for total, part in zip(weekly, (hits, cases), strict=True):
            total += is_first * (part * inside).sum(-1, keepdims=True)
    (recent_z, recent_gap, recent_fit), (whole_z, whole_gap, whole_fit) = lasting(hits, cases, 14), lasting(hits, cases)
    z, fit = (
        np.maximum(recent_z, whole_z),
        np.where((recent_z > 0) & (recent_gap > 2 * whole_gap), recent_fit, whole_fit),
    )
    began = np.where((z > 0) & (z >= 0.7 * z.max(-1, keepdims=True)), fit, 0).argmax(-1)
    return np.maximum(z, lasting(*weekly)[0]).max(-1), began


def adjusted(z, tests, looks=LOOKS):
    return np.where(z > 0, np.minimum(stats.norm.sf(z) * tests * looks, 1), 1)


@quietly
def waiting(unlabelled, rows, cases, max_missing=0.1):
    """Whether each period waits, going by one side's rows."""
    share = unlabelled / rows
    usual, noise = np.nan_to_num(quantile(share, 0.25)), np.nan_to_num(quantile(moves(share), 0.8)) / 1.81
    excess, shortfall = (
        onward(unlabelled - usual * rows - np.maximum(np.maximum(part * max_missing * cases, 1.5 * noise * rows), 0.5))
        for part in (1, 0.25)
    )
    is_behind = excess.max(-1, keepdims=True) > 1e-6
    return is_behind & (np.maximum.accumulate(shortfall, -1) == shortfall.max(-1, keepdims=True))


def no_drop(hits, cases, **settings):
    """From [..., segment, period]: each segment's p-value, then the whole table's, and where each change began."""
    if hits.shape[-2] == 1:
        z, began = fall(hits, cases, **settings)
        return adjusted(z, 1), began
    own = fall(hits, cases, **settings)
    whole = fall(hits.sum(-2, keepdims=True), cases.sum(-2, keepdims=True), **settings)
    p_values = [adjusted(own[0], 2 * hits.shape[-2]), adjusted(whole[0], 2)]
    return np.concatenate(p_values, -1), np.concatenate([own[1], whole[1]], -1)


def no_drift(counts, cumulative=True):
    """The p-value from [..., bin, period]. Ranges of a number are `cumulative`, and categories are not."""
    inside = np.cumsum(counts, -2) if cumulative else counts
    rows = np.broadcast_to(counts.sum(-2, keepdims=True), counts.shape)
    z = np.maximum(fall(inside, rows)[0], fall(rows - inside, rows)[0])
    return adjusted(z.max(-1), 2 * counts.shape[-2])
