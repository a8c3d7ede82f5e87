"""How far a draw has come, kept so that a killed run ends as an undisturbed one would."""

import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from pytorch_lightning import Callback, LightningModule, Trainer

from ndts.errors import InputError
from ndts.runs.checkpoint import FORMAT as CHECKPOINT_FORMAT
from ndts.runs.checkpoint import read_tensors, write_tensors
from ndts.runs.folder import RunFolder

FORMAT = 1
# A save waits for this long, and for this many times as long as the last one took.
SECONDS_BETWEEN_SAVES = 2.0
WORK_BETWEEN_SAVES = 50


@dataclass
class DrawState:
    """It has `training` while it trains, then `metrics` and a checkpoint, then `predictions`."""

    curves: list[dict[str, float]] = field(default_factory=list)
    training: dict[str, Any] | None = None
    metrics: dict[str, float] | None = None
    predictions: str | None = None  # JSON lines

    @classmethod
    def load(cls, folder: RunFolder, draw: int) -> Self:
        """With a damaged file the draw starts again, which loses only time."""
        if not _path(folder, draw).exists():
            return cls()
        try:
            state = cls(**read_tensors(_path(folder, draw), FORMAT)["state"])
            if state.metrics is not None:
                read_tensors(folder.checkpoint(draw), CHECKPOINT_FORMAT)
        except InputError as error:
            print(f"{error}; draw {draw + 1} starts again", file=sys.stderr)
            return cls()
        return state

    def save(self, folder: RunFolder, draw: int) -> None:
        write_tensors(_path(folder, draw), {"format": FORMAT, "state": vars(self)})


def _path(folder: RunFolder, draw: int) -> Path:
    return folder.resume / f"draw_{draw}.pt"


class Resumable(Callback):
    """Continues from `state.training`, and renews that between epochs for `save` to write.

    Lightning's own checkpoints hold no random state, and miss a step of some schedulers.
    """

    def __init__(self, state: DrawState, save: Callable[[], None]) -> None:
        self.draw_state = state
        self.save = save
        self._due = time.monotonic() + SECONDS_BETWEEN_SAVES

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if saved := self.draw_state.training:
            for name, part in _parts(trainer).items():
                if name in saved["parts"]:
                    part.load_state_dict(saved["parts"][name])
            trainer.fit_loop.epoch_loop.on_load_checkpoint(saved["epoch_loop"])
            if trainer.global_rank < len(saved["random"]):
                _set_random_state(saved["random"][trainer.global_rank], pl_module.device)
        self.draw_state.training = None
        self._first_epoch = trainer.current_epoch

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        started = time.monotonic()
        due = started >= self._due and trainer.current_epoch > self._first_epoch
        if not trainer.strategy.broadcast(due):
            return
        states = [_random_state(pl_module.device)] * trainer.world_size
        if trainer.world_size > 1:
            torch.distributed.all_gather_object(states, states[0])
        if trainer.is_global_zero:
            self.draw_state.training = {
                "epoch": trainer.current_epoch,
                "parts": {name: part.state_dict() for name, part in _parts(trainer).items()},
                "epoch_loop": trainer.fit_loop.epoch_loop.on_save_checkpoint(),
                "random": states,
            }
            self.save()
            self.draw_state.training = None
        now = time.monotonic()
        self._due = now + max(SECONDS_BETWEEN_SAVES, WORK_BETWEEN_SAVES * (now - started))


def _parts(trainer: Trainer) -> dict[str, Any]:
    """All that has a `state_dict`."""
    loop = trainer.fit_loop.epoch_loop
    schedulers = (config.scheduler for config in trainer.lr_scheduler_configs)
    return {
        "model": trainer.lightning_module,
        **{f"optimizer_{n}": optimizer for n, optimizer in enumerate(trainer.optimizers)},
        **{f"scheduler_{n}": scheduler for n, scheduler in enumerate(schedulers)},
        **{it.state_key: it for it in trainer.callbacks},  # type: ignore[attr-defined]
        type(trainer.precision_plugin).__name__: trainer.precision_plugin,
        "epochs": trainer.fit_loop.epoch_progress,
        "batches": loop.batch_progress,
        "steps": loop.automatic_optimization.optim_progress,
        "manual_steps": loop.manual_optimization.optim_step_progress,
    }


def _random_state(device: torch.device) -> dict[str, Any]:
    kind, keys, *rest = np.random.get_state()
    state = {
        "python": random.getstate(),
        "numpy": (kind, np.asarray(keys).tolist(), *rest),
        "cpu": torch.get_rng_state(),
    }
    if device.type != "cpu":
        state[device.type] = torch.get_device_module(device).get_rng_state(device)
    return state


def _set_random_state(state: dict[str, Any], device: torch.device) -> None:
    random.setstate(state["python"])
    np.random.set_state(state["numpy"])
    torch.set_rng_state(state["cpu"])
    if device.type != "cpu" and device.type in state:
        torch.get_device_module(device).set_rng_state(state[device.type], device)
