"""What a gate finds that no single segment or average shows, and its margins."""

import numpy as np
from scipy import stats

from conformance.case import cases_for
from conformance.gate_cases import found, paired, statuses, table

check = cases_for("check", actual="y", predicted="p", count="k", gate=True, by="g", at_least={"recall": 0.8})
regression = cases_for("no_regression", actual="y", baseline="p", challenger="q", count="k", metrics="recall")
within = cases_for("disparity_within", actual="y", predicted="p", by="g", count="k", min_ratio=0.8)

ALL_A_LITTLE_LOW = found(**{f"s{place:02}": (38, 50) for place in range(20)})
SOUND_SEGMENTS = {f"s{place:02}": (400, 20, 20, 60) for place in range(39)}
SMALL_DROP = paired(a=(9000, 200, 0, 800))
LOWER_THRESHOLD = [(1, 1, 1, 700), (1, 0, 1, 100), (1, 0, 0, 200), (0, 1, 1, 200), (0, 0, 1, 162), (0, 0, 0, 9000)]


def classes(lost, gained=0):
    """Twenty classes of 100. The challenger loses so many of the first, and wins some back in each of the others."""
    rows = [(0, 0, 0, 80 - lost), (0, 0, 1, lost), (0, 2, 2, 20 - gained), (0, 2, 0, gained)]
    return table("ypqk", *rows, *(row for y in range(1, 20) for row in [(y, y, y, 95), (y, 0, y, 3), (y, y, 0, 2)]))


def rare_scores(challenger):
    """A calibrated baseline with an AUC of about 0.76, on 20,000 rows of which 0.8% are positive."""
    steps = stats.norm.ppf((np.arange(20) + 0.5) / 20)
    scores = stats.logistic.cdf(steps - 0.5 + stats.logistic.ppf(0.008))
    positives = (1000 * scores).round().astype(int)
    rows = [
        (y, s, challenger(s), int(k if y else 1000 - k)) for s, k in zip(scores, positives, strict=True) for y in (0, 1)
    ]
    return table("ypqk", *rows)


CASES = [
    regression("no_metrics", table("ypqk", (1, 1, 0, 500)), "name at least one", metrics=[]),
    regression("no_threshold", table("ypqk", (1, 1, 0, 500)), "threshold must be one number or a pair", threshold=[]),
    check("whole_table_with_confidence", ALL_A_LITTLE_LOW, statuses(*["unclear"] * 20, "fail!"), confidence=0.95),
    check(
        "whole_table_with_min_cases", found(a=(90, 100), b=(0, 30)), statuses("pass", "skipped", "fail!"), min_cases=50
    ),
    check(
        "message",
        table("ghypk", ("it's", 7, 1, 1, 1500), ("it's", 7, 1, 0, 1000), (None, 7, 1, 1, 9)),
        [
            {
                "message": "g='it's', h=7: recall is 0.6, below 0.8 by 0.2 (2,500 cases). "
                "Improve the model, or change the limit."
            },
            {"message": "g=NULL, h=7: recall is 1, above 0.8 by 0.2 (9 cases)."},
        ],
        by=["g", "h"],
    ),
    within(
        "chance_is_allowed_for",
        table("gypk", ("a", 0, 1, 45), ("a", 0, 0, 855), ("b", 0, 1, 33), ("b", 0, 0, 867)),
        [
            {"message": "g='a': fpr is 0.05 in this group, which is the reference."},
            {"status": "unclear", "blocks": False},
        ],
        metrics="fpr",
    ),
    # With 41 sign tests, the first to count is that of 11 positives lost and none gained.
    regression(
        "ruined_segment",
        paired(a=(0, 11, 0, 4), **SOUND_SEGMENTS),
        statuses("fail!", *["pass"] * 40),
        by="g",
    ),
    regression("not_surely_ruined", paired(a=(0, 10, 0, 5), **SOUND_SEGMENTS), statuses(*["pass"] * 41), by="g"),
    regression(
        "ruined_by_one_customer",
        table("gcypqk", ("a", 0, 1, 1, 0, 30), *((g, c, 1, 1, 1, 90) for g in "ab" for c in range(1, 30))),
        statuses("pass", "pass", "pass"),
        by="g",
        cluster="c",
    ),
    regression(
        "ruined_class",
        classes(lost=20),
        [
            {
                "status": "fail",
                "message": "overall: recall of the class '0' goes from 0.8 to 0.6. "
                "Keep the baseline, or give a margin that allows this drop.",
            }
        ],
        metrics="accuracy",
        classes="all",
    ),
    regression(
        "usual_metrics_of_classes",
        classes(lost=0),
        [{"metric": name} for name in ("accuracy", "balanced_accuracy", "f1_macro", "kappa")],
        metrics=None,
        classes="all",
    ),
    regression(
        "class_within_the_margin", classes(22, 2), statuses("pass"), metrics="accuracy", classes="all", margin=0.21
    ),
    regression(
        "a_trade_between_classes_ruins_no_f1",
        table("gypqk", *(("a", *row) for row in LOWER_THRESHOLD)),
        statuses("pass", "pass"),
        metrics="f1",
        by="g",
        margin=0.05,
    ),
    regression("under_a_tenth_of_the_margin", paired(a=(90_000, 490, 0, 9510)), statuses("pass")),
    regression("over_a_tenth_of_the_margin", paired(a=(90_000, 510, 0, 9490)), statuses("fail!")),
    regression(
        "a_margin_for_each",
        SMALL_DROP,
        [{"status": "pass", "margin": 0.03}, {"status": "fail", "margin": 0.05}],
        metrics=["recall", "f1"],
        margin={"recall": 0.03},
    ),
    regression("margin_of_no_metric", SMALL_DROP, "margin names f1, which is not among", margin={"f1": 0.03}),
    regression(
        "rows_that_would_settle_it",
        paired(a=(25, 0, 0, 0)),
        # With no row lost, Tango's deviate is sqrt(n margin / (1 - margin)), which reaches 1.645 + 0.84 at 118 rows.
        {
            "advice": "A drop of more than the margin cannot be ruled out: "
            "about 120 rows like these would settle it, or a wider margin."
        },
    ),
    regression("constant_scores", rare_scores(lambda _: 0.008), {"blocks": True}, metrics="brier"),
    regression("the_same_loss", rare_scores(lambda score: score), statuses("pass"), metrics="log_loss"),
    regression(
        "margin_of_a_loss",
        table("ypqk", (1, 0.9, 0.9, 500), (0, 0.1, 0.1, 500)),
        {"status": "pass", "margin": 0.0005},
        metrics="brier",
    ),
    regression(
        "mixed_families",
        table("ypqk", (1, 0.9, 0.4, 500), (0, 0.1, 0.1, 500)),
        [{"metric": "recall", "status": "fail"}, {"metric": "roc_auc", "status": "pass"}],
        metrics=["recall", "roc_auc"],
        threshold=0.5,
    ),
]
