"""The guards of prepositions, relative clauses and subordinate clauses."""

from ndts.grammar.english.adverbs import OPERATOR_CLASSES
from ndts.grammar.english.generics import generic_subjects
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import (
    BREAKS,
    DETERMINERS,
    FINITE,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.template_guards import (
    SUBJECT_PRONOUNS,
    UNIVERSALS,
    Guard,
    follows_content_noun,
    guard,
    has_object,
    has_object_in_view,
    is_done_to_claim,
)
from ndts.grammar.english.words import COMMA

_MODALS = ("about-to", "unable-to", "passive-modal", "used-to")
_PRONOUNS = ("he", "she", "it", "they", "him", "her", "them", "his", "its", "their")


# Relative clauses and embedded questions


@guard("object-relative")
def _lacks_object_in_clause(s: Sentence, start: int, end: int) -> bool:
    if s.keys[start] == "that" and follows_content_noun(s, start, end):
        return is_done_to_claim(s, end)
    return _follows_nominal(s, start, end)


@guard("subject-relative adjunct-relative whose which-clause")
def _follows_nominal(s: Sentence, start: int, end: int) -> bool:
    is_question = s.keys[start] in ("when", "where", "why") and _follows_asking(s, start)
    is_time = s.keys[start] != "when" or s.tags[start - 1 - (s.keys[start - 1] == COMMA)] == "CD"
    before = start - 1 - (s.keys[start - 1] == COMMA)
    is_time |= any(s.has_lemma(before, kind) for kind in ("time nouns", "months", "weekdays"))
    is_time |= s.tags[before] == "DATE"
    return start > 0 and is_time and not is_question and s.has_finite_verb(end)


@guard("which-denied")
def _doubts_clause(s: Sentence, start: int, end: int) -> bool:
    last = s.segment_end(end) - 1
    is_denied = s.has(last, "truth word") and last > end + 1
    return s.keys[start - 1] == COMMA and (is_denied or s.has(last, "falsity word"))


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
    is_second = s.keys[start - 1] in ("and", "or") and s.precedes(("how", "why", "what"), start)
    is_ambiguous = s.keys[start] in ("if", "when", "where") and not is_second
    return (
        not is_ambiguous or _follows_asking(s, start) or s.keys[start - 1] in ("of", "about", "on")
    )


# Prepositions


@guard("verb-of")
def _gives_material(s: Sentence, start: int, end: int) -> bool:
    is_made = any(s.has_lemma(at, "making", "VB") for at in range(start - 3, start))
    return is_made or end - start > 1 or not s.is_on("complement-of")


@guard("complement-of")
def _completes_verb(s: Sentence, start: int, end: int) -> bool:
    return not _gives_material(s, start, end) and not has_object_in_view(s, start, end)


@guard("preposition agent")
def _follows_verb(s: Sentence, start: int, end: int) -> bool:
    is_example = s.keys[start] in ("such", "including") and s.tags[start - 1] in NOUNS
    if s.keys[start] == "based":  # and not `a film based on a book`
        return s.words[start].dependency == "prep" and has_object(s, start, end)
    return start > 0 and not is_example and has_object(s, start, end)


@guard("predicative-preposition located")
def _is_predicate(s: Sentence, start: int, end: int) -> bool:
    return has_object(s, start, end)


@guard("fronted-preposition")
def _is_fronted(s: Sentence, start: int, end: int) -> bool:
    return _opens_clause(s, start, end) and has_object(s, start, end)


@guard("preposition-of-kind predicative-of-kind as-adjective")
def _has_no_referent(s: Sentence, start: int, end: int) -> bool:
    if s.keys[end] in SUBJECT_PRONOUNS:
        return False
    return end - start > 1 or not (s.is_definite(end) or _names_source(s, end))


@guard("stranded-preposition preposition-with-gap")
def _lacks_object(s: Sentence, start: int, end: int) -> bool:
    return s.follows_verb(start) and s.tags[end] not in ("DT", "PRP$", "CD")


@guard("passive-preposition")
def _is_left_by_passive(s: Sentence, start: int, end: int) -> bool:
    return s.may_be(start - 1, "VBN") and (s.keys[end] in BREAKS or s.tags[end] in ("IN", "CC"))


@guard("as-done as-happens")
def _compares_with_fact(s: Sentence, start: int, end: int) -> bool:
    """Whether `as` or `than` compares with a fact. `As reported by Kim` names a source."""
    verb = _verb_after_as(s, end)
    if s.keys[start] == "than":  # faster than expected
        return s.may_be(verb, "VBN")
    is_verb = s.tags[verb] == "VBN" or s.lemmas[verb] in ("happen", "occur")
    return is_verb and not _names_source(s, end) and s.follows_verb(start) and s.is_plain(0, start)


def _verb_after_as(s: Sentence, at: int) -> int:
    while s.has(at, "be") or s.tags[at] == "RB" or s.keys[at] in ("has", "had"):
        at += 1
    return at


def _names_source(s: Sentence, end: int) -> bool:
    verb = _verb_after_as(s, end)
    is_source = s.has_lemma(verb, "clausal", "VB") or s.has_lemma(verb, "viewing", "VB")
    return s.keys[end - 1] == "as" and s.may_be(verb, "VBN") and is_source


@guard("reason")
def _gives_reason(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(s.word_class("negations"), start)


@guard("fronted-reason")
def _gives_fronted_reason(s: Sentence, start: int, end: int) -> bool:
    return s.starts_clause(start) and s.occurs(s.word_class("negations"), end)


@guard("opaque-preposition postverbal-opaque-preposition")
def _is_opaque_adjunct(s: Sentence, start: int, end: int) -> bool:
    """Whether `pending`, `subject to` or the like opens an adjunct, and is no predicate."""
    is_predicate = s.has(s.before_adverbs(start), "be") or s.tags[start - 1] in DETERMINERS
    is_verb = s.tags[start][:2] == "VB" and end == start + 1 and s.keys[start - 1] != COMMA
    is_verb &= s.keys[start] in ("given", "assuming", "failing")
    return s.follows_verb(start) and not is_predicate and not is_verb


@guard("preverbal-opaque-preposition")
def _is_parenthetical(s: Sentence, start: int, end: int) -> bool:
    is_verb = s.tags[start][:2] == "VB" or s.keys[start] in ("given", "absent", "subject")
    return s.keys[start - 1] == COMMA or (s.has(start - 1, "be") and not is_verb)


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
    if s.keys[start:end] == ["as"]:
        return _names_source(s, end)
    is_clause = any(tag in FINITE for tag in s.tags[end + 1 : s.segment_end(end)])
    is_clause &= not s.precedes(("who", "which", "that"), start)
    return _precedes_predicate(s, start, end) and not is_clause


# Subordinate clauses


def _is_habitual(s: Sentence, start: int, end: int) -> bool:
    """Whether the link states a rule, as in `when it rains, …`, and so asserts no clause."""
    is_place = s.keys[start] == "where" and not s.starts_sentence(start)
    is_listed = "_".join(s.keys[start:end]) in s.word_class("habitual links")
    return is_listed and s.is_present(end) and not is_place


def _has_operator(s: Sentence, start: int, end: int) -> bool:
    """Whether a modal, a hedge or the like may stand over the event of these words."""
    for at in range(start, end):
        infinitive = f"{s.keys[at]}_to" if s.keys[at + 1] == "to" else ""
        is_modal = s.has(at, "modals") or any(infinitive in s.lexicon.words[t] for t in _MODALS)
        is_raising = bool(infinitive) and s.lemmas[at] in s.lexicon.words["raising"]
        if is_modal or is_raising or any(s.has(at, kind) for kind in OPERATOR_CLASSES):
            return True
    return False


def _links_events(s: Sentence, start: int, end: int) -> bool:
    """Whether the link can relate two events, with no operator over either of them."""
    if _opens_clause(s, start, end) and _has_operator(s, end, s.segment_end(end)):
        return False
    if "_".join(s.keys[start:end]) in s.word_class("temporal links"):
        return s.is_plain(end, s.segment_end(end))
    return s.is_plain(s.start_of(start)) and not s.occurs(s.word_class("modals"), s.start_of(start))


def _holds(s: Sentence, start: int, end: int) -> bool:
    is_report = any(each.start == start for each in reports(s))
    is_question = s.keys[start] in ("when", "where") and _follows_asking(s, start)
    is_open = is_report or is_question or _is_habitual(s, start, end)
    return s.has_finite_verb(end + 1) and not is_open


def _placed(test: Guard, trailing: str, fronted: str) -> None:
    """Register a test for both templates of a subordinate clause, trailing and fronted."""
    guard(trailing)(lambda s, i, j: s.follows_verb(i) and test(s, i, j))
    guard(fronted)(lambda s, i, j: _opens_clause(s, i, j) and test(s, i, j))


def _states_condition(s: Sentence, start: int, end: int) -> bool:
    is_temporal = s.has(start, "temporal links") and end == start + 1
    if is_temporal and not (s.has(start, "also temporal") and _is_habitual(s, start, end)):
        return False
    is_verb = s.keys[start] == "provided" and not (
        s.starts_clause(start) or any(tag in FINITE for tag in s.tags[:start])
    )
    if s.keys[end - 1] in ("providing", "assuming", "supposing"):  # and not `providing food`
        places = range(end, s.segment_end(end))
        verbs = [at for at in places if s.tags[at] in FINITE]
        # The tagger may take the condition's verb for a noun.
        if start == 0 and places and s.tags[end] == "DT":
            verbs += [at for at in places[1:] if s.can_be(at, "VBZ") and s.tags[at - 1] == "NN"]
        verb = verbs[0] if verbs else None
        is_verb = verb is None or s.occurs(("that", "who", "which"), end, verb)
        is_verb |= s.has(s.before_adverbs(start), "be")
        is_verb &= not s.opens_supposition(start)
    is_question = s.keys[start] in ("if", "when") and _follows_asking(s, start)
    is_question |= _goes_on_with_condition(s, start, end)
    is_question |= s.keys[start] == "when" and s.has(
        start - 1 - (s.keys[start - 1] == COMMA), "weekdays"
    )
    return s.has_finite_verb(end + 1) and not is_verb and not is_question


@guard("if-below-subject unless-below-subject only-if-below-subject iff-below-subject")
def _is_about_subject(s: Sentence, start: int, end: int) -> bool:
    first = s.start_of(start)
    is_rule = s.keys[first] in UNIVERSALS or any(each[0] == first for each in generic_subjects(s))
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


@guard("source")
def _is_colon_after_source(s: Sentence, start: int, end: int) -> bool:
    is_phrase = not any(tag in FINITE for tag in s.tags[s.start_of(start) : start])
    return ":" in s.words[start].text and is_phrase


@guard("imperative-condition")
def _follows_imperative(s: Sentence, start: int, end: int) -> bool:
    return s.may_be(s.start_of(start), "VB") and s.starts_noun_phrase(end)


@guard("alternatively")
def _is_first(s: Sentence, start: int, end: int) -> bool:
    return s.starts_sentence(start)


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
