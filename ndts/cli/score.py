"""`ndts score`: judge predicted formulas against gold ones, line by line."""

import argparse
import os

from ndts.cli.output import add_html_option, write_page
from ndts.cli.score_table import print_results
from ndts.cli.scoring import (
    Scored,
    add_scoring_arguments,
    at_least,
    match_item,
    read_aligned,
    results,
)
from ndts.corpora.text import all_lines, read_text
from ndts.errors import InputError
from ndts.logic.judge import Judgement, judge_all
from ndts.logic.provers import COMMANDS, TIME_LIMIT, Z3, Z3_BUDGET, Prover, ProverError, TptpProver
from ndts.logic.summary import Outcome
from ndts.progress import track

_PAIRS_PER_JOB = 500  # Fewer would not repay the start of a process.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_arguments(parser, "one formula a line")
    parser.add_argument(
        "--prover",
        type=str.lower,
        choices=["z3", *COMMANDS],
        default="z3",
        help="z3 gets only what the direct procedure leaves open (default: z3)",
    )
    parser.add_argument("--prover-path", metavar="PROGRAM", help="E or Vampire, if not on PATH")
    parser.add_argument(
        "--timeout",
        type=at_least(1),
        metavar="SECONDS",
        help=f"for each proof by E or Vampire (default: {TIME_LIMIT})",
    )
    parser.add_argument(
        "--budget",
        type=at_least(1),
        help=f"resource units for each proof by Z3 (default: {Z3_BUDGET})",
    )
    parser.add_argument("--jobs", type=at_least(1), help="processes (default: up to one a core)")
    add_html_option(parser, "gold beside predicted formulas, with the differences marked")


def run(args: argparse.Namespace) -> None:
    prover = _prover(args)
    gold, *systems = read_aligned(
        args, lambda path: all_lines(read_text(path, args.encoding)), "lines"
    )
    useful_jobs = len(gold) // _PAIRS_PER_JOB if args.prover == "z3" else len(gold)
    jobs = args.jobs or max(1, min(useful_jobs, _cores()))
    try:
        scored = [
            list(map(_scored, track(judge_all(gold, lines, prover, jobs), "Judging", len(gold))))
            for lines in systems
        ]
    except InputError as error:
        raise InputError(f"{args.gold}, {error}") from error
    except ProverError as error:
        raise InputError(str(error)) from error
    result = results(args, scored)
    if args.html:
        from ndts.report.judgements import score_page

        write_page(args.html, score_page(result, gold, systems[0]))
    print_results(args, result)


def _prover(args: argparse.Namespace) -> Prover:
    if args.prover == "z3":
        if args.timeout or args.prover_path:
            raise InputError("--timeout and --prover-path need --prover e or vampire")
        return Z3(args.budget or Z3_BUDGET)
    if args.budget:
        raise InputError(f"--budget is for z3; give {args.prover} a --timeout")
    return TptpProver.named(args.prover, args.timeout or TIME_LIMIT, args.prover_path)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _scored(judgement: Judgement) -> Scored:
    verdict, match, errors, reason, free, gold_free, *_ = judgement
    notes = {"error": reason, "free_variables": free, "gold_free_variables": gold_free}
    item = {"verdict": verdict.value, **match_item(match, errors)}
    item.update({key: note for key, note in notes.items() if note})
    return Scored(Outcome.of(verdict, match), item)
