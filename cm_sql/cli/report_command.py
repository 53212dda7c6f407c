"""The command that writes the audit report."""

from typing import Any

import click

from cm_sql.cli.options import call_of, input_parameters
from cm_sql.cli.text import printable
from cm_sql.reporting import report

EXAMPLES = """\b
Examples:
  cm-sql report scored.csv --actual label --predicted prediction --by region -o audit.html
  cm-sql report scored.parquet --actual label --score old --challenger new --threshold 0.7 -o audit.html"""


@click.command("report", params=input_parameters(report, ("output",)), epilog=EXAMPLES)
@click.option("--output", "-o", metavar="FILE", required=True, help="The HTML file to write.")
def report_command(files: tuple[str, ...], **options: Any) -> None:
    """Write an audit as one self-contained HTML page.

    FILES are data files, globs, folders, a .duckdb file, or - for standard input. Without --predicted,
    the predictions come from --score, and --challenger is a column of scores too.
    """
    source, arguments = call_of(files, options)
    report(source, **arguments)
    click.echo(f"Wrote {printable(arguments['output'])}.", err=True)
