"""Tense and aspect, which are put on the leaves of a derivation once it has been chosen.

They never decide between readings, so the chart need not know of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from ndts.dts.facts import STATE_MARKS
from ndts.grammar.ccg.compose import derive_entry
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.entry import Entry, Template


def with_tenses(derivation: Derivation, marks: Sequence[Sequence[str]]) -> Derivation:
    """`marks` has those of each leaf, whose category must end in a clause if it has any."""
    return _marked(derivation, iter(marks)) if any(marks) else derivation


def _marked(node: Derivation, marks: Iterator[Sequence[str]]) -> Derivation:
    if not node.entry:
        return node._replace(children=tuple([_marked(child, marks) for child in node.children]))
    own = tuple(next(marks))
    return node._replace(entry=_tensed(node.entry, own)) if own else node


@lru_cache(maxsize=4096)
def _tensed(entry: Entry, marks: tuple[str, ...]) -> Entry:
    return replace(derive_entry(entry, *map(_rule, marks)), category=entry.category)


@cache
def _rule(mark: str) -> Entry:
    meaning = "OPERATOR" if mark in STATE_MARKS else "MODIFIER"
    return Template({"category": r"S\S", "meaning": meaning}).fill(mark)
