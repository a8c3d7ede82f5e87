"""What time it is now, which is `now_at`."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, IS, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.calendar import Date, date_of, individual
from ndts.semantics.temporal.features import (
    COMPLETE,
    CONTINUOUS,
    MEASURED,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    REPEATED,
    SINCE,
    is_process,
)
from ndts.semantics.temporal.intervals import Time, compare, has_no_end, is_atelic, is_one_work
from ndts.semantics.temporal.phrases import read_date

_NOW_IN = Time("begins_at(y) ≤ now_at × now_at < ends_at(y)")
_NOW_AT = Time("begins_at(y) ≤ now_at × now_at ≤ ends_at(y)")
_Found = tuple[Date, list[Condition]]


def until_now(sentence: Sentence, event: Referent) -> list[Condition]:
    """The conditions that what has gone on since some time still goes on."""
    if PRESENT not in event.features:
        return []
    event.features = event.features - {PERFECT} | {PAST, SINCE, MEASURED}
    if has_no_end(sentence, event, verb := sentence.noun(event)) or not is_process(sentence, verb):
        event.features |= {COMPLETE}
    elif CONTINUOUS in event.features and not is_one_work(sentence, event):
        event.features |= {REPEATED}  # 書いている may be of one deed, or of many that are done
    elif event.features.isdisjoint(ONGOING) and not is_one_work(sentence, event):
        event.features |= {COMPLETE}
    return [compare("now_at ≤ end_of(x)", event)]


def _it_is_now(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Read `it is now 1996`, `today is 3 May` and 今日は5日だ as placing now in the date."""
    rules = [c for c in sentence.root.conditions if c.name == IF and c.arguments[0] is drs]
    if rules and len(drs.conditions) == 1:  # the grammar takes 今日は for a general topic
        found, said, drs = read_date(sentence, word.subject, None, word), rules, sentence.root
    elif drs is sentence.root or sentence.is_denied(drs):
        found, said = _said_to_be(sentence, drs, word)
    else:
        return False
    if not found or found[0].relative:
        return False
    name = individual(found[0])
    drs.replace(said[-1:], Condition(_NOW_AT if found[0].is_instant else _NOW_IN, name, name))
    sentence.remove([*said, *found[1]])
    return True


def _said_to_be(
    sentence: Sentence, drs: DRS, word: Condition
) -> tuple[_Found | None, list[Condition]]:
    """The date, and the conditions that say that it is now."""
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
    is_empty = subject is now or sentence.is_a(sentence.noun(subject), "pronoun word")
    for equation, *sides in drs.links([IS]):
        if is_empty and subject in sides:
            return read_date(sentence, sides[sides[0] is subject], equation), [*said, equation]
    return read_date(sentence, subject, None, *said), said


def _now(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Drop `now` from a present tense, to which it adds nothing."""
    said = [word] if word.subject.is_event else sentence.uses(word.subject)
    role = said[-1]
    is_adverb = role is word or (len(said) == 2 and sentence.is_a(role.name, "adverbial role"))
    if len(word.arguments) != 1 or not is_adverb or PRESENT not in role.subject.features:
        return False
    sentence.remove(said)
    return True


def _future(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    """The plain form of a verb of change is about the future anyway. A state would be present."""
    clause = operator.clauses()[0]
    events = clause.events()
    if len(events) != 1 or is_atelic(sentence, events[0]):
        return False
    drs.splice(operator, clause)
    return True


def dates(problem: Problem) -> list[Date]:
    """Those that the premises say it is now."""
    said = [
        each
        for premise in problem.premises
        for name in (_NOW_IN, _NOW_AT)
        for each in premise.index.get(name, ())
    ]
    return list(dict.fromkeys(filter(None, [date_of(each.subject) for each in said])))


def postulates(problem: Problem) -> Axioms:
    """That what is past has happened by now.

    It is stated only where a hypothesis asks how early something was, since it would make a past
    tense with a date to come a contradiction.
    """
    times = [name for name in problem.hypothesis.index if isinstance(name, Time)]
    is_asked = any(name.startswith("done_of(x)") and "end_of" not in name for name in times)
    if is_asked and PAST in problem.index and dates(problem):
        yield "the-past-is-before-now", axiom("(e:event) → Past(e) → done_of(e) ≤ now_at")


FUTURE = Rewrite("future-event", ("future operator",), _future)
IT_IS_NOW = Rewrite("present-date", ("now word", "today word"), _it_is_now)
NOW = Rewrite("now-is-the-present", ("now word",), _now)
