"""The times of an event, and comparisons of them.

An event runs from `start_of(e)` to `end_of(e)`. `done_of(e)` is the earliest time at which it has
happened: its start if it is a state or an activity, and else its end (Beaver and Condoravdi 2003).
"""

from functools import lru_cache

from ndts.semantics.drs import DRS, Condition, Defined, Referent, nested
from ndts.semantics.number import PLURAL
from ndts.semantics.scope import positive_parts
from ndts.semantics.sentence import Sentence
from ndts.semantics.temporal.calendar import equal
from ndts.semantics.temporal.features import (
    DURATIVE,
    FINISHED,
    ONGOING,
    STARTED,
    STOPPED,
    TIMED,
    is_process,
)
from ndts.semantics.vocabulary import NUMERAL


class Time(Defined):
    """A comparison of times."""


class Implied(Time):
    """One that a sentence says, but that a proof of the sentence need not show."""


@lru_cache(maxsize=4096)
def _named(text: str, is_implied: bool) -> Time:
    return Implied(text) if is_implied else Time(text)


def compare(
    text: str, one: Referent, other: Referent | None = None, implied: bool = False
) -> Condition:
    """A comparison of the times of `x` and `y`, written in `text`.

    There `{first}` and `{last}` are the first and the last time at which `x` happens, and `{First}`
    and `{Last}` those of `y`.
    """
    other = other or one
    for each in one, other:
        if each.is_event:
            each.features |= {TIMED}
    (first, last), (other_first, other_last) = _times(one, "x"), _times(other, "y")
    text = text.format(first=first, last=last, First=other_first, Last=other_last)
    return Condition(_named(text, implied), one, other)


def _times(referent: Referent, variable: str) -> tuple[str, str]:
    if not referent.is_event:
        ends = "begins_at", "ends_at"
    elif STARTED in referent.features:
        ends = "start_of", "start_of"
    elif FINISHED in referent.features or STOPPED in referent.features:
        ends = "end_of", "end_of"
    else:
        ends = "done_of", "end_of"
    return f"{ends[0]}({variable})", f"{ends[1]}({variable})"


def is_atelic(sentence: Sentence, event: Referent) -> bool:
    """Whether it has no end point, as `run` and `be building a house` have none."""
    verb = sentence.noun(event)
    if not event.features.isdisjoint({STARTED, FINISHED, STOPPED}):
        return False
    if not is_process(sentence, verb) or not event.features.isdisjoint({DURATIVE, *ONGOING}):
        return True
    return has_no_end(sentence, event, verb)


def has_no_end(sentence: Sentence, event: Referent, verb: str) -> bool:
    said = [each.name for each in sentence.uses(event)]
    if any(sentence.is_a(name, "goal role") for name in said) or is_total(sentence, event):
        return False
    has_object = any(sentence.is_a(name, "object role") for name in said)
    is_incremental = sentence.is_a(verb, "incremental verb")
    return sentence.is_a(verb, "atelic verb") or (is_incremental and not has_object)


def is_total(sentence: Sentence, event: Referent) -> bool:
    """Whether a number measures it out, as in `ran a mile` and `sang twice`. What is owned or
    known is all so at each moment."""
    if sentence.is_a(sentence.noun(event), "stative verb"):
        return False
    links = DRS([], sentence.uses(event)).links(sentence.vocabulary.word_class("measuring role"))
    return any(_is_measure(sentence, thing) for _, subject, thing in links if subject is event)


def _is_measure(sentence: Sentence, thing: Referent) -> bool:
    """Whether it has a count or a measure other than a length of time."""
    names = [each.name for each in sentence.uses(thing) if each.subject is thing]
    kinds = NUMERAL, "unit noun", "count relation", "vague amount"
    return not any(sentence.is_a(name, "time unit") for name in names) and any(
        isinstance(name, Defined) or sentence.is_a(name, *kinds) for name in names
    )


def is_one_work(sentence: Sentence, event: Referent) -> bool:
    """Whether it is the building of one house, or the like, which is not done until it ends."""
    things = [c.arguments[-1] for c in sentence.uses(event) if sentence.is_a(c.name, "object role")]
    is_single = any(isinstance(x, Referent) and PLURAL not in x.features for x in things)
    return is_single and sentence.is_a(sentence.noun(event), "accomplishment verb")


def is_denied(sentence: Sentence, event: Referent) -> bool:
    return any(
        event in each.referents and sentence.is_denied(each) for each in nested(sentence.root)
    )


def settle(sentence: Sentence) -> None:
    """Say when each event is done, and keep what is only implied where a proof may use it."""
    given = set(positive_parts(sentence.root, sentence.is_premise))
    for drs in nested(sentence.root):
        if drs not in given:
            drs.conditions = [each for each in drs.conditions if not isinstance(each.name, Implied)]
            continue
        for event in drs.events():
            if TIMED in event.features and event.features.isdisjoint({STARTED, STOPPED}):
                end = "start_of(x)" if is_atelic(sentence, event) else "end_of(x)"
                drs.conditions.append(compare(equal("done_of(x)", end), event, implied=True))
