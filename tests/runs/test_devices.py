"""DDP with two real processes, mixed precision and, with `-m gpu`, CUDA."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import killing
import pytest
import torch
import yaml
from rank_probe import PROBING
from torch.multiprocessing import ProcessExitedException

from ndts.errors import InputError
from ndts.models.devices import choose_device
from ndts.runs.entry import train
from ndts.runs.loading import load_predictor
from ndts.runs.training import Training

ROOT = Path(__file__).parents[2]
TASKS = ["classification", "generation", "parsing"]
TWO = "trainer.accelerator=cpu", "trainer.devices=2"
ALONE = {"max_epochs": 1}
SHORT = "draws=1", "trainer.max_epochs=3"


def weights(folder, draw=0):
    return torch.load(folder / f"checkpoints/draw_{draw}.ckpt")["state_dict"]


def assert_one_process_gives_its_test_results(folder):
    config = yaml.safe_load((folder / "config.yaml").read_bytes())
    config["trainer"]["devices"] = 1
    config["trainer"].pop("num_nodes", None)
    training = Training(config)
    metrics, items = training.test(0, folder / "checkpoints/draw_0.ckpt")
    stored = json.loads((folder / "draws.jsonl").read_text().splitlines()[0])
    assert metrics == {key: value for key, value in stored.items() if key.startswith("test/")}
    rows = map(json.loads, (folder / "predictions.jsonl").read_bytes().splitlines())
    assert items == [row for row in rows if row["draw"] == 0]
    assert len(items) == len(training.data.test_items()) > 0


@pytest.mark.parametrize("starter", ["torchrun", "srun"])
def test_two_nodes_on_loopback(tasks, tmp_path, starter):
    """Each node names its folder after its own clock, and the job still has one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    task = "generation" if starter == "torchrun" else "classification"
    words = [*tasks[task], *SHORT, "trainer.accelerator=cpu", "+trainer.num_nodes=2", PROBING]
    shared = {"PROBE_NOTES": tmp_path, "PYTHONPATH": ROOT / "tests"}
    shared["GLOO_SOCKET_IFNAME"] = "lo" if sys.platform == "linux" else "lo0"

    def start(node):
        if starter == "torchrun":
            before = "-m torch.distributed.run --nnodes=2 --master-addr=127.0.0.1"
            before, own = f"{before} --master-port={port} --node-rank={node}", {}
        else:
            slurm = {"NTASKS": 2, "NTASKS_PER_NODE": 1, "NNODES": 2, "NODELIST": "127.0.0.1"}
            slurm |= {"PROCID": node, "NODEID": node, "LOCALID": 0, "STEP_ID": 0}
            before, own = "", {f"SLURM_{k}": v for k, v in slurm.items()} | {"MASTER_PORT": port}
        variables = os.environ | {key: str(value) for key, value in (shared | own).items()}
        command = [sys.executable, *before.split(), ROOT / "train.py", *words]
        return subprocess.Popen(command, cwd=tmp_path, env=variables)

    nodes = [start(0), start(1)]
    try:
        assert [node.wait(400) for node in nodes] == [0, 0]
    finally:
        for node in nodes:
            node.terminate()
    [folder] = tmp_path.glob("outputs/*/*")
    notes = [json.loads((tmp_path / f"rank_{rank}.json").read_text()) for rank in (0, 1)]
    training = Training(yaml.safe_load((folder / "config.yaml").read_bytes()) | {"trainer": ALONE})
    training.prepare()
    half = -(-len(training.data.train_dataloader()) // 2)
    assert notes == [{"node": 0, "batches": half}, {"node": 1, "batches": half}]
    assert_one_process_gives_its_test_results(folder)


def test_a_parser_of_two_processes_fails_if_one_is_killed_and_resumes(tasks, tmp_path, monkeypatch):
    def job(name):
        return [*tasks["parsing"], *TWO, *SHORT, PROBING, f"hydra.run.dir={tmp_path / name}"]

    with monkeypatch.context() as patch, pytest.raises(ProcessExitedException, match="SIGKILL"):
        patch.setenv("PROBE_KILL", "0@5")
        train(job("killed"))
    assert torch.load(tmp_path / "killed/resume/draw_0/last.ckpt")["epoch"] == 2
    killed, whole = (train(job(name))[0] for name in ("killed", "whole"))
    assert killing.results(killed) == killing.results(whole)
    torch.testing.assert_close(weights(killed), weights(whole), rtol=0, atol=0)
    assert_one_process_gives_its_test_results(whole)


def test_in_a_sweep_two_processes_learn_what_one_does_from_both_batches(tasks, tmp_path):
    words = [*tasks["classification"], "draws=2", "trainer.max_epochs=3", "data.batch_size=160"]
    words += ["model.embeddings.dropout=0", "model.optimizer=sgd", "model.lr=0.5"]
    words += ["model.calibrated=false"]
    environment, threads = dict(os.environ), torch.get_num_threads()
    sweep = "-m", "seed=1", "hydra/launcher=basic", f"hydra.sweep.dir={tmp_path}/sweep"
    [together] = train([*sweep, *words, *TWO])
    assert not torch.distributed.is_initialized() and torch.get_num_threads() == threads
    assert not {"RANK", "WORLD_SIZE", "MASTER_PORT", "GLOO_SOCKET_IFNAME"} & (
        os.environ.keys() - environment.keys()
    )
    both = "+trainer.accumulate_grad_batches=2"
    [alone] = train([*words, both, "seed=1", f"hydra.run.dir={tmp_path}/alone"])
    for draw in range(2):
        torch.testing.assert_close(weights(together, draw), weights(alone, draw))
    assert_one_process_gives_its_test_results(together)


def test_a_device_is_a_gpu_if_there_is_one(monkeypatch):
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: None)
    assert choose_device().type == choose_device("CPU").type == "cpu"
    for name, message in {"cuda": "finds no GPU", "gpu": "finds no GPU", "abc": "write"}.items():
        with pytest.raises(InputError, match=message):
            choose_device(name)
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device("cuda"))
    monkeypatch.setattr(torch.accelerator, "device_count", lambda: 2)
    chosen = [str(choose_device(name)) for name in (None, "auto", "gpu", "cuda:1", "cpu")]
    assert chosen == ["cuda", "cuda", "cuda", "cuda:1", "cpu"]
    with pytest.raises(InputError, match="finds 2 of type cuda"):
        choose_device("cuda:2")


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
    assert all(weight.isfinite().all() for weight in weights(folder).values())
    assert_one_process_gives_its_test_results(folder)
    inputs = [json.loads((folder / "predictions.jsonl").read_bytes().splitlines()[0])["input"]]
    on_gpu, on_cpu = (load_predictor(folder, it).predict(inputs)[0] for it in (None, "cpu"))
    assert on_gpu.keys() == on_cpu.keys()
