"""Questions and `do`. The tagger often takes the bare verb for a noun, and a name for the verb."""

from collections.abc import Iterator

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import NOUNS, Sentence

_ASKED = ("asked-adjunct", "asked-subject")
_NO_VERB_COST = 4.0


def with_do_support(s: Sentence, offers: list[Offer]) -> list[Offer]:
    """The offers without `do` as a main verb where it opens a question or supports a verb."""
    auxiliaries = [at for at in range(s.size) if s.lists(at, "do") and _supports(s, at)]
    if not auxiliaries and not s.is_question:
        return offers
    kept = []
    for offer in offers:
        at, is_verb = offer.start, bool(offer.form) or offer.template.startswith("passive")
        is_name = s.words[at].is_capitalised and not s.starts_sentence(at)
        is_embedded = offer.template in _ASKED and s.tags[at - 1][:2] == "VB"
        is_inverted = s.is_question and s.starts_sentence(at) and at in auxiliaries
        is_floated = offer.template == "be-all" and s.starts_sentence(at)
        if (
            is_embedded
            or is_floated
            or (is_verb and is_name)
            or (is_inverted and not offer.expression)
        ):
            continue
        if not offer.expression and (at in auxiliaries or (at - 1 in auxiliaries and not is_verb)):
            offer = offer._replace(
                cost=offer.cost + _NO_VERB_COST * (not s.starts_sentence(at - 1))
            )
        kept.append(offer)
    return kept


def asked_offers(s: Sentence, at: int) -> Iterator[Offer]:
    """`Which dog barked?`, `Who did Kim see?`"""
    key = s.keys[at]
    if not s.is_question or not s.starts_sentence(at):
        return
    if key in ("who", "whom", "what") and s.lists(at + 1, "do"):
        name = key.removesuffix("m")
        yield Offer(at, at + 2, "asked-object", name, expression=f"{key}_{s.keys[at + 1]}")
    elif key in ("which", "what") and s.tags[s.phrase_end(at + 1) - 1] in NOUNS:
        yield Offer(at, at + 1, "asked-noun", "which", expression=key)


def _supports(s: Sentence, at: int) -> bool:
    if s.starts_sentence(at):
        return s.is_question
    # `Does work at home` may have the noun, but `does shock the guest` can't.
    has_object = s.tags[at + 2] in ("DT", "PRP$") or s.words[min(at + 2, s.size - 1)].is_capitalised
    is_verb = s.can_be(at + 1, "VB") and not s.has(at + 1, "closed")
    return is_verb and (has_object or not s.can_be(at + 1, "NN", "JJ", "RB"))
