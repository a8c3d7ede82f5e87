"""Phrases that say where a thing is sent and where it is from."""

from ndts.semantics.discourse.persons import is_person
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Rewrite, Sentence


def _shared_goal(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Give the goal to each conjunct, as in `Kim sent a letter and a parcel to Lee`."""
    goals = sentence.vocabulary.word_class("addressee role")
    thing = sentence.role(drs, verb.subject, "object role")
    sender = sentence.role(drs, verb.subject, "subject role")
    for link, state, goal in drs.links(goals) if thing else ():
        about = drs.about(state)
        if len(about) != 2 or sentence.role(drs, state, "subject role") is not thing:
            continue
        events = [
            each
            for each in drs.events()
            if drs.head(each) == verb.name and sentence.role(drs, each, "subject role") is sender
        ]
        # `A key to the door` has no addressee.
        is_addressee = goal.name or is_person(sentence, goal, drs)
        if is_addressee and events[1:] and not any(drs.role(each, goals) for each in events):
            drs.replace(about)
            drs.conditions += [Condition(link.name, each, goal) for each in events]
            return True
    return False


def _origin(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Give an origin a state of its own:

    `A parcel from Kim on the desk` is from Kim, and it is on the desk.
    """
    state, about = link.subject, drs.about(link.subject)
    if state not in drs.events() or len(about) != 3 or about[0] is not link:
        return False
    thing = sentence.role(drs, state, "subject role")
    if not thing or not sentence.role(drs, state, "place role"):
        return False
    link.arguments[0] = own = Referent.event()
    drs.referents.append(own)
    drs.replace([link], link, Condition(sentence.vocabulary.word("subject role"), own, thing))
    return True


REWRITES = (
    Rewrite("shared-goal", ("sending verb",), _shared_goal),
    Rewrite("origin-and-place", ("origin role",), _origin),
)
