"""`ndts predict`: apply a trained model to a file."""

import argparse
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from ndts.cli.output import add_encoding_option, add_json_option, print_items
from ndts.errors import InputError
from ndts.garbage import collecting_rarely


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trained", metavar="RUN", help="a run's folder, or one checkpoint")
    parser.add_argument("file", metavar="FILE", help="one item a line, or a table; - for stdin")
    parser.add_argument("--beam", type=int, help="a generator's beam, in place of the run's")
    parser.add_argument(
        "--device", default="auto", help="cpu, cuda, cuda:1 or mps (default: a GPU if there is one)"
    )
    add_encoding_option(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    with _uncollected():
        # Imported here, as --help should not wait for torch.
        from ndts.models.forking import forking
        from ndts.runs.loading import load_predictor

        predictor = load_predictor(args.trained, args.device)
    if args.beam is not None:
        if not hasattr(predictor, "beam"):
            raise InputError(f"--beam is for generators, and {args.trained} holds another model")
        predictor.beam = args.beam
    with forking(), collecting_rarely():
        items = predictor.predict_file(args.file, args.encoding)
    print_items(items, args.json)


@contextmanager
def _uncollected() -> Iterator[None]:
    """torch and the model stay to the end, and searching them for garbage takes half a second."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
