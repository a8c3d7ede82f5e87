import json
import os
import shutil
from pathlib import Path

import pytest
import torch

from ndts.cli.main import main
from ndts.encoding.classification.facts import FactEncoder
from ndts.errors import InputError
from ndts.models import FactClassifier
from ndts.runs.loading import load_predictor


@pytest.fixture
def predict(starter_run, tmp_path, capsys):
    def predict(text):
        (tmp_path / "input").write_text(text, encoding="utf-8")
        capsys.readouterr()
        assert main(["predict", str(starter_run), str(tmp_path / "input"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)["items"]

    return predict


def test_a_checkpoint_alone_repeats_its_test_predictions(starter_run, tmp_path):
    checkpoint = shutil.copy(starter_run / "checkpoints/draw_2.ckpt", tmp_path)
    stored = map(json.loads, (starter_run / "predictions.jsonl").read_bytes().splitlines())
    stored = [item for item in stored if item["draw"] == 2]
    items = load_predictor(checkpoint).predict([item["input"] for item in stored])
    pairs = [(item["facts"][0], old) for item, old in zip(items, stored, strict=True)]
    known = [(new, old) for new, old in pairs if not new["unknown"]]
    assert len(known) > 200
    for new, old in known:
        assert new["probability"] == pytest.approx(old["probability"], abs=1e-5)
        assert new["holds"] == old["holds"]


@pytest.mark.parametrize(
    "text",
    [
        "を(飲む,水)",
        "を（飲む、水）",
        "飲む を 水",
        "飲む\tを\t水",
        "(飲む, を, 水)",
        "水を飲む。",
        "Predicate;Role;Argument\n飲む;を;水",
    ],
)
def test_ways_of_writing_a_fact(predict, text):
    [item] = predict(text)
    assert [(fact["fact"], fact["holds"]) for fact in item["facts"]] == [("を(飲む,水)", True)]


def test_the_command_takes_a_device_and_an_encoding(starter_run, tmp_path, capsys):
    (tmp_path / "input").write_bytes("を(飲む,水)\nを(飲む,ﾐﾙｸ)".encode("cp932"))
    words = ["predict", str(starter_run), str(tmp_path / "input"), "--encoding", "cp932"]
    assert main([*words, "--device", "cpu"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "を(飲む,水)",
        "を(飲む,ミルク)",
    ]
    assert main([*words, "--device", "cuda:99"]) == 2
    assert "device cuda:99 is not available" in capsys.readouterr().err


def test_an_older_dictionary_is_found_in_either_width():
    encoder = FactEncoder({"predicates": ["を"], "entities": ["ＣＤ", "ＡＢ", "AB"], "arity": 2})
    facts = encoder.encode([("を", "CD", "ＣＤ"), ("を", "AB", "ＡＢ")])
    assert facts.arguments.tolist() == [[1, 1], [3, 2]] and len(encoder.entities) == 4


def test_a_bad_line_is_a_row_and_shifts_nothing(predict):
    lines = ["を(飲む,水,犬)", "", "を(飲む,,)", "を(飲む,qqqz)", "を(飲む,ピアノ)"]
    items = predict("\n".join(lines))
    assert [item["input"] for item in items] == lines
    assert ["error" in item for item in items] == [True, True, True, False, False]
    assert items[3]["facts"] == [
        {"fact": "を(飲む,qqqz)", "probability": None, "holds": None, "unknown": ["qqqz"]}
    ]
    assert items[4]["result"].endswith("false")


def test_a_stored_run_of_format_1_still_gives_its_numbers():
    folder = Path(__file__).parent / "format_1"
    stored = list(map(json.loads, (folder / "predictions.jsonl").read_bytes().splitlines()))
    items = load_predictor(folder).predict([item["input"] for item in stored])
    probabilities = [item["facts"][0]["probability"] for item in items]
    assert probabilities == pytest.approx([item["probability"] for item in stored], abs=1e-5)


class Payload:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.fixture
def altered(starter_run, tmp_path):
    def altered(change):
        content = torch.load(starter_run / "checkpoints/draw_0.ckpt", weights_only=True)
        change(content)
        torch.save(content, tmp_path / "altered.ckpt")
        return tmp_path / "altered.ckpt"

    return altered


@pytest.mark.parametrize(
    "name",
    [
        "os.mkdir",
        "torch.nn.Linear",
        "ndts.models.classification.ntn.torch.nn.Linear",
        "ndts.models.classification.ntn.Tensor",
        "ndts.models.classification.ntn.as_pair",
        "ndts.datamodules.classification.facts.FactDataModule",
    ],
)
def test_a_checkpoint_names_only_our_models(altered, name):
    path = altered(lambda content: content["hyper_parameters"]["network"].update(_target_=name))
    for load in (load_predictor, FactClassifier.load_from_checkpoint):
        with pytest.raises(InputError, match="_target_"):
            load(path)


def test_a_checkpoint_cannot_ask_for_more_memory_than_it_holds(altered):
    path = altered(lambda it: it["hyper_parameters"]["network"].update(slices=10**7))
    with pytest.raises(InputError, match="damaged") as caught:
        load_predictor(path)
    assert "more weights" in str(caught.value.__cause__)


def test_a_checkpoint_runs_no_code(altered, tmp_path):
    with pytest.raises(InputError, match="not an ndts checkpoint"):
        load_predictor(altered(lambda content: content.update(extra=Payload(tmp_path / "made"))))
    assert not (tmp_path / "made").exists()


def test_unusable_runs(altered, starter_run, tmp_path):
    with pytest.raises(InputError, match="has format 3"):
        load_predictor(altered(lambda content: content.update(format=3)))
    whole = (starter_run / "checkpoints/draw_0.ckpt").read_bytes()
    for damaged in (b"", b"text", whole[:100], whole[:-100]):
        (tmp_path / "cut.ckpt").write_bytes(damaged)
        with pytest.raises(InputError, match="damaged"):
            load_predictor(tmp_path / "cut.ckpt")
    with pytest.raises(InputError, match="No such file"):
        load_predictor(tmp_path / "absent")
    with pytest.raises(InputError, match="not a run's folder"):
        load_predictor(tmp_path)
    shutil.copy(starter_run / "run.json", tmp_path)
    with pytest.raises(InputError, match="has not finished"):
        load_predictor(tmp_path)
