"""What a model of natural language inference says of the pieces that a proof lacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol, runtime_checkable

from ndts.dts.terms import Const
from ndts.inference.knowledge.alignment import is_mark
from ndts.inference.knowledge.identities import identities, identity
from ndts.inference.knowledge.phrasing import say
from ndts.inference.knowledge.pieces import Missing, Piece
from ndts.inference.knowledge.reference import SAME_SCENE
from ndts.inference.oracle import CONVENTION, ENCODER, Assumption, Gap
from ndts.inference.words import Survey

# A premise, and a sentence that says one piece of the hypothesis.
Query = tuple[str, str]
LabelledQuery = tuple[Query, str]
LABELS = ("entailment", "contradiction", "neutral")
_MAX_PIECES, _MAX_REPLACED = 4, 2
# To a model of any two texts, a red cat and a white cat are neutral: there may be two. In one scene
# there are not, so the other two labels get these weights. They were chosen on JNLI's dev pairs.
_RIVAL_SUPPORT, _RIVAL_NEUTRAL = 0.3, 0.001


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

    @property
    def knows_scenes(self) -> bool:
        """Whether it was trained or told to take two sentences to be about one scene."""

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]: ...


class Doubt(NamedTuple):
    """What is asked about a gap: first the hypothesis, which has the gap in its context.

    The rest of it is proved, so the answer is about a small gap alone. Each piece of a larger gap
    has to get the same answer in a sentence of its own.
    """

    refuting: bool
    in_context: Query
    pieces: tuple[Query, ...]  # none if the gap is small
    size: int  # the number of pieces
    is_rival: bool  # whether it is to be denied, and only replaces a word or two of the premises


class EncoderOracle:
    """Assumes the pieces if all are supported. Under `same_scene`, denies one that is excluded."""

    source = ENCODER

    def __init__(self, encoder: Encoder, lang: str, threshold: float | None = None) -> None:
        self.encoder, self.lang = encoder, lang
        self.threshold = encoder.threshold if threshold is None else threshold
        self._judged: dict[Query, Judgement] = {}
        self._settled: set[Doubt] = set()
        self._deferred: list[Doubt] | None = None

    @contextmanager
    def deferring(self) -> Iterator[list[Doubt]]:
        """Note what is not yet judged and offer nothing for it, so that it is judged in batches."""
        self._deferred = []
        try:
            yield self._deferred
        finally:
            self._deferred = None

    def settle(self, doubts: Sequence[Doubt]) -> None:
        self._judge([doubt.in_context for doubt in doubts])
        likely = [doubt for doubt in doubts if self._score(doubt, doubt.in_context)]
        self._judge([query for doubt in likely for query in doubt.pieces])
        self._settled.update(doubts)

    def scores(self, doubt: Doubt) -> list[float]:
        """For each piece its score, or 0 if it is not to be assumed."""
        if not (whole := self._score(doubt, doubt.in_context)) or not doubt.pieces:
            return [whole] * doubt.size
        scores = [min(whole, self._score(doubt, each)) for each in doubt.pieces]
        return scores if doubt.refuting or all(scores) else [0] * doubt.size

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        if not (found := doubt_about(gap, self.lang)):
            return
        doubt, pieces, missing = found
        if self._deferred is not None and doubt not in self._settled:
            self._deferred.append(doubt)
            return
        self.settle([doubt])
        likely = [pair for pair in zip(pieces, self.scores(doubt), strict=True) if pair[1]]
        for piece, score in likely:
            type_ = piece.denial() if gap.refuting else piece.assertion()
            yield Assumption(type_, ENCODER, score, reading=_reading(piece, gap, self.lang))
        if likely and gap.refuting:
            yield from _same_things([piece for piece, _ in likely], missing)

    def _judge(self, queries: Sequence[Query]) -> None:
        if new := [query for query in dict.fromkeys(queries) if query not in self._judged]:
            self._judged.update(zip(new, self.encoder.judge(new, self.lang), strict=True))

    def _score(self, doubt: Doubt, query: Query) -> float:
        support, exclusion = self._judged[query]
        if doubt.is_rival and not self.encoder.knows_scenes:
            neutral = max(1 - support - exclusion, 0)
            exclusion /= exclusion + _RIVAL_SUPPORT * support + _RIVAL_NEUTRAL * neutral
        score = exclusion if doubt.refuting else support
        return score if score >= self.threshold else 0


def doubt_about(gap: Gap, lang: str) -> tuple[Doubt, list[Piece], Missing] | None:
    """What is asked about the pieces that would prove the goal."""
    if not gap.texts or (gap.refuting and SAME_SCENE not in gap.problem.enabled):
        return None
    if not (miss := gap.miss()):
        return None
    missing, hypothesis = Missing(gap, miss), gap.texts[-1]
    if gap.refuting:
        whole = missing.whole()
        found, is_small = [whole] if whole else missing.to_refute()[:_MAX_PIECES], bool(whole)
    else:
        found, is_small = missing.to_prove(), missing.is_small
    if not 0 < len(found) <= _MAX_PIECES:
        return None
    premises = _premises(found, gap)
    said = [] if is_small else [(premises, say(piece, hypothesis, lang)) for piece in found]
    is_rival = gap.refuting and is_small and 0 < missing.dropped <= _MAX_REPLACED
    doubt = Doubt(gap.refuting, (premises, hypothesis), tuple(said), len(found), is_rival)
    return doubt, found, missing


def _reading(piece: Piece, gap: Gap, lang: str) -> str:
    """The assumption in words, unless it has a clause or a degree, which those would leave out."""
    if not all(map(is_mark, Survey(*piece.others).words)):
        return ""
    return f"{'not ' * gap.refuting}“{say(piece, gap.texts[-1], lang)}”"


def _premises(pieces: Sequence[Piece], gap: Gap) -> str:
    """Those that speak of the pieces' anchors."""
    anchors, texts = {Const(name) for piece in pieces for name in piece.anchors}, gap.texts[:-1]
    about = [
        text
        for text, block in zip(texts, gap.premises, strict=True)
        if any(not anchors.isdisjoint(atom.arguments) for atom in block.atoms)
    ]
    return " ".join(about or texts)


def _same_things(pieces: Sequence[Piece], missing: Missing) -> Iterator[Assumption]:
    """A denial is about the premises' things, so it refutes only what is said of the same."""
    renamed = [identity(it.anchors[0], it.context, it.edges) for it in pieces if it.called]
    for type_ in *identities(missing.goal, set(missing.facts)), *renamed:
        yield Assumption(type_, CONVENTION, 1.0, SAME_SCENE)
