"""Sending a job's curves and results to TensorBoard or W&B."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pytorch_lightning.loggers import Logger, TensorBoardLogger, WandbLogger

from ndts.errors import InputError
from ndts.runs.folder import RunFolder
from ndts.runs.predictions import is_right
from ndts.runs.settings import LoggerSettings

# W&B keeps no more of a run's table.
_TABLE_ROWS = 10_000


class Tracker:
    """Where numbers go besides the CSV files. This base class sends them nowhere."""

    def __init__(self, folder: RunFolder) -> None:
        self.folder = folder

    def loggers(self, draw: int) -> list[Logger]:
        """For a draw's learning curves."""
        return []

    def results(self, metrics: Mapping[str, float], predictions: str, draws: int) -> None:
        """`predictions` are the lines of `predictions.jsonl`."""


class _TensorBoardTracker(Tracker):
    def loggers(self, draw: int) -> list[Logger]:
        logger = TensorBoardLogger(self.folder.logs, "tensorboard", f"draw_{draw}", False, False)
        # A resumed draw logs all of its curves again.
        shutil.rmtree(logger.log_dir, ignore_errors=True)
        return [logger]


class _WandbCurves(WandbLogger):
    """All draws share the job's run, each with keys and steps of its own."""

    def __init__(self, run: Any, draw: int, folder: Path) -> None:
        super().__init__(experiment=run, save_dir=folder)
        self.draw = draw

    def log_metrics(self, metrics: Mapping[str, float], step: int | None = None) -> None:
        row = {**metrics, "step": step or 0}
        self.experiment.log({f"draw_{self.draw}/{key}": value for key, value in row.items()})


class _WandbTracker(Tracker):
    def __init__(self, run: Any, folder: RunFolder, upload: bool) -> None:
        super().__init__(folder)
        self.run = run
        self.upload = upload

    def loggers(self, draw: int) -> list[Logger]:
        return [_WandbCurves(self.run, draw, self.folder.logs)]

    def results(self, metrics: Mapping[str, float], predictions: str, draws: int) -> None:
        import wandb

        rows = [json.loads(line) for line in predictions.split("\n") if line]
        errors = [row for row in rows if not is_right(row)]
        columns = list(dict.fromkeys(key for row in rows for key in row))
        self.run.log({"predictions": _table(columns, rows), "errors": _table(columns, errors)})
        self.run.summary.update(metrics)
        if self.upload:
            artifact = wandb.Artifact(f"model-{self.run.id}", "model", metadata=dict(metrics))
            for draw in range(draws):
                # Immutable: W&B would otherwise keep a second copy of each.
                artifact.add_file(str(self.folder.checkpoint(draw)), policy="immutable")
            self.run.log_artifact(artifact)


def _table(columns: list[str], rows: Sequence[Mapping[str, Any]]) -> Any:
    import wandb

    def cell(value: Any) -> Any:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value

    # Evenly spaced, as the first rows may all be of one draw or one label.
    kept = min(len(rows), _TABLE_ROWS)
    sample = (rows[index * len(rows) // kept] for index in range(kept))
    data = [[cell(row.get(column)) for column in columns] for row in sample]
    return wandb.Table(columns=list(columns), data=data, allow_mixed_types=True)


@contextmanager
def tracking(
    settings: LoggerSettings,
    folder: RunFolder,
    config: dict[str, Any],
    task: str,
    sweep: Path | None,
    resumed: bool,
) -> Iterator[Tracker]:
    """The W&B run fails if the job does. A resumed job is a new run, with all of its curves."""
    if settings.name == "tensorboard" and not find_spec("tensorboard"):
        raise InputError("this needs the extra `tensorboard`: pip install '.[tensorboard]'")
    if settings.name != "wandb":
        yield (Tracker if settings.name == "csv" else _TensorBoardTracker)(folder)
        return
    # W&B reports its own errors to a third party, even when offline.
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    import wandb

    try:
        run = wandb.init(
            entity=settings.entity,
            project=settings.project,
            group=settings.group or (sweep.name if sweep else None),
            name=folder.path.resolve().name,
            job_type=task,
            tags=["resumed"] if resumed else None,
            mode=settings.mode,
            dir=folder.logs,
            config=config,
            reinit="create_new",
        )
    except wandb.Error as error:
        raise InputError(
            f"W&B: {error} (with no `wandb login`, add logger.mode=offline)"
        ) from error
    exit_code = 1
    try:
        for draw in range(config["draws"]):
            run.define_metric(f"draw_{draw}/*", step_metric=f"draw_{draw}/epoch")
        yield _WandbTracker(run, folder, settings.checkpoints)
        exit_code = 0
    finally:
        run.finish(exit_code=exit_code)
