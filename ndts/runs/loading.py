"""A stored run as a predictor."""

from pathlib import Path
from pkgutil import resolve_name

from ndts.errors import InputError
from ndts.models.predictor import Predictor
from ndts.runs.checkpoint import load_checkpoint
from ndts.runs.folder import RunFolder

# By task. Named, not imported, so that no task waits for another's libraries.
PREDICTORS = {
    "classification": "ndts.models.classification.predictor:FactPredictor",
    "generation": "ndts.models.generation.predictor:SentencePredictor",
    "parsing": "ndts.models.parsing.predictor:ParserPredictor",
}


def load_predictor(run: str | Path) -> Predictor:
    """Load a checkpoint or, given a run's folder, that of its first draw."""
    path = Path(run).expanduser()
    if path.is_dir():
        folder = RunFolder(path)
        folder.record()
        if not (path := folder.checkpoint(0)).exists():
            raise InputError(f"{run} has no checkpoint: its training has not finished")
    model, encoding = load_checkpoint(path, plain=True)
    predictor: Predictor = resolve_name(PREDICTORS[model.task])(model, encoding)
    return predictor
