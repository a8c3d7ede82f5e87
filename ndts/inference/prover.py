"""Whether premises entail or contradict a hypothesis, with as little knowledge as will do."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ndts.dts import Term, read
from ndts.dts.terms import BOTTOM, Const, negation
from ndts.inference.anaphora import Discourse
from ndts.inference.blocks import open_implication, open_type
from ndts.inference.context import Context
from ndts.inference.names import BudgetSpentError, placeholder
from ndts.inference.oracle import AXIOM, CLASSIFIER, RULE, Assumption, Gap, Oracle
from ndts.inference.proof import POSTULATE, PREMISE, Given, Proof, checked_proof
from ndts.inference.reading import Typed
from ndts.inference.search import Search
from ndts.inference.words import is_word, words_in

Label = Literal["entailment", "contradiction", "neutral"]
Status = Literal["proved", "assumed", "exhausted", "out_of_budget", "inconsistent", "parse_failed"]

BUDGET = 20_000
MAX_ASSUMPTIONS = 4
# How often the oracles are asked about one goal, and how many of its proofs may be turned down.
_MAX_ATTEMPTS = 12
_DOUBLE_NEGATION = read("(A:type) → ¬¬A → A")


class Verdict(NamedTuple):
    label: Label
    status: Status
    proof: Proof | None = None  # of the hypothesis, of its negation, or of ⊥


class Found(NamedTuple):
    """What the search says, before the kernel has checked it."""

    label: Label
    status: Status
    proof: Term | None = None
    goal: Term = BOTTOM
    assumptions: Sequence[Given] = ()


@dataclass
class Prover:
    oracles: Sequence[Oracle] = ()
    budget: int = BUDGET
    max_assumptions: int = MAX_ASSUMPTIONS
    classical: bool = False

    def decide(self, problem: Typed) -> Verdict:
        try:
            return Question(self, problem).verdict()
        except BudgetSpentError:
            return Verdict("neutral", "out_of_budget")


class Goal:
    """The hypothesis or its negation, with what has been offered for it and how it last failed."""

    def __init__(self, label: Label, type_: Term) -> None:
        self.label, self.type = label, type_
        self.offers: dict[Term, Given] = {}
        self.refused: set[Term] = set()
        self.lacking: dict[str, None] = {}
        self.known: dict[str, None] = {}
        self.search = Search(0)


class Question:
    """One problem, with its anaphora resolved."""

    def __init__(self, prover: Prover, problem: Typed) -> None:
        premises, hypothesis, postulates, self.may_corefer = problem
        self.prover = prover
        self.words = words_in([*premises, hypothesis, *postulates])
        self.double_negation = placeholder() if prover.classical else None
        self.was_cut = False
        self.context = Context()
        self.context.declare(self.words)
        self.postulates = [Given(placeholder(), type_, POSTULATE) for type_ in postulates]
        self._add(self.context, self.postulates)
        self.without_premises = self.context.branch()
        discourse = Discourse(self.context, Search(prover.budget))
        self.premises, self.premise_blocks = [], []
        for premise in premises:
            self.premises.append(given := Given(placeholder(), discourse.resolve(premise), PREMISE))
            self.premise_blocks.append(discourse.say(given.type, given.proof))
        resolved = discourse.resolve(hypothesis)
        self.hypothesis_block = open_type(resolved)
        self.goals = Goal("entailment", resolved), Goal("contradiction", negation(resolved))

    def search(self) -> Found:
        """A proof from the premises alone comes first, and one that needs the classifier last."""
        if absurdity := self._prove(self.context, BOTTOM):
            return Found("neutral", "inconsistent", absurdity)
        for goal in self.goals:
            if proof := self.attempt(goal):
                return Found(goal.label, "proved", proof, goal.type)
        symbolic = [oracle for oracle in self.prover.oracles if oracle.source != CLASSIFIER]
        has_classifier = len(symbolic) < len(self.prover.oracles)
        for oracles in filter(None, [symbolic, self.prover.oracles if has_classifier else ()]):
            for goal in self.goals:
                if proof := self.with_knowledge(goal, oracles):
                    proof = self._surest(goal, proof)
                    used = self.used(proof, goal.offers.values())
                    return Found(
                        goal.label, "assumed" if used else "proved", proof, goal.type, used
                    )
        return Found("neutral", "out_of_budget" if self.was_cut else "exhausted")

    def verdict(self) -> Verdict:
        label, status, proof, goal, assumptions = self.search()
        return Verdict(label, status, proof and self._checked(proof, goal, assumptions))

    def attempt(self, goal: Goal) -> Term | None:
        """Search with all that is on offer, and note what was lacking."""
        goal.search = Search(self.prover.budget, self.double_negation)
        offers = sorted(goal.offers.values(), key=lambda offer: -offer.score)
        proof = self._prove(self.context, goal.type, offers, goal.search)
        goal.lacking |= goal.search.lacking
        for context in [context for context, _ in goal.search.dead_ends] or [self.context]:
            goal.known |= dict.fromkeys(context.facts)
        return proof

    def with_knowledge(self, goal: Goal, oracles: Sequence[Oracle]) -> Term | None:
        changed = False
        for _ in range(_MAX_ATTEMPTS):
            if not self._ask(goal, oracles) and not changed:
                break
            changed = False
            if proof := self.attempt(goal):
                if not (culprit := self._objection(goal, self.used(proof, goal.offers.values()))):
                    return proof
                goal.refused.add(culprit.type)
                changed = bool(goal.offers.pop(culprit.type))
        return None

    def used(self, proof: Term, given: Iterable[Given]) -> list[Given]:
        support = self.context.support(proof)
        return [each for each in given if each.proof.name in support]

    def _ask(self, goal: Goal, oracles: Sequence[Oracle]) -> bool:
        gap = Gap(
            list(filter(is_word, goal.lacking)),
            list(filter(is_word, goal.known)),
            self.words,
            goal.label == "contradiction",
            self.may_corefer,
            self.premise_blocks,
            self.hypothesis_block,
        )
        before = len(goal.offers)
        offers: list[Assumption] = [offer for oracle in oracles for offer in oracle.offer(gap)]
        for offer in offers:
            if offer.type not in goal.offers and offer.type not in goal.refused:
                goal.offers[offer.type] = Given(placeholder(), *offer)
        return len(goal.offers) > before

    def _objection(self, goal: Goal, used: list[Given]) -> Given | None:
        """An assumption that a proof may not use."""
        if not used:
            return None
        guesses = [each for each in used if each.source != AXIOM]
        if absurdity := self._prove(self.context, BOTTOM, used):
            return _weakest(self.used(absurdity, used) or used)
        if len(guesses) > self.prover.max_assumptions:
            return _weakest(guesses)
        for guess in guesses:
            if self._is_denied(guess):
                return guess
        # The classifier may not prove the hypothesis by itself, and nothing but an axiom refute it.
        alone = (
            guesses
            if goal.label == "contradiction"
            else [g for g in used if g.source == CLASSIFIER]
        )
        proof = alone and self.premises and self._prove(self.without_premises, goal.type, alone)
        return _weakest(self.used(proof, alone) or alone) if proof else None

    def _is_denied(self, guess: Given) -> bool:
        """Whether the premises say that no A is B, where the guess is that every A is.

        Both hold if there is no A, so inconsistency alone would not show it.
        """
        conditions, conclusion = open_implication(guess.type)
        if len(conditions.atoms) != 1 or conclusion is BOTTOM or not self.context.rules:
            return False

        def impossible(*types: Term) -> bool:
            context = self.context.branch()
            for name, sort in conditions.variables.items():
                context.introduce(Const(name), sort)
            return bool(self._prove(context, BOTTOM, [Given(placeholder(), t, "") for t in types]))

        condition = conditions.atoms[0].type
        return impossible(condition, conclusion) and not (
            impossible(condition) or impossible(conclusion)
        )

    def _surest(self, goal: Goal, proof: Term) -> Term:
        """Do without the classifier's least likely guess for as long as a proof remains."""
        while True:
            guesses = [g for g in self.used(proof, goal.offers.values()) if g.source == CLASSIFIER]
            if not guesses:
                return proof
            offers, least = goal.offers, _weakest(guesses).score
            goal.offers = {
                t: g for t, g in offers.items() if g.source != CLASSIFIER or g.score > least
            }
            better = self.attempt(goal)
            if not better or self._objection(goal, self.used(better, goal.offers.values())):
                goal.offers = offers
                return proof
            proof = better

    def _prove(
        self,
        context: Context,
        goal: Term,
        extra: Sequence[Given] = (),
        search: Search | None = None,
    ) -> Term | None:
        if extra:
            self._add(context := context.branch(), extra)
        with suppress(BudgetSpentError):
            return (search or Search(self.prover.budget, self.double_negation)).prove(context, goal)
        self.was_cut |= search is not None
        return None

    @staticmethod
    def _add(context: Context, given: Iterable[Given]) -> None:
        for each in given:
            context.assume(each.type, each.proof, each.source == RULE)

    def _checked(self, proof: Term, goal: Term, assumptions: Sequence[Given]) -> Proof:
        logic = (
            [Given(self.double_negation, _DOUBLE_NEGATION, POSTULATE)]
            if self.double_negation
            else []
        )
        postulates = self.used(proof, [*self.postulates, *logic])
        given = [*postulates, *self.premises, *assumptions]
        return checked_proof(proof, goal, given, self.context.definitions)


def _weakest(given: Sequence[Given]) -> Given:
    return min(reversed(given), key=lambda each: each.score)
