"""Clauses that leave something out. The theory fills it in from the clause before."""

from collections.abc import Iterator

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import FINITE, Sentence


def remnant_offers(s: Sentence) -> Iterator[Offer]:
    """The silent words that make a clause of what has no verb, with the spans that they follow."""
    is_verbless = not s.is_caption and not any(tag in FINITE for tag in s.tags)
    if is_verbless and s.keys[0] in ("and", "but") and s.tags[1] in ("IN", "TO"):
        yield Offer(1, s.size, "stripped-adjunct")
