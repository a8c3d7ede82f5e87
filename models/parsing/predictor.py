"""A trained parser, applied to sentences."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from ndts.corpora.formula_pairs import SENTENCE_COLUMN
from ndts.corpora.table import parse_table
from ndts.corpora.text import read_text
from ndts.encoding.parsing.examples import Parse
from ndts.logic.formula import FormulaError
from ndts.logic.reader import read_formula
from ndts.models.plain import PlainParser
from ndts.models.predictor import Item, Predictor


class ParserPredictor(Predictor):
    """A `result` is a whole, readable formula. Any other output is an `error`, with `output`."""

    def __init__(self, model: PlainParser, encoding: Mapping[str, Any]) -> None:
        self.network = model.network

    def predict(self, inputs: Sequence[str]) -> list[Item]:
        with torch.inference_mode():
            parses = self.network.parse(inputs)
        return [{"input": text, **_outcome(it)} for text, it in zip(inputs, parses, strict=True)]

    def predict_file(self, path: str | Path) -> list[Item]:
        """The name tells a table from a sentence a line, as any header could be a sentence."""
        if Path(path).suffix.lower() not in (".csv", ".tsv"):
            return super().predict_file(path)
        rows = parse_table(read_text(path), str(path), SENTENCE_COLUMN)
        return self.predict([row.cells["sentence"] for row in rows])


def _outcome(parse: Parse) -> Item:
    if parse.error:
        return {"error": parse.error}
    if parse.cut:
        return {"error": "the formula reached the length limit", "output": parse.text}
    try:
        read_formula(parse.text)
    except FormulaError as error:
        return {"error": f"ill-formed ({error}): {parse.text}", "output": parse.text}
    return {"result": parse.text}
