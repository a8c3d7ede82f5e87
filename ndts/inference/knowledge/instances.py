"""What WordNet says of names: Lisbon is a city, and what is in it is in Portugal."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.dts.terms import ENTITY, App, Const, Eq, predication, subterms
from ndts.inference.agreement import is_subject
from ndts.inference.knowledge.senses import PERSON, Senses
from ndts.inference.knowledge.statements import described, exchanges
from ndts.inference.oracle import WORDNET, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, kind, lemma, type_of

_LOCATIVE = {"en": ("in",), "ja": ("に", "で")}
_ROLE = "entity → event → type"
_LOCATION = "00027167-n"
_MIN_SHARE = 0.1
_UNKNOWN_NAME = 0.5


class Names:
    """A name is taken in its first sense, and the more senses it has the lower the score."""

    def __init__(self, senses: Senses) -> None:
        self.senses, self.wordnet = senses, senses.wordnet
        self._senses_of = lru_cache(100_000)(lambda name: self.wordnet.senses(lemma(name), "n"))

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        names = [word for word in gap.words if type_of(word) is ENTITY]
        for wanted in gap.lacking if names else ():
            if kind(wanted) == OF_ENTITIES:
                yield from self._classes(wanted, names, gap)
            elif kind(wanted) == _ROLE and lemma(wanted) in _LOCATIVE[self.wordnet.lang]:
                yield from self._places(wanted, names)

    def _instance(self, name: str) -> str | None:
        first = next(iter(self._senses_of(name)), None)
        return first if first and self.wordnet.related(first, "instance_of") else None

    def _score(self, name: str) -> float:
        return round(len(self._senses_of(name)) ** -0.5, 3)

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

    def _places(self, relation: str, names: list[str]) -> Iterator[Assumption]:
        places = {sense: name for name in names if (sense := self._instance(name))}
        for place, name in places.items():
            wholes = [place] if _LOCATION in self.wordnet.ancestors(place) else []
            for part in wholes:
                wholes += [s for s in self.wordnet.related(part, "holonym") if s not in wholes]
            for whole in [each for each in wholes[1:] if each in places]:
                yield Assumption(
                    exchanges(relation, name, places[whole]), WORDNET, self._score(name)
                )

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
