"""A proof that the kernel has accepted, with all that it rests on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ndts.dts import Term, TypeCheckError, check
from ndts.dts.terms import Const
from ndts.inference.names import close
from ndts.inference.words import PlainNames, Survey

PREMISE, POSTULATE = "premise", "postulate"


class Given(NamedTuple):
    """A premise, a postulate of the grammar or an assumption, with a placeholder for its proof."""

    proof: Const
    type: Term
    source: str
    score: float = 1.0


class Assumed(NamedTuple):
    name: str
    type: Term
    source: str
    score: float


@dataclass(frozen=True)
class Proof:
    """`check(term, type, signature)` has passed: there is no other way to make one."""

    term: Term
    type: Term
    signature: Mapping[str, Term]
    given: Sequence[Assumed]

    def __post_init__(self) -> None:
        # The kernel gives `@A` the type `A` on trust, which a finished proof may not ask of it.
        if Survey(self.term, self.type, *self.signature.values()).is_underspecified:
            raise TypeCheckError("an underspecified term is left in it")
        check(self.term, self.type, self.signature)

    @property
    def assumptions(self) -> list[Assumed]:
        return [each for each in self.given if each.source not in (PREMISE, POSTULATE)]


def checked_proof(
    term: Term, goal: Term, given: Sequence[Given], definitions: Mapping[str, Term]
) -> Proof:
    """Write out what the search has found, with plain names, and have the kernel check it."""
    names, counts, declared = PlainNames(), dict[str, int](), []
    for proof, type_, source, score in given:
        counts[source] = counts.get(source, 0) + 1
        plain = names.plain(close(type_, definitions))
        name = names.declare(proof.name, f"{source}{counts[source]}", plain).name
        declared.append(Assumed(name, plain, source, score))
    goal, term = (names.plain(close(each, definitions)) for each in (goal, term))
    return Proof(term, goal, names.signature, declared)
