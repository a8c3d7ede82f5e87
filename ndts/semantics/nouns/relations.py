"""Nouns whose modifier completes them: Ada's friend may be a teacher, and not Ada's teacher.

A type says `friend(x) × poss(x,ada)`, which leaves open which noun of `x` the relation goes with.
That matters only where the premises give one individual two nouns.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ndts.dts import Term
from ndts.semantics.drs import DRS, IS, Condition, Referent, copied, nested
from ndts.semantics.number import PARTIAL
from ndts.semantics.sentence import Problem, Sentence
from ndts.semantics.translation import to_type

NAME = "relational-noun"
_ONLY = "only_one"
_LINKS = ("genitive role", "possession role", "compound relation")
_NOUNS = ("relational noun", "human noun", "role noun")


class _Modified(NamedTuple):
    drs: DRS
    link: Condition
    noun: str
    modifier: str  # its name or its noun


def tied_hypothesis(problem: Problem) -> Term | None:
    """The hypothesis with what its relations ask beyond their type, or None if that is nothing."""
    hypothesis = problem.hypothesis
    if "captions" in hypothesis.conventions or hypothesis.final_classes.isdisjoint(_LINKS):
        return None
    root = copied(hypothesis.root)
    changes = [_tie_nouns(problem, root), _ask_for_the_only_one(problem, root)]
    return to_type(root) if any(changes) else None


def _tie_nouns(problem: Problem, root: DRS) -> bool:
    """Add `teacher_of(x,ada)`, if the premises give that modifier another noun."""
    hypothesis = problem.hypothesis
    if hypothesis.final_classes.isdisjoint(_NOUNS):
        return False
    nouns = {word for premise in problem.premises for word in premise.index}
    given = [(p, each) for p in problem.premises for each in _modified(p, p.root)]
    said = {(each.noun, each.modifier) for _, each in given}
    loose = {each.modifier for p, each in given if _has_other_nouns(p, each.link.subject)}
    unsaid = [
        each
        for each in _modified(hypothesis, root)
        if hypothesis.is_a(each.noun, *_NOUNS) and each.noun in nouns
        if each.modifier in loose and (each.noun, each.modifier) not in said
    ]
    for drs, link, noun, _ in unsaid:
        drs.replace([link], link, Condition(f"{noun}_of", *link.arguments))
    return bool(unsaid)


def _ask_for_the_only_one(problem: Problem, root: DRS) -> bool:
    """Keep `my friend` from being one whom the premises know only as `my best friend`."""
    hypothesis = problem.hypothesis
    asked = [each for each in _possessed(hypothesis, root) if each.link.subject in root.referents]
    if not asked:
        return False
    given = [each for p in problem.premises for each in _possessed(p, p.root)]
    ranked = {each.noun for each in given if _is_ranked(each)}
    ranked -= {each.noun for each in given if not _is_ranked(each)}
    equated = {x for drs in nested(root) for _, *pair in drs.links([IS]) for x in pair}
    things = [each.link.subject for each in asked if each.noun in ranked and not _is_ranked(each)]
    added = [Condition(_ONLY, x) for x in things if x.description and x not in equated]
    root.conditions += added
    return bool(added)


def _possessed(sentence: Sentence, root: DRS) -> list[_Modified]:
    found = _modified(sentence, root)
    return [each for each in found if sentence.is_a(each.link.name, "possession role")]


def _is_ranked(thing: _Modified) -> bool:
    return PARTIAL in thing.drs.words(thing.link.subject)


def _modified(sentence: Sentence, root: DRS) -> Iterator[_Modified]:
    everywhere = nested(root)
    for drs in everywhere:
        for link, head, modifier in drs.links():
            if sentence.is_a(link.name, *_LINKS):
                # A name has no noun of its own, so its modifier goes with the last one before it.
                nouns = drs.before(link).words(head)[-1:] if head.name else drs.words(head)
                words = [modifier.name, *[each.head(modifier) for each in everywhere]]
                for noun in nouns[:1]:
                    yield _Modified(drs, link, noun, next(filter(None, words), ""))


def _has_other_nouns(sentence: Sentence, referent: Referent) -> bool:
    """Whether it may have: it is a name, or is said to be something."""
    return bool(referent.name) or any(each.name == IS for each in sentence.uses(referent))
