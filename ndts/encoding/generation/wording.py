"""What passes between the data, the networks and the predictor of the generation task."""

import re
from functools import lru_cache
from typing import NamedTuple

from ndts.encoding.japanese import morphemes
from ndts.logic.linearise import Linearisation, linearise
from ndts.logic.reader import read_formula
from ndts.script import is_japanese

# Training reads each pair more than once: for its vocabulary, its statistics and its tensors.
CACHED_PAIRS = 2**15

_WORD = re.compile(r" ?(?:(?<=\w)(?:'s|n't)\b|\w+(?=n't\b)|\w+(?:-\w+)*|\S)")


class GenerationPair(NamedTuple):
    sentence: str
    formula: str
    place: str  # the file and the line, for messages


class Wording(NamedTuple):
    """What a network wrote for a formula, or why it wrote nothing."""

    text: str = ""
    cut: bool = False  # it reached the length limit
    error: str | None = None
    unknown: tuple[str, ...] = ()  # the formula's names that training never saw


def words(sentence: str) -> list[str]:
    """Words and marks, each with the space before it, so that joining them loses nothing.

    >>> words("A man's t-shirt, torn.")
    [' A', ' man', "'s", ' t-shirt', ',', ' torn', '.']
    """
    return _WORD.findall(f" {sentence}")


def word_count(sentence: str) -> int:
    return len(morphemes(sentence) if is_japanese(sentence) else sentence.split())


@lru_cache(CACHED_PAIRS)
def symbols(pair: GenerationPair, way: Linearisation) -> tuple[list[str], list[str]]:
    """What the paper's model reads and writes. Its character model also writes characters."""
    if way == "char":
        target = list(pair.sentence)
    elif is_japanese(pair.sentence):
        target = [each.text for each in morphemes(pair.sentence)]
    else:
        target = words(pair.sentence)
    return linearise(read_formula(pair.formula), way), target
