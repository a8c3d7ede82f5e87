"""Vectors for any word: the sum of a pretrained part, its subword pieces and a learned part."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import torch
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from torch import Tensor, nn

from ndts.encoding.vocabulary import Vocabulary
from ndts.encoding.word_parts import MAX_PIECES, pieces
from ndts.errors import InputError
from ndts.models.devices import encoding_words_on
from ndts.models.embeddings import Embedded, Rate, flat_indices, split_vectors
from ndts.models.quick_dropout import QuickDropout
from ndts.models.word_vectors import (
    OPTION,
    USUAL_SOURCES,
    require_same_sources,
    source,
    word_vectors,
)

Sources = list[str] | str
# The length of a standardised vector. Much longer ones saturate the NTN's tanh from the start.
_LENGTH = 4
_CACHED_BATCHES = 64
_FROZEN, _PIECES = 0, 1


class ComposedEmbeddings(nn.Module):
    """An entity is g(f) + the mean of its pieces' vectors + a vector of its own.

    f is its frozen, pretrained vector, standardised, with all but its first part multiplied by
    `side_weight`. g is linear or, with a `hidden_dim`, has a hidden layer.

    Only words of the dictionary have one of their own, and
    `word_dropout` hides it in training so that the rest learns to do without. A predicate is a
    linear map of f plus a vector of its own. That of a one-place fact is a word like any other, so
    it also takes the empty place before the argument: 赤い(林檎) is scored as 赤い(赤い,林檎).
    """

    centre: Tensor
    scale: Tensor

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any], pretrained: Sources) -> dict[str, Any]:
        """The dictionaries' frozen vectors are stored, so only new words need their sources."""
        names = [pretrained] if isinstance(pretrained, str) else pretrained
        usual = [USUAL_SOURCES[lang]] if (lang := encoding.get("lang")) else []
        names = [each for name in names for each in (usual if name == "auto" else [name])]
        names = list(dict.fromkeys(names))
        if "sources" in encoding:
            if list(encoding["sources"]) != names:
                raise InputError(f"model.second_embeddings.pretrained must be the same as {OPTION}")
            return dict(encoding)
        words = encoding["entities"] + encoding["predicates"]
        counts = Counter(piece for word in encoding["entities"] for piece in pieces(word))
        shared = [piece for piece, count in counts.items() if count > 1]
        return {
            **encoding,
            "pieces": shared,
            "piece_indices": _indices(Vocabulary(shared), words),
            "sources": {name: source(name).fingerprint for name in names},
            "frozen": word_vectors(names, words),
            "first_part": source(names[0]).width if names else 0,
        }

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: Sources,
        entity_dim: PositiveInt,
        predicate_dim: PositiveInt,
        hidden_dim: NonNegativeInt,
        init_std: PositiveFloat,
        dropout: Rate,
        input_dropout: Rate,
        word_dropout: Rate | Literal[1],
        side_weight: PositiveFloat = 1.0,
    ) -> None:
        super().__init__()
        self.sources: dict[str, str] = encoding["sources"]
        self.composes_predicates = bool(self.sources)
        self.vocabulary = Vocabulary(encoding["pieces"])
        self.word_dropout = word_dropout
        self.entity_count = len(encoding["entities"])
        self.predicates = nn.Embedding(len(encoding["predicates"]) + 1, predicate_dim, 0)
        owners = self.entity_count if word_dropout < 1 else 0
        self.entities = nn.Embedding(owners + 1, entity_dim, 0).requires_grad_(owners > 0)
        self.pieces = nn.EmbeddingBag(len(self.vocabulary), entity_dim, padding_idx=0)
        for table in (self.predicates, self.entities, self.pieces):
            table.weight.data *= init_std
        frozen: Tensor = encoding["frozen"]
        width = frozen.shape[1]
        self.input_dropout, self.dropout = QuickDropout(input_dropout), QuickDropout(dropout)
        hidden = [nn.Linear(width, hidden_dim), nn.GELU()] if width and hidden_dim else []
        self.hidden = nn.Sequential(*hidden)
        self.linear = nn.Linear(hidden_dim or width, entity_dim) if width else None
        self.predicate_linear = nn.Linear(width, predicate_dim, bias=False) if width else None
        # Not buffers, which DDP would send to every process at every step.
        self.tables: list[Tensor] = [frozen, encoding["piece_indices"]]
        sample = frozen[:: 1 + len(frozen) // 10_000].float()
        centre = sample.mean(0)
        self.register_buffer("centre", centre)
        spread = (sample - centre).square().mean(0).sqrt().clamp(min=0.01)
        self.register_buffer("scale", _LENGTH / (spread * width**0.5))
        self.scale[encoding.get("first_part", width) :] *= side_weight
        self._new: dict[Sequence[str], tuple[Tensor, Tensor]] = {}

    def forward(
        self,
        predicates: Tensor,
        arguments: Tensor,
        new: Sequence[str] = (),
        rivals: Tensor | None = None,
    ) -> Embedded:
        # The stored rows are those of the entities, and then those of the predicates.
        as_words = predicates.where(predicates < 0, predicates + self.entity_count)
        if arguments.shape[1] > 1:
            arguments = arguments.clone()
            arguments[:, -2] = arguments[:, -2].where(arguments[:, -2] != 0, as_words)
        words, places = flat_indices(arguments, rivals).unique(return_inverse=True)
        entities = self.dropout(self._entities(words, new)).index_select(0, places)
        words, places = predicates.unique(return_inverse=True)
        vectors = self.predicates(words.clamp(min=0))
        if self.predicate_linear:
            rows = words.where(words < 0, words + self.entity_count)
            vectors = vectors + self.predicate_linear(self._features(rows, new)) / _LENGTH
        return Embedded(
            predicates.clamp(min=0),
            vectors.index_select(0, places),
            *split_vectors(entities, arguments, rivals),
        )

    def unknown(self, new: Sequence[str]) -> set[str]:
        """The new words that have no pretrained vector or, with no such source, no known piece."""
        if not new:
            return set()
        frozen, indices = self._describe(new)
        known = (frozen if self.sources else indices).ne(0).any(1).tolist()
        return {word for word, found in zip(new, known, strict=True) if not found}

    def word_tables(self) -> list[nn.Module]:
        return [self.entities, self.pieces]

    def _entities(self, words: Tensor, new: Sequence[str]) -> Tensor:
        """The vectors of sorted, distinct indices."""
        vectors: Tensor = self.pieces(self._look_up(_PIECES, words, new))
        if self.word_dropout < 1:
            owners = words.clamp(min=0) * (words <= self.entity_count)
            if self.training and self.word_dropout:
                owners = owners * (torch.rand_like(words, dtype=torch.float) >= self.word_dropout)
            vectors = vectors + self.entities(owners)
        if self.linear:
            features = self._features(words, new)
            if self.hidden:
                # At their usual length, the inputs would stay in the linear middle of the GELU.
                gain = features.shape[1] ** 0.5 / _LENGTH
                features = self.hidden(features * gain) / gain
            vectors = vectors + self.linear(features)
        return vectors * (words != 0).unsqueeze(1)

    def _features(self, words: Tensor, new: Sequence[str]) -> Tensor:
        frozen = self._look_up(_FROZEN, words, new)
        features: Tensor = self.input_dropout(frozen.float().sub_(self.centre).mul_(self.scale))
        return features

    def _look_up(self, kind: int, words: Tensor, new: Sequence[str]) -> Tensor:
        table = self.tables[kind] = self.tables[kind].to(words.device)
        rows = table.index_select(0, (words - 1).clamp(min=0))
        if new:
            rows[words < 0] = self._describe(new)[kind].to(rows.device)[-1 - words[words < 0]]
        return rows

    def _describe(self, new: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The frozen vectors and the pieces of new words. Every validation asks for the same."""
        if new not in self._new:
            require_same_sources(self.sources, new[0])
            if len(self._new) == _CACHED_BATCHES:
                self._new.clear()
            with encoding_words_on(self.centre.device):
                vectors = word_vectors(list(self.sources), new)
            self._new[new] = vectors, _indices(self.vocabulary, new)
        return self._new[new]


def _indices(vocabulary: Vocabulary, words: Sequence[str]) -> Tensor:
    padding = [None] * MAX_PIECES
    found = (piece for word in words for piece in (pieces(word) + padding)[:MAX_PIECES])
    return vocabulary.indices(found).view(len(words), MAX_PIECES).int()
