"""The silent words that may follow a constituent only where it starts or ends at certain words."""

from collections.abc import Iterable, Iterator

from ndts.grammar.ccg.entry import OFF
from ndts.grammar.ccg.lattice import Reading
from ndts.grammar.english.ellipsis import remnant_offers
from ndts.grammar.english.generics import generic_subjects
from ndts.grammar.english.labels import label_of_phrase
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import (
    ADJECTIVES,
    BREAKS,
    COORDINATORS,
    FINITE,
    NOUNS,
    Sentence,
)
from ndts.grammar.english.shared_nouns import shared_nouns
from ndts.grammar.english.template_guards import (
    is_bounded,
    is_done_to_claim,
    names_circumstance,
    takes_clause,
)
from ndts.grammar.english.words import COMMA

_TIME_OPENERS = ("every", "each", "last", "next", "this", "that", "these", "all", "one", "some")
_PRONOMINAL = ("all", "one", "those", "much", "little")
_BEFORE_NO_MARGIN = ("the", "for", "in", "within", "every", "each", "this", "that")
_LONGEST_HEARER = 6  # words, in `told the crowd in the hall (that)`
_LIKELY_DISCOUNT = -2.5
_FRAGMENT_WITH_VERB_COST = 5.0
_PASSIVE_AFTER_NOUN_COST, _ACTIVE_AFTER_NOUN_COST = 7.0, 1.5
_APPOSITION_COSTS = {"appos": -1.0, "conj": 2.0}


def silent_words(s: Sentence, has_operator: bool) -> dict[tuple[int, int], list[Reading]]:
    """`has_operator` says whether a word could make an S[main]."""
    table = _Table(s, has_operator or bool(reports(s)))
    for start, end, template in generic_subjects(s):
        table.add(template, start, [end])
    for start, end, template, name, cost, *_ in remnant_offers(s):
        table.add(template, start, [end], cost, name)
    _add_reports(s, table)
    for template, start in () if s.is_caption else shared_nouns(s):
        table.add(template, start)
    for at in range(s.size):
        for add in _add_clauses, _add_predicates, _add_adjuncts, _add_noun_modifiers, _add_times:
            add(s, at, table)
        if not s.is_caption:
            _add_margins(s, at, table)
    return table.words


class _Table:
    def __init__(self, s: Sentence, has_operator: bool) -> None:
        self.s, self.has_operator = s, has_operator
        self.words: dict[tuple[int, int], list[Reading]] = {}

    def add(
        self,
        template: str,
        start: int,
        ends: Iterable[int] | None = None,
        cost: float = 0.0,
        name: str = "",
    ) -> None:
        """With no `ends`, for any end. A constituent may also have taken in the comma after it."""
        s, found = self.s, self.s.lexicon.templates[template]
        if found.cost >= OFF:
            return
        word = Reading(0, 0, found.cost + cost, found.category, template, name)
        if ends is None:
            ends = range(start + 1, s.size + 1)
        elif s.commas:
            ends = {each for end in ends for each in (end, end + (s.keys[end] == COMMA))}
        for end in ends:
            self.words.setdefault((start, end), []).append(word)


def _breaks(s: Sentence, start: int) -> Iterator[int]:
    return (at for at in range(start + 1, s.size + 1) if s.keys[at] in BREAKS)


def _add_reports(s: Sentence, table: _Table) -> None:
    for start, verb in reports(s):
        # What one `began` or `knew` is entailed, but not where that only introduces speech.
        signature = s.lexicon.vocabulary.signatures.get(s.lemmas[verb])
        name = "comp" if signature is None or signature.argument == "open" else "quotation"
        ends = list(_breaks(s, verb))
        table.add("report-after", start, [at for at in ends if s.keys[at] != COMMA], name=name)
        for template in "report-before", "report-within", "report-between":
            cost = 0.0 if template == "report-within" or s.starts_quotation(ends[0] + 1) else 1.0
            table.add(template, start, [at for at in ends if s.keys[at] == COMMA], cost, name)


def _add_clauses(s: Sentence, at: int, table: _Table) -> None:
    is_first = s.keys[at - 1] in ("", ".")
    if is_first:
        has_verb = not s.is_caption and any(s.may_be(each, *FINITE) for each in range(at, s.size))
        for template in "fragment", "subjectless":
            table.add(template, at, [s.end_of(at)], _FRAGMENT_WITH_VERB_COST * has_verb)
    elif s.keys[at - 1] in ("while", "as") and s.is_on("absolute"):
        table.add("fragment", at)
    if s.starts_clause(at):
        if table.has_operator:
            table.add("embedded", at)
        verb = s.after_adverbs(at + (s.keys[at] == "please"))
        is_coordinated = s.keys[at - 1] in COORDINATORS and s.tags[0] != "VB" and not is_first
        is_likely = s.tags[verb] == "VB" or (is_first and s.can_be(verb, "VB"))
        if is_likely and not is_coordinated:
            table.add("imperative", at, cost=0.0 if s.tags[verb] == "VB" else 3.0)
    is_marked = s.keys[at] == "that" and s.tags[at + 1] not in FINITE
    if not is_marked and (cost := _silent_that_cost(s, at)) is not None:
        table.add("silent-that", at, cost=cost)
        if table.has_operator:
            table.add("silent-that-operator", at, cost=cost)
    if s.starts_sentence(at) or s.keys[at - 1] in ("that", "than"):
        if s.can_be(at, "VBG"):
            table.add("gerund", at, name="doing")
        elif s.keys[at] == "to":
            table.add("infinitive", at, name="doing")
        elif s.keys[at] == "that":
            table.add("clause-as-subject", at)
    if (is_marked and s.tags[at - 1] in ADJECTIVES) or s.has(at - 1, "attitudes"):
        table.add("adjective-that", at)
    if (
        s.has(at, "amounts alone")
        and not s.may_be(at + 1, *NOUNS, *ADJECTIVES)
        and not s.is_caption
    ):
        for start in at - 1, at:  # does too little
            table.add("without-noun", max(start, 0), [at + 1])
    if s.tags[at] == "CD" and is_bounded(s, at):
        for start in range(max(at - 3, 0), at):
            table.add("without-noun", start, [at + 1])


def _silent_that_cost(s: Sentence, at: int) -> float | None:
    if not at or not s.has_finite_verb(at + 1):
        return None
    if s.has(at - 1, "be"):  # the fact is she left
        return 1.0 if s.has_lemma(at - 2, "nouns with that") else None
    if takes_clause(s, at - 1) or s.has(at - 1, "attitudes"):
        return 0.0
    if not s.starts_noun_phrase(at) and s.keys[at - 1] != COMMA and s.tags[at] != "EX":
        return None
    is_marked = s.keys[at - 1] == COMMA or s.has(at - 1, "weekdays")
    first = s.segment_start(at - 1) if is_marked else at - _LONGEST_HEARER
    verbs = [each for each in range(max(first, 0), at - 1) if s.tags[each][:2] == "VB"]
    kind = "clausal" if is_marked else "telling"
    return 0.3 if verbs and s.has_lemma(verbs[-1], kind, "VB") else None


def _add_predicates(s: Sentence, at: int, table: _Table) -> None:
    before = s.before_adverbs(at - (s.keys[at - 1] == COMMA))
    if s.has(before, "be") or (s.keys[before] == "all" and s.has(before - 1, "be")):
        # A phrase after the noun is the noun's, since the predicate has no event for it.
        ends = range(at + 1, s.size + 1)
        table.add("nominal-predicate", at, [end for end in ends if s.tags[end] != "IN"])
        table.add("nominal-predicate", at, [end for end in ends if s.tags[end] == "IN"], 1.5)
        if s.keys[at] == "that" or s.has_lemma(before - 1, "nouns with that"):
            table.add("clausal-predicate", at)
        return
    if s.keys[at - 2 : at] == ["of", "them"] and s.tags[at] in ("NNS", "JJ"):
        table.add("nominal-predicate", at)
    is_linked = s.keys[before] in COORDINATORS or s.keys[at - 1] == COMMA
    is_inverted = (s.is_question or "nor" in s.keys[:at]) and s.tags[before] != "DT"
    follows_adverb = s.keys[at - 1] in ("longer", "course", "fact", "least", "all")
    may_follow = (is_linked or is_inverted or follows_adverb) and s.starts_noun_phrase(at)
    if may_follow and s.precedes(s.word_class("be"), at):
        table.add("nominal-predicate", at, cost=0.5)


def _add_adjuncts(s: Sentence, at: int, table: _Table) -> None:
    verb = s.after_adverbs(at)
    is_infinitive = s.keys[verb] == "to" or s.keys[at : at + 2] in (["in", "order"], ["so", "as"])
    if is_infinitive or (s.keys[at] == "for" and s.occurs(("to",), at, at + _LONGEST_HEARER)):
        is_adjectives = s.tags[at - 1] == "JJ" and not s.is_caption  # too weak to resist
        table.add("purpose", at, cost=-2 * _LIKELY_DISCOUNT * is_adjectives)
        if s.tags[at - 1] in ADJECTIVES or s.keys[at - 1] == "enough":
            ends = [end for end in range(at + 1, s.size + 1) if s.tags[end] not in NOUNS]
            table.add("adjective-to", at, ends)
        elif s.tags[at - 1] in NOUNS:
            is_likely = s.has_lemma(at - 1, "nouns with to")
            is_likely |= label_of_phrase(s, at) in ("acl", "relcl") and not s.is_caption
            table.add("infinitival-relative", at, cost=_LIKELY_DISCOUNT * is_likely)
    if _lacks_be(s, verb):
        table.add("gapped-be", at)
    is_participle = s.can_be(verb, "VBG", "VBN")
    if is_participle and s.follows_verb(at) and not _is_complement(s, at):
        if s.keys[at - 1] == COMMA and s.precedes(s.word_class("negations"), at):
            table.add("free-adjunct", at, cost=-1.5)
        template = "participial-adjunct" if s.can_be(verb, "VBG") else "passive-adjunct"
        table.add(template, at, cost=_adjunct_cost(s, at, template))
    elif s.keys[at - 1] == COMMA and s.tags[verb] == "JJ":
        table.add("free-adjunct", at, cost=1.0)
    if s.keys[at - 1] in COORDINATORS and s.tags[at] == "IN":  # and in 1842 agreed
        verbs = [end for end in range(at + 2, s.segment_end(at)) if s.tags[end] in FINITE]
        table.add("medial-adjunct", at, verbs[:1], 0.5)
    commas = [comma for comma in s.commas if comma > at]
    if commas and (s.starts_clause(at) or s.tags[at - 1] == "RB"):
        if _is_supposed(s, verb, commas[0]):
            table.add("supposed-participle", at, commas, name="if")
        elif is_participle or s.tags[verb] == "JJ" or s.starts_sentence(at):
            table.add("fronted-participle", at, commas, 1.5 * (not is_participle))
        if is_infinitive or s.tags[at] in ("IN", "WRB", "RB"):
            table.add("fronted-adjunct", at, commas)
            if s.keys[at - 1] == COMMA:
                table.add("medial-adjunct", at, commas)


def _is_supposed(s: Sentence, verb: int, comma: int) -> bool:
    """Whether a fronted participle is a condition: `taken daily, it helps` (Stump 1985)."""
    if s.keys[verb : verb + 2] == ["based", "on"]:
        return s.has_lemma(s.phrase_end(verb + 2) - 1, "sources", "NN")
    is_listed = s.has_lemma(verb, "supposable", "VBN") and not s.is_caption
    is_dated = any(tag in ("CD", "DATE") for tag in s.tags[verb:comma])
    return is_listed and not is_dated and s.is_present(comma)


def _lacks_be(s: Sentence, verb: int) -> bool:
    """A participle that is coordinated with a passive, and has a subject but no auxiliary."""
    if verb == s.size or not s.can_be(verb, "VBN") or s.words[verb].dependency != "conj":
        return False
    own, first = s.dependents[verb], s.dependents[s.words[verb].head]
    is_passive = "nsubjpass" in own or ("nsubj" in own and s.tags[verb] == "VBN")
    return is_passive and "auxpass" in first and own.isdisjoint(("aux", "auxpass", "dobj"))


def _adjunct_cost(s: Sentence, at: int, template: str) -> float:
    """Right after a noun, a participle is mostly the noun's, whatever the tree says."""
    is_marked = s.keys[at - 1] == COMMA
    if s.is_caption or s.tags[at - 1 - is_marked] not in NOUNS or s.has(at, "of the clause"):
        return 0.0
    if template == "passive-adjunct":
        return _PASSIVE_AFTER_NOUN_COST / (1 + is_marked)
    return 0.0 if is_marked else _ACTIVE_AFTER_NOUN_COST


def _is_complement(s: Sentence, at: int) -> bool:
    """Whether an -ing form is the verb's complement, as in `denied stealing`."""
    follows_verb = s.tags[at - 1] in (*FINITE, "VB", "VBG", "VBN") and s.can_be(at, "VBG")
    is_posture = s.has_lemma(at - 1, "posture", "VB")
    is_listed = s.has_lemma(at - 1, "gerund-control", "VB")
    return follows_verb and not is_posture and (is_listed or s.is_on("any-gerund-control"))


def _add_noun_modifiers(s: Sentence, at: int, table: _Table) -> None:
    is_after_noun = s.tags[at - 1] in NOUNS or s.keys[at - 1] in _PRONOMINAL
    if is_after_noun and s.starts_noun_phrase(at) and s.has_finite_verb(at + 1):
        is_likely = s.tags[at] == "PRP" or label_of_phrase(s, at) == "relcl"
        cost = _LIKELY_DISCOUNT * is_likely
        role = s.lexicon.vocabulary.table("nouns of circumstance").get(s.lemmas[at - 1])
        is_open = role and not names_circumstance(s, at - 1, at) and not s.is_caption
        if is_open or (s.has_lemma(at - 1, "nouns with that") and not is_done_to_claim(s, at)):
            table.add("silent-content", at, cost=0.0 if is_likely else 1.0, name="content")
        else:
            table.add("contact-relative", at, cost=cost)
        if role and not is_open:
            table.add("contact-adjunct", at, cost=0.0 if is_likely else 2.0, name=role)
    is_marked = s.keys[at - 1] == COMMA
    is_after_pronoun = s.tags[at - 1] == "PRP" and (s.is_caption or s.tags[at] in ("WP", "WDT"))
    if is_marked or is_after_pronoun or s.tags[at - 1] in ("NNP", "NNPS", "ASIDE", "DATE"):
        is_covered = s.precedes({*s.word_class("negations"), "if", "unless"}, at)
        template = "projecting" if is_covered else "nonrestrictive"
        table.add(template, at, cost=0.0 if is_marked or s.tags[at] in ("WP", "WDT") else 0.8)
    if is_marked and s.starts_noun_phrase(s.after_adverbs(at)) and not _is_second_name(s, at):
        cost = _APPOSITION_COSTS.get(label_of_phrase(s, at), 0.5)
        table.add("appositive", at, _breaks(s, at), cost)


def _is_second_name(s: Sentence, at: int) -> bool:
    """Whether a comma lists two names, as in `the North Sea, the Baltic Sea`."""
    first, second = s.words[s.phrase_start(at - 1) : at - 1], s.words[at : s.phrase_end(at)]
    named = [word for word in (*first, *second) if word.key != "the"]
    is_whole = s.keys[s.phrase_end(at)] in (*BREAKS, *COORDINATORS) and bool(first)
    is_title = any(word.key in s.word_class("titles") for word in named)
    return is_whole and not is_title and all(word.is_capitalised for word in named)


def _add_margins(s: Sentence, at: int, table: _Table) -> None:
    """`two hours after the fight`, `a few miles north of Leeds`"""
    if s.tags[at][:2] != "NN" or not s.has(at + 1, "after a margin"):
        return
    start = s.phrase_start(at)
    start -= s.keys[start - 1] in ("a", "an")
    is_measure = s.has_lemma(at, "unit noun") or s.has_lemma(at, "time nouns")
    is_measure &= s.keys[start] not in ("last", "next")
    if is_measure and s.keys[start - 1] not in _BEFORE_NO_MARGIN:
        is_object = s.has_lemma(start - 1, "taking measures", "VB")
        is_time = s.keys[at + 1] in ("after", "before", "prior")
        cost = -_LIKELY_DISCOUNT if is_object else 2 * _LIKELY_DISCOUNT * is_time
        for first in range(max(start - 2, 0), start + 1):
            for template in "margin", "fronted-margin", "predicative-margin":
                table.add(template, first, [at + 1], cost, "by")


def _add_times(s: Sentence, at: int, table: _Table) -> None:
    """A time needs no preposition: `Monday`, `every day`, `three times`."""
    is_day = s.has(at, "weekdays") or s.tags[at] == "DATE"
    if not is_day and not (s.tags[at][:2] == "NN" and s.has_lemma(at, "time nouns")):
        return
    is_link = f"{s.keys[at - 1]}_{s.keys[at]}" in s.lexicon.words["if"]
    if is_link and s.starts_noun_phrase(at + 1) and s.has_finite_verb(at + 2):
        return  # `each time it rains` is a condition
    start = s.phrase_start(at)
    start -= s.tags[start - 1] == "DT" or s.keys[start - 1] in _TIME_OPENERS
    for first in range(max(start - 2, 0), at + 1):
        cost = _time_cost(s, first, start, at, is_day)
        if cost is None or s.tags[first - 1] in ("IN", "TO", "DT", "PRP$", "POS"):
            continue
        name = "on" if is_day else "during"
        is_longer = s.keys[at + 1] == "of" or s.keys[at + 1] == "a"
        ends = range(at + 1, s.segment_end(at) + 1) if is_longer else [at + 1]
        table.add("time-adjunct", first, ends, cost, name)
        if s.starts_clause(first):
            table.add("fronted-time", first, ends, cost, name)


def _time_cost(s: Sentence, first: int, start: int, noun: int, is_day: bool) -> float | None:
    """`start` is where the phrase begins, unless a word such as `almost` stands before it."""
    if first < start:
        return 1.0 if s.tags[first] in ("RB", "IN", "JJR") and first < noun else None
    if s.keys[first] in _TIME_OPENERS and s.words[noun].dependency == "npadvmod":
        return 0.0 if s.is_caption else _LIKELY_DISCOUNT
    if s.keys[first] in _TIME_OPENERS or s.has(first, "weekdays") or (is_day and first == noun):
        return 0.0
    if s.keys[first + 1] in ("next", "following", "same", "whole"):
        is_object = s.is_caption or s.has_lemma(first - 1, "taking measures", "VB")
        return 0.0 if is_object or s.tags[first - 1][:2] != "VB" else _LIKELY_DISCOUNT
    if s.keys[noun] == "times":
        return 0.0
    return 2.0 if first < noun else None
