"""`ndts train`: its arguments are Hydra's."""

import argparse
import sys

from ndts.runs.entry import train
from ndts.runs.sweep.sweeper import JobsCrashed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", help="Hydra's overrides and flags")


def run(args: argparse.Namespace) -> None:
    try:
        train(args.words)
    except JobsCrashed as error:
        sys.exit(f"ndts train: {error}")
