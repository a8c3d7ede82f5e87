"""A sequence classifier that was trained on natural language inference, used as it is."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from ndts.errors import InputError
from ndts.inference.knowledge.encoder import LABELS, Judgement, Query
from ndts.models.devices import choose_device
from ndts.models.pretrained import Pretrained
from ndts.progress import track

USUAL_ENCODERS = {
    "en": "cross-encoder/nli-deberta-v3-xsmall",
    "ja": "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
}
KIND = "AutoModelForSequenceClassification"
# Chosen on samples of SICK's training pairs and of SNLI's development pairs.
THRESHOLD = 0.9
_BATCH, _MAX_TOKENS = 32, 512


class PretrainedEncoder:
    """With no `name`, each language has its usual encoder. Each is loaded on first use."""

    lang, threshold = None, THRESHOLD

    def __init__(self, name: str | None = None, device: str | None = None) -> None:
        self.name, self.device = name, choose_device(device)
        self._loaded: dict[str, tuple[Any, Any]] = {}
        if name:
            self._load(name)

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]:
        return judge(*self._load(self.name or USUAL_ENCODERS[lang]), queries)

    def _load(self, name: str) -> tuple[Any, Any]:
        if name not in self._loaded:
            pretrained = Pretrained(name, KIND, "--oracle")
            model = pretrained.load().eval()
            label_columns(model.config.id2label, name)
            self._loaded[name] = model.to(self.device), pretrained.tokenizer()
        return self._loaded[name]


def label_columns(names: Mapping[int, str], model: str) -> list[int]:
    """Where a model's logits have `LABELS`. Models differ in their order."""
    columns = {name.lower(): int(column) for column, name in names.items()}
    if set(columns) != set(LABELS):
        raise InputError(
            f"{model} is not trained on natural language inference: its labels are "
            f"{', '.join(list(columns)[:5])}, and not {', '.join(LABELS)}"
        )
    return [columns[label] for label in LABELS]


def logits(model: Any, tokenizer: Any, queries: Sequence[Query]) -> Tensor:
    """A row for each query, in the order of `LABELS`."""
    premises, sentences = map(list, zip(*queries, strict=True))
    limit = min(_MAX_TOKENS, tokenizer.model_max_length)
    options = {"padding": True, "truncation": True, "max_length": limit, "return_tensors": "pt"}
    found: Tensor = model(**tokenizer(premises, sentences, **options).to(model.device)).logits
    return found[:, label_columns(model.config.id2label, model.name_or_path)].float()


@torch.inference_mode()
def judge(model: Any, tokenizer: Any, queries: Sequence[Query]) -> list[Judgement]:
    judged: dict[Query, Judgement] = {}
    batches = list(_by_length(queries))
    for batch in track(batches, "Asking the encoder", len(batches), least=4):
        rows = logits(model, tokenizer, batch).softmax(1).tolist()
        judged |= {query: Judgement(*row[:2]) for query, row in zip(batch, rows, strict=True)}
    return [judged[query] for query in queries]


def _by_length(queries: Sequence[Query]) -> Iterator[list[Query]]:
    """Queries of like length go together, so that little is padded."""
    ordered = sorted(dict.fromkeys(queries), key=lambda query: sum(map(len, query)))
    return (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))
