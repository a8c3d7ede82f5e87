"""A whole sweep: Hydra's sweeper with our launcher, then a table of the jobs and their failures."""

from collections import defaultdict
from contextlib import ExitStack
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hydra.core.plugins import Plugins
from hydra.types import HydraContext
from omegaconf import DictConfig
from rich import box
from rich.console import Console
from rich.table import Column, Table

from ndts.errors import InputError
from ndts.runs.sweep.launcher import Job, ResumingLauncher
from ndts.runs.sweep.search import is_search, prepare_search


class JobsCrashed(RuntimeError):
    """A job of a sweep failed, and not for a mistake in its input. All the others have run."""


def run_sweep(
    context: HydraContext, config: DictConfig, arguments: list[str], relay: str, done: list[Path]
) -> None:
    """`relay` names the plugin that calls our launcher. `done` receives the finished folders."""
    maximise = None
    with ExitStack() as held:
        launcher = ResumingLauncher(context, config, held)
        if is_search(config):
            if not launcher.swept_keys:
                raise InputError("nothing to search; add search=TASK, or key='interval(0,1)'")
            maximise = prepare_search(config)
        _choose_jobs(launcher, deepcopy(config), arguments, relay)
    assert launcher.folder
    jobs = list(launcher.jobs.values())
    done.extend(launcher.folder.path / job.name for job in jobs if job.finished)
    _print_jobs(jobs)
    scores = {job.title: job.objective for job in jobs if job.objective is not None}
    if maximise is not None and scores:
        best = (max if maximise else min)(scores, key=scores.__getitem__)
        print(f"Best by {config.selection.monitor}: {best}")
    print(f"Sweep folder: {launcher.folder.path}")
    _raise_failures(jobs)


def _choose_jobs(
    launcher: ResumingLauncher, config: DictConfig, arguments: list[str], relay: str
) -> None:
    # Hydra's sweeper writes its config at once: over an earlier sweep's, and with any typed key.
    scratch = TemporaryDirectory()

    def launch(batch: Any) -> Any:
        scratch.cleanup()
        returns = launcher.launch(*batch)
        config.hydra.sweep.dir = launcher.config.hydra.sweep.dir
        return returns

    with scratch:
        config.hydra.sweep.dir, config.hydra.launcher = scratch.name, {"_target_": relay}
        sweeper = Plugins.instance().instantiate_sweeper(
            hydra_context=launcher.context, task_function=launch, config=config
        )
        try:
            sweeper.sweep(arguments)
        except ValueError as error:
            # Optuna has no best trial if all have failed.
            if not str(error).startswith("No trials are completed"):
                raise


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
