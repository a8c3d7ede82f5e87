"""The readings that a word has by its tags: nouns, adjectives, numerals and verbs."""

import re
from collections.abc import Iterator

from ndts.grammar.english.names import name_runs, names_kind
from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    COORDINATORS,
    DETERMINERS,
    FINITE,
    LIKELY,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.tagging import HIGHEST_COST
from ndts.grammar.english.template_guards import is_allowed, is_attributive
from ndts.grammar.english.verbs import verb_offers

# The templates of words that are no conjuncts before a noun.
SCOPING_MODIFIERS = ("privative", "noncommittal", "likeness", "superlative")
_CONJUNCTS = ("adjective", "compound", "plural-compound", "participle")
_COMPARATIVES = ("comparative", "comparative-of-noun", "comparative-adverb")
_DEGREE_WORDS = {"more": "comparative-adverb", "less": "lesser-adverb", "as": "equative-adverb"}
_ORDINAL = re.compile(r"[0-9]+(st|nd|rd|th)")
_DISAGREEMENT_COST = 8.0
_NAME_AS_MODIFIER_COST = 2.0
_NAME_AS_NOUN_COST = 2.5
_UNLIKELY_COST = 3.0
_PART_OF_NAME_COST = 1.5
_FIXED_COMPOUND_BONUS = 2.0


def open_class_offers(s: Sentence, at: int) -> Iterator[Offer]:
    word, key = s.words[at], s.keys[at]
    yield from _compound_operators(s, at)
    is_condition = s.tags[at] == "VBG" and s.lists(at, "if") and is_allowed("if", s, at, at + 1)
    if s.has(at, "closed") or is_condition:
        return
    classes = s.lexicon.classes
    if (name := f"{key}_{s.lemmas[at + 1]}") in classes["fixed compounds"] and not s.is_caption:
        for template in "noun", "compound":
            yield Offer(at, at + 2, template, name, -_FIXED_COMPOUND_BONUS)
    readings = [
        (tag, lemma, cost)
        for tag, lemma, cost in word.readings
        if (tag in classes or tag[:2] == "VB") and (cost < HIGHEST_COST or _is_in_place(s, at, tag))
    ]
    if not readings and key not in s.lexicon.listed and not s.can_be(at, "RB", "IN"):
        readings = [("NN", key, 0.0), ("JJ", key, 0.0)]
    if s.keys[at + 1] == "than" and key.endswith("er") and not s.can_be(at, "JJR"):
        readings += [("JJR", lemma, cost) for tag, lemma, cost in word.readings if tag == "RBR"]
    run = next((end - start for start, end in name_runs(s) if start <= at < end), 0)
    in_name = _PART_OF_NAME_COST * (run > 1 and s.tags[at] != "JJ")
    is_scoping = any(each in SCOPING_MODIFIERS for each, _ in s.lexicon.listed.get(key, ()))
    is_adjective = _is_surely_adjective(s, at)
    if s.has(at, "modals"):  # a can, but not to can
        limit = 2 * LIKELY if s.tags[at + 1] not in ("VB", "RB") else LIKELY
        readings = [each for each in readings if each[0][:2] == "NN" and each[2] < limit]
    precedes_noun = is_attributive(s, at, at + 1)
    for tag, lemma, cost in readings:
        if is_adjective:
            cost = 0.0 if tag == "JJ" else max(cost, _UNLIKELY_COST)
        if tag[:2] == "VB":
            is_preposition = tag == "VBG" and s.lists(at, "preposition") and s.keys[at - 1] == ","
            yield from verb_offers(s, at, tag, lemma, cost + in_name + 2 * is_preposition)
            templates = ["participle"] if tag in ("VBG", "VBN") else []
        else:
            templates = sorted(classes[tag])
        for template in templates:
            if precedes_noun and template in _CONJUNCTS:
                if is_scoping:
                    continue
                template = _modifier(s, at, template)
            if is_allowed(template, s, at, at + 1):
                extra = _extra_cost(s, at, tag, template)
                template, name = _named(s, at, tag, lemma, template)
                yield Offer(at, at + 1, template, name, cost + extra + in_name)
    if not s.can_be(at, "JJ", "JJR") or s.tags[at - 1] in ("DT", "PRP$"):
        return
    if s.has(at, "event adverbs") and s.follows_verb(at):
        yield Offer(at, at + 1, "adverbial-adjective", key, s.cost(at, ("JJ", "JJR")))
    elif s.may_be(at, "JJ") and s.follows_verb(at) and not is_scoping and _ends_phrase(s, at):
        yield Offer(at, at + 1, "adverbial-adjective", key, s.cost(at, ["JJ"]))


def _is_in_place(s: Sentence, at: int, tag: str) -> bool:
    """Whether the word before allows this tag, which the tagger has ruled out."""
    before = s.tags[at - 1]
    if tag in FINITE:
        return (
            before not in ("DT", "CD", "IN", "POS", "TO", "MD", *FINITE) or s.keys[at - 1] == "that"
        )
    if tag == "VB":
        return before not in ("DT", "JJ", "CD", "POS")
    if tag in ("NN", "NNS"):
        return before not in FINITE or s.tags[at] not in ("VBG", "IN")
    return True


def _is_surely_adjective(s: Sentence, at: int) -> bool:
    """The tagger takes `kind` and `round` for nouns at whim, and one text needs one reading."""
    if not s.can_be(at, "JJ") or s.can_be(at, "VBG", "VBN", "NNS"):
        return False
    before = s.before_adverbs(at)
    if s.keys[before] in ("and", "or") and s.can_be(before - 1, "JJ"):
        before = s.before_adverbs(before - 1)
    if s.has(before, "be") and s.keys[at + 1] in (*BREAKS, *COORDINATORS, "then"):
        return not s.words[at].is_capitalised and s.keys[before - 1] != "there"
    if s.words[at].is_capitalised and at and s.tags[at + 1] in ("NN", "NNS"):  # Thai food
        return s.words[at].is_known and s.may_be(at, "JJ") and s.tags[at - 1] != "NNP"
    is_modifier = s.tags[at + 1] in ("NN", "NNS") or (
        s.keys[at + 1] == "," and s.can_be(at + 2, "JJ")
    )
    return (
        s.has(at, "plain adjectives") and is_modifier and s.tags[at - 1] not in ("TO", "MD", "PRP")
    )


def _ends_phrase(s: Sentence, at: int) -> bool:
    return s.tags[at + 1] != "NN" and s.tags[at - 1] not in ("DT", "PRP$")


def _modifier(s: Sentence, at: int, template: str) -> str:
    """The template of a word before a noun, where its tag's own would license too much."""
    word = s.words[at]
    if s.has(at, "materials") and s.has_lemma(s.phrase_end(at + 1) - 1, "creatures"):
        return "likeness"
    if _ORDINAL.fullmatch(word.key):
        return "superlative"
    if template in ("adjective", "compound", "participle") and _classifies(s, at, template):
        return "classifying"
    is_unknown = not word.is_known and not word.is_capitalised and template == "adjective"
    return "unknown-adjective" if is_unknown and s.is_on("unknown-adjective") else template


def _classifies(s: Sentence, at: int, template: str) -> bool:
    """Whether a modifier only names a kind: a `criminal lawyer` need not be criminal."""
    noun = s.phrase_end(at + 1) - 1
    kinds = s.lexicon.vocabulary.classes_of(s.lemmas[noun])
    if noun <= at or not s.is_on("classifying"):
        return False
    is_worker = "role noun" in kinds or "profession noun" in kinds
    if not is_worker or s.has(at, "adverbial adjectives"):
        is_person = is_worker or "human noun" in kinds or s.has(noun, "titles")
        return is_person and s.has(at, "adverbial adjectives")
    is_proper = s.words[at].is_capitalised and at > 0
    is_before_compound = template != "compound" and s.tags[at + 1] == "NN" and at + 1 < noun
    if is_before_compound and not is_proper and not s.has(at, "said of the person"):
        return True
    return s.has(at, "relational adjectives") or (is_proper and s.has(at + 1, "fields"))


def _named(s: Sentence, at: int, tag: str, lemma: str, template: str) -> tuple[str, str]:
    """The template and the constant. A participle keeps its role: `boring` is not `bored`."""
    if template in ("adjective", "participle") and not s.is_caption:
        verbs = {kind: each for kind, each, _ in s.words[at].readings}
        key = s.keys[at]
        is_regular = key.endswith("ed") and verbs.get("VBN", key) != key
        if (tag == "VBN" or is_regular) and not key.startswith("un"):
            return "passive-adjective", verbs["VBN"]
        if tag == "VBG":
            return "active-participle", lemma
    return template, _name(s, at, tag, lemma, template)


def _name(s: Sentence, at: int, tag: str, lemma: str, template: str) -> str:
    key = s.keys[at]
    if tag in ("JJS", "JJR") and template not in _COMPARATIVES:
        return key
    if tag[:2] == "NN" and s.has(at, "plural only"):
        return key
    if (tag, template) == ("NNP", "noun") and not s.can_be(at, "NN"):  # the Romans
        return next((each for kind, each, _ in s.words[at].readings if kind == "NNS"), lemma)
    if template in ("compound", "adjective") and s.is_caption:  # swimming pool, striped shirt
        participle = "VBN" if key.endswith(("ed", "en")) else "VBG"
        return next((each for kind, each, _ in s.words[at].readings if kind == participle), lemma)
    return lemma


def _extra_cost(s: Sentence, at: int, tag: str, template: str) -> float:
    if (tag, template) == ("NNS", "noun") and _follows_singular(s, at):
        return _DISAGREEMENT_COST
    is_person = s.words[at].is_capitalised and s.has(at, "personal name")
    if template == "noun" and is_person and s.tags[s.phrase_start(at) - 1] not in DETERMINERS:
        return _UNLIKELY_COST
    if (tag, template) == ("NNP", "compound") and s.keys[at + 1] in (",", "and", "or"):
        return _NAME_AS_MODIFIER_COST
    if (
        tag == "NNP"
        and template == "noun"
        and s.words[at].is_capitalised
        and s.tags[at - 1] != "DT"
    ):
        is_determined = s.tags[s.phrase_start(at) - 1] in DETERMINERS or s.has(at, "titles")
        return _NAME_AS_NOUN_COST * (not is_determined and (at > 0 or not s.is_caption))
    is_adverb = s.has(at, "seldom nouns") or (
        s.keys[at].endswith("wards") and s.has(at, "event adverbs")
    )
    if template == "noun" and is_adverb and s.tags[at + 1] not in ("POS", *FINITE):
        return _UNLIKELY_COST * (s.tags[at - 1] not in ("IN", "TO"))  # survives today
    if template == "noun" and names_kind(s, at):
        return _UNLIKELY_COST
    if template == "adjective" and s.has(at, "event adverbs") and _ends_phrase(s, at):
        return _UNLIKELY_COST * (s.tags[s.before_adverbs(at)] in NOUNS)  # speaks German well
    if s.can_be(at, "VBG") and s.tags[at - 1][:2] == "VB" and not s.is_caption:
        return _UNLIKELY_COST * s.has_lemma(at - 1, "gerund-control", "VB")  # keeps annoying people
    if s.keys[0] == "there" and s.can_be(at, "VBG") and template == "noun" and not s.is_caption:
        return _UNLIKELY_COST * (s.tags[at - 1] in NOUNS)  # there is no dog barking
    if (tag, template) == ("VBN", "participle") and not s.is_caption:
        return s.lexicon.cost("participle")
    return 0.0


def _follows_singular(s: Sentence, at: int) -> bool:
    """Whether a singular determiner governs it, so that `runs` is no noun in `a dog runs`."""
    for before in range(at - 1, -1, -1):
        if s.has(before, "singular"):
            return True
        if s.has(before, "closed") or s.has(before, "plural"):
            return False
        if not s.may_be(before, "NN", "JJ", "NNP", limit=1):
            return False
    return False


def _compound_operators(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for several words as one: `as fast`, `second largest`, `one in five`."""
    key, following = s.keys[at], s.keys[at + 1]
    if key in _DEGREE_WORDS and s.can_be(at + 1, "RB") and s.follows_verb(at):
        if s.keys[at + 2] == ("as" if key == "as" else "than") and following != "well":
            cost = s.cost(at + 1, ["RB"], 2.0 if s.has(at + 1, "event adverbs") else 4.0) - 1
            yield Offer(at, at + 2, _DEGREE_WORDS[key], following, cost)
    elif s.lists(at, "superlative") or _ORDINAL.fullmatch(key):
        if s.tags[at + 1] == "JJS" and following != "most":
            for template in "superlative", "superlative-alone", "superlative-among":
                yield Offer(at, at + 2, template, f"{key}_{following}", -2, f"{key}_{following}")
        elif following in ("most", "least") and s.may_be(at + 2, *ADJECTIVES):
            yield Offer(
                at, at + 2, "most-adjective", f"{key}_{following}", -2, f"{key}_{following}"
            )
    elif (
        s.tags[at : at + 3] == ["CD", "IN", "CD"] and following == "in" and s.tags[at + 3] == "NNS"
    ):
        for template in "numeral", "number":  # one in five children
            yield Offer(at, at + 3, template, "_".join(s.keys[at : at + 3]), -4)
    elif _is_ratio(s, at):
        yield Offer(at, at + 4, "numeral", f"{key}_in_{s.keys[at + 3]}", -8)
    elif key.isdigit() and s.tags[at - 1] == "NN" and s.tags[at + 1] not in (*NOUNS, "JJ"):
        yield Offer(at, at + 1, "named", key)  # room 5


def _is_ratio(s: Sentence, at: int) -> bool:
    """Whether `nine out of ten` is a ratio. Before a past tense it is a count."""
    is_spelt = s.keys[at + 1 : at + 3] == ["out", "of"] and s.tags[at] == s.tags[at + 3] == "CD"
    verb = s.after_adverbs(s.phrase_end(at + 3)) if is_spelt else at
    return is_spelt and s.tags[verb] in ("VBP", "VBZ") and not s.has(verb, "be")
