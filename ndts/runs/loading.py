"""A stored run as a predictor."""

from pathlib import Path

from ndts.errors import InputError
from ndts.models.base import load_model
from ndts.models.devices import choose_device
from ndts.models.predictor import Predictor
from ndts.runs.folder import RunFolder


def load_predictor(run: str | Path, device: str | None = None) -> Predictor:
    """Load a checkpoint or, given a run's folder, that of its first draw.

    With no `device`, or with `auto`, it computes on a GPU if there is one.
    """
    chosen, path = choose_device(device), Path(run).expanduser()
    if path.is_dir():
        folder = RunFolder(path)
        folder.record()
        if not (path := folder.checkpoint(0)).exists():
            raise InputError(f"{run} has no checkpoint: its training has not finished")
    return load_model(path).to(chosen).predictor()
