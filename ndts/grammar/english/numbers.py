"""The values of English numerals."""

import re
from collections.abc import Sequence

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 10 * value for value, word in enumerate(_TENS, 2)
}
_FACTORS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_DIGITS = re.compile(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}")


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

    >>> number_at("two thousand five hundred forty one goats".split())
    (6, 2541)
    """
    total = current = room = 0
    for length, word in enumerate(words):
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
