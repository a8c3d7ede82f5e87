"""The terms that a rule's conditions ask for, which no fact may mention yet.

`may(A) → (A → B) → may(B)` has to be told which `B` is wanted, and `even(twice(x))` has to meet the
term `twice(next(a))`. A demand is a rule of its own: wherever the other conditions hold, it adds
the term.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ndts.inference.blocks import EQUALS, Block
from ndts.inference.search.patterns import INDIVIDUAL_SORTS, Compound, Pattern, wanted


class Demand(NamedTuple):
    conditions: Pattern
    source: Pattern
    compounds: list[Compound]  # those of the source to build, each after its parts
    name: str  # of the term
    wanted: str = ""  # the relation that is to hold of it


def wanted_terms(pattern: Pattern, heads: Container[str]) -> Iterator[Demand]:
    """For the arguments that some rule would supply, if it were told of them."""
    for atom, (_, row) in zip(pattern.block.atoms, pattern.atoms, strict=True):
        for place, name in enumerate(row):
            relation = wanted(atom.predicate, place)
            if relation in heads and name not in pattern.variables:
                yield from _demand(pattern, name, relation, atom.predicate)


def function_terms(pattern: Pattern) -> Iterator[Demand]:
    for each in pattern.open_compounds:
        if each.sort in INDIVIDUAL_SORTS:
            yield from _demand(pattern, each.name)


def _demand(pattern: Pattern, name: str, relation: str = "", skipped: str = "") -> Iterator[Demand]:
    parts = {name}
    for each in reversed(pattern.compounds):
        if each.name in parts:
            parts.update(each.arguments, each.variables)
    own = {name: sort for name, sort in pattern.variables.items() if name in parts}
    if parts & pattern.proofs or not all(sort in INDIVIDUAL_SORTS for sort in own.values()):
        return
    # Any condition that needs no such term narrows down the values that are worth a try.
    atoms = [
        atom
        for atom, (_, row) in zip(pattern.block.atoms, pattern.atoms, strict=True)
        if atom.predicate not in (EQUALS, skipped)
        and not own.keys().isdisjoint(row)
        and all(each in own or each in pattern.constants for each in row)
    ]
    compounds = [each for each in pattern.compounds if each.name in parts]
    yield Demand(Pattern(Block(own, atoms)), pattern, compounds, name, relation)
