"""One call of a function: its arguments, the columns that they name, and its query."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from cm_sql.arguments import declaration
from cm_sql.errors import InputError
from cm_sql.layout import wrapped
from cm_sql.options import ReadOptions
from cm_sql.render import Dialect, macros, quoted
from cm_sql.sources.source import Wanted


@dataclass(frozen=True)
class Call:
    function: str
    arguments: dict[str, Any]

    @classmethod
    def of(cls, function: str, arguments: Mapping[str, Any], options: ReadOptions) -> Self:
        if unknown := options.keys() - ReadOptions.__annotations__.keys():
            raise TypeError(f"{function}() got an unexpected keyword argument {min(unknown)!r}")
        for name, value in options.items():
            if name != "connection" and value is not None:
                macros().checked_argument(declaration(function, name), value)
        given = {**arguments, "null_values": options.get("null_values")}
        for name, value in given.items():
            if declaration(function, name)["kind"] == "columns":
                if type(value).__name__ == "Series":
                    raise InputError(
                        f"{name} takes the names of columns, not their values. Add it to the source first."
                    )
                given[name] = macros().as_list(value)
            elif "role" not in declaration(function, name):
                given[name] = _plain(value)
        return cls(function, given)

    def columns(self, *roles: str) -> dict[str, list[str]]:
        """The names that each column argument with one of these roles gives."""
        found = {}
        for name, value in self.arguments.items():
            argument = declaration(self.function, name)
            if argument.get("role") in roles and value is not None:
                is_mapping = argument["kind"] == "class_scores" and isinstance(value, Mapping)
                values = value.values() if is_mapping else value if argument["kind"] == "columns" else [value]
                found[name] = [macros().column_name(name, each) for each in values]
        return found

    def declaring(self, field: str, value: object = True) -> dict[str, Any]:
        """The arguments that are given, and whose entry in the table has this value in a field."""
        entries = {
            name: declaration(self.function, name) for name, given in self.arguments.items() if given is not None
        }
        return {name: self.arguments[name] for name, entry in entries.items() if entry.get(field) == value}

    def wanted(self, models_are_scores: bool | None = None) -> Wanted:
        def names(*roles: str) -> tuple[str, ...]:
            return tuple(name for given in self.columns(*roles).values() for name in given)

        if models_are_scores is None:
            ranks = names_score_metric(self.arguments, *self.declaring("names_metrics"))
            models_are_scores = ranks or bool(self.declaring("needs_scores"))
        lists = tuple(given for given in self.declaring("kind", "class_scores").values() if isinstance(given, str))
        count = next(iter(self.declaring("counts_rows").values()), None)
        ranged = tuple(name for name in names("segment") if name.lower() in self._cut_at_edges())
        numbers = (*names("number", *["model"] * models_are_scores), *ranged)
        return Wanted(
            labels=names("label") if models_are_scores else names("label", "model"),
            numbers=tuple(name for name in numbers if name not in lists),
            has_times=any(self.declaring("cuts_times").values()),
            lists=lists,
            segments=names("segment", "key"),
            count=count,
            optional=tuple(macros().tally_columns()) if count is not None or self._names_a_tally_column() else (),
        )

    def shown_columns(self) -> dict[str, str]:
        """The columns of the result that hold values of the source, each with its column there."""
        return {
            shown: column
            for name, columns in self.columns("segment").items()
            for column in columns
            for shown in declaration(self.function, name).get("returned_as", [column])
        }

    def _cut_at_edges(self) -> set[str]:
        bands = [given for given in self.declaring("kind", "bands").values() if isinstance(given, Mapping)]
        return {str(name).lower() for cuts in bands for name, cut in cuts.items() if not isinstance(cut, str)}

    def _names_a_tally_column(self) -> bool:
        return any(
            column.lower() in declaration(self.function, name).get("in_tally", [])
            for name, columns in self.columns("label", "number").items()
            for column in columns
        )

    def sql(self, relation: str, dialect: Dialect, facts: Mapping[str, Any]) -> str:
        """`facts` are what is known of the source, as macros/arguments/call.sql lists them."""
        given = dict(self.arguments)
        # Macros take SQL identifiers, as dbt users write them.
        for name, columns in self.columns("label", "number", "model", "segment", "key").items():
            identifiers = [quoted(column, dialect) for column in columns]
            if isinstance(given[name], Mapping):
                given[name] = dict(zip(given[name], identifiers, strict=True))
            else:
                given[name] = identifiers if isinstance(given[name], list) else identifiers[0]
        for name, bands in self.declaring("kind", "bands").items():
            if isinstance(bands, Mapping):
                given[name] = {quoted(str(column), dialect): _plain(cut) for column, cut in bands.items()}
        checked = macros(dialect).checked_call(self.function, relation, given, facts)
        return str(getattr(macros(dialect), f"{self.function}_query")(checked))

    def readable_sql(self, relation: str, dialect: Dialect, facts: Mapping[str, Any]) -> str:
        """The same in short lines. The relation may be the user's own SQL, so it is put in afterwards, as it is."""
        stand_in = f"cm_source_{os.urandom(6).hex()}"
        return wrapped(self.sql(stand_in, dialect, facts), dialect).replace(stand_in, relation)


def names_score_metric(arguments: Mapping[str, Any], *keys: str) -> bool:
    """Whether any of the arguments with these keys names a metric of a score."""
    named = [name for key in keys for name in macros().as_list(arguments.get(key))]
    return any(name in list(macros().score_metric_table()) for name in named)


def _plain(value: Any) -> Any:
    """Macros know neither NumPy's values nor iterators."""
    if type(value).__name__ == "datetime64":  # The finest of its times would become whole numbers.
        return str(value).replace("T", " ")
    return list(value) if isinstance(value, Iterator) else value.tolist() if hasattr(value, "tolist") else value
