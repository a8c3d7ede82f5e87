"""Fourier-Motzkin elimination: weights that add linear inequalities up to a contradiction."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import ceil, floor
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
        return not self.coefficients and not self.holds({})

    def at(self, values: Mapping[Hashable, Rational]) -> Rational:
        """Its right side, with 0 for an unknown that has no value."""
        return self.constant + sum([n * values.get(key, 0) for key, n in self.coefficients.items()])

    def holds(self, values: Mapping[Hashable, Rational]) -> bool:
        return self.at(values) > 0 if self.is_strict else self.at(values) >= 0


Eliminated: TypeAlias = list[tuple[Hashable, list[Row], list[Row]]]  # with upper and lower bounds


def refute(rows: Iterable[Row], spend: Callable[[int], None]) -> Weights | None:
    """None if the rows have a solution in the rationals."""
    return _eliminate(rows, spend, [])


def solve(rows: Iterable[Row], spend: Callable[[int], None]) -> dict[Hashable, Rational] | None:
    """A solution, in whole numbers where they are at hand."""
    eliminated: Eliminated = []
    if _eliminate(rows, spend, eliminated):
        return None
    values: dict[Hashable, Rational] = {}
    for unknown, uppers, lowers in reversed(eliminated):
        highs, lows = (
            [-Fraction(row.at(values)) / row.coefficients[unknown] for row in side]
            for side in (uppers, lowers)
        )
        low, high = max(lows, default=None), min(highs, default=None)
        if low is not None:
            tries: list[Rational] = [
                ceil(low),
                floor(low) + 1,
                low if high is None else (low + high) / 2,
            ]
        else:
            tries = [1, *([] if high is None else [floor(high), ceil(high) - 1])]
        values[unknown] = next(
            each
            for each in tries
            if all(row.holds(values | {unknown: each}) for row in (*uppers, *lowers))
        )
    return values


def _eliminate(
    rows: Iterable[Row], spend: Callable[[int], None], eliminated: Eliminated
) -> Weights | None:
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
            key: object = frozenset(row.coefficients.items())
            known = kept.get(key)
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
        eliminated.append((unknown, [row for _, row in uppers], [row for _, row in lowers]))
        spend(len(uppers) * len(lowers))
        rows = [_without(unknown, one, other) for _, one in uppers for _, other in lowers]


def _scaled(row: Row) -> Row:
    """With 1 for the size of its largest coefficient."""
    size = max([max(each, -each) for each in row.coefficients.values()])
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
