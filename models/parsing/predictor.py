"""A trained parser, applied to sentences."""

from collections.abc import Sequence
from pathlib import Path

import torch

from ndts.corpora.formula_pairs import SENTENCE_COLUMN
from ndts.corpora.table import is_table_name, parse_table, read_table_text
from ndts.encoding.parsing.examples import Parse
from ndts.logic.formula import FormulaError
from ndts.logic.reader import read_formula
from ndts.models.parsing.network import ParserNetwork
from ndts.models.predictor import Item, Predictor


class ParserPredictor(Predictor):
    """A `result` is a whole, readable formula. Any other output is an `error`, with `output`."""

    def __init__(self, network: ParserNetwork) -> None:
        self.network = network

    def predict(self, inputs: Sequence[str]) -> list[Item]:
        with torch.inference_mode():
            parses = self.network.parse(inputs)
        outcomes = [_outcome(parse, self.network.is_well_formed) for parse in parses]
        return [{"input": text, **it} for text, it in zip(inputs, outcomes, strict=True)]

    def predict_file(self, path: str | Path, encoding: str = "utf-8") -> list[Item]:
        """The name tells a table from a sentence a line, as any header could be a sentence."""
        if not is_table_name(path):
            return super().predict_file(path, encoding)
        rows = parse_table(read_table_text(path, encoding), str(path), SENTENCE_COLUMN)
        return self.predict([row.cells["sentence"] for row in rows])


def _outcome(parse: Parse, is_well_formed: bool) -> Item:
    if parse.error:
        return {"error": parse.error}
    if parse.cut:
        return {"error": "the formula reached the length limit", "output": parse.text}
    try:
        if not is_well_formed:
            read_formula(parse.text)
    except FormulaError as error:
        return {"error": f"ill-formed ({error}): {parse.text}", "output": parse.text}
    return {"result": parse.text}
