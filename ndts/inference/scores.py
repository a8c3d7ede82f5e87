"""How well verdicts agree with gold labels."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ndts.corpora.labels import NON_ENTAILMENT
from ndts.inference.result import Inference

_PROVED = ("entailment", "contradiction")


def summarise(results: Sequence[Inference]) -> dict[str, Any]:
    """A failed parse or a spent budget is a neutral answer, and stays in every denominator."""
    golds = {result.problem.label for result in results} - {None, "entailment"}
    is_two_way = golds == {NON_ENTAILMENT}
    summary = {"total": len(results), **_scores(results, is_two_way)}
    summary["statuses"] = dict(Counter(result.status for result in results).most_common())
    sections: dict[str, list[Inference]] = {}
    for result in results:
        if result.problem.section and result.problem.label:
            sections.setdefault(result.problem.section, []).append(result)
    if sections:
        summary["sections"] = {name: _scores(part, is_two_way) for name, part in sections.items()}
    return summary


def _scores(results: Sequence[Inference], is_two_way: bool) -> dict[str, Any]:
    """Precision and recall are those of the labels that take a proof: two, or entailment alone."""
    pairs = [
        (gold, _two_way(result.label) if is_two_way or gold == NON_ENTAILMENT else result.label)
        for result in results
        if (gold := result.problem.label)
    ]
    if not pairs:
        return {}
    golds = Counter(gold for gold, _ in pairs)
    claimed = sum(label in _PROVED for _, label in pairs)
    provable = sum(gold in _PROVED for gold, _ in pairs)
    proved = sum(gold == label and gold in _PROVED for gold, label in pairs)
    return {
        "labelled": len(pairs),
        "accuracy": sum(gold == label for gold, label in pairs) / len(pairs),
        "majority": max(golds.values()) / len(pairs),
        "precision": proved / claimed if claimed else None,
        "recall": proved / provable if provable else None,
    }


def _two_way(label: str) -> str:
    return label if label == "entailment" else NON_ENTAILMENT
