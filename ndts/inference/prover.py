"""Whether premises entail or contradict a hypothesis, with as little knowledge as will do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ndts.dts import TypeCheckError
from ndts.dts.terms import BOTTOM, Term, negation
from ndts.inference.blocks import Block, open_type
from ndts.inference.context import Context
from ndts.inference.names import BudgetSpentError, placeholder
from ndts.inference.oracle import CLASSIFIER, Gap, Oracle
from ndts.inference.proof import Given, Proof
from ndts.inference.situation import Situation, extended
from ndts.inference.vetting import objection, weakest
from ndts.inference.words import is_word
from ndts.semantics.problem import TypedProblem

Label = Literal["entailment", "contradiction", "neutral"]
Status = Literal[
    "proved", "assumed", "exhausted", "out_of_budget", "inconsistent", "parse_failed", "rejected"
]

BUDGET = 20_000
MAX_ASSUMPTIONS = 4
# How often the oracles are asked about one goal, and how many of its proofs may be turned down.
_MAX_ATTEMPTS = 12


class Verdict(NamedTuple):
    label: Label
    status: Status
    proof: Proof | None = None  # of the hypothesis, of its negation, or of ⊥
    error: str | None = None


@dataclass
class Prover:
    oracles: Sequence[Oracle] = ()
    budget: int = BUDGET
    max_assumptions: int = MAX_ASSUMPTIONS
    classical: bool = False

    def decide(self, problem: TypedProblem) -> Verdict:
        try:
            return Question(self, problem).verdict()
        except BudgetSpentError:
            return Verdict("neutral", "out_of_budget")
        except TypeCheckError as error:
            return Verdict("neutral", "rejected", error=f"the kernel rejects the proof: {error}")


class Question:
    def __init__(self, prover: Prover, problem: TypedProblem) -> None:
        self.prover, self.problem = prover, problem
        self.situation = Situation(problem, prover.budget, prover.classical)
        hypothesis = self.situation.hypothesis
        self.goals = [
            Goal(self, "entailment", hypothesis),
            Goal(self, "contradiction", negation(hypothesis)),
        ]

    @cached_property
    def hypothesis(self) -> Block:
        return open_type(self.situation.hypothesis)

    def verdict(self) -> Verdict:
        situation = self.situation
        if absurdity := situation.prove(BOTTOM):
            return Verdict("neutral", "inconsistent", situation.checked(absurdity, BOTTOM, []))
        if found := self.search():
            goal, proof = found
            used = goal.assumed_by(proof)
            checked = situation.checked(proof, goal.type, used)
            return Verdict(goal.label, "assumed" if used else "proved", checked)
        was_cut = any(goal.was_cut for goal in self.goals)
        return Verdict("neutral", "out_of_budget" if was_cut else "exhausted")

    def search(self) -> "tuple[Goal, Term] | None":
        """A proof from the premises alone comes first, and one that needs the classifier last."""
        for goal in self.goals:
            if proof := goal.attempt():
                return goal, proof
        oracles = self.prover.oracles
        symbolic = [oracle for oracle in oracles if oracle.source != CLASSIFIER]
        for tier in filter(None, [symbolic, oracles if len(symbolic) < len(oracles) else ()]):
            for goal in self.goals:
                if proof := goal.with_knowledge(tier):
                    return goal, proof
        return None


class Goal:
    """The hypothesis or its negation, with what is on offer for it and where it has failed."""

    def __init__(self, question: Question, label: Label, type_: Term) -> None:
        self.question, self.situation = question, question.situation
        self.label, self.type = label, type_
        self.was_cut = False
        self.dead_ends: list[tuple[Context, Block]] = []
        self._offers: dict[Term, Given] = {}
        self._refused: set[Term] = set()
        self._lacking: dict[str, None] = {}
        self._known = dict.fromkeys(self.situation.context.facts)

    def assumed_by(self, proof: Term) -> list[Given]:
        return self.situation.used(proof, self._offers.values())

    def attempt(self) -> Term | None:
        """Search with all that is on offer, the surest first, and note what was lacking."""
        search, proof = self.situation.new_search(), None
        offers = sorted(self._offers.values(), key=lambda offer: -offer.score)
        try:
            proof = search.prove(extended(self.situation.context, offers), self.type)
        except BudgetSpentError:
            self.was_cut = True
        self.dead_ends = search.dead_ends
        self._lacking |= search.lacking
        self._known |= search.known
        return proof

    def with_knowledge(self, oracles: Sequence[Oracle]) -> Term | None:
        culprit = None
        for _ in range(_MAX_ATTEMPTS):
            if not self._ask(oracles) and culprit is None:
                return None
            proof = self.attempt()
            culprit = proof and self._objection(proof)
            if culprit:
                self._refused.add(self._offers.pop(culprit.type).type)
            elif proof:
                return self._most_modest(proof)
        self.was_cut = True
        return None

    def _ask(self, oracles: Sequence[Oracle]) -> bool:
        """Whether anything new is offered."""
        gap = Gap(
            lacking=list(filter(is_word, self._lacking)),
            known=list(filter(is_word, self._known)),
            words=self.situation.words,
            refuting=self.label == "contradiction",
            problem=self.question.problem,
            premises=self.situation.premise_blocks,
            hypothesis=self.question.hypothesis,
        )
        before = len(self._offers)
        for oracle in oracles:
            for offer in oracle.offer(gap):
                if offer.type not in self._offers and offer.type not in self._refused:
                    self._offers[offer.type] = Given(placeholder(), *offer)
        return len(self._offers) > before

    def _objection(self, proof: Term) -> Given | None:
        refuting, cap = self.label == "contradiction", self.question.prover.max_assumptions
        return objection(self.situation, self.type, refuting, self.assumed_by(proof), cap)

    def _most_modest(self, proof: Term) -> Term:
        """The proof whose guesses are likeliest, unless one that claims less will do.

        Where all ramen are noodles, that soba is a noodle claims less than that it is ramen.
        """
        on_offer = [offer for offer in self._offers.values() if offer.source == CLASSIFIER]
        while guesses := self._guesses(proof):
            least = weakest(guesses).score
            if not (better := self._retry(drop=[o for o in on_offer if o.score <= least])):
                break
            proof = better
        for guess in self._guesses(proof):
            for other in on_offer:
                if self._implies(guess, other) and not self._implies(other, guess):
                    kept = [each for each in self._guesses(proof) if each is not guess]
                    if better := self._retry(drop=on_offer, add=[*kept, other]):
                        proof = better
                        break
        return proof

    def _guesses(self, proof: Term) -> list[Given]:
        return [each for each in self.assumed_by(proof) if each.source == CLASSIFIER]

    def _implies(self, one: Given, other: Given) -> bool:
        return self.situation.prove(other.type, [one]) is not None

    def _retry(self, drop: Sequence[Given], add: Sequence[Given] = ()) -> Term | None:
        """Change what is on offer, if an acceptable proof remains."""
        before = self._offers
        kept = [offer for offer in before.values() if offer not in drop]
        self._offers = {offer.type: offer for offer in (*kept, *add)}
        proof = self.attempt()
        if proof is None or self._objection(proof):
            self._offers = before
            return None
        return proof
