"""Ordinary written English. The labels of `english_prose.txt` are model-written."""

import re
from pathlib import Path

import pytest

from ndts.corpora.problems import Problem
from ndts.dts import show
from ndts.grammar import Parser
from ndts.inference import Reasoner

pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")

LABELS = {"⇒": "entailment", "⊥": "contradiction", "?": "neutral"}
PROBLEMS = [
    Problem(line, tuple(premises.split(" | ")), hypothesis, LABELS[relation])
    for line in Path(__file__).with_name("english_prose.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
    for premises, relation, hypothesis in [re.split(" ([⇒⊥?]) ", line)]
]


@pytest.fixture(scope="module")
def results():
    found = Reasoner("en", knowledge=("paraphrase", "reference")).infer_all(PROBLEMS)
    return {each.problem.id: each for each in found}


@pytest.mark.parametrize("problem", PROBLEMS, ids=[each.id for each in PROBLEMS])
def test_problem(results, problem):
    result = results[problem.id]
    assert result.label == problem.label
    assert result.status in ("proved", "assumed", "exhausted")


def test_a_new_definite_under_a_negation_is_a_listed_assumption(results):
    result = results["Kim can't swim. ⇒ Kim can't swim in the lake."]
    assert [each["statement"] for each in result.assumptions] == ["(x0:entity) × lake(x0)"]


def test_a_word_spelt_like_a_later_templates_constant_takes_a_prime():
    assert "much'(" in show(Parser("en").parse("A much older man had very little money.").type)
