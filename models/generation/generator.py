"""The generation task: a network puts formulas into words; BLEU and the round trip score them."""

import sys
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, ClassVar

from pydantic import NonNegativeFloat, PositiveFloat

from ndts.encoding.generation.wording import GenerationPair
from ndts.inference import wording_scores as scores
from ndts.logic.conjunct_order import shuffle_conjuncts
from ndts.logic.equivalence import Verdict
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.base import OptimizerName
from ndts.models.generation.network import Beam, GeneratorNetwork
from ndts.models.generation.predictor import SentencePredictor
from ndts.models.parts import Part
from ndts.models.text_model import TextModel, Warmup
from ndts.script import main_language


class SentenceGenerator(TextModel):
    """Validation decodes greedily; testing and prediction keep `beam` candidates.

    An option left as None has the value that `train.py` gives it for this network. So `round_trip`
    and `formulas` follow the data module's.
    """

    task = "generation"
    monitors: ClassVar = {"val/bleu": "max", "val/loss": "min"}
    default_network = "copy_generator"
    network: GeneratorNetwork[Any]

    def __init__(
        self,
        network: Part = default_network,
        optimizer: OptimizerName | None = None,
        lr: PositiveFloat | None = None,
        weight_decay: NonNegativeFloat | None = None,
        warmup: Warmup | None = None,
        beam: Beam | None = None,
        round_trip: bool | None = None,
        formulas: scores.Formulas | None = None,
    ) -> None:
        training = {"optimizer": optimizer, "lr": lr, "weight_decay": weight_decay}
        testing = {"beam": beam, "round_trip": round_trip, "formulas": formulas}
        super().__init__(network=network, warmup=warmup, **training, **testing)
        self.beam: int = self.hparams["beam"]

    @property
    def hparams_initial(self) -> Any:
        """What loggers get. Lightning refuses a key that the data module has with another value."""
        options = super().hparams_initial
        return {key: options[key] for key in options if key not in ("round_trip", "formulas")}

    def predictor(self) -> SentencePredictor:
        return SentencePredictor(self.network, self.beam)

    def _test_option(self, option: str) -> Any:
        own = self.hparams[option]
        return (
            getattr(getattr(self.trainer, "datamodule", None), option, None) if own is None else own
        )

    def validation_step(self, batch: list[GenerationPair]) -> None:
        batch = self.to_validate(batch)
        wordings = self.network.generate([pair.formula for pair in batch], beam=1)
        score = scores.bleu([each.text for each in wordings], [pair.sentence for pair in batch])
        self.log_dict(
            {"val/bleu": score, "val/loss": self.network.held_out_loss(batch)}, batch_size=1
        )

    def test_step(self, batch: list[GenerationPair]) -> None:
        """Score the whole test split. An item that gets no sentence counts as an empty one."""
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
            "bleu_paper": scores.paper_bleu(outputs, references),
            "bleu_shuffled": scores.bleu(shuffled, references),
            "bleu_uncased": scores.bleu(outputs, references, lowercase=True),
            "exact": fmean(map(str.__eq__, outputs, references)),
        }
        columns: dict[str, Any] = {
            "result": outputs,
            "shuffled_result": shuffled,
            "bleu": scores.sentence_bleus(outputs, references),
        }
        language = main_language(references)
        if self._test_option("round_trip") and not scores.missing_grammar(language):
            kind: scores.Formulas = self._test_option("formulas") or "fol"
            round_trips = partial(
                scores.round_trips, formulas=formulas, kind=kind, language=language
            )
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
    """The formulas with their conjuncts shuffled. Each seeds itself, so all models get the same."""
    return [
        show_formula(shuffle_conjuncts(read_formula(pair.formula), Random(pair.formula)))
        for pair in pairs
    ]
