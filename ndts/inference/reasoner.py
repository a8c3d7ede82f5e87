"""From text to verdicts: what `ndts infer` calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ndts.corpora.problems import Problem
from ndts.display import draw
from ndts.dts import show
from ndts.errors import InputError
from ndts.inference.knowledge.axioms import AxiomOracle, read_axioms
from ndts.inference.knowledge.classifier import Classifier, ClassifierOracle
from ndts.inference.knowledge.paraphrases import ParaphraseOracle
from ndts.inference.knowledge.reference import ReferenceOracle
from ndts.inference.knowledge.rule_store import learned_rules
from ndts.inference.knowledge.rules import RuleOracle
from ndts.inference.knowledge.wordnet import WordNetOracle
from ndts.inference.notation import Notation, guess_language
from ndts.inference.oracle import PARAPHRASE, REFERENCE, WORDNET, Oracle
from ndts.inference.proof import Proof
from ndts.inference.prover import BUDGET, MAX_ASSUMPTIONS, Label, Prover, Status
from ndts.inference.reading import NeuralParser, Reader
from ndts.inference.tree import proof_tree
from ndts.progress import track

KNOWLEDGE = (WORDNET, PARAPHRASE, REFERENCE)
MAX_PREMISES = 1000


class Inference(NamedTuple):
    problem: Problem
    label: Label
    status: Status
    proof: Proof | None = None
    error: str | None = None

    def item(self, with_tree: bool = False) -> dict[str, Any]:
        """The plain form that `--json` prints."""
        problem, proof = self.problem, self.proof
        optional = {"section": problem.section, "gold": problem.label, "error": self.error}
        item: dict[str, Any] = {
            "id": problem.id,
            "premises": list(problem.premises),
            "hypothesis": problem.hypothesis,
            **{key: value for key, value in optional.items() if value},
            "label": self.label,
            "status": self.status,
            "proof": proof and show(proof.term),
            "assumptions": [
                {"name": name, "statement": show(type_), "source": source, "score": score}
                for name, type_, source, score in (proof.assumptions if proof else ())
            ],
        }
        if proof:
            item["goal"] = show(proof.type)
            item["signature"] = {name: show(type_) for name, type_ in proof.signature.items()}
        return item | {"tree": proof and proof_tree(proof)} if with_tree else item

    def _repr_html_(self) -> str:
        return draw("inference:inference_fragment", self.item(with_tree=True))


@dataclass
class Reasoner:
    """The options are those of `ndts infer`. `oracles` are further sources of your own."""

    lang: str = "en"
    knowledge: Sequence[str] = KNOWLEDGE
    axioms: str | Path | None = None
    rules: str | Path | None = None
    classifier: Classifier | None = None
    threshold: float | None = None
    parser: NeuralParser | None = None
    lexicon: str | None = None
    notation: Notation | None = None
    budget: int = BUDGET
    max_assumptions: int = MAX_ASSUMPTIONS
    classical: bool = False
    oracles: Sequence[Oracle] = field(default_factory=list)

    def __post_init__(self) -> None:
        if unknown := [source for source in self.knowledge if source not in KNOWLEDGE]:
            raise InputError(
                f"there is no knowledge '{unknown[0]}'; choose from {', '.join(KNOWLEDGE)}"
            )
        if self.classifier and self.classifier.lang not in (None, self.lang):
            raise InputError(f"the classifier is for '{self.classifier.lang}', not '{self.lang}'")
        if self.threshold is not None and not (self.classifier and 0 <= self.threshold <= 1):
            raise InputError("a threshold needs a classifier, and lies between 0 and 1")
        if self.budget < 1 or self.max_assumptions < 0:
            raise InputError(
                "the budget must be positive, and the number of assumptions not negative"
            )

    def infer(self, premises: Sequence[str] | str, hypothesis: str) -> Inference:
        premises = (premises,) if isinstance(premises, str) else tuple(premises)
        return self.infer_all([Problem("1", premises, hypothesis, None, None)])[0]

    def infer_all(self, problems: Sequence[Problem]) -> list[Inference]:
        """One result for each problem, in order."""
        for problem in problems:
            if len(problem.premises) > MAX_PREMISES:
                raise InputError(f"problem {problem.id} has over {MAX_PREMISES:,} premises")
        prover = self.prover
        reader = Reader(self.lang, self.lexicon, self.parser, self.notation)
        typed = reader.read([(*problem.premises, problem.hypothesis) for problem in problems])
        return [
            Inference(problem, "neutral", "parse_failed", error=each)
            if isinstance(each, str)
            else Inference(problem, *prover.decide(each))
            for problem, each in track(zip(problems, typed, strict=True), "Proving", len(problems))
        ]

    @cached_property
    def prover(self) -> Prover:
        """With its oracles, which the first use loads, and for learned rules trains."""
        reader = Reader(self.lang, self.lexicon, self.parser)
        untrained: list[Oracle] = []
        wordnet = self._wordnet()
        if wordnet:
            untrained.append(wordnet)
        if PARAPHRASE in self.knowledge:
            untrained.append(ParaphraseOracle())
        if REFERENCE in self.knowledge and self.lang == "ja":
            untrained.append(ReferenceOracle(wordnet))
        oracles = list(untrained)
        if self.axioms:
            oracles.insert(0, AxiomOracle(read_axioms(self.axioms, reader)))
        if self.rules:
            oracles.append(RuleOracle(learned_rules(self.rules, reader, Prover(untrained))))
        oracles += self.oracles
        if self.classifier:
            oracles.append(ClassifierOracle(self.classifier, self.threshold, wordnet))
        return Prover(oracles, self.budget, self.max_assumptions, self.classical)

    def _wordnet(self) -> WordNetOracle | None:
        try:
            return WordNetOracle(self.lang) if WORDNET in self.knowledge else None
        except InputError as error:
            raise InputError(
                f"{error}. To do without WordNet, add --knowledge {PARAPHRASE},{REFERENCE}"
            ) from error


def infer(premises: Sequence[str] | str, hypothesis: str, **options: Any) -> Inference:
    """Decide one problem. The options are `Reasoner`'s, and the script tells the language."""
    options.setdefault("lang", guess_language([*premises, hypothesis]))
    return Reasoner(**options).infer(premises, hypothesis)
