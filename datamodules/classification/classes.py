"""Class membership and subsumption from WordNet, tested on words that training never sees."""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import NonNegativeInt, PositiveInt

from ndts.corpora import wnja
from ndts.corpora.wordnet import WordNet
from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.classification.base import Batches, FactData, Share, sliced
from ndts.datamodules.classification.baselines import Rule, tested
from ndts.datamodules.classification.class_graph import ClassGraph
from ndts.datamodules.classification.links import Links, Numbers
from ndts.datamodules.classification.split import LabelledFacts, require_facts
from ndts.encoding.classification.facts import IS_A, Atom, FactBatch
from ndts.encoding.word_parts import spelling_class
from ndts.options import defaults

# A turn in an epoch has seven facts about a word, and three about a class.
_FACTS = 10
_TRIES = 4
_DEFAULTS = defaults("data/common/classes")


class ClassDataModule(FactData):
    """is_a(guitar,instrument) says that whatever is the first is the second."""

    def __init__(
        self,
        lang: Literal["en", "ja"] = "en",
        sample: PositiveInt | None = _DEFAULTS["sample"],
        test_share: Share = _DEFAULTS["test_share"],
        val_share: Share = _DEFAULTS["val_share"],
        batch_size: PositiveInt | None = _DEFAULTS["batch_size"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
    ) -> None:
        super().__init__(batch_size, seed, draw)
        self.lang = lang
        self.sample = sample
        self.test_share, self.val_share = test_share, val_share

    def load(self) -> dict[str, Any]:
        self.graph = graph = ClassGraph(WordNet(self.lang))
        self.chosen = np.sort((-graph.uses).argsort(kind="stable")[: self.sample])
        spellings = [spelling_class(graph.words[word]) for word in self.chosen]
        self.spellings = np.unique(spellings, return_inverse=True)[1]
        return {
            "corpus": f"wordnet_{self.lang}",
            "wordnet": "3.0",
            "sha256": wnja.FILE.sha256 if self.lang == "ja" else None,
            "words": len(self.chosen),
        }

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        graph, random = self.graph, np.random.default_rng(seed)
        # Variants of one word stay together, as a pretrained table may give them one vector.
        lots = random.random(len(self.spellings))[self.spellings]
        cut = self.test_share + self.val_share
        self.trained = self.chosen[lots >= cut]
        self.index = np.zeros(len(graph.words), np.int64)
        self.index[self.trained] = 1 + np.arange(len(self.trained))
        self.names = graph.usual.where(self.index[graph.usual.sources] > 0).reversed()
        self.above, self.siblings = self._named(graph.above), self._named(graph.siblings)
        self.steps = sum(
            step * level.has(self.above.sources, self.above.targets)
            for step, level in enumerate(graph.levels, 1)
        )
        self.test, self.test_kinds = self._hold_out(self.chosen[lots < self.test_share], random)
        self.val, _ = self._hold_out(self.chosen[(lots >= self.test_share) & (lots < cut)], random)
        require_facts(testing=self.test.positives, validation=self.val.positives)
        # Frequent words have more turns: they are the ones that a prover asks about.
        # A Japanese word counts the uses of all English words of its senses.
        turns = 1 + np.emath.logn(10 if self.lang == "ja" else 2, 1 + graph.uses[self.trained])
        self.turns = self.trained.repeat(turns.astype(np.int64))
        self.set_encoding(
            {"predicates": [IS_A], "entities": [graph.words[word] for word in self.trained]},
            arity=2,
            least_arity=2,
            protocol="classes",
            roles=True,
            lang=self.lang,
        )
        return self._baselines() | self.counts()

    def test_items(self) -> list[dict[str, Any]]:
        pairs = zip(super().test_items(), self.test_kinds, strict=True)
        return [item | {"kind": kind} for item, kind in pairs]

    def train_dataloader(self) -> Batches:
        return self.batches(self._epoch, _FACTS * len(self.turns))

    def _named(self, links: Links) -> Links:
        """Keep the links whose target sense has a word in training."""
        return links.where(np.isin(links.targets, self.names.sources))

    def _sibling(self, senses: Numbers, random: Generator) -> Numbers:
        """Draw a word for a sibling of each sense, weighted by the size of its class."""
        siblings = self.siblings.draw(senses, random, self.graph.sizes[self.siblings.targets])
        return self.names.draw(siblings, random)

    def _kin(self, senses: Numbers, random: Generator) -> Numbers:
        """Draw a common word for a sibling or cousin: a hard negative, as cat lies near dog."""
        graph, names = self.graph, self.names
        fame = 0.1 + np.sqrt(graph.uses[names.targets])
        weights = np.bincount(names.sources, fame, len(graph.sizes))
        children = self._named(graph.parents.reversed())
        uncles = self.siblings.draw(
            graph.parents.draw(senses, random), random, graph.sizes[self.siblings.targets]
        )
        cousins = children.draw(uncles, random, weights[children.targets])
        siblings = self.siblings.draw(senses, random, weights[self.siblings.targets])
        chosen = np.where((random.random(len(senses)) < 0.4) & (cousins >= 0), cousins, siblings)
        return names.draw(chosen, random, fame)

    def _about_classes(self, count: int, random: Generator) -> tuple[list[Numbers], Numbers]:
        """Two members and an outsider for classes that are drawn evenly.

        A small class is otherwise met mostly in negatives, and learnt to hold of nothing.
        """
        names, above = self.names, self.above
        named = np.isin(above.sources, names.sources)
        members = above.where(named).reversed()
        nearest = above.where(named & (self.steps == 1)).reversed()
        senses = random.choice(np.unique(members.sources), count)
        far, near = members.draw(senses, random), nearest.draw(senses, random)
        siblings = self.siblings.draw(senses, random)
        nephews = members.draw(siblings, random)
        firsts = [far, np.where(near < 0, far, near), np.where(nephews < 0, siblings, nephews)]
        return [names.draw(each, random) for each in firsts], names.draw(senses, random)

    def _hold_out(self, words: Numbers, random: Generator) -> tuple[LabelledFacts, list[str]]:
        """One held-out fact for each word, whose class has a sibling and is not its synonym."""
        graph, tried = self.graph, np.repeat(words, _TRIES)
        senses = graph.usual.draw(tried, random)
        above = self.above.draw(senses, random)
        classes, siblings = self.names.draw(above, random), self._sibling(above, random)
        usable = (
            (siblings >= 0) & ~graph.true.has(tried, siblings) & ~graph.true.has(classes, tried)
        )
        kept = usable.nonzero()[0][np.unique(tried[usable], return_index=True)[1]]
        kept = random.permutation(kept)[: len(kept) // 2 * 2]
        first, second = np.split(kept, 2)

        def atoms(members: Numbers, sets: Numbers) -> list[Atom]:
            return [
                (IS_A, graph.words[a], graph.words[b]) for a, b in zip(members, sets, strict=True)
            ]

        negatives = atoms(tried[first], siblings[first]) + atoms(classes[second], tried[second])
        direct = graph.parents.has(senses[kept], above[kept])
        kinds = ["direct" if it else "indirect" for it in direct]
        kinds += ["sibling"] * len(first) + ["reversed"] * len(second)
        return LabelledFacts(atoms(tried[kept], classes[kept]), negatives), kinds

    def _epoch(self, epoch: int, batch_size: int) -> Iterator[FactBatch]:
        """One epoch's batches.

        Beside the tested kinds of fact, they have those that a prover meets: synonyms, adjectives,
        antonyms, a word's siblings and unrelated words.
        """
        graph, random = self.graph, self.epoch_random(epoch)
        words = random.permutation(self.turns)
        senses = graph.usual.draw(words, random)

        def either(share: float, one: Numbers, other: Numbers) -> Numbers:
            first = ((random.random(len(words)) < share) & (one >= 0)) | (other < 0)
            return np.where(first, one, other)

        far = either(1, self.above.draw(senses, random), senses)
        near = either(0.7, self.above.draw(senses, random, np.float_power(self.steps, -2)), senses)
        classes = [self.names.draw(far, random), self.names.draw(near, random)]
        opposite = self.names.draw(graph.opposites.draw(senses, random), random)
        rivals = [
            self._sibling(far, random),
            either(0.8, opposite, self._sibling(near, random)),
            self._kin(senses, random),
            either(0.5, np.roll(words, 1), np.roll(either(0.5, *classes), 1)),
        ]
        members, sets = self._about_classes(len(words), random)
        firsts = np.stack([*[words] * 6, either(0.5, *classes), *members], axis=1)
        seconds = np.stack([*classes, *rivals, words, *[sets] * 3], axis=1)
        # Where a kind is missing, an unrelated word stands in.
        unrelated = np.roll(words, 2)[:, None]
        firsts, seconds = (np.where(it < 0, unrelated, it) for it in (firsts, seconds))
        labels = graph.true.has(firsts, seconds)
        pairs = self.index[np.stack([firsts.ravel(), seconds.ravel()], axis=1)]
        predicates = torch.ones(len(pairs), dtype=torch.long)
        return sliced(
            predicates, torch.from_numpy(pairs), torch.from_numpy(labels.ravel()), batch_size
        )

    def _baselines(self) -> dict[str, float]:
        graph = self.graph
        facts = self.names.reversed() @ self.above @ self.names
        members = dict(
            zip(graph.words, np.bincount(facts.targets, minlength=len(graph.words)), strict=True)
        )
        rules: dict[str, Rule] = {
            "frequency": lambda atom: members[atom[2]],
            "known_class": lambda atom: atom[2] in self.encoder.entities,
            "same_ending": lambda atom: atom[1].endswith(atom[2]),
        }
        scores = {"data/train_facts": float(len(facts.sources))}
        for name, rule in rules.items():
            scores[f"baseline/{name}"], scores[f"baseline/{name}_f1"] = tested(
                rule, self.val, self.test
            )
        return scores
