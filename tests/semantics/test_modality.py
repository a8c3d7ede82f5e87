"""The laws between modals, against every way to weigh three worlds."""

import re
from itertools import product

import pytest

from ndts.semantics.clauses.modality import _MODALS, _laws

WORLDS = frozenset(range(3))
CLAUSES = [frozenset(w for w in WORLDS if bits >> w & 1) for bits in range(8)]
WEIGHTS = [each for each in product(range(5), repeat=3) if sum(each) == 4]
# Each by the share of the weight, in quarters, that its clause has.
MEANINGS = {
    "certainty": lambda share: share == 4,
    "probability": lambda share: share > 2,
    "possibility": lambda share: share > 0,
    "uncertainty": lambda share: share < 4,
    "improbability": lambda share: share < 2,
    "impossibility": lambda share: share == 0,
}


def holds(text, first, second, weights, a, b):
    """A law's text is a chain of conditions; the one in brackets must hold in every world."""
    sets = {"A": a, "B": b, "¬A": WORLDS - a}

    def truth(part):
        if step := re.fullmatch(r"\((.+) ⊂ (.+)\)", part):
            return sets[step[1]] <= sets[step[2]]
        if part == "⊥":
            return False
        meaning, clause = (first, a) if "{0}" in part else (second, b)
        return meaning(sum(weights[w] for w in clause)) != part.startswith("¬")

    *conditions, conclusion = re.sub(r"\((¬?\w) → (¬?\w)\)", r"(\1 ⊂ \2)", text).split(" → ")
    return truth(conclusion) or not all(map(truth, conditions))


def laws(one, other, is_mirrored):
    return _laws(_MODALS[f"{one} modal"][1], _MODALS[f"{other} modal"][1], is_mirrored, True)


@pytest.mark.parametrize("one", MEANINGS)
def test_every_law_is_valid(one):
    for other, is_mirrored in product(MEANINGS, (False, True)):
        for name, text in laws(one, other, is_mirrored):
            for case in product(WEIGHTS, CLAUSES, CLAUSES):
                assert holds(text, MEANINGS[one], MEANINGS[other], *case), (other, name, case)


def test_a_law_is_stated_wherever_one_modal_settles_another():
    for one, other in product(MEANINGS, repeat=2):
        verdicts = {MEANINGS[other](share) for share in range(5) if MEANINGS[one](share)}
        expected = {(True,): ["gives"], (False,): ["excludes"]}.get(tuple(verdicts), [])
        assert [name for name, _ in laws(one, other, False) if "denied" not in name] == expected
