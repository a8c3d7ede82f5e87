import os
import subprocess
import sys
from pathlib import Path

import pytest

from ndts import startup

CLASSIFIER = Path(__file__).parent / "runs/format_1"


@pytest.fixture
def without_torch(monkeypatch):
    monkeypatch.delitem(sys.modules, "torch", raising=False)


def is_hidden():
    with startup.hiding_torch():
        return sys.modules.get("torch", "absent") is None


def test_torch_is_hidden_only_in_our_own_process_and_only_for_a_while(without_torch, monkeypatch):
    monkeypatch.setattr(startup, "_is_own_process", False)
    assert not is_hidden()
    startup.declare_own_process()
    assert is_hidden()
    assert "torch" not in sys.modules


def test_torch_is_not_hidden_from_a_transformer_pipeline(without_torch, monkeypatch, tmp_path):
    monkeypatch.setattr(startup, "_is_own_process", True)
    (tmp_path / "spacy_curated_transformers.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert not is_hidden()


def test_a_question_needs_no_torch_and_a_stored_classifier_no_lightning(tmp_path):
    program = f"""
import sys
from ndts.cli.main import main
sys.argv[1:] = ["infer", "-p", "No yak runs", "-H", "A yak runs", "--knowledge", "none"]
main()
print("torch" in sys.modules, "spacy" in sys.modules)
from ndts.runs.loading import load_predictor
load_predictor({str(CLASSIFIER)!r})
print("pytorch_lightning" in sys.modules)
"""
    environment = os.environ | {"NDTS_CACHE": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert output.startswith("contradiction")
    assert output.splitlines()[-2:] == ["False True", "False"]
