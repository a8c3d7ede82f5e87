"""Muon (Jordan et al. 2024): momentum whose step for a matrix is made nearly orthogonal.

`torch.optim.Muon` takes the same step, but only in bfloat16, which many processors emulate slowly.
It also leaves the other weights to a second optimiser, which Lightning would not step by itself.
"""

from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_ITERATIONS, _COEFFICIENTS = 5, (3.4445, -4.7750, 2.0315)
# With this, a step is as large as AdamW's usual one, so both take one rate (Liu et al. 2025).
_ADAM_SIZE = 0.2
_THINNEST = 16  # a thinner matrix is little more than a few vectors


def muon_groups(network: nn.Module, groups: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Split each group, and mark its hidden matrices. Embeddings and vectors stay with AdamW."""
    tables = {it.weight for it in network.modules() if isinstance(it, nn.Embedding)}

    def is_hidden(weight: Tensor) -> bool:
        return weight.ndim == 2 and min(weight.shape) >= _THINNEST and weight not in tables

    for group in groups:
        for muon in False, True:
            if weights := [it for it in group["params"] if is_hidden(it) == muon]:
                yield group | {"params": weights, "muon": muon}


class AdamWithMuon(torch.optim.AdamW):
    """AdamW, but a group marked `muon` takes Muon's step."""

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = closure() if closure else None
        for group in self.param_groups:
            for weight in group["params"] if group["muon"] else ():
                if weight.grad is not None:
                    self._step_matrix(weight, weight.grad, group["lr"], group["weight_decay"])
                    weight.grad = None
        super().step()
        return loss

    @torch.no_grad()
    def _step_matrix(self, weight: Tensor, gradient: Tensor, lr: float, decay: float) -> None:
        if not (state := self.state[weight]):
            # AdamW expects a step in any state that it loads.
            state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
        momentum = state["momentum"].lerp_(gradient, 1 - _MOMENTUM)
        direction = _orthogonalised(gradient.lerp(momentum, _MOMENTUM))
        size = _ADAM_SIZE * max(weight.shape) ** 0.5
        weight.mul_(1 - lr * decay).add_(direction, alpha=-lr * size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The Newton-Schulz iteration, which brings every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _COEFFICIENTS
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
