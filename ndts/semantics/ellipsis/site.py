"""The site of an ellipsis, and the clause that is its antecedent."""

from typing import NamedTuple

from ndts.semantics.discourse.antecedents import Predication, main_clauses
from ndts.semantics.discourse.persons import pronoun_of
from ndts.semantics.drs import (
    DRS,
    IF,
    Condition,
    Referent,
    free_variables,
)
from ndts.semantics.scope import Path, arguments
from ndts.semantics.sentence import Sentence
from ndts.semantics.temporal.features import PAST, PERFECT, PRESENT

FINITE = frozenset([PAST, PRESENT, PERFECT])


class Site(NamedTuple):
    """The place where something is left out."""

    sentence: Sentence
    path: Path
    drs: DRS
    event: Referent
    phrases: list[Condition]  # what it says anew of the event
    is_clausal: bool  # all of the clause is left out, and not just its verb phrase
    is_copular: bool
    is_denied: bool
    is_additive: bool

    def is_under(self, kind: str) -> bool:
        return any(self.sentence.is_a(each.name, kind) for _, each in self.path)


def antecedent_of(site: Site, found: list[Predication]) -> Predication | None:
    """The last main clause of the right kind, but not one whose complement has the ellipsis."""
    is_a = site.sentence.is_a
    takers = {each.subject for _, each in site.path if is_a(each.name, "complement role")}
    # What describes a new phrase is no clause.
    bearers = [each for each in arguments(site.phrases) if each.is_indefinite]
    bearers = [each for each in bearers if each not in site.sentence.root.referents]
    found = [
        each
        for each in found
        if each.event or each.subject not in bearers
        if each.event not in takers and not is_a(each.head.name, "pro-verb word")
        if site.is_clausal
        or site.is_copular
        or (
            each.event
            and not each.head.arguments[1:]
            and not is_a(each.head.name, "adjective word")
        )
    ]
    # `If Kim sings, Lee leaves, and if she does not, Lee stays`.
    if _is_in_condition(site.path, site.drs):
        conditions = [each for each in found if _is_in_condition(each.path, each.drs)]
        if others := [each for each in conditions if each.path[0] != site.path[0]]:
            return others[-1]._replace(path=others[-1].path[1:])
    if not (main := main_clauses(found, site.path)):
        return None
    infinitives = [
        each
        for each in found
        if each.event and each.event.features.isdisjoint(FINITE)
        if each.path and each.path[-1][1].subject is main[-1].event
    ]
    if infinitives and not site.is_clausal and _is_about_infinitive(site, infinitives[-1]):
        return infinitives[-1]._replace(path=())
    return main[-1]


def _is_in_condition(path: Path, drs: DRS) -> bool:
    """Whether it is in the `if` clause of its sentence, and not in a quantifier's noun."""
    if not path or path[0][1].name != IF:
        return False
    given, then = path[0][1].clauses()
    is_given = given is (path[1][0] if path[1:] else drs)
    return is_given and free_variables(then).isdisjoint(given.referents)


def _is_about_infinitive(site: Site, infinitive: Predication) -> bool:
    """Whether the antecedent is an infinitive:

    `Kim wanted to go, and he did`; `Kim tried to go, but Lee refused to`.
    """
    doer = site.sentence.role(site.drs, site.event, "subject role")
    if not doer or not (subject := infinitive.subject):
        return False
    is_same = doer is subject or (bool(doer.name) and doer.name == subject.name)
    is_resumed = is_same or (bool(pronoun_of(doer)) and not site.is_additive)
    is_infinitive = site.event.features.isdisjoint(FINITE)
    return is_resumed or (is_infinitive and site.is_under("complement role"))
