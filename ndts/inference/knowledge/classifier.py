"""What a trained classifier believes."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import product
from typing import Protocol

from ndts.corpora.wordnet import WordNet
from ndts.dts.terms import ENTITY, Const, Pi, Term, predicate
from ndts.inference.blocks import Block, open_implication
from ndts.inference.knowledge.rows import RowOracle
from ndts.inference.knowledge.statements import described, implies
from ndts.inference.knowledge.terms import term_key
from ndts.inference.oracle import CLASSIFIER, Assumption, Gap
from ndts.inference.words import (
    OF_ENTITIES,
    OF_EVENTS,
    Survey,
    argument_sorts,
    is_word,
    kind,
    lemma,
    type_of,
)
from ndts.semantics.problem import TypedProblem

# A relation among named entities is asked about for every choice of them, up to this many.
_MAX_FACTS = 1000


class Classifier(Protocol):
    """Probabilities, or None for what it cannot judge."""

    @property
    def lang(self) -> str | None: ...

    @property
    def threshold(self) -> float: ...

    def implies(self, pairs: Sequence[tuple[str, str]]) -> list[float | None]: ...

    def holds(self, atoms: Sequence[tuple[str, ...]]) -> list[float | None]: ...


class ClassifierOracle:
    """Offers whatever scores at least `threshold`, by default the one fixed in training.

    Word vectors put opposites side by side, so with `wordnet` it is not asked about antonyms. With
    `rows`, it is asked only about what the user's tables leave open. A classifier whose `of_events`
    is false is asked about no verb, and one that has `knowing` is told the premises' classes.
    """

    source = CLASSIFIER

    def __init__(
        self,
        classifier: Classifier,
        threshold: float | None = None,
        wordnet: WordNet | None = None,
        rows: RowOracle | None = None,
    ) -> None:
        self.classifier, self.wordnet, self.rows = classifier, wordnet, rows
        self.threshold = classifier.threshold if threshold is None else threshold
        of_events = getattr(classifier, "of_events", True)
        self._kinds = (OF_ENTITIES, OF_EVENTS) if of_events else (OF_ENTITIES,)
        self._problem: TypedProblem | None = None
        self._scores: dict[tuple[str, str], float | None] = {}

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        names = [word for word in gap.words if type_of(word) is ENTITY]
        if self._problem is not gap.problem:
            self._problem, self._scores = gap.problem, {}
        knowing = getattr(self.classifier, "knowing", None)
        named = [(self._name(noun), self._name(name)) for noun, name in _members(gap)]
        members = list(dict.fromkeys(named))
        with knowing(members[:_MAX_FACTS]) if knowing else nullcontext():
            scored = [*self._implications(gap, names), *self._facts(gap, names)]
        for type_, score in scored:
            if score is not None and score >= self.threshold:
                yield Assumption(type_, CLASSIFIER, score)

    def _implications(self, gap: Gap, names: list[str]) -> Iterator[tuple[Term, float | None]]:
        pairs = [
            (known, wanted)
            for wanted in gap.lacking
            if kind(wanted) in self._kinds
            for known in [*gap.known, *(names if kind(wanted) == OF_ENTITIES else ())]
            if known != wanted and (kind(known) == kind(wanted) or known in names)
        ]
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self._scores]
        self._scores |= dict.fromkeys(new)
        if new := [pair for pair in new if self._is_open(*pair)]:
            scores = self.classifier.implies([(self._name(a), self._name(b)) for a, b in new])
            self._scores.update(zip(new, scores, strict=True))
        for known, wanted in pairs:
            is_name = known in names
            type_ = predicate(Const(wanted), Const(known)) if is_name else implies(known, wanted)
            yield type_, self._scores[known, wanted]

    def _facts(self, gap: Gap, names: list[str]) -> Iterator[tuple[Term, float | None]]:
        facts = [
            (wanted, *arguments)
            for wanted in gap.lacking
            if set(sorts := argument_sorts(wanted)) == {ENTITY}
            and len(names) ** len(sorts) <= _MAX_FACTS
            for arguments in product(names, repeat=len(sorts))
            if len(arguments) > 1 or self._is_open(arguments[0], wanted)
        ]
        asked = [(tuple(map(self._name, it)), [predicate(*map(Const, it))]) for it in facts]
        asked += self.rows.unstated(gap) if self.rows else ()
        scores = self.classifier.holds([atom for atom, _ in asked]) if asked else []
        for (_, types), score in zip(asked, scores, strict=True):
            yield from ((type_, score) for type_ in types)

    def _is_open(self, known: str, wanted: str) -> bool:
        one, other = _plain(known), _plain(wanted)
        if self.rows and self.rows.settles(one, other):
            return False
        return not (self.wordnet and _are_opposites(self.wordnet, one, other))

    def _name(self, word: str) -> str:
        """A classifier knows a table's terms as the table spells them."""
        name = _plain(word)
        return self.rows.spellings.get(term_key(name), name) if self.rows else name


def _members(gap: Gap) -> Iterator[tuple[str, str]]:
    """The names and nouns that the premises put into a class, each with that class."""
    for each in described(gap.premises, Block()):
        if isinstance(each.individual, Const) and is_word(each.individual.name):
            yield from ((each.individual.name, name) for name in each.words)
    parts = [type_ for block in gap.premises for _, type_ in block.others]
    for type_ in *gap.problem.premises, *parts:
        if isinstance(type_, Pi) and not Survey(type_).is_underspecified:
            rule, conclusion = open_implication(type_)
            if [kind(atom.predicate) for atom in rule.atoms] == [OF_ENTITIES] and not rule.others:
                rule.add(conclusion, [])
                for each in described([rule], Block())[:1]:
                    yield from ((each.words[0], name) for name in each.words[1:])


def _are_opposites(wordnet: WordNet, one: str, other: str) -> bool:
    """In any of their senses. An adjective's antonyms are those of its cluster's head."""

    def with_heads(word: str) -> set[str]:
        senses = wordnet.senses(word)
        satellites = [sense for sense in senses if not wordnet.related(sense, "antonym")]
        return {
            *senses,
            *[head for each in satellites for head in wordnet.related(each, "similar")],
        }

    opposites = {each for sense in with_heads(one) for each in wordnet.related(sense, "antonym")}
    return not opposites.isdisjoint(with_heads(other))


def _plain(word: str) -> str:
    """The paper writes the class of noodles as `isNoodle`."""
    name = lemma(word)
    return name[2:].lower() if name[:2] == "is" and name[2:3].isupper() else name
