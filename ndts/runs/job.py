"""One job of any task: claim its folder, then do and record what is left of each draw."""

import platform
import sys
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode

from ndts.errors import InputError
from ndts.models.base import TaskModel
from ndts.runs import checkpoint
from ndts.runs.curves import Curves
from ndts.runs.distributed import DealtDDP, as_rank
from ndts.runs.folder import RunFolder, json_line
from ndts.runs.identity import source_checksum
from ndts.runs.ranks import Ranks, other_ranks
from ndts.runs.resume import DrawState
from ndts.runs.summary import print_summary, summarise
from ndts.runs.tracking import Tracker, tracking
from ndts.runs.trainer import quiet_lightning
from ndts.runs.training import Training

_RECORDED_PACKAGES = (
    "ndts",
    "torch",
    "pytorch-lightning",
    "torchmetrics",
    "hydra-core",
    "numpy",
    "transformers",
)


def run_job(config: Any, folder: RunFolder) -> float | None:
    """Start or resume a resolved config. Returns the monitored metric, for Hydra's sweepers."""
    if (metrics := folder.finished(config)) is None:
        with quiet_lightning():
            metrics = _Job(config, folder).run()
    elif folder.record().get("source") != source_checksum():
        raise InputError(
            f"{folder.path} holds this run as other code of ndts finished it, and a run never "
            "overwrites another; choose another folder"
        )
    else:
        print(f"This run has already finished in {folder.path}", file=sys.stderr)
    print_summary(metrics, config["draws"])
    print(f"Run folder: {folder.path}")
    return metrics.get(config["selection"]["monitor"] or "")


class _Job:
    def __init__(self, config: dict[str, Any], folder: RunFolder) -> None:
        self.config = config
        self.folder = folder
        self.training = Training(config, folder)
        self.threads = max(1, torch.get_num_threads() // self.training.devices)
        self.ranks: Ranks | None = None

    def run(self) -> dict[str, float]:
        training, folder, sweep = self.training, self.folder, _sweep()
        resumed = self._claim(sweep)
        task = training.model_class.task
        with tracking(training.settings.logger, folder, self.config, task, sweep, resumed) as track:
            with ExitStack() as stack:
                if training.devices > 1:
                    ranks = other_ranks(training.devices, self.threads, self.config, folder)
                    self.ranks = stack.enter_context(ranks)
                states = [self._finish_draw(draw, track) for draw in range(len(training.seeds))]
            draws = [state.metrics or {} for state in states]
            predictions = "".join(state.predictions or "" for state in states)
            metrics = summarise(draws)
            track.results(metrics, predictions, len(draws))
            folder.finish(metrics, draws, predictions)
        return metrics

    def _claim(self, sweep: Path | None) -> bool:
        training, folder = self.training, self.folder
        versions = {name: version(name) for name in _RECORDED_PACKAGES}
        machine = {
            "devices": training.devices,
            "threads": torch.get_num_threads(),
            "versions": {"python": platform.python_version(), **versions},
            "source": source_checksum(),
        }
        record = {
            "task": training.model_class.task,
            "choices": _choices(),
            "seed": training.settings.seed,
            "draw_seeds": training.seeds,
            **machine,
            "data": training.data_record,
        }
        if resumed := folder.claim(record, self.config):
            before = folder.record()
            changed = " and ".join(key for key in machine if machine[key] != before.get(key))
            caution = f" with other {changed}, which can change its numbers" if changed else ""
            print(f"Resuming {folder.path}{caution}", file=sys.stderr)
        elif not sweep:
            print(f"To resume if interrupted, add hydra.run.dir={folder.path}", file=sys.stderr)
        return resumed

    def _finish_draw(self, draw: int, tracker: Tracker) -> DrawState:
        training, path = self.training, self.folder.checkpoint(draw)
        state = DrawState.load(self.folder, draw)
        curves = Curves(state.curves, partial(tracker.curve, draw))
        for row in state.curves:
            curves.show(row)
        if state.predictions is not None:
            return state
        model = training.model(draw)
        if state.metrics is None:
            state.metrics = self._fit(draw, model, state, curves)
            checkpoint.save_checkpoint(path, model, self.config, training.encoding)
            training.save(draw, state)
        else:
            model.load_state_dict(checkpoint.read_tensors(path, checkpoint.FORMAT)["state_dict"])
        tested, predictions = training.test(draw, model)
        last = state.curves[-1] if state.curves else {}
        curves.log_metrics(tested | {"epoch": last.get("epoch", 0)}, int(last.get("step", 0)))
        state.metrics = tested | state.metrics | training.data_metrics
        state.predictions = "".join(map(json_line, predictions))
        training.save(draw, state)
        return state

    def _fit(
        self, draw: int, model: TaskModel, state: DrawState, curves: Curves
    ) -> dict[str, float]:
        if not any(weight.requires_grad for weight in model.parameters()):
            return {"train/epoch": 0}
        if not self.ranks:
            return self.training.fit(draw, model, state, curves.show)
        with self.ranks.joined(draw) as meeting, as_rank(self.threads):
            strategy = DealtDDP(0, meeting, self.training.seeds[draw])
            return self.training.fit(draw, model, state, curves.show, strategy)


def _choices() -> dict[str, str | None]:
    choices = HydraConfig.get().runtime.choices if HydraConfig.initialized() else {}
    return {group: choices.get(group) for group in ("model", "data", "experiment")}


def _sweep() -> Path | None:
    if HydraConfig.initialized() and HydraConfig.get().mode == RunMode.MULTIRUN:
        return Path(HydraConfig.get().sweep.dir).resolve()
    return None
