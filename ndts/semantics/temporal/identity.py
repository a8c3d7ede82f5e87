"""When two clauses are about one event, and how the events of two sentences are ordered.

That Kim left on Monday leaves open that Kim left on Tuesday too. But to say how long it took, or
what it came before, is to speak of the one leaving; and some things happen only once.
"""

from itertools import pairwise, product
from typing import NamedTuple

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal.calendar import YEAR, Date, date_of, equal
from ndts.semantics.temporal.features import (
    MEASURED,
    PAST,
    PERFECT,
    PHASES,
    PRESENT,
    SINCE,
    TIMED,
)
from ndts.semantics.temporal.intervals import Time
from ndts.semantics.translation import rule_type

_ENDS = [equal(f"{each}(x)", f"{each}(y)") for each in ("start_of", "end_of", "done_of")]
_SAME_TIMES, _SAME_ENDS = Time(" × ".join(_ENDS)), Time(" × ".join(_ENDS[:2]))
_THEN = "(d:event) → (e:event) → {}(d) → Past(d) → {}(e) → {}(e) → end_of(d) < done_of(e)"
_STAYS = (
    "(d:event) → (e:event) → (x:entity) → (y:entity) → {0}(d) → {1}(d,x) → {2}(d,y)"
    " → {3}(e) → {1}(e,x) → {4}(e,y) → start_of(e) ≤ done_of(d)"
)
_ONE = "(x:entity) → (y:entity) → {0}(x) → {0}(y) → x = y"


class _Told(NamedTuple):
    """An event as one sentence tells it."""

    sentence: Sentence
    event: Referent

    @property
    def roles(self) -> list[tuple[str, Referent]]:
        return [
            (each.name, bearer)
            for each in self.sentence.uses(self.event)
            if len(each.arguments) == 2 and not isinstance(each.name, Time)
            if isinstance(bearer := each.arguments[1], Referent) and not bearer.is_event
        ]

    @property
    def dates(self) -> set[Date]:
        said = self.sentence.uses(self.event)
        return {date for each in said if (date := date_of(each.arguments[-1]))}

    def has(self, kind: str) -> bool:
        """Whether it or a participant has a word of this class."""
        uses, described = self.sentence.uses, [self.event, *[bearer for _, bearer in self.roles]]
        return any(self.sentence.is_a(c.name, kind) for each in described for c in uses(each))


def same_events(problem: Problem) -> Axioms:
    by_verb: dict[str, list[_Told]] = {}
    for sentence in problem.sentences:
        for event, verb in sentence.heads.items():
            if event.is_event and TIMED in event.features:
                by_verb.setdefault(verb, []).append(_Told(sentence, event))
    for verb, events in by_verb.items():
        is_repeated = len({each.sentence for each in events}) > 1
        if is_repeated and (_is_one_story(events) or all(map(_happens_once, events))):
            yield from _one_event(problem, verb, events)


def _is_one_story(events: list[_Told]) -> bool:
    """Whether several clauses may tell of one event: not a habit, a repeat, or two dates."""
    features = [each.event.features for each in events]
    if any(SINCE in each for each in features):
        return True
    if any(PRESENT in each and each.isdisjoint({PAST, PERFECT}) for each in features):
        return False
    dated = [each.dates for each in events if each.event.features.isdisjoint(PHASES)]
    is_again = any(each.has("repeating adverb") for each in events)
    is_apart = len({frozenset(each) for each in dated if each}) > 1
    return sum(MEASURED in each for each in features) > 1 and not (is_again or is_apart)


def _happens_once(told: _Told) -> bool:
    if told.has("first word"):
        return told.has("creating verb")
    has_year = any(date.fields[YEAR] is not None for date in told.dates)
    is_founded = has_year and told.has("founding verb") and told.has("institution noun")
    return is_founded or told.has("once-only verb")


def _one_event(problem: Problem, verb: str, events: list[_Told]) -> Axioms:
    """That two such events with the same participants have the same times.

    Where a language has no articles, the same noun may be the same thing, unless the events are
    only dated.
    """
    one, other = Referent.event(), Referent.event()
    given = DRS([one, other], [Condition(verb, one), Condition(verb, other)])
    nouns: dict[str, list[str]] = {}
    for each in events:
        for role, bearer in each.roles:
            nouns.setdefault(role, []).append("" if bearer.name else each.sentence.noun(bearer))
    may_be_definite = bool(problem.vocabulary.word_class("topic pattern")) and any(
        MEASURED in each.event.features or each.has("first word") for each in events
    )
    for role, (noun, *others) in nouns.items():
        is_subject = role == problem.vocabulary.word("subject role")
        if is_subject and len(others) + 1 < len(events):
            continue  # some clause leaves it out
        is_bare = may_be_definite and bool(noun) and set(others) <= {noun}
        things = [Referent(), Referent()] if is_bare else [Referent()] * 2
        given.referents += dict.fromkeys(things)
        for event, thing in zip((one, other), things, strict=True):
            given.conditions += [Condition(role, event, thing), *[Condition(noun, thing)] * is_bare]
        if is_bare and is_subject and _is_bare(problem, noun):
            yield f"one-{noun}", axiom(_ONE, noun)
    is_since = any(SINCE in each.event.features for each in events)
    same = Condition(_SAME_ENDS if is_since else _SAME_TIMES, one, other)
    yield f"one-event-of-{verb}", rule_type(given, DRS([], [same]))


def same_subjects(problem: Problem) -> Axioms:
    """A foreign word that is the bare subject of three clauses or more is most likely a name."""
    pattern = problem.vocabulary.pattern("foreign name pattern")
    roles = problem.index.get(problem.vocabulary.word("subject role"), ())
    nouns = [
        sentence.heads.get(y, "") for sentence, role in roles for _, _, y in DRS([], [role]).links()
    ]
    for noun in dict.fromkeys(nouns):
        if nouns.count(noun) > 2 and pattern.fullmatch(noun) and _is_bare(problem, noun):
            yield f"one-{noun}", axiom(_ONE, noun)


def _is_bare(problem: Problem, noun: str) -> bool:
    """Whether nothing else is ever said of what it describes, as that it is red or another."""
    return all(
        other is each or other.subject is not each.subject
        for sentence, each in problem.index.get(noun, ())
        for other in sentence.uses(each.subject)
    )


def narration(problem: Problem) -> Axioms:
    """That a clause with `then` comes after what the sentence before has told."""
    for earlier, later in pairwise(problem.premises):
        told = [each.subject for each in earlier.root.conditions if each.name == PAST]
        verb = earlier.heads.get(told[-1]) if told else None
        for word in [name for name in later.index if later.is_a(name, "then word")]:
            then = later.heads.get(later.index[word][0].subject, word)
            if verb and then != verb:
                yield f"{verb}-and-{word}-{then}", axiom(_THEN, verb, then, word)


def persistence(problem: Problem) -> Axioms:
    """That one who arrived somewhere, and is still there, has been there since."""
    subject = problem.vocabulary.word("subject role")
    names = problem.words_of("arriving verb"), problem.words_of("lasting adverb")
    for verb, adverb in product(*names):
        for goal, place in product(problem.words_of("place role"), repeat=2):
            type_ = axiom(_STAYS, verb, subject, goal, adverb, place)
            yield f"{adverb}-{place}-since-{verb}-{goal}", type_
