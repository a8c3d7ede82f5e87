"""The chart and its k best derivations, against brute force on a toy grammar."""

import random
from functools import cache
from math import inf

import pytest

from ndts.grammar import GrammarError
from ndts.grammar.ccg.category import Functor
from ndts.grammar.ccg.chart import Chart
from ndts.grammar.ccg.derivation import backward, forward, leaf
from ndts.grammar.ccg.forest import Forest
from ndts.grammar.ccg.lattice import Lattice, Reading
from ndts.grammar.ccg.parsing import best_readings
from ndts.grammar.layers import load
from ndts.grammar.lexicon import Lexicon

TOY = r"""
templates:
  verb: {category: S, meaning: "λk.(e:event) × WORD(e) × k(e)"}
  before: {category: S/S, meaning: OPERATOR}
  after: {category: S\S, meaning: OPERATOR}
  adverb: {category: S/S, meaning: MODIFIER}
  link: {category: (S\S)/S, meaning: OPAQUE_LINK}
  noun: {category: N, meaning: NOUN}
  exists: {category: S\N, meaning: "λN.λk.(x:entity) × N(x)", cost: 0.25}
words: {before: perhaps maybe}
classes: {silent: exists, also ordinary: maybe}
"""
LEXICON = Lexicon([("toy", load("toy", TOY))])
TEMPLATES = ["verb", "before", "after", "link", "noun"]


def application(left, right):
    if isinstance(left, Functor) and left.slash == "/" and left.argument == right:
        yield forward, 0.5
    if isinstance(right, Functor) and right.slash == "\\" and right.argument == left:
        yield backward, 0.0


def reading(start, template, cost=0.0, name="", expression=""):
    category = LEXICON.entry(template).category
    return Reading(start, start + 1, cost, category, template, name or f"w{start}", expression)


def random_lattice(rng):
    size = rng.randint(1, 5)
    readings = [
        reading(start, template, rng.randint(0, 6) / 8)
        for start in range(size)
        for template in rng.sample(TEMPLATES, 3)
    ]
    spans = {(i, j): rng.choice([0, 0, 0.5, 1, inf]) for i in range(size) for j in range(size + 1)}
    return Lattice(
        [f"w{start} " for start in range(size)],
        readings,
        lambda start, end: spans[start, end],
        lambda start, split, end, left, right: (split - start) / 8 + (left == "S") / 4,
    )


def all_costs(lattice):
    @cache
    def items(start, end):
        found = [(r.category, r.cost) for r in lattice.readings if r[:2] == (start, end)]
        for split in range(start + 1, end):
            for left, left_cost in items(start, split):
                for right, right_cost in items(split, end):
                    for rule, cost in application(left, right):
                        cost += lattice.span_cost(start, end) + left_cost + right_cost
                        cost += lattice.arc_cost(start, split, end, left, right)
                        found.append(((left if rule is forward else right).result, cost))
        return found + [("S", cost + 0.25) for category, cost in found if category == "N"]

    whole = items(0, len(lattice.words))
    return sorted(cost for category, cost in whole if category == "S" and cost < inf)


def test_the_forest_gives_every_derivation_once_and_the_cheapest_first():
    rng, most = random.Random(0), 0
    chart = Chart(application, [reading(0, "exists", 0.25)._replace(end=0)])
    for _ in range(300):
        lattice = random_lattice(rng)
        forest, costs, shapes = Forest(chart, lattice, {"S"}), [], set()
        while tree := forest.pop():
            costs.append(tree.cost)
            shapes.add(str(forest.build(tree, lambda r: leaf(LEXICON.entry(r.template)))))
            forest.vary(tree, inf)
        expected = all_costs(lattice)
        assert costs == pytest.approx([cost - expected[0] for cost in expected])
        assert len(shapes) == len(costs)
        most = max(most, len(costs))
    assert most > 20


def types(readings, count=5, margin=inf):
    words = [f"w{start}" for start in range(max(each.end for each in readings))]
    found = best_readings(
        "".join(words), Lattice(words, readings), LEXICON, application, {"S"}, count, margin
    )
    return [(each.cost, str(each.derivation)) for each in found]


def test_readings_differ_in_meaning_and_keep_within_the_margin():
    readings = [reading(0, "before"), reading(1, "verb"), reading(2, "after")]
    assert [cost for cost, _ in types(readings)] == [0, 0]  # the two scopes
    readings.append(reading(1, "noun", 1))
    assert [cost for cost, _ in types(readings)] == [0, 0, 1.25, 1.25]
    assert len(types(readings, margin=1)) == 2 and len(types(readings, count=3)) == 3


@pytest.mark.parametrize(("word", "count"), [("perhaps", 1), ("maybe", 2)])
def test_a_listed_operator_never_loses_to_an_open_class_reading(word, count):
    readings = [reading(0, "before", 5, word, word), reading(0, "adverb"), reading(1, "verb")]
    assert len(types(readings)) == count


def test_an_open_class_word_must_show_in_the_meaning():
    with pytest.raises(GrammarError, match="dropped: w1"):
        types([reading(0, "noun"), reading(1, "exists")])
