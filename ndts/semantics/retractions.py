"""`That is not true` takes back what was said before it.

It may mean all of that or only a clause that it reports, so what it follows becomes opaque.
"""

from ndts.dts.terms import App, Const, Term
from ndts.semantics.drs import DRS, IS, Condition, Referent, nested
from ndts.semantics.sentence import Rewrite, Sentence

DISPUTED = "disputed"
_CLASSES = ("truth word", "falsity word", "disputing verb")


def disputed(meaning: Term) -> Term:
    return App(Const(DISPUTED), meaning)


def retracts(sentence: Sentence) -> bool:
    """Whether it opens by casting doubt on the sentence before it."""
    if sentence.final_classes.isdisjoint(_CLASSES) or DISPUTED in sentence.index:
        return False
    return any(_disputes(sentence, drs, c) for drs in nested(sentence.root) for c in drs.conditions)


def _disputes(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """`That is true` does not, unless something stands over it, as `not` or `perhaps`."""
    is_a, subject = sentence.is_a, condition.subject
    if len(condition.arguments) != 1:
        return False
    if is_a(condition.name, "disputing verb"):
        things = [sentence.role(drs, subject, "object role")]
    elif is_a(condition.name, "falsity word") or (
        is_a(condition.name, "truth word") and _is_embedded(sentence, drs, subject)
    ):
        things = [subject, *[each.subject for each in sentence.uses(subject) if each.name == IS]]
    else:
        return False
    return any(_is_about_clause(sentence, each) for each in things if each)


def _is_embedded(sentence: Sentence, drs: DRS, thing: Referent) -> bool:
    is_said_of_definite = drs is thing.description  # the case
    return thing not in sentence.root.referents if is_said_of_definite else drs is not sentence.root


def _is_about_clause(sentence: Sentence, thing: Referent) -> bool:
    own = thing.description
    return bool(own and sentence.is_a(own.head(thing), "word for a clause"))


def _retraction(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """The same within one text."""
    root = sentence.root
    if DISPUTED in [each.name for each in root.conditions] or not _disputes(
        sentence, drs, condition
    ):
        return False
    for at, top in enumerate(root.conditions):
        if top is condition or any(drs in nested(inner) for inner in top.inner()):
            earlier = root.conditions[:at]
            if drs is root:
                own = {condition.subject, *sentence.root.about(condition.subject)}
                earlier = [each for each in earlier if each not in own]
            if earlier:
                root.conditions.insert(0, Condition(DISPUTED, sentence.extract(root, earlier)))
            return bool(earlier)
    return False


RETRACTION = Rewrite("retraction", _CLASSES, _retraction)
