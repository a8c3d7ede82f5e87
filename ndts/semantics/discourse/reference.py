"""Reflexives, demonstratives and other words that only point to a referent."""

from ndts.semantics.drs import DRS, IF, NOT, Condition, Referent, nested
from ndts.semantics.sentence import Rewrite, Sentence

# The markers of `this` and `that`.
SIDES = frozenset(["Near", "Far"])


def _reflexive(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """In `Kim took a picture of himself`, the reflexive is the subject of the verb."""
    reflexive, holder = link.arguments[-1], link.subject
    if not isinstance(reflexive, Referent) or not (own := reflexive.description):
        return False
    if reflexive is holder or not sentence.is_a(own.head(reflexive), "reflexive word"):
        return False
    # In a reported clause it may be the reporter.
    reports = [each for each in sentence.conditions() if each.name not in (NOT, IF)]
    if any(drs in nested(clause) for each in reports for clause in each.clauses()):
        return False
    events = [event for _, event, bearer in drs.links() if bearer is holder and event.is_event]
    subjects = {sentence.role(drs, event, "subject role") for event in events}
    if len(subjects) != 1 or not (subject := subjects.pop()) or subject in (holder, reflexive):
        return False
    link.arguments[-1] = subject
    return True


def _dummy_noun(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Drop the こと of 花子のこと after a verb of emotion."""
    thing, about = noun.subject, drs.about(noun.subject)
    owner = sentence.role(drs, thing, "genitive role")
    if not owner or not owner.name or any(each.inner() for each in about):
        return False
    verbs = [sentence.noun(each.subject) for each in sentence.uses(thing) if each.subject.is_event]
    if not verbs or not all(sentence.is_a(each, "emotion verb") for each in verbs):
        return False
    drs.replace(about[:2])
    sentence.merge(thing, owner)
    return True


def _own(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Drop the `own` of `her own car`."""
    if word.subject.is_event or word.arguments[1:] or not drs.about(word.subject)[2:]:
        return False
    drs.replace([word])
    return True


def _demonstrative(sentence: Sentence, own: DRS, marker: Condition) -> bool:
    """Keep the marker of `this` or `that` only if the text had the other one with this noun."""
    definite = marker.subject
    definite.features |= {marker.name}
    sentence.demonstratives.add(marker.name)
    sentence.looks_back_for.update(SIDES - {marker.name})
    noun = own.head(definite)
    sides = (
        side
        for text in (*sentence.context, sentence.root)
        for drs in nested(text)
        for each in drs.conditions
        if each.name == noun
        for side in SIDES & each.subject.features
    )
    if next(sides, marker.name) == marker.name:
        own.replace([marker])
    return True


REFLEXIVE = Rewrite("reflexive-possessor", ("genitive role",), _reflexive)
OWN = Rewrite("emphatic-possessive", ("emphatic possessive",), _own)
DEMONSTRATIVE = Rewrite("demonstrative", tuple(SIDES), _demonstrative)
DUMMY_NOUN = Rewrite("dummy-noun", ("dummy noun",), _dummy_noun)
