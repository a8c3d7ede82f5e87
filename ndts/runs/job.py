"""One job of any task: claim its folder, then do and record what is left of each draw."""

import platform
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode

from ndts.errors import InputError
from ndts.runs.curves import Curves
from ndts.runs.distributed import spawn
from ndts.runs.draw_state import DrawState
from ndts.runs.folder import RunFolder, json_line
from ndts.runs.identity import own_source
from ndts.runs.summary import print_summary, summarise
from ndts.runs.tracking import Tracker, tracking
from ndts.runs.trainer import make_trainer, quiet_lightning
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


def run_job(config: Any, folder: RunFolder, devices: int | None = None) -> float | None:
    """Start or resume a resolved config. Returns the monitored metric, for Hydra's sweepers.

    `devices` replaces `trainer.devices` where a scheduler has chosen them.
    """
    if (metrics := folder.finished(config)) is None:
        job = _Job(config, folder.path, devices, _choices(), _sweep(), torch.get_num_threads())
        if (metrics := job.run()) is None:
            return None
    elif folder.record().get("source") != own_source():
        raise InputError(
            f"{folder.path} holds this run as other code of ndts finished it, and a run never "
            "overwrites another; choose another folder"
        )
    else:
        print(f"This run has already finished in {folder.path}", file=sys.stderr)
    print_summary(metrics, config["draws"])
    print(f"Run folder: {folder.path}")
    return metrics.get(config["selection"]["monitor"] or "")


@dataclass
class _Job:
    """Under DDP every process runs it. All train, and only the first tests and writes."""

    config: dict[str, Any]
    path: Path
    devices: int | None
    choices: dict[str, str | None]
    sweep: Path | None
    threads: int

    def run(self) -> dict[str, float] | None:
        with quiet_lightning():
            training = Training(self.config, self.devices)
            cluster, probe = training.cluster, training.probe
            if cluster and probe.num_devices > 1 and not cluster.creates_processes_externally:
                metrics: dict[str, float] | None = spawn(self.run, probe)
                return metrics
            self.strategy = make_trainer(training.options, cluster, logger=False).strategy
            self.strategy.setup_environment()
            training.device = self.strategy.root_device
            # Each process may have named the folder after its own clock.
            folder = RunFolder(self.strategy.broadcast(self.path))
            training.prepare()
            if self.strategy.is_global_zero:
                with folder:
                    return self._lead(training, folder)
            for draw in range(len(training.seeds)):
                self._train(training, DrawState(folder, draw), Tracker(folder))
            torch.distributed.destroy_process_group()
            return None

    def _lead(self, training: Training, folder: RunFolder) -> dict[str, float]:
        resumed = self._claim(training, folder)
        logger, task = training.settings.logger, training.model_class.task
        states = [DrawState(folder, draw) for draw in range(len(training.seeds))]
        with tracking(logger, folder, self.config, task, self.sweep, resumed) as tracker:
            trained: Iterable[Curves] = (self._train(training, it, tracker) for it in states)
            if training.cluster:
                # The other processes leave before the tests, during which they could time out.
                trained = list(trained)
                torch.distributed.destroy_process_group()
                torch.set_num_threads(self.threads)
            for state, curves in zip(states, trained, strict=True):
                if state.predictions is None:
                    _test(training, state, curves)
            draws = [state.metrics or {} for state in states]
            predictions = "".join(state.predictions or "" for state in states)
            metrics = summarise(draws)
            tracker.results(metrics, predictions, len(draws))
            folder.finish(metrics, draws, predictions)
        return metrics

    def _claim(self, training: Training, folder: RunFolder) -> bool:
        versions = {name: version(name) for name in _RECORDED_PACKAGES}
        machine = {
            "devices": training.probe.num_devices * training.probe.num_nodes,
            "threads": self.threads,
            "versions": {"python": platform.python_version(), **versions},
            "source": own_source(),
        }
        record = {
            "task": training.model_class.task,
            "choices": self.choices,
            "seed": training.settings.seed,
            "draw_seeds": training.seeds,
            **machine,
            "data": training.data.record,
        }
        if resumed := folder.claim(record, self.config):
            before = folder.record()
            changed = " and ".join(key for key in machine if machine[key] != before.get(key))
            caution = f" with other {changed}, which can change its numbers" if changed else ""
            print(f"Resuming {folder.path}{caution}", file=sys.stderr)
        elif not self.sweep:
            print(f"To resume if interrupted, add hydra.run.dir={folder.path}", file=sys.stderr)
        return resumed

    def _train(self, training: Training, state: DrawState, tracker: Tracker) -> Curves:
        leads, title = self.strategy.is_global_zero, f"draw {state.draw + 1}/{len(training.seeds)}"
        if leads:
            state.read(partial(training.save_untrained, state.draw))
            if state.epochs_done:
                print(f"{title}: resuming after epoch {state.epochs_done}", file=sys.stderr)
        state.epochs_done, state.metrics = self.strategy.broadcast(
            (state.epochs_done, state.metrics)
        )
        curves = Curves(state.curves, tracker, state.draw, title, writes=leads)
        if state.metrics is None:
            state.metrics = training.fit(state, curves)
            if leads:
                curves.flush()
                state.save()
        return curves


def _test(training: Training, state: DrawState, curves: Curves) -> None:
    tested, predictions = training.test(state.draw, state.checkpoint)
    last = state.curves[-1] if state.curves else {}
    for logger in curves.loggers:
        logger.log_metrics(tested | {"epoch": last.get("epoch", 0)}, int(last.get("step", 0)))
        logger.finalize("success")
    curves.flush()
    state.metrics = tested | (state.metrics or {}) | training.data.metrics
    state.predictions = "".join(map(json_line, predictions))
    state.save()


def _choices() -> dict[str, str | None]:
    choices = HydraConfig.get().runtime.choices if HydraConfig.initialized() else {}
    return {group: choices.get(group) for group in ("model", "data", "experiment")}


def _sweep() -> Path | None:
    if HydraConfig.initialized() and HydraConfig.get().mode == RunMode.MULTIRUN:
        return Path(HydraConfig.get().sweep.dir).resolve()
    return None
