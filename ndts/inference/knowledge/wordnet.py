"""Hypernyms, synonyms and antonyms from WordNet."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ndts.corpora.wordnet import WordNet
from ndts.dts.terms import ENTITY, App, Const, Eq, Term, predication, subterms
from ndts.inference.agreement import is_subject
from ndts.inference.knowledge.senses import PERSON, Context, Senses
from ndts.inference.knowledge.statements import Described, described, excludes, implies
from ndts.inference.oracle import CONVENTION, WORDNET, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, kind, lemma, type_of
from ndts.semantics.problem import TypedProblem

LOOSE_SENSES = "loose_senses"
# The known word must have a fitting sense in this share of its uses, and the wanted word in this.
_MIN_KNOWN, _MIN_WANTED = 0.45, 0.1
_NEARLY_ALWAYS = 0.85
# With `loose_senses`, the least product of the two shares; set on SICK and JSICK (train).
_MIN_LOOSE = {"en": 0.0, "ja": 0.1}
_SEXES = {"09624168-n", "09619168-n"}
# WordNet files a male child and a female child under their sex alone.
_ALSO_ABOVE = {"10285313-n": "09917593-n", "10084295-n": "09917593-n"}
_TRAVEL = "01835496-v"
_ABSTRACT = 3  # the most ancestors that an abstract class has
_UNKNOWN_NAME = 0.5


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
        yield from self._names(gap)
        if gap.refuting:
            yield from self._antonyms(gap)

    def implication(self, known: str, wanted: str, context: Context | None = None) -> float:
        """The share of `known`'s uses in which it implies `wanted`, or 0 if that is small."""
        links = self._links(self._above(known), known, wanted, context or Context())
        fitting = {link.sense: link for link in links if self._is_credible(link)}
        total = sum(link.share for link in fitting.values())
        # Some sense of nearly any word lies below `group` or `part`.
        is_vague = all(self._is_abstract(link.target) for link in fitting.values())
        return round(total, 3) if total >= (_NEARLY_ALWAYS if is_vague else _MIN_KNOWN) else 0

    def opposition(self, one: str, other: str, context: Context | None = None) -> float:
        """The same for antonyms, of which both senses must be likely."""
        links = self._links(self._opposite(one), one, other, context or Context())
        best = max((min(share, other_share) for _, share, _, other_share in links), default=0)
        return round(best, 3) if best >= 2 * _MIN_WANTED else 0

    def _implications(self, known: str, wanted: str, problem: TypedProblem) -> Iterator[Assumption]:
        context = self._context(problem)
        if score := self.implication(known, wanted, context):
            yield Assumption(implies(known, wanted), WORDNET, score)
        elif LOOSE_SENSES in problem.enabled and kind(known) == kind(wanted):
            one, other = (self.senses.pooled(word) for word in (known, wanted))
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
        for one, other in pairs:
            score = self.opposition(one, other, self._context(gap.problem))
            rivals = [each for each in at_hand if other in each.words]
            for each in [each for each in at_hand if score and one in each.words]:
                if not rivals or any(_is_alike(each, one, rival, other) for rival in rivals):
                    yield Assumption(excludes(each, one, other), WORDNET, score)

    def _names(self, gap: Gap) -> Iterator[Assumption]:
        """Lisbon is a city. A name that WordNet lacks may be a person's."""
        names = [word for word in gap.words if type_of(word) is ENTITY]
        classes = [word for word in gap.lacking if kind(word) == OF_ENTITIES] if names else []
        for name in names if classes else ():
            senses = self.wordnet.senses(lemma(name), "n")
            is_instance = senses and self.wordnet.related(senses[0], "instance_of")
            for wanted in classes:
                shares = self.senses.of(wanted).get("n", {})
                likely = {sense for sense, share in shares.items() if share >= _MIN_WANTED}
                fact = App(Const(wanted), Const(name))
                if is_instance and not likely.isdisjoint(self.wordnet.ancestors(senses[0])):
                    yield Assumption(fact, WORDNET, round(1 / len(senses) ** 0.5, 3))
                elif PERSON in likely and not senses and self._may_be_person(name, wanted, gap):
                    yield Assumption(fact, WORDNET, _UNKNOWN_NAME)

    def _may_be_person(self, name: str, person: str, gap: Gap) -> bool:
        """It is a subject, nothing says that it is a thing, and only a rule asks for a person."""
        if any(atom.predicate == person for atom in gap.hypothesis.atoms):
            return False
        is_subject_of_something = False
        for type_ in *gap.problem.premises, gap.problem.hypothesis:
            for term, _ in subterms(type_):
                head, arguments = predication(term)
                if isinstance(term, Eq):
                    is_subject_of_something |= term.left == Const(name)
                elif isinstance(head, Const) and arguments[-1:] == [Const(name)]:
                    is_subject_of_something |= len(arguments) == 1 or is_subject(head.name)
        return is_subject_of_something and not any(
            self._is_thing(each.words[0])
            for each in described(gap.premises, gap.hypothesis)
            if each.individual == Const(name)
        )

    def _is_thing(self, word: str) -> bool:
        senses = self.senses.of(word)
        return "a" not in senses and not any(map(self.senses.is_person, senses.get("n", [PERSON])))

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
        # Far above a verb, its arguments change places: to cut is to separate, which is to move.
        steps = self.wordnet.ancestors(sense).get(target, 0) if target.endswith("v") else 0
        is_near = steps <= (2 if self.wordnet.hypernyms(target) else 1) or target == _TRAVEL
        return target_share >= _MIN_WANTED and is_near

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
            # Huge is large, but not the other way round. Only the head of a cluster has antonyms.
            targets += [] if related(sense, "antonym") else related(sense, "similar")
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


def _is_alike(one: Described, word: str, other: Described, other_word: str) -> bool:
    """Two events are rivals only if their verbs are all that sets them apart."""
    if kind(word) == OF_ENTITIES:
        return True
    same_words = set(one.words) - {word} == set(other.words) - {other_word}
    return same_words and {role for role, _ in one.roles} == {role for role, _ in other.roles}
