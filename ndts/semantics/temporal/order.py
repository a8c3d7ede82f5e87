"""The order of two events."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, OR, Condition, Referent, copied, is_closed, nested
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.duration import main_event, share_subject
from ndts.semantics.temporal.features import (
    CONTINUOUS,
    DURATIVE,
    MEASURED,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    TENSES,
    TIMED,
)
from ndts.semantics.temporal.intervals import compare, is_atelic, positive_parts
from ndts.semantics.temporal.location import until_now

_RELATIONS = {
    "before": "{first} < {First}",
    "after": "{First} < {last}",
    "and": "{First} ≤ {last}",  # 〜て, which only rules out the reverse order
    "while": "{First} ≤ {last} × {first} ≤ {Last}",
}


def _link(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    kind = sentence.vocabulary.table("time link")[link.name]
    event, other = link.subject, link.arguments[-1]
    if not event.is_event or len(link.arguments) != 2:
        return False
    if isinstance(other, DRS):
        return _open_link(sentence, drs, link, kind, other)
    if not isinstance(other, Referent) or not other.is_event:
        return False
    said = _related(sentence, kind, event, other)
    if said is None:
        return False
    if kind != "and":
        for each in event, other:
            each.features |= {MEASURED}
    drs.replace([link], *[link] * (kind == "when"), *said)
    return True


def _related(
    sentence: Sentence, kind: str, event: Referent, other: Referent
) -> list[Condition] | None:
    if kind == "when":
        return _when(event, other)
    if kind == "since":
        # With any other tense, `since` gives a reason.
        if PRESENT not in event.features or event.features.isdisjoint({PERFECT, CONTINUOUS}):
            return None
        if not is_atelic(sentence, event):
            return [compare(_RELATIONS["after"], event, other)]
        other.features = other.features - {PRESENT} | {PAST}
        event.features |= {DURATIVE}
        said = [compare("{first} ≤ {Last} × {First} < {last}", event, other), *until_now(event)]
        return [*said, compare("{First} ≤ start_of(x)", event, other, implied=True)]
    if kind == "while":
        other.features |= {DURATIVE}
    if kind not in _RELATIONS:
        return None
    said = [compare(_RELATIONS[kind], event, other)]
    if kind in ("before", "after") and is_atelic(sentence, other):
        # After Kim swam may be after the swim began or after it ended, so neither is taken.
        said.append(Condition(kind, event, other))
    return said


def _when(event: Referent, other: Referent) -> list[Condition]:
    """What was going on when Kim came had begun by then, and for as long as the sentence says."""
    if event.features.isdisjoint(ONGOING):
        return [compare(_RELATIONS["and"], event, other, implied=True)]
    said = [compare(_RELATIONS["while"], event, other, implied=True)]
    if DURATIVE in event.features and not event.features.isdisjoint({PERFECT, CONTINUOUS}):
        said.append(compare("end_of(x) ≤ {Last}", event, other, implied=True))
    return said


def _open_link(sentence: Sentence, drs: DRS, link: Condition, kind: str, clause: DRS) -> bool:
    """What Kim left before need not have happened: it did not before Kim left, and that is all."""
    event, other = link.subject, main_event(clause)
    is_denied = any(
        event in each.referents and sentence.is_denied(each) for each in nested(sentence.root)
    )
    if kind == "until" and is_denied and not is_atelic(sentence, event):
        kind = "before"
        # Whoever did not leave until Ada came takes it that she did.
        is_asserted = any(each.arguments[0] is drs for each in sentence.root.conditions)
        if sentence.is_premise and is_asserted and PAST in event.features and is_closed(clause):
            sentence.root.conjoin(happened := copied(clause))
            for each in happened.events():
                each.features |= {TIMED}
    if kind != "before" or not other or any(each.inner() for each in clause.conditions):
        return False
    if sum(bool(clause.head(each)) for each in clause.events()) > 1 and not sentence.role(
        clause, other, "subject role"
    ):
        return False
    share_subject(sentence, clause, other, sentence.role(drs, event, "subject role"))
    other.features -= {*TENSES, PERFECT}
    expected = Condition("Expected", copied(clause))
    said = DRS([], _related(sentence, kind, event, other) or [])
    for each in event, other:
        each.features |= {MEASURED}
    # Such a rule holds of whatever never happens, so that has to have been in prospect.
    meaning = [expected, Condition(IF, clause, said)]
    happened = copied(DRS(clause.referents, [*clause.conditions, *said.conditions]))
    if drs in positive_parts(sentence.root, False):
        drs.referents += happened.referents
        meaning = happened.conditions
    elif not sentence.is_premise and drs in positive_parts(sentence.root):
        meaning = [Condition(OR, happened, DRS([], meaning))]
    drs.replace([link], *meaning)
    return True


def _then(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """It is after the event before it. If its sentence has none, see `identity.narration`."""
    event = word.subject
    if len(word.arguments) != 1 or event not in drs.events():
        return False
    told = [each for each in drs.events() if each.features & TENSES and drs.head(each)]
    linked = [other for _, one, other in drs.links() if one is event]
    earlier = (
        [each for each in told[: told.index(event)] if each not in linked] if event in told else []
    )
    if earlier:
        drs.replace([word], compare(_RELATIONS["after"], event, earlier[-1]))
        for each in event, earlier[-1]:
            each.features |= {MEASURED}
    elif sentence.is_premise:
        event.features |= {TIMED, MEASURED}
    return bool(earlier)


def postulates(problem: Problem) -> Axioms:
    """A cause that has happened is no later than its effect."""
    for link in problem.words_of("causal link"):
        if all(
            isinstance(a, Referent) and a.is_event
            for c in problem.conditions(link)
            for a in c.arguments
        ):
            text = "(e:event) → (d:event) → {}(e,d) → Past(d) → done_of(d) ≤ end_of(e)"
            yield f"{link}-is-in-order", axiom(text, link)


THEN = Rewrite("order-of-events", ("then word",), _then)
LINK = Rewrite("order-of-events", ("time link",), _link)
