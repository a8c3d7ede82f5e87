"""Comparisons that take several words: `3 cm taller`, `twice as many`, `costs more than`."""

from collections.abc import Iterator

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import Sentence


def comparison_offers(s: Sentence, at: int) -> Iterator[Offer]:
    yield from ()
