"""In which order the methods of search are tried, and with how many steps."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial

from ndts.dts.terms import Const, Pi, Term
from ndts.inference.oracle import AXIOM
from ndts.inference.proof import POSTULATE, PREMISE, Given
from ndts.inference.search.backward import Backward, Lookup
from ndts.inference.search.context import Context
from ndts.inference.search.ledger import Step
from ndts.inference.search.patterns import Type, compiled
from ndts.inference.search.relevance import usefulness
from ndts.inference.search.tableau import Tableau
from ndts.logic.database import BudgetSpentError

# Most problems are small, and are decided by going forwards with this share of the budget.
FIRST_TRY = 0.1


def assume(context: Context, given: Given, type_: Type | None = None) -> None:
    """With its compiled `type_`, the block's variables are the names of its individuals."""
    pattern = (type_ or compiled(given.type)).pattern
    step = Step(pattern, lambda: given.proof)
    for name in pattern.variables if type_ else ():
        context.ledger.part(step, name, Const(name))
    is_users = given.source in (PREMISE, AXIOM)
    context.assume(step, {}, 0, not is_users and given.source != POSTULATE, not is_users)


@dataclass
class Search:
    """One goal's search in a context, which it leaves as it was.

    It is classical, with `double_negation` for the postulate. `extra` is given besides the context.
    `observe` is called with the branch on which a failed search ends.
    """

    context: Context
    budget: int
    double_negation: Term
    postulates: Sequence[Given] = ()
    extra: Sequence[Given] = ()
    observe: Callable[[Context], None] | None = None
    look_up: Lookup | None = None
    _entailed: dict[Term, Term | None] = field(default_factory=dict)
    _supposed: int = 0  # the number of the first fact that the goal supposes
    _missed_rows: bool = False  # whether the table may hold more that matters

    def prove(self, goal: Type) -> Term | None:
        """A proof, or None if there is none. Raises `BudgetSpentError`."""
        if not self.look_up:
            with suppress(BudgetSpentError):
                return self.prove_forwards(goal, FIRST_TRY)
        proof = self._run(goal, self.budget, prepare=self._focus)
        if proof is None and self._missed_rows:
            raise BudgetSpentError
        return proof

    def prove_forwards(self, goal: Type, share: float = 1.0) -> Term | None:
        """With every rule, so that an open branch is a model of them all."""
        self.context.facts.deepest = 0
        try:
            return self._run(goal, int(self.budget * share))
        except BudgetSpentError:
            if self.context.facts.deepest and self._has_finite_model(goal):
                return None
            raise

    def _has_finite_model(self, goal: Type) -> bool:
        """Whether a branch stays open if rules that invent without end reuse their individuals."""
        facts = self.context.facts
        facts.reused = {}
        try:
            return self._run(goal, int(self.budget * FIRST_TRY)) is None
        except BudgetSpentError:
            return False
        finally:
            facts.reused = None

    def prove_intuitionistically(self, goal: Type) -> Term | None:
        return self._run(goal, self.budget, is_classical=False)

    def tableau(
        self, is_classical: bool = True, prepare: Callable[[], None] | None = None
    ) -> Tableau:
        postulate = self.double_negation if is_classical else None
        return Tableau(self.context, postulate, partial(self._entails, is_classical), prepare)

    def _run(
        self,
        goal: Type,
        steps: int,
        is_classical: bool = True,
        prepare: Callable[[], None] | None = None,
    ) -> Term | None:
        context, proof = self.context, None
        context.facts.steps = steps
        with context.branch():
            try:
                for given in self.extra:
                    assume(context, given)
                self._supposed = len(context.facts.facts)
                proof = self.tableau(is_classical, prepare).prove(goal)
            finally:
                context.is_useful = None
                if proof is None and self.observe and is_classical:
                    self.observe(context)
        return proof

    def _focus(self) -> None:
        """Work backwards from the goal; then go forwards with only the rules that could matter."""
        context, facts = self.context, self.context.facts
        for in_reverse in False, True:
            undo, facts.steps = context.mark(), self.budget // 3
            try:
                Backward(context, self.look_up, in_reverse).run(facts.facts[self._supposed :])
                break
            except BudgetSpentError:
                undo()
                self._missed_rows = in_reverse and self.look_up is not None
        if context.reached is None:
            facts.steps, context.is_useful = self.budget, usefulness(context)

    @cached_property
    def _laws(self) -> Context:
        context = Context(self.context.ledger, self.context.words)
        laws: Iterable[Given] = (*self.postulates, *self.extra)
        for given in laws:
            pattern = compiled(given.type).pattern
            is_arithmetic = pattern.only_compares and not (pattern.atoms or pattern.variables)
            if isinstance(given.type, Pi) or is_arithmetic:
                assume(context, given)
        return context

    def _entails(self, is_classical: bool, implication: Term) -> Term | None:
        """A proof from postulates and knowledge alone, without the premises' facts."""
        if implication not in self._entailed:
            self._entailed[implication] = None
            facts, laws = self.context.facts, self._laws
            laws.facts.steps = facts.steps - 20
            try:
                with laws.branch():
                    inner = Search(laws, 0, self.double_negation, self.postulates, self.extra)
                    inner.observe, inner._entailed = self.observe, self._entailed
                    proof = inner.tableau(is_classical).prove(Type(implication))
                    if proof is None and self.observe:
                        self.observe(laws)
            except BudgetSpentError:
                del self._entailed[implication]
                raise
            self._entailed[implication], facts.steps = proof, laws.facts.steps
        return self._entailed[implication]
