"""What the prover saw of a problem, and why it answered as it did."""

from typing import Any

from ndts.inference.prover import Decision, Question
from ndts.inference.reading import Text
from ndts.inference.steps import proof_steps


def explain(texts: list[Text], decision: Decision, question: Question | None) -> dict[str, Any]:
    if not question:
        return {"meanings": [], "postulates": []}
    used = decision.proof.postulates if decision.proof else list(question.problem.axioms)
    steps = {"steps": proof_steps(decision.proof)} if decision.proof else {}
    return {"meanings": [], "postulates": [*used, *question.problem.rewrites], **steps}
