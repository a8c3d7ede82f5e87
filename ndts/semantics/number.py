"""Grammatical number and definiteness.

A grammar marks a plural noun's referent with `Plural(x)`. That there are several holds only where
it strengthens the sentence (Sauerland 2003): `no dogs bark` is also about a single dog.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ndts.dts.terms import (
    ENTITY,
    App,
    Const,
    Sigma,
    Term,
    Underspecified,
    Var,
    parts,
    predication,
    with_parts,
)
from ndts.semantics.drs import DRS, IF, IS, NOT, OR, Condition, Referent, nested
from ndts.semantics.vocabulary import NUMERAL, Vocabulary

if TYPE_CHECKING:
    from ndts.semantics.sentence import Sentence

PLURAL = "Plural"
# Some of the dogs are not what `the dogs` then refers to.
PARTIAL = "Partial"
# Only formulas have this one, since a type has `@`.
DEFINITE = "Definite"
# With a numeral, the plural is agreement.
_COUNTED = "Counted"
FEATURES = frozenset([PLURAL, PARTIAL])


def lift_features(root: DRS, vocabulary: Vocabulary) -> set[Condition]:
    """Turn the markers into features of their referents, so that no rewrite takes one for a word.

    Returns the markers.
    """
    markers = set()
    for drs in nested(root):
        for each in drs.conditions:
            if each.name in FEATURES and len(each.arguments) == 1:
                markers.add(each)
                each.subject.features |= {each.name}
        if markers:
            drs.conditions = [each for each in drs.conditions if each.name != PLURAL]
    for drs in nested(root) if markers else ():
        for each in drs.conditions:
            last = each.arguments[-1]
            number = last.name if each.arguments[1:] and isinstance(last, Referent) else each.name
            if PLURAL in each.subject.features and NUMERAL in vocabulary.classes_of(number):
                is_one = vocabulary.value(number) == 1 and PARTIAL in each.subject.features
                each.subject.features = each.subject.features - {PLURAL * is_one} | {_COUNTED}
    return markers


def state_features(sentence: "Sentence") -> int:
    """State each feature that says something where its referent stands. Returns how many do."""
    if "captions" in sentence.conventions:
        return 0
    stated = 0
    for drs, referent in _plurals(sentence):
        stated += _state(drs, Condition(PLURAL, referent))
    arguments = [each for condition in sentence.conditions() for each in condition.arguments]
    for name in {each: None for each in arguments if isinstance(each, Referent) and each.name}:
        if PLURAL in name.features:  # 太郎たち
            sentence.root.conditions.insert(0, Condition("AndOthers", name))
    for referent in sentence.root.referents if sentence.is_premise else ():
        if PARTIAL in referent.features:
            stated += _state(sentence.root, Condition(PARTIAL, referent))
    return stated


def _state(drs: DRS, marker: Condition) -> bool:
    """Put a marker after the first thing that is said of its referent, as the grammar did."""
    if not (about := drs.about(marker.subject)):
        return False
    drs.replace(about[:1], about[0], marker)
    return True


def _plurals(sentence: "Sentence") -> list[tuple[DRS, Referent]]:
    conditions = sentence.conditions()
    arguments = {a: None for each in conditions for a in each.arguments if isinstance(a, Referent)}
    described = [(a.description, a) for a in arguments if a.description and PLURAL in a.features]
    bound = [each for drs in nested(sentence.root) for each in drs.referents]
    presupposed = {each.description: None for each in (*arguments, *bound) if each.description}
    # In `Kim and Lee are nurses`, the number is agreement.
    equated = {
        each for condition in conditions if condition.name == IS for each in condition.arguments
    }
    found = [
        (drs, each)
        for root in [sentence.root, *(presupposed if sentence.is_premise else ())]
        for drs in _upward(sentence, root)
        for each in drs.referents
        if PLURAL in each.features and each.is_indefinite and each not in equated
    ]
    if not sentence.is_premise:
        found = _independent(sentence, found)
    return described + found


def _upward(sentence: "Sentence", drs: DRS) -> Iterator[DRS]:
    """The DRS, and those in it that no negation or restrictor turns round."""
    yield drs
    for condition in drs.conditions:
        if condition.name == NOT or not (clauses := condition.clauses()):
            continue
        is_verb = condition.name not in (IF, OR) and condition.subject.is_event
        word = drs.head(condition.subject) if is_verb else condition.name
        signature = sentence.vocabulary.signatures.get(word)
        if not signature or signature.monotonicity != "downward":
            for each in clauses[1:] if condition.name == IF else clauses:
                yield from _upward(sentence, each)


def _independent(
    sentence: "Sentence", plurals: list[tuple[DRS, Referent]]
) -> list[tuple[DRS, Referent]]:
    """The plurals that are not dependent. The men have hats even if each has only one."""
    if any(each.name == IF for each in sentence.root.conditions):
        return []
    nouns = Counter(drs.head(each) for drs, each in plurals)

    def has_plural_subject(drs: DRS, referent: Referent) -> bool:
        events = [event for _, event, bearer in drs.links() if bearer is referent]
        subjects = [sentence.role(drs, event, "subject role") for event in events]
        return any(each and each is not referent and PLURAL in each.features for each in subjects)

    return [
        (drs, each)
        for drs, each in plurals
        if _COUNTED not in each.features
        if nouns[drs.head(each)] == 1 and not has_plural_subject(drs, each)
    ]


def mark_definites(term: Term, vocabulary: Vocabulary) -> Term:
    """Add a marker to each definite description, since a formula has no `@`."""
    inner = [mark_definites(each, vocabulary) for each in parts(term)]
    match term, inner:
        case Underspecified(), [Sigma(sort, body)] if sort is ENTITY:
            head = predication(body)[0]
            if not (isinstance(head, Const) and "pronoun word" in vocabulary.classes_of(head.name)):
                return Underspecified(Sigma(sort, Sigma(body, App(Const(DEFINITE), Var(1)))))
    return with_parts(term, inner)
