"""A reasoner with the networks that options name. torch is imported only if they name one."""

from collections.abc import Iterable, Sequence
from typing import Any

from ndts.errors import InputError
from ndts.inference import Reasoner
from ndts.inference.knowledge.classifier import Classifier
from ndts.inference.knowledge.encoder import Encoder
from ndts.inference.reading import NeuralParser
from ndts.inference.reasoner import listed

Network = Classifier | Encoder


def load_reasoner(
    oracle: Sequence[str] = (), parser: str | None = None, device: str | None = None, **options: Any
) -> Reasoner:
    """`oracle` and `parser` are names, as `ndts infer` takes them. The rest are `Reasoner`'s."""
    networks = by_kind(load_networks(listed(oracle), device).values())
    return Reasoner(parser=load_parser(parser, device), **networks, **options)


def load_networks(names: Sequence[str], device: str | None) -> dict[str, Network]:
    if not names:
        return {}
    from ndts.runs.oracle import load_oracle

    return {name: load_oracle(name, device) for name in dict.fromkeys(names)}


def by_kind(networks: Iterable[Network]) -> dict[str, Any]:
    """As options of a `Reasoner`."""
    kinds: dict[str, Any] = {"classifier": [], "encoder": []}
    for each in networks:
        kinds["encoder" if isinstance(each, Encoder) else "classifier"].append(each)
    return kinds


def load_parser(run: str | None, device: str | None) -> NeuralParser | None:
    if not run:
        return None
    from ndts.models.parsing.predictor import ParserPredictor
    from ndts.runs.loading import load_predictor

    if not isinstance(predictor := load_predictor(run, device=device), ParserPredictor):
        raise InputError(f"{run} is not a parser; train one with model=pointer_parser")
    return predictor.predict
