"""The loaders of a task whose examples are text, from which each network makes its own tensors."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from math import ceil
from random import Random
from typing import Any, Generic, TypeVar

from ndts.datamodules.base import TaskData

Example = TypeVar("Example")
# Lengths are blurred by this share before sorting, so that batches differ between epochs.
_BLUR = 0.1


class Batches(Generic[Example]):
    """Lightning would take a list of batches for a list of loaders."""

    def __init__(self, count: int, make: Callable[[], list[list[Example]]]) -> None:
        self.count, self.make = count, make

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[list[Example]]:
        yield from self.make()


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

    def train_dataloader(self) -> Batches[Example]:
        return Batches(ceil(len(self.train) / self.batch_size), lambda: self.batches(self.epoch))

    # A whole split is one batch: each network divides it as suits its decoder.
    def val_dataloader(self) -> Batches[Example]:
        return Batches(1, lambda: [self.val])

    def test_dataloader(self) -> Batches[Example]:
        return Batches(1, lambda: [self.test])

    def transfer_batch_to_device(self, batch: Any, *place: Any, **options: Any) -> Any:
        return batch

    def batches(self, epoch: int) -> list[list[Example]]:
        """The training batches, which depend on the seed and the epoch's number alone."""
        random, size = Random(f"{self.seed}/{epoch}"), self.batch_size
        examples = random.sample(self.train, len(self.train))
        if self.buckets:
            examples.sort(key=lambda it: self.length(it) * random.uniform(1 - _BLUR, 1 + _BLUR))
        batches = [examples[start : start + size] for start in range(0, len(examples), size)]
        return random.sample(batches, len(batches))
