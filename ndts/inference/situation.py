"""One problem as a context in which to search, with its anaphora resolved."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ndts.dts import Term, read
from ndts.inference.anaphora import Discourse
from ndts.inference.blocks import Block
from ndts.inference.context import Context
from ndts.inference.names import BudgetSpentError, placeholder
from ndts.inference.oracle import AXIOM
from ndts.inference.proof import POSTULATE, PREMISE, Given, Proof, checked_proof
from ndts.inference.search import Search
from ndts.inference.words import Survey
from ndts.semantics.problem import TypedProblem

_DOUBLE_NEGATION = Given(placeholder(), read("(A:type) → ¬¬A → A"), POSTULATE)


class Situation:
    def __init__(self, problem: TypedProblem, budget: int, classical: bool) -> None:
        self.budget, self.classical = budget, classical
        survey = Survey(*problem.premises, problem.hypothesis, *problem.axioms.values())
        self.words = list(survey.words)
        self.postulates = [
            Given(placeholder(), type_, POSTULATE) for type_ in problem.axioms.values()
        ]
        (empty := Context()).declare(self.words)
        self.without_premises = extended(empty, self.postulates)
        self.context = self.without_premises.branch()
        discourse = Discourse(self.context, Search(budget), survey.is_underspecified)
        self.premises: list[Given] = []
        self.premise_blocks: list[Block] = []
        for premise in problem.premises:
            self.premises.append(given := Given(placeholder(), discourse.resolve(premise), PREMISE))
            self.premise_blocks.append(discourse.say(given.type, given.proof))
        self.hypothesis = discourse.resolve(problem.hypothesis)

    def new_search(self) -> Search:
        return Search(self.budget, _DOUBLE_NEGATION.proof if self.classical else None)

    def prove(
        self, goal: Term, extra: Sequence[Given] = (), context: Context | None = None
    ) -> Term | None:
        """A proof, if one is found within the budget."""
        with suppress(BudgetSpentError):
            return self.new_search().prove(extended(context or self.context, extra), goal)
        return None

    def used(self, proof: Term, given: Iterable[Given]) -> list[Given]:
        support = self.context.support(proof)
        return [each for each in given if each.proof.name in support]

    def checked(self, proof: Term, goal: Term, assumptions: Sequence[Given]) -> Proof:
        postulates = self.used(proof, [*self.postulates, _DOUBLE_NEGATION])
        given = [*postulates, *self.premises, *assumptions]
        return checked_proof(proof, goal, given, self.context.definitions)


def extended(context: Context, given: Iterable[Given]) -> Context:
    context = context.branch()
    for each in given:
        context.assume(each.type, each.proof, each.source not in (POSTULATE, AXIOM))
    return context
