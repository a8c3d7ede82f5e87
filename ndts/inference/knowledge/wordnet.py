"""Hypernyms, synonyms and antonyms from WordNet."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ndts.corpora.wordnet import WordNet
from ndts.dts.terms import AtMost, Const, Less, Term, constants
from ndts.inference.blocks import Block
from ndts.inference.knowledge.instances import Names
from ndts.inference.knowledge.senses import Context, Senses
from ndts.inference.knowledge.statements import (
    Described,
    described,
    exchanges,
    excludes,
    implies,
    last_arguments,
)
from ndts.inference.oracle import CONVENTION, WORDNET, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, kind, lemma
from ndts.inference.words import word as typed_word
from ndts.semantics.problem import TypedProblem

LOOSE_SENSES = "loose_senses"
# The known word must have a fitting sense in this share of its uses, and the wanted word in this.
_MIN_KNOWN, _MIN_WANTED = 0.45, 0.1
_NEARLY_ALWAYS = 0.85
# The same for the likelier of two antonyms, and for the other.
_MIN_OPPOSITE, _MIN_PRIMED = 0.3, 0.03
# With `loose_senses`, the least product of the two shares; set on SICK and JSICK (train).
_MIN_LOOSE = {"en": 0.0, "ja": 0.1}
_SEXES = {"09624168-n", "09619168-n"}
# WordNet files a male child and a female child under their sex alone. It also has two synsets
# each for clothing and for soft drinks, and files their kinds under one.
_ALSO_ABOVE = {
    **dict.fromkeys(("10285313-n", "10084295-n"), "09917593-n"),
    "03051540-n": "02728440-n",
    "07927197-n": "07927512-n",
}
_TRAVEL, _RELATIVE = "01835496-v", "10235549-n"
_ABSTRACT = 3  # the most ancestors that an abstract class has
_COMPOUND = "nn"
# WordNet has a stepmother and a mother-in-law as kinds of mother.
_BY_MARRIAGE = re.compile("^(step|god|foster|half)[-_]?|-in-law$")


class _Link(NamedTuple):
    """A sense of one word that reaches a sense of another, each with its share of the uses."""

    sense: str
    share: float
    target: str
    target_share: float


class WordNetOracle:
    """A word implies another if its likely senses are, or lie below, a sense of the other."""

    source = WORDNET

    def __init__(self, lang: str) -> None:
        self.lang, self.wordnet = lang, WordNet(lang)
        self.senses = Senses(self.wordnet)
        self._names = Names(self.senses)
        self._above = lru_cache(100_000)(self._find_above)
        self._opposite = lru_cache(100_000)(self._find_opposite)
        self._all_senses = lru_cache(100_000)(self._find_senses)
        self._last: tuple[TypedProblem | None, Context] = None, Context()

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        for wanted in gap.lacking:
            senses = self._all_senses(wanted)
            for known in gap.known if senses else ():
                if not senses.isdisjoint(self._above(known)) and known != wanted:
                    yield from self._implications(known, wanted, gap.problem)
        yield from self._modifiers(gap)
        yield from self._names.offer(gap)
        if gap.refuting:
            yield from self._antonyms(gap)

    def implication(self, known: str, wanted: str, context: Context | None = None) -> float:
        """The share of `known`'s uses in which it implies `wanted`, or 0 if that is small."""
        if _BY_MARRIAGE.sub("", lemma(known)) == lemma(wanted) != lemma(known):
            return 0
        context = context or Context()
        links = self._links(self._above(known), known, wanted, context)
        if known in context.transitive:  # to buy is to pay, but not to pay what one buys
            related = self.wordnet.related
            links = [each for each in links if each.target not in related(each.sense, "entailment")]
        if self.lang == "ja":
            links = [each for each in links if self._is_faithful(each, known, wanted)]
        fitting = {link.sense: link for link in links if self._is_credible(link)}
        total = sum(link.share for link in fitting.values())
        # Some sense of nearly any word lies below `group` or `part`.
        is_vague = all(self._is_abstract(link.target) for link in fitting.values())
        least = _NEARLY_ALWAYS if is_vague else _MIN_KNOWN
        if not is_vague and self.senses.is_unranked(known):
            likely = [link for link in fitting.values() if link.target_share >= _MIN_KNOWN]
            least = 0 if any(link.target.endswith("n") for link in likely) else least
        return round(total, 3) if total >= least else 0

    def opposition(self, one: str, other: str, context: Context | None = None) -> float:
        """The same for antonyms. One likely sense is enough: beside `tall`, `short` is a height."""
        links = self._links(self._opposite(one), one, other, context or Context())
        shares = [sorted([link.share, link.target_share]) for link in links]
        best = max((high for low, high in shares if low >= _MIN_PRIMED), default=0)
        return round(best, 3) if best >= _MIN_OPPOSITE else 0

    def _implications(self, known: str, wanted: str, problem: TypedProblem) -> Iterator[Assumption]:
        context = self._context(problem)
        if score := self.implication(known, wanted, context):
            yield Assumption(implies(known, wanted), WORDNET, score)
        elif LOOSE_SENSES in problem.enabled and kind(known) == kind(wanted):
            one, other = self.senses.pooled(known), self.senses.pooled(wanted)
            reached = self._above(known).items()
            best = max(one[s] * other.get(target, 0) for target, senses in reached for s in senses)
            if best > _MIN_LOOSE[self.lang]:
                yield Assumption(implies(known, wanted), CONVENTION, round(best, 3), LOOSE_SENSES)

    def _antonyms(self, gap: Gap) -> Iterator[Assumption]:
        pairs = [
            (one, other)
            for one in gap.known
            for other in (gap.known if self._opposite(one) else ())
            if not self._all_senses(other).isdisjoint(self._opposite(one))
        ]
        at_hand = described(gap.premises, gap.hypothesis) if pairs else []
        dated = _dated([*gap.premises, gap.hypothesis]) if pairs else set()
        for one, other in pairs:
            score = self.opposition(one, other, self._context(gap.problem))
            rivals = [each for each in at_hand if other in each.words]
            for each in [each for each in at_hand if score and one in each.words]:
                is_dated = kind(one) != OF_ENTITIES and any(
                    event.individual in dated for event in (each, *rivals)
                )
                is_rivalled = any(_is_alike(each, one, rival, other) for rival in rivals)
                if not is_dated and (not rivals or is_rivalled):
                    yield Assumption(excludes(each, one, other), WORDNET, score)

    def _modifiers(self, gap: Gap) -> Iterator[Assumption]:
        """A baseball match is a sports match."""
        for relation in [each for each in gap.lacking if lemma(each) == _COMPOUND]:
            names = last_arguments(relation, gap.problem)
            nouns = {name: typed_word(lemma(name), OF_ENTITIES) for name in names}
            context = Context()
            context.nouns = set(nouns.values())
            for known, wanted in permutations(names, 2):
                if score := self.implication(nouns[known], nouns[wanted], context):
                    yield Assumption(exchanges(relation, known, wanted), WORDNET, score)

    def _context(self, problem: TypedProblem) -> Context:
        if self._last[0] is not problem:
            types: list[Term] = [*problem.premises, problem.hypothesis]
            self._last = problem, Context(types)
        return self._last[1]

    def _links(
        self, reached: dict[str, list[str]], one: str, other: str, context: Context
    ) -> list[_Link]:
        if one == other or kind(one) != kind(other):
            return []
        shares = self.senses.in_context(one, context, other)
        return [
            _Link(sense, shares[sense], target, share)
            for target, share in self.senses.in_context(other, context, one).items()
            for sense in reached.get(target, ())
            if sense in shares
        ]

    def _is_credible(self, link: _Link) -> bool:
        sense, share, target, target_share = link
        if target.endswith("n") and not self._is_abstract(target):
            # `instrument` seldom means a musical one, but does when it is said of a guitar.
            return target_share >= _MIN_WANTED or target != sense or share >= _NEARLY_ALWAYS
        # Huge is large, but not the other way round. Only the head of a cluster has antonyms.
        if target != sense and sense.endswith("a") and self.wordnet.related(sense, "antonym"):
            return False
        # Far above a verb, its arguments change places: to cut is to separate, which is to move.
        steps = self.wordnet.ancestors(sense).get(target, 0) if target.endswith("v") else 0
        return target_share >= _MIN_WANTED and (steps <= 1 or target == _TRAVEL)

    def _is_faithful(self, link: _Link, one: str, other: str) -> bool:
        """Two Japanese words share a sense if one English word translates both, as 兄 and 弟."""
        if link.sense != link.target:
            return True
        is_kin = _RELATIVE in self.wordnet.ancestors(link.sense)
        is_spelt_alike = not set(lemma(one)).isdisjoint(lemma(other))
        return is_spelt_alike or (not is_kin and link.target_share >= _MIN_KNOWN)

    def _is_abstract(self, sense: str) -> bool:
        return sense.endswith("n") and len(self.wordnet.ancestors(sense)) <= _ABSTRACT

    def _find_senses(self, word: str) -> frozenset[str]:
        return frozenset(self.senses.pooled(word))

    def _find_above(self, word: str) -> dict[str, list[str]]:
        """Each sense that follows, with those of the word from which it does."""
        above: dict[str, list[str]] = {}
        related = self.wordnet.related
        for sense in sorted(self._all_senses(word)):
            targets = [sense, *self.wordnet.ancestors(sense), *related(sense, "entailment")]
            targets += [_ALSO_ABOVE[each] for each in targets if each in _ALSO_ABOVE]
            targets += related(sense, "similar")
            for target in dict.fromkeys(targets):
                above.setdefault(target, []).append(sense)
        return above

    def _find_opposite(self, word: str) -> dict[str, list[str]]:
        opposite: dict[str, list[str]] = {}
        for sense in sorted(self._all_senses(word)):
            # Most opposite nouns don't exclude each other: a parent is somebody's child.
            if not sense.endswith("n") or not _SEXES.isdisjoint(self.wordnet.ancestors(sense)):
                for target in self.wordnet.related(sense, "antonym"):
                    opposite.setdefault(target, []).append(sense)
        return opposite


def _dated(blocks: Iterable[Block]) -> set[Term]:
    """What an inequality is about. One can open a door on Monday, and close it another day."""
    bounds = [
        each for block in blocks for _, each in block.others if isinstance(each, AtMost | Less)
    ]
    return {Const(name) for each in bounds for name in constants(each)}


def _is_alike(one: Described, word: str, other: Described, other_word: str) -> bool:
    """Two events are rivals only if their verbs are all that sets them apart."""
    if kind(word) == OF_ENTITIES:
        return True
    same_words = set(one.words) - {word} == set(other.words) - {other_word}
    return same_words and {role for role, _ in one.roles} == {role for role, _ in other.roles}
