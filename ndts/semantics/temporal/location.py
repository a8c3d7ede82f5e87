"""When an event happens: at, before, after, since or until a date or an occasion."""

from ndts.semantics.drs import DRS, IF, Condition, Referent, copied
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.calendar import YEAR, Date, date_of, individual
from ndts.semantics.temporal.features import (
    COMPLETE,
    CONTINUOUS,
    DURATIVE,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    TIMED,
)
from ndts.semantics.temporal.intervals import compare, is_atelic, is_denied, is_one_work, is_total
from ndts.semantics.temporal.phrases import (
    is_quantified,
    read_date,
    read_duration,
    spelt_date,
)
from ndts.semantics.temporal.present import until_now

# The role of `in`, `on` and `at`, until an event's dates are merged.
_AT = "at_date"
WITHIN = "begins_at(y) ≤ begins_at(x) × ends_at(x) ≤ ends_at(y)"
# The first sign is `<` and the second `≤`, but the other way round for an instant.
_RELATIONS = {
    "at": "{{first}} {0} ends_at(y) × begins_at(y) ≤ {{last}}",
    "by": "{{first}} {0} ends_at(y)",
    "before": "{{first}} < begins_at(y)",
    "after": "ends_at(y) {1} {{last}}",
    "onwards": "begins_at(y) ≤ {{last}}",
}
# What earned 500 dollars from 1990 to 1995 lies between them, and is true of no part.
_TOTALS = {"from": "onwards", "since": "onwards", "until": "by"}


def _place(kind: str, event: Referent, time: Referent, is_period: bool = False) -> Condition:
    """That an event is at, before or after a time. Only a date is known to be no instant."""
    date = date_of(time)
    is_period |= date is not None and not date.is_instant
    return compare(_RELATIONS[kind].format(*("<≤" if is_period else "≤<")), event, time)


def _adverb(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    date = spelt_date(sentence.vocabulary, adverb.name)
    if not date or len(adverb.arguments) != 1 or not adverb.subject.is_event:
        return False
    drs.replace([adverb], Condition(_AT, adverb.subject, individual(date)))
    return True


def _ago(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    phrase = role.arguments[-1]
    found = read_duration(sentence, phrase, role) if isinstance(phrase, Referent) else None
    if not found or found[0].bound or not (date := found[0].ago()) or not role.subject.is_event:
        return False
    sentence.remove(found[1])
    drs.replace([role], Condition(_AT, role.subject, individual(date)))
    return True


def _dated(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    event, time = role.subject, role.arguments[-1]
    kind = sentence.vocabulary.table("time role")[role.name]
    if not event.is_event or not isinstance(time, Referent) or time.is_event:
        return False
    # What is put off to Monday does not happen then, and a price may rise by 2000.
    if sentence.is_a(f"{sentence.noun(event)}_{role.name}", "scalar phrase"):
        return False
    if sentence.is_a(role.name, "after from") and TIMED not in event.features:
        return False
    if kind == "between":
        return _between(sentence, drs, role, time)
    date, said = read_date(sentence, time, role) or (None, [])
    if date and date.unit == "year" and sentence.is_a(role.name, "not with a year"):
        return False
    added: list[Condition] | None = None
    if date and kind == "at":
        added = [Condition(_AT, event, individual(date))]
    elif date:
        added = _related(sentence, drs, kind, event, individual(date))
    elif kind == "at":
        is_period = is_quantified(sentence, time) and sentence.is_a(
            sentence.noun(time), "time unit"
        )
        if is_period or (sentence.is_a(role.name, "only of time") and _is_occasion(sentence, time)):
            added = [_place(kind, event, time, is_period)]
    elif sentence.is_a(role.name, "only of time") and not read_duration(sentence, time, role):
        added = _related(sentence, drs, kind, event, time)
    if added:
        sentence.remove(said)
        drs.replace([role], *added)
    return bool(added)


def _is_occasion(sentence: Sentence, time: Referent) -> bool:
    return sentence.is_a(sentence.noun(time), "happening noun")


def _between(sentence: Sentence, drs: DRS, role: Condition, group: Referent) -> bool:
    members = [each for each in sentence.uses(group) if each is not role]
    found = [date for each in members if (date := read_date(sentence, each.subject, each))]
    if len(members) != 2 or len(found) != 2:
        return False
    sentence.remove([*members, *found[0][1], *found[1][1]])
    ends = zip(("onwards", "by"), found, strict=True)
    drs.replace([role], *[_place(kind, role.subject, individual(date)) for kind, (date, _) in ends])
    return True


def _related(
    sentence: Sentence, drs: DRS, kind: str, event: Referent, time: Referent
) -> list[Condition] | None:
    if kind in _RELATIONS:
        return [_place(kind, event, time)]
    if kind == "throughout":
        if is_denied(sentence, event) or is_total(sentence, event) or is_one_work(sentence, event):
            return None
        event.features |= {DURATIVE}
        return [compare("{first} ≤ begins_at(y) × ends_at(y) ≤ {last}", event, time)]
    if kind == "since" and any(sentence.is_a(w, "perfect auxiliary") for w in drs.words(event)):
        event.features |= {PRESENT, PERFECT} if PAST in event.features else set()
    kinds = sentence.vocabulary.table("time role")
    if [kinds.get(each.name) for each in drs.about(event)].count(kind) > 1:
        return None  # they are of several periods
    is_whole = is_one_work(sentence, event) and event.features.isdisjoint(ONGOING)
    if (
        kind in _TOTALS
        and (is_whole or is_total(sentence, event))
        and not is_denied(sentence, event)
    ):
        at_some_time(event)
        return [_place(_TOTALS[kind], event, time)]
    is_open = DURATIVE not in event.features and all(
        kinds.get(each.name) != "until" for each in drs.about(event)
    )
    if kind == "from" and is_open and event.features >= {PRESENT, CONTINUOUS}:
        kind = "since"
    is_lasting = is_atelic(sentence, event)
    if kind == "since" and (is_denied(sentence, event) or not is_lasting):
        at_some_time(event)
        return [_place("onwards", event, time)]
    if is_denied(sentence, event):
        # Not to leave until five is not to leave before. Not to sleep until then is ambiguous.
        return None if is_lasting or kind != "until" else [_place("before", event, time)]
    event.features |= {DURATIVE}
    if kind == "until":
        return [_place("at", event, time)]
    said = [_place("by", event, time), compare("begins_at(y) ≤ start_of(x)", event, time, True)]
    return said + (
        until_now(sentence, event) if kind == "since" else [_place("onwards", event, time)]
    )


def at_some_time(event: Referent) -> None:
    """Read a present continuous as a perfect: with `since`, 会っていない denies any meeting."""
    if event.features >= {PRESENT, CONTINUOUS}:
        event.features = event.features - {CONTINUOUS} | {PERFECT}


def _located(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """Place an event at its dates.

    They make one date, as `at five on Monday` do, or else are those of several events.
    """
    event = role.subject
    roles = [each for each in drs.about(event) if each.name == _AT]
    said = filter(None, [date_of(each.arguments[1]) for each in roles])
    dates: list[Date] = []
    for date in sorted(said, key=lambda each: each.known):
        merged = {each: whole for each in dates if (whole := each.merged(date))}
        dates = [merged.get(each, each) for each in dates] if merged else [*dates, date]
    drs.replace(roles)
    if len(dates) == 1 and _frames_periods(sentence, drs, event, dates[0]):
        return True
    events = [event] * len(dates)
    for at in range(1, len(dates)) if event in drs.referents else ():
        drs.conjoin(other := copied(DRS([event], drs.about(event))))
        events[at] = other.referents[0]
    for each, date in zip(events, dates, strict=True):
        drs.conditions += _at(sentence, each, date)
    return True


def _at(sentence: Sentence, event: Referent, date: Date) -> list[Condition]:
    """The conditions that place an event on a date. A result state only puts it no later.

    終わっていた on some day had ended by then, and 来ていた may have come earlier and left since.
    """
    verb, time, features = sentence.noun(event), individual(date), event.features
    # With には, such a form is a perfect.
    is_perfect = PERFECT in features and sentence.is_a(verb, "change verb", "once-only verb")
    if features >= {PAST, CONTINUOUS} and (is_perfect or sentence.is_a(verb, "final verb")):
        return [_place("by", event, time)]
    is_result = features >= {PAST, CONTINUOUS} and sentence.is_a(verb, "change verb")
    is_result |= features >= {PAST, PERFECT} and date.is_instant
    if is_result:
        return [_place("by", event, time), Condition("result_at", event, time)]
    if features >= {PRESENT, CONTINUOUS} and date.fields[YEAR] is not None:
        event.features |= {PAST, COMPLETE}  # 1990年に来日している is a perfect
    return [_place("at", event, time)]


def _frames_periods(sentence: Sentence, drs: DRS, event: Referent, date: Date) -> bool:
    """Restrict a quantifier over periods to a date, as in `every month in 1994`."""
    units = sentence.vocabulary.table("time unit")
    for rule in [each for each in drs.conditions if each.name == IF]:
        given, then = rule.clauses()
        for _, subject, period in then.links():
            unit = units.get(given.head(period))
            if subject is event and unit and date.unit in {"year", "month", "week"} - {unit}:
                given.conditions.append(compare(WITHIN, period, individual(date)))
                return True
    return False


ADVERB = Rewrite("time-of-event", ("deictic date",), _adverb)
AGO = Rewrite("time-of-event", ("ago",), _ago)
DATED = Rewrite("time-of-event", ("time role",), _dated)
LOCATED = Rewrite("time-of-event", (_AT,), _located)
