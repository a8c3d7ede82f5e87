"""What it costs to join two constituents.

Japanese is head-final, so that is one arc: from the last phrase of the first to the last phrase of
the second. Its cost is the sum of those of the attachment, the role and the scope.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from ndts.grammar.ccg.category import BACKWARD, Category, Functor, result_of
from ndts.grammar.japanese.attachment import Attachment
from ndts.grammar.japanese.categories import GAPS, NOMINATIVE, atom, features
from ndts.grammar.japanese.phrases import Phrase
from ndts.grammar.japanese.roles import Roles
from ndts.grammar.japanese.scope import layer, scope_cost
from ndts.grammar.lexicon import Lexicon

_TOPIC_IN_RELATIVE = 3.0
_NEEDLESS_CLAUSE = 1.5
# These need no event in their head.
_OF_CLAUSES = frozenset(["and", "hedge", "opaque", "clause"])
_LINKS_OF_EVENTS = ("event", "manner")


class Dependent(NamedTuple):
    """What a category says of the constituent on the left."""

    kind: str  # of what it joins: N, QP or S
    mark: str
    is_argument: bool = False
    generality: str = ""
    is_of_clause: bool = False  # the form of a link or an adverb that takes a whole clause
    shares_subject: bool = False


@lru_cache(maxsize=1024)
def describe(category: Category) -> Dependent:
    result = result_of(category)
    marks = features(result) or [""]
    if isinstance(category, str):
        role = "subject" if marks[0] == NOMINATIVE else "object"
        return Dependent("S", role, is_argument=True, generality="".join(marks[1:]))
    is_shared = isinstance(category, Functor) and category.slash == BACKWARD
    return Dependent(atom(result), marks[0], False, "", "clause" in marks, is_shared)


class Arcs:
    """`extents` has the first word of each phrase, and the end of the last."""

    def __init__(self, phrases: Sequence[Phrase], extents: Sequence[int], lexicon: Lexicon) -> None:
        self.phrases, self.lexicon, self.classes = phrases, lexicon, lexicon.classes
        self.roles, self.attachment = Roles(phrases, lexicon), Attachment(phrases, lexicon)
        self.starting = dict(zip(extents, range(len(extents)), strict=True))
        # Where a dependent may join its head: after a noun, and on either side of each scope.
        self.nouns: dict[int, Phrase] = {}
        self.clauses: dict[int, tuple[Phrase, list[str], list[str]]] = {}
        for phrase, start in zip(phrases, extents, strict=False):
            self._add_joints(phrase, start)
        self.objects = [0, *accumulate(each.linked_by == "object" for each in phrases)]
        self.topics = [0, *accumulate(map(_is_topic, phrases))]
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
            cost += _TOPIC_IN_RELATIVE * (self.topics[after] > self.topics[first])
            return cost + self.roles.gap_cost(phrase, dependent.mark, self.nouns[end], has_object)
        head, inner, _ = self.clauses[end]
        if dependent.is_argument:
            if phrase.linked_by != "topic" or dependent.mark != "subject":
                return inf if dependent.generality else cost
            generality = self.roles.generality(phrase, self.phrases[first : after - 1], head)
            return cost if generality == dependent.generality else inf
        if dependent.mark not in _OF_CLAUSES and result_of(right) == "S[bare]":
            return inf
        has_two_forms = dependent.is_of_clause or dependent.mark in _LINKS_OF_EVENTS
        if has_two_forms and phrase.linked_by not in ("but", "intended"):
            # A relation between events would fall under any operator in either clause.
            last = after if dependent.mark == "manner" else head.index
            is_plain = self.operators[last] == self.operators[first if phrase.link else after]
            if dependent.mark != "manner":
                is_plain &= not (inner or head.is_nominal or phrase.is_nominal)
            if is_plain == dependent.is_of_clause:
                return inf if not is_plain else cost + _NEEDLESS_CLAUSE
        return cost

    def _add_joints(self, phrase: Phrase, start: int) -> None:
        is_count = phrase.linked_by == "as-modifier" and phrase.kind != "noun"
        if (phrase.is_nominal and not is_count) or phrase.has("other-than"):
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
            is_conjunct = dependent.mark == "and"
            if not noun:
                return inf
            is_of_phrase = dependent.kind == "QP" and dependent.mark not in ("and", "each")
            if is_of_phrase and not (
                _may_describe(phrase, noun) or self.attachment.is_shared(phrase, noun)
            ):
                return inf
            return self.attachment.to_noun(phrase, noun, is_conjunct)
        if end not in self.clauses:
            return inf
        head, inner, outer = self.clauses[end]
        mark = dependent.mark
        if dependent.shares_subject and not self._may_share(phrase, mark, head):
            return inf
        cost = self.attachment.to_predicate(phrase, mark, head)
        if phrase.is_nominal and not phrase.is_predicate and mark not in _OF_CLAUSES:
            cost += self.roles.role_cost(phrase, mark, head)
        return cost + scope_cost(phrase, mark, head, inner, outer, self.lexicon)

    def _may_share(self, clause: Phrase, mark: str, head: Phrase) -> bool:
        if clause.linked_by == "result":
            return head.name in self.classes["becoming"]
        if mark == "manner":
            return clause.kind == "verb" or clause.has("modal")
        return mark not in ("quoted", "inner")


def _is_topic(phrase: Phrase) -> bool:
    """Whether it is a topic of the kind that no relative clause has."""
    is_frame = phrase.marker == "topic" and phrase.has_comma
    return (phrase.linked_by == "topic" or is_frame) and not phrase.outside


def _may_describe(modifier: Phrase, noun: Phrase) -> bool:
    """Whether the modifier only adds to its noun, as that of a name or a pronoun does."""
    is_operator = modifier.kind == "adverb" or modifier.stem.template == "universal"
    return modifier.linked_by == "group" or (noun.kind in ("name", "pronoun") and not is_operator)
