"""`ndts report`: compare runs over their seeds, beside the baselines."""

import argparse

from ndts.cli.output import add_html_option, add_json_option, print_json, write_page
from ndts.report import Comparison, compare_runs

_FORMS = {"text": Comparison.text, "markdown": Comparison.markdown, "latex": Comparison.latex}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs", nargs="+", metavar="RUN", help="the folder of a run or a sweep, or one above them"
    )
    parser.add_argument(
        "--metrics",
        type=lambda text: text.replace(",", " ").split(),
        default=(),
        metavar="A,B",
        help="the columns, such as f1,val/loss, or all (default: the task's main ones)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--to", type=str.lower, choices=_FORMS, default="text")
    add_json_option(form)
    add_html_option(parser, "the tables, learning curves and wrong test items")


def run(args: argparse.Namespace) -> None:
    comparison = compare_runs(args.runs, args.metrics)
    if args.json:
        print_json(comparison.json())
    else:
        print(_FORMS[args.to](comparison), end="")
    if args.html:
        write_page(args.html, comparison.html())
