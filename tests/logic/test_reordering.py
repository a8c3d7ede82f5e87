"""Reordered copies, against finite models."""

from random import Random

import pytest
from logic.formula_oracles import World, alter, random_formula, text

from ndts.logic.conjunct_order import shuffle_conjuncts
from ndts.logic.equivalence import compare
from ndts.logic.formula import Apply
from ndts.logic.reader import read_formula as read
from ndts.logic.reordering import is_reordered_copy


def test_copies_hold_in_the_same_models():
    random, copies = Random(0), 0
    for _ in range(600):
        plain = random_formula(random)
        one, other = read(text(plain)), read(text(alter(random, plain)))
        other = shuffle_conjuncts(other, random)
        if is_reordered_copy(one, other):
            copies += 1
            for world in [World(random) for _ in range(8)]:
                assert world.holds(one) == world.holds(other), text(plain)
    assert 30 < copies < 500


def test_the_judge_decides_a_shuffled_argument():
    random = Random(0)
    for _ in range(100):
        clause = read(f"exists z.(P(z) & ({text(random_formula(random))}))")
        again = read(f"exists z.(P(z) & ({text(random_formula(random))}))")
        said = [Apply("say", (it,)) for it in (clause, shuffle_conjuncts(clause, random), again)]
        if "all" not in repr(clause).lower():  # Two ∀ that swap are not recognised.
            assert compare(said[0], said[1]) == "equivalent"
        assert compare(said[0], said[2]) == "unknown" or compare(clause, again) == "equivalent"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("exists x.(P(x) & seek(Q(x)))", "seek(exists x.Q(x)) & exists y.P(y)"),
        ("exists x.seek(P(x))", "seek(exists x.P(x))"),
        ("exists x.seek(exists y.R(x,y))", "exists x.seek(exists y.R(y,x))"),
        ("say(exists x y.(R(x,y) & R(y,x)))", "say(exists x y.(R(x,x) & R(y,y)))"),
        ("say(exists x y.(P(x) & Q(y)))", "say(exists x y.(P(x) & Q(x)))"),
        ("say((P -> Q))", "say((Q -> P))"),
    ],
)
def test_other_readings_are_no_copies(one, other):
    assert compare(read(one), read(other)) == compare(read(other), read(one)) == "unknown"


def test_a_hard_pair_is_given_up():
    def ring(*cycles):
        links = [
            f"R(x{a},x{b})" for it in cycles for a, b in zip(it, [*it[1:], it[0]], strict=True)
        ]
        names = [f"x{number}" for number in range(40)]
        return read(f"say(exists {' '.join(names)}.({' & '.join(links[::2] + links[1::2])}))")

    assert not is_reordered_copy(ring(range(40)), ring(range(20), range(20, 40)))
