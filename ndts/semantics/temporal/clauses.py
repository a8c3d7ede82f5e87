"""Finding the event of a clause that a word of time takes."""

from ndts.semantics.drs import DRS, IS, Condition, Referent
from ndts.semantics.sentence import Sentence

_AGENTS = "human noun", "pronoun word"


def main_event(clause: DRS) -> Referent | None:
    """Its last verb. In `is a leading tenor`, that is a noun's."""
    verbs = [each for each in clause.events() if clause.head(each)]
    return verbs[-1] if verbs and not clause.links([IS]) else None


def content_of(sentence: Sentence, drs: DRS, thing: Referent) -> Condition | None:
    """The clause that a noun such as の stands for."""
    kinds = "content relation", "clause content"
    said = [c for c in drs.about(thing) if sentence.is_a(c.name, *kinds)]
    return said[0] if len(said) == 1 and said[0].clauses() else None


def share_subject(sentence: Sentence, drs: DRS, event: Referent, agent: Referent | None) -> None:
    """Make the agent the subject of an event whose own subject is left out or is anyone."""
    subject = sentence.role(drs, event, "subject role")
    if agent and not subject:
        drs.conditions.append(Condition(sentence.vocabulary.word("subject role"), event, agent))
    elif agent and subject and subject.is_indefinite and len(sentence.uses(subject)) == 1:
        sentence.merge(subject, agent)


def share_agent(sentence: Sentence, drs: DRS, event: Referent, agent: Referent | None) -> None:
    """The same for a clause of time, but only if the main clause's subject can act."""
    if agent and is_agent(sentence, agent):
        share_subject(sentence, drs, event, agent)


def is_agent(sentence: Sentence, referent: Referent) -> bool:
    return bool(referent.name) or sentence.is_a(sentence.noun(referent), *_AGENTS)
