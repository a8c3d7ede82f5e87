"""The settings of Optuna's sweeper that follow from the model, or that resuming needs."""

import logging

from omegaconf import DictConfig

from ndts.errors import InputError


def is_search(config: DictConfig) -> bool:
    return str(config.hydra.sweeper._target_).endswith("OptunaSweeper")


def prepare_search(config: DictConfig) -> bool:
    """Returns whether more of the monitored metric is better."""
    import optuna

    from ndts.models.building import target

    monitors, monitor = target(config.model, "model").monitors, config.selection.monitor
    if monitor not in monitors:
        raise InputError(f"a search needs selection.monitor to be one of {', '.join(monitors)}")
    sweeper = config.hydra.sweeper
    if min(sweeper.n_trials, sweeper.n_jobs) < 1:
        raise InputError("hydra.sweeper.n_trials and n_jobs must be at least 1")
    maximise = bool(monitors[monitor] == "max")
    sweeper.direction = "maximize" if maximise else "minimize"
    sweeper.max_failure_rate = 1.0
    # Seeded, a search that is run again asks for the same trials, and finds them finished.
    if sweeper.sampler.get("seed", 0) is None:
        sweeper.sampler.seed = 0
    optuna.logging.set_verbosity(logging.WARNING)
    return maximise
