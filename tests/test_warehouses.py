"""Query plans, queries as text, and PySpark frames."""

import re
import subprocess
import sys

import duckdb
import pyarrow as pa
import pytest
from pyarrow import parquet

import cm_sql
from conformance.case import random_rows
from support import ROOT, assert_rows

TABLE = pa.table(random_rows(5, 500))
SEGMENTED = {"by": ["g", "h"], "totals": "cube", "weight": "w"}
CALLS = {
    "metrics": {"predicted": "p", "confidence": 0.9, "positive": 1} | SEGMENTED,
    "confusion_matrix": {"predicted": "p", "normalize": "all"} | SEGMENTED,
    "class_report": {"predicted": "p"} | SEGMENTED,
    "multiclass_metrics": {"predicted": "p"} | SEGMENTED,
    "score_metrics": {"score": "s", "confidence": 0.9} | SEGMENTED,
    "threshold_sweep": {"score": "s", "at": [0.3, 0.6]} | SEGMENTED,
    "best_threshold": {"score": "s", "confidence": 0.9, "at_least": {"precision": 0.6}} | SEGMENTED,
    "calibration": {"score": "s"} | SEGMENTED,
    "compare": {"baseline": "s", "challenger": "s", "threshold": [0.4, 0.6], "include": "mcc"} | SEGMENTED,
    "disparity": {"predicted": "p", "by": "g", "weight": "w"},
    "fairness": {"predicted": "p", "by": "g"},
    "weak_segments": {"score": "s", "by": ["g", "h", "p"], "metric": "recall", "weight": "w", "confidence": 0.1},
    "check": {"predicted": "p", "at_least": {"f1": 0.7}, "confidence": 0.9} | SEGMENTED,
    "no_regression": {"baseline": "s", "challenger": "s", "threshold": [0.4, 0.6], "by": "g", "cluster": "h"},
    "disparity_within": {"predicted": "p", "by": "g", "min_ratio": 0.8, "confidence": 0.9},
}
RANKING = ("score_metrics", "best_threshold")
each_function = pytest.mark.parametrize("name", CALLS)


def sql(name, dialect):
    return cm_sql.to_sql(name, "scanned_rows", "y", dialect=dialect, **CALLS[name])


def assert_scans(name, scans):
    """Ranking reads the source for the labels, for the buckets and for the scores within them."""
    assert 1 <= scans <= (3 if name in RANKING else 1)


def in_duckdb(name):
    return getattr(cm_sql, name)(TABLE, "y", **CALLS[name]).to_pylist()


@each_function
def test_duckdb_reads_the_source_no_more_than_it_must(name):
    connection = duckdb.connect()
    connection.from_arrow(TABLE).create("scanned_rows")
    (_, plan), *_ = connection.sql(f"explain (format json) {sql(name, 'duckdb')}").fetchall()
    assert_scans(name, plan.count("scanned_rows"))


@pytest.mark.parametrize(("arguments", "scans"), [({}, 2), ({"bins": [0.5]}, 1)])
def test_drift_reads_the_source_twice_only_for_a_range(arguments, scans):
    """Every step is read once, so engines that copy a step into each use of it scan no more often."""
    query = cm_sql.to_sql("no_drift", "scanned_rows", "s", period="q", by="g", dialect="trino", **arguments)
    assert query.count("scanned_rows") == scans
    for step in re.findall(r"^(cm_\w+) as \(", query, re.MULTILINE):
        assert len(re.findall(rf"(?:from|join)\s+{step}\b", query)) == 1, step


def test_duckdb_matches_segments_by_hash_even_when_it_cannot_size_the_source():
    """Matching them in a filter would take time in the square of their number."""
    connection = duckdb.connect()
    connection.register("scanned_rows", TABLE.to_reader())
    (_, plan), *_ = connection.sql(f"explain (format json) {sql('score_metrics', 'duckdb')}").fetchall()
    assert "HASH_JOIN" in plan
    assert not re.search(r'"Expression": "[^"]*IS NOT DISTINCT FROM', plan)


@pytest.mark.warehouse
@pytest.mark.xdist_group("postgres")
@each_function
def test_postgres_reads_no_more_than_it_must_and_agrees_in_order(name, postgres):
    postgres.load({"scanned_rows": TABLE})
    plan = postgres.query(f"explain {sql(name, 'postgres')}").column(0).to_pylist()
    assert_scans(name, sum("Scan on scanned_rows" in line for line in plan))
    assert_rows(postgres.query(sql(name, "postgres")), in_duckdb(name))


@pytest.mark.warehouse
@pytest.mark.xdist_group("postgres")
def test_postgres_reads_a_domain_as_its_base_type(postgres):
    with postgres.cursor() as cursor:
        cursor.execute(
            "create domain chance as real; create domain amount as float8; create domain note as text;"
            "create table domains (y amount, s chance, w note);"
            "insert into domains values (1, 0.7, '2'), ('NaN', 0.9, '1'), (1, 0.9, '')"
        )
    query = cm_sql.to_sql("metrics", "domains", "y", score="s", threshold=0.7, weight="w", dialect="postgres")
    assert_rows(postgres.query(query), [{"tp": 2, "n": 1, "n_missing": 2}])


@pytest.mark.warehouse
@pytest.mark.xdist_group("pyspark")
@each_function
def test_spark_reads_the_source_once_and_agrees_in_order(name, spark, tmp_path):
    parquet.write_table(TABLE, tmp_path / "a.parquet")
    frame = spark.read.parquet(str(tmp_path / "a.parquet"))
    frame.createOrReplaceTempView("scanned_rows")
    if name not in (*RANKING, "no_regression"):  # That one is too long for a bare `explain`.
        assert_scans(name, spark.sql(f"explain {sql(name, 'spark')}").first()[0].count("FileScan"))
    assert_rows(getattr(cm_sql, name)(frame, "y", **CALLS[name]), in_duckdb(name))
    assert spark.conf.get("spark.sql.analyzer.maxIterations") == "100"


@pytest.mark.warehouse
@pytest.mark.xdist_group("pyspark")
def test_a_spark_frame_is_left_as_it_was(spark):
    frame = spark.range(4).selectExpr("id % 2 as y", "id % 2 as p").cache()
    views = spark.sql("show views").collect()
    assert_rows(cm_sql.metrics(frame, "Y", "p"), [{"tp": 2, "tn": 2}])
    assert frame.storageLevel.useMemory
    assert spark.sql("show views").collect() == views


@pytest.mark.warehouse
@pytest.mark.xdist_group("pyspark")
def test_spark_mls_vector_is_refused_with_advice_that_works(spark):
    from pyspark.ml.functions import array_to_vector, vector_to_array

    frame = spark.range(4).selectExpr("id % 2 as y", "array(1 - id / 4, id / 4) as listed")
    frame = frame.withColumn("probability", array_to_vector("listed"))
    with pytest.raises(cm_sql.InputError, match=r"column 'probability'.*vector_to_array\('probability'\)\[1\]"):
        cm_sql.metrics(frame, "y", score="probability")
    with pytest.raises(cm_sql.InputError, match=r"column 'probability' holds a DenseVector.*Take out"):
        cm_sql.metrics(frame.toPandas(), "y", score="probability")
    mended = frame.withColumn("probability", vector_to_array("probability")[1])
    assert_rows(cm_sql.metrics(mended, "y", score="probability", threshold=0.7), [{"tp": 1, "fn": 1, "tn": 2}])


def output_of(job, folder):
    """The words that a script prints, in a process and a Spark of its own."""
    (folder / "job.py").write_text(f"import sys; sys.path[:0] = {[str(ROOT), str(ROOT / 'tests')]}\n{job}")
    done = subprocess.run([sys.executable, "job.py", folder], cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout.split()


CLUSTER = """
import sys
import cm_sql
from support.engines import spark_session

settings = {"spark.master": "local-cluster[2,1,1024]", "spark.driver.maxResultSize": "1m"}
with spark_session(sys.argv[1], **settings) as spark:
    frame = spark.range(0, 3_000_000, 1, 8).selectExpr("id % 3 as g", "id % 2 as y", "id % 4 = 1 as p")
    recalls = cm_sql.metrics(frame, "y", "p", by="g")["recall"].to_pylist()
    print(recalls, spark.sparkContext._jsc.sc().getExecutorMemoryStatus().size() - 1)
"""


@pytest.mark.warehouse
def test_two_executors_send_the_driver_only_the_result(tmp_path):
    assert output_of(CLUSTER, tmp_path) == ["[0.5,", "0.5,", "0.5]", "2"]


RANKING_JOB = """
import sys
import cm_sql
from support.engines import spark_session

with spark_session(sys.argv[1], **{"spark.master": "local-cluster[2,1,1024]"}) as spark:
    spark.conf.set("spark.sql.adaptive.enabled", "false")
    spark.range(0, 200_000, 1, 4).selectExpr("id % 2 as y", "randn(1) + id % 2 as s").write.parquet("scored")
    frame = spark.read.parquet("scored")
    print(round(cm_sql.score_metrics(frame, "y", "s", include="ks", confidence=0.9)["roc_auc"][0].as_py(), 2))
    cm_sql.best_threshold(frame, "y", "s")
    store, java = spark.sparkContext._jsc.sc().statusStore(), spark.sparkContext._gateway
    stages = store.stageList(None, False, False, java.new_array(java.jvm.double, 0), None)
    stages = [stages.apply(place) for place in range(stages.size())]
    tasks = [store.taskList(stage.stageId(), stage.attemptId(), 99) for stage in stages]
    measured = [each.apply(place).taskMetrics().get() for each in tasks for place in range(each.size())]
    print(max(task.shuffleReadMetrics().recordsRead() for task in measured))
    print(max(stage.shuffleReadRecords() + stage.inputRecords() for stage in stages if stage.numTasks() == 1))
"""


@pytest.mark.warehouse
def test_no_task_ranks_all_the_scores(tmp_path):
    """There is one segment, and every score is distinct."""
    auc, most_in_a_task, most_in_a_lone_task = map(float, output_of(RANKING_JOB, tmp_path))
    assert auc == 0.76
    assert most_in_a_task < 150_000
    assert most_in_a_lone_task < 5_000


@pytest.mark.warehouse
@pytest.mark.xdist_group("pyspark")
def test_the_report_on_a_spark_frame(spark, tmp_path):
    parquet.write_table(TABLE, tmp_path / "a.parquet")
    page = cm_sql.report(spark.read.parquet(str(tmp_path / "a.parquet")), "y", "p", score="s", by="g").html
    assert f"{cm_sql.score_metrics(TABLE, 'y', 's')['roc_auc'][0].as_py():.3f}" in page


CONNECT_JOB = """
import sys
import cm_sql
from support.engines import spark_session
from support.trino import free_port

port = free_port()
server = {
    "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
    "spark.connect.grpc.binding.address": "127.0.0.1",
    "spark.connect.grpc.binding.port": str(port),
}
with spark_session(sys.argv[1], **server):
    from pyspark.sql.connect.session import SparkSession

    client = SparkSession(f"sc://127.0.0.1:{port}")
    frame = client.range(8).selectExpr("id % 2 as y", "id % 4 = 1 as p", "id / 9 as s")
    print(cm_sql.metrics(frame, "y", "p")["recall"][0], cm_sql.score_metrics(frame, "y", "s")["roc_auc"][0])
    try:
        cm_sql.metrics(frame, "y", "s")
    except cm_sql.InputError as error:
        print(error.code)
    client.stop()
"""


@pytest.mark.warehouse
def test_spark_connect(tmp_path):
    assert output_of(CONNECT_JOB, tmp_path) == ["0.5", "0.625", "score_as_class"]


def test_a_frame_of_an_older_spark_is_refused():
    frame = type("DataFrame", (), {"__module__": "pyspark.sql.dataframe"})()
    with pytest.raises(cm_sql.InputError, match="needs PySpark 4"):
        cm_sql.metrics(frame, "y", "p")


LONGEST = {"period": "t", "by": "g", "since": 3, "start": 1, "weight": "w", "min_cases": 5}
OF_A_MODEL = LONGEST | {"actual": "y", "cluster": "h", "min_change": 0.01}


@pytest.mark.warehouse
@pytest.mark.xdist_group("trino")
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("no_drop", OF_A_MODEL | {"predicted": "p", "metrics": ["recall", "mcc"]}),
        ("no_drop", OF_A_MODEL | {"predicted": "p", "metrics": ["f1_macro", "kappa"], "classes": "all"}),
        ("no_drop", OF_A_MODEL | {"score": "s", "metrics": ["roc_auc", "ks"]}),
        ("no_drift", LONGEST | {"columns": "s", "limit": 0.1}),
    ],
    ids=["binary", "classes", "score", "drift"],
)
def test_trino_can_plan_the_longest_queries(name, arguments, trino):
    """As dbt writes them, with nothing known of the columns."""
    table = TABLE.append_column("t", pa.array([1, 2, 3, 4] * 125))
    source = trino.load({"watched_rows": table})["watched_rows"]
    result = trino.query(cm_sql.to_sql(name, source, dialect="trino", **arguments))
    assert_rows(result, getattr(cm_sql, name)(table, **arguments).to_pylist())
