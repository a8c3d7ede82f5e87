"""The values of English numerals."""

import re
from collections.abc import Sequence
from decimal import Decimal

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


def quantity_at(keys: Sequence[str], tags: Sequence[str], at: int) -> tuple[int, str]:
    """Where a fraction, range or bound that starts here ends, and its name; else `at` itself."""
    return at, ""
