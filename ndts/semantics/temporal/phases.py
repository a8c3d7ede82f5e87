"""Starting, finishing and stopping, and the words that take an earlier time for granted."""

from functools import lru_cache

from ndts.semantics.discourse import presupposition
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    NOT,
    OR,
    Condition,
    Referent,
    connected,
    copied,
    denial,
    mentions,
    nested,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.scope import positive_parts
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.clauses import content_of, main_event, share_subject
from ndts.semantics.temporal.features import (
    COMPLETE,
    CONTINUED,
    DURATIVE,
    FINISHED,
    MEASURED,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    STARTED,
    STOPPED,
    TENSES,
    UNFINISHED,
    USED_TO,
)
from ndts.semantics.temporal.intervals import compare, has_no_end, is_one_work
from ndts.semantics.temporal.phrases import read_date
from ndts.semantics.temporal.states import STATE
from ndts.semantics.vocabulary import Vocabulary


def _presuppose(sentence: Sentence, drs: DRS, clause: DRS) -> None:
    """Presuppose an earlier event, outside any negation or modal.

    Inside, the denied event could satisfy it. Nothing is added in a report, where a hypothesis
    would have to repeat it.
    """
    needed = mentions(clause.conditions)
    for outer in reversed(nested(sentence.root)):
        for over in [each for each in outer.conditions if drs in each.inner()]:
            is_connective = over.name in (NOT, IF, OR)
            bound = [referent for each in over.inner() for referent in each.referents]
            if needed.isdisjoint(bound) and (is_connective or len(over.arguments) == 1):
                drs = outer
    if any(drs in positive_parts(sentence.root, each) for each in (True, False)):
        presupposition.presuppose(sentence, drs, clause)


def _in_phase(sentence: Sentence, event: Referent, phase: str) -> None:
    """Mark an event's phase. `Kept winning` gives `won`, but `kept building a house` no `built`."""
    event.features |= {phase, MEASURED}
    if phase == STARTED or (phase == CONTINUED and is_one_work(sentence, event)):
        event.features |= {UNFINISHED}
    elif phase == FINISHED and not event.features.isdisjoint(ONGOING):  # 読み終えている
        event.features |= {PAST, COMPLETE}


def _auxiliary(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    if len(word.arguments) != 1 or not word.subject.is_event:
        return False
    _in_phase(sentence, word.subject, sentence.vocabulary.table("phase auxiliary")[word.name])
    drs.replace([word])
    return True


def _compound(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Read a phase inside a compound verb:

    走り出す is to start to run, though 取り出す is to take out.
    """
    vocabulary = sentence.vocabulary
    found = _compounds(vocabulary).get(verb.name)
    for ending, phase in vocabulary.pairs("phase of a light verb"):
        if verb.name.endswith(ending):
            found = verb.name.removesuffix(ending) + vocabulary.word("light verb"), phase
    if found and verb.subject.is_event:
        verb.name = found[0]
        _in_phase(sentence, verb.subject, found[1])
    return bool(found)


@lru_cache(maxsize=8)
def _compounds(vocabulary: Vocabulary) -> dict[str, tuple[str, str]]:
    return {
        verb.removesuffix(plain) + form + ending: (verb, phase)
        for verb in vocabulary.word_class("phased verb")
        for form, plain in vocabulary.pairs("verb stems")
        if verb.endswith(plain)
        for ending, phase in vocabulary.pairs("phase compound")
    }


def _phase_verb(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Make `start to sing` a phase of the singing.

    `Stop` keeps its clause, since to stop smoking cigars is not to stop smoking.
    """
    phase, event = sentence.vocabulary.table("phase verb")[verb.name], verb.subject
    if len(verb.arguments) != 1 or not event.is_event:
        return False
    about = drs.about(event)
    holders = [each for each in about if sentence.is_a(each.name, "complement role")]
    thing = sentence.role(drs, event, "object role")
    content = thing and content_of(sentence, drs, thing)
    holder = content or next(iter(holders), None)
    clause = next(iter(holder.clauses()), None) if holder else None
    if not holder or not clause or not (inner := main_event(clause)):
        return False
    agent = sentence.role(drs, event, "subject role")
    doer = sentence.role(clause, inner, "subject role")
    if (thing and not content) or doer not in (None, agent):
        return False  # stopped Kim singing
    share_subject(sentence, clause, inner, agent)
    is_past = not event.features.isdisjoint({PAST, PERFECT})
    if (
        phase in (STOPPED, CONTINUED)
        and sentence.is_premise
        and (phase == STOPPED or drs is not sentence.root)
    ):
        _presuppose(sentence, drs, _as_before(sentence, clause, PAST if is_past else PRESENT))
    if phase == STOPPED:
        if event.features >= {PRESENT, PERFECT} and drs is sentence.root and sentence.is_premise:
            drs.conditions.append(denial(_as_before(sentence, clause, PRESENT)))
        return sentence.is_premise
    if any(each.name == NOT for each in clause.conditions):
        return False
    inner.features = inner.features - TENSES | event.features - ONGOING
    spent = [verb, holder, *(drs.about(thing) if content and thing else [])]
    spent += [each for each in about if each.arguments[-1] in (agent, thing)]
    drs.replace([holder], *clause.conditions, holder)
    drs.replace(list(dict.fromkeys(spent)))
    drs.referents += clause.referents
    sentence.merge(event, inner)
    _in_phase(sentence, inner, phase)
    return True


def _main_or_place(clause: DRS) -> Referent | None:
    """The main event, or else one with no verb, such as being in Rome."""
    return None if clause.links([IS]) else main_event(clause) or next(iter(clause.events()), None)


def _as_before(sentence: Sentence, clause: DRS, tense: str) -> DRS:
    """A copy of a clause, as something that was going on, or as a state that held."""
    clause = copied(clause)
    if not (event := _main_or_place(clause)):
        return _former_state(clause) if tense == PAST else clause
    event.features = event.features - TENSES - {PERFECT} | {tense}
    if tense == PAST:
        is_habit = _is_unbounded(sentence, clause, event)
        event.features |= {USED_TO} if is_habit else {UNFINISHED}
    return clause


def _is_unbounded(sentence: Sentence, clause: DRS, event: Referent) -> bool:
    """Whether the event has no end point, as with the mass noun of `stopped eating meat`."""
    thing = sentence.role(clause, event, "object role")
    is_mass = (
        thing is not None
        and thing.is_indefinite
        and (PLURAL in thing.features or sentence.is_a(clause.head(thing), "mass noun"))
    )
    verb = clause.head(event)
    is_listed = sentence.is_a(verb, "incremental verb", "accomplishment verb")
    return is_mass or not (thing and is_listed) or has_no_end(sentence, event, verb)


def _former_state(clause: DRS) -> DRS:
    state = Referent.event()
    state.features = frozenset({PAST, USED_TO})
    return DRS([state], [Condition(STATE, state, clause)])


def _used_to(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    clause = operator.arguments[-1]
    if not isinstance(clause, DRS) or any(each.name == NOT for each in clause.conditions):
        return False
    if event := _main_or_place(clause):
        event.features |= {PAST, USED_TO}
    else:
        clause = _former_state(clause)
    drs.splice(operator, clause)
    return True


def _earlier(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """Presuppose, in a premise, that what is so again, still or no longer was so before."""
    argument = adverb.arguments[-1]
    if not sentence.is_premise or len(adverb.arguments) != 1:
        return False
    if isinstance(argument, DRS):
        inner = argument.conditions[-1:]
        is_denied = bool(inner) and inner[0].name == NOT
        # `Not … again` takes as much for granted, and so does もう…ない. `Still not` does not.
        if is_denied != sentence.is_a(adverb.name, "earlier if denied"):
            return False
        clause = inner[0].clauses()[0] if is_denied else argument
    elif isinstance(argument, Referent) and argument.is_event and argument in drs.referents:
        if sentence.is_a(adverb.name, "earlier if denied"):
            return False
        subject = sentence.role(drs, argument, "subject role")
        outside = [each for each in mentions(drs.conditions) if each not in drs.referents]
        kept = [
            each for each in drs.conditions if each is not adverb and not _is_time(sentence, each)
        ]
        said = connected(kept, argument, [*outside, subject])
        own = [each for each in drs.referents if each in mentions(said) and each is not subject]
        clause = DRS([each for each in own if each is not argument] + [argument], said)
    else:
        return False
    before = _as_before(sentence, clause, PAST)
    if sentence.is_a(adverb.name, "repeating adverb"):
        for event in before.events():
            event.features -= {USED_TO, UNFINISHED}
    _presuppose(sentence, drs, before)
    is_asserted = drs is sentence.root and isinstance(argument, Referent)
    if is_asserted and sentence.is_a(adverb.name, "lasting adverb"):
        drs.conditions += _lasting(adverb.subject)
    return True


def _lasting(event: Referent) -> list[Condition]:
    """The conditions that what is still so has been so for a while; see `identity.persistence`."""
    if PRESENT not in event.features or PERFECT in event.features:
        return []
    event.features |= {PAST, DURATIVE}
    return [compare("now_at ≤ end_of(x)", event, implied=True)]


def _is_time(sentence: Sentence, condition: Condition) -> bool:
    """Whether it gives a time or place, which the earlier event need not share."""
    is_role = sentence.is_a(condition.name, "time role", "time link")
    is_place = (
        sentence.is_a(condition.name, "place role")
        and isinstance(bearer := condition.arguments[-1], Referent)
        and not read_date(sentence, bearer, condition)
    )
    return (is_role and not is_place) or sentence.is_a(condition.name, "deictic date")


def _change(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Presuppose the state before a change: one who wakes, or does not, was asleep."""
    event = verb.subject
    if not sentence.is_premise or len(verb.arguments) != 1 or not event.is_event:
        return False
    theme = sentence.role(drs, event, "object role") or sentence.role(drs, event, "subject role")
    if not theme or theme.is_indefinite or event.features.isdisjoint({PAST, PERFECT}):
        return False
    if sentence.is_a(verb.name, "change only of the subject") and sentence.role(
        drs, event, "object role"
    ):
        return False
    states = sentence.vocabulary.table("change of state")[verb.name].split("/")
    _presuppose(sentence, drs, _former_state(DRS([], [Condition(each, theme) for each in states])))
    return True


AUXILIARY = Rewrite("phase", ("phase auxiliary",), _auxiliary)
COMPOUND = Rewrite("phase", ("phase compound verb",), _compound)
PHASE = Rewrite("phase", ("phase verb",), _phase_verb)
USED = Rewrite("past-habit", ("past habit",), _used_to)
EARLIER = Rewrite("presupposed-past", ("earlier adverb", "earlier if denied"), _earlier)
CHANGE = Rewrite("presupposed-state", ("change of state",), _change)
