"""Types opened into their parts, which the search then assumes or looks for."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ndts.dts.normalise import Formed, Quantified, Value, evaluate, quote
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    TOP,
    TYPE,
    UNIT,
    Const,
    Eq,
    Pair,
    Pi,
    Sigma,
    Sum,
    Term,
    constants,
    predication,
)
from ndts.inference.names import placeholder

EQUALS = "="
_OPAQUE = "?"  # a type that is stuck on a proof, and so matches only as a whole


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
    others: list[tuple[str, Term]] = field(default_factory=list)  # Π, + and ⊥, or not yet known
    shapes: list[Term] = field(default_factory=list)  # for each type, its parts paired up again

    def add(self, type_: Value) -> Value:
        """Open one more type, and return the proof that its parts make."""
        proof = self._open(type_)
        self.shapes.append(quote(proof))
        return proof

    def _open(self, value: Value) -> Value:
        if isinstance(value, Quantified) and value.former is Sigma:
            first = self._open(value.domain)
            return Formed(Pair, (first, self._open(value.body(first))))
        if value is TOP:
            return UNIT
        part, type_ = placeholder(), quote(value)
        head, arguments = predication(type_)
        if is_sort(type_):
            self.variables[part.name] = type_
        elif isinstance(head, Const) and head.name not in self.variables:
            self.atoms.append(Atom(part.name, type_, head.name, tuple(arguments)))
        elif isinstance(type_, Eq):
            self.atoms.append(Atom(part.name, type_, EQUALS, (type_.left, type_.right)))
        elif type_ is BOTTOM or isinstance(head, Const | Pi | Sum):
            self.others.append((part.name, type_))
        else:
            self.atoms.append(Atom(part.name, type_, _OPAQUE, (type_,)))
        return part

    def variables_of(self, atom: Atom) -> set[str]:
        return constants(atom.type) & self.variables.keys()

    @cached_property
    def plan(self) -> list[Atom]:
        """The order of matching: an equation waits for its variables."""
        waiting = [atom for atom in self.atoms if atom.predicate == EQUALS]
        if not waiting:
            return self.atoms
        plan: list[Atom] = []
        bound: set[str] = set()
        for atom in self.atoms:
            if atom.predicate != EQUALS:
                bound |= self.variables_of(atom)
                plan += [atom, *(each for each in waiting if self.variables_of(each) <= bound)]
                waiting = [each for each in waiting if each not in plan]
        return plan + waiting


class Implication(NamedTuple):
    """A curried Π type: a block of conditions, and a conclusion that is no Π."""

    conditions: Block
    conclusion: Term


def open_type(type_: Term) -> Block:
    block = Block()
    block.add(evaluate(type_))
    return block


def open_implication(type_: Term) -> Implication:
    block, value = Block(), evaluate(type_)
    while isinstance(value, Quantified) and value.former is Pi:
        value = value.body(block.add(value.domain))
    return Implication(block, quote(value))


def is_sort(type_: Term) -> bool:
    """Whether its terms are individuals, predicates or functions, and no proofs."""
    while isinstance(type_, Pi):
        type_ = type_.body
    return type_ is ENTITY or type_ is EVENT or type_ is TYPE
