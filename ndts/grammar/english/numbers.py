"""English numerals: their values, and the runs of words that make one."""

import re
from collections.abc import Container, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from ndts.dts.printer import show_number

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 10 * value for value, word in enumerate(_TENS, 2)
}
_FACTORS = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_DIGITS = re.compile(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}")
_DECIMAL = re.compile(r"[0-9]{1,15}\.[0-9]{1,9}")
_NEGATIVE = re.compile(r"-[0-9]{1,15}(\.[0-9]{1,9})?")
_YEAR = re.compile(r"1[0-9]{3}|20[0-9]{2}")
_SHORT = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?)(k|m|bn)\.?")
_SHORT_FACTORS = {"k": 10**3, "m": 10**6, "bn": 10**9}
_LONGEST_NUMBER = 12  # words
CURRENCIES = {"$": "dollar", "us$": "dollar", "£": "pound", "€": "euro", "¥": "yen"}
_MINUS = ("minus", "negative")
_FRACTION = re.compile("[1-9]/[2-9]")
_GROUP = re.compile("[0-9]{3}")
_OPENERS = {"a", "half", "between", *_MINUS, *CURRENCIES}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
_BOUNDS = dict.fromkeys(["more", "older", "over", "above"], "_or_more") | dict.fromkeys(
    ["less", "fewer", "younger", "under", "below"], "_or_less"
)
_RANGING = ("aged", "ages", "of", "about", "for", "within")
_CLOCK = ("am", "pm", "a.m.", "p.m.", "o'clock")


def value_of(word: str) -> int | None:
    """
    >>> [value_of(word) for word in ("six", "forty-two", "1,200", "hundred", "goat")]
    [6, 42, 1200, 100, None]
    """
    if _DIGITS.fullmatch(word):
        return int(word.replace(",", ""))
    tens, _, units = word.partition("-")
    if tens in _TENS and units in _SMALL[1:10]:
        return _VALUES[tens] + _VALUES[units]
    return _VALUES.get(word, _FACTORS.get(word))


def number_at(words: Sequence[str]) -> tuple[int, int]:
    """How many of the first words spell one number, and its value.

    >>> number_at("two thousand five hundred and forty one goats".split())
    (7, 2541)
    >>> number_at("1.5 million goats".split())
    (2, 1500000)
    """
    if len(words) > 1 and words[1] in _FACTORS and _DECIMAL.fullmatch(words[0]):
        return 2, round(Decimal(words[0]) * _FACTORS[words[1]])
    total = current = room = 0
    for length, word in enumerate(words):
        if word == "and" and room == 100 and _is_last_part(words[length + 1 : length + 3]):
            continue
        if (value := value_of(word)) is None:
            return length, total + current
        if word in _FACTORS:
            current, room = (current or 1) * value, min(value, 100) if value > 12 else 0
            if value > 100:
                total, current = total + current, 0
        elif length and value >= room:
            return length, total + current
        else:
            current, room = current + value, 10 if word in _TENS else 0
    return len(words), total + current


def _is_last_part(words: Sequence[str]) -> bool:
    """After `one hundred and`, `five` goes on with the number, but `two hundred` is another."""
    is_small = bool(words) and words[0].isascii() and 0 < (value_of(words[0]) or 0) < 100
    return is_small and not words[0].isdigit() and _FACTORS.keys().isdisjoint(words)


class Piece(NamedTuple):
    """The words from `start` to `end` as one word. With no words, it is silent."""

    start: int
    end: int
    key: str
    tag: str


def spoken_numbers(keys: Sequence[str], tags: Sequence[str], units: Container[str]) -> list[Piece]:
    """The runs of words that make one numeral, in order, each followed by any currency.

    >>> keys = "between $ 2 and $ 2.5 million".split()
    >>> [each.key for each in spoken_numbers(keys, ["IN", "$", "CD", "CC", "$", "CD", "CD"], ())]
    ['2000000-2500000', 'dollar']
    """
    reader = _Reader([*keys, *[""] * 6], [*tags, *[""] * 6], units)
    pieces: list[Piece] = []
    while (at := pieces[-1].end if pieces else 0) < len(keys):
        pieces += reader.pieces(at) or [Piece(at, at + 1, "", "")]
    return [each for each in pieces if each.key]


class _Reader(NamedTuple):
    keys: Sequence[str]
    tags: Sequence[str]
    units: Container[str]

    def pieces(self, at: int) -> list[Piece]:
        keys = self.keys
        if keys[at] == "percent" or keys[at : at + 2] == ["per", "cent"]:
            return [Piece(at, at + 1 + (keys[at] == "per"), "percent", "NN")]
        if keys[at] == "aged" and (age := self.age(at)):
            return age
        if keys[at : at + 2] == ["of", "age"] and keys[at - 1] in ("years", "months"):
            return [Piece(at, at + 2, "old", "JJ")]
        if keys[at] not in _OPENERS and self.tags[at] != "CD" and "-" not in keys[at]:
            return []
        if pieces := self.compound(at):
            return pieces
        end, key = self.share(at)
        if key:
            return [Piece(at, end, key, "CD"), *[Piece(end, end, "of", "IN")] * (keys[end] != "of")]
        end, key = self.range(at)
        if not key:
            end, key = self.number(at)
        if not key:
            return (
                [Piece(at, at + 1, CURRENCIES[keys[at]], "NNS")] if keys[at] in CURRENCIES else []
            )
        currency = next((CURRENCIES[each] for each in keys[at:end] if each in CURRENCIES), "")
        unit = [Piece(end, end, currency, "NNS")] if currency else []
        digits = str(value_of(key) or key)
        if bound := self.bound(end):
            unit = [Piece(end + 2, end + 2, currency, "NNS")] if currency else []
            return [Piece(at, end + 2, digits + bound, "CD"), *unit]
        if (noun := self.unit(end)) and (bound := self.bound(end + 1)):
            is_age = keys[end + 2] in ("older", "younger")
            last = Piece(end + 1 + 2 * (not is_age), end + 3, "old" * is_age, "JJ")
            return [Piece(at, end, digits + bound, "CD"), Piece(end, last.start, noun, "NNS"), last]
        is_plain = end == at + 1 and self.tags[at] == "CD"
        return [] if is_plain else [Piece(at, end, key, "CD"), *unit]

    def compound(self, at: int) -> list[Piece]:
        """`minus 5`, `1 1/2`, `12 000`, `.5` and `5 feet 6 inches`, whose parts would mislead."""
        first, second, third, fourth = self.keys[at : at + 4]
        if first in _MINUS and self.tags[at - 1] not in ("CD", "NN", "NNS"):
            end, key = self.number(at + 1)
            return [Piece(at, end, f"-{value_of(key) or key}", "CD")] if key else []
        if first[:1] == "." and first[1:].isdecimal():
            return [Piece(at, at + 1, f"0{first}", "CD")]
        if (whole := value_of(first)) is None:
            return []
        if _FRACTION.fullmatch(second):
            return [Piece(at, at + 2, show_number(whole + Fraction(second)), "CD")]
        if groups := list(takewhile(_GROUP.fullmatch, self.keys[at + 1 : at + 4])):
            is_grouped = first.isdecimal() and len(first) < 4 and groups[0][0] == "0"
            return [Piece(at, at + 1 + len(groups), first + "".join(groups), "CD")] * is_grouped
        if second in ("foot", "feet", "ft") and (inches := value_of(third)) and inches < 12:
            end = at + 3 + (fourth in ("inch", "inches"))
            return [Piece(at, end, str(12 * whole + inches), "CD"), Piece(end, end, "inch", "NNS")]
        return []

    def age(self, at: int) -> list[Piece]:
        """`aged 11` is read as `11 years old`."""
        end, key = self.range(at + 1)
        end, key = (end, key) if key else self.number(at + 1)
        if key and (bound := self.bound(end)):
            end, key = end + 2, f"{value_of(key) or key}{bound}"
        is_age = key and not self.unit(end) and self.tags[end] != "CD"
        old = [Piece(end, end, "year", "NNS"), Piece(end, end, "old", "JJ")]
        return [Piece(at, end, key, "CD"), *old] if is_age else []

    def unit(self, at: int) -> str:
        key = {"feet": "foot", "inches": "inch"}.get(self.keys[at], self.keys[at])
        return next((each for each in (key, key.removesuffix("s")) if each in self.units), "")

    def bound(self, at: int) -> str:
        """`or more`, unless a comparison goes on: `two or more than two`."""
        is_bound = (
            self.keys[at] == "or" and self.keys[at + 2] != "than" and self.tags[at + 2] != "CD"
        )
        return _BOUNDS.get(self.keys[at + 1], "") if is_bound else ""

    def number(self, at: int) -> tuple[int, str]:
        keys = self.keys
        first = at + (keys[at] in CURRENCIES)
        for size in (1, 2) if keys[at] in CURRENCIES else ():  # $1.4bn
            if short := _SHORT.fullmatch("".join(keys[first : first + size])):
                return first + size, str(round(Decimal(short[1]) * _SHORT_FACTORS[short[2]]))
        if keys[at] == "half" and keys[at + 1] in ("a", "an"):
            if keys[at + 2] in _FACTORS:
                return at + 3, str(_FACTORS[keys[at + 2]] // 2)
            return at + 2, "0.5" if self.unit(at + 2) else ""
        if keys[at] == "a" and keys[at + 1] in _FACTORS and keys[at + 2] != "of":
            first += 1
        elif self.tags[first] != "CD" and not _NEGATIVE.fullmatch(keys[first]):
            return at, ""
        length, value = number_at(keys[first : first + _LONGEST_NUMBER])
        end = first + max(length, 1)
        if length and keys[end : end + 3] == ["and", "a", "half"]:
            if factor := _FACTORS.get(keys[end + 3]):
                return end + 4, str(value * factor + factor // 2)
            return end + 3, f"{value}.5"
        return end, str(value) if length > 1 else keys[first]

    def range(self, at: int) -> tuple[int, str]:
        """`between 2 and 5 kg` and `aged 5 to 14`, but not `from 5 to 14` or a span of time."""
        keys, is_between = self.keys, self.keys[at] == "between"
        link, low = self.number(at + is_between)
        end, high = self.number(link + 1)
        if not (low and high and keys[link] == ("and" if is_between else "to")):
            return at, ""
        is_counted = (
            self.tags[end] in ("NNS", "JJ") or self.unit(end) or keys[link + 1] in CURRENCIES
        )
        if keys[end] in _CLOCK or (_YEAR.fullmatch(low) and _YEAR.fullmatch(high)):
            is_counted = is_counted and keys[link + 1] in CURRENCIES
        if keys[at - 1] in ("from", "by", "difference") or not (
            is_counted or keys[at - 1] in _RANGING
        ):
            return at, ""
        if (factor := _FACTORS.get(keys[end - 1])) and _FACTORS.keys().isdisjoint(keys[at:link]):
            scaled = Decimal(low) if _DECIMAL.fullmatch(low) else value_of(low)
            if scaled and high.isdecimal() and scaled * factor < int(high):  # 2 to 3 million
                low = str(round(scaled * factor))
        return end, "-".join([str(value_of(each) or each) for each in (low, high)])

    def share(self, at: int) -> tuple[int, str]:
        """`two thirds of`, `a quarter of`, `half the`."""
        keys, (first, hyphen, second) = self.keys, self.keys[at].partition("-")
        if keys[at] == "half" and self.tags[at - 1] not in ("DT", "JJ", "PRP$", "POS"):
            return at + 1, "1/2" if keys[at + 1] in ("of", "the") else ""
        end, second = (at + 1, second) if hyphen else (at + 2, keys[at + 1])
        parts, whole = 1 if first == "a" else value_of(first), _PARTS.get(second.removesuffix("s"))
        is_share = parts and whole and parts < whole and keys[end] == "of"
        return end, f"{parts}/{whole}" if is_share and self.tags[at - 1] != "DT" else ""
