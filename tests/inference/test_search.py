"""The search against E, against Kripke models, and on the laws that tell the two logics apart."""

import itertools
import os
from collections import Counter
from random import Random

import pytest
from dts_terms import models, proofs, proposition
from logic.formula_oracles import e_entails, random_pair, text

from ndts.dts import TypeCheckError, check, read, show
from ndts.dts.terms import Const
from ndts.inference import Reasoner
from ndts.inference.proof import Proof
from ndts.logic.database import Database


def decide(premises, hypothesis, **options):
    result = Reasoner(knowledge=(), **options).infer(premises, hypothesis)
    if result.proof:
        item = result.item()
        signature = {name: read(type_) for name, type_ in item["signature"].items()}
        check(read(item["proof"]), read(item["goal"]), signature)
    return result


@pytest.mark.parametrize("classical", [False, True])
def test_first_order_verdicts_agree_with_e(classical):
    """NDTS_PROVER_PAIRS=5000 runs a larger comparison."""
    count, tally = int(os.environ.get("NDTS_PROVER_PAIRS", 100)), Counter()
    for seed in range(count):
        premise, hypothesis = random_pair(Random(seed))
        # First-order logic takes it that there is something; type theory has to be told.
        premises = [text(premise), "john = john"]
        result = decide(
            premises, text(hypothesis), notation="fol", classical=classical, budget=3000
        )
        assert result.status != "parse_failed", result.error
        claimed = {"entailment": hypothesis, "contradiction": ("not", hypothesis)}
        if result.status == "inconsistent":
            assert e_entails(premise, ("False",)) is not False, seed
        elif result.label in claimed:
            assert e_entails(premise, claimed[result.label]) is not False, seed
            tally["proved"] += 1
        elif e_entails(premise, hypothesis):
            tally["missed", result.status] += 1
    print(dict(tally))
    assert tally["proved"] > 0.35 * count
    if classical:
        assert tally["missed", "exhausted"] + tally["missed", "out_of_budget"] < 0.04 * count


def propositional(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice("ppqq⊥")
    return (
        random.choice("→→→×+"),
        propositional(random, depth - 1),
        propositional(random, depth - 1),
    )


def written(formula):
    return (
        formula
        if isinstance(formula, str)
        else f"({written(formula[1])} {formula[0]} {written(formula[2])})"
    )


# For each world, those that it sees: a chain of three, and a root with two branches of two lengths.
FRAMES = [[{0, 1, 2}, {1, 2}, {2}], [{0, 1, 2, 3}, {1}, {2, 3}, {3}]]


def forced(formula, frame, valuation):
    if isinstance(formula, str):
        return valuation.get(formula, set())
    left, right = (forced(part, frame, valuation) for part in formula[1:])
    if formula[0] == "→":
        return {world for world, seen in enumerate(frame) if seen & left <= right}
    return left & right if formula[0] == "×" else left | right


def holds_in_small_models(formula):
    for frame in FRAMES:
        subsets = itertools.product([False, True], repeat=len(frame))
        sets = [set(itertools.compress(range(len(frame)), chosen)) for chosen in subsets]
        upward = [each for each in sets if all(frame[world] <= each for world in each)]
        for p, q in itertools.product(upward, upward):
            if 0 not in forced(formula, frame, {"p": p, "q": q}):
                return False
    return True


def test_it_proves_just_the_propositions_that_kripke_models_force():
    valid = 0
    for seed in range(600):
        formula = propositional(Random(seed), 4)
        result = decide([], written(formula), notation="dts", classical=False)
        assert result.status != "out_of_budget", written(formula)
        assert (result.label == "entailment") == holds_in_small_models(formula), written(formula)
        valid += result.label == "entailment"
    assert 100 < valid < 500


@pytest.mark.parametrize(
    "law", ["p + ¬p", "¬¬p → p", "((p → q) → p) → p", "¬((x:entity) → f(x)) → (x:entity) × ¬f(x)"]
)
def test_classical_laws_need_the_classical_option(law):
    assert decide([], law, classical=False).label == "neutral"
    assert decide([], law).label == "entailment"
    if "entity" not in law:
        assert decide([], f"¬¬({law})", classical=False).label == "entailment"


@pytest.mark.parametrize(
    ("premises", "hypothesis"),
    [
        (["a = b", "c = b", "see(a,c)"], "see(c,a)"),
        (["a = b", "f(a) = c", "f(b) = d"], "c = d"),
        (["a = b", "say(a,run(a) × ¬walk(b))"], "say(b,run(b) × ¬walk(a))"),
        (["(x:entity) → x = a + x = b", "p(a)", "p(b)"], "(x:entity) → p(x)"),
        (["(u:(x:entity) × dog(x)) → bark(π1(u))", "dog(rex)"], "(x:entity) × bark(x)"),
        (["(u:(x:entity) × p(x)) × q(u) × r"], "(u:(x:entity) × p(x)) × q(u)"),
        (["(P:entity → type) → P(a) → P(b)", "tall(a)"], "tall(b)"),
        (["(A:type) → know(john,A) → A", "know(john,rain(here) × cold(here))"], "cold(here)"),
        (
            ["(A:type) → (B:type) → can(A) → (A → B) → can(B)", "can(run(a) × fast(a))"],
            "can(run(a))",
        ),
    ],
)
def test_equality_and_higher_order(premises, hypothesis):
    assert decide(premises, hypothesis).label == "entailment"
    assert decide(premises[1:], hypothesis).label == "neutral"


def test_a_long_chain_of_witnesses_has_a_short_proof():
    steps = [f"(x:entity) → p{n}x(x) → (y:entity) × r(x,y) × p{n + 1}x(y)" for n in range(40)]
    result = decide([*reversed(steps), "p0x(a)"], "(x:entity) × p40x(x)")
    assert result.label == "entailment"
    assert len(result.item()["proof"]) < 5000


def test_the_statuses_are_told_apart():
    endless = ["p(a)", "(x:entity) → p(x) → (y:entity) × r(x,y) × p(y)"]
    order = ["all x y z.((r(x,y) & r(y,z)) -> r(x,z))", "all x.-r(x,x)"]
    assert decide([*endless, *order], "all x.p(x)", budget=2000).status == "out_of_budget"
    assert decide(endless, "r(a,a)").status == "exhausted"
    assert decide(endless[:1], "r(a,a)").status == "exhausted"
    assert decide(endless, "(x:entity) × (y:entity) × r(a,x) × r(x,y)").status == "proved"
    assert decide(["p(a)"], "exists x.(p(x) &").status == "parse_failed"
    inconsistent = decide(["p(a)", "-p(a)"], "q(a)")
    assert (inconsistent.label, inconsistent.status) == ("neutral", "inconsistent")
    assert inconsistent.item()["goal"] == "⊥"


def test_a_wrong_proof_cannot_be_made():
    signature = {"p": read("type"), "q": read("type"), "given": read("p")}
    with pytest.raises(TypeCheckError):
        Proof(Const("given"), Const("q"), signature, [])
    with pytest.raises(TypeCheckError, match="underspecified"):
        Proof(read("@q"), Const("q"), signature, [])


def test_a_faulty_search_gets_no_label(monkeypatch):
    monkeypatch.setattr(Database, "narrowest", lambda self, _, __: (0, self.facts[-2:]))
    monkeypatch.setattr(Database, "unified", lambda self, _, __, binding: binding)
    monkeypatch.setattr(Database, "find", lambda self, symbol, _: self.relations[symbol][0])
    monkeypatch.setattr("ndts.inference.search.evidence._congruent", lambda proof, *_: proof)
    result = decide(["p(a)"], "p(b)")
    assert (result.label, result.status, result.proof) == ("neutral", "rejected", None)
    assert "expected p(b), inferred p(a)" in result.error


def test_labels_hold_in_every_small_model():
    """Types in which Σs are taken apart by projections, which formulas never give."""
    tally = Counter()
    for seed in range(120):
        premise, hypothesis = (proposition(Random(2 * seed + side), 3) for side in (0, 1))
        result = decide([show(premise)], show(hypothesis), notation="dts", budget=1500)
        tally[result.label] += 1
        assert result.status != "rejected", result.error
        for model in models() if result.label != "neutral" else ():
            if proofs(premise, model):
                assert bool(proofs(hypothesis, model)) == (result.label == "entailment"), seed
    assert min(tally["entailment"], tally["contradiction"]) > 3


def test_a_name_with_two_types_and_one_like_a_premise_stay_apart():
    assert (
        decide(["slide(a)", "big(slide)"], "big(slide) × (x:entity) × x = a").label == "entailment"
    )
    assert decide(["big(premise1)", "p(a)"], "p(a) × big(premise1)").label == "entailment"
    assert decide(["p(a)"], "premise1", notation="dts").label == "neutral"
