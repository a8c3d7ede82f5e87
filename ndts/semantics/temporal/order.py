"""The order of two events."""

from ndts.semantics.drs import DRS, IF, OR, Condition, Referent, copied, is_closed
from ndts.semantics.scope import positive_parts
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.clauses import main_event, share_agent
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
    UNFINISHED,
    is_process,
)
from ndts.semantics.temporal.intervals import compare, is_atelic, is_denied, is_total
from ndts.semantics.temporal.location import at_some_time
from ndts.semantics.temporal.present import until_now

_BEFORE, _AFTER = "{first} < {First}", "{First} < {last}"
_NOT_BEFORE = "{First} ≤ {last}"
_WHILE = "{First} ≤ {last} × {first} ≤ {Last}"


def _link(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    kind = sentence.vocabulary.table("time link")[link.name]
    event, other = link.subject, link.arguments[-1]
    if not event.is_event or len(link.arguments) != 2:
        return False
    if isinstance(other, DRS):
        return _open_link(sentence, drs, link, kind, other)
    if not isinstance(other, Referent) or not other.is_event:
        return False
    if not (said := _related(sentence, link, kind, event, other)):
        return False
    # In 洗ってから寝た the sleep begins afterwards. `Lived there after the war` leaves that open.
    is_begun = is_process(sentence, sentence.noun(event)) and event.features.isdisjoint(ONGOING)
    if is_begun and sentence.is_a(link.name, "inceptive link") and not is_atelic(sentence, other):
        said.append(compare("{First} < {first}", event, other, implied=True))
    for each in event, other:
        each.features |= {MEASURED}
    drs.replace([link], *said)
    return True


def _related(
    sentence: Sentence, link: Condition, kind: str, event: Referent, other: Referent
) -> list[Condition]:
    """The conditions for a link between events. A link that says more than the order is kept."""
    if kind in ("before", "after"):
        return ordered(sentence, kind, event, other)
    if kind == "and":  # 〜て only rules out the reverse order
        return [compare(_NOT_BEFORE, event, other)]
    if kind == "while" or (kind == "when" and not other.features.isdisjoint(ONGOING)):
        other.features |= {DURATIVE}
        if sentence.is_a(link.name, "midway link"):
            other.features |= {UNFINISHED}
        return [compare(_WHILE, event, other)]
    if kind == "when":
        return [link, *_when(event, other)]
    if kind == "since":
        return _since(sentence, event, other)
    if kind == "result":
        return [link, *ordered(sentence, "after", event, other)]
    # A reason may lie in the future.
    if kind == "because" and PRESENT not in other.features:
        return [link, compare(_NOT_BEFORE, event, other, implied=True)]
    return []


def ordered(sentence: Sentence, kind: str, event: Referent, other: Referent) -> list[Condition]:
    """The conditions for `before` or `after`. An atelic landmark keeps the word too.

    `After Kim swam` may be after the swim began or after it ended, so neither proves it.
    """
    said = [compare(_BEFORE if kind == "before" else _AFTER, event, other)]
    return said + [Condition(kind, event, other)] * is_atelic(sentence, other)


def _when(event: Referent, other: Referent) -> list[Condition]:
    """The conditions for `when`. What was going on then had begun by then."""
    if event.features.isdisjoint(ONGOING):
        return [compare(_NOT_BEFORE, event, other, implied=True)]
    said = [compare(_WHILE, event, other, implied=True)]
    if DURATIVE in event.features and not event.features.isdisjoint({PERFECT, CONTINUOUS}):
        said.append(compare("end_of(x) ≤ {Last}", event, other, implied=True))
    return said


def _since(sentence: Sentence, event: Referent, other: Referent) -> list[Condition]:
    """The conditions for `since`, which is about time only with the present perfect."""
    if PRESENT not in event.features or event.features.isdisjoint({PERFECT, CONTINUOUS}):
        return []
    other.features = other.features - {PRESENT} | {PAST}
    if is_denied(sentence, event) or not is_atelic(sentence, event) or is_total(sentence, event):
        at_some_time(event)
        return [compare(_AFTER, event, other)]
    event.features |= {DURATIVE}
    said = [compare(f"{{first}} ≤ {{Last}} × {_AFTER}", event, other), *until_now(sentence, event)]
    return [*said, compare("{First} ≤ start_of(x)", event, other, implied=True)]


def _open_link(sentence: Sentence, drs: DRS, link: Condition, kind: str, clause: DRS) -> bool:
    """Read a `before` or `until` whose clause need not have happened. If it did, it was later."""
    event, other = link.subject, main_event(clause)
    is_not_until = kind == "until" and is_denied(sentence, event) and not is_atelic(sentence, event)
    is_plain = not any(each.inner() for each in clause.conditions)
    if not (other and is_plain and (kind == "before" or is_not_until)):
        return False
    share_agent(sentence, clause, other, sentence.role(drs, event, "subject role"))
    if _may_be(drs, event, clause, other):
        return True  # the link stays opaque
    other.features -= {*TENSES, PERFECT}
    # The rule holds of whatever never happens, so that has to have been in prospect.
    expected = Condition("Expected", copied(clause))
    said = DRS([], ordered(sentence, "before", event, other))
    for each in event, other:
        each.features |= {MEASURED, TIMED}
    is_asserted = any(each.arguments[0] is drs for each in sentence.root.conditions)
    if is_not_until and is_asserted and sentence.is_premise and is_closed(clause):
        # `Did not leave until Ada came` presupposes that she came.
        sentence.root.conjoin(copied(clause) if PAST in event.features else DRS())
    meaning = [expected, Condition(IF, clause, said)]
    happened = copied(DRS(clause.referents, [*clause.conditions, *said.conditions]))
    if drs in positive_parts(sentence.root, False):
        drs.referents += happened.referents
        meaning = happened.conditions
    elif not sentence.is_premise and drs in positive_parts(sentence.root):
        meaning = [Condition(OR, happened, DRS([], meaning))]
    drs.replace([link], *meaning)
    return True


def _may_be(drs: DRS, event: Referent, clause: DRS, other: Referent) -> bool:
    """Whether two events may be one, as in `had a bite before eating`."""
    roles = [(role.name, bearer) for role, one, bearer in drs.links() if one is event]
    return drs.head(event) == clause.head(other) and all(
        any(
            name == role.name and (own is bearer or _is_like(drs, own, clause, bearer))
            for name, own in roles
        )
        for role, one, bearer in clause.links()
        if one is other
    )


def _is_like(drs: DRS, thing: Referent, clause: DRS, bearer: Referent) -> bool:
    """Whether the thing fits the noun of one that the clause brings in."""
    is_new = clause.introduces(bearer)
    return is_new and set(clause.words(bearer)) <= set(drs.words(thing))


def _then(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Put an event after the one before it. Across sentences, see `identity.narration`."""
    event = word.subject
    told = [each for each in drs.events() if each.features & TENSES and drs.head(each)]
    if len(word.arguments) != 1 or event not in told:
        return False
    linked = [other for _, one, other in drs.links() if one is event]
    earlier = [each for each in told[: told.index(event)] if each not in linked][-1:]
    said = []
    if earlier and sentence.is_a(word.name, "since word"):
        said = _since(sentence, event, earlier[0])
    elif earlier:
        said = [compare(_AFTER, event, earlier[0])]
    for each in [event, *earlier] if said or sentence.is_premise else ():
        each.features |= {TIMED, MEASURED}
    if said:
        drs.replace([word], *said)
    return bool(said)


THEN = Rewrite("order-of-events", ("then word", "since word"), _then)
LINK = Rewrite("order-of-events", ("time link",), _link)
