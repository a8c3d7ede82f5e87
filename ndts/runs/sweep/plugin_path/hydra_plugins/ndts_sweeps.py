"""The plugins that put our launcher between the user's sweeper and the user's launcher."""

from collections.abc import Sequence

from hydra.core.utils import JobReturn
from hydra.plugins.launcher import Launcher
from hydra.plugins.sweeper import Sweeper
from hydra.types import HydraContext, TaskFunction
from omegaconf import DictConfig

from ndts.runs.sweep.plugins import current_sweep
from ndts.runs.sweep.sweeper import run_sweep


class WholeSweep(Sweeper):
    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        config.hydra.sweeper = current_sweep.get()["sweeper"]
        self._context, self._config = hydra_context, config

    def sweep(self, arguments: list[str]) -> None:
        relay = f"{__name__}.Relay"
        run_sweep(self._context, self._config, arguments, relay, current_sweep.get()["finished"])


class Relay(Launcher):
    """Hands each batch of a sweeper to what stands in place of the task function."""

    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        self._launch = task_function

    def launch(
        self, job_overrides: Sequence[Sequence[str]], initial_job_idx: int
    ) -> Sequence[JobReturn]:
        returns: Sequence[JobReturn] = self._launch((job_overrides, initial_job_idx))
        return returns
