"""What all data of the classification task shares: held-out examples, as batches of indices."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import Annotated, Any

import numpy as np
import torch
from pydantic import Field
from torch import Tensor

from ndts.datamodules.base import TaskData
from ndts.datamodules.classification.split import Examples
from ndts.encoding.classification.facts import FactBatch, FactEncoder, Facts, as_fact

Share = Annotated[float, Field(gt=0, le=0.4)]
_EVALUATION_BATCH = 4096


class Batches:
    """Slices of whole tensors. A DataLoader would collate the examples one by one."""

    def __init__(self, make: Callable[[], Iterator[FactBatch]], count: int) -> None:
        self.make = make
        self.count = count

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[FactBatch]:
        yield from self.make()


class FactData(TaskData):
    """A subclass's `draw` sets `seed`, `val` and `test`, and calls `set_encoding`."""

    task = "classification"
    seed: int
    val: Examples
    test: Examples

    def __init__(self, batch_size: int | None) -> None:
        super().__init__()
        self.batch_size = batch_size

    def set_encoding(self, dictionaries: dict[str, Any], **rest: Any) -> None:
        self._encoding = dictionaries | rest
        self.encoder = FactEncoder(self._encoding)

    def encoding(self) -> dict[str, Any]:
        return self._encoding

    def counts(self) -> dict[str, float]:
        return {
            "data/val_facts": len(self.val.positives),
            "data/test_facts": len(self.test.positives),
            "data/predicates": len(self._encoding["predicates"]),
            "data/entities": len(self._encoding["entities"]),
        }

    def test_items(self) -> list[dict[str, Any]]:
        return [
            {"input": str(as_fact(atom)), "label": label}
            for atom, label in zip(self.test.atoms, self.test.labels, strict=True)
        ]

    def epoch_random(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.epoch])

    def facts_a_batch(self, size: int) -> int:
        return self.batch_size or min(max(ceil(size / 16), 64), 2048)

    def batches(self, epoch: Callable[[int], Iterator[FactBatch]], size: int) -> Batches:
        """`epoch` is given the size of a batch, and cuts `size` facts into such batches."""
        batch_size = self.facts_a_batch(size)
        return Batches(partial(epoch, batch_size), ceil(size / batch_size))

    def val_dataloader(self) -> Batches:
        return self._evaluation(self.val)

    def test_dataloader(self) -> Batches:
        return self._evaluation(self.test)

    def transfer_batch_to_device(
        self, batch: Any, device: torch.device, dataloader_idx: int
    ) -> Any:
        """Lightning would walk through the batch, and its words, even to leave it on the CPU."""
        if device.type == "cpu":
            return batch
        return super().transfer_batch_to_device(batch, device, dataloader_idx)

    def _evaluation(self, examples: Examples) -> Batches:
        atoms, labels = examples.atoms, Tensor(examples.labels).split(_EVALUATION_BATCH)
        starts = range(0, len(atoms), _EVALUATION_BATCH)
        facts = [self.encoder.encode(atoms[at : at + _EVALUATION_BATCH]) for at in starts]
        return Batches(lambda: map(FactBatch, facts, labels), len(facts))


def sliced(predicates: Tensor, arguments: Tensor, labels: Tensor, size: int) -> Iterator[FactBatch]:
    facts = map(Facts, predicates.split(size), arguments.split(size))
    return map(FactBatch, facts, labels.float().split(size))
