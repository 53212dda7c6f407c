"""The command that tries our SQL on the user's own warehouse."""

from contextlib import ExitStack

import click

from cm_sql.cli.options import connection_option
from cm_sql.cli.text import printable
from cm_sql.engines import Engine
from cm_sql.engines.connections import warehouse
from cm_sql.errors import InputError
from cm_sql.render import macros


@click.command(
    "check-engine",
    params=[connection_option(required=True)],
    epilog="\b\nExample:\n  cm-sql check-engine --connection trino://me@localhost:8080/hive",
)
def check_engine(connection: str) -> int:
    """Check that a warehouse gives known answers.

    It reads no table and writes nothing.
    """
    with ExitStack() as cleanup:
        engine = warehouse(connection, cleanup, is_trial=True)
        engine.run("select 1")
        checks = macros(engine.dialect).engine_checks()
        failures = {name: failure for name, sql in checks.items() if (failure := _failure(engine, name, sql))}
    for name, failure in failures.items():
        click.echo(printable(f"{name}: {failure}"), err=True)
    click.echo(f"{len(checks) - len(failures)} of {len(checks)} checks passed.")
    return 1 if failures else 0


def _failure(engine: Engine, name: str, sql: str) -> str | None:
    try:
        holds = engine.run(sql).column(0).to_pylist() == [True]
    except InputError as error:
        return None if (name, error.code) == ("raise_error", "contract") else str(error)
    return None if holds and name != "raise_error" else "a wrong answer"
