"""Sentences with the formulas that our own grammars give them."""

from collections.abc import Iterator, Sequence
from typing import Any

from ndts import grammar
from ndts.corpora import jsick
from ndts.corpora.formula_pairs import FormulaPair
from ndts.datamodules.generation.split import rank, sentence_key
from ndts.inference.wording_scores import Formulas, grammar_formulas
from ndts.logic.formula import MAX_DEPTH
from ndts.logic.reader import read_formula
from ndts.script import Language
from ndts.width import fold_width

_PARSED_AT_ONCE = 14_000
# Coordination multiplies a few formulas past what the networks and the reader take.
_MOST_BRACKETS = min(400, MAX_DEPTH)
_JSICK_VALIDATION = 400


def with_formulas(
    sentences: Sequence[str], kind: Formulas, language: Language
) -> Iterator[tuple[str, str | None]]:
    """Each sentence with its formula, if it has a usable one. Parsing stops when reading does."""
    for start in range(0, len(sentences), _PARSED_AT_ONCE):
        part = sentences[start : start + _PARSED_AT_ONCE]
        for sentence, formula in zip(part, grammar_formulas(part, kind, language), strict=True):
            is_usable = formula and formula != "True" and formula.count("(") < _MOST_BRACKETS
            yield sentence, formula if is_usable else None


def in_fixed_order(sentences: Sequence[str]) -> list[str]:
    """In the order of their hashes, with one of those that differ only in case and punctuation."""
    spaced = sorted(" ".join(fold_width(sentence).split()) for sentence in sentences)
    return sorted({sentence_key(sentence): sentence for sentence in spaced}.values(), key=rank)


def jsick_pairs(kind: Formulas = "fol") -> tuple[list[FormulaPair], dict[str, Any]]:
    """JSICK's sentences and a record of them. Those only in its test pairs are the test split."""
    train = in_fixed_order(jsick.sentences("train"))
    known = set(map(sentence_key, train))
    test = [it for it in in_fixed_order(jsick.sentences("test")) if sentence_key(it) not in known]
    splits = dict.fromkeys(train, "train") | dict.fromkeys(train[:_JSICK_VALIDATION], "val")
    pairs = [
        FormulaPair(sentence, read_formula(formula), splits.get(sentence, "test"), "jsick")
        for sentence, formula in with_formulas(train + test, kind, "ja")
        if formula
    ]
    return pairs, {
        "sha256": [file.sha256 for file in jsick.FILES.values()],
        "grammar": grammar.version("ja"),
        "sentences": len(train + test),
        "unparsed": len(train + test) - len(pairs),
    }
