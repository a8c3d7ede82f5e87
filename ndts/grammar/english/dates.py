"""Dates and clock times, each of which is one name: `3_may_2019`, `8:30_pm`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ndts.grammar.lexicon import Lexicon

_LONGEST = 9  # words
_CUES = ("o'clock", "past", "quarter", "am", "pm", "a.m.", "p.m.")
_DAY = r"(?P<day>[12]?[0-9]|3[01])(?:st|nd|rd|th)?"
_ORDINAL = r"(?P<day>[12]?[0-9]|3[01])(?:st|nd|rd|th)"
_HALF = r"(?P<half>[ap])\.?m\.?"


@lru_cache(maxsize=8)
def _patterns(lexicon: Lexicon) -> list[re.Pattern[str]]:
    """The patterns of dates, longest first. They match words that each end in a space."""
    month = f"(?P<month>{'|'.join(sorted(lexicon.word_class('months')))})"
    weekday = f"(?P<weekday>{'|'.join(sorted(lexicon.word_class('weekdays')))})"
    on, year = f"(?:{weekday} (?:, )?)?", "(?P<year>[0-9]{4}) "
    numbers = "|".join(sorted(lexicon.vocabulary.table("number word"), key=len, reverse=True))
    hour = f"(?P<hour>[012]?[0-9]|{numbers})"
    clock = f"{hour}(?:[:.](?P<minute>[0-5][0-9]))?"
    part = "(?:in the (?P<part>morning|afternoon|evening) )"
    texts = [
        f"{on}(?:the )?{_ORDINAL} of {month} (?:(?:, )?{year})?",
        f"{on}{_DAY} {month} (?:(?:, )?{year})?",
        f"{on}{month} (?:the )?{_DAY} (?:(?:, )?{year})?",
        f"{month} (?:of )?{year}",
        f"{weekday} (?:, )?(?:the )?{_ORDINAL} ",
        f"(?:a )?(?P<share>quarter|half) (?P<side>past|to) {hour} (?:{_HALF} |{part})?",
        f"{clock} ?{_HALF} ",
        f"{hour} o'clock {part}?",
        f"{hour}:(?P<minute>[0-5][0-9]) {part}?",
    ]
    return list(map(re.compile, texts))


def date_at(keys: Sequence[str], start: int, lexicon: Lexicon) -> tuple[int, str] | None:
    """How many words the date or time that starts here has, and its name."""
    text = "".join(f"{key} " for key in keys[start : start + _LONGEST])
    for pattern in _patterns(lexicon):
        if (match := pattern.match(text)) and (name := _name(match.groupdict(), lexicon)):
            return match[0].count(" "), name
    return None


def may_have_date(keys: Sequence[str]) -> bool:
    return any(key[0].isdigit() or key in _CUES for key in keys if key)


def _name(parts: dict[str, str | None], lexicon: Lexicon) -> str:
    if not (spelt := parts.get("hour")):
        return "_".join(filter(None, map(parts.get, ("weekday", "day", "month", "year"))))
    hour = int(lexicon.vocabulary.table("number word").get(spelt, spelt))
    minute = int(
        parts.get("minute") or {"quarter": 15, "half": 30}.get(parts.get("share") or "", 0)
    )
    half = parts.get("half") or {None: "", "morning": "a"}.get(parts.get("part"), "p")
    if hour > (12 if half or parts.get("share") else 24):
        return ""
    if parts.get("side") == "to":
        if hour == 12 and half:
            return ""
        hour, minute = hour - 1 or 12, 60 - minute
    return f"{hour}:{minute:02}" + f"_{half}m" * bool(half)
