"""Other ways to give a cause: `that B is because A`, and a link that may also tell a purpose."""

from itertools import pairwise

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.auxiliaries import OUTCOME
from ndts.grammar.japanese.links import is_episodic, tensed
from ndts.grammar.japanese.phrases import MOODS, OF_CLAUSES, Phrase, Word
from ndts.grammar.lexicon import Lexicon

_BECAUSE, _PURPOSE, _AS, _SO_THAT = "〜ので", "〜ために", "〜とおり", "〜ように"
_UNFULFILLED = "…"


def settle_explanations(phrases: list[Phrase], lexicon: Lexicon) -> None:
    reason = phrases[-1]
    names = lexicon.vocabulary.table("reason given")
    if not reason.suffixes or reason.sentence or reason.suffixes[-1].name not in names:
        return
    for fact, noun in pairwise(phrases[:-1]):
        is_clause = fact.linked_by == "relative" and tags.is_nominaliser(noun.token)
        if is_clause and noun.linked_by in ("topic", "also") and not noun.particles:
            assert fact.link
            word = reason.suffixes[-1]
            if _is_cause(reason, lexicon):
                template, name = "explained", names[word.name]
            elif fact.kind == "verb" and not fact.has("negation", *MOODS):
                template, name = "intended", _PURPOSE
            else:
                return
            fact.link = Word(template, name, fact.link.text + str(noun), template)
            fact.head, fact.has_comma, fact.ends_sentence = reason, True, False
            fact.tokens = range(fact.tokens.start, noun.tokens.stop)
            for other in phrases:
                other.head = fact if other.head is noun else other.head
            phrases.remove(noun)
            reason.absorb(word)
            return


def settle_causes(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Read a bare ため as a cause where nobody can have intended its clause."""
    for clause in phrases:
        link = clause.link
        if not link or clause.is_past or clause.is_ongoing:
            continue
        if clause.kind == "verb" and clause.name not in lexicon.classes["existential"]:
            _settle_means(clause, link, lexicon)
        if link.template != "cause-or-purpose":
            continue
        subjects = [p for p in phrases if p.head is clause and p.linked_by == "subject"]
        is_unwilled = any(not each.is_agent for each in subjects) or clause.voice == "passive"
        if is_unwilled and clause.has_comma and link.expression in lexicon.classes["bare cause"]:
            link.become("subordinator", _BECAUSE)


def _settle_means(clause: Phrase, link: Word, lexicon: Lexicon) -> None:
    """Leave a means unasserted unless its end came about, and an aim always."""
    head, classes = clause.governor() or clause, lexicon.classes
    is_open = head.name in classes["verb of agreeing"] or not is_episodic(head)
    if is_open and link.name in classes["means link"]:
        link.become("purpose", link.name + _UNFULFILLED)
    is_served = head.name in classes["serving a purpose"] and not clause.suffixes
    if is_served and link.expression in classes["concessive or purpose"]:
        link.become("purpose", _PURPOSE)


def settle_purposes(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for clause in phrases:
        link, head = clause.link, clause.governor()
        if not link or link.template != "purpose" or not head:
            continue
        is_said = clause.name in lexicon.classes["verb of report"] and not clause.is_negative
        if link.name == _SO_THAT and is_said and (clause.is_past or clause.is_ongoing):
            link.become("subordinator", _AS)
        elif link.name in (_PURPOSE, _SO_THAT) and clause.has_comma and head.is_negative:
            link.become("outer-purpose", link.name + OF_CLAUSES)


def settle_outcomes(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Mark ことになる as an outcome in a conjunct that takes its past tense from a later one."""
    for clause in phrases:
        is_plain = clause.kind == "verb" and not (clause.is_past or clause.is_negative)
        if clause.linked_by == "and" and clause.suffixes and is_plain and tensed(clause).is_past:
            *earlier, word = clause.suffixes
            is_real = not any(each.template in MOODS for each in earlier)
            if word.name in lexicon.classes["outcome"] and is_real:
                word.become("aspect", word.name + OUTCOME)


def _is_cause(reason: Phrase, lexicon: Lexicon) -> bool:
    """Whether the link gives a cause. Of a deed that is still to be done, it gives a purpose."""
    word, classes = reason.suffixes[-1], lexicon.classes
    is_state = reason.kind != "verb" or reason.name in classes["existential"]
    is_given = is_state or reason.is_past or reason.is_ongoing
    return is_given or word.name not in classes["cause or purpose"]
