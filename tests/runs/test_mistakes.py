"""Each mistake gets one short message, before training, and leaves nothing behind."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pytorch_lightning import Trainer

from ndts.cli.main import main
from ndts.datamodules.classification.facts import FactDataModule

ROOT = Path(__file__).parents[2]


@pytest.fixture
def refusal(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Trainer, "fit", lambda *_, **__: pytest.fail("training started"))

    def refusal(*words):
        assert main(["train", "hydra.run.dir=run", *words]) == 2
        message = capsys.readouterr().err.splitlines()[-1]
        assert message.startswith("ndts train: ") and len(message) < 300
        return message

    return refusal


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("model=ntn", "ntn_ding ntn_socher"),
        ("experiment=paper", "ndts_paper"),
        ("modle=mlp", "no option modle"),
        ("trainer.max_epoch=3", "no option trainer.max_epoch"),
        ("+sed=3", "no option sed"),
        ("+model.lrr=3", "no option model.lrr"),
        ("+trainer.epochs=3", "epochs"),
        ("mlp", "key=value"),
        ("logger=null", "needs an option's name"),
        ("seed=one", "seed=one: should be a valid integer"),
        ("seed=0,1", "multirun"),
        ("draws=0", "draws=0"),
        ("model.lr=-1", "model.lr=-1: should be greater than 0"),
        ("model.network.slices=0", "model.network.slices=0"),
        ("data.protocol=Paper", "'sound' or 'paper'"),
        ("data.sample=3", "too few facts"),
        ("data.path=absent.csv", "absent.csv: No such file"),
        ("data.path=empty.txt", "empty.txt is empty"),
        ("data.path=header.csv", "header.csv states no fact"),
        ("trainer.accelerator=abacus", "abacus"),
        ("+trainer.num_nodes=2", "start it with torchrun"),
        ("+trainer.callbacks=[]", "+callbacks.NAME._target_"),
        ("+callbacks.mine.verbose=true", "callbacks.mine needs a _target_"),
        ("+callbacks.mine._target_=pytorch_lightning.callbacks.Absent", "callbacks.mine: "),
        ("+callbacks.mine._target_=collections.Counter", "not a Lightning Callback"),
        ("+callbacks.early_stopping.delta=1", "delta"),
        ("+trainer.strategy=fsdp", "with DDP"),
        ("selection.monitor=null", "to stop early"),
        ("selection.monitor=val/acc", "choose from val/"),
        ("model.embeddings.entity_dim=20000", "GB to train"),
        ("model.network._target_=os.system", "not a class defined in ndts.models"),
    ],
)
def test_mistakes(refusal, table, words, message):
    Path("empty.txt").write_text("\n \n")
    Path("header.csv").write_text("head,relation,tail\n")
    assert message in refusal("data=facts", f"data.path={table}", *words.split())
    assert not Path("run").exists()


def test_a_path_is_needed_and_starter_data_is_no_fallback(refusal):
    assert "add data.path=FILE" in refusal("data=text")
    assert "data=text" in refusal("data.path=mine.txt")


def test_data_of_another_task(refusal, monkeypatch):
    monkeypatch.setattr(FactDataModule, "task", "parsing")
    assert "the model is for classification, but the data is for parsing" in refusal()


def test_a_run_never_overwrites_another(starter_run, refusal):
    def contents():
        return {path: path.read_bytes() for path in starter_run.rglob("*") if path.is_file()}

    before = contents()
    assert "never overwrites" in refusal("seed=1", f"hydra.run.dir={starter_run}")
    assert contents() == before


def test_train_py_asks_for_an_editable_install(tmp_path):
    shutil.copy(ROOT / "train.py", tmp_path)
    shutil.copytree(ROOT / "ndts", tmp_path / "ndts")
    # -S leaves out the editable install, so the checkout's `ndts/` is all that Python sees.
    done = subprocess.run([sys.executable, "-S", tmp_path / "train.py"], capture_output=True)
    assert done.returncode == 2
    assert b"pip install -e ." in done.stderr and b"Traceback" not in done.stderr


def test_train_py_gives_the_same_numbers_in_another_process(run, table, tmp_path):
    words = ["data=facts", f"data.path={table}", "draws=1", "trainer.max_epochs=2"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run(
        [sys.executable, ROOT / "train.py", *words], cwd=tmp_path, env=environment, check=True
    )
    [predictions] = tmp_path.glob("outputs/*/*/predictions.jsonl")
    assert predictions.read_bytes() == (run()[0] / "predictions.jsonl").read_bytes()
