"""Where a word may have a template that its category alone would allow too freely.

A guard takes the sentence and the word's start and end. Some choose between meanings of one word,
and the rest only keep readings that could not be completed out of the chart.
"""

from collections.abc import Callable
from typing import TypeAlias

from ndts.grammar.english.generics import generic_subjects
from ndts.grammar.english.names import name_runs
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    COORDINATORS,
    DETERMINERS,
    FINITE,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.words import COMMA, is_designation

Guard: TypeAlias = Callable[[Sentence, int, int], bool]
_GUARDS: dict[str, Guard] = {}

_UNIVERSALS = ("every", "each", "all", "any", "everyone", "everybody", "everything", "anyone")
_NEGATIVES = ("no", "nobody", "nothing", "none", "neither", "few")
_CONDITIONS = ("if", "when", "whenever", "unless", "whether")
_PRONOUNS = ("he", "she", "it", "they", "him", "her", "them", "his", "its", "their")
_BOUNDS = ("than", "least", "most", "exactly", "precisely", "only", "just", "nearly", "almost")
_PARTITIVES = ("all", "each", "both", "none", "most", "few", "neither", "any")


def is_allowed(template: str, s: Sentence, start: int, end: int) -> bool:
    found = _GUARDS.get(template)
    return found is None or found(s, start, end)


def guard(templates: str) -> Callable[[Guard], Guard]:
    def register(function: Guard) -> Guard:
        _GUARDS.update(dict.fromkeys(templates.split(), function))
        return function

    return register


# Modifiers of nouns


@guard("privative likeness unknown-adjective")
def is_attributive(s: Sentence, start: int, end: int) -> bool:
    """Whether a noun may follow, with any other adjectives."""
    if s.keys[end] in (COMMA, "and", "or", "but"):
        is_listed = s.may_be(end + 1, "JJ", "VBN") or s.keys[end + 1] == "and"
        return is_listed and s.tags[s.phrase_end(end + 1) - 1] in NOUNS
    return not s.has(end, "closed") and s.may_be(end, *NOUNS, *ADJECTIVES, "VBN", "VBG", "CD")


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
    is_open = not s.has(end, "closed") and end < s.size and s.tags[end] != "IN"
    return is_open or s.keys[end] in (COMMA, "and", "or")


@guard("adjective")
def _is_no_superlative(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start] != "JJS" or not is_attributive(s, start, end)


@guard("adjective-alone superlative-alone superlative-among")
def _has_no_noun(s: Sentence, start: int, end: int) -> bool:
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
    return is_own and _has_object(s, start, end)


@guard("relational-adjective lacking")
def _relates(s: Sentence, start: int, end: int) -> bool:
    is_adjective = s.may_be(start, "JJ", "VBG") and s.tags[start - 1] not in ("DT", "PRP$")
    return is_adjective and s.starts_noun_phrase(end) and s.tags[end] != "VB"


@guard("measured-adjective postposition fronted-postposition predicative-postposition")
def _follows_measure(s: Sentence, start: int, end: int) -> bool:
    if s.tags[start - 1] not in ("NN", "NNS") or s.tags[end] in ("NN", "NNS") != s.keys[start]:
        return s.keys[start] == "ago"
    is_counted = s.tags[start - 2] == "CD" or s.has(start - 2, "plural")
    return is_counted or s.has_lemma(start - 1, "time nouns")


@guard("else")
def _follows_pronoun(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1].endswith(("one", "body", "thing"))


@guard("enough")
def _follows_degree(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] == "JJ"


@guard("of-kind")
def _needs_no_referent(s: Sentence, start: int, end: int) -> bool:
    is_kind = s.tags[start - 1] in NOUNS and s.has_lemma(start - 1, "nouns of kinds")
    return is_kind and not s.is_definite(end)


@guard("noun-content")
def _follows_content_noun(s: Sentence, start: int, end: int) -> bool:
    return s.has_lemma(start - 1, "nouns with that", "NN")


@guard("noun-of-doing")
def _follows_noun_with_gerund(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(start - 1, *NOUNS) and _precedes_gerund(s, start, end)


@guard("either-noun")
def _joins_kinds(s: Sentence, start: int, end: int) -> bool:
    """`all cats and dogs` are those that are either."""
    first = s.phrase_start(start - (s.keys[start - 1] == COMMA))
    while s.keys[first - 1] == COMMA and s.tags[first - 2] in NOUNS:
        first = s.phrase_start(first - 1)
    is_generic = any(each == first and end < last for each, last, _ in generic_subjects(s))
    is_quantified = s.keys[first - 1] in (*_UNIVERSALS, "no")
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


# Determiners and pronouns


def is_bounded(s: Sentence, number: int) -> bool:
    return s.keys[number - 1] in _BOUNDS or s.lists(number - 1, "at-least")


@guard("at-least at-most exactly")
def _bounds_number(s: Sentence, start: int, end: int) -> bool:
    """`over two fences` may be a place; the tagger's tree and the word before decide."""
    if s.tags[end] != "CD" and not (s.keys[end] in ("a", "an") and s.keys[end - 1] == "than"):
        return False
    if "_".join(s.keys[start:end]) not in s.lexicon.words["preposition"]:
        return True
    is_modifier = s.words[start].dependency in ("quantmod", "advmod")
    return is_modifier or s.tags[start - 1] == "IN" or s.has(start - 1, "be")


@guard("bounded-numeral")
def _bounds_inner_number(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in DETERMINERS and _bounds_number(s, start, end)


@guard("number")
def _is_bound(s: Sentence, start: int, end: int) -> bool:
    if s.tags[start] != "CD":
        return s.keys[start - 1] == "than"
    return s.tags[start - 1] not in (*NOUNS, "") or is_bounded(s, start)


@guard("partitive")
def _follows_count(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] == "CD" or s.has(start - 1, "plural")


@guard("counted-of")
def _follows_bounded_count(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] == "CD" and is_bounded(s, start - 1) and _has_noun_after_of(s, end)


@guard("members-of")
def _follows_quantifier(s: Sentence, start: int, end: int) -> bool:
    is_count = s.tags[start - 1] == "CD" and is_bounded(s, start - 1)
    return is_count or s.keys[start - 1] in _PARTITIVES


def _has_noun_after_of(s: Sentence, end: int) -> bool:
    """`all of Kim's books` are books, but `all of France` is no France."""
    if s.keys[end - 1] != "of" or s.keys[end - 2] == "majority":
        return True
    return s.tags[end] == "PRP$" or s.tags[s.phrase_end(end)] == "POS"


@guard("every most")
def _quantifies(s: Sentence, start: int, end: int) -> bool:
    is_superlative = s.keys[start] == "most" and s.tags[start - 1] in DETERMINERS
    is_correlative = s.keys[start:end] == ["both"] and _is_correlative(s, start, end)
    return _has_noun_after_of(s, end) and not is_superlative and not is_correlative


@guard("no nobody nobody-who")
def _denies(s: Sentence, start: int, end: int) -> bool:
    is_correlative = s.keys[start] == "neither" and s.occurs(("nor",), end)
    return _has_noun_after_of(s, end) and not is_correlative


@guard("few")
def _is_few(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] not in (*DETERMINERS, "JJ") and _has_noun_after_of(s, end)


@guard("little")
def _is_amount(s: Sentence, start: int, end: int) -> bool:
    noun = s.phrase_end(end) - 1
    is_mass = noun >= end and s.tags[noun] == "NN" and not s.has_lemma(noun, "creatures")
    return is_mass and s.tags[start - 1] not in (*DETERMINERS, "JJ", "CD")


@guard("quantifier")
def _is_amount_alone(s: Sentence, start: int, end: int) -> bool:
    is_degree = s.keys[start] in ("less", "least") and s.tags[end] not in NOUNS
    return not is_degree and s.keys[start - 1] != "at" and not s.occurs(("than",), end)


@guard("specific")
def _follows_negation(s: Sentence, start: int, end: int) -> bool:
    before = range(s.segment_start(start), start)
    verbs = [at for at in before if s.tags[at] in FINITE]
    return bool(verbs) and s.occurs(("not", "never"), verbs[-1] - 1, start) and s.tags[end] != "CD"


@guard("generic-a")
def _opens_rule(s: Sentence, start: int, end: int) -> bool:
    """`A number is either odd or even`, `A tenant who leaves must pay`"""
    after = s.phrase_end(end)
    if not s.starts_sentence(start) or not s.is_on("generic"):
        return False
    if s.keys[after] in ("who", "that", "which"):
        return s.occurs(("must", "shall", "should"), after, s.segment_end(after))
    return s.occurs(("either",), after, after + 2) and s.is_present(after)


@guard("deictic")
def _points_at_time(s: Sentence, start: int, end: int) -> bool:
    return s.has_lemma(end, "time nouns") or s.has(end, "weekdays")


@guard("dependent-the")
def _depends_on_indefinite(s: Sentence, start: int, end: int) -> bool:
    of = s.phrase_end(end)
    is_covered = s.precedes({*s.word_class("negations"), *_CONDITIONS}, start)
    return is_covered and s.keys[of] == "of" and s.keys[of + 1] in ("a", "an", "any")


@guard("any anyone anyone-who")
def _is_free_choice(s: Sentence, start: int, end: int) -> bool:
    """`Any child can play`, but `if any child plays` and `did not see any child`."""
    if s.precedes({*s.word_class("scope takers"), *_CONDITIONS, "without"}, start) or s.is_question:
        return False
    is_subject = s.starts_clause(start) and s.keys[start - 1] not in COORDINATORS
    return is_subject or s.precedes(("can", "may", "could"), start)


@guard("whoever")
def _is_in_condition(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] in _CONDITIONS


@guard("exception")
def _follows_universal(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] in ("but", "save", "bar", "besides"):
        start -= s.keys[start - 1] == COMMA and s.keys[start] != "but"
        is_short = s.keys[s.phrase_start(start) - 1] in ("every", "all", "no")
        is_whole = s.lists(start - 1, "everyone-except") or s.lists(start - 1, "nobody-except")
        return (is_short or is_whole or s.keys[start - 1] == "one") and s.starts_noun_phrase(end)
    return s.precedes((*_UNIVERSALS, *_NEGATIVES), start)


@guard("every-except no-except everyone-except nobody-except")
@guard("every-does-except no-does-except everyone-does-except nobody-does-except")
def _precedes_exception(s: Sentence, start: int, end: int) -> bool:
    return s.occurs(s.word_class("exceptions"), end) and _has_noun_after_of(s, end)


@guard("floated-all")
def _floats(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in (*NOUNS, "PRP") and s.tags[end] in ("VBD", "VBP", "MD")


@guard("floated-in-predicate")
def _follows_auxiliary(s: Sentence, start: int, end: int) -> bool:
    is_auxiliary = s.has(start - 1, "modals") or s.keys[start - 1] in ("have", "had", "been")
    return is_auxiliary and s.tags[end] in ("VB", "VBN", "VBG")


@guard("be-all")
def _floats_after_be(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] != "there" and not _is_correlative(s, end - 1, end)


@guard("the-name")
def _precedes_long_name(s: Sentence, start: int, end: int) -> bool:
    is_long = any(first == end and last > end + 1 for first, last in name_runs(s))
    return is_long or (end < s.size and is_designation(s.words[end]))


@guard("weather-it")
def _precedes_weather(s: Sentence, start: int, end: int) -> bool:
    return any(s.has_lemma(at, "weather verbs", "VB") for at in range(end, end + 3))


@guard("those-who everyone-who")
def _precedes_description(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "all":
        return s.keys[end] in ("who", "that")
    return s.tags[end] in ("IN", "WP", "WDT", "VBG", "VBN") or s.keys[start] not in (
        "that",
        "those",
    )


@guard("only")
def _is_focus(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] not in DETERMINERS and s.tags[end] != "CD"


def _owner_determiner(s: Sentence, apostrophe: int) -> str:
    first = s.phrase_start(apostrophe)
    first -= s.keys[first - 1] == "the"
    return s.keys[first - 2] + "_of" if s.keys[first - 1] == "of" else s.keys[first - 1]


def _is_predicative(s: Sentence, start: int) -> bool:
    """One who is `Kim's friend` need not be the only one."""
    return (
        s.has(s.before_adverbs(start), "be")
        and s.keys[0] not in ("there", "it")
        and s.is_on("generic")
    )


@guard("distributed-possessive")
def _has_quantified_owner(s: Sentence, start: int, end: int) -> bool:
    is_pronoun = s.lists(start - 1, "everyone") or s.lists(start - 1, "nobody")
    if _is_predicative(s, s.phrase_start(start)):
        return True
    return is_pronoun or _owner_determiner(s, start) in s.word_class("quantified owners")


@guard("possessive-modifier")
def _follows_partitive(s: Sentence, start: int, end: int) -> bool:
    determiner = _owner_determiner(s, start)
    is_counted = determiner.endswith("_of") and is_bounded(s, s.phrase_start(start) - 2)
    is_kind = determiner in ("all", "both", "most")
    return is_kind or is_counted or determiner in [each + "_of" for each in _PARTITIVES]


@guard("possessive")
def _has_plain_owner(s: Sentence, start: int, end: int) -> bool:
    return not _has_quantified_owner(s, start, end) and not _follows_partitive(s, start, end)


@guard("possessive-pronoun-modifier")
def _follows_all(s: Sentence, start: int, end: int) -> bool:
    quantifier = start - 1 - (s.keys[start - 1] == "of")
    return s.keys[quantifier] in _PARTITIVES or s.tags[quantifier] == "CD"


# Relative clauses and embedded questions


@guard("object-relative")
def _lacks_object_in_clause(s: Sentence, start: int, end: int) -> bool:
    """`the claim that Tom made`, but `the claim that Tom lied` is no claim that he told."""
    if s.keys[start] == "that" and _follows_content_noun(s, start, end):
        verbs = [at for at in range(end, s.end_of(end)) if s.tags[at][:2] == "VB"]
        verbs = [at for at in verbs if s.tags[at + 1][:2] != "VB"] or verbs
        return bool(verbs) and s.has_lemma(verbs[0], "done to claims", "VB")
    return _follows_nominal(s, start, end)


@guard("subject-relative adjunct-relative whose which-clause")
def _follows_nominal(s: Sentence, start: int, end: int) -> bool:
    is_question = s.keys[start] in ("when", "where", "why") and _follows_asking(s, start)
    is_time = s.keys[start] != "when" or s.tags[start - 1 - (s.keys[start - 1] == COMMA)] == "CD"
    is_time |= s.has_lemma(start - 1 - (s.keys[start - 1] == COMMA), "time nouns")
    return start > 0 and is_time and not is_question and s.has_finite_verb(end)


@guard("free-subject-relative free-object-relative")
def _is_free_relative(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start] == "what" or _follows_asking(s, start)


def _follows_asking(s: Sentence, at: int) -> bool:
    before = at - 1 - (s.tags[at - 1] in ("PRP", "RP", "NNP"))
    return s.has_lemma(before, "asking") and s.tags[before] not in NOUNS


@guard("which-subject which-object")
def _asks_which(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] not in (*NOUNS, ",") and s.tags[s.phrase_end(end) - 1] in NOUNS


@guard("question-word")
def _is_embedded_question(s: Sentence, start: int, end: int) -> bool:
    is_ambiguous = s.keys[start] in ("if", "when", "where")
    return (
        not is_ambiguous or _follows_asking(s, start) or s.keys[start - 1] in ("of", "about", "on")
    )


# Verbs


@guard("ditransitive naming passive-naming passive-ditransitive")
@guard("small-clause object-participle resultative telling")
def _precedes_noun_phrase(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] not in BREAKS and s.tags[end] not in ("TO", "CC")


@guard("passive-named")
def _precedes_name(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in NOUNS and any(first == end for first, _ in name_runs(s))


@guard("object-control")
def _precedes_object_and_to(s: Sentence, start: int, end: int) -> bool:
    to = s.find(("to",), end + 1)
    if to is None or not s.has_lemma(start, "believing", "VB"):
        return to is not None
    return s.keys[to + 1] in ("be", "have")


@guard("intensional negative-intensional intensional-control adjective-of-kind")
def _precedes_indefinite(s: Sentence, start: int, end: int) -> bool:
    is_phrase = s.starts_noun_phrase(end) or s.lists(end, "anything") or s.lists(end, "somebody")
    return s.is_on("intensional") and is_phrase and not s.is_definite(end)


@guard("intensional-ditransitive")
def _precedes_person_and_indefinite(s: Sentence, start: int, end: int) -> bool:
    after = end + 1 if s.tags[end] == "PRP" else s.phrase_end(end)
    return after > end and _precedes_indefinite(s, start, after)


@guard("intensional-passive")
def _is_sought(s: Sentence, start: int, end: int) -> bool:
    """`A manager is needed` says that there need be none."""
    verb = s.after_adverbs(end)
    verb += s.keys[verb] == "being"
    is_sought = s.tags[verb] == "VBN" and s.lemmas[verb] in s.lexicon.words["intensional"]
    is_indefinite = s.keys[s.segment_start(start)] in ("a", "an", "some", "another", "more")
    return is_sought and s.keys[verb + 1] != "to" and (is_indefinite or s.tags[0] in ("NNS", "JJ"))


@guard("subject-control implicative negative-implicative raising passive-control be-to")
def _precedes_to(s: Sentence, start: int, end: int) -> bool:
    return s.keys[s.after_adverbs(end)] in ("to", "for")


@guard("gerund-control passive-participle before-doing without-doing")
def _precedes_gerund(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(s.after_adverbs(end), "VBG")


@guard("any-gerund-control")
def _takes_unlisted_gerund(s: Sentence, start: int, end: int) -> bool:
    is_listed = s.has_lemma(start, "posture", "VB") or s.has_lemma(start, "gerund-control", "VB")
    return s.may_be(end, "VBG") and not is_listed


@guard("from-doing of-doing")
def _marks_gerund(s: Sentence, start: int, end: int) -> bool:
    kind = "prevention" if s.keys[start] == "from" else "object-gerund"
    has_verb = any(s.has_lemma(at, kind, "VB") for at in range(start))
    return has_verb and _precedes_gerund(s, start, end)


def takes_clause(s: Sentence, verb: int) -> bool:
    """By the lexicon, or by the tagger's tree."""
    if s.has_lemma(verb, "clausal", "VB") or s.has_lemma(verb, "reporting", "VB"):
        return True
    later = s.words[verb + 1 :] if s.tags[verb][:2] == "VB" and s.is_on("any-clausal") else ()
    return any(w.head == verb and w.dependency == "ccomp" and w.tag in FINITE for w in later)


@guard("clausal passive-telling that that-operator")
def _precedes_clause(s: Sentence, start: int, end: int) -> bool:
    is_report = any(each.verb == start and s.ends_quotation(each.start) for each in reports(s))
    return s.has_finite_verb(end + 1) and not is_report


@guard("any-clausal")
def _takes_unlisted_clause(s: Sentence, start: int, end: int) -> bool:
    is_marked = s.keys[end] == "that" or s.starts_quotation(end + 1) or takes_clause(s, start)
    return is_marked and s.has_finite_verb(end + 1) and not s.has_lemma(start, "clausal", "VB")


@guard("linking passive-resultative")
def _precedes_adjective(s: Sentence, start: int, end: int) -> bool:
    return s.may_be(end, *ADJECTIVES, "RB", "RBR", "IN", limit=6)


@guard("get linking-participle have bare-have having")
def _precedes_participle(s: Sentence, start: int, end: int) -> bool:
    return any(s.can_be(at, "VBN") for at in range(end, end + 6))


@guard("modal")
def _is_modal(s: Sentence, start: int, end: int) -> bool:
    is_month = s.words[start].is_capitalised and start > 0
    return not is_month and s.keys[start - 1] not in ("a", "the")


@guard("negated-do")
def _negates(s: Sentence, start: int, end: int) -> bool:
    is_correlative = s.keys[end] in ("only", "just") and s.occurs(("but",), end)
    return not is_correlative and not s.starts_sentence(start)


@guard("about-to unable-to used-to")
def _precedes_bare_verb(s: Sentence, start: int, end: int) -> bool:
    is_passive = s.keys[start] == "used" and s.has(s.before_adverbs(start), "be")
    return s.may_be(s.after_adverbs(end), "VB", limit=1.5) and not is_passive


@guard("to")
def _precedes_verb(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(s.after_adverbs(end), "VB") and not opens_world(s, start)


@guard("for-to")
def _has_own_subject(s: Sentence, start: int, end: int) -> bool:
    to = s.find(("to",), end + 1, min(end + 8, s.segment_end(end)))
    return to is not None and s.may_be(s.after_adverbs(to + 1), "VB")


def _extraposed(s: Sentence, end: int) -> int | None:
    """The word after `it is important`, if that is how the words from `it` go."""
    while s.has(end, "modals") or s.tags[end] == "RB" or s.keys[end] in ("has", "had", "not"):
        end += 1
    if s.lemmas[end] in ("cost", "take"):
        return s.find(("to",), end, end + 10)
    if not s.has(end, "be") and s.lemmas[end] not in ("seem", "appear", "become", "remain"):
        return None
    predicate = s.after_adverbs(end + 1)
    predicate += s.keys[predicate] in ("more", "most", "less")
    if s.tags[predicate] == "DT":
        return (
            s.phrase_end(predicate)
            if s.has_lemma(s.phrase_end(predicate) - 1, "of clauses")
            else None
        )
    is_personal = f"{s.keys[predicate]}_to" in s.lexicon.listed and s.keys[predicate + 1] == "to"
    is_passive = s.tags[predicate] == "VBN" and s.keys[predicate + 1] != "to"
    is_adjective = s.tags[predicate] in ADJECTIVES or s.has(predicate, "of clauses")
    return predicate + 1 if (is_adjective or is_passive) and not is_personal else None


@guard("it-that")
def _stands_for_clause(s: Sentence, start: int, end: int) -> bool:
    after = _extraposed(s, end)
    return after is not None and s.occurs(("that",), after, after + 4)


@guard("it-to")
def _stands_for_infinitive(s: Sentence, start: int, end: int) -> bool:
    after = _extraposed(s, end)
    return after is not None and s.occurs(("to",), after, after + 6)


@guard("it-is-true it-is-false it-is-possible it-is-impossible")
def _precedes_whole_clause(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end - 1] == "that" or (s.starts_noun_phrase(end) and s.has_finite_verb(end + 1))


@guard("copula-with-gap")
def _follows_what(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(("what", "who", "which"), start - 1) and not s.starts_noun_phrase(end)


@guard("emphatic")
def _follows_its_antecedent(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in (*NOUNS, "PRP")


@guard("cleft negated-cleft")
def _precedes_focus(s: Sentence, start: int, end: int) -> bool:
    after = end + 1 if s.tags[end] == "PRP" else s.phrase_end(end)
    is_name = s.tags[end] in ("NNP", "PRP")
    return after > end and (s.keys[after] == "who" or (is_name and s.keys[after] == "that"))


@guard("inverted-do inverted-be inverted-have inverted-modal")
def _is_inverted(s: Sentence, start: int, end: int) -> bool:
    if s.is_question:
        return s.starts_clause(start) or s.tags[start - 1] in ("WRB", "WP")
    is_negative = any(
        "_".join(s.keys[first:start]) in s.lexicon.words["fronted-negation"]
        for first in range(max(start - 3, 0), start)
    )
    is_fronted = is_negative or s.keys[start - 1] == "nor" or s.has(start - 1, "negative adverbs")
    return is_fronted and (
        s.tags[end] in ("PRP", "PRP$", "DT", "NNP") or s.keys[start - 1] == "nor"
    )


@guard("locative-inversion")
def _follows_place(s: Sentence, start: int, end: int) -> bool:
    return s.tags[0] in ("IN", "VBN") and not s.occurs((COMMA,), 0, start) and s.tags[end] == "DT"


@guard("be-not do-not")
def _has_weak_subject(s: Sentence, start: int, end: int) -> bool:
    """`Some men are not running` is about some men, and `Kim and Lee did not sing` about each."""
    is_strong = any(
        s.has(at, "above negation") and (s.starts_clause(at) or s.keys[at - 1] in ("a", "at"))
        for at in range(start)
    )
    return not is_strong and not (s.keys[start - 2] == "and" and s.tags[start - 1] == "NNP")


@guard("there-is-none-doing")
def _is_not_no_one(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] != "one"


# Negation and coordination


@guard("not not-adjective")
def _is_negation(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start] != "neither" or s.occurs(("nor",), end)


@guard("not-quantifier")
def _denies_phrase(s: Sentence, start: int, end: int) -> bool:
    is_predicate = s.has(start - 1, "be") and s.keys[start - 2] != "there"
    is_phrase = s.starts_noun_phrase(end) or s.lists(end, "everyone")
    return is_phrase and not is_predicate and _is_negation(s, start, end)


@guard("not-adjunct")
def _denies_adjunct(s: Sentence, start: int, end: int) -> bool:
    is_predicate = s.has(s.before_adverbs(start), "be")
    return s.tags[end] in ("IN", "RB", "TO") and not is_predicate and _is_negation(s, start, end)


@guard("fronted-negation")
def _precedes_inversion(s: Sentence, start: int, end: int) -> bool:
    is_correlative = s.keys[start] == "neither" and s.occurs(("nor",), end)
    return s.starts_clause(start) and s.tags[end] in FINITE and not is_correlative


@guard("nor")
def _denies_second(s: Sentence, start: int, end: int) -> bool:
    """After `not`, a plain `nor` is `or` under that negation."""
    is_clause = s.keys[start - 1] == COMMA or (s.tags[end] in FINITE and s.tags[end + 1] == "PRP")
    is_covered = s.precedes(("not", "never", "without"), start) and not is_clause
    return s.precedes(("neither",), start) or not is_covered


@guard("or")
def _is_or(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start] != "nor" or not _denies_second(s, start, end)


@guard("group-and")
def _joins_group(s: Sentence, start: int, end: int) -> bool:
    """Two who `weigh 150 kilos together`, `are a couple` or have a road `between` them."""
    first = s.phrase_start(start)
    first -= s.tags[first - 1] in DETERMINERS
    if first == start and s.tags[start - 1] != "PRP" or not s.starts_noun_phrase(end):
        return False
    rest = "_" + "_".join(s.keys[end : s.end_of(end)]) + "_"
    is_marked = any(f"_{marker}_" in rest for marker in s.word_class("collective markers"))
    verb = s.phrase_end(end)
    is_one = s.has(verb, "be") and s.keys[verb + 1] in ("a", "an")
    is_one &= s.has_lemma(s.phrase_end(verb + 1) - 1, "groups of people")
    return is_marked or is_one or s.keys[first - 1] == "between"


@guard("and")
def _is_and(s: Sentence, start: int, end: int) -> bool:
    return start > 0 and not (s.keys[end - 1] == "then" and _follows_if(s, start, end))


@guard("then")
def _follows_if(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(s.lexicon.words["fronted-if"], start) and s.keys[start - 1] != "and"


@guard("correlative either either-modifier either-clause either-adjunct")
def _is_correlative(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "not":
        return s.occurs(("but",), end)
    if s.keys[start] == "either":
        return s.occurs(("or", "nor"), end)
    # `both dogs bark and bite` counts dogs, and `both cats and dogs` does not.
    conjunction = s.find(("and",), end)
    if s.keys[start] != "both" or conjunction is None or s.keys[end] == "of":
        return False
    return s.tags[end] not in ("NNS", "JJ") or s.phrase_end(end) >= conjunction


def _next_in_list(s: Sentence, end: int) -> str | None:
    """The conjunction that ends a list, unless a new clause starts before it."""
    at = s.find(COORDINATORS, end)
    if at is None or s.keys[end] in COORDINATORS:
        return None
    has_clause = any(
        s.tags[each] in FINITE and s.keys[each - 1] != COMMA for each in range(end, at)
    )
    return "and" if has_clause else s.keys[at]


def _may_coordinate(s: Sentence, start: int, end: int) -> bool:
    """A comma before or after a reporting clause never asserts what is reported."""
    if s.keys[end] in COORDINATORS or s.starts_quotation(end) or s.ends_quotation(end):
        return (
            s.tags[end] not in ("CC", "PRP", "DT")
            and s.tags[start - 1][:2] != "VB"
            and not reports(s)
        )
    follows_saying = s.tags[start - 1][:2] == "VB" and s.has_lemma(start - 1, "reporting", "VB")
    return not follows_saying and not any(each.start == end for each in reports(s))


@guard("comma")
def _lists_conjuncts(s: Sentence, start: int, end: int) -> bool:
    return _next_in_list(s, end) in ("and", "but") and _may_coordinate(s, start, end)


@guard("comma-or")
def _lists_alternatives(s: Sentence, start: int, end: int) -> bool:
    return _next_in_list(s, end) in ("or", "nor") and _may_coordinate(s, start, end)


@guard("comma-alone")
def _stands_alone(s: Sentence, start: int, end: int) -> bool:
    return _next_in_list(s, end) is None and _may_coordinate(s, start, end)


@guard("opener negative-imperative asked-adjunct asked-subject")
def _opens(s: Sentence, start: int, end: int) -> bool:
    if s.tags[start] in ("WRB", "WP", "WDT"):
        return s.is_question and s.starts_clause(start)
    return s.starts_sentence(start) or (s.keys[start] == "do" and s.keys[start - 1] == COMMA)


# Prepositions


def opens_world(s: Sentence, at: int) -> bool:
    """`in Kim's dream`, `under the plan`"""
    if s.keys[at] == "upon":  # upon payment
        return s.tags[at + 1] == "NN"
    if s.keys[at] in ("to", "for") and s.starts_sentence(at):  # To Kim, it is unsafe.
        is_judge = s.tags[at + 1] in ("NNP", "PRP", "PRP$") or s.keys[at + 1] == "hear"
        return is_judge or s.occurs(("knowledge",), at, s.segment_end(at))
    if s.keys[at] not in ("in", "under", "by", "on", "from"):
        return False
    end = s.phrase_end(at + 1)
    end = s.phrase_end(end + 1) if s.tags[end] == "POS" else end
    is_fronted = s.starts_sentence(at) or (s.keys[at - 1] == COMMA and s.keys[end] in BREAKS)
    if s.keys[at] == "in" and s.has_lemma(end - 1, "worlds", "NN"):
        return is_fronted or s.lemmas[end - 1] not in ("eye", "view", "mind")
    return is_fronted and s.has_lemma(end - 1, "worlds when fronted", "NN")


def _has_object(s: Sentence, start: int, end: int) -> bool:
    expression = "_".join(s.keys[start:end])
    is_kind = expression in s.lexicon.words["preposition-of-kind"] and s.is_on(
        "preposition-of-kind"
    )
    if (is_kind and not s.is_definite(end)) or opens_world(s, start):
        return False
    return s.keys[end] not in BREAKS and s.tags[end] not in ("MD", "CC")


@guard("verb-of")
def _gives_material(s: Sentence, start: int, end: int) -> bool:
    is_made = any(s.has_lemma(at, "making", "VB") for at in range(start - 3, start))
    return is_made or end - start > 1 or not s.is_on("complement-of")


@guard("complement-of")
def _completes_verb(s: Sentence, start: int, end: int) -> bool:
    return not _gives_material(s, start, end)


@guard("preposition agent")
def _follows_verb(s: Sentence, start: int, end: int) -> bool:
    is_example = s.keys[start] in ("such", "including") and s.tags[start - 1] in NOUNS
    return start > 0 and not is_example and _has_object(s, start, end)


@guard("predicative-preposition")
def _is_predicate(s: Sentence, start: int, end: int) -> bool:
    return _has_object(s, start, end)


@guard("fronted-preposition")
def _is_fronted(s: Sentence, start: int, end: int) -> bool:
    return _opens_clause(s, start, end) and _has_object(s, start, end)


@guard("preposition-of-kind predicative-of-kind as-adjective")
def _has_no_referent(s: Sentence, start: int, end: int) -> bool:
    return end - start > 1 or not s.is_definite(end)


@guard("stranded-preposition preposition-with-gap")
def _lacks_object(s: Sentence, start: int, end: int) -> bool:
    return s.follows_verb(start) and s.tags[end] not in ("DT", "PRP$", "CD")


@guard("reason")
def _gives_reason(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(s.word_class("negations"), start)


@guard("fronted-reason")
def _gives_fronted_reason(s: Sentence, start: int, end: int) -> bool:
    return s.starts_clause(start) and s.occurs(s.word_class("negations"), end)


@guard("opaque-preposition postverbal-opaque-preposition")
def _is_opaque_adjunct(s: Sentence, start: int, end: int) -> bool:
    """`pending` and `subject to` may also be predicates."""
    is_predicate = s.has(s.before_adverbs(start), "be") or s.tags[start - 1] in DETERMINERS
    is_verb = s.tags[start][:2] == "VB" and end == start + 1 and s.keys[start - 1] != COMMA
    is_verb &= s.keys[start] in ("given", "assuming", "failing")
    return s.follows_verb(start) and not is_predicate and not is_verb


@guard("preverbal-opaque-preposition")
def _is_parenthetical(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] == COMMA or s.has(start - 1, "be")


@guard("fronted-opaque-preposition fronted-of-kind fronted-without")
def _opens_clause(s: Sentence, start: int, end: int) -> bool:
    is_second = s.tags[start - 1] == "RB" and s.starts_clause(start - 1)
    return (
        s.starts_sentence(start) or is_second or (s.starts_clause(start) and s.has_finite_verb(end))
    )


@guard("in-the-event-of fronted-in-the-event-of")
def _names_no_event(s: Sentence, start: int, end: int) -> bool:
    return not s.is_definite(end) and s.tags[s.phrase_end(end)] != "POS"


@guard("while-doing")
def _precedes_predicate(s: Sentence, start: int, end: int) -> bool:
    predicate = s.after_adverbs(end)
    is_state = s.keys[start] != "after" and s.tags[predicate] in ("IN", "JJ", "VBN")
    return s.can_be(predicate, "VBG") or is_state


@guard("if-so")
def _precedes_no_clause(s: Sentence, start: int, end: int) -> bool:
    is_clause = any(tag in FINITE for tag in s.tags[end + 1 : s.segment_end(end)])
    return _precedes_predicate(s, start, end) and not is_clause


# Subordinate clauses


def _is_habitual(s: Sentence, start: int, end: int) -> bool:
    """`When it rains, …` doesn't say that it rains."""
    is_place = s.keys[start] == "where" and not s.starts_sentence(start)
    is_listed = "_".join(s.keys[start:end]) in s.word_class("habitual links")
    return is_listed and s.is_present(end) and not is_place


def _links_events(s: Sentence, start: int, end: int) -> bool:
    if "_".join(s.keys[start:end]) in s.word_class("temporal links"):
        return s.is_plain(end, s.segment_end(end))
    return s.is_plain(s.start_of(start)) and not s.occurs(s.word_class("modals"), s.start_of(start))


def _holds(s: Sentence, start: int, end: int) -> bool:
    is_report = any(each.start == start for each in reports(s))
    is_question = s.keys[start] in ("when", "where") and _follows_asking(s, start)
    is_open = is_report or is_question or _is_habitual(s, start, end)
    return s.has_finite_verb(end + 1) and not is_open


def _placed(test: Guard, trailing: str, fronted: str) -> None:
    """A subordinate clause has one template after its main clause, and one before it."""
    guard(trailing)(lambda s, i, j: s.follows_verb(i) and test(s, i, j))
    guard(fronted)(lambda s, i, j: _opens_clause(s, i, j) and test(s, i, j))


def _states_condition(s: Sentence, start: int, end: int) -> bool:
    is_temporal = s.has(start, "temporal links") and end == start + 1
    if is_temporal and not (s.has(start, "also temporal") and _is_habitual(s, start, end)):
        return False
    is_verb = s.keys[start] == "provided" and not (
        s.starts_clause(start) or any(tag in FINITE for tag in s.tags[:start])
    )
    is_question = s.keys[start] in ("if", "when") and _follows_asking(s, start)
    is_question |= _goes_on_with_condition(s, start, end)
    is_question |= s.keys[start] == "when" and s.has(
        start - 1 - (s.keys[start - 1] == COMMA), "weekdays"
    )
    return s.has_finite_verb(end + 1) and not is_verb and not is_question


@guard("if-below-subject unless-below-subject only-if-below-subject iff-below-subject")
def _is_about_subject(s: Sentence, start: int, end: int) -> bool:
    first = s.start_of(start)
    is_rule = s.keys[first] in _UNIVERSALS or any(each[0] == first for each in generic_subjects(s))
    is_bound = s.keys[first] in ("a", "an") and s.occurs(_PRONOUNS, end)
    return start > first and (is_rule or is_bound) and _states_condition(s, start, end)


def _leaves_open(s: Sentence, start: int, end: int) -> bool:
    is_temporal = "_".join(s.keys[start:end]) in s.word_class("temporal links")
    return s.has_finite_verb(end + 1) and (not is_temporal or _is_habitual(s, start, end))


def _is_opaque_link(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "whether":
        is_adjunct = s.keys[start - 1] in BREAKS or s.tags[start - 1] in (*NOUNS, "RB")
        return (is_adjunct or not _follows_asking(s, start)) and s.occurs(("or",), start)
    is_verb = s.keys[start] in ("given", "whatever") and s.keys[start - 1] not in BREAKS
    return s.has_finite_verb(end + 1) and not is_verb


_placed(
    lambda s, i, j: _holds(s, i, j) and _links_events(s, i, j),
    "subordinator verb-subordinator",
    "fronted-subordinator",
)
_placed(
    lambda s, i, j: _holds(s, i, j) and not _links_events(s, i, j),
    "clause-link",
    "fronted-clause-link",
)
_placed(_leaves_open, "purpose-clause verb-purpose-clause", "fronted-purpose-clause")
_placed(
    _states_condition,
    "if unless only-if iff",
    "fronted-if fronted-unless fronted-only-if fronted-iff",
)
_placed(_is_opaque_link, "opaque-link", "fronted-opaque-link")


@guard("repeated-if")
def _goes_on_with_condition(s: Sentence, start: int, end: int) -> bool:
    first = s.segment_start(start)
    is_open = s.keys[first] == "if" and not s.occurs(("then",), first, start)
    return is_open and s.keys[start - 1] in ("and", "or")


@guard("should-one had-one were-one were-one-to")
def _inverts_condition(s: Sentence, start: int, end: int) -> bool:
    return s.starts_sentence(start) and not s.is_question


@guard("if-one-should")
def _inverts_later_condition(s: Sentence, start: int, end: int) -> bool:
    return s.follows_verb(start) and s.tags[end] in ("DT", "PRP", "PRP$", "NNP")


@guard("as-reported")
def _opens_report(s: Sentence, start: int, end: int) -> bool:
    return any(each.start == start for each in reports(s))
