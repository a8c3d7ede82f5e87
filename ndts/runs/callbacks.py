"""What Lightning's checkpointing lacks for a killed run to end as an undisturbed one would."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.callbacks import ModelCheckpoint
from pytorch_lightning.plugins.io import TorchCheckpointIO

from ndts.models.checkpoint import write_tensors

# A save waits for this long, and for this many times as long as the last one took.
SECONDS_BETWEEN_SAVES = 2.0
WORK_BETWEEN_SAVES = 50


class AtomicCheckpointIO(TorchCheckpointIO):
    """Lightning moves a checkpoint in from the temporary folder, which a kill can cut short."""

    def save_checkpoint(self, checkpoint: Any, path: Any, storage_options: Any = None) -> None:
        if "://" in str(path):
            super().save_checkpoint(checkpoint, path, storage_options)
        else:
            write_tensors(Path(path), checkpoint)


class BestCheckpoint(ModelCheckpoint):
    """Keeps the best epoch in one file. Its state names no path, so a run's folder can move."""

    def __init__(self, path: Path, later_wins_ties: bool, **options: Any) -> None:
        super().__init__(path.parent, path.stem, enable_version_counter=False, **options)
        self.later_wins_ties = later_wins_ties

    def check_monitor_top_k(self, trainer: Trainer, current: torch.Tensor | None = None) -> bool:
        best = self.best_model_score
        is_tie = current is not None and best is not None and float(current) == float(best)
        tied = self.later_wins_ties and trainer.strategy.reduce_boolean_decision(is_tie)
        return super().check_monitor_top_k(trainer, current) or tied

    def state_dict(self) -> dict[str, Any]:
        best = self.best_model_score
        return {"best_score": torch.tensor(torch.nan) if best is None else best}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if not (score := state_dict["best_score"]).isnan():
            self.best_model_path = self.kth_best_model_path = self.format_checkpoint_name({})
            self.best_model_score = self.kth_value = score
            self.best_k_models = {self.best_model_path: score}


class ExactResume(Callback):
    """Saves a checkpoint for `ckpt_path` as an epoch starts, with the curves and random state.

    `ModelCheckpoint` saves as an epoch ends: before a plateau scheduler's step and the epoch's last
    log, and with no random state.
    """

    def __init__(self, path: Path, seed: int, curves: Callable[[], Any]) -> None:
        self.path = path
        self.seed = seed
        self.curves = curves
        self._state: dict[str, Any] = {}
        self._due = time.monotonic() + SECONDS_BETWEEN_SAVES

    def state_dict(self) -> dict[str, Any]:
        return self._state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._state = state_dict

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        rank, states = trainer.global_rank, self._state.get("random", ())
        if rank < len(states):
            _set_random_state(states[rank], pl_module.device)
        elif rank:
            # Each process needs its own dropout masks.
            torch.manual_seed(np.random.SeedSequence([self.seed, rank]).generate_state(1)[0])
        # The saved epoch has not begun. Taken for a broken-off one, it would get stale batches.
        loop = trainer.fit_loop
        for each in (loop, loop.epoch_loop, loop.epoch_loop.val_loop):
            each.on_iteration_done()
        self._state, self._first_epoch = {}, trainer.current_epoch

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        started = time.monotonic()
        due = started >= self._due and trainer.current_epoch > self._first_epoch
        if not trainer.strategy.broadcast(due):
            return
        states = [_random_state(pl_module.device)] * trainer.world_size
        if trainer.world_size > 1:
            torch.distributed.all_gather_object(states, states[0])
        self._state = {"random": states, "curves": self.curves()}
        trainer.save_checkpoint(self.path, weights_only=False)
        self._state, now = {}, time.monotonic()
        self._due = now + max(SECONDS_BETWEEN_SAVES, WORK_BETWEEN_SAVES * (now - started))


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
    torch.set_rng_state(state["cpu"].cpu())
    if device.type != "cpu" and device.type in state:
        torch.get_device_module(device).set_rng_state(state[device.type].cpu(), device)
