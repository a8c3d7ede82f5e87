"""What WordNet says of names: Lisbon is a city."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.dts.terms import ENTITY, App, Const, Eq, predication, subterms
from ndts.inference.agreement import is_subject
from ndts.inference.knowledge.senses import PERSON, Senses
from ndts.inference.knowledge.statements import described
from ndts.inference.oracle import WORDNET, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, kind, lemma, type_of

_MIN_SHARE, _NEARLY_ALWAYS = 0.1, 0.75
_UNKNOWN_NAME = 0.5


class Names:
    """A name is taken in its first sense, if it nearly always has that one."""

    def __init__(self, senses: Senses) -> None:
        self.senses, self.wordnet = senses, senses.wordnet
        self._senses_of = lru_cache(100_000)(lambda name: self.wordnet.senses(lemma(name), "n"))

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        names = [word for word in gap.words if type_of(word) is ENTITY]
        for wanted in gap.lacking if names else ():
            if kind(wanted) == OF_ENTITIES:
                yield from self._classes(wanted, names, gap)

    def _instance(self, name: str) -> str | None:
        first = next(iter(self._senses_of(name)), None)
        is_instance = first and self.wordnet.related(first, "instance_of")
        return first if is_instance and self._score(name) >= _NEARLY_ALWAYS else None

    def _score(self, name: str) -> float:
        """The share of its uses that are in the class of its first sense."""
        senses, wordnet = self._senses_of(name), self.wordnet
        counts = [1 + wordnet.count(lemma(name).lower(), sense) for sense in senses]
        is_person = list(map(self.senses.is_person, senses))
        alike = [n for at, n in enumerate(counts) if not at or (is_person[0] and is_person[at])]
        return round(sum(alike) / sum(counts), 3)

    def _classes(self, wanted: str, names: list[str], gap: Gap) -> Iterator[Assumption]:
        shares = self.senses.of(wanted).get("n", {})
        likely = {sense for sense, share in shares.items() if share >= _MIN_SHARE}
        for name in names if likely else ():
            fact, sense = App(Const(wanted), Const(name)), self._instance(name)
            ancestors = self.wordnet.ancestors(sense) if sense else {}
            # Many people are called Smith, so that name says only that its bearer is one.
            classes = {PERSON} if PERSON in ancestors else ancestors.keys()
            if not likely.isdisjoint(classes):
                yield Assumption(fact, WORDNET, self._score(name))
            elif PERSON in likely and self._may_be_person(name, wanted, gap):
                yield Assumption(fact, WORDNET, _UNKNOWN_NAME)

    def _may_be_person(self, name: str, person: str, gap: Gap) -> bool:
        """WordNet lacks it, it is a subject and no thing, and only a rule asks for a person."""
        if self._senses_of(name) or any(atom.predicate == person for atom in gap.hypothesis.atoms):
            return False
        is_a_subject = False
        for type_ in *gap.problem.premises, gap.problem.hypothesis:
            for term, _ in subterms(type_):
                head, arguments = predication(term)
                if isinstance(term, Eq):
                    is_a_subject |= term.left == Const(name)
                elif isinstance(head, Const) and arguments[-1:] == [Const(name)]:
                    is_a_subject |= kind(head.name) == OF_ENTITIES or is_subject(head.name)
        return is_a_subject and not any(
            self._is_thing(each.words[0])
            for each in described(gap.premises, gap.hypothesis)
            if each.individual == Const(name)
        )

    def _is_thing(self, word: str) -> bool:
        senses = self.senses.of(word)
        return "a" not in senses and not any(map(self.senses.is_person, senses.get("n", [PERSON])))
