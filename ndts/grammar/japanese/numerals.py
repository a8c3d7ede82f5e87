"""Counts, with their classifiers and bounds."""

import re
import unicodedata
from typing import NamedTuple

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import Cursor
from ndts.grammar.japanese.phrases import PERSON, Phrase, Word

BOUNDS = ("at least", "at most", "fewer than", "more than", "precisely", "roughly")
# The lexical rule for each bound, and the feature that it gives the noun. Three is at least three.
_MEANINGS = {
    "": ("counted", ""),
    "at least": ("counted", ""),
    "at most": ("counted-over", "none"),
    "fewer than": ("counted", "none"),
    "more than": ("counted-over", ""),
    "precisely": ("counted-exactly", ""),
}
_UPPER_BOUNDS = {"at most": "以下", "fewer than": "未満"}  # each ends the name of such a number
_AT_LEAST = "以上"  # a bare number is exact where it is a predicate
_MINUS = ("-", "−")
_COUNTED = re.compile(r"(\d+|[数何]?[十百千万]|[一二三四五六七八九]?十[一二三四五六七八九]?|.)(.)")
_TENS = re.compile("([一二三四五六七八九]?)十([一二三四五六七八九]?)")


class Count(NamedTuple):
    number: str
    classifier: str
    end: int
    unit: str = ""  # one that is part of its last token


def count_at(cursor: Cursor, index: int) -> Count | None:
    """The number that starts here, with its classifier if it has one."""
    token = cursor.at(index)
    if not tags.is_numeral(token):
        # Sudachi leaves some counts whole.
        match = _COUNTED.fullmatch(token.norm)
        if not match or not match[1][-1].isnumeric():
            return None
        if cursor.is_a(match[2], "classifier"):
            return Count(_digits(match[1]), match[2], index + 1)
        if cursor.is_a(match[2], "age unit"):
            return Count(_digits(match[1]), "", index + 1, match[2])
        return None
    end = index
    while tags.is_numeral(cursor.at(end)):
        end += 3 if _is_range(*(cursor.at(end + step) for step in range(3))) else 1
    number = _digits("".join(each.norm for each in cursor.tokens[index:end]))
    if cursor.at(index - 1).text in _MINUS and tags.is_particle(cursor.at(index - 2)):
        number = f"-{number}"
    classifier = cursor.at(end).text
    if cursor.is_a(classifier, "classifier"):
        return Count(number, classifier, end + 1)
    return Count(number, "", end)


def after_bound(cursor: Cursor, index: int) -> int:
    """Where the number starts, if a bound stands before one here."""
    bound, end = cursor.member_at(index, *BOUNDS)
    return end if bound and count_at(cursor, end) else index


def ends_measure(cursor: Cursor) -> bool:
    """Whether the word after a number's unit is no part of it: 3センチ背が高い, 千円する."""
    token, unit = cursor.token, cursor.previous.text
    is_price = cursor.is_a(unit, "currency") and tags.is_light_verb(token)
    is_measure = tags.is_numeral(cursor.at(cursor.position - 2))
    is_degree = tags.is_adjective(token) and "unit noun" in cursor.lexicon.vocabulary.classes_of(
        unit
    )
    return is_measure and (is_price or is_degree or cursor.is_a(token.text, "compared noun"))


def read_count(cursor: Cursor, start: int) -> Phrase | None:
    """A stem that is a count with its classifier, or with the thing or unit that it counts."""
    first, end = after_bound(cursor, start), cursor.position
    stop = end
    if cursor.is_a(text := cursor.text(start, end), "vague count"):
        return _counted(cursor, start, "", "", ("counted", text))
    count = count_at(cursor, first)
    if not count or cursor.ends_as(text, "ordinal ending"):
        return None
    if _is_date(cursor, cursor.at(count.end).text) and not _is_duration(cursor, text):
        return None
    bounds = [(cursor.member_at(start, *BOUNDS)[0], cursor.text(start, first))] * (first > start)
    if end > count.end and cursor.member_at(end - 1, *BOUNDS)[1] == end:
        end -= 1
    bound, after = cursor.member_at(end, *BOUNDS)
    if bound:
        bounds.append((bound, cursor.text(end, after)))
        cursor.position = after
    if (
        not count.classifier
        and end - count.end > 1
        and not cursor.is_a(cursor.at(end - 1).text, "phase ending")
    ):
        cursor.position = stop
        return None  # the measure is only a part of a compound
    noun, kind = count.unit + cursor.text(count.end, end), bounds[0][0] if bounds else ""
    if not bounds and cursor.is_a(count.number, "zero") and (count.classifier or not noun):
        phrase = _counted(cursor, start, noun, count.classifier, ("counted", "1"))
        phrase.stem.feature, phrase.measure = "none", "1" + _UPPER_BOUNDS["fewer than"]
        return phrase
    if kind in _MEANINGS and len(bounds) < 2 and (count.classifier or kind in ("", "precisely")):
        rule, feature = _MEANINGS[kind]
        number = count.number + _AT_LEAST * (kind == "at least")
        phrase = _counted(cursor, start, noun, count.classifier, (rule, number))
        phrase.stem.feature, phrase.measure = feature, count.number + _UPPER_BOUNDS.get(kind, "")
        return phrase
    # A vague or bounded measure is a number of its own, from which no other follows.
    number = count.number + "".join(spelt for _, spelt in bounds)
    return _counted(cursor, start, noun, count.classifier, ("counted", number))


def _counted(
    cursor: Cursor, start: int, noun: str, classifier: str, rule: tuple[str, str]
) -> Phrase:
    spelt = cursor.spelling(start, cursor.position)
    is_people = cursor.is_a(classifier, "classifier of people")
    if noun:
        stem = Word("noun", noun, spelt)
    elif is_people:
        stem = Word("noun", PERSON, spelt)
    else:
        stem = Word("anything", "", spelt, spelt)
    stem.rules.append(rule)
    phrase = Phrase("noun" if noun else "numeral", stem, cursor.previous, classifier=classifier)
    phrase.is_agent = is_people or cursor.is_a(classifier, "classifier of animals")
    return phrase


def _is_date(cursor: Cursor, unit: str) -> bool:
    if cursor.is_a(unit, "age unit"):
        return False
    return cursor.is_a(unit, "date unit") or unit.startswith(tuple(cursor.lexicon.classes["year"]))


def _is_duration(cursor: Cursor, text: str) -> bool:
    return any(ending in text for ending in cursor.lexicon.classes["duration ending"])


def _is_range(first: Token, comma: Token, second: Token) -> bool:
    """Whether two numerals are one vague number, as in 二、三 or 2〜3."""
    if comma.text in ("〜", "~") and tags.is_numeral(second):
        return True
    if not (tags.is_comma(comma) and tags.is_numeral(second)):
        return False
    low, high = _digits(first.norm), _digits(second.norm)
    return len(low) == len(high) == 1 and ord(high) == ord(low) + 1


def _digits(text: str) -> str:
    """In digits where the value is known, so that each number is one constant."""
    if len(text) > 1 and (match := _TENS.fullmatch(text)):
        return str(10 * int(_digits(match[1] or "1")) + int(_digits(match[2] or "0")))
    return str(int(unicodedata.numeric(text))) if len(text) == 1 and text.isnumeric() else text
