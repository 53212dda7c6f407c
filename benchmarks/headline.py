"""The main jobs against the fastest other ways to do them."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import duckdb
import pandas as pd
import polars as pl
from fairlearn import metrics as fair
from pyarrow import parquet
from sklearn.metrics import roc_auc_score

import cm_sql
from benchmarks import peers
from benchmarks.data import SLICERS, Shape
from benchmarks.timing import against, heading, query

DUCK = duckdb.connect()
cm_sql.install(DUCK)
BINARY = ("accuracy", "f1")
RANKED = ("roc_auc", "average_precision")


def metrics_of(source: object, **arguments: object) -> partial:
    return partial(cm_sql.metrics, source, "y", "p", by="g", **arguments)


def binary() -> None:
    heading("Binary metrics")
    for title, shape in {"even": Shape(), "skewed": Shape(skewed=True)}.items():
        path = shape.parquet()
        rows = pl.scan_parquet(path)
        others = {
            "pandas + scikit-learn": lambda path=path: peers.pandas_sklearn(
                pd.read_parquet(path, columns=["g", "y", "p"])
            ),
            "rapidstats": partial(peers.rapidstats_metrics, rows),
            "polars-ds": partial(peers.polars_ds_metrics, rows),
            "DuckDB, four `sum(case ...)`": query(DUCK, peers.FOUR_SUMS.format(f"'{path}'")),
            "Polars, four sums": partial(peers.polars_sums, rows),
            "Polars, a tally": partial(peers.polars_tally, rows),
        }
        against(f"`metrics`, {title} segments", metrics_of(path), others, BINARY)


def overheads() -> None:
    heading("What options and ways in cost")
    path = Shape().parquet()
    plain = {"plain `metrics`": metrics_of(path)}
    against("cube, all metrics, intervals", metrics_of(path, totals="cube", include="all", confidence=0.95), plain)
    against("`cm_metrics`", query(DUCK, f"from cm_metrics('{path}', 'y', 'p', by := 'g')"), plain, BINARY)
    against("`cm_f1`", query(DUCK, f"select g, cm_f1(y, p) as f1 from '{path}' group by g"), plain, BINARY)
    against("`compare`", partial(cm_sql.compare, path, "y", "p", "q", by="g"), plain)
    against("`disparity`", partial(cm_sql.disparity, path, "y", "p", by="g"), plain)
    against("`check`", partial(cm_sql.check, path, "y", "p", by="g", at_least={"recall": 0.5}), plain)
    against("intervals", metrics_of(path, confidence=0.95), plain)
    for title, customers in {"10,000": 10_000, "1M": 1_000_000}.items():
        rows = f"select *, hash(g, floor(s * 1e9) % {customers // 100}) as c from '{path}'"
        DUCK.execute(f"create or replace table clustered as {rows}")
        bare = {
            "bare GROUP BY": query(
                DUCK, "select count(*) from (select g, c, y, p, count(*) from clustered group by all)"
            )
        }
        against(
            f"`cluster`, {title} of them", metrics_of("clustered", connection=DUCK, cluster="c", confidence=0.95), bare
        )
    DUCK.execute("drop table clustered")
    scored = {"`metrics` on the score": partial(cm_sql.metrics, path, "y", score="s", by="g")}
    against("`threshold_sweep`", partial(cm_sql.threshold_sweep, path, "y", "s", by="g"), scored)


def small() -> None:
    heading("Small inputs")
    frame = pd.read_parquet(Shape(1000, 10).parquet())
    against(
        "1,000 rows, 10 segments",
        metrics_of(frame),
        {"pandas + scikit-learn": partial(peers.pandas_sklearn, frame)},
        BINARY,
    )
    sample = Path(__file__).parents[1] / "sample_data" / "visits.csv"
    command = [
        Path(sys.executable).with_name("cm-sql"),
        "metrics",
        sample,
        "--actual=label",
        "--predicted=prediction",
        "--by=plan",
    ]
    imports = partial(subprocess.check_output, [sys.executable, "-c", "import duckdb, pyarrow"])
    against(
        "`cm-sql metrics` on the sample",
        partial(subprocess.check_output, command),
        {"`import duckdb, pyarrow`": imports},
        budget=6,
    )


def inputs() -> None:
    heading("Other inputs")
    path = Shape(10_000_000).csv()
    bare = query(DUCK, f"select g, y, p, count(*) from read_csv('{path}') group by all")
    others = {"bare `read_csv` and GROUP BY": bare, "Polars, a tally": partial(peers.polars_tally, pl.scan_csv(path))}
    against("CSV, 10M rows", metrics_of(path), others)
    table = parquet.read_table(Shape().parquet(), columns=["g", "y", "p"])
    frames = {
        "Arrow": (table, pl.from_arrow),
        "pandas": (table.to_pandas(), pl.from_pandas),
        "Polars": (pl.from_arrow(table), pl.DataFrame),
    }
    for name, (frame, convert) in frames.items():
        forms = {"four sums": peers.polars_sums, "a tally": peers.polars_tally}
        others = {
            f"Polars, {form}": lambda run=run, frame=frame, convert=convert: run(convert(frame).lazy())
            for form, run in forms.items()
        }
        against(f"{name} in memory", metrics_of(frame), others, BINARY)
    narrow = pd.read_parquet(Shape(2_000_000).parquet(), columns=["g", "y", "p"])
    extra = pd.DataFrame(
        dict.fromkeys(map(str, range(199)), narrow.y.astype("int8")) | {"objects": [object()] * len(narrow)}
    )
    against(
        "pandas, 2M rows, 200 more columns",
        metrics_of(pd.concat([narrow, extra], axis=1)),
        {"without them": metrics_of(narrow)},
        BINARY,
    )


def classes() -> None:
    heading("Ten classes")
    path = Shape(classes=10).parquet()
    others = {
        "Polars": partial(peers.polars_classes, pl.scan_parquet(path)),
        "pandas + scikit-learn": lambda: peers.pandas_sklearn(pd.read_parquet(path, columns=["g", "y", "p"]), "macro"),
    }
    against(
        "`multiclass_metrics`",
        partial(cm_sql.multiclass_metrics, path, "y", "p", by="g"),
        others,
        ("accuracy", "f1_macro"),
    )


def scores() -> None:
    heading("ROC AUC and average precision")
    shapes = {
        "distinct doubles": Shape(segments=20),
        "weights": Shape(segments=20, weighted=True),
        "rounded to 3 places": Shape(segments=20, scores="rounded"),
        "32-bit": Shape(segments=20, scores="single"),
        "constant": Shape(segments=20, scores="constant"),
        "0.1% positives": Shape(segments=20, prevalence=0.001),
        "1 segment": Shape(segments=1),
        "100,000 segments": Shape(segments=100_000),
    }
    for title, shape in shapes.items():
        path, weight = shape.parquet(), "w" if shape.weighted else None
        rows = pl.scan_parquet(path)
        others = {"polars-ds, AUC alone": partial(peers.polars_ds_auc, rows)}
        if weight:
            others = {"rapidstats": partial(peers.rapidstats_scores, rows, ("w",))}
        against(title, partial(cm_sql.score_metrics, path, "y", "s", by="g", weight=weight), others, RANKED, budget=4)


def thresholds() -> None:
    heading("Thresholds")
    for weight in ((), ("w",)):
        path, named = Shape(segments=20, weighted=bool(weight)).parquet(), ", weight := 'w'" * len(weight)
        others = {
            "rapidstats": partial(peers.rapidstats_best_f1, pl.scan_parquet(path), weight),
            "`cm_best_threshold`": query(DUCK, f"from cm_best_threshold('{path}', 'y', 's', by := 'g'{named})"),
        }
        ours = partial(cm_sql.best_threshold, path, "y", "s", by="g", weight="w" if weight else None)
        against(f"`best_threshold`{', weights' * len(weight)}", ours, others, ("f1",), budget=4)
    path, even = Shape(segments=20).parquet(), [step / 1000 for step in range(1, 1000)]
    floor = {"bare GROUP BY": query(DUCK, f"select g, y, floor(s * 1000), count(*) from '{path}' group by all")}
    for title, at in {"even": even, "uneven": [each**2 for each in even]}.items():
        against(f"999 {title} thresholds", partial(cm_sql.threshold_sweep, path, "y", "s", by="g", at=at), floor)
    path = Shape(segments=100_000).parquet()
    floor = {"bare GROUP BY": query(DUCK, f"select g, y, floor(s * 100), count(*) from '{path}' group by all")}
    against("A sweep, 100,000 segments", partial(cm_sql.threshold_sweep, path, "y", "s", by="g"), floor)


def audits() -> None:
    heading("Audits")
    path, by = Shape(slicers=True).parquet(), list(SLICERS)
    bare = query(DUCK, f"select {', '.join(by)}, y, p, count(*) from '{path}' group by all")
    against(
        "`weak_segments`, 6 columns",
        partial(cm_sql.weak_segments, path, "y", "p", by=by),
        {"bare GROUP BY": bare},
        budget=6,
    )
    with tempfile.TemporaryDirectory() as folder:
        report = partial(cm_sql.report, path, "y", "p", score="s", by=by[:3], output=f"{folder}/audit.html")
        against(
            "`report`, with drawing",
            report,
            {"`score_metrics`": partial(cm_sql.score_metrics, path, "y", "s")},
            budget=12,
        )
    frame = pd.read_parquet(Shape(1_000_000, 10).parquet())
    gaps = ("demographic_parity_difference", "equalized_odds_difference")

    def fairlearn() -> dict[str, list[float]]:
        rates = {"selection": fair.selection_rate, "tpr": fair.true_positive_rate, "fpr": fair.false_positive_rate}
        found = fair.MetricFrame(metrics=rates, y_true=frame.y, y_pred=frame.p, sensitive_features=frame.g).difference()
        return dict(zip(gaps, [[found.selection], [max(found.tpr, found.fpr)]], strict=True))

    against("`fairness`, 1M rows", partial(cm_sql.fairness, frame, "y", "p", by="g"), {"fairlearn": fairlearn}, gaps)


def families() -> None:
    heading("Scores and many classes")
    path = Shape(segments=20, days=35).parquet()
    ranked, best = (
        partial(function, path, "y", "s", by="g") for function in (cm_sql.score_metrics, cm_sql.best_threshold)
    )
    paired = partial(cm_sql.compare, path, "y", "s", "t", by="g", metrics="roc_auc")
    against("`compare` on the AUC", paired, {"`score_metrics`": ranked}, budget=9)
    against("`gains`", partial(cm_sql.gains, path, "y", "s", by="g"), {"`best_threshold`": best}, budget=6)
    path = Shape(segments=20, classes=10).parquet()
    plain = {"`multiclass_metrics`": partial(cm_sql.multiclass_metrics, path, "y", "p", by="g")}
    for function, arguments in [
        (cm_sql.compare, {"challenger": "q"}),
        (cm_sql.check, {"at_least": {"recall": 0.5, "f1_macro": 0.5}, "confidence": 0.95}),
        (cm_sql.disparity, {}),
        (cm_sql.weak_segments, {}),
    ]:
        against(
            f"`{function.__name__}`, ten classes",
            partial(function, path, "y", "p", by="g", classes="all", **arguments),
            plain,
        )
    path, columns = Shape(2_000_000, classes=10, chances=True).parquet(), {each: f"s{each}" for each in range(10)}

    def sklearn() -> dict[str, list[float]]:
        frame = pd.read_parquet(path, columns=["y", *columns.values()])
        return {"roc_auc_macro": [roc_auc_score(frame.y, frame.drop(columns="y"), multi_class="ovr")]}

    ours = partial(cm_sql.multiclass_metrics, path, "y", scores=columns, include="roc_auc_macro")
    against("The AUC of ten classes, 2M rows", ours, {"scikit-learn": sklearn}, ("roc_auc_macro",), budget=8)


def scale() -> None:
    heading("Ten times the rows", "Work", "Rows", "Seconds", "Peak memory, MB")
    job = (
        "import re, sys, time, cm_sql; "
        "name, path, column, limit = sys.argv[1:]; "
        "run = lambda: getattr(cm_sql, name)(path, 'y', column, by='g', memory_limit=limit or None); "
        "column == 'p' and run(); start = time.perf_counter(); run(); "
        "peak = int(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1]); "
        "print(f'{time.perf_counter() - start:.2f} | {peak // 1024:,}')"
    )
    jobs = [("metrics", "p", ""), ("score_metrics", "s", "")]
    for rows, more in [(20_000_000, []), (200_000_000, [("score_metrics", "s", "2GB")])]:
        for function, column, limit in jobs + more:
            command = [sys.executable, "-c", job, function, Shape(rows).parquet(), column, limit]
            measured = subprocess.check_output(command, text=True).strip()
            print(
                f"| `{function}`{limit and f', `memory_limit` {limit}'} | {rows // 10**6}M | {measured} |", flush=True
            )


PARTS = {
    part.__name__: part
    for part in (binary, overheads, small, inputs, classes, scores, thresholds, audits, families, scale)
}
