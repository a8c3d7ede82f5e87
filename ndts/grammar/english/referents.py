"""What a meaning says about each thing that it speaks of."""

from dataclasses import dataclass, field

from ndts.dts.terms import (
    EVENT,
    App,
    Const,
    Eq,
    Lam,
    Pi,
    Sigma,
    Term,
    Var,
    parts,
    predication,
)
from ndts.grammar.rewriting import description

IS = "="


@dataclass(eq=False, slots=True)
class Referent:
    is_event: bool = False
    is_definite: bool = False
    name: str = ""
    words: list[str] = field(default_factory=list)  # its one-place predicates, in order
    places: set[tuple[str, int]] = field(default_factory=set)  # its relations, and where it stands
    links: list[tuple[str, "Referent"]] = field(default_factory=list)  # where it stands first

    @property
    def head(self) -> str:
        """Its noun or verb, which the templates put first."""
        return self.words[0] if self.words else ""


Scope = tuple[Referent, ...]  # innermost first


class Referents:
    """Those of some meanings. Names are given without their primes."""

    def __init__(self, *meanings: Term) -> None:
        self.bound: dict[int, Referent] = {}  # by the identity of the binder
        self.named: dict[str, Referent] = {}
        self.predicates: set[str] = set()
        self._meanings = meanings  # an identity holds only while its term lives
        for meaning in meanings:
            self._visit(meaning, ())
        described = [each for each in self.bound.values() if each.words or each.links]
        self.events = [each for each in described if each.is_event]
        self.things = [each for each in described if not each.is_event]
        self.event_relations = {relation for event in self.events for relation, _ in event.links}

    def _visit(self, term: Term, scope: Scope) -> None:
        if isinstance(term, Sigma | Pi):
            self._visit(term.domain, scope)
            referent = self.bound.setdefault(id(term), Referent(term.domain is EVENT))
            self._visit(term.body, (referent, *scope))
        elif isinstance(term, App):
            head, arguments = predication(term)
            if isinstance(head, Const):
                self._record(head.name.rstrip("'"), arguments, scope)
        elif isinstance(term, Lam):
            self._visit(term.body, (Referent(), *scope))
        elif restriction := description(term):
            scope[0].is_definite = True
            self._visit(restriction.body, (scope[0], *scope))
        elif isinstance(term, Eq):
            self._record(IS, [term.left, term.right], scope)
        else:
            for part in parts(term):
                self._visit(part, scope)

    def _record(self, name: str, arguments: list[Term], scope: Scope) -> None:
        self.predicates.add(name)
        referents = [self._referent(argument, scope) for argument in arguments]
        if len(referents) == 1:
            referents[0].words.append(name)
            return
        for place, referent in enumerate(referents):
            referent.places.add((name, place))
        referents[0].links.append((name, referents[1]))

    def _referent(self, argument: Term, scope: Scope) -> Referent:
        if isinstance(argument, Var):
            return scope[argument.index]
        if isinstance(argument, Const):
            name = argument.name.rstrip("'")
            return self.named.setdefault(name, Referent(name=name))
        self._visit(argument, scope)
        return Referent()
