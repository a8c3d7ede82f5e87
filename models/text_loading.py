"""A stored parser or generator as a predictor, without Lightning, which is slow to import."""

from collections.abc import Mapping
from typing import Any

import torch

from ndts.models.building import build, check_size, check_trusted
from ndts.models.predictor import Predictor

_PARSER = "ndts.models.parsing.parser.SemanticParser"
_GENERATOR = "ndts.models.generation.generator.SentenceGenerator"
TEXT_MODELS = _PARSER, _GENERATOR


def text_predictor(checkpoint: Mapping[str, Any], device: torch.device) -> Predictor:
    """What `predictor()` gives for the model of a checkpoint of one of `TEXT_MODELS`."""
    options, weights = checkpoint["hyper_parameters"], checkpoint["state_dict"]
    check_trusted(options | {"_target_": checkpoint["model_class"]})

    def make() -> Any:
        return build(options["network"], "model.network", {"encoding": checkpoint["encoding"]})

    check_size(make, weights)
    network = make()
    network.load_state_dict({key.removeprefix("network."): it for key, it in weights.items()})
    network.eval().requires_grad_(False).to(device)
    if checkpoint["model_class"] == _PARSER:
        from ndts.models.parsing.predictor import ParserPredictor

        return ParserPredictor(network)
    from ndts.models.generation.predictor import SentencePredictor

    return SentencePredictor(network, options["beam"])
