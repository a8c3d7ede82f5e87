"""Counts, measures and degrees in both languages."""

import itertools
import random
from fractions import Fraction
from functools import cache

import pytest
from problem_rows import LABELS, problem, rows

from ndts.corpora.problems import Problem
from ndts.inference import Reasoner

ROWS = [each.id for _, each in rows("quantities.txt")]


@pytest.fixture(autouse=True)
def english_pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


@cache
def results():
    found = Reasoner(knowledge=("paraphrase", "reference")).infer_all(list(map(problem, ROWS)))
    return {each.problem.id: each for each in found}


@pytest.mark.parametrize("line", ROWS)
def test_problem(line):
    result, label = results()[line], problem(line).label
    assert result.label == label
    assert result.status in (["exhausted"] if label == "neutral" else ["proved", "assumed"])


BOUNDS = {
    "": Fraction.__eq__,
    "at least": Fraction.__ge__,
    "more than": Fraction.__gt__,
    "at most": Fraction.__le__,
    "less than": Fraction.__lt__,
}


def test_measures_follow_as_in_arithmetic():
    rng, weights = random.Random(0), [Fraction(grams) for grams in range(250, 5000, 250)]
    sentences = {
        f"The crate weighs {bound} {grams // size} {unit}.": {w for w in weights if test(w, grams)}
        for bound, test in BOUNDS.items()
        for grams, (unit, size) in zip(
            (2000, 3000, 2000), [("kg", 1000)] * 2 + [("grams", 1)], strict=True
        )
    }
    problems = []
    for premise, hypothesis in rng.sample(list(itertools.permutations(sentences, 2)), 80):
        given, asked = sentences[premise], sentences[hypothesis]
        label = "entailment" if given <= asked else "neutral" if given & asked else "contradiction"
        problems.append(Problem(f"{premise} {hypothesis}", (premise,), hypothesis, label))
    found = Reasoner(knowledge=()).infer_all(problems)
    assert [each.problem.id for each in found if each.label != each.problem.label] == []
    assert {each.label for each in found} == set(LABELS.values())


def test_a_countermodel_has_the_numbers():
    item = Reasoner(knowledge=()).infer(["3 goats sing."], "5 goats sing.").item()
    [count] = item["countermodel"]["numbers"].values()
    assert 3 <= Fraction(count) < 5
    assert [part["words"] for part in item["unproved"]["parts"]] == ["5"]
