"""Sentences with their formulas: `sick_formulas`, the starter pairs, and users' tables.

`sick_formulas` is by Funakura, Kim and Mineshima (2025): SICK's sentences with ccg2lambda's
formulas.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.table import parse_table
from ndts.errors import InputError
from ndts.logic.formula import Formula, FormulaError
from ndts.logic.normal_forms import beta_reduce
from ndts.logic.reader import read_formula
from ndts.logic.sem_xml import read_sem_xml
from ndts.width import fold_width

Target = Literal["raw", "prenex"]

_SOURCE = f"{GITHUB}/hfunakura/text2sem/9545124af0328d42efc3db15611a1abd65c2a8a6/data"
_FOLDERS = {"raw": "formula", "prenex": "fol"}
_CHECKSUMS = {
    ("raw", "train"): "b60cc08fc1292f6789f94d6edefed20e8bffc11ae5872d5697109ca6b6a9b9e9",
    ("raw", "trial"): "11dfa75d5d03bfadf958cb0e093d47abd769463718e8e7aec7b1a6871f4f6f11",
    ("raw", "test"): "86ca1f5d5566a7dd35986df8162ea4cb316d68d195f6e1745924465be9023cfe",
    ("prenex", "train"): "61442851cc8a990dde831045b268e91e9728c6b34d047ee3b63f7491707929e3",
    ("prenex", "trial"): "e24122b3175c13b9263bf62030db2af7039922b389cf2a6e17f2e4484847a812",
    ("prenex", "test"): "d943068f2767d9105f7c035287787eed1b0f4ad4d745941455d2ebb6fe94a85b",
}
SENTENCE_COLUMN = {"sentence": ["text", "sentences"]}
FORMULA_COLUMN = {"formula": ["fol", "logical form", "formulas"]}
_COLUMNS = SENTENCE_COLUMN | FORMULA_COLUMN
_SPLITS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["val", "valid", "validation", "dev", "trial"], "val"),
    "test": "test",
}
# The space that a tokeniser puts before a mark or a clitic.
_SPLIT_OFF = re.compile(r" (?=(?:[.,;:!?]|n't|'(?:s|re|ve|ll|d|m)?)(?: |$))")


class FormulaPair(NamedTuple):
    sentence: str
    formula: Formula  # β-reduced
    split: str | None  # `train`, `val` or `test`, if the table says
    place: str  # the file and the line, for messages


def sick_files(target: Target) -> list[CorpusFile]:
    return [
        CorpusFile(
            f"sick_formulas/{target}/{split}.csv",
            _CHECKSUMS[target, split],
            f"{_SOURCE}/{_FOLDERS[target]}/{split}.csv",
        )
        for split in ("train", "trial", "test")
    ]


def sick_pairs(target: Target) -> list[FormulaPair]:
    return [pair for file in sick_files(target) for pair in parse_pairs(file.text(), file.name)]


def parse_pairs(text: str, source: str) -> Iterator[FormulaPair]:
    """The rows of a table with the columns `sentence`, `formula` and, if it likes, `split`."""
    for row, cells in parse_table(text, source, _COLUMNS, {"split": []}):
        place = f"{source}, {row}"
        for column, cell in cells.items():
            if not cell:
                raise InputError(f"{place}: the {column} is empty")
        split = fold_width(cells.get("split", "")) or None
        if split and split.lower() not in _SPLITS:
            raise InputError(f"{place}: the split is {split}; write train, val or test")
        formula = _read(cells["formula"], place)
        sentence = " ".join(fold_width(cells["sentence"]).split())
        yield FormulaPair(sentence, formula, split and _SPLITS[split.lower()], place)


def sem_xml_pairs(text: str, source: str) -> tuple[list[FormulaPair], int]:
    """The pairs of ccg2lambda's output, and the number of sentences for which it has no formula."""
    try:
        analyses = read_sem_xml(text)
    except FormulaError as error:
        raise InputError(f"{source}: {error}") from error
    pairs = []
    for number, (tokens, formula) in enumerate(analyses, 1):
        place = f"{source}, sentence {number}"
        if formula and tokens.strip():
            sentence = _SPLIT_OFF.sub("", " ".join(fold_width(tokens).split()))
            pairs.append(FormulaPair(sentence, _read(formula, place), None, place))
    return pairs, len(analyses) - len(pairs)


def _read(formula: str, place: str) -> Formula:
    try:
        return beta_reduce(read_formula(formula))
    except FormulaError as error:
        raise InputError(f"{place}: in the formula, {error}") from error
