"""Time: tense and aspect, dates and durations, and the order of events."""

from ndts.semantics.axioms import axiom
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal import (
    anchors,
    aspect,
    calendar,
    duration,
    habits,
    identity,
    intervals,
    location,
    margins,
    nouns,
    occasions,
    order,
    phases,
    present,
    states,
    tense,
)
from ndts.semantics.temporal.tensed_axioms import tensed

__all__ = ["REWRITES", "after_rewrites", "before_rewrites", "postulates", "readings", "tensed"]

# They run before the rewrites of other modules, which never see a phrase of time.
REWRITES = tuple(
    each._replace(apply=tense.unless_tenseless(each.apply))
    for each in (
        aspect.RESULT,
        phases.USED,
        phases.EARLIER,
        phases.CHANGE,
        phases.AUXILIARY,
        phases.COMPOUND,
        phases.PHASE,
        habits.NEVER,
        habits.ALWAYS,
        habits.EACH_PERIOD,
        duration.MODIFIED,
        duration.SPENDING,
        occasions.OVER,
        present.FUTURE,
        margins.MEASURE_PHRASE,
        margins.NOUN,
        present.IT_IS_NOW,
        present.NOW,
        nouns.PERSON,
        nouns.RELATION,
        location.AGO,
        location.ADVERB,
        duration.DURATION,
        location.DATED,
        order.THEN,
        order.LINK,
        location.LOCATED,
    )
)


def before_rewrites(sentence: Sentence) -> None:
    tense.lift(sentence)


def after_rewrites(sentence: Sentence) -> None:
    if "tenseless" not in sentence.conventions:
        states.as_states(sentence)
        intervals.settle(sentence)
        tense.lower(sentence)


def postulates(problem: Problem) -> Axioms:
    yield from aspect.postulates(problem)
    yield from states.postulates(problem)
    if not (times := _times(problem)):
        return
    text = "(e:event) → start_of(e) ≤ done_of(e) × done_of(e) ≤ end_of(e)"
    yield "events-run-forwards", axiom(text)
    given, asked = calendar.dates_in(problem)
    dates, chosen = [*given, *asked], _calendar(times, [*given, *asked])
    yield from calendar.postulates(dates, chosen)
    yield from anchors.deictic(dates, present.dates(problem), chosen)
    yield from habits.periods(problem, asked, location.WITHIN in times)
    yield from occasions.postulates(problem, times)
    yield from present.postulates(problem)
    if chosen.is_uniform:
        yield "months-are-alike", axiom(calendar.equal("month_length", "#31"))
    elif any("month_length" in each for each in times):
        yield "length-of-a-month", axiom("#28 ≤ month_length × month_length ≤ #31")


def readings(problem: Problem) -> Axioms:
    """What holds on the likeliest reading of the sentences."""
    yield from habits.readings(problem)
    yield from aspect.repetitions(problem)
    if times := _times(problem):
        given, asked = calendar.dates_in(problem)
        yield from anchors.same_cycle(given, asked, _calendar(times, [*given, *asked]))
        yield from anchors.past_weekdays(asked, present.dates(problem))
        yield from identity.same_events(problem)
        yield from identity.narration(problem)
        yield from identity.persistence(problem)
        yield from identity.same_subjects(problem)


def _times(problem: Problem) -> list[str]:
    return [name for name in problem.index if isinstance(name, intervals.Time)]


def _calendar(times: list[str], dates: list[calendar.Date]) -> calendar.Calendar:
    lengths = ["month_length" in each for each in times if "⊕" in each]
    lengths += [each.relative[0] in ("month", "year") for each in dates if each.relative]
    return calendar.Calendar(bool(lengths) and all(lengths))
