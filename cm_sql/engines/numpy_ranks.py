"""Counts what lies above each score of one segment. The formulas that use this are in macros/."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np

Columns = dict[str, "np.ndarray[Any, Any]"]


def _sorted(side: Columns, score: str, needs_order: bool = False) -> tuple[Any, Any, Columns]:
    """The scores in rising order, that order, and for each kind of weight its sum from each place to the top."""
    import numpy as np

    weights = [name for name in ("w", "w_sq") if name in side]
    if not weights and not needs_order:
        return np.sort(side[score]), None, {}
    order = side[score].argsort()
    sums = {name: np.append(side[name][order[::-1]].cumsum()[::-1], 0) for name in weights}
    return side[score][order], order, sums


def _from_top(sums: Columns, name: str, size: int, places: Any) -> Any:
    return sums[name][places] if name in sums else size - places.astype(float)


def _ties(scores: Any, levels: Any) -> tuple[Any, Any]:
    """Where each of the sorted levels starts and ends among the sorted scores. Without a tie, one search does."""
    ends = scores.searchsorted(levels, "right")
    starts = ends.copy()
    if len(scores):
        tied = (scores[ends - 1] == levels).nonzero()[0]
        starts[tied] = scores.searchsorted(levels[tied], "left")
    return starts, ends


def runs(positives: Columns, negatives: Columns) -> Columns:
    """For each score that a positive has: pos, neg, pos_above and neg_above, also squared."""
    import numpy as np

    pos, _, pos_sums = _sorted(positives, "score_score")
    neg, _, neg_sums = _sorted(negatives, "score_score")
    edges = np.concatenate(([len(pos) > 0], pos[1:] != pos[:-1], [True] * bool(len(pos)))).nonzero()[0]
    sides = [("pos", pos, pos_sums, edges[:-1], edges[1:]), ("neg", neg, neg_sums, *_ties(neg, pos[edges[:-1]]))]
    found = {}
    for side, scores, sums, starts, ends in sides:
        for name in ["w", "w_sq"] if "w_sq" in positives else ["w"]:
            above = _from_top(sums, name, len(scores), ends)
            found[f"{side}{name[1:]}"] = _from_top(sums, name, len(scores), starts) - above
            found[f"{side}{name[1:]}_above"] = above
    return found


def places(positives: Columns, negatives: Columns) -> Columns:
    """Each row, with <model>_others_above: the weight of the other class above it, a tie counting half."""
    import numpy as np

    found = {name: np.concatenate([positives[name], negatives[name]]) for name in positives}
    count = len(next(iter(positives.values())))
    found["actual"] = np.arange(len(next(iter(found.values())))) < count
    for score in [name for name in positives if name.endswith("_score")]:
        sides = [_sorted(side, score, needs_order=True) for side in (positives, negatives)]
        above = found[score.replace("_score", "_others_above")] = np.empty(len(found["actual"]))
        for (own, order, _), (others, _, sums), part in zip(
            sides, sides[::-1], (above[:count], above[count:]), strict=True
        ):
            starts, ends = _ties(others, own)
            part[order] = (_from_top(sums, "w", len(others), starts) + _from_top(sums, "w", len(others), ends)) / 2
    return found
