"""WordNet's classes as links between numbered words and senses."""

import numpy as np

from ndts.corpora.wordnet import WordNet
from ndts.datamodules.classification.links import Links

# A sense is a usual one of an English word from this share of the word's uses in SemCor.
_USUAL_SHARE = 0.15
# Japanese words have no counts of their own, so their first senses are taken.
_USUAL_JAPANESE = 3


class ClassGraph:
    """WordNet's classes. Positives use `usual` senses; a negative is false in every sense."""

    def __init__(self, wordnet: WordNet) -> None:
        senses_of = {word: wordnet.senses(word) for word in wordnet.vocabulary()}
        senses_of = {w: found for w, found in senses_of.items() if any(s[-1] != "r" for s in found)}
        self.words = list(senses_of)
        numbers: dict[str, int] = {}
        senses: list[str] = []

        def numbered(found: list[str]) -> list[int]:
            for sense in found:
                if sense not in numbers:
                    numbers[sense] = len(senses)
                    senses.append(sense)
            return [numbers[sense] for sense in found]

        meanings = Links.of(map(numbered, senses_of.values()))
        self.usual = Links.of(numbered(_usual(wordnet, *item)) for item in senses_of.items())
        # The list grows as it is read, by the senses that have no word in this language.
        self.parents = Links.of(numbered(_parents(wordnet, sense)) for sense in senses)

        def related(relation: str) -> Links:
            found = (wordnet.related(sense, relation) for sense in senses)
            return Links.of([numbers[s] for s in each if s in numbers] for each in found)

        self.is_adjective = np.array([sense[-1] == "a" for sense in senses])
        self.uses = np.array([sum(wordnet.count(w, s) for s in senses_of[w]) for w in self.words])
        itself = Links(np.arange(len(senses)), np.arange(len(senses)))
        # The senses one step up, two steps up, and so on.
        self.levels = [self.parents]
        self.above = self.parents
        while len((step := self._further()).sources):
            self.levels.append(step)
            self.above |= step
        self.opposites = (
            (itself | self.parents) @ related("antonym") @ (itself | self._satellites())
        )
        roots = [n for n, s in enumerate(senses) if s[-1] == "v" and not wordnet.hypernyms(s)]
        self.siblings = self._siblings(np.array(roots))
        self.sizes = 1.0 + np.bincount(self.above.targets, minlength=len(senses))
        implied = (itself | related("entailment") | related("verb_group")) @ (itself | self.above)
        self.true = meanings @ (implied | related("similar")) @ meanings.reversed()

    def _further(self) -> Links:
        step = self.levels[-1] @ self.parents
        return step.where(~self.above.has(step.sources, step.targets))

    def _satellites(self) -> Links:
        return self.parents.where(self.is_adjective[self.parents.sources]).reversed()

    def _siblings(self, root_verbs: np.ndarray) -> Links:
        """Senses with a common parent. Top verbs count as siblings; adjectives of one cluster
        don't.
        """
        top = Links(root_verbs, np.full_like(root_verbs, len(self.is_adjective)))
        parents = self.parents.where(~self.is_adjective[self.parents.sources]) | top
        pairs = parents @ parents.reversed()
        return pairs.where(pairs.sources != pairs.targets)


def _usual(wordnet: WordNet, word: str, senses: list[str]) -> list[str]:
    senses = [sense for sense in senses if sense[-1] != "r"]
    if wordnet.lang == "ja":
        return senses[:_USUAL_JAPANESE]
    counts = [wordnet.count(word, sense) for sense in senses]
    least = max(_USUAL_SHARE * sum(counts), 1)
    first = {sense[-1]: sense for sense in reversed(senses)}
    # Each part of speech keeps its first sense, as the prover's words come with no such mark.
    return [
        s for s, count in zip(senses, counts, strict=True) if count >= least or first[s[-1]] == s
    ]


def _parents(wordnet: WordNet, sense: str) -> list[str]:
    """Each sense's hypernyms. For an adjective, its cluster's head serves: huge is large."""
    if sense[-1] != "a":
        return wordnet.hypernyms(sense)
    return [] if wordnet.related(sense, "antonym") else wordnet.related(sense, "similar")
