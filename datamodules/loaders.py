"""DataLoaders whose items are whole batches, as collating examples one by one would be slow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import torch
from torch.utils.data import DataLoader, Dataset, DistributedSampler, Sampler

Batch = TypeVar("Batch")


class EpochSampler(Sampler[int]):
    """Every index in order. Lightning tells it the epoch."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[int]:
        return iter(range(self.count))


class EpochBatches(Dataset[Batch], Generic[Batch]):
    """The batches of its sampler's epoch, which `make` draws and shuffles anew for each epoch."""

    def __init__(self, make: Callable[[int], Iterable[Batch]], count: int, sharded: bool) -> None:
        self.make = make
        self.count = count
        self.sampler: EpochSampler | DistributedSampler[Batch] = (
            DistributedSampler(self, shuffle=False) if sharded else EpochSampler(count)
        )
        self._made: tuple[int, list[Batch]] | None = None

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> Batch:
        if self._made is None or self._made[0] != self.sampler.epoch:
            self._made = self.sampler.epoch, list(self.make(self.sampler.epoch))
        return self._made[1][index]


def training_loader(
    make: Callable[[int], Iterable[Batch]], count: int, sharded: bool
) -> DataLoader[Batch]:
    """If `sharded`, each of N processes takes every Nth batch."""
    batches = EpochBatches(make, count, sharded)
    return _loader(batches, batches.sampler)


def evaluation_loader(batches: Sequence[Batch]) -> DataLoader[Batch]:
    """Every process gets all batches. Sharding would repeat some, and so change the metrics."""
    dataset: Any = batches
    return _loader(dataset, DistributedSampler(dataset, num_replicas=1, rank=0, shuffle=False))


def _loader(batches: Dataset[Batch], sampler: Sampler[Any]) -> DataLoader[Batch]:
    # With no generator of its own, each pass would draw from the one that dropout uses.
    return DataLoader(
        batches,
        batch_size=None,
        sampler=sampler,
        collate_fn=_unchanged,
        generator=torch.Generator(),
    )


def _unchanged(batch: Any) -> Any:
    return batch
