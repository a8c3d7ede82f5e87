"""Making Hydra use our plugins, which it takes only from the namespace `hydra_plugins`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import Any

from hydra.core.plugins import Plugins
from hydra.experimental.callback import Callback
from omegaconf import DictConfig, OmegaConf

from ndts.runs.sweep.task import device_count

# Not installed at the top level, where every other Hydra program would import them as it starts.
_PATH, _MODULE = str(Path(__file__).with_name("plugin_path")), "hydra_plugins.ndts_sweeps"
current_sweep: ContextVar[dict[str, Any]] = ContextVar("sweep")


@contextmanager
def sweeping(finished: list[Path]) -> Iterator[None]:
    """The context of `hydra.main`. `finished` receives the folders of a sweep's finished jobs."""
    if _PATH not in sys.path:
        sys.path.append(_PATH)
    plugins, module = Plugins.instance(), import_module(_MODULE)
    for plugin in (module.WholeSweep, module.Relay):
        plugins.register(plugin)
    token = current_sweep.set({"finished": finished})
    try:
        yield
    finally:
        current_sweep.reset(token)


class UseWholeSweep(Callback):
    """Named in `conf/config.yaml`. It sets the chosen sweeper aside for ours to call."""

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        current_sweep.get()["sweeper"] = config.hydra.sweeper
        config.hydra.sweeper = {"_target_": f"{_MODULE}.WholeSweep"}


def _gpus(devices: object, accelerator: str) -> int | None:
    return None if accelerator == "cpu" else device_count(devices)


# For `conf/hydra/launcher/slurm.yaml`.
OmegaConf.register_new_resolver("ndts.devices", device_count, replace=True)
OmegaConf.register_new_resolver("ndts.gpus", _gpus, replace=True)
