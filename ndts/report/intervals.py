"""The mean of a metric over seeds, with Student's 95% interval."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    """The interval is `mean ± margin`. One seed has none."""

    mean: float
    margin: float | None
    seeds: int


def estimate(values: Sequence[float]) -> Estimate:
    count = len(values)
    margin = critical_t(count - 1) * stdev(values) / sqrt(count) if count > 1 else None
    return Estimate(fmean(values), margin, count)


@cache
def critical_t(freedom: int) -> float:
    """By bisection on the angle whose tangent is t / √freedom.

    >>> round(critical_t(2), 3)
    4.303
    """
    low, high = 0.0, pi / 2
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _mass(middle, freedom) < CONFIDENCE else (low, middle)
    return sqrt(freedom) * tan(low)


def _mass(angle: float, freedom: int) -> float:
    """P(|T| < t), which is a finite series for whole degrees of freedom."""
    odd = freedom % 2
    term, series = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series
