"""Number, groups, anaphora, ellipsis, focus and presupposition, in both languages."""

import random
from functools import cache

import pytest
from problem_rows import rows

from ndts.dts import extract_facts, read
from ndts.dts.terms import free_indices
from ndts.dts.typecheck import infer_signature
from ndts.grammar import Parser, parse_corpus
from ndts.inference import Reasoner
from ndts.logic.notations import write_meaning

ROWS = list(rows("reference.txt"))


@cache
def results():
    found = Reasoner(knowledge=["paraphrase", "reference"]).infer_all([p for _, p in ROWS])
    return {each.problem.id: each for each in found}


@pytest.fixture(autouse=True)
def english_pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


@pytest.mark.parametrize(("section", "problem"), ROWS, ids=[p.id for _, p in ROWS])
def test_problem(section, problem):
    result = results()[problem.id]
    status = "exhausted" if problem.label == "neutral" else section
    assert (result.label, result.status) == (problem.label, status)


def formula(text, lang="en", conventions=()):
    parser = Parser(lang, conventions=conventions)
    return write_meaning(parser.conventional(parser.parse(text).type), "fol")


def test_a_formula_keeps_number_and_definiteness():
    texts = ["A goat sang.", "The goat sang.", "Goats sang.", "The goats sang."]
    assert len({formula(each) for each in texts}) == 4
    assert len({formula(each, conventions="ccg2lambda") for each in texts}) == 1
    assert formula("学生が来た。", "ja") != formula("学生たちが来た。", "ja")


@pytest.mark.parametrize(
    ("lang", "plain", "marked"),
    [
        ("en", "The goat sang.", "These goats sang too."),
        ("en", "A goat sang.", "Some of the goats sang."),
        ("ja", "その学生が来た。", "あの学生たちも来た。"),
    ],
)
def test_facts_have_no_number_or_focus(lang, plain, marked):
    one, other = (extract_facts(Parser(lang).parse(each).type) for each in (plain, marked))
    assert one == other


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_any_sentence_may_follow_any_other(lang):
    """Whatever an ellipsis or a pronoun is resolved to, the types are closed and well-typed."""
    texts = {text for _, p in ROWS for text in (*p.premises, p.hypothesis)}
    own = sorted(each for each in texts if each.isascii() == (lang == "en"))
    types = {each.text: read(each.type) for each in parse_corpus(own, lang)}
    parser, chance = Parser(lang), random.Random(0)
    for _ in range(150):
        chosen = chance.choices(own, k=3)
        *premises, hypothesis = [types[each] for each in chosen]
        problem = parser.pose(premises, hypothesis, chosen)
        for each in *problem.premises, problem.hypothesis, *problem.paraphrases.values():
            assert not free_indices(each)
            infer_signature(each)
