"""One problem as a context in which to search, with its anaphora resolved."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial

from ndts.dts import Term, read
from ndts.dts.terms import BOTTOM, ENTITY, TOP
from ndts.inference.anaphora import Anaphor, Discourse, Sentence
from ndts.inference.blocks import Block
from ndts.inference.names import placeholder
from ndts.inference.oracle import REFERENCE
from ndts.inference.proof import POSTULATE, PREMISE, Given, Proof, checked_proof
from ndts.inference.search.backward import Lookup
from ndts.inference.search.context import Context
from ndts.inference.search.ledger import Ledger
from ndts.inference.search.patterns import Type, compiled
from ndts.inference.search.strategy import FIRST_TRY, Search, assume
from ndts.inference.words import Survey, type_of
from ndts.logic.database import BudgetSpentError
from ndts.semantics.problem import TypedProblem

DOUBLE_NEGATION = Given(
    placeholder(), read("(A:type) → ¬¬A → A"), POSTULATE, name="double-negation"
)
# The budget grows by this many steps for each premise and each assumption that is on offer.
STEPS_A_PREMISE = 100
# What may be spent to rid a classical proof of its postulate.
_STEPS_TO_AVOID_POSTULATE = 800


def _reading(anaphor: Anaphor, where: str) -> str:
    rivals = " or ".join(f"“{each}”" for each in anaphor.rivals)
    return f"“{anaphor.words}” in {where} is “{anaphor.referent}”, and not {rivals}"


class Situation:
    def __init__(self, problem: TypedProblem, budget: int, classical: bool) -> None:
        self.budget, self.classical = budget + STEPS_A_PREMISE * len(problem.premises), classical
        self.ledger = Ledger()
        survey = Survey(*problem.premises, *problem.axioms.values())
        self.has_negation = survey.has_negation  # without which nothing contradicts the premises
        survey.add(problem.hypothesis)
        self.words = list(survey.words)
        # That something exists is no news where a name says so.
        is_inhabited = any(type_of(word) is ENTITY for word in survey.words)
        self.postulates = [
            Given(placeholder(), type_, POSTULATE, name=name)
            for name, type_ in problem.axioms.items()
            if not (type_ is ENTITY and is_inhabited)
        ]
        self.context = self._new_context()
        self._can_saturate = True
        self.premises: list[Given] = []
        self.premise_blocks: list[Block] = []
        self.sentences: list[Sentence] = []  # the premises and the hypothesis
        discourse = Discourse(self.search(), self._saturate) if survey.is_underspecified else None
        for premise in problem.premises:
            sentence = discourse.resolve(premise) if discourse else Sentence(premise)
            given, type_ = Given(placeholder(), sentence.type, PREMISE), Type(sentence.type)
            assume(self.context, given, type_)
            if discourse:
                discourse.say(premise, sentence, type_.pattern.block)
            self.sentences.append(sentence)
            self.premises.append(given)
            self.premise_blocks.append(type_.pattern.block)
        last = problem.hypothesis
        self.sentences.append(discourse.resolve(last, True) if discourse else Sentence(last))
        self.hypothesis = self.sentences[-1].type
        self._saturate()

    def _new_context(self) -> Context:
        context = Context(self.ledger, self.words)
        for postulate in self.postulates:
            assume(context, postulate)
        return context

    @cached_property
    def without_premises(self) -> Context:
        return self._new_context()

    def absurdity(self, extra: Sequence[Given] = ()) -> Term | None:
        """A proof of ⊥, if a search with a part of the budget finds one."""
        if not (self.has_negation or Survey(*[each.type for each in extra]).has_negation):
            return None
        search = self.search(extra)
        search.budget //= 2
        with suppress(BudgetSpentError):
            return self.attempt(compiled(BOTTOM), search)
        return None

    def _saturate(self) -> None:
        """Draw the premises' plain consequences once for all goals, unless they are too many."""
        if self._can_saturate:
            undo, self.context.facts.steps = self.context.mark(), int(self.budget * FIRST_TRY)
            try:
                self.context.saturate()
            except BudgetSpentError:
                undo()
                self._can_saturate = False

    def search(
        self,
        extra: Sequence[Given] = (),
        context: Context | None = None,
        observe: Callable[[Context], None] | None = None,
        look_up: Lookup | None = None,
    ) -> Search:
        budget, postulate = self.budget + STEPS_A_PREMISE * len(extra), DOUBLE_NEGATION.proof
        context = context or self.context
        return Search(context, budget, postulate, self.postulates, extra, observe, look_up)

    def attempt(self, goal: Type, search: Search, share: float = 1.0) -> Term | None:
        """A proof in the logic that was chosen, or None. Raises `BudgetSpentError`.

        The classical search goes first in either, as it is the quicker to find that there is none.
        """
        for premise in self.premises if search.context is self.context else ():
            if premise.type == goal.term:
                return premise.proof
        prove = search.prove if share == 1 else partial(search.prove_forwards, share=share)
        if self.classical:
            return prove(goal)
        with suppress(BudgetSpentError):
            proof = prove(goal)
            if proof is None or not self.used(proof, [DOUBLE_NEGATION]):
                return proof
        search.budget = int(search.budget * share)
        return search.prove_intuitionistically(goal)

    def prove(
        self, goal: Term, extra: Sequence[Given] = (), context: Context | None = None
    ) -> Term | None:
        """A proof, if one is found within the budget."""
        with suppress(BudgetSpentError):
            return self.attempt(compiled(goal), self.search(extra, context))
        return None

    def used(self, proof: Term, given: Iterable[Given]) -> list[Given]:
        support = self.ledger.support(proof)
        return [each for each in given if each.proof.name in support]

    def checked(self, proof: Term, goal: Type, assumptions: Sequence[Given]) -> Proof:
        """With the classical postulate only if a short search finds no way around it."""
        support = self.ledger.support(proof)
        if DOUBLE_NEGATION.proof.name in support:
            search = self.search(assumptions)
            search.budget = min(search.budget, _STEPS_TO_AVOID_POSTULATE + 20 * len(self.premises))
            with suppress(BudgetSpentError):
                proof = search.prove_intuitionistically(goal) or proof
                support = self.ledger.support(proof)
        is_repeated = any(proof is each.proof for each in self.premises)
        choices = [] if is_repeated else self._choices(support)
        # A referent may be an individual that a postulate gives.
        for sentence in self.sentences:
            if sentence.anaphors:
                support |= self.ledger.support(sentence.type)
        given = [*self.postulates, DOUBLE_NEGATION, *self.premises, *assumptions]
        given = [each for each in given if each.source == PREMISE or each.proof.name in support]
        return checked_proof(proof, goal.term, [*given, *choices], self.ledger)

    def _choices(self, support: set[str]) -> list[Given]:
        """For the texts that a proof uses, each pronoun that had antecedents to choose from."""
        names = [
            f"premise{n}" if each.proof.name in support else ""
            for n, each in enumerate(self.premises, 1)
        ]
        return [
            Given(
                placeholder(),
                TOP,
                REFERENCE,
                round(1 / (1 + len(each.rivals)), 2),
                reading=_reading(each, name),
            )
            for name, sentence in zip([*names, "the hypothesis"], self.sentences, strict=True)
            for each in sentence.anaphors
            if name and each.rivals
        ]
