"""What a model of natural language inference says of the pieces that a proof lacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol, runtime_checkable

from ndts.dts.terms import Const
from ndts.inference.knowledge.phrasing import say
from ndts.inference.knowledge.pieces import Missing, Piece
from ndts.inference.knowledge.reference import SAME_SCENE
from ndts.inference.knowledge.statements import corefer
from ndts.inference.names import is_placeholder
from ndts.inference.oracle import CONVENTION, ENCODER, Assumption, Gap

# A premise, and a sentence that says one piece of the hypothesis.
Query = tuple[str, str]
LabelledQuery = tuple[Query, str]
LABELS = ("entailment", "contradiction", "neutral")
_MAX_PIECES = 4


class Judgement(NamedTuple):
    """The probabilities that the premise supports the sentence, and that it excludes it."""

    support: float
    exclusion: float


@runtime_checkable
class Encoder(Protocol):
    """`lang` is the one language that it serves, or None for both."""

    @property
    def lang(self) -> str | None: ...

    @property
    def threshold(self) -> float: ...

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]: ...


class EncoderOracle:
    """Assumes the pieces if all are supported. Under `same_scene`, denies one that is excluded."""

    source = ENCODER

    def __init__(self, encoder: Encoder, lang: str, threshold: float | None = None) -> None:
        self.encoder, self.lang = encoder, lang
        self.threshold = encoder.threshold if threshold is None else threshold
        self._judged: dict[Query, Judgement] = {}
        self._deferred: list[Query] | None = None

    @contextmanager
    def deferring(self, queries: list[Query]) -> Iterator[None]:
        """Note new queries and offer nothing for them, so that they can be judged in batches."""
        self._deferred = queries
        try:
            yield
        finally:
            self._deferred = None

    def judge(self, queries: Sequence[Query]) -> list[Judgement]:
        new = [query for query in dict.fromkeys(queries) if query not in self._judged]
        if new and self._deferred is not None:
            self._deferred += new
        elif new:
            self._judged.update(zip(new, self.encoder.judge(new, self.lang), strict=True))
        return [self._judged.get(query, Judgement(0, 0)) for query in queries]

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        asked = questions(gap, self.lang)
        judged = self.judge([query for _, query in asked])
        if gap.refuting:
            for (piece, _), (_, score) in zip(asked, judged, strict=True):
                if score >= self.threshold and score > 0:
                    yield Assumption(piece.denial(), ENCODER, score)
                    yield from _same_things(piece, gap)
        elif all(score >= self.threshold and score > 0 for score, _ in judged):
            for (piece, _), (score, _) in zip(asked, judged, strict=True):
                yield Assumption(piece.assertion(), ENCODER, score)


def questions(gap: Gap, lang: str) -> list[tuple[Piece, Query]]:
    """The pieces that would prove the goal, each with what is asked about it."""
    if not gap.texts or (gap.refuting and SAME_SCENE not in gap.problem.enabled):
        return []
    if not (miss := gap.miss()):
        return []
    missing = Missing(gap, miss)
    found = missing.to_refute()[:_MAX_PIECES] if gap.refuting else missing.to_prove()
    if len(found) > _MAX_PIECES:
        return []
    return [(piece, (_premises(piece, gap), say(piece, gap.texts[-1], lang))) for piece in found]


def _premises(piece: Piece, gap: Gap) -> str:
    """Those that speak of the piece's anchors."""
    anchors, texts = set(map(Const, piece.anchors)), gap.texts[:-1]
    about = [
        text
        for text, block in zip(texts, gap.premises, strict=True)
        if any(not anchors.isdisjoint(atom.arguments) for atom in block.atoms)
    ]
    return " ".join(about or texts)


def _same_things(piece: Piece, gap: Gap) -> Iterator[Assumption]:
    """In one scene, the hypothesis's man is the premise's, if that has only one."""
    miss = gap.miss()
    facts = miss.facts if miss else []
    for anchor in filter(is_placeholder, piece.anchors):
        words = [edge[0] for edge in piece.context if edge[1:] == (anchor,)]
        single = [word for word in words if sum(edge[0] == word for edge in facts) == 1]
        for word in single[:1]:
            yield Assumption(corefer(word, piece.called or word), CONVENTION, 1.0, SAME_SCENE)
