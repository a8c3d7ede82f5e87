"""Words and their indices."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Numbers = NDArray[np.int64]
_T = TypeVar("_T")


def numbered(items: Iterable[_T]) -> tuple[list[_T], Numbers]:
    """The distinct items in order of first use, and each item's position among them."""
    numbers: dict[_T, int] = {}
    places = np.fromiter((numbers.setdefault(item, len(numbers)) for item in items), np.int64)
    return list(numbers), places


class Vocabulary:
    """Numbers its words from 1. Index 0, which `len` counts, stands for any other word."""

    def __init__(self, words: Iterable[str]) -> None:
        self._index: dict[str | None, int] = {word: index for index, word in enumerate(words, 1)}
        self._size = len(self._index) + 1

    def add_spellings(self, respell: Callable[[str], str]) -> None:
        """Let each word also be found by its other spelling, unless that is a word itself."""
        for word, index in list(self._index.items()):
            self._index.setdefault(respell(str(word)), index)

    def __len__(self) -> int:
        return self._size

    def __contains__(self, word: str) -> bool:
        return word in self._index

    def indices(self, words: Iterable[str | None]) -> Tensor:
        return torch.from_numpy(np.fromiter(map(self._index.get, words, repeat(0)), np.int64))
