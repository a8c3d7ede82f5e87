"""The loaders of a task whose examples are text, from which each network makes its own tensors."""

from abc import abstractmethod
from math import ceil
from random import Random
from typing import Generic, TypeVar

from torch.utils.data import DataLoader

from ndts.datamodules.base import TaskData
from ndts.datamodules.loaders import evaluation_loader

Example = TypeVar("Example")
# Lengths are varied at random by this share before sorting, so that batches differ between epochs.
_JITTER = 0.1


class TextData(TaskData, Generic[Example]):
    """`draw` sets `seed` and the three splits."""

    seed: int
    batch_size: int
    buckets = True  # whether a batch holds examples of like length
    train: list[Example]
    val: list[Example]
    test: list[Example]

    @abstractmethod
    def length(self, example: Example) -> float: ...

    def train_dataloader(self) -> DataLoader[list[Example]]:
        return self.epoch_loader(self.batches, ceil(len(self.train) / self.batch_size))

    # A whole split is one batch: each network divides it as suits its decoder.
    def val_dataloader(self) -> DataLoader[list[Example]]:
        return evaluation_loader([self.val])

    def test_dataloader(self) -> DataLoader[list[Example]]:
        return evaluation_loader([self.test])

    def examples(self, epoch: int, random: Random) -> list[Example]:
        """An epoch's examples in a random order. There are as many as `train` has."""
        return random.sample(self.train, len(self.train))

    def batches(self, epoch: int) -> list[list[Example]]:
        """The training batches, which depend on the seed and the epoch's number alone."""
        random, size = Random(f"{self.seed}/{epoch}"), self.batch_size
        examples = self.examples(epoch, random)
        if self.buckets:
            examples.sort(key=lambda it: self.length(it) * random.uniform(1 - _JITTER, 1 + _JITTER))
        batches = [examples[start : start + size] for start in range(0, len(examples), size)]
        return random.sample(batches, len(batches))
