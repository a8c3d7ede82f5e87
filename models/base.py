"""What a run asks of the model of any task."""

from typing import Any, ClassVar, Literal

import torch
from pytorch_lightning import LightningModule

from ndts.errors import InputError

OptimizerName = Literal["adam", "sgd"]


class TaskModel(LightningModule):
    """Logs `val/…` and `test/…` metrics, and leaves a result for each test item in `test_results`.

    The arguments of `__init__` come from the config, and are checked against their annotations.
    One that is called `encoding`, here or in a part, receives that of the data.
    """

    task: ClassVar[str]
    # The metrics that `selection.monitor` may name, and which way is better.
    monitors: ClassVar[dict[str, Literal["min", "max"]]]

    def __init__(self, optimizer: OptimizerName, lr: float, weight_decay: float) -> None:
        super().__init__()
        self.optimizer_name = optimizer
        self.lr = lr
        self.weight_decay = weight_decay
        self.test_results: list[dict[str, Any]] = []
        # Calling self.log for every batch would cost as much as a small batch itself.
        self.losses: list[torch.Tensor] = []

    def start(self) -> None:
        """Fetch what a new run starts from, such as pretrained weights. A checkpoint needs none."""

    def on_train_epoch_end(self) -> None:
        """Log the mean of what `training_step` put into `losses`."""
        if self.losses:
            self.log("train/loss", torch.stack(self.losses).float().mean(), sync_dist=True)
            self.losses.clear()

    def require_finite(self, values: torch.Tensor) -> None:
        if not values.isfinite().all():
            raise InputError(f"training has diverged: try less than model.lr={self.lr}")

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [{"params": list(self.parameters())}]

    def configure_optimizers(self) -> torch.optim.Optimizer:
        optimizer = torch.optim.AdamW if self.optimizer_name == "adam" else torch.optim.SGD
        groups = self.parameter_groups()
        # Under 16-mixed, a fused optimiser's gradients would be clipped while still scaled up.
        fused = not (self._trainer and getattr(self._trainer.precision_plugin, "scaler", None))
        return optimizer(groups, lr=self.lr, weight_decay=self.weight_decay, fused=fused)

    def configure_gradient_clipping(
        self,
        optimizer: torch.optim.Optimizer,
        gradient_clip_val: float | None = None,
        gradient_clip_algorithm: str | None = None,
    ) -> None:
        """Lightning declines to clip for a fused optimiser under mixed precision."""
        if gradient_clip_val and gradient_clip_algorithm == "value":
            torch.nn.utils.clip_grad_value_(self.parameters(), gradient_clip_val)
        elif gradient_clip_val:
            torch.nn.utils.clip_grad_norm_(self.parameters(), gradient_clip_val)
