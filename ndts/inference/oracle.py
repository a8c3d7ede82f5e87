"""The one way in which knowledge reaches the prover."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ndts.dts import Term
from ndts.inference.blocks import Block

AXIOM, WORDNET, REFERENCE, RULE, CLASSIFIER = "axiom", "wordnet", "reference", "rule", "classifier"


class Assumption(NamedTuple):
    """A type that a proof may take as given. Its constants are words: see `words.in_words`."""

    type: Term
    source: str
    score: float


@dataclass
class Gap:
    """Where a search has failed. Predicates are words."""

    lacking: Sequence[str]  # the predicates of the atoms that it could not prove
    known: Sequence[str]  # the predicates of which it had facts
    words: Sequence[str]  # all those of the problem
    refuting: bool  # whether the goal is the negation of the hypothesis
    may_corefer: bool  # whether premises and hypothesis may be about the same individuals
    premises: Sequence[Block]
    hypothesis: Block


class Oracle(Protocol):
    source: str

    def offer(self, gap: Gap) -> Iterable[Assumption]:
        """What might close the gap. Only what the proof then uses is assumed."""
