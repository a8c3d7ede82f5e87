"""What a model of natural language inference says of the pieces that a proof lacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol, runtime_checkable

from ndts.inference.knowledge.doubts import Doubt, Query, plan_for
from ndts.inference.oracle import ENCODER, Assumption, Gap

LabelledQuery = tuple[Query, str]
LABELS = ("entailment", "contradiction", "neutral")
# To a model of any two texts, a red cat and a white cat are neutral: there may be two. In one scene
# there are not, so the other two labels get these weights. They were chosen on JNLI's dev pairs.
_RIVAL_SUPPORT, _RIVAL_NEUTRAL = 0.3, 0.001


class Judgement(NamedTuple):
    """The probabilities that the premise supports the sentence, and that it excludes it."""

    support: float
    exclusion: float


@runtime_checkable
class Encoder(Protocol):
    """`lang` is the one language that it serves, or None for both.

    One that takes any two texts to be unrelated in place and time has `knows_scenes = False`.
    """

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
        self._judge([query for doubt in filter(self._in_context, doubts) for query in doubt.pieces])
        self._settled.update(doubts)

    def scores(self, doubt: Doubt) -> list[float]:
        """For each piece its score, or 0 if it is not to be assumed."""
        if not (whole := self._in_context(doubt)) or not doubt.pieces:
            return [whole] * doubt.size
        judged = [self._judged[each] for each in doubt.pieces]
        own = [each.exclusion if doubt.denies else each.support for each in judged]
        scores = [min(whole, score) if score >= self.threshold else 0 for score in own]
        return scores if doubt.denies or all(scores) else [0] * doubt.size

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        if not (plan := plan_for(gap, self.lang)):
            return
        if self._deferred is not None and plan.doubt not in self._settled:
            self._deferred.append(plan.doubt)
            return
        self.settle([plan.doubt])
        for number, score in enumerate(self.scores(plan.doubt)):
            yield from plan.assumptions(number, score) if score else ()

    def _judge(self, queries: Sequence[Query]) -> None:
        if new := [query for query in dict.fromkeys(queries) if query not in self._judged]:
            self._judged.update(zip(new, self.encoder.judge(new, self.lang), strict=True))

    def _in_context(self, doubt: Doubt) -> float:
        support, exclusion = self._judged[doubt.in_context]
        if doubt.is_rival and not getattr(self.encoder, "knows_scenes", True):
            neutral = max(1 - support - exclusion, 0)
            exclusion /= exclusion + _RIVAL_SUPPORT * support + _RIVAL_NEUTRAL * neutral
        score = exclusion if doubt.refutes else support
        return score if score >= self.threshold else 0
