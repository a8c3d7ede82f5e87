"""What the page of `ndts infer` says of one problem."""

import pytest
from report.markup import MARKUP, parsed

from ndts.corpora.problems import Problem
from ndts.inference import Reasoner, infer, summarise
from ndts.inference.oracle import Assumption
from ndts.inference.prover import Status
from ndts.report.inference import STATUSES, inference_fragment, inference_page


def test_every_status_is_explained():
    assert set(STATUSES) == set(Status.__args__)


@pytest.mark.parametrize(
    ("source", "style"), [("classifier", "neural"), ("encoder", "neural"), ("wordnet", "assumed")]
)
def test_an_assumption_is_marked_in_the_list_the_steps_and_the_tree(source, style):
    class Guesser:
        def offer(self, gap):
            yield Assumption(gap.problem.premises[0].body, source, 0.931)

    Guesser.source = source
    item = infer(
        ["p → (x:entity) → dog(x) → pet(x)", "dog(rex)"],
        "pet(rex)",
        knowledge=(),
        oracles=[Guesser()],
    ).item()
    page = parsed(inference_fragment(item))
    listed, step, leaf, _key = page.text_of(style)
    assert "“dog” implies “pet”" in listed and f"{source}, 0.93" in listed
    assert step.endswith(f"{source}1") and leaf.startswith(f"{source}1 · 0.93")
    assert len(page.text_of("assumed" if style == "neural" else "neural")) == 1


def test_a_step_that_is_used_twice_is_drawn_once_under_the_conclusion():
    premises = ["dog(rex)", "all x.(dog(x) -> big(x))", "all x.(big(x) -> old(x))"]
    answer = infer(premises, "old(rex) & big(rex)", knowledge=[])
    page = parsed(answer._repr_html_())
    whole, shared = page.text_of("proof")
    assert whole.endswith("old(rex) × big(rex)ΣI") and whole.count("step 4big(rex)") == 2
    assert page.text_of("h5") == ["step 4"] and shared.endswith("premise1dog(rex)big(rex)ΠE")


def test_a_supposition_is_numbered_where_it_is_used_and_withdrawn():
    page = parsed(infer(["p -> q", "-q"], "p", knowledge=[])._repr_html_())
    [tree] = page.text_of("proof")
    assert "supposition 3p" in tree and tree.endswith("¬pΠI, 3") and "hypothesis" not in tree


def test_an_unproved_problem_shows_its_meanings_and_its_gap():
    answer = infer(f"{MARKUP}(", "p(a)", knowledge=(), notation="fol")
    page = parsed(answer._repr_html_())
    assert page.text_of("text")[0] == f"{MARKUP}(" and not page.text_of("img")
    assert page.text_of("error") == [answer.error]
    page = parsed(infer("猫が眠る", "黒い猫が眠る", knowledge=())._repr_html_())
    assert page.text_of("mark") == ["黒い"] and len(page.text_of("derivation")) == 2
    assert "猫(猫₁)" in page.text_of("meaning")[0] and "猫(猫₁)" in page.text_of("countermodel")[0]
    assert page.text_of("axiom") == ["(x0:entity) → 猫(x0) → 黒色(x0)"]


def test_sections_have_their_accuracy_and_their_cards():
    rows = [("p", "a & b"), ("q", "a & b"), ("p", MARKUP)]
    problems = [Problem("1", ("p",), h, label="entailment", section=name) for h, name in rows]
    results = Reasoner(knowledge=(), notation="fol").infer_all(problems)
    page = parsed(inference_page(summarise(results) | {"items": [r.item() for r in results]}))
    assert page.text_of("topic") == ["a & b", "a & b", MARKUP] and not page.text_of("img")
    assert "a & b20.5001.000" in page.text_of("sections")[0]
    links = [each.attributes["href"] for each in page.elements if each.tag == "a"]
    assert links[0] == "#section=a+%26+b" and links[-3:] == ["#item=1", "#item=2", "#item=3"]
