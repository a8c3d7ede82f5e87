"""From scores to decisions and probabilities, for classifiers and baselines alike."""

import torch
from torch import Tensor

_MIN_EXAMPLES = 20
_MIN_SLOPE = 1e-3


def choose_threshold(scores: Tensor, labels: Tensor) -> float:
    """The τ for which `scores >= τ` is right most often; of several, the middle one.

    It lies halfway between two scores, so that rounding can't move a decision.
    """
    values, position = scores.cpu().double().unique(return_inverse=True)
    gains = torch.zeros_like(values).index_add_(0, position, 1 - 2 * labels.cpu().double())
    # Rejecting the lowest i values is right this much more often than rejecting none.
    right = torch.cat([gains.new_zeros(1), gains.cumsum(0)])
    cuts = _cuts(values)
    best = cuts[right == right.max()]
    return float(best[len(best) // 2])


def threshold_for_precision(scores: Tensor, labels: Tensor, precision: float) -> float:
    """The lowest τ for which `scores >= τ` has this precision; if none has, one above them all."""
    values, position = (-scores.cpu().double()).unique(return_inverse=True)
    true = torch.zeros_like(values).index_add_(0, position, labels.cpu().double())
    precise = true.cumsum(0) >= precision * position.bincount().cumsum(0).double()
    cuts = _cuts(values)
    return -float(torch.cat([cuts[:1], cuts[1:][precise & (true > 0)]])[-1])


def _cuts(values: Tensor) -> Tensor:
    """A point below all the sorted values, one between each two, and one above all."""
    return torch.cat([values[:1] - 1, (values[1:] + values[:-1]) / 2, values[-1:] + 1])


def choose_thresholds(scores: Tensor, labels: Tensor, kinds: Tensor, count: int) -> Tensor:
    """A τ for each of `count` kinds. One with too few examples to choose by has the common τ."""
    thresholds = torch.full((count,), choose_threshold(scores, labels))
    for kind in (kinds.bincount() >= _MIN_EXAMPLES).nonzero().flatten().tolist():
        thresholds[kind] = choose_threshold(scores[kinds == kind], labels[kinds == kind])
    return thresholds


def calibrate(scores: Tensor, labels: Tensor) -> Tensor:
    """Platt's (a, b), with which σ(a·score + b) is the likeliest probability of the labels.

    His softened labels keep `a` finite when the scores separate the labels. It is kept above zero,
    so that a higher score never has a lower probability.
    """
    scores, labels = scores.cpu().double(), labels.cpu().double()
    positives, negatives = labels.sum(), (1 - labels).sum()
    targets = labels * (positives + 1) / (positives + 2) + (1 - labels) / (negatives + 2)
    inputs = torch.stack([scores, torch.ones_like(scores)], dim=1)
    weights = inputs.new_zeros(2)
    # Newton's method. From zero it rises to the optimum, and a dozen steps are usually enough.
    for _ in range(50):
        fitted = (inputs @ weights).sigmoid()
        curvature = inputs.T @ (inputs * (fitted * (1 - fitted)).unsqueeze(1))
        step = torch.linalg.pinv(curvature) @ inputs.T @ (targets - fitted)
        weights += step
        if step.abs().max() < 1e-6:
            break
    if weights[0] < _MIN_SLOPE:
        weights = weights.new_tensor(
            [_MIN_SLOPE, targets.mean().logit() - _MIN_SLOPE * scores.mean()]
        )
    return weights.float()
