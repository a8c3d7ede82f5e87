"""What it costs to read a word against the labels of spaCy's tree."""

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import FINITE, Sentence
from ndts.grammar.english.words import COMMA

_COST = 1.5
_HIGH_COST = 5.0
_HIGHEST_TAG_COST = 2.0
_TAGS_OF_THAT = {"pronoun": "DT", "the": "DT", "subject-relative": "WDT", "that": "IN"}
_MODIFIERS = ("compound", "amod", "nmod", "nummod", "conj", "npadvmod", "advmod", "poss")
_DEGREES = ("degree", "modifier-degree", "adjective-operator", "modifier-operator")
_BEFORE_NOUNS = ("active-participle", "participle", "compound")
_TAKE_INFINITIVES = ("subject-control", "passive-control", "implicative", "negative-implicative")
_OBJECTS = ("dobj", "attr", "dative", "oprd", "npadvmod")
_CLAUSES = ("ccomp", "xcomp", "advcl")


def weighed(s: Sentence, offer: Offer) -> Offer:
    extra = _COST * _disagrees(s, offer) + _tag_cost(s, offer)
    if offer.template in ("compound", "plural-compound") and s.keys[offer.end] in ("next", "last"):
        extra += _HIGH_COST * s.has_lemma(offer.end + 1, "time nouns")  # 2 percent next year
    if offer.template == "predicative-preposition" and s.follows_verb(offer.start):
        year = s.keys[offer.end]  # wrote a first novel in 1991
        is_dated = s.tags[offer.end] == "DATE" or (len(year) == 4 and year.isdigit())
        extra += _COST * (is_dated and s.tags[offer.start - 1][:2] == "NN")
    if offer.form == "dcl" and s.tags[offer.start] == "VB" and s.keys[offer.start - 1] == COMMA:
        extra += _HIGH_COST  # If you want peace, prepare for war.
    if not offer.form and any(each.verb == offer.start for each in reports(s)):
        is_verb = offer.template.startswith(("inverted-report", "passive"))
        extra += _HIGH_COST * (s.tags[offer.start] in FINITE and not is_verb)
    return offer._replace(cost=offer.cost + extra) if extra else offer


def _tag_cost(s: Sentence, offer: Offer) -> float:
    """What the tags add to a listed word's template, for the words that they tell apart."""
    at, key = offer.start, s.keys[offer.start]
    if offer.end > at + 1:
        return 0.0
    if key == "that" and offer.template in _TAGS_OF_THAT:
        return s.cost(at, [_TAGS_OF_THAT[offer.template]], _HIGHEST_TAG_COST)
    if offer.template in _DEGREES:  # …, so small changes matter
        is_link = key == "so" and s.keys[at - 1] == COMMA
        is_count = (
            key == "most" and s.tags[at - 1] != "DT" and s.tags[s.phrase_end(at + 1) - 1] == "NNS"
        )
        return _HIGH_COST * (is_link or is_count)
    if offer.template in _TAKE_INFINITIVES and s.keys[at + 1] == "to":
        return -_HIGH_COST * (s.can_be(at + 2, "VB") and not s.has_lemma(at, "also with to"))
    if offer.template == "object-passive":  # `has a house built in 1900` may own one
        return _COST * ("ccomp" not in s.dependents[at] and s.tags[at + 1] not in ("PRP", "PRP$"))
    if offer.template == "any-clausal":
        return _COST * (s.keys[at + 1] != "that") + _COST * s.has_lemma(at, "telling", "VB")
    if key == "to":
        return s.cost(at, ["TO" if offer.template == "to" else "IN"], _HIGHEST_TAG_COST)
    if offer.template in ("stranded-preposition", "adverb", "particle") and s.lists(
        at, "preposition"
    ):
        return _HIGH_COST * (s.tags[at + 1] == "DATE" or s.has(at + 1, "weekdays"))
    if offer.template == "predicative-preposition" and _dates_person(s, at):
        return _HIGH_COST
    is_preposition = offer.template in ("preposition", "predicative-preposition")
    return _HIGHEST_TAG_COST * (is_preposition and s.words[at].dependency == "prt")


def _dates_person(s: Sentence, at: int) -> bool:
    """Whether `on` would date a person, as in `met the mayor on Monday`."""
    is_day = s.has(at + 1, "weekdays") or s.tags[at + 1] == "DATE"
    return s.keys[at] == "on" and is_day and (s.is_person(at - 1) or s.tags[at - 1] == "NNP")


def _disagrees(s: Sentence, offer: Offer) -> bool:
    last = offer.end - 1
    label = s.words[last].dependency
    if offer.template in _BEFORE_NOUNS and s.tags[last] == "VBG" and "dobj" in s.dependents[last]:
        return True  # instead of raising taxes
    if offer.template == "phrase-operator":
        return label == "amod"
    if offer.template in ("compound", "plural-compound"):
        return label not in _MODIFIERS
    if offer.template in ("noun", "name", "named"):
        is_before_name = s.words[min(offer.end, s.size - 1)].is_capitalised
        return label == "compound" and s.words[last].head > last and not is_before_name
    if s.tags[offer.start][:2] != "VB":
        return False
    labels = s.dependents[offer.start]
    if offer.template == "passive" and s.keys[s.before_adverbs(offer.start)] == "'s":
        return s.has_lemma(offer.start, "seldom transitive", "VB")  # she's fallen
    if offer.template == "intransitive":
        return "dobj" in labels and label != "relcl"
    if offer.template == "transitive" and s.has_lemma(offer.start, "seldom transitive", "VB"):
        return labels.isdisjoint(_OBJECTS) and label != "relcl"
    if offer.template == "transitive":
        return (
            labels.isdisjoint(_OBJECTS) and label not in ("relcl", "conj") and "conj" not in labels
        )
    return offer.template in ("clausal", "telling") and labels.isdisjoint(_CLAUSES)


def label_of_phrase(s: Sentence, start: int) -> str:
    """The label of the first word from `start` whose head lies before it."""
    words = s.words[start : s.segment_end(start)]
    return next((word.dependency for word in words if -1 < word.head < start), "")
