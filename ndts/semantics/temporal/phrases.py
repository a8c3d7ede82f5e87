"""Reads dates and durations off a DRS, by the patterns and tables of the lexicon."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ndts.semantics.drs import IF, Condition, Referent, mentions
from ndts.semantics.number import PLURAL
from ndts.semantics.sentence import Sentence
from ndts.semantics.temporal.calendar import Date, date_of, number
from ndts.semantics.vocabulary import Vocabulary

AT_LEAST, MORE_THAN, AT_MOST, LESS_THAN, EXACTLY = BOUNDS = (
    "at_least",
    "more_than",
    "at_most",
    "less_than",
    "exactly",
)
_DAYS: dict[str, Fraction | int] = {
    "second": Fraction(1, 86400),
    "minute": Fraction(1, 1440),
    "hour": Fraction(1, 24),
    "day": 1,
    "week": 7,
    "fortnight": 14,
}
_MONTHS = {"month": 1, "year": 12, "decade": 120, "century": 1200}


class Duration(NamedTuple):
    amount: Fraction
    unit: str
    bound: str = ""

    @property
    def term(self) -> str:
        """Its length in days, as the text of a term."""
        if self.unit in _DAYS:
            return number(self.amount * _DAYS[self.unit])
        return f"{number(self.amount * _MONTHS[self.unit])} ⊗ month_length"

    def ago(self) -> Date | None:
        if self.unit in _DAYS and _DAYS[self.unit] < 1:
            return Date(relative=("instant", -self.amount * _DAYS[self.unit]))
        is_whole = self.amount.denominator == 1 and self.unit in ("day", "week", "month", "year")
        return Date(relative=(self.unit, -self.amount)) if is_whole else None


def _said_of(sentence: Sentence, phrase: Referent, role: Condition | None) -> list[Condition]:
    return [each for each in sentence.uses(phrase) if not _is_like(each, role)]


def _is_like(condition: Condition, role: Condition | None) -> bool:
    """Whether it is this role, or the same phrase on a coordinated verb."""
    if role is None or condition is role:
        return condition is role
    is_shared = condition.arguments[1:] == role.arguments[1:]
    return condition.name == role.name and condition.subject.is_event and is_shared


def _spent(
    sentence: Sentence, phrase: Referent, role: Condition | None, said: list[Condition]
) -> list[Condition]:
    """The words of a shared phrase stay until its last use."""
    is_shared = any(each is not role and _is_like(each, role) for each in sentence.uses(phrase))
    return [] if is_shared else said


def is_quantified(sentence: Sentence, phrase: Referent) -> bool:
    """Whether it is the Monday of `every Monday`."""
    rules = [each for each in sentence.conditions() if each.name == IF]
    return any(
        phrase in given.referents and phrase in mentions(then.conditions)
        for given, then in map(Condition.clauses, rules)
    )


def read_date(
    sentence: Sentence, phrase: Referent, role: Condition | None, *ignored: Condition
) -> tuple[Date, list[Condition]] | None:
    """The date that a role's bearer is, with all that is said of it. None if more is said."""
    vocabulary = sentence.vocabulary
    if phrase.name:
        date = date_of(phrase) or spelt_date(vocabulary, phrase.name)
        return (date, []) if date else None
    if PLURAL in phrase.features or (role and is_quantified(sentence, phrase)):
        return None
    said = [each for each in _said_of(sentence, phrase, role) if each not in ignored]
    if not said or any(each.subject is not phrase for each in said):
        return None
    parts = [each for each in said if sentence.is_a(each.name, "genitive role")]
    words = [each.name for each in said if each not in parts]
    if any(len(each.arguments) > 1 and not each.inner() for each in said if each not in parts):
        return None
    # `last year` is the noun and an ordinal.
    spelling = "_".join(reversed(words))
    date = spelt_date(vocabulary, spelling)
    for part in parts:
        whole = part.arguments[-1]
        if not isinstance(whole, Referent):
            return None
        if outer := read_date(sentence, whole, part):
            date = date and date.merged(outer[0])
            said += outer[1]
        else:  # 午後の3時, 令和元年
            half = [] if whole.name else _said_of(sentence, whole, part)
            before = whole.name or "".join(each.name for each in half)
            date = spelt_date(vocabulary, before + spelling) if before else None
            said += half
    return (date, _spent(sentence, phrase, role, said)) if date else None


@lru_cache(maxsize=4096)
def spelt_date(vocabulary: Vocabulary, word: str) -> Date | None:
    if place := vocabulary.table("deictic date").get(word):
        unit, count = place.split(":")
        return Date(relative=(unit, Fraction(count)))
    if not word or not (match := vocabulary.pattern("date pattern").fullmatch(word)):
        return None
    groups = {name: text for name, text in match.groupdict().items() if text}
    try:
        date = _from_groups(vocabulary, groups)
    except ValueError:
        return None
    if "deictic" in groups:
        day = spelt_date(vocabulary, groups["deictic"])
        return day and day.merged(date)
    return date if date.is_valid() else None


def _value(vocabulary: Vocabulary, text: str, table: str = "") -> Fraction:
    """Raises `ValueError` for what is no number."""
    if (value := vocabulary.table(table).get(text) or vocabulary.value(text)) is None:
        raise ValueError(text)
    return Fraction(value)


def _from_groups(vocabulary: Vocabulary, groups: dict[str, str]) -> Date:
    names = "year", "month", "day", "hour", "minute", "weekday", "era", "half", "decade", "century"
    found = {n: int(_value(vocabulary, groups[n], f"{n} value")) for n in names if n in groups}
    if "iso" in groups:
        return Date((*map(int, groups["iso"].split("-")), None))
    if "decade" in found or "century" in found:
        years = 10 if "decade" in found else 100
        first = found.get("decade") or (found["century"] - 1) * 100 + 1
        return Date((first, None, None, None), years=years)
    year, hour = found.get("year"), found.get("hour")
    if year is not None:
        year += found.get("era", 0)
        if year < 100:  # `5年` is five years, or the fifth of some era
            raise ValueError(year)
    if hour is not None and "half" in found:
        hour = hour % 12 + found["half"]
    clock = None if hour is None else hour * 60 + found.get("minute", 0)
    is_half_day = hour is not None and "half" not in found and "unsure" in groups
    fields = year, found.get("month"), found.get("day"), clock
    return Date(fields, found.get("weekday"), is_half_day=is_half_day and 0 < (hour or 0) <= 12)


def read_duration(
    sentence: Sentence, phrase: Referent, role: Condition
) -> tuple[Duration, list[Condition]] | None:
    """The length of time that a role's bearer is, with all that is said of it."""
    vocabulary = sentence.vocabulary
    said = _said_of(sentence, phrase, role)
    if not phrase.is_indefinite or not 0 < len(said) < 4:
        return None
    units = vocabulary.table("time unit")
    nouns = [each.name for each in said if len(each.arguments) == 1]
    counts = [each for each in said if len(each.arguments) > 1]
    bound, spelling = "", ""
    for each in counts:
        if each.subject is not phrase or not isinstance(last := each.arguments[-1], Referent):
            return None
        if each.name not in BOUNDS and not sentence.is_a(each.name, "count relation"):
            return None
        bound, spelling = each.name * (each.name in BOUNDS), spelling + last.name
    unit = next((each for each in nouns if each in units), "")
    spelling += "".join(each for each in nouns if each != unit)
    if not spelling and PLURAL not in phrase.features:
        spelling = "1"
    length = spelt_duration(vocabulary, spelling, unit) if len(counts) < 2 else None
    if not length:
        return None
    return length._replace(bound=length.bound or bound), _spent(sentence, phrase, role, said)


def spelt_duration(vocabulary: Vocabulary, spelling: str, unit: str = "") -> Duration | None:
    """The spelling has the number, any bound, and the unit unless that is given."""
    match = vocabulary.pattern("duration pattern").fullmatch(spelling)
    units = vocabulary.table("time unit")
    if not match or (unit := unit or match["unit"]) not in units:
        return None
    try:
        count = _value(vocabulary, match["count"], "count value") + Fraction(bool(match["half"]), 2)
    except ValueError:
        return None
    bound = vocabulary.table("duration bound").get(match["after"] or match["before"], "")
    return Duration(count, units[unit], bound)


def split_suffix(vocabulary: Vocabulary, word: str) -> tuple[str, str]:
    """Split a word such as 2000年以前 into a date and a relation."""
    suffixes = vocabulary.table("relation suffix")
    found = max([each for each in suffixes if word.endswith(each)], key=len, default="")
    return word.removesuffix(found), suffixes.get(found, "")
