"""The clauses of a text that an ellipsis can repeat, and what it repeats of them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ndts.semantics.drs import DRS, IF, IS, Condition, Property, Referent, connected, mentions
from ndts.semantics.sentence import Sentence

Path = tuple[tuple[DRS, Condition], ...]  # the conditions that a DRS is in, outermost first


class Predication(NamedTuple):
    """A verb, or an adjective or noun that is a predicate. Only the verb has an event."""

    path: Path
    drs: DRS
    head: Condition
    subject: Referent | None

    @property
    def event(self) -> Referent | None:
        return self.head.subject if self.head.subject.is_event else None

    def roles(self) -> list[tuple[Condition, Referent]]:
        links = self.drs.links()
        return [(role, x) for role, e, x in links if e is self.event and not x.is_event]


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
    """Empty for the root, and for what is in a description."""
    return next((path for path, each, _ in walk(root) if each is drs), ())


def in_scope(path: Path, drs: DRS) -> set[Referent]:
    """The referents that are bound in a DRS or around it."""
    bound = set(drs.referents)
    for outer, condition in path:
        bound.update(outer.referents)
        bound.update(condition.clauses()[0].referents if condition.name == IF else ())
        bound.update(each.referent for each in condition.arguments if isinstance(each, Property))
    return bound


def predications(sentence: Sentence, root: DRS, before: Condition | None) -> list[Predication]:
    found: list[Predication] = []
    for path, drs, condition in walk(root):
        if condition is before:
            break
        first, is_word = condition.subject, len(condition.arguments) == 1
        if first.is_event:
            subject = sentence.role(drs, first, "subject role")
            # `Is on the mat` has an event, and no verb.
            if (is_word or (subject and first in drs.referents)) and condition is drs.about(first)[
                0
            ]:
                found.append(Predication(path, drs, condition, subject))
        elif (
            condition.arguments[0] is first
            and not condition.name[0].isupper()
            and _is_predicate(drs, condition)
        ):
            found.append(Predication(path, drs, condition, first))
    return found


def _is_predicate(drs: DRS, condition: Condition) -> bool:
    """What describes an indefinite is no predicate, unless it comes last."""
    subject = condition.subject
    if condition.name != IS and subject.is_indefinite and subject in drs.referents:
        later = drs.conditions[drs.conditions.index(condition) + 1 :]
        return condition is not drs.about(subject)[0] and subject not in mentions(later)
    return not subject.name or condition.name == IS or len(condition.arguments) == 1


def main_clauses(found: Sequence[Predication], shared: Path) -> list[Predication]:
    """Without relative, adverbial and complement clauses, unless the ellipsis is in them too."""
    around = {condition for _, condition in shared}
    dependents = {x for each in found for _, x in each.roles() if x is not each.subject}
    linked = {d for each in found for _, _, d in each.drs.links() if d.is_event}

    def is_subordinate(one: Predication) -> bool:
        inner = [*[drs for drs, _ in one.path[1:]], one.drs]
        return any(
            not isinstance(first := condition.arguments[0], DRS)
            or (condition.name == IF and first is drs)
            for (_, condition), drs in zip(one.path, inner, strict=False)
            if condition not in around
        )

    def is_relative(one: Predication) -> bool:
        subject = one.subject
        return subject is not None and subject.is_indefinite and subject in dependents

    return [
        each
        for each in found
        if not is_subordinate(each) and not is_relative(each) and each.event not in linked
    ]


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


def under(operator: Condition, old: DRS, new: DRS, apart: list[Referent]) -> DRS:
    """The operator with a new clause in place of one of its own."""
    arguments = [new if each is old else each for each in operator.arguments]
    if operator.name == IF and not set(apart).isdisjoint(
        (given := operator.clauses()[0]).referents
    ):
        # A quantifier over the old subject goes with it.
        own = {c for each in apart for c in connected(given.conditions, each)}
        if not (rest := [each for each in given.conditions if each not in own]):
            return new
        arguments[0] = with_descriptions(given, rest, apart)
    return DRS([], [Condition(operator.name, *arguments)])
