"""Names, of one word or of several: `Ada Okafor`, `Bank of Scotland`, `Apollo 11`."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import BREAKS, FINITE, NOUNS, Sentence
from ndts.grammar.english.words import COMMA, is_designation

_PART_COST = 1.5  # of taking only a part of a run of capitalised words
_NOUN_COST = 1.0
_QUALIFIER_BONUS = 2.5
_DOUBT_COST = 1.5
_COMMON_COST = 1.8


def name_offers(s: Sentence) -> Iterator[Offer]:
    for first, last in name_runs(s):
        ends = [(first, end) for end in range(first + 1, last + 1)]
        for start, end in ends + [(start, last) for start in range(first + 1, last)]:
            if not (
                (start > first and _is_link(s, start))
                or _is_link(s, end - 1)
                or s.tags[start] == "CD"
            ):
                cost = _cost(s, start, end) + _PART_COST * ((start, end) != (first, last))
                yield from _offers(s, start, end, cost)
    for at, word in enumerate(s.words):
        is_set_off = s.keys[at - 1] == COMMA and s.keys[at + 1] in BREAKS
        if is_set_off and word.key.isdigit() and len(word.key) < 3 and s.tags[at - 2] in NOUNS:
            yield Offer(at, at + 1, "aged", word.key)  # Okafor, 31, …
        # A bare word that no dictionary has, such as a drug's, names one thing in any case.
        if not word.is_known and s.may_be(at, "NN") and not s.has(at, "closed"):
            yield Offer(at, at + 1, "unknown-name", word.key, s.cost(at, ["NN"]))


@lru_cache(maxsize=1)
def name_runs(s: Sentence) -> list[tuple[int, int]]:
    runs, at = [], 0
    is_name = [_is_name(s, each) for each in range(s.size)] + [False, False]
    while at < s.size:
        end = at + 1
        if is_name[at] and not _is_title(s, at, is_name):
            while is_name[end] or (_is_link(s, end) and is_name[end + 1]) or _is_serial(s, end):
                end += 1
            is_particle = _is_link(s, at - 1) and s.keys[at - 1] not in ("of", "upon", "the")
            runs.append((at - is_particle, end))
        at = end
    return runs


def _is_name(s: Sentence, at: int) -> bool:
    word = s.words[at]
    if word.tag in ("CD", "DATE", "ASIDE", "POS") or s.has(at, "weekdays"):
        return False
    is_initial = s.keys[at - 1] in ("", ".") or s.starts_quotation(at)
    if is_initial and word.quotation:  # a title, unless it has a word in lower case
        quoted = [each for each in s.words if each.quotation == word.quotation]
        is_initial = len(quoted) < 2 or not all(each.is_capitalised for each in quoted)
    if len(word.key) == 1 and word.is_capitalised and s.tags[at + 1] in ("VBZ", "MD"):
        return word.key != "i"
    if is_designation(word) or (word.is_capitalised and not is_initial):
        is_numeral = word.key == "i" and s.tags[at - 1] == "NNP" and s.tags[at + 1][:2] != "VB"
        return is_numeral or (word.key != "i" and (word.tag in NOUNS or not s.has(at, "closed")))
    if s.has(at, "closed") or word.key in s.lexicon.listed or s.has(at, "plain adjectives"):
        return False
    is_given = s.has(at, "personal name") and (is_initial or s.may_be(at, "NNP"))
    if not word.is_capitalised:
        is_uncased = not any(each.is_capitalised for each in s.words)
        is_placed = (
            is_uncased or is_initial or not word.is_known or s.tags[at - 1] in ("IN", "TO", "NNP")
        )
        is_tagged = word.tag == "NNP" and s.is_on("unknown-name") and not s.has(at, "titles")
        return is_given or (is_tagged and (is_placed or s.tags[at + 1] == "NNP"))
    is_plural = s.can_be(at, "NNS") and s.keys[at + 1] == "are"
    is_unknown = not word.is_known and word.tag in NOUNS
    # A capital at the start says nothing, as in `Butter is being chopped`.
    is_alone = at + 1 == s.size or not s.words[at + 1].is_capitalised
    is_common = word.is_known and is_alone and s.may_be(at, "NN", limit=_COMMON_COST)
    if names_kind(s, at):
        return True
    is_likely = is_unknown or s.may_be(at, "NNP", limit=2)
    return is_given or (is_likely and not is_plural and not is_common)


def names_kind(s: Sentence, at: int) -> bool:
    """Whether a bare count noun is a name, of a person or a kind, as in `Wren is tall`."""
    if s.keys[at - 1] not in ("", ".") or not s.is_on("generic") or s.keys[at] in s.lexicon.listed:
        return False
    if s.has(at, "event adverbs"):  # There's a cat.
        return False
    verb = s.after_adverbs(at + 1)
    is_subject = s.tags[verb] == "VBZ" or (s.tags[verb] in FINITE and s.may_be(at, "NNP"))
    is_mass = s.has(at, "mass noun") or s.has(at, "uncounted")
    is_mass |= s.keys[at].endswith(tuple(s.word_class("uncounted endings")))
    is_plural = s.keys[at].endswith("s") and s.may_be(at, "NNS", limit=1)
    return is_subject and s.can_be(at, "NN", "JJ") and not is_mass and not is_plural


def _is_title(s: Sentence, at: int, is_name: list[bool]) -> bool:
    return s.has(at, "titles") and (is_name[at + 1] or s.keys[at + 1] == "of")


def _is_link(s: Sentence, at: int) -> bool:
    if s.keys[at] == "the":  # Louis the German
        return (
            s.has(at - 1, "personal name") and s.keys[at + 2] != "of" and s.tags[at + 2][:2] != "NN"
        )
    return s.has(at, "name links") and not s.words[at].is_capitalised


def _is_serial(s: Sentence, at: int) -> bool:
    is_last = s.tags[at + 1] not in (*NOUNS, "JJ")
    return s.keys[at].isdigit() and s.tags[at - 1] != "CD" and is_last


def _cost(s: Sentence, start: int, end: int) -> float:
    if s.tags[end - 1] == "NNPS" and s.keys[end - 1].endswith(
        tuple(s.word_class("endings of peoples"))
    ):
        return 3 * _DOUBT_COST  # the Ancient Greeks
    if end - start > 1:
        return 3 * _DOUBT_COST * (s.tags[end - 1] == "JJ") - 0.3 * (end - start)
    if s.has(start, "personal name") or names_kind(s, start) or not s.words[start].is_known:
        return 0.0
    return s.cost(start, ["NNP"], _DOUBT_COST)


def _offers(s: Sentence, start: int, end: int, cost: float) -> Iterator[Offer]:
    name = "_".join(s.keys[start:end]).replace(".", "")
    yield Offer(start, end, "name", name, cost)
    if s.tags[start - 1] == "JJ" and s.keys[s.phrase_start(start) - 1] not in ("a", "an"):
        is_proper = s.tags[end - 1] == "NNP" and s.words[start].is_capitalised
        yield Offer(start, end, "name-as-noun", name, cost + _PART_COST * (not is_proper))
    if s.tags[start - 1] in ("NN", "NNS") or s.has(start - 1, "titles"):
        yield Offer(start, end, "named", name, cost)
    elif s.keys[start - 1] == "the" and s.tags[start - 2] == "NN" and end - start > 1:
        is_title = s.words[start - 1].is_capitalised  # the film The Big Sleep
        yield Offer(start - 1, end, "named", name, cost + _NOUN_COST * 3 * (not is_title))
    is_person = s.has(start - 2, "titles") or (end - start > 1 and s.has(start, "personal name"))
    is_second = s.keys[start - 1] == COMMA and s.tags[start - 2] == "NNP"
    if is_second and s.keys[end] != "and" and not is_person:
        cost -= _QUALIFIER_BONUS * (s.words[end - 1].dependency == "appos")
        yield Offer(start, end, "name-qualifier", name, cost + 3 * (s.keys[end] not in BREAKS))
    if end - start == 2 and s.tags[end - 1] == "JJ" and s.has(start, "points of the compass"):
        yield Offer(start, end, "adjective", name)  # South Korean
    if end - start > 1:
        yield Offer(start, end, "compound", name, cost)
        singular = name.removesuffix(s.keys[end - 1]) + s.lemmas[end - 1]
        is_plural = s.tags[end - 1] in ("NNS", "NNPS") and name.endswith(s.keys[end - 1])
        is_counted = is_plural or s.keys[s.phrase_start(start) - 1] in ("a", "an", "every", "no")
        cost += _NOUN_COST * (1 if is_counted else 3)
        yield Offer(start, end, "noun", singular if is_plural else name, cost)
