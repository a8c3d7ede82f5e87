"""What a protocol makes of a corpus in one draw."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ndts.encoding.classification.facts import Atom
from ndts.errors import InputError


class LabelledFacts(NamedTuple):
    positives: list[Atom]
    negatives: list[Atom]

    @property
    def atoms(self) -> list[Atom]:
        return self.positives + self.negatives

    @property
    def labels(self) -> list[bool]:
        return [True] * len(self.positives) + [False] * len(self.negatives)


@dataclass(frozen=True)
class Split:
    """`train` holds the training positives, of which the last `added` are made with synonyms."""

    train: list[Atom]
    added: int
    # The negatives of one epoch, as many as `train`.
    train_negatives: Callable[[Random], list[Atom]]
    val: LabelledFacts
    test: LabelledFacts
    # For the baselines: the words of a fact, the sentences of a word, and the kind of a fact.
    words: Callable[[Atom], Atom]
    origins: Mapping[str, set[int]]
    slot: Callable[[Atom], Hashable]
    # The last arguments with which the rest of a fact may not be a training negative.
    reserved: Callable[[Atom], Iterable[str]] | None = None


def word_origins(sentences: list[list[Atom]], words: Callable[[Atom], Atom]) -> dict[str, set[int]]:
    """The numbers of the sentences that each word occurs in."""
    origins: dict[str, set[int]] = {}
    for number, atoms in enumerate(sentences):
        for atom in atoms:
            for word in words(atom):
                origins.setdefault(word, set()).add(number)
    return origins


def require_facts(**splits: list[Atom]) -> None:
    for name, atoms in splits.items():
        if not atoms:
            raise InputError(
                f"too few facts: none is left for {name}. Each split needs facts that can be given "
                "negatives, which takes some dozens of varied sentences"
            )
