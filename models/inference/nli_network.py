"""A network that was trained on natural language inference, with its tokenizer."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ndts.errors import InputError
from ndts.inference.knowledge.doubts import Query
from ndts.inference.knowledge.encoder import LABELS, Judgement
from ndts.models.inference.deberta import Deberta, is_deberta_v3
from ndts.models.pretrained import Pretrained
from ndts.progress import track

KIND = "AutoModelForSequenceClassification"
_BATCH, _MAX_TOKENS = 32, 512


class NliNetwork(nn.Module):
    """`model` is a `Deberta` with a `Tokenizer`, or both are transformers' own."""

    def __init__(self, model: Any, tokenizer: Any, columns: list[int]) -> None:
        super().__init__()
        self.model, self.tokenizer, self.columns = model, tokenizer, columns
        if isinstance(model, Deberta):
            tokenizer.no_padding()
            tokenizer.enable_truncation(_MAX_TOKENS)

    def forward(self, queries: Sequence[Query]) -> Tensor:
        """A row of logits for each query, in the order of `LABELS`."""
        device = next(self.model.parameters()).device
        if isinstance(self.model, Deberta):
            rows = [torch.tensor(self.tokenizer.encode(*query).ids) for query in queries]
            ids = pad_sequence(rows, True, -1).to(device)
            logits: Tensor = self.model(ids, ids >= 0)
        else:
            limit = min(_MAX_TOKENS, self.tokenizer.model_max_length)
            options = {"padding": True, "truncation": True, "max_length": limit}
            texts = map(list, zip(*queries, strict=True))
            inputs = self.tokenizer(*texts, return_tensors="pt", **options)
            logits = self.model(**inputs.to(device)).logits
        return logits[:, self.columns].float()

    @torch.inference_mode()
    def judge(self, queries: Sequence[Query]) -> list[Judgement]:
        judged: dict[Query, Judgement] = {}
        batches = list(_by_length(queries))
        for batch in track(batches, "Asking the encoder", len(batches), least=4):
            rows = self(batch).softmax(1).tolist()
            judged |= {query: Judgement(*row[:2]) for query, row in zip(batch, rows, strict=True)}
        return [judged[query] for query in queries]


def load_network(name: str) -> NliNetwork:
    """From the hub or a folder, to be used as it is."""
    source = Pretrained(name, KIND, "--oracle")
    path = source.file("config.json")
    try:
        config = json.loads(path.read_bytes()) if path else {}
        if (
            is_deberta_v3(config)
            and (tokens := source.file("tokenizer.json"))
            and (weights := source.file("model.safetensors"))
        ):
            columns = label_columns(config.get("id2label", {}), name)
            return NliNetwork(
                _deberta(config, load_file(weights)), Tokenizer.from_file(str(tokens)), columns
            ).eval()
    except InputError:
        raise
    except Exception as error:  # The two libraries raise plain exceptions for damaged files.
        raise source.unloadable(error) from error
    model = source.load()
    columns = label_columns(model.config.id2label, name)
    return NliNetwork(model, source.tokenizer(), columns).eval()


def label_columns(names: Mapping[int, str], model: str) -> list[int]:
    """Where a model's logits have `LABELS`. Models differ in their order."""
    columns = {name.lower(): int(column) for column, name in names.items()}
    if set(columns) != set(LABELS):
        raise InputError(
            f"{model} is not trained on natural language inference: its labels are "
            f"{', '.join(list(columns)[:5])}, and not {', '.join(LABELS)}"
        )
    return [columns[label] for label in LABELS]


def _deberta(config: Mapping[str, Any], weights: Mapping[str, Tensor]) -> Deberta:
    """The table of words stays mapped from its file, since few of its rows are ever read."""
    model = Deberta(config)
    state = {
        name: weights[name] if "word_embeddings" in name else weights[name].float()
        for name in model.state_dict()
    }
    model.load_state_dict(state, assign=True)
    return model


def _by_length(queries: Sequence[Query]) -> Iterator[list[Query]]:
    """Queries of like length go together, so that little is padded."""
    ordered = sorted(dict.fromkeys(queries), key=lambda query: sum(map(len, query)))
    return (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))
