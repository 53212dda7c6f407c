"""`metrics` against four hand-written sums, and every function once, on throwaway servers."""

import tempfile
from functools import partial

import pandas as pd
import sqlalchemy

import cm_sql
from benchmarks import peers
from benchmarks.data import Shape
from benchmarks.peers import FOUR_SUMS
from benchmarks.timing import against, heading, race
from benchmarks.width import CALLS
from support import engines
from support.trino import Trino, trino_server

PEER = "four `sum(case ...)`"
# Made by the server, as it cannot read our files.
TRINO_ROWS = """
create table scored as
select g, y, if(s >= 0.5, 1, 0) as p, if(s >= 0.4, 1, 0) as q, s
from (
    select 'segment_' || cast(random(100) as varchar) as g, y, 0.7 * random() + 0.3 * y as s
    from (
        select if((a + b) % 10 < 3, 1, 0) as y
        from unnest(sequence(1, 5000)) as t (a), unnest(sequence(1, 1000)) as u (b)
    )
)"""


def through_connection(server: engines.Postgres | Trino, connection: object) -> None:
    """The table `scored` has 5M rows."""
    pool = sqlalchemy.create_engine(server.url)
    four_sums = FOUR_SUMS.format("scored").replace("float8", "double" if isinstance(server, Trino) else "float8")
    others = {
        PEER: lambda: server.query(four_sums),
        "`read_sql` + scikit-learn": lambda: peers.pandas_sklearn(pd.read_sql("select g, y, p from scored", pool)),
    }
    ours = partial(cm_sql.metrics, "scored", "y", "p", by="g", connection=connection)
    race({"ours": ours, PEER: others[PEER]}, budget=4)  # A JVM compiles as it goes.
    against("`metrics`, 5M rows", ours, others, ("accuracy", "f1"), budget=5)
    each_function("scored", connection=connection)


def each_function(source: object, **options: object) -> None:
    heading("Every function, once", "Function", "Seconds")
    for name, (arguments, _) in CALLS.items():
        # These tables have no times, so q stands for two periods.
        periods = {"period": "q", "every": None} if "period" in arguments else {}
        run = partial(getattr(cm_sql, name), source, by="g", **arguments | periods, **options)
        print(f"| `{name}` | {race({name: run}, most=0)[0][name]:.1f} |", flush=True)


def postgres() -> None:
    heading("PostgreSQL")
    with engines.postgres_server() as server:
        with server.cursor() as cursor, open(Shape(5_000_000).csv()) as rows:
            cursor.execute("create table scored (g text, y int, p int, q int, s float8)")
            cursor.copy_expert("copy scored from stdin with (format csv, header, freeze)", rows)
            cursor.execute("analyze scored")
        through_connection(server, server.connect())


def trino() -> None:
    heading("Trino")
    with trino_server() as server:
        server.query(TRINO_ROWS)
        through_connection(server, server.connect())


def spark() -> None:
    heading("Spark")
    with tempfile.TemporaryDirectory() as folder, engines.spark_session(folder) as session:
        frame = session.read.parquet(Shape().parquet())
        frame.createTempView("scored")
        others = {PEER: lambda: session.sql(FOUR_SUMS.format("scored").replace("float8", "double")).toArrow()}
        ours = cm_sql.to_sql("metrics", "scored", "y", "p", by="g", dialect="spark")
        runs = {
            "`metrics` as SQL, 20M rows": lambda: session.sql(ours).toArrow(),
            "`metrics` on a DataFrame": lambda: cm_sql.metrics(frame, "y", "p", by="g"),
        }
        race(runs | others, budget=10)  # The JVM compiles as it goes.
        for title, run in runs.items():
            against(title, run, others, ("accuracy", "f1"), budget=6)
        each_function(session.read.parquet(Shape(5_000_000).parquet()))


def spark_ranking() -> None:
    from pyspark.ml.evaluation import BinaryClassificationEvaluator

    heading("Exact AUC on Spark")
    with tempfile.TemporaryDirectory() as folder, engines.spark_session(folder) as session:
        evaluator = BinaryClassificationEvaluator(rawPredictionCol="s", labelCol="y", numBins=0)
        for rows in (100_000, 5_000_000):  # The first warms the JVM up.
            frame = session.read.parquet(Shape(rows, 1).parquet())
            others = {"MLlib": lambda frame=frame: {"roc_auc": [evaluator.evaluate(frame)]}}
            against(f"{rows:,} rows", partial(cm_sql.score_metrics, frame, "y", "s"), others, ("roc_auc",), budget=1)


PARTS = {part.__name__: part for part in (postgres, trino, spark, spark_ranking)}
