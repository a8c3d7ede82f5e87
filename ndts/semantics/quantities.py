"""The theory of counts, measures and degrees, in the order in which it applies."""

from ndts.semantics import arithmetic, degree, quantity
from ndts.semantics.sentence import Axioms, Problem, Rewrite

# These need a genitive as the grammar gave it, before it is taken for a partitive.
EARLY_REWRITES: tuple[Rewrite, ...] = ()
REWRITES = (
    quantity.MORE_THINGS,
    quantity.LOWER_BOUND,
    quantity.UPPER_BOUND,
    quantity.BOUND,
    degree.DIMENSION,
    degree.EXCESS,
    degree.EQUAL_DEGREE,
    degree.COMPARISON,
    degree.FALLS_SHORT,
    degree.NAMED_CLASS,
    degree.RANK,
    degree.RELATIVE_ADJECTIVE,
    quantity.SEVERAL_NUMBERS,
    quantity.COUNT,
)


def postulates(problem: Problem) -> Axioms:
    yield from arithmetic.postulates(problem)
    yield from degree.postulates(problem)
