"""Units of measure, and the scales on which things have degrees."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ndts.dts.terms import Rational
from ndts.errors import InputError
from ndts.semantics.vocabulary import Vocabulary

WHOLE = "whole"  # the base unit of percentages


class Unit(NamedTuple):
    """So many of a base unit, such as `gram`, `metre`, `second`, `month` or `dollar`."""

    base: str
    size: Rational


class Scale(NamedTuple):
    """A word's scale, and -1 for its `sign` if it counts downwards, as `short` does."""

    name: str
    sign: int = 1
    base: str = ""


def units_of(vocabulary: Vocabulary, word: str) -> list[Unit]:
    """The units that a word names. キロ names two, and one with no size is its own base unit."""
    is_unit = "unit noun" in vocabulary.classes_of(word)
    return _units(vocabulary).get(word) or [Unit(word, 1)] * is_unit


def scales_of(vocabulary: Vocabulary, word: str) -> list[Scale]:
    return _scales(vocabulary).get(word, [])


@lru_cache(maxsize=16)
def _units(vocabulary: Vocabulary) -> dict[str, list[Unit]]:
    """From entries such as `1000:gram/kg/kilogram`."""
    units: dict[str, list[Unit]] = {}
    for entry in sorted(vocabulary.word_class("unit sizes")):
        (size, _, base), words = entry.split("/")[0].partition(":"), entry.split("/")[1:]
        if not base or not (value := vocabulary.value(size)) or value < 0:
            raise InputError(f"the lexicon's class 'unit sizes': write SIZE:BASE/WORD, not {entry}")
        for word in words:
            units.setdefault(word, []).append(Unit(base, Fraction(value)))
    return units


@lru_cache(maxsize=16)
def _scales(vocabulary: Vocabulary) -> dict[str, list[Scale]]:
    """From entries such as `height:metre/tall/-short`, and from pairs of opposites."""
    scales: dict[str, list[Scale]] = {}
    for entry in sorted(vocabulary.word_class("scale words")):
        (name, _, base), words = entry.split("/")[0].partition(":"), entry.split("/")[1:]
        for word in name, *words:
            scale = Scale(name, -1 if word[0] == "-" else 1, base)
            scales.setdefault(word.removeprefix("-"), []).append(scale)
    for pair in vocabulary.pairs("opposite adjectives"):
        names = [{each.name for each in scales.get(word, ())} for word in pair]
        if names[0].isdisjoint(names[1]):
            scales.setdefault(pair[0], []).append(Scale("/".join(pair)))
            scales.setdefault(pair[1], []).append(Scale("/".join(pair), -1))
    return scales
