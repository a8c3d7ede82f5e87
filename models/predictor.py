"""What `ndts predict` asks of any task."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ndts.corpora.text import read_lines

Item = dict[str, Any]


class Predictor(ABC):
    """A trained model with its encoding. It is made as `Predictor(model, encoding)`."""

    @abstractmethod
    def predict(self, inputs: Sequence[str]) -> list[Item]:
        """For each input in order, an item with `input`, and `result` or `error`."""

    def predict_file(self, path: str | Path) -> list[Item]:
        return self.predict(read_lines(path))
