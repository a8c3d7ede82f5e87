"""What it costs to make a run of words one constituent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import inf

from ndts.grammar.english import captions
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import FINITE, NOUNS, Sentence
from ndts.grammar.english.template_guards import is_allowed, opens_world
from ndts.grammar.english.words import COMMA

_STRAY_COST = 1.5
_NARROW_SCOPE_COST = 4.2  # more than straying from the tree can make up for
_CROSSING_COST = 6.0
_LINKS = frozenset((".", "and", "or", "but", "nor", "neither", "either", "both"))
_CLAUSES = ("xcomp", "ccomp", "advcl", "relcl")
_ANTICIPATING = ("it-to", "it-that", "it-question", "adjunct-cleft")
_RESTRICTED = ("every", "each", "all", "most", "only", "first", "last")


class SpanCosts:
    """Straying from spaCy's tree costs a little. Cutting an operator's scope short costs more."""

    def __init__(self, s: Sentence) -> None:
        self.s = s
        self.stray_cost = captions.STRAY_COST if s.is_caption else _STRAY_COST
        self.extra: defaultdict[tuple[int, int], float] = defaultdict(float)
        # As bits: the words that have a link to a word before each start, or after each end.
        self.left, self.right = [0] * (s.size + 1), [0] * (s.size + 1)
        for at, head in _arcs(s):
            self._link(at, head)
            if head >= 0:
                self._link(head, at)
        links = [at for at, key in enumerate(s.keys) if key in _LINKS]
        for at in links:
            self._keep_sentences_whole(at)
            self._keep_correlatives_paired(at)
            self._keep_agreement(at)
            self._keep_openers_in_their_clause(at)
            self._keep_contrast_outside(at)
        for at in range(s.size):
            self._keep_restrictions(at)
            if links and at < links[-1]:
                self._keep_scope_wide(at)
        self._keep_quotations_whole()
        if s.is_caption:
            for span in captions.implausible_spans(s):
                self.extra[span] += captions.IMPLAUSIBLE_COST

    def __call__(self, start: int, end: int) -> float:
        """A span follows the tree if just one of its words has links to words outside it."""
        inside = (1 << end) - (1 << start)
        linked = ((self.left[start] | self.right[end]) & inside).bit_count()
        stray = 0 if linked < 2 else 1 if linked == 2 else 2
        return self.stray_cost * stray + self.extra.get((start, end), 0.0)

    def _link(self, at: int, other: int) -> None:
        masks, edges = (
            (self.left, range(other + 1, at + 1))
            if other < at
            else (self.right, range(at, other + 1))
        )
        for edge in edges:
            masks[edge] |= 1 << at

    def _charge(self, starts: Iterable[int], ends: Iterable[int], cost: float) -> None:
        for span in product(starts, ends):
            self.extra[span] += cost

    def _keep_sentences_whole(self, at: int) -> None:
        """Only whole sentences join at a full stop, and whole conditionals at `and if`."""
        s = self.s
        if s.keys[at] == "." and not s.words[at].quotation:
            starts = [each for each in range(at + 1) if s.keys[each - 1] not in ("", ".")]
            self._charge(starts, range(at + 1, s.size + 1), inf)
            ends = [
                each for each in range(at + 2, s.size) if "." not in s.keys[each - 1 : each + 1]
            ]
            self._charge(range(at + 1), ends, inf)
        elif s.keys[at] in ("and", "but") and s.keys[at + 1] == s.keys[0] == "if":
            self._charge(range(1, at), range(at + 1, s.size + 1), _CROSSING_COST + 1)

    def _keep_contrast_outside(self, at: int) -> None:
        """In `A, but B if C`, the condition is only B's."""
        s = self.s
        is_clause = (
            s.keys[at] == "but" and s.starts_noun_phrase(at + 1) and s.has_finite_verb(0, at)
        )
        if is_clause and (link := s.find(("if", "when", "unless"), at + 2)) is not None:
            self._charge(range(at), [link], _NARROW_SCOPE_COST)

    def _keep_openers_in_their_clause(self, at: int) -> None:
        """In `In 1519, A, and B`, only A is dated. A hedge or a condition may cover both."""
        s = self.s
        is_clause = s.keys[at] in ("and", "but") and s.keys[at - 1] == COMMA
        is_clause &= s.words[s.words[at].head].head < 0 and s.has_finite_verb(at + 2)
        is_clause &= s.tags[at + 1] not in FINITE
        is_setting = s.lists(0, "fronted-preposition") and not opens_world(s, 0)
        is_setting |= s.lists(0, "fronted-subordinator") and not s.is_present(0)
        if is_clause and is_setting:
            self._charge(range(1, s.segment_end(0) + 2), range(at + 2, s.size + 1), _STRAY_COST)

    def _keep_quotations_whole(self) -> None:
        numbers = [word.quotation if word.key != COMMA else 0 for word in self.s.words]
        for number in set(numbers) - {0}:
            first, last = numbers.index(number), len(numbers) - numbers[::-1].index(number)
            if any(tag in FINITE for tag in self.s.tags[first:last]):
                self._charge(range(first), range(first + 1, last), _CROSSING_COST)
                self._charge(
                    range(first + 1, last), range(last + 2, self.s.size + 1), _CROSSING_COST
                )

    def _keep_correlatives_paired(self, at: int) -> None:
        """`neither` negates all up to `nor` and no more. `either` opens the first alternative."""
        s = self.s
        if s.keys[at] in ("neither", "nor") and (nor := s.find(("nor",), at + 1)) is not None:
            if not s.occurs(("neither",), at + 1, nor):
                self._charge(range(at + 1, nor + 1), range(nor + 1, s.size + 1), inf)
                first = range(at + 1) if s.keys[at] == "neither" else ()
                self._charge(first, range(at + 2, nor - (s.keys[nor - 1] == COMMA)), _CROSSING_COST)
        elif s.keys[at] in ("either", "both") and (link := _partner(s, at)) is not None:
            self._charge(range(at + 2, link), range(link + 1, s.size + 1), _CROSSING_COST)

    def _keep_restrictions(self, at: int) -> None:
        """Keep a modifier under its quantifier, as in `met every pupil in the class`."""
        s = self.s
        is_share = s.has(at, "proportion word") and not s.is_caption
        if s.keys[at] in _RESTRICTED or s.tags[at] == "JJS" or is_share:
            end = s.phrase_end(at + 1 + (s.keys[at + 1] == "of"))
            is_time = s.has_lemma(end - 1, "time nouns") or s.has(end - 1, "weekdays")
            period = s.phrase_end(end + 1) - 1  # every Monday in spring
            is_time &= not (s.has_lemma(period, "time nouns") or s.has(period, "months"))
            if s.keys[at] in ("all", "most") and s.tags[end] == "POS":  # all firms' shares
                self._charge([at], [end], _CROSSING_COST)
            if s.tags[end - 1] in NOUNS and s.tags[end] in ("IN", "WP", "WDT", "VBG", "VBN"):
                is_focus = s.keys[at] == "only" and s.keys[at - 1] != "the"
                if not is_time and not is_focus and s.keys[end] not in ("to", "by", "except"):
                    self._charge([at], [end], _NARROW_SCOPE_COST + 1.5)
        elif s.lists(at, "privative") or s.lists(at, "noncommittal"):
            # `a former pilot who sings` still sings, but `a former king of Spain` was Spain's.
            end = s.phrase_end(at + 1)
            if s.keys[end] == "of":
                self._charge([at], [end], _NARROW_SCOPE_COST)
            elif end > at + 1 and s.tags[end - 1] in NOUNS and s.tags[at] not in ("IN", "VBD"):
                self._charge(
                    [at + 1], range(end + 1, s.size + 1), _CROSSING_COST * (s.tags[end] != "IN")
                )

    def _keep_agreement(self, at: int) -> None:
        """In `sees the cat and the dog sleeps`, the verb's subject is not both."""
        s = self.s
        if s.keys[at] == "and" and s.tags[verb := s.phrase_end(at + 1)] == "VBZ":
            start = s.phrase_start(at)
            start -= s.tags[start - 1] in ("DT", "PRP$", "PRP")
            if s.tags[start - 1] in FINITE:
                self._charge([start], [verb], _CROSSING_COST)

    def _keep_scope_wide(self, at: int) -> None:
        """Prefer the wide reading of `said that A and B`, on which B is not asserted."""
        s = self.s
        is_report = s.tags[at][:2] == "VB" and s.has_lemma(at, "clausal", "VB")
        is_report &= s.keys[at + 1] == "that" or s.starts_noun_phrase(at + 1)
        is_report &= all(each.verb != at for each in reports(s))
        is_hedge = s.has(at, "hedging adverbs") or s.has(at, "opaque adverbs")
        if not (is_report or is_hedge or s.keys[at] in ("not", "never")):
            return
        for link in range(at + 2, s.segment_end(at)):
            if s.keys[link] == "but" and s.keys[at] == "not" and s.keys[at + 1] != "only":
                self._charge([at + 1], range(link + 1, s.size + 1), _NARROW_SCOPE_COST)
            if s.keys[link] not in ("and", "or"):
                continue
            is_finite = (
                s.keys[at] == "never" and s.keys[link] == "and" and s.tags[link + 1] in FINITE
            )
            if s.keys[link + 1] in ("not", "never") or is_finite:
                self._charge([at + 1], range(link + 2, s.size + 1), _NARROW_SCOPE_COST)
            elif is_report and _is_further_speech(s, at, link):
                continue
            elif is_report and any(tag in FINITE for tag in s.tags[at + 2 : link]):
                self._charge([at], [link], _NARROW_SCOPE_COST + 1.5)
            elif is_hedge or (
                s.keys[link] == "or" and not is_report and not s.precedes(("either",), at)
            ):
                self._charge([at], [link], _NARROW_SCOPE_COST * (s.tags[link + 1] != "PRP"))


def _arcs(s: Sentence) -> Iterator[tuple[int, int]]:
    """Each word and its head, less the arcs on which the grammar always differs from spaCy."""
    for at, word in enumerate(s.words):
        head, label = word.head, word.dependency
        if word.key == COMMA or not (word.tokens or s.is_caption):
            continue
        if s.is_caption or head < 0:
            yield at, head
        elif label == "nsubj" and _is_small_clause(s, head):  # helps [Kim] leave
            yield at, s.words[head].head
        elif label not in ("cc", "quantmod") and not (label in _CLAUSES and _is_extraposed(s, at)):
            yield at, head


def _is_small_clause(s: Sentence, at: int) -> bool:
    word = s.words[at]
    has_tense = any(s.tags[each] in FINITE for each in range(word.head + 1, at + 1))
    return word.dependency == "ccomp" and 0 <= word.head < at and not has_tense


def _is_extraposed(s: Sentence, clause: int) -> bool:
    it = s.find(("it",), s.words[clause].head - 4, s.words[clause].head)
    return it is not None and any(
        is_allowed(each, s, it, it + 1 + (each == "adjunct-cleft")) for each in _ANTICIPATING
    )


def _is_further_speech(s: Sentence, report: int, link: int) -> bool:
    """Whether a conjunct is a second act of speech: `ruled that A and ordered B`."""
    verb = s.after_adverbs(link + 1)
    is_speech = any(s.has_lemma(verb, kind, "VB") for kind in ("reporting", "urging"))
    return is_speech and s.tags[verb] == s.tags[report] and s.words[verb].head == report


def _partner(s: Sentence, at: int) -> int | None:
    """The only conjunction that could go with `either` or `both`."""
    wanted = "or" if s.keys[at] == "either" else "and"
    links = [each for each in range(at + 2, s.end_of(at)) if s.keys[each] == wanted]
    is_list = bool(links) and COMMA in s.keys[at : links[0] - 1]
    return links[0] if len(links) == 1 and not is_list and s.keys[at + 1] != "of" else None
