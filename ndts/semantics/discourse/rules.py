"""Reference, focus and presupposition together: their rewrites, readings and view of the text."""

from collections.abc import Sequence

from ndts.semantics import temporal
from ndts.semantics.clauses import transfers
from ndts.semantics.discourse import (
    bridging,
    clefts,
    definite_plurals,
    exclusives,
    focus,
    names,
    persons,
    presupposition,
    pronouns,
    questions,
    readings,
    reference,
    zero_pronouns,
)
from ndts.semantics.drs import DRS
from ndts.semantics.ellipsis import gapping, nouns, verb_phrases
from ndts.semantics.nouns import groups, inverse_linking, plurals
from ndts.semantics.sentence import Axioms, Problem, Sentence

# How many sentences back an ellipsis looks.
_REACH = 3
# These copy from what the sentences literally say, so they come before all others.
_ANAPHORA = (
    reference.DEMONSTRATIVE,
    *gapping.REWRITES,
    *verb_phrases.REWRITES,
    nouns.NOUN,
    *pronouns.REWRITES,
)
REWRITES = (
    *_ANAPHORA,
    inverse_linking.FOR_EVERY,
    *transfers.REWRITES,
    reference.OWN,
    reference.DUMMY_NOUN,
    plurals.AMONG,
    plurals.PART,
    plurals.ONE_OF_SEVERAL,
    *groups.REWRITES,
    *focus.REWRITES,
    clefts.CLEFT,
    *exclusives.REWRITES,
    *questions.REWRITES,
    presupposition.POSSESSIVE,
    presupposition.TOTAL,
    presupposition.COUNTED_DEFINITE,
)


def context(sentence: Sentence, earlier: Sequence[Sentence]) -> list[DRS]:
    """The sentences before one, if it needs them."""
    if not earlier or not (wanted := sentence.looks_back_for):
        return []
    is_contrasted = any(not wanted.isdisjoint(each.demonstratives) for each in earlier[-_REACH:])
    if not is_contrasted and wanted.isdisjoint(["", *earlier[-1].index]):
        return []
    literal = [each.unrewritten() for each in earlier[-_REACH:]]
    for each in literal:
        temporal.before_rewrites(each)
        each.apply(_ANAPHORA)
    return [each.root for each in literal]


def assumptions(problem: Problem) -> Axioms:
    """What holds on one reading of the sentences."""
    yield from names.names_as_nouns(problem)
    yield from names.short_names(problem)
    yield from persons.genders(problem)
    yield from questions.asking(problem)
    yield from names.distinct_names(problem)
    yield from readings.of_ambiguities(problem)
    yield from focus.additives(problem)
    yield from exclusives.last_phrases(problem)
    yield from presupposition.uniqueness(problem)
    yield from bridging.parts(problem)
    yield from definite_plurals.every_one(problem)
    yield from definite_plurals.owned(problem)
    yield from zero_pronouns.of_earlier_clauses(problem)
    yield from zero_pronouns.of_main_clauses(problem)
