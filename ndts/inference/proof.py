"""A proof that the kernel has accepted, with all that it rests on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ndts.dts import Term, check
from ndts.dts.terms import Const
from ndts.inference.search.ledger import Ledger
from ndts.inference.words import PlainNames

PREMISE, POSTULATE = "premise", "postulate"


class Given(NamedTuple):
    """A premise, a postulate or an assumption, with a placeholder for its proof."""

    proof: Const
    type: Term
    source: str
    score: float = 1.0
    name: str = ""
    reading: str = ""  # in words; a choice of meaning has only this, and the type ⊤


class Assumed(NamedTuple):
    """`name` is its constant in the signature, and `title` the postulate's or convention's own."""

    name: str
    type: Term
    source: str
    score: float
    title: str = ""
    reading: str = ""


@dataclass(frozen=True)
class Proof:
    """`check(term, type, signature)` has passed: there is no other way to make one."""

    term: Term
    type: Term
    signature: Mapping[str, Term]
    given: Sequence[Assumed]

    def __post_init__(self) -> None:
        check(self.term, self.type, self.signature)

    @property
    def assumptions(self) -> list[Assumed]:
        return [each for each in self.given if each.source not in (PREMISE, POSTULATE)]

    @property
    def postulates(self) -> list[str]:
        return [each.title for each in self.given if each.source == POSTULATE]


def checked_proof(term: Term, goal: Term, given: Sequence[Given], ledger: Ledger) -> Proof:
    """Write out what the search has found, with plain names, and have the kernel check it."""
    names, counts, declared = PlainNames(), Counter[str](), []
    for proof, type_, source, score, title, reading in given:
        counts[title or source] += 1
        number = counts[title or source]
        plain = ledger.written(type_, names.name, shares=False)
        name = title if title and number == 1 else f"{title or source}{number}"
        name = names.declare(proof.name, name, plain).name
        declared.append(Assumed(name, plain, source, score, title, reading))
    goal = ledger.written(goal, names.name, shares=False)
    return Proof(ledger.written(term, names.name), goal, names.signature, declared)
