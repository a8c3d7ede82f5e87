"""What it costs to read a word against the labels of spaCy's tree."""

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import Sentence

_COST = 1.5
_MODIFIERS = ("compound", "amod", "nmod", "nummod", "conj", "npadvmod", "advmod", "poss")
_OBJECTS = ("dobj", "attr", "dative", "oprd", "npadvmod")
_CLAUSES = ("ccomp", "xcomp", "advcl")


def weighed(s: Sentence, offer: Offer) -> Offer:
    return offer._replace(cost=offer.cost + _COST) if _disagrees(s, offer) else offer


def _disagrees(s: Sentence, offer: Offer) -> bool:
    last = offer.end - 1
    label = s.words[last].dependency
    if offer.template in ("compound", "plural-compound"):
        return label not in _MODIFIERS
    if offer.template in ("noun", "name", "named"):
        is_before_name = s.words[min(offer.end, s.size - 1)].is_capitalised
        return label == "compound" and s.words[last].head > last and not is_before_name
    if s.tags[offer.start][:2] != "VB":
        return False
    labels = s.dependents[offer.start]
    if offer.template == "intransitive":
        return "dobj" in labels and label != "relcl"
    if offer.template == "transitive":
        return (
            labels.isdisjoint(_OBJECTS) and label not in ("relcl", "conj") and "conj" not in labels
        )
    return offer.template in ("clausal", "telling") and labels.isdisjoint(_CLAUSES)


def label_of_phrase(s: Sentence, start: int) -> str:
    """The label of the first word from `start` whose head lies before it."""
    words = s.words[start : s.segment_end(start)]
    return next((word.dependency for word in words if -1 < word.head < start), "")
