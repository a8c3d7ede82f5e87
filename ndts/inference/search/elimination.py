"""Fourier-Motzkin elimination: weights that add linear inequalities up to a contradiction."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeVar

from ndts.dts.terms import Rational

Key = TypeVar("Key", bound=Hashable)
Weights: TypeAlias = dict[int, Rational]


class Row(NamedTuple):
    """`0 ≤ constant + Σ coefficient × unknown`, or `<`. It is the `weights`' sum of given rows."""

    coefficients: dict[Hashable, Rational]
    constant: Rational
    is_strict: bool
    weights: Weights

    @property
    def is_false(self) -> bool:
        return not self.coefficients and (self.constant, not self.is_strict) < (0, True)


def refute(rows: Iterable[Row], spend: Callable[[int], None]) -> Weights | None:
    """None if the rows have a solution in the rationals."""
    kept: dict[object, Row] = {}
    # For each unknown, the keys of the rows that bound it from above and from below.
    bounds: dict[Hashable, tuple[dict[object, None], dict[object, None]]] = {}
    while True:
        for row in rows:
            if row.is_false:
                return row.weights
            if not row.coefficients:
                continue
            row = _scaled(row)
            # Of parallel rows only the tightest matters, which keeps differences polynomial.
            known = kept.get(key := frozenset(row.coefficients.items()))
            if not known or (row.constant, known.is_strict) < (known.constant, row.is_strict):
                kept[key] = row
                for unknown, coefficient in row.coefficients.items():
                    bounds.setdefault(unknown, ({}, {}))[coefficient > 0][key] = None
        if not bounds:
            return None
        unknown = min(bounds, key=lambda each: len(bounds[each][0]) * len(bounds[each][1]))
        uppers, lowers = ([(key, kept.pop(key)) for key in side] for side in bounds.pop(unknown))
        for key, row in *uppers, *lowers:
            for other in row.coefficients.keys() - {unknown}:
                del bounds[other][row.coefficients[other] > 0][key]
        spend(len(uppers) * len(lowers))
        rows = [_without(unknown, one, other) for _, one in uppers for _, other in lowers]


def _scaled(row: Row) -> Row:
    """With 1 for the size of its largest coefficient."""
    size = max(map(abs, row.coefficients.values()))
    return row if size == 1 else _sum(1 / Fraction(size), row, 0, Row({}, 0, False, {}))


def _without(unknown: Hashable, upper: Row, lower: Row) -> Row:
    return _sum(lower.coefficients[unknown], upper, -upper.coefficients[unknown], lower)


def _sum(factor: Rational, one: Row, other_factor: Rational, other: Row) -> Row:
    def added(first: dict[Key, Rational], second: dict[Key, Rational]) -> dict[Key, Rational]:
        total = {key: factor * value for key, value in first.items()}
        for key, value in second.items():
            total[key] = total.get(key, 0) + other_factor * value
        return {key: value for key, value in total.items() if value}

    return Row(
        added(one.coefficients, other.coefficients),
        factor * one.constant + other_factor * other.constant,
        one.is_strict or other.is_strict,
        added(one.weights, other.weights),
    )
