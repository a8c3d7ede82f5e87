"""A draw's learning curves, as rows that are saved and restored with the rest of its state."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pytorch_lightning.loggers import Logger

from ndts.runs.folder import write_text

Row = dict[str, float]


class Curves(Logger):
    """Lightning's CSVLogger would erase the rows of a killed run, or keep those to be redone."""

    name = "curves"
    version = 0

    def __init__(self, rows: list[Row], show: Callable[[Row], None]) -> None:
        super().__init__()
        self.rows = rows
        self.show = show

    def log_metrics(self, metrics: Mapping[str, float], step: int | None = None) -> None:
        self.rows.append({**metrics, "step": step or 0})
        self.show(self.rows[-1])

    def log_hyperparams(self, *args: Any, **options: Any) -> None:
        """The run's folder holds the config."""


def write_curves(path: Path, rows: Sequence[Row]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, sorted({key for row in rows for key in row}))
    writer.writeheader()
    writer.writerows(rows)
    write_text(path, text.getvalue())
