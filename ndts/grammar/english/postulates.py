"""The axioms that one English problem's own words call for.

They order its numerals, pair its opposite adjectives, and say who counts as somebody. Those that
depend on how premise and hypothesis differ are in `paraphrases`.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ndts.dts import Term, read
from ndts.dts.printer import show_name
from ndts.dts.terms import Sigma
from ndts.grammar.english.numbers import value_of
from ndts.grammar.english.paraphrases import paraphrases
from ndts.grammar.english.referents import IS, Referents
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.posing import Posed

VAGUE_COUNTS = ("few", "several", "many")
_ARGUMENTS = {("subj", 1), ("obj", 1)}
_read = lru_cache(maxsize=4096)(read)


def word_class(lexicon: Lexicon, name: str) -> frozenset[str]:
    """A user's lexicon may lack the classes that only inference needs."""
    return lexicon.classes.get(name, frozenset())


def postulates(problem: Posed, lexicon: Lexicon, has_somebody: bool) -> dict[str, Term]:
    referents = Referents(*problem.premises, problem.hypothesis)
    axioms = [
        *_numerals(referents),
        *_opposites(referents, lexicon),
        *_portions(referents, lexicon),
        *_names(problem, referents),
        *(_persons(referents, lexicon) if has_somebody else ()),
        *paraphrases(Referents(*problem.premises), Referents(problem.hypothesis), lexicon),
    ]
    return {name: _read(axiom) for name, axiom in axioms}


class _Count(NamedTuple):
    """A predicate that says that a group has at least `bound` members."""

    name: str
    pattern: str  # with {} for the group
    bound: int
    is_exact: bool = False  # as in `at 5 o'clock`, which does not mean at 4


def _counts(referents: Referents) -> Iterator[_Count]:
    for word in sorted(referents.predicates):
        bound = 2 if word in VAGUE_COUNTS else value_of(word)
        bearers = [each for each in referents.bound.values() if word in each.words]
        if bound and bearers:
            is_exact = any(word == each.head or not each.places & _ARGUMENTS for each in bearers)
            yield _Count(word, show_name(word) + "({})", bound, is_exact)
    for word, referent in referents.named.items():
        for relation, step in ("at_least", 0), ("more_than", 1):
            if (relation, 1) in referent.places and (bound := value_of(word)) is not None:
                numeral = show_name(word + "'")
                yield _Count(f"{relation}-{word}", f"{relation}({{}},{numeral})", bound + step)


def _numerals(referents: Referents) -> Iterator[tuple[str, str]]:
    counts = list(_counts(referents))
    for count in counts:
        if count.bound <= 1:
            yield f"all-are-{count.name}", f"(x:entity) → {count.pattern.format('x')}"
    for known, wanted in product(counts, counts):
        if wanted.name == "many" or wanted.bound <= 1:
            continue
        implication = f"{known.pattern.format('x')} → {wanted.pattern}"
        gap = known.bound - wanted.bound
        if known != wanted and (gap == 0 or (gap > 0 and not wanted.is_exact)):
            yield f"{known.name}-is-{wanted.name}", f"(x:entity) → {implication.format('x')}"
        if gap >= -1 and "outnumber" in referents.predicates:
            yield (
                f"over-{known.name}-is-{wanted.name}",
                f"(x:entity) → (y:entity) → outnumber(y,x) → {implication.format('y')}",
            )


def _opposites(referents: Referents, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    if referents.predicates.isdisjoint(("more", "as_much", "for_a")):
        return
    for scale in sorted(word_class(lexicon, "scales")):
        high, _, low = scale.partition("/")
        for one, other in [(high, low), (low, high)] if {high, low} <= referents.predicates else ():
            yield f"{one}-opposes-{other}", f"opposite(λx.{one}(x),λx.{other}(x))"


def _portions(referents: Referents, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Number is not represented, so any goats are `a group of goats`."""
    for thing in referents.things:
        for relation, whole in thing.links:
            if relation == IS and whole.head and thing.head in word_class(lexicon, "portion"):
                axiom = f"(x:entity) → {show_name(whole.head)}(x) → {thing.head}(x)"
                yield f"{thing.head}-of-{whole.head}", axiom


def _names(problem: Posed, referents: Referents) -> Iterator[tuple[str, str]]:
    """A name that opens a sentence can be taken for a bare noun: `Bill runs`, as `Water runs`."""
    for meaning in *problem.premises, problem.hypothesis:
        if isinstance(meaning, Sigma) and len((first := referents.bound[id(meaning)]).words) == 1:
            named = referents.named.get(first.head)
            if named and not first.is_event and (named.words or named.places - {("nn", 1)}):
                noun, name = show_name(first.head), show_name(first.head + "'")
                axiom = f"{noun}({name}) × ((x:entity) → {noun}(x) → x = {name})"
                yield f"{first.head}-is-a-name", axiom


def _persons(referents: Referents, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """`somebody` is a matter of grammar, so it must not wait for WordNet."""
    for noun in sorted(referents.predicates & word_class(lexicon, "human")):
        yield f"{noun}-is-somebody", f"(x:entity) → {show_name(noun)}(x) → person(x)"
    for name, referent in referents.named.items():
        if referent.words or referent.places & {*_ARGUMENTS, ("to", 1), (IS, 0), (IS, 1)}:
            yield f"{name}-is-somebody", f"person({show_name(name)})"
