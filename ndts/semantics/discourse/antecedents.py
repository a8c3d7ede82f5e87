"""The clauses of a text that an ellipsis can repeat, and what it repeats of them."""

from collections.abc import Sequence
from typing import NamedTuple

from ndts.semantics.drs import DRS, IF, IS, Condition, Referent, connected, mentions
from ndts.semantics.scope import Path, walk, with_descriptions
from ndts.semantics.sentence import Sentence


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


def predications(sentence: Sentence, root: DRS, before: Condition | None) -> list[Predication]:
    found: list[Predication] = []
    for path, drs, condition in walk(root):
        if condition is before:
            break
        first, is_word = condition.subject, len(condition.arguments) == 1
        if first.is_event:
            subject = sentence.role(drs, first, "subject role")
            # `Is on the mat` has an event, and no verb.
            is_head = is_word or (subject and first in drs.referents)
            if is_head and condition is drs.about(first)[0]:
                found.append(Predication(path, drs, condition, subject))
        elif (
            condition.arguments[0] is first
            and not condition.name[0].isupper()
            and _is_predicate(drs, condition)
        ):
            found.append(Predication(path, drs, condition, first))
    return found


def _is_predicate(drs: DRS, condition: Condition) -> bool:
    """Whether a word is a predicate. One about an indefinite is so only if it comes last."""
    subject = condition.subject
    if condition.name != IS and drs.introduces(subject):
        later = drs.conditions[drs.conditions.index(condition) + 1 :]
        return condition is not drs.about(subject)[0] and subject not in mentions(later)
    return not subject.name or condition.name == IS or len(condition.arguments) == 1


def main_clauses(found: Sequence[Predication], shared: Path) -> list[Predication]:
    """The main clauses, and any subordinate clause that contains the ellipsis too."""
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
