"""What a run asks of the data of any task."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from pytorch_lightning import LightningDataModule


class TaskData(LightningDataModule, ABC):
    """A run calls `load` once, and then `draw` before each model that it trains.

    Both raise `InputError` for unusable data. The loaders and the other methods serve the latest
    draw. Everything returned is plain data, as JSON could hold it.
    """

    task: ClassVar[str]

    @property
    def epoch(self) -> int:
        """An epoch's batches depend on this and the draw's seed alone, so that a run can resume."""
        return self.trainer.current_epoch if self.trainer else 0

    @abstractmethod
    def load(self) -> dict[str, Any]:
        """Read the data and return its record for `run.json`: checksums, versions and counts."""

    @abstractmethod
    def draw(self, seed: int) -> dict[str, float]:
        """Make the splits; return the metrics that need no model, as `data/…` and `baseline/…`."""

    @abstractmethod
    def encoding(self) -> dict[str, Any]:
        """All that turns raw input into tensors. Models are built from it, checkpoints hold it."""

    @abstractmethod
    def test_items(self) -> list[dict[str, Any]]:
        """The input and the gold answer of each test item, in the test loader's order."""
