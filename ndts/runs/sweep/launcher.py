"""The launcher that stands between Hydra's sweeper and the launcher that the user chose."""

import math
import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn, JobStatus
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf

from ndts.errors import InputError
from ndts.files import write_text
from ndts.runs.folder import RunFolder
from ndts.runs.identity import own_source
from ndts.runs.sweep.fingerprint import DEFAULT_FOLDERS, earlier_folder, fingerprint
from ndts.runs.sweep.folder import SweepFolder
from ndts.runs.sweep.task import Outcome, RemoteJob, SweepTask, resolved

_PASSWORD_OR_QUERY = re.compile(r"(?<=//)[^/]*(?=@)|(?<=\?).*")


@dataclass
class Job:
    position: int
    overrides: Sequence[str]
    # Only these are shown or stored: another override may be a key that was typed by mistake.
    swept: list[str]
    config: dict[str, Any]
    name: str = ""
    outcome: Outcome | None = None
    skipped: bool = False
    other_source: bool = False

    @property
    def monitor(self) -> str:
        return str(self.config["selection"]["monitor"])

    @property
    def finished(self) -> bool:
        return self.outcome is not None and self.outcome.error is None

    @property
    def objective(self) -> float | None:
        value = self.outcome.objective if self.outcome else None
        return None if value is None or math.isnan(value) else value

    @property
    def title(self) -> str:
        return f"job {self.name}" + (f" ({' '.join(self.swept)})" if self.swept else "")


class ResumingLauncher:
    """Gives each job its folder, launches those that have not finished, and keeps failures."""

    def __init__(self, context: HydraContext, config: DictConfig, held: ExitStack) -> None:
        self.context = context
        self.config = config
        self.held = held
        self.folder: SweepFolder | None = None
        self.source = own_source()
        self.jobs: dict[str, Job] = {}
        params = config.hydra.sweeper.get("params") or {}
        # As typed: reading them from the config would resolve what they interpolate.
        self.typed = cast(dict[str, list[str]], OmegaConf.to_container(config.hydra.overrides))
        words = [*(f"{key}={value}" for key, value in params.items()), *self.typed["task"]]
        given = {it.get_key_element(): it for it in OverridesParser.create().parse_overrides(words)}
        self.swept_keys = {key for key, override in given.items() if override.is_sweep_override()}

    def launch(self, batch: Sequence[Sequence[str]], initial_job_idx: int) -> list[JobReturn]:
        asked = [self._plan(*each) for each in enumerate(batch, initial_job_idx)]
        self.folder = folder = self.folder or self._open(asked)
        for job in asked:
            job.name = job.name or folder.name_for(job.config)
        new = [job for job in asked if self._admit(job, folder)]
        if left := [job for job in new if job.outcome is None]:
            self._note(new, folder)
            chosen = self.config.hydra.runtime.choices["hydra/launcher"]
            print(f"Launching {len(left)} of {len(new)} jobs: {chosen}", file=sys.stderr)
            for job, outcome in zip(left, self._run(left, folder), strict=True):
                job.outcome = outcome
        self._note(new, folder)
        # A failed JobReturn would end the sweep. Optuna takes None for a failed trial.
        values = (self.jobs[job.name].objective for job in asked)
        return [JobReturn(status=JobStatus.COMPLETED, _return_value=value) for value in values]

    def _run(self, jobs: list[Job], folder: SweepFolder) -> list[Outcome]:
        """Hydra's own launchers for Ray and Slurm give all jobs the same resources, and lose the
        whole sweep if one job's process dies. So we take only their options."""
        kind = str(self.config.hydra.launcher._target_).rpartition(".")[2]
        scheduled = kind in ("RayLauncher", "SlurmLauncher")
        titles = {job.name: (job.position, job.title) for job in jobs}
        task = SweepTask(folder.record, titles, scheduled)
        overrides = [[*job.overrides, *_folder_overrides(folder.path, job.name)] for job in jobs]
        if not scheduled and kind != "LocalLauncher":
            launcher = Plugins.instance().instantiate_launcher(self.context, task, self.config)
            return [result.return_value for result in launcher.launch(overrides, 0)]
        load = self.context.config_loader.load_sweep_config
        remote = [RemoteJob(self.context, load(self.config, words), task) for words in overrides]
        if kind == "RayLauncher":
            from ndts.runs.sweep.ray_cluster import run_on_ray

            return run_on_ray(remote, self.held)
        from ndts.runs.sweep.slurm import run_on_slurm

        return run_on_slurm(remote, "slurm" if scheduled else "local")

    def _plan(self, position: int, overrides: Sequence[str]) -> Job:
        whole = self.context.config_loader.load_sweep_config(self.config, list(overrides))
        whole.hydra.job.num = position
        HydraConfig.instance().set_config(whole)
        self.held.callback(setattr, HydraConfig.instance(), "cfg", None)
        config = resolved(OmegaConf.masked_copy(whole, [str(it) for it in whole if it != "hydra"]))
        swept = [word for word in overrides if word.partition("=")[0] in self.swept_keys]
        place = cast(dict[str, Any], OmegaConf.to_container(whole.hydra.sweep))
        name = "" if place["subdir"] == "${hydra.job.num}" else str(whole.hydra.sweep.subdir)
        shown = [_PASSWORD_OR_QUERY.sub("…", word) for word in swept]
        return Job(position, overrides, shown, config, name)

    def _open(self, jobs: list[Job]) -> SweepFolder:
        hydra = self.config.hydra
        path = Path(hydra.sweep.dir)
        found = fingerprint([job.config for job in jobs])
        named = any("hydra.sweep.dir=" in word for word in self.typed["hydra"])
        if path.match(DEFAULT_FOLDERS) and not named and (earlier := earlier_folder(found)):
            path = earlier
            print(
                f"Going on with the same sweep in {path}; to start anew, set hydra.sweep.dir",
                file=sys.stderr,
            )
        else:
            print(f"Sweep folder: {path}", file=sys.stderr)
        folder = SweepFolder(path, found, self.held)
        hydra.sweep.dir = str(folder.path)
        return folder

    def _admit(self, job: Job, folder: SweepFolder) -> bool:
        """A job that is asked for twice runs once."""
        if (first := self.jobs.setdefault(job.name, job)) is not job:
            if folder.name_for(first.config) != folder.name_for(job.config):
                raise InputError(f"hydra.sweep.subdir gives two jobs the folder {job.name}")
            return False
        run = RunFolder(folder.path / job.name)
        try:
            if (metrics := run.finished(job.config)) is not None:
                job.outcome, job.skipped = Outcome(metrics.get(job.monitor)), True
                job.other_source = run.record().get("source") != self.source
        except InputError as error:
            job.outcome = Outcome(error=str(error))
        return True

    def _note(self, jobs: list[Job], folder: SweepFolder) -> None:
        folder.note(
            {
                job.name: {"overrides": job.swept, "error": job.outcome and job.outcome.error}
                for job in jobs
            }
        )
        # Hydra's own record. A config that a job has accepted holds no key.
        accepted = any(job.finished for job in jobs)
        if accepted and not (record := folder.path / "multirun.yaml").exists():
            with suppress(InputError):
                write_text(record, OmegaConf.to_yaml(self.config))


def _folder_overrides(folder: Path, name: str) -> list[str]:
    places = {"dir": str(folder), "subdir": name}
    return [
        f"hydra.sweep.{key}={QuotedString(value, Quote.single).with_quotes()}"
        for key, value in places.items()
    ]
