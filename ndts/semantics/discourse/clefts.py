"""Clefts: `It was Kim who left`, 来たのは太郎だ."""

from ndts.semantics.discourse.persons import is_person
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Referent,
    copied,
    denial,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.counts import MORE_THAN
from ndts.semantics.scope import walk
from ndts.semantics.sentence import Rewrite, Sentence


def _cleft(sentence: Sentence, own: DRS, marker: Condition) -> bool:
    """Add the uniqueness of a cleft: `It was Kim who left` takes it that just one person left."""
    definite = marker.subject
    own.replace([marker])
    if own is not definite.description:
        return True
    said = DRS(list(own.referents), list(own.conditions))
    equations = [
        (drs, each, focus)
        for _, drs, each in walk(sentence.root)
        if each.name == IS and each.arguments[0] is definite
        if isinstance(focus := each.arguments[1], Referent)
    ]
    person = sentence.vocabulary.word("person word")
    if (
        equations
        and person not in own.words(definite)
        and all(is_person(sentence, focus, drs) for drs, _, focus in equations)
    ):
        own.conditions.insert(0, Condition(person, definite))
    if len({focus for _, _, focus in equations}) > 1:
        definite.features |= {PLURAL} if sentence.is_premise else set()
        for drs, equation, focus in equations:
            clause = copied(said, {definite: focus})
            drs.splice(equation, clause)
        return True

    def of_another() -> tuple[Referent, DRS]:
        clause = copied(said, {definite: (other := Referent())})
        return other, DRS([other, *clause.referents], clause.conditions)

    other, given = of_another()
    own.conditions.append(Condition(IF, given, DRS([], [Condition(IS, other, definite)])))
    if sentence.is_premise and equations and _is_single(sentence, equations[0][2]):
        other, several = of_another()
        several.conditions.append(Condition(MORE_THAN, other, Referent(name="1")))
        own.conditions.append(denial(several))
    return True


def _is_single(sentence: Sentence, focus: Referent) -> bool:
    """Whether the focus is one individual. Without articles, only a name is known to be."""
    kinds = "plural pronoun", "collective noun"
    is_plural = PLURAL in focus.features or sentence.is_a(sentence.noun(focus), *kinds)
    is_marked = bool(sentence.vocabulary.word_class("definite article"))
    return not is_plural and (bool(focus.name) or is_marked)


CLEFT = Rewrite("cleft", ("Cleft",), _cleft)
