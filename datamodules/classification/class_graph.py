"""WordNet's nouns as links between numbered words and senses."""

from collections import Counter

import numpy as np

from ndts.corpora.nouns import sense_shares
from ndts.corpora.wordnet import WordNet
from ndts.datamodules.classification.links import Links

# A noun is in a class from this share of its uses, and a sense is a usual one from this.
_MEMBER, _USUAL = 0.499, 0.15


class ClassGraph:
    """`words` are the nouns, the most frequent first, and then those `classes` that it lacks.

    A noun is a `member` of the senses that half of its uses lie at or below, and `often` in those
    that a usual share does, as a carrot is a plant and a food. A pair of words that is `possible`
    in some senses is never taken for false.
    """

    def __init__(self, wordnet: WordNet, classes: dict[str, str], sample: int | None) -> None:
        shares = {w: found for w in wordnet.vocabulary() if (found := sense_shares(wordnet, w))}
        uses = {word: sum(wordnet.count(word, s) for s in shares[word]) for word in shares}
        self.words = list(
            dict.fromkeys([*sorted(shares, key=lambda w: -uses[w])[:sample], *classes])
        )
        self.uses = np.array([uses.get(word, 0) for word in self.words])
        for name, sense in classes.items():
            shares[name] = shares.get(name, {}) | {sense: 1.0}
        numbers: dict[str, int] = {}

        def numbered(senses: list[str]) -> list[int]:
            return [numbers.setdefault(sense, len(numbers)) for sense in senses]

        member, often, possible = [], [], []
        for word in self.words:
            below: Counter[str] = Counter()
            for sense, share in shares[word].items():
                below.update(dict.fromkeys([sense, *wordnet.ancestors(sense)], share))
            often.append(numbered([sense for sense in below if below[sense] >= _USUAL]))
            possible.append(numbered(list(below)))
            member.append(numbered([sense for sense in below if below[sense] >= _MEMBER]))
        self.member, self.often = Links.of(member), Links.of(often)
        meanings = Links.of(numbered(list(shares[word])) for word in self.words)
        self.usual = Links.of(
            numbered([sense for sense, share in shares[word].items() if share >= _USUAL])
            for word in self.words
        )
        self.parents = Links.of([numbered(wordnet.hypernyms(sense)) for sense in list(numbers)])
        self.sizes = 1.0 + np.bincount(self.member.targets, minlength=len(numbers))
        self.true = self.often @ self.usual.reversed()
        self.possible = Links.of(possible) @ meanings.reversed()
        self.class_senses = np.array(numbered(list(classes.values())))
        self.class_words = np.array(list(map(self.words.index, classes)))
