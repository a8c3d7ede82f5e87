"""Triple classification on WN11 and FB13, with their published splits and negatives."""

from collections import defaultdict
from functools import cached_property
from operator import itemgetter
from typing import Any, Literal

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from ndts.corpora.triples import FILES, triples
from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.classification.base import Batches, FactData
from ndts.datamodules.classification.baselines import Rule, frequency_rule, rule_scores
from ndts.datamodules.classification.links import Links
from ndts.datamodules.classification.rivals import Rivals
from ndts.datamodules.classification.split import LabelledFacts
from ndts.encoding.classification.facts import Atom, FactEncoder
from ndts.encoding.word_parts import phrase, spaced_words
from ndts.options import defaults

_RELATION = itemgetter(0)
_DEFAULTS = defaults("data/wn11")["data"]


class TripleDataModule(FactData):
    """A training negative has another tail: any entity, or with `typed` one of that relation's.

    Only training triples are kept from being drawn, so training knows nothing of the other splits.
    """

    def __init__(
        self,
        corpus: Literal["wn11", "fb13"] = _DEFAULTS["corpus"],
        typed: bool | None = None,
        rivals: PositiveInt = _DEFAULTS["rivals"],
        batch_size: PositiveInt | None = _DEFAULTS["batch_size"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
    ) -> None:
        super().__init__(batch_size, seed, draw)
        self.corpus = corpus
        self.typed = defaults(f"data/{corpus}")["data"]["typed"] if typed is None else typed
        self.rivals = rivals

    def load(self) -> dict[str, Any]:
        self.train = list(dict.fromkeys(triples(self.corpus, "train")[0]))
        self.val, self.test = (
            LabelledFacts(*triples(self.corpus, split)) for split in ("dev", "test")
        )
        dictionaries = FactEncoder.dictionaries(self.train)
        self.set_encoding(
            dictionaries, arity=2, least_arity=2, protocol="triples", roles=True, lang="en"
        )
        tails: dict[Atom, list[str]] = defaultdict(list)
        for atom in self.train:
            tails[atom[:2]].append(atom[2])
        self._rivals = Rivals(self.train, self.encoder, _RELATION, tails.__getitem__, self._pools())
        checksums = {split: f.sha256 for (name, split), f in FILES.items() if name == self.corpus}
        return {"corpus": self.corpus, "sha256": checksums, "facts": len(self.train)}

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        return {**self._baselines, "data/train_facts": len(self.train), **self.counts()}

    def train_dataloader(self) -> Batches:
        return self._rivals.loader(self, self.rivals)

    def _pools(self) -> Links:
        if self.typed:
            facts = self.encoder.encode(self.train)
            return Links(facts.predicates.numpy(), facts.arguments[:, 1].numpy())
        relations, entities = len(self.encoder.predicates), np.arange(1, len(self.encoder.entities))
        return Links(np.arange(relations).repeat(len(entities)), np.tile(entities, relations))

    @cached_property
    def _baselines(self) -> dict[str, float]:
        def shared_word(atom: Atom) -> float:
            head, tail = (set(spaced_words(phrase(name))) for name in atom[1:])
            return bool(head & tail)

        rules: dict[str, Rule] = {
            "frequency": frequency_rule(self.train, _RELATION),
            "shared_word": shared_word,
        }
        return {
            f"baseline/{name}": rule_scores(rule, self.val, self.test, by_predicate=True)[0]
            for name, rule in rules.items()
        }
