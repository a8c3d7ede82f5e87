"""Learn lexical rules from labelled pairs, by abduction.

Each failed proof is some pieces short. The rules that would supply a piece gain support from the
pairs whose label says that the proof should exist, and lose it from the others. Those with enough
are then tried in the prover, and dropped if they lead it wrong too often.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

from ndts.dts.terms import BOTTOM, Term
from ndts.inference.alignment import nearest_miss, pieces
from ndts.inference.candidates import Candidate, candidates
from ndts.inference.names import BudgetSpentError
from ndts.inference.oracle import RULE, Assumption
from ndts.inference.prover import Goal, Prover, Question
from ndts.inference.reading import Typed
from ndts.inference.rules import RuleOracle
from ndts.progress import track

P: dict = dict(pieces=3, sub=(0.75, 1.0), ins=(0.3, 2.0), threshold=0.7, wrong=0.34, cover=False)
_MAX_PIECES = 4


class Example(NamedTuple):
    problem: Typed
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
    try:
        question = Question(prover, example.problem)
        if question.search().proof is not None:
            return []
    except BudgetSpentError:
        return []
    return [
        Attempt(goal.label == example.label, nearest)
        for goal in question.goals
        if (nearest := min(_near_proofs(goal), key=len, default=None))
    ]


def _near_proofs(goal: Goal) -> Iterator[list[dict[Candidate, bool]]]:
    for context, block in goal.search.dead_ends[-1:]:
        denials = [rule.conditions for rule in context.rules if rule.conclusion is BOTTOM]
        for wanted in denials if any(type_ is BOTTOM for _, type_ in block.others) else [block]:
            miss = nearest_miss(context, wanted)
            if miss and 0 < len(missing := pieces(miss.needed, miss.shared)) <= _MAX_PIECES:
                yield [candidates(piece, miss) for piece in missing]


def choose(attempts: Sequence[Attempt]) -> list[Assumption]:
    support: Counter[Candidate] = Counter()
    substitutes: dict[Candidate, bool] = {}
    for attempt in attempts:
        if attempt.should_succeed and len(attempt.pieces) <= P["pieces"]:
            for piece in attempt.pieces:
                support.update(piece.keys())
                substitutes |= piece
    scores = dict.fromkeys(support, 0.5)
    for _ in range(3):
        blame = _blame(attempts, scores)
        for rule in scores:
            prior, weight = P["sub"] if substitutes[rule] else P["ins"]
            scores[rule] = (support[rule] + prior * weight) / (support[rule] + blame[rule] + weight)
    chosen: dict[Candidate, float] = {}
    for attempt in attempts:
        for piece in attempt.pieces if attempt.should_succeed else ():
            good = [rule for rule in piece if scores.get(rule, 0) >= P["threshold"]]
            if good:
                best = max(
                    good, key=lambda rule: (support[rule] * scores[rule], -len(rule.conditions))
                )
                chosen[best] = scores[best]
    ranked = sorted(chosen.items(), key=lambda item: -item[1])
    return [Assumption(rule.type(), RULE, round(score, 3)) for rule, score in ranked]


def _blame(attempts: Iterable[Attempt], scores: dict[Candidate, float]) -> Counter[Candidate]:
    """A proof that should fail has a false piece. Each is blamed by the chance that it is that."""
    blame: Counter[Candidate] = Counter()
    for attempt in attempts:
        if not attempt.should_succeed:
            chances = [max([0.1, *(scores.get(r, 0) for r in piece)]) for piece in attempt.pieces]
            for piece, chance in zip(attempt.pieces, chances, strict=True):
                share = (1 - chance) / (1 - prod(chances))
                blame.update({rule: share for rule in piece if rule in scores})
    return blame


def prune(rules: list[Assumption], examples: Sequence[Example], prover: Prover) -> list[Assumption]:
    knowing = replace(prover, oracles=[*prover.oracles, RuleOracle(rules)])
    right, wrong = Counter[Term](), Counter[Term]()
    for example in track(examples, "Trying rules", len(examples)):
        try:
            found = Question(knowing, example.problem).search()
        except BudgetSpentError:
            continue
        used = [each.type for each in found.assumptions if each.source == RULE]
        (right if found.label == example.label else wrong).update(used)
    return [r for r in rules if wrong[r.type] <= P["wrong"] * right[r.type]]
