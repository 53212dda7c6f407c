"""The command that runs a file of gates."""

import sys
from typing import Any, cast

import click

from cm_sql.cli import output
from cm_sql.cli.options import connection_option, given_source
from cm_sql.cli.review import review
from cm_sql.cli.text import printable
from cm_sql.gate_file import complaint_of, judge_all, read_gates
from cm_sql.options import ReadOptions
from cm_sql.output_files import refuse_to_overwrite


@click.command(
    "gate",
    params=[connection_option()],
    epilog="\b\nExamples:\n  cm-sql gate gates.yml\n  cm-sql gate gates.yml candidate.parquet --format markdown",
)
@click.argument("gates")
@click.argument("files", nargs=-1)
@click.option(
    "--format", "form", type=click.Choice(["table", "markdown"]), help="[default: table, or as --output is named]"
)
@click.option("--output", "-o", "path", metavar="FILE", help="Write the verdicts to a file.")
def gate_command(gates: str, files: tuple[str, ...], form: str | None, path: str | None, connection: Any) -> int:
    """Run every gate in a YAML file.

    FILES, if given, take the place of its source.
    """
    options = cast(ReadOptions, {} if connection is None else {"connection": connection})
    file = read_gates(gates, given_source(files), options)
    if path:
        refuse_to_overwrite(path, file.source, file.options.get("sql"))
        refuse_to_overwrite(path, gates, None)
    judgements = judge_all(file)
    with output.text_stream(path) as stream:
        if form == "markdown" or (form is None and path and path.lower().endswith(".md")):
            stream.write(review(judgements))
        else:
            from cm_sql.cli.terminal import show

            for title, judgement in judgements.items():
                stream.write(f"{printable(title)}: {printable(judgement.summary)}.\n\n")
                show(judgement.checks, stream, len(judgement.call.arguments["by"]), is_matrix=False)
    if complaint := complaint_of(judgements):
        sys.stdout.flush()
        click.echo(printable(complaint, keep_lines=True), err=True)
    return 1 if complaint else 0
