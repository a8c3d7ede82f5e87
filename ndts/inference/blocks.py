"""Types opened into their parts, which the search then assumes or looks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ndts.dts.normalise import evaluate, quote
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    TOP,
    TYPE,
    UNIT,
    App,
    AtMost,
    Const,
    Eq,
    Less,
    Numeral,
    Pair,
    Pi,
    Plus,
    Primitive,
    Sigma,
    Sum,
    Term,
    Times,
    Var,
    parts,
    predication,
    with_parts,
)
from ndts.inference.names import placeholder

EQUALS = "="
OPAQUE = "?"  # a type that is stuck on a proof, and so matches only as a whole


class Atom(NamedTuple):
    """A predication or an equation, and the placeholder for its proof."""

    name: str
    type: Term
    predicate: str
    arguments: tuple[Term, ...]


@dataclass(eq=False)
class Block:
    """A row of types with every Σ opened. Each part that is left has a placeholder."""

    variables: dict[str, Term] = field(default_factory=dict)  # with their sorts
    atoms: list[Atom] = field(default_factory=list)
    others: list[tuple[str, Term]] = field(default_factory=list)  # Π, +, ⊥, ≤ and <, or unknown
    shapes: list[Term] = field(default_factory=list)  # for each type, its parts paired up again

    def add(self, type_: Term, scope: list[Term]) -> None:
        """Open one more type, whose variables stand for the terms in `scope`, innermost last."""
        self.shapes.append(self._open(type_, scope))

    def _open(self, type_: Term, scope: list[Term]) -> Term:
        if type(type_) is Sigma:
            scope.append(first := self._open(type_.domain, scope))
            second = self._open(type_.body, scope)
            scope.pop()
            return Pair(first, second)
        if type_ is ENTITY or type_ is EVENT:
            self.variables[(part := placeholder()).name] = type_
            return part
        type_ = instantiate(type_, scope)
        if type(type_) is Sigma:
            return self._open(type_, [])
        if type_ is TOP:
            return UNIT
        part, (head, arguments) = placeholder(), predication(type_)
        if type(head) is Const and head.name not in self.variables:
            self.atoms.append(Atom(part.name, type_, head.name, tuple(arguments)))
        elif is_sort(type_):
            self.variables[part.name] = type_
        elif isinstance(type_, Eq):
            self.atoms.append(Atom(part.name, type_, EQUALS, (type_.left, type_.right)))
        elif type_ is BOTTOM or isinstance(head, Const | Pi | Sum | Less | AtMost):
            self.others.append((part.name, type_))
        else:
            self.atoms.append(Atom(part.name, type_, OPAQUE, (type_,)))
        return part


class Implication(NamedTuple):
    """A curried Π type: a block of conditions, and a conclusion that is no Π."""

    conditions: Block
    conclusion: Term


def open_type(type_: Term) -> Block:
    block = Block()
    block.add(type_, [])
    return block


def open_implication(type_: Term) -> Implication:
    block, scope = Block(), list[Term]()
    while isinstance(type_, Pi):
        block.add(type_.domain, scope)
        scope.append(block.shapes[-1])
        type_ = type_.body
        if not isinstance(type_, Pi):
            type_, scope = instantiate(type_, scope), []
    return Implication(block, type_)


def instantiate(term: Term, scope: Sequence[Term]) -> Term:
    """The normal form of a term with closed terms for its variables, innermost last."""
    try:
        return _filled(term, scope, 0)
    except _NotNormalError:
        return quote(evaluate(term, tuple(map(evaluate, reversed(scope)))))


class _NotNormalError(Exception):
    pass


def _filled(term: Term, scope: Sequence[Term], depth: int) -> Term:
    """Most types need no reduction, and this is several times quicker than evaluating them."""
    if type(term) is App:
        return App(_filled(term.function, scope, depth), _filled(term.argument, scope, depth))
    if type(term) is Var:
        if term.index < depth:
            return term
        if type(value := scope[depth - term.index - 1]) is Const:
            return value
    elif type(term) is Const or type(term) is Primitive or type(term) is Numeral:
        return term
    elif type(term) is Sigma or type(term) is Pi:
        return type(term)(_filled(term.domain, scope, depth), _filled(term.body, scope, depth + 1))
    elif type(term) in (Sum, Eq, Less, AtMost, Plus, Times):
        return with_parts(term, [_filled(part, scope, depth) for part in parts(term)])
    raise _NotNormalError


def is_sort(type_: Term) -> bool:
    """Whether its terms are individuals, numbers, predicates or functions, and no proofs."""
    while isinstance(type_, Pi):
        type_ = type_.body
    return type_ is ENTITY or type_ is EVENT or type_ is NUMBER or type_ is TYPE
