"""The multi-layer perceptron of Iinuma and Bekki, section 3.1.1."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Literal

import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from ndts.models.embeddings import Embedded


class MLP(nn.Module):
    """The logit of f(e1, e2, p) = σ(W3 σ(W2 σ(W1 (e1 ⊕ e2 ⊕ p) + b1) + b2) + b3).

    There is a place for each argument of the widest fact. Narrower facts have zeros on the left.
    """

    def __init__(
        self,
        encoding: Mapping[str, Any],
        entity_dim: PositiveInt,
        predicate_dim: PositiveInt,
        hidden_dims: list[PositiveInt],
        activation: Literal["sigmoid", "relu"],
    ) -> None:
        super().__init__()
        sizes = [encoding["arity"] * entity_dim + predicate_dim, *hidden_dims, 1]
        self.layers = nn.ModuleList(nn.Linear(*shape) for shape in pairwise(sizes))
        self.activation = torch.sigmoid if activation == "sigmoid" else torch.relu

    def forward(self, facts: Embedded) -> Tensor:
        first, *later = self.layers
        hidden: Tensor = first(torch.cat([facts.arguments.flatten(1), facts.predicates], dim=1))
        hidden = hidden.unsqueeze(1)
        if facts.rivals is not None:
            # The first layer is linear, so a rival only changes the last argument's share of it.
            _, arity, width = facts.arguments.shape
            weights = self.layers[0].get_parameter("weight")[:, (arity - 1) * width : arity * width]
            rest = hidden - facts.arguments[:, -1:] @ weights.T
            others = (
                rest.unflatten(0, (len(facts.rivals), -1)) + (facts.rivals @ weights.T)[:, None]
            )
            hidden = torch.cat([hidden, others.flatten(0, 1)], dim=1)
        for layer in later:
            hidden = layer(self.activation(hidden))
        return hidden.flatten(1).squeeze(1)
