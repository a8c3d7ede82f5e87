"""Clauses that report the rest of their sentence: `The dam causes floods, critics claim`."""

from functools import lru_cache
from typing import NamedTuple

from ndts.grammar.english.sentence import BREAKS, COORDINATORS, FINITE, NOUNS, Sentence
from ndts.grammar.english.words import COMMA

_LONGEST_SUBJECT = 12  # words
_BEFORE_NOUNS = ("PRP$", "POS", "JJ", "IN")


class Report(NamedTuple):
    start: int
    verb: int


@lru_cache(maxsize=1)
def reports(s: Sentence) -> list[Report]:
    """The reporting clauses. Each follows a comma, and has a verb of saying with no clause."""
    found = []
    for start in range(s.size):
        is_quoted = s.ends_quotation(start)
        # `As critics claim, …` and `… I think` need no comma before them.
        is_tag = start > 1 and s.keys[start] == "i" and start + 2 == s.end_of(start)
        is_marked = s.keys[start - 1] == COMMA or (s.keys[start], start) == ("as", 0)
        if (is_quoted or is_marked or is_tag) and s.keys[start] not in COORDINATORS:
            verb = _verb(s, start, is_quoted)
            if verb is not None and _may_open(s, start, verb):
                found.append(Report(start, verb))
    return found


def _verb(s: Sentence, start: int, is_quoted: bool) -> int | None:
    last = s.end_of(start) if is_quoted else s.segment_end(start)
    for at in range(start, min(last, start + _LONGEST_SUBJECT)):
        is_last = s.keys[at + 1] in BREAKS and s.tags[at - 1] not in _BEFORE_NOUNS
        is_last &= s.keys[at - 1] not in ("a", "an", "the")
        is_last &= not any(tag in FINITE for tag in s.tags[start:at]) or s.tags[at][:2] == "VB"
        is_finite = s.may_be(at, *FINITE) or (s.can_be(at, *FINITE) and is_last)
        is_verb = is_finite or (s.tags[at] == "VBN" and s.has_finite_verb(start, at))
        is_verb &= s.tags[at][:2] == "VB" or not is_quoted or s.keys[at + 1] in BREAKS
        if is_verb and s.has_lemma(at, "reporting", "VB") | s.has_lemma(at, "clausal", "VB"):
            return at if is_quoted or _lacks_clause(s, at, at == start) else None
        if s.tags[at] in FINITE and is_quoted:
            return at
    return None


def _may_open(s: Sentence, start: int, verb: int) -> bool:
    if verb == start:  # said the engineer; but not `Kim, the mayor, said a word`
        return s.starts_noun_phrase(verb + 1) and s.has_finite_verb(0, start)
    if s.keys[start] in ("as", "so") or s.keys[start : start + 2] == ["or", "so"]:
        return True
    return s.starts_noun_phrase(start)


def _lacks_clause(s: Sentence, verb: int, is_inverted: bool) -> bool:
    after, end = verb + 1, s.segment_end(verb)
    if any(s.tags[at] in FINITE or s.keys[at] == "that" for at in range(after, end)):
        return False
    if is_inverted:
        return s.has_lemma(verb, "reporting", "VB")
    if s.starts_quotation(end + 1) and not any(word.quotation for word in s.words[:verb]):
        return False
    if after == end:
        return True
    is_time = s.has(after, "weekdays") or s.has_lemma(s.phrase_end(after) - 1, "time nouns")
    is_adjunct = is_time or s.tags[after] in ("IN", "RB") or s.has(after, "event adverbs")
    has_hearer = s.lemmas[verb] == "tell" and s.tags[end - 1] in (*NOUNS, "PRP")
    return (is_adjunct or has_hearer) and s.has_lemma(verb, "reporting", "VB")
