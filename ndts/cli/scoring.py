"""What `ndts score` and `ndts match` share: their options, input files and totals."""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from ndts.cli.output import add_encoding_option, add_json_option
from ndts.errors import InputError
from ndts.logic.diagnosis import KINDS
from ndts.logic.matching import Match
from ndts.logic.summary import RESAMPLES, Outcome, intervals, paired_test, scores

Entry = TypeVar("Entry")


class Scored(NamedTuple):
    outcome: Outcome
    item: dict[str, Any]


def at_least(minimum: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not minimum <= (number := int(text)) < 2**31:
            raise argparse.ArgumentTypeError(f"must be from {minimum} to {2**31 - 1:,}")
        return number

    return whole_number


def add_scoring_arguments(parser: argparse.ArgumentParser, content: str) -> None:
    parser.add_argument("gold", help=f"{content}; - is standard input")
    parser.add_argument("pred", help="the predictions, in the same order")
    parser.add_argument("--against", metavar="PRED", help="another system, for a paired test")
    parser.add_argument("--details", action="store_true", help="list each wrong item's errors")
    parser.add_argument(
        "--resamples",
        type=at_least(0),
        default=RESAMPLES,
        help="for intervals and the paired test; 0 skips both (default: %(default)s)",
    )
    parser.add_argument("--seed", type=at_least(0), default=0, help="of the resampling")
    add_encoding_option(parser)
    add_json_option(parser)


def read_aligned(
    args: argparse.Namespace, read: Callable[[str], list[Entry]], unit: str
) -> list[list[Entry]]:
    """The gold file, then each system's, all of one length."""
    paths = [args.gold, args.pred, *([args.against] if args.against else [])]
    if paths.count("-") > 1:
        raise InputError("only one file can be standard input")
    files = [read(path) for path in paths]
    # Empty lines after the last content of every file are no items, and shift nothing.
    length = max((n for entries in files for n, entry in enumerate(entries, 1) if entry), default=0)
    files = [entries[:length] for entries in files]
    if not files[0]:
        raise InputError(f"{args.gold}: has no {unit}")
    for path, entries in zip(paths, files, strict=True):
        if len(entries) != len(files[0]):
            raise InputError(
                f"{args.gold} has {len(files[0]):,} {unit} but {path} has {len(entries):,}; "
                "they must be aligned"
            )
    return files


def match_item(match: Match, errors: Sequence[str]) -> dict[str, Any]:
    return {
        "f1": match.f1,
        "matched": match.matched,
        "matched_upper": match.matched_upper,
        "exact": match.matched == match.matched_upper,
        "gold_clauses": match.gold_clauses,
        "pred_clauses": match.pred_clauses,
        "missing": [" ".join(clause) for clause in match.missing],
        "extra": [" ".join(clause) for clause in match.extra],
        "errors": errors,
    }


def results(args: argparse.Namespace, systems: Sequence[Sequence[Scored]]) -> dict[str, Any]:
    """The first system's results, and the second's scores beside them."""
    # Starting NumPy's threads takes longer than the small products that they would share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    outcomes = [[scored.outcome for scored in system] for system in systems]
    result: dict[str, Any] = _totals(systems[0]) | scores(outcomes[0])
    if args.resamples:
        result["intervals"] = intervals(outcomes[0], args.resamples, args.seed)
    if len(systems) > 1:
        result["against"] = _totals(systems[1]) | scores(outcomes[1])
        if args.resamples:
            result["p_values"] = paired_test(outcomes[0], outcomes[1], args.resamples, args.seed)
    result["items"] = [scored.item for scored in systems[0]]
    return result


def _totals(system: Sequence[Scored]) -> dict[str, Any]:
    items = [scored.item for scored in system]
    counts = ["matched", "matched_upper", "gold_clauses", "pred_clauses"]
    sums = {name: sum(item[name] for item in items) for name in counts}
    kinds = Counter(kind for item in items for kind in item["errors"])
    return {
        "total": len(items),
        **sums,
        "inexact": sum(not item["exact"] for item in items),
        "f1_upper": 2 * sums["matched_upper"] / (sums["gold_clauses"] + sums["pred_clauses"]),
        "failed": sum("error" in item for item in items),
        "errors": {kind: kinds[kind] for kind in KINDS},
    }
