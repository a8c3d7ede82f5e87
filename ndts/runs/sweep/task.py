"""What a launcher calls for each job, in whichever process and on whichever machine."""

import os
import socket
import sys
import traceback
from collections.abc import Mapping, Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple, cast

from hydra.core.hydra_config import HydraConfig
from hydra.core.singleton import Singleton
from hydra.core.utils import run_job as run_hydra_job
from hydra.core.utils import setup_globals
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf, read_write

from ndts.errors import InputError
from ndts.garbage import collecting_rarely
from ndts.runs.environment import environment
from ndts.runs.folder import RunFolder

# A cluster's nodes were started without these. Keys and tokens are not sent.
_SHARED_VARIABLES = ("NDTS_CACHE", "NDTS_DATA", "NLTK_DATA")


class Outcome(NamedTuple):
    """The monitored metric, or why there is none. The user can mend all errors but a crash."""

    objective: float | None = None
    error: str | None = None
    crashed: bool = False

    @classmethod
    def of_death(cls, cause: str) -> "Outcome":
        return cls(error=f"its process ended: {cause}", crashed=True)


def device_count(devices: object) -> int:
    """How many devices `trainer.devices` asks a scheduler for. `auto` and -1 ask for one."""
    if isinstance(devices, str) and "," in devices:
        devices = [number for number in devices.split(",") if number.strip()]
    if str(devices).strip().isdigit():
        return max(1, int(str(devices)))
    return len(devices) if isinstance(devices, Sequence) and not isinstance(devices, str) else 1


def resolved(config: DictConfig) -> dict[str, Any]:
    plain = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    return cast(dict[str, Any], plain)


def run_here(config: DictConfig, devices: int | None = None) -> float | None:
    """Run Hydra's current job in this process. Only this imports torch."""
    with RunFolder(Path(HydraConfig.get().runtime.output_dir)) as folder:
        settings = resolved(config)
        # A fifth of the time of importing Lightning would go into collecting garbage.
        with collecting_rarely():
            from ndts.runs.job import run_job
        return run_job(settings, folder, devices)


class SweepTask:
    """Runs a job as if where the sweep was started. It returns a failure, and never raises it."""

    def __init__(self, record: Path, jobs: Mapping[str, tuple[int, str]], scheduled: bool) -> None:
        """`jobs` has the position in the sweep and the title of each job, by its folder's name.

        A `scheduled` job sees only the GPUs that it was given, numbered from 0.
        """
        self.scheduled = scheduled
        self.record = record
        self.jobs = jobs
        self.cwd = Path.cwd()
        self.variables = {key: os.environ[key] for key in _SHARED_VARIABLES if key in os.environ}

    def __call__(self, config: DictConfig) -> Outcome:
        hydra = HydraConfig.get()
        position, title = self.jobs[str(hydra.sweep.subdir)]
        # The launcher counts only the jobs that are left, which would shift seed=${hydra:job.num}.
        with read_write(cast(DictConfig, hydra)):
            hydra.job.num = position
        host, gpus = socket.gethostname(), os.environ.get("CUDA_VISIBLE_DEVICES")
        print(f"{title}: on {host}" + (f", GPU {gpus}" if gpus else ""), file=sys.stderr)
        try:
            if not (self.record.exists() and self.cwd.exists()):
                raise InputError(f"{host} must share {self.cwd} and the sweep's folder")
            with chdir(self.cwd), environment(self.variables):
                devices = device_count(config.trainer.get("devices")) if self.scheduled else None
                return Outcome(run_here(config, devices))
        except InputError as error:
            outcome = Outcome(error=str(error))
        except Exception as error:
            traceback.print_exc()
            outcome = Outcome(error=f"{type(error).__name__}: {error}", crashed=True)
        print(f"{title} failed: {outcome.error}", file=sys.stderr)
        return outcome


class RemoteJob:
    """A job with its whole config and Hydra's state, to be sent to another process and called."""

    def __init__(self, context: HydraContext, config: DictConfig, task: SweepTask) -> None:
        self.context, self.config, self.task = context, config, task
        self.state = Singleton.get_state()
        config.hydra.job.id, config.hydra.job.num = str(config.hydra.sweep.subdir), 0

    def __call__(self) -> Outcome:
        setup_globals()
        Singleton.set_state(self.state)
        keys = "hydra.sweep.dir", "hydra.sweep.subdir"
        outcome: Outcome = run_hydra_job(self.task, self.config, *keys, self.context).return_value
        return outcome
