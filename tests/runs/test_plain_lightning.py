"""The modules in a user's own Trainer, with nothing of our runner."""

import json
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import torch
from hydra import compose, initialize_config_module
from omegaconf import OmegaConf
from pytorch_lightning import Callback, Trainer
from torch.utils.data import DataLoader

from ndts import datamodules, models
from ndts.datamodules import FactDataModule
from ndts.errors import InputError
from ndts.models import FactClassifier
from ndts.models.classification.mlp import MLP
from ndts.runs.loading import load_predictor

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
pytestmark = pytest.mark.filterwarnings("ignore:.*(many workers|logging interval|LeafSpec)")
quiet = partial(
    Trainer, accelerator="cpu", logger=False, enable_progress_bar=False, enable_model_summary=False
)
DDP = """
import json, sys
from pytorch_lightning import Trainer
from ndts.datamodules import FactDataModule
from ndts.models import FactClassifier

if __name__ == "__main__":
    model, data = FactClassifier(lr=0.02), FactDataModule("facts", path=sys.argv[1])
    options = dict(accelerator="cpu", devices=2, logger=False, enable_progress_bar=False)
    trainer = Trainer(max_epochs=8, strategy=sys.argv[2], **options)
    trainer.fit(model, data)
    if sys.argv[2] == "ddp_spawn":
        trainer = Trainer(**options | {"devices": 1})
    [scores] = trainer.test(model, data)
    if trainer.is_global_zero:
        json.dump(scores, open("scores.json", "w"))
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def facts(table, **options):
    return FactDataModule("facts", path=table, **options)


def test_the_page_runs(starter_run, monkeypatch):
    """As it is written, but for the length of training."""
    monkeypatch.setattr("pytorch_lightning.Trainer", lambda **it: Trainer(**it | {"max_epochs": 1}))
    Path("outputs").mkdir()
    Path("outputs/run").symlink_to(starter_run)
    logged, names = set(), {}
    for block in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(block, names)
        logged |= set(names.get("scores", [{}])[0])
    assert logged >= {"test/accuracy", "test/equivalent", "test/bleu"}


@pytest.mark.parametrize(
    ("words", "model", "data"),
    [
        ("model=ntn_socher", ("FactClassifier",), ("FactDataModule",)),
        ("model=mlp data=classes_en", ("FactClassifier", "mlp"), ("ClassDataModule",)),
        ("model=pointer_parser", ("SemanticParser",), ("FormulaDataModule",)),
        ("model=byt5", ("SemanticParser", "byt5"), ("FormulaDataModule",)),
        ("model=icl", ("SemanticParser", "icl"), ("FormulaDataModule",)),
        ("model=copy_generator", ("SentenceGenerator",), ("SentenceDataModule",)),
        ("model=lstm_seq2seq", ("SentenceGenerator", "lstm_seq2seq"), None),
        ("data=fb13", None, ("TripleDataModule", "fb13")),
    ],
)
def test_the_defaults_are_those_of_train_py(words, model, data):
    with initialize_config_module("ndts.conf", version_base="1.3"):
        config = OmegaConf.to_container(compose("config", words.split()), resolve=True)
    for key in ("entity_dim", "predicate_dim"):
        config["model"]["network"].pop(key, None)
    # These are None in Python, where they follow another option or the data module.
    following = "_target_", "sample_seed", "round_trip", "formulas", "typed"
    for package, call, wanted in ((models, model, "model"), (datamodules, data, "data")):
        if call:
            made = getattr(package, call[0])(*call[1:])
            assert config[wanted]["_target_"].endswith(call[0])
            for key in config[wanted].keys() - following:
                assert made.hparams[key] == config[wanted][key], key


def test_a_checkpoint_of_train_py_gives_its_scores_in_a_plain_trainer(starter_run):
    stored = list(map(json.loads, (starter_run / "draws.jsonl").read_text().splitlines()))
    for draw, data in ((0, FactDataModule()), (2, None)):
        path = starter_run / f"checkpoints/draw_{draw}.ckpt"
        data = data or FactDataModule.load_from_checkpoint(path)
        [scores] = quiet().test(FactClassifier.load_from_checkpoint(path), data, verbose=False)
        assert scores == {key: it for key, it in stored[draw].items() if key.startswith("test/")}
        assert data.metrics.items() <= stored[draw].items()


def test_a_plain_trainer_goes_on_from_a_checkpoint_of_train_py(run, table):
    path = run("selection.patience=null", "selection.monitor=null")[0] / "checkpoints/draw_0.ckpt"
    trainer = quiet(max_epochs=3)
    trainer.fit(FactClassifier(), facts(table), ckpt_path=path)
    assert trainer.global_step == torch.load(path)["global_step"] * 3 / 2


def test_a_plain_trainers_checkpoint_predicts_and_resumes(table):
    model = FactClassifier(partial(MLP, hidden_dims=[8]), {"entity_dim": 8}, lr=0.05)
    trainer = quiet(max_epochs=2)
    trainer.fit(model, data := facts(table))
    path = trainer.checkpoint_callback.best_model_path
    assert torch.load(path, weights_only=True)["hyper_parameters"]["network"]["hidden_dims"] == [8]
    [items] = trainer.predict(model, data)
    assert items == load_predictor(path, "cpu").predict([it["input"] for it in data.test_items()])
    longer = quiet(max_epochs=3)
    longer.fit(FactClassifier.load_from_checkpoint(path), facts(table), ckpt_path=path)
    assert longer.global_step == trainer.global_step * 3 / 2


@pytest.mark.parametrize("rivals", [None, 4])
def test_a_loaded_model_reads_new_data_with_its_own_vocabulary(run, table, tmp_path, rivals):
    folder, _ = run("trainer.max_epochs=10")
    header, *rows = table.read_text(encoding="utf-8").splitlines()
    rows = [*reversed(rows[150:]), *(f"動5_{n},を,名5_新{n % 3}" for n in range(8))]
    (tmp_path / "new.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    model = FactClassifier.load_from_checkpoint(folder / "checkpoints/draw_0.ckpt")
    words, data = model.encoding["entities"], facts(tmp_path / "new.csv", rivals=rivals)
    data.setup()
    assert data.encoding()["entities"][:9] != words[:9]
    items = load_predictor(folder, "cpu").predict([it["input"] for it in data.test_items()])
    for given in ({"datamodule": data}, {"dataloaders": data.test_dataloader()}):
        quiet().test(model, **given, verbose=False)
        assert [it["probability"] for it in model.test_results] == pytest.approx(
            [it["facts"][0]["probability"] for it in items], abs=1e-5
        )
    quiet(max_epochs=3, enable_checkpointing=False).fit(model, data)
    assert model.encoding["entities"] == words
    for batch in data.train_dataloader():
        translated = model.encoder.translate(batch)
        assert spelled(translated, words) == spelled(batch, data.encoding()["entities"])


def spelled(batch, words):
    names = [None, *words, *reversed(batch.facts.new)]
    parts = [it for it in (batch.facts.arguments, batch.rivals) if it is not None]
    return [names[index] for part in parts for index in part.flatten().tolist()]


def test_a_bare_loader_has_new_negatives_in_each_epoch(table):
    (data := facts(table)).setup()
    loader, epochs = data.train_dataloader(), []
    assert isinstance(loader, DataLoader)
    for epoch in (0, 1, 0):
        loader.sampler.set_epoch(epoch)
        epochs.append(sorted(row for batch in loader for row in batch.facts.arguments.tolist()))
    assert epochs[0] == epochs[2] != epochs[1]


@pytest.mark.parametrize(
    "make",
    [
        lambda table: (FactClassifier(embeddings={"word_dropout": 1}), facts(table, rivals=4)),
        lambda table: (FactClassifier("mlp", "learned"), facts(table)),
        lambda table: (FactClassifier("ntn_ding", second_embeddings="composed"), facts(table)),
        lambda _: (models.SemanticParser(), datamodules.FormulaDataModule()),
        lambda _: (models.SentenceGenerator(), datamodules.SentenceDataModule(round_trip=False)),
    ],
)
def test_a_step_uses_every_weight_as_stock_ddp_demands(table, make):
    class Check(Callback):
        def on_after_backward(self, trainer, model):
            named = model.named_parameters()
            self.unused = [name for name, it in named if it.requires_grad and it.grad is None]

    options = {"max_steps": 1, "limit_val_batches": 0, "enable_checkpointing": False}
    quiet(callbacks=[check := Check()], **options).fit(*make(table))
    assert check.unused == []


@pytest.mark.parametrize("strategy", ["ddp", "ddp_spawn"])
def test_stock_ddp_shards_training_and_tests_as_one_process(table, strategy):
    Path("script.py").write_text(DDP)
    subprocess.run([sys.executable, "script.py", table, strategy], check=True, timeout=400)
    [path] = Path("checkpoints").iterdir()
    model, data = FactClassifier.load_from_checkpoint(path), facts(table)
    [alone] = quiet().test(model, data, verbose=False)
    assert json.loads(Path("scores.json").read_text()) == pytest.approx(alone, abs=1e-6)
    assert torch.load(path)["global_step"] == 8 * -(-len(data.train_dataloader()) // 2)
    # DDP sends buffers at every step, so none may grow with the vocabulary.
    assert max(buffer.dim() for buffer in model.buffers()) == 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: FactDataModule(protocol="Paper"), "'sound' or 'paper'"),
        (lambda: FactClassifier(lr=-1), "model.lr=-1"),
        (lambda: FactClassifier("t5"), "choose from mlp, ntn_ding, ntn_socher"),
        (lambda: FactClassifier(torch.nn.Linear(1, 1)), "not an instance"),
        (lambda: models.SentenceGenerator(beam=0), "model.beam=0"),
        (lambda: quiet().predict(FactClassifier(), DataLoader(["a(b)"])), "from a data module"),
    ],
)
def test_mistakes(make, message):
    with pytest.raises(InputError, match=message):
        make()
