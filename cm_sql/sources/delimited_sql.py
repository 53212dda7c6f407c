"""The SQL that reads a delimited file. DuckDB takes every field as text, and guesses nothing."""

import mmap
import re

from cm_sql.render import literal, macros
from cm_sql.sources.delimited import Delimited
from cm_sql.sources.source import error_message
from cm_sql.sources.union import Part

THOUSANDS = r"^\s*-?[1-9][0-9]{{0,2}}[{}][0-9]{{3}}\s*$"
DECIMAL = r"\s*[-+]?[0-9]*[{}][0-9]+([eE][-+]?[0-9]+| ?%)?\s*$"


def part(text: Delimited) -> Part:
    with text.file.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        has_quotes = content.find(b'"') >= 0
    columns = {name: f"c{place}" for name, place in text.places.items()}
    segments = [name for name in text.wanted.segments if name in columns]
    columns |= {name: macros().duckdb_trimmed_cell(columns[name]) for name in segments}
    columns |= {name: _number(text, name, has_quotes) for name in text.wanted.numbers if name in columns}
    types = [f"'c{place}': 'VARCHAR'" for place in range(len(text.header))]
    listed = ",\n    ".join(", ".join(types[start : start + 6]) for start in range(0, len(types), 6))
    # DuckDB would go by the ending. It may, where the SQL is shown with the name of a compressed original.
    compression = "compression='none', " if text.file.path.suffix.lower() in (".gz", ".zst") else ""
    reader = (
        f"read_csv({{files}},\n    auto_detect=false, header=true, skip={text.header_line}, "
        f"delim={literal(text.delimiter)}, quote='\"', escape='\"', comment='', strict_mode=true,\n"
        f"    {compression}hive_partitioning=false, columns={{\n    {listed}}})"
    )
    doubts = [] if text.is_repaired else _doubts(text, has_quotes)
    branches = "".join(f"\n    when {doubt}\n        then error('a row has to be checked')" for doubt in doubts)
    return Part(
        text.file, reader, columns, text.constants, where=f"case{branches}\n    else true end" if doubts else None
    )


def _number(text: Delimited, name: str, has_quotes: bool) -> str:
    """A number column with a decimal point. 1,234 and 1.234 are refused where they could mean 1234."""

    def shows_decimal(mark: str, cells: list[str]) -> bool:
        decimal, thousands = re.compile(DECIMAL.format(mark)), re.compile(THOUSANDS.format(mark))
        return any(mark in cell and decimal.match(cell) and not thousands.match(cell) for cell in cells)

    numbers = [text.places[each] for each in text.wanted.numbers if each in text.places]
    decimal_comma = shows_decimal(",", [row[at] for row in text.sample for at in numbers if at < len(row)]) or (
        text.delimiter == ";" and not shows_decimal(".", [cell for row in text.sample for cell in row])
    )
    column = f"c{text.places[name]}"
    marks = ".," if name == text.wanted.count else "." if decimal_comma else ","
    if marks == text.delimiter == "," and not has_quotes:
        return column
    advice = "which could be a decimal or have a thousands separator. Save it without one."
    message = error_message("ambiguous_number", f"the column {name!r} holds '{{0}}', {advice}", column)
    value = f"replace({column}, ',', '.')" if decimal_comma else column
    return (
        f"\n    case when length({column}) < 12 and regexp_matches({column}, '{THOUSANDS.format(marks)}')\n"
        f"        then error({message})\n        else {value} end"
    )


def _doubts(text: Delimited, has_quotes: bool) -> list[str]:
    """Quick tests for the rows that only `repair` can judge."""
    doubts = [f"c{first} is distinct from c{second}" for first, second in text.twins]
    if text.measured:
        names = ", ".join(literal(text.header[place]) for place in text.measured)
        is_name = [f"c{at} in ({names})" if at else f"contains(c0, {literal(text.header[0])})" for at in text.measured]
        doubts.append(" and ".join(sorted(is_name, reverse=True, key=lambda test: " in " in test)))
        # Text that sorts after "!" is not blank, which spares nearly every row the slower test.
        cells = [f"c{place}" for place in dict.fromkeys([*text.measured, *text.places.values(), 0])]
        has_value = " or ".join(f"c{place} > '!'" for place in text.measured)
        doubts.append(f"case when {has_value} then false else trim(concat({', '.join(cells)})) = '' end")
    if has_quotes:
        cells = [f"c{place}" for place in range(len(text.header))]
        mark = f"\\x{ord(text.delimiter):02x}"
        line = f"[^{mark}\\n]*({mark}[^{mark}\\n]*){{{min(len(cells) - 1, 1000)}}}"
        has_break = "\n        or ".join(f"contains({cell}, chr(10))" for cell in cells)
        row = f"concat({', '.join(f'{cell}, {literal(text.delimiter)}' for cell in cells[:-1])}, {cells[-1]})"
        if len(cells) > 1:
            doubts.append(
                f"case when {has_break}\n        then regexp_full_match({row},\n        '{line}(\\n{line})+') end"
            )
    return doubts
