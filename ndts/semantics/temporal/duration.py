"""How long an event takes: `for`, `in`, `within`, and `spend` and `take` with a length of time."""

from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.calendar import equal
from ndts.semantics.temporal.clauses import content_of, main_event, share_subject
from ndts.semantics.temporal.features import (
    DURATIVE,
    MEASURED,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    PROGRESSIVE,
    TENSES,
    UNFINISHED,
)
from ndts.semantics.temporal.intervals import compare, is_atelic, is_denied, is_one_work
from ndts.semantics.temporal.phrases import (
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    LESS_THAN,
    MORE_THAN,
    Duration,
    read_duration,
)
from ndts.semantics.temporal.present import until_now


def _lasts(event: Referent, length: Duration, bound: str) -> Condition:
    """That an event lasts so long. `bound` applies unless the length has a bound of its own."""
    start, end = ("start_of(x)", "end_of(x)") if event.is_event else ("begins_at(x)", "ends_at(x)")
    due = f"{start} ⊕ {length.term}"
    texts = {
        AT_LEAST: f"{due} ≤ {end}",
        MORE_THAN: f"{due} < {end}",
        AT_MOST: f"{end} ≤ {due}",
        LESS_THAN: f"{end} < {due}",
        EXACTLY: equal(due, end),
    }
    event.features |= {MEASURED} if event.is_event else set()
    return compare(texts[length.bound or bound], event)


def _modified(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Read `exactly` or `half`, which the grammar puts over all of `for an hour`."""
    clause = word.arguments[-1]
    if not isinstance(clause, DRS) or len(clause.referents) != 1 or len(clause.conditions) != 2:
        return False
    (period,), (noun, role) = clause.referents, clause.conditions
    if not sentence.is_a(noun.name, "time unit") or role.arguments[-1] is not period:
        return False
    count = (
        Condition(EXACTLY, period, Referent(name="1"))
        if word.name == EXACTLY
        else Condition("0.5", period)
    )
    drs.referents.append(period)
    drs.replace([word], noun, count, role)
    return True


def _duration(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    event, phrase = role.subject, role.arguments[-1]
    if not event.is_event or not isinstance(phrase, Referent):
        return False
    kind, verb = sentence.vocabulary.table("duration role")[role.name], sentence.noun(event)
    is_scalar = kind != "bounded" and sentence.is_a(f"{verb}_{role.name}", "scalar phrase")
    if is_scalar or sentence.is_a(verb, "spending verb"):
        return False
    # 30分早く and 三時間遅れた give a difference.
    is_margin = sentence.is_a(verb, "measure verb") or any(
        sentence.is_a(each.name, "comparative role") for each in drs.about(event)
    )
    if is_margin or not (found := read_duration(sentence, phrase, role)):
        return False
    length, said = found
    if kind == "bounded" and length.bound not in (AT_MOST, LESS_THAN):
        return False
    if kind == "for" and length.bound not in (AT_MOST, LESS_THAN):
        added = _throughout(sentence, event, length)
    elif kind in ("taking", "exactly-taking") and length.bound not in (AT_MOST, LESS_THAN):
        # Only what has an end is done in some time. `In a year` also means a year from then.
        is_done = not event.features.isdisjoint({PAST, PERFECT}) and event.features.isdisjoint(
            ONGOING
        )
        if not is_done or (kind == "taking" and is_atelic(sentence, event)):
            return False
        is_exact = kind == "exactly-taking" and not _has_several_objects(sentence, drs, event)
        is_exact &= not is_denied(sentence, event)
        added = [_lasts(event, length, EXACTLY if is_exact else AT_MOST)]
    else:
        added = [_lasts(event, length, AT_MOST)]
    sentence.remove(said)
    drs.replace([role], *added)
    return True


def _has_several_objects(sentence: Sentence, drs: DRS, event: Referent) -> bool:
    """Whether the object is counted. Many things done in two hours need not have filled them."""
    thing = sentence.role(drs, event, "object role")
    return bool(thing) and any(
        sentence.is_a(c.name, "count relation") for c in drs.about(thing or event)
    )


def _throughout(sentence: Sentence, event: Referent, length: Duration) -> list[Condition]:
    if is_denied(sentence, event) and not length.bound:
        # `Did not eat for two days` denies eating only within those days.
        return [Condition("throughout", event, Referent(name=f"{length.amount} {length.unit}"))]
    if is_one_work(sentence, event):
        event.features |= {UNFINISHED}  # to write a report for an hour is not to finish it
    is_current = event.features >= {PRESENT, PERFECT, PROGRESSIVE}
    event.features |= {DURATIVE}
    return [_lasts(event, length, AT_LEAST), *(until_now(sentence, event) if is_current else [])]


def _spending(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Read `spend an hour writing` and `take an hour to write` as writing for just that long."""
    spending = verb.subject
    if len(verb.arguments) != 1 or not spending.is_event:
        return False
    links = [(role, other) for role, event, other in drs.links() if event is spending]
    lengths = [(role, found) for role, x in links if (found := read_duration(sentence, x, role))]
    if len(lengths) != 1:
        return False
    (role, (length, said)), about = lengths[0], drs.about(spending)
    agent = sentence.role(drs, spending, "taker role") or sentence.role(
        drs, spending, "subject role"
    )
    if not (activity := _activity(sentence, drs, spending, agent)):
        if not agent or not sentence.is_a(verb.name, "lasting verb") or agent.name:
            return False
        sentence.remove(said)
        drs.replace([role], _lasts(agent, length, EXACTLY))
        return True
    event, linking = activity
    event.features = event.features - TENSES | spending.features
    sentence.remove([*said, *linking])
    rest = [each for each in about if each not in (verb, role, *linking)]
    for each in rest:
        if each.arguments[-1] is not agent:
            each.arguments[0] = event
    drs.replace([verb, role, *[each for each in rest if each.subject is spending]])
    drs.conditions.append(_lasts(event, length, EXACTLY))
    return True


def _activity(
    sentence: Sentence, drs: DRS, spending: Referent, agent: Referent | None
) -> tuple[Referent, list[Condition]] | None:
    """The event that the time is spent on, and the conditions that tie it to the spending."""
    for role in drs.about(spending):
        other = role.arguments[-1]
        content = content_of(sentence, drs, other) if isinstance(other, Referent) else None
        if content or (role.clauses() and sentence.is_a(role.name, "activity role")):
            event = main_event(clause := (content or role).clauses()[0])
            if not event or any(each.inner() for each in clause.conditions):
                return None
            linking = [role, *(drs.about(other) if content else [])]
            share_subject(sentence, clause, event, agent if agent is not other else None)
            drs.replace([content or role], *clause.conditions, content or role)
            drs.referents += clause.referents
            return event, linking
    # 一時間かけて書いた, spent an hour writing
    for link, event, other in drs.links():
        if other is spending and event.is_event:
            return event, [link]
    later = drs.events()[drs.events().index(spending) + 1 :] if spending in drs.referents else []
    for event in later:
        if sentence.role(drs, event, "subject role") is agent and drs.head(event):
            is_participle = event.features.isdisjoint(TENSES)
            event.features |= {UNFINISHED} if is_participle else set()
            return (
                (event, [])
                if is_participle or sentence.is_a(drs.head(spending), "converb of spending")
                else None
            )
    return None


MODIFIED = Rewrite("duration", (EXACTLY, "half"), _modified)
SPENDING = Rewrite("time-spent", ("spending verb",), _spending)
DURATION = Rewrite("duration", ("duration role",), _duration)
