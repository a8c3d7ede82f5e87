"""A stored run as a predictor."""

from pathlib import Path

from ndts.errors import InputError
from ndts.models.checkpoint import read_checkpoint, reading
from ndts.models.devices import choose_device
from ndts.models.predictor import Predictor
from ndts.models.text_loading import TEXT_MODELS, text_predictor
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
    checkpoint = read_checkpoint(path)
    if checkpoint.get("model_class") in TEXT_MODELS:
        with reading(path):
            return text_predictor(checkpoint, chosen)
    # Each kind of model waits only for its own imports.
    from ndts.models.classification.predictor import FactPredictor
    from ndts.models.classification.scorer import CLASSIFIER, FactScorer

    if checkpoint.get("model_class") == CLASSIFIER:
        with reading(path):
            return FactPredictor(FactScorer.from_checkpoint(checkpoint).to(chosen))
    from ndts.models.base import load_model

    return load_model(path, checkpoint).to(chosen).predictor()
