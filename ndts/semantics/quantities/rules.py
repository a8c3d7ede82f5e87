"""The theory of counts, measures and degrees, in the order in which it applies."""

from ndts.semantics.clauses import senses
from ndts.semantics.quantities import (
    arithmetic,
    attributive,
    bounds,
    comparatives,
    counts,
    degree,
    maximality,
    measures,
    outnumbering,
    owners,
    shares,
    standards,
    sums,
)
from ndts.semantics.sentence import Axioms, Problem

# These need a genitive as the grammar gave it, before it is taken for a partitive.
EARLY_REWRITES = (
    bounds.EXACTLY_SO_MANY,
    bounds.PREPOSITION,
    bounds.EXCEEDING,
    bounds.DOZENS,
    bounds.IN_TOTAL,
    shares.FRACTION,
    shares.SHARES,
)
REWRITES = (
    outnumbering.MORE_THINGS,
    bounds.HARDLY_ANY,
    bounds.TIMELESS,
    bounds.UPPER_BOUND,
    comparatives.SIDE,
    attributive.WITH_ROLE,
    attributive.BEYOND,
    comparatives.DIMENSION,
    comparatives.EXCESS,
    comparatives.EQUAL_DEGREE,
    comparatives.MULTIPLE,
    outnumbering.TIMES_AS_MANY,
    comparatives.RANKED,
    comparatives.AMONG,
    comparatives.COMPARISON,
    outnumbering.SCALE_VERB,
    attributive.WITH_NOUN,
    degree.HALFWAY,
    degree.OTHER_THAN,
    degree.SUPERLATIVES,
    owners.ATTRIBUTES,
    measures.COMPOUND,
    measures.MEASURES,
    outnumbering.OUTNUMBERING,
    degree.DEGREES,
    standards.NAMED_CLASS,
    standards.RANK,
    senses.QUALIFIED,
    standards.RELATIVE_ADJECTIVE,
    shares.MOST,
    counts.SEVERAL_NUMBERS,
    counts.COUNTS,
    maximality.MAXIMALITY,
    maximality.AT_MOST_ONE,
)


def postulates(problem: Problem) -> Axioms:
    yield from arithmetic.postulates(problem)
    yield from sums.wholes(problem)


READINGS = (maximality.one_occasion, arithmetic.cardinal_readings, sums.conjoined_groups)
