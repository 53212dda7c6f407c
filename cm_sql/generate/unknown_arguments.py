"""An argument of each kind, as macros/arguments/call.sql describes it, where its value is not known yet."""

from collections.abc import Callable
from dataclasses import dataclass

from cm_sql.arguments import Declaration, declaration
from cm_sql.generate.entries import Entries, double, texts
from cm_sql.generate.template import BEFORE, ITEM, field
from cm_sql.generate.unknowns import Item, Maybe, Name, holds
from cm_sql.render import macros

BY = '"by"'


@dataclass
class UnknownArguments:
    """In each method, `value` is the SQL for what the call gives."""

    given: Entries

    def of(self, argument: Declaration) -> object:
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
            "value": lambda: self._value(argument, value),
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
            self.given.refuse(message, f"-{name}")
        self.given.refuse(f"{name} must be the name of a column, but is empty.", f"{name}=")
        self.given.add_entry(name, f"[cast({value} as text)]")
        column = {"role": name, "id": name, "name": Name(name), "type": None}
        return column | {"sql": field("name", name), "text": field("text", name)}

    def _columns(self, name: str, value: str) -> object:
        self.given.add_entry(name, texts(value))
        self.given.check_size(name, 100, f"{name} has too many: the limit here is 100.")
        self.given.refuse(f"{name} must be the name of a column, but is empty.", f"{name}=")
        distinct = f"list_unique(list_transform({texts(value)}, lambda x: lower(x)))"
        self.given.refuse_if(f"{name}:twice", f"{distinct} < len({texts(value)})", f"{name} names a column twice.")
        column: dict[str, object] = {"role": name, "sql": field("name"), "text": field("text"), "type": None}
        column |= macros().plain_segment() | {"place": field("place"), "id": f"{name}_{field('place')}"}
        if name == "by":
            edge = {"sql": macros().to_double(f"'{ITEM}'"), "text": ITEM, "next": BEFORE}
            column |= {"is_banded": holds("band:@"), "has_period": holds("every_band:@"), "every": Name("every_band:@")}
            column |= {"edges": [Item(frozenset(["*+edges:@"]), edge)]}
        return [Item(frozenset([f"*{name}"]), column | {"key": f"cm_{field('place')}", "bit": field("bit")})]

    def _number(self, argument: Declaration, value: str) -> object:
        text = f"cast({value} as text)"
        self.given.add_entry(
            argument["name"], f"[coalesce({text}, 'NULL')]" if argument.get("required") else f"[{text}]"
        )
        self.given.check_numbers(argument["name"], argument)
        return double(argument["name"])

    def _pair(self, argument: Declaration, value: str) -> object:
        name = argument["name"]
        self.given.add_entry(name, texts(value))
        self.given.check_size(name, argument["most"], macros().size_rule(argument))
        self.given.refuse_if(f"{name}:empty", f"len({texts(value)}) = 0", macros().size_rule(argument))
        self.given.check_numbers(name, argument)
        return {"first": double(name), "last": double(name, "last")}

    def _thresholds(self, argument: Declaration, value: str, numbers: str = "{}") -> object:
        name = str(argument.get("key", argument["name"]))
        listed = f"list_sort(list_distinct({numbers.format(f'try_cast({texts(value)} as double[])')}), 'asc')"
        self.given.add_entry(name, f"if(len({texts(value)}) = 0, ['an empty list'], {texts(value)})")
        self.given.add_entry(f"{name}:listed", f"cast({listed} as text[])")
        self.given.check_size(name, argument["most"], macros().size_rule(argument))
        self.given.check_numbers(name, argument, *[f"-{name}=all"] * argument.get("takes_all", False))
        item = {"sql": double(""), "place": field("place"), "row": [field("place"), double("")]}
        return {
            "is_all": holds(f"{name}=all"),
            "listed": [Item(frozenset([f"*{name}:listed"]), item)],
            "count": field("count", f"{name}:listed"),
            "is_short": False,
            "spacing": None,
        }

    def _bands(self, argument: Declaration, value: str) -> object:
        self.given.entry_lists.append(f"_cm_sql_bands(cast({value} as map(text, text)), {texts(BY)})")
        self.given.check("refuse", "bands:unknown", [], macros().unbanded_rule("«value»"))
        self.given.check("refuse", "bands:bad", [], macros().bands_rule(argument, "«value»"))
        return True

    def _bins(self, argument: Declaration, value: str) -> object:
        is_list, key = f"typeof({value}) like '%]'", "edges"
        self.given.add_entry("bins", f"[if({is_list}, null, coalesce(cast({value} as text), 'NULL'))]")
        self.given.check_numbers("bins", argument)
        numbers = "list_filter(list_append({}, 0), lambda x: x < 1)" if argument["from_zero"] else "{}"
        edges = self._thresholds(argument["edges"] | {"key": key}, f"if({is_list}, {texts(value)}, null)", numbers)
        return {"count": double("bins"), "edges": Maybe(holds(key), edges)}

    def _classes(self, argument: Declaration, value: str) -> object:
        name, rule = argument["name"], macros().classes_rule(argument)
        is_list = f"typeof({value}) like '%]' and len({texts(value)}) > 0"
        self.given.add_entry(name, f"[if({is_list}, 'listed', cast({value} as text))]")
        self.given.check("among", name, ["all", "listed"], rule)
        listed = self._class_list(f"{name}:listed", f"if({is_list}, {texts(value)}, null)", argument)
        return {"is_all": holds(f"{name}=all"), "listed": listed, "count": field("count", f"{name}:listed")}

    def _class_list(self, key: str, classes: str, argument: Declaration) -> list[Item]:
        self.given.add_entry(key, f"list_transform({classes}, lambda x: coalesce(x, ''))")
        self.given.check_size(key, argument["most"], macros().classes_rule(argument))
        item = {"text": field("text"), "place": field("place"), "row": [field("place"), field("text")]}
        return [Item(frozenset([f"*{key}"]), item)]

    def _class_scores(self, argument: Declaration, value: str) -> object:
        name, mapping = argument["name"], f"try_cast({value} as map(text, text))"
        self.given.add_entry(name, f"coalesce(map_values({mapping}), [cast({value} as text)])")
        self.given.add_entry(f"{name}:columns", f"map_values({mapping})")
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
        self.given.add_entry(name, f"map_keys({bounds})")
        self.given.add_entry(f"{name}:", f"list_transform(map_values({bounds}), lambda x: coalesce(x, 'NULL'))")
        entry = f"{{'k': '{name}:' || x['key'], 'v': [x['value']]}}"
        self.given.entry_lists.append(f"list_transform(map_entries({bounds}), lambda x: {entry})")
        self.given.check_numbers(f"{name}:", argument)
        return argument | {"described": f"a name in {name}"}

    def _margins(self, argument: Declaration, value: str) -> object:
        name, mapping = argument["name"], f"try_cast({value} as map(text, text))"
        self.given.add_entry(f"{name}:all", f"[if({mapping} is null, cast({value} as text), null)]")
        self.given.check_numbers(f"{name}:all", argument)
        each = self._bounds(argument, mapping)
        return {"all": Maybe(holds(f"{name}:all"), double(f"{name}:all")), "each": Maybe(holds(name), each)}

    def _value(self, argument: Declaration, value: str) -> object:
        name = argument["name"]
        is_not_one = f"len({texts(value)}) <> 1 or trim({texts(value)}[1]) = ''"
        self.given.refuse_if(f"{name}:bad", is_not_one, f"{name} must be {argument.get('says', 'one class')}.")
        return self._joined(name, value)

    def _joined(self, name: str, value: str) -> object:
        self.given.add_entry(name, f"[list_aggr({texts(value)}, 'string_agg', ',')]")
        return field("text", name)

    def _texts(self, name: str, value: str) -> object:
        quoted = (
            f"list_transform({texts(value)}, lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))"
        )
        self.given.add_entry(f"+{name}", quoted)
        return [Item(frozenset([f"*+{name}"]), ITEM)]

    def _choice(self, argument: Declaration, value: str) -> object:
        self.given.add_entry(argument["name"], f"[cast({value} as text)]")
        self.given.check_names(argument["name"], argument["name"], argument["choices"])
        return Name(argument["name"])

    def _flag(self, name: str, value: str) -> object:
        self.given.add_entry(name, f"[case cast({value} as boolean) when true then 'yes' when false then 'no' end]")
        return Name(name)

    def _names(self, argument: Declaration, names: str) -> object:
        self.given.add_entry(argument["name"], names)
        if message := argument.get("if_empty"):
            self.given.refuse_if(f"{argument['name']}:empty", f"len({names}) = 0", message)
        return argument | {"described": argument["name"]}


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
