"""`macros/` as the native generator runs them: each argument is an unknown, and each check a part of the template."""

from functools import cache
from types import CodeType
from typing import Any, NoReturn

from cm_sql.arguments import Declaration
from cm_sql.generate.entries import Entries, double, texts
from cm_sql.generate.rewrite import Rewriter
from cm_sql.generate.template import is_marked
from cm_sql.generate.tracer import Branch, Tracer
from cm_sql.generate.unknown_arguments import UnknownArguments
from cm_sql.generate.unknowns import Condition, Item, Maybe, Name, Truth, all_of, any_of, cannot, holds, under
from cm_sql.render import ENVIRONMENT, Macro, Macros, macros, parse


class TracedMacros(Macros):
    def __init__(self) -> None:
        super().__init__()
        self.tracer = Tracer()
        self.given = Entries(self.tracer)
        self._entered = 0
        self._context |= {"tracer": self.tracer, "dict": self._new_dict, "return": self._return}

    def _compile(self, name: str) -> CodeType:
        return _rewritten(name)

    def _guarded(self, macro: Macro) -> Macro:
        def call(*args: object, **kwargs: object) -> object:
            outer, self._entered = self._entered, len(self.tracer.branches)
            try:
                result = catching(*args, **kwargs)
            except NotImplementedError as error:
                error.add_note(f"in the macro {getattr(macro, 'name', '')}")
                raise
            del self.tracer.branches[self._entered :]
            self._entered = outer
            return result

        catching = super()._guarded(macro)
        return call

    def _remembering(self, macro: Macro) -> Macro:
        return macro

    def _return(self, value: object) -> NoReturn:
        if self.tracer.needs(self._entered):
            cannot("return under this condition")
        super()._return(value)

    def _new_dict(self, *args: Any, **kwargs: Any) -> object:
        return self.tracer.new(dict(*args, **kwargs))

    # These take the place of the macros of the same names. stand_ins.py keeps each in step with its macro.

    def checked_argument(self, argument: Declaration, value: object, types: object) -> object:
        return UnknownArguments(self.given).of(argument)

    def banded_segments(self, by: list[Item], bands: object) -> list[Item]:
        """An unknown segment already has its band."""
        return by

    def refuse(self, message: str) -> str:
        if is_marked(message):
            cannot("put an argument in this message")
        self.given.refuse(message)
        return ""

    def has_column(self, columns: list[Item], name: str) -> Condition:
        return holds(f"{columns[0].value['role']}={self.tracer.plain(name)}")

    def is_same_column(self, first: Any, second: Any) -> Truth:
        if first is None or second is None or not isinstance(second["name"], Name | Maybe):
            return False
        left, right = (f'lower(cast("{each["role"]}" as text))' for each in (first, second))
        key = f"same:{second['role']}"
        self.given.add_entry(key, f"[if({left} = {right}, '', null)]")
        return holds(key)

    def limit_columns(self, role: str, columns: list[Item], most: int) -> None:
        key = f"{role}:listed" if role == "classes" else role
        self.given.check_size(key, most, f"{role} has too many: the limit here is {most}.")

    def pick(
        self,
        argument: Any,
        table: dict[str, Any],
        defaults: Any = (),
        has_defaults: Any = True,
        first_place: int = 0,
        more: Any = None,
    ) -> list[Any]:
        given = argument.value if isinstance(argument, Maybe) else argument
        key = given and given["name"]
        if given:
            self.given.check_names(key, given["described"], list(table), *["all"] * (given["kind"] == "names"))
        if given and given["kind"] == "names":
            self.given.add_entry(key, f"""if(list_contains({texts(f'"{key}"')}, 'all'), {_names(table)}, null)""")
        picked = []
        for place, name in enumerate(dict.fromkeys([*defaults, *table]), first_place + 1):
            is_picked = any_of(
                name in defaults and self.tracer.truth(has_defaults), bool(given) and holds(f"{key}={name}")
            )
            entry = table[name] | {"name": name, "place": place, "bound": double(f"{key}:{name}")} | (more or {})
            picked += [entry] if is_picked is True else [Item(is_picked.needs, entry)] if is_picked is not False else []
        if given and given["kind"] == "bounds":
            self._check_bounds(key, table)
        return picked

    def _check_bounds(self, key: str, table: dict[str, Any]) -> None:
        for name, metric in table.items():
            if "range" in metric:
                self.given.check_numbers(f"{key}:{name}", macros().bound_rule(key, name, metric))

    def chosen_metrics(self, call: dict[str, Any], table: dict[str, Any], defaults: list[Any]) -> list[Any]:
        """One entry lists what is chosen, so that each metric needs only one key."""
        if call["metrics"] is not None:
            self.tracer.branches.append(Branch(None, all_of(holds("metrics"), holds("include"))))
            self.refuse("metrics is the whole list: leave include out.")
            self.tracer.leave()
        for argument in (call["include"], call["metrics"]):
            self.check_names(argument, table)
        always = [name for name in defaults if not isinstance(name, Item)]
        sometimes: dict[str, Truth] = {}
        for name in defaults:
            if isinstance(name, Item):
                sometimes[name.value] = any_of(sometimes.get(name.value, False), under(name.needs))
        key, instead = (
            f"{next(iter(table.values()))['family']}_metrics",
            '"metrics"' if call["metrics"] is not None else "null",
        )
        listed = f"""coalesce({texts(instead)}, list_concat({always}, {texts('"include"')}))"""
        self.given.add_entry(
            key, f"list_transform([{listed}], lambda x: if(list_contains(x, 'all'), {_names(table)}, x))[1]"
        )
        picked = []
        for entry in self.pick(None, table, [*always, *sometimes, *table]):
            is_default = all_of(holds("-metrics"), sometimes.get(entry["name"], False))
            is_picked = any_of(
                holds(f"{key}={entry['name']}"), is_default, entry["name"] in always and instead == "null"
            )
            picked.append(Item(is_picked.needs, entry) if isinstance(is_picked, Condition) else entry)
        return picked

    def check_names(self, argument: Maybe | None, table: dict[str, Any]) -> None:
        if argument is not None:
            self.given.check_names(argument.value["name"], argument.value["name"], list(table), "all")

    def names_any(self, arguments: list[Maybe | None], names: list[str]) -> Truth:
        keys = [argument.value["name"] for argument in arguments if argument is not None]
        return any_of(*(holds(f"{key}={name}") for key in keys for name in names))


def _names(table: dict[str, Any]) -> str:
    return f"string_split('{' '.join(table)}', ' ')"


@cache
def _rewritten(name: str) -> CodeType:
    template = parse(name)
    template = Rewriter(template).visit(template)
    return ENVIRONMENT.compile(template.set_lineno(1).set_environment(ENVIRONMENT), name)
