"""The learning rate over a run, and which weights decay."""

from typing import Any

import torch
from torch import nn


def linear_warmup_decay(optimizer: torch.optim.Optimizer, steps: float, warmup: float) -> Any:
    """For `configure_optimizers`: rise over the share `warmup` of the steps, then fall to 0."""
    rising = int(warmup * steps)

    def factor(step: int) -> float:
        return (step + 1) / rising if step < rising else (steps - step) / (steps - rising)

    scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, factor)
    return [optimizer], [{"scheduler": scheduler, "interval": "step"}]


def decay_groups(network: nn.Module) -> list[dict[str, Any]]:
    """For the optimiser. As in transformers' Trainer, biases and norms don't decay."""
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    return [
        {"params": [weight for weight in weights if weight.ndim > 1]},
        {"params": [weight for weight in weights if weight.ndim <= 1], "weight_decay": 0.0},
    ]
