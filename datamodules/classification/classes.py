"""Which classes WordNet's nouns belong to, tested on nouns that training never sees."""

from collections.abc import Iterator
from math import ceil
from typing import Any, Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import NonNegativeInt, PositiveInt

from ndts.corpora import wnja
from ndts.corpora.nouns import everyday_classes
from ndts.corpora.wordnet import WordNet
from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.classification.base import Batches, FactData, Share
from ndts.datamodules.classification.class_graph import ClassGraph
from ndts.datamodules.classification.split import LabelledFacts, require_facts
from ndts.encoding.classification.facts import IS_A, Atom, FactBatch, Facts
from ndts.encoding.vocabulary import Numbers
from ndts.encoding.word_parts import spelling_class
from ndts.options import defaults

# Training asks about this many nouns. The others serve as classes and as neighbours.
_ASKED = 10_000
# How many classes of each kind a noun meets in an epoch.
_OWN, _SIBLINGS, _KIN, _BELOW, _OTHERS = 5, 8, 3, 1, 23
_DEFAULTS = defaults("data/common/classes")


class ClassDataModule(FactData):
    """is_a(guitar,instrument) says that whatever is the first is the second.

    Each held-out noun is paired with every everyday class, so about one pair in 50 is true. Nouns
    that are in none of those classes are tested only with `outsiders`, and then one in 300 is.
    """

    def __init__(
        self,
        lang: Literal["en", "ja"] = "en",
        sample: PositiveInt | None = _DEFAULTS["sample"],
        test_share: Share = _DEFAULTS["test_share"],
        val_share: Share = _DEFAULTS["val_share"],
        batch_size: PositiveInt | None = _DEFAULTS["batch_size"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
        outsiders: bool = _DEFAULTS["outsiders"],
    ) -> None:
        super().__init__(batch_size, seed, draw)
        self.lang = lang
        self.sample, self.outsiders = sample, outsiders
        self.test_share, self.val_share = test_share, val_share

    def load(self) -> dict[str, Any]:
        self.classes = everyday_classes(self.lang)
        self.graph = ClassGraph(WordNet(self.lang), self.classes, self.sample)
        spellings = list(map(spelling_class, self.graph.words))
        self.spellings = np.unique(spellings, return_inverse=True)[1]
        return {
            "corpus": f"wordnet_nouns_{self.lang}",
            "wordnet": "3.0",
            "sha256": wnja.FILE.sha256 if self.lang == "ja" else None,
            "words": len(spellings),
            "classes": len(self.classes),
        }

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        graph, random = self.graph, np.random.default_rng(seed)
        # Variants of one word stay together, as a pretrained table may give them one vector.
        lots = random.random(len(self.spellings))
        lots[self.spellings[graph.class_words]] = 1
        lots, cut = lots[self.spellings], self.test_share + self.val_share
        [trained] = (lots >= cut).nonzero()
        self.index = np.zeros(len(graph.words), np.int64)
        self.index[trained] = 1 + np.arange(len(trained))
        self.names = graph.usual.where(self.index[graph.usual.sources] > 0).reversed()
        self.test = self._against_every_class((lots < self.test_share).nonzero()[0])
        self.val = self._against_every_class(
            ((lots >= self.test_share) & (lots < cut)).nonzero()[0]
        )
        require_facts(testing=self.test.positives, validation=self.val.positives)
        self.asked = random.permutation(trained)[:_ASKED]
        self.set_encoding(
            {"predicates": [IS_A], "entities": [graph.words[word] for word in trained]},
            arity=2,
            least_arity=2,
            protocol="classes",
            roles=True,
            lang=self.lang,
            classes=self.classes,
        )
        # The average precision of scores that know nothing is the share of true pairs.
        chance = len(self.test.positives) / len(self.test.atoms)
        return {"baseline/chance_average_precision": chance, **self.counts()}

    def train_dataloader(self) -> Batches:
        pairs = len(self.asked) * (_OWN + _SIBLINGS + _KIN + _BELOW + _OTHERS)
        count = min(ceil(pairs / self.batch_size_for(pairs)), len(self.asked))
        return self.fact_loader(lambda epoch: self._epoch(self.epoch_random(epoch), count), count)

    def _against_every_class(self, nouns: Numbers) -> LabelledFacts:
        graph = self.graph
        is_true = graph.member.has(nouns[:, None], graph.class_senses[None])
        is_false = ~graph.possible.has(nouns[:, None], graph.class_words[None])
        is_false &= self.outsiders or is_true.any(1, keepdims=True)

        def atoms(chosen: Any) -> list[Atom]:
            pairs = zip(*chosen.nonzero(), strict=True)
            words = graph.words
            return [(IS_A, words[nouns[n]], words[graph.class_words[c]]) for n, c in pairs]

        return LabelledFacts(atoms(is_true), atoms(is_false))

    def _epoch(self, random: Generator, count: int) -> Iterator[FactBatch]:
        """Each noun with some of its own classes, and with many that compete with them."""
        graph, nouns = self.graph, random.permutation(self.asked)
        named = graph.often.where(np.isin(graph.often.targets, self.names.sources))
        children = graph.parents.where(
            np.isin(graph.parents.sources, self.names.sources)
        ).reversed()
        # All nouns are in the topmost classes, which would crowd out the others.
        narrow = graph.sizes[named.targets] ** -0.15

        def own(times: int, of: Numbers = nouns) -> Numbers:
            return named.draw(of.repeat(times), random, narrow)

        def sibling(senses: Numbers) -> Numbers:
            sizes = np.sqrt(graph.sizes[children.targets])
            return children.draw(graph.parents.draw(senses, random), random, sizes)

        kinds = [
            own(_OWN),
            sibling(own(_SIBLINGS)),
            sibling(graph.usual.draw(nouns.repeat(_KIN), random)),
            children.draw(graph.usual.draw(nouns.repeat(_BELOW), random), random),
            own(1, random.choice(self.asked, len(nouns) * _OTHERS)),
        ]
        senses = np.hstack([kind.reshape(len(nouns), -1) for kind in kinds])
        classes = self.names.draw(senses.ravel(), random)
        members = nouns.repeat(senses.shape[1])
        labels = graph.true.has(members, classes)
        usable = (
            (classes >= 0) & (classes != members) & (labels | ~graph.possible.has(members, classes))
        )
        pairs = torch.from_numpy(self.index[np.stack([members, classes], 1)[usable]])
        truth = torch.from_numpy(labels[usable]).float()
        for some, true in zip(pairs.tensor_split(count), truth.tensor_split(count), strict=True):
            yield FactBatch(Facts(torch.ones(len(some), dtype=torch.long), some), true)
