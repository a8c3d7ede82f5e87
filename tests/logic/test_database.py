"""The congruence closure and the join against brute force, with changes undone at random."""

from itertools import product
from random import Random

from ndts.logic.database import Database

TERMS = ["a", "b", "c"]
TERMS += [("f", each) for each in TERMS]
TERMS += [("f", each) for each in TERMS[3:]] + [
    ("g", *row) for row in product(TERMS[:2], TERMS[2:4])
]


def closure(equations):
    classes = {term: {term} for term in TERMS}
    pending = list(equations)
    while pending:
        for left, right in pending:
            joined = classes[left] | classes[right]
            classes |= dict.fromkeys(joined, joined)
        pending = [
            (one, other)
            for one, other in product(TERMS[3:], repeat=2)
            if one[0] == other[0] and other not in classes[one]
            if all(a in classes[b] for a, b in zip(one[1:], other[1:], strict=True))
        ]
    return classes


def test_equality_and_matching_agree_with_brute_force():
    for seed in range(40):
        random, database, history = Random(seed), Database(10**9), []

        def node(term, database=database):
            symbol, *arguments = term
            return database.term(symbol, tuple(map(node, arguments)))

        for _ in range(12):
            if history and random.random() < 0.3:
                database.undo(history.pop()[0])
                continue
            kind, row = random.choice("=rr"), random.choices(TERMS, k=2)
            history.append((len(database.trail), kind, row))
            nodes = tuple(map(node, row))
            database.merge(*nodes) if kind == "=" else database.add("r", nodes)
        classes = closure([row for _, kind, row in history if kind == "="])
        roots = {term: node(term) for term in TERMS}
        roots = {term: each.root() for term, each in roots.items()}
        for one, other in product(TERMS, repeat=2):
            assert (roots[one] is roots[other]) == (other in classes[one]), seed
        # r(x,y) and r(f(y),z)
        facts = [row for _, kind, row in history if kind == "r"]
        wanted = {
            (roots[x], roots[y], roots[z])
            for (x, y), (w, z), term in product(facts, facts, TERMS[3:])
            if term[0] == "f" and term[1] in classes[y] and term in classes[w]
        }
        conditions = [("r", ("x", "y")), ("f", ("y", "w")), ("r", ("w", "z"))]
        found = {(m["x"], m["y"], m["z"]) for m in database.matches(conditions, {})}
        assert found == wanted, seed
