"""Other text with our grammar's formulas, for a parser to learn from before its own pairs."""

import hashlib
from collections.abc import Sequence
from typing import Any

from ndts import grammar
from ndts.corpora import jsick, snli
from ndts.corpora.formula_pairs import FormulaPair
from ndts.corpora.text import read_lines
from ndts.datamodules.generation.split import sentence_key
from ndts.datamodules.grammar_pairs import in_fixed_order, with_formulas
from ndts.encoding.generation.wording import word_count
from ndts.errors import InputError
from ndts.logic.reader import read_formula
from ndts.script import NAMES, main_language

# The grammar's formulas for longer sentences are too often wrong.
_MOST_WORDS = {"en": 25, "ja": 40}


def pretraining_pairs(
    path: str | None, size: int, own: Sequence[str], encoding: str
) -> tuple[list[FormulaPair], dict[str, Any]]:
    """Pairs from a text file, or else SNLI or JSICK, and a record. None has a sentence of `own`."""
    language = main_language(own)
    if path:
        source, lines = path, [line for line in read_lines(path, encoding) if line.strip()]
        if lines and main_language(lines) != language:
            raise InputError(f"{path}: the pairs are in {NAMES[language]}, and this text is not")
    elif language == "ja":
        source, lines = "jsick", jsick.sentences("train")
    else:
        source, lines = "snli", [it for split in snli.FILES for it in snli.sentences(split)]
    excluded = set(map(sentence_key, own))
    other = [each for each in in_fixed_order(lines) if sentence_key(each) not in excluded]
    short = [each for each in other[:size] if word_count(each) <= _MOST_WORDS[language]]
    pairs = [
        FormulaPair(sentence, read_formula(formula), "train", source)
        for sentence, formula in with_formulas(short, "fol", language)
        if formula
    ]
    if not pairs:
        raise InputError(f"{source}: the grammar parses no new sentence of it")
    checksum = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    return pairs, {"sha256": checksum, "grammar": grammar.version(language), "rows": len(pairs)}
