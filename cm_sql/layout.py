"""Breaks the long lines of a query that is shown to a person."""

import re

from cm_sql.render import Dialect, macros

WIDTH = 120
MOST_INDENT = 40


def wrapped(sql: str, dialect: Dialect) -> str:
    """Only a space between two words becomes a line break, never one in a comment, a text constant or a name."""
    has_escapes = macros(dialect).literal("\\") != "'\\'"
    inside = r"(?:\\.|[^{0}\\])*" if has_escapes else "[^{0}]*"
    name = r"`(?:\\.|[^`\\])*`" if dialect == "bigquery" else '`[^`]*`|"[^"]*"'
    word = rf"""--[^\n]*|(?:'{inside.format("'")}'|{name}|[^\s])+"""
    pieces, column, indent = [], 0, 0
    for space, text in re.findall(rf"(\s*)({word})", sql, re.DOTALL):
        if "\n" in space:
            column = indent = len(space.rpartition("\n")[2])
        elif space and column + len(space) + len(text) > WIDTH:
            column = min(indent + 4, MOST_INDENT)
            space = "\n" + " " * column
        else:
            column += len(space)
        pieces += [space, text]
        column += len(text)
    return "".join(pieces)
