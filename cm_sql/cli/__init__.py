"""The `cm-sql` command. It exits with 0, 1 for a gate that stops, 2 for bad input and 3 for a fault of its own."""

import io
import signal
import sys
import traceback

import click

from cm_sql.cli.commands import cli
from cm_sql.cli.engine_command import check_engine
from cm_sql.cli.gate_command import gate_command
from cm_sql.cli.report_command import report_command
from cm_sql.cli.text import printable
from cm_sql.errors import InputError

cli.add_command(report_command)
cli.add_command(check_engine)
cli.add_command(gate_command)


def main() -> None:
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # A reader that has seen enough is no error.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))  # Removes our copies.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        code = cli(prog_name="cm-sql", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(2)
    except (InputError, OSError) as error:
        click.echo(f"Error: {printable(str(error), keep_lines=True)}", err=True)
        sys.exit(2)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)
    except Exception:
        click.echo(f"{printable(traceback.format_exc(), keep_lines=True)}cm-sql failed unexpectedly.", err=True)
        sys.exit(3)
    sys.exit(code)
