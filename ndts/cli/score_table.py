"""How `ndts score` and `ndts match` print their results."""

import argparse
from collections.abc import Sequence
from typing import Any

from ndts.cli.output import print_json

_MEANINGS = {
    "equivalent": "the paper's Acc",
    "forward": "gold entails pred, equivalents included: the paper's Fwd Acc",
    "backward": "pred entails gold, equivalents included: the paper's Bwd Acc",
    "gold_entails_pred": "forward only",
    "pred_entails_gold": "backward only",
    "neither": "",
    "ill_formed": "the paper's Nonwff",
    "unknown": "",
    "f1": "clauses, micro: the paper's F-score",
    "precision": "",
    "recall": "",
    "macro_f1": "clauses, mean over items",
    "macro_precision": "",
    "macro_recall": "",
}


def print_results(args: argparse.Namespace, result: dict[str, Any]) -> None:
    if args.json:
        print_json(result)
        return
    if args.details:
        _print_wrong_items(result["items"])
    _print_table(result)
    _print_notes(result)


def _print_wrong_items(items: Sequence[dict[str, Any]]) -> None:
    for number, item in enumerate(items, 1):
        if item["verdict"] == "equivalent" if "verdict" in item else item["f1"] == 1:
            continue
        notes = [item.get("verdict"), f"F {item['f1']:.2f}", *item["errors"], item.get("error")]
        if free := item.get("free_variables"):
            notes.append(f"free: {' '.join(free)}")
        print(f"item {number}: {', '.join(filter(None, notes))}")
        for side in "missing", "extra":
            for clause in item[side] if item["matched"] or item["extra"] else []:
                print(f"  {side:8}{clause}")
        print()


def _print_table(result: dict[str, Any]) -> None:
    columns = {"score": {name: f"{result[name]:.4f}" for name in _MEANINGS if name in result}}
    if "intervals" in result:
        bounds = result["intervals"].items()
        columns["95% interval"] = {name: f"{low:.4f}-{high:.4f}" for name, (low, high) in bounds}
    for title, key in ("against", "against"), ("p", "p_values"):
        if key in result:
            columns[title] = {name: f"{result[key][name]:.4f}" for name in columns["score"]}
    widths = [15 if title == "95% interval" else 9 for title in columns]
    rows = [(f"{result['total']:,} items", list(columns), "")]
    for name in columns["score"]:
        rows.append((name, [column[name] for column in columns.values()], _MEANINGS[name]))
    for name, cells, meaning in rows:
        print(f"{name:19}{''.join(map(str.ljust, cells, widths))}{meaning}".rstrip())


def _print_notes(result: dict[str, Any]) -> None:
    print(
        f"\nClauses: {result['matched']:,} matched, {result['pred_clauses']:,} predicted, "
        f"{result['gold_clauses']:,} gold."
    )
    print(f"Items by error: {', '.join(f'{k} {n:,}' for k, n in result['errors'].items())}.")
    if result["failed"]:
        print(
            f"Unreadable, improper or undecided: {result['failed']:,}; --details gives each cause."
        )
    for key, side in ("free_variables", "predictions"), ("gold_free_variables", "gold formulas"):
        if count := sum(key in item for item in result["items"]):
            print(f"Free variables, proved as constants: in {count:,} of the {side}.")
    if count := sum("gold_improper" in item for item in result["items"]):
        print(f"Scored unchecked, as the gold structure is no proper DRS: {count:,}.")
    for system, name in (result, "F"), (result.get("against"), "the other system's F"):
        if system and system["inexact"]:
            print(
                f"The matching budget ran out on {system['inexact']:,} of the items: {name} lies "
                f"between {system['f1']:.4f} and {system['f1_upper']:.4f}."
            )
