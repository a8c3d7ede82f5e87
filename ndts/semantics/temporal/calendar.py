"""Dates and clock times. Each is an individual, whose period is `begins_at(x)` to `ends_at(x)`.

Time is counted in days. A clock time is an instant. Any other period ends where the next begins.
"""

import datetime
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ndts.dts.printer import show_number
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import Referent
from ndts.semantics.sentence import Axioms, Problem

YEAR, MONTH, DAY, CLOCK = range(4)
UNITS = ("year", "month", "day", "clock")
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
Fields = tuple[int | None, ...]


class Date(NamedTuple):
    """What is left unsaid is None, as the year is in `3 May`."""

    fields: Fields = (None,) * 4  # year, month, day and the minute of the day
    weekday: int | None = None
    years: int = 1  # ten for a decade
    # `yesterday` is ("day", -1), and `last week` ("week", -1).
    relative: tuple[str, Fraction] | None = None
    is_half_day: bool = False  # `5 o'clock` may be in the morning or in the afternoon

    @property
    def known(self) -> list[int]:
        return [at for at, value in enumerate(self.fields) if value is not None]

    @property
    def is_instant(self) -> bool:
        return self.fields[CLOCK] is not None or (self.relative or ("",))[0] == "instant"

    @property
    def unit(self) -> str:
        """The unit that gives its length, such as `month`."""
        if self.known:
            return UNITS[self.known[-1]]
        return self.relative[0] if self.relative else "day"

    def is_valid(self) -> bool:
        known, (year, month, day, clock) = self.known, self.fields
        has_gap = bool(known) and known != list(range(known[0], known[-1] + 1))
        try:
            datetime.date(4 if year is None else year, 4 if month is None else month, 1)
            if day is not None:
                datetime.date(year or 2000, month or 1, day)
        except ValueError:
            return False
        is_said = bool(known) or self.weekday is not None or self.relative is not None
        return is_said and not has_gap and (clock or 0) <= 24 * 60

    def merged(self, other: "Date") -> "Date | None":
        """The one date that two parts make, as `at five` and `on 3 May` do, or None."""
        parts = [(*date.fields, date.weekday, date.relative) for date in (self, other)]
        if any(a is not None and b is not None for a, b in zip(*parts, strict=True)):
            return None
        *fields, weekday, relative = [b if a is None else a for a, b in zip(*parts, strict=True)]
        whole = Date(tuple(fields), weekday, 1, relative, self.is_half_day or other.is_half_day)
        if whole.relative and whole.known:
            unit = whole.relative[0]
            if unit not in UNITS or whole.known[0] != UNITS.index(unit) + 1:
                return None
        is_day = whole.weekday is None or not whole.known or whole.known[-1] >= DAY
        return whole if is_day and self.years == other.years == 1 and whole.is_valid() else None

    def __str__(self) -> str:
        year, month, day, clock = self.fields
        words = (
            [f"{self.relative[0]}{'+' * (self.relative[1] >= 0)}{self.relative[1]}"]
            if self.relative
            else []
        )
        if self.weekday is not None:
            words.append(_WEEKDAYS[self.weekday])
        if self.known and self.known[0] < CLOCK:
            spelt = ["?" if each is None else f"{each:02}" for each in (year, month, day)]
            words.append("-".join(spelt[: min(self.known[-1], DAY) + 1]))
        if self.years > 1:
            words.append(f"{self.years} years")
        if clock is not None:
            words.append(f"{clock // 60}:{clock % 60:02}" + " o'clock" * self.is_half_day)
        return " ".join(words)


class _Name(str):
    date: Date


def individual(date: Date) -> Referent:
    name = _Name(date)
    name.date = date
    return Referent(name=name)


def date_of(referent: object) -> Date | None:
    name = referent.name if isinstance(referent, Referent) else None
    return name.date if isinstance(name, _Name) else None


def dates_in(problem: Problem) -> tuple[list[Date], list[Date]]:
    """Those of the premises, and those that only the hypothesis has."""
    found = [
        [date for each in sentence.conditions() for a in each.arguments if (date := date_of(a))]
        for sentence in problem.sentences
    ]
    given = list(dict.fromkeys(date for each in found[:-1] for date in each))
    return given, [date for date in dict.fromkeys(found[-1]) if date not in given]


class Calendar:
    """The Gregorian one, or else one whose months all have 31 days.

    A month is no fixed number of days. Where a problem counts months and no days or hours, any
    calendar with the same order gives the same answers, and in that one they can be added.
    """

    def __init__(self, is_uniform: bool) -> None:
        self.is_uniform = is_uniform

    def position(self, fields: Sequence[int | None]) -> Fraction:
        """Where a date begins. A month or a day may be past the end of its year or month."""
        year, month, day, clock = fields
        year = year or (2000 if (month, day) == (2, 29) else 2001)
        years, month = divmod(year * 12 + (1 if month is None else month) - 1, 12)
        if self.is_uniform or not datetime.MINYEAR <= years <= datetime.MAXYEAR:
            first = (years * 12 + month) * 31 if self.is_uniform else round(years * 365.2425)
        else:
            first = datetime.date(years, month + 1, 1).toordinal()
        return first + (1 if day is None else day) - 1 + Fraction(clock or 0, 24 * 60)

    def length(self, date: Date, fields: Fields) -> Fraction:
        """How long a date is. `fields` are the date's, with any that its context supplies."""
        if date.is_instant:
            return Fraction(0)
        if date.unit in ("day", "week"):
            return Fraction(7 if date.unit == "week" else 1)
        return self.position(shifted(fields, UNITS.index(date.unit), date.years)) - self.position(
            fields
        )


def shifted(fields: Fields, unit: int, count: int) -> Fields:
    """The year, month or day that is `count` after the one in which the date lies."""
    value = fields[unit] or 2001
    return (*fields[:unit], value + count, *[None] * (CLOCK - unit))


def equal(left: str, right: str) -> str:
    return f"{left} ≤ {right} × {right} ≤ {left}"


def number(value: Fraction | int) -> str:
    return "#" + show_number(value).lstrip("#")


def postulates(dates: Sequence[Date], calendar: Calendar) -> Axioms:
    """Where each date lies, or for one that lacks its year, how long it is."""
    for date in dates:
        said = []
        if date.fields[YEAR] is not None and _fits_weekday(date, date.fields):
            said.append(equal("begins_at({0})", number(calendar.position(date.fields))))
        if date.relative and not date.known and date.unit in ("year", "month"):
            length = "#12 ⊗ month_length" if date.unit == "year" else "month_length"
            if calendar.is_uniform:
                said.append(equal("ends_at({0})", f"begins_at({{0}}) ⊕ {length}"))
            said.append("begins_at({0}) < ends_at({0})")
        elif date.unit == "month" and date.fields[:2] == (None, 2) and not calendar.is_uniform:
            said.append("begins_at({0}) ⊕ #28 ≤ ends_at({0}) × ends_at({0}) ≤ begins_at({0}) ⊕ #29")
        else:
            length = number(calendar.length(date, date.fields))
            said.append(equal("ends_at({0})", f"begins_at({{0}}) ⊕ {length}"))
        yield f"date-{date}", axiom(" × ".join(said), str(date))


def weekday_of(fields: Fields) -> int | None:
    year, month, day, _ = fields
    if year is None or month is None or day is None:
        return None
    return int(Calendar(False).position((year, month, day, 0)) - 1) % 7


def _fits_weekday(date: Date, fields: Fields) -> bool:
    return date.weekday is None or weekday_of(fields) in (None, date.weekday)
