"""The example of docs/runs.md, from a user's folder that has `models/` and `conf/` of its own."""

import json
import re
import sys
from pathlib import Path

import pytest

from ndts.errors import InputError
from ndts.runs.entry import train
from ndts.runs.loading import load_predictor

PAGE = (Path(__file__).parents[2] / "docs/runs.md").read_text(encoding="utf-8")


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    for name, text in re.findall(r"`([\w/]+\.(?:py|yaml))`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NDTS_TRUST", raising=False)
    # The checkout has a `models/` too.
    monkeypatch.setattr(sys, "path", [it for it in sys.path if not Path(it, "train.py").exists()])
    yield
    forget_own_modules()


def forget_own_modules():
    for name in ("models", "models.product"):
        sys.modules.pop(name, None)


def test_it_trains_and_once_trusted_predicts(own_folder, table, monkeypatch):
    words = "data=facts", f"data.path={table}", "draws=1", "trainer.max_epochs=30"
    [folder] = train(["--config-dir=conf", "model=product", *words])
    assert json.loads((folder / "metrics.json").read_text())["test/accuracy"] > 0.8
    forget_own_modules()
    with pytest.raises(InputError, match=r"NDTS_TRUST=models\.product"):
        load_predictor(folder)
    assert "models.product" not in sys.modules
    monkeypatch.setenv("NDTS_TRUST", "models.product")
    items = load_predictor(folder).predict(["を(動0_0,名0_0)", "を(動0_0,名1_0)"])
    assert [item["facts"][0]["holds"] for item in items] == [True, False]
    with Path("models/product.py").open("a") as file:
        file.write("# edited")
    with pytest.raises(InputError, match=r"other content from model\.network\._target_"):
        train(["--config-dir=conf", "model=product", *words, f"hydra.run.dir={folder}"])
