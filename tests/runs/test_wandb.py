"""The real W&B client, offline, and what it would upload read back from its log."""

import json
import re
import socket
import struct
from pathlib import Path

import pytest
import wandb
import yaml
from wandb.proto.wandb_internal_pb2 import Record

from ndts.errors import InputError
from ndts.runs.entry import train
from ndts.runs.training import Training
from ndts.runs.workspaces import workspace

OFFLINE = "logger=wandb", "logger.mode=offline"


@pytest.fixture(scope="module", autouse=True)
def private_wandb(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "WANDB_DATA_DIR"):
            patch.setenv(name, str(tmp_path_factory.mktemp("wandb")))
        patch.setenv("WANDB_MODE", "offline")
        patch.setenv("WANDB_ERROR_REPORTING", "false")
        yield
        wandb.teardown()


class Written:
    """A `.wandb` file is a LevelDB log: blocks of 32 KiB that hold pieces of protocol buffers."""

    def __init__(self, folder):
        [path] = folder.glob("logs/wandb/offline-run-*/*.wandb")
        self.files = path.parent / "files"
        content, place, piece, self.records = path.read_bytes(), 7, b"", []
        while place + 7 <= len(content):
            if (left := -place % 2**15) < 7:
                place += left
            _, length, kind = struct.unpack_from("<IHB", content, place)
            piece += content[place + 7 : place + 7 + length]
            place += 7 + length
            if kind in (1, 4):
                self.records.append(Record.FromString(piece))
                piece = b""
        self.run = self.all("run")[0]
        self.history = [values(record.item) for record in self.all("history")]
        self.summary = values(item for record in self.all("summary") for item in record.update)
        self.exits = [record.exit_code for record in self.all("exit")]

    def all(self, kind):
        return [getattr(record, kind) for record in self.records if record.HasField(kind)]

    def curve(self, key):
        return [row[key] for row in self.history if key in row]

    def table(self, name):
        [path] = self.curve(f"{name}.path")
        table = json.loads((self.files / path).read_bytes())
        return [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]


def values(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.fixture(scope="module")
def sweep(tasks, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweeps") / "two seeds"
    words = "-m", "seed=0,1", "draws=2", "trainer.max_epochs=3", "hydra/launcher=basic"
    return train([*words, *tasks["classification"], *OFFLINE, f"hydra.sweep.dir={folder}"])


def test_each_job_is_a_run_in_the_group_of_its_sweep(sweep):
    jobs = [Written(folder) for folder in sweep]
    assert len({job.run.run_id for job in jobs}) == 2
    assert [job.run.run_group for job in jobs] == ["two seeds"] * 2
    for job, folder in zip(jobs, sweep, strict=True):
        config = yaml.safe_load((folder / "config.yaml").read_bytes())
        assert values(job.run.config.update).items() >= config.items()
        assert job.summary.items() >= json.loads((folder / "metrics.json").read_text()).items()
        assert job.exits == [0]
        assert "model" not in [artifact.type for artifact in job.all("artifact")]


def test_curves_and_tables_are_those_of_the_folder(sweep):
    job, predictions = Written(sweep[0]), lines(sweep[0] / "predictions.jsonl")
    for draw, metrics in enumerate(lines(sweep[0] / "draws.jsonl")):
        assert len(job.curve(f"draw_{draw}/train/loss")) == 3
        assert max(job.curve(f"draw_{draw}/val/auroc")) == metrics["val/auroc"]
    assert job.table("predictions") == predictions
    assert job.table("errors") == [it for it in predictions if it["holds"] != it["label"]] != []


def test_checkpoints_are_an_artifact_on_request(run):
    folder, _ = run(*OFFLINE, "logger.checkpoints=true", "logger.group=mine", "draws=2")
    job = Written(folder)
    [artifact] = [it for it in job.all("artifact") if it.type == "model"]
    stored = {it.path: Path(it.local_path).read_bytes() for it in artifact.manifest.contents}
    assert stored == {path.name: path.read_bytes() for path in folder.glob("checkpoints/*")}
    assert len(stored) == 2 and job.run.run_group == "mine"


def test_a_crashed_job_fails_and_its_resumption_has_whole_curves(tasks, tmp_path, monkeypatch):
    words = [*tasks["classification"], *OFFLINE, "draws=1", "trainer.max_epochs=3"]
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Training, "test", lambda *_: 1 / 0)
        train([*words, f"hydra.run.dir={tmp_path}"])
    crashed = Written(tmp_path)
    assert crashed.exits == [1] and "test/accuracy" not in crashed.summary
    (tmp_path / "logs/wandb").rename(tmp_path / "crashed")
    resumed = Written(train([*words, f"hydra.run.dir={tmp_path}"])[0])
    assert resumed.exits == [0] and list(resumed.run.tags) == ["resumed"]
    assert resumed.curve("draw_0/val/loss") == crashed.curve("draw_0/val/loss") != []


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("task", ["classification", "generation", "parsing"])
def test_a_workspace_shows_only_what_its_task_logs(tasks, tmp_path, monkeypatch, task):
    short = "draws=1", "trainer.max_epochs=1", f"hydra.run.dir={tmp_path}"
    scores = ["data.round_trip=true"] if task == "generation" else []
    job = Written(train([*tasks[task], *OFFLINE, *short, *scores])[0])
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("it went online"))
    monkeypatch.setattr(wandb, "Api", lambda *_, **__: pytest.fail("it went online"))
    made = workspace(task, "lab")
    # What `save` would send, and what the library makes of it again.
    view = made._to_model()
    sent = view.spec.model_dump_json(by_alias=True, exclude_none=True)
    read = type(made)._from_model(view)
    assert [len(it.panels) for it in read.sections] == [len(it.panels) for it in made.sections]
    named = set(re.findall(r'"((?:draw_0|test|baseline)/[\w/]+)"', sent))
    assert len(named) > 5 and named <= set(job.summary).union(*job.history)
    assert "jobType" in sent and f'"{job.run.job_type}"' in sent
    assert len(job.table("errors")) <= len(job.table("predictions")) > 0


def test_no_login_gets_a_message(run, monkeypatch):
    def refuse(**_):
        raise wandb.errors.UsageError("No API key configured.")

    monkeypatch.setattr(wandb, "init", refuse)
    with pytest.raises(InputError, match="wandb login"):
        run("logger=wandb")


def test_wandb_is_not_started_by_default(run, monkeypatch):
    monkeypatch.setattr(wandb, "init", lambda **_: pytest.fail("W&B was started"))
    assert not list(run()[0].rglob("wandb"))
