"""Links between numbered things, followed for whole arrays of them at once."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ndts.encoding.vocabulary import Numbers

_SHIFT = 32


class Links:
    """A set of pairs (source, target). -1 stands for nothing, and is linked to nothing."""

    def __init__(self, sources: Numbers, targets: Numbers) -> None:
        keys = np.sort(sources << _SHIFT | targets)
        self._keys = keys[np.diff(keys, prepend=-1) > 0]
        self.sources, self.targets = self._keys >> _SHIFT, self._keys & (1 << _SHIFT) - 1

    @classmethod
    def of(cls, targets: Iterable[Iterable[int]]) -> Self:
        """Make the links from a list in which item n holds the targets of source n."""
        lists = [list(each) for each in targets]
        flat = np.fromiter((target for each in lists for target in each), np.int64)
        return cls(np.repeat(np.arange(len(lists)), list(map(len, lists))), flat)

    def __or__(self, other: "Links") -> "Links":
        return Links(np.append(self.sources, other.sources), np.append(self.targets, other.targets))

    def __matmul__(self, other: "Links") -> "Links":
        """The composition: (a, c) wherever these links have (a, b) and the other has (b, c)."""
        starts, ends = other._spans(self.targets)
        counts = ends - starts
        places = np.arange(counts.sum()) + np.repeat(ends - counts.cumsum(), counts)
        return Links(np.repeat(self.sources, counts), other.targets[places])

    def reversed(self) -> "Links":
        return Links(self.targets, self.sources)

    def where(self, kept: NDArray[np.bool_]) -> "Links":
        return Links(self.sources[kept], self.targets[kept])

    def has(self, sources: Numbers, targets: Numbers) -> NDArray[np.bool_]:
        keys = sources << _SHIFT | targets
        if not len(self._keys):
            return np.zeros(keys.shape, bool)
        found: NDArray[np.bool_] = (
            self._keys.take(self._keys.searchsorted(keys), mode="clip") == keys
        )
        return found

    def draw(
        self,
        sources: Numbers,
        random: np.random.Generator,
        weights: NDArray[np.float64] | None = None,
    ) -> Numbers:
        """A target of each source, or -1 where it has none. `weights` has one for each link."""
        starts, ends = self._spans(sources)
        if weights is None:
            places = starts + (random.random(len(sources)) * (ends - starts)).astype(np.int64)
        else:
            sums = np.append(0, weights.cumsum())
            places = sums.searchsorted(random.uniform(sums[starts], sums[ends]), "right") - 1
        return np.where(
            starts < ends, np.append(self.targets, -1)[places.clip(starts, ends - 1)], -1
        )

    def _spans(self, sources: Numbers) -> tuple[Numbers, Numbers]:
        return self._starts.take(sources, mode="clip"), self._starts.take(sources + 1, mode="clip")

    @cached_property
    def _starts(self) -> Numbers:
        return np.append(0, np.bincount(self.sources).cumsum())
