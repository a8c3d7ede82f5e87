"""What predicting needs of each task's model: the same weights, under the same names.

They spare `ndts predict` the import of Lightning, which takes twice as long as all else.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from ndts.encoding.classification.facts import Facts
from ndts.models.generation.network import Beam, GeneratorNetwork
from ndts.models.parsing.network import ParserNetwork


class FactScorer(nn.Module):
    """`embeddings` turn indices into an `Embedded` batch, and `network` turns that into logits.

    The threshold is a logit, since probabilities round to 0 or 1 in a confident network. With
    `by_predicate`, a predicate's logits are first moved by the threshold that is best for it alone.
    `calibrated` probabilities are σ(a·logit + b). The first released checkpoints have neither.

    `second_embeddings` get a network of their own. The two classifiers learn apart, and their
    logits are averaged.
    """

    task = "classification"
    threshold: Tensor
    calibration: Tensor
    offsets: Tensor

    def __init__(
        self,
        encoding: Mapping[str, Any],
        embeddings: nn.Module,
        network: nn.Module,
        calibrated: bool = False,
        by_predicate: bool = False,
        second_embeddings: nn.Module | None = None,
        **training: Any,
    ) -> None:
        super().__init__(**training)
        self.embeddings: Any = embeddings
        self.network = network
        self.members: list[tuple[Any, nn.Module]] = [(embeddings, network)]
        if second_embeddings:
            self.second_embeddings, self.second_network = second_embeddings, deepcopy(network)
            self.members.append((second_embeddings, self.second_network))
        self.calibrated, self.by_predicate = calibrated, by_predicate
        self.register_buffer("threshold", torch.zeros(()))
        self.register_buffer("calibration", torch.tensor([1.0, 0.0]), calibrated)
        self.register_buffer("offsets", torch.zeros(len(encoding["predicates"]) + 1), by_predicate)

    def forward(self, facts: Facts) -> Tensor:
        return self.member_logits(facts).mean(0)

    def member_logits(self, facts: Facts, rivals: Tensor | None = None) -> Tensor:
        logits = [network(embeddings(*facts, rivals)) for embeddings, network in self.members]
        return torch.stack(logits).float()

    def decide(self, logits: Tensor, predicates: Tensor) -> list[dict[str, float | bool]]:
        logits = logits - self.offsets[predicates.clamp(min=0)]
        holds = (logits >= self.threshold).tolist()
        probabilities = self.probability(logits).tolist()
        return [{"probability": p, "holds": h} for p, h in zip(probabilities, holds, strict=True)]

    def probability(self, logits: Tensor) -> Tensor:
        slope, shift = self.calibration.cpu().double()
        return torch.sigmoid(slope * logits.cpu().double() + shift)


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
