"""WordNet's classes, WN11 and FB13: their splits against brute force, and short real runs."""

import json
from collections import Counter
from statistics import fmean

import pytest

from ndts.corpora.triples import triples
from ndts.corpora.wordnet import WordNet
from ndts.datamodules.classification.classes import ClassDataModule
from ndts.encoding.word_parts import spelling_class
from ndts.runs.entry import train
from ndts.runs.oracle import load_classifier


def results(run):
    rows = map(json.loads, (run / "predictions.jsonl").read_bytes().splitlines())
    return json.loads((run / "metrics.json").read_text()), list(rows)


def test_classes_are_split_by_word_and_labelled_as_wordnet_says(public_data):
    data = ClassDataModule("ja", 8000, 0.1, 0.1, 4096)
    data.load()
    data.draw(0)
    wordnet = WordNet("ja")

    def above(word):
        return {upper for sense in wordnet.senses(word) for upper in wordnet.ancestors(sense)}

    def is_a(word, other):
        return not above(word).isdisjoint(wordnet.senses(other))

    def parents(word):
        return {up for sense in wordnet.senses(word) for up in wordnet.hypernyms(sense) or ["top"]}

    trained = [None, *data.encoding()["entities"]]
    test, val = ({spelling_class(a[1]) for a in it.positives} for it in (data.test, data.val))
    assert len(test) > 200 and not test & val
    assert (test | val).isdisjoint(map(spelling_class, trained[1:]))
    kinds = [item["kind"] for item in data.test_items()]
    assert 2 * kinds.count("sibling") == 2 * kinds.count("reversed") == len(data.test.positives)
    negatives = zip(data.test.negatives, kinds[len(kinds) // 2 :], strict=True)
    for (_, word, true), ((_, first, second), kind) in zip(
        data.test.positives, negatives, strict=True
    ):
        assert is_a(word, true) and not is_a(first, second)
        if kind == "reversed":
            assert (first, second) == (true, word)
        else:
            assert first == word and parents(true) & parents(second)
    batch = next(iter(data.train_dataloader()))
    assert batch.facts.arguments.min() > 0 and 0.4 < batch.labels.mean() < 0.6
    for (first, second), label in zip(batch.facts.arguments.tolist(), batch.labels, strict=True):
        assert label or not is_a(trained[first], trained[second])


def test_an_english_oracle(public_data, tmp_path):
    words = ["data=classes_en", "data.sample=8000", "data.test_share=0.1", "data.batch_size=512"]
    [run] = train([*words, "trainer.max_epochs=2", f"hydra.run.dir={tmp_path}"])
    metrics, rows = results(run)
    assert metrics["test/accuracy"] > metrics["baseline/same_ending"] + 0.2
    assert metrics["test/brier"] == pytest.approx(
        fmean((row["probability"] - row["label"]) ** 2 for row in rows)
    )
    assert metrics["test/calibration_error"] < 0.08
    classifier = load_classifier(run)
    assert classifier.lang == "en" and classifier.threshold == pytest.approx(
        metrics["val/threshold"]
    )
    rows = [row for row in rows if '"' not in row["input"]]
    pairs = [tuple(row["input"][len("is_a(") : -1].split(",")) for row in rows]
    scores = classifier.implies(pairs)
    assert scores.count(None) < len(scores) / 20
    for score, row in zip(scores, rows, strict=True):
        assert score is None or score == pytest.approx(row["probability"], abs=1e-4)
    assert classifier.holds([(kind, word) for word, kind in pairs]) == scores
    assert classifier.holds([("subj", "run", "dog")]) == [None]
    assert classifier.implies([]) == []


@pytest.mark.parametrize(
    ("name", "sizes"), [("wn11", [112_581, 2_609, 10_544]), ("fb13", [316_232, 5_908, 23_733])]
)
def test_the_sizes_of_socher_et_al(public_data, name, sizes):
    splits = [triples(name, split) for split in ("train", "dev", "test")]
    assert [len(true) for true, _ in splits] == sizes
    assert [len(false) for _, false in splits] == [0, *sizes[1:]]


def test_wn11_has_a_threshold_for_each_relation(public_data, tmp_path):
    words = (
        "data=wn11",
        "embeddings=learned",
        "trainer.max_epochs=1",
        "+trainer.limit_train_batches=20",
    )
    metrics, rows = results(train([*words, f"hydra.run.dir={tmp_path}"])[0])
    assert Counter(row["label"] for row in rows) == {True: 10_544, False: 10_544}
    assert metrics["test/accuracy"] == pytest.approx(fmean(r["holds"] == r["label"] for r in rows))
    assert 0.6 < metrics["baseline/frequency"] < 0.85
    classifier = load_classifier(tmp_path)
    assert len(classifier._predictor.model.offsets.unique()) > 8
    scores = classifier.holds(triples("wn11", "test")[0][:500])
    for score, row in zip(scores, rows, strict=False):
        assert score is None or score == pytest.approx(row["probability"], abs=1e-4)
        assert score is None or (score >= classifier.threshold) == row["holds"]
