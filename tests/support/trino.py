"""A throwaway Trino that keeps its tables in memory and listens only on the loopback address."""

import json
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pyarrow as pa

from cm_sql.engines.warehouse import Warehouse
from cm_sql.errors import InputError
from cm_sql.render import macros
from support import ROOT

HOME = ROOT / ".venv" / "trino"
TYPES = {
    "int64": "bigint",
    "int32": "integer",
    "float": "real",
    "string": "varchar",
    "bool": "boolean",
    "binary": "varbinary",
}
SETTINGS = """
coordinator=true
node-scheduler.include-coordinator=true
node.environment=test
node.bind-ip=127.0.0.1
node.internal-address=127.0.0.1
http-server.http.port={port}
http-server.log.enabled=false
discovery.uri=http://127.0.0.1:{port}
web-ui.enabled=false
query.max-history=20
query.min-expire-age=5s
"""


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def type_name(kind):
    if pa.types.is_list(kind):
        return f"array({type_name(kind.value_type)})"
    if pa.types.is_decimal(kind):
        return f"decimal({kind.precision}, {kind.scale})"
    if pa.types.is_timestamp(kind):
        return "timestamp(6) with time zone" if kind.tz else "timestamp(6)"
    return "date" if pa.types.is_date(kind) else TYPES.get(str(kind), str(kind))


class Trino:
    RUNNING = "select query_id from system.runtime.queries where state = 'RUNNING' and query like 'with%cm_rows%'"

    def __init__(self, port):
        self.login = {"host": "127.0.0.1", "port": port, "user": "test", "schema": "default"}
        self.profile = {"type": "trino", "method": "none", "database": "memory", "threads": 2, **self.login}
        self.url = f"trino://test@127.0.0.1:{port}/memory/default"
        self.loaded = set()

    def connect(self):
        from trino import dbapi

        return dbapi.connect(catalog="memory", timezone="Asia/Tokyo", **self.login)

    def query(self, sql):
        with closing(self.connect()) as connection:
            return Warehouse(connection, "trino").run(sql)

    def load(self, tables):
        """As one JSON text, since a long list of VALUES takes seconds to plan."""
        for name in tables.keys() - self.loaded:
            table, columns = tables[name], []
            for place, field in enumerate(table.schema, 1):
                cell = f"json_parse(cells[{place}])" if pa.types.is_list(field.type) else f"cells[{place}]"
                columns.append(f"cast({cell} as {type_name(field.type)}) as {macros('trino').identifier(field.name)}")
            rows = json.dumps([[as_text(value) for value in row.values()] for row in table.to_pylist()])
            cells = f"unnest(cast(json_parse({macros('trino').literal(rows)}) as array(array(varchar)))) as t (cells)"
            self.query(f"create table {name} as select {', '.join(columns)} from {cells}")
            self.loaded.add(name)
        return {name: name for name in tables}

    def read(self, name, schema_suffix=""):
        return self.query(f"select * from default{schema_suffix}.{name}")


def as_text(value):
    if isinstance(value, bytes):
        return value.decode()
    return json.dumps(value) if isinstance(value, float | list) else None if value is None else str(value)


@contextmanager
def trino_server(*java_options):
    server, port = HOME / "opt" / "trino-server", free_port()
    with tempfile.TemporaryDirectory(prefix="cm_trino_") as name:
        folder = Path(name)
        (folder / "etc" / "catalog").mkdir(parents=True)
        (folder / "etc" / "config.properties").write_text(SETTINGS.format(port=port))
        (folder / "etc" / "catalog" / "memory.properties").write_text(
            "connector.name=memory\nmemory.max-data-per-node=1GB"
        )
        (folder / "plugin").mkdir()
        (folder / "plugin" / "memory").symlink_to(server / "plugin" / "memory")
        options = ["-Xmx4G", "-Dconfig=etc/config.properties", "-Djdk.attach.allowAttachSelf=true", *java_options]
        command = [HOME / "bin" / "java", *options, "-cp", f"{server}/lib/*", "io.trino.server.TrinoServer"]
        with open(folder / "log", "w") as log:
            process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        try:
            yield once_ready(Trino(port), process, folder / "log")
        finally:
            process.kill()
            process.wait()


def once_ready(engine, process, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(InputError):
            if "SERVER STARTED" in log.read_text():
                engine.query("create table if not exists started as select 1 as one")
                engine.query("insert into started select 2")  # It fails until the node has joined.
                return engine
        time.sleep(0.5)
    raise AssertionError(log.read_text()[-3000:])
