"""What a native macro makes of its arguments: the entries that fill its template, and the checks on them."""

from cm_sql.arguments import Declaration
from cm_sql.generate.template import field, section
from cm_sql.generate.tracer import Tracer
from cm_sql.render import macros

ANY_NUMBER = ("-inf", "inf")


class Entries:
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.entries: list[str] = []
        self.entry_lists: list[str] = []
        """SQL for the template's entries, and for lists of more."""
        self.checks: dict[str, None] = {}

    def add_entry(self, key: str, texts: str) -> None:
        self.entries.append(f"{{'k': '{key}', 'v': {texts}}}")

    def check(self, form: str, key: str, limits: object, message: str, *needs: str) -> None:
        """An error unless each text of the entry is within the limits. «value» in the message is the one at fault."""
        text = field(form, "", " ".join(map(str, limits))) + message  # type: ignore[call-overload]
        self.checks[section(self.tracer.needs() | {f"*{key}", *needs}, text)] = None

    def check_size(self, key: str, most: int, message: str) -> None:
        self.checks[section(self.tracer.needs(), field("most", key, str(most)) + message)] = None

    def check_numbers(self, key: str, argument: Declaration, *needs: str) -> None:
        message = f"{argument['name']} must be {argument['says']}, but got «value»."
        self.check(
            "whole" if argument.get("whole") else "between", key, argument["range"] or ANY_NUMBER, message, *needs
        )

    def check_names(self, key: str, described: str, allowed: list[str], *more: str) -> None:
        self.check(
            "among", key, [*allowed, *more], f"{described} cannot be '«value»'. Choose from: {', '.join(allowed)}."
        )

    def refuse(self, message: str, *needs: str) -> None:
        self.checks[section(self.tracer.needs() | set(needs), field("refuse") + message)] = None

    def refuse_if(self, key: str, condition: str, message: str) -> None:
        """`condition` is SQL on the macro's arguments."""
        self.add_entry(key, f"[if({condition}, '', null)]")
        self.refuse(message, key)


def texts(value: str) -> str:
    """SQL for one value or a list, as a list of texts. NULL stays NULL."""
    return f"_cm_sql_texts({value})"


def double(key: str, form: str = "number") -> str:
    return str(macros().to_double(f"'{field(form, key)}'"))
