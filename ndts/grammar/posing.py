"""An inference problem as a grammar hands it to the prover."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ndts.dts.terms import Term, constants
from ndts.grammar.lexicon import Lexicon


class Posed(NamedTuple):
    """Each type is well-typed alone. A prime only marks a name's second type within one of them."""

    premises: tuple[Term, ...]
    hypothesis: Term
    axioms: dict[str, Term]


def with_relevant_axioms(problem: Posed, lexicon: Lexicon) -> Posed:
    """Add each axiom of the lexicon all of whose constants the problem has."""
    if not lexicon.axioms:
        return problem
    names = _names([*problem.premises, problem.hypothesis, *problem.axioms.values()])
    relevant = {name: lexicon.axioms[name] for name, needs in _needs(lexicon) if needs <= names}
    return problem._replace(axioms=problem.axioms | relevant)


def _names(terms: Iterable[Term]) -> set[str]:
    return {name.rstrip("'") for term in terms for name in constants(term)}


@lru_cache(maxsize=4)
def _needs(lexicon: Lexicon) -> list[tuple[str, set[str]]]:
    return [(name, _names([axiom])) for name, axiom in lexicon.axioms.items()]
