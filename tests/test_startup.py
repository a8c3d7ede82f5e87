import sys

import pytest

from ndts import startup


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
