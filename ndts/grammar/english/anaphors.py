"""Readings for number, focus, anaphora and ellipsis. Their templates are in `reference.yaml`."""

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import Sentence


def with_reference(s: Sentence, offers: list[Offer]) -> list[Offer]:
    return [_with_number(s, offer) for offer in offers]


def _with_number(s: Sentence, offer: Offer) -> Offer:
    last = offer.end - 1
    if offer.template != "noun" or s.has(last, "plural only") or not s.can_be(last, "NNS", "NNPS"):
        return offer
    is_inflected = not offer.name.endswith(s.keys[last])
    # `sheep` has one form, and so has `people` as a lemma of its own.
    is_tagged = s.tags[last] == "NNS" and not s.keys[last].endswith("s")
    return offer._replace(template="plural-noun") if is_inflected or is_tagged else offer
