"""The search: close every branch of a context, or end on one that stays open.

A Π goal is supposed and its conclusion pursued. A condition that is no atom gets a subproof. In
classical logic the goals around a subproof stay in reach, so no choice is ever taken back, and an
open branch is a countermodel. In intuitionistic logic they don't, so a subproof may fail and be
tried again later. A branch whose proof does not use its supposition closes its siblings too.
"""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    Absurd,
    App,
    Case,
    Const,
    Eq,
    Lam,
    Pi,
    Refl,
    Term,
    Var,
    constants,
    predicate,
)
from ndts.inference.search.context import Choice, Context, Goal, Rule
from ndts.inference.search.evidence import proofs_of, rewritten, term_of
from ndts.inference.search.inequalities import proof_by_denial
from ndts.inference.search.ledger import Step
from ndts.inference.search.patterns import Type
from ndts.inference.words import is_word, type_of
from ndts.logic.database import Binding, BudgetSpentError, Node

# Branches inside branches, which Python's stack has to hold.
_MAX_BRANCHES = 1500
# Of intuitionistic subproofs. Each level allows twice as many generations of individuals.
_MAX_DEPTH = 8
# How many of the choices that closed branches lately are taken before all others.
_RECENT = 24


class Closed(NamedTuple):
    """A proof of `goal`, or of ⊥ if that is None, and the suppositions on which it rests."""

    goal: Goal | None
    proof: Term
    needs: frozenset[str]


class Tableau:
    """It spends the steps of the context's facts, and raises `BudgetSpentError` at their end.

    `double_negation` proves `(A:type) → ¬¬A → A`. `entails` proves, from postulates and knowledge
    alone, that one proposition implies another. `prepare` is called once the goal is set.
    """

    def __init__(
        self,
        context: Context,
        double_negation: Term | None,
        entails: Callable[[Term], Term | None],
        prepare: Callable[[], None] | None = None,
    ) -> None:
        self.context, self.ledger = context, context.ledger
        self.double_negation, self.entails, self.prepare = double_negation, entails, prepare
        self._recent: dict[object, None] = {}
        self._branches = 0
        self._depth, self._generations, self._was_cut = 0, 0, False
        self._failed: list[tuple[Choice, int]] = []  # each with the context's size at the time

    def prove(self, type_: Type, binding: Binding | None = None) -> Term | None:
        """A proof, or None. A classical search that fails leaves the context on its open branch."""
        self.context.only_goal = self.double_negation is None
        for depth in range(1, _MAX_DEPTH + 1):
            self._depth, self._generations, self._was_cut = depth, 2 << depth, False
            undo = self.context.mark()
            found = self._subproof(type_, binding or {}, 0)
            if isinstance(found, Closed):
                stated = self.context.stated(type_, binding or {})
                return found.proof if stated is BOTTOM else Absurd(stated, found.proof)
            if found or not self._was_cut:
                return found
            undo()
            self._failed = []
        raise BudgetSpentError

    def fit(self, type_: Type, given: Binding) -> Term | None:
        """A proof of a Σ with these individuals for some variables, and facts for its atoms."""
        context, pattern = self.context, type_.pattern
        exact = context.facts.grounded(pattern, given)
        for binding in list(context.facts.solutions(pattern, given)):
            binding, others = binding | exact, {}
            for name, part in pattern.others:
                with context.branch():
                    if (proof := self.prove(*context.instance(part, binding))) is None:
                        break
                others[name] = proof
            else:
                proof = proofs_of(context.facts.match(pattern, binding), others, self.ledger)[0]
                self.ledger.needs(proof)  # which writes its steps while their branch is open
                return proof
        return None

    def _subproof(self, type_: Type, binding: Binding, generation: int) -> Term | Closed | None:
        """A proof of the type; or one that closes the branch around it; or None."""
        context, ledger = self.context, self.ledger
        undo, binders = context.mark(), list[Const]()
        while isinstance(type_.term, Pi):
            step = Step(pattern := type_.conditions, None)
            binders += [ledger.part(step, key) for key in pattern.keys]
            binding = context.assume(step, binding, generation)
            for name in pattern.proofs.intersection(type_.conclusion.free):
                binding[name] = context.facts.constant(ledger.part(step, name).name)
            type_, binding = context.instance(type_.conclusion, binding)
        context.pursue(goal := Goal(type_, binding, ledger.supposition()))
        if prepare := self.prepare:
            self.prepare = None
            prepare()
        if (closed := self._close()) is None:
            return None
        undo()
        escape = goal.escape.name
        if closed.goal is not goal and closed.needs.isdisjoint(
            [escape, *[b.name for b in binders]]
        ):
            return closed
        proof = closed.proof
        if escape in closed.needs and self.double_negation:
            refutation = Lam(self._as_proof_of(None, closed).proof, escape)
            proof = App(App(self.double_negation, self._type_of(goal)), refutation)
        else:
            proof = self._as_proof_of(goal, closed).proof
        return reduce(lambda body, binder: Lam(body, binder.name), reversed(binders), proof)

    def _type_of(self, goal: Goal | None) -> Term:
        return self.context.stated(goal.type, goal.binding) if goal else BOTTOM

    def _as_proof_of(self, goal: Goal | None, closed: Closed) -> Closed:
        """The same closure as a proof of another goal, by way of ⊥."""
        if closed.goal is goal:
            return closed
        _, proof, needs = closed
        if closed.goal:
            proof, needs = App(closed.goal.escape, proof), needs | {closed.goal.escape.name}
        if (type_ := self._type_of(goal)) is not BOTTOM:
            proof, needs = Absurd(type_, proof), needs | self.ledger.needs(type_)
        return Closed(goal, proof, needs)

    def _close(self) -> Closed | None:
        self._branches += 1
        if self._branches > _MAX_BRANCHES:
            raise BudgetSpentError
        context, failed = self.context, self._failed
        self._failed, outcome = failed.copy(), None
        while outcome is None:
            context.propagate()
            if context.reached:
                proof = context.reached.prove()
                outcome = Closed(context.reached.goal, proof, self.ledger.needs(proof))
            elif (choice := self._next_choice()) is None:
                break
            elif choice.rule:
                if (found := self._apply(choice, choice.rule)) is None:
                    break
                outcome = found if isinstance(found, Closed) else None
            elif choice.sum and not self._is_decided(choice.sum[0], choice.binding):
                outcome = self._split(choice, *choice.sum)
                break
        self._branches, self._failed = self._branches - 1, failed
        return outcome

    def _next_choice(self) -> Choice | None:
        context = self.context
        context.facts.spend(2)
        choice = context.next_choice(reversed(self._recent))
        # Terms are made once the problem's own have had their turn.
        if (choice is None or choice.generation) and context.demand_terms():
            context.propagate()
            if context.reached:
                return choice or Choice(0, 0, 0, None, None, {})
            choice = choice or context.next_choice()
        if self.double_negation:
            return choice
        if choice and choice.generation <= self._generations:
            return choice
        self._was_cut |= choice is not None
        for at, (earlier, size) in enumerate(self._failed):
            if size < context.size():
                del self._failed[at]
                return earlier
        return None

    def _is_decided(self, sum_: Type, binding: Binding) -> bool:
        return any(self.context.has(side, binding) for _, side in sum_.alternatives())

    def _apply(self, choice: Choice, rule: Rule) -> Closed | bool | None:
        """Prove an instance's conditions and draw its conclusion. None leaves the branch open."""
        context, binding = self.context, choice.binding | rule.exact
        if rule.goal and context.only_goal and rule.goal is not context.goals[-1]:
            return False
        if rule.type and context.has(rule.type.conclusion, binding):
            return False
        conditions = [(name, *context.instance(t, binding)) for name, t in rule.pattern.others]
        if any(self._is_refuted(type_, outer) for _, type_, outer in conditions):
            return False
        proofs = {}
        for name, type_, outer in conditions:
            found: Term | Closed | None
            if not rule.pattern.proofs.isdisjoint(type_.free) and not outer:
                return False
            if rule.is_postulate and rule.type and name in rule.type.entailments:
                if (found := self._entailment(context.stated(type_, outer))) is None:
                    return False
            elif (found := self._condition(choice, type_, outer)) is None:
                return None if self.double_negation else False
            if isinstance(found, Closed):
                return found
            proofs[name] = self.ledger.lemma(found, partial(context.stated, type_, outer))
        if conditions:
            self._remember(choice)
        context.fire(rule, binding, proofs, choice.generation)
        return True

    def _entailment(self, implication: Term) -> Term | None:
        """Prove it from the laws alone, given the branch's equations between its individuals.

        Its two sides may have two names for one individual, as `the girl` gives.
        """
        facts, known = self.context.facts, dict[Node, Node]()
        equations: list[tuple[Term, Term]] = []
        for name in sorted(constants(implication)):
            if (type_of(name) if is_word(name) else self.ledger.sorts.get(name)) is ENTITY:
                node = facts.constant(name)
                if (first := known.setdefault(node.root(), node)) is not node:
                    equal = partial(Eq, ENTITY, left := term_of(first))
                    proof = rewritten(Refl(ENTITY, left), first, node, equal, self.ledger)
                    equations.append((equal(Const(name)), proof))
        for equation, _ in reversed(equations):
            implication = Pi(equation, implication)
        if (found := self.entails(implication)) is None or not equations:
            return found
        lemma = self.ledger.lemma(found, lambda: implication)
        return predicate(lemma, *[proof for _, proof in reversed(equations)])

    def _condition(self, choice: Choice, type_: Type, binding: Binding) -> Term | Closed | None:
        """An inequality that does not follow at once is proved by supposing its opposite."""
        if type_.is_inequality:
            goal = self.context.inequalities.instance(type_, binding)
            if prove := self.context.inequalities.follows(goal):
                return prove()
            found = self._condition(choice, type_.denial, binding)
            is_proof = found is not None and not isinstance(found, Closed)
            return proof_by_denial(goal, found) if is_proof else found  # type: ignore[arg-type]
        if self.double_negation:
            return self._subproof(type_, binding, choice.generation + 1)
        return self._attempt(choice, type_, binding)

    def _is_refuted(self, type_: Type, binding: Binding) -> bool:
        """Whether a condition is ⊥, or denies what is known."""
        if type_.is_inequality:
            numbers = self.context.inequalities
            return bool(numbers.follows(numbers.instance(type_, binding).opposite))
        if isinstance(type_.term, Pi) and type_.conclusion.term is BOTTOM:
            return self.context.holds(type_.conditions, binding)
        return type_.term is BOTTOM

    def _attempt(self, choice: Choice, type_: Type, binding: Binding) -> Term | Closed | None:
        """An intuitionistic subproof. If it fails, its choice is tried again once more is known."""
        self._failed.append((choice, self.context.size()))
        if not self._depth:
            self._was_cut = True
            return None
        self._depth -= 1
        with self.context.branch():
            found = self._subproof(type_, binding, choice.generation + 1)
        self._depth += 1
        if found:
            self._failed.pop()
        return found

    def _split(self, choice: Choice, sum_: Type, step: Step, name: str) -> Closed | None:
        context, ledger = self.context, self.ledger
        sides: list[tuple[Const, Term, Closed, int]] = []
        for side in sum_.sides:
            side, binding = context.instance(side, choice.binding)
            undo, steps, supposed = context.mark(), context.facts.steps, Step(side.pattern, None)
            binder = ledger.part(supposed, side.pattern.keys[0])
            context.assume(supposed, binding, choice.generation)
            if (closed := self._close()) is None:
                return None
            undo()
            if binder.name not in closed.needs:
                return closed
            self._remember(choice)
            sides.append(
                (binder, context.stated(side, binding), closed, steps - context.facts.steps)
            )
        subject = ledger.part(step, name)
        binders, types, closures, efforts = zip(*sides, strict=True)
        refuted = [at for at in (0, 1) if closures[at].goal is None]
        if refuted:
            # One side is impossible, so the other is a lemma, and the rest needs no case.
            gone = min(refuted, key=efforts.__getitem__)
            kept, branches = 1 - gone, [Lam(Var(0))] * 2
            branches[gone] = Lam(Absurd(types[kept], closures[gone].proof), binders[gone].name)
            ledger.discharge(binders[kept], Case(Lam(types[kept]), subject, *branches))
            goal, proof = closures[kept].goal, closures[kept].proof
        else:
            # The goal that was set last is the innermost.
            goal = max((each.goal for each in closures), key=_age)
            closures = tuple([self._as_proof_of(goal, each) for each in closures])
            branches = [Lam(c.proof, b.name) for b, c in zip(binders, closures, strict=True)]
            proof = ledger.lemma(Case(Lam(self._type_of(goal)), subject, *branches))
        needs = ledger.needs(subject).union(*[each.needs for each in closures])
        return Closed(goal, proof, needs.difference([each.name for each in binders]))

    def _remember(self, choice: Choice) -> None:
        self._recent.pop(choice.key, None)
        self._recent[choice.key] = None
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]


def _age(goal: Goal) -> tuple[int, str]:
    return len(goal.escape.name), goal.escape.name
