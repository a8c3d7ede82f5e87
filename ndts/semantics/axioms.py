"""Axioms as text, and those of a lexicon that a problem calls for."""

from collections.abc import Mapping
from functools import lru_cache

from ndts.dts import Term, read
from ndts.dts.printer import show_name
from ndts.dts.terms import constants


@lru_cache(maxsize=20_000)
def axiom(text: str, *words: str) -> Term:
    """The type, with a word for each `{}`. A word is quoted, so it is never read as notation."""
    return read(text.format(*map(show_name, words)))


class AxiomTable:
    """An axiom is relevant to a problem that has all of its constants."""

    def __init__(self, axioms: Mapping[str, Term]) -> None:
        self._entries = [(name, type_, words_in(type_)) for name, type_ in axioms.items()]

    def relevant(self, words: set[str]) -> dict[str, Term]:
        return {name: type_ for name, type_, needs in self._entries if needs <= words}


@lru_cache(maxsize=20_000)
def words_in(type_: Term) -> frozenset[str]:
    return frozenset(name.rstrip("'") for name in constants(type_))
