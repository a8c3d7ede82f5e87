"""The steps that a reader sees are fewer than the proof's, so each is proved again here."""

import json

import pytest
from inference.random_problems import problem
from logic.formula_oracles import text

from ndts.dts import check, read
from ndts.dts.terms import ENTITY, Sigma, constants
from ndts.inference import Reasoner
from ndts.inference.knowledge.encoder import Judgement
from ndts.inference.names import close, placeholder, substitute
from ndts.inference.prover import Prover
from ndts.inference.words import in_words
from ndts.semantics.problem import TypedProblem

DONKEY = ["Every farmer who owns a dog feeds it", "John is a farmer", "John owns a dog"]
STORIES = [
    (DONKEY, "John feeds a dog"),
    (["The woman is walking the dog down the street"], "The woman is walking the dog"),
    (["Every student has a pen", "Mary is a student", "She lost the pen"], "Mary lost a pen"),
    (["The cat sleeps or the dog barks", "The cat does not sleep"], "The dog barks"),
    (["All poets are singers"], "Every happy poet is a happy singer"),
    (["猫は眠っている"], "猫は眠っていない"),
]


@pytest.fixture(scope="module")
def reasoner():
    return Reasoner(knowledge=["reference"])


def follows(reasons, conclusion):
    # They are typed together, so that a name has one type in all.
    joined, types = read("⊤"), []
    for each in [conclusion, *reversed(reasons)]:
        joined = Sigma(each, joined)
    joined = in_words(joined, functions_first=True)
    while isinstance(joined, Sigma):
        types.append(joined.domain)
        joined = joined.body
    decision = Prover().decide(TypedProblem(types[:-1], types[-1], axioms={"some": ENTITY}))
    return decision.label == "entailment" or decision.status == "inconsistent"


def existential(names, type_):
    for name in names:
        variable = placeholder()
        type_ = Sigma(ENTITY, substitute(type_, {name: variable}), variable.name)
    return close(type_)


def assert_steps_follow(item):
    """The names that a step introduces are existential."""
    steps = {step["number"]: step for step in item["steps"]}
    types = {
        number: read(step["statement"].replace("event", "entity")) for number, step in steps.items()
    }
    for number, step in steps.items():
        assert all(each < number for each in step["from"])
        if "name" in step or step["rule"] in ("supposition", "ΠI", "+E"):
            continue
        assert all(steps[each]["depth"] <= step["depth"] for each in step["from"])
        reasons = [types[each] for each in step["from"] if types[each] is not ENTITY]
        known = {name for each in reasons for name in constants(each)}
        new = [name for name in constants(types[number]) - known if name[-1] in "₀₁₂₃₄₅₆₇₈₉"]
        claim = existential(new, types[number])
        assert follows(reasons, claim), (step, item["steps"])
    assert item["steps"][-1]["depth"] == 0


def test_each_step_of_random_proofs_follows_and_the_last_is_the_goal():
    reasoner, proofs = Reasoner(knowledge=(), notation="fol", budget=500), 0
    for premises, hypothesis in map(problem, range(60)):
        item = reasoner.infer(list(map(text, premises)), text(hypothesis)).item()
        if item["proof"]:
            assert_steps_follow(item)
            last, goal = read(item["steps"][-1]["statement"]), read(item["goal"])
            assert follows([last], goal) and follows([goal], last)
            proofs += 1
    assert proofs > 10


@pytest.mark.parametrize(("premises", "hypothesis"), STORIES)
def test_steps_and_meanings_have_names_and_no_projections(reasoner, premises, hypothesis):
    item = reasoner.infer(premises, hypothesis).item()
    assert_steps_follow(item)
    shown = [each["statement"] for key in ("steps", "meanings") for each in item[key]]
    assert "π" not in "".join(shown) and "\\u0000" not in json.dumps(item)
    assert len(item["steps"]) <= 14


def test_a_definite_needs_no_step_of_its_own(reasoner):
    item = reasoner.infer("The woman saw the dog in a park", "The woman saw the dog").item()
    assert [(step["statement"], step["reason"]) for step in item["steps"][1:]] == [
        (
            "see(see₁) × subj(see₁,woman₁) × obj(see₁,dog₁) × Past(see₁) × Complete(see₁)",
            "part of 1",
        ),
        (
            "(e0:event) × see(e0) × subj(e0,woman₁) × obj(e0,dog₁) × Past(e0) × Complete(e0)",
            "from 2",
        ),
    ]


def test_an_assumption_has_the_names_of_the_steps_and_the_signature_its_type():
    class Judge:
        lang, threshold = "en", 0.5

        def judge(self, queries, lang):
            return [Judgement(0.9, 0.0) for _ in queries]

    reasoner = Reasoner(knowledge=(), encoder=Judge())
    item = reasoner.infer("A man is playing a guitar", "A man is playing a red guitar").item()
    [guess] = item["assumptions"]
    assert guess["statement"] == "red(guitar₁)" == item["steps"][1]["statement"]
    assert "(guitar₁:entity)" in item["meanings"][0]["statement"]
    signature = {name: read(type_) for name, type_ in item["signature"].items()}
    check(read(item["proof"]), read(item["goal"]), signature)


@pytest.mark.parametrize(
    ("axiom", "hypothesis", "words"),
    [
        ("all x.(dog(x) -> big_animal(x))", "big_animal(rex)", "“dog” implies “big animal”"),
        ("all x.(dog(x) -> -cat(x))", "cat(rex)", "“dog” excludes “cat”"),
        ("dog(rex) -> -cat(rex)", "cat(rex)", "rex is not both “dog” and “cat”"),
        ("all x.(dog(x) -> all y.(dog(y) -> x = y))", "rex = max", "there is only one “dog”"),
        ("all x.(dog(x) -> all y.(dog(y) -> y = max))", "rex = max", None),
        ("dog(max) -> all y.(dog(y) -> y = max)", "rex = max", "the only “dog” is max"),
        ("exists x.cat(x)", "exists x.cat(x)", "something is “cat”"),
    ],
)
def test_an_assumption_of_a_usual_shape_is_put_in_words(axiom, hypothesis, words, tmp_path):
    (path := tmp_path / "axioms.txt").write_text(axiom)
    result = Reasoner(knowledge=(), axioms=path).infer(["dog(rex)", "dog(max)"], hypothesis)
    assert [each["words"] for each in result.assumptions] == [words]


def test_a_denied_event_is_not_shown_as_a_denied_tense(reasoner):
    item = reasoner.infer("(e:event) → run(e) → ¬Past(e)", "p").item()
    assert item["meanings"][0]["statement"] == "¬((e0:event) × run(e0) × Past(e0))"


def test_a_new_name_is_none_of_the_problems_own(reasoner):
    item = reasoner.infer(["(x:entity) × dog(x) × bark(x)", "cat(dog₁)"], "(x:entity) × bark(x)")
    assert item.item()["steps"][0]["statement"] == "dog(dog₂) × bark(dog₂)"


def test_the_gap_and_the_countermodel_have_the_names_of_the_meanings(reasoner):
    item = reasoner.infer("A dog chases a dog", "A dog chases a black dog").item()
    assert [part["statement"] for part in item["unproved"]["parts"]] == ["black(dog₂)"]
    assert item["countermodel"]["predicates"]["obj"] == [["chase₁", "dog₂"]]
    assert "obj(chase₁,dog₂)" in item["meanings"][0]["statement"]
    item = reasoner.infer("Kim eats soba.", "Kim eats something cheap.").item()
    assert [part["statement"] for part in item["unproved"]["parts"]] == ["cheap(soba)"]
    assert item["unproved"]["axiom"] == "cheap(soba)"
