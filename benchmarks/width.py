"""Every function, through every way in and on awkward data, beside the bare GROUP BY on the same source."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import duckdb
import polars as pl
from pyarrow import parquet

import cm_sql
from benchmarks import peers
from benchmarks.data import Shape
from benchmarks.timing import Run, against, heading, query, race
from cm_sql.functions import DECLARED
from conformance.ways import sql_value
from support import engines

BASE = Shape(segments=53, skewed=True, prevalence=0.04, missing=0.03, days=90, seed=11)
SHAPES = {
    "1 segment": replace(BASE, segments=1),
    "100,000 segments": replace(BASE, segments=100_000, skewed=False),
    "long names": replace(BASE, long_names=True),
    "text labels": replace(BASE, text_labels=True),
    "0.1% positives": replace(BASE, prevalence=0.001),
    "weights": replace(BASE, weighted=True),
    "20% missing": replace(BASE, missing=0.2),
}
PREDICTED, SCORED = {"actual": "y", "predicted": "p"}, {"actual": "y", "score": "s"}
TWO_MODELS = {"actual": "y", "baseline": "p", "challenger": "q"}
DAILY, DAY = {"period": "ts", "every": "day"}, "date_trunc('day', ts)"
# Each function's arguments, and what its bare GROUP BY groups by beside the segment and the label.
CALLS = {
    "metrics": (PREDICTED, "p"),
    "confusion_matrix": (PREDICTED, "p"),
    "class_report": (PREDICTED, "p"),
    "multiclass_metrics": (PREDICTED, "p"),
    "score_metrics": (SCORED, "s"),
    "threshold_sweep": (SCORED, "floor(s * 100)"),
    "best_threshold": (SCORED, "s"),
    "calibration": (SCORED, "floor(s * 10)"),
    "gains": (SCORED, "s"),
    "score_tally": (SCORED, "floor(128 * ln(s / (1 - s)))"),
    "compare": (TWO_MODELS, "p, q"),
    "disparity": (PREDICTED, "p"),
    "fairness": (PREDICTED, "p"),
    "weak_segments": (PREDICTED, "p"),
    "check": (PREDICTED | {"at_least": {"recall": 0.1}}, "p"),
    "no_regression": (TWO_MODELS, "p, q"),
    "disparity_within": (PREDICTED | {"min_ratio": 0.1}, "p"),
    "trend": (PREDICTED | DAILY, f"p, {DAY}"),
    "no_drop": (PREDICTED | DAILY, f"p, {DAY}"),
    "drift": ({"columns": "s"} | DAILY, f"floor(s * 10), {DAY}"),
    "no_drift": ({"columns": "s"} | DAILY, f"floor(s * 10), {DAY}"),
}
Way = tuple[Callable[[str, dict], Run | None], Callable[[str], Run]]


def bare(source: str, keys: str, weighted: bool = False) -> str:
    """The tally is counted, not fetched, as it may be as long as the source."""
    tally = f"select g, y, {keys}, count(*) as n, {'sum(w)' if weighted else 0} as w from {source} group by all"
    return f"select sum(n), sum(w) from ({tally})"


def python(source: object, **options: object) -> Callable[[str, dict], Run]:
    return lambda name, arguments: partial(getattr(cm_sql, name), source, by="g", **arguments, **options)


def ways(shape: Shape, duck: duckdb.DuckDBPyConnection) -> dict[str, Way]:
    path, table = shape.parquet(), parquet.read_table(shape.parquet())
    duck.execute(f"create or replace table stored as from '{path}'")
    duck.register("in_memory", table)

    def floor(source: str) -> Callable[[str], Run]:
        return lambda keys: query(duck, bare(source, keys))

    def native(name: str, arguments: dict) -> Run | None:
        named = "".join(f', "{key}" := {sql_value(value)}' for key, value in arguments.items())
        return query(duck, f"from cm_{name}('stored', by := 'g'{named})")

    def aggregate(name: str, arguments: dict) -> Run | None:
        columns = "cm_accuracy(y, p), cm_precision(y, p), cm_recall(y, p), cm_f1(y, p)"
        return query(duck, f"select g, {columns} from stored group by g") if name == "metrics" else None

    def command(name: str, arguments: dict) -> Run:
        spelt = {"at_least": "--at-least=recall=0", "min_ratio": "--min-ratio=0.1", "columns": "--column=s"}
        flags = [spelt.get(key, f"--{key}={value}") for key, value in arguments.items()]
        words = [
            sys.executable,
            "-m",
            "cm_sql",
            name.replace("_", "-"),
            path,
            "--by=g",
            "--format=csv",
            *flags,
        ]
        return partial(subprocess.run, words, capture_output=True, check=not DECLARED[name].gate)

    def script(keys: str) -> Run:
        code = f"import duckdb, pyarrow; duckdb.sql({bare(repr(path), keys)!r}).fetchall()"
        return partial(subprocess.check_output, [sys.executable, "-c", code])

    return {
        "Parquet": (python(path), floor(repr(path))),
        "CSV": (python(shape.csv()), floor(repr(shape.csv()))),
        "table": (python("stored", connection=duck), floor("stored")),
        "Arrow": (python(table), floor("in_memory")),
        "pandas": (python(table.to_pandas()), floor("in_memory")),
        "Polars": (python(pl.from_arrow(table)), floor("in_memory")),
        "table macro": (native, floor("stored")),
        "aggregates": (aggregate, floor("stored")),
        "command": (command, script),
    }


def ratios(way: Way, **more: str) -> dict[str, tuple[float, float]]:
    """Each function's seconds, and its floor's."""
    ours, floor = way
    takes = {name: {each.name for each in DECLARED[name].parameters} >= more.keys() for name in CALLS}
    runs = {
        name: run for name, (arguments, _) in CALLS.items() if takes[name] and (run := ours(name, arguments | more))
    }
    seconds, _ = race(runs | {CALLS[name][1]: floor(CALLS[name][1]) for name in runs}, budget=0.6, most=3)
    return {name: (seconds[name], seconds[CALLS[name][1]]) for name in runs}


def through_dbt(shape: Shape) -> dict[str, tuple[float, float]]:
    """The time that dbt reports for each model."""
    with tempfile.TemporaryDirectory() as folder:
        engine = engines.DuckDB(Path(folder))
        with duckdb.connect(engine.path) as connection:
            connection.execute(f"create table stored as from '{shape.parquet()}'")
        project = engines.Project(Path(folder), engine)
        project.write("models/a_warm_up.sql", "select count(distinct g), sum(y + p + q + s) from stored")
        floors = {keys: f"floor_{place}" for place, (_, keys) in enumerate(CALLS.values())}
        for name, (arguments, keys) in CALLS.items():
            project.write(
                f"models/{name}_model.sql", f"{{{{ cm_sql.{name}('stored', by='g', **{json.dumps(arguments)}) }}}}"
            )
            project.write(f"models/{floors[keys]}.sql", bare("stored", keys))
        project.dbt("run")
        seconds = {name: result["execution_time"] for name, result in project.results().items()}
    return {name: (seconds[f"{name}_model"], seconds[floors[keys]]) for name, (_, keys) in CALLS.items()}


def show(title: str, columns: dict[str, dict[str, tuple[float, float]]]) -> None:
    heading(title, "Seconds (times the floor)", *columns)
    for name in CALLS:
        cells = [
            f"{each[name][0]:.2f} ({each[name][0] / each[name][1]:.1f})" if name in each else ""
            for each in columns.values()
        ]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def each_way(rows: int) -> None:
    shape = replace(BASE, rows=rows)
    with duckdb.connect() as duck:
        cm_sql.install(duck)
        columns = {name: ratios(way) for name, way in ways(shape, duck).items()}
    show(f"{rows:,} rows", columns | {"dbt": through_dbt(shape)})


def shapes() -> None:
    rows, columns = int(os.environ.get("ROWS", BASE.rows)), {}
    for title, shape in SHAPES.items():
        path = replace(shape, rows=rows).parquet()
        way = (
            python(path),
            lambda keys, path=path, shape=shape: query(duckdb.connect(), bare(repr(path), keys, shape.weighted)),
        )
        columns[title] = ratios(way, **({"weight": "w"} if shape.weighted else {}))
    show(f"Awkward data, {rows:,} rows of Parquet", columns)


def libraries() -> None:
    heading("Against rapidstats, 2M rows of Parquet")
    jobs = {
        "metrics": (peers.rapidstats_metrics, ("f1",)),
        "score_metrics": (peers.rapidstats_scores, ("roc_auc", "average_precision")),
        "best_threshold": (peers.rapidstats_best_f1, ("f1",)),
    }
    for title in ("1 segment", "long names", "weights", "20% missing"):
        path, weight = replace(SHAPES[title], rows=2_000_000).parquet(), ("w",) * SHAPES[title].weighted
        for name, (peer, columns) in jobs.items():
            ours = python(path, **dict(zip(["weight"], weight, strict=False)))(name, CALLS[name][0])
            against(
                f"`{name}`, {title}",
                ours,
                {"rapidstats": partial(peer, pl.scan_parquet(path), weight)},
                columns,
                budget=1.5,
            )


PARTS = {
    "small": partial(each_way, 1000),
    "medium": partial(each_way, 2_000_000),
    "large": partial(each_way, 20_000_000),
    "shapes": shapes,
    "libraries": libraries,
}
