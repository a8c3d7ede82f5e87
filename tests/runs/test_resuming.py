"""Whatever ends a run, the same command finishes it with the files of an undisturbed one."""

import json
import os
import shutil
import signal
from itertools import count
from pathlib import Path

import killing
import pytest
import torch
from pytorch_lightning import Trainer

from ndts.cli.main import main
from ndts.errors import InputError
from ndts.runs.entry import train
from ndts.runs.loading import load_predictor

STEPS_A_DRAW = 10


@pytest.fixture(scope="module")
def job(tasks):
    def job(folder, *words):
        short = ["draws=2", "trainer.max_epochs=2"]
        return [*tasks["classification"], *short, *words, f"hydra.run.dir={folder}"]

    return job


@pytest.fixture(scope="module")
def undisturbed(job, tmp_path_factory):
    return killing.results(train(job(tmp_path_factory.mktemp("undisturbed")))[0])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_killed_in_each_write(job, tmp_path):
    undisturbed = killing.results(train(job(tmp_path / "whole", "draws=1"))[0])
    for write in count(1):
        folder = tmp_path / str(write)
        if (status := killing.run(job(folder, "draws=1"), write=write)) == 0:
            break
        assert status == -signal.SIGKILL
        train(job(folder, "draws=1"))
        assert killing.results(folder) == undisturbed, write
        assert not [*folder.rglob("*.partial"), *folder.glob("resume")]
    assert write > 12


@pytest.mark.parametrize(
    ("task", "words", "step"),
    [
        ("classification", "draws=2 trainer.max_epochs=30 selection.patience=2 model.lr=0.1", 12),
        ("classification", "draws=1 trainer.max_epochs=4 model.decay=true embeddings=composed", 8),
        ("generation", "trainer.max_epochs=4 trainer.precision=bf16-mixed model.optimizer=muon", 5),
        ("parsing", "trainer.max_epochs=4 +trainer.accumulate_grad_batches=2", 3),
    ],
)
def test_killed_again_and_again_in_training(tasks, tmp_path, task, words, step):
    def job(name):
        return [*tasks[task], *words.split(), f"hydra.run.dir={tmp_path / name}"]

    # Each life is too short for the whole run, so only one that resumes can end.
    lives = [killing.run(job("killed"), step=step)]
    while lives[-1] and len(lives) < 30:
        lives.append(killing.run(job("killed"), step=step))
    assert lives[-1] == 0 and lives[:2] == [-signal.SIGKILL] * 2
    train(job("whole"))
    assert killing.results(tmp_path / "killed") == killing.results(tmp_path / "whole")
    killed, whole = (
        torch.load(tmp_path / name / "checkpoints/draw_0.ckpt")["state_dict"]
        for name in ("killed", "whole")
    )
    torch.testing.assert_close(killed, whole, rtol=0, atol=0)
    if "patience" in words:
        assert json.loads((tmp_path / "whole/metrics.json").read_text())["train/epoch"] < 20


@pytest.mark.parametrize(("how", "status"), [(signal.SIGTERM, -15), (signal.SIGINT, 130)])
def test_other_signals_do_not_look_like_success(job, undisturbed, tmp_path, how, status):
    assert killing.run(job(tmp_path), step=8, how=how) == status
    assert killing.results(train(job(tmp_path))[0]) == undisturbed


@pytest.mark.parametrize(
    "name",
    [
        "resume/draw_0.json",
        "resume/draw_1/last.ckpt",
        "resume/draw_1/best.ckpt",
        "checkpoints/draw_0.ckpt",
    ],
)
def test_a_truncated_file_is_made_again(job, undisturbed, tmp_path, capsys, name):
    assert killing.run(job(tmp_path), step=STEPS_A_DRAW + 8) == -signal.SIGKILL
    os.truncate(tmp_path / name, (tmp_path / name).stat().st_size // 2)
    train(job(tmp_path))
    assert f"{tmp_path / name} is damaged" in capsys.readouterr().err
    assert killing.results(tmp_path) == undisturbed
    load_predictor(tmp_path)


def test_a_folder_can_move_before_it_is_resumed(job, tmp_path):
    words = "draws=1", "trainer.max_epochs=6", "model.lr=0.3", "selection.monitor=val/loss"
    killing.run(job(tmp_path / "here", *words), step=28)
    (tmp_path / "here").rename(tmp_path / "there")
    moved, whole = (train(job(tmp_path / name, *words))[0] for name in ("there", "whole"))
    assert json.loads((whole / "metrics.json").read_text())["train/epoch"] < 6
    assert killing.results(moved) == killing.results(whole)


def test_a_changed_byte_in_a_checkpoint_is_noticed(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "format_1/checkpoints/draw_0.ckpt", tmp_path))
    weight = max(torch.load(path)["state_dict"].values(), key=torch.numel).numpy().tobytes()
    path.write_bytes(path.read_bytes().replace(weight, bytes([weight[0] ^ 1]) + weight[1:]))
    with pytest.raises(InputError, match="damaged"):
        load_predictor(path)


@pytest.mark.parametrize("killed_first", [False, True])
def test_a_write_that_fails_spoils_nothing(job, undisturbed, tmp_path, killed_first):
    """A limit on the size of files fails a write halfway, as a full disk does."""
    folder, log = tmp_path / "run", tmp_path / "log"
    if killed_first:
        killing.run(job(folder), step=8)
    saved = contents(folder / "resume")
    assert bool(saved) == killed_first
    assert killing.run(job(folder), max_bytes=20_000, log=log) == 2
    assert f"can't write {folder}" in log.read_text() and "Traceback" not in log.read_text()
    assert "can't write" in (folder / "error.txt").read_text()
    assert contents(folder / "resume") == saved
    assert killing.results(train(job(folder))[0]) == undisturbed
    assert not (folder / "error.txt").exists()


def test_two_processes_do_not_share_a_folder(job, undisturbed, tmp_path):
    first = killing.start(job(tmp_path), step=8, how=signal.SIGSTOP)
    try:
        killing.wait_until((tmp_path / "resume/draw_0/last.ckpt").exists)
        with pytest.raises(InputError, match="another process is running"):
            train(job(tmp_path))
    finally:
        while first.is_alive():
            os.kill(first.pid, signal.SIGCONT)
            first.join(0.1)
    assert first.exitcode == 0 and killing.results(tmp_path) == undisturbed


def test_a_finished_run_is_left_alone(job, tmp_path, monkeypatch):
    train(job(tmp_path))
    before = contents(tmp_path)
    monkeypatch.setattr(Trainer, "fit", lambda *_, **__: pytest.fail("training started"))
    assert train(job(tmp_path, "max_memory_gb=5")) == [tmp_path]
    monkeypatch.setattr("ndts.runs.job.own_source", lambda: "edited")
    with pytest.raises(InputError, match="other code"):
        train(job(tmp_path))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("step", [8, None])
def test_other_settings_or_data_are_another_run(job, table, tmp_path, capsys, step):
    path, folder = Path(shutil.copy(table, tmp_path / "facts.csv")), tmp_path / "run"
    killing.run(job(folder, f"data.path={path}"), step=step)
    before = contents(folder)
    assert main(["train", *job(folder, f"data.path={path}", "model.lr=0.5")]) == 2
    assert "holds a run with model.lr=" in capsys.readouterr().err
    path.write_bytes(path.read_bytes() + "動0_0,を,名5_5\n".encode())
    assert main(["train", *job(folder, f"data.path={path}")]) == 2
    assert "other content from data.path" in capsys.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["config.yaml", "metrics.json", "resume/notes.txt"])
def test_a_users_own_files_are_not_overwritten(job, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine: true")
    with pytest.raises(InputError, match="never overwrites"):
        train(job(tmp_path))
    assert contents(tmp_path) == {tmp_path / name: b"mine: true"}
