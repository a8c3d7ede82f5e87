"""What a launcher calls for each job, in whichever process and on whichever machine."""

import os
import socket
import sys
import traceback
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple, cast
from unittest import mock

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig, OmegaConf, read_write

from ndts.errors import InputError
from ndts.runs.folder import RunFolder

# A cluster's nodes were started without these. Keys and tokens are not sent.
_SHARED_VARIABLES = ("NDTS_CACHE", "NDTS_DATA", "NLTK_DATA")


class Outcome(NamedTuple):
    """The monitored metric, or why there is none. The user can mend all errors but a crash."""

    objective: float | None = None
    error: str | None = None
    crashed: bool = False


def resolved(config: DictConfig) -> dict[str, Any]:
    plain = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    return cast(dict[str, Any], plain)


def run_here(config: DictConfig) -> float | None:
    """Run Hydra's current job in this process. Only this imports torch."""
    with RunFolder(Path(HydraConfig.get().runtime.output_dir)) as folder:
        settings = resolved(config)

        from ndts.runs.job import run_job

        return run_job(settings, folder)


class SweepTask:
    """Runs a job as if where the sweep was started. It returns a failure, and never raises it."""

    def __init__(self, record: Path, jobs: Mapping[str, tuple[int, str]]) -> None:
        """`jobs` has the position in the sweep and the title of each job, by its folder's name."""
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
            with chdir(self.cwd), mock.patch.dict(os.environ, self.variables):
                return Outcome(run_here(config))
        except InputError as error:
            outcome = Outcome(error=str(error))
        except Exception as error:
            traceback.print_exc()
            outcome = Outcome(error=f"{type(error).__name__}: {error}", crashed=True)
        print(f"{title} failed: {outcome.error}", file=sys.stderr)
        return outcome
