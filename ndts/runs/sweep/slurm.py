"""A sweep's jobs on Slurm, through submitit: one array for each set of resources."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import submitit
from submitit.core.utils import FailedJobError, UncompletedJobError

from ndts.errors import InputError
from ndts.runs.sweep.task import Outcome, RemoteJob, resolved

# submitit takes these as they are, and all other options with the cluster's name before them.
_COMMON = (
    "name timeout_min nodes tasks_per_node cpus_per_task gpus_per_node mem_gb stderr_to_stdout"
)


def run_on_slurm(jobs: Sequence[RemoteJob], cluster: str) -> list[Outcome]:
    """`cluster` is `slurm`, or `local` for submitit's stand-in."""
    if cluster == "slurm" and submitit.SlurmExecutor.affinity() < 0:
        raise InputError("Slurm's srun is not on the PATH; start the sweep on a login node")
    arrays = defaultdict(list)
    for job in jobs:
        arrays[json.dumps(resolved(job.config.hydra.launcher))].append(job)
    queued: dict[RemoteJob, submitit.Job[Outcome]] = {}
    # Inside an allocation, its SLURM_… variables would shape the new jobs. sbatch needs SLURM_CONF.
    kept = {key: value for key, value in os.environ.items() if key.startswith("SLURM_CONF")}
    with submitit.helpers.clean_env():
        os.environ.update(kept)
        for options, array in arrays.items():
            try:
                call = _Requeued()  # type: ignore[no-untyped-call]
                submitted = _executor(cluster, json.loads(options)).map_array(call, array)
            except FailedJobError as error:
                raise InputError(f"Slurm refused the jobs: {str(error).strip()}") from error
            queued.update(zip(array, submitted, strict=True))
        return [_outcome(queued[job]) for job in jobs]


def _executor(cluster: str, options: dict[str, Any]) -> submitit.AutoExecutor:
    del options["_target_"]
    folder = options.pop("submitit_folder")
    options = {k if k in _COMMON.split() else f"{cluster}_{k}": v for k, v in options.items()}
    first = {key: options.pop(key) for key in options.keys() & {"slurm_max_num_timeout"}}
    executor = submitit.AutoExecutor(folder, cluster, **first)
    executor.update_parameters(**options)
    return executor


class _Requeued(submitit.helpers.Checkpointable):
    """A job that is preempted or runs out of time is queued again, and then resumes."""

    def __call__(self, job: RemoteJob) -> Outcome:
        return job()


def _outcome(job: submitit.Job[Outcome]) -> Outcome:
    try:
        return job.results()[0]
    except UncompletedJobError:
        return Outcome.of_death(f"its state is {job.state}; see {job.paths.stderr}")
