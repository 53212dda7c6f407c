"""Values that are known only when a native macro is called."""

from dataclasses import dataclass
from typing import Any, NoReturn

from cm_sql.generate.template import Needs, negated

GATES: dict[Needs, str] = {}
"""A key for each set of needs that has had to be negated, in an order in which they can be worked out."""


def cannot(what: str) -> NoReturn:
    raise NotImplementedError(f"a native macro cannot {what}, as that depends on the call.")


class Unknown:
    """Any use that the tracer does not know how to compile fails."""

    def __bool__(self) -> bool:
        cannot(f"test {self!r} here")

    def __str__(self) -> str:
        cannot(f"write {self!r}")

    def __eq__(self, other: object) -> bool:
        cannot(f"compare {self!r} here")


@dataclass(eq=False)
class Condition(Unknown):
    needs: Needs


Truth = bool | Condition


@dataclass(eq=False)
class Name(Unknown):
    """An argument's text, which can only be compared with constants, in lower case."""

    key: str


@dataclass(eq=False)
class Maybe(Unknown):
    """A value, or none."""

    given: Condition
    value: Any

    def __getitem__(self, name: str) -> Any:
        return self.value[name]

    def __str__(self) -> str:
        return str(self.value)


@dataclass(eq=False, repr=False)
class Item(Unknown):
    """An item that is in a list only under some needs."""

    needs: Needs
    value: Any

    def __repr__(self) -> str:
        cannot("write or look into this list")


def holds(key: str) -> Condition:
    return Condition(frozenset([key]))


def all_of(*truths: Truth) -> Truth:
    needs = frozenset(need for truth in truths if isinstance(truth, Condition) for need in truth.needs)
    if any(truth is False for truth in truths) or any(negated(need) in needs for need in needs):
        return False
    return Condition(needs) if needs else True


def opposite(truth: Truth) -> Truth:
    if isinstance(truth, bool):
        return not truth
    if len(truth.needs) == 1:
        return holds(negated(*truth.needs))
    if any("@" in need for need in truth.needs):
        cannot("negate several tests of a loop's item at once")
    return holds(f"-{GATES.setdefault(truth.needs, f'#{len(GATES)}')}")


def any_of(*truths: Truth) -> Truth:
    distinct = {truth if isinstance(truth, bool) else truth.needs: truth for truth in truths if truth is not False}
    return next(iter(distinct.values())) if len(distinct) == 1 else opposite(all_of(*map(opposite, distinct.values())))


def under(needs: Needs) -> Truth:
    """Whether anything is written under these needs. A loop writes something if its entry has a text.

    Where `key:@` holds for some of a loop's texts, `key` must hold too.
    """
    if any(need.startswith("*") and "@" not in need for need in needs):
        needs = frozenset(need if need.startswith("-") else need.removesuffix(":@") for need in needs)
    return all_of(*(holds(need.removeprefix("*")) for need in needs))
