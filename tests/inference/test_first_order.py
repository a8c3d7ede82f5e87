"""Labels against E, countermodels against Tarski's definition, and problems of many premises."""

import os
from collections import Counter
from random import Random

import pytest
from inference.random_problems import e_label, is_true, label_of, problem
from inference.test_search import decide
from logic.formula_oracles import text

from ndts.corpora.problems import Problem
from ndts.inference import Reasoner
from ndts.inference.prover import BUDGET

TRANSITIVE = "all x y z.((r(x,y) & r(y,z)) -> r(x,z))"


def test_labels_are_those_of_e_and_countermodels_are_models():
    """NDTS_PROVER_PAIRS=2000 runs a larger comparison."""
    count, tally = int(os.environ.get("NDTS_PROVER_PAIRS", 60)), Counter()
    budget = BUDGET if "NDTS_PROVER_PAIRS" in os.environ else 6000
    for seed in range(count):
        premises, hypothesis = problem(seed)
        result = decide(list(map(text, premises)), text(hypothesis), notation="fol", budget=budget)
        assert result.status not in ("rejected", "parse_failed"), result.error
        if model := result.explanation.get("countermodel"):
            assert all(is_true(each, model) for each in premises), seed
            assert not is_true(hypothesis, model), seed
            tally["models"] += 1
        if gold := e_label(premises, hypothesis):
            tally[label_of(result) == gold] += 1
            # From inconsistent premises either label follows.
            assert label_of(result) in (gold, "neutral") or gold == "inconsistent", seed
            assert label_of(result) == gold or result.status != "exhausted", seed
    print(f"E's label on {tally[True]}, another on {tally[False]}; {tally['models']} countermodels")
    assert tally[True] > 0.9 * count and tally[False] <= 0.02 * count
    assert tally["models"] > 0.3 * count


@pytest.mark.parametrize(
    ("premises", "hypothesis", "postulates"),
    [
        (["all x.even(twice(x))"], "even(twice(next(a)))", []),
        (["all x y z w.p(f(x,y),g(z,w))"], "exists x y.p(f(g(x,g(y,y)),f(y,a)),g(f(x,y),a))", []),
        (
            ["all x.add(zero,x,x)", "all x y z.(add(x,y,z) -> add(s(x),y,s(z)))"],
            "exists z.add(s(s(s(s(s(s(zero)))))),s(zero),z)",
            [],
        ),
        (["all x.p(x)"], "exists x.p(x)", ["non-empty-domain"]),
        (["-(-p(a))"], "p(a)", ["double-negation"]),
        (["-all x.(s(x) -> p(x))"], "exists x.(s(x) & -p(x))", ["double-negation"]),
        (["p(a) | q(a)", "-p(a)"], "q(a)", []),
        (["-exists x.p(x)"], "all x.-p(x)", []),
    ],
)
def test_a_proof_names_just_the_postulates_that_it_needs(premises, hypothesis, postulates):
    item = decide(premises, hypothesis).item()
    assert (item["label"], item["status"]) == ("entailment", "proved")
    assert item["postulates"] == postulates
    is_classical = "double-negation" in postulates
    assert (decide(premises, hypothesis, classical=False).label == "neutral") == is_classical


def test_only_formulas_have_a_domain_that_is_not_empty():
    assert decide(["(x:entity) → p(x)"], "(x:entity) × p(x)").label == "neutral"


def links(count, form):
    return [form.format(at, at + 1) for at in range(count)]


LARGE = {
    "chain": ([TRANSITIVE, *links(200, "r(c{}a,c{}a)")], "r(c0a,c200a)", "entailment"),
    "order": (
        [TRANSITIVE, "all x y.(r(x,y) -> -r(y,x))", *links(200, "r(c{}a,c{}a)")],
        "r(c200a,c0a)",
        "contradiction",
    ),
    "facts": (["all x.(p(x) -> q(x))", *links(999, "p(c{}a)")], "q(c500a)", "entailment"),
    "rules": (["p0a(a)", *links(999, "all x.(p{}a(x) -> p{}a(x))")], "p999a(a)", "entailment"),
    "denials": (
        ["-p0a(a)", *links(300, "all x.(-p{}a(x) -> -p{}a(x))")],
        "-p300a(a)",
        "entailment",
    ),
    "sums": (["p0a", "-q", *links(300, "p{}a -> (q | p{}a)")], "p300a", "entailment"),
    "equations": (["p(c0a)", *links(300, "c{}a = c{}a")], "p(c300a)", "entailment"),
}


@pytest.mark.parametrize("name", LARGE)
def test_large_problems_have_proofs_that_read_back_and_grow_linearly(name):
    premises, hypothesis, label = LARGE[name]
    item = decide(Random(0).sample(premises, len(premises)), hypothesis).item()
    assert (item["label"], item["status"]) == (label, "proved")
    assert len(item["proof"]) < 150 * len(premises)


def test_a_table_of_facts_is_asked_and_not_searched(tmp_path):
    rules = ["all x y.(parent(x,y) -> older(x,y))", "all x y.(older(x,y) -> -older(y,x))"]
    path = tmp_path / "tree.txt"
    path.write_text("\n".join([f"parent(n{n // 2}a, n{n}a)" for n in range(1, 20_000)] + rules))
    reasoner = Reasoner(knowledge=(), axioms=path, budget=1000)
    assert [each["statement"] for each in reasoner.infer([], "parent(n5a,n10a)").assumptions] == [
        "parent(n5a,n10a)"
    ]
    transitive = TRANSITIVE.replace("r(", "older(")
    assert len(reasoner.infer([transitive], "older(n1a,n16384a)").assumptions) == 15
    assert reasoner.infer([], "older(n1001a,n500a)").label == "contradiction"
    assert reasoner.infer([], "exists x y.older(x,y)").label == "entailment"
    assert reasoner.infer([], "older(n7a,n500a)").status == "exhausted"


def test_several_cores_give_what_one_gives(monkeypatch):
    rows = [(tuple(map(text, premises)), text(last)) for premises, last in map(problem, range(40))]
    problems = [Problem(str(at), *row, None, None) for at, row in enumerate(rows)]
    reasoner = Reasoner(knowledge=(), notation="fol", budget=500)
    alone = [result.item() for result in reasoner.infer_all(problems)]
    monkeypatch.setattr("ndts.inference.parallel._PROBLEMS_A_WORKER", 10)
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    assert [result.item() for result in reasoner.infer_all(problems, explained=True)] == alone
