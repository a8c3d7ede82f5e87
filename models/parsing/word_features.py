"""A vector for each word of a sentence, from the first layers of a frozen, pretrained encoder."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, layer_norm

from ndts.models.pretrained import Pretrained, load_tokenizer


def word_encoder(name: str, layers: int) -> Pretrained:
    return Pretrained(name, "AutoModel", "model.network.pretrained", num_hidden_layers=layers)


class WordFeatures(nn.Module):
    """Frozen contextual word vectors. It also serves as the `KnownWords` that spells new words."""

    def __init__(self, source: Pretrained, description: Mapping[str, Any]) -> None:
        super().__init__()
        self.source = source
        self.description = description
        self.model = source.build(description).eval().requires_grad_(False)
        self.width: int = self.model.config.hidden_size

    @cached_property
    def tokenizer(self) -> Any:
        return load_tokenizer(self.description)

    def train(self, mode: bool = True) -> Self:
        """Stay in evaluation mode, as a frozen encoder needs no dropout."""
        return super().train(False)

    @torch.no_grad()
    def forward(self, sentences: Sequence[list[str]]) -> Tensor:
        """Shape (sentences, 1 + words, width): the first token, then each word's mean token."""
        tokens = self.tokenizer(list(sentences), is_split_into_words=True)
        device = self.model.device
        places = torch.arange(1 + max(map(len, sentences)), device=device)
        sums = torch.empty(len(sentences), len(places), self.width, device=device)
        # Rows with the same number of tokens go together, so that none is padded.
        groups = defaultdict(list)
        for row, ids in enumerate(tokens["input_ids"]):
            groups[len(ids)].append(row)
        for rows in groups.values():
            ids = torch.tensor([tokens["input_ids"][row] for row in rows], device=device)
            words = [tokens.word_ids(row)[1:] for row in rows]
            owners = [[0, *(-1 if word is None else word + 1 for word in each)] for each in words]
            belongs = torch.tensor(owners, device=device)[:, None] == places[:, None]
            sums[rows] = (belongs.float() @ self.model(ids).last_hidden_state.float()).float()
        # Normalised, a sum is the same as a mean.
        return layer_norm(sums, [self.width])

    def fits(self, words: list[str]) -> bool:
        limit = min(self.model.config.max_position_embeddings, self.tokenizer.model_max_length)
        # A token has at least a byte, and counting bytes is far quicker.
        if len(" ".join(words).encode()) + len(words) + 2 <= limit:
            return True
        return bool(len(self.tokenizer(words, is_split_into_words=True, verbose=False)[0]) <= limit)

    @property
    def words(self) -> Collection[str]:
        vocabulary: dict[str, int] = self.tokenizer.get_vocab()
        return vocabulary

    def similarity(self, one: str, other: str) -> float:
        table = self.model.get_input_embeddings().weight
        first, second = (
            table[self.tokenizer.encode(word, add_special_tokens=False)].sum(0)
            for word in (one, other)
        )
        return float(cosine_similarity(first, second, dim=0))
