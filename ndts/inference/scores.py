"""How well verdicts agree with gold labels."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ndts.inference.reasoner import Inference


def summarise(results: Sequence[Inference]) -> dict[str, Any]:
    """A failed parse or a spent budget is a neutral answer, and stays in every denominator."""
    summary = {"total": len(results), **_scores(results)}
    summary["statuses"] = dict(Counter(result.status for result in results).most_common())
    sections: dict[str, list[Inference]] = {}
    for result in results:
        if result.problem.section and result.problem.label:
            sections.setdefault(result.problem.section, []).append(result)
    if sections:
        summary["sections"] = {name: _scores(members) for name, members in sections.items()}
    return summary


def _scores(results: Sequence[Inference]) -> dict[str, Any]:
    """Precision and recall are those of the two labels that take a proof."""
    pairs = [(result.problem.label, result.label) for result in results if result.problem.label]
    if not pairs:
        return {}
    golds = Counter(gold for gold, _ in pairs)
    claimed = sum(label != "neutral" for _, label in pairs)
    provable = len(pairs) - golds["neutral"]
    proved = sum(gold == label != "neutral" for gold, label in pairs)
    return {
        "labelled": len(pairs),
        "accuracy": sum(gold == label for gold, label in pairs) / len(pairs),
        "majority": max(golds.values()) / len(pairs),
        "precision": proved / claimed if claimed else None,
        "recall": proved / provable if provable else None,
    }
