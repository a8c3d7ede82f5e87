"""Where a word may have a template that its category alone would allow too freely.

A guard takes the sentence and the word's start and end. Some choose between meanings of one word,
and the rest only keep readings that could not be completed out of the chart. The modules named
`*_guards` register most of them, and this one has those that several share.
"""

from collections.abc import Callable
from typing import TypeAlias

from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    FINITE,
    LIKELY,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.words import COMMA

Guard: TypeAlias = Callable[[Sentence, int, int], bool]
_GUARDS: dict[str, Guard] = {}

_NOMINAL = (*NOUNS, *ADJECTIVES, "VBN", "VBG", "CD")
UNIVERSALS = ("every", "each", "all", "any", "everyone", "everybody", "everything", "anyone")
SUBJECT_PRONOUNS = ("he", "she", "they", "we")
CONDITIONS = ("if", "when", "whenever", "unless", "whether")
_OF_CHARGES = ("accuse", "suspect", "acquit", "clear", "convict")
_BOUNDS = ("than", "least", "most", "exactly", "precisely", "only", "just", "nearly", "almost")


def is_allowed(template: str, s: Sentence, start: int, end: int) -> bool:
    found = _GUARDS.get(template)
    return found is None or found(s, start, end)


def guard(templates: str) -> Callable[[Guard], Guard]:
    def register(function: Guard) -> Guard:
        _GUARDS.update(dict.fromkeys(templates.split(), function))
        return function

    return register


@guard("privative likeness unknown-adjective")
def is_attributive(s: Sentence, start: int, end: int) -> bool:
    """Whether a noun may follow, with any other adjectives."""
    if s.keys[end] in (COMMA, "and", "or", "but"):
        is_listed = s.may_be(end + 1, "JJ", "VBN") or s.keys[end + 1] == "and"
        return is_listed and s.tags[s.phrase_end(end + 1) - 1] in NOUNS
    limit = LIKELY if s.tags[end] in ("RB", "IN") else 2 * LIKELY
    return not s.has(end, "closed") and s.may_be(end, *_NOMINAL, limit=limit)


@guard("noun-content")
def follows_content_noun(s: Sentence, start: int, end: int) -> bool:
    if s.has_lemma(start - 1, "nouns with that", "NN"):
        return True
    clause = s.words[start].head  # claims by the mayor that …
    noun = s.words[clause].head
    is_clause = s.words[start].dependency == "mark" and s.words[clause].dependency == "acl"
    return is_clause and noun < start and s.has_lemma(noun, "nouns with that", "NN")


def is_bounded(s: Sentence, number: int) -> bool:
    return s.keys[number - 1] in _BOUNDS or s.lists(number - 1, "at-least")


@guard("gerund-control passive-participle before-doing without-doing")
def precedes_gerund(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(s.after_adverbs(end), "VBG")


def takes_clause(s: Sentence, verb: int) -> bool:
    """Whether the verb takes a clause, by the lexicon or by the tagger's tree."""
    if s.has_lemma(verb, "clausal", "VB") or s.has_lemma(verb, "reporting", "VB"):
        return True
    has_clause = s.tags[verb][:2] == "VB" and "ccomp" in s.dependents[verb]
    later = s.words[verb + 1 :] if has_clause else ()
    return any(w.head == verb and w.dependency == "ccomp" and w.tag in FINITE for w in later)


@guard("correlative either either-modifier either-clause either-adjunct")
def is_correlative(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "not":
        return s.occurs(("but",), end)
    if s.keys[start] == "either":
        return s.occurs(("or", "nor"), end)
    # `both dogs bark and bite` counts dogs, and `both cats and dogs` does not.
    conjunction = s.find(("and",), end)
    if s.keys[start] != "both" or conjunction is None or s.keys[end] == "of":
        return False
    if s.words[start].dependency == "preconj" and s.tags[end] == "JJ":
        return True
    return s.tags[end] not in ("NNS", "JJ") or s.phrase_end(end) >= conjunction


def opens_world(s: Sentence, at: int) -> bool:
    """Whether a preposition's phrase may move its clause out of the facts: `in Kim's dream`."""
    key = s.keys[at]
    if key == "upon" and s.tags[at + 1] == "NN":  # upon payment
        return True
    if not s.has(at, "framing prepositions"):
        return False
    if s.keys[at + 2] == COMMA and f"{key}_{s.keys[at + 1]}" in s.word_class("sentence adverbs"):
        return False  # in addition
    end = s.phrase_end(at + 1)
    end = s.phrase_end(end + 1) if s.tags[end] == "POS" else end
    is_fronted = s.starts_sentence(at) or (s.tags[at - 1] == "RB" and at == 1)
    is_parenthetical = s.keys[at - 1] == COMMA and s.keys[end] in BREAKS
    if key == "in" and s.has_lemma(end - 1, "works of fiction", "NN") and not s.is_caption:
        verb = last_verb(s, at)
        if verb is not None and s.tags[at - 1] not in ("NN", "NNS") and s.words[at].head == verb:
            return not s.has_lemma(verb, "appearing", "VB")
    if key == "by" and s.has_lemma(end - 1, "sources", "NN") and s.tags[at - 1] != "VBN":
        return True
    if key == "in" and s.has_lemma(end - 1, "worlds", "NN"):
        return is_fronted or is_parenthetical or s.lemmas[end - 1] not in ("eye", "view", "mind")
    if (is_fronted or is_parenthetical) and s.has_lemma(end - 1, "worlds when fronted", "NN"):
        return True
    return is_fronted and not s.is_caption and not _sets_scene(s, at, end)


def _sets_scene(s: Sentence, at: int, end: int) -> bool:
    """Whether a fronted phrase plainly gives a place or a time, so that it can be dropped."""
    if s.keys[at] in ("to", "for", "per", "by") and s.tags[at + 1] in ("NNP", "PRP", "PRP$"):
        return s.has(at + 1, "months") or s.has(at + 1, "weekdays")  # To Kim, it is unsafe.
    if s.keys[at + 1] == "what":  # From what I hear, …
        return False
    if s.keys[at] == "to" and s.tags[at + 1] == "VB":
        return s.keys[at + 1] != "hear"
    is_people = end > at + 1 and s.is_person(end - 1)
    if s.keys[at] in ("to", "for") and is_people:  # To some critics, it was a failure.
        return False
    if end == at + 1 or s.tags[end - 1] in ("NNP", "NNPS", "CD", "DATE") or s.keys[at] == "at":
        return s.keys[at] != "per"
    if any(
        s.has_lemma(end - 1, kind) for kind in ("time nouns", "months", "place nouns", "occasions")
    ):
        return True
    is_continuous = any(
        s.has(each, "be") and s.tags[each + 1] == "VBG" for each in range(end, s.size)
    )
    return s.keys[at] != "per" and (is_continuous or not s.is_present(end))


def names_circumstance(s: Sentence, noun: int, clause: int) -> bool:
    """Whether the clause is a fact, as in `the day Lee left` but not `the day Lee leaves`."""
    is_ranked = s.tags[noun - 1] == "JJ" and s.keys[noun - 1] != "next"  # the first time
    return not (s.has_lemma(noun, "time nouns") and s.is_present(clause)) or is_ranked


def last_verb(s: Sentence, at: int) -> int | None:
    before = reversed(range(s.segment_start(at), at))
    return next((each for each in before if s.tags[each][:2] == "VB"), None)


@guard("intensional-preposition predicative-intensional out-of-kind predicative-out-of-kind")
def has_object_in_view(s: Sentence, start: int, end: int) -> bool:
    """Whether a preposition's object need not exist: `warned of a flood`, `is out of milk`."""
    is_phrase = s.starts_noun_phrase(end) and s.tags[end] not in ("CD", "VBG")
    if s.is_caption or not is_phrase or s.is_definite(end) or s.tags[s.phrase_end(end)] == "POS":
        return False
    preposition, verb = "_".join(s.keys[start:end]), last_verb(s, start)
    if preposition == "about":
        return s.words[start].dependency == "prep"
    if verb is None:
        return False
    if preposition == "out_of" and verb == start - 1 and s.has(verb, "be"):
        return s.tags[end] != "DT"
    is_own = verb == start - 1 or s.words[start].head == verb or preposition != "of"
    is_own |= s.is_person(start - 1) and s.lemmas[verb] in _OF_CHARGES
    is_own &= preposition != "out_of" or s.tags[end] != "DT"
    return is_own and f"{s.lemmas[verb]}/{preposition}" in s.word_class("verbs with a view")


def has_object(s: Sentence, start: int, end: int) -> bool:
    expression = "_".join(s.keys[start:end])
    is_kind = expression in s.lexicon.words["preposition-of-kind"] and s.is_on(
        "preposition-of-kind"
    )
    if (is_kind and not s.is_definite(end)) or opens_world(s, start):
        return False
    if has_object_in_view(s, start, end):
        return False
    return s.keys[end] not in (*BREAKS, *SUBJECT_PRONOUNS) and s.tags[end] not in ("MD", "CC")


def is_done_to_claim(s: Sentence, start: int) -> bool:
    """Whether it is a relative clause: `the claim that Tom made`, not `that Tom lied`."""
    verbs = [at for at in range(start, s.end_of(start)) if s.tags[at][:2] == "VB"]
    main = next((at for at in verbs if s.tags[at + 1][:2] != "VB"), None)
    is_lacking = main is not None and not s.starts_noun_phrase(main + 1)
    return main is not None and is_lacking and s.has_lemma(main, "done to claims", "VB")
