"""`ndts serve`: a workbench for inference in the browser."""

import argparse
import sys

from ndts.cli.reasoning import add_reasoner_options, reasoner_options
from ndts.workbench.server import PORT, TIME_LIMIT, serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("server").add_argument
    add("--port", type=int, help=f"on 127.0.0.1 (default: {PORT}, or any free one if that is busy)")
    add(
        "--time-limit",
        type=float,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for one answer (default: %(default)s)",
    )
    add(
        "--browser",
        action=argparse.BooleanOptionalAction,
        default=sys.stdout.isatty(),
        help="open the page (default: if the output is a terminal)",
    )
    add_reasoner_options(parser)


def run(args: argparse.Namespace) -> None:
    serve(args.port, args.time_limit, args.browser, **reasoner_options(args))
