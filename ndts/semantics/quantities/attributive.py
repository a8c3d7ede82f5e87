"""Comparatives on an object: `a bigger car than Ada` is bigger than Ada's car."""

from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.drs import DRS, IF, Condition, Property, Referent, copied, is_closed
from ndts.semantics.quantities.degree import for_noun, may_act
from ndts.semantics.quantities.scales import MORE, applied, state_property
from ndts.semantics.sentence import Rewrite, Sentence


def _than_any(thing: Referent, noun: str, deed: DRS, scale: Property) -> Condition:
    """The thing exceeds whatever else of its kind the deed is done to."""
    renamed: dict[Referent, Referent] = {}
    given = DRS([thing, *deed.referents], [Condition(noun, thing), *deed.conditions])
    given = copied(given, renamed)
    return Condition(IF, given, DRS([], [Condition(MORE, thing, renamed[thing], scale)]))


def _event_of(sentence: Sentence, drs: DRS, thing: Referent) -> Referent | None:
    roles = sentence.vocabulary.word_class("object role")
    events = [event for _, event, bearer in drs.links(roles) if bearer is thing]
    is_own = drs.introduces(thing) and bool(drs.head(thing))
    return events[0] if is_own and len(events) == 1 and events[0] in drs.referents else None


def _done_by(sentence: Sentence, drs: DRS, event: Referent, rival: Referent) -> DRS | None:
    subject = sentence.role(drs, event, "subject role")
    return copied(DRS([event], drs.about(event)), {subject: rival}) if subject else None


def _with_noun(sentence: Sentence, drs: DRS, more: Condition) -> bool:
    """The grammar has given the standard the noun too, but Ada is no car."""
    match more.arguments:
        case [Referent() as thing, Referent() as rival, Property() as scale]:
            nouns = drs.before(more).words(thing)
        case _:
            return False
    shared = [each for each in drs.about(rival) if each.name in nouns and len(each.arguments) == 1]
    if not shared or thing not in drs.referents:
        return False
    is_person = sentence.is_a(rival.name, "personal name") or (
        not rival.name and sentence.is_a(sentence.noun(rival), "human noun")
    )
    is_animate = sentence.is_a(nouns[0], "human noun", "role noun")
    event = _event_of(sentence, drs, thing)
    if event and is_person and not is_animate and (deed := _done_by(sentence, drs, event, rival)):
        drs.replace([*shared, more])
        drs.conditions.append(_than_any(thing, nouns[0], deed, scale))
        return True
    more.arguments[-1] = for_noun(sentence, scale, nouns[0])
    return more.arguments[-1] is not scale


def _adjective(sentence: Sentence, drs: DRS, thing: Referent) -> list[Condition]:
    """The conditions of its one adjective's state."""
    states = [
        drs.about(state)
        for _, state, bearer in sentence.links(drs, "subject role")
        if bearer is thing and sentence.is_a(drs.head(state), "adjective word")
    ]
    return states[0] if len(states) == 1 else []


def _with_role(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """Read a standard that is a role of the verb:

    花子より高い本を買った, 花子が買ったより高い本を買った.
    """
    head, rival = standard.subject, standard.arguments[-1]
    is_state = sentence.is_a(drs.head(head), "adjective word")
    thing = sentence.role(drs, head, "subject role" if is_state else "object role")
    if not thing or not (event := _event_of(sentence, drs, thing)):
        return False
    state = [each for each in _adjective(sentence, drs, thing) if each is not standard]
    if len(state) != 2 or any(sentence.is_a(w, "adjective word") for w in drs.words(event)):
        return False
    if sentence.role(drs, event, "floating role") or sentence.is_a(
        state[0].name, "amount adjective"
    ):
        return False
    noun, scale = drs.head(thing), state_property(state[0].name, sentence.vocabulary)
    before, deed = drs.conditions, None
    drs.replace([*state, standard])
    if isinstance(rival, DRS) and rival.events():
        role = Condition(sentence.vocabulary.word("object role"), rival.events()[-1], thing)
        deed = DRS(rival.referents, [*rival.conditions, role])
    elif isinstance(rival, Referent) and sentence.noun(rival) == noun:
        drs.conditions.append(Condition(MORE, thing, rival, scale))
        return True
    elif isinstance(rival, Referent) and may_act(sentence, rival):
        deed = _done_by(sentence, drs, event, rival)
    drs.conditions = [*drs.conditions, _than_any(thing, noun, deed, scale)] if deed else before
    return deed is not None


def _beyond(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read 花子が買った以上に高い本を買った, which presupposes that hers was expensive."""
    degree, uses = noun.subject, sentence.uses(noun.subject)
    if len(uses) != 3 or not (done := _event_of(sentence, drs, degree)):
        return False
    link = next(each for each in uses[1:] if each.subject is not done)
    thing = sentence.role(drs, link.subject, "object role")
    if not thing or not sentence.is_a(link.name, "dative role") or link not in drs.conditions:
        return False
    if len(state := _adjective(sentence, drs, thing)) != 2 or thing not in drs.referents:
        return False
    clause, kind = drs.about(done), drs.head(thing)
    scale = state_property(state[0].name, sentence.vocabulary)
    known = DRS([degree, done], [Condition(kind, degree), *clause])
    known.conjoin(applied(scale, degree))
    if not is_closed(known):
        return False
    deed = copied(DRS([done], clause), {degree: thing})
    drs.replace([noun, *clause, link])
    drs.referents = [each for each in drs.referents if each not in (degree, done)]
    drs.conditions.append(_than_any(thing, kind, deed, scale))
    presuppose(sentence, drs, known)
    return True


WITH_NOUN = Rewrite("attributive-comparison", (MORE,), _with_noun)
WITH_ROLE = Rewrite("attributive-comparison", ("comparative role",), _with_role)
BEYOND = Rewrite("attributive-comparison", ("excess noun",), _beyond)
