"""A draw's learning curves: its `metrics.csv`, and the lines of progress in a log."""

import csv
import io
import sys
import time
from collections.abc import Mapping
from typing import Any

from pytorch_lightning.loggers import Logger

from ndts.files import write_text
from ndts.runs.tracking import Tracker

Row = dict[str, float]
_SECONDS_BETWEEN_LINES = 5


class Curves(Logger):
    """A draw's rows, which are saved and restored with the rest of its state.

    Lightning's CSVLogger would erase the rows of a killed run, or keep those to be redone.
    """

    name = ""

    def __init__(self, rows: list[Row], to: Tracker, draw: int, title: str, writes: bool) -> None:
        super().__init__()
        self.rows, self.title, self.writes = rows, title, writes
        self.path = to.folder.curves(draw)
        self._shown = time.monotonic()
        others = to.loggers(draw)
        for logger in others:
            for row in rows:
                logger.log_metrics({k: v for k, v in row.items() if k != "step"}, int(row["step"]))
        # Callbacks that want `logger.experiment` ask the first.
        self.loggers = [*others, self]

    @property
    def save_dir(self) -> str:
        return str(self.path.parents[1])

    @property
    def version(self) -> str:
        return self.path.parent.name

    def log_metrics(self, metrics: Mapping[str, float], step: int | None = None) -> None:
        self.rows.append({**metrics, "step": step or 0})
        scores = [f"{key} {value:.3f}" for key, value in metrics.items() if key.startswith("val/")]
        # A terminal has a progress bar.
        is_due = time.monotonic() - self._shown >= _SECONDS_BETWEEN_LINES
        if scores and is_due and self.writes and not sys.stderr.isatty():
            self._shown = time.monotonic()
            print(
                f"{self.title}: epoch {metrics['epoch'] + 1:g}", *scores, sep=", ", file=sys.stderr
            )

    def log_hyperparams(self, *args: Any, **options: Any) -> None:
        """The run's folder holds the config."""

    def flush(self) -> list[Row]:
        if self.writes:
            writer = csv.DictWriter(text := io.StringIO(), sorted(set().union(*self.rows)))
            writer.writeheader()
            writer.writerows(self.rows)
            write_text(self.path, text.getvalue())
        return self.rows
