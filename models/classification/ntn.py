"""The two neural tensor networks of Iinuma and Bekki, section 3.1.2.

What their equations index by the predicate p (V_p, b_p and U_p) is an affine map of p's embedding.
That is what gives the paper's "predicate embedding" a use, and it keeps thousands of predicates
small. With no more predicates than the embedding has dimensions, it restricts nothing.
"""

from collections.abc import Mapping
from typing import Any

import torch
from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor, nn

from ndts.models.embeddings import Embedded


def first_entity(arguments: Tensor) -> Tensor:
    """Any number of arguments as the (e1, e2) of the equations; this is e1.

    e2 is the last argument. e1 is the sum of the others, each with its coordinates rotated by its
    distance from the last but one, so that order counts; for a one-place fact it is zero.
    """
    *others, last = arguments.unbind(1)
    first = others.pop() if others else torch.zeros_like(last)
    for distance, argument in enumerate(reversed(others), 1):
        first = first + argument.roll(distance, dims=1)
    return first


class SocherNTN(nn.Module):
    """The logit g(e1, p, e2) = U_pᵀ tanh(e1ᵀ W_p^[1:k] e2 + V_p [e1; e2] + b_p), with k `slices`.

    Each of the most frequent predicates, up to `tensors` of them, has its own W_p of shape
    (d, k, d). The rest share one, as a tensor for each would take gigabytes. Each slice starts
    as noise plus `identity` times the unit matrix, with which e1ᵀ W e2 begins as a similarity.
    """

    def __init__(
        self,
        encoding: Mapping[str, Any],
        entity_dim: PositiveInt,
        predicate_dim: PositiveInt,
        slices: PositiveInt,
        tensors: NonNegativeInt,
        identity: float = 0.0,
    ) -> None:
        super().__init__()
        count = min(tensors, len(encoding["predicates"])) + 1
        self.tensors = nn.Parameter(torch.randn(count, entity_dim, slices, entity_dim) / entity_dim)
        self.tensors.data += identity * torch.eye(entity_dim).unsqueeze(1)
        self.linear = nn.Linear(predicate_dim, slices * 2 * entity_dim)
        self.bias = nn.Linear(predicate_dim, slices)
        self.output = nn.Linear(predicate_dim, slices)
        if identity:
            # Similarity should start by counting for a fact, whatever the slice.
            self.output.bias.data.fill_(4 / slices)

    def forward(self, facts: Embedded) -> Tensor:
        first = first_entity(facts.arguments)
        indices = facts.predicate_indices
        transformed = self._transform(first, indices.where(indices < len(self.tensors), 0))
        weights = self.linear(facts.predicates).view(len(first), transformed.shape[1], 2, -1)
        of_first, of_last = weights.unbind(2)
        fixed = (of_first * first.unsqueeze(1)).sum(2) + self.bias(facts.predicates)
        hidden = torch.tanh(facts.times_last(transformed + of_last) + fixed.unsqueeze(2))
        logits: Tensor = (self.output(facts.predicates).unsqueeze(2) * hidden).sum(1)
        return logits.squeeze(1)

    def _transform(self, first: Tensor, owners: Tensor) -> Tensor:
        """e1ᵀ W_p, of shape (batch, k, d): one product for each tensor, and no tensor is copied."""
        order = owners.argsort(stable=True)
        groups = first.index_select(0, order).split(owners.bincount().tolist())
        tensors = self.tensors.flatten(2).unbind()
        products = [group @ tensors[owner] for owner, group in enumerate(groups) if len(group)]
        in_order = torch.cat(products).index_select(0, order.argsort())
        return in_order.view(len(first), -1, first.shape[1])


class DingNTN(nn.Module):
    """The logit of g(e1, p, e2) = σ(e1ᵀ W e2 + V_p [e1; e2] + b_p), with one matrix W for all p."""

    def __init__(
        self, entity_dim: PositiveInt, predicate_dim: PositiveInt, identity: float = 0.0
    ) -> None:
        super().__init__()
        self.matrix = nn.Parameter(torch.randn(entity_dim, entity_dim) / entity_dim)
        self.matrix.data += identity * torch.eye(entity_dim)
        self.linear = nn.Linear(predicate_dim, 2 * entity_dim)
        self.bias = nn.Linear(predicate_dim, 1)

    def forward(self, facts: Embedded) -> Tensor:
        first = first_entity(facts.arguments)
        of_first, of_last = self.linear(facts.predicates).chunk(2, dim=1)
        fixed = (of_first * first).sum(1, keepdim=True) + self.bias(facts.predicates)
        logits: Tensor = (
            facts.times_last((first @ self.matrix + of_last).unsqueeze(1))[:, 0] + fixed
        )
        return logits.squeeze(1)
