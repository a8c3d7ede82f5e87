"""Rules that know nothing of meaning. Where one scores well above 0.5, the split leaks."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from math import log1p

import torch
from torch import Tensor
from torchmetrics.functional.classification import binary_accuracy, binary_f1_score

from ndts.datamodules.classification.split import LabelledFacts, Split
from ndts.encoding.classification.facts import Atom
from ndts.encoding.classification.threshold import choose_thresholds

Rule = Callable[[Atom], float]


def frequency_rule(train: Iterable[Atom], slot: Callable[[Atom], Hashable]) -> Rule:
    def places(atom: Atom) -> list[Hashable]:
        kind = slot(atom)
        return [(kind, place, word) for place, word in enumerate(atom)]

    counts = Counter(place for atom in train for place in places(atom))
    return lambda atom: sum(log1p(counts[place]) for place in places(atom))


def baselines(split: Split) -> dict[str, float]:
    def same_sentence(atom: Atom) -> float:
        return bool(set.intersection(*(split.origins.get(w, set()) for w in split.words(atom))))

    def identical_name(atom: Atom) -> float:
        return len(set(atom)) < len(atom)

    rules: dict[str, Rule] = {
        "frequency": frequency_rule(split.train, split.slot),
        "same_sentence": same_sentence,
        "identical_name": identical_name,
    }
    return {
        f"baseline/{name}": rule_scores(rule, split.val, split.test)[0]
        for name, rule in rules.items()
    }


def rule_scores(
    rule: Rule, val: LabelledFacts, test: LabelledFacts, by_predicate: bool = False
) -> tuple[float, float]:
    """A rule's test accuracy and F1, with its threshold and direction chosen on validation data."""
    predicates = dict.fromkeys(atom[0] for atom in val.atoms + test.atoms) if by_predicate else {}
    numbers = {predicate: number for number, predicate in enumerate(predicates)}

    def scored(examples: LabelledFacts) -> tuple[Tensor, Tensor, Tensor]:
        scores = torch.tensor([float(rule(atom)) for atom in examples.atoms], dtype=torch.float64)
        kinds = torch.tensor([numbers.get(atom[0], 0) for atom in examples.atoms])
        return scores, torch.tensor(examples.labels).long(), kinds

    scores, labels, kinds = scored(val)
    signs, count = torch.tensor([[1], [-1]]), max(len(numbers), 1)
    cuts = torch.stack([choose_thresholds(sign * scores, labels, kinds, count) for sign in signs])
    right = ((signs * scores >= cuts[:, kinds]) == labels).long()
    way = right.new_zeros(2, count).index_add_(1, kinds, right).argmax(0)
    scores, labels, kinds = scored(test)
    decisions = (signs[way[kinds], 0] * scores >= cuts[way[kinds], kinds]).long()
    return float(binary_accuracy(decisions, labels)), float(binary_f1_score(decisions, labels))
