"""Sums of counts, amounts and degrees, and the conditions that compare them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ndts.dts.printer import show_number
from ndts.dts.terms import NUMBER, Rational
from ndts.semantics.drs import VARIABLES, Argument, Condition, Defined, Referent, numeral

COUNT, AMOUNT, SHARE, DEGREE, MARGIN = "count_of", "amount_of", "share_of", "degree_of", "margin_of"
UNIT = "Unit"  # the feature of a constant that is one


class Multiple(NamedTuple):
    """So many times a function's value, or with no function its one argument."""

    factor: Rational
    function: str
    arguments: tuple[Argument, ...]


Magnitude: TypeAlias = list[Multiple]  # their sum
defined = lru_cache(maxsize=4096)(Defined)


def constant(name: str) -> Referent:
    """A number that is not known, such as how many are many."""
    return Referent(NUMBER, name)


def unit(name: str) -> Referent:
    return Referent(NUMBER, name, features=frozenset([UNIT]))


def measured(function: str, *arguments: Argument) -> Magnitude:
    return [Multiple(1, function, arguments)]


def so_many(value: Rational, units: Referent | None = None) -> Magnitude:
    return [Multiple(value, "", (units,)) if units else Multiple(1, "", (numeral(value),))]


def times(factor: Rational, magnitude: Magnitude) -> Magnitude:
    return [each._replace(factor=factor * each.factor) for each in magnitude]


def ordered(lesser: Magnitude, greater: Magnitude, is_strict: bool = False) -> Condition:
    """Its subject is what the first function is about."""
    lesser, greater = _without_minus(lesser, greater), _without_minus(greater, lesser)
    multiples = sorted([*greater, *lesser], key=lambda each: each.function in ("", MARGIN))
    arguments = list({id(a): a for each in multiples for a in each.arguments}.values())
    names = dict(zip(map(id, arguments), VARIABLES, strict=False))

    def text(magnitude: Iterable[Multiple]) -> str:
        terms = []
        for factor, function, own in magnitude:
            term = ",".join([names[id(each)] for each in own])
            term = f"{function}({term})" if function else term
            terms.append(term if factor == 1 else f"#{show_number(factor)} ⊗ {term}")
        return " ⊕ ".join(terms)

    sign = "<" if is_strict else "≤"
    return Condition(defined(f"{text(lesser)} {sign} {text(greater)}"), *arguments)


def _without_minus(side: Magnitude, other: Magnitude) -> Magnitude:
    """One side of an inequality, once all that is subtracted has changed sides."""
    moved = times(-1, [each for each in other if each.factor < 0])
    return [*[each for each in side if each.factor >= 0], *moved] or so_many(0)


def equated(one: Magnitude, other: Magnitude) -> list[Condition]:
    return [ordered(one, other), ordered(other, one)]


def mentions_function(condition: Condition, *functions: str) -> bool:
    name = condition.name
    return isinstance(name, Defined) and any(f"{each}(" in name for each in functions)
