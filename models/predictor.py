"""What `ndts predict` asks of any task."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ndts.corpora.text import read_lines

Item = dict[str, Any]


class Predictor(ABC):
    """A trained model, applied to raw text. A `TaskModel` makes its own in `predictor`."""

    @abstractmethod
    def predict(self, inputs: Sequence[str]) -> list[Item]:
        """For each input in order, an item with `input`, and `result` or `error`."""

    def predict_file(self, path: str | Path, encoding: str = "utf-8") -> list[Item]:
        return self.predict(read_lines(path, encoding))
