"""Superlatives and ordinals, which are relative to their noun and to their domain."""

from ndts.grammar.japanese.phrases import Phrase
from ndts.grammar.lexicon import Lexicon

_MODIFYING = ("genitive", "adnominal", "as-modifier", "relative", "noun-and")


def settle_superlatives(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for place, phrase in enumerate(phrases):
        is_superlative = phrase.stem.expression in lexicon.classes["superlative"]
        is_superlative |= str(phrase) in lexicon.classes["superlative"]
        if is_superlative or (phrase.is_rank and phrase.linked_by == "dative"):
            _mark_superlative(phrase)
        if is_superlative or phrase.stem.template == "ordinal":
            _name_domain(phrase, phrases[:place], lexicon)


def _name_domain(phrase: Phrase, earlier: list[Phrase], lexicon: Lexicon) -> None:
    """The first in a class need not be the first, so each domain makes a word of its own."""
    domain = ""
    for other in reversed(earlier):
        is_place = other.link is not None and other.link.name in lexicon.classes["locative"]
        if not (
            other.linked_by in _MODIFYING or other.kind == "modifier" or (is_place and not domain)
        ):
            break
        domain = str(other) + domain
    if domain and phrase.kind in ("adverb", "modifier"):
        phrase.stem.name = "".join(filter(str.isalnum, domain)) + phrase.stem.name


def _mark_superlative(adverb: Phrase) -> None:
    for phrase in adverb.ancestors():
        if phrase.is_predicate and phrase.link and phrase.linked_by not in ("manner", "and"):
            if phrase.linked_by == "relative":
                phrase.link.template = "superlative"
            return
