"""Shrinks the native templates, which say the same things many times over, in a way that SQL can undo.

Neighbours that recur are joined into phrases, and those into longer ones (Re-Pair). In the packed text, and in the
phrases themselves, a character of Unicode's private use areas stands for the phrase at that place.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

REFERENCES = [*range(0xE000, 0xF900), *range(0xF0000, 0xFFFFE)]
REFERENCE_BYTES = 3
LEAST_SAVING = 8
LEAST_REPEATS = [int(2 + 4000 * 0.9**turn) for turn in range(84)]
"""For each round. The commonest pairs are joined first, so that a phrase is cut the same way wherever it stands."""


@dataclass(frozen=True)
class Packed:
    text: str
    phrases: list[str]
    depth: int
    """How many times the references must be replaced."""


def packed(text: str, separator: str) -> Packed:
    """No phrase holds the separator, so the parts of the text can be unpacked one by one."""
    words = re.findall(rf"{separator}|[^a-z0-9{separator}]*[a-z0-9]+|[^a-z0-9{separator}]+", text)
    halves: dict[str, tuple[str, str]] = {}
    for least in LEAST_REPEATS:
        counts = Counter(pairwise(words))
        common = {pair for pair, count in counts.items() if count >= least and separator not in pair}
        words = _joined(words, common, halves)
    named = _worth_naming(words, halves)
    references = {phrase: chr(REFERENCES[place]) for place, phrase in enumerate(named)}

    def spelt(parts: tuple[str, ...]) -> str:
        return "".join(references.get(part) or spelt_out(part) for part in parts)

    def spelt_out(phrase: str) -> str:
        return spelt(halves[phrase]) if phrase in halves else phrase

    phrases = [spelt_out(phrase) for phrase in named]
    depths: dict[str, int] = {}
    for phrase in sorted(named, key=len):
        depths[references[phrase]] = 1 + max(depths.get(character, 0) for character in spelt_out(phrase))
    return Packed(spelt(tuple(words)), phrases, max(depths.values(), default=1))


def _joined(words: list[str], common: set[tuple[str, str]], halves: dict[str, tuple[str, str]]) -> list[str]:
    joined, is_free = [words[0]], True
    for word in words[1:]:
        if is_free and (pair := (joined[-1], word)) in common:
            joined[-1] += word
            halves.setdefault(joined[-1], pair)
            is_free = False
        else:
            joined.append(word)
            is_free = True
    return joined


def _worth_naming(words: list[str], halves: dict[str, tuple[str, str]]) -> list[str]:
    """The phrases that save more than their references cost, the most used first: those get the shorter references."""
    uses, named = Counter(words), []
    for phrase in sorted(halves, key=len, reverse=True):
        is_named = (uses[phrase] - 1) * (len(phrase) - REFERENCE_BYTES) >= LEAST_SAVING
        named += [phrase] * is_named
        for half in halves[phrase]:
            uses[half] += 1 if is_named else uses[phrase]
    return sorted(named, key=lambda phrase: -uses[phrase])
