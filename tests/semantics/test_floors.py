"""Accuracy and precision on a seeded sample of each public suite must not fall below a floor.

These are development data. Each floor lies one to three answers under what the sample scores.
"""

import random

import pytest

from ndts.corpora.problems import read_problems
from ndts.inference import Reasoner, summarise

SCENE = "captions,tenseless,loose_portions,absolute_adjectives,same_scene"
OPTIONS = {
    "suites/proofwriter.tsv": {"knowledge": (), "conventions": "personification"},
    "suites/prontoqa.tsv": {"knowledge": ()},
    "suites/breaking_nli.tsv": {"conventions": f"{SCENE},exact_counts,loose_articles"},
    "suites/jnli.tsv": {"conventions": SCENE},
}
FLOORS = [
    ("sick:trial", 100, 0.84, 0.92),
    ("jsick:train", 100, 0.8, 0.86),
    ("fracas", 80, 0.82, 0.93),
    ("jsem", 100, 0.91, 0.94),
    ("suites/med.tsv", 100, 0.76, 0.9),
    ("suites/janli.tsv", 100, 0.97, 0.96),
    ("suites/jsem_more.tsv", 100, 0.62, 0.93),
    ("suites/folio_text.tsv", 40, 0.42, 0.8),
    ("suites/folio_formulas.tsv", 60, 0.93, 0.93),
    ("suites/proofwriter.tsv", 30, 0.93, 0.9),
    ("suites/prontoqa.tsv", 20, 0.9, 0.9),
    ("suites/imppres.tsv", 60, 0.9, 0.92),
    ("suites/jamp.tsv", 60, 0.9, 0.93),
    ("suites/breaking_nli.tsv", 60, 0.11, 0.7),
    ("suites/jnli.tsv", 100, 0.58, 0.6),
]


@pytest.fixture(autouse=True)
def english_pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


def labelled(public_data, source):
    path = public_data / source
    return [
        each for each in read_problems(str(path) if path.is_file() else source)[0] if each.label
    ]


@pytest.mark.parametrize(("source", "size", "accuracy", "precision"), FLOORS)
def test_a_suite_keeps_its_floor(public_data, source, size, accuracy, precision):
    sample = random.Random(0).sample(labelled(public_data, source), size)
    scores = summarise(Reasoner(**OPTIONS.get(source, {})).infer_all(sample))
    assert scores["accuracy"] >= accuracy and scores["precision"] >= precision
    assert "rejected" not in scores["statuses"]


@pytest.mark.parametrize("name", ["english", "japanese"])
def test_the_cases_are_all_right(public_data, name):
    results = Reasoner().infer_all(labelled(public_data, f"cases/{name}.tsv"))
    assert summarise(results)["accuracy"] == 1
