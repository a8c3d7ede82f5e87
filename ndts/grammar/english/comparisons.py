"""Comparisons that take several words: `3 cm taller`, `twice as many`, `costs more than`."""

from collections.abc import Iterator

from ndts.grammar.english.numbers import value_of
from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import NOUNS, Sentence

_SHAPES = ("noun", "clause", "subject")
_BOUNDS = {("at", "least"): "_or_more", ("more", "than"): "_plus"}
_MULTIPLES = {"twice": "2", "half": "0.5", "thrice": "3"}


def comparison_offers(s: Sentence, at: int) -> Iterator[Offer]:
    if s.keys[at] == "or" and _joins_standards(s, at):
        yield Offer(at, at + 1, "and", cost=-3, expression="and")
    if not s.occurs(("than", "as"), at + 1):
        return
    bound = _BOUNDS.get((s.keys[at], s.keys[at + 1]), "")
    yield from _multiples(s, at, at + 2 * bool(bound), bound)
    if not s.occurs(("than",), at + 1):
        return
    yield from _differences_in_number(s, at, at + 2 * bool(bound), bound)
    key, follows_measure = s.keys[at], _follows_measure(s, at)
    if key == "no" and (lemma := _comparative(s, at + 1)):
        yield Offer(at, at + 2, "no-comparative", lemma)
    elif follows_measure and (lemma := _comparative(s, at)):
        yield Offer(at, at + 1, "differential", lemma)
        yield Offer(at, at + 1, "differential-adverb", lemma)
    elif key in ("more", "less") and s.keys[at + 1] != "than":
        if follows_measure:
            yield Offer(at, at + 1, f"differential-{key}", expression=key)
        elif key == "more" and _ends_in_verb(s, at):  # more orders than Ada lost
            yield Offer(at, at + 1, "more-than-clause", cost=-4, expression=key)
    elif key in ("more", "less") and not _is_number(s, at + 2):
        is_object = follows_measure or s.has_lemma(at - 1, "verbs of amount", "VB")
        for form in ("dcl", "b") if is_object else ():
            template = f"does-{key}" + "-by" * follows_measure
            yield Offer(at, at + 2, template, "", 0, f"{key}_than", form)


def _joins_standards(s: Sentence, at: int) -> bool:
    """Whether `or` joins standards: taller than Kim or Ada is taller than both."""
    start = s.phrase_start(at)
    start -= s.keys[start - 1] == "the"
    is_named = s.tags[at - 1] in NOUNS and s.phrase_end(at + 1) == s.segment_end(at) > at + 1
    is_plain = s.is_plain(s.start_of(at), at) and s.tags[start] != "CD"
    return (
        s.keys[start - 1] == "than" and s.tags[start - 2] in ("JJR", "JJ") and is_named and is_plain
    )


def _ends_in_verb(s: Sentence, at: int) -> bool:
    last = s.segment_end(at) - 1
    is_verb = s.tags[last] in ("VBD", "VBN") and not s.lists(last, "than-verb")
    return is_verb and s.tags[last - 1] in ("NNP", "PRP") and s.follows_verb(at)


def _is_number(s: Sentence, at: int) -> bool:
    return s.tags[at] == "CD" or s.keys[at] in _MULTIPLES


def _follows_measure(s: Sentence, at: int) -> bool:
    is_counted = s.tags[at - 2] == "CD" or s.keys[at - 2] in ("a", "an")
    return is_counted and s.tags[at - 1] in NOUNS and s.has_lemma(at - 1, "unit noun")


def _comparative(s: Sentence, at: int) -> str:
    """The adjective of a comparative that `than` follows."""
    if s.keys[at + 1] != "than" or s.keys[at] in ("more", "less", "fewer", "other", "rather"):
        return ""
    return next((lemma for tag, lemma, _ in s.words[at].readings if tag in ("JJR", "RBR")), "")


def _digits(s: Sentence, at: int) -> str:
    return str(value_of(s.keys[at]) or s.keys[at])


def _multiples(s: Sentence, start: int, at: int, bound: str) -> Iterator[Offer]:
    if s.tags[at] == "CD" and s.keys[at + 1] == "times":
        factor, at = _digits(s, at), at + 2
    elif s.keys[at] in _MULTIPLES:
        factor, at = _MULTIPLES[s.keys[at]], at + 1
    elif s.keys[at] == "exactly" and not bound:
        factor, at = "1", at + 1
    else:
        factor = ""
    if s.keys[at] != "as" or not s.occurs(("as", "than") if factor else ("as",), at + 2):
        return
    expression = "_".join(s.keys[start : at + 1])
    if s.keys[at + 1] in ("many", "much") and s.keys[at + 2] != "as":
        for shape in _SHAPES if bound != "_plus" or factor else ():
            yield Offer(start, at + 2, f"as-many-{shape}", (factor or "1") + bound, 0, expression)
    elif factor and s.can_be(at + 1, "JJ"):
        yield Offer(start, at + 1, "multiple", factor + bound, 0, expression)


def _differences_in_number(s: Sentence, start: int, at: int, bound: str) -> Iterator[Offer]:
    """`three more books than`."""
    if s.tags[at] == "CD" and s.keys[at + 1] in ("more", "fewer") and s.keys[at + 2] != "than":
        for shape in _SHAPES if s.keys[at + 1] == "more" else ("noun", "subject"):
            yield Offer(start, at + 2, f"{s.keys[at + 1]}-by-{shape}", _digits(s, at) + bound)
