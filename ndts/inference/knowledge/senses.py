"""Which of its senses in WordNet a word has in a problem."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ndts.corpora.wordnet import WordNet
from ndts.dts.terms import App, Const, Lam, Pi, Sigma, Term, Var, parts
from ndts.inference.words import OF_ENTITIES, OF_EVENTS, Survey, kind, lemma

PERSON = "00007846-n"
_OBJECT = "obj"
# Japanese adjectives describe events, and English ones entities, as participles do.
_PARTS_OF_SPEECH = {
    "en": {OF_ENTITIES: "nav", OF_EVENTS: "vr"},
    "ja": {OF_ENTITIES: "n", OF_EVENTS: "va"},
}
# A first sense counts for this many uses more than SemCor has, and each next one for half as many.
_PRIOR = 4.0
# A sense whose definition has another word of the problem is this much likelier.
_SUPPORT = 4.0

Shares = Mapping[str, float]  # for each sense, the chance that it is the one meant


class Senses:
    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.of = lru_cache(100_000)(self._of)
        self._definition = lru_cache(100_000)(self._definition_words)

    def is_person(self, sense: str) -> bool:
        return sense == PERSON or PERSON in self.wordnet.ancestors(sense)

    def _of(self, word: str) -> dict[str, Shares]:
        """For each part of speech that it can be, its senses by frequency."""
        found: dict[str, Shares] = {}
        for pos in _PARTS_OF_SPEECH[self.wordnet.lang].get(kind(word), ""):
            senses = self.wordnet.senses(lemma(word), pos)
            # A crane is not Stephen Crane.
            senses = [s for s in senses if not self.wordnet.related(s, "instance_of")] or senses
            # A cat can be a man and a dog a scoundrel, but hardly ever is.
            if senses and not self.is_person(senses[0]):
                senses = [each for each in senses if not self.is_person(each)]
            weights = {each: _PRIOR / 2**rank for rank, each in enumerate(senses)}
            # Japanese has no counts. Those of the English words only put its senses in order.
            for each in senses if self.wordnet.lang == "en" else ():
                weights[each] += self.wordnet.count(lemma(word).lower(), each)
            if weights:
                found[pos] = _normalised(weights)
        return found

    def is_unranked(self, word: str) -> bool:
        """Whether SemCor lacks an English word, so that the order of its senses means nothing."""
        spelt, wordnet = lemma(word).lower(), self.wordnet
        return wordnet.lang == "en" and not any(wordnet.count(spelt, s) for s in self.pooled(word))

    def pooled(self, word: str) -> Shares:
        """Those of every part of speech."""
        return {sense: share for each in self.of(word).values() for sense, share in each.items()}

    def in_context(self, word: str, context: "Context", apart: str) -> Shares:
        """The senses of the part of speech that it has there. `apart` is no part of its context."""
        by_pos = self.of(word)
        if word in context.nouns and "n" in by_pos:
            by_pos = {"n": by_pos["n"]}
        elif word not in context.nouns and "a" in by_pos and kind(word) == OF_ENTITIES:
            by_pos = {"a": by_pos["a"]}
        elif word in context.transitive and "v" in by_pos:
            fitting = {s: share for s, share in by_pos["v"].items() if self.wordnet.takes_object(s)}
            by_pos = {"v": fitting or by_pos["v"]}
        others = context.lemmas - {lemma(word), lemma(apart)}
        shares: dict[str, float] = {}
        for senses in by_pos.values():
            support = {s: _SUPPORT if others & self._definition(s) else 1 for s in senses}
            shares |= _normalised(
                {sense: share * support[sense] for sense, share in senses.items()}
            )
        return shares

    def _definition_words(self, sense: str) -> frozenset[str]:
        """Short ones are mostly function words."""
        return frozenset(re.findall("[a-z]{4,}", self.wordnet.definition(sense)))


def _normalised(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items()}


class Context:
    """The content words of some types, and what their places show of their parts of speech."""

    def __init__(self, types: Iterable[Term] = ()) -> None:
        self.nouns: set[str] = set()  # the words that are the first for an entity
        self.transitive: set[str] = set()  # the English verbs that have an object
        types = list(types)
        words = [word for word in Survey(*types).words if kind(word) in (OF_ENTITIES, OF_EVENTS)]
        # Everybody is a person, so that word tells no sense from another.
        self.lemmas = {lemma(word) for word in words} - {"person"}
        for type_ in types:
            self._visit(type_, [])

    def _visit(self, term: Term, heads: list[str]) -> None:
        """`heads` has the first word so far for each variable in scope."""
        match term:
            case App(Const(word), Var(index)) if kind(word) in (OF_ENTITIES, OF_EVENTS):
                # The theory repeats a noun that is also an adjective.
                is_first = not heads[-1 - index] or lemma(heads[-1 - index]) == lemma(word)
                if is_first and kind(word) == OF_ENTITIES:
                    self.nouns.add(word)
                heads[-1 - index] = heads[-1 - index] or word
            case App(App(Const(role), _), Var(index)) if lemma(role) == _OBJECT:
                self.transitive.add(heads[-1 - index])
            case Sigma() | Pi() | Lam():
                *outside, body = parts(term)
                for part in outside:
                    self._visit(part, heads)
                heads.append("λ" if isinstance(term, Lam) else "")
                self._visit(body, heads)
                heads.pop()
            case _:
                for part in parts(term):
                    self._visit(part, heads)
