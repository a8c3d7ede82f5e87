"""Learn lexical rules from labelled pairs, by abduction.

Each failed proof is some pieces short. The rules that would supply a piece gain support from the
pairs whose label says that the proof should exist, and lose it from the others. Those with enough
are then tried in the prover, and dropped if they lead it wrong too often.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

from ndts.dts.terms import Term
from ndts.inference.knowledge.alignment import near_misses, pieces
from ndts.inference.knowledge.candidates import Candidate, candidates
from ndts.inference.knowledge.rules import RuleOracle
from ndts.inference.oracle import RULE, Assumption
from ndts.inference.prover import Goal, Prover, Question
from ndts.inference.search.context import Context
from ndts.progress import track
from ndts.semantics.problem import TypedProblem

# These were set by cross-validation on the training pairs of SICK.
_MAX_SUPPORTING_PIECES = 2
_MAX_PIECES = 4
# A rule's chance before any evidence, and how many pairs that counts for; by whether it replaces.
_PRIORS = {True: (0.75, 1.0), False: (0.3, 2.0)}
_CHANCE_OF_ANY_PIECE = 0.3
_MIN_SCORE = 0.7
_RULES_A_PIECE = 3
_RIGHT_FOR_EACH_WRONG = 3


class Example(NamedTuple):
    problem: TypedProblem
    label: str


class Attempt(NamedTuple):
    """A proof that is some pieces short, with the candidates for each."""

    should_succeed: bool
    pieces: list[dict[Candidate, bool]]


def learn_rules(examples: Sequence[Example], prover: Prover) -> list[Assumption]:
    """Rules to use beside the prover's own knowledge, the surest first."""
    attempts = [
        attempt
        for example in track(examples, "Finding rules", len(examples))
        for attempt in find_attempts(example, prover)
    ]
    return prune(choose(attempts), examples, prover)


def find_attempts(example: Example, prover: Prover) -> list[Attempt]:
    if (question := Question(prover, example.problem)).search():
        return []
    return [
        Attempt(goal.label == example.label, nearest)
        for goal in question.goals
        if (nearest := min(_near_proofs(goal), key=len, default=None))
    ]


def _near_proofs(goal: Goal) -> list[list[dict[Candidate, bool]]]:
    found: list[list[dict[Candidate, bool]]] = []

    def observe(context: Context) -> None:
        for _, miss in near_misses(context) if context is goal.situation.context else ():
            if 0 < len(missing := pieces(miss.needed, miss.shared)) <= _MAX_PIECES:
                found.append([candidates(piece, miss) for piece in missing])

    if not goal.was_cut:
        goal.new_search(observe).prove(goal.type)
    return found


def choose(attempts: Sequence[Attempt]) -> list[Assumption]:
    supporting = [
        piece
        for attempt in attempts
        if attempt.should_succeed and len(attempt.pieces) <= _MAX_SUPPORTING_PIECES
        for piece in attempt.pieces
    ]
    support = Counter(rule for piece in supporting for rule in piece)
    priors = {rule: _PRIORS[replaces] for piece in supporting for rule, replaces in piece.items()}
    scores = dict.fromkeys(support, 0.5)
    for _ in range(3):
        blame = _blame(attempts, scores)
        scores = {
            rule: (support[rule] + chance * weight) / (support[rule] + blame[rule] + weight)
            for rule, (chance, weight) in priors.items()
        }
    chosen: dict[Candidate, None] = {}
    for piece in supporting:
        good = [rule for rule in piece if scores[rule] >= _MIN_SCORE]
        good.sort(key=lambda rule: (-support[rule] * scores[rule], len(rule.conditions)))
        chosen |= dict.fromkeys(good[:_RULES_A_PIECE])
    ranked = sorted(chosen, key=lambda rule: -scores[rule])
    return [Assumption(rule.type(), RULE, round(scores[rule], 3)) for rule in ranked]


def _blame(attempts: Iterable[Attempt], scores: dict[Candidate, float]) -> dict[Candidate, float]:
    """A proof that should fail has a false piece. Each is blamed as far as the others hold."""
    blame: dict[Candidate, float] = defaultdict(float)
    for attempt in attempts:
        if not attempt.should_succeed:
            known = [[rule for rule in piece if rule in scores] for piece in attempt.pieces]
            chances = [max([_CHANCE_OF_ANY_PIECE, *map(scores.__getitem__, k)]) for k in known]
            all_hold = prod(chances)
            for rules, chance in zip(known, chances, strict=True):
                for rule in rules:
                    blame[rule] += all_hold / chance * (1 - chance) / (1 - all_hold)
    return blame


def prune(rules: list[Assumption], examples: Sequence[Example], prover: Prover) -> list[Assumption]:
    knowing = replace(prover, oracles=[*prover.oracles, RuleOracle(rules)])
    right, wrong = Counter[Term](), Counter[Term]()
    for example in track(examples, "Trying rules", len(examples)):
        if found := Question(knowing, example.problem).search():
            goal, proof = found
            used = [each.type for each in goal.assumed_by(proof) if each.source == RULE]
            (right if goal.label == example.label else wrong).update(used)
    return [r for r in rules if right[r.type] >= _RIGHT_FOR_EACH_WRONG * wrong[r.type]]
