"""What a dictionary says that a noun is, as senses of English WordNet.

The dictionary is JMdict and JMnedict for Japanese, and WordNet's definitions for English.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ndts.corpora.jmdict import Meaning, name_meanings, noun_meanings
from ndts.corpora.nouns import Shares, mixture, normalised, sense_shares
from ndts.corpora.wordnet import WordNet
from ndts.encoding.word_parts import spelling_class

_ASIDE = re.compile(r"\(([^()]*)\)")
_TOKEN = re.compile(r"[a-z][a-z'-]*|[;:]")
# The words at which a noun phrase ends, and those that leave its meaning to what follows `of`.
_BOUNDARY = re.compile(
    "of|that|which|who|whose|where|when|with|without|having|used|made|in|into|for|from|to|as|by|on"
    "|at|between|about|like|containing|consisting|resembling|especially|found|native|grown|worn|[;:]"
)
_EMPTY_HEAD = re.compile(
    "any|one|either|(kind|type|sort|form|breed|piece|member)s?|variety|species"
)
_NO_NOUN = re.compile("an?|the|or|and|is|are|it|its|etc|esp|e|g|usu|var|spp?|incl")
_PRONOUNS = {"someone": "person", "somebody": "person", "anyone": "person"}
_USUAL = 0.4  # the least weight of a usual meaning, beside the word's first
_PLURALS = ("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f")


class Definition(NamedTuple):
    """For the gloss `Japanese horse mackerel (a food fish)`: the whole, its heads, its nouns.

    Each holds the likely senses of those words, over all the word's glosses.
    """

    translations: Shares
    heads: Shares
    mentions: Shares
    usual: list[Shares]  # for each usual meaning by itself, its translations or else its heads


class Dictionary:
    def __init__(self, lang: str) -> None:
        self.lang, self.english = lang, WordNet("en")
        self._senses = lru_cache(200_000)(self._find_senses)

    def define(self, noun: str) -> Definition:
        # An English word is not defined by its own entry.
        own, meanings = self._senses(noun.lower()), list(self._meanings(noun))
        weights = [meaning.weight for meaning in meanings]
        read = [self._read(meaning.glosses, own) for meaning in meanings]
        total, least = sum(weights), _USUAL * max(weights, default=0)
        translations, heads, mentions = (
            mixture(
                (weight / total, each[kind]) for weight, each in zip(weights, read, strict=True)
            )
            for kind in range(3)
        )
        usual = [
            it[0] or it[1] for weight, it in zip(weights, read, strict=True) if weight >= least
        ]
        return Definition(translations, heads, mentions, usual)

    def _read(self, glosses: Iterable[str], own: Shares) -> list[Shares]:
        phrases = [phrase for gloss in glosses for phrase in _phrases(gloss)]
        kinds = (
            [self._senses("_".join(words)) for words in phrases if self.lang != "en"],
            list(map(self._head, phrases)),
            [self._senses(word) for words in phrases for word in words],
        )
        return [normalised(mixture((1, it) for it in readings if it != own)) for readings in kinds]

    def _meanings(self, noun: str) -> Iterable[Meaning]:
        if self.lang == "ja":
            spellings = noun, noun.replace("・", ""), spelling_class(noun)
            entries = (list(of(it)) for of in (noun_meanings, name_meanings) for it in spellings)
            return next(filter(None, entries), [])
        shares = sense_shares(self.english, noun).items()
        return [Meaning(share, [self.english.definition(sense)]) for sense, share in shares]

    def _head(self, words: list[str]) -> Shares:
        """The senses of the longest noun that ends the first noun phrase."""
        phrase = list(takewhile(lambda word: not _BOUNDARY.fullmatch(word), words))
        rest = words[len(phrase) :]
        if phrase and rest[:1] == ["of"] and _EMPTY_HEAD.fullmatch(phrase[-1]):
            return self._head(rest[1:])
        nouns = [n for n, word in enumerate(phrase, 1) if self._senses(word)]
        # In `a tool serving as a lever`, the participle is a noun too.
        plain = [n for n in nouns if not phrase[n - 1].endswith("ing") or not rest]
        for end in (plain or nouns or [len(phrase)])[-1:]:
            for start in range(max(end - 3, 0), end):
                if senses := self._senses("_".join(phrase[start:end])):
                    return senses
        return {}

    def _find_senses(self, noun: str) -> Shares:
        if _NO_NOUN.fullmatch(noun) or _BOUNDARY.fullmatch(noun):
            return {}
        noun = _PRONOUNS.get(noun, noun)
        forms = (noun.removesuffix(end) + stem for end, stem in _PLURALS if noun.endswith(end))
        return next(filter(None, (sense_shares(self.english, form) for form in forms)), {})


def _phrases(gloss: str) -> Iterator[list[str]]:
    """The gloss without its asides, and then each of them."""
    for text in _ASIDE.sub("", gloss), *_ASIDE.findall(gloss):
        if words := _TOKEN.findall(text.lower()):
            yield words
