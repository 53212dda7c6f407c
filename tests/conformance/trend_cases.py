"""A model over time: `trend` and `no_drop`."""

from datetime import UTC, date, datetime, timedelta

import numpy as np

from conformance.binary_cases import NO_ROWS
from conformance.case import cases_for
from conformance.gate_cases import statuses, table

trend = cases_for("trend", actual="y", predicted="p", period="t", count="k", metrics="recall")
no_drop = cases_for("no_drop", actual="y", predicted="p", period="t", count="k", metrics="recall")

random = np.random.default_rng(17)
MONTH = [0.9] * 30


def cells_of(day):
    """A day is a recall on 1,000 positives; (recall, positives); a list of (y, p, rows); or a word."""
    named = {"late": [(None, 1, 900), (None, 0, 100)], "down": [(1, None, 1000)], None: []}
    if isinstance(day, list):
        return day
    if day in named:
        return named[day]
    rate, size = day if isinstance(day, tuple) else (day, 1000)
    return [(1, 1, round(rate * size)), (1, 0, size - round(rate * size))]


def days(**segments):
    return table(
        "gtypk",
        *(
            (g, t, *cell)
            for g, history in segments.items()
            for t, day in enumerate(history, 1)
            for cell in cells_of(day)
        ),
    )


def dated(data, **odd):
    """Period 1 is 1 January 2024, unless `odd` gives it another day, as t1=..."""
    return data | {"t": [odd.get(f"t{t}", date(2023, 12, 31) + timedelta(t)) for t in data["t"]]}


def marked(**runs):
    """So many periods of each status, in order. A trailing underscore tells repeats apart."""
    return [{"status": status.rstrip("_")} for status, size in runs.items() for _ in range(size)]


def fails(changed_at, **more):
    return {"status": "fail", "blocks": True, "changed_at": changed_at, **more}


def passes(period):
    return {"status": "pass", "blocks": False, "period": period}


def positives_late(age):
    """Negatives are labelled at once, and the positives evenly over 22 days."""
    tp, fn = (round(size * min((age + 1) / 22, 1)) for size in (900, 100))
    return [(1, 1, tp), (None, 1, 900 - tp), (1, 0, fn), (None, 0, 100 - fn), (0, 1, 300), (0, 0, 8700)]


def misses_late(recall_by_day):
    """A miss has no label for 20 days, so that until then recall reads 1."""
    today = len(recall_by_day)
    return [
        [(1, 1, round(1000 * rate)), (1 if today - t >= 20 else None, 0, round(1000 - 1000 * rate)), (0, 0, 9000)]
        for t, rate in enumerate(recall_by_day, 1)
    ]


def false_alarms(rate):
    return [(0, 1, round(1000 * rate)), (0, 0, round(1000 - 1000 * rate)), (1, 1, 100)]


def by_customer(history, unknown):
    """Twenty customers a day, whose ids are lost on the last `unknown` days."""
    rows = [
        (t, customer if t <= len(history) - unknown else None, *cell)
        for t, rate in enumerate(history, 1)
        for customer in range(20)
        for cell in cells_of((rate, 50))
    ]
    return table("tcypk", *rows)


TWO = days(a=[0.9, 0.8])
FALLEN = days(a=MONTH + [0.5] * 40)
SCORED = {"t": np.repeat(np.arange(6), 150), "y": random.random(900) < 0.4, "c": random.integers(0, 30, 900)}
SCORED["s"] = 1 / (1 + np.exp(-random.normal(np.where(SCORED["t"] < 4, 3.0, -1) * (SCORED["y"] - 0.5))))
SCORES = {"predicted": None, "count": None, "score": "s"}
HOURS = days(a=[0.9, 0.9, 0.1]) | {"t": [datetime(2024, 1, 5, hour, tzinfo=UTC) for hour in (8, 8, 9, 9, 10, 10)]}

CASES = [
    trend(
        "lasting_drop",
        days(a=[0.9] * 5 + [0.5] * 2),
        [{"status": "steady", "changed_at": None, "reference_value": 0.9}] * 5
        + [{"status": "worse", "changed_at": 6, "reference_value": 0.9}] * 2,
    ),
    trend("ended_incident", days(a=[0.9] * 8 + [0.2] + [0.9] * 8), marked(steady=8, worse=1, steady_=8)),
    trend(
        "pooled_f1",
        days(a=[[(1, 1, 90), (1, 0, 10)], [(1, 1, 10), (0, 1, 50)], 0.9]),
        [{"reference_value": 200 / 260}] * 3,
        metrics="f1",
        since=3,
    ),
    trend("rise", days(a=[0.6] * 8 + [0.9] * 3), marked(steady=8, better=3)),
    trend("planned", TWO, marked(reference=1, worse=1), since=2),
    trend("least_change", TWO, marked(reference=1, steady=1), since=2, min_change=0.11),
    trend("within_the_usual_wander", days(a=[(0.9, 10**6), (0.89, 10**6)]), marked(reference=1, steady=1), since=2),
    trend("unanswered", days(a=[0.9, "down", 0.9, "late"]), marked(steady=1, incomplete=1, steady_=1, waiting=1)),
    trend("misses_late", days(a=misses_late([0.9] * 40)), marked(steady=20, waiting=20)),
    trend(
        "months",
        dated(days(a=[0.9, 0.9, 0.8]), t3=date(2024, 2, 1)),
        [{"period": date(2024, 1, 1), "n": 2000}, {"period": date(2024, 2, 1), "status": "worse"}],
        every="month",
        since="2024-02-20",
    ),
    trend("auc", SCORED, marked(steady=4, worse=2), metrics="roc_auc", **SCORES),
    trend("partial_auc", SCORED, marked(steady=4, worse=2), metrics="partial_auc", max_fpr=0.5, **SCORES),
    trend("losses", SCORED, marked(steady=8, worse=4), metrics=["log_loss", "brier"], **SCORES),
    trend(
        "classes",
        days(a=[0.9, 0.5]) | {"y": ["a"] * 4, "p": list("abac")},
        marked(steady=1, worse=1),
        metrics="accuracy",
        classes="all",
    ),
    trend(
        "curved",
        days(a=[[(1, 1, tp), (1, 0, 100 - tp), (0, 0, 100)] for tp in (90, 50)]),
        marked(reference=2, shifted=1, worse=1),
        metrics=["selection_rate", "mcc"],
        since=2,
    ),
    no_drop(
        "for_good",
        dated(FALLEN),
        fails(
            date(2024, 1, 31),
            reference_value=0.9,
            message="overall: recall has been worse since 2024-01-31: it went from 0.9 to 0.5. "
            "Look at what changed, with drift. To accept the change, set start to '2024-01-31'.",
        ),
    ),
    no_drop("accepted", dated(FALLEN), passes(date(2024, 3, 10)), start="2024-01-31"),
    no_drop("just_accepted", days(a=[*MONTH, 0.5]), statuses("skipped"), start=31),
    no_drop("start_after_all", days(a=MONTH), statuses("skipped!"), start=31),
    no_drop("repaired", days(a=MONTH + [0.5] * 10 + [0.9]), passes(41)),
    no_drop("half_repaired", days(a=MONTH + [0.5] * 10 + [0.7] * 3), fails(31)),
    no_drop("first_rows_of_a_day", days(a=MONTH + [0.6] * 5 + [(1, 5)]), fails(31)),
    no_drop("row_in_2099", dated(days(a=MONTH + [0.6] * 5 + [(1, 1)]), t36=date(2099, 1, 1)), fails(date(2024, 1, 31))),
    no_drop("earlier_outage", days(a=[*MONTH[:9], 0, *MONTH[:20]] + [0.6] * 7), fails(31, reference_value=0.9)),
    no_drop("row_in_1970", dated(days(a=[(0, 1), *MONTH] + [0.6] * 7), t1=date(1970, 1, 1)), fails(date(2024, 2, 1))),
    no_drop("latest_day", days(a=[*MONTH, 0.05]), fails(31)),
    no_drop("not_yet_lasting", days(a=[*MONTH, 0.05]), passes(31), runs=2),
    no_drop("lasting", days(a=[*MONTH, 0.05, 0.05]), fails(31), runs=2),
    no_drop("rare_positives", days(a=[(0.25, 70)] * 30 + [(0.09, 70)] * 9), fails(31)),
    no_drop("after_an_improvement", days(a=[0.5] * 40 + [0.9] * 20 + [0.75] * 3), fails(61, reference_value=0.9)),
    no_drop(
        "every_segment_a_little",
        days(**{f"s{place:02}": [(0.9, 50)] * 30 + [(0.8, 50)] for place in range(20)}),
        [*statuses(*["pass"] * 20), fails(31, grouped_by="")],
        by="g",
    ),
    no_drop(
        "mix",
        days(a=[(0.95, 900)] * 30 + [(0.95, 700)] * 2, b=[(0.45, 100)] * 30 + [(0.45, 300)] * 2),
        statuses("pass", "pass", "fail!"),
        by="g",
    ),
    no_drop("lower_is_better", days(a=[false_alarms(0.05)] * 9 + [false_alarms(0.3)]), fails(10), metrics="fpr"),
    no_drop("lower_and_falling", days(a=[false_alarms(0.3)] * 9 + [false_alarms(0.05)]), passes(10), metrics="fpr"),
    no_drop("no_cluster", by_customer(MONTH + [0.1] * 3, 3), statuses("undefined!"), cluster="c"),
    no_drop("clusters", by_customer([0.9] * 6 + [0.1] * 3, 0), fails(7), cluster="c"),
    no_drop(
        "weighted",
        days(a=[0.9] * 10) | {"w": [1.0] * 19 + [10.0]},
        fails(10, value=900 / 1900, reference_value=0.9),
        weight="w",
    ),
    no_drop(
        "positives_late",
        days(a=[positives_late(age) for age in range(50, -1, -1)]),
        passes(30)
        | {"message": "overall: precision has no lasting drop up to 30, the latest period that could be judged."},
        metrics="precision",
    ),
    no_drop("misses_still_out", days(a=misses_late([0.9] * 40 + [0.4] * 10)), passes(30)),
    no_drop("misses_in", days(a=misses_late([0.9] * 40 + [0.4] * 22)), fails(41)),
    no_drop(
        "zero_until_labelled", days(a=[0.9] * 9 + [[(0, 1, 900)]] * 2), passes(9), metrics="precision", label_delay=2
    ),
    no_drop(
        "segments",
        days(
            a=[0.9] * 20,
            b=[0.9] * 18 + [None, None],
            c=[0.9] * 16 + [0.5, 0.5, "late", "late"],
            d=[0.9] * 18 + ["down", (1, 5)],
            e=[None] * 19 + [0.5],
            f=[0.9] * 19 + [None],
            h=[None] * 9 + [0.9] * 9,
            i=["late"] * 20,
            j=[(0.5, 2)] * 20,
        ),
        statuses(
            "pass", "absent!", "fail!", "incomplete!", "skipped", "pass", "pass", "incomplete!", "skipped", "fail!"
        ),
        by="g",
        min_cases=10,
    ),
    no_drop(
        "two_thin_days_lack_a_segment",
        days(a=[0.9] * 8 + [(1, 5), (1, 1)], b=[0.9] * 8),
        statuses("pass", "pass", "pass"),
        by="g",
    ),
    no_drop("no_positives_at_weekends", days(a=([0.9] * 5 + [[(0, 0, 1000)]] * 2) * 3), passes(19)),
    no_drop("few_rows_a_day", days(a=[(0.9, 10)] * 3), statuses("skipped!"), min_cases=11),
    no_drop(
        "few_rows_and_no_answers",
        days(a=[0.9] * 3, b=[[(1, None, 2)]] * 3),
        statuses("pass", "skipped", "pass"),
        by="g",
        min_cases=3,
    ),
    no_drop("waited_too_long", days(a=[0.9] * 4 + ["late"] * 3), statuses("incomplete!"), wait=2),
    no_drop("waited_long_enough", days(a=[0.9] * 4 + ["late"] * 3), passes(4), wait=3),
    no_drop("flags_nothing", days(a=[0.9] * 4 + [0, 0]), statuses("undefined!"), metrics="precision"),
    no_drop("no_positive_today", days(a=[[(1, 1, 2), (0, 0, 98)]] * 9 + [[(0, 0, 100)]]), passes(9)),
    no_drop("one_period", days(a=[0.9]), statuses("skipped!")),
    no_drop("undated", dated(days(a=[0.9] * 3), t3=None), statuses("incomplete!")),
    no_drop("no_rows", NO_ROWS, statuses("skipped!"), period="s", count=None, by="g"),
    no_drop("auc_by_cluster", SCORED, fails(4), metrics="roc_auc", cluster="c", since=4, **SCORES),
    no_drop(
        "instants",
        HOURS,
        {"advice": "Look at what changed, with drift. To accept the change, set start to '2024-01-05 10:00Z'."},
    ),
]
