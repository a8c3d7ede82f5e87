"""A vector for each word of a sentence, from the first layers of a frozen, pretrained encoder."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, layer_norm

from ndts.models.parsing.bert import Bert, is_plain_bert
from ndts.models.pretrained import Pretrained


def word_encoder(name: str, layers: int) -> Pretrained:
    return Pretrained(name, "AutoModel", "model.network.pretrained", num_hidden_layers=layers)


class WordFeatures(nn.Module):
    """Frozen contextual word vectors. It also serves as the `KnownWords` that spells new words."""

    def __init__(self, source: Pretrained, description: Mapping[str, Any]) -> None:
        super().__init__()
        self.source = source
        self.description = description
        config = description["config"]
        self.model: Any = Bert(config) if is_plain_bert(config) else source.build(description)
        self.model.eval().requires_grad_(False)
        self.width: int = config["hidden_size"]

    @cached_property
    def tokenizer(self) -> Any:
        tokenizer = Tokenizer.from_buffer(self.description["tokenizer"]["tokenizer.json"])
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer

    @cached_property
    def _limit(self) -> int:
        positions: int = self.description["config"]["max_position_embeddings"]
        options = json.loads(self.description["tokenizer"]["tokenizer_config.json"])
        return min(positions, int(options.get("model_max_length", positions)))

    def train(self, mode: bool = True) -> Self:
        """Stay in evaluation mode, as a frozen encoder needs no dropout."""
        return super().train(False)

    @torch.no_grad()
    def forward(self, sentences: Sequence[list[str]]) -> Tensor:
        """Shape (sentences, 1 + words, width): the first token, then each word's mean token."""
        encoded = self.tokenizer.encode_batch(list(sentences), is_pretokenized=True)
        device, longest = self.model.get_input_embeddings().weight.device, max(map(len, encoded))

        def padded(rows: Iterable[list[int]]) -> Tensor:
            return torch.tensor([row + [-1] * (longest - len(row)) for row in rows], device=device)

        ids = padded(each.ids for each in encoded)
        owners = padded(
            [0, *(-1 if word is None else word + 1 for word in each.word_ids[1:])]
            for each in encoded
        )
        states = self.model(ids.clamp(min=0), attention_mask=ids >= 0)[0]
        places = torch.arange(1 + max(map(len, sentences)), device=device)
        sums = (owners[:, None] == places[:, None]).float() @ states.float()
        # Normalised, a sum is the same as a mean.
        return layer_norm(sums.float(), [self.width])

    def fits(self, words: list[str]) -> bool:
        # A token has at least a byte, and counting bytes is far quicker.
        if len(" ".join(words).encode()) + len(words) + 2 <= self._limit:
            return True
        return len(self.tokenizer.encode(words, is_pretokenized=True)) <= self._limit

    @property
    def words(self) -> Collection[str]:
        vocabulary: dict[str, int] = self.tokenizer.get_vocab()
        return vocabulary

    def similarity(self, one: str, other: str) -> float:
        table = self.model.get_input_embeddings().weight
        first, second = (
            table[self.tokenizer.encode(word, add_special_tokens=False).ids].sum(0)
            for word in (one, other)
        )
        return float(cosine_similarity(first, second, dim=0))
