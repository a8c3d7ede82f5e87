"""Proof search.

A goal that is a Π is taken apart. Any other is matched against the context, which grows by applying
its rules forwards and then by splitting its sums. Limits on depth widen until the steps are spent,
so the search is fair, and the same on every machine. The kernel uses none of this code.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

from ndts.dts import normalise
from ndts.dts.terms import (
    BOTTOM,
    Absurd,
    App,
    Case,
    Const,
    Eq,
    Inj,
    Lam,
    Pi,
    Side,
    Sum,
    Term,
    constants,
    negation,
)
from ndts.inference.blocks import EQUALS, Atom, Block, open_implication, open_type
from ndts.inference.context import Context, Rule
from ndts.inference.equality import Binding
from ndts.inference.names import BudgetSpentError, placeholder, substitute

# Subproofs inside subproofs. With each level, the rules may be applied twice as many times over.
_MAX_DEPTH = 8


class Search:
    """`double_negation`, a proof of `(A:type) → ¬¬A → A`, makes the logic classical."""

    def __init__(self, budget: int, double_negation: Term | None = None) -> None:
        self.steps_left = budget
        self.double_negation = double_negation
        self.lacking: dict[str, None] = {}  # the predicates of which more facts could help
        self.known: dict[str, None] = {}  # those of which it has had facts
        self.dead_ends: list[tuple[Context, Block]] = []
        self._open: set[tuple[object, int]] = set()
        self._max_rounds = 4
        self._was_cut = False

    def prove(self, context: Context, goal: Term) -> Term | None:
        """A proof, or None if there is nothing left to try. Raises `BudgetSpentError`."""
        for depth in range(1, _MAX_DEPTH + 1):
            self._was_cut, self._max_rounds, self.dead_ends = False, 2 << depth, []
            proof = self._in_branch(context.branch(), goal, depth)
            if proof is not None or not self._was_cut:
                return proof
        raise BudgetSpentError

    def saturate(self, context: Context) -> None:
        """Add to the context what a few rounds of its rules give."""
        while context.absurdity is None and self._advance(context, 1):
            pass
        context.rounds = 0

    def solutions(self, context: Context, block: Block) -> Iterator[tuple[Binding, Term]]:
        """Each way to prove a block from the context as it is."""
        return self._solutions(context, block, 1)

    def _in_branch(self, branch: Context, goal: Term, depth: int) -> Term | None:
        proof = self._prove(branch, goal, depth)
        return proof and branch.with_lemmas(proof)

    def _prove(self, context: Context, goal: Term, depth: int) -> Term | None:
        if isinstance(goal, Pi | Sum) and goal in context.known:
            return context.known[goal]
        if isinstance(goal, Pi):
            conditions, conclusion = open_implication(goal)
            binders = [placeholder() for _ in conditions.shapes]
            inner = context.branch()
            inner.assume_block(conditions, binders)
            proof = self._in_branch(inner, conclusion, depth)
            return proof and reduce(lambda body, x: Lam(body, x.name), reversed(binders), proof)
        block = open_type(goal)
        while context.absurdity is None:
            self.known |= dict.fromkeys(context.facts)
            if context.lemmas and goal in context.known:
                return context.known[goal]
            for _, proof in self._solutions(context, block, depth):
                return proof
            if not self._advance(context, depth):
                if context.sums:
                    return self._split(context, goal, depth)
                self.dead_ends.append((context, block))
                return self._by_contradiction(context, goal, depth)
        return context.absurdity if goal is BOTTOM else Absurd(goal, context.absurdity)

    def _split(self, context: Context, goal: Term, depth: int) -> Term | None:
        (type_, subject), *others = context.sums
        branches = []
        for side in type_.left, type_.right:
            inner, binder = context.branch(), placeholder()
            inner.sums, inner.rounds = tuple(others), context.rounds + 1
            inner.assume(side, binder)
            if (proof := self._in_branch(inner, goal, depth)) is None:
                return None
            if binder.name not in context.support(proof):
                return proof
            branches.append(Lam(proof, binder.name))
        return Case(Lam(goal), subject, *branches)

    def _by_contradiction(self, context: Context, goal: Term, depth: int) -> Term | None:
        if self.double_negation is None or goal is BOTTOM or negation(goal) in context.known:
            return None
        proof = self._prove(context, negation(negation(goal)), depth)
        return proof and App(App(self.double_negation, goal), proof)

    def _advance(self, context: Context, depth: int) -> bool:
        """Apply each rule wherever that adds something, and tell whether it did."""
        if context.rounds >= self._max_rounds:
            self._was_cut = True
            return False
        size = context.size()
        for rule in context.rules:
            if not rule.is_guess:
                self._note_lacking(context, rule.conditions)
            if rule.head is None:
                for binding in list(self._matches(context, rule.conditions)):
                    self._apply(context, rule, binding, depth)
                    if context.absurdity is not None:
                        return True
        grown = context.size() > size
        context.rounds += grown
        return grown

    def _apply(self, context: Context, rule: Rule, binding: Binding, depth: int) -> None:
        instance = rule, *[binding[name] for name in rule.conditions.variables]
        if instance in context.applied:
            return
        self.spend(10)
        conclusion = open_type(type_ := substitute(rule.conclusion, binding))
        invents = rule.is_guess and conclusion.variables
        if (invents and context.guessed.intersection(instance)) or self._is_known(
            context, conclusion
        ):
            context.applied.add(instance)
            return
        proofs = self._conditions(context, rule, binding, instance, depth)
        if proofs is not None:
            context.applied.add(instance)
            context.derive(type_, conclusion, reduce(App, proofs, rule.proof))
            if invents:
                context.guessed = context.guessed.union(map(Const, conclusion.variables))

    def _conditions(
        self, context: Context, rule: Rule, binding: Binding, instance: object, depth: int
    ) -> list[Term] | None:
        if not rule.conditions.others:
            return self._complete(context, rule.conditions, binding, depth)
        # A rule may help to prove its own conditions, but only with something new in hand.
        if (attempt := (instance, context.size())) in self._open:
            return None
        if not depth:
            self._was_cut = True
            return None
        self._open.add(attempt)
        try:
            return self._complete(context, rule.conditions, binding, depth - 1)
        finally:
            self._open.remove(attempt)

    def _is_known(self, context: Context, block: Block) -> bool:
        if any(type_ not in context.known for _, type_ in block.others):
            return False
        return next(self._matches(context, block), None) is not None

    def _note_lacking(self, context: Context, block: Block) -> None:
        """Those of which there is no fact at all, and once there are none such, all of them."""
        predicates = _predicates(block)
        absent = [each for each in predicates if each not in context.facts and each != EQUALS]
        self.lacking |= dict.fromkeys(absent or predicates)

    def _solutions(
        self, context: Context, block: Block, depth: int
    ) -> Iterator[tuple[Binding, Term]]:
        self._note_lacking(context, block)
        for binding in self._matches(context, block, depth):
            if (proofs := self._complete(context, block, binding, depth)) is not None:
                yield binding, proofs[0]

    def _complete(
        self, context: Context, block: Block, binding: Binding, depth: int
    ) -> list[Term] | None:
        """Prove what matching has left, and give a proof of each of the block's types."""
        values = dict(binding)
        for atom in block.atoms if context.equalities.edges or EQUALS in _predicates(block) else ():
            values[atom.name] = _cast(context, atom, values)
        for name, type_ in block.others:
            self.spend(10)
            values[name] = self._prove_part(context, normalise(substitute(type_, values)), depth)
            if values[name] is None:
                return None
        return [substitute(shape, values) for shape in block.shapes]

    def _prove_part(self, context: Context, type_: Term, depth: int) -> Term | None:
        if not isinstance(type_, Sum) or type_ in context.known:
            return context.absurdity if type_ is BOTTOM else self._prove(context, type_, depth)
        # Splitting here would split the same sums again for each side.
        sides: tuple[tuple[Side, Term], ...] = (1, type_.left), (2, type_.right)
        for side, part in sides:
            unsplit = context.branch()
            unsplit.sums = ()
            if proof := self._in_branch(unsplit, part, depth):
                return Inj(side, proof)
        return None

    def _matches(
        self, context: Context, block: Block, depth: int = -1, given: Binding | None = None
    ) -> Iterator[Binding]:
        """Values for the variables, and facts for the atoms. With a depth, rules run backwards."""
        heads = {rule.head.predicate for rule in context.rules if rule.head} if depth >= 0 else ()
        for atom in block.atoms:
            if atom.predicate not in context.facts and atom.predicate not in (EQUALS, *heads):
                return iter(())
        self.spend(1)
        plan = sorted(block.plan, key=lambda atom: atom.predicate in heads) if heads else block.plan
        return self._extend(context, block, plan, given or dict.fromkeys(block.variables), depth)

    def _extend(
        self, context: Context, block: Block, atoms: Sequence[Atom], binding: Binding, depth: int
    ) -> Iterator[Binding]:
        if not atoms:
            yield from self._enumerate(context, block, list(block.variables), binding)
            return
        atom = atoms[0]
        if atom.predicate == EQUALS:
            options = self._equate(context, block, atom, binding)
        else:
            options = self._look_up(context, block, atom, binding, depth)
        for extended in options:
            yield from self._extend(context, block, atoms[1:], extended, depth)

    def _look_up(
        self, context: Context, block: Block, atom: Atom, binding: Binding, depth: int
    ) -> Iterator[Binding]:
        facts, match = context.facts.get(atom.predicate, ()), context.equalities.match_all
        self.spend(1 + len(facts) // 4)
        for fact in facts:
            if (extended := match(atom.arguments, fact.arguments, binding)) is not None:
                yield {**extended, atom.name: Const(fact.name)}
        for rule in context.rules if depth >= 0 else ():
            if rule.head and rule.head.predicate == atom.predicate:
                unknown = sorted(block.variables_of(atom), key=list(block.variables).index)
                for extended in self._enumerate(context, block, unknown, binding):
                    goal = normalise(substitute(atom.type, extended))
                    if name := self._backwards(context, rule, goal, depth):
                        yield {**extended, atom.name: name}

    def _backwards(self, context: Context, rule: Rule, goal: Term, depth: int) -> Const | None:
        """Prove an atom from a rule that concludes it, and add it to the facts."""
        unknown = dict.fromkeys(rule.conditions.variables)
        if (given := context.equalities.match(rule.conclusion, goal, unknown)) is None:
            return None
        for binding in list(self._matches(context, rule.conditions, given=given)):
            instance = rule, *[binding[name] for name in unknown]
            if (proofs := self._conditions(context, rule, binding, instance, depth)) is not None:
                conclusion = open_type(substitute(rule.conclusion, binding))
                context.assume_block(conclusion, [reduce(App, proofs, rule.proof)])
                return Const(conclusion.atoms[0].name)
        return None

    def _equate(
        self, context: Context, block: Block, atom: Atom, binding: Binding
    ) -> Iterator[Binding]:
        """Give values to one side's variables, and match the other side against it."""
        unknown = [
            [name for name in block.variables if binding[name] is None and name in constants(side)]
            for side in atom.arguments
        ]
        side = len(unknown[1]) < len(unknown[0])
        given, other = atom.arguments[side], atom.arguments[not side]
        for partial in self._enumerate(context, block, unknown[side], binding):
            known = substitute(given, partial)
            if (extended := context.equalities.match(other, known, partial)) is not None:
                yield extended
            for extended in self._enumerate(context, block, unknown[not side], partial):
                if isinstance(known, App) and context.equalities.same(
                    known, substitute(other, extended)
                ):
                    yield extended

    def _enumerate(
        self, context: Context, block: Block, names: list[str], binding: Binding
    ) -> Iterator[Binding]:
        unknown = [name for name in names if binding[name] is None]
        choices = [context.individuals.get(block.variables[name], ()) for name in unknown]
        for values in product(*choices):
            self.spend(1)
            yield {**binding, **dict(zip(unknown, values, strict=True))}

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise BudgetSpentError


def _predicates(block: Block) -> list[str]:
    return [atom.predicate for atom in block.atoms]


def _cast(context: Context, atom: Atom, values: Binding) -> Term:
    """A proof of exactly the atom that is wanted, from the fact that matched it."""
    wanted = substitute(atom.type, values)
    if isinstance(wanted, Eq):
        return context.equalities.prove(wanted)
    name = values[atom.name]
    assert isinstance(name, Const)
    return context.equalities.rewrite(name, context.types[name.name], normalise(wanted))
