import csv
import json
from itertools import product
from math import inf, nan
from random import Random
from statistics import fmean

import pytest
import yaml

from ndts.cli.main import main
from ndts.corpora import starter
from ndts.runs.entry import train
from ndts.runs.summary import summarise


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def baselines(metrics):
    return [
        metrics[f"baseline/{rule}"] for rule in ("frequency", "same_sentence", "identical_name")
    ]


def test_the_default_run_learns_above_its_baselines(starter_run):
    metrics = json.loads((starter_run / "metrics.json").read_text())
    assert metrics["test/accuracy"] > 0.7
    assert max(baselines(metrics)) <= 0.55
    record = json.loads((starter_run / "run.json").read_text())
    assert (record["format"], record["seed"], record["data"]["corpus"]) == (1, 0, "starter")
    assert record["data"]["wordnet"] is None


def test_metrics_are_the_means_of_what_the_predictions_give(starter_run):
    predictions = lines(starter_run / "predictions.jsonl")
    draws = [[item for item in predictions if item["draw"] == draw] for draw in range(4)]
    assert len({frozenset(item["input"] for item in items) for items in draws}) == 4

    def scores(items):
        hits = sum(item["holds"] and item["label"] for item in items)
        claimed, true = (sum(item[key] for item in items) for key in ("holds", "label"))
        accuracy = fmean(item["holds"] == item["label"] for item in items)
        return accuracy, hits / claimed, hits / true, 2 * hits / (claimed + true)

    metrics = json.loads((starter_run / "metrics.json").read_text())
    reported = [metrics[f"test/{name}"] for name in ("accuracy", "precision", "recall", "f1")]
    assert reported == pytest.approx(list(map(fmean, zip(*map(scores, draws), strict=True))))


@pytest.mark.parametrize("odd", [nan, inf])
def test_a_metric_that_is_not_finite_costs_no_other(odd):
    metrics = summarise([{"own": odd, "f1": 0.25}, {"own": 1.0, "f1": 0.75}])
    expected = {"own": odd, "std/own": nan, "f1": 0.5, "std/f1": 0.125**0.5}
    assert metrics == pytest.approx(expected, nan_ok=True)


def test_the_best_epoch_is_tested_at_its_own_threshold(starter_run):
    with (starter_run / "logs/draw_0/metrics.csv").open() as file:
        epochs = [row for row in csv.DictReader(file) if row["val/auroc"]]
    best = max(epochs, key=lambda row: float(row["val/auroc"]))
    assert best is not epochs[-1]
    assert lines(starter_run / "draws.jsonl")[0]["train/epoch"] == int(best["epoch"]) + 1
    for item in lines(starter_run / "predictions.jsonl"):
        if item["draw"] == 0:
            assert item["holds"] == (item["probability"] >= float(best["val/threshold"]))


@pytest.mark.parametrize("model", ["mlp", "ntn_socher", "ntn_ding"])
def test_every_model_learns_classes(run, model):
    assert run(f"model={model}", "trainer.max_epochs=60")[1]["test/accuracy"] > 0.85


def test_nothing_is_learnt_from_facts_without_structure(run, tmp_path):
    """Dense, so that training meets nearly every negative: any leak would lift the score."""
    random = Random(0)
    rows = [f"v{v},r,n{n}" for v, n in product(range(50), repeat=2) if random.random() < 0.3]
    (tmp_path / "noise.csv").write_text("\n".join(["head,relation,tail", *rows]))
    words = "draws=3", "data.test_share=0.3", "trainer.max_epochs=30", "selection.monitor=null"
    metrics = run(f"data.path={tmp_path}/noise.csv", *words, "selection.patience=null")[1]
    assert metrics["test/accuracy"] < 0.55


@pytest.mark.parametrize("model", ["mlp", "ntn_socher", "ntn_ding"])
def test_facts_of_several_arities(run, tmp_path, model):
    random = Random(0)
    rows = [
        ",".join([f"p{arity}{random.randrange(9)}", *map(str, random.sample(range(99), arity))])
        for arity in (1, 2, 3, 4) * 80
    ]
    (tmp_path / "mixed.csv").write_text("\n".join(["predicate,arg1,arg2,arg3,arg4", *rows]))
    folder, _ = run(f"model={model}", f"data.path={tmp_path}/mixed.csv")
    tested = lines(folder / "predictions.jsonl")
    assert {item["input"].count(",") + 1 for item in tested} == {1, 2, 3, 4}


def test_a_users_sentences_however_they_are_saved(run, tmp_path):
    sentences = starter.japanese_sentences()[:150]
    (tmp_path / "clean.txt").write_text("\n".join(sentences), encoding="utf-8")
    untidy = "\ufeff" + " \r\n\r\n".join([*sentences, sentences[0]])
    (tmp_path / "untidy.txt").write_bytes(untidy.encode())
    clean, other = (run("data=text", f"data.path={tmp_path}/{n}.txt") for n in ("clean", "untidy"))
    assert clean[1] == other[1]
    assert json.loads((other[0] / "run.json").read_text())["data"]["sentences"] == 150


def test_a_table_in_another_encoding(run, table, tmp_path):
    (tmp_path / "facts.csv").write_bytes(table.read_text(encoding="utf-8").encode("cp932"))
    assert run(f"data.path={tmp_path}/facts.csv", "data.encoding=cp932")[1] == run()[1]


def test_the_seed_decides_everything(run):
    first, again, other = (run(f"seed={seed}")[0] / "predictions.jsonl" for seed in (0, 0, 1))
    assert first.read_bytes() == again.read_bytes() != other.read_bytes()


def test_a_sweep_gives_each_job_a_folder(table, tmp_path):
    words = ["data=facts", f"data.path={table}", "draws=1", "trainer.max_epochs=1"]
    assert main(["train", "-m", "model=mlp,ntn_ding", *words, f"hydra.sweep.dir={tmp_path}"]) == 0
    configs = [yaml.safe_load((tmp_path / job / "config.yaml").read_bytes()) for job in "01"]
    networks = [config["model"]["network"]["_target_"] for config in configs]
    assert networks == [
        "ndts.models.classification.mlp.MLP",
        "ndts.models.classification.ntn.DingNTN",
    ]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("mlp", (256, 256, 0.0, "sgd", 0.05)),
        ("ntn_socher", (128, 128, 0.0, "adam", 0.05)),
        ("ntn_ding", (256, 256, 0.1, "adam", 0.01)),
    ],
)
def test_the_papers_tables(capsys, model, expected):
    assert main(["train", f"model={model}", "experiment=ndts_paper", "--cfg", "job"]) == 0
    config = yaml.safe_load(capsys.readouterr().out)
    settings = config["model"] | config["model"]["embeddings"]
    keys = "entity_dim", "predicate_dim", "dropout", "optimizer", "lr"
    assert tuple(settings[key] for key in keys) == expected
    assert (config["data"]["sample"], config["data"]["batch_size"]) == (1000, 256)
    assert (config["trainer"]["max_epochs"], config["draws"]) == (1000, 4)


def test_both_protocols_on_japanese_wordnet(public_data, tmp_path):
    def metrics(name, *words):
        quick = ["data.sample=1000", "trainer.max_epochs=1", f"hydra.run.dir={tmp_path / name}"]
        return json.loads((train([*words, *quick])[0] / "metrics.json").read_text())

    paper = metrics("paper", "experiment=ndts_paper", "draws=1")
    assert paper["baseline/same_sentence"] > 0.9
    sound = metrics("sound", "data=wnja")
    assert max(baselines(sound)) <= 0.55
    assert paper["data/synonym_facts"] > 0 and sound["data/synonym_facts"] > 0
