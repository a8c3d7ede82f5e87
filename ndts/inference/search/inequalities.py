"""The inequalities of a branch, what follows from them, and the kernel's proofs of it.

Any term that is no numeral, sum or multiple is an unknown. Unknowns that are equal by the
branch's equations are tied by two more inequalities.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple

from ndts.dts import read
from ndts.dts.terms import (
    BOTTOM,
    NUMBER,
    UNIT,
    App,
    AtMost,
    Lam,
    Less,
    Linear,
    Numeral,
    Pair,
    Pi,
    Plus,
    Rational,
    Term,
    Times,
    Var,
    negation,
    opposite,
    predicate,
)
from ndts.inference.search.elimination import Row, Weights, refute, solve
from ndts.inference.search.evidence import rewritten, term_of
from ndts.inference.search.facts import Facts
from ndts.inference.search.patterns import Type
from ndts.logic.database import Binding, Node

Prove = Callable[[], Term]
_REFLEXIVE = read("#linear((x:ℚ) → x ≤ x,(#1,()))")


class Inequality(NamedTuple):
    """`coefficients` and `constant` are those of its right side less its left."""

    left: Node
    right: Node
    is_strict: bool
    coefficients: dict[Hashable, Rational]
    constant: Rational
    prove: Prove | None = None

    @classmethod
    def of(cls, left: Node, right: Node, is_strict: bool, prove: Prove | None) -> "Inequality":
        total: dict[Hashable, Rational] = {}
        _add(total, right, 1)
        _add(total, left, -1)
        constant = total.pop(None, 0)
        return cls(left, right, is_strict, {k: v for k, v in total.items() if v}, constant, prove)

    @property
    def opposite(self) -> "Inequality":
        negated = {unknown: -value for unknown, value in self.coefficients.items()}
        return Inequality(self.right, self.left, not self.is_strict, negated, -self.constant)

    def row(self, number: int = 0) -> Row:
        return Row(self.coefficients, self.constant, self.is_strict, {number: 1})


class Inequalities:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.known: list[Inequality] = []
        self._mentioning: dict[Hashable, list[Inequality]] = {}
        self._checked = [(0, 0)]  # how many inequalities and merges are known to be consistent

    def instance(self, type_: Type, binding: Binding, prove: Prove | None = None) -> Inequality:
        pattern = type_.operands
        nodes = self.facts.grounded(pattern, binding)
        left, right = (nodes[name] for name in pattern.atoms[0][1])
        return Inequality.of(left, right, isinstance(type_.term, Less), prove)

    def add(self, inequality: Inequality) -> None:
        self.facts.push(self.known, inequality)
        for unknown in inequality.coefficients:
            self.facts.push(self._mentioning.setdefault(unknown, []), inequality)

    def contradiction(self) -> Prove | None:
        """What proves ⊥, if that follows from what has been added or merged since the last call."""
        count, merges = self._checked[-1]
        if not self.known or (count, merges) == (len(self.known), len(self.facts.merged)):
            return None
        new = self.known[count:]
        if any(map(_is_number, self.facts.merged[merges:])):
            new = self.known
        self.facts.push(self._checked, (len(self.known), len(self.facts.merged)))
        used = self._refutation(new)
        return partial(_proof, used, None) if used else None

    def follows(self, goal: Inequality) -> Prove | None:
        """What proves the inequality, if the known ones imply it."""
        used = self._refutation([goal.opposite])
        return partial(_proof, used, goal) if used else None

    def solution(self) -> dict[Hashable, Rational]:
        """Values for the unknowns with which the known inequalities hold."""
        return solve([each.row() for each in self._related(self.known)], self.facts.spend) or {}

    def _refutation(self, start: Sequence[Inequality]) -> list[tuple[Inequality, Rational]]:
        related = self._related(start)
        self.facts.spend(1 + len(related) // 4)
        rows = [each.row(number) for number, each in enumerate(related)]
        weights: Weights = refute(rows, self.facts.spend) or {}
        return [(related[number], weight) for number, weight in sorted(weights.items())]

    def _related(self, start: Sequence[Inequality]) -> list[Inequality]:
        """These, and all known inequalities that a chain of shared unknowns links to them."""
        related, seen, unknowns = list(start), set(map(id, start)), set[Hashable]()
        for inequality in related:
            for unknown in inequality.coefficients:
                if unknown not in unknowns and isinstance(unknown, Node):
                    unknowns.add(unknown)
                    new = [e for e in self._mentioning.get(unknown, ()) if id(e) not in seen]
                    seen.update(map(id, new))
                    related += [*new, *self._ties(unknown)]
        return related

    def _ties(self, unknown: Node) -> Iterator[Inequality]:
        for other, _, _ in unknown.links:
            for left, right in (unknown, other), (other, unknown):
                yield Inequality.of(left, right, False, partial(self._tie, left, right))

    def _tie(self, left: Node, right: Node) -> Term:
        term = term_of(left)
        proof = App(_REFLEXIVE, term)
        return rewritten(proof, left, right, partial(AtMost, term), self.facts.ledger)


def proof_by_denial(goal: Inequality, denial: Term) -> Term:
    """From a proof that the opposite of an inequality is absurd, a proof of it."""
    former = Less if goal.is_strict else AtMost
    law = Pi(negation(opposite(former(Var(1), Var(0)))), former(Var(2), Var(1)))
    rule = Linear(Pi(NUMBER, Pi(NUMBER, law)), _weights([1, 1]))
    return predicate(rule, denial, term_of(goal.right), term_of(goal.left))


def _is_number(node: Node) -> bool:
    return node.sort is NUMBER or node.sort is None


def _operator(node: Node) -> Term | None:
    """A numeral, ⊕, or ⊗ after a numeral; and None for an unknown."""
    former = node.symbol[0] if type(node.symbol) is tuple else None
    is_multiple = type(former) is Times and type(_operator(node.arguments[0])) is Numeral
    return former if is_multiple or type(former) is Numeral or type(former) is Plus else None


def _add(total: dict[Hashable, Rational], node: Node, factor: Rational) -> None:
    match _operator(node):
        case Numeral(value):
            total[None] = total.get(None, 0) + factor * value
        case Plus():
            for each in node.arguments:
                _add(total, each, factor)
        case Times():
            _add(total, node.arguments[1], factor * node.arguments[0].symbol[0].value)
        case _:
            total[node] = total.get(node, 0) + factor


def _proof(used: Sequence[tuple[Inequality, Rational]], goal: Inequality | None) -> Term:
    """A law about variables, applied to the unknowns and to the proofs of the inequalities."""
    given = [each for each, _ in used if each.prove]
    weights = [weight for each, weight in sorted(used, key=lambda pair: not pair[0].prove)]
    unknowns: dict[Node, int] = {}

    def general(node: Node, level: int) -> Term:
        if (former := _operator(node)) is None:
            return Var(level - unknowns.setdefault(node, len(unknowns)) - 1)
        parts = [general(each, level) for each in node.arguments]
        return type(former)(*parts) if parts else former  # type: ignore[arg-type]

    def stated(inequality: Inequality, level: int) -> Term:
        sides = general(inequality.left, level), general(inequality.right, level)
        return Less(*sides) if inequality.is_strict else AtMost(*sides)

    for each in [*given, goal] if goal else given:
        stated(each, 0)  # which numbers the unknowns
    level = len(unknowns) + len(given)
    # The known inequalities may be contradictory without the goal's opposite.
    concludes = goal is not None and len(given) < len(used)
    law = stated(goal, level) if goal and concludes else BOTTOM
    for each in reversed(given):
        law = Pi(stated(each, level := level - 1), law)
    law = reduce(lambda body, _: Pi(NUMBER, body), unknowns, law)
    arguments = [*map(term_of, unknowns), *[each.prove() for each in given if each.prove]]
    proof = predicate(Linear(law, _weights(weights)), *reversed(arguments))
    return proof_by_denial(goal, Lam(proof)) if goal and not concludes else proof


def _weights(weights: Sequence[Rational]) -> Term:
    rest: Term = UNIT
    least = Fraction(min(weights))
    for weight in reversed(weights):
        rest = Pair(Numeral(weight / least), rest)
    return rest
