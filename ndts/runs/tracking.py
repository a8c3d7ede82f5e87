"""On request, a job as one run of Weights & Biases."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ndts.errors import InputError
from ndts.runs.folder import RunFolder
from ndts.runs.predictions import is_right
from ndts.runs.settings import LoggerSettings

# W&B keeps no more of a run's table.
_TABLE_ROWS = 10_000


class Tracker:
    """This one sends nothing anywhere."""

    def curve(self, draw: int, row: Mapping[str, float]) -> None:
        """A point of a draw's learning curves."""

    def results(self, metrics: Mapping[str, float], predictions: str, draws: int) -> None:
        """`predictions` are the lines of `predictions.jsonl`."""


class _WandbTracker(Tracker):
    def __init__(self, run: Any, folder: RunFolder, upload: bool) -> None:
        self.run = run
        self.folder = folder
        self.upload = upload

    def curve(self, draw: int, row: Mapping[str, float]) -> None:
        self.run.log({f"draw_{draw}/{key}": value for key, value in row.items()})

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
    if settings.name == "csv":
        yield Tracker()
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
