"""What a proof may assume. The user's axioms need only be consistent with the premises."""

from collections.abc import Sequence

from ndts.dts.terms import BOTTOM, Const, Term
from ndts.inference.blocks import open_implication
from ndts.inference.names import placeholder
from ndts.inference.oracle import AXIOM, CLASSIFIER
from ndts.inference.proof import Given
from ndts.inference.situation import Situation


def objection(
    situation: Situation, goal: Term, refuting: bool, used: Sequence[Given], cap: int
) -> Given | None:
    """One of the assumptions of a proof that has to go, if any has."""
    guesses = [each for each in used if each.source != AXIOM]
    if absurdity := used and situation.prove(BOTTOM, used):
        return weakest(situation.used(absurdity, used) or used)
    if len(guesses) > cap:
        return weakest(guesses)
    if denied := [guess for guess in guesses if _is_denied(situation, guess)]:
        return denied[0]
    # A guess may not stand in for the premises: WordNet can prove that cats are animals, but
    # nothing refutes a hypothesis by guesses alone, and the classifier proves none so.
    suspects = guesses if refuting else [each for each in guesses if each.source == CLASSIFIER]
    if suspects and situation.premises:
        proof = situation.prove(goal, guesses, situation.without_premises)
        if needed := proof and situation.used(proof, suspects):
            return weakest(needed)
    return None


def weakest(given: Sequence[Given]) -> Given:
    return min(reversed(given), key=lambda each: each.score)


def _is_denied(situation: Situation, guess: Given) -> bool:
    """Whether the premises say that no A is B, where the guess is that every A is.

    Both hold if there is no A, so inconsistency alone would not show it.
    """
    conditions, conclusion = open_implication(guess.type)
    if len(conditions.atoms) != 1 or conclusion is BOTTOM or not situation.context.rules:
        return False
    context = situation.context.branch()
    for name, sort in conditions.variables.items():
        context.introduce(Const(name), sort)

    def is_possible(*types: Term) -> bool:
        supposed = [Given(placeholder(), type_, guess.source) for type_ in types]
        return situation.prove(BOTTOM, supposed, context) is None

    condition = conditions.atoms[0].type
    is_each_possible = is_possible(condition) and is_possible(conclusion)
    return is_each_possible and not is_possible(condition, conclusion)
