"""Bands, and a model over time."""

from datetime import UTC, date, datetime

import numpy as np
import pyarrow as pa

from conformance.binary_cases import NO_ROWS
from conformance.case import INF, NAN, cases_for
from conformance.gate_cases import statuses, table
from support import monitoring, oracles

banded = cases_for("metrics", actual="y", predicted="p", by="t")
ranking = cases_for("score_metrics", actual="y", score="s", by="t")
disparity = cases_for("disparity", predicted="y", by="t")
trend = cases_for("trend", actual="y", predicted="p", period="t", count="k", metrics="recall")
no_drop = cases_for("no_drop", actual="y", predicted="p", period="t", count="k", metrics="recall", by="g")
drift = cases_for("drift", columns="x", period="t")
no_drift = cases_for("no_drift", columns="p", period="t", count="k", by="g")
tally = cases_for("score_tally", actual="y", score="s")

random = np.random.default_rng(17)


def times(*values):
    return {"t": list(values), "y": [1] * len(values), "p": [1] * len(values)}


def sizes(found):
    return [{"t": name, "n": n} for name, n in found.items()]


def days(**series):
    """For each segment, each period's recall on 1,000 positives; or "late" labels, a model "down", or no rows."""
    kinds = {"late": [(None, 1, 900), (None, 0, 100)], "down": [(1, None, 1000)], None: []}
    return table(
        "gtypk",
        *(
            (g, t, *cell)
            for g, rates in series.items()
            for t, rate in enumerate(rates, 1)
            for cell in (
                kinds[rate] if rate in kinds else [(1, 1, round(rate * 1000)), (1, 0, 1000 - round(rate * 1000))]
            )
        ),
    )


def statuses_of(*names):
    return [{"status": name} for name in names]


def usual(periods):
    return list(random.normal(0.9, 0.012, periods))


def renamed(data, *names):
    return data | {"t": [names[t - 1] for t in data["t"]]}


SUNDAY_NIGHT = [datetime(2024, 3, 31, 23, 59, 59, 999999), datetime(2024, 4, 1), datetime(2024, 4, 7, 12), None]
INSTANTS = times(datetime(2024, 7, 1, 2, 30, tzinfo=UTC), datetime(2024, 7, 1, 23, 30, tzinfo=UTC))
AGES = times(9, 25, 44, 100, 45, None)
WANDERING = days(a=[*usual(13), 0.9, 0.8, 0.97, 0.88, 0.89, 0.9, 0.7], b=usual(20))
TWO = days(a=[0.9, 0.8])
ROWS = {"t": np.repeat(np.arange(6), 150), "g": random.choice(["a", "b"], 900)}
ROWS["x"] = pa.array(random.normal(np.array([0, 0.3, -0.3, 0, 0, 2.5])[ROWS["t"]]), mask=random.random(900) < 0.01)
ROWS["c"] = pa.array(
    np.where(ROWS["t"] == 5, "new", random.choice(["u", "v", "07"], 900)), mask=random.random(900) < 0.1
)
ROWS["f"] = (random.random(900) < 0.96).astype(int)
ROWS["y"] = random.random(900) < 0.4
ROWS["s"] = random.normal(2.0 * ROWS["y"] * (ROWS["t"] < 5))

CASES = [
    banded(
        "weeks", times(*SUNDAY_NIGHT), sizes({date(2024, 3, 25): 1, date(2024, 4, 1): 2, None: 1}), bands={"t": "week"}
    ),
    banded(
        "hours",
        times(*SUNDAY_NIGHT[:2]),
        sizes({datetime(2024, 3, 31, 23): 1, datetime(2024, 4, 1): 1}),
        bands={"t": "hour"},
    ),
    banded(
        "quarters",
        times(date(2023, 12, 31), date(2024, 3, 31)),
        sizes({date(2023, 10, 1): 1, date(2024, 1, 1): 1}),
        bands={"t": "quarter"},
    ),
    banded("utc", INSTANTS, sizes({date(2024, 7, 1): 2}), bands={"t": "day"}),
    banded(
        "zone",
        INSTANTS,
        sizes({date(2024, 6, 1): 1, date(2024, 7, 1): 1}),
        bands={"t": "month"},
        time_zone="America/New_York",
    ),
    banded(
        "iso_spellings",
        times(
            "2024-01-01",
            " 2024/1/1",
            "20240101",
            "2024-01",
            "2024-01-01T09:30",
            "2024-01-01 23:59:59.5",
            "2023-12-31T22:00:00-05:00",
            "2024-01-01T00:00Z",
            "",
        ),
        sizes({date(2024, 1, 1): 8, None: 1}),
        bands={"t": "day"},
    ),
    banded(
        "day_or_month_first",
        times("2024-01-01", "01/02/2024"),
        "'01/02/2024'.*day-first or month-first",
        bands={"t": "day"},
    ),
    banded(
        "clock_spellings",
        times("2024/1/5 9:05", "2024-01-05 11:30 PM", "2024-01-05 12:10am", "2024-01-05 23:30:00 -0800", "NA"),
        sizes({datetime(2024, 1, *start): 1 for start in [(5, 0), (5, 9), (5, 23), (6, 7)]} | {None: 1}),
        bands={"t": "hour"},
    ),
    banded("whole_numbers", times(20240105, 20240229), sizes({date(2024, 1, 1): 2}), bands={"t": "year"}),
    *(
        banded(
            f"no_such_time_{place}", times("2024-02-29", text), f"'t' holds '{text}'.*not a date", bands={"t": "day"}
        )
        for place, text in enumerate(["2024-02-30", "2023-02-29", "2024-01-05 13:00 PM", "2024-01-05 24:30:00"])
    ),
    *(
        banded(f"doubtful_zone_{place}", INSTANTS, "time_zone is .*Europe/Paris", bands={"t": "day"}, time_zone=zone)
        for place, zone in enumerate(["CET", "UTC+2", "+02:00", "PST", "Mars/X3"])
    ),
    banded(
        "fixed_zone",
        INSTANTS,
        sizes({date(2024, 7, 1): 1, date(2024, 7, 2): 1}),
        bands={"t": "day"},
        time_zone="Etc/GMT-2",
    ),
    banded(
        "repeated_hour_in_a_zone",
        times(datetime(2024, 10, 27, 0, 30, tzinfo=UTC), datetime(2024, 10, 27, 1, 30, tzinfo=UTC)),
        sizes({datetime(2024, 10, 27, 0): 1, datetime(2024, 10, 27, 1): 1}),
        bands={"t": "hour"},
    ),
    banded(
        "beside_plain_segments",
        times(date(2024, 1, 3), date(2024, 1, 4)) | {"g": ["a", "a"], "age": [29, 30]},
        [{"g": "a", "t": date(2024, 1, 1), "age": age, "n": 1} for age in ("[-inf, 30)", "[30, inf)")],
        by=["g", "t", "age"],
        bands={"t": "week", "age": [30]},
    ),
    banded("no_date", times("soon"), "'soon'.*not a date", bands={"t": "day"}),
    banded(
        "ranges",
        AGES,
        sizes({"[-inf, 25)": 1, "[25, 45)": 2, "[45, 100)": 1, "[100, inf)": 1, None: 1}),
        bands={"t": [45, 25, 100]},
    ),
    banded(
        "range_singles",
        {"t": pa.array([0.7, 0.69, NAN, INF], pa.float32()), "y": [1] * 4, "p": [1] * 4},
        sizes({"[-inf, 0.7)": 1, "[0.7, inf)": 2, None: 1}),
        bands={"t": [0.7]},
    ),
    banded("unknown_band", AGES, "bands names 'y', which is not in by", bands={"y": "day"}),
    banded("bad_band", AGES, "bands must map a column to a period", bands={"t": "fortnight"}),
    disparity("band_as_reference", AGES, [{"ratio": 1}] * 3, bands={"t": [30.5]}, reference="[30.5, inf)"),
    ranking(
        "bands",
        ROWS,
        lambda frame: [
            {"roc_auc": row["roc_auc"]}
            for row in oracles.score_metrics(
                frame.assign(t=1 + (frame.t >= 5), s=1 / (1 + np.exp(-frame.s))), ["t"], "overall"
            )
        ],
        bands={"t": [5]},
        totals="overall",
    ),
    trend("wandering", WANDERING, lambda frame: monitoring.recall_trend(frame, 13, ["g"]), by="g"),
    trend("few_periods", days(a=[0.9, 0.92, 0.8, 0.9]), lambda frame: monitoring.recall_trend(frame, 2), since=3),
    trend(
        "small_change",
        table("typk", (1, 1, 1, 9e5), (1, 1, 0, 1e5), (2, 1, 1, 8.9e5), (2, 1, 0, 1.1e5)),
        statuses_of("reference", "steady"),
    ),
    trend("least_change", TWO, statuses_of("reference", "steady"), min_change=0.11),
    trend(
        "incomplete",
        days(a=[0.9, "late", 0.7, "late"]),
        [{"status": name, "reference_value": 0.9} for name in ("reference", "incomplete", "worse", "incomplete")],
    ),
    trend(
        "months",
        renamed(days(a=[0.9, 0.9, 0.8]), date(2024, 1, 5), date(2024, 1, 31), date(2024, 2, 1)),
        [{"period": date(2024, 1, 1), "n": 2000}, {"period": date(2024, 2, 1), "status": "worse"}],
        every="month",
        since="2024-02-20",
    ),
    trend(
        "auc",
        ROWS,
        [{"status": "reference"}] * 4 + [{"status": "steady"}, {"status": "worse"}],
        predicted=None,
        count=None,
        score="s",
        metrics="roc_auc",
        since=4,
    ),
    trend(
        "classes",
        renamed(TWO, "9", "10") | {"y": ["a"] * 4, "p": list("abac")},
        [{"period": "9"}, {"period": "10", "status": "worse"}],
        metrics="accuracy",
        classes="all",
    ),
    trend(
        "curved",
        table(
            "typk",
            *(
                (t, y, p, k)
                for t, cell in [(1, 90), (2, 50)]
                for y, p, k in [(1, 1, cell), (1, 0, 100 - cell), (0, 0, 100)]
            ),
        ),
        statuses_of("reference", "reference", "shifted", "worse"),
        metrics=["selection_rate", "mcc"],
    ),
    no_drop(
        "runs",
        days(
            a=usual(20),
            b=[*usual(18), 0.7, 0.7],
            c=[*usual(17), 0.7, 0.9, 0.7],
            d=[*usual(18), None, None],
            e=[*usual(16), 0.7, 0.7, "late", "late"],
            f=[*usual(19), "down"],
            g=[None] * 19 + [0.5],
            h=[None, *usual(17), None, None],
        ),
        statuses("pass", "fail!", "pass", "absent!", "fail!", "incomplete!", "skipped", "pass"),
    ),
    no_drop(
        "slow_labels",
        days(a=usual(12) + [0.7, 0.7] + ["late"] * 9, b=usual(14) + ["late"] * 9),
        statuses("fail!", "pass"),
    ),
    no_drop("waited_too_long", days(a=usual(4) + ["late"] * 3, b=usual(7)), statuses("incomplete!", "pass"), wait=2),
    no_drop("never_labelled", days(a=["late"] * 4, b=usual(4)), statuses("incomplete!", "pass")),
    no_drop("against_last_month", TWO, statuses("fail!")),
    no_drop(
        "flags_nothing", days(a=[0.9] * 4 + [0, 0], b=[0.9] * 6), statuses("undefined!", "pass"), metrics="precision"
    ),
    no_drop("one_period", days(a=[0.9]), statuses("skipped!")),
    no_drop("undated", renamed(days(a=[0.9] * 3), 1, 2, None), statuses("incomplete!")),
    no_drop("no_rows", NO_ROWS, statuses("skipped!"), period="s", count=None),
    no_drop(
        "auc",
        ROWS,
        statuses("fail!", "fail!"),
        predicted=None,
        count=None,
        score="s",
        metrics="roc_auc",
        runs=1,
    ),
    drift(
        "random",
        ROWS,
        lambda frame: monitoring.drift(frame, ["x", "c", "f"], 4, ["g"], "overall"),
        columns=["x", "c", "f"],
        since=4,
        by="g",
        totals="overall",
    ),
    drift("two_periods", ROWS | {"t": ROWS["t"] // 3}, lambda frame: monitoring.drift(frame, ["x"], 1)),
    drift(
        "constant",
        table("tx", (1, 0.5), (2, 0.5)),
        [{"psi": 0}, {"psi": 0, "limit": 0, "status": "steady"}],
    ),
    drift(
        "stored_tally", {"t": [1, 2], "score": [0.5, 0.5], "n": [7, 9]}, "looks like a stored tally", columns="score"
    ),
    no_drift(
        "runs",
        days(
            a=usual(20),
            b=[*usual(18), 0.6, 0.6],
            c=[*usual(19), 0.6],
            d=[*usual(18), None, None],
            e=usual(18) + ["down"] * 2,
        ),
        statuses("pass", "fail!", "pass", "absent!", "fail!"),
    ),
    no_drift(
        "no_values", days(a=["down"] * 3, b=[0.9]) | {"g": ["a"] * 3 + ["b"] * 2}, statuses("skipped!", "absent!")
    ),
    no_drift("no_rows", NO_ROWS, statuses("skipped!"), period="s", count=None),
    tally(
        "bins",
        {"y": [1, 1, 1, 0, None, 0], "s": [0.29, 0.2901, 0.5, 0.49999999999999994, 1.0, None]},
        [
            {"actual": "0", "score": 1 / (1 + np.exp(1 / 128)), "n": 1},
            {"actual": "0", "score": None, "n": 1},
            {"actual": "1", "score": 0.29, "n": 2},
            {"actual": "1", "score": 0.5},
            {"actual": None, "score": 1},
        ],
    ),
    tally(
        "logits",
        {"y": [1] * 8, "s": [-INF, -1234.5, -2.07, -0.00123, 0.0, 2.3, 45.67, 650.5]},
        [{"score": each} for each in (-INF, -1240, -2.07, -0.0013, 0, 2.3, 45.6, 650)],
        0,
    ),
    tally("singles", {"y": [1], "s": pa.array([0.7], pa.float32())}, {"score": 0.7}, 0),
    tally(
        "weighted",
        {"y": ["cat", "dog", "dog"], "s": [0.5] * 3, "w": [2.0, 3.0, None]},
        [
            {"actual": "cat", "weight_square_sum": 4},
            {"actual": "dog", "weight_sum": 3},
            {"actual": None, "score": 0.5, "n": 1},
        ],
        positive="cat",
        weight="w",
    ),
]
