"""Vectors for a noun and a class that say how well the evidence fits the two together."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from ndts.encoding.classification.facts import Facts
from ndts.errors import InputError
from ndts.models.classification.class_evidence import (
    FIRST_DEFINED,
    GENERAL,
    MEASURES,
    WITNESSES,
    ClassEvidence,
    whole_vectors,
)
from ndts.models.embeddings import Embedded, Rate
from ndts.models.word_vectors import USUAL_SOURCES, source


class EvidenceEmbeddings(nn.Module):
    """e1 is a map of all the evidence for a pair, and e2 a map of what is known of its class.

    No word has weights of its own, so what is learnt is how far to trust each kind of evidence.
    `dictionary_dropout` hides a noun's entry in training, for the nouns that have none.
    """

    composes_predicates = False

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any], pretrained: str) -> dict[str, Any]:
        if "classes" not in encoding:
            raise InputError("embeddings=evidence is for data=classes_en and data=classes_ja")
        name = USUAL_SOURCES[encoding["lang"]] if pretrained == "auto" else pretrained
        return {
            **encoding,
            "sources": {name: source(name).fingerprint},
            "frozen": whole_vectors(name, encoding["entities"]),
        }

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: str,
        entity_dim: PositiveInt,
        predicate_dim: PositiveInt,
        hidden_dim: PositiveInt,
        dictionary: bool,
        dictionary_dropout: Rate,
    ) -> None:
        super().__init__()
        self.evidence = ClassEvidence(encoding, dictionary)
        self.classes: Mapping[str, str] = encoding["classes"]
        self.dictionary_dropout = dictionary_dropout
        self.predicates = nn.Embedding(len(encoding["predicates"]) + 1, predicate_dim, 0)
        self.member = nn.Sequential(
            nn.Linear(WITNESSES * MEASURES + GENERAL, hidden_dim),
            nn.GELU(),
            nn.Linear(hidden_dim, entity_dim),
        )
        self.class_ = nn.Linear(GENERAL, entity_dim)
        self.predicates.weight.data *= 0.1

    def forward(
        self,
        predicates: Tensor,
        arguments: Tensor,
        new: Sequence[str] = (),
        rivals: Tensor | None = None,
    ) -> Embedded:
        found = self.evidence.features(*self._words(arguments, new))
        votes, general = (each.to(self.class_.weight) for each in found)
        if self.training:
            kept = torch.rand_like(general[:, :1, None]) >= self.dictionary_dropout
            votes[:, FIRST_DEFINED:] *= kept
        member = self.member(torch.cat([votes.flatten(1), general], 1))
        predicates = predicates.clamp(min=0)
        entities = torch.stack([member, self.class_(general)], 1)
        return Embedded(predicates, self.predicates(predicates), entities)

    def baselines(self, facts: Facts) -> dict[str, Tensor]:
        """The neighbours' vote. It gets each class's sense, and the network only its name."""
        nouns, classes = self._words(facts.arguments, facts.new)
        if not self.classes.keys() >= set(classes):
            return {}
        senses = [self.classes[name] for name in classes]
        return {"neighbour_vote": self.evidence.neighbours_vote(nouns, senses)}

    def unknown(self, new: Sequence[str]) -> set[str]:
        return set(filter(self.evidence.is_unknown, new))

    def word_tables(self) -> list[nn.Module]:
        return []

    def _words(self, arguments: Tensor, new: Sequence[str]) -> tuple[list[str], list[str]]:
        known = self.evidence.words
        nouns, classes = (
            [known[index - 1] if index > 0 else new[-1 - index] for index in column]
            for column in arguments.T.tolist()
        )
        return nouns, classes
