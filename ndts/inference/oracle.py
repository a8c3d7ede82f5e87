"""The one way in which knowledge reaches the prover."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ndts.dts import Term
from ndts.inference.blocks import Block
from ndts.inference.knowledge.alignment import Miss
from ndts.semantics.problem import TypedProblem

AXIOM, RULE, CLASSIFIER = "axiom", "rule", "classifier"
WORDNET, PARAPHRASE, REFERENCE = "wordnet", "paraphrase", "reference"
CONVENTION, ENCODER = "convention", "encoder"
NETWORKS = (CLASSIFIER, ENCODER)  # these are asked last, and may not stand in for the premises


class Assumption(NamedTuple):
    """A type that a proof may take as given. Its constants are words: see `words.in_words`."""

    type: Term
    source: str
    score: float
    name: str = ""  # what a proof calls it; by default, its source and a number
    reading: str = ""  # what it says, in words


@dataclass
class Gap:
    """Where a search has failed. Predicates are words."""

    lacking: Sequence[str]  # the predicates of its unproved goals and of its rules' conditions
    known: Sequence[str]  # the predicates of which it had facts
    words: Sequence[str]  # all those of the problem
    refuting: bool  # whether the goal is the negation of the hypothesis
    problem: TypedProblem
    premises: Sequence[Block]  # opened, with their anaphora resolved
    hypothesis: Block
    texts: Sequence[str] = ()  # the premises and the hypothesis, if the grammar has read them all
    # How near the facts come to the hypothesis. It costs a search, the first time.
    miss: Callable[[], Miss | None] = lambda: None
    # Where one of two sentences denies something, the gap in proving that from the other.
    of_denied: "Callable[[], Gap | None]" = lambda: None


class Oracle(Protocol):
    source: str

    def offer(self, gap: Gap) -> Iterable[Assumption]:
        """What might close the gap. Only what the proof then uses is assumed."""
