"""Other ways to give a cause: `that B is because A`, and a link that may also tell a purpose."""

from itertools import pairwise

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.phrases import Phrase, Word
from ndts.grammar.lexicon import Lexicon

_BECAUSE = "〜ので"


def settle_explanations(phrases: list[Phrase], lexicon: Lexicon) -> None:
    reason = phrases[-1]
    if not reason.suffixes or reason.sentence or not _is_cause(reason, lexicon):
        return
    for fact, noun in pairwise(phrases[:-1]):
        is_clause = fact.linked_by == "relative" and tags.is_nominaliser(noun.token)
        if is_clause and noun.linked_by in ("topic", "also") and not noun.particles:
            assert fact.link
            word = reason.suffixes[-1]
            name = lexicon.vocabulary.table("reason given")[word.name]
            fact.link = Word("explained", name, fact.link.text + str(noun), "explained")
            fact.head, fact.has_comma, fact.ends_sentence = reason, True, False
            fact.tokens = range(fact.tokens.start, noun.tokens.stop)
            for other in phrases:
                other.head = fact if other.head is noun else other.head
            phrases.remove(noun)
            reason.absorb(word)
            return


def settle_causes(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Nobody intends what a thing does or undergoes, so with no case the link tells a cause."""
    for clause in phrases:
        link = clause.link
        if not link or link.template != "cause-or-purpose" or clause.is_past or clause.is_ongoing:
            continue
        subjects = [p for p in phrases if p.head is clause and p.linked_by == "subject"]
        is_unwilled = any(not each.is_agent for each in subjects) or clause.voice == "passive"
        if is_unwilled and clause.has_comma and link.expression in lexicon.classes["bare cause"]:
            link.become("subordinator", _BECAUSE)


def _is_cause(reason: Phrase, lexicon: Lexicon) -> bool:
    """Of a deed that is still to be done, one of these words tells a purpose."""
    word, classes = reason.suffixes[-1], lexicon.classes
    if word.name not in lexicon.vocabulary.table("reason given"):
        return False
    is_state = reason.kind != "verb" or reason.name in classes["existential"]
    is_given = is_state or reason.is_past or reason.is_ongoing
    return is_given or word.name not in classes["cause or purpose"]
