"""Whether premises entail or contradict a hypothesis, with as little knowledge as will do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ndts.dts import TypeCheckError
from ndts.dts.terms import BOTTOM, Pi, Sigma, Term, negation
from ndts.inference.knowledge.alignment import Miss, partial_miss
from ndts.inference.knowledge.conventions import ConventionOracle
from ndts.inference.knowledge.table import FactTable
from ndts.inference.names import placeholder
from ndts.inference.oracle import AXIOM, CLASSIFIER, NETWORKS, Gap, Oracle
from ndts.inference.proof import Given, Proof
from ndts.inference.search.context import Context
from ndts.inference.search.patterns import Type, compiled
from ndts.inference.search.strategy import FIRST_TRY, Search, assume
from ndts.inference.situation import Situation
from ndts.inference.vetting import assumption_to_reject, weakest
from ndts.inference.words import is_word
from ndts.logic.database import BudgetSpentError
from ndts.semantics.problem import TypedProblem

Label = Literal["entailment", "contradiction", "neutral"]
Status = Literal[
    "proved", "assumed", "exhausted", "out_of_budget", "inconsistent", "parse_failed", "rejected"
]

BUDGET = 20_000
MAX_ASSUMPTIONS = 4
# How often the oracles are asked about one goal, and how many of its proofs may be turned down.
_MAX_ATTEMPTS = 12


class Decision(NamedTuple):
    label: Label
    status: Status
    proof: Proof | None = None  # of the hypothesis, of its negation, or of ⊥
    error: str | None = None
    conventions: Sequence[str] = ()  # those that changed a type of the proof


@dataclass
class Prover:
    oracles: Sequence[Oracle] = ()
    budget: int = BUDGET
    max_assumptions: int = MAX_ASSUMPTIONS
    classical: bool = True
    table: FactTable | None = None

    def decide(self, problem: TypedProblem) -> Decision:
        return self.ask(problem)[0]

    def ask(self, problem: TypedProblem, texts: Sequence[str] = ()) -> "tuple[Decision, Question]":
        """The decision, and the question that it answers. No convention is assumed in vain."""
        decision = (question := Question(self, problem, texts)).decision()
        if problem.literal and decision.proof:
            literal = (twin := Question(self, problem.literal(), texts)).decision()
            if literal.proof and literal.label == decision.label:
                return literal, twin
        return decision, question


class Question:
    def __init__(self, prover: Prover, problem: TypedProblem, texts: Sequence[str] = ()) -> None:
        self.prover, self.problem, self.texts = prover, problem, texts
        self.situation = Situation(problem, prover.budget, prover.classical)
        self.hypothesis = Type(self.situation.hypothesis)
        self.goals = [
            Goal(self, "entailment", self.hypothesis),
            Goal(self, "contradiction", Type(negation(self.hypothesis.term))),
        ]

    @cached_property
    def miss(self) -> Miss | None:
        """How near the premises come to the hypothesis, with what is on offer for it."""
        found = None

        def observe(context: Context) -> None:
            nonlocal found
            if context is self.situation.context:
                found = partial_miss(context, self.hypothesis.pattern.block, {})

        if self.hypothesis.pattern.block.atoms:
            with suppress(BudgetSpentError):
                self.goals[0].new_search(observe).prove_forwards(self.hypothesis, FIRST_TRY)
        return found

    @cached_property
    def gap_of_denied(self) -> Gap | None:
        types = [*self.problem.premises, self.problem.hypothesis]
        denied = [(at, inner) for at, each in enumerate(types) if (inner := _denied(each))]
        if len(self.texts) != 2 or len(denied) != 1:
            return None
        [(at, inner)] = denied
        problem = self.problem._replace(premises=[types[1 - at]], hypothesis=inner)
        symbolic = [oracle for oracle in self.prover.oracles if oracle.source not in NETWORKS]
        prover = replace(self.prover, oracles=symbolic)
        with suppress(BudgetSpentError):
            goal = Question(prover, problem, [self.texts[1 - at], self.texts[at]]).goals[0]
            return None if goal.attempt(FIRST_TRY) or goal.with_knowledge(symbolic) else goal.gap()
        return None

    def decision(self) -> Decision:
        try:
            return self._decision()
        except (BudgetSpentError, RecursionError):
            return Decision("neutral", "out_of_budget")
        except TypeCheckError as error:
            return Decision("neutral", "rejected", error=f"the kernel rejects the proof: {error}")

    def _decision(self) -> Decision:
        situation, conventions = self.situation, self.problem.conventions
        found = self.search()
        # A search that ends on an open branch has shown that the premises are consistent.
        is_open = any(goal.is_open for goal in self.goals)
        if not is_open and (absurdity := situation.absurdity()):
            proof = situation.checked(absurdity, compiled(BOTTOM), [])
            return Decision("neutral", "inconsistent", proof, conventions=conventions)
        if found:
            goal, term = found
            proof = situation.checked(term, goal.type, goal.assumed_by(term))
            status: Status = "assumed" if proof.assumptions or conventions else "proved"
            return Decision(goal.label, status, proof, conventions=conventions)
        was_cut = any(goal.was_cut for goal in self.goals)
        return Decision("neutral", "out_of_budget" if was_cut else "exhausted")

    def search(self) -> "tuple[Goal, Term] | None":
        """A proof from the premises alone comes first, and one that needs a network last."""
        # Each goal gets a short search before either gets a long one.
        for share in FIRST_TRY, 1.0:
            for goal in self.goals:
                if (share < 1 or goal.was_cut) and (proof := goal.attempt(share)):
                    return goal, proof
        oracles = self.prover.oracles
        if self.problem.convention_axioms:
            oracles = [*oracles, ConventionOracle()]
        symbolic = [oracle for oracle in oracles if oracle.source not in NETWORKS]
        for tier in filter(None, [symbolic, oracles if len(symbolic) < len(oracles) else ()]):
            for goal in self.goals:
                if proof := goal.with_knowledge(tier):
                    return goal, proof
        return None


class Goal:
    """The hypothesis or its negation, with what is on offer for it and where it has failed."""

    def __init__(self, question: Question, label: Label, type_: Type) -> None:
        self.question, self.situation = question, question.situation
        self.label, self.type = label, type_
        self.was_cut = self.is_open = False
        self._offers: dict[Term, Given] = {}
        self._rows: dict[Term, Given] = {}  # the facts that have been looked up in the table
        self._uses_table = False
        self._refused: set[Term] = set()
        self._lacking: dict[str, None] = {}
        self._known: dict[object, object] = {}

    def assumed_by(self, proof: Term) -> list[Given]:
        offers = [*self._offers.values(), *self._rows.values()]
        return self.situation.used(proof, offers) if offers else []

    @property
    def axioms(self) -> list[Given]:
        """The user's, as far as they are on offer."""
        return [each for each in self._offers.values() if each.source == AXIOM]

    def is_proved_with(self, axiom: Given) -> bool:
        """Whether a short search finds an acceptable proof if this is on offer too."""
        before = self._offers
        self._offers = {axiom.type: axiom} | before
        try:
            proof = self.situation.attempt(self.type, self.new_search(None), FIRST_TRY)
            return proof is not None and self._objection(proof) is None
        except BudgetSpentError:
            return False
        finally:
            self._offers = before

    def new_search(self, observe: Callable[[Context], None] | None) -> Search:
        """With all that is on offer, the surest first."""
        offers = sorted(self._offers.values(), key=lambda offer: -offer.score)
        look_up = self._look_up if self._uses_table else None
        return self.situation.search(offers, observe=observe, look_up=look_up)

    def attempt(self, share: float = 1.0) -> Term | None:
        """Search with a share of the budget, and note what was lacking."""
        search, self.was_cut = self.new_search(self._note_gap), False
        try:
            proof = self.situation.attempt(self.type, search, share)
        except BudgetSpentError:
            self.was_cut = True
            return None
        self.is_open |= proof is None and self.situation.classical
        return proof

    def _note_gap(self, context: Context) -> None:
        if self.question.prover.oracles or self.question.problem.convention_axioms:
            self._lacking |= dict.fromkeys(context.lacking())
            self._known |= dict.fromkeys(context.facts.relations)

    def _look_up(self, predicate: str, arguments: Sequence[str | None]) -> Iterator[None]:
        table = self.question.prover.table
        for fact in table.facts(predicate, arguments) if table else ():
            if fact not in self._refused:
                given = self._rows.setdefault(fact, Given(placeholder(), fact, AXIOM))
                assume(self.situation.context, given, Type(fact))
                yield

    def with_knowledge(self, oracles: Sequence[Oracle]) -> Term | None:
        culprit = None
        is_new = self.question.prover.table is not None and not self._uses_table
        self._uses_table |= is_new
        for _ in range(_MAX_ATTEMPTS):
            if not (self._ask(oracles) or culprit or is_new):
                return None
            proof, is_new = self.attempt(), False
            culprit = proof and self._objection(proof)
            if culprit:
                self._refused.add(culprit.type)
                self._offers.pop(culprit.type, None)
            elif proof:
                return self._most_modest(proof)
        self.was_cut = True
        return None

    def gap(self) -> Gap:
        return Gap(
            lacking=list(filter(is_word, self._lacking)),
            known=[each for each in self._known if isinstance(each, str) and is_word(each)],
            words=self.situation.words,
            refuting=self.label == "contradiction",
            problem=self.question.problem,
            premises=self.situation.premise_blocks,
            hypothesis=self.question.hypothesis.pattern.block,
            texts=self.question.texts,
            miss=lambda: self.question.miss,
            of_denied=lambda: self.question.gap_of_denied,
        )

    def _ask(self, oracles: Sequence[Oracle]) -> bool:
        """Whether anything new is offered."""
        gap, before = self.gap(), len(self._offers)
        for oracle in oracles:
            for offer in oracle.offer(gap):
                if not (self._refused and offer.type in self._refused):
                    self._offers.setdefault(offer.type, Given(placeholder(), *offer))
        return len(self._offers) > before

    def _objection(self, proof: Term) -> Given | None:
        refuting, cap = self.label == "contradiction", self.question.prover.max_assumptions
        used = self.assumed_by(proof)
        return assumption_to_reject(self.situation, self.type.term, refuting, used, cap)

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


def _denied(type_: Term) -> Term | None:
    """A for ¬A, also where that is curried."""
    if not isinstance(type_, Pi):
        return None
    if type_.body is BOTTOM:
        return type_.domain
    return (rest := _denied(type_.body)) and Sigma(type_.domain, rest, type_.hint)
