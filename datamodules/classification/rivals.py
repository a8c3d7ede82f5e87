"""Negative sampling in which a group of facts shares its negative last arguments."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from math import ceil

import numpy as np
import torch

from ndts.datamodules.classification.base import Batches, FactData
from ndts.datamodules.classification.links import Links
from ndts.encoding.classification.facts import Atom, FactBatch, FactEncoder, Facts
from ndts.encoding.vocabulary import numbered


class Rivals:
    """Training batches in which a group of facts shares its negative last arguments, the rivals.

    Facts are grouped by `slot` where possible. A group's rivals are its own last arguments or else,
    with `pools`, uniform draws from the pool of each fact's predicate. `reserved` lists the words
    that must not serve as a negative in a context.
    """

    def __init__(
        self,
        atoms: list[Atom],
        encoder: FactEncoder,
        slot: Callable[[Atom], Hashable],
        reserved: Callable[[Atom], Iterable[str]],
        pools: Links | None = None,
    ) -> None:
        self.facts = encoder.encode(atoms)
        self.pools = pools
        _, self.slots = numbered(map(slot, atoms))
        contexts, self.contexts = numbered(atom[:-1] for atom in atoms)
        lasts = [list(reserved(context)) for context in contexts]
        words = encoder.entities.indices(word for each in lasts for word in each).numpy()
        self.reserved = Links(np.repeat(np.arange(len(lasts)), list(map(len, lasts))), words)

    def loader(self, data: FactData, rivals: int) -> Batches:
        """A loader of whole groups, each with as many facts as there are `rivals`."""
        size = len(self.slots)
        groups = max(data.batch_size_for(size) // rivals, 1)
        count = ceil(ceil(size / rivals) / groups)
        return data.fact_loader(lambda n: self._epoch(data.epoch_random(n), rivals, groups), count)

    def _epoch(self, random: np.random.Generator, width: int, groups: int) -> Iterator[FactBatch]:
        order = random.permutation(len(self.slots))
        # A few facts come twice, to fill the last group.
        order = np.resize(order, ceil(len(order) / width) * width)
        order = random.permutation(
            order[self.slots[order].argsort(kind="stable")].reshape(-1, width)
        )
        predicates, arguments = (column.numpy()[order] for column in self.facts[:2])
        rivals = arguments[:, :, -1]
        if self.pools:
            rivals = self.pools.draw(predicates.ravel(), random).reshape(order.shape)
        for start in range(0, len(order), groups):
            rows = slice(start, start + groups)
            false = ~self.reserved.has(self.contexts[order[rows], None], rivals[rows, None])
            facts = Facts(
                torch.from_numpy(predicates[rows]).flatten(),
                torch.from_numpy(arguments[rows]).flatten(0, 1),
            )
            yield FactBatch(
                facts,
                torch.ones(len(facts.predicates)),
                torch.from_numpy(rivals[rows]),
                torch.from_numpy(false).flatten(0, 1),
            )
