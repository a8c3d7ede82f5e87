"""What the released versions stored. They wrote the files here themselves."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml
from pytorch_lightning import Trainer
from torch.utils.data import DataLoader

from ndts.errors import InputError
from ndts.migration import current_name, upgrade_config
from ndts.models import FactClassifier, SemanticParser, SentenceGenerator
from ndts.report.jobs import find_jobs
from ndts.runs.entry import train
from ndts.runs.loading import load_predictor

TESTS = Path(__file__).parents[1]
UNFINISHED = [
    *("model=mlp", "embeddings=learned", "data=facts", "data.path=facts.csv", "draws=2"),
    *("data.batch_size=64", "trainer.max_epochs=8", "selection.patience=4", "model.decay=true"),
    *("model.lr=0.03", "model.embeddings.entity_dim=4", "model.embeddings.predicate_dim=2"),
    *("model.network.hidden_dims=[8]", "hydra.run.dir=run"),
]


def lines(path):
    return list(map(json.loads, Path(path).read_bytes().splitlines()))


@pytest.fixture
def unfinished(tmp_path, monkeypatch):
    """Killed in its second draw, which had passed its best epoch and would stop early."""
    monkeypatch.chdir(shutil.copytree(TESTS / "runs/unfinished_format_1", tmp_path / "copy"))


@pytest.mark.parametrize("first_is_tested", [True, False])
def test_an_unfinished_run_ends_as_it_would_have(unfinished, capsys, first_is_tested):
    if not first_is_tested:
        saved = torch.load("run/resume/draw_0.pt")
        saved["state"]["predictions"] = None
        metrics = saved["state"]["metrics"]
        saved["state"]["metrics"] = {k: v for k, v in metrics.items() if "test/" not in k}
        torch.save(saved, "run/resume/draw_0.pt")
    train(UNFINISHED)
    printed = capsys.readouterr().err
    assert "draw 2/2: resuming after epoch 4" in printed and "kept epoch 3 of 7" in printed
    assert "draw 1/2" not in printed
    for now, then in zip(lines("run/draws.jsonl"), lines("undisturbed_draws.jsonl"), strict=True):
        assert {key: now[key] for key in then} == pytest.approx(then, abs=1e-5)
    for draw in range(2):
        row = next(it for it in lines("run/predictions.jsonl") if it["draw"] == draw)
        [item] = load_predictor(f"run/checkpoints/draw_{draw}.ckpt").predict([row["input"]])
        assert item["facts"][0]["probability"] == pytest.approx(row["probability"], abs=1e-5)


def test_a_report_reads_it_with_todays_names(unfinished):
    [job] = find_jobs(["run"])
    assert job.config["model"]["network"]["_target_"] == "ndts.models.classification.mlp.MLP"


def test_a_users_config_may_keep_the_old_names(unfinished):
    stored = yaml.safe_load(Path("run/config.yaml").read_bytes())
    old = [f"{key}._target_={stored[key]['_target_']}" for key in ("model", "data")]
    old.append("model.network._target_=ndts.models.mlp.MLP")
    [folder] = train([*UNFINISHED, *old, "draws=1", "hydra.run.dir=new"])
    now, then = lines("new/draws.jsonl")[0], lines("undisturbed_draws.jsonl")[0]
    assert {key: now[key] for key in then} == pytest.approx(then, abs=1e-5)
    assert load_predictor(folder).predict(["o(v0_0,n0_0)"])[0]["facts"]
    assert upgrade_config(upgrade_config(stored)) == upgrade_config(stored)
    assert current_name("models.mlp.MLP") == "models.mlp.MLP"


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [
        (FactClassifier, "runs/format_1/checkpoints/draw_0.ckpt", "を(飲む,水)"),
        (SemanticParser, "parsing/pointer_format_1.ckpt", "a cat runs"),
        (SentenceGenerator, "generation/copy_generator_format_1.ckpt", "exists x.dog(x)"),
        (SentenceGenerator, "generation/lstm_seq2seq_format_1.ckpt", "exists x.dog(x)"),
    ],
)
def test_lightning_loads_a_checkpoint(tmp_path, kind, name, text):
    trainer = Trainer(logger=False, accelerator="cpu", enable_progress_bar=False)
    [items] = trainer.predict(kind.load_from_checkpoint(TESTS / name), DataLoader([text]))
    assert items == load_predictor(TESTS / name, "cpu").predict([text])
    trainer.save_checkpoint(tmp_path / "again.ckpt")
    assert items == load_predictor(tmp_path / "again.ckpt", "cpu").predict([text])
    other = SemanticParser if kind is FactClassifier else FactClassifier
    with pytest.raises(InputError, match=f"and not a {other.__name__}"):
        other.load_from_checkpoint(TESTS / name)
