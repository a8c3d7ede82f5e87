"""The kernel's one rule of arithmetic, which checks a law by adding up its inequalities."""

from collections import defaultdict
from collections.abc import Iterator

from ndts.dts.terms import (
    BOTTOM,
    NUMBER,
    UNIT,
    AtMost,
    Less,
    Numeral,
    Pair,
    Pi,
    Plus,
    Rational,
    Term,
    Times,
    Var,
    opposite,
)

# The coefficient of each variable, by its level, and under None the constant.
Form = dict[int | None, Rational]


class LawError(ValueError):
    """A law is not linear, or its weights don't show it."""


def check_law(law: Term, weights: Term) -> None:
    """Raise `LawError` unless the weighted sum of the inequalities is a false one between numerals.

    The inequalities are the law's conditions, and then the opposite of its conclusion unless that
    is ⊥. Such weights exist for every true law, by Farkas's lemma.
    """
    total: Form = defaultdict(int)
    is_strict = False
    for inequality, level in _inequalities(law):
        match weights:
            case Pair(Numeral(weight), weights) if weight > 0:
                _add(total, inequality.right, weight, level)
                _add(total, inequality.left, -weight, level)
                is_strict |= isinstance(inequality, Less)
            case _:
                raise LawError("each inequality needs a positive numeral as its weight")
    slack = total.pop(None, 0)
    if weights is not UNIT or any(total.values()) or slack > 0 or (slack == 0 and not is_strict):
        raise LawError("the weighted inequalities do not add up to a contradiction")


def _inequalities(law: Term) -> Iterator[tuple[Less | AtMost, int]]:
    level = 0
    while isinstance(law, Pi):
        match law.domain:
            case Less() | AtMost() as condition:
                yield condition, level
            case Pi(Less() | AtMost() as denied, body) if body is BOTTOM:
                yield opposite(denied), level
            case sort if sort is not NUMBER:
                raise LawError("a law takes only numbers, inequalities and their negations")
        law, level = law.body, level + 1
    if isinstance(law, Less | AtMost):
        yield opposite(law), level
    elif law is not BOTTOM:
        raise LawError("a law ends in an inequality or in ⊥")


def _add(total: Form, term: Term, factor: Rational, level: int) -> None:
    match term:
        case Numeral(value):
            total[None] += factor * value
        case Var(index) if 0 <= index < level:
            total[level - index] += factor
        case Plus(left, right):
            _add(total, left, factor, level)
            _add(total, right, factor, level)
        case Times(Numeral(value), right):
            _add(total, right, factor * value, level)
        case _:
            raise LawError("a law has only its own variables, numerals, ⊕, and a numeral before ⊗")
