"""Measures, which are exact. Each is a multiple of its base unit, as `#3000 ⊗ gram` is.

It is the degree of the thing that is said to weigh, cost or be so tall, or else `amount_of` the
measure phrase's own referent.
"""

import re
from typing import NamedTuple

from ndts.semantics.drs import DRS, IS, Condition, Property, Referent, nested, property_of
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import Amount, Limit, amount_of, limits, read_amount
from ndts.semantics.quantities.counts import conjuncts
from ndts.semantics.quantities.magnitudes import (
    AMOUNT,
    DEGREE,
    Magnitude,
    measured,
    ordered,
    times,
    unit,
)
from ndts.semantics.quantities.maximality import IN_QUESTION, no_event_with
from ndts.semantics.quantities.owners import other_than, take_owner, take_scale_verb
from ndts.semantics.quantities.scales import (
    AS_MUCH,
    MORE,
    MORE_BY,
    adjective_of,
    degree,
    graded,
    scale_of,
)
from ndts.semantics.quantities.units import Unit, scales_of, units_of
from ndts.semantics.scope import is_asserted
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import STARTS_WITH_NUMBER

_COMPOUND = re.compile(r"([0-9][0-9.,]*)-([^\W\d]+)(?:-([^\W\d]+))?")


class Target(NamedTuple):
    """What a measure is the size of. With an `event`, it is the most that such an event has."""

    size: Magnitude
    unit: Unit
    bound: str = ""  # that the construction gives a bare number
    event: Referent | None = None


def _compound(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Read a measure inside a compound: `a 30-year-old man`, `a 50-dollar ticket`."""
    bearer, last = word.subject, word.arguments[-1]
    name = last.name if isinstance(last, Referent) and last is not bearer else word.name
    if not (match := _COMPOUND.fullmatch(name)) or bearer.is_event or len(word.arguments) > 2:
        return False
    amount, vocabulary = read_amount(sentence.vocabulary, match[1]), sentence.vocabulary
    if not amount or not (units := units_of(vocabulary, match[2])):
        return False
    if not (scale := match[3] or vocabulary.table("unit scale").get(match[2])):
        return False
    if not scales_of(vocabulary, scale):
        return False
    drs.replace([word], *_within(_on_scale(sentence, bearer, scale, units), amount))
    return True


def _measure(sentence: Sentence, drs: DRS, number: Condition) -> bool:
    if not (amount := amount_of(sentence, number)):
        return False
    together, targets = conjuncts(sentence, drs, number, amount), []
    if not _unit_noun(sentence, drs, number):
        return _age(sentence, drs, number, amount) or _unitless(sentence, drs, number, amount)
    for each in together:
        noun = _unit_noun(sentence, drs, each) or each
        is_extent = _is_extent(sentence, each.subject, noun.name)
        drs.conditions = [c for c in drs.conditions if c is not noun or is_extent]
        if not is_extent:
            each.subject.features -= {PLURAL}
        units = units_of(sentence.vocabulary, noun.name)
        target = _target(sentence, drs, each, noun.name, units)
        targets.append(target._replace(bound="at_least", event=None) if is_extent else target)
    target = targets[0]._replace(size=[term for each in targets for term in each.size])
    new = _within(target, amount)
    if all(each.event for each in targets) and is_asserted(sentence, drs):
        new += _no_other(sentence, drs, together, targets, _limits(target, amount))
    drs.replace(together, *new)
    return True


def _limits(target: Target, amount: Amount) -> tuple[Limit | None, Limit | None]:
    amount = amount._replace(bound=amount.bound or target.bound)
    return limits(amount, unit(target.unit.base), target.unit.size)


def _within(target: Target, amount: Amount) -> list[Condition]:
    lower, upper = _limits(target, amount)
    new = [ordered(lower.magnitude, target.size, lower.is_strict)] if lower else []
    return new + ([ordered(target.size, upper.magnitude, upper.is_strict)] if upper else [])


def _no_other(
    sentence: Sentence,
    drs: DRS,
    numbers: list[Condition],
    targets: list[Target],
    bounds: tuple[Limit | None, Limit | None],
) -> list[Condition]:
    """The denials that make a measure exact: what cost 50 dollars cost neither more nor less.

    One who ran 5 km ran no further then. A sentence that has the verb again may be about two
    occasions, so it gets no denial.
    """
    events = [each.event for each in targets if each.event]
    verb, (lower, upper) = drs.head(events[0]), bounds
    size = [term for each in targets for term in each.size]
    varied = [*[each.arguments[0] for each in size], *events]
    own = [each for each in varied if isinstance(each, Referent) and each in drs.referents]
    if sum(each.name == verb for each in sentence.conditions()) != len(numbers):
        return []
    if len(own) < len(varied) or not all(each.is_indefinite for each in own):
        return []
    excesses = [ordered(upper.magnitude, size, not upper.is_strict)] if upper else []
    if lower and sentence.is_a(verb, "scale verb"):
        excesses.append(ordered(size, lower.magnitude, not lower.is_strict))
    is_sure = sentence.is_a(verb, "scale verb") or sentence.uses_convention("exact_counts")
    occasion = [Condition(IN_QUESTION, each) for each in events if not is_sure]
    return [no_event_with([each, *occasion], own) for each in excesses]


def _unit_noun(sentence: Sentence, drs: DRS, number: Condition) -> Condition | None:
    nouns = [each for each in drs.before(number).about(number.subject) if len(each.arguments) == 1]
    return next((c for c in reversed(nouns) if units_of(sentence.vocabulary, c.name)), None)


def _is_extent(sentence: Sentence, period: Referent, noun: str) -> bool:
    """Whether a length of time is a lower bound: to sleep for three hours is to sleep for two."""
    match sentence.uses(period):
        case [_, _, role] if role.subject.is_event and sentence.is_a(noun, "occasion noun"):
            return True
        case [_, _, role] if sentence.is_a(role.name, "extent role"):
            is_measured = sentence.is_a(sentence.noun(role.subject), "measure verb")
            is_scale = sentence.is_a(sentence.noun(role.subject), "existential verb")
            return sentence.is_a(noun, "duration noun") and not (is_measured or is_scale)
    return False


def _age(sentence: Sentence, drs: DRS, number: Condition, amount: Amount) -> bool:
    """Read a bare number as an age: `Kim is 30`, `the boy is over 18`."""
    bearer, vocabulary, old = number.subject, sentence.vocabulary, [number]
    match [each for each in sentence.uses(bearer) if each is not number]:
        case [equation] if equation.name == IS and equation in drs.conditions:
            old.append(equation)
            bearer = other_than(equation, bearer)
        case _ if not bearer.name:
            return False
    is_person = sentence.is_a(bearer.name, "personal name") or (
        sentence.is_a(sentence.noun(bearer), "human noun", "person word")
        and not (bearer.description and PLURAL in bearer.features)
    )
    word = vocabulary.word("unit of age")
    if not is_person or not word or amount.value < 2:
        return False
    scale = vocabulary.word("scale of age")
    drs.replace(
        old, *_within(_on_scale(sentence, bearer, scale, units_of(vocabulary, word)), amount)
    )
    return True


def _unitless(sentence: Sentence, drs: DRS, number: Condition, amount: Amount) -> bool:
    """Read a measure with no unit: `a population of 12,000`, 人口は五万人だ."""
    measure = number.subject
    uses = [each for each in drs.conditions if measure in each.arguments and each is not number]
    people = [each for each in uses if sentence.is_a(each.name, "person word")]
    things = [other_than(each, measure) for each in uses if len(each.arguments) == 2]
    if not any(
        sentence.is_a(sentence.noun(each), "noun of a count") for each in (measure, *things)
    ):
        return False
    if len(drs.words(measure)) > len(people) + 1:
        return False
    drs.conditions = [each for each in drs.conditions if each not in people]
    measure.features -= {PLURAL}
    drs.replace([number], *_within(_target(sentence, drs, number, "", [Unit("one", 1)]), amount))
    return True


def _on_scale(sentence: Sentence, bearer: Referent, word: str, units: list[Unit]) -> Target:
    unit_ = _fitting(sentence, word, units)
    scale = scale_of(sentence.vocabulary, word, unit_.base)
    return Target(measured(DEGREE, bearer, property_of(scale.name)), unit_)


def _fitting(sentence: Sentence, word: str, units: list[Unit]) -> Unit:
    """The unit that a scale or a verb calls for. If that is not clear, it converts to nothing."""
    bases = {each.base for each in scales_of(sentence.vocabulary, word)}
    bases.add(sentence.vocabulary.table("verb unit").get(word, ""))
    fitting = [each for each in units if each.base in bases] or units
    return fitting[0] if len(fitting) == 1 else Unit("/".join(each.base for each in units), 1)


def _target(
    sentence: Sentence, drs: DRS, number: Condition, noun: str, units: list[Unit]
) -> Target:
    """Takes out the conditions that only say what is measured."""
    measure, is_a = number.subject, sentence.is_a
    uses = [each for each in sentence.uses(measure) if each is not number]
    is_own = drs.introduces(measure)
    if not is_own or any(len(each.arguments) == 1 for each in uses):
        return _described(sentence, drs, measure, noun, units)
    if len(uses) == 1 and (found := _compared(sentence, uses[0], number, units)):
        return found
    if len(uses) == 1 and uses[0].name == IS and uses[0] in drs.conditions:
        drs.replace(uses)
        return _described(sentence, drs, other_than(uses[0], measure), noun, units)
    links = [each for each in uses if each in drs.conditions and len(each.arguments) == 2]
    for link in [each for each in links if is_a(each.name, "genitive role")]:
        thing, is_head = other_than(link, measure), link.subject is measure
        is_prenominal = is_a(link.name, "prenominal role")
        if is_a(sentence.noun(thing), "scale noun") and not is_head and len(uses) == 1:
            drs.replace([link])  # a weight of 3 kg
            return _described(sentence, drs, thing, noun, units)
        if is_head != is_prenominal and _is_stuff(sentence, drs, thing, is_prenominal):
            drs.replace([link])  # 2 kg of rice, 2キロの米
            if is_prenominal:
                return _described(sentence, drs, thing, noun, units)
            _move_before(drs, number, thing)
            sentence.merge(thing, measure)
    return _in_event(sentence, drs, measure, units)


def _move_before(drs: DRS, number: Condition, thing: Referent) -> None:
    """Move the thing's noun so that it is the first thing that is said of the merged referent."""
    own = drs.about(thing)[:1]
    drs.replace(own)
    first = next(each for each in drs.conditions if number.subject in each.arguments)
    drs.replace([first], *own, first)


def _is_stuff(sentence: Sentence, drs: DRS, thing: Referent, may_be_known: bool) -> bool:
    noun = sentence.noun(thing)
    is_own = drs.introduces(thing) and bool(drs.words(thing))
    is_counted = any(amounts.amount_word(sentence, each) for each in drs.about(thing))
    is_number = is_counted or bool(units_of(sentence.vocabulary, noun))
    return (is_own or may_be_known) and not is_number


def _compared(
    sentence: Sentence, use: Condition, number: Condition, units: list[Unit]
) -> Target | None:
    """The target of a measure on an adjective:

    `180 cm tall`, `taller than 180 cm`, `3 cm taller than Ada`.
    """
    vocabulary, measure, bearer = sentence.vocabulary, number.subject, use.subject
    home = next((each for each in nested(sentence.root) if use in each.conditions), None)
    if not home or number not in home.conditions or bearer.is_event:
        return None
    match use.name, use.arguments:
        case word, [_, other] if other is measure and sentence.is_a(word, "measured adjective"):
            home.replace([use])
            return _on_scale(sentence, bearer, vocabulary.table("measured adjective")[word], units)
        case name, [_, Referent() as rival, gap, Property() as scale] if name == MORE_BY:
            if gap is not measure:
                return None
            unit_ = _fitting(sentence, adjective_of(vocabulary, scale), units)
            one, lesser = (degree(vocabulary, each, scale, unit_.base) for each in (bearer, rival))
            home.replace([use])
            return Target(one + times(-1, lesser), unit_)
        case name, [first, second, Property() as scale] if name in (MORE, AS_MUCH):
            amount = amount_of(sentence, number)
            if not amount or amount.bound:
                return None
            unit_ = _fitting(sentence, adjective_of(vocabulary, scale), units)
            scale, sign = graded(vocabulary, scale, unit_.base)
            is_above = (sign > 0) == (second is measure)
            bounds = ("more_than", "fewer_than") if name == MORE else ("at_least", "at_most")
            home.replace([use])
            size = measured(DEGREE, first if second is measure else second, scale)
            return Target(size, unit_, bounds[not is_above])
    return None


def _described(
    sentence: Sentence, drs: DRS, thing: Referent, noun: str, units: list[Unit]
) -> Target:
    """The target of a measure that describes a thing:

    `The price of the ticket is 5 dollars`, この本は千円だ, 20歳の学生.
    """
    word = sentence.noun(thing)
    if sentence.is_a(word, "scale noun") and (owner := take_owner(sentence, drs, thing)):
        return _on_scale(sentence, owner, word, units)
    scale = sentence.vocabulary.table("unit scale").get(noun)
    roles = [c for c in sentence.uses(thing) if c.subject.is_event]
    is_stuff = not sentence.is_a(word, "scale noun") and scale != word
    if scale and is_stuff and (thing.name or word) and not (roles and _is_bulk(sentence, scale)):
        return _on_scale(sentence, thing, scale, units)
    return _in_event(sentence, drs, thing, units)


def _is_bulk(sentence: Sentence, scale: str) -> bool:
    return sentence.is_a(scale, "scale of bulk")


def _in_event(sentence: Sentence, drs: DRS, measure: Referent, units: list[Unit]) -> Target:
    if found := take_scale_verb(sentence, drs, measure):
        return _on_scale(sentence, *found, units)
    roles = [c for c, event, bearer in drs.links() if bearer is measure and event.is_event]
    if len(roles) != 1:
        return Target(measured(AMOUNT, measure), _fitting(sentence, "", units))
    role, event = roles[0], roles[0].subject
    unit_, thing = (
        _fitting(sentence, drs.head(event), units),
        sentence.role(drs, event, "object role"),
    )
    is_floated = sentence.is_a(role.name, "floating role") and len(sentence.uses(measure)) == 2
    is_floated &= sentence.is_a(unit_.base, "unit of bulk")
    if is_floated and thing and _is_stuff(sentence, drs, thing, False):  # 水を2リットル飲んだ
        drs.replace([role])
        measure = thing
    is_most = sentence.is_a(role.name, "measured role") and event in drs.referents
    return Target(measured(AMOUNT, measure), unit_, event=event if is_most else None)


COMPOUND = Rewrite("measure-compound", (STARTS_WITH_NUMBER, "compound relation"), _compound)
MEASURES = Rewrite("measure", amounts.CLASSES, _measure)
