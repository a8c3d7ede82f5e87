"""A task that the framework has never heard of needs only what docs/runs.md lists."""

import json
import random
import sys
from types import SimpleNamespace

import killing
import numpy as np
import pytest
import torch
from torch.utils.data import DataLoader

from ndts.datamodules.base import TaskData
from ndts.models.base import TaskModel
from ndts.models.predictor import Predictor
from ndts.runs import callbacks, loading
from ndts.runs.entry import train

pytestmark = pytest.mark.filterwarnings("ignore:.*does not have many workers")

CONFIG = """# @package _global_
data: {_target_: ndts.datamodules.doubling.Numbers}
model: {_target_: ndts.models.doubling.Doubler, lr: 0.05}
trainer: {max_epochs: 20}
"""


class Numbers(TaskData):
    __module__ = "ndts.datamodules.doubling"
    task = "doubling"

    def __init__(self):
        super().__init__()

    def load(self):
        return {}

    def draw(self, seed):
        return {}

    def encoding(self):
        return {"start": 0.0}

    def test_items(self):
        return [{"input": number} for number in range(4)]

    def train_dataloader(self):
        return DataLoader(torch.arange(4.0), batch_size=4)

    val_dataloader = test_dataloader = train_dataloader


class Doubler(TaskModel):
    __module__ = "ndts.models.doubling"
    task = "doubling"
    monitors = {"val/loss": "min"}  # noqa: RUF012

    def __init__(self, lr: float):
        super().__init__("sgd", lr, 0)

    def build(self, encoding):
        self.factor = torch.nn.Parameter(torch.tensor(encoding["start"]))

    def predictor(self):
        return DoublingPredictor(self)

    def training_step(self, batch):
        return (self.factor * batch - 2 * batch).square().mean()

    def validation_step(self, batch):
        self.log("val/loss", self.training_step(batch))

    def test_step(self, batch):
        self.log("test/loss", self.training_step(batch))
        self.test_results += [{"result": result} for result in (self.factor * batch).tolist()]


class DoublingPredictor(Predictor):
    def __init__(self, model):
        self.model = model

    def predict(self, inputs):
        return [
            {"input": text, "result": float(text) * self.model.factor.item()} for text in inputs
        ]


@pytest.fixture
def doubling(tmp_path, monkeypatch):
    module = SimpleNamespace(**globals())
    for made in (Numbers, Doubler):
        monkeypatch.setitem(sys.modules, made.__module__, module)
    (tmp_path / "model").mkdir()
    (tmp_path / "model/doubler.yaml").write_text(CONFIG)
    words = f"--config-dir={tmp_path}", "model=doubler"
    return lambda name: train([*words, f"hydra.run.dir={tmp_path / name}"])[0]


def test_it_trains_and_predicts(doubling):
    folder = doubling("run")
    assert json.loads((folder / "metrics.json").read_text())["test/loss"] < 1e-4
    [item] = loading.load_predictor(folder).predict(["21"])
    assert item["result"] == pytest.approx(42, abs=0.1)


def test_it_resumes_with_any_generator_and_scheduler(doubling, monkeypatch):
    def noisy_step(self, batch):
        if (self.current_epoch, self.global_step) in crashes:
            crashes.clear()
            raise MemoryError
        noise = random.random() + np.random.rand() + torch.rand(())
        return (self.factor * batch - 2 * batch + noise).square().mean()

    def on_plateaus(self):
        optimizer = TaskModel.configure_optimizers(self)
        scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, factor=0.8, patience=1)
        return {"optimizer": optimizer, "lr_scheduler": scheduler, "monitor": "val/loss"}

    shuffled = DataLoader(torch.arange(4.0), batch_size=2, shuffle=True)
    monkeypatch.setattr(Numbers, "train_dataloader", lambda _: shuffled)
    monkeypatch.setattr(Doubler, "training_step", noisy_step)
    monkeypatch.setattr(Doubler, "configure_optimizers", on_plateaus)
    for pause in ("SECONDS_BETWEEN_SAVES", "WORK_BETWEEN_SAVES"):
        monkeypatch.setattr(callbacks, pause, 0)
    for epoch in (5, 6, 7, 12):
        crashes = [(epoch, 2 * epoch + 1)]
        with pytest.raises(MemoryError):
            doubling("crashed")
    assert killing.results(doubling("crashed")) == killing.results(doubling("whole"))
