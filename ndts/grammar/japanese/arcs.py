"""What it costs for one phrase to depend on another.

Japanese is head-final, so joining two constituents is one arc: from the last phrase of the first
to the last phrase of the second. GiNZA's own arc is free, and the grammar may overrule it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from ndts.grammar.ccg.category import BACKWARD, Category, Functor
from ndts.grammar.japanese.categories import GAPS, NOMINATIVE, atom, features, result_of
from ndts.grammar.japanese.phrases import ADNOMINAL, COORDINATING, SUBJECT_LINKS, Phrase
from ndts.grammar.japanese.roles import Roles
from ndts.grammar.japanese.scope import layer, scope_cost
from ndts.grammar.lexicon import Lexicon

_DISAGREEMENT = 2.0
_OTHER_KIND = 1.5  # GiNZA's head is a noun where this reading needs a predicate, or the reverse
_CROSSING = 6.0  # out of a quotation or a sentence
# These need no event in their head.
_OF_CLAUSES = frozenset(["and", "hedge", "opaque", "clause"])
_LINKS_OF_EVENTS = ("event", "manner")


class Dependent(NamedTuple):
    """What a category says of the constituent on the left."""

    kind: str  # of what it joins: N, QP or S
    mark: str
    is_argument: bool = False
    is_generic: bool = False
    is_of_clause: bool = False  # the form of a link or an adverb that takes a whole clause
    shares_subject: bool = False


@lru_cache(maxsize=1024)
def describe(category: Category) -> Dependent:
    result = result_of(category)
    marks = features(result) or [""]
    if isinstance(category, str):
        role = "subject" if marks[0] == NOMINATIVE else "object"
        return Dependent("S", role, is_argument=True, is_generic="generic" in marks)
    is_shared = isinstance(category, Functor) and category.slash == BACKWARD
    return Dependent(atom(result), marks[0], False, False, "clause" in marks, is_shared)


class Arcs:
    """`extents` has the first word of each phrase, and the end of the last."""

    def __init__(self, phrases: Sequence[Phrase], extents: Sequence[int], lexicon: Lexicon) -> None:
        self.phrases, self.lexicon, self.classes = phrases, lexicon, lexicon.classes
        self.roles = Roles(phrases, lexicon)
        self.starting = dict(zip(extents, range(len(extents)), strict=True))
        # Where a dependent may join its head: after a noun, and on either side of each scope.
        self.nouns: dict[int, Phrase] = {}
        self.clauses: dict[int, tuple[Phrase, list[str], list[str]]] = {}
        for phrase, start in zip(phrases, extents, strict=False):
            self._add_joints(phrase, start)
        self.objects = [0, *accumulate(each.linked_by == "object" for each in phrases)]
        self.operators = [0, *accumulate(map(self._has_operator, phrases))]
        self._costs: dict[tuple[int, int, Dependent], float] = {}

    def span_cost(self, start: int, end: int) -> float:
        return 0.0 if start in self.starting else inf

    def arc_cost(self, start: int, split: int, end: int, left: Category, right: Category) -> float:
        after = self.starting.get(split)
        if after is None:
            return 0.0  # a function word joins its own phrase
        dependent, phrase = describe(left), self.phrases[after - 1]
        cost = self._costs.get((split, end, dependent))
        if cost is None:
            cost = self._costs[split, end, dependent] = self._cost(phrase, dependent, end)
        if cost == inf:
            return inf
        first = self.starting[start]
        if dependent.kind != "S":
            if dependent.mark not in GAPS:
                return cost
            has_object = self.objects[after] > self.objects[first]
            return cost + self.roles.gap_cost(phrase, dependent.mark, self.nouns[end], has_object)
        head, inner, _ = self.clauses[end]
        if dependent.is_argument:
            if phrase.linked_by != "topic" or dependent.mark != "subject":
                return cost
            is_generic = self.roles.is_generic(phrase, self.phrases[first : after - 1], head)
            return cost if is_generic == dependent.is_generic else inf
        if dependent.mark not in _OF_CLAUSES and result_of(right) == "S[bare]":
            return inf
        has_two_forms = dependent.is_of_clause or dependent.mark in _LINKS_OF_EVENTS
        if has_two_forms and phrase.linked_by != "but":
            # A relation between events would fall under any operator in either clause.
            last = after if dependent.mark == "manner" else head.index
            is_plain = self.operators[last] == self.operators[first if phrase.link else after]
            if dependent.mark != "manner":
                is_plain &= not (inner or head.is_nominal or phrase.is_nominal)
            if is_plain == dependent.is_of_clause:
                return inf if not is_plain else cost + 1.5
        return cost

    def _add_joints(self, phrase: Phrase, start: int) -> None:
        if (phrase.is_nominal and phrase.linked_by != "as-modifier") or phrase.has("other-than"):
            self.nouns[start + 1] = phrase
        end = start + 1 + len(phrase.particles)
        if phrase.copula_cost is not None:
            self.clauses[end + 1] = phrase, [], []
        elif phrase.is_predicate:
            layers = [layer(word, self.lexicon) for word in phrase.suffixes]
            for place, following in enumerate([*layers, "end"]):
                if following:
                    inner, outer = (
                        list(filter(None, part)) for part in (layers[:place], layers[place:])
                    )
                    self.clauses[end + place] = phrase, inner, outer

    def _has_operator(self, phrase: Phrase) -> bool:
        templates = self.lexicon.templates
        if phrase.stem.feature or phrase.stem.template in ("universal", "frequency"):
            return True
        may_be_generic = phrase.linked_by == "topic" and phrase.kind == "noun"
        governor = phrase.governor()
        if may_be_generic and governor and governor.kind != "verb" and not governor.is_past:
            return True
        words = [*phrase.particles, *phrase.suffixes, phrase.link or phrase.stem]
        return any(
            (
                templates[word.template].is_operator
                and word.template not in ("content", "quotation", "purpose", "complement")
            )
            or word.feature == "none"
            for word in words
        )

    def _cost(self, phrase: Phrase, dependent: Dependent, end: int) -> float:
        if dependent.kind != "S":
            noun = self.nouns.get(end)
            return self._adnominal(phrase, dependent, noun) if noun else inf
        if end not in self.clauses:
            return inf
        head, inner, outer = self.clauses[end]
        mark = dependent.mark
        if dependent.shares_subject and not self._may_share(phrase, mark, head):
            return inf
        cost = self._adverbial(phrase, mark, head) + self._crossing(phrase, head)
        if phrase.is_nominal and not phrase.is_predicate and mark not in _OF_CLAUSES:
            cost += self.roles.role_cost(phrase, mark, head)
        return cost + scope_cost(phrase, mark, head, inner, outer, self.lexicon)

    def _may_share(self, clause: Phrase, mark: str, head: Phrase) -> bool:
        if clause.linked_by == "result":
            return head.name in self.classes["becoming"]
        if mark == "manner":
            return clause.kind == "verb" or clause.has("modal")
        return mark not in ("quoted", "inner")

    def _crossing(self, phrase: Phrase, head: Phrase) -> float:
        if phrase.ends_sentence and not phrase.outside:
            return 0.0 if head.ends_sentence and not head.outside else _CROSSING
        is_within = phrase.outside == head.quotation
        is_on_quoted_noun = head.is_nominal and phrase.outside == head.outside
        return _CROSSING * (
            phrase.sentence != head.sentence or not (is_within or is_on_quoted_noun)
        )

    def _adnominal(self, phrase: Phrase, dependent: Dependent, noun: Phrase) -> float:
        is_name, is_conjunct = noun.kind in ("name", "pronoun"), dependent.mark == "and"
        if dependent.kind == "QP" and not (is_conjunct or is_name):
            return inf
        cost = self._crossing(phrase, noun)
        target = self._noun_for(phrase, is_conjunct)
        if is_conjunct and phrase.linked_by == "with":
            later = self.phrases[phrase.index + 1 :]
            following = next((each for each in later if not _is_attribute(each)), later[0])
            governor = following.governor()
            is_mutual = governor is not None and governor.name in self.classes["reciprocal"]
            is_pair = (
                phrase.is_agent
                and following.is_agent
                and following.linked_by in ("subject", "topic", "object")
            )
            if is_pair and noun is following and not (is_mutual or phrase.has_comma):
                return cost - 1.5 * (target is not noun)
        if target is None:
            return cost + _OTHER_KIND + 0.3 * (noun.index - phrase.index - 1)
        return cost + _distance(noun, target)

    def _noun_for(self, phrase: Phrase, is_conjunct: bool) -> Phrase | None:
        """GiNZA's head, or the noun behind it where a modifier passes over that."""
        following = self.phrases[phrase.index + 1]
        if phrase.linked_by == "relative" and following.name in self.classes["content noun"]:
            return None if phrase.has_comma else following
        for head in phrase.ancestors():
            if head.is_nominal:
                if not self._is_passed_over(phrase, head, is_conjunct):
                    return head
            elif (
                (
                    head.linked_by not in (*ADNOMINAL, "")
                    or head.kind == "adverb"
                    or (is_conjunct and not _is_attribute(head))
                )
                or phrase.kind == "adverb"
                or phrase.is_bare
            ):
                return None
        return None

    def _is_passed_over(self, modifier: Phrase, head: Phrase, is_conjunct: bool) -> bool:
        """A modifier goes past `his` and `two` to their noun."""
        if head.linked_by == "as-modifier" and not head.has("other-than"):
            return True
        if is_conjunct or head.linked_by != "genitive":
            return False
        is_counting = modifier.linked_by == "as-modifier" or modifier.stem.template in (
            "universal",
            "count",
            "which",
        )
        is_person = "人名" in head.token.tag and modifier.kind == "adjective"
        return head.token.tag == "代名詞" or is_person or (head.kind == "name" and is_counting)

    def _adverbial(self, phrase: Phrase, mark: str, head: Phrase) -> float:
        target, cost = self._predicate_for(phrase), 0.0
        proposed = phrase.head
        if proposed and proposed.is_nominal and not _takes_clause(proposed):
            cost += _OTHER_KIND
        if phrase.linked_by == "topic" and not phrase.outside:
            if self._is_embedded(head, phrase):
                cost += 3.0
            elif target and self._is_embedded(target, phrase):
                return cost + 0.1 * (len(self.phrases) - head.index)
        if mark == "hedge" and head.linked_by in ("and", "without", "or"):
            # A hedge or a condition reaches as far as it can.
            return cost + 2.5 + (_distance(head, target) if target else 0.0)
        if target is None or target is head:
            return cost
        if (mark == "hedge" or mark == "subject") and self._is_passed_on(
            phrase, mark, target, head
        ):
            return cost + (0.0 if phrase.is_agent or phrase.marker or mark == "hedge" else 0.6)
        return cost + _distance(head, target)

    def _predicate_for(self, phrase: Phrase) -> Phrase | None:
        """GiNZA's head, with the mistakes mended that it makes again and again."""
        following, classes = self.phrases[phrase.index + 1], self.classes
        if not phrase.has_comma:
            is_main_verb = following.kind == "verb" and following.linked_by not in ADNOMINAL
            if phrase.linked_by == "object" and is_main_verb:
                return following
            if phrase.name in classes["degree adverb"] and following.kind == "adjective":
                return following
        for head in phrase.ancestors():
            if not _takes_clause(head):
                continue
            link = phrase.link
            is_of_verb = link and (link.template == "object" or link.name in classes["companion"])
            is_related = head.name in classes["relational adjective"]
            if not (_is_attribute(head) and is_of_verb and not is_related):
                return head
        return None

    def _is_embedded(self, clause: Phrase, topic: Phrase) -> bool:
        """Whether a topic is out of place in a clause: it belongs to a main one."""
        while (
            clause.linked_by in COORDINATING
            and not clause.ends_sentence
            and (head := clause.governor())
        ):
            if clause.linked_by in ("and-then", "but"):
                return False
            clause = head
        if clause.linked_by == "quotation":
            # It has a topic of its own if the speaker is named apart from it, or not at all.
            head = clause.governor()
            between = self.phrases[clause.index + 1 : head.index] if head else ()
            is_impersonal = head is not None and (
                (not topic.is_agent and head.name in self.classes["saying"])
                or head.voice == "passive"
                or head.name in self.classes["impersonal"]
            )
            earlier = (
                each for each in self.phrases[: topic.index] if each.linked_by in SUBJECT_LINKS
            )
            return not (is_impersonal or any(each.is_agent for each in (*earlier, *between)))
        is_loose = clause.has_comma and clause.linked_by in ("subordinator", "cause-or-purpose")
        return bool(clause.link) and not (
            clause.ends_sentence or is_loose or clause.copula_cost is not None
        )

    def _is_passed_on(self, phrase: Phrase, mark: str, clause: Phrase, head: Phrase) -> bool:
        """Whether what GiNZA gives to one clause may as well serve a later one too."""
        links = ["and", "without", "or", "manner", "after", "purpose"]
        if phrase.marker == "topic":
            links += ["and-then", "but", "subordinator", "cause-or-purpose", "when", "conditional"]
        elif clause.is_negative and not phrase.is_agent and mark == "subject":
            return False
        while clause is not head:
            is_open = clause.linked_by in links or clause.copula_cost is not None
            is_sequence = (
                clause.link is not None and clause.link.expression in self.classes["successive"]
            )
            if not (is_open or is_sequence) or not (following := clause.governor()):
                return False
            clause = following
        return True


def _is_attribute(phrase: Phrase) -> bool:
    is_adjective = phrase.kind == "adjective" and phrase.linked_by in ADNOMINAL
    return is_adjective or phrase.kind == "modifier" or phrase.linked_by == "as-modifier"


def _takes_clause(phrase: Phrase) -> bool:
    return phrase.is_predicate or phrase.copula_cost is not None


def _distance(head: Phrase, target: Phrase) -> float:
    return 0.0 if head is target else _DISAGREEMENT + 0.1 * abs(head.index - target.index)
