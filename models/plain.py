"""What predicting needs of each task's model: the same weights, under the same names.

They spare `ndts predict` the import of Lightning, which takes twice as long as all else.
"""

from typing import Any

import torch
from torch import Tensor, nn

from ndts.models.generator_network import Beam, GeneratorNetwork
from ndts.models.parser_network import ParserNetwork


class FactScorer(nn.Module):
    """`embeddings` turn indices into an `Embedded` batch, and `network` turns that into logits.

    The threshold is a logit, since probabilities round to 0 or 1 in a confident network.
    """

    task = "classification"
    threshold: Tensor

    def __init__(self, embeddings: nn.Module, network: nn.Module, **training: Any) -> None:
        super().__init__(**training)
        self.embeddings = embeddings
        self.network = network
        self.register_buffer("threshold", torch.zeros(()))

    def forward(self, predicates: Tensor, arguments: Tensor) -> Tensor:
        logits: Tensor = self.network(self.embeddings(predicates, arguments))
        return logits

    def decide(self, logits: Tensor) -> list[dict[str, float | bool]]:
        holds = (logits >= self.threshold).tolist()
        probabilities = logits.sigmoid().tolist()
        return [{"probability": p, "holds": h} for p, h in zip(probabilities, holds, strict=True)]


class PlainParser(nn.Module):
    task = "parsing"

    def __init__(self, network: ParserNetwork) -> None:
        super().__init__()
        self.network = network


class PlainGenerator(nn.Module):
    task = "generation"

    def __init__(self, network: GeneratorNetwork, beam: Beam) -> None:  # type: ignore[type-arg]
        super().__init__()
        self.network = network
        self.beam = beam
