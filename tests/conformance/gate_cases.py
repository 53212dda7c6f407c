"""Verdicts, and the published values behind them."""

from statsmodels.stats.proportion import confint_proportions_2indep

from conformance.binary_cases import NO_ROWS
from conformance.case import OFF, cases_for

check = cases_for("check", actual="y", predicted="p", count="k", gate=True)
regression = cases_for("no_regression", actual="y", baseline="p", challenger="q", count="k", metrics="recall")
within = cases_for("disparity_within", predicted="p", by="g", count="k")
bare = cases_for("disparity_within", predicted="p", by="g", count="k", confidence=OFF)
disparity = cases_for("disparity", predicted="p", by="g", count="k")
fairness = cases_for("fairness", predicted="p", by="g", count="k")
compare = cases_for("compare", actual="y", baseline="p", challenger="q", count="k", metrics="recall")
weak = cases_for("weak_segments", actual="y", predicted="p", by="g", count="k")
ranking = cases_for("score_metrics", actual="y", score="s")


def table(names, *rows):
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def found(**groups):
    """For each group, how many of how many positives were flagged."""
    return table(
        "gypk", *(row for g, (hits, size) in groups.items() for row in [(g, 1, 1, hits), (g, 1, 0, size - hits)])
    )


def paired(**groups):
    """For each group, the positives that both models find, the baseline alone, the challenger alone, and neither."""
    flags = [(1, 1), (1, 0), (0, 1), (0, 0)]
    return table(
        "gypqk", *((g, 1, *pair, k) for g, sizes in groups.items() for pair, k in zip(flags, sizes, strict=True))
    )


def statuses(*names):
    return [{"status": name.rstrip("!"), "blocks": name.endswith("!")} for name in names]


HIRING = table("gypk", ("m", 1, 1, 4), ("m", None, 0, 1), ("w", 1, 1, 1), ("w", None, 0, 4))
THREE_GROUPS = found(a=(500, 1000), b=(240, 400), c=(168, 400))
RECALL = {"at_least": {"recall": 0.8}}
# Fagerland, Lydersen and Laake, "Statistical Analysis of Contingency Tables": Tango's interval is -0.1240 to -0.0054.
TANGO = paired(a=(59, 16, 6, 80))

PARITY_ENDS = ["demographic_parity_difference_low", "demographic_parity_difference_high"]
CASES = [
    check(
        "mostly_missing",
        table("ypk", (1, 1, 1), (1, None, 999)),
        {"status": "incomplete", "blocks": True, "n_missing": 999},
        **RECALL,
    ),
    check("missing_allowed", table("ypk", (1, 1, 9), (1, None, 1)), statuses("pass"), **RECALL),
    check(
        "segment_missing",
        table("gypk", ("a", 1, 1, 5000), ("b", 1, None, 200), ("c", 1, None, 99)),
        statuses("pass", "incomplete!", "skipped", "pass"),
        by="g",
        min_cases=100,
        **RECALL,
    ),
    check(
        "small_segments_missing",
        table("gypk", ("a", 1, 1, 100), ("b", 1, None, 50)),
        statuses("pass", "incomplete!", "incomplete!"),
        by="g",
        min_cases=100,
        **RECALL,
    ),
    check(
        "unclear",
        found(a=(6, 10), b=(850, 1000), c=(60, 100)),
        statuses("unclear", "pass", "fail!", "pass"),
        by="g",
        confidence=0.95,
        **RECALL,
    ),
    check(
        "prove",
        found(a=(10, 10), b=(850, 1000), c=(7, 10)),
        statuses("unclear!", "pass", "unclear!", "pass"),
        by="g",
        confidence=0.95,
        prove=True,
        **RECALL,
    ),
    # Wilson's interval for 9 of 10 ends below 0.99, yet one model in ten that is at the limit does that.
    check("near_one", found(a=(9, 10)), statuses("unclear"), at_least={"recall": 0.99}, confidence=0.95),
    check(
        "sure_f1",
        found(a=(780, 1000), b=(850, 1000)),
        statuses("fail!", "pass", "unclear"),
        at_least={"f1": 0.9},
        by="g",
        confidence=0.95,
    ),
    check(
        "curved",
        table("ypk", (1, 1, 30), (1, 0, 20), (0, 1, 20), (0, 0, 30)),
        statuses("unclear", "fail!"),
        at_least={"mcc": 0.3},
        at_most={"lift": 0.9},
        confidence=0.95,
    ),
    regression("five_to_none", paired(a=(0, 5, 0, 0)), statuses("unclear!")),
    regression("equal", paired(a=(1500, 100, 100, 300)), statuses("pass")),
    regression("small_sure_drop", paired(a=(9000, 200, 0, 800)), statuses("fail!")),
    regression("within_margin", paired(a=(9000, 200, 0, 800)), statuses("pass"), margin=0.03),
    regression(
        "worse_in_a_segment", paired(a=(9000, 0, 90, 900), b=(50, 40, 0, 10)), statuses("pass", "fail!", "pass"), by="g"
    ),
    regression("tango_inside", TANGO, statuses("pass"), margin=0.1241, confidence=0.975),
    regression("tango_outside", TANGO, statuses("unclear!"), margin=0.1239, confidence=0.975),
    regression(
        "f1", paired(a=(1500, 100, 100, 300), b=(3, 1, 1, 1)), statuses("pass", "pass", "pass"), metrics="f1", by="g"
    ),
    regression(
        "challenger_missing",
        table("gypqk", ("a", 1, 1, 1, 9000), ("b", 1, 1, None, 300)),
        statuses("pass", "incomplete!", "incomplete!"),
        by="g",
    ),
    regression("no_rows", NO_ROWS | {"q": NO_ROWS["p"]}, statuses("undefined!"), by="g", count=None),
    compare(
        "overall_stands_alone",
        paired(**{f"s{place:02}": (50, 3, 1 + place % 3 // 2, 9) for place in range(18)}),
        [{"verdict": "unclear"}] * 18 + [{"grouped_by": "", "verdict": "worse"}],
        by="g",
        totals="overall",
    ),
    fairness(
        "unlabelled",
        HIRING,
        {
            "demographic_parity_ratio": 0.25,
            "demographic_parity_lowest": "w",
            "demographic_parity_highest": "m",
            "n_missing": 5,
        },
        actual="y",
    ),
    fairness(
        "min_cases",
        found(a=(500, 1000), b=(240, 400), c=(0, 3)),
        {"demographic_parity_difference": 0.1, "n_skipped": 1, "equal_opportunity_difference": None}
        | dict(zip(PARITY_ENDS, confint_proportions_2indep(240, 400, 500, 1000, "newcomb"), strict=True)),
        tolerance=1e-4,
        min_cases=10,
    ),
    disparity("highest", THREE_GROUPS, [{"ratio": 0.5 / 0.6}, {"ratio": 1}, {"ratio": 0.7}], reference="highest"),
    # Fagerland, Lydersen and Laake again.
    disparity(
        "published",
        found(a=(7, 34), b=(1, 34)),
        [{"low": 0.0189, "high": 0.3404, "ratio_low": 1.1537, "ratio_high": 41.9763}, {"ratio": 1}],
        tolerance=5e-5,
        reference="b",
    ),
    bare("unlabelled", HIRING, statuses("reference", "fail!"), actual="y", metrics="selection_rate", min_ratio=0.8),
    bare("four_fifths", THREE_GROUPS, statuses("pass", "reference", "fail!"), min_ratio=0.8),
    bare("named", THREE_GROUPS, statuses("reference", "fail!", "pass"), min_ratio=0.84, reference="a"),
    bare("difference", THREE_GROUPS, statuses("reference", "fail!", "pass"), max_difference=0.08),
    within(
        "tiny_group",
        found(a=(50, 100), b=(3, 3), c=(45, 100)),
        statuses("reference", "skipped", "pass"),
        min_ratio=0.8,
        min_cases=10,
    ),
    within(
        "lucky_group_hides_nothing",
        found(a=(600, 1000), b=(3, 3), c=(300, 1000), d=(4, 10)),
        statuses("reference", "pass", "fail!", "unclear"),
        min_ratio=0.8,
        confidence=0.95,
    ),
    within(
        "prove",
        found(a=(6000, 10000), b=(5800, 10000), c=(6, 12)),
        statuses("reference", "pass", "unclear!"),
        min_ratio=0.8,
        confidence=0.95,
        prove=True,
        reference="a",
    ),
    within("one_group", found(a=(5, 10)), statuses("reference!"), min_ratio=0.8),
    within("no_rows", NO_ROWS, statuses("undefined!"), min_ratio=0.8, count=None),
    weak(
        "base_rate_is_no_weakness",
        table(
            "gypk",
            *(
                (g, *cell)
                for g, pos in [("a", 100), ("b", 900)]
                for cell in [(1, 1, pos * 6), (1, 0, pos * 4), (0, 1, 1000 - pos), (0, 0, 9 * (1000 - pos))]
            ),
        ),
        [],
    ),
    weak(
        "rare_class_missed",
        table(
            "gypk",
            ("a", 1, 1, 90),
            ("a", 1, 0, 10),
            ("b", 1, 0, 20),
            ("a", 0, 1, 900),
            ("a", 0, 0, 9000),
            ("b", 0, 0, 2000),
        ),
        [{"g": "a", "metric": "fpr", "rest": 0}, {"g": "b", "metric": "recall", "value": 0, "rest": 0.9}],
    ),
    weak(
        "weighted",
        table("gypkw", ("a", 1, 1, 900, 1), ("a", 1, 0, 100, 1), ("b", 1, 1, 900, 1), ("b", 1, 0, 100, 4)),
        {"g": "b", "value": 9 / 13, "excess_errors": 270},
        weight="w",
    ),
    ranking(
        "perfect_but_tiny",
        {"y": [1, 1, 0, 0], "s": [0.9, 0.8, 0.2, 0.1]},
        {"roc_auc_low": 0.4098, "roc_auc_high": 1},
        1e-4,
        confidence=0.95,
    ),
]
