"""What the prover saw of a problem, and why it answered as it did."""

from contextlib import suppress
from typing import Any

from ndts.dts import show
from ndts.inference.explanation.countermodel import countermodel
from ndts.inference.explanation.steps import proof_steps
from ndts.inference.explanation.unproved import Shortfall, shortfall, unproved
from ndts.inference.prover import Decision, Question
from ndts.inference.reading import Text
from ndts.inference.search.context import Context
from ndts.inference.search.strategy import FIRST_TRY
from ndts.inference.words import PlainNames
from ndts.logic.database import BudgetSpentError


def explain(texts: list[Text], decision: Decision, question: Question | None) -> dict[str, Any]:
    """Without a question, some text had no meaning, and the others have the grammar's."""
    if not question:
        types = [None if isinstance(each.meaning, str) else show(each.meaning) for each in texts]
        return {"meanings": [{"type": each, "resolved": []} for each in types], "postulates": []}
    proof, given = decision.proof, question.situation.postulates
    postulates = proof.postulates if proof else [each.name for each in given]
    found = {
        "meanings": _meanings(question),
        "postulates": [*postulates, *question.problem.rewrites],
    }
    if proof:
        return found | {"steps": proof_steps(proof)}
    return found | _why_not(question, texts[-1].text, decision.status == "exhausted")


def _meanings(question: Question) -> list[dict[str, Any]]:
    """The type of each premise and of the hypothesis, in which `premise1` proves the first."""
    situation, names = question.situation, PlainNames()
    for each in situation.postulates:
        names.declare(each.proof.name, each.name, each.type)
    for number, each in enumerate(situation.premises, 1):
        names.declare(each.proof.name, f"premise{number}", each.type)
    return [
        {
            "type": show(situation.ledger.written(sentence.type, names.name, shares=False)),
            "resolved": [
                {"expression": each.words, "referent": each.referent, "premise": each.premise}
                for each in sentence.anaphors
            ],
        }
        for sentence in situation.sentences
    ]


def _why_not(question: Question, hypothesis: str, is_exhausted: bool) -> dict[str, Any]:
    """Search for the hypothesis once more, and look at the branch on which that ends."""
    goal, situation = question.goals[0], question.situation
    missed: Shortfall | None = None
    model: dict[str, Any] | None = None

    def observe(context: Context) -> None:
        nonlocal missed, model
        if context is situation.context:
            missed = shortfall(context)
            if is_exhausted and not question.prover.table:
                true = [*situation.postulates, *situation.premises, *goal.axioms]
                model = countermodel(context, [each.type for each in true], goal.type)

    for share in (FIRST_TRY, 1.0) if is_exhausted else (FIRST_TRY,):
        with suppress(BudgetSpentError):
            goal.new_search(observe).prove_forwards(goal.type, share)
            break
    found = {"unproved": unproved(goal, missed, hypothesis)}
    return found | {"countermodel": model} if model else found
