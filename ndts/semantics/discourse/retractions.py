"""`That is not true` takes back what was said before it.

It may mean all of that or only a clause that it reports, so what it follows becomes opaque.
"""

from ndts.dts.terms import App, Const, Term
from ndts.semantics.drs import DRS, IS, Condition, Referent, nested
from ndts.semantics.sentence import Rewrite, Sentence

DISPUTED = "disputed"
_CLASSES = ("truth word", "falsity word", "disputing verb", "retracting word")


def disputed(meaning: Term) -> Term:
    return App(Const(DISPUTED), meaning)


def retracts(sentence: Sentence) -> bool:
    """Whether it opens by casting doubt on the sentence before it."""
    if sentence.final_classes.isdisjoint(_CLASSES) or DISPUTED in sentence.index:
        return False
    return any(_disputes(sentence, drs, c) for drs in nested(sentence.root) for c in drs.conditions)


def _disputes(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Whether the word disputes an earlier sentence. `True` does so only under an operator."""
    kinds, subject = sentence.vocabulary.classes_of(condition.name), condition.subject
    if len(condition.arguments) != 1 or kinds.isdisjoint(_CLASSES):
        return False
    if "retracting word" in kinds:
        return True
    if "truth word" in kinds and not _is_embedded(sentence, drs, subject):
        return False
    role = "object role" if "disputing verb" in kinds else "subject role"
    thing = sentence.role(drs, subject, role) if subject.is_event else subject
    return thing is not None and _is_about_clause(sentence, thing)


def _is_embedded(sentence: Sentence, drs: DRS, thing: Referent) -> bool:
    is_said_of_definite = drs is thing.description  # the case
    return thing not in sentence.root.referents if is_said_of_definite else drs is not sentence.root


def _is_about_clause(sentence: Sentence, thing: Referent) -> bool:
    """Whether it is `that`, is said to be that, or is a part of that."""
    links = [
        c for c in sentence.uses(thing) if c.name == IS or sentence.is_a(c.name, "genitive role")
    ]
    return any(
        sentence.is_a(each.description.head(each), "word for a clause")
        for each in [thing, *[argument for link in links for argument in link.arguments]]
        if isinstance(each, Referent) and each.description
    )


def _retraction(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """The same within one text."""
    root = sentence.root
    is_done = any(each.name == DISPUTED for each in root.conditions)
    if is_done or not _disputes(sentence, drs, condition):
        return False
    for at, top in enumerate(root.conditions):
        if top is condition or any(drs in nested(inner) for inner in top.inner()):
            own = root.about(condition.subject) if drs is root else []
            if earlier := [each for each in root.conditions[:at] if each not in own]:
                root.conditions.insert(0, Condition(DISPUTED, sentence.extract(root, earlier)))
            return bool(earlier)
    return False


RETRACTION = Rewrite("retraction", _CLASSES, _retraction)
