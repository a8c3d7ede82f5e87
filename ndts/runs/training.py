"""A config as data, models and Trainers. Under DDP, each process has its own."""

import sys
import time
from pathlib import Path
from typing import Any

from pytorch_lightning import Callback, seed_everything
from pytorch_lightning.callbacks import EarlyStopping

from ndts.datamodules.base import TaskData, draw_seed
from ndts.errors import InputError
from ndts.models.base import TaskModel, count_weights, create_model
from ndts.models.building import build, learn_encoding, target
from ndts.models.checkpoint import read_checkpoint
from ndts.models.devices import encoding_words_on
from ndts.options import checked
from ndts.runs.callbacks import BestCheckpoint, ExactResume
from ndts.runs.curves import Curves
from ndts.runs.distributed import find_cluster
from ndts.runs.draw_state import DrawState
from ndts.runs.settings import Settings
from ndts.runs.trainer import make_callback, make_trainer, running

# The weights, their gradients, Adam's two moments, and a copy that is being saved.
_BYTES_A_WEIGHT = 5 * 4


class Training:
    def __init__(self, config: dict[str, Any], devices: int | None = None) -> None:
        """Find the mistakes that need no data. `devices` replaces the config's."""
        self.settings: Settings = checked(Settings, config)
        settings, selection = self.settings, self.settings.selection
        self.model_class = _model_class(settings)
        monitors = self.model_class.monitors
        if selection.monitor not in monitors and (selection.monitor or selection.patience):
            raise InputError(
                f"selection.monitor={selection.monitor or 'null'}: to select an epoch or to stop "
                f"early, choose from {', '.join(monitors)}"
            )
        self.options = settings.trainer.model_dump() | ({"devices": devices} if devices else {})
        callbacks = self._callbacks(Path("best.ckpt"))
        self.probe = probe = make_trainer(self.options, logger=False, callbacks=callbacks)
        self.cluster = find_cluster(probe.num_devices, probe.num_nodes)
        self.device = probe.strategy.root_device
        on_cpu = self.device.type == "cpu"
        first = 1 if on_cpu else probe.device_ids[:1]
        self._one_device = self.options | {"devices": first, "num_nodes": 1}
        self.data: TaskData = build(settings.data, "data", base=TaskData)
        self.seeds = [draw_seed(settings.seed, draw) for draw in range(settings.draws)]
        self._drawn: int | None = None
        self._model: TaskModel | None = None

    def prepare(self) -> None:
        """Read the data, and find the mistakes that show only then."""
        self._set_up_draw(0)
        weights, limit = (
            count_weights(self.settings.model, self.encoding),
            self.settings.max_memory_gb,
        )
        if (needed := weights * _BYTES_A_WEIGHT / 1e9) > limit:
            raise InputError(
                f"on this data the model has {weights:,} weights and needs {needed:.3g} GB to "
                f"train; make it smaller, or raise max_memory_gb={limit:g}"
            )

    def _set_up_draw(self, draw: int) -> None:
        if draw != self._drawn:
            self._drawn, self._model = draw, None
            self.data.prepare_data()
            seed_everything(self.seeds[draw], verbose=False)
            self.data.hparams.update(seed=self.settings.seed, draw=draw)
            self.data.setup()
            with encoding_words_on(self.device):
                self.encoding = learn_encoding(self.settings.model, self.data.encoding())

    def model(self, draw: int) -> TaskModel:
        """Set the data up for this draw, and give its model, which is made on first use."""
        self._set_up_draw(draw)
        if self._model is None:
            seed_everything(self.seeds[draw], verbose=False)
            self._model = create_model(self.settings.model, self.encoding)
            with encoding_words_on(self.device):
                self._model.start()
        return self._model

    def _callbacks(self, best: Path | None) -> list[Callback]:
        """The config's and, for training, the two that `selection` asks for."""
        configs = {name: config for name, config in self.settings.callbacks.items() if config}
        monitor, patience = self.settings.selection.monitor, self.settings.selection.patience
        # With no `_target_`, these two hold further options of the callbacks of `selection`.
        saving, stopping = (
            {} if "_target_" in configs.get(name, {}) else configs.pop(name, {})
            for name in ("model_checkpoint", "early_stopping")
        )
        if (saving and not monitor) or (stopping and not patience):
            raise InputError("those callbacks' options need selection.monitor and patience")
        callbacks = [make_callback(name, config) for name, config in configs.items()]
        if best and monitor:
            mode: Any = self.model_class.monitors[monitor]
            try:
                # A rate on a small split often ties, and then longer-trained weights are the safer.
                callbacks += [
                    BestCheckpoint(best, not patience, monitor=monitor, mode=mode, **saving)
                ]
                if patience:
                    callbacks += [EarlyStopping(monitor, patience=patience, mode=mode, **stopping)]
            except TypeError as error:
                raise InputError(f"callbacks: {error}") from error
        return callbacks

    def save_untrained(self, draw: int, path: Path) -> None:
        model = self.model(draw)
        trainer = make_trainer(self._one_device, logger=False, callbacks=self._callbacks(path))
        trainer.strategy.connect(model)
        model.trainer, trainer.datamodule = trainer, self.data  # type: ignore[attr-defined]
        trainer.save_checkpoint(path, weights_only=False)

    def fit(self, state: DrawState, curves: Curves) -> dict[str, float]:
        """Train on from `state`. Returns the validation metrics of the epoch in `state.best`."""
        started, draw = time.monotonic(), state.draw
        model = self.model(draw)
        if not any(weight.requires_grad for weight in model.parameters()):
            if curves.writes:
                self.save_untrained(draw, state.best)
            return {"train/epoch": 0}
        resume = ExactResume(state.latest, self.seeds[draw], curves.flush)
        trainer = make_trainer(
            self.options,
            self.cluster,
            logger=curves.loggers,
            callbacks=[resume, *self._callbacks(state.best)],
            default_root_dir=curves.save_dir,
        )
        latest = state.latest if state.epochs_done else None
        with running(trainer):
            trainer.fit(model, datamodule=self.data, ckpt_path=latest, weights_only=True)
        if not any(key.startswith("val/") for key in trainer.callback_metrics):
            raise InputError("training ended before any validation; give the trainer a whole epoch")
        is_last = not self.settings.selection.monitor or getattr(trainer, "fast_dev_run", False)
        if is_last:
            trainer.save_checkpoint(state.best, weights_only=False)
        if not trainer.is_global_zero:
            return {}
        best = read_checkpoint(state.best)
        epoch = trainer.current_epoch if is_last else best["epoch"] + 1
        print(
            f"{curves.title}: kept epoch {epoch} of {trainer.current_epoch}, "
            f"{time.monotonic() - started:.1f} s",
            file=sys.stderr,
        )
        return {**best["metrics"], "train/epoch": epoch}

    def test(self, draw: int, checkpoint: Path) -> tuple[dict[str, float], list[dict[str, Any]]]:
        """On one device, however many trained: each item counts once, in the same batch."""
        model = self.model(draw)
        model.load_state_dict(read_checkpoint(checkpoint)["state_dict"])
        seed_everything(self.seeds[draw], verbose=False)
        trainer = make_trainer(
            self._one_device,
            logger=False,
            callbacks=self._callbacks(None),
            default_root_dir=checkpoint.parents[1] / "logs",
        )
        with running(trainer):
            [metrics] = trainer.test(model, datamodule=self.data, verbose=False)
        # Only a debugging run tests fewer items than there are.
        is_whole = trainer.limit_test_batches == 1 and isinstance(trainer.limit_test_batches, float)
        pairs = zip(self.data.test_items(), model.test_results, strict=is_whole)
        return dict(metrics), [{"draw": draw, **item, **own} for item, own in pairs]


def _model_class(settings: Settings) -> type[TaskModel]:
    model: type = target(settings.model, "model")
    data: type = target(settings.data, "data", TaskData)
    if not issubclass(model, TaskModel) or not issubclass(data, TaskData):
        raise InputError("model._target_ must be a TaskModel, and data._target_ a TaskData")
    if model.task != data.task:
        raise InputError(f"the model is for {model.task}, but the data is for {data.task}")
    return model
