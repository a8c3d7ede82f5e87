"""Vectors for predicates and entities. Scoring functions know nothing of where they come from."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import torch
from pydantic import Field, PositiveFloat, PositiveInt
from torch import Tensor, nn

Rate = Annotated[float, Field(ge=0, lt=1)]


class Embedded(NamedTuple):
    """A batch of facts. An absent argument is a zero vector.

    A network gives a logit for each fact. With `rivals` it gives a row: the fact's own logit, and
    then one for each rival in place of its last argument.
    """

    predicate_indices: Tensor  # (batch,); the most frequent predicate has index 1
    predicates: Tensor  # (batch, predicate_dim)
    arguments: Tensor  # (batch, arity, entity_dim), aligned to the right
    rivals: Tensor | None = None  # (groups, r, entity_dim); see FactBatch

    def times_last(self, weights: Tensor) -> Tensor:
        """From (batch, k, entity_dim), times the last argument and its rivals: (batch, k, 1+r)."""
        own = (weights * self.arguments[:, -1:]).sum(2, keepdim=True)
        if self.rivals is None:
            return own
        grouped = weights.reshape(len(self.rivals), -1, weights.shape[2])
        # Many products with one column are slower than multiplying and summing.
        single = self.rivals.shape[1] == 1
        others = (grouped * self.rivals).sum(2) if single else grouped @ self.rivals.mT
        return torch.cat([own, others.view(*weights.shape[:2], -1)], dim=2)


class LearnedEmbeddings(nn.Module):
    """A free vector for each word of the dictionaries, and zero for any other."""

    composes_predicates = False

    def __init__(
        self,
        encoding: Mapping[str, Any],
        entity_dim: PositiveInt,
        predicate_dim: PositiveInt,
        init_std: PositiveFloat,
        dropout: Rate,
    ) -> None:
        super().__init__()
        self.predicates = nn.Embedding(len(encoding["predicates"]) + 1, predicate_dim, 0)
        self.entities = nn.Embedding(len(encoding["entities"]) + 1, entity_dim, 0)
        for table in (self.predicates, self.entities):
            table.weight.data *= init_std
        self.dropout = nn.Dropout(dropout)

    def forward(
        self,
        predicates: Tensor,
        arguments: Tensor,
        new: Sequence[str] = (),
        rivals: Tensor | None = None,
    ) -> Embedded:
        predicates = predicates.clamp(min=0)
        entities = self.dropout(self.entities(flat_indices(arguments.clamp(min=0), rivals)))
        return Embedded(
            predicates, self.predicates(predicates), *split_vectors(entities, arguments, rivals)
        )

    def unknown(self, new: Sequence[str]) -> set[str]:
        """Which of these words, all outside the dictionaries, have no meaningful vector."""
        return set(new)

    def word_tables(self) -> list[nn.Module]:
        """The tables of which a batch uses few rows."""
        return [self.entities]


def flat_indices(arguments: Tensor, rivals: Tensor | None) -> Tensor:
    """Both in one row, so that a table is looked up once."""
    return (
        arguments.flatten()
        if rivals is None
        else torch.cat([arguments.flatten(), rivals.flatten()])
    )


def split_vectors(
    vectors: Tensor, arguments: Tensor, rivals: Tensor | None
) -> tuple[Tensor, Tensor | None]:
    """Undo `flat_indices`, for the vectors of its indices."""
    if rivals is None:
        return vectors.unflatten(0, arguments.shape), None
    own, others = vectors.split([arguments.numel(), rivals.numel()])
    return own.unflatten(0, arguments.shape), others.unflatten(0, rivals.shape)
