"""`macros/` as the native generator runs them: each argument is an unknown, and each check a part of the template."""

from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any, NoReturn

from cm_sql.arguments import Declaration, declaration
from cm_sql.generate.rewrite import Rewriter
from cm_sql.generate.template import BEFORE, ITEM, field, is_marked, section
from cm_sql.generate.tracer import Branch, Tracer
from cm_sql.generate.unknowns import Condition, Item, Maybe, Name, Truth, all_of, any_of, cannot, holds, under
from cm_sql.render import ENVIRONMENT, Macro, Macros, macros, parse

ANY_NUMBER = ("-inf", "inf")
BY = '"by"'


class TracedMacros(Macros):
    def __init__(self) -> None:
        super().__init__()
        self.tracer = Tracer()
        self.entries: list[str] = []
        self.entry_lists: list[str] = []
        """SQL for the template's entries, and for lists of more."""
        self.checks: dict[str, None] = {}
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

    def add_entry(self, key: str, texts: str) -> None:
        self.entries.append(f"{{'k': '{key}', 'v': {texts}}}")

    def _check(self, form: str, key: str, limits: object, message: str, *needs: str) -> None:
        """An error unless each text of the entry is within the limits. «value» in the message is the one at fault."""
        text = field(form, "", " ".join(map(str, limits))) + message  # type: ignore[call-overload]
        self.checks[section(self.tracer.needs() | {f"*{key}", *needs}, text)] = None

    def _check_size(self, key: str, most: int, message: str) -> None:
        self.checks[section(self.tracer.needs(), field("most", key, str(most)) + message)] = None

    def _check_numbers(self, key: str, argument: Declaration, *needs: str) -> None:
        message = f"{argument['name']} must be {argument['says']}, but got «value»."
        self._check(
            "whole" if argument.get("whole") else "between", key, argument["range"] or ANY_NUMBER, message, *needs
        )

    def _check_names(self, key: str, described: str, allowed: list[str], *more: str) -> None:
        self._check(
            "among", key, [*allowed, *more], f"{described} cannot be '«value»'. Choose from: {', '.join(allowed)}."
        )

    # These take the place of the macros of the same names.

    def refuse(self, message: str) -> str:
        if is_marked(message):
            cannot("put an argument in this message")
        self.checks[section(self.tracer.needs(), field("refuse") + message)] = None
        return ""

    def has_column(self, columns: list[Item], name: str) -> Condition:
        return holds(f"{columns[0].value['role']}={self.tracer.plain(name)}")

    def is_same_column(self, first: Any, second: Any) -> Truth:
        if first is None or second is None or not isinstance(second["name"], Name | Maybe):
            return False
        left, right = (f'lower(cast("{each["role"]}" as text))' for each in (first, second))
        key = f"same:{second['role']}"
        self.add_entry(key, f"[if({left} = {right}, '', null)]")
        return holds(key)

    def limit_columns(self, role: str, columns: list[Item], most: int) -> None:
        key = f"{role}:listed" if role == "classes" else role
        self._check_size(key, most, f"{role} has too many: the limit here is {most}.")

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
            self._check_names(key, given["described"], list(table), *["all"] * (given["kind"] == "names"))
        if given and given["kind"] == "names":
            self.add_entry(key, f"""if(list_contains({texts(f'"{key}"')}, 'all'), {_names(table)}, null)""")
        picked = []
        for place, name in enumerate(dict.fromkeys([*defaults, *table]), first_place + 1):
            is_picked = any_of(
                name in defaults and self.tracer.truth(has_defaults), bool(given) and holds(f"{key}={name}")
            )
            entry = table[name] | {"name": name, "place": place, "bound": _double(f"{key}:{name}")} | (more or {})
            picked += [entry] if is_picked is True else [Item(is_picked.needs, entry)] if is_picked is not False else []
        if given and given["kind"] == "bounds":
            self._check_bounds(key, table)
        return picked

    def _check_bounds(self, key: str, table: dict[str, Any]) -> None:
        for name, metric in table.items():
            if "range" in metric:
                self._check_numbers(f"{key}:{name}", macros().bound_rule(key, name, metric))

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
        self.add_entry(key, f"list_transform([{listed}], lambda x: if(list_contains(x, 'all'), {_names(table)}, x))[1]")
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
            self._check_names(argument.value["name"], argument.value["name"], list(table), "all")

    def names_any(self, arguments: list[Maybe | None], names: list[str]) -> Truth:
        keys = [argument.value["name"] for argument in arguments if argument is not None]
        return any_of(*(holds(f"{key}={name}") for key in keys for name in names))

    # An argument of each kind, as macros/arguments/call.sql describes it. `value` is the SQL for what the call gives.

    def unknown_argument(self, argument: Declaration) -> object:
        name, value = argument["name"], f'"{argument["name"]}"'
        kinds: dict[str, Callable[[], object]] = {
            "column": lambda: self._column(name, value, argument.get("required", False)),
            "columns": lambda: self._columns(name, value),
            "number": lambda: self._number(argument, value),
            "pair": lambda: self._pair(argument, value),
            "thresholds": lambda: self._thresholds(argument, value),
            "bands": lambda: self._bands(argument, value),
            "bins": lambda: self._bins(argument, value),
            "classes": lambda: self._classes(argument, value),
            "class_scores": lambda: self._class_scores(argument, value),
            "bounds": lambda: self._bounds(argument, value),
            "margins": lambda: self._margins(argument, value),
            "value": lambda: self._joined(name, value),
            "values": lambda: self._joined(name, value),
            "texts": lambda: self._texts(name, value),
            "choice": lambda: self._choice(argument, value),
            "flag": lambda: self._flag(name, value),
            "name": lambda: self._names(argument, f"[cast({value} as text)]"),
            "names": lambda: self._names(argument, texts(value)),
        }
        unknown = kinds[argument["kind"]]()
        is_always_there = isinstance(unknown, list) or argument.get("required") or argument["kind"] == "margins"
        return unknown if is_always_there else Maybe(holds(name), unknown)

    def _column(self, name: str, value: str, is_required: bool = False) -> object:
        if is_required:
            message = f"{name} must be the name of a column, but none was given."
            self.checks[section(frozenset([f"-{name}"]), field("refuse") + message)] = None
        self.add_entry(name, f"[cast({value} as text)]")
        column = {"role": name, "id": name, "name": Name(name), "type": None}
        return column | {"sql": field("name", name), "text": field("text", name)}

    def _columns(self, name: str, value: str) -> object:
        self.add_entry(name, texts(value))
        self.limit_columns(name, [], 100)
        column: dict[str, object] = {
            "role": name,
            "sql": field("name"),
            "text": field("text"),
            "type": None,
            "ends_line": False,
        }
        column |= macros().plain_segment() | {"place": field("place"), "id": f"{name}_{field('place')}"}
        if name == "by":
            edge = {"sql": macros().to_double(f"'{ITEM}'"), "text": ITEM, "next": BEFORE}
            column |= {"is_banded": holds("band:@"), "has_period": holds("every_band:@"), "every": Name("every_band:@")}
            column |= {"edges": [Item(frozenset(["*+edges:@"]), edge)]}
        return [Item(frozenset([f"*{name}"]), column | {"key": f"cm_{field('place')}", "bit": field("bit")})]

    def _number(self, argument: Declaration, value: str) -> object:
        text = f"cast({value} as text)"
        self.add_entry(argument["name"], f"[coalesce({text}, 'NULL')]" if argument.get("required") else f"[{text}]")
        self._check_numbers(argument["name"], argument)
        return _double(argument["name"])

    def _pair(self, argument: Declaration, value: str) -> object:
        name = argument["name"]
        self.add_entry(name, texts(value))
        self._check_size(name, argument["most"], macros().size_rule(argument))
        self._check_numbers(name, argument)
        return {"first": _double(name), "last": _double(name, "last")}

    def _thresholds(self, argument: Declaration, value: str, numbers: str = "{}") -> object:
        name = str(argument.get("key", argument["name"]))
        listed = f"list_sort(list_distinct({numbers.format(f'try_cast({texts(value)} as double[])')}), 'asc')"
        self.add_entry(name, f"if(len({texts(value)}) = 0, ['an empty list'], {texts(value)})")
        self.add_entry(f"{name}:listed", f"cast({listed} as text[])")
        self._check_size(name, argument["most"], macros().size_rule(argument))
        self._check_numbers(name, argument, *[f"-{name}=all"] * argument.get("takes_all", False))
        item = {"sql": _double(""), "place": field("place"), "row": [field("place"), _double("")]}
        return {
            "is_all": holds(f"{name}=all"),
            "listed": [Item(frozenset([f"*{name}:listed"]), item)],
            "count": field("count", f"{name}:listed"),
            "is_short": False,
            "spacing": None,
        }

    def _bands(self, argument: Declaration, value: str) -> object:
        self.entry_lists.append(f"_cm_sql_bands(cast({value} as map(text, text)), {texts(BY)})")
        self._check("refuse", "bands:unknown", [], macros().unbanded_rule("«value»"))
        self._check("refuse", "bands:bad", [], macros().bands_rule(argument, "«value»"))
        return True

    def _bins(self, argument: Declaration, value: str) -> object:
        is_list, key = f"typeof({value}) like '%]'", "edges"
        self.add_entry("bins", f"[if({is_list}, null, coalesce(cast({value} as text), 'NULL'))]")
        self._check_numbers("bins", argument)
        numbers = "list_filter(list_append({}, 0), lambda x: x < 1)" if argument["from_zero"] else "{}"
        edges = self._thresholds(argument["edges"] | {"key": key}, f"if({is_list}, {texts(value)}, null)", numbers)
        return {"count": _double("bins"), "edges": Maybe(holds(key), edges)}

    def _classes(self, argument: Declaration, value: str) -> object:
        name, rule = argument["name"], macros().classes_rule(argument)
        is_list = f"typeof({value}) like '%]' and len({texts(value)}) > 0"
        self.add_entry(name, f"[if({is_list}, 'listed', cast({value} as text))]")
        self._check("among", name, ["all", "listed"], rule)
        listed = self._class_list(f"{name}:listed", f"if({is_list}, {texts(value)}, null)", argument)
        return {"is_all": holds(f"{name}=all"), "listed": listed, "count": field("count", f"{name}:listed")}

    def _class_list(self, key: str, classes: str, argument: Declaration) -> list[Item]:
        self.add_entry(key, f"list_transform({classes}, lambda x: coalesce(x, ''))")
        self._check_size(key, argument["most"], macros().classes_rule(argument))
        item = {"text": field("text"), "place": field("place"), "row": [field("place"), field("text")]}
        return [Item(frozenset([f"*{key}"]), item)]

    def _class_scores(self, argument: Declaration, value: str) -> object:
        name, mapping = argument["name"], f"try_cast({value} as map(text, text))"
        self.add_entry(name, f"coalesce(map_values({mapping}), [cast({value} as text)])")
        self.add_entry(f"{name}:columns", f"map_values({mapping})")
        one_list = self._column(f"{name}:list", f"if({mapping} is null, cast({value} as text), null)")
        column = {
            "role": name,
            "id": f"class_{field('place')}",
            "sql": field("name"),
            "text": field("text"),
            "type": None,
        }
        return {
            "list": Maybe(holds(f"{name}:list"), one_list),
            "columns": [Item(frozenset([f"*{name}:columns"]), column)],
            "classes": self._class_list(f"{name}:classes", f"map_keys({mapping})", argument),
        }

    def _bounds(self, argument: Declaration, value: str) -> object:
        name, bounds = argument["name"], f"cast({value} as map(text, text))"
        self.add_entry(name, f"map_keys({bounds})")
        self.add_entry(f"{name}:", f"list_transform(map_values({bounds}), lambda x: coalesce(x, 'NULL'))")
        entry = f"{{'k': '{name}:' || x['key'], 'v': [x['value']]}}"
        self.entry_lists.append(f"list_transform(map_entries({bounds}), lambda x: {entry})")
        self._check_numbers(f"{name}:", argument)
        return argument | {"described": f"a name in {name}"}

    def _margins(self, argument: Declaration, value: str) -> object:
        name, mapping = argument["name"], f"try_cast({value} as map(text, text))"
        self.add_entry(f"{name}:all", f"[if({mapping} is null, cast({value} as text), null)]")
        self._check_numbers(f"{name}:all", argument)
        each = self._bounds(argument, mapping)
        return {"all": Maybe(holds(f"{name}:all"), _double(f"{name}:all")), "each": Maybe(holds(name), each)}

    def _joined(self, name: str, value: str) -> object:
        self.add_entry(name, f"[list_aggr({texts(value)}, 'string_agg', ',')]")
        return field("text", name)

    def _texts(self, name: str, value: str) -> object:
        quoted = (
            f"list_transform({texts(value)}, lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))"
        )
        self.add_entry(f"+{name}", quoted)
        return [Item(frozenset([f"*+{name}"]), ITEM)]

    def _choice(self, argument: Declaration, value: str) -> object:
        self.add_entry(argument["name"], f"[cast({value} as text)]")
        self._check_names(argument["name"], argument["name"], argument["choices"])
        return Name(argument["name"])

    def _flag(self, name: str, value: str) -> object:
        self.add_entry(name, f"[case cast({value} as boolean) when true then 'yes' when false then 'no' end]")
        return Name(name)

    def _names(self, argument: Declaration, names: str) -> object:
        self.add_entry(argument["name"], names)
        return argument | {"described": argument["name"]}


def texts(value: str) -> str:
    """SQL for one value or a list, as a list of texts. NULL stays NULL."""
    return f"_cm_sql_texts({value})"


def bands_macro() -> str:
    """The body of _cm_sql_bands(cuts, segments): each band's entries, by its column's place in `by`."""
    periods, most = macros().period_names(), declaration("", "bands")["most"]
    parts = """list_transform(map_entries(cuts), lambda x: {'name': x['key'], 'cut': x['value'],
    'place': list_position(list_transform(segments, lambda y: lower(y)), lower(x['key'])),
    'edges': coalesce(try_cast(x['value'] as double[]), [try_cast(x['value'] as double)])})"""
    is_period = f"list_contains({periods}, x['cut'])"
    has_edges = f"""len(x['edges']) between 1 and {most}
    and len(list_filter(x['edges'], lambda y: abs(y) < 1e300)) = len(x['edges'])"""
    falling = """list_transform(list_append(list_sort(list_distinct(x['edges']), 'desc'), cast('-inf' as double)),
    lambda y: regexp_replace(cast(y as text), '[.]0$', ''))"""
    return f"""flatten(list_transform({parts}, lambda x: [{{'k': 'bands', 'v': ['']}},
    {{'k': if({is_period}, 'every_band', '+edges'), 'v': ['']}},
    {{'k': if(x['place'] is null, 'bands:unknown', 'band:' || x['place']), 'v': [x['name']]}},
    case when {is_period} then {{'k': concat('every_band:', x['place']), 'v': [x['cut']]}}
    when {has_edges} then {{'k': concat('+edges:', x['place']), 'v': {falling}}}
    else {{'k': 'bands:bad', 'v': [coalesce(x['cut'], 'NULL')]}} end]))"""


def _names(table: dict[str, Any]) -> str:
    return f"string_split('{' '.join(table)}', ' ')"


def _double(key: str, form: str = "number") -> str:
    return str(macros().to_double(f"'{field(form, key)}'"))


@cache
def _rewritten(name: str) -> CodeType:
    template = parse(name)
    template = Rewriter(template).visit(template)
    return ENVIRONMENT.compile(template.set_lineno(1).set_environment(ENVIRONMENT), name)
