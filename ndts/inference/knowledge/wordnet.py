"""Hypernyms, synonyms and antonyms from WordNet."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.corpora.wordnet import WordNet
from ndts.inference.knowledge.statements import excludes, implies
from ndts.inference.oracle import WORDNET, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, OF_EVENTS, kind, lemma

_PERSON = "00007846-n"
_AS_HYPERNYMS = ("similar", "entailment")
# On the training pairs of SICK, rare senses were right nine times in ten; on JSICK's, one in four.
_MIN_SCORE = {"en": 0.0, "ja": 0.75}
# Japanese adjectives describe events, and English ones entities.
_PARTS_OF_SPEECH = {
    "en": {OF_ENTITIES: "nav", OF_EVENTS: "vr"},
    "ja": {OF_ENTITIES: "n", OF_EVENTS: "var"},
}


class WordNetOracle:
    """A word implies another if one of its senses is, or lies below, one of the other's."""

    source = WORDNET

    def __init__(self, lang: str) -> None:
        self.lang, self.wordnet = lang, WordNet(lang)
        self._senses = lru_cache(100_000)(self._find_senses)
        self._above = lru_cache(100_000)(self._find_above)
        self._opposite = lru_cache(100_000)(self._find_opposite)

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        for wanted in gap.lacking:
            for known in gap.known:
                if score := self.implication(known, wanted):
                    yield Assumption(implies(known, wanted), WORDNET, score)
        for at, one in enumerate(gap.known if gap.refuting else ()):
            for other in gap.known[:at]:
                if score := self.opposition(one, other):
                    yield Assumption(excludes(other, one, gap.known), WORDNET, score)

    def implication(self, known: str, wanted: str) -> float:
        """1 for the first senses of both words, less for rarer ones, and 0 for no relation."""
        return self._meet(self._above(known), wanted, known)

    def opposition(self, one: str, other: str) -> float:
        """The same for antonyms."""
        return self._meet(self._opposite(one), other, one)

    def _meet(self, reached: dict[str, float], word: str, start: str) -> float:
        if not reached or word == start or kind(word) != kind(start):
            return 0
        senses = self._senses(word)
        score = max((reached[each] * senses[each] for each in senses if each in reached), default=0)
        return round(score, 3) if score >= _MIN_SCORE[self.lang] else 0

    def _find_senses(self, word: str) -> dict[str, float]:
        senses = {}
        for pos in _PARTS_OF_SPEECH[self.lang].get(kind(word), ""):
            found = self.wordnet.senses(lemma(word), pos)
            # A cat can be a man and a dog a scoundrel, but hardly ever is.
            is_literal = found and not self._is_person(found[0])
            for rank, sense in enumerate(found):
                if not (is_literal and self._is_person(sense)):
                    senses[sense] = 0.9**rank
        return senses

    def _is_person(self, sense: str) -> bool:
        return sense == _PERSON or _PERSON in self.wordnet.ancestors(sense)

    def _find_above(self, word: str) -> dict[str, float]:
        above: dict[str, float] = {}
        for sense, weight in reversed(self._senses(word).items()):
            related = [s for r in _AS_HYPERNYMS for s in self.wordnet.related(sense, r)]
            above |= dict.fromkeys([sense, *self.wordnet.ancestors(sense), *related], weight)
        return above

    def _find_opposite(self, word: str) -> dict[str, float]:
        return {
            opposite: weight
            for sense, weight in reversed(self._senses(word).items())
            for opposite in self.wordnet.related(sense, "antonym")
        }
