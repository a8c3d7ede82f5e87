"""The guards of verbs and auxiliaries."""

from ndts.grammar.english.names import name_runs
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    DETERMINERS,
    FINITE,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.template_guards import guard, opens_world, precedes_gerund, takes_clause
from ndts.grammar.english.words import COMMA

_RELATIVES = ("who", "whom", "which", "that", "what")


@guard("ditransitive passive-ditransitive")
@guard("small-clause object-participle resultative telling")
def _precedes_noun_phrase(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] not in BREAKS and s.tags[end] not in ("TO", "CC")


@guard("naming passive-naming")
def _precedes_predicate(s: Sentence, start: int, end: int) -> bool:
    """Whether the second phrase is a predicate, as in `made her the youngest member`."""
    after = s.argument_end(end)
    is_predicate = "ccomp" in s.dependents[start] and s.keys[after] in ("the", "one")
    return _precedes_noun_phrase(s, start, end) and (s.lemmas[start] != "make" or is_predicate)


@guard("passive-named")
def _precedes_name(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in NOUNS and any(first == end for first, _ in name_runs(s))


@guard("object-control")
def _precedes_object_and_to(s: Sentence, start: int, end: int) -> bool:
    to = s.find(("to",), end + 1)
    if to is None or not s.has_lemma(start, "believing", "VB"):
        return to is not None
    return s.keys[to + 1] in ("be", "have")


@guard("intensional negative-intensional intensional-control")
def _precedes_indefinite(s: Sentence, start: int, end: int) -> bool:
    is_phrase = s.starts_noun_phrase(end) or s.lists(end, "anything") or s.lists(end, "somebody")
    return s.is_on("intensional") and is_phrase and not s.is_definite(end)


@guard("kind-object")
def _precedes_bare_noun(s: Sentence, start: int, end: int) -> bool:
    is_bare = s.tags[end] in (*NOUNS, *ADJECTIVES, "VBN") and not s.has(end, "closed")
    return is_bare and s.tags[s.phrase_end(end)] != "POS" and _precedes_indefinite(s, start, end)


@guard("intensional-ditransitive")
def _precedes_person_and_indefinite(s: Sentence, start: int, end: int) -> bool:
    after = s.argument_end(end)
    return after > end and _precedes_indefinite(s, start, after)


@guard("intensional-passive")
def _is_sought(s: Sentence, start: int, end: int) -> bool:
    """Whether the subject need not exist, as in `a manager is needed`."""
    verb = s.after_adverbs(end)
    verb += s.keys[verb] == "being"
    is_sought = s.tags[verb] == "VBN" and s.lemmas[verb] in s.lexicon.words["intensional"]
    last = s.phrase_end(verb) - 1 if s.tags[verb] == "DT" else verb
    is_sought |= s.has(last, "of what need not exist") and s.keys[last + 1] not in ("of", "that")
    is_indefinite = s.keys[s.segment_start(start)] in ("a", "an", "some", "another", "more")
    return is_sought and s.keys[verb + 1] != "to" and (is_indefinite or s.tags[0] in ("NNS", "JJ"))


@guard("exist not-exist")
def _has_indefinite_subject(s: Sentence, start: int, end: int) -> bool:
    first = s.segment_start(start)
    is_indefinite = s.keys[first] in ("a", "an", "some", "no") or s.tags[first] in ("NNS", "JJ")
    return is_indefinite and s.keys[end] in BREAKS and not s.occurs(("that", "which", "who"), 0)


@guard("particle-control")
@guard("subject-control implicative negative-implicative raising passive-control be-to")
def _precedes_to(s: Sentence, start: int, end: int) -> bool:
    return s.keys[s.after_adverbs(end)] in ("to", "for")


@guard("any-gerund-control")
def _takes_unlisted_gerund(s: Sentence, start: int, end: int) -> bool:
    is_listed = s.has_lemma(start, "posture", "VB") or s.has_lemma(start, "gerund-control", "VB")
    return s.may_be(end, "VBG") and not is_listed


@guard("from-doing of-doing")
def _marks_gerund(s: Sentence, start: int, end: int) -> bool:
    kind = "prevention" if s.keys[start] == "from" else "object-gerund"
    has_verb = any(s.has_lemma(at, kind, "VB") for at in range(start))
    return has_verb and precedes_gerund(s, start, end)


@guard("clausal passive-telling that that-operator")
def _precedes_clause(s: Sentence, start: int, end: int) -> bool:
    is_report = any(each.verb == start and s.ends_quotation(each.start) for each in reports(s))
    return s.has_finite_verb(end + 1) and not is_report


def _is_in_relative(s: Sentence, verb: int) -> bool:
    """Whether the verb's subject follows a relative pronoun, or the noun that it describes."""
    at = s.before_adverbs(verb)
    while s.tags[at][:2] == "VB" or s.tags[at] == "MD":
        at = s.before_adverbs(at)
    if s.tags[at] not in (*NOUNS, "PRP"):
        return False
    subject = at if s.tags[at] == "PRP" else s.phrase_start(at)
    is_two_phrases = s.tags[at] == "NNP" and s.tags[subject] != "NNP"  # a man Ann thinks
    subject -= s.tags[subject - 1] in DETERMINERS and s.keys[subject - 1] != "that"
    return is_two_phrases or s.keys[subject - 1] in _RELATIVES or s.tags[subject - 1] in NOUNS


@guard("bridge-to-subject")
def _precedes_verb_in_relative(s: Sentence, start: int, end: int) -> bool:
    return s.can_be(s.after_adverbs(end), *FINITE) and _is_in_relative(s, start)


@guard("transitive")
def _may_have_object(s: Sentence, start: int, end: int) -> bool:
    """Not in `the man who Ann said stole the car left`, where the main verb is still to come.

    The tagger takes `left` for a participle there, and that reading would assert the theft.
    """
    if not s.has_lemma(start, "bridge-to-subject", "VB"):
        return True
    verb = s.after_adverbs(end)
    while s.lemmas[verb] == "have" and s.can_be(verb + 1, "VBN"):
        verb += 1
    last = s.argument_end(verb + 1)
    is_followed = s.tags[last - 1] in (*NOUNS, "PRP") and s.can_be(last, "VBD")
    takes_result = s.has_lemma(verb, "object-participle", "VB") or s.lemmas[verb] == "be"
    takes_more = takes_result or s.has_lemma(verb, "clausal", "VB")
    return takes_more or not (is_followed and _precedes_verb_in_relative(s, start, end))


@guard("bridge-to-object")
def _precedes_clause_in_relative(s: Sentence, start: int, end: int) -> bool:
    end += s.keys[end] == "that"
    verb = s.after_adverbs(s.argument_end(end))
    return verb > end and s.may_be(verb, *FINITE) and _is_in_relative(s, start)


@guard("that-with-gap")
def _follows_bridge(s: Sentence, start: int, end: int) -> bool:
    is_bridge = s.has_lemma(start - 1, "bridge-to-object", "VB")
    return is_bridge and _precedes_clause_in_relative(s, start - 1, start)


@guard("any-clausal")
def _takes_unlisted_clause(s: Sentence, start: int, end: int) -> bool:
    is_marked = s.keys[end] == "that" or s.starts_quotation(end + 1) or takes_clause(s, start)
    return is_marked and s.has_finite_verb(end + 1) and not s.has_lemma(start, "clausal", "VB")


@guard("linking figurative-linking passive-resultative")
def _precedes_adjective(s: Sentence, start: int, end: int) -> bool:
    return s.may_be(end, *ADJECTIVES, "RB", "RBR", "IN", limit=6)


@guard("get linking-participle have bare-have having")
def _precedes_participle(s: Sentence, start: int, end: int) -> bool:
    if s.keys[end] == COMMA:  # has, in a sense, become
        end = s.segment_end(end + 1)
    return any(s.can_be(at, "VBN") for at in range(end, end + 6))


@guard("modal")
def _is_modal(s: Sentence, start: int, end: int) -> bool:
    is_month = s.words[start].is_capitalised and start > 0
    return not is_month and s.keys[start - 1] not in ("a", "the")


@guard("negated-do")
def _negates(s: Sentence, start: int, end: int) -> bool:
    is_paired = s.keys[end] in ("only", "just") and s.occurs(("but",), end)
    return not is_paired and not s.starts_sentence(start)


@guard("about-to unable-to used-to passive-modal")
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


def extraposed(s: Sentence, end: int) -> int | None:
    """The word after `it is important`, if that is how the words from `it` go."""
    while s.has(end, "modals") or s.tags[end] == "RB" or s.keys[end] in ("has", "had", "not"):
        end += 1
    if s.lemmas[end] in ("cost", "take"):
        return s.find(("to",), end, end + 10)
    if not s.has(end, "be") and s.lemmas[end] not in ("seem", "appear", "become", "remain"):
        return None
    predicate = s.after_adverbs(end + 1)
    predicate += s.keys[predicate] in ("more", "most", "less")
    if s.tags[predicate] == "IN" and not s.is_caption:  # it is in doubt that …
        that = s.phrase_end(predicate + 1 + (s.tags[predicate + 1] == "IN"))
        return that if s.keys[that] == "that" and s.starts_noun_phrase(that + 1) else None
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
    after = extraposed(s, end)
    if after is None or "so" in s.keys[end:after]:  # it was so good that …
        return False
    is_said = s.tags[after - 1] == "VBN" and s.has_lemma(after - 1, "clausal", "VB")
    is_clause = s.tags[after] in ("PRP", "DT", "NNP", "EX") and s.has_finite_verb(after + 1)
    return s.occurs(("that",), after, after + 4) or (is_said and is_clause)


@guard("it-to")
def _stands_for_infinitive(s: Sentence, start: int, end: int) -> bool:
    after = extraposed(s, end)
    return after is not None and s.occurs(("to",), after, after + 6)


@guard("anticipated-object")
def _precedes_adjective_and_to(s: Sentence, start: int, end: int) -> bool:
    return s.may_be(end, *ADJECTIVES, "RB", "RBR") and s.occurs(("to",), end + 1, end + 8)


@guard("there")
def _is_parted_from_be(s: Sentence, start: int, end: int) -> bool:
    return _existential_verb(s, start) is not None


@guard("there-finite there-bare there-perfect")
def _completes_there(s: Sentence, start: int, end: int) -> bool:
    there = s.find(("there",), start - 5, start)
    return there is not None and _existential_verb(s, there) == start


def _existential_verb(s: Sentence, there: int) -> int | None:
    """The `be` of `there has long been` and the like, which are no listed expressions."""
    verb = s.find(s.word_class("be"), there + 1, there + 6)
    if s.tags[there] != "EX" or verb is None:
        return None
    return None if "_".join(s.keys[there : verb + 1]) in s.lexicon.listed else verb


@guard("it-is-true it-is-false it-is-possible it-is-impossible")
def _precedes_whole_clause(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end - 1] == "that" or (s.starts_noun_phrase(end) and s.has_finite_verb(end + 1))


@guard("copula-with-gap")
def _follows_what(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(("what", "who", "which"), start - 1) and not s.starts_noun_phrase(end)


@guard("emphatic")
def _follows_its_antecedent(s: Sentence, start: int, end: int) -> bool:
    return s.tags[start - 1] in (*NOUNS, "PRP")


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
    """Whether the subject can fall under `not`, which `some men` and `Kim and Lee` cannot."""
    is_strong = any(
        s.has(at, "above negation") and (s.starts_clause(at) or s.keys[at - 1] in ("a", "at"))
        for at in range(start)
    )
    return not is_strong and not (s.keys[start - 2] == "and" and s.tags[start - 1] == "NNP")


@guard("there-is-none-doing")
def _is_not_no_one(s: Sentence, start: int, end: int) -> bool:
    return s.keys[end] != "one"
