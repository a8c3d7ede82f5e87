"""The generation task: a network puts formulas into words; BLEU and the round trip score them."""

import sys
from functools import partial
from random import Random
from statistics import fmean
from typing import Annotated, Any, ClassVar

from pydantic import Field, NonNegativeFloat, PositiveFloat
from torch import Tensor

from ndts.encoding.generation.wording import GenerationPair
from ndts.inference import wording_scores as scores
from ndts.logic.conjunct_order import shuffle_conjuncts
from ndts.logic.equivalence import Verdict
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.base import OptimizerName, TaskModel
from ndts.models.generation.network import Beam, GeneratorNetwork
from ndts.models.schedule import decay_groups, linear_warmup_decay


class SentenceGenerator(TaskModel):
    """Validation decodes greedily; testing and prediction keep `beam` candidates."""

    task = "generation"
    monitors: ClassVar = {"val/bleu": "max"}

    def __init__(
        self,
        network: GeneratorNetwork,  # type: ignore[type-arg]
        optimizer: OptimizerName,
        lr: PositiveFloat,
        weight_decay: NonNegativeFloat,
        warmup: Annotated[float, Field(ge=0, lt=1)],
        beam: Beam,
        round_trip: bool,
        formulas: scores.Formulas = "fol",
    ) -> None:
        super().__init__(optimizer, lr, weight_decay)
        self.network, self.formulas = network, formulas
        self.warmup, self.beam, self.round_trip = warmup, beam, round_trip

    def start(self) -> None:
        self.network.start()

    def parameter_groups(self) -> list[dict[str, Any]]:
        return decay_groups(self.network)

    def configure_optimizers(self) -> Any:
        steps = self.trainer.estimated_stepping_batches
        return linear_warmup_decay(super().configure_optimizers(), steps, self.warmup)

    def training_step(self, batch: list[GenerationPair]) -> Tensor:
        loss = self.network.loss(batch)
        self.losses.append(loss.detach())
        return loss

    def validation_step(self, batch: list[GenerationPair]) -> None:
        if self.losses:
            self.require_finite(self.losses[-1])
        wordings = self.network.generate([pair.formula for pair in batch], beam=1)
        score = scores.bleu([each.text for each in wordings], [pair.sentence for pair in batch])
        self.log("val/bleu", score, batch_size=1)

    def test_step(self, batch: list[GenerationPair]) -> None:
        """An item that gets no sentence counts as an empty one."""
        formulas, references = [it.formula for it in batch], [it.sentence for it in batch]
        wordings = self.network.generate(formulas, self.beam)
        outputs = [each.text for each in wordings]
        shuffled = [it.text for it in self.network.generate(_shuffled(batch), self.beam)]
        greedy = (
            [it.text for it in self.network.generate(formulas, 1)] if self.beam > 1 else outputs
        )
        metrics = {
            "bleu": scores.bleu(outputs, references),
            "bleu_greedy": scores.bleu(greedy, references),
            "bleu_shuffled": scores.bleu(shuffled, references),
            "bleu_uncased": scores.bleu(outputs, references, lowercase=True),
            "exact": fmean(map(str.__eq__, outputs, references)),
        }
        columns: dict[str, Any] = {
            "result": outputs,
            "shuffled_result": shuffled,
            "bleu": scores.sentence_bleus(outputs, references),
        }
        if self.round_trip and not scores.missing_grammar():
            round_trips = partial(scores.round_trips, formulas=formulas, kind=self.formulas)
            verdicts = columns["round_trip"] = round_trips(outputs)
            metrics |= {
                "round_trip": scores.share(verdicts),
                "round_trip_greedy": scores.share(round_trips(greedy)),
                "round_trip_shuffled": scores.share(round_trips(shuffled)),
                "round_trip_unknown": scores.share(verdicts, Verdict.UNKNOWN),
                "round_trip_unparsed": scores.share(verdicts, scores.UNPARSED),
            }
        self.log_dict({f"test/{name}": value for name, value in metrics.items()}, batch_size=1)
        self.test_results = [
            {name: column[row] for name, column in columns.items()}
            | ({"cut": True} if wording.cut else {})
            | ({"error": wording.error} if wording.error else {})
            for row, wording in enumerate(wordings)
        ]
        if cut := sum(wording.cut for wording in wordings):
            print(f"{cut:,} outputs reached the length limit and are marked `cut`", file=sys.stderr)


def _shuffled(pairs: list[GenerationPair]) -> list[str]:
    """Each formula seeds its own order, so that all models are tested on the same."""
    return [
        show_formula(shuffle_conjuncts(read_formula(pair.formula), Random(pair.formula)))
        for pair in pairs
    ]
