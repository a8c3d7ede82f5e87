"""What is known at one point of a proof."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    App,
    Const,
    Eq,
    Lam,
    Pair,
    Pi,
    Proj,
    Sigma,
    Sum,
    Term,
    constants,
)
from ndts.inference.blocks import Atom, Block, open_implication, open_type
from ndts.inference.equality import Equalities
from ndts.inference.names import placeholder
from ndts.inference.words import kind, type_of


class Rule:
    """A proof of a Π type. What a guess says there is, no guess may build on with more."""

    def __init__(self, type_: Term, proof: Term, is_guess: bool = False) -> None:
        self.proof, self.is_guess = proof, is_guess
        self.conditions, self.conclusion = open_implication(type_)

    @cached_property
    def head(self) -> Atom | None:
        """The conclusion, if only a goal can tell which predicates the rule is about."""
        block = self.conditions
        unknown = {name for name, sort in block.variables.items() if sort not in (ENTITY, EVENT)}
        if not unknown or not isinstance(self.conclusion, App):
            return None
        unknown = unknown.difference(*map(block.variables_of, block.atoms))
        head = open_type(self.conclusion).atoms[0]
        is_known = head.predicate not in block.variables
        return head if is_known and unknown & block.variables_of(head) else None


@dataclass
class Context:
    """Σ types are taken apart as they are assumed. A branch shares the first two fields."""

    definitions: dict[str, Term] = field(default_factory=dict)  # the proof of each placeholder
    types: dict[str, Term] = field(default_factory=dict)  # the type of each fact's placeholder
    individuals: dict[Term, tuple[Term, ...]] = field(default_factory=dict)  # by sort
    facts: dict[str, tuple[Atom, ...]] = field(default_factory=dict)  # by predicate
    equalities: Equalities = field(default_factory=Equalities)
    rules: tuple[Rule, ...] = ()
    sums: tuple[tuple[Sum, Term], ...] = ()  # not yet split
    absurdity: Term | None = None
    known: dict[Term, Term] = field(default_factory=dict)  # the proofs of compound types
    applied: set[object] = field(default_factory=set)  # each rule with values that it has had
    guessed: frozenset[Term] = frozenset()  # the individuals that only a guess has introduced
    rounds: int = 0
    lemmas: list[str] = field(default_factory=list)  # the Σs that rules have given in this branch

    def branch(self) -> "Context":
        return Context(
            self.definitions,
            self.types,
            dict(self.individuals),
            dict(self.facts),
            self.equalities,
            self.rules,
            self.sums,
            self.absurdity,
            dict(self.known),
            set(self.applied),
            self.guessed,
            self.rounds,
        )

    def declare(self, words: Iterable[str]) -> None:
        """The constants of a problem, which come before all else."""
        by_kind: dict[str, list[str]] = {}
        for word in words:
            by_kind.setdefault(kind(word), []).append(word)
        for alike in by_kind.values():
            self.individuals[type_of(alike[0])] = tuple(map(Const, alike))

    def assume(self, type_: Term, proof: Term, is_guess: bool = False) -> None:
        if type_ is BOTTOM:
            self.absurdity = self.absurdity or proof
        elif not isinstance(type_, Pi | Sum):
            self.assume_block(open_type(type_), [proof])
        elif type_ not in self.known:
            self.known[type_] = proof
            if isinstance(type_, Pi):
                self.rules += (Rule(type_, proof, is_guess),)
            else:
                self.sums += ((type_, proof),)

    def assume_block(self, block: Block, proofs: Sequence[Term]) -> None:
        """The block's placeholders become the names of the proofs' parts."""
        for shape, proof in zip(block.shapes, proofs, strict=True):
            self._define(shape, proof)
        for name, sort in block.variables.items():
            self.introduce(Const(name), sort)
        for atom in block.atoms:
            self.types[atom.name] = atom.type
            facts = self.facts.get(atom.predicate, ())
            if all(fact.arguments != atom.arguments for fact in facts):
                self.facts[atom.predicate] = (*facts, atom)
                if isinstance(atom.type, Eq):
                    self.equalities = self.equalities.add(atom.type, Const(atom.name))
        for name, type_ in block.others:
            self.assume(type_, Const(name))

    def derive(self, type_: Term, block: Block, proof: Term) -> None:
        """Add a rule's conclusion, opened as `block`. The parts of a Σ share one proof of it."""
        if isinstance(type_, Sigma):
            self.known.setdefault(type_, proof)
            lemma = placeholder()
            self.definitions[lemma.name], proof = proof, lemma
            self.lemmas.append(lemma.name)
        self.assume_block(block, [proof])

    def with_lemmas(self, proof: Term) -> Term:
        """`(λlemma.proof)(…)` for each lemma of this branch that the proof uses."""
        support = self.support(proof) if self.lemmas else set()
        for name in reversed(self.lemmas):
            if name in support:
                proof = App(Lam(proof, name), self.definitions[name])
        return proof

    def support(self, proof: Term) -> set[str]:
        """The constants and placeholders on which a proof rests."""
        seen, pending = set[str](), constants(proof)
        while pending:
            seen.add(name := pending.pop())
            if name in self.definitions:
                pending |= constants(self.definitions[name]) - seen
        return seen

    def size(self) -> int:
        """It grows whenever something new is known."""
        return len(self.known) + sum(map(len, (*self.facts.values(), *self.individuals.values())))

    def introduce(self, individual: Term, sort: Term) -> None:
        self.individuals[sort] = (*self.individuals.get(sort, ()), individual)

    def _define(self, shape: Term, proof: Term) -> None:
        while isinstance(shape, Pair):
            self._define(shape.first, Proj(1, proof))
            shape, proof = shape.second, Proj(2, proof)
        if isinstance(shape, Const):
            self.definitions[shape.name] = proof
