"""Time: tense and aspect, dates and durations, and the order of events."""

from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal import states, tense
from ndts.semantics.temporal.carrying import tensed

__all__ = ["REWRITES", "after_rewrites", "before_rewrites", "postulates", "tensed"]

# They run before the rewrites of other modules, which never see a phrase of time.
REWRITES: tuple[Rewrite, ...] = ()


def before_rewrites(sentence: Sentence) -> None:
    tense.lift(sentence)


def after_rewrites(sentence: Sentence) -> None:
    tense.lower(sentence)


def postulates(problem: Problem) -> Axioms:
    yield from tense.postulates(problem)
    yield from states.postulates(problem)
