"""A few macros look into an argument's value, so a native macro runs a stand-in for each, written in Python.

Logic that is added to one of them would be missing there without a sign. So generating stops when one has changed.
"""

import hashlib
import re

from cm_sql.generate.traced_macros import TracedMacros
from cm_sql.render import macro_sources

REVIEWED = {
    "banded_segments": "4f335cc2",
    "check_names": "2e26d46a",
    "checked_argument": "2ef2f1f6",
    "chosen_metrics": "56a96c59",
    "has_column": "294d0fc6",
    "is_same_column": "5721fc6d",
    "limit_columns": "06cf07f6",
    "names_any": "efbb6b04",
    "pick": "fe45d296",
    "refuse": "17fc8d57",
}
"""The fingerprint of each macro when its stand-in was last compared with it."""


def check() -> None:
    for name in sorted(vars(TracedMacros).keys() & macro_sources().keys()):
        if REVIEWED.get(name) != fingerprint(name):
            raise NotImplementedError(
                f"the macro {name}, or one that it calls, has changed. Make its stand-in in traced_macros.py do the "
                f"same, and then give it the fingerprint {fingerprint(name)} in stand_ins.py."
            )


def fingerprint(name: str) -> str:
    """Of the macro and all that it calls, apart from their layout."""
    sources, reached = macro_sources(), [name]
    for caller in reached:
        called = re.findall(r"cm_sql\.(\w+)\(", sources[caller])
        reached += [each for each in dict.fromkeys(called) if each not in reached]
    text = "".join(sources[each] for each in reached)
    return hashlib.sha256(re.sub(r"\s|{#.*?#}", "", text, flags=re.DOTALL).encode()).hexdigest()[:8]
