"""Matching modulo the equations that are known, and the transports that justify it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeAlias

from ndts.dts.terms import (
    App,
    Const,
    Eq,
    Lam,
    Refl,
    Term,
    Transport,
    Var,
    free_indices,
    parts,
    with_parts,
)
from ndts.inference.names import placeholder

# A pattern's variables, each with its value or with None.
Binding: TypeAlias = Mapping[str, Term | None]

_HOLE = placeholder()


@dataclass(frozen=True)
class Equalities:
    """A congruence closure that can prove what it knows. Adding an equation gives a new one."""

    classes: dict[Term, tuple[Term, ...]] = field(default_factory=dict)
    # The equations that joined two classes, with their proofs. They form a forest.
    edges: tuple[tuple[Eq, Term], ...] = ()

    def equals(self, term: Term) -> tuple[Term, ...]:
        return self.classes.get(term, (term,)) if self.edges else (term,)

    def add(self, equation: Eq, proof: Term) -> "Equalities":
        left, right = self.equals(equation.left), self.equals(equation.right)
        if left == right:
            return self
        joined = left + right
        classes = self.classes | dict.fromkeys(joined, joined)
        return Equalities(classes, (*self.edges, (equation, proof)))._congruent()

    def _congruent(self) -> "Equalities":
        applied = {
            side: equation.type
            for equation, _ in self.edges
            for side in (equation.left, equation.right)
            if isinstance(side, App)
        }
        for one, other in combinations(applied, 2):
            if other not in self.classes[one] and self._alike(other, one, {}) is not None:
                equation = Eq(applied[one], one, other)
                return self.add(equation, self.prove(equation))
        return self

    def match(self, pattern: Term, term: Term, binding: Binding) -> Binding | None:
        """The binding, extended so that the pattern equals the term."""
        if type(pattern) is Const and pattern.name in binding:
            if (value := binding[pattern.name]) is not None:
                return binding if value is term or self.same(value, term) else None
            if type(term) is not Const and free_indices(term):
                return None
            return {**binding, pattern.name: term}
        for equal in self.equals(term):
            if (extended := self._alike(pattern, equal, binding)) is not None:
                return extended
        return None

    def same(self, wanted: Term, known: Term) -> bool:
        return self.match(wanted, known, {}) is not None

    def _alike(self, pattern: Term, term: Term, binding: Binding) -> Binding | None:
        """Match the parts of two terms that are formed alike."""
        if type(pattern) is Const:
            return binding if pattern == term else None
        match pattern:
            case Lam(App(Const(name) as function, Var(0))) if name in binding:
                return self.match(function, term, binding)
        if not (inner := parts(pattern)):
            return binding if pattern == term else None
        if type(pattern) is not type(term) or getattr(pattern, "side", 0) != getattr(
            term, "side", 0
        ):
            return None
        return self.match_all(inner, parts(term), binding)

    def match_all(
        self, patterns: tuple[Term, ...], terms: tuple[Term, ...], binding: Binding
    ) -> Binding | None:
        for pattern, term in zip(patterns, terms, strict=True):
            if (extended := self.match(pattern, term, binding)) is None:
                return None
            binding = extended
        return binding

    def prove(self, equation: Eq) -> Term:
        """A proof of an equation one of whose sides `same` finds in the other."""
        sort, left, right = equation.type, equation.left, equation.right
        if self.same(right, left):
            return self.rewrite(Refl(sort, left), left, right, lambda hole: Eq(sort, left, hole))
        return self.rewrite(Refl(sort, right), right, left, lambda hole: Eq(sort, hole, right))

    def rewrite(
        self, proof: Term, known: Term, wanted: Term, around: Callable[[Term], Term] = lambda x: x
    ) -> Term:
        """From a proof of `around(known)`, one of `around(wanted)`, where the two match."""
        if not self.edges or known == wanted:
            return proof
        equals = self.equals(known)
        alike = (each for each in equals if self._alike(wanted, each, {}) is not None)
        via = wanted if wanted in equals else next(alike, wanted)
        for step in self._path(known, via, None) or ():
            proof = Transport(Lam(around(_HOLE), _HOLE.name), step, proof)
        current = list(parts(via))
        for index, part in enumerate(parts(wanted)):

            def inside(hole: Term, index: int = index) -> Term:
                return around(with_parts(via, [*current[:index], hole, *current[index + 1 :]]))

            proof = self.rewrite(proof, current[index], part, inside)
            current[index] = part
        return proof

    def _path(self, start: Term, end: Term, came_by: Eq | None) -> list[Term] | None:
        if start == end:
            return []
        for equation, proof in self.edges:
            if equation is came_by or start not in (equation.left, equation.right):
                continue
            forward = start == equation.left
            rest = self._path(equation.right if forward else equation.left, end, equation)
            if rest is not None:
                return [proof if forward else _reversed(equation, proof), *rest]
        return None


def _reversed(equation: Eq, proof: Term) -> Term:
    motive = Lam(Eq(equation.type, _HOLE, equation.left), _HOLE.name)
    return Transport(motive, proof, Refl(equation.type, equation.left))
