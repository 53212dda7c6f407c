"""A query as a template that DuckDB fills in when a native macro is called. It is text, which costs nothing to plan.

The call's arguments become *entries*, each a key and a list of texts. A *key* holds if its entry has a text, and
`key=text` holds for each text in lower case. A *gate* is a further key that holds if some others do.

While Jinja is at work, marks in the text say what depends on the call. They are then flattened into *atoms*: text
that is written if some keys hold and others do not, perhaps behind a value, perhaps once for each text of an entry.
In such a loop, an @ in a key stands for the text's place.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby

Needs = frozenset[str]
"""Keys that must hold, -keys that must not, and at most one *key whose texts to go through."""

MARK = re.compile("‹(.*?)›")
CLOSE = "‹/›"
ITEM, BEFORE, PLACE = "«item»", "«before»", "«place»"
INNER_LOOP = re.compile(r"‹\?\*(\+[^›~]*)›((?:[^‹]|‹=place\|\|›)*)‹/›")
"""A loop through an entry whose key starts with +. It can stand inside another, as it becomes one atom: a text with the
ITEM as SQL, the one BEFORE it, and the PLACE in the outer loop."""
CHECKS = ("refuse", "among", "most", "between", "whole")
"""The forms whose text is the message of an error."""

# An atom is its keys, its -keys, its text and, if it has a value, the value's form, key and limits. No value is ever
# searched for marks, so none can be taken for one.
#
# Each stage is a list function of the one before, as DuckDB binds nested lambdas slowly. In a table function's
# argument it reads x.k as text, hence x['k'].
HOLDS = "list_has_all(known, string_split(wanted, '~')) and not list_has_any(known, string_split('!' || unwanted, '~'))"
STAGES = [
    # The entries, and the keys that hold.
    """list_transform([cm_given], lambda cm_all: {'names': list_transform(cm_all, lambda x: x['k']), 'entries': cm_all,
    'keys': flatten(list_transform(cm_all, lambda x: if(x['v'][1] is null, [''],
        list_concat(['', x['k']], list_transform(x['v'][:100], lambda y: x['k'] || '=' || lower(y))))))})""",
    """list_transform(INPUT, lambda cm: {'names': cm['names'], 'entries': cm['entries'], 'keys': list_reduce(
    list_transform(string_split(cm_gates, '‹'), lambda x: string_split(x, '›')),
    lambda cm_keys, x: if(_cm_sql_holds(cm_keys, x[1], x[2]), list_concat(cm_keys, x[3:]), cm_keys), cm['keys'])})""",
]
CALL_STAGES = [
    # The steps that apply.
    "list_transform(string_split(cm_plan, '‹'), lambda x: string_split(x, '›'))",
    "flatten(list_transform(INPUT, lambda x: if(_cm_sql_holds(cm['keys'], x[1], x[2]), try_cast(x[3:] as int[]), [])))",
    "list_aggr(list_select(string_split(_cm_sql_steps(), '§'), INPUT), 'string_agg', '')",
    # Each atom, once for each item of its loop, behind that item and its place.
    "list_transform(string_split(INPUT, '¶')[2:], lambda x: string_split(x, '‹'))",
    """flatten(flatten(list_transform(INPUT, lambda cm_loop: list_transform(
    if(cm_loop[1] = '', [''], if(list_contains(cm['keys'], cm_loop[1]),
        cm['entries'][list_position(cm['names'], cm_loop[1])]['v'], null)), lambda cm_item, cm_at:
    list_transform(cm_loop[2:], lambda x: list_concat([cm_item, cast(cm_at as text)], string_split(x, '›')))))))""",
    """list_filter(INPUT, lambda x:
    _cm_sql_holds(cm['keys'], replace(x[3], '@', x[2]), replace(x[4], '@', x[2])))""",
    """list_transform(INPUT, lambda x: {'place': x[2], 'text': x[5], 'form': x[6], 'limits': string_split(x[8], ' '),
    'values': if(x[7] = '', x[:1],
        cm['entries'][list_position(cm['names'], replace(x[7], '@', x[2]))]['v'])})""",
    """list_transform(INPUT, lambda x: struct_insert(x, v := x['values'][if(x['form'] = 'last', -1, 1)]))""",
    """list_transform(INPUT, lambda x: case
    when x['form'] is null then x['text']
    when x['form'] = 'name' then '"' || replace(x['v'], '"', '""') || '"' || x['text']
    when x['form'] = 'text' then '''' || replace(x['v'], '''', '''''') || '''' || x['text']
    when x['form'] in ('number', 'last') then try_cast(x['v'] as double) || x['text']
    when x['form'] = 'count' then len(x['values']) || x['text']
    when x['form'] = 'place' then x['place'] || x['text']
    when x['form'] = 'bit' then (1 << least(cast(x['place'] as int) - 1, 30)) || x['text']
    when x['form'] = 'each' then coalesce(list_aggr(list_transform(x['values'], lambda cm_value, cm_place:
        replace(replace(replace(x['text'], '«place»', x['place']),
        '«before»', coalesce(x['values'][cm_place - 1], 'inf')), '«item»', cm_value)), 'string_agg', ''), '')
    when x['form'] = 'among' and list_contains(x['limits'], x['v']) then ''
    when x['form'] = 'most' and coalesce(len(x['values']), 0) <= try_cast(x['limits'][1] as int) then ''
    when (x['form'] = 'between' or (x['form'] = 'whole' and try_cast(x['v'] as double) % 1 = 0))
        and try_cast(x['v'] as double) >= try_cast(x['limits'][1] as double)
        and try_cast(x['v'] as double) <= try_cast(x['limits'][2] as double) then ''
    else error('cm_sql: ' || replace(x['text'], '«value»', coalesce(x['v'], ''))) end)""",
    "list_aggr(INPUT, 'string_agg', '')",
]


def fill_macro() -> str:
    """The body of _cm_sql_query(cm_given, cm_gates, cm_plan)."""

    def chained(stages: list[str]) -> str:
        return reduce(lambda before, stage: stage.replace("INPUT", f"\n{before}"), stages)

    return f"list_transform({chained(STAGES)}, lambda cm: {chained(CALL_STAGES)})[1]"


@dataclass(frozen=True)
class Atom:
    needs: Needs
    text: str
    field: str = ""
    """The form of the value or check that comes before the text, its key, and its limits."""
    loop: tuple[int, str] = (0, "")
    """Which loop it is in, and the key that the loop goes through."""


def section(needs: Needs, text: str) -> str:
    return f"{opening(needs)}{text}{CLOSE}" if needs and text else text


def opening(needs: Needs) -> str:
    return f"‹?{'~'.join(sorted(needs))}›"


def field(form: str, key: str = "", limits: str = "") -> str:
    """The value of an entry or, without a key, of the loop's item."""
    return f"‹={form}|{key}|{limits}›"


def is_marked(text: str) -> bool:
    return "‹" in text


def negated(need: str) -> str:
    return need[1:] if need.startswith("-") else f"-{need}"


def atoms(marked: str) -> list[Atom]:
    found: list[Atom] = []
    around = [Atom(frozenset(), "")]
    marked = INNER_LOOP.sub(lambda loop: f"{field('each', loop[1])}{loop[2].replace(field('place'), PLACE)}‹.›", marked)
    parts = ["?", *MARK.split(marked)]
    for place, (mark, text) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        if mark == "/":
            around.pop()
        elif mark.startswith("?"):
            needs = frozenset(mark[1:].split("~")) - {""}
            keys = [need[1:] for need in needs if need.startswith("*")]
            if len(keys) + bool(around[-1].loop[1]) > 1:
                raise NotImplementedError(f"a native macro cannot go through one argument inside another: {text}")
            tests = {need for need in needs if not need.startswith("*")}
            around.append(Atom(around[-1].needs | tests, "", loop=(place, keys[0]) if keys else around[-1].loop))
        atom = replace(around[-1], text=text, field=mark[1:] if mark.startswith("=") else "")
        if (text or mark.startswith("=")) and not any(negated(need) in atom.needs for need in atom.needs):
            found.append(atom)
    return found


def steps(template: list[Atom]) -> Iterator[tuple[Needs, str]]:
    """The template cut before each step, so that functions can share the text. Each comes with what all of it needs."""
    cut: list[list[Atom]] = [[]]
    for atom in template:
        first, *later = [atom.text] if atom.loop[1] else re.split(r"(?=\n\n-- )", atom.text)
        cut[-1].append(replace(atom, text=first))
        cut += [[replace(atom, text=text, field="")] for text in later]
    for step in cut:
        # The comma that leads to the next step has the needs of that step.
        for part in (step[:-1], step[-1:]) if step[-1:] and step[-1].text == "," and not step[-1].loop[1] else (step,):
            if part := [atom for atom in part if atom.text or atom.field]:
                shared = frozenset(
                    need for need in frozenset.intersection(*(atom.needs for atom in part)) if "@" not in need
                )
                yield shared, _written([replace(atom, needs=atom.needs - shared) for atom in part])


def _written(step: list[Atom]) -> str:
    """Nobody reads a native macro's query, so it loses its comments and its indents."""
    text = ""
    for (_, key), run in groupby(step, lambda atom: atom.loop):
        text += f"¶{key}"
        needs, ending = None, ""
        for atom in run:
            words = re.sub(r"(\s*\n(-- .*)?)+ *", "\n", atom.text)
            if atom.needs != needs or atom.field:
                text += f"{ending}‹{header(atom.needs)}›"
                ending = atom.field and f"›{atom.field.replace('|', '›')}"
            text += words
            needs = None if atom.field.startswith((*CHECKS, "each")) else atom.needs
        text += ending
    return text


def header(needs: Needs) -> str:
    wanted = "~".join(sorted(need for need in needs if not need.startswith("-")))
    return f"{wanted}›{''.join(sorted(f'~{need[1:]}' for need in needs if need.startswith('-')))}"
