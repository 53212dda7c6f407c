"""The report and its steps as code that runs."""

import os
import shlex
from typing import Any

from cm_sql.arguments import declaration
from cm_sql.options import ReadOptions
from cm_sql.reporting.readers import TALLY, Step
from cm_sql.reporting.request import Request
from cm_sql.sources import is_path, is_warehouse, path_names


def python_start(request: Request) -> str:
    """The lines that the calls need before them."""
    lines = ["import cm_sql"]
    if request.source is None or (is_path(request.source) and "-" not in path_names(request.source)):
        names = path_names(request.source)
        lines.append(f"source = {names[0] if len(names) == 1 else names or None!r}")
    else:
        lines.append(f"# source is the data that was read from {request.source_name}")
    if request.options.get("connection") is not None:
        lines.append("# connection is the connection to its database")
    return "\n".join(lines)


def python_report(request: Request) -> str:
    return _call("report", "source", request.arguments, request)


def python_step(step: Step, request: Request) -> str:
    if step.table == TALLY:
        return _call(step.function, TALLY, step.arguments, None)
    reading = {name: value for name, value in request.arguments.items() if name in ReadOptions.__annotations__}
    return f"{TALLY} = " * step.is_tally + _call(step.function, "source", step.arguments | reading, request)


def command_line(request: Request) -> str | None:
    """None if the command cannot reach the source. A connection is never shown: the environment gives it."""
    connection = request.options.get("connection")
    if not (request.source is None or is_path(request.source)) or (
        connection is not None and not is_warehouse(connection)
    ):
        return None
    words = ["cm-sql", "report", *path_names(request.source)]
    for name, value in request.arguments.items():
        flag = declaration("report", name).get("option", name).replace("_", "-")
        if isinstance(value, bool) and name == "ignore_case":
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif isinstance(value := _plain(value), dict):
            words += [word for key, each in value.items() for word in (f"--{flag}", f"{key}={_joined(each)}")]
        else:
            words += [
                word for each in (value if isinstance(value, list) else [value]) for word in (f"--{flag}", str(each))
            ]
    command = shlex.join([*words, "-o", os.path.basename(request.output or "audit.html")])
    return command if connection is None else f"{command}  # with CM_SQL_CONNECTION set"


def _call(function: str, source: str, arguments: dict[str, Any], request: Request | None) -> str:
    keywords = [f"{name}={_plain(value)!r}" for name, value in arguments.items()]
    keywords += ["connection=connection"] * (request is not None and request.options.get("connection") is not None)
    return f"cm_sql.{function}({', '.join([source, *keywords])})"


def _joined(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def _plain(value: Any) -> Any:
    """A value whose repr needs no import."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, list | tuple | range):
        return [_plain(each) for each in value]
    return value if isinstance(value, str | int | float | None) else str(value)
