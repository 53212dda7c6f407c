"""One command for each function, and a few more."""

import sys
from typing import Any

import click
import duckdb

from cm_sql.cli import output
from cm_sql.cli.options import call_of, input_parameters, output_parameters
from cm_sql.cli.review import review
from cm_sql.cli.text import printable
from cm_sql.engines.duck import as_input_error
from cm_sql.errors import InputError
from cm_sql.functions import DECLARED
from cm_sql.functions.judgement import judge
from cm_sql.functions.registry import PREDICTED, Function
from cm_sql.native import install as install_macros
from cm_sql.native import script
from cm_sql.output_files import refuse_to_overwrite
from cm_sql.query_text import to_sql
from cm_sql.render import macros
from cm_sql.version import __version__

HEADINGS = ["Predicted classes", "Scores", "Audits", "Monitoring", "Gates", "More"]


class Commands(click.Group):
    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        """Under headings, each with the whole of its summary."""
        width = max(map(len, self.commands))
        listed: dict[str, list[tuple[str, str]]] = {heading: [] for heading in HEADINGS}
        for name, command in self.commands.items():
            heading = command.function.group if isinstance(command, FunctionCommand) else HEADINGS[-1]
            heading = "Gates" if name == "gate" else heading
            listed[heading].append((name.ljust(width), (command.help or "").splitlines()[0]))
        for heading, commands in listed.items():
            with formatter.section(heading):
                formatter.write_dl(commands)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    epilog=f"\b\nExamples:\n  cm-sql metrics {PREDICTED} --by region\n  cm-sql check {DECLARED['check'].examples[0]}",
)
@click.version_option(__version__, prog_name="cm-sql")
def cli() -> None:
    """Evaluate classifiers by segment, in files, DuckDB databases and warehouses."""


class FunctionCommand(click.Command):
    def __init__(self, function: Function) -> None:
        self.function = function
        name = function.name.replace("_", "-")
        super().__init__(
            name,
            callback=self.run,
            help=f"{function.summary}\n\n"
            "FILES are data files, globs, folders, a .duckdb file, or - for standard input.",
            params=input_parameters(function.python, tuple(function.gate_arguments)) + output_parameters(),
            epilog="\b\nExamples:\n" + "\n".join(f"  cm-sql {name} {example}" for example in function.examples),
        )

    def format_epilog(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        for family in self.function.families:
            with formatter.section(f"{family.title()} metrics"):
                formatter.write_dl([(name, metric["about"]) for name, metric in macros().family_table(family).items()])
        super().format_epilog(context, formatter)

    def run(self, files: tuple[str, ...], show_sql: bool, dialect: Any, **options: Any) -> int:
        path, form, picture = options.pop("output"), options.pop("format"), options.pop("plot")
        source, arguments = call_of(files, options)
        if show_sql:
            sql = to_sql(self.function.name, source, dialect=dialect or "duckdb", **arguments)
            click.echo(printable(sql, keep_lines=True) if sys.stdout.isatty() else sql, color=True)
            return 0
        if dialect:
            raise InputError("--dialect goes with --show-sql.")
        form = output.choose_format(form, path)
        if picture:
            output.check_picture(picture)
        for file in filter(None, [path, picture]):
            refuse_to_overwrite(file, source, arguments.get("sql"))
        verdict = judge(self.function.name, source, **arguments) if self.function.gate else None
        result = verdict.rows if verdict else self.function.python(source, **arguments)
        if verdict and form == "markdown":
            with output.text_stream(path) as stream:
                stream.write(review({self.function.name: verdict}))
        else:
            is_matrix = self.function.name == "confusion_matrix"
            output.write(verdict.checks if verdict else result, form, path, len(arguments.get("by", [])), is_matrix)
        if verdict and verdict.complaint:
            click.echo(printable(verdict.complaint, keep_lines=True), err=True)
        if picture:
            output.draw(result, picture)
        return 1 if verdict and verdict.complaint else 0


for _function in DECLARED.values():
    cli.add_command(FunctionCommand(_function))


@cli.command(epilog="\b\nExample:\n  cm-sql install warehouse.duckdb")
@click.argument("database")
def install(database: str) -> None:
    """Install the cm_ macros in a DuckDB database.

    It is created if need be.
    """
    with as_input_error(), duckdb.connect(database) as connection:
        # Given a data file, DuckDB quietly opens a database in memory instead.
        if not connection.sql("from duckdb_databases() where path is not null").fetchall():
            raise InputError(f"{database} is not a DuckDB database.")
        install_macros(connection)
    click.echo(f"Installed the cm_sql {__version__} macros in {printable(database)}.")


@cli.command("macros", epilog="\b\nExample:\n  cm-sql macros | duckdb warehouse.duckdb")
@click.option(
    "--temporary", is_flag=True, help="Make them last only while the connection is open, as a read-only database needs."
)
def print_macros(temporary: bool) -> None:
    """Print the SQL that creates the cm_ macros."""
    click.echo(script(temporary).encode(), nl=False)
