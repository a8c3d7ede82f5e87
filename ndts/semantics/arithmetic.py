"""The axioms that order a problem's quantities."""

import re
from collections import defaultdict
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import (
    Referent,
)
from ndts.semantics.quantity import AT_LEAST, EXACTLY, MORE_THAN, OUTNUMBER, RELATIONS
from ndts.semantics.sentence import Axioms, Problem
from ndts.semantics.vocabulary import Vocabulary

_QUANTITY = re.compile(r"([0-9]+(?:\.[0-9]+)?)(?: (.+))?")


class _Bound(NamedTuple):
    """They sort from the weakest to the strongest."""

    value: Decimal
    is_strict: bool
    constant: str

    @property
    def relation(self) -> str:
        return MORE_THAN if self.is_strict else AT_LEAST

    def __str__(self) -> str:
        return f"{self.relation}-{self.constant}".replace("_", "-").replace(" ", "-")


def postulates(problem: Problem) -> Axioms:
    """The order of the problem's quantities. Only those of one unit are compared."""
    stated = {
        (relation, last.name)
        for relation in RELATIONS
        for condition in problem.conditions(relation)
        if isinstance(last := condition.arguments[-1], Referent) and last.name
    }
    bounds: dict[str, set[_Bound]] = defaultdict(set)
    exact, vague = [], []
    for relation, constant in sorted(stated):
        if match := _QUANTITY.fullmatch(constant):
            bound = _Bound(Decimal(match[1]), relation == MORE_THAN, constant)
            bounds[match[2] or ""].add(bound)
            exact += [bound] * (relation == EXACTLY)
        elif relation == AT_LEAST:
            vague.append(constant)
    counts = sorted(bounds[""])
    for unit, unordered in bounds.items():
        for lower, higher in pairwise(sorted(unordered)):
            text = f"(x:entity) → {higher.relation}(x,{{}}) → {lower.relation}(x,{{}})"
            yield f"{higher}-is-{lower}", axiom(text, higher.constant, lower.constant)
            # One thing may measure both 5 m and 3 m, in length and in width.
            if lower in exact and not unit:
                text = f"(x:entity) → exactly(x,{{}}) → ¬{higher.relation}(x,{{}})"
                name = f"exactly-{lower.constant}-is-not-{higher}"
                yield name, axiom(text, lower.constant, higher.constant)
    for bound in exact if len(stated) > 1 else ():
        text = "(x:entity) → exactly(x,{0}) → at_least(x,{0})"
        yield f"exactly-{bound.constant}-is-{bound}".replace(" ", "-"), axiom(text, bound.constant)
    yield from _vague_amounts(vague, counts, problem.vocabulary)
    if OUTNUMBER in problem.index:
        yield from _outnumbering(counts)


def _strongest(counts: list[_Bound], value: Decimal) -> _Bound | None:
    return max((each for each in counts if each.value + each.is_strict <= value), default=None)


def _vague_amounts(amounts: list[str], counts: list[_Bound], vocabulary: Vocabulary) -> Axioms:
    """Many are at least two, but no number is surely many."""
    weaker = vocabulary.table("greater amount")
    for amount in amounts:
        least = vocabulary.table("vague amount").get(amount.partition(":")[0])
        if least and (bound := _strongest(counts, Decimal(least))):
            text = f"(x:entity) → at_least(x,{{}}) → {bound.relation}(x,{{}})"
            yield f"{amount}-is-{bound}", axiom(text, amount, bound.constant)
        if enough := vocabulary.table("small amount").get(amount):
            for bound in [each for each in counts if each.value >= Decimal(enough)][:1]:
                text = f"(x:entity) → {bound.relation}(x,{{}}) → at_least(x,{{}})"
                yield f"{bound}-is-{amount}", axiom(text, bound.constant, amount)
        for other in [each for each in amounts if each in weaker.get(amount, "").split("/")]:
            text = "(x:entity) → at_least(x,{}) → at_least(x,{})"
            yield f"{amount}-is-{other}", axiom(text, amount, other)


def _outnumbering(counts: list[_Bound]) -> Axioms:
    more = "(x:entity) → (y:entity) → outnumber(y,x) → "
    if wanted := _strongest(counts, Decimal(2)):
        yield f"more-is-{wanted}", axiom(f"{more}{wanted.relation}(y,{{}})", wanted.constant)
    for known in counts:
        if wanted := _strongest(counts, known.value + 1):
            text = f"{more}{known.relation}(x,{{}}) → {wanted.relation}(y,{{}})"
            yield f"more-than-{known}-is-{wanted}", axiom(text, known.constant, wanted.constant)
