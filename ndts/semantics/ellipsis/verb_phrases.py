"""Verb phrases and clauses that are left out. Each is copied from the text before it."""

from ndts.semantics.discourse.antecedents import predications
from ndts.semantics.discourse.focus import ALSO
from ndts.semantics.discourse.readings import either
from ndts.semantics.drs import (
    DRS,
    NOT,
    Condition,
    Referent,
    copied,
    free_variables,
    mentions,
)
from ndts.semantics.ellipsis.copying import REMNANT, copies_of
from ndts.semantics.ellipsis.site import Site, antecedent_of
from ndts.semantics.scope import arguments, in_scope, walk
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import PERFECT


def _elided(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    event, is_a = verb.subject, sentence.is_a
    path = next((path for path, _, each in walk(sentence.root) if each is verb), None)
    if path is None or event not in drs.referents or len(verb.arguments) > 1:
        return False
    own = drs.about(event)[1:]
    event.features |= {PERFECT} if is_a(verb.name, "perfect pro-verb") else set()
    bearers = {event, *[each.arguments[-1] for each in own]}
    additives = [
        (outer, each)
        for outer in (drs, *[outer for outer, _ in path])
        for each in outer.conditions
        if each.subject in bearers and (each.name == ALSO or is_a(each.name, "additive adverb"))
    ]
    site = Site(
        sentence,
        path,
        drs,
        event,
        [each for each in own if (drs, each) not in additives],
        is_a(verb.name, "clausal pro-form"),
        is_a(verb.name, "copular pro-verb"),
        any(each.name == NOT for _, each in path[-2:]),
        bool(additives),
    )
    readings = _resolved(site, verb)
    if any(event in mentions([c]) for c in drs.conditions if c not in (verb, *own)):
        readings = readings if [event in r.referents for r in readings.values()] == [True] else {}
    if not readings:
        sentence.looks_back_for.add("")
        return False
    if len(readings) > 1:
        readings = {name: copied(each) for name, each in readings.items()}
    resolved = either(sentence, readings)
    drs.referents = [each for each in drs.referents if each is not event] + resolved.referents
    drs.replace([verb, *own], *resolved.conditions)
    # The antecedent is the other case that `too` asks for.
    for outer, each in additives:
        outer.conditions = [c for c in outer.conditions if c is not each]
    return True


def _resolved(site: Site, verb: Condition) -> dict[str, DRS]:
    sentence = site.sentence
    for root in sentence.root, *reversed(sentence.context):
        if antecedent := antecedent_of(site, predications(sentence, root, verb)):
            readings = dict(copies_of(site, antecedent))
            bound = in_scope(site.path, site.drs).union(arguments(site.phrases))
            return {name: drs for name, drs in readings.items() if free_variables(drs) <= bound}
    return {}


def _sluiced(sentence: Sentence, drs: DRS, question: Condition) -> bool:
    """Mark a bare question word as an ellipsis:

    誰だか知らない asks who it was that the clause before speaks of.
    """
    match question.arguments:
        case [DRS([asked], [noun]) as clause] if sentence.is_a(noun.name, "question noun"):
            event = Referent.event()
            gap = Condition(sentence.vocabulary.word("clausal pro-form"), event)
            clause.conjoin(DRS([event], [gap, Condition(REMNANT, event, asked)]))
            return True
    return False


REWRITES = (
    Rewrite("ellipsis", ("question operator",), _sluiced),
    Rewrite("ellipsis", ("pro-verb word",), _elided),
)
