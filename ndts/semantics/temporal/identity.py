"""When two clauses are about one event, and how the events of two sentences are ordered.

That Kim left on Monday leaves open that Kim left on Tuesday too. But to say how long it took, or
what it came before, is to speak of the one leaving; and some things happen only once.
"""

from collections import Counter
from itertools import pairwise

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal.calendar import date_of, equal
from ndts.semantics.temporal.features import MEASURED, PAST, SINCE, TIMED
from ndts.semantics.temporal.intervals import Time
from ndts.semantics.translation import to_type

_SAME_TIMES = Time(
    " × ".join(equal(f"{f}(x)", f"{f}(y)") for f in ("start_of", "end_of", "done_of"))
)
_SAME_ENDS = Time(" × ".join(equal(f"{f}(x)", f"{f}(y)") for f in ("start_of", "end_of")))
_THEN = "(d:event) → (e:event) → {}(d) → Past(d) → {}(e) → {}(e) → end_of(d) < done_of(e)"
Described = tuple[Sentence, Referent]


def same_events(problem: Problem) -> Axioms:
    by_verb: dict[str, list[Described]] = {}
    for sentence in problem.sentences:
        for event, verb in sentence.heads.items():
            if event.is_event and TIMED in event.features:
                by_verb.setdefault(verb, []).append((sentence, event))
    for verb, events in by_verb.items():
        if len({sentence for sentence, _ in events}) > 1 and _are_one(problem, verb, events):
            yield f"one-event-of-{verb}", to_type(_one_event(problem, verb, events))


def _are_one(problem: Problem, verb: str, events: list[Described]) -> bool:
    if any(SINCE in event.features for _, event in events):
        return True
    if sum(MEASURED in event.features for _, event in events) > 1:
        return True
    return all(_happens_once(sentence, verb, event) for sentence, event in events)


def _happens_once(sentence: Sentence, verb: str, event: Referent) -> bool:
    if sentence.is_a(verb, "once-only verb"):
        return True
    bearers = [each.arguments[-1] for each in _roles(sentence, event)]
    nouns = [sentence.noun(each) for each in bearers if isinstance(each, Referent)]
    if any(_is_first(sentence, each) for each in bearers):
        return sentence.is_a(verb, "creating verb")
    is_founded = any(sentence.is_a(noun, "institution noun") for noun in nouns)
    has_year = any(
        date.fields[0] is not None
        for c in sentence.uses(event)
        if (date := date_of(c.arguments[-1]))
    )
    return is_founded and has_year and sentence.is_a(verb, "founding verb")


def _is_first(sentence: Sentence, thing: object) -> bool:
    said = sentence.uses(thing) if isinstance(thing, Referent) else []
    return any(sentence.is_a(each.name, "first word") for each in said)


def _roles(sentence: Sentence, event: Referent) -> list[Condition]:
    return [
        each
        for each in sentence.uses(event)
        if len(each.arguments) == 2 and each.subject is event and not isinstance(each.name, Time)
        if isinstance(bearer := each.arguments[1], Referent) and not bearer.is_event
    ]


def _one_event(problem: Problem, verb: str, events: list[Described]) -> DRS:
    """Two such events with the same participants have the same times. Where a language has no
    articles, the same noun may be the same thing, unless the events are only dated."""
    one, other = Referent.event(), Referent.event()
    given = DRS([one, other], [Condition(verb, one), Condition(verb, other)])
    bearers: dict[str, list[tuple[Sentence, Referent]]] = {}
    for sentence, event in events:
        for role in _roles(sentence, event):
            bearer = Condition("", role.arguments[1]).subject
            bearers.setdefault(role.name, []).append((sentence, bearer))
    may_be_definite = bool(problem.vocabulary.word_class("topic pattern")) and any(
        MEASURED in event.features
        or any(_is_first(sentence, role.arguments[1]) for role in _roles(sentence, event))
        for sentence, event in events
    )
    for role_name, found in bearers.items():
        nouns = dict.fromkeys(sentence.noun(bearer) for sentence, bearer in found)
        is_bare = (
            may_be_definite and len(nouns) == 1 and all(nouns) and not any(b.name for _, b in found)
        )
        things = [Referent(), Referent()] if is_bare else [Referent()] * 2
        given.referents += dict.fromkeys(things)
        for event, thing in zip((one, other), things, strict=True):
            given.conditions.append(Condition(role_name, event, thing))
            given.conditions += [Condition(noun, thing) for noun in nouns if is_bare]
    is_since = any(SINCE in event.features for _, event in events)
    times = _SAME_ENDS if is_since else _SAME_TIMES
    return DRS([], [Condition(IF, given, DRS([], [Condition(times, one, other)]))])


def same_subjects(problem: Problem) -> Axioms:
    """A foreign word that is the bare subject of several clauses is most likely a name."""
    pattern, counts = problem.vocabulary.pattern("foreign name pattern"), Counter[str]()
    for sentence, role in problem.index.get(problem.vocabulary.word("subject role"), ()):
        noun = sentence.heads.get(Condition("", role.arguments[-1]).subject, "")
        counts[noun] += bool(pattern.fullmatch(noun))
    for noun, count in counts.items():
        is_bare = all(
            sentence.words(each.subject) == [noun]
            and not any(
                len(c.arguments) > 1 and c.subject is each.subject
                for c in sentence.uses(each.subject)
            )
            for sentence, each in problem.index.get(noun, ())
            if count > 2
        )
        if count > 2 and is_bare:
            yield f"one-{noun}", axiom("(x:entity) → (y:entity) → {0}(x) → {0}(y) → x = y", noun)


def narration(problem: Problem) -> Axioms:
    """`Then` is after what the sentence before has told."""
    for earlier, later in pairwise(problem.premises):
        words = [name for name in later.index if later.is_a(name, "then word")]
        told = [each.subject for each in earlier.root.conditions if each.name == PAST]
        if words and told and (verb := earlier.heads.get(told[-1])):
            for word in words:
                then = later.heads.get(later.index[word][0].subject, word)
                if then != verb:
                    yield f"{verb}-and-{word}-{then}", axiom(_THEN, verb, then, word)
