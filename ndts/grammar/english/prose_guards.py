"""The guards of the templates in `prose.yaml`."""

from ndts.grammar.english.names import name_runs
from ndts.grammar.english.sentence import BREAKS, COORDINATORS, FINITE, Sentence
from ndts.grammar.english.template_guards import guard, names_circumstance
from ndts.grammar.english.verb_guards import extraposed

_QUESTION_WORDS = ("how", "why", "whether", "if", "what", "who", "which", "when", "where")


@guard("be-content")
def _specifies(s: Sentence, start: int, end: int) -> bool:
    subjects = [at for at in range(start) if s.words[at].head == start]
    is_aim = any(s.has_lemma(at, "nouns of aims", "NN") for at in subjects)
    return s.keys[s.after_adverbs(end)] == "to" and (is_aim or s.keys[s.start_of(start)] == "what")


@guard("be-because")
def _follows_be(s: Sentence, start: int, end: int) -> bool:
    return s.has(s.before_adverbs(start), "be") and s.keys[end] != "of"


@guard("but-to")
def _follows_denied_choice(s: Sentence, start: int, end: int) -> bool:
    is_denied = s.keys[s.phrase_start(start) - 1] in ("no", "any") or "little" in s.keys[:start]
    return is_denied and s.keys[end] == "to"


@guard("more-than-verb")
def _precedes_verb(s: Sentence, start: int, end: int) -> bool:
    return s.tags[end][:2] == "VB" and s.tags[end] != "VBG"


@guard("adverb-of-adjunct")
def _opens_conjunct(s: Sentence, start: int, end: int) -> bool:
    return s.tags[end] == "IN" and s.keys[start - 1] in (*COORDINATORS, ",")


@guard("adjunct-cleft")
def _precedes_focused_adjunct(s: Sentence, start: int, end: int) -> bool:
    first = end + (s.keys[end : end + 2] != ["not", "until"] and s.tags[end] == "RB")
    is_adjunct = s.tags[first] == "IN" or s.keys[first + 1] == "until"
    noun = s.phrase_end(first + 1 + (s.tags[first + 1] == "IN")) - 1
    is_adjunct &= s.tags[noun] not in ("NN", "NNS") or _sets_time_or_place(s, first, noun)
    that = s.find(("that",), first + 2, s.segment_end(first) + 2)
    is_marked = that is not None and s.tags[that + 1] not in FINITE and s.has_finite_verb(that)
    return (
        is_adjunct
        and is_marked
        and s.keys[end : end + 2] != ["not", "in"]
        and s.keys[first] != "like"
    )


def _sets_time_or_place(s: Sentence, preposition: int, noun: int) -> bool:
    """Whether the focus is a time or a place: `in the spring that …`, not `in doubt that …`."""
    is_temporal = s.keys[preposition] in ("after", "before", "during", "until", "not", "through")
    return is_temporal or any(s.has_lemma(noun, kind) for kind in ("time nouns", "place nouns"))


@guard("modal-with-gap")
def _ends_relative(s: Sentence, start: int, end: int) -> bool:
    is_open = s.occurs(("everything", "all", "what", "whatever", "anything"), start - 4, start)
    return is_open and (s.keys[end] in BREAKS or s.tags[end] in ("TO", "IN"))


@guard("then-phrase")
def _precedes_last_name(s: Sentence, start: int, end: int) -> bool:
    is_phrase = s.tags[end] in ("NNP", "DT") and s.tags[s.phrase_end(end)] not in FINITE
    return s.keys[start - 1] == "and" and is_phrase


@guard("most-adjective-among most-adjective-alone")
def _ranks_without_noun(s: Sentence, start: int, end: int) -> bool:
    return (
        s.keys[start - 1] == "the"
        and s.may_be(end, "JJ")
        and s.tags[end + 1][:2] not in ("NN", "JJ")
    )


@guard("known-as")
def _precedes_name(s: Sentence, start: int, end: int) -> bool:
    return any(
        first == end and s.tags[last] != "POS" and s.tags[last][:2] != "NN"
        for first, last in name_runs(s)
    )


@guard("than-adjunct")
def _compares_adjuncts(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] in ("in", "on", "at", "for", "with", "by", "from", "to", "during", "before")


@guard("as-does")
def _precedes_second_subject(s: Sentence, start: int, end: int) -> bool:
    is_phrase = s.tags[end] in ("DT", "PRP$", "NNP", "NNS", "JJ") and s.keys[end + 1] != "case"
    return s.keys[start - 1] == "," and is_phrase and s.is_plain(0, start)


@guard("part-of-them all-of-them")
def _opens_verbless_clause(s: Sentence, start: int, end: int) -> bool:
    first = start - (s.keys[start] == "of")
    has_verb = any(tag in ("VBZ", "VBP", "MD") for tag in s.tags[end : s.segment_end(end)])
    is_predicate = s.tags[s.after_adverbs(end)] == "VBN" or (
        s.keys[end - 1] in ("them", "it") and s.tags[end] in ("NNS", "JJ", "IN")
    )
    return s.keys[first - 1] == "," and is_predicate and not has_verb


@guard("that-adjunct")
def _follows_circumstance(s: Sentence, start: int, end: int) -> bool:
    is_listed = s.lemmas[start - 1] in s.lexicon.vocabulary.table("nouns of circumstance")
    return is_listed and s.tags[end] not in FINITE and names_circumstance(s, start - 1, end)


@guard("but-adjunct")
def _adds_adjunct(s: Sentence, start: int, end: int) -> bool:
    is_last = not any(tag in FINITE for tag in s.tags[end : s.end_of(end)])
    is_adjunct = s.tags[end] in ("IN", "RB") and s.keys[end] not in ("not", "also")
    return is_last and is_adjunct and s.is_plain(0, start) and s.keys[start - 1] == ","


@guard("since-then")
def _follows_have(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start - 1] in ("has", "have", "had") and s.may_be(end, "VBN")


@guard("predicative-doing")
def _precedes_gerund_after_be(s: Sentence, start: int, end: int) -> bool:
    before = s.before_adverbs(start - (s.keys[start - 1] == "all"))
    return s.has(before, "be") and s.tags[end] == "VBG"


@guard("inverted-verb")
def _follows_fronted_place(s: Sentence, start: int, end: int) -> bool:
    is_first_verb = not any(tag in FINITE for tag in s.tags[:start])
    is_bare = s.keys[start - 1] in BREAKS or not s.commas or s.commas[0] > start
    return s.tags[0] in ("IN", "RB") and is_first_verb and is_bare and s.starts_noun_phrase(end)


@guard("it-question")
def _stands_for_question(s: Sentence, start: int, end: int) -> bool:
    after = extraposed(s, end)
    is_asked = after is not None and s.has(after - 1, "said of questions")
    return is_asked and s.keys[after or 0] in _QUESTION_WORDS


@guard("prepositional-control")
def _precedes_person_and_to(s: Sentence, start: int, end: int) -> bool:
    to = s.find(("to",), end + 1, s.segment_end(end))
    return to is not None and s.tags[to] == "TO"


@guard("object-passive")
def _precedes_object_and_participle(s: Sentence, start: int, end: int) -> bool:
    at = s.argument_end(end)
    return s.tags[at] == "VBN" and at > end
