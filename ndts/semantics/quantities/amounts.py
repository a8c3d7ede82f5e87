"""What a numeral states, with its bound: `3`, `at least 3`, `about 3`, `2-5`, 3未満."""

import re
from functools import lru_cache
from typing import NamedTuple

from ndts.dts.terms import Rational
from ndts.semantics.drs import DRS, Condition, Referent, numeral
from ndts.semantics.quantities.magnitudes import MARGIN, Magnitude, measured, so_many, times
from ndts.semantics.sentence import Sentence
from ndts.semantics.vocabulary import NUMERAL, STARTS_WITH_NUMBER, Vocabulary

# The classes of the conditions that may state an amount.
CLASSES = (NUMERAL, STARTS_WITH_NUMBER, "count relation", "bound relation")
APPROXIMATE = ("about", "nearly", "just_over", "well_over")
TOTAL = "Total"  # the feature of a referent that is counted with its conjuncts
_NUMBER = r"-?[0-9][0-9,]*(?:[./][0-9]+)?"
_AMOUNT = re.compile(rf"({_NUMBER})(?:([-、〜~])({_NUMBER}))?(.*)")
# A count that is about three is as uncertain as one that is about ten.
_LEAST_ROUND_COUNT = 10


class Amount(NamedTuple):
    """`bound` is empty for a bare number, or else a value of the table `bound word`."""

    value: Rational
    bound: str = ""
    last: Rational | None = None  # of a range
    is_total: bool = False


class Limit(NamedTuple):
    magnitude: Magnitude
    is_strict: bool = False


@lru_cache(maxsize=4096)
def read_amount(vocabulary: Vocabulary, word: str, relation: str = "") -> Amount | None:
    """None if it is no number, or has bounds that don't go together."""
    table = vocabulary.table("bound word")
    bounds, last = {vocabulary.table("bound relation").get(relation, "")}, None
    if (value := vocabulary.value(word)) is None:
        if not (match := _AMOUNT.fullmatch(word)) or (value := vocabulary.value(match[1])) is None:
            return None
        rest, last = match[4], vocabulary.value(match[3] or "")
        while suffix := max(filter(rest.startswith, table), key=len, default=""):
            bounds.add(table[suffix])
            rest = rest.removeprefix(suffix)
        if rest or (match[2] and (last is None or last <= value)):
            return None
        if match[2] == "、" and last:  # two or three are a bare number that is not known exactly
            is_upper = not bounds.isdisjoint(("at_most", "fewer_than"))
            bound = min(bounds - {""}, default="")
            return Amount(last, bound) if is_upper else Amount(value, bound, last)
    is_total, bounds = "total" in bounds, bounds - {"", "total"}
    if len(bounds) > (last is None):
        return None
    return Amount(value, "between" if last else "".join(bounds), last, is_total)


def amount_word(sentence: Sentence, condition: Condition) -> str:
    """The word that a condition gives as its subject's number, whether or not it has a value."""
    last, kinds = condition.arguments[-1], sentence.vocabulary.classes_of(condition.name)
    if not isinstance(last, Referent) or condition.subject.is_event:
        return ""
    if len(condition.arguments) == 2:
        return last.name if "count relation" in kinds or "bound relation" in kinds else ""
    is_amount = "vague amount" in kinds or read_amount(sentence.vocabulary, condition.name)
    return condition.name if is_amount and len(condition.arguments) == 1 else ""


def amount_of(sentence: Sentence, condition: Condition) -> Amount | None:
    word = amount_word(sentence, condition)
    relation = condition.name if len(condition.arguments) == 2 else ""
    return read_amount(sentence.vocabulary, word, relation) if word else None


def stated(sentence: Sentence, drs: DRS, referent: Referent) -> tuple[Condition, Amount] | None:
    """The one amount that a DRS gives a referent."""
    found = [(c, a) for c in drs.about(referent) if (a := amount_of(sentence, c))]
    return found[0] if len(found) == 1 else None


def limits(
    amount: Amount, unit: Referent | None = None, size: Rational = 1, is_whole: bool = False
) -> tuple[Limit | None, Limit | None]:
    """The lower and the upper one. Of whole numbers, more than three is at least four."""
    value, bound = amount.value, amount.bound

    def limit(number: Rational, step: int = 0) -> Limit:
        if is_whole and number % 1 == 0:
            return Limit(so_many(number + step))
        return Limit(so_many(number * size, unit), bool(step))

    def margin(sign: int) -> Limit:
        scale = max(value, _LEAST_ROUND_COUNT) if is_whole else max(value, -value) * size
        width = times(sign * scale, measured(MARGIN, unit or numeral(1)))
        return Limit([*limit(value).magnitude, *width])

    match bound:
        case "at_least":
            return limit(value), None
        case "more_than":
            return limit(value, 1), None
        case "at_most" | "up_to":
            return None, limit(value)
        case "fewer_than":
            return None, limit(value, -1)
        case "about":
            return margin(-1), margin(1)
        case "just_over":
            return limit(value, 1), margin(1)
        case "well_over":
            return margin(1), None
        case "nearly":
            return margin(-1), limit(value, -1)
    return limit(value), limit(amount.last or value)
