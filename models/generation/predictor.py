"""A trained generator, applied to formulas."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from ndts.corpora.formula_pairs import FORMULA_COLUMN
from ndts.corpora.table import is_table_name, parse_table, read_table_text
from ndts.corpora.text import read_text
from ndts.encoding.generation.wording import Wording
from ndts.errors import InputError
from ndts.logic.formula import FormulaError
from ndts.logic.sem_xml import read_sem_xml
from ndts.models.generation.network import MAX_BEAM, GeneratorNetwork
from ndts.models.predictor import Item, Predictor

_EARLIER_ERROR = "# error: "


class SentencePredictor(Predictor):
    """A `result` is a whole sentence. `unknown` lists the names that training never saw."""

    def __init__(self, network: GeneratorNetwork[Any], beam: int) -> None:
        self.network = network
        self.beam = beam

    def predict(self, inputs: Sequence[str]) -> list[Item]:
        if not 1 <= self.beam <= MAX_BEAM:
            raise InputError(f"the beam is {self.beam}; choose from 1 to {MAX_BEAM}")
        with torch.inference_mode():
            wordings = self.network.generate([text.strip() for text in inputs], self.beam)
        return [_item(text, wording) for text, wording in zip(inputs, wordings, strict=True)]

    def predict_file(self, path: str | Path, encoding: str = "utf-8") -> list[Item]:
        """The name tells a table, or ccg2lambda's output, from a formula a line."""
        if is_table_name(path):
            rows = parse_table(read_table_text(path, encoding), str(path), FORMULA_COLUMN)
            return self.predict([row.cells["formula"] for row in rows])
        if Path(path).suffix.lower() != ".xml":
            return super().predict_file(path, encoding)
        try:
            analyses = read_sem_xml(read_text(path, encoding))
        except FormulaError as error:
            raise InputError(f"{path}: {error}") from error
        failed = f"{_EARLIER_ERROR}ccg2lambda found no formula"
        return self.predict([analysis.formula or failed for analysis in analyses])


def _item(text: str, wording: Wording) -> Item:
    if text.startswith(_EARLIER_ERROR):  # as `ndts parse` marks a line
        return {"input": text, "error": text.removeprefix(_EARLIER_ERROR)}
    if wording.error:
        return {"input": text, "error": wording.error}
    if wording.cut:
        cause = "the sentence reached the length limit"
        return {"input": text, "error": cause, "output": wording.text}
    if not wording.text:
        return {"input": text, "error": "the model wrote nothing"}
    return {"input": text, "result": wording.text, "unknown": list(wording.unknown)}
