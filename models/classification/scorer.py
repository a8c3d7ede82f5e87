"""A classifier's layers and decisions, without Lightning, which is slow to import."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from ndts.encoding.classification.facts import FactEncoder, Facts
from ndts.models.building import build, check_size, check_trusted

CLASSIFIER = "ndts.models.classification.classifier.FactClassifier"


class FactScorer(nn.Module):
    """The part of `FactClassifier` that predicting needs."""

    encoding: Mapping[str, Any] | None
    threshold: Tensor
    calibration: Tensor
    offsets: Tensor

    @classmethod
    def from_checkpoint(cls, checkpoint: Mapping[str, Any]) -> "FactScorer":
        """For a checkpoint whose `model_class` is `CLASSIFIER`."""
        options, weights = checkpoint["hyper_parameters"], checkpoint["state_dict"]
        check_trusted(options | {"_target_": CLASSIFIER})

        def make() -> FactScorer:
            scorer = cls()
            scorer.encoding = checkpoint["encoding"]
            scorer.add_layers(options, checkpoint["encoding"])
            return scorer

        check_size(make, weights)
        scorer = make()
        scorer.load_state_dict(weights)
        return scorer.eval().requires_grad_(False)

    def add_layers(self, options: Mapping[str, Any], encoding: Mapping[str, Any]) -> None:
        """`options` are those of `FactClassifier`, with a whole config for each part."""
        sizes = {key: options["embeddings"].get(key) for key in ("entity_dim", "predicate_dim")}

        def part(key: str) -> Any:
            return build(options[key], f"model.{key}", {"encoding": encoding, **sizes})

        self.encoder = FactEncoder(encoding)
        network, self.embeddings = part("network"), part("embeddings")
        self.network: nn.Module = network
        self.members: list[tuple[Any, nn.Module]] = [(self.embeddings, network)]
        if options.get("second_embeddings"):
            self.second_embeddings = part("second_embeddings")
            self.second_network = deepcopy(network)
            self.members.append((self.second_embeddings, self.second_network))
        self.register_buffer("threshold", torch.zeros(()))
        self.register_buffer("calibration", torch.tensor([1.0, 0.0]), options["calibrated"])
        offsets = torch.zeros(len(self.encoder.predicates))
        self.register_buffer("offsets", offsets, options["by_predicate"])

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
