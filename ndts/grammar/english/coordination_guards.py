"""The guards of negation and coordination."""

from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import (
    COORDINATORS,
    DETERMINERS,
    FINITE,
    Sentence,
)
from ndts.grammar.english.template_guards import guard, is_bounded
from ndts.grammar.english.words import COMMA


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
    is_paired = s.keys[start] == "neither" and s.occurs(("nor",), end)
    return s.starts_clause(start) and s.tags[end] in FINITE and not is_paired


@guard("nor")
def _denies_second(s: Sentence, start: int, end: int) -> bool:
    """Whether `nor` has a negation of its own. After `not` it is a plain `or`."""
    is_clause = s.keys[start - 1] == COMMA or (s.tags[end] in FINITE and s.tags[end + 1] == "PRP")
    is_covered = s.precedes(("not", "never", "without"), start) and not is_clause
    return s.precedes(("neither",), start) or not is_covered


@guard("or")
def _is_or(s: Sentence, start: int, end: int) -> bool:
    return s.keys[start] != "nor" or not _denies_second(s, start, end)


@guard("group-and")
def _joins_group(s: Sentence, start: int, end: int) -> bool:
    """Whether the conjuncts are a group, as in `weigh 150 kilos together` or `are a couple`."""
    first = s.phrase_start(start)
    first -= s.tags[first - 1] in DETERMINERS
    if (first == start and s.tags[start - 1] != "PRP") or not s.starts_noun_phrase(end):
        return False
    rest = "_" + "_".join(s.keys[end : s.end_of(end)]) + "_"
    is_marked = any(f"_{marker}_" in rest for marker in s.word_class("collective markers"))
    verb = s.phrase_end(end)
    is_one = s.has(verb, "be") and s.keys[verb + 1] in ("a", "an")
    is_one &= s.has_lemma(s.phrase_end(verb + 1) - 1, "groups of people")
    if is_marked or is_one or s.keys[first - 1] == "between":
        return True
    is_combined = s.has_lemma(first - 1 - (s.keys[first - 1] == "of"), "combining", "VB")
    return not s.is_caption and (is_combined or _share_count(s, first, verb))


def _share_count(s: Sentence, first: int, verb: int) -> bool:
    """Whether a count may be the conjuncts' total: `Kim and Lee scored five goals`."""
    if not s.starts_clause(first) or s.keys[first - 1] in ("both", ","):
        return False
    verb += s.lists(verb, "have") and s.tags[verb + 1] == "VBN"
    number = verb + 1 + any(is_bounded(s, verb + each) for each in (2, 3))
    number += s.tags[number] != "CD" and number > verb + 1
    is_count = s.tags[number] == "CD" and s.tags[s.phrase_end(number) - 1] in ("NN", "NNS")
    is_count &= s.keys[number] not in ("one", "1")
    is_verb = s.tags[verb][:2] == "VB" and not s.has(verb, "be")
    return is_verb and is_count and not s.occurs(("each", "apiece"), verb)


@guard("and")
def _is_and(s: Sentence, start: int, end: int) -> bool:
    return start > 0 and not (s.keys[end - 1] == "then" and _follows_if(s, start, end))


@guard("then")
def _follows_if(s: Sentence, start: int, end: int) -> bool:
    return s.precedes(s.lexicon.words["fronted-if"], start) and s.keys[start - 1] != "and"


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
    """Whether a comma can be `and`. Beside a reporting clause it would assert the report."""
    if s.keys[end] in COORDINATORS or s.starts_quotation(end) or s.ends_quotation(end):
        return (
            s.tags[end] not in ("CC", "PRP", "DT")
            and s.tags[start - 1][:2] != "VB"
            and not reports(s)
        )
    follows_saying = s.tags[start - 1][:2] == "VB" and s.has_lemma(start - 1, "reporting", "VB")
    return not follows_saying and not any(each.start == end for each in reports(s))


def _joins_clauses(s: Sentence, mark: int) -> bool:
    sides = s.tags[s.start_of(mark) : mark], s.tags[mark : s.end_of(mark)]
    return all(any(tag in FINITE for tag in side) for side in sides)


@guard("comma")
def _lists_conjuncts(s: Sentence, start: int, end: int) -> bool:
    if s.words[start].text.strip()[:1] in ":—–-" and s.words[start].head >= 0:  # A: B
        return _joins_clauses(s, start) and _may_coordinate(s, start, end)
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
