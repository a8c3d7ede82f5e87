"""The guards of determiners, pronouns and possessives."""

from ndts.grammar.english.names import name_runs
from ndts.grammar.english.sentence import (
    COORDINATORS,
    DETERMINERS,
    FINITE,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.template_guards import (
    CONDITIONS,
    UNIVERSALS,
    guard,
    is_bounded,
    is_correlative,
)
from ndts.grammar.english.words import COMMA, is_designation

_NEGATIVES = ("no", "nobody", "nothing", "none", "neither", "few")
_PARTITIVES = ("all", "each", "both", "none", "most", "few", "neither", "any")


@guard("at-least at-most exactly")
def _bounds_number(s: Sentence, start: int, end: int) -> bool:
    """Whether it is a bound on a number. `Over two fences` may be a place instead."""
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
    """Whether `all of` ranges over the next noun, as in `Kim's books` but not `France`."""
    if s.keys[end - 1] != "of" or s.keys[end - 2] == "majority":
        return True
    return s.tags[end] == "PRP$" or s.tags[s.phrase_end(end)] == "POS"


@guard("every most")
def _quantifies(s: Sentence, start: int, end: int) -> bool:
    is_superlative = s.keys[start] == "most" and s.tags[start - 1] in DETERMINERS
    is_paired = s.keys[start:end] == ["both"] and is_correlative(s, start, end)
    return _has_noun_after_of(s, end) and not is_superlative and not is_paired


@guard("no nobody nobody-who")
def _denies(s: Sentence, start: int, end: int) -> bool:
    is_paired = s.keys[start] == "neither" and s.occurs(("nor",), end)
    return _has_noun_after_of(s, end) and not is_paired


@guard("few")
def _is_few(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] not in (*DETERMINERS, "JJ") and _has_noun_after_of(s, end)


@guard("little")
def _is_amount(s: Sentence, start: int, end: int) -> bool:
    noun = s.phrase_end(end) - 1
    is_mass = noun >= end and s.tags[noun] == "NN" and not s.has_lemma(noun, "creatures")
    is_mass |= s.tags[end] in ("TO", "IN", *FINITE) and s.keys[end] != "of"  # little is known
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
    """Whether `a` opens a rule, as in `a tenant who leaves must pay`."""
    after = s.phrase_end(end)
    if not s.starts_sentence(start) or not s.is_on("generic"):
        return False
    if s.keys[after] in ("who", "that", "which"):
        return s.occurs(("must", "shall", "should"), after, s.segment_end(after))
    return s.occurs(("either",), after, after + 2) and s.is_present(after)


@guard("defining-a")
def _opens_definition(s: Sentence, start: int, end: int) -> bool:
    """Whether `a` opens a definition: `an otter is a mammal`, not `a neighbour is a nurse`."""
    verb = s.phrase_end(end)
    article, noun = verb + 1 + (s.keys[verb + 1] == "not"), s.lemmas[verb - 1]
    if not s.starts_sentence(start) or s.keys[verb] != "is" or s.keys[article] not in ("a", "an"):
        return False
    kinds = s.lexicon.vocabulary.classes_of(noun)
    predicate = s.phrase_end(article) - 1
    if s.has(predicate, "of what need not exist") or s.has(predicate, "said of one"):
        return False
    return kinds.isdisjoint(("human noun", "role noun", "plain noun", "people by their place"))


@guard("deictic")
def _points_at_time(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "all":  # `all night` is one night
        return s.tags[end] == "NN" and s.has_lemma(end, "period noun") and s.tags[end + 1] != "NNS"
    return s.has_lemma(end, "time nouns") or s.has(end, "weekdays")


@guard("dependent-the")
def _depends_on_indefinite(s: Sentence, start: int, end: int) -> bool:
    """Whether `the` presupposes nothing: `the core of an apple`, `have the time to read`."""
    of = s.phrase_end(end)
    if not s.precedes({*s.word_class("negations"), *CONDITIONS}, start):
        return False
    if s.keys[of] == "to":
        return s.lemmas[start - 1] == "have" and s.has_lemma(of - 1, "nouns with to")
    is_bare = s.tags[of + 1] in ("JJ", "NN", "NNS") and s.tags[s.phrase_end(of + 1) - 1] == "NNS"
    is_bare &= not s.starts_clause(start)
    return s.keys[of] == "of" and (is_bare or s.keys[of + 1] in ("a", "an", "any"))


@guard("any anyone anyone-who")
def _is_free_choice(s: Sentence, start: int, end: int) -> bool:
    """Whether `any` is universal, as in `any child can play` but not `if any child plays`."""
    if s.precedes({*s.word_class("scope takers"), *CONDITIONS, "without"}, start) or s.is_question:
        return False
    is_subject = s.starts_clause(start) and s.keys[start - 1] not in COORDINATORS
    return is_subject or s.precedes(("can", "may", "could"), start)


@guard("whoever")
def _is_in_condition(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] in CONDITIONS


@guard("exception")
def _follows_universal(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] in ("but", "save", "bar", "besides"):
        start -= s.keys[start - 1] == COMMA and s.keys[start] != "but"
        is_short = s.keys[s.phrase_start(start) - 1] in ("every", "all", "no")
        is_whole = s.lists(start - 1, "everyone-except") or s.lists(start - 1, "nobody-except")
        return (is_short or is_whole or s.keys[start - 1] == "one") and s.starts_noun_phrase(end)
    return s.precedes((*UNIVERSALS, *_NEGATIVES), start)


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
    is_degree = s.keys[start] == "all" and s.has(start - 1, "be") and s.tags[end] == "JJ"
    return is_degree or (is_auxiliary and s.tags[end] in ("VB", "VBN", "VBG"))


@guard("be-all")
def _floats_after_be(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] != "there" and not is_correlative(s, end - 1, end)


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
    """Whether a possessive is a predicate. One who is `Kim's friend` need not be the only one."""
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
