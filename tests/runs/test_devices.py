"""DDP with two real processes, mixed precision and, with `-m gpu`, CUDA."""

import json
import os
import signal
import subprocess
from types import SimpleNamespace

import killing
import pytest
import torch
import yaml
from torch.utils.data import DataLoader

from ndts.runs.checkpoint import load_checkpoint
from ndts.runs.distributed import _Hand
from ndts.runs.entry import train
from ndts.runs.folder import RunFolder
from ndts.runs.training import Training

TASKS = ["classification", "generation", "parsing"]
TWO = "trainer.accelerator=cpu", "trainer.devices=2"
SHORT = "draws=1", "trainer.max_epochs=3"


def weights(folder, draw=0):
    return torch.load(folder / f"checkpoints/draw_{draw}.ckpt")["state_dict"]


def assert_one_process_gives_its_test_results(folder):
    config = yaml.safe_load((folder / "config.yaml").read_bytes())
    config["trainer"]["devices"] = 1
    training = Training(config, RunFolder(folder))
    metrics, items = training.test(0, load_checkpoint(folder / "checkpoints/draw_0.ckpt")[0])
    stored = json.loads((folder / "draws.jsonl").read_text().splitlines()[0])
    assert metrics == {key: value for key, value in stored.items() if key.startswith("test/")}
    rows = map(json.loads, (folder / "predictions.jsonl").read_bytes().splitlines())
    assert items == [row for row in rows if row["draw"] == 0]
    assert len(items) == len(training.data.test_items()) > 0


def test_a_generator_of_two_processes_tests_as_in_one(tasks, tmp_path):
    words = [*tasks["generation"], *TWO, *SHORT, f"hydra.run.dir={tmp_path}"]
    assert_one_process_gives_its_test_results(train(words)[0])


def test_a_killed_parser_of_two_processes_resumes(tasks, tmp_path):
    def job(name):
        return [*tasks["parsing"], *TWO, *SHORT, f"hydra.run.dir={tmp_path / name}"]

    assert killing.run(job("killed"), step=5) == -signal.SIGKILL
    assert (tmp_path / "killed/resume/draw_0.pt").exists()
    killed, whole = (train(job(name))[0] for name in ("killed", "whole"))
    assert killing.results(killed) == killing.results(whole)
    torch.testing.assert_close(weights(killed), weights(whole), rtol=0, atol=0)
    assert_one_process_gives_its_test_results(whole)


def test_in_a_sweep_two_processes_learn_what_one_does_from_both_batches(tasks, tmp_path):
    words = [*tasks["classification"], "draws=2", "trainer.max_epochs=3", "data.batch_size=160"]
    words += ["model.embeddings.dropout=0", "model.optimizer=sgd", "model.lr=0.5"]
    words += ["model.calibrated=false"]
    environment, threads = dict(os.environ), torch.get_num_threads()
    sweep = "-m", "seed=0,1", "hydra/launcher=basic", f"hydra.sweep.dir={tmp_path}/sweep"
    first, second = train([*sweep, *words, *TWO])
    assert not torch.distributed.is_initialized() and torch.get_num_threads() == threads
    assert not {"RANK", "WORLD_SIZE", "MASTER_PORT", "GLOO_SOCKET_IFNAME"} & (
        os.environ.keys() - environment.keys()
    )
    both = "+trainer.accumulate_grad_batches=2"
    [alone] = train([*words, both, "seed=1", f"hydra.run.dir={tmp_path}/alone"])
    for draw in range(2):
        torch.testing.assert_close(weights(second, draw), weights(alone, draw))
    assert_one_process_gives_its_test_results(first)


@pytest.mark.parametrize("size", [2, 3, 7])
def test_the_ranks_share_out_a_shuffled_loader(size):
    hands = []
    for rank in range(size):
        torch.manual_seed(rank)
        model = SimpleNamespace(current_epoch=1)
        place = SimpleNamespace(world_size=size, global_rank=rank, seed=0, lightning_module=model)
        hand = _Hand(DataLoader(range(5), batch_size=None, shuffle=True), place)
        hands.append(list(hand))
        assert len(hands[-1]) == len(hand) == -(-5 // size)
    assert {item for hand in hands for item in hand} == set(range(5))


def test_the_death_of_a_rank_fails_the_job(tasks, tmp_path, monkeypatch):
    started, popen, fit = [], subprocess.Popen, Training.fit
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1]
    )

    def fit_until_a_rank_dies(self, draw, model, state, show, strategy):
        return fit(self, draw, model, state, lambda row: started[-1].kill(), strategy)

    monkeypatch.setattr(Training, "fit", fit_until_a_rank_dies)
    with pytest.raises(RuntimeError, match="rank 1 ended with status -9"):
        train([*tasks["classification"], *TWO, f"hydra.run.dir={tmp_path}"])
    assert not torch.distributed.is_initialized()


@pytest.mark.parametrize("task", TASKS)
def test_mixed_precision_on_the_cpu(tasks, tmp_path, task):
    words = "trainer.precision=bf16-mixed", "++trainer.gradient_clip_val=1"
    [folder] = train([*tasks[task], *SHORT, *words, f"hydra.run.dir={tmp_path}"])
    assert all(weight.isfinite().all() for weight in weights(folder).values())
    assert_one_process_gives_its_test_results(folder)


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ["32-true", "bf16-mixed", "16-mixed"])
@pytest.mark.parametrize("devices", [1, 2])
@pytest.mark.parametrize("task", TASKS)
def test_on_gpus(tasks, tmp_path, task, devices, precision):
    if torch.cuda.device_count() < devices:
        pytest.skip(f"needs {devices} GPUs")
    words = [*tasks[task], *SHORT, "trainer.accelerator=gpu", f"trainer.devices={devices}"]
    words += [f"trainer.precision={precision}", f"hydra.run.dir={tmp_path}"]
    assert killing.run(words, write=5) == -signal.SIGKILL
    [folder] = train(words)
    assert all(weight.is_cpu and weight.isfinite().all() for weight in weights(folder).values())
    assert_one_process_gives_its_test_results(folder)
