"""The guards of nouns, adjectives and comparison."""

from ndts.grammar.english.generics import generic_subjects
from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    DETERMINERS,
    LIKELY,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.template_guards import (
    UNIVERSALS,
    guard,
    has_object,
    has_object_in_view,
    is_attributive,
    precedes_gerund,
)
from ndts.grammar.english.words import COMMA

# Modifiers of nouns


@guard("noncommittal")
def _is_no_time(s: Sentence, start: int, end: int) -> bool:
    """The next president is none yet, but next week is a week."""
    return is_attributive(s, start, end) and not _orders_times(s, start, end)


@guard("superlative")
def _is_ranked(s: Sentence, start: int, end: int) -> bool:
    if s.lists(start, "noncommittal"):
        return _orders_times(s, start, end)
    is_focus = s.keys[start] == "only" and s.tags[start - 1] not in DETERMINERS
    return is_attributive(s, start, end) and not is_focus


def _orders_times(s: Sentence, start: int, end: int) -> bool:
    noun = max(s.phrase_end(end) - 1, end)
    is_time = s.has_lemma(noun, "time nouns") or s.has(noun, "weekdays")
    return is_time and s.lists(start, "superlative")


@guard("compound plural-compound participle numeral")
def _precedes_nominal(s: Sentence, start: int, end: int) -> bool:
    is_person = s.keys[start - 1] == "and" and s.has(start, "personal name")
    if is_person and s.tags[end] in ("NN", "NNS") and not s.is_caption:
        return False  # Tom ordered soup, and Maria salad.
    if _is_seen_to_act(s, start, end):
        return False
    is_open = not s.has(end, "closed") and end < s.size and s.tags[end] != "IN"
    return is_open or s.keys[end] in (COMMA, "and", "or")


def _is_seen_to_act(s: Sentence, start: int, end: int) -> bool:
    """Whether two words are a doer and a deed, and no compound: `saw Ada sing`."""
    verb = s.phrase_start(start) - 1
    verb -= s.tags[verb] in DETERMINERS
    can_act = s.has(start, "personal name") or s.has_lemma(start, "creatures") or s.is_person(start)
    is_deed = s.has(end, "seldom transitive") or s.has(end, "posture")
    return can_act and is_deed and s.has_lemma(verb, "perception verb", "VB") and not s.is_caption


@guard("adjective")
def _is_no_superlative(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start] != "JJS" or not is_attributive(s, start, end)


@guard("adjective-alone superlative-alone superlative-among")
def _has_no_noun(s: Sentence, start: int, end: int) -> bool:
    if s.costs[start].get("NN", LIKELY) < 1:
        return False  # it is a noun anyway
    return not s.may_be(end, "NN", "NNS", limit=0.05) or s.keys[end].endswith("ing")


@guard("most-adjective")
def _ranks_by_adjective(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in DETERMINERS and s.may_be(end, "JJ", "VBN", "VBG")


@guard("adjective-of")
def _follows_adjective(s: Sentence, start: int, end: int) -> bool:
    is_adjective = s.tags[start - 1] in ADJECTIVES or s.keys[start] == "of"
    return (
        is_adjective and s.can_be(start - 1, *ADJECTIVES) and not s.has(start - 1, "vague counts")
    )


@guard("adjective-in")
def _places_adjective(s: Sentence, start: int, end: int) -> bool:
    is_own = s.tags[start - 1] == "JJ" and not s.lists(start, "adjective-of")
    return is_own and has_object(s, start, end)


@guard("relational-adjective lacking")
def _relates(s: Sentence, start: int, end: int) -> bool:
    is_adjective = s.may_be(start, "JJ", "VBG") and s.tags[start - 1] not in ("DT", "PRP$")
    is_adjunct = _is_opaque_preposition(s, start, end)
    return is_adjective and s.starts_noun_phrase(end) and s.tags[end] != "VB" and not is_adjunct


def _is_opaque_preposition(s: Sentence, start: int, end: int) -> bool:
    is_listed = "_".join(s.keys[start:end]) in s.lexicon.words["opaque-preposition"]
    return is_listed and s.keys[start - 1] == COMMA


@guard("adjective-of-kind")
def _relates_to_kind(s: Sentence, start: int, end: int) -> bool:
    return _relates(s, start, end) and not s.is_definite(end)


@guard("measured-adjective postposition fronted-postposition predicative-postposition")
def _follows_measure(s: Sentence, start: int, end: int) -> bool:
    if s.tags[start - 1] not in ("NN", "NNS") or s.tags[end] in ("NN", "NNS"):
        return s.keys[start] == "ago"
    is_counted = s.tags[start - 2] == "CD" or s.has(start - 2, "plural")
    return is_counted or s.has_lemma(start - 1, "time nouns")


@guard("else")
def _follows_pronoun(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1].endswith(("one", "body", "thing"))


@guard("enough")
def _follows_degree(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] == "JJ"


@guard("of")
def _is_no_charge(s: Sentence, start: int, end: int) -> bool:
    """Whether `of` can modify the noun. In `cleared the officer of murder` it is the verb's."""
    return not (s.is_person(start - 1) and has_object_in_view(s, start, end))


@guard("of-kind")
def _needs_no_referent(s: Sentence, start: int, end: int) -> bool:
    is_kind = s.tags[start - 1] in NOUNS and s.has_lemma(start - 1, "nouns of kinds")
    has_clause = s.tags[s.phrase_end(end)] == "VBG" and not s.is_caption  # of Kim winning
    return is_kind and (has_clause or not s.is_definite(end))


@guard("noun-of-doing")
def _follows_noun_with_gerund(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(start - 1, *NOUNS) and precedes_gerund(s, start, end)


@guard("either-noun")
def _joins_kinds(s: Sentence, start: int, end: int) -> bool:
    """Whether `and` makes a union: `all cats and dogs` are those that are either."""
    first = s.phrase_start(start - (s.keys[start - 1] == COMMA))
    while s.keys[first - 1] == COMMA and s.tags[first - 2] in NOUNS:
        first = s.phrase_start(first - 1)
    is_generic = any(each == first and end < last for each, last, _ in generic_subjects(s))
    is_quantified = s.keys[first - 1] in (*UNIVERSALS, "no")
    return s.tags[end] != "DT" and s.tags[start - 1] != "JJ" and (is_generic or is_quantified)


# Comparison


@guard("more less more-of-noun comparative comparative-of-noun comparative-adverb")
@guard("more-than-noun more-than-clause more-than-subject fewer-than-subject")
def _precedes_than(s: Sentence, start: int, end: int) -> bool:
    is_bound = s.keys[start] in ("more", "less", "fewer") and s.keys[end] == "than"
    return s.occurs(("than",), end) and not is_bound


@guard("equative")
def _precedes_as(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(end, "JJ") and s.occurs(("as",), end)


@guard("as")
def _follows_as(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(("as", "so"), start)


@guard("than-verb as-verb")
def _ends_comparison(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] in BREAKS and s.precedes(("than", "as"), start)
