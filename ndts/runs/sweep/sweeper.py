"""A whole sweep: Hydra's sweeper with our launcher, then a table of the jobs and their failures."""

from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest import mock

from hydra.core.plugins import Plugins
from hydra.types import HydraContext, TaskFunction
from omegaconf import DictConfig
from rich import box
from rich.console import Console
from rich.table import Column, Table

from ndts.errors import InputError
from ndts.runs.sweep.launcher import Job, ResumingLauncher
from ndts.runs.sweep.search import is_search, prepare_search

_instantiate = Plugins.instantiate_sweeper


class JobsCrashed(RuntimeError):
    """A job of a sweep failed, and not for a mistake in its input. All the others have run."""


class Sweeper:
    """Stands in for Hydra's sweeper. `finished` receives the folders of the finished jobs."""

    def __init__(
        self,
        finished: list[Path],
        hydra_context: HydraContext,
        task_function: TaskFunction,
        config: DictConfig,
    ) -> None:
        self.finished = finished
        self.context = hydra_context
        self.task_function = task_function
        self.config = config

    def sweep(self, arguments: list[str]) -> None:
        with ExitStack() as held:
            # Hydra makes this folder at once, but the sweep may be refused, or go on in another.
            held.callback(_remove_if_empty, Path(self.config.hydra.sweep.dir))
            launcher = ResumingLauncher(self.context, self.config, held)
            maximise = self._run(launcher, arguments)
        assert launcher.folder
        jobs = list(launcher.jobs.values())
        self.finished.extend(launcher.folder.path / job.name for job in jobs if job.finished)
        _print_jobs(jobs)
        scores = {job.title: job.objective for job in jobs if job.objective is not None}
        if maximise is not None and scores:
            best = (max if maximise else min)(scores, key=scores.__getitem__)
            print(f"Best by {self.config.selection.monitor}: {best}")
        print(f"Sweep folder: {launcher.folder.path}")
        _raise_failures(jobs)

    def _run(self, launcher: ResumingLauncher, arguments: list[str]) -> bool | None:
        maximise = None
        if is_search(self.config):
            if not launcher.swept_keys:
                raise InputError("nothing to search; add search=TASK, or key='interval(0,1)'")
            maximise = prepare_search(self.config)
        with mock.patch.object(Plugins, "instantiate_launcher", return_value=launcher):
            sweeper = _instantiate(
                Plugins.instance(),
                hydra_context=self.context,
                task_function=self.task_function,
                config=self.config,
            )
        with (
            # The launcher composes every job's config before it starts any.
            mock.patch.object(sweeper, "validate_batch_is_legal"),
            # It would write over the multirun.yaml of an earlier sweep.
            mock.patch("hydra._internal.core_plugins.basic_sweeper.OmegaConf"),
        ):
            try:
                sweeper.sweep(arguments)
            except ValueError as error:
                # Optuna has no best trial if all have failed.
                if not str(error).startswith("No trials are completed"):
                    raise
        return maximise


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _print_jobs(jobs: list[Job]) -> None:
    table = Table("job", Column("settings", overflow="fold"), "state", "metric", box=box.SIMPLE)
    for job in jobs:
        state = "finished before" if job.skipped else "finished" if job.finished else "failed"
        state += ", by other source" * job.other_source
        score = "" if job.objective is None else f"{job.monitor} {job.objective:.3f}"
        table.add_row(job.name, " ".join(job.swept), state, score)
    Console(markup=False, emoji=False).print(table)


def _raise_failures(jobs: list[Job]) -> None:
    names = defaultdict(list)
    for job in jobs:
        if job.outcome and job.outcome.error:
            names[job.outcome.error].append(job.name)
    if names:
        causes = "".join(f"\n  job {', '.join(each)}: {error}" for error, each in names.items())
        crashed = any(job.outcome and job.outcome.crashed for job in jobs)
        raise (JobsCrashed if crashed else InputError)(
            f"{sum(map(len, names.values()))} of {len(jobs)} jobs failed, "
            f"and running the sweep again tries only those{causes}"
        )
