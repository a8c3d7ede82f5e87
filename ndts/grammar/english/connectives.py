"""`Since` and `as` that give a reason, and `so` that gives a result."""

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import Sentence

_LINKS = frozenset(
    "subordinator verb-subordinator fronted-subordinator clause-link fronted-clause-link".split()  # noqa: SIM905
)
_HAVE = ("has", "have", "had", "'ve", "'s", "'d")


def with_reasons(s: Sentence, offer: Offer) -> Offer:
    if offer.template not in _LINKS or offer.name not in ("since", "as", "so") or s.is_caption:
        return offer
    if offer.name == "so":
        return offer._replace(name="with_result")
    clause = range(offer.end, s.segment_end(offer.end))
    if offer.name == "since":  # A time since which needs a perfect in the main clause.
        main = [
            at for at in range(s.start_of(offer.start), s.end_of(offer.start)) if at not in clause
        ]
        is_reason = s.keys[offer.start - 1] != "ever" and not any(_is_perfect(s, at) for at in main)
        is_reason &= s.keys[0] != "it" or not any(s.has_lemma(at, "time nouns") for at in main)
    else:  # A time at which needs an event.
        is_reason = any(_is_state(s, at) for at in clause) and s.keys[offer.start - 2] != "as"
    return offer._replace(name="because") if is_reason else offer


def _is_perfect(s: Sentence, at: int) -> bool:
    return s.keys[at] in _HAVE and s.may_be(s.after_adverbs(at + 1), "VBN")


def _is_state(s: Sentence, at: int) -> bool:
    is_copula = s.has(at, "be") and s.tags[s.after_adverbs(at + 1)] in ("JJ", "DT")
    return is_copula or s.keys[at] in ("not", "no", "never")
