"""A pretrained encoder, fine-tuned on the gaps that the prover finds."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

import torch
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torchmetrics.functional.classification import multiclass_accuracy

from ndts.inference.knowledge.doubts import Query
from ndts.inference.knowledge.encoder import LABELS, Judgement, LabelledQuery
from ndts.models.base import TaskModel
from ndts.models.building import build
from ndts.models.inference.deberta import Deberta, is_deberta_v3
from ndts.models.inference.nli_network import KIND, NliNetwork, label_columns
from ndts.models.inference.pretrained_encoder import THRESHOLD, USUAL_ENCODERS
from ndts.models.predictor import Item, Predictor
from ndts.models.pretrained import Pretrained, load_tokenizer
from ndts.models.schedule import linear_warmup_decay
from ndts.options import checked_options, defaults, plain

_DEFAULTS = defaults("model/gap_encoder")["model"]
_OPTION = "model.network.pretrained"


class GapEncoder(NliNetwork):
    """Only its last `trained_layers` and its head learn, which saves most of the backward pass."""

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any], pretrained: str) -> dict[str, Any]:
        name = USUAL_ENCODERS[encoding["lang"]] if pretrained == "auto" else pretrained
        description = Pretrained(name, KIND, _OPTION).describe()
        label_columns(description["config"]["id2label"], name)
        return {**encoding, "name": name, "pretrained": description}

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: str,
        trained_layers: PositiveInt = _DEFAULTS["network"]["trained_layers"],
    ) -> None:
        source = Pretrained(encoding["name"], KIND, _OPTION)
        description = encoding["pretrained"]
        config, files = description["config"], description["tokenizer"]
        if is_deberta_v3(config):
            model, tokenizer = Deberta(config), Tokenizer.from_buffer(files["tokenizer.json"])
        else:
            model, tokenizer = source.build(description), load_tokenizer(description)
        super().__init__(model, tokenizer, label_columns(config["id2label"], source.name))
        self.source = source
        self.model.base_model.requires_grad_(False)
        for layers in self.model.base_model.modules():
            if isinstance(layers, nn.ModuleList):
                layers[-trained_layers:].requires_grad_(True)


class GapClassifier(TaskModel):
    """Whether a premise supports a piece of its hypothesis, excludes it, or does neither."""

    task = "inference"
    monitors: ClassVar = {"val/loss": "min", "val/accuracy": "max"}

    def __init__(
        self,
        network: Mapping[str, Any] | None = None,
        lr: PositiveFloat = _DEFAULTS["lr"],
        weight_decay: NonNegativeFloat = _DEFAULTS["weight_decay"],
        warmup: Annotated[float, Field(ge=0, lt=1)] = _DEFAULTS["warmup"],
    ) -> None:
        super().__init__("adam", lr, weight_decay)
        whole = _DEFAULTS["network"] | plain(network or {})
        options = {"network": whole, "lr": lr, "weight_decay": weight_decay, "warmup": warmup}
        self.keep_options(checked_options(GapClassifier, options, "model"))
        self._scored: list[tuple[Tensor, Tensor]] = []

    def build(self, encoding: Mapping[str, Any]) -> None:
        supplied = {"encoding": encoding}
        self.network: GapEncoder = build(self.hparams["network"], "model.network", supplied)

    def start(self) -> None:
        self.network.source.fill(self.network.model)

    def predictor(self) -> "GapPredictor":
        assert self.encoding is not None
        return GapPredictor(self.network, self.encoding["lang"])

    def configure_optimizers(self) -> Any:
        steps = self.trainer.estimated_stepping_batches
        return linear_warmup_decay(super().configure_optimizers(), steps, self.hparams["warmup"])

    def training_step(self, batch: Sequence[LabelledQuery]) -> Tensor:
        loss = cross_entropy(*self._score(batch))
        self.losses.append(loss.detach())
        return loss

    def validation_step(self, batch: Sequence[LabelledQuery]) -> None:
        self._scored.append(self._score(batch))

    def test_step(self, batch: Sequence[LabelledQuery]) -> None:
        self.validation_step(batch)

    def on_validation_epoch_end(self) -> None:
        self._log_scored("val")

    def on_test_epoch_end(self) -> None:
        rows = self._log_scored("test").softmax(1).tolist()
        self.test_results = [_result(Judgement(*row[:2])) for row in rows]

    def _score(self, batch: Sequence[LabelledQuery]) -> tuple[Tensor, Tensor]:
        labels = torch.tensor([LABELS.index(label) for _, label in batch], device=self.device)
        return self.network([query for query, _ in batch]), labels

    def _log_scored(self, split: str) -> Tensor:
        scores, labels = (torch.cat(parts) for parts in zip(*self._scored, strict=True))
        self._scored.clear()
        self.require_finite(scores)
        self.log(f"{split}/loss", cross_entropy(scores, labels))
        self.log(f"{split}/accuracy", multiclass_accuracy(scores, labels, len(LABELS), "micro"))
        return scores


class GapPredictor(Predictor):
    """An `Encoder` for the prover. `ndts predict` takes a premise, a tab and a sentence."""

    threshold = THRESHOLD

    def __init__(self, network: GapEncoder, lang: str) -> None:
        self.network, self.lang = network, lang

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]:
        return self.network.judge(queries)

    def predict(self, inputs: Sequence[str]) -> list[Item]:
        queries = {text: text.strip().partition("\t")[::2] for text in inputs}
        usable = [query for query in queries.values() if all(query)]
        results = dict(zip(usable, map(_result, self.judge(usable, self.lang)), strict=True))
        error = {"error": "write a premise, a tab and a sentence"}
        return [{"input": text, **results.get(queries[text], error)} for text in inputs]


def _result(judgement: Judgement) -> Item:
    _, label = max(zip((*judgement, 1 - sum(judgement)), LABELS, strict=True))
    return {"result": label, **judgement._asdict()}
