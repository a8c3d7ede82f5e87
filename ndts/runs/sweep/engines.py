"""Hydra's launchers, set up so that a job whose process dies is just a failed job."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any
from unittest import mock

from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn, JobStatus
from hydra.types import HydraContext
from omegaconf import DictConfig

from ndts.errors import InputError
from ndts.runs.sweep.task import Outcome, SweepTask

_instantiate = Plugins.instantiate_launcher


class Engine:
    """It starts with the first job, so a finished sweep needs neither Ray nor Slurm."""

    def __init__(self, context: HydraContext, config: DictConfig, held: ExitStack) -> None:
        self.context = context
        self.config = config
        self.held = held

    def run(
        self, task: SweepTask, overrides: list[list[str]], configs: Sequence[Mapping[str, Any]]
    ) -> list[Outcome]:
        launcher: Any = _instantiate(Plugins.instance(), self.context, task, self.config)
        with ExitStack() as launching:
            if (kind := type(launcher).__name__) == "RayLauncher":
                self._prepare_ray(launcher.ray_cfg, configs, launching)
            elif kind in ("SlurmLauncher", "LocalLauncher"):
                _prepare_submitit(kind, launcher.params, launching)
            return [result.return_value for result in launcher.launch(overrides, 0)]

    def _prepare_ray(
        self, options: DictConfig, configs: Sequence[Mapping[str, Any]], launching: ExitStack
    ) -> None:
        from ndts.runs.sweep import ray_cluster

        ray = self.held.enter_context(ray_cluster.connected(options.init))
        options.remote = ray_cluster.resources([it["trainer"] for it in configs], options.remote)
        get = ray.get

        def wait(job: Any) -> Any:
            try:
                return get(job)
            except ray.exceptions.RayError as error:
                return _died(str(error).strip().splitlines()[0])

        launching.enter_context(mock.patch.object(ray, "get", wait))


def _prepare_submitit(kind: str, options: Mapping[str, Any], launching: ExitStack) -> None:
    import submitit
    from submitit.core.utils import FailedJobError, UncompletedJobError

    if kind == "SlurmLauncher" and submitit.SlurmExecutor.affinity() < 0:
        raise InputError("Slurm's srun is not on the PATH; start the sweep on a login node")
    if (options["nodes"], options["tasks_per_node"]) != (1, 1):
        raise InputError("a job is one task on one node; for several GPUs set trainer.devices")
    results = submitit.Job.results

    def wait(job: Any) -> list[Any]:
        try:
            return results(job)
        except UncompletedJobError:
            return [_died(f"its state is {job.state}; see {job.paths.stderr}")]

    def explain(_: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, FailedJobError):
            raise InputError(f"Slurm refused the jobs: {str(error).strip()}") from error

    launching.push(explain)
    launching.enter_context(mock.patch.object(submitit.Job, "results", wait))
    # Inside an allocation, its SLURM_… variables would shape the new jobs. sbatch needs SLURM_CONF.
    kept = {key: value for key, value in os.environ.items() if key.startswith("SLURM_CONF")}
    launching.enter_context(submitit.helpers.clean_env())
    os.environ.update(kept)


def _died(cause: str) -> JobReturn:
    outcome = Outcome(error=f"its process ended: {cause}", crashed=True)
    return JobReturn(status=JobStatus.COMPLETED, _return_value=outcome)
