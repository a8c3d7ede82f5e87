"""What a proof may assume. The user's axioms need only be consistent with the premises."""

from collections.abc import Sequence

from ndts.dts.terms import BOTTOM, Pi, Term
from ndts.inference.names import close
from ndts.inference.oracle import AXIOM, CONVENTION, NETWORKS
from ndts.inference.proof import Given
from ndts.inference.search.patterns import compiled
from ndts.inference.situation import Situation


def assumption_to_reject(
    situation: Situation, goal: Term, refuting: bool, used: Sequence[Given], cap: int
) -> Given | None:
    """One of the assumptions of a proof that has to go, if any has."""
    guesses = [each for each in used if each.source != AXIOM]
    if absurdity := used and situation.absurdity(used):
        return weakest(situation.used(absurdity, used) or used)
    if len(capped := [each for each in guesses if each.source != CONVENTION]) > cap:
        return weakest(capped)
    if denied := [guess for guess in guesses if _is_denied(situation, guess)]:
        return denied[0]
    # A guess may not stand in for the premises: WordNet can prove that cats are animals, but
    # nothing refutes a hypothesis by guesses alone, and a network proves none so.
    suspects = guesses if refuting else [each for each in guesses if each.source in NETWORKS]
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
    type_ = compiled(guess.type)
    conditions, conclusion = type_.conditions.block, type_.conclusion.term
    if len(conditions.atoms) != 1 or conclusion is BOTTOM or not situation.has_negation:
        return False

    def is_possible(*types: Term) -> bool:
        denial: Term = BOTTOM
        for each in reversed(types):
            denial = Pi(each, denial)
        for name, sort in conditions.variables.items():
            denial = Pi(sort, denial, name)
        return situation.prove(close(denial)) is None

    condition = conditions.atoms[0].type
    return not is_possible(condition, conclusion) and all(map(is_possible, (condition, conclusion)))
