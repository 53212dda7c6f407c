"""Throwaway engines, and dbt projects that run on them. Nothing listens beyond this machine."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa
import pytest
import yaml
from pyarrow import parquet

from support import ROOT

SERVERS = ("postgres", "trino")
SPARK_SETTINGS = {
    "spark.master": "local[2]",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.sql.session.timeZone": "Asia/Tokyo",  # No result may depend on it.
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.shuffle.partitions": "2",
    "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS",  # The default does not say that a time is an instant.
}
# Hundreds of tiny models would spend most of their time being compiled. The tests on PySpark frames do compile.
INTERPRETED = {
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.shuffle.partitions": "1",
}
ENVIRONMENT = {
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "DO_NOT_TRACK": "1",
    "SPARK_LOCAL_IP": "127.0.0.1",
    "SPARK_LOCAL_HOSTNAME": "localhost",
}


class DuckDB:
    def __init__(self, folder):
        self.path = str(folder / "warehouse.duckdb")
        self.profile = {"type": "duckdb", "path": self.path}

    def load(self, tables):
        """Stores each table, and returns what to call it in a query."""
        with duckdb.connect(self.path) as connection:
            for name, table in tables.items():
                connection.from_arrow(table).create(name)
        return {name: name for name in tables}

    def read(self, name, schema_suffix=""):
        with duckdb.connect(self.path, read_only=True) as connection:
            return connection.table(f"main{schema_suffix}.{name}").to_arrow_table()


class Postgres:
    RUNNING = "select pid from pg_stat_activity where state = 'active' and query like 'with%cm_rows%'"
    TYPES = {  # noqa: RUF012
        "bigint": (20, pa.int64()),
        "integer": (23, pa.int32()),
        "double precision": (701, pa.float64()),
        "real": (700, pa.float32()),
        "boolean": (16, pa.bool_()),
        "text": (25, pa.string()),
        "bytea": (17, pa.binary()),
        "date": (1082, pa.date32()),
        "timestamp": (1114, pa.timestamp("us")),
        "timestamptz": (1184, pa.timestamp("us", "UTC")),
        "bigint[]": (1016, pa.list_(pa.int64())),
        "double precision[]": (1022, pa.list_(pa.float64())),
        "text[]": (1009, pa.list_(pa.string())),
    }

    def __init__(self, socket):
        self.login = {"host": socket, "user": "postgres", "dbname": "postgres", "port": 5432, "password": ""}
        self.profile = {"type": "postgres", "schema": "public", **self.login}
        self.url = f"postgresql://postgres@/postgres?host={socket}"

    def connect(self):
        import psycopg2

        return psycopg2.connect(**self.login)

    @contextmanager
    def cursor(self):
        with closing(self.connect()) as connection, connection, connection.cursor() as cursor:
            yield cursor

    def load(self, tables):
        from psycopg2.extensions import quote_ident
        from psycopg2.extras import execute_values

        names = {kind: name for name, (_, kind) in self.TYPES.items()}
        with self.cursor() as cursor:
            for name, table in tables.items():
                columns = [
                    f"{quote_ident(each.name, cursor)} {names.get(each.type, 'numeric')}" for each in table.schema
                ]
                cursor.execute(f"drop table if exists {name} cascade; create table {name} ({', '.join(columns)})")
                execute_values(
                    cursor, f"insert into {name} values %s", [tuple(row.values()) for row in table.to_pylist()]
                )
        return {name: name for name in tables}

    def query(self, sql):
        kinds = dict(self.TYPES.values())
        with self.cursor() as cursor:
            cursor.execute(sql)
            rows, columns = cursor.fetchall(), list(enumerate(cursor.description))
        return pa.table(
            {each.name: pa.array([row[at] for row in rows], kinds.get(each.type_code)) for at, each in columns}
        )

    def read(self, name, schema_suffix=""):
        return self.query(f"select * from public{schema_suffix}.{name}")


class Spark:
    def __init__(self, folder):
        self.folder = folder
        settings = SPARK_SETTINGS | INTERPRETED | {"spark.sql.warehouse.dir": str(folder / "warehouse")}
        self.profile = {
            "type": "spark",
            "method": "session",
            "host": "NA",
            "schema": "cm",
            "server_side_parameters": settings,
        }

    def load(self, tables):
        for name, table in tables.items():
            parquet.write_table(table, self.folder / f"{name}.parquet")
        return {name: f"parquet.`{self.folder / name}.parquet`" for name in tables}

    def read(self, name, schema_suffix=""):
        return parquet.read_table(self.folder / "warehouse" / f"cm{schema_suffix}.db" / name)


def named(name, folder, request):
    return {"duckdb": DuckDB, "spark": Spark}[name](folder) if name not in SERVERS else request.getfixturevalue(name)


def each_server():
    """Parameters for a fixture. The tests of one server stay on one worker, so it is started once."""
    return [pytest.param(name, marks=[pytest.mark.warehouse, pytest.mark.xdist_group(name)]) for name in SERVERS]


def each_engine(group):
    """The servers, and the engines that dbt runs itself."""
    marks = {"duckdb": pytest.mark.slow, "spark": pytest.mark.warehouse}
    return each_server() + [
        pytest.param(name, marks=[mark, pytest.mark.xdist_group(f"{group}-{name}")]) for name, mark in marks.items()
    ]


@contextmanager
def postgres_server():
    """A new cluster that listens only on a socket in its own folder."""
    programs = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="cm_pg_") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        # A collation that ignores punctuation and case, as most real databases have.
        run(
            "initdb",
            "-U",
            "postgres",
            "-A",
            "trust",
            "--locale=C.UTF-8",
            "--locale-provider=icu",
            "--icu-locale=en-u-ka-shifted",
        )
        run(
            "pg_ctl",
            "-w",
            "-l",
            f"{folder}/log",
            "-o",
            f"-k {folder} -c timezone=Asia/Tokyo -c listen_addresses= -c fsync=off -c statement_timeout=60s",
            "start",
        )
        try:
            yield Postgres(folder)
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")


@contextmanager
def spark_session(folder, **settings):
    from pyspark.sql import SparkSession

    os.environ.update(ENVIRONMENT, PYSPARK_PYTHON=sys.executable)
    settings = SPARK_SETTINGS | {"spark.sql.warehouse.dir": str(folder)} | settings
    session = SparkSession.builder.config(map=settings).getOrCreate()
    session.sparkContext.setLogLevel("OFF")
    try:
        yield session
    finally:
        session.stop()


class Project:
    """A dbt project that depends on cm_sql."""

    def __init__(self, folder, engine, package=None):
        self.folder = folder
        stored = {"+file_format": "parquet"} if isinstance(engine, Spark) else {}
        settings = {"models": {"+materialized": "table", **stored}, "data_tests": stored}
        self.write("dbt_project.yml", {"name": "consumer", "profile": "consumer", **settings})
        self.write("profiles.yml", {"consumer": {"target": "test", "outputs": {"test": engine.profile}}})
        self.write("packages.yml", {"packages": [package or {"local": str(ROOT)}]})

    def write(self, path, content):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else yaml.safe_dump(content), encoding="utf-8")

    def dbt(self, *arguments, check=True):
        if arguments[0] != "deps" and not (self.folder / "dbt_packages").exists():
            self.dbt("deps")
        return dbt(self.folder, *arguments, check=check)

    def results(self):
        """The last run's result for each model and test, by name."""
        results = json.loads((self.folder / "target" / "run_results.json").read_text())["results"]
        return {result["unique_id"].split(".")[2]: result for result in results}


def dbt(folder, *arguments, check=True):
    command = [Path(sys.executable).with_name("dbt"), "--no-use-colors", *arguments]
    done = subprocess.run(command, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True)
    assert not check or done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
    return done
