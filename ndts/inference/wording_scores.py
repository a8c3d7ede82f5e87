"""How well sentences say their formulas: BLEU, and the round trip through a grammar."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from sacrebleu.metrics.bleu import BLEU

from ndts.dts import read
from ndts.encoding.japanese import morphemes
from ndts.errors import InputError
from ndts.grammar import Parser, parse_corpus
from ndts.logic.equivalence import Verdict, compare
from ndts.logic.formula import FormulaError
from ndts.logic.notations import write_meaning
from ndts.logic.reader import read_formula
from ndts.script import Language, main_language

UNPARSED = "unparsed"
# `fol` has ccg2lambda's conventions. `dts` keeps all that the type has: tense, aspect, number and
# definiteness too.
Formulas = Literal["fol", "dts"]
_CONVENTIONS = {"fol": "ccg2lambda", "dts": "captions"}


def bleu(outputs: Sequence[str], references: Sequence[str], lowercase: bool = False) -> float:
    """Corpus BLEU from 0 to 100, with sacrebleu's defaults: 13a tokens, and case counts."""
    outputs, references = _segmented(outputs, references)
    return float(BLEU(lowercase, force=True).corpus_score(outputs, [references]).score)


def _segmented(outputs: Sequence[str], references: Sequence[str]) -> list[Sequence[str]]:
    """Japanese is scored by Sudachi's morphemes."""
    if main_language(references) != "ja":
        return [outputs, references]
    return [
        [" ".join(each.text for each in morphemes(text)) for text in side]
        for side in (outputs, references)
    ]


def sentence_bleus(outputs: Sequence[str], references: Sequence[str]) -> list[float]:
    metric = BLEU(effective_order=True)
    return [
        metric.sentence_score(output, [reference]).score
        for output, reference in zip(*_segmented(outputs, references), strict=True)
    ]


def paper_bleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    """The mean of unsmoothed sentence BLEU over characters, spaces included.

    Manome's scripts give NLTK's `sentence_bleu` two strings, which it reads a character at a time.
    """
    metric = BLEU(tokenize="none", smooth_method="none")
    # sacrebleu splits at white space, so each character is written as its number.
    spaced = [
        [" ".join(str(ord(it)) for it in text) for text in side] for side in (outputs, references)
    ]
    pairs = zip(*spaced, strict=True)
    return fmean(metric.corpus_score([output], [[reference]]).score for output, reference in pairs)


def grammar_formulas(
    sentences: Sequence[str], kind: Formulas = "fol", language: Language = "en"
) -> list[str | None]:
    """The grammar's formula for each sentence that has one."""
    parser = Parser(language, conventions=_CONVENTIONS[kind])

    def formula(type_: str) -> str | None:
        try:
            return write_meaning(parser.conventional(read(type_)), "fol")
        except ValueError:
            return None

    meanings = parse_corpus(sentences, language, conventions=parser.conventions)
    formulas = {type_: type_ and formula(type_) for type_ in {each.type for each in meanings}}
    return [formulas[each.type] for each in meanings]


def round_trips(
    sentences: Sequence[str],
    formulas: Sequence[str],
    kind: Formulas = "fol",
    language: Language = "en",
) -> list[str]:
    """The judge's verdict on each sentence's own formula, with the given one as gold."""
    return [
        _verdict(gold, parsed)
        for gold, parsed in zip(formulas, grammar_formulas(sentences, kind, language), strict=True)
    ]


def _verdict(gold: str, parsed: str | None) -> str:
    if parsed is None:
        return UNPARSED
    if parsed == gold:
        return Verdict.EQUIVALENT.value
    try:
        return compare(read_formula(gold), read_formula(parsed)).value
    except FormulaError:
        return Verdict.UNKNOWN.value


def share(verdicts: Sequence[str], wanted: str = Verdict.EQUIVALENT) -> float:
    return verdicts.count(wanted) / len(verdicts)


def missing_grammar(language: Language = "en") -> str | None:
    """How to get what the round trip needs, if that is not installed."""
    try:
        _ = Parser(language).analysis_version
    except InputError as error:
        return str(error)
    return None
