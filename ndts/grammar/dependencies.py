"""The word-to-word relations that a type states, by which two analyses are compared."""

from typing import NamedTuple

from ndts.dts import Term
from ndts.dts.facts import TENSE_MARKS
from ndts.dts.terms import (
    EVENT,
    App,
    Const,
    Eq,
    Lam,
    Pi,
    Proj,
    Sigma,
    Underspecified,
    Var,
    parts,
    predication,
)


class Dependency(NamedTuple):
    """`sort` relates a word to itself, and says whether it describes an event or an entity."""

    relation: str
    head: str
    dependent: str


_Words = list[str]  # those that describe one individual, its noun or verb first


def dependencies(meaning: Term) -> frozenset[Dependency]:
    """
    >>> from ndts.dts import read
    >>> [*map(tuple, sorted(dependencies(read("(e:event) × run(e) × subj(e,kim)"))))]
    [('event', 'run', 'run'), ('name', 'kim', 'kim'), ('subj', 'run', 'kim')]
    """
    walk = _Walk()
    walk.visit(meaning, ())
    found = set()
    for sort, words in walk.individuals:
        found |= {Dependency(sort, word, word) for word in words}
        found |= {Dependency("modifier", words[0], word) for word in words[1:]}
    # A phrase on a noun is a state with no verb, and the noun is its subject.
    bearers = {id(one): other for _, one, other in walk.relations if not one}
    for relation, one, other in walk.relations:
        head = one or bearers[id(one)]
        if head and other and head is not other:
            found.add(Dependency(relation, head[0], other[0]))
    return frozenset(found)


class _Walk:
    def __init__(self) -> None:
        self.individuals: list[tuple[str, _Words]] = []
        self.relations: list[tuple[str, _Words, _Words]] = []

    def visit(self, term: Term, scope: tuple[_Words, ...]) -> _Words:
        """Returns the words of the individual that the term stands for, if it is one."""
        match term:
            case Sigma(domain, body) | Pi(domain, body):
                self.visit(domain, scope)
                self.visit(body, (self._new("event" if domain is EVENT else "entity"), *scope))
            case App():
                head, arguments = predication(term)
                first, *others = [self.visit(argument, scope) for argument in arguments]
                if isinstance(head, Const) and others:
                    self.relations.append((head.name.rstrip("'"), first, others[0]))
                elif isinstance(head, Const) and head.name not in TENSE_MARKS:
                    first.append(head.name.rstrip("'"))
            case Var(index):
                return scope[index]
            case Const(name):
                return self._new("name", name.rstrip("'"))
            case Eq(_, Var(index), Proj(_, Underspecified(Sigma(_, body)))) if not scope[index]:
                self.visit(body, (scope[index], *scope))
            case Proj(_, Underspecified(Sigma(_, body))):
                self.visit(body, (words := self._new("entity"), *scope))
                return words
            case Eq(_, left, right):
                self.relations.append(("=", self.visit(left, scope), self.visit(right, scope)))
            case Lam(body):
                self.visit(body, (self._new("entity"), *scope))
            case _:
                for part in parts(term):
                    self.visit(part, scope)
        return []

    def _new(self, sort: str, *words: str) -> _Words:
        self.individuals.append((sort, described := list(words)))
        return described
