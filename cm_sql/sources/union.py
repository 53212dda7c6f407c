"""Any number of files as one relation. Columns are matched by name, and brought to one type."""

import glob
from dataclasses import dataclass, field
from pathlib import Path

import duckdb
import pyarrow as pa

from cm_sql.errors import InputError
from cm_sql.render import literal, macros
from cm_sql.sources.column_types import kind_of, values_of
from cm_sql.sources.data_file import DataFile
from cm_sql.sources.source import Wanted, error_message, select_list


@dataclass(frozen=True)
class Part:
    """One file, as DuckDB is to read it."""

    file: DataFile
    reader: str
    """What follows FROM, with {files} where the list of files goes."""
    columns: dict[str, str]
    """The SQL for each wanted column that the file has."""
    constants: dict[str, str | None]
    """The value of each that a folder's name gives."""
    types: dict[str, pa.DataType] = field(default_factory=dict)
    """Each column's stored type, unless it is text."""
    orders: dict[str, list[str]] = field(default_factory=dict)
    where: str | None = None

    def type_of(self, name: str) -> pa.DataType:
        return values_of(self.types.get(name, pa.string()))


def union(parts: list[Part], wanted: Wanted, names_originals: bool = False) -> str:
    # One call of a reader casts all its files to the types of the first, so only files that are alike share one.
    alike: dict[str, list[Part]] = {}
    for part in parts:
        alike.setdefault(f"{part.reader} {part.columns} {part.types} {part.where} {[*part.constants]}", []).append(part)
    firsts = [group[0] for group in alike.values()]
    names = dict.fromkeys(name for part in firsts for name in (*part.columns, *part.constants))
    selects = []
    for group in alike.values():
        first = group[0]
        columns = first.columns | {name: _constant(name, group) for name in first.constants}
        common = {name: _in_common(columns.get(name, "null"), name, first, firsts, wanted) for name in names}
        reader = first.reader.replace(
            "{files}", file_list([part.file.original if names_originals else part.file.path for part in group]), 1
        )
        select = f"select {select_list(common)}\nfrom {reader}"
        selects.append(f"{select}\nwhere {first.where}" if first.where else select)
    return f"(\n{_union_all(selects)}\n) as predictions"


def file_list(paths: list[Path]) -> str:
    return "[" + ",\n    ".join(literal(glob.escape(str(path))) for path in paths) + "]"


def common_types(parts: list[Part]) -> dict[str, pa.DataType]:
    names = dict.fromkeys(name for part in parts for name in (*part.columns, *part.constants))
    found = {name: {part.type_of(name) for part in parts} for name in names}
    return {name: types.pop() if len(types) == 1 else pa.null() for name, types in found.items()}


def _constant(name: str, group: list[Part]) -> str:
    texts = ["null" if (value := part.constants[name]) is None else literal(value) for part in group]
    items = ",\n    ".join(texts)
    value = texts[0] if len(set(texts)) == 1 else f"[{items}][cast(file_index as int) + 1]"
    return f"cast({value} as text)"


def _in_common(column: str, name: str, part: Part, parts: list[Part], wanted: Wanted) -> str:
    """`column`, ready for a union with the same column of the other parts."""
    others = [other for other in parts if other.type_of(name) not in (part.type_of(name), pa.null())]
    if not others or part.type_of(name) == pa.null():
        return column
    own, text = kind_of(part.type_of(name)), f"cast({column} as text)"
    unlike = [other for other in others if kind_of(other.type_of(name)) != own]
    for other in unlike:
        if "text" not in (own, kind_of(other.type_of(name))):
            raise InputError(_disagreement(name, part, other))
    if not unlike:
        # Left to itself, DuckDB would widen a 32-bit 0.7 to 0.69999999, or narrow an integer to 32 bits.
        has_floats = any(pa.types.is_floating(each.type_of(name)) for each in parts)
        return _as_double(column, name, part, others[0]) if has_floats else column
    if name in wanted.segments:
        return _spelt_alike(column, name, part, unlike) if own == "text" else text
    if name in wanted.labels and own != "text":
        return str(macros().canonical_label(text, macros().has_type(column, "fraction")))
    return f"cast(cast({column} as int) as text)" if part.type_of(name) == pa.bool_() else text


def _as_double(column: str, name: str, part: Part, other: Part) -> str:
    stored = part.type_of(name)
    if stored in (pa.int64(), pa.uint64()):
        message = error_message("mixed_types", _disagreement(name, part, other))
        is_exact = f"{column} is null or {column} between -{2**53} and {2**53}"
        return f"case when {is_exact} then cast({column} as double) else error({message}) end"
    return f"cast({column if stored in (pa.bool_(), pa.float64()) else f'cast({column} as text)'} as double)"


def _spelt_alike(text: str, name: str, part: Part, typed: list[Part]) -> str:
    """Beside a stored 1.0, the text '1' would be a second segment."""
    cases = []
    for other in typed:
        sql_type = duckdb.from_arrow(pa.table({"x": pa.array([], other.type_of(name))})).types[0]
        message = error_message("mixed_types", _disagreement(name, part, other))
        cases.append(f"when cast(try_cast(trim({text}) as {sql_type}) as text) <> {text} then error({message})")
    return f"case {' '.join(cases)} else {text} end"


def _disagreement(name: str, first: Part, second: Part) -> str:
    return (
        f"the column {name!r} is {first.type_of(name)} in {first.file.name} but {second.type_of(name)} in "
        f"{second.file.name}, and their values cannot be matched. Store it in one type."
    )


def _union_all(queries: list[str]) -> str:
    """Nested by halves, as DuckDB 1.x cannot parse a chain of a thousand."""
    if len(queries) <= 8:
        return "\nunion all\n".join(queries)
    half = len(queries) // 2
    return f"({_union_all(queries[:half])})\nunion all\n({_union_all(queries[half:])})"
