"""The lexicon's expressions, by where they may stand, and the longest one at a token."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from ndts.grammar.analysis import Token
from ndts.grammar.ccg.category import BACKWARD, Category, Functor, result_of
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.categories import atom
from ndts.grammar.lexicon import Lexicon


class Position(Enum):
    START = "at the start of a phrase"
    NOUN = "after a noun"
    COPULA = "after a noun that it makes a predicate"
    PREDICATE = "after a predicate"


class Listed(NamedTuple):
    template: str
    name: str
    expression: str  # as the lexicon spells it


class Match(NamedTuple):
    """`others` are the further templates that the expression has in this position."""

    template: str
    name: str
    expression: str
    end: int
    others: Sequence[Listed] = ()

    def under(self, template: str) -> "Match | None":
        if self.template == template:
            return self
        return next((Match(*o, self.end) for o in self.others if o.template == template), None)


class Expressions:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.tables: dict[Position, dict[str, list[Listed]]] = {each: {} for each in Position}
        self.variants: dict[str, list[str]] = {}
        for template in lexicon.templates:
            self.variants.setdefault(template.partition(".")[0], []).append(template)
        spellings = lexicon.vocabulary.pairs("spellings")
        for template, words in lexicon.words.items():
            for position in _positions(lexicon.templates[template].category):
                for expression, name in words.items():
                    for spelt in _spelt(expression, spellings):
                        entries = self.tables[position].setdefault(spelt, [])
                        # A user's entry comes later, and so goes first.
                        entries.insert(0, Listed(template, name, expression))
        self.prefixes = {
            position: {spelt[:end] for spelt in table for end in range(1, len(spelt))}
            for position, table in self.tables.items()
        }
        # An auxiliary or a copula is listed in its dictionary form.
        self.inflecting = {
            name for name, each in lexicon.templates.items() if is_suffix(each.category, "S")
        }

    def match(self, tokens: Sequence[Token], start: int, position: Position) -> Match | None:
        table, prefixes, found, before = self.tables[position], self.prefixes[position], None, ""
        for index in range(start, len(tokens)):
            token = tokens[index]
            # Alone, a verb is matched by its lemma only: a form of `do` looks like `and`.
            is_spelt = before or position is Position.START or not tags.is_verb(token)
            entries = table.get(before + token.text) if is_spelt else None
            if not entries and token.inflection and (inflected := table.get(before + token.lemma)):
                entries = [each for each in inflected if each.template in self.inflecting]
            if entries:
                found = Match(*entries[0], index + 1, entries[1:])
            before += token.text
            if before not in prefixes:
                break
        return found

    def for_form(self, form: str) -> Listed | None:
        """The entry of an inflected form, which is listed in angle brackets."""
        return next(iter(self.tables[Position.PREDICATE].get(f"<{form}>", ())), None)


@lru_cache(maxsize=8)
def expressions_of(lexicon: Lexicon) -> Expressions:
    return Expressions(lexicon)


def is_suffix(category: Category, *kinds: str) -> bool:
    """Whether a word of this category makes one of these of what it follows, and no modifier."""
    while isinstance(category, Functor):
        if category.slash != BACKWARD:
            return False
        category = category.result
    return category.partition("[")[0] in kinds and (category in kinds or category[0] == "S")


def _positions(category: Category) -> list[Position]:
    if atom(category) == "CONJ":
        places = {"CONJ[noun]": [Position.NOUN], "CONJ[clause]": [Position.PREDICATE]}
        return places.get(str(category), [Position.NOUN, Position.PREDICATE])
    if not isinstance(category, Functor) or category.slash != BACKWARD:
        return [Position.START]
    if atom(result_of(category.argument)) == "S":
        return [Position.PREDICATE]
    return [Position.COPULA if is_suffix(category, "S") else Position.NOUN]


def _spelt(expression: str, spellings: Sequence[tuple[str, str]]) -> list[str]:
    found = [expression]
    for old, new in spellings:
        found += [new.join(each.rsplit(old, 1)) for each in found if old in each]
    return found
