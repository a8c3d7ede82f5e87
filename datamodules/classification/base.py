"""What all data of the classification task shares: held-out examples, as batches of indices."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Annotated, Any

import numpy as np
from pydantic import Field
from torch import Tensor
from torch.utils.data import DataLoader

from ndts.datamodules.base import TaskData
from ndts.datamodules.classification.split import LabelledFacts
from ndts.datamodules.loaders import evaluation_loader
from ndts.encoding.classification.facts import FactBatch, FactEncoder, Facts, as_fact

Batches = DataLoader[FactBatch]
Share = Annotated[float, Field(gt=0, le=0.4)]
_EVALUATION_BATCH = 4096


class FactData(TaskData):
    """A subclass's `draw` sets `seed`, `val` and `test`, and calls `set_encoding`."""

    task = "classification"
    seed: int
    val: LabelledFacts
    test: LabelledFacts

    def __init__(self, batch_size: int | None, seed: int, draw: int) -> None:
        super().__init__(seed, draw)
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

    def epoch_random(self, epoch: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, epoch])

    def batch_size_for(self, size: int) -> int:
        return self.batch_size or min(max(ceil(size / 16), 64), 2048)

    def batches(self, make: Callable[[int, int], Iterator[FactBatch]], size: int) -> Batches:
        """`make` is given an epoch and a batch size, and cuts `size` facts into such batches."""
        batch_size = self.batch_size_for(size)
        return self.fact_loader(lambda epoch: make(epoch, batch_size), ceil(size / batch_size))

    def fact_loader(self, make: Callable[[int], Iterator[FactBatch]], count: int) -> Batches:
        return self.epoch_loader(
            lambda epoch: (batch._replace(encoder=self.encoder) for batch in make(epoch)), count
        )

    def val_dataloader(self) -> Batches:
        return self._evaluation(self.val)

    def test_dataloader(self) -> Batches:
        return self._evaluation(self.test)

    def _evaluation(self, examples: LabelledFacts) -> Batches:
        atoms, labels = examples.atoms, Tensor(examples.labels).split(_EVALUATION_BATCH)
        starts = range(0, len(atoms), _EVALUATION_BATCH)
        facts = [self.encoder.encode(atoms[at : at + _EVALUATION_BATCH]) for at in starts]
        pairs = zip(facts, labels, strict=True)
        return evaluation_loader([FactBatch(*pair, encoder=self.encoder) for pair in pairs])


def sliced(predicates: Tensor, arguments: Tensor, labels: Tensor, size: int) -> Iterator[FactBatch]:
    facts = map(Facts, predicates.split(size), arguments.split(size))
    return map(FactBatch, facts, labels.float().split(size))
