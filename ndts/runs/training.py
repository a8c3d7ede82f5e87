"""A config as data and models to train and test. Under DDP, each process has its own."""

import sys
import time
from collections.abc import Callable
from typing import Any

from numpy.random import SeedSequence
from pytorch_lightning import seed_everything

from ndts.datamodules.base import TaskData
from ndts.errors import InputError
from ndts.models.base import TaskModel
from ndts.runs.building import build, check_memory, learn_encoding, target
from ndts.runs.callbacks import Progress, SelectEpoch, logged
from ndts.runs.curves import Curves, Row, write_curves
from ndts.runs.distributed import DealtDDP
from ndts.runs.folder import RunFolder
from ndts.runs.resume import DrawState, Resumable
from ndts.runs.settings import Settings, checked
from ndts.runs.trainer import make_trainer, running


class Training:
    def __init__(self, config: dict[str, Any], folder: RunFolder) -> None:
        """Find every mistake that can be found before training, the quick ones first."""
        self.folder = folder
        self.settings: Settings = checked(Settings, config)
        settings = self.settings
        self.model_class = _model_class(settings)
        self._options = settings.trainer.model_dump()
        selection = SelectEpoch(settings.selection, self.model_class.monitors)
        trainer = make_trainer(self._options, logger=False, callbacks=[selection])
        self.devices = trainer.num_devices
        on_cpu = trainer.strategy.root_device.type == "cpu"
        self._one_device = self._options | {"devices": 1 if on_cpu else trainer.device_ids[:1]}
        self.data: TaskData = build(settings.data, "data")
        self.data_record = self.data.load()
        # Draws of neighbouring seeds must not coincide, as they would with seed + draw.
        self.seeds: list[int] = SeedSequence(settings.seed).generate_state(settings.draws).tolist()
        self._drawn: int | None = None
        self._draw(0)
        check_memory(settings.model, self.encoding, settings.max_memory_gb)

    def _draw(self, draw: int) -> None:
        if draw != self._drawn:
            self._drawn = draw
            seed_everything(self.seeds[draw], verbose=False)
            self.data_metrics = self.data.draw(self.seeds[draw])
            self.encoding = learn_encoding(self.settings.model, self.data.encoding())

    def model(self, draw: int) -> TaskModel:
        """Turn the data to this draw, and give its untrained model."""
        self._draw(draw)
        seed_everything(self.seeds[draw], verbose=False)
        model: TaskModel = build(self.settings.model, "model", self.encoding)
        model.start()
        return model

    def fit(
        self,
        draw: int,
        model: TaskModel,
        state: DrawState,
        show: Callable[[Row], None] = lambda row: None,
        strategy: DealtDDP | None = None,
    ) -> dict[str, float]:
        """Train on from `state`, and return the validation metrics of the epoch that is kept."""
        started = time.monotonic()
        title = f"draw {draw + 1}/{self.settings.draws}"
        if state.training:
            print(f"{title}: resuming after epoch {state.training['epoch']}", file=sys.stderr)
        if strategy and strategy.local_rank:
            # Each rank drops other units.
            own = SeedSequence([self.seeds[draw], strategy.local_rank]).generate_state(1)
            seed_everything(int(own[0]), verbose=False)
        selected = SelectEpoch(self.settings.selection, model.monitors)
        trainer = make_trainer(
            self._options,
            strategy=strategy,
            logger=Curves(state.curves, show),
            callbacks=[selected, Progress(title), Resumable(state, lambda: self.save(draw, state))],
            default_root_dir=self.folder.logs,
        )
        with running(trainer):
            trainer.fit(model, datamodule=self.data)
        print(
            f"{title}: kept epoch {selected.epoch} of {trainer.current_epoch}, "
            f"{time.monotonic() - started:.1f} s",
            file=sys.stderr,
        )
        return selected.metrics | {"train/epoch": selected.epoch}

    def test(self, draw: int, model: TaskModel) -> tuple[dict[str, float], list[dict[str, Any]]]:
        """On one device, however many trained: each item counts once, in the same batch."""
        seed_everything(self.seeds[draw], verbose=False)
        trainer = make_trainer(self._one_device, logger=False, default_root_dir=self.folder.logs)
        with running(trainer):
            trainer.test(model, datamodule=self.data, verbose=False)
        pairs = zip(self.data.test_items(), model.test_results, strict=True)
        return logged(trainer, "test/"), [{"draw": draw, **item, **own} for item, own in pairs]

    def save(self, draw: int, state: DrawState) -> None:
        write_curves(self.folder.curves(draw), state.curves)
        state.save(self.folder, draw)


def _model_class(settings: Settings) -> type[TaskModel]:
    model: type = target(settings.model, "model")
    data: type = target(settings.data, "data")
    if not issubclass(model, TaskModel) or not issubclass(data, TaskData):
        raise InputError("model._target_ must be a TaskModel, and data._target_ a TaskData")
    if model.task != data.task:
        raise InputError(f"the model is for {model.task}, but the data is for {data.task}")
    return model
