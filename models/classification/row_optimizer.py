"""An optimiser whose step costs as much as the batch, however large the dictionary."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor


class AdamWithRows(torch.optim.AdamW):
    """AdamW, but a group marked `rows` has Adagrad with one sum for each row of a table.

    That touches only the rows with a gradient, where Adam would move all of them at every step.
    """

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = closure() if closure else None
        for group in self.param_groups:
            for table in group["params"] if group.get("rows") else ():
                if table.grad is not None:
                    self._step_rows(table, table.grad, group["lr"])
                    table.grad = None
        super().step()
        return loss

    @torch.no_grad()
    def _step_rows(self, table: Tensor, gradient: Tensor, lr: float) -> None:
        gradient = gradient.coalesce() if gradient.is_sparse else gradient.to_sparse(1)
        rows, values = gradient.indices()[0], gradient.values()
        if not (state := self.state[table]):
            # AdamW expects a step in any state that it loads.
            state.update(step=torch.zeros(()), sums=table.new_zeros(len(table)))
        sums = state["sums"].index_add_(0, rows, values.square().mean(1)).index_select(0, rows)
        table.index_add_(0, rows, values * (-lr * (sums + 1e-16).rsqrt()).unsqueeze(1))
