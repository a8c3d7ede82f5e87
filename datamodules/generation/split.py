"""Splits in which no sentence and no formula stands on two sides."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from math import ceil

from ndts.encoding.generation.wording import GenerationPair
from ndts.errors import InputError
from ndts.logic.conjunct_order import order_free_key
from ndts.logic.formula import FormulaError
from ndts.logic.linearise import standardise
from ndts.logic.reader import read_formula

SPLITS = "test", "val", "train"
# Manome's sizes. A small corpus holds out no greater shares than these make.
_PAPER = {"test": 1500, "val": 2285, "train": 9140}


def sentence_key(sentence: str) -> str:
    """A key that is equal for sentences that differ only in case, spacing and punctuation."""
    return re.sub(r"\W", "", sentence.casefold())


def rank(sentence: str) -> bytes:
    """A sentence's place in a fixed random order, whatever the other sentences and the grammar."""
    return hashlib.sha256(sentence_key(sentence).encode()).digest()


def fitting_sizes(sizes: Mapping[str, int | None], count: int) -> dict[str, int | None]:
    """The sizes for a corpus of `count` different sentences."""
    fitting = dict(sizes)
    for name in "test", "val":
        most = ceil(count * _PAPER[name] / sum(_PAPER.values()))
        fitting[name] = min(sizes[name] or most, most)
    return fitting


def _formula_key(pair: GenerationPair) -> str:
    """A formula's key, with a prefix so that it never equals a sentence's."""
    try:
        return f"∃{order_free_key(standardise(read_formula(pair.formula)))}"
    except FormulaError as error:
        raise InputError(f"{pair.place}: in the reduced formula, {error}") from error


class Splitter:
    """Fill the splits in the order of `SPLITS`. A pair that repeats a held-out one is left out."""

    def __init__(self) -> None:
        self.splits: dict[str, list[GenerationPair]] = {name: [] for name in SPLITS}
        self.repeats = 0
        self._held: set[str] = set()
        self._trained: set[tuple[str, str]] = set()

    def fill(self, name: str, pairs: Iterable[GenerationPair], size: int | None = None) -> None:
        """Add `pairs` to the split until it is full. The rest of them stay unread."""
        split = self.splits[name]
        for pair in pairs:
            sentence, formula = sentence_key(pair.sentence), _formula_key(pair)
            if self._held & {sentence, formula} or (sentence, formula) in self._trained:
                self.repeats += 1
                continue
            if name == "train":
                self._trained.add((sentence, formula))
            else:
                self._held |= {sentence, formula}
            split.append(pair)
            if len(split) == size:
                return
