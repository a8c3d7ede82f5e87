"""The parsing task: a network turns sentences into formulas, and the judge scores them."""

import sys
from typing import Annotated, Any, ClassVar

from pydantic import Field, NonNegativeFloat, PositiveFloat
from torch import Tensor

from ndts.encoding.parsing.examples import ParsingExample
from ndts.models.base import OptimizerName, TaskModel
from ndts.models.parsing.network import ParserNetwork
from ndts.models.parsing.scores import score_parses
from ndts.models.schedule import linear_warmup_decay

_VALIDATION_SCORES = ("equivalent", "equivalent_unseen", "f1", "ill_formed")


class SemanticParser(TaskModel):
    """The learning rate rises over the share `warmup` of all steps, then falls in a line to 0."""

    task = "parsing"
    monitors: ClassVar = {"val/equivalent": "max", "val/f1": "max"}

    def __init__(
        self,
        network: ParserNetwork,
        optimizer: OptimizerName,
        lr: PositiveFloat,
        weight_decay: NonNegativeFloat,
        warmup: Annotated[float, Field(ge=0, lt=1)],
    ) -> None:
        super().__init__(optimizer, lr, weight_decay)
        self.network = network
        self.warmup = warmup

    def start(self) -> None:
        self.network.start()

    def parameter_groups(self) -> list[dict[str, Any]]:
        return self.network.parameter_groups()

    def configure_optimizers(self) -> Any:
        steps = self.trainer.estimated_stepping_batches
        return linear_warmup_decay(super().configure_optimizers(), steps, self.warmup)

    def on_train_start(self) -> None:
        self.network.prepare(self.trainer.datamodule.batches(0))  # type: ignore[attr-defined]

    def training_step(self, batch: list[ParsingExample]) -> Tensor:
        loss = self.network.loss(batch)
        self.losses.append(loss.detach())
        return loss

    def validation_step(self, batch: list[ParsingExample]) -> None:
        if self.losses:
            self.require_finite(self.losses[-1])
        found, _ = self._score(batch)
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
