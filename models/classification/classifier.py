"""The Neural DTS classifier: a fact holds if its score reaches a threshold."""

from collections.abc import Mapping
from typing import Any, ClassVar

import torch
from pydantic import NonNegativeFloat, PositiveFloat
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, softplus
from torchmetrics.functional import classification

from ndts.encoding.classification.facts import FactBatch
from ndts.encoding.classification.threshold import calibrate, choose_threshold, choose_thresholds
from ndts.errors import InputError
from ndts.models.base import OptimizerName, TaskModel
from ndts.models.classification.row_optimizer import AdamWithRows
from ndts.models.plain import FactScorer
from ndts.models.schedule import linear_warmup_decay

_TEST_METRICS = {
    "accuracy": classification.binary_accuracy,
    "precision": classification.binary_precision,
    "recall": classification.binary_recall,
    "f1": classification.binary_f1_score,
}
_WARMUP = 0.03


class FactClassifier(FactScorer, TaskModel):
    """Each validation chooses the thresholds and fits the probabilities anew."""

    monitors: ClassVar = {"val/loss": "min", "val/accuracy": "max", "val/auroc": "max"}

    def __init__(
        self,
        encoding: Mapping[str, Any],
        embeddings: nn.Module,
        network: nn.Module,
        optimizer: OptimizerName,
        lr: PositiveFloat,
        weight_decay: NonNegativeFloat,
        row_lr: PositiveFloat | None = None,
        decay: bool = False,
        calibrated: bool = False,
        by_predicate: bool = False,
        second_embeddings: nn.Module | None = None,
    ) -> None:
        training = {"optimizer": optimizer, "lr": lr, "weight_decay": weight_decay}
        super().__init__(
            encoding, embeddings, network, calibrated, by_predicate, second_embeddings, **training
        )
        self.row_lr = row_lr if optimizer == "adam" else None
        self.decay = decay
        self._scored: list[tuple[Tensor, Tensor, Tensor]] = []

    def setup(self, stage: str) -> None:
        if stage == "fit" and self.row_lr:
            trainer = self.trainer
            # NCCL, clipping and the scaler of 16-mixed all need dense gradients.
            dense = (
                trainer.world_size > 1
                or trainer.gradient_clip_val
                or trainer.precision == "16-mixed"
            )
            for table in self._word_tables():
                table.sparse = not dense

    def configure_optimizers(self) -> Any:
        if self.row_lr:
            tables = [table.weight for table in self._word_tables()]
            rest = [weight for weight in self.parameters() if all(weight is not t for t in tables)]
            groups: list[dict[str, Any]] = [
                {"params": rest},
                {"params": tables, "rows": True, "lr": self.row_lr},
            ]
            fused = self.trainer.precision != "16-mixed"
            optimizer: torch.optim.Optimizer = AdamWithRows(
                groups, lr=self.lr, weight_decay=self.weight_decay, fused=fused
            )
        else:
            optimizer = super().configure_optimizers()
        if not self.decay:
            return optimizer
        return linear_warmup_decay(optimizer, self.trainer.estimated_stepping_batches, _WARMUP)

    def training_step(self, batch: FactBatch) -> Tensor:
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
        self._scored.append((self(batch.facts), batch.labels, batch.facts.predicates.clamp(min=0)))

    def test_step(self, batch: FactBatch) -> None:
        self.validation_step(batch)

    def on_validation_epoch_end(self) -> None:
        logits, labels, predicates = self._take_scored()
        self.log("val/loss", binary_cross_entropy_with_logits(logits, labels))
        if self.by_predicate:
            self.offsets.copy_(choose_thresholds(logits, labels, predicates, len(self.offsets)))
            logits = logits - self.offsets[predicates]
        else:
            self.threshold.fill_(choose_threshold(logits, labels))
        if self.calibrated:
            self.calibration.copy_(calibrate(logits, labels))
        decisions = (logits >= self.threshold).long()
        # torchmetrics would squash logits into probabilities, and tie the confident ones.
        ranks = logits.unique(return_inverse=True)[1] / len(logits)
        self.log("val/accuracy", classification.binary_accuracy(decisions, labels.long()))
        self.log("val/f1", classification.binary_f1_score(decisions, labels.long()))
        self.log("val/auroc", classification.binary_auroc(ranks, labels.long()))
        self.log("val/threshold", float(self.probability(self.threshold)))

    def on_test_epoch_end(self) -> None:
        logits, labels, predicates = self._take_scored()
        self.test_results = self.decide(logits, predicates)
        logits = logits - self.offsets[predicates]
        decisions = (logits >= self.threshold).long()
        for name, metric in _TEST_METRICS.items():
            self.log(f"test/{name}", metric(decisions, labels.long()))
        probabilities, truth = self.probability(logits).float(), labels.cpu()
        error = classification.binary_calibration_error(probabilities, truth.long(), n_bins=10)
        self.log("test/calibration_error", error)
        self.log("test/brier", (probabilities - truth).square().mean())

    def _word_tables(self) -> list[Any]:
        return [table for embeddings, _ in self.members for table in embeddings.word_tables()]

    def _take_scored(self) -> tuple[Tensor, Tensor, Tensor]:
        logits, labels, predicates = (torch.cat(parts) for parts in zip(*self._scored, strict=True))
        self._scored.clear()
        self.require_finite(logits)
        return logits, labels, predicates
