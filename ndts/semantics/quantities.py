"""The theory of counts, measures and degrees, in the order in which it applies."""

from ndts.semantics import (
    comparatives,
    degree,
    maximality,
    measures,
    outnumbering,
    quantity,
    shares,
    standards,
)
from ndts.semantics.arithmetic import postulates
from ndts.semantics.maximality import one_occasion

__all__ = ["EARLY_REWRITES", "REWRITES", "one_occasion", "postulates"]

# These need a genitive as the grammar gave it, before it is taken for a partitive.
EARLY_REWRITES = (quantity.IN_TOTAL, shares.FRACTION, shares.SHARES)
REWRITES = (
    outnumbering.MORE_THINGS,
    quantity.HARDLY_ANY,
    quantity.TIMELESS,
    quantity.UPPER_BOUND,
    comparatives.SIDE,
    comparatives.DIMENSION,
    comparatives.EXCESS,
    comparatives.EQUAL_DEGREE,
    comparatives.MULTIPLE,
    outnumbering.TIMES_AS_MANY,
    comparatives.RANKED,
    comparatives.AMONG,
    comparatives.COMPARISON,
    outnumbering.SCALE_VERB,
    degree.ATTRIBUTIVE,
    degree.OTHER_THAN,
    degree.SUPERLATIVES,
    measures.COMPOUND,
    measures.MEASURES,
    outnumbering.OUTNUMBERING,
    degree.DEGREES,
    standards.NAMED_CLASS,
    standards.RANK,
    standards.RELATIVE_ADJECTIVE,
    shares.MOST,
    quantity.SEVERAL_NUMBERS,
    quantity.COUNTS,
    maximality.MAXIMALITY,
)
