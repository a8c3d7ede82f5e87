"""`model.optimizer=muon`, beside torch's own Muon and AdamW."""

from copy import deepcopy

import pytest
import torch
from torch import nn

from ndts.models.muon import AdamWithMuon, muon_groups


@pytest.mark.parametrize("seed", range(2))
def test_hidden_matrices_move_as_in_muon_and_the_rest_as_in_adamw(seed):
    torch.manual_seed(seed)
    start = nn.Sequential(nn.Embedding(20, 16), nn.Linear(16, 40), nn.Linear(40, 24))
    start.append(nn.Linear(24, 1))
    ours, theirs, options = deepcopy(start), deepcopy(start), {"lr": 0.05, "weight_decay": 0.3}
    hidden = {theirs[1].weight, theirs[2].weight}
    optimizers = [
        AdamWithMuon(list(muon_groups(ours, [{"params": list(ours.parameters())}])), **options),
        torch.optim.Muon(list(hidden), adjust_lr_fn="match_rms_adamw", **options),
        torch.optim.AdamW([it for it in theirs.parameters() if it not in hidden], **options),
    ]
    for _ in range(5):
        for one, other in zip(ours.parameters(), theirs.parameters(), strict=True):
            one.grad = torch.randn_like(one)
            other.grad = one.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    for first, one, other in zip(*(it.parameters() for it in (start, ours, theirs)), strict=True):
        # torch iterates in bfloat16.
        assert (one - other).norm() <= (0.03 if other in hidden else 1e-6) * (other - first).norm()
