"""The LightningDataModule that the data of all tasks extends."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from numpy.random import SeedSequence
from pytorch_lightning import LightningDataModule
from torch.utils.data import DataLoader

from ndts.datamodules.loaders import Batch, training_loader
from ndts.options import checked_options, defaults

DEFAULT_SEED: int = defaults("config")["seed"]
_PREDICTION_BATCH = 1024


def draw_seed(seed: int, draw: int) -> int:
    """Draws of neighbouring seeds must not coincide, as they would with seed + draw."""
    return int(SeedSequence(seed).generate_state(draw + 1)[draw])


class TaskData(LightningDataModule, ABC):
    """`prepare_data` calls `load` once, and `setup` calls `draw` to make the splits.

    Both raise `InputError` for unusable data, and return plain data, as JSON could hold it. The
    splits are those of `train.py` for the same `seed`, in its draw of that number.
    """

    task: ClassVar[str]

    def __init__(self, seed: int = DEFAULT_SEED, draw: int = 0) -> None:
        super().__init__()
        self.save_hyperparameters()
        self.hparams.update(checked_options(type(self), self.hparams, "data"))
        self.save_hyperparameters(dict(self.hparams))
        self.record: dict[str, Any] | None = None
        # The numbers that need no model: the sizes of the splits, and the baselines' scores.
        self.metrics: dict[str, float] = {}
        self._drawn: int | None = None

    def prepare_data(self) -> None:
        """Download and parse. Both are cached, so the other processes only read in `setup`."""
        if self.record is None:
            self.record = self.load()

    def setup(self, stage: str | None = None) -> None:
        self.prepare_data()
        if (seed := draw_seed(self.hparams["seed"], self.hparams["draw"])) != self._drawn:
            self.metrics = self.draw(seed)
            self._drawn = seed

    @property
    def epoch(self) -> int:
        """An epoch's batches depend on this and the draw's seed alone, so that a run can resume."""
        return self.trainer.current_epoch if self.trainer else 0

    def epoch_loader(self, make: Callable[[int], Iterable[Batch]], count: int) -> DataLoader[Batch]:
        """A training loader. `make` gives the `count` batches of the epoch with a given number."""
        return training_loader(make, count, bool(self.trainer and self.trainer.world_size > 1))

    def predict_dataloader(self) -> DataLoader[Any]:
        """The inputs of the test items, as text."""
        inputs: Any = [item["input"] for item in self.test_items()]
        return DataLoader(inputs, batch_size=_PREDICTION_BATCH)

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
