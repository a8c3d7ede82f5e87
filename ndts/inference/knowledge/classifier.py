"""What a trained classifier believes."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Protocol

from ndts.dts.terms import ENTITY, Const, predicate
from ndts.inference.knowledge.statements import implies
from ndts.inference.knowledge.wordnet import WordNetOracle
from ndts.inference.oracle import CLASSIFIER, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, OF_EVENTS, argument_sorts, kind, lemma, type_of

# A relation among named entities is asked about for every choice of them, up to this many.
_MAX_FACTS = 1000


class Classifier(Protocol):
    """Probabilities, or None for what it cannot judge."""

    @property
    def lang(self) -> str | None: ...

    @property
    def threshold(self) -> float: ...

    def implies(self, pairs: Sequence[tuple[str, str]]) -> list[float | None]: ...

    def holds(self, atoms: Sequence[tuple[str, ...]]) -> list[float | None]: ...


class ClassifierOracle:
    """Offers whatever scores at least `threshold`, by default the one fixed in training.

    Word vectors put opposites side by side, so with `wordnet` it is not asked about antonyms.
    """

    source = CLASSIFIER

    def __init__(
        self,
        classifier: Classifier,
        threshold: float | None = None,
        wordnet: WordNetOracle | None = None,
    ) -> None:
        self.classifier, self.wordnet = classifier, wordnet
        self.threshold = classifier.threshold if threshold is None else threshold
        self._scores: dict[tuple[str, str], float | None] = {}

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        names = [word for word in gap.words if type_of(word) is ENTITY]
        pairs = [
            (known, wanted)
            for wanted in gap.lacking
            if kind(wanted) in (OF_ENTITIES, OF_EVENTS)
            for known in [*gap.known, *(names if kind(wanted) == OF_ENTITIES else ())]
            if known != wanted and (kind(known) == kind(wanted) or known in names)
            if not (self.wordnet and self.wordnet.opposition(known, wanted))
        ]
        for (known, wanted), score in zip(pairs, self._implications(pairs), strict=True):
            if score is not None and score >= self.threshold:
                is_name = known in names
                type_ = (
                    predicate(Const(wanted), Const(known)) if is_name else implies(known, wanted)
                )
                yield Assumption(type_, CLASSIFIER, score)
        facts = [
            (wanted, *arguments)
            for wanted in gap.lacking
            if set(sorts := argument_sorts(wanted)) == {ENTITY}
            and len(names) ** len(sorts) <= _MAX_FACTS
            for arguments in product(names, repeat=len(sorts))
        ]
        scores = self.classifier.holds([tuple(map(_name, fact)) for fact in facts]) if facts else []
        for fact, score in zip(facts, scores, strict=True):
            if score is not None and score >= self.threshold:
                yield Assumption(predicate(*map(Const, fact)), CLASSIFIER, score)

    def _implications(self, pairs: Sequence[tuple[str, str]]) -> list[float | None]:
        if new := [pair for pair in pairs if pair not in self._scores]:
            scores = self.classifier.implies([(_name(one), _name(other)) for one, other in new])
            self._scores.update(zip(new, scores, strict=True))
        return [self._scores[pair] for pair in pairs]


def _name(word: str) -> str:
    """The paper writes the class of noodles as `isNoodle`."""
    name = lemma(word)
    return name[2:].lower() if name[:2] == "is" and name[2:3].isupper() else name
