"""The order of periods, and where `since` stands among them."""

from datetime import UTC, date, datetime

import pyarrow as pa

from conformance.case import NAN, cases_for

trend = cases_for("trend", actual="y", predicted="p", period="t", count="k", metrics="recall")
UNORDERED = "the period 't' holds text such as '{}'.*order cannot be told"


def periods(*names):
    """They are given in their true order, which their sizes show, and stored in another."""
    size = len(names)
    return {"t": pa.array(names[::-1]), "y": [1] * size, "p": [1] * size, "k": list(range(size, 0, -1))}


def in_order(size, judged_from=None):
    rows = [{"n": place + 1} for place in range(size)]
    if judged_from is None:
        return rows
    return [row | {"status": "reference" if place < judged_from else "steady"} for place, row in enumerate(rows)]


ORDERED = {
    "counts": ["-1", "9", "10", "10.5"],
    "steps": ["500", "10500", "12000"],
    "years_and_months": ["201112", "201201", "202401"],
    "loose_dates": ["2023/12/31", "2024-1-5", "2024.01.10", "20240111", "2024-01-11 9:05", "2024-01-11 1:00 PM"],
    "months": ["2023-9", "2023/10", "2024.01"],
    "quarters": ["2023Q4", "2024-Q1"],
    "weeks": ["2023-W52", "2024W01", "2024-W10"],
    "clock": ["09:30", "09:30:05", "13:00"],
    "two_offsets": ["2024-10-27T02:30:00+02:00", "2024-10-27T02:10:00+01:00", "2024-10-26 18:30:00 -0800"],
    "stored_numbers": [-1.0, 1.10, 1.9, 1e21],
}
UNREAD = {
    "month_first": (["08.2023", "12.2023", "01.2024"], "01.2024"),
    "versions": (["1.9", "1.10"], "1.10"),
    "day_first_digits": (["31122023", "01012024"], "01012024"),
    "month_first_digits": (["122023", "12024"], "12024"),
    "day_first": (["31/01/2024", "01/02/2024"], "01/02/2024"),
    "twelve_hours": (["12:00 PM", "01:00 PM"], "01:00 PM"),
    "names": (["Jan", "Feb"], "Feb"),
    "no_such_day": (["2024-02-28", "2024-02-30", "2024-03-01"], "2024-02-30"),
    "weeks_and_numbers": (["2024-W01", "7"], "2024-W01"),
}
DAYS = periods(date(2024, 1, 4), date(2024, 1, 5), date(2024, 2, 1))
HOURS = periods(*(datetime(2024, 1, 5, hour, tzinfo=UTC) for hour in (9, 10, 11, 12)))
NO_PERIOD = [{"period": None, "n": 0, "n_missing": 3, "status": "incomplete"}]

CASES = [
    *(trend(f"order_of_{name}", periods(*names), in_order(len(names))) for name, names in ORDERED.items()),
    *(trend(f"no_order_of_{name}", periods(*names), UNORDERED.format(bad)) for name, (names, bad) in UNREAD.items()),
    trend("twins", periods("2024-1-5", "2024-01-05"), "'t' holds both '2024-.*', which are the same"),
    trend("nan_period", periods(1.0, 2.0, NAN), in_order(2, 0) + NO_PERIOD),
    trend("na_period", periods("2024-01-05", "2024-01-06", "NA"), in_order(2, 0) + NO_PERIOD),
    trend("two_names", periods("train", "test"), in_order(2, 1), since="test"),
    trend("three_names", periods("train", "test", "live"), "order cannot be told", since="train"),
    trend("since_within_a_day", DAYS, in_order(3, 1), since="2024-01-05 12:00"),
    trend("since_between_days", DAYS, in_order(3, 2), since="2024/1/6"),
    trend("since_after_all", DAYS, in_order(3, 3), since="2025"),
    trend("since_within_a_month", periods("2023-12", "2024-01", "2024-02"), in_order(3, 1), since="2024-01-15"),
    trend("since_between_numbers", periods(8, 9, 11), in_order(3, 2), since=10),
    trend("since_in_digits", periods(20231231, 20240105), in_order(2, 1), since="2024-01-01"),
    trend("since_a_week", periods(*ORDERED["weeks"]), in_order(3, 2), since="2024-W02"),
    trend("since_with_an_offset", HOURS, in_order(4, 1), since="2024-01-05T12:00:00+02:00"),
    trend("since_in_a_zone", HOURS, in_order(4, 2), since="2024-01-05 12:00", time_zone="Europe/Paris"),
    trend("since_an_hour", HOURS, in_order(4, 1), since="2024-01-05T12:30:00+02:00", every="hour"),
    trend("since_no_such_day", DAYS, "since is '2024-01-45', which cannot be placed", since="2024-01-45"),
    trend("since_no_such_month", DAYS, "since is '2024-13', which cannot be placed", since="2024-13", every="month"),
    trend("start", DAYS, [{"n": 2}, {"n": 3}], start="2024-01-05"),
    trend("start_no_such_day", DAYS, "start is 'soon', which cannot be placed", start="soon"),
    trend("since_day_first", DAYS, "since is '1/2/2024'", since="1/2/2024"),
]
