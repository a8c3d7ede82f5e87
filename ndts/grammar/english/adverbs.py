"""The readings of adverbs. One is a conjunct only if its class says so, and else an operator."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import ADJECTIVES, BREAKS, DETERMINERS, FINITE, NOUNS, Sentence
from ndts.grammar.english.template_guards import is_allowed
from ndts.grammar.english.words import COMMA
from ndts.grammar.lexicon import Lexicon

OPERATOR_CLASSES = (
    "hedging adverbs",
    "negative adverbs",
    "ceasing adverbs",
    "exclusive adverbs",
    "opaque adverbs",
)
_CLASSES = (
    *OPERATOR_CLASSES,
    "sentence adverbs",
    "frequency adverbs",
    "connectives",
    "event adverbs",
    "intensifiers",
    "intensifiers of colours",
)
_SHARES = ("percent", "third", "quarter", "fifth", "tenth")
_TAGS = ("RB", "RBR", "RBS", "RP")
_VERBS = (*FINITE, "VB", "VBG", "VBN")
_PHRASE_BONUS = 1.0  # for each word after the first
_NOUN_ADVERB_COST = 0.5


def adverb_offers(s: Sentence, start: int) -> Iterator[Offer]:
    key, listed = s.keys[start], _listed(s.lexicon)
    for parts, expression in listed.get(key, ()):
        end = start + len(parts)
        if len(parts) > 1 and s.keys[start:end] == parts and _stands_alone(s, start, end):
            yield from _offers(s, start, end, expression, -_PHRASE_BONUS * (len(parts) - 1))
    if key in ("more", "most", "less") and _is_compared_manner(s, start + 1):
        yield from _compared(s, start)
    if _is_share_of_degree(s, start):
        name = "_".join(s.keys[start : start + 2])
        yield Offer(start, start + 2, "adjective-operator", name, -4 * _PHRASE_BONUS, name)
    if key == "however" and s.tags[start + 1] in ("JJ", "RB") and not s.is_caption:
        return  # `However rich she is, …` supposes its clause.
    if key == "the" and _is_superlative_adverb(s, start + 1):
        yield Offer(start, start + 2, "adverb", s.keys[start + 1], -2 * _PHRASE_BONUS, "the")
    is_listed = any(len(parts) == 1 for parts, _ in listed.get(key, ()))
    if is_listed:
        is_preposition = s.tags[end := start + 1] in ("DT", "PRP$") and s.has(start, "closed")
        if not is_preposition or s.may_be(start, *_TAGS):
            yield from _offers(s, start, end, key, _cost(s, start))
    elif is_unknown_adverb(s, start):
        yield from _offers(s, start, start + 1, key, -_PHRASE_BONUS)
    elif s.can_be(start, *_TAGS) and not s.has(start, "closed") and key not in s.lexicon.listed:
        cost = s.cost(start, _TAGS)
        if (cost < 3 and not s.can_be(start, "JJ")) or _is_manner(s, start, key):
            yield from _offers(s, start, start + 1, key, cost)


def is_unknown_adverb(s: Sentence, at: int) -> bool:
    """Whether it is an unlisted word in -ly before a verb, which may be a hedge."""
    word = s.words[at]
    is_new = not (word.is_known or word.is_capitalised or s.is_caption)
    return is_new and word.key.endswith("ly") and s.tags[at + 1][:2] == "VB"


def _is_share_of_degree(s: Sentence, at: int) -> bool:
    """Whether it is the share in `90 percent complete`, which does not give `complete`."""
    is_share = s.tags[at] == "CD" and s.keys[at + 1].removesuffix("s") in _SHARES
    return is_share and s.may_be(at + 2, "JJ", "VBN") and s.has(s.before_adverbs(at), "be")


def _is_superlative_adverb(s: Sentence, at: int) -> bool:
    """Whether it is the adverb of `runs the fastest`, and so no object."""
    is_superlative = s.may_be(at, "JJS", "RBS") and s.tags[at + 1] not in (*NOUNS, *ADJECTIVES)
    is_after_verb = s.tags[at - 2] not in ("IN", "TO", "CC", ",", "") and not s.has(at - 2, "be")
    is_adverb = s.has(at, "ranking adverb") or s.has_lemma(at - 2, "seldom transitive", "VB")
    return is_superlative and is_after_verb and is_adverb and not s.is_caption


def _is_compared_manner(s: Sentence, at: int) -> bool:
    is_operator = any(s.has(at, kind) for kind in (*OPERATOR_CLASSES, "sentence adverbs"))
    is_manner = s.tags[at] == "RB" and _is_manner(s, at, s.keys[at]) and not is_operator
    return is_manner and not s.occurs(("than",), at) and s.tags[at + 1] != "JJ"


def _compared(s: Sentence, start: int) -> Iterator[Offer]:
    """Offers for `more slowly` as one adverb, which does not give `slowly`."""
    name = f"{s.keys[start]}_{s.keys[start + 1]}"
    for template in _conjuncts(s, start, start + 2, _Place(s, start, start + 2)):
        yield Offer(start, start + 2, template, name, -_PHRASE_BONUS, name)


@lru_cache(maxsize=8)
def _listed(lexicon: Lexicon) -> dict[str, list[tuple[list[str], str]]]:
    """The listed expressions, by their first word."""
    index: dict[str, list[tuple[list[str], str]]] = {}
    for expression in sorted({each for name in _CLASSES for each in lexicon.word_class(name)}):
        parts = expression.split("_")
        index.setdefault(parts[0], []).append((parts, expression))
    return index


def _cost(s: Sentence, at: int) -> float:
    if s.keys[at - 1] in BREAKS and s.keys[at + 1] in BREAKS and s.has(at, "hedging adverbs"):
        return -_PHRASE_BONUS
    if s.has(at, "noun adverbs"):
        return min(s.cost(at, _TAGS), _NOUN_ADVERB_COST)
    has_other_use = s.keys[at] in s.lexicon.listed or s.can_be(at, "NN", "JJ", "JJR", "VB", "IN")
    return s.cost(at, _TAGS, 5.0) if has_other_use else 0.0


def _stands_alone(s: Sentence, start: int, end: int) -> bool:
    """Whether a listed phrase is an adverb here, unlike `in general` in `in general terms`."""
    if s.keys[start] == "no" and (s.keys[start - 2] == "there" or s.keys[end] == "that"):
        return s.keys[end - 1] != "doubt"
    if s.tags[start - 1] in (*DETERMINERS, "JJ") and s.tags[start] not in ("IN", "RB"):
        return False
    if s.keys[end - 1] in ("about", "than") and s.tags[end] in ("NN", "NNS", "NNP", "DT", "PRP$"):
        return s.keys[end] in ("every", "all", "any")  # just about money
    if s.keys[end] in ("of", "as", "than", "to") or s.tags[end] == "CD":
        return s.keys[end] == "to" and s.tags[end + 1] == "VB"
    if s.may_be(end, *FINITE) or (s.can_be(end, *FINITE) and not s.has_finite_verb(end + 1)):
        return True
    is_before_noun = s.phrase_end(end) > end and s.tags[s.phrase_end(end) - 1][:2] == "NN"
    if is_before_noun and (s.keys[start] == "a" or s.tags[end - 1] in ("DT", *ADJECTIVES, "RBS")):
        is_focus = s.keys[end - 1] == "least"
        return is_focus or (
            s.starts_clause(start) and s.keys[start] != "a" and s.keys[end - 1] != "most"
        )
    return s.tags[end] not in ("NN", "NNS") or s.starts_sentence(start) or s.tags[end - 1] != "NN"


def _is_manner(s: Sentence, start: int, expression: str) -> bool:
    """The dictionary's adverbs in -ly that are no adverbs of manner are all listed."""
    is_known = s.words[start].is_known or not s.is_on("unknown-adjective")
    return expression.endswith("ly") and is_known and s.can_be(start, "RB")


class _Place:
    """Which kinds of phrase an adverb could modify where it stands."""

    def __init__(self, s: Sentence, start: int, end: int) -> None:
        after = end + (s.keys[end] == COMMA)
        self.follows_be = s.has(s.before_adverbs(start - (s.keys[start - 1] == COMMA)), "be")
        self.before_verb = s.keys[after] not in BREAKS and (
            self.follows_be
            or s.can_be(after, *_VERBS)
            or s.tags[after] in ("RB", "IN", "TO", "JJ", "RP")
            or s.keys[after] in ("not", "either", "neither")
        )
        is_in_phrase = s.tags[start - 1] in DETERMINERS and s.keys[start - 1] not in (
            "that",
            "this",
            "her",
            "all",
        )
        self.before_verb &= not is_in_phrase
        self.after_verb = s.follows_verb(start) and not is_in_phrase
        self.is_fronted = s.starts_clause(start) and s.has_finite_verb(end + 1)
        self.is_fronted |= s.starts_sentence(start) and end < s.size
        self.is_final = s.keys[end] in BREAKS and s.keys[end] != COMMA
        self.before_adjective = s.may_be(end, *ADJECTIVES, "VBN", "RB", "RBR")
        self.before_modifier = (
            s.may_be(end, "VBN", "VBG", "JJ", "JJS", "CD") and not self.follows_be
        )
        self.before_phrase = s.starts_noun_phrase(end) and not is_in_phrase


def _offers(s: Sentence, start: int, end: int, expression: str, cost: float) -> Iterator[Offer]:
    if s.has(start, "modifiers of prepositions") and s.tags[end] == "IN" and end == start + 1:
        for template in "adverb", "preverbal-adverb", "fronted-adverb":
            yield Offer(start, end, template, f"{expression}_{s.keys[end]}", min(cost, 1.0))
        return
    place = _Place(s, start, end)
    kinds = {name for name in _CLASSES if expression in s.word_class(name)}
    is_listed = end - start > 1 or not kinds.isdisjoint((*OPERATOR_CLASSES, "connectives"))
    if not kinds:
        kinds = {"manner" if _is_manner(s, start, expression) else "opaque adverbs"}
    if _intensifies(s, start, end):
        kinds.add("intensifiers")
    kinds.discard("intensifiers of colours")
    if not kinds:
        return
    if expression in s.word_class("manner after the verb") and _follows_its_verb(s, start, end):
        kinds = {"manner"}
    if "connectives" in kinds and (len(kinds) == 1 or place.is_final or s.keys[end] == COMMA):
        templates = list(_connectives(place))
    else:
        templates = list(_templates(s, start, end, kinds, place))
    for template in templates:
        yield Offer(start, end, template, expression, cost, expression if is_listed else "")
    if "intensifiers" in kinds and "event adverbs" not in kinds and s.may_be(end, "RB", "RBR"):
        # `very quickly` says two things of the event.
        for template in "adverb", "preverbal-adverb", "fronted-adverb", "predicative-adverb":
            yield Offer(start, end, template, f"{expression}_{s.keys[end]}", cost + 0.2)


def _intensifies(s: Sentence, start: int, end: int) -> bool:
    """Whether it modifies the next word, as in `light blue` but not `a long, happy life`."""
    is_shade = s.has(start, "intensifiers of colours") and s.has(end, "colours")
    return is_shade or (s.has(start, "intensifiers of participles") and s.may_be(end, "VBN"))


def _follows_its_verb(s: Sentence, start: int, end: int) -> bool:
    is_last = s.keys[end] in BREAKS or s.tags[end] in ("IN", "CC", "TO")
    return is_last and s.keys[start - 1] not in BREAKS and not s.has(start - 1, "be")


def _templates(s: Sentence, start: int, end: int, kinds: set[str], place: _Place) -> Iterator[str]:
    is_degree = place.before_adjective and not kinds.isdisjoint(("intensifiers", "manner"))
    if is_degree:
        yield "degree"
    if (is_degree or "intensifiers" in kinds) and place.before_modifier:
        yield "modifier-degree"
    if kinds == {"intensifiers"}:
        return
    if _modifies_event(s, start, end, kinds, place):
        yield from _conjuncts(s, start, end, place)
        if kinds.isdisjoint(("sentence adverbs", "frequency adverbs")):
            return
    else:
        yield from _clause_operators(s, start, place)
    if place.before_adjective and not is_degree:
        yield "adjective-operator"
    if place.before_modifier and not is_degree:
        yield "modifier-operator"
    if place.before_phrase:
        yield "phrase-operator"


def _modifies_event(s: Sentence, start: int, end: int, kinds: set[str], place: _Place) -> bool:
    """Whether the adverb can be a predicate of the event.

    Such a predicate would fall under any negation or quantifier that follows it.
    """
    if not kinds.isdisjoint(OPERATOR_CLASSES):
        return False
    if "event adverbs" in kinds and kinds.isdisjoint(("sentence adverbs", "frequency adverbs")):
        return True
    if "manner" in kinds:
        last = None if s.starts_sentence(start) else end + 2
        return not s.occurs(s.word_class("negations"), end, last)
    if place.is_final and s.keys[start - 1] == COMMA:
        return False
    if not (place.is_fronted or place.follows_be or s.may_be(s.after_adverbs(end), *_VERBS)):
        return True
    last = None if place.is_fronted else s.segment_end(end + 1)
    if not s.is_plain(end, last) or s.occurs({*s.word_class("modals"), "if", "unless"}, end, last):
        return False
    if "frequency adverbs" not in kinds:
        return True
    copula = start - 1 if place.follows_be else s.find(s.word_class("be"), end, end + 5)
    predicate = end if place.follows_be else s.after_adverbs((copula or 0) + 1)
    return copula is None or s.tags[predicate] in ("VBG", "VBN")


def _conjuncts(s: Sentence, start: int, end: int, place: _Place) -> Iterator[str]:
    if place.after_verb:
        yield "adverb"
        if is_allowed("adverb-of-adjunct", s, start, end):
            yield "adverb-of-adjunct"
    if place.before_verb:
        yield "preverbal-adverb"
    if place.is_fronted:
        yield "fronted-adverb"
    if start and "_".join(s.keys[start:end]) in s.word_class("adverbs of place"):
        yield "predicative-adverb"
    if s.can_be(start, "RP") and end == start + 1:
        yield "particle"


def _clause_operators(s: Sentence, start: int, place: _Place) -> Iterator[str]:
    if place.before_verb:
        yield "modal-adverb"
    if place.after_verb:
        yield "postverbal-operator"
    if place.is_fronted:
        yield "fronted-operator"
    if place.is_final and (s.keys[start - 1] == COMMA or s.has(start, "hedging adverbs")):
        yield "final-operator"


def _connectives(place: _Place) -> Iterator[str]:
    for template, is_possible in (
        ("opener", place.is_fronted),
        ("preverbal-connective", place.before_verb),
        ("postverbal-connective", place.after_verb),
        ("phrase-connective", place.before_phrase),
    ):
        if is_possible:
            yield template
