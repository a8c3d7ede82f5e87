"""Where a date lies that is relative to now, or that leaves its year, month or day unsaid."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from ndts.semantics.axioms import axiom
from ndts.semantics.sentence import Axioms
from ndts.semantics.temporal.calendar import (
    CLOCK,
    DAY,
    UNITS,
    Calendar,
    Date,
    equal,
    number,
    shifted,
    weekday_of,
)

_DAYS = {"instant": 1, "day": 1, "week": 7}


def deictic(dates: Sequence[Date], present: Sequence[Date], calendar: Calendar) -> Axioms:
    """Where dates such as `yesterday` lie. `present` has the dates that are said to be now."""
    relative = {each: each.relative for each in dates if each.relative}
    for date, (unit, count) in relative.items():
        if unit in _DAYS or calendar.is_uniform:
            origin = "now_at" if unit == "instant" else f"this_{unit}_at"
            within = calendar.position(date.fields) - calendar.position((None,) * 4)
            place = f"{origin} ⊕ {_length(unit, count)} ⊕ {number(within)}"
            yield f"{date}-is-counted-from-now", axiom(equal("begins_at({0})", place), str(date))
            if unit != "instant":
                text = f"{origin} ≤ now_at × now_at < {origin} ⊕ {_length(unit, 1)}"
                yield f"now-is-in-this-{unit}", axiom(text)
        else:
            yield from _ordered(date, relative)
        for now in present if unit in UNITS else ():
            yield from _given_by(date, UNITS.index(unit), int(count), now, calendar)


def _length(unit: str, count: Fraction | int) -> str:
    if unit in _DAYS:
        return number(count * _DAYS[unit])
    return f"{number(count * (12 if unit == 'year' else 1))} ⊗ month_length"


def _ordered(date: Date, relative: Mapping[Date, tuple[str, Fraction]]) -> Axioms:
    """The order of relative months and years, whose length is unknown."""
    unit, count = relative[date]
    if count or not date.known:
        sides = ["ends_at({0}) ≤ now_at", "now_at < begins_at({0})"]
        text = sides[count > 0] if count else "begins_at({0}) ≤ now_at × now_at < ends_at({0})"
        yield f"{date}-is-counted-from-now", axiom(text, str(date))
    for other, place in relative.items():
        if place[0] == unit and place[1] > count:
            text = "ends_at({}) ≤ begins_at({})"
            yield f"{date}-precedes-{other}", axiom(text, str(date), str(other))


def _given_by(date: Date, unit: int, count: int, now: Date, calendar: Calendar) -> Axioms:
    """A relative date by the present one: if it is now 3 May 1996, last year was 1995."""
    known = now.fields
    if now.weekday is not None and not now.known:
        known = (None, None, 15, None)  # any day of the month will do for a Wednesday
    if now.relative or known[unit] is None or now.years > 1:
        return
    whole = shifted(known, unit, count)
    fields = (*whole[: unit + 1], *date.fields[unit + 1 :])
    begins = calendar.position(fields) - calendar.position(known)
    ends = begins + calendar.length(date, fields)
    said = [
        equal(f"{end}({{0}})", f"begins_at({{1}}) ⊕ {number(at)}")
        for end, at in (("begins_at", begins), ("ends_at", ends))
    ]
    sign = "≤" if now.is_instant else "<"
    text = f"begins_at({{1}}) ≤ now_at → now_at {sign} ends_at({{1}}) → " + " × ".join(said)
    yield f"{date}-as-of-{now}", axiom(text, str(date), str(now))


def same_cycle(given: Sequence[Date], asked: Sequence[Date], calendar: Calendar) -> Axioms:
    """`On 3 May … on 5 May` are most likely of one year, and `at 3 … at 5` of one day.

    Only a premise supplies what a date lacks, or else `in May` would prove `in May 2019`.
    """
    for at, date in enumerate([*given, *asked]):
        if date.relative or date.fields[0] is not None:
            continue
        is_asked = at >= len(given)
        others = [each for each in given if each != date and not each.relative]
        found = dict(_supplied(date, others, given[:at], calendar))
        if date.weekday is not None or date.known == [CLOCK]:
            found |= dict(_matched(date, given, calendar))
        # A hypothesis may be about any of them, as Kim may have left in either year.
        for other, offset in found.items() if is_asked or len(found) == 1 else ():
            text = equal("begins_at({0})", f"begins_at({{1}}) ⊕ {number(offset)}")
            yield f"{date}-is-near-{other}", axiom(text, str(date), str(other))


def past_weekdays(asked: Sequence[Date], present: Sequence[Date]) -> Axioms:
    """That a bare weekday is the last such day: if today is Wednesday, Tuesday was yesterday."""
    for now in [each for each in present if each.unit == "day"]:
        today = now.weekday if now.weekday is not None else weekday_of(now.fields)
        for date in [each for each in asked if not each.known and not each.relative]:
            if today is not None and date.weekday is not None:
                place = f"begins_at({{1}}) ⊕ {number(-((today - date.weekday) % 7))}"
                text = equal("begins_at({0})", place)
                yield f"{date}-is-the-last-before-{now}", axiom(text, str(date), str(now))


def _supplied(
    date: Date, others: Sequence[Date], earlier: Sequence[Date], calendar: Calendar
) -> Iterator[tuple[Date, Fraction]]:
    """One date for each year, month or day that the text has, with how far the date is from it."""
    if not date.known or (date.weekday is not None and date.fields[DAY] is None):
        return
    lead = date.known[0]
    dated = [each for each in others if each.known and each.years == 1]
    fuller = [each for each in dated if each.known[0] < lead <= each.known[-1] + 1]
    alike = [
        each
        for each in dated
        if each in earlier and each.known[0] == lead
        if each.fields[DAY] is not None or each.weekday is None
    ]
    seen = set()
    for other in fuller or alike[:1]:
        fields = (*other.fields[:lead], *date.fields[lead:])
        offset = calendar.position(fields) - calendar.position(other.fields)
        if fields not in seen and _is_comparable(date, other) and _agree(date, fields, other):
            seen.add(fields)
            yield other, offset


def _is_comparable(date: Date, other: Date) -> bool:
    """Whether two clock times are on one clock. 5 o'clock need not be before 3 pm."""
    return not (date.is_instant and other.is_instant) or date.is_half_day == other.is_half_day


def _agree(date: Date, fields: tuple[int | None, ...], other: Date) -> bool:
    """Whether the date can have its weekday, if it is near the other."""
    if date.weekday is None or weekday_of(fields) is not None:
        return date.weekday in (None, weekday_of(fields))
    if other.weekday is None or other.fields[DAY] is None:
        return False
    position = Calendar(False).position
    days = position((*fields[:CLOCK], 0)) - position((*other.fields[:CLOCK], 0))
    return (other.weekday + days) % 7 == date.weekday


def _matched(
    date: Date, given: Sequence[Date], calendar: Calendar
) -> Iterator[tuple[Date, Fraction]]:
    """The dates of the text that `on Friday` or `at five` may be, each with its offset."""
    for other in given if date.fields[DAY] is None else ():
        weekday = other.weekday if other.weekday is not None else weekday_of(other.fields)
        is_fuller = other.fields[DAY] is not None or other.relative or other.weekday is not None
        if (
            other != date
            and is_fuller
            and date.weekday in (None, weekday)
            and other.unit in ("day", "clock")
            and _is_comparable(date, other)
        ):
            minutes = (date.fields[CLOCK] or 0) - (other.fields[CLOCK] or 0)
            yield other, Fraction(minutes, 24 * 60)
