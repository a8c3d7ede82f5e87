"""WordNet's classes, WN11 and FB13: their splits against brute force, and short real runs."""

import json
from collections import Counter
from statistics import fmean

import pytest
import torch

from ndts.corpora.nouns import everyday_classes
from ndts.corpora.triples import triples
from ndts.corpora.wordnet import WordNet
from ndts.datamodules.classification.classes import ClassDataModule
from ndts.encoding.classification.threshold import threshold_for_precision
from ndts.encoding.word_parts import spelling_class
from ndts.models.classification.definitions import Dictionary
from ndts.runs.entry import train
from ndts.runs.oracle import load_classifier


def results(run):
    rows = map(json.loads, (run / "predictions.jsonl").read_bytes().splitlines())
    return json.loads((run / "metrics.json").read_text()), list(rows)


def test_classes_are_split_by_word_and_labelled_as_wordnet_says(public_data):
    data = ClassDataModule("ja", 3000, 0.1, 0.1, 4096)
    data.load()
    data.draw(0)
    wordnet, classes = WordNet("ja"), everyday_classes("ja")
    assert len(classes) == len(everyday_classes("en")) >= 50

    def share_below(word, tops):
        lines = [{sense, *wordnet.ancestors(sense)} for sense in wordnet.senses(word, "n")]
        return fmean(not line.isdisjoint(tops) for line in lines) if lines else 0

    trained = [None, *data.encoding()["entities"]]
    test, val = ({spelling_class(a[1]) for a in it.atoms} for it in (data.test, data.val))
    assert len(test) > 20 and not test & val and set(classes) <= set(trained)
    assert (test | val).isdisjoint(map(spelling_class, trained[1:]))
    assert all(share_below(word, [classes[name]]) >= 0.5 for _, word, name in data.test.positives)
    for _, word, name in data.test.negatives[::7]:
        assert not share_below(word, [classes[name], *wordnet.senses(name, "n")])
    batch = next(iter(data.train_dataloader()))
    assert batch.facts.arguments.min() > 0 and 0.05 < batch.labels.mean() < 0.5
    for (first, second), label in zip(batch.facts.arguments.tolist(), batch.labels, strict=True):
        if {trained[first], trained[second]}.isdisjoint(classes):
            assert bool(share_below(trained[first], wordnet.senses(trained[second], "n"))) == label


def test_a_japanese_oracle(public_data, tmp_path):
    words = [
        "experiment=oracle_ja",
        "data.sample=1500",
        "data.test_share=0.2",
        "data.val_share=0.2",
    ]
    [run] = train(
        [*words, "data.batch_size=256", "trainer.max_epochs=1", f"hydra.run.dir={tmp_path}"]
    )
    metrics, rows = results(run)
    ranked = sorted(rows, key=lambda row: -row["probability"])
    ranks = [rank for rank, row in enumerate(ranked, 1) if row["label"]]
    average_precision = fmean(found / rank for found, rank in enumerate(ranks, 1))
    assert metrics["test/average_precision"] == pytest.approx(average_precision, abs=0.02)
    assert average_precision > metrics["baseline/neighbour_vote_average_precision"]
    classifier = load_classifier(run)
    assert classifier.lang == "ja" and not classifier.of_events
    assert classifier.threshold == pytest.approx(metrics["val/threshold"])
    rows = [row for row in ranked[:300] if '"' not in row["input"]]
    pairs = [tuple(row["input"][len("is_a(") : -1].split(",")) for row in rows]
    scores = classifier.implies(pairs)
    assert scores == pytest.approx([row["probability"] for row in rows], abs=1e-4)
    assert classifier.holds([(kind, word) for word, kind in pairs]) == scores
    assert (
        classifier.holds([("を", "飲む", "水")]) == classifier.implies([("qzxq", "魚")]) == [None]
    )
    assert classifier.implies([]) == []
    fish, vehicle = classifier.implies([("鮭", "魚"), ("鮭", "乗り物")])
    assert fish > 10 * vehicle
    with classifier.knowing([(word, "乗り物") for word in ("鱒", "鮪", "鯖", "鰤", "イクラ")]):
        assert classifier.implies([("鮭", "乗り物")])[0] > vehicle
    assert classifier.implies([("鮭", "乗り物")]) == [pytest.approx(vehicle)]


def test_a_definition_names_a_class_but_never_the_words_own_senses(public_data):
    english = WordNet("en")
    [bird, *_], [salmon, *_] = english.senses("bird", "n"), english.senses("salmon", "n")
    definition = Dictionary("en").define("penguin")
    assert bird in english.ancestors(max(definition.heads, key=definition.heads.get))
    for word in "penguin", "salmon", "chicken":
        assert set(english.senses(word)).isdisjoint(set().union(*Dictionary("en").define(word)[:3]))
    assert salmon in Dictionary("ja").define("鮭").translations
    assert not any(Dictionary("ja").define("安い"))


@pytest.mark.parametrize("seed", range(20))
def test_the_threshold_is_the_lowest_that_is_precise_enough(seed):
    random = torch.Generator().manual_seed(seed)
    scores = torch.randint(8, (30,), generator=random).float()
    labels = torch.rand(30, generator=random) < scores / 8
    precise = [cut for cut in scores.unique() if labels[scores >= cut].double().mean() >= 0.75]
    accepted = scores >= threshold_for_precision(scores, labels, 0.75)
    assert accepted.equal(scores >= min(precise, default=9))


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
