"""`ndts match`: Counter's score for two files in clausal form."""

import argparse
from functools import partial

from ndts.cli.score_table import print_results
from ndts.cli.scoring import (
    Scored,
    add_scoring_arguments,
    match_item,
    read_aligned,
    results,
)
from ndts.corpora.senses import wordnet_sense
from ndts.corpora.text import read_lines
from ndts.errors import InputError
from ndts.logic.clauses import Clause, read_clauses
from ndts.logic.diagnosis import error_kinds
from ndts.logic.formula import FormulaError
from ndts.logic.matching import Senses, match_clauses
from ndts.logic.referee import has_senses, improperness
from ndts.logic.summary import Outcome
from ndts.progress import track

Structure = list[Clause] | FormulaError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_arguments(parser, "one clause a line, and an empty line after each structure")
    parser.add_argument(
        "--synonyms",
        action="store_true",
        help="match senses of one WordNet synset, as Counter does",
    )
    parser.add_argument(
        "--ill",
        choices=("dummy", "score"),
        default="dummy",
        help="an improper DRS matches nothing, as in Counter's official scores (dummy, the "
        "default), or is scored as it stands (score)",
    )


def run(args: argparse.Namespace) -> None:
    files = read_aligned(args, partial(_read, encoding=args.encoding), "structures")
    gold = []
    for structure in files[0]:
        if isinstance(structure, FormulaError):
            raise InputError(f"{args.gold}, {structure}")
        gold.append(structure)
    score = partial(
        _official if args.ill == "dummy" else _scored,
        senses=wordnet_sense if args.synonyms else None,
    )
    systems = [list(map(score, track(gold, "Matching", len(gold)), each)) for each in files[1:]]
    print_results(args, results(args, systems))


def _read(path: str, encoding: str) -> list[Structure]:
    try:
        return read_clauses(read_lines(path, encoding))
    except FormulaError as error:
        raise InputError(f"{path}, {error}") from error


def _official(gold: list[Clause], predicted: Structure, senses: Senses | None) -> Scored:
    is_pmb = has_senses(gold)
    if isinstance(predicted, list):
        # No prediction can be asked to be more proper than its gold structure.
        if cause := improperness(gold, is_pmb):
            outcome, item = _scored(gold, predicted, senses)
            return Scored(outcome, item | {"gold_improper": cause})
        if not (cause := improperness(predicted, is_pmb)):
            return _scored(gold, predicted, senses)
        predicted = FormulaError(f"not a proper DRS: {cause}")
    # Counter puts one wrong clause in its place, which counts against precision.
    return _unmatched(gold, predicted, senses, pred_clauses=1)


def _scored(gold: list[Clause], predicted: Structure, senses: Senses | None) -> Scored:
    if isinstance(predicted, FormulaError):
        return _unmatched(gold, predicted, senses, pred_clauses=0)
    match = match_clauses(gold, predicted, senses)
    return Scored(Outcome.of(None, match), match_item(match, error_kinds(match)))


def _unmatched(
    gold: list[Clause], error: FormulaError, senses: Senses | None, pred_clauses: int
) -> Scored:
    match = match_clauses(gold, [], senses)._replace(pred_clauses=pred_clauses)
    return Scored(Outcome.of(None, match), {**match_item(match, []), "error": str(error)})
