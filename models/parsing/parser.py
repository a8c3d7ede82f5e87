"""The parsing task: a network turns sentences into formulas, and the judge scores them."""

import sys
from typing import Any, ClassVar

from pydantic import NonNegativeFloat, PositiveFloat

from ndts.encoding.parsing.examples import ParsingExample
from ndts.models.base import OptimizerName
from ndts.models.parsing.network import ParserNetwork
from ndts.models.parsing.predictor import ParserPredictor
from ndts.models.parsing.scores import score_parses
from ndts.models.parts import Part
from ndts.models.text_model import TextModel, Warmup

_VALIDATION_SCORES = ("equivalent", "equivalent_unseen", "f1", "ill_formed")


class SemanticParser(TextModel):
    """Trains a network to write formulas, and scores them with the judge.

    An option left as None has the value that `train.py` gives it for this network.
    """

    task = "parsing"
    monitors: ClassVar = {"val/equivalent": "max", "val/f1": "max"}
    default_network = "pointer_parser"
    network: ParserNetwork

    def __init__(
        self,
        network: Part = default_network,
        optimizer: OptimizerName | None = None,
        lr: PositiveFloat | None = None,
        weight_decay: NonNegativeFloat | None = None,
        warmup: Warmup | None = None,
    ) -> None:
        super().__init__(
            network=network, optimizer=optimizer, lr=lr, weight_decay=weight_decay, warmup=warmup
        )

    def predictor(self) -> ParserPredictor:
        return ParserPredictor(self.network)

    def on_train_start(self) -> None:
        data = getattr(self.trainer, "datamodule", None)
        if batches := getattr(data, "batches", None):
            # The first epoch in which every training pair takes part.
            self.network.prepare(batches(getattr(data, "pretraining_epochs", 0)))

    def validation_step(self, batch: list[ParsingExample]) -> None:
        found, _ = self._score(self.to_validate(batch))
        wanted = {f"val/{name}": found[name] for name in _VALIDATION_SCORES if name in found}
        self.log_dict(wanted, batch_size=1)

    def test_step(self, batch: list[ParsingExample]) -> None:
        found, self.test_results = self._score(batch)
        self.log_dict({f"test/{name}": value for name, value in found.items()}, batch_size=1)
        if failed := [result["error"] for result in self.test_results if "error" in result]:
            print(
                f"{len(failed):,} of {len(batch):,} test rows got no answer and are in no score; "
                f"a run in a new folder asks for just those. The first cause: {failed[0]}",
                file=sys.stderr,
            )
        if cut := sum(result.get("cut", False) for result in self.test_results):
            print(f"{cut:,} outputs reached the length limit and are marked `cut`", file=sys.stderr)

    def _score(self, batch: list[ParsingExample]) -> tuple[dict[str, float], list[dict[str, Any]]]:
        return score_parses(batch, self.network.parse([example.sentence for example in batch]))
