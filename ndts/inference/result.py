"""The answer to one problem."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ndts.corpora.problems import Problem
from ndts.display import draw
from ndts.dts import show
from ndts.dts.coq import Theorem, coq_file
from ndts.inference.explanation.assumptions import assumptions
from ndts.inference.proof import Proof
from ndts.inference.prover import Decision, Label, Status


@dataclass(frozen=True)
class Inference:
    problem: Problem
    decision: Decision
    _explain: Callable[[], dict[str, Any]] = field(compare=False, repr=False)
    # For each premise and the hypothesis, the printed derivation of the reading that was used.
    derivations: tuple[str | None, ...] = field(default=(), compare=False, repr=False)

    @property
    def label(self) -> Label:
        return self.decision.label

    @property
    def status(self) -> Status:
        return self.decision.status

    @property
    def proof(self) -> Proof | None:
        return self.decision.proof

    @property
    def error(self) -> str | None:
        return self.decision.error

    @cached_property
    def explanation(self) -> dict[str, Any]:
        """`meanings` and `postulates`; with a proof its `steps`, and else what is missing."""
        return self._explain()

    @property
    def assumptions(self) -> list[dict[str, Any]]:
        """What the proof assumes: the conventions that changed a meaning, then its statements."""
        return assumptions(self.decision)

    def item(self) -> dict[str, Any]:
        """The plain form that `--json` prints."""
        problem, proof = self.problem, self.proof
        optional = {"section": problem.section, "gold": problem.label, "error": self.error}
        own = {"added_axioms": problem.axioms, "chosen_readings": problem.readings}
        item: dict[str, Any] = {
            "id": problem.id,
            "premises": list(problem.premises),
            "hypothesis": problem.hypothesis,
            **{key: value for key, value in optional.items() if value},
            **{key: list(value) for key, value in own.items() if value},
            "label": self.label,
            "status": self.status,
            "proof": proof and show(proof.term),
            "assumptions": self.assumptions,
            **self.explanation,
        }
        texts = zip([*problem.premises, problem.hypothesis], item["meanings"], strict=True)
        item["meanings"] = [{"text": text, **meaning} for text, meaning in texts]
        if proof:
            item["goal"] = show(proof.type)
            item["signature"] = {name: show(type_) for name, type_ in proof.signature.items()}
        return item

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled with its explanation, and without the reasoner that could give one."""
        return Inference, (self.problem, self.decision, self.explanation.copy, self.derivations)

    def _repr_html_(self) -> str:
        return draw("inference:inference_fragment", self.item(), self.derivations)


def coq_source(results: Iterable[Inference]) -> str:
    """A Coq file with the proof of each result that has one."""
    return coq_file(
        Theorem(proof.term, proof.type, proof.signature, _comments(result))
        for result in results
        if (proof := result.proof)
    )


def _comments(result: Inference) -> list[str]:
    problem = result.problem
    return [
        f"Problem {problem.id}: {result.label}, {result.status}",
        *[f"premise{number}: {text}" for number, text in enumerate(problem.premises, 1)],
        f"hypothesis: {problem.hypothesis}",
        *[
            f"sentence {number} has the chosen reading {choice}"
            for number, choice in enumerate(problem.readings, 1)
            if choice is not None
        ],
        *[f"assumes {each['name']}, from {each['source']}" for each in result.assumptions],
    ]
