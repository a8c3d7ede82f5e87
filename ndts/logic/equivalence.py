"""Which of two formulas entails the other."""

from enum import StrEnum

from ndts.logic.boxes import Undecided, to_box
from ndts.logic.chase import chase
from ndts.logic.formula import Formula, is_first_order
from ndts.logic.normal_forms import beta_reduce
from ndts.logic.provers import DEFAULT_PROVER, Z3, Prover
from ndts.logic.reordering import is_reordered_copy


class Verdict(StrEnum):
    EQUIVALENT = "equivalent"
    GOLD_ENTAILS_PRED = "gold_entails_pred"
    PRED_ENTAILS_GOLD = "pred_entails_gold"
    NEITHER = "neither"
    ILL_FORMED = "ill_formed"
    UNKNOWN = "unknown"


_VERDICTS: dict[tuple[bool | None, bool | None], Verdict] = {
    (True, True): Verdict.EQUIVALENT,
    (True, False): Verdict.GOLD_ENTAILS_PRED,
    (False, True): Verdict.PRED_ENTAILS_GOLD,
    (False, False): Verdict.NEITHER,
}


def compare(gold: Formula, predicted: Formula, prover: Prover = DEFAULT_PROVER) -> Verdict:
    """The verdict in classical first-order logic with equality, after β-reduction.

    Z3 gets only what the direct procedure leaves open; any other prover gets every pair.
    """
    if not (is_first_order(gold) and is_first_order(predicted)):
        gold, predicted = beta_reduce(gold), beta_reduce(predicted)
        if not (is_first_order(gold) and is_first_order(predicted)):
            return Verdict.EQUIVALENT if is_reordered_copy(gold, predicted) else Verdict.UNKNOWN
    if not isinstance(prover, Z3):
        verdict = _complete(gold, predicted, None, None, prover)
        copied = verdict is Verdict.UNKNOWN and is_reordered_copy(gold, predicted)
        return Verdict.EQUIVALENT if copied else verdict
    if gold is predicted:
        return Verdict.EQUIVALENT
    try:
        gold_box, predicted_box = to_box(gold), to_box(predicted)
        forward, backward = chase(gold_box, predicted_box), chase(predicted_box, gold_box)
    except Undecided:
        forward = backward = None
    if None in (forward, backward) and is_reordered_copy(gold, predicted):
        return Verdict.EQUIVALENT
    return _complete(gold, predicted, forward, backward, prover)


def _complete(
    gold: Formula, predicted: Formula, forward: bool | None, backward: bool | None, prover: Prover
) -> Verdict:
    if forward is None:
        forward = prover(gold, predicted)
    if backward is None and forward is not None:
        backward = prover(predicted, gold)
    return _VERDICTS.get((forward, backward), Verdict.UNKNOWN)
