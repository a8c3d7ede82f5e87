"""How far a draw has come, as the files in a run's `resume/` tell it."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ndts.files import check_format, write_text
from ndts.migration import upgrade_training
from ndts.models.checkpoint import (
    DamagedFile,
    read_checkpoint,
    read_tensors,
    reading,
    write_tensors,
)
from ndts.runs.folder import RunFolder

FORMAT = 2


class DrawState:
    """In training a draw has two checkpoints. Then it has `metrics`, and at last `predictions`."""

    def __init__(self, folder: RunFolder, draw: int) -> None:
        self.draw = draw
        self.checkpoint = folder.checkpoint(draw)
        self._scratch = folder.resume / f"draw_{draw}"
        self.latest, self.best = self._scratch / "last.ckpt", self._scratch / "best.ckpt"
        self._record, self._format_1 = (self._scratch.with_suffix(it) for it in (".json", ".pt"))
        self.curves: list[dict[str, float]] = []
        self.metrics: dict[str, float] | None = None
        self.predictions: str | None = None  # JSON lines
        self.epochs_done = 0

    def read(self, untrained: Callable[[Path], None]) -> None:
        """With a damaged file the draw starts again, which loses only time.

        `untrained` saves a checkpoint of the draw's model before its first step.
        """
        try:
            if self._format_1.exists():
                self._upgrade(untrained)
            if self._record.exists():
                with reading(self._record):
                    record = json.loads(self._record.read_bytes())
                    check_format(self._record, record["format"], FORMAT)
                    found = record["curves"], record["metrics"], record["predictions"]
                self._keep_best()
                read_checkpoint(self.checkpoint)
                self.curves, self.metrics, self.predictions = found
            elif self.latest.exists():
                latest = read_checkpoint(self.latest)
                if self.best.exists():
                    read_checkpoint(self.best)
                self.curves = latest["callbacks"]["ExactResume"]["curves"]
                self.epochs_done = latest["epoch"]
        except DamagedFile as error:
            print(f"{error}; draw {self.draw + 1} starts again", file=sys.stderr)
            shutil.rmtree(self._scratch, ignore_errors=True)
            for path in (self._record, self._format_1):
                path.unlink(missing_ok=True)

    def save(self) -> None:
        """Record the end of training, or of the test."""
        state = {key: getattr(self, key) for key in ("curves", "metrics", "predictions")}
        write_text(self._record, json.dumps({"format": FORMAT, **state}))
        self._keep_best()

    def _keep_best(self) -> None:
        if self.best.exists():
            self.checkpoint.parent.mkdir(exist_ok=True)
            self.best.replace(self.checkpoint)
        self.latest.unlink(missing_ok=True)

    def _upgrade(self, untrained: Callable[[Path], None]) -> None:
        with reading(self._format_1):
            old: dict[str, Any] = read_tensors(self._format_1)["state"]
        if old["training"]:
            untrained(self.latest)
            latest, best = upgrade_training(old, read_checkpoint(self.latest))
            write_tensors(self.latest, latest)
            if best:
                write_tensors(self.best, best)
        else:
            write_text(self._record, json.dumps({"format": FORMAT, **old}))
        self._format_1.unlink()
