import doctest
import re
from collections import Counter
from random import Random

import pytest
from logic.formula_oracles import World, random_formula, text
from nltk.sem import logic as nltk

from ndts.encoding.generation import wording
from ndts.encoding.generation.word_graph import word_graph
from ndts.logic import linearise as module
from ndts.logic.conjunct_order import order_free_key, shuffle_conjuncts
from ndts.logic.linearise import linearise, standardise
from ndts.logic.normal_forms import prenex
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula

WAYS = ["char", "token", "tree", "graph"]
TEXTS = [text(random_formula(Random(seed))) for seed in range(300)]
ARITY = {"dog": 1, "run": 1, "subj": 1, "obj": 1, "see": 2}
# The paper's example, with its z1 mended to y.
PIZZA = (
    "exists x.((x = Bob) & exists y.(Pizza(y) & exists e.(eat(e) & (Subj(e) = x) & (Obj(e) = y))))"
)


def renamed(formula):
    return re.sub(r"\b(x|y|e1)\b", lambda it: {"x": "e7", "y": "x1", "e1": "z"}[it[0]], formula)


@pytest.mark.parametrize(
    ("way", "start"),
    [
        ("char", "e x i s t s   x 1 . ( ( x 1   ="),
        ("token", "exists x1 ( ( x1 = Bob ) & exists x2 ( Pizza ( x2 ) &"),
        (
            "tree",
            "exists x1 & = x1 Bob exists x2 & Pizza x2 exists x3 & eat x3 & = Subj x3 x1 = Obj",
        ),
        ("graph", "exists x1 & = Bob exists x2 & Pizza exists x3 & eat & = Subj = Obj"),
    ],
)
def test_the_papers_example(way, start):
    assert " ".join(linearise(read_formula(PIZZA), way)).startswith(start)


def test_doctests():
    for each in module, wording:
        results = doctest.testmod(each)
        assert results.attempted and not results.failed


def test_no_name_of_a_variable_leaves_a_trace():
    for formula in TEXTS:
        one, other = read_formula(formula), read_formula(renamed(formula))
        assert word_graph(one) == word_graph(other) == word_graph(standardise(one))
        for way in WAYS:
            assert linearise(one, way) == linearise(other, way)


def test_characters_and_tokens_lose_only_dots_and_spaces():
    odd = ['exists x.(_t-shirt(x) & -"a. b"(x) & ("3.5" = x) <-> \\F.F(x))', "(a -> -b) | iota x.c"]
    for formula in map(read_formula, TEXTS + odd):
        printed = "".join(linearise(formula, "char"))
        assert read_formula(printed) == standardise(formula)
        assert "".join(linearise(formula, "token")) == re.sub(r'("[^"]*")|[. ]', r"\1", printed)


def from_preorder(symbols):
    symbol = next(symbols)
    if symbol in ("exists", "all"):
        return f"({symbol} {next(symbols)}.{from_preorder(symbols)})"
    if symbol == "-":
        return f"(-{from_preorder(symbols)})"
    if symbol in ("&", "|", "->", "<->", "="):
        return f"({from_preorder(symbols)} {symbol} {from_preorder(symbols)})"
    arguments = ",".join(from_preorder(symbols) for _ in range(ARITY.get(symbol, 0)))
    return f"{symbol}({arguments})" if arguments else symbol


def test_the_tree_can_be_rebuilt():
    for formula in map(read_formula, TEXTS):
        symbols = iter(linearise(formula, "tree"))
        assert read_formula(from_preorder(symbols)) == standardise(formula)
        assert not list(symbols)


def test_the_graph_is_a_search_that_visits_each_variable_once():
    def search(node, seen):
        if isinstance(node, nltk.QuantifiedExpression):
            seen.add(node.variable)
            return [node.getQuantifier(), str(node.variable), *search(node.term, seen)]
        if isinstance(node, nltk.NegatedExpression):
            return ["-", *search(node.term, seen)]
        if isinstance(node, nltk.BinaryExpression):
            return [node.getOp(), *search(node.first, seen), *search(node.second, seen)]
        if isinstance(node, nltk.ApplicationExpression):
            return [*search(node.function, seen), *search(node.argument, seen)]
        return [] if node.variable in seen else [str(node)]

    for formula in map(read_formula, TEXTS):
        wanted = search(nltk.Expression.fromstring(show_formula(standardise(formula))), set())
        found = linearise(formula, "graph")
        # NLTK nests a chain to the left, which moves its signs alone.
        assert Counter(found) == Counter(wanted)
        assert [it for it in found if it not in "&|"] == [it for it in wanted if it not in "&|"]


def test_shuffling_keeps_the_meaning_and_the_key():
    moved = 0
    for seed, formula in enumerate(standardise(read_formula(each)) for each in TEXTS):
        shuffled = shuffle_conjuncts(formula, Random(seed))
        moved += shuffled != formula
        assert order_free_key(standardise(shuffled)) == order_free_key(formula)
        assert all(world.holds(formula) == world.holds(shuffled) for world in worlds(seed))
    assert moved > 100


def worlds(seed):
    return [World(Random(f"{seed}/{number}")) for number in range(3)]


def test_the_key_tells_who_does_what():
    chase = "exists x.(dog(x) & exists y.(cat(y) & chase(x,y)))"
    texts = [
        chase,
        show_formula(prenex(read_formula(chase))),
        chase.replace("x,y", "y,x"),
        f"-{chase}",
    ]
    nested, flat, *others = (order_free_key(standardise(read_formula(each))) for each in texts)
    assert nested == flat
    assert len({nested, *others}) == 3
