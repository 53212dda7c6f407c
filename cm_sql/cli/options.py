"""The command line's spelling of each kind of argument. A command has the options that its function has."""

import inspect
import sys
from collections.abc import Callable, Iterable
from typing import Any

import click
from click.core import ParameterSource

from cm_sql.arguments import declaration
from cm_sql.options import ReadOptions
from cm_sql.render import DIALECTS
from cm_sql.sources.paths import looks_like_file

FORMATS = ("table", "csv", "json", "markdown", "parquet")
OFF = object()
"""Stands for an option given as none, which would otherwise be taken for one that was not given."""


def _names(values: tuple[str, ...]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",")]


def _numbers(values: tuple[str, ...]) -> list[float]:
    return [float(value) for value in _names(values)]


def _thresholds(values: tuple[str, ...]) -> str | list[float]:
    return "all" if values == ("all",) else _numbers(values)


def _bounds(values: tuple[str, ...]) -> dict[str, float]:
    return {name: float(number) for name, number in _pairs(_names(values)).items()}


def _margins(values: tuple[str, ...]) -> float | dict[str, float]:
    return float(values[0]) if len(values) == 1 and "=" not in values[0] else _bounds(values)


def _pairs(values: Iterable[str]) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in values]
    if len({name for name, _, _ in pairs}) < len(pairs):
        raise ValueError("a name is given twice")
    return {name.strip(): value.strip() for name, _, value in pairs}


def _bins(values: tuple[str, ...]) -> float | list[float]:
    numbers = _numbers(values)
    return numbers[0] if len(numbers) == 1 and numbers[0] >= 1 else numbers


def _bands(values: tuple[str, ...]) -> dict[str, str | list[float]]:
    return {name: cut if cut.isalpha() else _numbers((cut,)) for name, cut in _pairs(values).items()}


def _class_scores(values: tuple[str, ...]) -> str | dict[str, str]:
    if len(values) == 1 and "=" not in values[0]:
        return values[0]
    return _pairs(_names(values))


def _several(convert: Callable[[tuple[str, ...]], object], metavar: str) -> dict[str, Any]:
    def callback(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> object:
        try:
            return convert(values) if values else None
        except ValueError as error:
            raise click.BadParameter(f"expected {metavar}, but got {' '.join(values)!r} ({error}).") from None

    return {"multiple": True, "callback": callback, "metavar": metavar}


KINDS: dict[str, dict[str, Any]] = {
    "column": {"metavar": "COLUMN"},
    "columns": _several(list, "COLUMN"),
    "number": {"type": float},
    "pair": _several(lambda values: found[0] if len(found := _numbers(values)) == 1 else found, "NUMBER"),
    "thresholds": _several(_thresholds, "NUMBER,..."),
    "bounds": _several(_bounds, "NAME=NUMBER"),
    "margins": _several(_margins, "[NAME=]NUMBER"),
    "bands": _several(_bands, "COLUMN=CUT"),
    "bins": _several(_bins, "NUMBER,..."),
    "classes": _several(lambda values: "all" if values == ("all",) else _names(values), "CLASS,..."),
    "class_scores": _several(_class_scores, "CLASS=COLUMN"),
    "value": {"metavar": "LABEL"},
    "values": _several(list, "VALUE"),
    "texts": _several(_names, "TEXT,..."),
    "choice": {},
    "name": {"metavar": "NAME"},
    "names": _several(_names, "NAME,..."),
    "flag": {"default": None},
    "text": {"metavar": "TEXT"},
}


def input_parameters(function: Callable[..., object], leave_out: tuple[str, ...] = ()) -> list[click.Parameter]:
    """The files to read, the function's own options, and those for reading."""
    _, *own, _ = inspect.signature(function).parameters.values()
    defaults = {parameter.name: parameter.default for parameter in own}
    defaults |= {name: None for name in ReadOptions.__annotations__ if name != "connection"}
    options = [_option(function.__name__, name, default) for name, default in defaults.items() if name not in leave_out]
    return [click.Argument(["files"], nargs=-1), *options, connection_option()]


def connection_option(required: bool = False) -> click.Option:
    about = "The warehouse that holds the table or runs the query."
    return click.Option(
        ["--connection"], metavar="URL", envvar="CM_SQL_CONNECTION", show_envvar=True, required=required, help=about
    )


def output_parameters() -> list[click.Parameter]:
    return [
        click.Option(["--format"], type=click.Choice(FORMATS), help="[default: table, or as --output is named]"),
        click.Option(["--output", "-o"], metavar="FILE", help="Write the result to a file."),
        click.Option(["--plot"], metavar="FILE", help="Also draw the result, as .png, .svg or .pdf."),
        click.Option(["--show-sql"], is_flag=True, help="Print the query instead of running it."),
        click.Option(["--dialect"], type=click.Choice(DIALECTS), help="The engine for --show-sql."),
    ]


def _option(function: str, name: str, default: object) -> click.Option:
    argument = declaration(function, name)
    kind, flag = argument["kind"], "--" + argument.get("option", name).replace("_", "-")
    settings = KINDS[kind] | {"required": default is inspect.Parameter.empty, "help": argument["help"]}
    if "says" in argument and kind == "value":
        settings["metavar"] = argument["says"].split()[-1].upper()
    if kind in ("columns", "values", "bands"):
        settings["help"] += " Repeat for more."
    if default not in (None, inspect.Parameter.empty):
        settings["help"] += f"  [default: {default}]"
    if kind == "choice" or (kind == "number" and argument.get("whole")):
        settings["type"] = click.Choice(argument["choices"]) if kind == "choice" else int
    if argument.get("may_be_off"):
        settings |= {"type": lambda text: OFF if text.lower() == "none" else float(text), "metavar": "FLOAT|none"}
    return click.Option([f"{flag}/--no-{flag[2:]}" if kind == "flag" else flag, name], **settings)


def call_of(files: tuple[str, ...], options: dict[str, Any]) -> tuple[object, dict[str, Any]]:
    """The source and the keyword arguments for a function."""
    arguments = {name: value for name, value in options.items() if value is not None}
    is_from_environment = click.get_current_context().get_parameter_source("connection") == ParameterSource.ENVIRONMENT
    if is_from_environment and any(map(looks_like_file, files)):
        arguments.pop("connection", None)  # Or a folder could be taken for a table of the same name.
    if not files and "sql" not in arguments and "table" not in arguments and not sys.stdin.isatty():
        files = ("-",)
    return given_source(files), {name: None if value is OFF else value for name, value in arguments.items()}


def given_source(files: tuple[str, ...]) -> object:
    return files[0] if len(files) == 1 else list(files) or None
