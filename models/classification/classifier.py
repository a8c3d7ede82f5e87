"""The Neural DTS classifier: a fact holds if its score reaches a threshold."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import torch
from pydantic import Field, NonNegativeFloat, PositiveFloat
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus
from torchmetrics.functional import classification

from ndts.encoding.classification.facts import FactBatch
from ndts.encoding.classification.threshold import (
    calibrate,
    choose_threshold,
    choose_thresholds,
    threshold_for_precision,
)
from ndts.errors import InputError
from ndts.models.base import OptimizerName, TaskModel
from ndts.models.classification.predictor import FactPredictor
from ndts.models.classification.row_optimizer import AdamWithRows
from ndts.models.classification.scorer import FactScorer
from ndts.models.parts import Part, embeddings_config, network_preset
from ndts.models.schedule import linear_warmup_decay
from ndts.options import checked_options, defaults

_NETWORK, _EMBEDDINGS = "ntn_socher", "composed"
_DEFAULTS = defaults("task/classification")["model"]
_TEST_METRICS = {
    "accuracy": classification.binary_accuracy,
    "precision": classification.binary_precision,
    "recall": classification.binary_recall,
    "f1": classification.binary_f1_score,
}
_WARMUP = 0.03


class FactClassifier(FactScorer, TaskModel):
    """`embeddings` turn indices into an `Embedded` batch, and `network` turns that into logits.

    Each validation chooses the threshold anew. It is a logit, since probabilities round to 0 or 1
    in a confident network. With `by_predicate`, a predicate's logits are first moved by the
    threshold that is best for it alone. With `min_precision` it is the lowest that is so precise,
    and else the most accurate. `calibrated` probabilities are σ(a·logit + b).

    `second_embeddings` get a network of their own. The two classifiers learn apart, and their
    logits are averaged.
    """

    task = "classification"
    monitors: ClassVar = {
        "val/loss": "min",
        "val/accuracy": "max",
        "val/auroc": "max",
        "val/average_precision": "max",
    }

    def __init__(
        self,
        network: Part = _NETWORK,
        embeddings: Part = _EMBEDDINGS,
        optimizer: OptimizerName = _DEFAULTS["optimizer"],
        lr: PositiveFloat = _DEFAULTS["lr"],
        weight_decay: NonNegativeFloat = _DEFAULTS["weight_decay"],
        row_lr: PositiveFloat | None = _DEFAULTS["row_lr"],
        decay: bool = _DEFAULTS["decay"],
        calibrated: bool = _DEFAULTS["calibrated"],
        by_predicate: bool = _DEFAULTS["by_predicate"],
        second_embeddings: Part | None = None,
        min_precision: Annotated[float, Field(gt=0, le=1)] | None = _DEFAULTS["min_precision"],
    ) -> None:
        super().__init__(optimizer, lr, weight_decay)
        if min_precision and by_predicate:
            raise InputError("model.min_precision gives one threshold, so not model.by_predicate")
        parts = {
            "network": network_preset(network, _NETWORK)["network"],
            "embeddings": embeddings_config(embeddings, _EMBEDDINGS),
        }
        if second_embeddings is not None:
            parts["second_embeddings"] = embeddings_config(second_embeddings, _EMBEDDINGS)
        self.keep_options(checked_options(FactClassifier, {**self.hparams, **parts}, "model"))
        self.row_lr = row_lr if optimizer == "adam" else None
        self.decay, self.calibrated, self.by_predicate = decay, calibrated, by_predicate
        self.min_precision = min_precision
        self._baselines: dict[str, list[Tensor]] = {}
        self._scored: list[tuple[Tensor, Tensor, Tensor]] = []

    def build(self, encoding: Mapping[str, Any]) -> None:
        self.add_layers(self.hparams, encoding)

    def predictor(self) -> FactPredictor:
        return FactPredictor(self)

    def configure_optimizers(self) -> Any:
        if self.row_lr:
            trainer = self.trainer
            # NCCL, clipping and the scaler of 16-mixed all need dense gradients.
            scaled = trainer.precision == "16-mixed"
            for table in self._word_tables():
                table.sparse = not (trainer.world_size > 1 or trainer.gradient_clip_val or scaled)
            tables = [table.weight for table in self._word_tables()]
            rest = [weight for weight in self.parameters() if all(weight is not t for t in tables)]
            groups: list[dict[str, Any]] = [
                {"params": rest},
                {"params": tables, "rows": True, "lr": self.row_lr},
            ]
            optimizer: torch.optim.Optimizer = AdamWithRows(
                groups, lr=self.lr, weight_decay=self.weight_decay, fused=not scaled
            )
        else:
            optimizer = super().configure_optimizers()
        if not self.decay:
            return optimizer
        return linear_warmup_decay(optimizer, self.trainer.estimated_stepping_batches, _WARMUP)

    def training_step(self, batch: FactBatch) -> Tensor:
        batch = self.encoder.translate(batch)
        logits = self.member_logits(batch.facts, batch.rivals)
        if batch.false is None:
            loss = binary_cross_entropy_with_logits(logits, batch.labels.expand_as(logits))
        elif logits.dim() == 2:
            raise InputError("this network does not score the rivals that data.rivals asks for")
        else:
            # A fact's negatives together weigh as much as the fact, as in the held-out splits.
            own, rivals = logits.split([1, batch.false.shape[1]], dim=2)
            against = (softplus(rivals) * batch.false).sum(2) / batch.false.sum(1).clamp(min=1)
            loss = (softplus(-own).mean() + against.mean()) / 2
        self.losses.append(loss.detach())
        return loss

    def validation_step(self, batch: FactBatch) -> None:
        batch = self.encoder.translate(batch)
        self._scored.append((self(batch.facts), batch.labels, batch.facts.predicates.clamp(min=0)))

    def test_step(self, batch: FactBatch) -> None:
        self.validation_step(batch)
        if baselines := getattr(self.embeddings, "baselines", None):
            for name, scores in baselines(self.encoder.translate(batch).facts).items():
                self._baselines.setdefault(name, []).append(scores)

    def on_validation_epoch_end(self) -> None:
        logits, labels, predicates = self._take_scored()
        self.log("val/loss", binary_cross_entropy_with_logits(logits, labels))
        if self.by_predicate:
            self.offsets.copy_(choose_thresholds(logits, labels, predicates, len(self.offsets)))
            logits = logits - self.offsets[predicates]
        elif self.min_precision:
            self.threshold.fill_(threshold_for_precision(logits, labels, self.min_precision))
        else:
            self.threshold.fill_(choose_threshold(logits, labels))
        if self.calibrated:
            self.calibration.copy_(calibrate(logits, labels))
        decisions = (logits >= self.threshold).long()
        self.log("val/accuracy", classification.binary_accuracy(decisions, labels.long()))
        self.log("val/f1", classification.binary_f1_score(decisions, labels.long()))
        self.log("val/auroc", classification.binary_auroc(_ranks(logits), labels.long()))
        self.log("val/average_precision", _average_precision(logits, labels))
        self.log("val/recall", classification.binary_recall(decisions, labels.long()))
        self.log("val/threshold", float(self.probability(self.threshold)))

    def on_test_epoch_end(self) -> None:
        # Scores on facts that training has seen must not pass for test scores.
        split = "fit" if self.encoding and self.encoding.get("refit") else "test"
        logits, labels, predicates = self._take_scored()
        self.test_results = self.decide(logits, predicates)
        logits = logits - self.offsets[predicates]
        decisions = (logits >= self.threshold).long()
        for name, metric in _TEST_METRICS.items():
            self.log(f"{split}/{name}", metric(decisions, labels.long()))
        self.log(f"{split}/average_precision", _average_precision(logits, labels))
        while self._baselines:
            name, scores = self._baselines.popitem()
            score = _average_precision(torch.cat(scores), labels.cpu())
            self.log(f"baseline/{name}_average_precision", score)
        probabilities, truth = self.probability(logits).float(), labels.cpu()
        error = classification.binary_calibration_error(probabilities, truth.long(), n_bins=10)
        self.log(f"{split}/calibration_error", error)
        self.log(f"{split}/brier", (probabilities - truth).square().mean())

    def _word_tables(self) -> list[Any]:
        return [table for embeddings, _ in self.members for table in embeddings.word_tables()]

    def _take_scored(self) -> tuple[Tensor, Tensor, Tensor]:
        logits, labels, predicates = (torch.cat(parts) for parts in zip(*self._scored, strict=True))
        self._scored.clear()
        self.require_finite(logits)
        return logits, labels, predicates


def _ranks(scores: Tensor) -> Tensor:
    """torchmetrics would squash logits into probabilities, and tie the confident ones."""
    ranks: Tensor = scores.unique(return_inverse=True)[1] / len(scores)
    return ranks


def _average_precision(scores: Tensor, labels: Tensor) -> Tensor:
    return classification.binary_average_precision(_ranks(scores), labels.long())
