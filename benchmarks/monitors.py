"""Five weeks of 20 segments by day, against the bare GROUP BY and against monitoring libraries."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path

import duckdb
import numpy as np

import cm_sql
from benchmarks.data import Shape
from benchmarks.timing import against, heading, query, race
from support import engines

SHAPE = Shape(segments=20, days=35)
DAILY = {"by": "g", "period": "ts", "every": "day"}
DAY = "date_trunc('day', ts)"
LAST_WEEK = "2026-02-02"
NO_TELEMETRY = {"NML_DISABLE_USAGE_LOGGING": "1", "DO_NOT_TRACK": "1"}


def floors() -> None:
    heading("Monitoring")
    path, bins = SHAPE.parquet(), "floor(128 * ln(s / (1 - s)))"
    for title, ours, keys in [
        ("`trend`", partial(cm_sql.trend, path, "y", "p", **DAILY), f"{DAY}, y, p"),
        ("`drift` of a score", partial(cm_sql.drift, path, "s", **DAILY), f"{DAY}, floor(64 * ln(s / (1 - s)))"),
        ("`drift` of predictions", partial(cm_sql.drift, path, "p", **DAILY), f"{DAY}, p"),
        ("`score_tally`", partial(cm_sql.score_tally, path, "y", "s", by="g"), f"y, {bins}"),
        (
            "The same by day",
            partial(cm_sql.score_tally, path, "y", "s", by=["g", "ts"], bands={"ts": "day"}),
            f"{DAY}, y, {bins}",
        ),
    ]:
        bare = query(duckdb.connect(), f"select g, {keys}, count(*) from '{path}' group by all")
        against(title, ours, {"bare GROUP BY": bare}, budget=6)


def libraries() -> None:
    """Each needs versions of its own, so it runs in its own environment and times itself."""
    heading("Monitoring libraries")
    path = SHAPE.parquet()
    for peer, title, ours in [
        ("nannyml", "`trend`", partial(cm_sql.trend, path, "y", "p", since=LAST_WEEK, **DAILY)),
        ("evidently", "`drift` of a score", partial(cm_sql.drift, path, "s", since=LAST_WEEK, **DAILY)),
    ]:
        command = [f".venv/{peer}/bin/python", Path(__file__).with_name("monitor_peers.py"), peer, path]
        theirs = json.loads(subprocess.check_output(command, env=os.environ | NO_TELEMETRY))
        seconds, answers = race({title: ours}, budget=8)
        judged = [row for row in answers[title].to_pylist() if row["status"] != "reference"]
        if peer == "nannyml":
            np.testing.assert_allclose([row["value"] for row in judged if row["metric"] == "recall"], theirs["values"])
        else:  # Its bins are not deciles, so both can only agree that next to nothing has shifted.
            np.testing.assert_allclose([row["psi"] for row in judged], theirs["values"], atol=0.003)
        our_time, their_time = seconds[title], theirs["seconds"]
        print(f"| {title} | {our_time:.3f} | {peer} | {their_time:.3f} | {their_time / our_time:.2f} |", flush=True)


def long_histories() -> None:
    heading("Many series, and long ones", "Work", "Seconds")
    for title, shape, arguments in [
        ("100,000 segments over 90 days", Shape(rows=2_000_000, segments=100_000, days=90), DAILY),
        ("20 segments over three years of hours", Shape(segments=20, days=1095), DAILY | {"every": "hour"}),
    ]:
        for name, columns in [("trend", "yp"), ("no_drop", "yp"), ("drift", "s"), ("no_drift", "s")]:
            call = partial(getattr(cm_sql, name), shape.parquet(), *columns, **arguments)
            print(f"| `{name}`, {title} | {race({name: call}, budget=1)[0][name]:.1f} |", flush=True)


def postgres() -> None:
    heading("`no_drift` on a score tally in PostgreSQL", "Rows of the tally", "Seconds")
    with engines.postgres_server() as server:
        for days in (35, 70, 140):
            rows = Shape(rows=days * 12_000, segments=3, days=days).parquet()
            tally = cm_sql.score_tally(rows, "y", "s", by=["g", "ts"], bands={"ts": "day"})
            server.load({"scores": tally})
            call = partial(cm_sql.no_drift, "scores", "score", period="ts", by="g", count="n", connection=server.url)
            print(f"| {len(tally):,} | {race({'ours': call}, budget=1)[0]['ours']:.1f} |", flush=True)


PARTS = {"floors": floors, "libraries": libraries, "long_histories": long_histories, "postgres": postgres}
