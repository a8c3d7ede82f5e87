"""The types that say how two words are related."""

from collections.abc import Sequence
from functools import lru_cache

from ndts.dts.terms import BOTTOM, ENTITY, EVENT, App, Const, Eq, Pi, Term, Var, predicate
from ndts.inference.agreement import is_subject
from ndts.inference.words import OF_EVENTS, kind


def _sort(word: str) -> Term:
    return EVENT if kind(word) == OF_EVENTS else ENTITY


@lru_cache(10_000)
def implies(one: str, other: str) -> Term:
    """`(x:entity) → one(x) → other(x)`, or the same of events."""
    return Pi(_sort(one), Pi(App(Const(one), Var(0)), App(Const(other), Var(1))))


def excludes(one: str, other: str, known: Sequence[str]) -> Term:
    """Nothing is both. For verbs, no subject does both, if there is a word for the subject."""
    subject = next(filter(is_subject, known), None)
    if _sort(one) is ENTITY or subject is None:
        return Pi(_sort(one), Pi(App(Const(one), Var(0)), Pi(App(Const(other), Var(1)), BOTTOM)))

    def does(verb: str, entity: int, then: Term) -> Term:
        role = predicate(Const(subject), Var(1), Var(entity + 2))
        return Pi(EVENT, Pi(App(Const(verb), Var(0)), Pi(role, then)))

    return Pi(ENTITY, does(one, 0, does(other, 3, BOTTOM)))


def corefer(one: str, other: str) -> Term:
    """`(x:entity) → one(x) → (y:entity) → other(y) → x = y`, or the same of events."""
    sort = _sort(one)
    second = Pi(sort, Pi(App(Const(other), Var(0)), Eq(sort, Var(3), Var(1))))
    return Pi(sort, Pi(App(Const(one), Var(0)), second))
