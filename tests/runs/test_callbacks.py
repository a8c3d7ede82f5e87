"""Stock callbacks, TensorBoard and the debugging presets, through the config."""

import csv

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from ndts.runs.entry import train

STOCK = "pytorch_lightning.callbacks"


def curve(folder, key):
    with (folder / "logs/draw_0/metrics.csv").open() as file:
        return [float(row[key]) for row in csv.DictReader(file) if row[key]]


def test_stock_callbacks_run_and_change_no_number(run, capsys):
    folder, metrics = run(
        f"+callbacks.rates._target_={STOCK}.LearningRateMonitor",
        f"+callbacks.every._target_={STOCK}.ModelCheckpoint",
        "+callbacks.every.save_top_k=-1",
        "callbacks=[model_summary,progress_bar]",
    )
    printed = capsys.readouterr()
    assert (
        "Epoch 1" in printed.err and "Epoch" not in printed.out and "SocherNTN" not in printed.out
    )
    assert curve(folder, "lr-AdamWithRows/pg1") == [0.002] * 2
    assert len(list(folder.glob("logs/draw_0/checkpoints/*.ckpt"))) == 2
    assert metrics == run()[1]


def test_the_callbacks_of_selection_take_more_options(run):
    words = "+callbacks.early_stopping.min_delta=1", "selection.patience=2", "trainer.max_epochs=9"
    folder, _ = run(*words, "+callbacks.model_checkpoint.save_weights_only=true")
    assert len(curve(folder, "val/auroc")) == 3
    assert "optimizer_states" not in torch.load(folder / "checkpoints/draw_0.ckpt")


@pytest.mark.parametrize(("patience", "kept"), [("null", 3), (5, 1)])
def test_of_equal_epochs_the_last_is_kept_or_with_patience_the_first(run, patience, kept):
    words = "model.optimizer=sgd", "model.lr=1e-30", "trainer.max_epochs=3"
    assert run(*words, f"selection.patience={patience}")[1]["train/epoch"] == kept


def test_tensorboard_has_the_curves_and_the_scores(run):
    folder, metrics = run("logger=tensorboard")
    events = EventAccumulator(str(folder / "logs/tensorboard/draw_0")).Reload()
    assert [it.value for it in events.Scalars("val/loss")] == curve(folder, "val/loss")
    assert [it.value for it in events.Scalars("test/accuracy")] == [metrics["test/accuracy"]]


@pytest.mark.filterwarnings("ignore:You requested to overfit")
@pytest.mark.parametrize(
    ("preset", "task", "steps"),
    [
        ("default", "classification", 5),
        ("fdr", "parsing", 1),
        ("limit", "classification", 15),
        ("overfit", "classification", 60),
        ("profiler", "classification", 5),
    ],
)
def test_debug_presets(tasks, tmp_path, monkeypatch, preset, task, steps):
    monkeypatch.chdir(tmp_path)
    [folder] = train([*tasks[task], f"debug={preset}"])
    assert folder.parent == tmp_path / "outputs/debug"
    assert (folder / "metrics.json").exists() and (folder / "checkpoints/draw_0.ckpt").exists()
    if preset != "fdr":
        assert max(curve(folder, "step")) + 1 == steps
