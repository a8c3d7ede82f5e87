"""From a lattice to its best readings: derivations whose meanings are faithful, and differ."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from ndts.dts import Term
from ndts.dts.normalise import Value, convertible
from ndts.errors import InputError
from ndts.grammar.ccg.category import BACKWARD, Category
from ndts.grammar.ccg.chart import Chart, RulesFor
from ndts.grammar.ccg.compose import compose, derive_entry
from ndts.grammar.ccg.derivation import Derivation, leaf
from ndts.grammar.ccg.entry import OFF, Entry
from ndts.grammar.ccg.faithful import check_faithful
from ndts.grammar.ccg.forest import Forest, Tree
from ndts.grammar.ccg.lattice import Lattice, Reading, without_hidden_operators
from ndts.grammar.ccg.tense import with_tenses
from ndts.grammar.errors import GrammarError
from ndts.grammar.lexicon import Lexicon
from ndts.semantics.templates import PLACEHOLDER

# If the cheapest derivation is unfaithful, one this much dearer may stand in for it.
_STAND_IN = 3.0
# Many derivations have one meaning, so each reading may take this many.
_TRIES = 12


class Derived(NamedTuple):
    derivation: Derivation
    type: Term
    cost: float = 0.0  # over the best reading's
    conventions: tuple[str, ...] = ()  # those to which a word owes its meaning


def best_readings(
    text: str,
    lattice: Lattice,
    lexicon: Lexicon,
    rules_for: RulesFor,
    goals: Container[Category],
    count: int = 1,
    margin: float = inf,
) -> list[Derived]:
    """Up to `count` readings within `margin` of the best. Raises `GrammarError` for none."""
    lattice = lattice._replace(readings=without_hidden_operators(lattice.readings, lexicon))
    forest = Forest(_chart(lexicon, rules_for), lattice, goals)
    found: dict[Term, Derived] = {}
    failure, best, limit = None, 0.0, _STAND_IN
    for tries in range(_TRIES * count):
        tree = forest.pop()
        if tree is None or tree.cost > limit or (not found and tries == _TRIES):
            break
        try:
            reading = _interpret(text, forest, tree, lexicon)
        except GrammarError as error:
            failure = failure or error
            if str(error).startswith("too large") and not found:
                break
        else:
            if reading.type in found:
                continue  # its variations mostly repeat those of its twin
            if not found:
                best, limit = tree.cost, tree.cost + margin
            found[reading.type] = reading._replace(cost=round(tree.cost - best, 3))
            if len(found) == count:
                break
        forest.vary(tree, limit if found else limit + margin)
    if not found:
        raise failure or GrammarError("no derivation: no reading of the words makes a sentence")
    return list(found.values())


@lru_cache(maxsize=8)
def _chart(lexicon: Lexicon, rules_for: RulesFor) -> Chart:
    """The chart with the silent words, each listed as `template` or `template/constant`."""
    silent_words = []
    for member in sorted(lexicon.word_class("silent")):
        template, _, name = member.partition("/")
        category = lexicon.entry(template, name).category
        if isinstance(category, str) or category.slash != BACKWARD:
            raise InputError(f"the silent template '{template}' must take what is on its left")
        if (cost := lexicon.cost(template)) < OFF:
            silent_words.append(Reading(0, 0, cost, category, template, name))
    return Chart(rules_for, silent_words)


def _interpret(text: str, forest: Forest, tree: Tree, lexicon: Lexicon) -> Derived:
    words = forest.words(tree)
    failure = None
    for fallen in _fallbacks(words, lexicon):
        leaves = _Leaves(forest.lattice, lexicon, fallen)
        leaves.reserve(words)
        derivation = forest.build(tree, leaves.make)
        tenses = forest.lattice.tenses
        tensed = with_tenses(derivation, tenses(derivation, leaves.readings)) if tenses else None
        try:
            meaning = compose(tensed or derivation)
            check_faithful(meaning, derivation, text, leaves.content_words)
        except GrammarError as error:
            failure = failure or error
        else:
            return Derived(derivation, meaning, conventions=tuple(leaves.conventions))
    assert failure
    raise failure


def _fallbacks(words: list[Reading], lexicon: Lexicon) -> Iterator[Container[str]]:
    """The templates that take their fallback: none, then each alone, then all."""
    yield ()
    used = [name for word in words for name, _ in ((word.template, ""), *word.lexical_rules)]
    able = [name for name in dict.fromkeys(used) if lexicon.templates[name].fallback]
    yield from ((name,) for name in able)
    if len(able) > 1:
        yield able


class _Leaves:
    def __init__(self, lattice: Lattice, lexicon: Lexicon, fallen: Container[str]) -> None:
        self.lattice, self.lexicon, self.fallen = lattice, lexicon, fallen
        self.types: dict[str, Value] = {}
        self.readings: list[Reading] = []
        self.content_words: list[str] = []
        self.conventions: dict[str, None] = {}

    def reserve(self, words: list[Reading]) -> None:
        """A template's own constant can't take a prime, so an earlier word spelt like it must."""
        for word in words:
            for constant, type_ in self.lexicon.templates[word.template].types.items():
                if constant != PLACEHOLDER:
                    self.types.setdefault(constant, type_)

    def make(self, reading: Reading) -> Derivation:
        self.readings.append(reading)
        text = "".join(self.lattice.words[reading.start : reading.end]).strip()
        entry, name = self._entry(reading.template, reading.name, reading.expression)
        if reading.end and not reading.expression:
            self.content_words.append(name or text)
        if reading.lexical_rules:
            entry = derive_entry(entry, *[self._entry(*rule)[0] for rule in reading.lexical_rules])
        if entry.category != reading.category:
            entry = replace(entry, category=reading.category)
        return leaf(entry, text)

    def _entry(self, template: str, name: str, expression: str = "") -> tuple[Entry, str]:
        lexicon = self.lexicon
        if template in self.fallen:
            template = lexicon.templates[template].fallback or template
        if convention := lexicon.convention_of(template, expression):
            self.conventions[convention] = None
        types = lexicon.templates[template].types
        for constant, type_ in types.items():
            if constant != PLACEHOLDER:
                self.types.setdefault(constant, type_)
        # The noun and the verb of `dances a dance` have different types, so one is `dance'`.
        if own := types.get(PLACEHOLDER):
            while not convertible(self.types.setdefault(name, own), own):
                name += "'"
        return lexicon.entry(template, name), name
