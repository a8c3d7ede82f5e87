"""Where a condition stands in a sentence: what it is under, and which referents are bound there."""

from collections.abc import Iterable, Iterator, Sequence

from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    OR,
    Condition,
    Property,
    Referent,
    connected,
    mentions,
)
from ndts.semantics.sentence import Sentence

Path = tuple[tuple[DRS, Condition], ...]  # the conditions that a DRS is in, outermost first


def walk(drs: DRS, path: Path = ()) -> Iterator[tuple[Path, DRS, Condition]]:
    """Its conditions and those of its clauses and properties, in the order of the text."""
    for condition in drs.conditions:
        yield path, drs, condition
        for clause in condition.inner():
            yield from walk(clause, (*path, (drs, condition)))


def arguments(conditions: Iterable[Condition]) -> list[Referent]:
    """Those that are referents, each once and in order."""
    return list({x: None for each in conditions for x in each.arguments if isinstance(x, Referent)})


def path_to(root: DRS, drs: DRS) -> Path:
    """The conditions above a DRS. There are none for the root, or inside a description."""
    return next((path for path, each, _ in walk(root) if each is drs), ())


def in_scope(path: Path, drs: DRS) -> set[Referent]:
    """The referents that are bound in a DRS or around it."""
    bound = set(drs.referents)
    for outer, condition in path:
        bound.update(outer.referents)
        bound.update(condition.clauses()[0].referents if condition.name == IF else ())
        bound.update(each.referent for each in condition.arguments if isinstance(each, Property))
    return bound


def positive_parts(drs: DRS, is_positive: bool = True) -> list[DRS]:
    """The DRSs under an even number of negations and conditions, counting from this one.

    If `is_positive` is false, those under an odd number.
    """
    found = [drs] * is_positive
    for each in drs.conditions:
        for at, clause in enumerate(each.clauses() if each.name in (NOT, IF, OR) else ()):
            found += positive_parts(clause, is_positive != (at == 0 and each.name != OR))
    return found


def with_descriptions(drs: DRS, core: list[Condition], apart: Sequence[Referent | None]) -> DRS:
    """Some conditions of a DRS, with what it says of their indefinites, but for those `apart`."""
    said = set(core)
    rest = [each for each in drs.conditions if each not in said]
    for each in mentions(core).intersection(drs.referents).difference(apart):
        if each.is_indefinite and not each.is_event:
            said.update(connected(rest, each, apart))
    conditions = [*[each for each in rest if each in said], *core]
    mentioned = mentions(conditions).difference(apart)
    return DRS([each for each in drs.referents if each in mentioned], conditions)


def is_asserted(sentence: Sentence, drs: DRS) -> bool:
    """Whether it is part of a premise, and under no negation, condition or operator."""
    found = [sentence.root]
    for each in found:
        for condition in each.conditions:
            found += condition.clauses()[condition.name == IF :] * (condition.name in (IF, OR))
    return sentence.is_premise and drs in found
