"""Lightning callbacks that serve every task."""

import sys
import time
from collections.abc import Mapping
from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer
from torch import Tensor

from ndts.errors import InputError
from ndts.runs.settings import Selection


class SelectEpoch(Callback):
    """Ends training with the weights of the best epoch, and ends it early when patience runs out.

    The best weights wait in memory: an epoch can take less time than writing them would.
    """

    def __init__(self, selection: Selection, monitors: Mapping[str, str]) -> None:
        if selection.monitor not in monitors and (selection.monitor or selection.patience):
            raise InputError(
                f"selection.monitor={selection.monitor or 'null'}: to select an epoch or to stop "
                f"early, choose from {', '.join(monitors)}"
            )
        self.selection = selection
        self.sign = 1 if monitors.get(selection.monitor or "") == "max" else -1
        self.epoch = 0
        self.metrics: dict[str, float] = {}
        self._weights: dict[str, Tensor] = {}

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if trainer.sanity_checking:
            return
        # GPUs can differ in the last digit, and all ranks must stop together.
        metrics = trainer.strategy.broadcast(logged(trainer, "val/"))
        epoch = trainer.current_epoch + 1
        monitor, sign = self.selection.monitor, self.sign
        gain = sign * (metrics[monitor] - self.metrics[monitor]) if monitor and self.metrics else 1
        # A rate on a small split often ties, and then the longer-trained weights are the safer.
        if gain > 0 or (gain == 0 and not self.selection.patience):
            self.epoch, self.metrics = epoch, metrics
            if monitor and trainer.is_global_zero:
                state = pl_module.state_dict()
                self._weights = {
                    name: weight.to("cpu", copy=True) for name, weight in state.items()
                }
        elif self.selection.patience and epoch - self.epoch >= self.selection.patience:
            trainer.should_stop = True

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if not self.metrics:
            raise InputError("training ended before any validation; give the trainer a whole epoch")
        if self._weights:
            pl_module.load_state_dict(self._weights)

    def state_dict(self) -> dict[str, Any]:
        return {"epoch": self.epoch, "metrics": self.metrics, "weights": self._weights}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.epoch, self.metrics = state_dict["epoch"], state_dict["metrics"]
        self._weights = state_dict["weights"]


class Progress(Callback):
    """A line on standard error every few seconds, which reads well in a terminal and in a log."""

    def __init__(self, title: str, seconds: float = 5) -> None:
        self.title = title
        self.seconds = seconds
        self._shown = time.monotonic()

    def on_train_batch_end(
        self, trainer: Trainer, pl_module: LightningModule, outputs: Any, batch: Any, batch_idx: int
    ) -> None:
        if time.monotonic() - self._shown >= self.seconds:
            self._shown = time.monotonic()
            scores = "".join(
                f", {key} {value:.3f}" for key, value in logged(trainer, "val/").items()
            )
            print(
                f"{self.title}: epoch {trainer.current_epoch + 1}, "
                f"batch {batch_idx + 1}/{trainer.num_training_batches}{scores}",
                file=sys.stderr,
            )


def logged(trainer: Trainer, prefix: str) -> dict[str, float]:
    metrics = trainer.callback_metrics
    return {key: float(value) for key, value in metrics.items() if key.startswith(prefix)}
