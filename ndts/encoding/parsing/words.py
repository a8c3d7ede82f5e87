"""A sentence as the words that the pointer parser reads and points at."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import starmap, zip_longest
from typing import Any, NamedTuple

from ndts.encoding.japanese import NUMERAL, Morpheme, fine_morphemes
from ndts.encoding.parsing.compounds import Joins, join, learn_joins
from ndts.logic.formula import Formula, free_names
from ndts.script import Language, main_language
from ndts.width import fold_width

_WORD = re.compile(r"\w+(?=n't)|n't|'s\b|\w+(?:-\w+)*|\S", re.IGNORECASE)
_PARTICLE = 2  # letters at most. A longer word that ends in one, such as 一緒に, is copied


class Words(NamedTuple):
    texts: list[str]
    # Three for each word: its last one, two and three letters; or in Japanese its last letter,
    # its part of speech and its inflection.
    traits: list[tuple[str, str, str]]
    content: list[str]  # the words that a predicate may be named after


def split_words(sentence: str) -> list[str]:
    """The words of a sentence, without a final full stop."""
    words = _WORD.findall(unicodedata.normalize("NFC", sentence).replace("’", "'"))
    return words[:-1] if words[-1:] == ["."] and len(words) > 1 else words


def endings(word: str) -> tuple[str, str, str]:
    word = word.lower()
    return word[-1:], word[-2:], word[-3:]


def learn_segmentation(pairs: Sequence[tuple[str, Formula]]) -> dict[str, Any]:
    """The tables of a `Segmenter`, as plain data."""
    if main_language([sentence for sentence, _ in pairs]) != "ja":
        return {"language": "en"}
    named = [
        (
            fine_morphemes(fold_width(sentence)),
            {name.lstrip("_").lower() for name in free_names(formula)},
        )
        for sentence, formula in pairs
    ]
    return {"language": "ja", "joins": learn_joins(named)}


class Segmenter:
    """A Japanese word is its dictionary form, and a compound is one word. The sentence is read from
    its end, so that a head comes before its dependants.
    """

    def __init__(self, tables: Mapping[str, Any]) -> None:
        # An older checkpoint has no language, and splits any text at its spaces.
        self.language: Language = tables.get("language", "en")
        self.joins: Joins = tables.get("joins", {})

    def __call__(self, sentence: str) -> Words:
        if self.language == "ja":
            return _japanese_words(join(fine_morphemes(fold_width(sentence)), self.joins))
        texts = split_words(sentence)
        return Words(texts, list(map(endings, texts)), texts)


def _japanese_words(found: list[Morpheme]) -> Words:
    if len(found) > 1 and found[-1].text in "。.":
        found.pop()
    texts = list(starmap(_citation_form, zip_longest(found, found[1:])))[::-1]
    found.reverse()
    return Words(
        texts,
        [(each.lemma[-1], f"/{each.tag}", f";{each.form}") for each in found],
        [
            text
            for text, each in zip(texts, found, strict=True)
            if not each.is_functional or len(text) > _PARTICLE
        ],
    )


def _citation_form(word: Morpheme, following: Morpheme | None) -> str:
    """A numeral is in digits, and an adjectival noun has the form that stands before a noun."""
    if word.tag == NUMERAL and len(word.text) == 1:
        return str(int(unicodedata.numeric(word.text))) if word.text.isnumeric() else word.text
    is_predicate = following is not None and following.lemma in ("だ", "そう")
    is_adjectival = "形状詞" in word.tag and (is_predicate or not word.tag.startswith("名詞"))
    return word.lemma + "な" * is_adjectival
