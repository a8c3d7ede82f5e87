"""`ndts match`: Counter's score for two files in clausal form."""

import argparse
from functools import partial

from ndts.cli.scoring import (
    Scored,
    add_scoring_arguments,
    match_item,
    read_aligned,
    report,
)
from ndts.corpora.senses import wordnet_sense
from ndts.corpora.text import read_lines
from ndts.errors import InputError
from ndts.logic.clauses import Clause, read_clauses
from ndts.logic.diagnosis import error_kinds
from ndts.logic.formula import FormulaError
from ndts.logic.matching import Senses, match_clauses
from ndts.logic.summary import Outcome
from ndts.progress import track


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_arguments(parser, "one clause a line, and an empty line after each structure")
    parser.add_argument(
        "--synonyms",
        action="store_true",
        help="match senses of one WordNet synset, as Counter does",
    )


def run(args: argparse.Namespace) -> None:
    files = read_aligned(args, lambda path: read_clauses(read_lines(path)), "structures")
    gold = []
    for structure in files[0]:
        if isinstance(structure, FormulaError):
            raise InputError(f"{args.gold}, {structure}")
        gold.append(structure)
    senses = wordnet_sense if args.synonyms else None
    results = [
        list(map(partial(_scored, senses=senses), track(gold, "Matching", len(gold)), system))
        for system in files[1:]
    ]
    report(args, results)


def _scored(
    gold: list[Clause], predicted: list[Clause] | FormulaError, senses: Senses | None
) -> Scored:
    if isinstance(predicted, FormulaError):
        match = match_clauses(gold, [], senses)
        return Scored(Outcome.of(None, match), {**match_item(match, []), "error": str(predicted)})
    match = match_clauses(gold, predicted, senses)
    return Scored(Outcome.of(None, match), match_item(match, error_kinds(match)))
