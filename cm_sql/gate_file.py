"""A YAML file of gates, run on a source that is opened once."""

import difflib
import glob
import inspect
import os
from collections.abc import Collection, Mapping
from contextlib import ExitStack, chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack, cast

from cm_sql.call import Call, names_score_metric
from cm_sql.errors import InputError
from cm_sql.functions import DECLARED
from cm_sql.functions.judgement import Judgement
from cm_sql.functions.registry import Function, bound
from cm_sql.options import Data, ReadOptions
from cm_sql.session import opened_for_many
from cm_sql.sources import is_on_connection
from cm_sql.sources.source import Wanted

GATES = {function.gate: function for function in DECLARED.values() if function.gate}
READING = list(ReadOptions.__annotations__)


@dataclass(frozen=True)
class GateFile:
    folder: Path
    source: Data
    options: ReadOptions
    calls: dict[str, Call]
    """By each gate's title."""


def assert_gates(path: str | os.PathLike[str], source: Data = None, **options: Unpack[ReadOptions]) -> None:
    """Runs every gate in a YAML file, and raises a readable AssertionError if any of them stops.

    Args:
        path: The file. Paths in it are relative to it.
        source: Data to judge in place of the file's own `source`, such as a data frame.
        options: How to read it, such as `connection`. They take the place of the file's.

    Raises:
        InputError: A gate or a key is misspelt, or the data cannot be judged.
    """
    __tracebackhide__ = True
    if complaint := complaint_of(judge_all(read_gates(path, source, options))):
        raise AssertionError(complaint)


def complaint_of(judgements: Mapping[str, Judgement]) -> str | None:
    stopped = [f"{title}: {each.complaint}" for title, each in judgements.items() if each.complaint]
    return "\n".join([f"{len(stopped)} of {len(judgements)} gates stopped.", *stopped]) if stopped else None


def judge_all(file: GateFile) -> dict[str, Judgement]:
    judgements = {}
    with ExitStack() as cleanup:
        if file.options.get("sql") and file.options.get("connection") is None:
            cleanup.enter_context(chdir(file.folder))  # The query may name files.
        wanted = Wanted.of_all([call.wanted() for call in file.calls.values()])
        session = opened_for_many(file.source, wanted, file.options, cleanup)
        for title, call in file.calls.items():
            try:
                judgements[title] = Judgement(call, session.run(call))
            except InputError as error:
                raise InputError(f"{title}: {error}", error.code, error.value) from None
    return judgements


def read_gates(path: str | os.PathLike[str], source: Data, given: ReadOptions) -> GateFile:
    """Everything is checked here, before any query."""
    top, folder = _loaded(Path(path)), Path(path).absolute().parent
    every_argument = {name for function in GATES.values() for name in _arguments_of(function)}
    _refuse_unknown(top, ["source", "gates", *READING, *every_argument], f"{path} has the key")
    if not isinstance(top.get("gates"), list) or not top["gates"]:
        raise InputError(f"{path} needs a list under gates, such as - metric_bounds: {{at_least: {{recall: 0.9}}}}.")
    own_data = {} if source is None and not {"table", "sql"} & given.keys() else {"table": None, "sql": None}
    options = cast(ReadOptions, {name: top[name] for name in READING if name in top} | own_data | dict(given))
    if not own_data:
        source = _beside(folder, top.get("source"), options)

    calls: dict[str, Call] = {}
    for place, entry in enumerate(top["gates"], 1):
        if not isinstance(entry, dict) or len(entry) != 1:
            raise InputError(f"gate {place} of {path} must be one gate's name, with its arguments indented under it.")
        _refuse_unknown(entry, GATES, f"{path} has the gate")
        ((name, own),) = entry.items()
        try:
            title, call = _titled_call(name, own or {}, top, options)
        except InputError as error:
            raise InputError(f"{path}, gate {place} ({name}): {error}") from None
        calls[f"{title} (gate {place})" if title in calls else title] = call
    return GateFile(folder, source, options, calls)


def _loaded(path: Path) -> dict[Any, Any]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        top = YAML(typ="safe", pure=True).load(path)
    except (OSError, YAMLError, ValueError) as error:
        # The line that the parser would quote could hold a password.
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "strerror", None) or getattr(error, "problem", None) or error
        raise InputError(f"cannot read {path}{f', line {mark.line + 1}' if mark else ''}: {cause}") from None
    if not isinstance(top, dict):
        raise InputError(f"{path} must hold keys such as source and gates.")
    return top


def _titled_call(name: str, own: Any, top: Mapping[str, Any], options: ReadOptions) -> tuple[str, Call]:
    if not isinstance(own, dict):
        raise InputError("its arguments must be keys with values.")
    function, taken = GATES[name], _arguments_of(GATES[name])
    _refuse_unknown(own, ["name", *taken], "it has the key")
    arguments = {key: value for key, value in (dict(top) | own).items() if key in taken}
    needs_score = names_score_metric(arguments, "metrics", "at_least", "at_most")
    if "score" not in own and "predicted" in arguments and not needs_score:
        arguments.pop("score", None)  # It stands at the top for other gates.
    if lacking := [
        key for key, default in taken.items() if default is inspect.Parameter.empty and key not in arguments
    ]:
        raise InputError(f"it needs {lacking[0]}.")
    _, call, _ = bound(function.python, None, **arguments | function.gate_arguments, **options)
    call.sql("predictions", "duckdb", {})  # Writing the query checks the arguments.
    return str(own.get("name", name)), call


def _arguments_of(function: Function) -> dict[str, Any]:
    """Each with its default."""
    own = (each for each in function.parameters if each.name not in [*function.gate_arguments, *READING])
    return {each.name: each.default for each in own}


def _beside(folder: Path, source: Any, options: ReadOptions) -> Data:
    """The file's source, with its paths made relative to the file."""
    if isinstance(source, list):
        return [_beside(folder, each, {}) for each in source]
    if source is None or source == "-" or is_on_connection(source, options):
        return source
    path = os.path.expanduser(str(source))
    if "://" in path:
        return path
    return str(folder / path) if (folder / path).exists() else os.path.join(glob.escape(str(folder)), path)


def _refuse_unknown(given: Mapping[Any, Any], known: Collection[str], where: str) -> None:
    for key in given:
        if key not in known:
            near = difflib.get_close_matches(str(key), known, 1)
            advice = f"Did you mean {near[0]!r}?" if near else f"Choose from: {', '.join(sorted(known))}."
            raise InputError(f"{where} {key!r}, which is unknown. {advice}")
