"""Bands, and the score tally."""

from datetime import UTC, date, datetime

import numpy as np
import pyarrow as pa

from conformance.case import INF, NAN, cases_for
from support import oracles

banded = cases_for("metrics", actual="y", predicted="p", by="t")
ranking = cases_for("score_metrics", actual="y", score="s", by="t")
disparity = cases_for("disparity", predicted="y", by="t")
tally = cases_for("score_tally", actual="y", score="s")

random = np.random.default_rng(17)


def times(*values):
    return {"t": list(values), "y": [1] * len(values), "p": [1] * len(values)}


def sizes(found):
    return [{"t": name, "n": n} for name, n in found.items()]


SUNDAY_NIGHT = [datetime(2024, 3, 31, 23, 59, 59, 999999), datetime(2024, 4, 1), datetime(2024, 4, 7, 12), None]
INSTANTS = times(datetime(2024, 7, 1, 2, 30, tzinfo=UTC), datetime(2024, 7, 1, 23, 30, tzinfo=UTC))
AGES = times(9, 25, 44, 100, 45, None)
ROWS = {"t": np.repeat(np.arange(6), 150), "y": random.random(900) < 0.4}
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
