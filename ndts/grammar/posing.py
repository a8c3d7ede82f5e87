"""An inference problem as a grammar hands it to the prover."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ndts.dts.terms import Term, constants
from ndts.grammar.postulates import read_axioms
from ndts.semantics.vocabulary import Vocabulary


class Posed(NamedTuple):
    """Each type is well-typed alone. A prime only marks a name's second type within one of them."""

    premises: tuple[Term, ...]
    hypothesis: Term
    axioms: Mapping[str, Term] = {}
    paraphrases: Mapping[str, Term] = {}  # these hold on one reading of the sentences, not on all
    may_corefer: bool = False  # whether the sentences leave open that they are about one scene
    texts: tuple[str, ...] = ()


def with_relevant_axioms(problem: Posed, lexicon: Vocabulary) -> Posed:
    """Add each axiom, of comparison or of the lexicon, all of whose constants the problem has."""
    given = [*problem.axioms.values(), *problem.paraphrases.values()]
    names = _names([*problem.premises, problem.hypothesis, *given])
    relevant = {name: axiom for name, axiom, needs in _needs(lexicon) if needs <= names}
    return problem._replace(axioms={**problem.axioms, **relevant})


def _names(terms: Iterable[Term]) -> set[str]:
    return {name.rstrip("'") for term in terms for name in constants(term)}


@lru_cache(maxsize=4)
def _needs(lexicon: Vocabulary) -> list[tuple[str, Term, set[str]]]:
    comparison = yaml.safe_load(Path(__file__).with_name("comparison.yaml").read_bytes())
    axioms = read_axioms(comparison.items()) | lexicon.axioms
    return [(name, axiom, _names([axiom])) for name, axiom in axioms.items()]
