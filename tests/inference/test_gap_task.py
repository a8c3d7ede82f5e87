"""An encoder is fine-tuned on the prover's gaps, and then serves as its oracle."""

import json
import shutil
from itertools import product

import pytest
import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from ndts.errors import InputError
from ndts.inference import Reasoner
from ndts.runs.entry import train
from ndts.runs.oracle import load_oracle

PEOPLE = [
    "boy",
    "girl",
    "man",
    "woman",
    "farmer",
    "doctor",
    "singer",
    "teacher",
    "soldier",
    "pilot",
]
LABELS = {"smiling": "entailment", "crying": "contradiction", "eating": "neutral"}


def tiny_encoder(folder, labels):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *PEOPLE, *LABELS]
    BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(folder)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 1}
    sizes |= {"initializer_range": 0.3, "hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    config = BertConfig(
        vocab_size=len(words), num_hidden_layers=1, id2label=dict(enumerate(labels)), **sizes
    )
    torch.manual_seed(0)
    BertForSequenceClassification(config).save_pretrained(folder)
    return folder


def test_a_model_with_other_labels_is_refused(tmp_path):
    with pytest.raises(InputError, match="its labels are negative, positive"):
        load_oracle(tiny_encoder(tmp_path, ["negative", "positive"]))


def test_fine_tuning(public_data, tmp_path):
    model = tiny_encoder(tmp_path / "model", ["CONTRADICTION", "NEUTRAL", "ENTAILMENT"])
    rows = [
        f"A {who} is dancing.\tA {who} is {verb}.\t{LABELS[verb]}"
        for who, verb in product(PEOPLE, LABELS)
    ]
    (pairs := tmp_path / "pairs.tsv").write_text("\n".join(["premise\thypothesis\tlabel", *rows]))
    problem = "A child is dancing.", "A child is smiling."
    assert Reasoner(encoder=load_oracle(model)).infer(*problem).label == "neutral"
    words = ["model=gap_encoder", f"model.network.pretrained={model}", f"data.pairs={pairs}"]
    words += ["model.lr=0.01", "trainer.max_epochs=15", "data.batch_size=4"]
    [run] = train([*words, f"hydra.run.dir={tmp_path / 'run'}"])
    metrics = json.loads((run / "metrics.json").read_text())
    assert (metrics["data/train_gaps"], metrics["data/test_gaps"]) == (24, 3)
    assert metrics["test/accuracy"] == 1 and metrics["baseline/majority"] == pytest.approx(1 / 3)
    shutil.rmtree(model)
    reasoner = Reasoner(encoder=(encoder := load_oracle(run)), conventions="same_scene")
    for verb, label in LABELS.items():
        assert reasoner.infer(problem[0], f"A child is {verb}.").label == label
    said, bad = encoder.predict(["A boy is dancing.\tThe boy is crying.", "no tab"])
    assert said["result"] == "contradiction" and "error" in bad
