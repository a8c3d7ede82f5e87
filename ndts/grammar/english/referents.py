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
    words: list[str] = field(default_factory=list)  # its one-place predicates, in order
    places: set[tuple[str, int]] = field(default_factory=set)  # its relations, and where it stands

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
        for place, argument in enumerate(arguments):
            if isinstance(argument, Var):
                referent = scope[argument.index]
            elif isinstance(argument, Const):
                referent = self.named.setdefault(argument.name.rstrip("'"), Referent())
            else:
                self._visit(argument, scope)
                continue
            if len(arguments) == 1:
                referent.words.append(name)
            else:
                referent.places.add((name, place))
