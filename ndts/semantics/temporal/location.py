"""When an event happens: at, before, after, since or until a date or another event."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, IS, Condition, Referent, copied, nested
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.calendar import Date, date_of, individual
from ndts.semantics.temporal.features import (
    COMPLETE,
    CONTINUOUS,
    DURATIVE,
    MEASURED,
    PAST,
    PERFECT,
    PRESENT,
    SINCE,
)
from ndts.semantics.temporal.intervals import Time, compare, is_atelic
from ndts.semantics.temporal.phrases import (
    consume,
    read_date,
    read_duration,
    spelt_date,
    split_suffix,
)

# `at` stands for in, on and during as well. It is the name of a role until its dates are merged.
AT = "@at"
NOW = Time("begins_at(y) ≤ now_at × now_at < ends_at(y)")
NOW_EXACTLY = Time("begins_at(y) ≤ now_at × now_at ≤ ends_at(y)")
# `⋖` is `<`, or `≤` for an instant, and `⋜` the reverse.
_RELATIONS = {
    "at": "{first} ⋖ ends_at(y) × begins_at(y) ≤ {last}",
    "by": "{first} ⋖ ends_at(y)",
    "before": "{first} < begins_at(y)",
    "after": "ends_at(y) ⋜ {last}",
    "onwards": "begins_at(y) ≤ {last}",
}


def _place(kind: str, event: Referent, time: Referent, implied: bool = False) -> Condition:
    date = date_of(time)
    # Nothing says that a meeting is no instant.
    is_closed = date is None or date.is_instant
    text = _RELATIONS.get(kind, kind).replace("⋖", "≤" if is_closed else "<")
    return compare(text.replace("⋜", "<" if is_closed else "≤"), event, time, implied)


def _one_word(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """In 2000年以前に, 会議の後に and 5時より前に, a noun is the relation."""
    event, noun = role.subject, role.arguments[-1]
    if not event.is_event or not isinstance(noun, Referent) or not noun.is_indefinite:
        return False
    said = [each for each in sentence.uses(noun) if each is not role]
    if not said or len(said[0].arguments) != 1 or any(each.subject is not noun for each in said):
        return False
    stem, relation = split_suffix(sentence.vocabulary, said[0].name)
    standards = [each for each in drs.about(event) if sentence.is_a(each.name, "comparative role")]
    if not relation:
        return False
    if stem:
        word, said[0].name = said[0].name, stem
        length = read_duration(sentence, noun, role)
        if sentence.is_a(word, "ago word") and length:
            role.name = "ago"
        elif not length or sentence.vocabulary.table("time role").get(relation) in (
            "by",
            "onwards",
        ):
            is_time = read_date(sentence, noun, role) or sentence.is_a(stem, "occasion noun")
            role.name, said[0].name = (relation, stem) if is_time else (role.name, word)
        else:
            said[0].name = word
        return said[0].name == stem
    if len(said) == 2 and sentence.is_a(said[1].name, "genitive role"):
        landmark = said[1].arguments[-1]
        assert isinstance(landmark, Referent)
        # 駅の前に is a place.
        is_time = read_date(sentence, landmark, said[1]) or not sentence.is_a(
            said[0].name, "place word"
        )
        if is_time or sentence.is_a(sentence.noun(landmark), "occasion noun"):
            consume(sentence, said)
            drs.replace([role], Condition(relation, event, landmark))
            return True
    elif len(said) == 1 and len(standards) == 1:
        consume(sentence, said)
        drs.replace([role, *standards], _than(sentence, drs, relation, standards[0], role))
        return True
    return False


def _than(
    sentence: Sentence, drs: DRS, relation: str, standard: Condition, role: Condition
) -> Condition:
    """Whoever came earlier than Kim came before Kim came."""
    event, rival = standard.subject, standard.arguments[-1]
    subject = sentence.role(drs, event, "subject role")
    if not isinstance(rival, Referent):
        return Condition(relation, event, rival)
    is_time = read_date(sentence, rival, standard) or sentence.is_a(
        sentence.noun(rival), "occasion noun"
    )
    if is_time or not subject:
        return Condition(relation, event, rival)
    said = [each for each in drs.about(event) if each not in (standard, role)]
    # Each has a victory of their own.
    own = [
        y
        for _, _, y in DRS([], said).links()
        if y is not subject and y.is_indefinite and len(sentence.uses(y)) == 2
    ]
    nouns = [each for y in own for each in drs.about(y)]
    other = copied(DRS([*own, event], [*nouns, *said]), {subject: rival})
    drs.conjoin(other)
    return Condition(relation, event, other.referents[-1])


def _adverb(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """`Yesterday`, and `now`, which adds nothing to a present tense."""
    event = adverb.subject
    if len(adverb.arguments) != 1:
        return False
    roles = [each for each in sentence.uses(event) if each is not adverb]
    if not event.is_event:
        if len(roles) != 1 or not sentence.is_a(roles[0].name, "time role"):
            return False
        event = roles[0].subject
    if sentence.is_a(adverb.name, "now word"):
        if event.is_event and PRESENT in event.features:
            consume(sentence, [adverb, *roles[: event is not adverb.subject]])
            return True
        return False
    date = spelt_date(sentence.vocabulary, adverb.name)
    if date and event is adverb.subject:
        drs.replace([adverb], Condition(AT, event, individual(date)))
    return bool(date) and event is adverb.subject


def _it_is_now(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """`It is now 1996`, `today is 3 May` and 今日は5日だ all say that now lies in the date."""
    now = word.subject
    rules = [c for c in sentence.root.conditions if c.name == IF and c.arguments[0] is drs]
    if rules and len(drs.conditions) == 1:
        found, said, drs = read_date(sentence, now, None, word), rules, sentence.root
    elif drs is sentence.root or sentence.is_denied(drs):
        found, said = _said_to_be(sentence, drs, word)
    else:
        return False
    if not found or found[0].relative:
        return False
    name = individual(found[0])
    drs.replace(said[-1:], Condition(NOW_EXACTLY if found[0].is_instant else NOW, name, name))
    consume(sentence, [*said, *found[1]])
    return True


def _said_to_be(
    sentence: Sentence, drs: DRS, word: Condition
) -> tuple[tuple[Date, list[Condition]] | None, list[Condition]]:
    now = word.subject
    if not now.is_event and (found := read_date(sentence, now, None, word)):
        return found, [word]
    states = [now] if now.is_event else [e for _, e, x in drs.links() if x is now and e.is_event]
    said, subject = [word], now
    for state in states[:1]:
        head, about = drs.head(state), drs.about(state)
        is_copula = head in ("", word.name) or sentence.is_a(head, "copula word")
        bearer = sentence.role(drs, state, "subject role")
        if not (is_copula and bearer and len(about) <= 3 and PRESENT in state.features):
            return None, []
        said, subject = [*about, word], bearer
    for equation, *sides in drs.links([IS]):
        if subject in sides and (
            subject is now or sentence.is_a(sentence.noun(subject), "pronoun word")
        ):
            date = sides[sides[0] is subject]
            return read_date(sentence, date, equation), [*said, equation]
    return read_date(sentence, subject, None, *said), said


def _dated(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    event, time = role.subject, role.arguments[-1]
    kind = sentence.vocabulary.table("time role")[role.name]
    if not event.is_event or not isinstance(time, Referent) or time.is_event:
        return False
    is_sure = sentence.is_a(role.name, "only of time")
    # What is put off to Monday does not happen then, and a price may rise by 2000.
    if not is_sure and sentence.is_a(f"{sentence.noun(event)}_{role.name}", "scalar phrase"):
        return False
    if kind == "between":
        return _between(sentence, drs, role, time)
    if kind == "ago":
        length = read_duration(sentence, time, role)
        date = length[0].ago() if length and not length[0].bound else None
        found = (date, length[1]) if date and length else None
        kind = "at"
    else:
        found = read_date(sentence, time, role)
    if kind == "at" and not found and _is_any_period(sentence, time):
        drs.replace([role], _place(_RELATIONS[kind].replace("⋖", "<"), event, time))
        return True
    if not found and not is_sure:
        return False
    if found and kind == "at":
        consume(sentence, found[1])
        drs.replace([role], Condition(AT, event, individual(found[0])))
        return True
    if kind == "ago" or role.name == "ago" or (not found and read_duration(sentence, time, role)):
        return False
    time = individual(found[0]) if found else time
    if (said := _related(sentence, drs, kind, event, time)) is None:
        return False
    consume(sentence, found[1] if found else [])
    drs.replace([role], *said)
    return True


def _is_any_period(sentence: Sentence, time: Referent) -> bool:
    """Whether it is the day of `every day`."""
    givens = [each.clauses()[0] for each in sentence.conditions() if each.name == IF]
    return any(
        time in each.referents and sentence.is_a(each.head(time), "time unit") for each in givens
    )


def _between(sentence: Sentence, drs: DRS, role: Condition, group: Referent) -> bool:
    members = [each for each in sentence.uses(group) if each is not role]
    found = [date for each in members if (date := read_date(sentence, each.subject, each))]
    if len(members) != 2 or len(found) != 2:
        return False
    consume(sentence, [*members, *found[0][1], *found[1][1]])
    ends = zip(("onwards", "by"), found, strict=True)
    drs.replace([role], *[_place(kind, role.subject, individual(date)) for kind, (date, _) in ends])
    return True


def _related(
    sentence: Sentence, drs: DRS, kind: str, event: Referent, time: Referent
) -> list[Condition] | None:
    if kind in _RELATIONS:
        return [_place(kind, event, time)]
    is_denied = any(
        event in each.referents and sentence.is_denied(each) for each in nested(sentence.root)
    )
    is_lasting = is_atelic(sentence, event)
    has_end = any(
        sentence.vocabulary.table("time role").get(c.name) == "until" for c in drs.about(event)
    )
    if (
        kind == "from"
        and event.features >= {PRESENT, CONTINUOUS}
        and not (has_end or DURATIVE in event.features)
    ):
        kind = "since"
    if kind == "since" and (is_denied or not is_lasting):
        # It has happened at some time since, or at none.
        return [_place("onwards", event, time)]
    if is_denied and kind != "from":
        # Not to leave until five is not to leave before. Not to sleep until then is ambiguous.
        return None if is_lasting else [_place("before", event, time)]
    if is_denied:
        return None
    event.features |= {DURATIVE}
    if kind == "until":
        return [_place("at", event, time)]
    said = [_place("by", event, time), _place("begins_at(y) ≤ start_of(x)", event, time, True)]
    return said + (until_now(event) if kind == "since" else [_place("onwards", event, time)])


def until_now(event: Referent) -> list[Condition]:
    """What has gone on since some time did go on, and does."""
    if PRESENT not in event.features:
        return []
    event.features = event.features - {PERFECT} | {PAST, COMPLETE, SINCE, MEASURED}
    return [compare("now_at ≤ end_of(x)", event)]


def _located(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """An event's dates make one, as `at five on Monday` do, or else are those of several events."""
    event = role.subject
    roles = [each for each in drs.about(event) if each.name == AT]
    dates: list[Date] = []
    for date in sorted(
        filter(None, [date_of(each.arguments[1]) for each in roles]), key=lambda d: d.known
    ):
        merged = [(each, whole) for each in dates if (whole := each.merged(date))]
        dates = [dict(merged).get(each, each) for each in dates] if merged else [*dates, date]
    drs.replace(roles)
    if len(dates) == 1 and _frames_periods(sentence, drs, event, dates[0]):
        return True
    said = drs.about(event)
    for date in dates[1:] if event in drs.referents else ():
        other = copied(DRS([event], said))
        drs.conjoin(other)
        drs.conditions += _at(sentence, other.referents[0], date)
    for date in dates[:1] if event in drs.referents else dates:
        drs.conditions += _at(sentence, event, date)
    return True


def _at(sentence: Sentence, event: Referent, date: Date) -> list[Condition]:
    """What 終わっていた on some day had ended by then. Whoever 来ていた may have left since."""
    verb, time = sentence.noun(event), individual(date)
    if {PAST, CONTINUOUS} <= event.features and sentence.is_a(verb, "final verb"):
        return [_place("by", event, time)]
    if {PAST, CONTINUOUS} <= event.features and sentence.is_a(verb, "change verb"):
        return [_place("by", event, time), Condition("result_at", event, time)]
    if event.features >= {PRESENT, CONTINUOUS} and date.fields[0] is not None:
        event.features |= {PAST, COMPLETE}  # 1990年に来日している is a perfect
    return [_place("at", event, time)]


def _frames_periods(sentence: Sentence, drs: DRS, event: Referent, date: Date) -> bool:
    """`Every month in 1994` is about the months of that year."""
    for rule in [each for each in drs.conditions if each.name == IF]:
        given, then = rule.clauses()
        periods = [x for x in given.referents if sentence.is_a(given.head(x), "time unit")]
        roles = [each for each in then.about(event) if each.arguments[-1] in periods]
        if (
            roles
            and date.unit in ("year", "month", "week")
            and date.unit != sentence.vocabulary.table("time unit")[given.head(periods[0])]
        ):
            text = "begins_at(y) ≤ begins_at(x) × ends_at(x) ≤ ends_at(y)"
            given.conditions.append(compare(text, periods[0], individual(date)))
            return True
    return False


def _future(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    """The plain form of a verb of change is about the future anyway. A state would be present."""
    clause = operator.clauses()[0]
    events = clause.events()
    if len(events) != 1 or is_atelic(sentence, events[0]):
        return False
    drs.referents += clause.referents
    drs.replace([operator], *clause.conditions)
    return True


FUTURE = Rewrite("future-event", ("future operator",), _future)
ONE_WORD = Rewrite("relation-as-noun", ("adverbial role",), _one_word)
IT_IS_NOW = Rewrite("present-date", ("now word", "today word"), _it_is_now)
ADVERB = Rewrite("adverb-of-time", ("now word", "deictic date"), _adverb)
DATED = Rewrite("time-of-event", ("time role",), _dated)
LOCATED = Rewrite("time-of-event", (AT,), _located)


def present_dates(problem: Problem) -> list[Date]:
    """Those that the premises say it is now."""
    said = [
        each
        for p in problem.premises
        for name in (NOW, NOW_EXACTLY)
        for each in p.index.get(name, ())
    ]
    return list(dict.fromkeys(filter(None, [date_of(each.subject) for each in said])))


def postulates(problem: Problem, times: list[str]) -> Axioms:
    """What is past has happened by now. It is stated where a hypothesis asks how early something
    was, since it would make a past tense with a date to come a contradiction."""
    is_asked = any(
        "done_of(x) <" in name and "end_of" not in name for name in problem.hypothesis.index
    )
    if is_asked and PAST in problem.index and any("now_at" in each for each in times):
        yield "the-past-is-before-now", axiom("(e:event) → Past(e) → done_of(e) ≤ now_at")
