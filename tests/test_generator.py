"""Ordinary Jinja compiles to a native macro that writes what Jinja writes, or fails while it is compiled."""

from dataclasses import replace
from itertools import product

import duckdb
import pytest

from cm_sql import render
from cm_sql.functions import DECLARED
from cm_sql.generate import native, traced_macros
from conformance.ways import sql_value

PICKED = "cm_sql.pick(call.include, {'mcc': {'k': 1}, 'fpr': {'k': 0}})"
COMPILES = [
    "{% if call.weight %}a{% elif call.count or not call.by %}b{% else %}c{% endif %}",
    "{{ 'a' if call.weight is none else 'b' }} {{ call.confidence and 'c' or 'd' }}",
    "{% for s in call.by %}{{ s.key }} {% if call.weight %}{{ call.weight.sql }}{% endif %} {{ s.sql }},{% endfor %}",
    "{% set all = ['x'] + (['y'] if call.weight else []) %}{{ all[0] }}{% for each in all[1:] %}{{ each }}{% endfor %}",
    "{% set keys = [] %}{% for s in call.by %}{% do keys.append(s.key) %}{% endfor %}"
    "{% for k in keys %}{{ k }} {% endfor %}",
    f"{{% for m in {PICKED} if m.k or call.weight %}}{{{{ m.name }}}} {{% endfor %}}",
    f"{{{{ 'some' if {PICKED} | selectattr('k') | list else 'none' }}}}",
    f"{{{{ 1 if 'fpr' in cm_sql.names_of({PICKED}) else 2 }}}}",
    "{% set text %}{% if call.weight %}w{% endif %}{% endset %}{{ 'full' if text else 'empty' }}",
    "{% for n in [1, 2] %}{{ loop.index }}{{ 'w' if call.weight }}{% endfor %}",
]
FAILS = [
    "{{ call.by | length }}",
    "{% for s in call.by %}{{ s.key }}{{ ',' if not loop.last }}{% endfor %}",
    "{% for s in call.by %}x{% else %}y{% endfor %}",
    "{{ call.by | map(attribute='key') | join(',') }}",
    "{{ call.by[0].key }}",
    "{% set x = 1 %}{% if call.weight %}{% set x = 2 %}{% endif %}{{ x }}",
    "{% if call.weight %}{% do return('a') %}{% endif %}b",
    "{% set d = {} %}{% if call.weight %}{% do d.update({'a': 1}) %}{% endif %}{{ d }}",
    "{% set n = namespace(k=0) %}{% for s in call.by %}{% set n.k = n.k + 1 %}{% endfor %}{{ n.k }}",
    "{{ call.weight.sql | upper }}",
    "{{ call.weight.sql.startswith('w') }}",
    "{{ (1 if call.weight else 2) + 1 }}",
    "{{ 'a' if ('x' if call.weight else 'y') == 'x' }}",
    "{% for a in call.by %}{% for b in call.by %}{{ b.key }}{% endfor %}{% endfor %}",
    "{{ ['x'] if call.weight else [] }}",
]


@pytest.fixture
def compiled(monkeypatch):
    def compile_(body):
        name = f"trial_{abs(hash(body))}"
        monkeypatch.setitem(
            render.macro_sources(), f"{name}_query", f"{{% macro {name}_query(call) %}}{body}{{% endmacro %}}"
        )

        def python(source, actual, *, by=None, weight=None, count=None, include=None, confidence=None, **options):
            """A trial."""

        python.__name__ = name
        steps = {}
        macro = native.table_macro(replace(DECLARED["metrics"], python=python), steps)
        return name, [*native.helper_macros(steps), macro.replace("from query(", "select (")]

    yield compile_
    traced_macros._rewritten.cache_clear()


@pytest.mark.parametrize("body", COMPILES)
def test_what_compiles_writes_what_jinja_writes(body, compiled):
    name, statements = compiled(body)
    connection = duckdb.connect()
    connection.execute("".join(statements))
    for by, weight, include, confidence in product([[], ["a", "b"]], [None, "w"], [None, ["mcc"], "all"], [None, 0.9]):
        given = {"by": by, "weight": weight, "include": include, "confidence": confidence}
        given = {key: value for key, value in given.items() if value and (key != "include" or "pick" in body)}
        quoted = given | {"by": [f'"{each}"' for each in by], "weight": weight and f'"{weight}"'}
        expected = getattr(render.macros(), f"{name}_query")(render.macros().checked_call(name, "t", quoted))
        arguments = "".join(f', "{key}" := {sql_value(value)}' for key, value in given.items())
        assert (connection.sql(f"from cm_{name}('t', 'y'{arguments})").fetchall()[0][0] or "") == expected


@pytest.mark.parametrize("body", FAILS)
def test_the_rest_fails_while_generating(body, compiled):
    with pytest.raises(NotImplementedError, match="a native macro cannot"):
        compiled(body)


def test_a_check_on_the_whole_call_reaches_the_native_macros(compiled, monkeypatch):
    source = render.macro_sources()["checked_call"]
    check = "{% if call.weight and call.count %}{% do cm_sql.refuse('not both.') %}{% endif %}{% do return("
    monkeypatch.setitem(render.macro_sources(), "checked_call", source.replace("{% do return(", check))
    traced_macros._rewritten.cache_clear()
    name, statements = compiled("fine")
    connection = duckdb.connect().execute("".join(statements))
    assert connection.sql(f"from cm_{name}('t', 'y', weight := 'w')").fetchall() == [("fine",)]
    with pytest.raises(duckdb.InvalidInputException, match="not both"):
        connection.sql(f"from cm_{name}('t', 'y', weight := 'w', count := 'k')").fetchall()


def test_a_check_that_a_stand_in_lacks_stops_the_generator(monkeypatch):
    source = render.macro_sources()["number_argument"]
    monkeypatch.setitem(
        render.macro_sources(), "number_argument", source.replace("is boolean", "is boolean or value == 7")
    )
    with pytest.raises(NotImplementedError, match="Make its stand-in"):
        native.script()
